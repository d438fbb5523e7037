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

pregen:                         # FUGU's tables are for the present day, so these take their place
  roles: remove
  fields:
    Class: [Deckhand on a salt-schooner, Dowser who is sometimes right, Pump mender, Caravan guard, Beacon-keeper’s heir,
      Trader in sweet water, Pardoned wrecker, Surveyor of the old seabed, Sailmaker, Toll clerk on the run]
  lists:
    Gifts:
      Camel’s throat: Goes a day longer than anyone without a drink.
      Reads the crust: Knows by its colour where the salt will bear.
      Weather nose: Smells a dust storm an hour off.
      Friends at the wells: Is owed a favour at most of them.
    Faults:
      Mirage-prone: Has walked towards the sea twice this year.
      Branded: Every toll-keeper knows the mark.
      Generous: Shares the last cup.
      Dreads the calm: Cannot sit out a windless day.
    Weapons: [Dagger, Bow, Harpoon gun]
    Gear: [Smoked goggles, A sealed water skin, A brass spyglass, A coil of tarred rope, A chart of dead lighthouses]
