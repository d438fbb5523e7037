game: ..
name: Leila Huang
role: Muscle
class: Warden of a well gone dry
description: Grew up above a harbour bar, and misses the noise.

skills:  # any other is Mediocre
  Fight: Great
  Agility: Good
  Shoot: Good
  Strength: Good
  Burglary: Fair
  Lore: Fair
  Perception: Fair
  Persuasion: Fair
  Will: Fair

gifts:
  - Hard stare: Ends most fights before they start.
  - Sees it coming: Spots an ambush a breath early.

faults:
  - Terrible liar: Goes red, then silent.
  - Short fuse: Answers an insult before it is finished.

weapons:
  - Dagger

gear:
  - A sealed water skin
  - A chart of dead lighthouses

extras:
  Tie: When I had nothing, Dalia Sokolov gave me a bed and asked no questions.
briefing: You are here to get one person out, whatever becomes of the job.
secret: That person does not want to leave.
