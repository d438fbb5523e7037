# Shows a veteran: someone who was in play before this file was written, so the creation rules do not apply.
game: fugu
name: Sister Perpetua
role: Specialist
class: Army bomb-disposal officer turned beekeeping nun
description: >-
  Thirty years of cutting the right wire left her wanting some quiet. The abbey roof
  needs replacing, so she is available on weekdays.
veteran: yes
unspent: 4

skills:
  Science (Explosives): Superb
  Will: Great
  Craft: Great
  Empathy: Good
  Perception: Good
  Lore (Saints): Fair
  Persuasion: Fair
  Shoot: Fair
  Agility: Poor
  Deception: Terrible

gifts:
  - Still hands: The less time there is on the clock, the calmer she gets.
  - Above suspicion: Nobody has ever searched her basket.
faults:
  - Under vows: Will not lie or kill, and must be back for Vespers.
  - Deaf on the left: And on the right, when it suits her.

weapons:
  - Jam-jar charge: {damage: 4, range: Near, skill: Science, text: Strictly for doors.}
armor:
  - Light Kevlar: Under the habit.
gear:
  - Bee smoker
  - Six jars of honey, five of them honey

secret: The roof was paid for long ago. She misses the work.
