game: fate-core
name: Tobias Achterberg
high concept: Prizefighter who threw one fight too few
trouble: The Eel Street bookmakers want their money
description: A huge, slow-spoken man who keeps pigeons and apologises to the people he hits.

aspects:
  - I owe Odile my life
  - Still a hero in the fish market
  - Never start it, always finish it

skills:                 # the rest are Mediocre
  Physique: Great
  Athletics: Good
  Fight: Good
  Provoke: Fair
  Rapport: Fair
  Will: Fair
  Contacts: Average
  Crafts: Average
  Empathy: Average
  Notice: Average

stunts:
  - On the ropes: +2 to defend with Fight while he has a consequence.
  - Get behind me: Once a scene, he may take a hit that was meant for someone beside him.
  - Docker’s back: +2 to overcome with Physique when he lifts or carries.

sessions:
  - title: The customs house fire     # a minor milestone
    swap: [Provoke, Empathy]
  - title: Eel Street                 # a significant one
    earned: 1
    raise: [Stealth]
  - title: The last bout              # a major one
    earned: 1
    gain:
      milestones: [Major milestone]
      stunts:
        - Left hook: +2 to attack with Fight against someone who has just missed him.
