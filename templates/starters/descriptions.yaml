# What an editor shows for each key. Lower-case names are parts of a character; the others are classes in model/.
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
  veteran: With yes, no starting rules apply.
  unspent: What is in hand before the first logged session.
  sessions: The log of play, replayed over the starting build.
trait:
  level: A level's name or its number.
  covers: Another trait that this one stands in for.
  text: A remark to print beside it.
  custom: With yes, a name that is close to a listed one is kept.
entry:
  text: What it is or does.
  adds: Bonuses to values, tracks or traits, by name.
  cost: What it costs, when it is bought in a session.
  custom: With yes, a name that is close to a listed one is kept.
session:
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
  tracks: Boxes, stages or lines to mark in play.
  checks: Further rules, each one comparison.
  advancement: What characters earn and spend.
  sheet: Where each section goes on the sheet.
  theme: Colour, fonts and images.
  book: The booklet's cover and credits.
  cards: The size of the cards, and which to make.
  gm: What the GM's pages pick out.
  pregen: Tables for random characters.
  words: Your own wording for the phrases that sheetgen prints.
Section:
  hint: A few words beside the heading.
  text: A line or two printed with it.
Scaled:
  scale: The ladder that names its levels; plain numbers without one.
Field:
  choices: The only texts that a new character may have here.
  needed: With yes, leaving it empty gets a note.
  optional: With yes, it prints only when it is filled in.
  most words: The longest that it should be.
Traits:
  default: The level of a trait that a character does not name.
  options: The traits.
  open: With yes, players may invent traits.
  at start: The rules for a new character.
  modifier: A formula of level, for what is added to a roll.
  raise cost: A formula of level, for the price of a step up to it.
TraitStart:
  slots: How many traits start at each level.
  points: How many points there are to spend.
  costs: What each level costs; one for each step without it.
  at most: The most traits that may start at each level.
TraitOption:
  specify: Whether it needs a subject in brackets.
  bundle: How many cost the price of one.
  skips: Levels that it cannot start at.
  covers: Subjects that stand in for another trait.
List:
  options: The listed entries. Players may invent others.
  columns: What each entry has besides its name.
  at start: How many entries a new character has.
  times: How often one entry may be taken.
  cost: The price of an entry in play.
  lines: Blank lines on the sheet.
Track:
  boxes: A formula for the number of boxes.
  states: Names for how many boxes are left.
  stages: Named steps, in place of boxes.
  lines: Lines to write on, in place of boxes.
Archetype:
  favours: Traits that get the best levels, the most important first.
  fields: Texts to draw from, by field.
  subjects: Subjects to draw from, by trait or list option.
  lists: Entries to draw from, by list.
Pregen:
  counts: How many entries a character gets, by list.
  role field: The field that holds the role.
  roles: Tables for each role. A party covers them all.
