name: Cadoc Dray
background: Deserter
age: 41
description: Barrel-chested, with a notched ear. Hums between words. Known for coming back alone.
abilities: {STR: 13, DEX: 11, WIL: 6}
hp: 6
gold: 9
inventory: [Sword, Dagger, Chainmail, Rations, Torch, Crowbar, Ferryman’s penny]
attacks: [Two weapons: {damage: d8 or d6}]
