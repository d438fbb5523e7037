# Shows a Gift taken twice, levels as numbers, extras, and a character who sells skills to buy others.
game: cabal
name: Delphine Achterberg
concept: Shipping heiress who has started reading the accounts
description: >-
  Everyone expected her to sign things and go back to Antibes. Then she found a vessel
  that the firm has crewed, insured and provisioned since 1740, and that has never docked.

attributes:                     # Great, +2, 2 and Great (+2) all mean the same
  Strength: -1
  Agility: +1
  Will: Great

skills:
  Seduction: Great
  Leadership: Good
  Deception: Good
  Weaponry: Good
  Profession (Shipowner): Fair
  Info (High society): Fair
  Info (Yachts): Fair
  Intrusion: Terrible           # doors have always been opened for her
  Technology: Terrible

gifts:
  - Wealth                      # once is well off; twice is rich, and takes both slots
  - Wealth

gear:
  - Her university sabre
  - A ledger bound in sailcloth
  - Keys to five houses, and to one that she cannot find

extras:                         # facts of your own, printed as you type them
  Languages: Dutch, French, English, dockside Greek

secret: Every head of the family has been invited aboard at forty. She is thirty-nine.
