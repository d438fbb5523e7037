game: fate-accelerated
name: Barnaby Osei
high concept: Mapmaker to the drifting islands
trouble: Terrified of heights, and too polite to say
description: Neat, anxious and usually right. He ties himself to the nearest railing before he says hello.

aspects:
  - My father’s unfinished atlas
  - Somebody has to look after Pim
  - I make a list for everything

approaches: {Careful: Good, Clever: Fair, Sneaky: Fair, Quick: Average, Forceful: Average, Flashy: Mediocre}

stunts:
  - Dead reckoning: +2 to overcome when he is Careful about finding the way.
  - Actually: +2 to create an advantage when he is Clever in correcting an expert.
  - It was on the list: Once a session, he turns out to have packed exactly what is needed.

sessions:
  - title: The island that went missing     # a significant milestone
    earned: 1
    raise: [Clever]
