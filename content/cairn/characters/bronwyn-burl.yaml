name: Bronwyn Burl
background: Gravedigger
age: 34
description: Broad and leathery, with a bent nose and a slow way of speaking. Forgiving, but stingy.
abilities: {STR: 14, DEX: 8, WIL: 11}
hp: 4
gold: 11
inventory: [Halberd, Helmet, Rations, Torch, Shovel, Fatigue]
scars: [A ringing in the left ear]
now: {STR: 11, Inventory: {Rations: 1}}
