# Shows a player's name, notes, gear at another Scale, and every way to write a level.
game: fugu
name: Baek Yun-seo
player: Sam
role: Scout
class: Storm-drain courier with a perfect delivery record
description: Nineteen, fearless and usually damp. Knows the city from underneath, and gets lost at street level.

skills:
  Piloting: Great (+3)
  Agility: Good
  Perception: +2
  Burglary: 2
  Business: Average             # another name for Fair
  Craft (Engines): fair         # capitals do not matter
  Shoot: Fair
  Software: Fair
  Will: Fair

gifts:
  - Knows the tunnels: There is always a way round, if you can hold your breath.
  - Flying start: {text: Moves before others decide to., adds: {Move: 1}}
faults:
  - Never refuses a dare: Her friends have learnt to phrase things carefully.
  - Signed for: Never opens a parcel, even one that ticks.

weapons:
  - Flare pistol: {damage: 1, range: Far}
armor:
  - Leather
gear:
  - Dirt bike: {scale: 2, handling: Great, brakes: Poor}
  - A parcel, addressed to a street that is on no map

notes: Due by Friday. The sender would not say which Friday.
