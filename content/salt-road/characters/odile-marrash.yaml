# Inside a campaign's folder, a character needs no “game:” line.
name: Odile Marrash
player: Noor
role: Face
class: Captain of the salt-schooner Second Opinion
description: Owns a third of the ship and talks as if it were the fleet. Has never lost a passenger who paid in advance.

skills:
  Persuasion: Great
  Business: Good
  Sailing: Good
  Will: Good
  Deception: Fair
  Empathy: Fair
  Fight: Fair
  Lore: Fair
  Shoot: Fair

gifts:
  - A cousin at every well: Some of them are even related to her.
faults:
  - In debt to the Water Office: The interest is reckoned in barrels.

weapons: [Sword]
gear:
  - The Second Opinion: {scale: 3, speed: Good, brakes: Terrible}

secret: She has pledged the whole ship to the Assessor, her partners’ shares included. It falls due at Farshore.
briefing: |
  The crew believe that they still own two thirds of the ship. Let them.

  If anyone in a grey coat asks for you, do the talking yourself.
