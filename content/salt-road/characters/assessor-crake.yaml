name: Assessor Crake
npc: yes
class: Travelling auditor of the Water Office
behaviour: Is unfailingly kind, writes everything down, and lets the paperwork do the threatening.
skills: {Business: Great, Perception: Good, Will: Good}
weapons: [Small handgun]
gear:
  - Seal that opens or shuts any well
secret: Has orders to recover the pump key, and to leave no one who has seen it.
