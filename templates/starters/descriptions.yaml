# What an editor shows for each key. Lower-case names are parts of a character, and the others are
# classes in rules/ruleset.py. A kind of section has its own, in HELP.
character:
  game: A bundled game, or the path to a game folder.
  name: The character's name.
  player: Who plays the character.
  portrait: An image beside this file or in its game folder.
  extras: Facts of your own, as labelled lines, for all players to see.
  notes: Free text, for all players to see.
  secret: For the GM's pages only.
  npc: With yes, no starting rules apply, and only the GM's pages show it.
  count: How many there are in this group of NPCs.
  kind: Another kind of sheet that the game has, such as a crew.
  public: With yes, the players' booklet may show this NPC.
  veteran: With yes, no starting rules apply.
  unspent: What is in hand before the first logged session.
  sessions: The log of play, replayed over the starting build.
  joined: The number of its first session at the table.
  retired: The number of its last session.
  briefing: For this player and the GM alone.
evening:
  session: Its number, if that is not one more than the last.
  title: What the session was called. Players see it over the recap.
  date: When it was played.
  present: Who was there; by default, all who have joined and not retired.
  absent: Who was missing.
  earned: For each who was present; the ruleset's award by default.
  recap: What happened, for all players to read.
  secret: For the GM's pages only.
  characters: What changed for each, by name.
  now: What is marked now, by track. It comes after every session.
  earned: What was earned since the last logged session.
  spent: What was spent since the last logged session.
session:
  now: What is marked at its end, by track. It holds until a later session changes it.
  title: What the session was called.
  date: When it was played.
  earned: What it earned; the ruleset's award by default.
  spent: What was spent in play.
  swap: Two traits that trade levels.
  raise: Traits that go up one level each.
  buy: Entries that are paid for, by list.
  gain: Entries that come free, by list.
  lose: Entries that go, by list.
Ruleset:
  extends: The game that this one changes; a bundled name or a path.
  rename: Old names of the extended game, each with its new one.
  name: The game's name.
  language: A code such as en or de, for hyphenation.
  paper: The paper, unless a command names one.
  notice: A licence notice, printed with the credits.
  dice: The dice, like 4dF, 2d6 or d20.
  scales: Ladders, which give names to numbers.
  numbers: Named numbers, for formulas and text.
  tables: Step tables, which formulas call like functions.
  fields: A character's single texts and numbers.
  traits: Sections of things with a level, such as skills.
  lists: Sections of things that a character has, such as gear.
  values: Numbers worked out by a formula.
  tracks: Boxes, stages, lines or counters to mark in play.
  checks: Further rules, each one comparison.
  advancement: What characters earn and spend.
  sheet: Where each section goes on the sheet.
  theme: The name of a theme, or your own colour, fonts and images.
  book: The booklet's cover and credits.
  cards: The size of the cards, and which to make.
  gm: What the GM's pages pick out.
  pregen: Tables for random characters.
  words: Your own wording for the phrases that sheetgen prints.
Archetype:
  favours: Traits that get the best levels, the most important first.
  fields: Texts to draw from, by field.
  subjects: Subjects to draw from, by trait or list option.
  lists: Entries to draw from, by list.
  covers: Subjects that stand in for a trait, if the GM allows it.
Pregen:
  counts: How many entries a character gets, by list.
  role field: The field that holds the role.
  roles: Tables for each role. A party covers them all.
