# The page of what differs at this table.
house rules: House rules
house intro: We play {game}, with these differences. Your sheet already follows them.
house changed: What works differently
house new: What is new
house renamed: What has another name
house gone: What is left out
house was: "Was:"
house no longer: "No longer:"
house now called: "{old} is called **{new}**."
house dice: Dice

# What is said of each key of the ruleset. A key without a phrase here is not on the page.
house text: "{value}"
house effect: "{value}"
house instead: "Or else: {value}"
house roll: Roll {value}
house test: "The test is: {value}"
house hit: A die counts on {value} or more
house explode: A die that shows its most is rolled again
house opposed: Against somebody, roll {value}
house advantage: "Advantage: {value}"
house push: "To buy advantage: {value}"
house outcomes: "{value}"
house level: Level {value}
house scale: Measured on {value}
house default: "{value} by default"
house least: At least {value}
house most: At most {value}
house highest: Never above {value}
house open: You may invent your own
house needed: Must be filled in
house needs: Needs {value}
house specify: Name a subject for it
house skips: Cannot start at {value}
house extra cost: Costs {value} more at the start
house bundle: "{value} for the price of one"
house covers: "Stands in: {value}"
house modifier: Rolls add {value}
house raise cost: A step up costs {value}
house raises per session: At most {value} up in a session
house swap: "Levels that may be swapped: {value}"
house stacked: No level may hold more than the one below it
house at start slots: Start with {value}
house at start levels: "How many start at each level: {value}"
house at start most levels: "The most that start at a level: {value}"
house at start points: "{value} points to start with"
house at start costs: "Starting costs: {value}"
house at start at least: Start with at least {value}
house at start at most: Start with at most {value}
house at start lowest: Starts no lower than {value}
house at start highest: Starts no higher than {value}
house cost: Costs {value}
house least cost: Costs at least {value}
house free: Takes up no choice
house always: Everybody has it
house times: "× {value}"
house adds: "{value}"
house gives: "Gives {value}"
house allows: "Allows {value}"
house when: While {value}
house becomes: Counts as {value}
house formula: Is {value}
house rule: "{value}"
house boxes: "{value} boxes"
house own: Each character has its own
house empty when: Is empty while {value}
house fills: Starts empty, and fills up
house left: From {value} left
house marked: From {value} marked
house kinds: "Kinds: {value}"
house worth: Worth {value}
house count: "{value} of them"
house award: "{value} for each session"
house tracks: "{value}"
house pays for: Pays for {value}
house apart: Never topped up
house only when complete: Earned only once every starting level is assigned
house options: "{value}"
house choices: "{value}"
house columns: "{value}"
house states: "{value}"
house stages: "{value}"
house lines: "{value}"
house penalty: "{value} to rolls"
house rows: For {value}
house die: Roll {value}
house result: "The result that it takes: {value}"
house natural: "On the dice: {value}"
house special rolls: "{value}"
house instead of: In place of {value}
house used by: Used for {value}
house by: Goes by {value}
house based on: Based on {value}
house at start anywhere: "{value} of the points may go anywhere"
house at start refunds: A level below the default gives no points back
house most words: At most {value} words
house times taken: "Times that one may be taken: {value}"
house is rolled: Is rolled with
house counter: Starts at {value}
