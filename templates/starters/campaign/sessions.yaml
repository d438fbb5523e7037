# The log of the whole table: one entry for each evening, the oldest first.
# Sheets, cards, the ledger and the story so far all follow it.
# To use this entry, take away the # and the space at the start of its lines.

# - title: The customs house
#   date: 9 January
#   present: [Ada, Wick]  # leave this out if everybody came
#   recap: We found the ledger, and lost the boat.    # for all to read
#   secret: The ledger is forged.                     # for you alone
<<changes>>
