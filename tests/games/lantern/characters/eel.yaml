name: Sewer eel
kind: Monster
characteristics: {STR: 110, CON: 80, SIZ: 90, DEX: 40}
sanity loss: 1/1d6
attacks:
  - Bite: {chance: 45%, damage: 1d8 + Damage bonus}
