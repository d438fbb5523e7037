kind: Monster
name: Hedge hound
habit: Runs inside the hedge, level with you
hp: 3
abilities: {STR: 10, DEX: 14, WIL: 6}
attacks:
  - Bite: {damage: d6}
ways:
  - Wants: whoever walks last.
  - Will not: pass a gate that was shut politely.
---
kind: Monster
name: Tithe crow
habit: Counts your belongings aloud
hp: 2
abilities: {STR: 4, DEX: 15, WIL: 11}
attacks:
  - Beak: {damage: d4}
ways:
  - Wants: one thing in every ten.
  - Once paid: it tells you what lies ahead.
---
kind: Monster
name: Wickling
habit: A child of candle ends, still lit
hp: 2
abilities: {STR: 5, DEX: 13, WIL: 8}
attacks:
  - Hot wax: {damage: d6}
ways:
  - Wants: your torches, to live another hour.
  - Once snuffed: it sleeps until it is lit again.
---
kind: Monster
name: Toll-taker
habit: A bandit with a rope and a receipt
hp: 4
armor: 1
abilities: {STR: 11, DEX: 10, WIL: 9}
attacks:
  - Spear: {damage: d8}
  - Sling: {damage: d4}
ways:
  - Wants: 5 gold a head, and to be thought lawful.
  - Fears: anyone with a better document.
---
kind: Monster
name: Ford widow
habit: Wrings out a shirt that looks like yours
hp: 6
abilities: {STR: 8, DEX: 12, WIL: 16}
attacks:
  - Wet hands: {damage: d8}
ways:
  - Wants: to be carried across.
  - Critical damage: fills your lungs with river.
---
kind: Monster
name: Borrowed man
habit: Has your walk, and half your voice
hp: 5
abilities: {STR: 10, DEX: 13, WIL: 14}
attacks:
  - Your own knife: {damage: d6}
ways:
  - Wants: to be the one who goes home.
  - Critical damage: costs you a memory, and d4 WIL.
---
kind: Monster
name: Hive bear
habit: Hums, and drips honey from its ribs
hp: 8
armor: 1
abilities: {STR: 16, DEX: 9, WIL: 6}
attacks:
  - Claws: {damage: d10}
  - Swarm: {damage: d4, text: blast}
ways:
  - Wants: flowers, or anything dyed like them.
  - Smoke: makes its attacks impaired.
---
kind: Monster
name: Hollow knight
habit: Armor held together by ivy
hp: 7
armor: 3
abilities: {STR: 14, DEX: 6, WIL: 12}
attacks:
  - Long sword: {damage: d10}
ways:
  - Wants: to be told that the war is over.
  - In winter: it has 1 Armor, and can only whisper.
---
kind: Monster
name: Barrow sow
habit: Roots up kings, and wears their rings
hp: 6
armor: 2
abilities: {STR: 15, DEX: 8, WIL: 7}
attacks:
  - Tusks: {damage: d8}
ways:
  - Wants: gold, which she smells at a mile.
  - Critical damage: lets her swallow a thing of yours.
---
kind: Monster
name: Old Mother Mire
habit: A bog with a cottage for a lure
hp: 12
abilities: {STR: 17, DEX: 3, WIL: 15}
attacks:
  - Sucking ground: {damage: d8, text: blast}
ways:
  - Wants: company that stays.
  - Will trade: anything that ever sank in her.
---
kind: Monster
name: The walking orchard
habit: Forty trees, a field nearer each dawn
hp: 10
armor: 2
abilities: {STR: 16, DEX: 4, WIL: 10}
attacks:
  - Boughs: {damage: d8}
ways:
  - Fights: as a detachment, but dreads fire.
  - Wants: the farmer who stopped singing to it.
---
kind: Monster
name: The Antlered Reeve
habit: Keeps the Wood’s accounts
hp: 14
armor: 2
abilities: {STR: 18, DEX: 13, WIL: 18}
attacks:
  - Antlers: {damage: d12}
ways:
  - Wants: a life for each tree felled, or a good plea.
  - Critical damage: roots your feet where you stand.
