# Shows a Profession that stands in for a skill of the player's choice, and the Healthy Gift.
game: cabal
name: Tomasz Wieczorek
concept: Night paramedic who has lost the same patient three times
description: >-
  Same man, same bridge, same scar, a year apart to the minute. The paperwork says that Tomasz is overtired.
  The anniversary is on Thursday, and he has swapped shifts to be there.

attributes:
  Strength: Good
  Will: Good

skills:
  Profession (Paramedic): {level: Great, covers: Medicine}   # Medicine at this level, if the GM allows it
  Driving: Great
  Athletics: Good
  Martial Arts: Fair
  Leadership: Mediocre
  Info (Warsaw streets): Mediocre
  Info (Speedway): Mediocre

gifts:
  - Healthy                     # the sheet shortens his days to heal
  - Quick Reflexes
  - Code of Honor: Treat whoever is worst hurt, no matter who started it.

gear:
  - Trauma bag, better stocked than the rules allow
  - Three identical wristwatches, in three hospital envelopes
  - Flask of very sweet tea

secret: The last time, the man thanked him by name and said, “Only two more.”
