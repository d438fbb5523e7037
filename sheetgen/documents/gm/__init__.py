"""The GM's party page, NPC stat blocks and ledger."""
