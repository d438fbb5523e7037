name: Bram Tolliver
player: Jo
role: Muscle
class: Harpooner from a whaling family, three generations after the last whale
description: Keeps the irons sharp and the songs by heart, in case the sea comes back and finds him unready.

skills:
  Shoot: Great
  Fight: Good
  Strength: Good
  Will: Good
  Agility: Fair
  Craft: Fair
  Lore (Whaling): Fair
  Perception: Fair
  Sailing: Fair

gifts:
  - Deck legs: Aims as well from a bucking ship as from a porch.
faults:
  - Superstitious: No whistling, no green, and no setting out on a Friday.

weapons: [Harpoon gun, Dagger]
armor: [Leather]
gear:
  - Great-grandmother’s oilskins

secret: At night he hears singing under the salt, and he knows the second verse.

sessions:
  - {title: Out of Last Harbour, date: 5 May}
  - {title: The toll at Gannet Light, date: 12 May}
  - title: What the brine kept
    date: 26 May
    raise: [Perception]
    lose: {armor: [Leather]}
    gain:
      armor:
        - Crab-shell breastplate: {level: 2}
