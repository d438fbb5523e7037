name: Old Dredger
npc: yes
class: Brine crab as big as a customs house
scale: 3                        # multiplies its HP, armor and damage
speed: 0.5
behaviour: Waits under thin crust and goes for whatever is wettest. A spilt barrel buys a clear escape.
skills: {Strength: Good, Fight: Fair, Agility: Poor}
weapons:
  - Claw: {damage: Strength - 1, range: Near, skill: Fight}
armor:
  - Cracked shell: {level: 1}
secret: There is a gap in the shell behind the left eye, where Bram’s breastplate came from.
