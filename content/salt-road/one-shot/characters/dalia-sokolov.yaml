game: ..
name: Dalia Sokolov
role: Face
class: Trader in sweet water
description: Dresses for a better occasion than this one.

skills:  # any other is Mediocre
  Business: Great
  Deception: Good
  Empathy: Good
  Persuasion: Good
  Agility: Fair
  Fight: Fair
  Lore: Fair
  Perception: Fair
  Sailing: Fair

gifts:
  - Honest face: Strangers believe the first thing they are told.

faults:
  - Expensive tastes: Wilts without comfort.

weapons:
  - Bow

gear:
  - A brass spyglass
  - Smoked goggles

extras:
  Tie: I trust Bashir Kim with my life, but not with my lunch.
briefing: You have already spent your share.
secret: The lender will come to collect at the worst moment.
