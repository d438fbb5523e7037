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
    for npcs: no
    states:
      Watered: 2
      Thirsty: {left: 1, effect: rest restores no Stamina}
      Parched: {left: 0, effect: −1 to all skills, penalty: -1}

theme:
  accent: "#0f6674"

book:
  subtitle: Nine days by sail across a sea that left
  blurb: The sea has gone, and the ships sail on.

pregen:                         # FUGU's tables are for the present day, so these take their place
  setting: Salt flats
  settings:
    Fantasy: remove
    Salt flats:
      roles:
        Face (trader):
          favours: [Business]
          fields: {Class: [Trader in sweet water, Toll clerk on the run, Beacon-keeper’s heir]}
        Muscle (guard):
          favours: [Fight, Shoot]
          fields: {Class: [Caravan guard, Pardoned wrecker, Warden of a well gone dry]}
        Scout (sailor):
          favours: [Sailing]
          fields: {Class: [Deckhand on a salt-schooner, Pilot of the soft crust, Racer of sand yachts]}
        Specialist (mender):
          favours: [Craft, Software]
          fields: {Class: [Pump mender, Sailmaker, Waker of dead beacons]}
        Specialist (finder):
          favours: [Lore]
          fields: {Class: [Dowser who is sometimes right, Surveyor of the old seabed]}
  starting points:
    Where you are: [Becalmed two days from the nearest well., At a beacon whose keeper has not come down for a week.,
      In the toll yard with the sails under seal., In the shade of a ship that sank when this was sea.]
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
