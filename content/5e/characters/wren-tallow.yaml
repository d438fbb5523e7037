name: Wren Tallow
class: Rogue
level: 4
race: Half-elf
first increase: Dexterity
second increase: Constitution
background: Lamplighter      # one of her own, with Investigation and Survival
xp: 2700

abilities: {Strength: 8, Dexterity: 17, Constitution: 13, Intelligence: 12, Wisdom: 14, Charisma: 10}
skills:
  Expert: Stealth, Perception
  Proficient: Acrobatics, Deception, Investigation, Persuasion, Sleight of Hand, Survival

armor: [Studded leather]
weapons: [Rapier, Shortbow, Dagger]

languages: [Halfling]
gear: [Thieves’ tools, A pole with a brass hook, 20 arrows]
personality: [Knows every roof in the city., Afraid of cellars.]
secret: She put out the lamps on the night that the mint was robbed.

now: {GP: 62, CP: 9}
