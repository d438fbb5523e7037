name: Bronwyn Burl
calling: Gravedigger
age: 34
look: Brawny and weathered, with a broken nose and a slow way of speaking. Merciful, and greedy.
abilities: {STR: 14, DEX: 8, WIL: 11}
inventory: [Halberd, Helmet, Rations, Torch, Spade, Fatigue: clears with a safe night’s rest]
scars: [A ringing in the left ear]
now: {Gold: 11, HP: 4, STR: 11, Inventory: {Rations: 1}}
