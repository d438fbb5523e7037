# The booklet.
rules booklet: Rules
gm edition: GM’s edition
contents: Contents
credits: Credits
chapter number: Chapter {number}
appendix number: Appendix {number}
see page: ", page {page}"
on page: (page {page})
index: Index
footnotes: Notes
picture: Picture
example: Example
ruling: House ruling
ruling mark: †
ruling key: House ruling
rulings: House rulings
rulings intro: Every ruling in this booklet, with the section where it applies.
reason: Reason
gm: GM only
one and another: "{one} and {another}"
from one to another: "{one} to {another}"
or more: "{level} or more"
or less: "{level} or less"
nothing: none

# The HTML booklet's search.
search: Search
search hint: Words to find
search close: Close
search none: Nothing found
search found: "Sections found: {count}"
search first: The best {shown} of {count} sections

# Tables and charts drawn from the ruleset.
table level: Level
table meaning: Meaning
table odds: "{dice} or better"
table odds of: Odds of {dice}
table default: Starts at
table covers: Used for
table effect: Effect
table cost: Cost
table needs: Needs
table cost in: Cost in {currency}
table at start: "{name} at the start"
table how many: How many
table at most: At most
table raise to: Raise to
table worth: Worth
table left: "{track} left"
table marked: "{track} marked"
table state: State
table roll: Roll
table exactly: Exactly
table at least: At least
table outcome: Outcome
table outcome exactly: Chance of each outcome
table outcome or better: Chance of each outcome, or a better one
table opposed to: Against somebody with {level}
table advantage: Disadvantage (−) or advantage (+)
table difficulty: Difficulty
table chances: Chance of success
table opposed: When each side rolls {dice}
table lead: Ahead by
table win: Win
table tie: Tie
table loss: Loss
table formula: Is
table numbers: Numbers
table total: Total
table total of: "{spent} of {allowed}"
chart at least: Chance that {dice} rolls at least
chart at most: Chance that {dice} rolls at most
chart exactly: Chance that {dice} rolls exactly
