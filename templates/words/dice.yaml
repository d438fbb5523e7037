# How rolls and their outcomes print.
the roll: The roll
test add: "{dice}"
test under: roll {dice} at or under
test highest: highest {dice} of the pool
test count: each {dice} hits on {hit}+
test step: roll the trait’s die
test step beside: the trait’s die and a {dice}; the higher counts
test exploding: "{test}; a top face rolls again"
pool: "{count}d"
empty pool: 2d, lowest
success: Success
failure: Failure
level: level
natural: natural {dice}
natural if: "{natural} if {condition}"
natural on: "{outcome} with {natural}"
doubles: doubles
result or less: "{result} or less"
result or more: "{result}+"
