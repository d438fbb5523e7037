name: Osk Rushlight
background: Scrivener
age: 52
description: Gangling and ink-stained, in a bishop’s boots. Uses long words. Declared dead, and hopes to appeal.
abilities: {STR: 7, DEX: 10, WIL: 15}
hp: 2
gold: 14
inventory: [Staff, Book of Doors, Rations, Torch, Rope, Chalk, Glass eye]
