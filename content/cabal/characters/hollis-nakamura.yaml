# Shows a player's name, notes, three Info skills, and a Gift invented with the GM.
game: cabal
name: Hollis Nakamura
player: Priya
concept: Stage magician and professional spoilsport
description: >-
  Has exposed two hundred mediums and never once paid out the prize. Last month a retired dentist
  passed every test, apologised, and would not take the cheque.

attributes: {Strength: Poor, Agility: Great, Will: Good, Intelligence: Good}

skills:
  Deception: Superb
  Profession (Conjuror): {level: Good, covers: Intrusion}
  Detective: Fair
  Science: Mediocre
  Info (Famous frauds): Good    # these two make a pair
  Info (Card games): Fair
  Info (Doves): Mediocre        # and the odd one out costs its own price

gifts:
  - Ambidextrous
  - Never forgets a face: Can place anyone who has ever sat in the audience.   # not on the list, so it has its own text
  - Code of Honor: Fool people only if they have bought a ticket, or deserve it.

gear:
  - Coat with nineteen pockets
  - An uncashed cheque
  - Gerald, a dove

notes: The dentist’s surgery is now a car park. The neighbours say that it always was.
