name: Linnet Sloe
background: Poacher
age: 19
description: Wiry and freckled, with burrs in her hair. Loyal, but reckless; promised to a witch at birth.
abilities: {STR: 9, DEX: 16, WIL: 8}
hp: 5
gold: 6
inventory: [Bow, Dagger, Brigandine, Rations, Torch, Birdlime, Duck call]
