name: Bram
attributes: {Body: Great, Agility: Good, Mind: Mediocre}
skills: {Climb: Great, Sword: Superb, Ride: Good, Haggle: Fair, Surgery: Mediocre}
gifts: [Lucky]
now: {Wounds: [Hurt]}
