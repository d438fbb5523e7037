game: fate-core
name: Sunniva Rao
high concept: Society medium and thorough fraud
trouble: Lately the dead have started answering
description: Grey silk, a borrowed accent and a thin wire up each sleeve. She has never been so frightened.

aspects:
  - Invited to all the best houses
  - A stage magician’s daughter
  - Odile knows my real name

skills:                 # the rest are Mediocre
  Deceive: Great
  Empathy: Good
  Rapport: Good
  Burglary: Fair
  Resources: Fair
  Stealth: Fair
  Athletics: Average
  Contacts: Average
  Lore: Average
  Notice: Average

stunts:                 # the fourth costs a point of Refresh
  - Cold reading: +2 to create an advantage with Empathy on first meeting someone.
  - Dim the lamps: She may attack with Deceive, to frighten, in a room that she has prepared.
  - Nothing up my sleeve: +2 to defend with Stealth when she is searched.
  - A grateful widow: Once a session, a former client turns up with a carriage, a key or an alibi.
