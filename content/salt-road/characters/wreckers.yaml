# Several characters in one file, with a line of --- between them. NPCs appear on the GM's pages only.
name: Wrecker
npc: yes
count: 4                        # a row of boxes for each of them
class: Raider on a sail-sled
behaviour: Circle, cut the rigging and grab the barrels. Scatter when two are down.
skills: &crew                   # &crew gives these lines a name, for use below
  Sailing: Good
  Fight: Fair
  Shoot: Fair
weapons: &arms
  - Boathook: {damage: 1 + Strength, range: Close}
  - Bow
---
name: Mother Lantern
npc: yes
class: Queen of the wreckers, who hangs false lights
behaviour: Offers tea and terms first. Never takes a crew’s last barrel.
skills:
  <<: *crew                     # all that her crew can do, and then her own
  Deception: Great
  Fight: Good
weapons: *arms
armor: [Leather]
secret: She wrecks only ships that carry parts for the Office. She knows what the ninth pump is for.
