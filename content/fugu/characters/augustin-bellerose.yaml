# Shows levels as numbers, a value that the GM has overridden, extras, and a skill swap.
game: fugu
name: Augustin Bellerose
role: Face
class: Ambassador of a country that no longer exists
description: >-
  The republic was dissolved while he was at lunch. Nobody has asked for the sash back,
  so he still goes to every reception.

skills:                         # Great, +3, 3 and Great (+3) all mean the same
  Persuasion: +3
  Business: +2
  Deception: +2
  Empathy: +2
  Lore (Protocol): +1
  Perception: +1
  Piloting: +1
  Shoot: +1
  Will: +1

wealth: Poor                    # his Business would give more; the sheet marks the change

gifts:
  - Never forgets a name: Nor a birthday, a grudge or a favourite drink.
  - Diplomatic plates: Police officers hesitate, then telephone somebody.
faults:
  - Frozen accounts: Owns a fortune, in a currency that nobody takes.
  - Patriot: Answers any slight on the old country with a speech or a duel.

weapons:
  - Duelling pistol: {damage: 2, range: Near, text: One of a pair.}
gear:
  - Evening dress, much mended: {quality: Great}
  - Eleven blank passports

extras:                         # facts of your own, printed as you type them
  Languages: Seven, and menus in four more

secret: He signed the treaty that ended his country. He had not read it.

sessions:
  - title: The Porto job
    swap: [Business, Perception]    # two skills one level apart trade places
