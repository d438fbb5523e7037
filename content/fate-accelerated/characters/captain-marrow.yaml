game: fate-accelerated
name: Captain Ysolde Marrow
high concept: Sky pirate, retired against her will
trouble: My old crew would like a word
description: Seventy years old and loud as a foghorn. She runs the post office canteen, and keeps a cutlass in the flour.

aspects:
  - There is a song about me, and most of it is true
  - These children will be the death of me
  - I buried something on every island

approaches: {Forceful: Good, Flashy: Fair, Sneaky: Fair, Careful: Average, Clever: Average, Quick: Mediocre}

stunts:                 # the fourth costs a point of Refresh
  - Quarterdeck voice: +2 to create an advantage when she is Forceful in giving orders.
  - Harmless old dear: +2 to overcome when she is Sneaky with someone who has not heard of her.
  - Still got it: +2 to attack when she is Flashy with a blade before an audience.
  - I taught you that: Once a session, a pirate turns out to have served under her.
