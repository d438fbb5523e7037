# Shows a log of play. The skills are those she started with; the sheet shows where the sessions have taken her.
game: cabal
name: Juniper Oyelaran
concept: Urban explorer who filmed a station that was never built
description: >-
  The video was up for nine minutes. It shows a tiled platform under Holborn, swept and lit,
  and a timetable with tomorrow’s date on it.

attributes: {Strength: Mediocre, Agility: Superb}

skills:
  Intrusion: Superb
  Athletics: Great
  Technology: Fair
  Deception: Fair
  Info (London underground): Fair
  Info (Film editing): Mediocre     # in a pair, only the dearer one is paid for

gifts:
  - Lucky                       # adds a box of its own to the sheet
  - Absolute Direction

gear:
  - Head torch and climbing rope
  - High-visibility vest and clipboard
  - Camera

secret: She bought a ticket. It is a return, and the outward half has been clipped.

sessions:
  - title: The fifth expedition
    date: 2 October
    earned: 3
    spent: 1                    # used in play
    lose: {gear: [Camera]}
  - title: Closed stacks
    date: 9 October
    earned: 3
    gain:                       # what the story brings is free
      gear: [A brass token that is always warm]
  - title: Mind the gap
    date: 23 October
    earned: 3
    buy:                        # the GM named this price
      gifts:
        - Night Vision: {cost: 7}
