name: Edith Marsh
occupation: Doctor
age: 41
characteristics: {STR: 45, CON: 60, SIZ: 55, DEX: 65, INT: 80, POW: 70, EDU: 75}
skills: {First Aid: 70, Medicine: 61, Library: 50, Persuade: 30, Pistol: 60%, Dodge: 52, Listen: 40}
weapons: [Revolver, Cosh]
gear: [Lantern, Notebook]
now: {Sanity: 62, HP: 8}
