# The story so far.
story: The story so far
story present: "With {names}"
story joins: "{names} joined the party."
story leaves: "{names} left the party."
retired: retired

# A convention's table.
briefing: Briefing
briefings: Briefings
briefing goes on: "{opening}… (in full in Briefings)"
briefing for: For this player’s eyes only
name tents: Name tents
tent fold: Fold
tent cut: Cut
tent player: Played by
choose: Choose a character
choose best: Best at
choose taken: Taken by
