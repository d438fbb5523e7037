name: Korga Vane
class: Fighter
level: 5
race: Half-orc
background: Acolyte
xp: 6500

abilities: {Strength: 16, Dexterity: 12, Constitution: 15, Intelligence: 8, Wisdom: 13, Charisma: 10}
skills:
  Proficient: Athletics, Perception

fighting style: Defense
armor: [Splint]
weapons:
  - Greatsword (+1): {bonus: 1}
  - Javelin
  - Heavy crossbow

languages: [Celestial, Dwarvish]
gear: [The key of a temple that fell down, 20 bolts]
personality: [Stands nearest the door., Hums hymns while she fights.]

now: {HP: 38, GP: 23}
