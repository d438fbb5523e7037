name: Odalys Venn
playbook: Bulwark
concept: Stevedore who stopped moving other people’s cargo
heritage: River folk
background: The docks
crew: The Lamp Eaters
vice: Gambling
actions: {Skirmish: 2, Command: 1, Prowl: 1, Wreck: 1, Hunt: 1, Survey: 1}
special abilities: [Hold the door]
friends and rivals:
  - Marrow, a ferryman: friend
  - Sergeant Ilk, once paid late: rival
clocks:
  - Buy back the barge: {segments: 8}
now:
  Stress: 4
  Coin: 2
  Stash: 3
  Harm: {Moderate: Cracked ribs}
  Clocks: {Healing: 1, Buy back the barge: 3}
sessions:
  - title: The diving bell
    earned: {Prowess XP: 3, Playbook XP: 4}
  - title: What the customs house kept
    earned: {Prowess XP: 4, Insight XP: 2, Playbook XP: 5}
    raise: [Skirmish]
    buy: {special abilities: [Old wounds]}
