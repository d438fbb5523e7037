name: Tamsin Pell
playbook: Magpie
concept: Chimney sweep who took notes
heritage: Born in the city
background: The rooftops
crew: The Lamp Eaters
vice: Luxury
actions: {Prowl: 2, Finesse: 2, Survey: 2, Sway: 1}
special abilities: [Already pocketed]
friends and rivals:
  - Mother Quince, a fence: friend
  - Corvin, who taught her: rival
