name: Sergeant Ilk
npc: yes
concept: Night watchman with a long memory and a short purse
notes: Tier 2. Never raises his voice, and always has four more round the corner.
secret: He would drop the whole matter for an apology.
