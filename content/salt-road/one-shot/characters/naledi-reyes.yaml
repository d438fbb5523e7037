game: ..
name: Naledi Reyes
role: Scout
class: Pilot of the soft crust
description: Writes down every favour, given or owed.

skills:  # any other is Mediocre
  Sailing: Great
  Agility: Good
  Deception: Good
  Perception: Good
  Burglary: Fair
  Craft: Fair
  Fight: Fair
  Lore: Fair
  Persuasion: Fair

gifts:
  - Soft tread: Crosses gravel without a sound.

faults:
  - Works alone: Forgets to tell the others the plan.

weapons:
  - Harpoon gun

gear:
  - A chart of dead lighthouses
  - A coil of tarred rope
  - A sealed water skin

extras:
  Tie: I owe Bashir Kim money. The sum grows each time the story is told.
briefing: Your name belonged to someone who died beside you.
secret: That person lived, and wants it back.
