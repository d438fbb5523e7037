name: Ilsa Thorn
race: High elf
class: Wizard
level: 5
background: Acolyte
abilities: {Strength: 8, Dexterity: 14, Constitution: 14, Intelligence: 18, Wisdom: 12}
saves: {Intelligence save: Proficient, Wisdom save: Proficient}
skills: {Arcana: Expert, History: Proficient, Insight: Proficient, Investigation: Proficient}
attacks:
  - Fire Bolt: {to hit: "+7", damage: 2d10 fire, range: 120 ft}
  - Dagger: {to hit: "+5", damage: 1d4 + 2 piercing, range: 20/60 ft}
spells:
  - Light
  - Mage Hand
  - Mage Armor: {circle: 1, prepared: yes}
  - Magic Missile: {circle: 1, prepared: yes}
  - Detect Magic: {circle: 1}
  - Misty Step: {circle: 2, prepared: yes}
  - Knock: {circle: 2}
  - Fireball: {circle: 3, prepared: yes}
features: [Arcane Recovery, Darkvision, Trance]
languages: [Common, Elvish, Draconic]
gear: ["Spellbook, swollen with damp", Component pouch]
now: {Slots 1: 3, GP: 41, SP: 6}
