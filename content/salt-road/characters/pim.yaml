name: Pim
player: Alex
role: Scout
class: Crust-runner who skates ahead to test the road
description: Found as a baby in a wreck at the halfway mark. Can tell sound salt from rotten by the note it makes.

skills:
  Perception: Great
  Agility: Good
  Lore (The flats): Good
  Sailing: Good
  Burglary: Fair
  Craft: Fair
  Deception: Fair
  Shoot: Fair
  Will: Fair

gifts:
  - Raised dry: {text: Makes a mouthful last all morning., adds: {Water: 1}}
  - Featherfoot: Crosses crust that would not bear a dog.
faults:
  - Hates roofs: Cannot sleep indoors, or think well there.
  - Magpie: Leaves the road for anything that glints.

weapons:
  - Sling: {damage: 1, range: Far}
gear:
  - Kite and skates: {speed: Great}

secret: The beacons greet Pim by a name and a rank. So far nobody else has been near enough to hear.
briefing: |
  The wreck where you were found lies a mile off the road.

  This time you choose the route. **Find a reason to pass it.**
