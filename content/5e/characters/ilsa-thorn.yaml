name: Ilsa Thorn
class: Wizard
level: 5
race: High elf
background: Acolyte
xp: 6500

# Before race. The improvement at level 4 took Intelligence from 15 to 17.
abilities: {Strength: 8, Dexterity: 12, Constitution: 14, Intelligence: 17, Wisdom: 13, Charisma: 10}
skills:
  Proficient: Arcana, Investigation

weapons: [Fire Bolt, Dagger, Quarterstaff]
spells:
  Cantrips: Fire Bolt, Light, Mage Hand, Message, Prestidigitation
  1st:
    - Mage Armor: {prepared: yes}
    - Magic Missile: {prepared: yes}
    - Shield: {prepared: yes}
    - Sleep: {prepared: yes}
    - Alarm
    - Detect Magic
    - Feather Fall
    - Identify
  2nd:
    - Invisibility: {prepared: yes}
    - Misty Step: {prepared: yes}
    - Web: {prepared: yes}
    - Knock
  3rd:
    - Counterspell: {prepared: yes}
    - Fireball: {prepared: yes}

languages: [Celestial, Draconic, Dwarvish]
gear: ["Spellbook, swollen with damp", Component pouch]
personality: ["Corrects inscriptions, aloud.", Owes the library a book.]

now: {Slots 1: 3, GP: 41, SP: 6}
