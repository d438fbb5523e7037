# What differs between the games of `new game --like`: each key fills a blank of the files in game/.
add:
  dice: |-
    dice: 2d6                       # any dice like 4dF, 3d6 or d20

    numbers:                        # the text quotes these by name
      Target: 8
  abilities: |-
    hint: level + [[dice]]
        at start: {points: 5, lowest: 0, highest: 3}
        raise cost: 2 * level
  defence: Grace / 2
  health: 5 + Might
  high: 2
  low: 1
  roll: roll [[dice]] and add an ability. A total of [[Target]] or more succeeds.
  odds: chart odds
  formula: ability + [[dice]] ≥ [[Target]]
  tip: A helping hand adds 1.

under:
  dice: |-
    dice:
      roll: d20                     # or d% for a percentile game
      test: under                   # an ability is the number to roll at or under
      advantage: keep best
      outcomes:                     # from the worst to the best
        Failure: {natural: 20}
        Success: {result: level, natural: 1}
  abilities: |-
    default: 8
        at start: {points: 10, lowest: 6, highest: 15}
        raise cost: 2
  defence: Grace / 10
  health: Might / 2
  high: 12
  low: 10
  roll: roll [[dice]]. At or under your ability, you succeed.
  odds: table outcomes
  formula: "[[dice]] ≤ ability"
  tip: With a helping hand, roll twice and keep the lower.

highest:
  dice: |-
    dice:
      roll: d6
      test: highest                 # an ability is how many dice to roll
      advantage: add one
      outcomes:                     # the least result for each, from the worst to the best
        Setback: 1
        At a cost: 4
        Success: 6
        Triumph: {natural: 6 6}
  abilities: |-
    at start: {points: 5, lowest: 0, highest: 3}
        raise cost: 2 * level
  defence: Grace / 2
  health: 5 + Might
  high: 2
  low: 1
  roll: roll a [[dice]] for each point of an ability, and read the highest. With no points, roll two and read the lower.
  odds: table outcomes
  formula: one [[dice]] for each point; read the highest
  tip: A helping hand adds a die.

count:
  dice: |-
    dice:
      roll: d10
      test: count                   # an ability is how many dice to roll
      hit: 7                        # the least face that counts
      advantage: add one
      outcomes:                     # the fewest hits for each, from the worst to the best
        Failure: 0
        Success: 1
        Triumph: 3
  abilities: |-
    default: 1
        at start: {points: 7, lowest: 1, highest: 5}
        raise cost: 2 * level
  defence: Grace / 2
  health: 3 + Might
  high: 4
  low: 2
  roll: "roll a [[dice]] for each point of an ability. Each that shows [[dice: hit]] or more is a hit."
  odds: table outcomes
  formula: "one [[dice]] for each point; [[dice: hit]] or more hits"
  tip: A helping hand adds a die.

step:
  dice: |-
    dice:
      test: step                    # an ability is a die, from d4 to d20
      explode: yes                  # the highest face is rolled again and added
      advantage: add one            # the next larger die
      outcomes:                     # the least result for each, from the worst to the best
        Failure: 1
        Success: 4
        Triumph: 8
  abilities: |-
    at start: {points: 5, highest: d12}    # a point buys the next larger die
        raise cost: level
  defence: Grace / 6
  health: 2 + Might / 2
  high: d8
  low: d6
  roll: roll the die of an ability. Whenever it shows its highest face, roll it again and add.
  odds: table outcomes
  formula: roll the ability's die
  tip: With a helping hand, roll the next larger die.
