name: Twenty
dice: d20
theme: {accent: "#7a2e12"}
scales:
  Training: {Untrained: 0, Proficient: 1, Expert: 2}
fields: {Race: text, Class: text, Level: {type: number, default: 1}, Background: text}
traits:
  Abilities:
    style: modifier tiles
    hint: d20 + modifier
    default: 10
    modifier: (level - 10) / 2
    options: [Strength, Dexterity, Constitution, Intelligence, Wisdom, Charisma]
  Saves:
    style: rolls
    scale: Training
    modifier: base + level * Proficiency
    options:
      Strength save: {based on: Strength}
      Dexterity save: {based on: Dexterity}
      Constitution save: {based on: Constitution}
      Intelligence save: {based on: Intelligence}
      Wisdom save: {based on: Wisdom}
      Charisma save: {based on: Charisma}
  Skills:
    style: rolls
    scale: Training
    modifier: base + level * Proficiency
    options:
      Acrobatics: {based on: Dexterity}
      Animal Handling: {based on: Wisdom}
      Arcana: {based on: Intelligence}
      Athletics: {based on: Strength}
      Deception: {based on: Charisma}
      History: {based on: Intelligence}
      Insight: {based on: Wisdom}
      Intimidation: {based on: Charisma}
      Investigation: {based on: Intelligence}
      Medicine: {based on: Wisdom}
      Nature: {based on: Intelligence}
      Perception: {based on: Wisdom}
      Performance: {based on: Charisma}
      Persuasion: {based on: Charisma}
      Religion: {based on: Intelligence}
      Sleight of Hand: {based on: Dexterity}
      Stealth: {based on: Dexterity}
      Survival: {based on: Wisdom}
values:
  Proficiency: {formula: 2 + (Level - 1) / 4, format: "+{}"}
  Armor class: 10 + modifier(Dexterity)
  Initiative: {formula: modifier(Dexterity), roll: yes}
  Speed: {formula: 30, format: "{} ft"}
  Passive perception: 10 + modifier(Perception)
  Spell save DC: 8 + Proficiency + modifier(Intelligence)
lists:
  Attacks:
    spare: 1
    columns: {To hit: text, Damage: text, Range: text}
  Spells:
    style: inline
    hint: prepared in bold
    columns: {Circle: {type: number, default: 0}, Prepared: text}
    bold: Prepared
    group by: Circle
    groups:
      Cantrips: 0
      1st: {value: 1, track: Slots 1}
      2nd: {value: 2, track: Slots 2}
      3rd: {value: 3, track: Slots 3}
  Features:
    boxes: Uses
    columns: {Uses: number}
    options:
      Arcane Recovery: {uses: 1, text: "After a short rest, regain slots worth 3 levels."}
      Darkvision: You see 60 ft in the dark, in greys.
      Trance: Four hours of stillness serve as a night’s sleep.
  Languages: {style: inline}
  Gear: {}
tracks:
  HP: {boxes: 2 + 6 * Level, style: max and now, blanks: [Temp]}
  Hit dice: Level
  Saves passed: {boxes: 3, fills: yes, shape: round}
  Saves failed: {boxes: 3, fills: yes, shape: round}
  Slots 1: min(4, Level + 1)
  Slots 2: min(3, Level - 2)
  Slots 3: min(3, 2 * (Level - 4))
  SP: {counter: 0}
  GP: {counter: 0}
  PP: {counter: 0}
sheet:
  subtitle: "{Race} {class}, level {Level}"
  facts: [Background]
  headings:
    Skills: {hint: "proficient {Proficiency}"}
    Spells: {hint: "save DC {Spell save DC}"}
    Passive perception: Passive perc.
  groups:
    Combat:
      - {tiles: [Armor class, Initiative, Speed, Passive perception]}
      - {left: [HP], right: [Hit dice, Saves passed, Saves failed]}
    Coins: [{tiles: [SP, GP, PP]}]
    Kit: {heading: no, rows: [{left: [Gear], right: [Notes]}]}
  rows:
    - Abilities
    - left: [Saves, Skills, Languages, Coins]
      right: [Combat, Attacks, Spells, Features, Kit]
      widths: [3, 7]
