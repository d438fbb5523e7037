name: Isa
attributes: {Mind: Superb, Will: Good}
skills: {Alchemy: Great, Surgery: Good, Haggle: Good, Climb: Good}
gifts: [Lucky, Night vision]
faults: [Blunt, Greedy]
