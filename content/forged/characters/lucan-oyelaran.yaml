name: Lucan Oyelaran
playbook: Mummer
concept: Heir to three different fortunes
heritage: Islanders
background: The stage
crew: The Lamp Eaters
vice: Obligation
actions: {Sway: 2, Consort: 2, Study: 1, Finesse: 1, Command: 1}
special abilities: [We have met]
friends and rivals:
  - Madame Oriel, a landlady: friend
  - Ysolde Finch, a reporter: rival
secret: One of the three fortunes really is his, and he has not told the crew.
