# The story so far.
story: The story so far
story session: Session {number}
story present: "With {names}"
story joins: "{names} joined"
story leaves: "{names} left the party"
retired: retired

# A convention's table.
briefing: Briefing
briefings: Briefings
briefing for: For this player’s eyes only
name tents: Name tents
tent fold: Fold here, with the print outside
tent player: Played by
choose: Choose a character
choose best: Best at
choose taken: Taken by
