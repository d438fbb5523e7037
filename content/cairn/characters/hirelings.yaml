kind: Hireling
name: Nye Kettle
background: Porter
description: Will carry anything anywhere, except downstairs.
abilities: {STR: 13, DEX: 9, WIL: 7}
hp: 3
wage: 1
inventory: [Cudgel, Sack]
---
kind: Hireling
name: Edda Furze
background: Guide
description: Knows every path, and has quarrelled with most of them.
abilities: {STR: 8, DEX: 12, WIL: 13}
hp: 4
wage: 3
inventory: [Sickle, Lantern and oil]
