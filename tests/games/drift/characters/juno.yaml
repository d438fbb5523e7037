name: Juno Vale
playbook: Pilot
look: Oil-stained and grinning
stats: {Hot: +1}
moves: [Daredevil, Steady hands]
now: {Harm: 4}
sessions:
  - earned: 3
  - {earned: 4, buy: {moves: [Old routes]}}
