game: ..
name: Zofia Okafor
concept: Hedge doctor

abilities:  # the rest are 0
  Might: 2
  Wits: 2
  Heart: 1

talents:
  - Quick

gear:
  - A map with a hole in it
  - A lantern
