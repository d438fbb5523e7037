# What pregen writes where the rules want some text and the ruleset has no table for it.
pregen concept: "{trait} expert"
pregen undecided: To be decided
pregen subject: subject
pregen placeholder: "{name} {number}"
