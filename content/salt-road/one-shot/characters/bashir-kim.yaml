game: ..
name: Bashir Kim
role: Specialist
class: Sailmaker
description: Trusts animals, children and written contracts.

skills:  # any other is Mediocre
  Craft: Great
  Perception: Good
  Software: Good
  Will: Good
  Burglary: Fair
  Empathy: Fair
  Lore: Fair
  Sailing: Fair
  Science (Geology): Fair

gifts:
  - Total recall: Can quote any page after one reading.

faults:
  - Lectures: Explains everything, to anyone, at length.

gear:
  - Smoked goggles
  - A brass spyglass

extras:
  Tie: I was once hired to catch Naledi Reyes, and liked the quarry better than the client.
briefing: The job that ruined your friends went wrong because you overslept.
secret: It was no accident. Someone drugged the cup.
