name: Hob Fennick
player: Kit
retired: 1                      # his last session: he keeps his ledger, and leaves the party
role: Specialist
class: Pump mender, paid as far as the first light
description: Can mend anything that leaks, and takes it personally when it leaks again.

skills:
  Craft: Great
  Business: Good
  Software: Good
  Strength: Good
  Agility: Fair
  Fight: Fair
  Lore: Fair
  Perception: Fair
  Will: Fair

gifts:
  - Good ear: Names the faulty valve from across the yard.
faults:
  - Homesick: Counts every mile twice.
