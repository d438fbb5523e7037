name: The Heron
kind: Ship
hull type: Hauler
systems: {Hold: 2, Engines: 1, Guns: 1}
upgrades: [False hold]
now: {Damage: 2, Debt: 5}
