# yaml-language-server: $schema=../.schemas/character.json
# An example, to edit or delete. `sheetgen new character . "Their Name"` starts another.
name: Robin Example
concept: Ferry pilot with a borrowed sword
description: Knows every sandbank, and has run aground on most of them.

abilities:
  Might: <<high>>
  Grace: <<low>>
  Heart: <<high>>

talents:
  - Tough

gear:
  - A borrowed sword: Its owner wants it back.
