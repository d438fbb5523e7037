kind: Crew
name: The Lamp Eaters
crew type: Salvagers
concept: If it sank, it is anybody’s
reputation: Daring
lair: A beached dredger
hunting grounds: The drowned streets
crew abilities: [Old maps]
upgrades: [Prowess training, Quarters]
contacts:
  - Widow Achterberg: insures ships, and knows which were meant to sink
factions:
  - The Harbour Office: {status: -2}
  - The Divers’ Burial Club: {status: 1}
sessions:
  - title: The diving bell
    earned: {Rep: 3, Crew XP: 3}
  - title: What the customs house kept
    earned: {Rep: 4, Crew XP: 4}
    gain: {claims: [Turf]}
now: {Coin: 3, Heat: 5, Hold: [Strong]}
