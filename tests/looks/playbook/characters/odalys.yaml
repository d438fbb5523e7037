name: Odalys “Bollard” Venn
concept: Stevedore who stopped moving other people’s cargo
heritage: River folk
crew: The Lamp Eaters
vice: Gambling
actions: {Hunt: 1, Survey: 1, Prowl: 1, Skirmish: 3, Wreck: 1, Command: 1}
special abilities: [Hold the door, Old wounds]
items: [Fine boat hook]
trauma: [Haunted]
friends and rivals: ["Marrow, a ferryman", "Sergeant Ilk, who was once paid late"]
clocks: [Buy back the barge: {segments: 8}]
now:
  Stress: 4
  Insight XP: 2
  Playbook XP: 3
  Coin: 2
  Load: [Normal]
  Harm: {Moderate: Cracked ribs}
  Clocks: {Healing: 1, Buy back the barge: 3}
  Items: [Blade]
  Stash: 3
