# A campaign is a ruleset that extends another, and says only what differs.
extends: fugu
name: The Salt Road

rename: {Piloting: Sailing}     # on the sheets, on the cards and in the inherited chapters

numbers:                        # the chapter and the card quote these by name
  Daily ration: 1
  Noon ration: 2

traits:
  Skills:
    options:
      Sailing: {text: Handling anything with wheels and a mast}
      Software: {text: Coaxing the old beacons and pumps}

lists:
  Weapons:
    options:
      Harpoon gun: {Damage: 3, Range: Near}

tracks:
  Stamina: {boxes: 4 + Will}    # a changed formula: the heat tires everyone sooner
  Water:                        # a new track, which finds its own place on the sheet
    boxes: 4 + Lore
    shape: round
    states:
      Watered: 2
      Thirsty: {left: 1, effect: rest restores no Stamina}
      Parched: {left: 0, effect: −1 to all skills, penalty: -1}

theme:
  accent: "#0f6674"

book:
  subtitle: Nine days by sail across a sea that left
