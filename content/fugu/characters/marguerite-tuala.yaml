# Shows invented weapons and armor, a Gift that adds to a number, and a trait that cuts both ways.
game: fugu
name: Marguerite “Anvil” Tuala
role: Muscle
class: Retired wrestling villain who moves pianos
description: >-
  Booed in forty cities, and treasures every one. Speaks softly, lifts with her knees,
  and has never dropped anything by accident.
portrait: portraits/anvil.svg

skills:
  Strength: Great
  Fight: Good
  Persuasion: Good
  Will: Good
  Agility: Fair
  Craft: Fair
  Deception: Fair
  Empathy: Fair
  Piloting: Fair

gifts:
  - Knows how to fall: {text: Twenty years of landing on concrete., adds: {HP: 2}}
  - Notorious: Anyone who grew up with a television is a little afraid of her.
faults:
  - Notorious: She cannot cross a street without signing something.
  - Bad knee: Forecasts rain, and objects to ladders.

weapons:                        # for a weapon of your own, damage is the whole formula
  - Folding chair: {damage: 1 + Strength, range: Close}
armor:
  - Mover’s quilted coat: {level: 1}
gear:
  - Box van: {quality: Fair, speed: Poor}   # a quality has any name, and a level on the ladder
  - Championship belt, never returned
