# Shows a veteran: someone who was in play before this file was written, so the creation rules do not apply.
game: cabal
name: Ray Castellano
concept: Retired homicide detective with one box left in the garage
description: >-
  Seven victims, seven years, and seven addresses that make a very neat shape on the map.
  They gave him a gold watch the day after he drew it.
veteran: yes
unspent: 5                      # Fudge Points in hand

attributes: {Agility: Mediocre, Will: Great, Intelligence: Great}

skills:
  Profession (Detective): Superb    # covers Detective without being told to
  Intimidation: Great
  Guns: Good
  Deception: Fair
  Driving: Fair
  Martial Arts: Fair
  Info (Baltimore): Great
  Info (Baseball): Good
  Technology: Terrible

gifts:
  - Single-minded
  - Reputation (police)
  - Contacts (court clerks)

gear:
  - The box
  - A badge that he reported lost
  - Brown Buick, with a road atlas

secret: The shape needs an eighth point, and his daughter has just moved there.
