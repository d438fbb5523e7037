# What pregen writes where the rules want some text and the ruleset has no table for it.
pregen concept: "{trait} expert"
pregen undecided: To be decided
pregen subject: subject
pregen placeholder: "{name} {number}"
# What it calls a tie to another character, and the headings of the GM's page for a new party.
pregen tie: Tie
pregen starting points: Starting points
pregen table: "Table {number}"
