name: Barrow
dice: {roll: d20, test: under}
theme: {accent: "#2d4f2b"}
fields:
  Calling: text
  Age: number
  Look: paragraph
traits:
  Abilities:
    style: max and now
    hint: to save, roll a d20 at or under
    default: 10
    options: [STR, DEX, WIL]
lists:
  Inventory:
    capacity: 10
    size: Slots
    boxes: Uses
    hint: with all ten full, HP is 0
    columns:
      Slots: {type: number, default: 1}
      Uses: number
      Damage: {format: "{}"}
    options:
      Halberd: {slots: 2, damage: d10}
      Helmet: {adds: {Armor: 1}}
      Rations: {uses: 3}
      Torch: {uses: 3}
      Chalk: {slots: 0}
  Scars: {}
values: {Armor: 0}
tracks:
  HP: {boxes: 6, style: max and now}
  Gold: {counter: 0}
  Deprived: {boxes: 1, fills: yes}
sheet:
  page: half
  subtitle: "{Calling}, {Age}"
  intro: [Look]
  facts: [Armor, Gold, Deprived]
  groups:
    Abilities: [{tiles: [Abilities, HP]}]
  rows:
    - Abilities
    - Inventory
    - {left: [Scars], right: [Notes], widths: [1, 1]}
