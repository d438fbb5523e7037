game: fate-core
name: Odile Marchetti
high concept: Harbour inspector who cannot be bought
trouble: Half my family are smugglers
description: Twenty years on the night docks have left her with a bad knee, a good coat and no illusions.

aspects:
  - Every manifest tells one lie
  - I pulled Tobias out of the canal
  - The commissioner wants my badge

skills:                 # the rest are Mediocre
  Investigate: Great
  Notice: Good
  Will: Good
  Contacts: Fair
  Empathy: Fair
  Shoot: Fair
  Drive: Average
  Lore: Average
  Physique: Average
  Provoke: Average

stunts:
  - Paper trail: +2 to create an advantage with Investigate when she has ledgers or letters to read.
  - The long silence: She may use Will in place of Provoke when she questions someone alone.
  - Night shift: +2 to overcome with Notice in darkness or fog.
