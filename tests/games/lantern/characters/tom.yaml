name: Tom Garrow
occupation: Docker
age: 29
characteristics: {STR: 80, CON: 70, SIZ: 75, DEX: 55, INT: 50, POW: 45, EDU: 40}
skills: {Brawl: 75, Climb: 50, Dodge: 47, Listen: 40, Persuade: 40, Pistol: 40}
weapons: [Cosh]
gear: [Rope, Anchor chain: {weight: 14}]
