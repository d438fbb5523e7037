name: Lantern Street
dice:
  roll: d%
  test: under
  advantage: bonus die
  outcomes:
    Fumble: {natural: [100, 96 to 99 if level < 50]}
    Success: level
    Hard: level / 2
    Extreme: level / 5
    Critical: {natural: 1}
tables:
  Builds:
    by: STR + SIZ
    columns: [Bonus, Build]
    rows:
      2-64: [-2, -2]
      65-84: [-1, -1]
      85-124: [0, 0]
      125-164: [+1d4, 1]
      165+: [+1d6, 2]
fields:
  Occupation:
    choices:
      Doctor:
        adds: {Skills: EDU * 2}
        allows: {Skills: [First Aid, Medicine, Library, Persuade, Own Language, Listen]}
      Docker:
        adds: {Skills: EDU + STR}
        allows: {Skills: [Brawl, Climb, Dodge, Listen, Pistol, First Aid]}
  Age: number
traits:
  Characteristics:
    default: 50
    columns: {Half: level / 2, Fifth: level / 5}
    at start: {lowest: 15, highest: 90}
    options: [STR, CON, SIZ, DEX, INT, POW, EDU]
  Skills:
    columns: {Half: level / 2, Fifth: level / 5}
    at start: {points: INT, anywhere: INT, refunds: no, highest: 80}
    options:
      Brawl: {default: 25%}
      Climb: {default: 20}
      Dodge: {default: DEX / 2}
      First Aid: {default: 30}
      Library: {default: 20}
      Listen: {default: 20}
      Medicine: {default: 1}
      Own Language: {default: EDU}
      Persuade: {default: 10}
      Pistol: {default: 20, also: Handgun}
lists:
  Weapons:
    columns:
      Skill: trait
      Damage: {type: dice}
      Weight: number
    options:
      Cosh: {Skill: Brawl, Damage: 1d6 + Damage bonus, Weight: 1}
      Revolver: {Skill: Pistol, Damage: 1d10, Weight: 2}
  Gear:
    columns: {Weight: {type: number, default: 1}}
    options: {Lantern: {Weight: 2}, Rope: {Weight: 4}, Notebook: {Weight: 0}}
values:
  Damage bonus: {dice: "Builds(STR + SIZ, Bonus)"}
  Build: Builds(STR + SIZ, Build)
  Load: "sum(Gear: Weight) + sum(Weapons: Weight)"
  Move: if(Load > STR / 5, 6, 8)
tracks:
  HP: (CON + SIZ) / 10
  Sanity: {counter: POW}
checks:
  Carries too much: {rule: Load <= STR / 2, when: always}
kinds:
  Monster:
    npc: yes
    uses: [Characteristics, HP, Damage bonus]
    fields: {Sanity loss: text}
    lists:
      Attacks:
        columns: {Chance: {type: number, roll: yes}, Damage: dice}
pregen:
  rolls:
    Characteristics: 3d6 * 5
    SIZ: (2d6 + 6) * 5
    EDU: (2d6 + 6) * 5
    Age: 2d20 + 18
