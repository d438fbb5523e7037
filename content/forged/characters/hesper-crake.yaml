name: Hesper Crake
playbook: Wright
concept: Engineer who was blamed for the bridge
heritage: Hill farmers
background: A college
crew: The Lamp Eaters
vice: Stupor
actions: {Tinker: 2, Study: 1, Wreck: 2, Attune: 1, Survey: 1}
special abilities: [Prototype]
friends and rivals:
  - Doctor Sabe, struck off: friend
  - Alderman Roe, who bought the iron: rival
sessions:
  - title: The diving bell
    earned: {Insight XP: 4, Playbook XP: 3}
  - title: What the customs house kept
    earned: {Insight XP: 3, Playbook XP: 2}
    raise: [Tinker]
    gain: {trauma: [Obsessed]}
    now: {Stress: 2, Coin: 1}
