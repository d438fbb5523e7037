game: fate-accelerated
name: Pim Larkspur
high concept: Youngest pilot of the sky mail
trouble: I never turn back for weather
description: Goggles, a split lip and a flying jacket that reaches her knees. She has not lost a letter yet.

aspects:
  - The Plover is held together by love and string
  - Barnaby reads the maps, I ignore them

approaches: {Quick: Good, Flashy: Fair, Forceful: Fair, Clever: Average, Sneaky: Average, Careful: Mediocre}

stunts:
  - Thread the needle: +2 to overcome when she is Quick at the controls of anything that flies.
  - Out of the sun: +2 to create an advantage when she makes a Flashy entrance from above.
  - Special delivery: Once a session, she has a parcel for just the person who is blocking the way.
