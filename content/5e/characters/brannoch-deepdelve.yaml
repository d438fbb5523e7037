name: Brannoch Deepdelve
class: Cleric
level: 3
race: Hill dwarf
background: Acolyte
xp: 900

abilities: {Strength: 13, Dexterity: 10, Constitution: 14, Intelligence: 8, Wisdom: 15, Charisma: 12}
skills:
  Proficient: Medicine, Persuasion

armor: [Chain mail, Shield]
weapons: [Warhammer, Light crossbow]
spells:
  Cantrips: Guidance, Sacred Flame, Spare the Dying
  1st: Command, Guiding Bolt, Healing Word, Shield of Faith
  2nd: Aid, Hold Person

languages: [Giant, Goblin]
gear: [A holy symbol cut from a millstone]
personality: [Feeds people before he forgives them.]

now: {GP: 15}
