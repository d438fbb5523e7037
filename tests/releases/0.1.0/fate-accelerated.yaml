game: fate-accelerated
name: Dario Gale
high concept: Puppeteer who knows every secret
trouble: The headmistress has her eye on me
description: Has ink on both hands and a plan for everything.

approaches:  # the rest are Mediocre
  Quick: Good
  Clever: Fair
  Sneaky: Fair
  Flashy: Average
  Forceful: Average

aspects:
  - Pockets full of useful rubbish
  - Half of a treasure map
  - Friends first, rules second

stunts:
  - Light fingers: "+2 to overcome when you are Sneaky in a crowd."
  - Who, me?: "+2 to defend when you are Sneaky and someone in charge accuses you."
  - Under the table: "+2 to defend when you are Quick in a cluttered room."
