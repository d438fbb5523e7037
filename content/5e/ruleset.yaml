name: Fifth edition SRD

notice: >-
  This work includes material taken from the System Reference Document 5.1 (“SRD 5.1”) by Wizards of the Coast LLC and
  available at https://dnd.wizards.com/resources/systems-reference-document. The SRD 5.1 is licensed under the Creative
  Commons Attribution 4.0 International License available at https://creativecommons.org/licenses/by/4.0/legalcode.

dice:
  roll: d20
  advantage: keep best
  special rolls:
    Attack roll:
      used by: [Weapons]
      outcomes: {Sure miss: {natural: 1}, Critical: {natural: 20}}

scales:
  Training: {Untrained: 0, Proficient: 1, Expert: 2}
  Armor weight: {Light: 1, Medium: 2, Heavy: 3}

numbers:
  Point buy: 27
  Score cap: 20

tables:
  Experience:
    by: Level
    rows: {1: 0, 2: 300, 3: 900, 4: 2700, 5: 6500, 6: 14000, 7: 23000, 8: 34000, 9: 48000, 10: 64000, 11: 85000,
      12: 100000, 13: 120000, 14: 140000, 15: 165000, 16: 195000, 17: 225000, 18: 265000, 19: 305000, 20: 355000}
  Spell slots:
    by: Caster level
    columns: [1st, 2nd, 3rd, 4th, 5th, 6th, 7th, 8th, 9th]
    rows:
      0: [0]
      1: [2]
      2: [3]
      3: [4, 2]
      4: [4, 3]
      5: [4, 3, 2]
      6: [4, 3, 3]
      7: [4, 3, 3, 1]
      8: [4, 3, 3, 2]
      9: [4, 3, 3, 3, 1]
      10: [4, 3, 3, 3, 2]
      11: [4, 3, 3, 3, 2, 1]
      13: [4, 3, 3, 3, 2, 1, 1]
      15: [4, 3, 3, 3, 2, 1, 1, 1]
      17: [4, 3, 3, 3, 2, 1, 1, 1, 1]
      18: [4, 3, 3, 3, 3, 1, 1, 1, 1]
      19: [4, 3, 3, 3, 3, 2, 1, 1, 1]
      20: [4, 3, 3, 3, 3, 2, 2, 1, 1]
  # Each of these goes by level.
  Usual improvements: {1: 0, 4: 1, 8: 2, 12: 3, 16: 4, 19: 5}
  Cantrip dice: {1: 1, 5: 2, 11: 3, 17: 4}
  Rages: {1: 2, 3: 3, 6: 4, 12: 5, 17: 6, 20: 0}
  Bard spells: {1: 4, 2: 5, 3: 6, 4: 7, 5: 8, 6: 9, 7: 10, 8: 11, 9: 12, 10: 14, 11: 15, 13: 16, 14: 18, 15: 19, 17: 20,
    18: 22}
  Pact slots: {1: 1, 2: 2, 11: 3, 17: 4}
  Invocations known: {1: 0, 2: 2, 5: 3, 7: 4, 9: 5, 12: 6, 15: 7, 18: 8}

fields:
  Class:
    needed: yes
    choices:
      Barbarian:
        text: A warrior who runs on fury
        adds:
          Hit die: 12
          Armor training: 2
          Shield training: 1
          Martial training: 1
          Skills: 2
          Class skills: >-
            (Animal Handling > 0) + (Athletics > 0) + (Intimidation > Half-orc * Intimidation) + (Nature > 0)
            + (Perception > Keen Senses * Perception) + (Survival > 0)
        gives:
          Saves: {Strength save: Proficient, Constitution save: Proficient}
          Proficiencies: [Light and medium armor, Shields, All weapons]
          Features: [Rage, Unarmored Defense]
        allows:
          Skills: [Animal Handling, Athletics, Intimidation, Nature, Perception, Survival]
          Features: [Grappler]
        when:
          Free skills > 0: &any {allows: {Skills: all}}
          Level >= 2: {gives: {Features: [Reckless Attack, Danger Sense]}}
          Level >= 3: {gives: {Subclass: Path of the Berserker}}
          Level >= 5: {gives: {Features: [Extra Attack, Fast Movement]}}
          Level >= 7: {gives: {Features: [Feral Instinct]}}
          Level >= 9: {gives: {Features: [Brutal Critical]}}
          Level >= 11: {gives: {Features: [Relentless Rage]}}
          Level >= 15: {gives: {Features: [Persistent Rage]}}
          Level >= 18: {gives: {Features: [Indomitable Might]}}
          Level >= 20: {gives: {Features: [Primal Champion]}}
      Bard:
        text: A performer whose art is magic
        adds:
          Hit die: 8
          Armor training: 1
          Skills: 3
          Class skills: spent(Skills)
          Expertise picks: 2 * (Level >= 3) + 2 * (Level >= 10)
          Caster level: Level
          Spell modifier: modifier(Charisma)
          Cantrips known: 2 + (Level >= 4) + (Level >= 10)
          Spells known: Bard spells(Level)
        gives:
          Saves: {Dexterity save: Proficient, Charisma save: Proficient}
          Proficiencies: [Light armor, Simple weapons, Hand crossbows, Longswords, Rapiers, Shortswords, Three instruments]
          Features: [Bardic Inspiration, Ritual Casting]
        allows: {Skills: all, Features: [Grappler]}
        when:
          Level >= 2: {gives: {Features: [Jack of All Trades, Song of Rest]}}
          Level >= 3: {gives: {Subclass: College of Lore, Features: [Expertise]}}
          Level >= 5: {gives: {Features: [Font of Inspiration]}}
          Level >= 6: {gives: {Features: [Countercharm]}}
          Level >= 10: {gives: {Features: [Magical Secrets]}}
          Level >= 20: {gives: {Features: [Superior Inspiration]}}
      Cleric:
        text: A god’s agent in the world
        adds:
          Hit die: 8
          Armor training: 2
          Shield training: 1
          Skills: 2
          Class skills: >-
            (History > 0) + (Insight > Acolyte * Insight) + (Medicine > 0) + (Persuasion > 0)
            + (Religion > Acolyte * Religion)
          Caster level: Level
          Spell modifier: modifier(Wisdom)
          Cantrips known: 3 + (Level >= 4) + (Level >= 10)
          Spells prepared: max(1, Level + modifier(Wisdom))
        gives:
          Saves: {Wisdom save: Proficient, Charisma save: Proficient}
          Proficiencies: [Light and medium armor, Shields, Simple weapons]
          Subclass: Life Domain
          Features: [Ritual Casting]
        allows: {Skills: [History, Insight, Medicine, Persuasion, Religion], Features: [Grappler]}
        when:
          Free skills > 0: *any
          Level >= 2: {gives: {Features: [Channel Divinity, Turn Undead]}}
          Level >= 5: {gives: {Features: [Destroy Undead]}}
          Level >= 10: {gives: {Features: [Divine Intervention]}}
      Druid:
        text: A priest of the wild who borrows its shapes
        adds:
          Hit die: 8
          Armor training: 2
          Shield training: 1
          Skills: 2
          Class skills: >-
            (Animal Handling > 0) + (Arcana > 0) + (Insight > Acolyte * Insight) + (Medicine > 0) + (Nature > 0)
            + (Perception > Keen Senses * Perception) + (Religion > Acolyte * Religion) + (Survival > 0)
          Caster level: Level
          Spell modifier: modifier(Wisdom)
          Cantrips known: 2 + (Level >= 4) + (Level >= 10)
          Spells prepared: max(1, Level + modifier(Wisdom))
        gives:
          Saves: {Intelligence save: Proficient, Wisdom save: Proficient}
          Proficiencies: [Light and medium armor, Shields, No metal in either, Druid’s weapons, Herbalism kit]
          Languages: [Druidic]
          Features: [Ritual Casting]
        allows:
          Skills: [Animal Handling, Arcana, Insight, Medicine, Nature, Perception, Religion, Survival]
          Features: [Grappler]
        when:
          Free skills > 0: *any
          Level >= 2: {gives: {Subclass: Circle of the Land, Features: [Wild Shape]}}
          Level >= 18: {gives: {Features: [Timeless Body, Beast Spells]}}
          Level >= 20: {gives: {Features: [Archdruid]}}
      Fighter:
        text: A master of every weapon and armor
        adds:
          Hit die: 10
          Armor training: 3
          Shield training: 1
          Martial training: 1
          Skills: 2
          Class skills: >-
            (Acrobatics > 0) + (Animal Handling > 0) + (Athletics > 0) + (History > 0) + (Insight > Acolyte * Insight)
            + (Intimidation > Half-orc * Intimidation) + (Perception > Keen Senses * Perception) + (Survival > 0)
          Improvements: (Level >= 6) + (Level >= 14)
        gives:
          Saves: {Strength save: Proficient, Constitution save: Proficient}
          Proficiencies: [All armor, Shields, All weapons]
          Features: [Second Wind]
        allows:
          Skills: [Acrobatics, Animal Handling, Athletics, History, Insight, Intimidation, Perception, Survival]
          Features: [Grappler]
          Fighting style: all
        when:
          Free skills > 0: *any
          Level >= 2: {gives: {Features: [Action Surge]}}
          Level >= 3: {gives: {Subclass: Champion}}
          Level >= 5: {gives: {Features: [Extra Attack]}}
          Level >= 9: {gives: {Features: [Indomitable]}}
      Monk:
        text: A swift fighter who needs no steel
        adds:
          Hit die: 8
          Skills: 2
          Class skills: >-
            (Acrobatics > 0) + (Athletics > 0) + (History > 0) + (Insight > Acolyte * Insight)
            + (Religion > Acolyte * Religion) + (Stealth > 0)
        gives:
          Saves: {Strength save: Proficient, Dexterity save: Proficient}
          Proficiencies: [Simple weapons, Shortswords, One craft or instrument]
          Features: [Unarmored Defense, Martial Arts]
          Weapons: [Unarmed strike]
        allows: {Skills: [Acrobatics, Athletics, History, Insight, Religion, Stealth], Features: [Grappler]}
        when:
          Free skills > 0: *any
          Level >= 2: {gives: {Features: [Ki, Unarmored Movement]}}
          Level >= 3: {gives: {Subclass: Way of the Open Hand, Features: [Deflect Missiles]}}
          Level >= 4: {gives: {Features: [Slow Fall]}}
          Level >= 5: {gives: {Features: [Extra Attack, Stunning Strike]}}
          Level >= 6: {gives: {Features: [Ki-Empowered Strikes]}}
          Level >= 7: {gives: {Features: [Evasion, Stillness of Mind]}}
          Level >= 10: {gives: {Features: [Purity of Body]}}
          Level >= 13: {gives: {Features: [Tongue of the Sun and Moon]}}
          Level >= 14: {gives: {Features: [Diamond Soul]}}
          Level >= 15: {gives: {Features: [Timeless Body]}}
          Level >= 18: {gives: {Features: [Empty Body]}}
          Level >= 20: {gives: {Features: [Perfect Self]}}
      Paladin:
        text: A knight whose oath gives power
        adds:
          Hit die: 10
          Armor training: 3
          Shield training: 1
          Martial training: 1
          Skills: 2
          Class skills: >-
            (Athletics > 0) + (Insight > Acolyte * Insight) + (Intimidation > Half-orc * Intimidation) + (Medicine > 0)
            + (Persuasion > 0) + (Religion > Acolyte * Religion)
          Caster level: &half "if(Level >= 2, up(Level / 2), 0)"
          Spell modifier: modifier(Charisma)
          Spells prepared: if(Level >= 2, max(1, Level / 2 + modifier(Charisma)), 0)
        gives:
          Saves: {Wisdom save: Proficient, Charisma save: Proficient}
          Proficiencies: [All armor, Shields, All weapons]
          Features: [Divine Sense, Lay on Hands]
        allows:
          Skills: [Athletics, Insight, Intimidation, Medicine, Persuasion, Religion]
          Features: [Grappler]
          Fighting style: [Defense, Dueling, Great Weapon Fighting, Protection]
        when:
          Free skills > 0: *any
          Level >= 2: {gives: {Features: [Divine Smite]}}
          Level >= 3: {gives: {Subclass: Oath of Devotion, Features: [Divine Health, Channel Divinity]}}
          Level >= 5: {gives: {Features: [Extra Attack]}}
          Level >= 6: {gives: {Features: [Aura of Protection]}}
          Level >= 10: {gives: {Features: [Aura of Courage]}}
          Level >= 11: {gives: {Features: [Improved Divine Smite]}}
          Level >= 14: {gives: {Features: [Cleansing Touch]}}
      Ranger:
        text: A tracker and hunter of the borderlands
        adds:
          Hit die: 10
          Armor training: 2
          Shield training: 1
          Martial training: 1
          Skills: 3
          Class skills: >-
            (Animal Handling > 0) + (Athletics > 0) + (Insight > Acolyte * Insight) + (Investigation > 0) + (Nature > 0)
            + (Perception > Keen Senses * Perception) + (Stealth > 0) + (Survival > 0)
          Caster level: *half
          Spell modifier: modifier(Wisdom)
          Spells known: if(Level >= 2, 1 + up(Level / 2), 0)
        gives:
          Saves: {Strength save: Proficient, Dexterity save: Proficient}
          Proficiencies: [Light and medium armor, Shields, All weapons]
          Features: [Favored Enemy, Natural Explorer]
        allows:
          Skills: [Animal Handling, Athletics, Insight, Investigation, Nature, Perception, Stealth, Survival]
          Features: [Grappler]
          Fighting style: [Archery, Defense, Dueling, Two-Weapon Fighting]
        when:
          Free skills > 0: *any
          Level >= 3: {gives: {Subclass: Hunter, Features: [Primeval Awareness]}}
          Level >= 5: {gives: {Features: [Extra Attack]}}
          Level >= 8: {gives: {Features: [Land’s Stride]}}
          Level >= 10: {gives: {Features: [Hide in Plain Sight]}}
          Level >= 14: {gives: {Features: [Vanish]}}
          Level >= 18: {gives: {Features: [Feral Senses]}}
          Level >= 20: {gives: {Features: [Foe Slayer]}}
      Rogue:
        text: An expert who strikes where it hurts
        adds:
          Hit die: 8
          Armor training: 1
          Skills: 4
          Class skills: >-
            (Acrobatics > 0) + (Athletics > 0) + (Deception > 0) + (Insight > Acolyte * Insight)
            + (Intimidation > Half-orc * Intimidation) + (Investigation > 0) + (Perception > Keen Senses * Perception)
            + (Performance > 0) + (Persuasion > 0) + (Sleight of Hand > 0) + (Stealth > 0)
          Expertise picks: 2 + 2 * (Level >= 6)
          Improvements: (Level >= 10)
        gives:
          Saves: {Dexterity save: Proficient, Intelligence save: Proficient}
          Proficiencies: [Light armor, Simple weapons, Hand crossbows, Longswords, Rapiers, Shortswords, Thieves’ tools]
          Languages: [Thieves’ Cant]
          Features: [Expertise, Sneak Attack]
        allows:
          Skills: [Acrobatics, Athletics, Deception, Insight, Intimidation, Investigation, Perception, Performance,
            Persuasion, Sleight of Hand, Stealth]
          Features: [Grappler, Tool Expertise]
        when:
          Free skills > 0: *any
          Level >= 2: {gives: {Features: [Cunning Action]}}
          Level >= 3: {gives: {Subclass: Thief}}
          Level >= 5: {gives: {Features: [Uncanny Dodge]}}
          Level >= 7: {gives: {Features: [Evasion]}}
          Level >= 11: {gives: {Features: [Reliable Talent]}}
          Level >= 14: {gives: {Features: [Blindsense]}}
          Level >= 15: {gives: {Features: [Slippery Mind]}}
          Level >= 18: {gives: {Features: [Elusive]}}
          Level >= 20: {gives: {Features: [Stroke of Luck]}}
      Sorcerer:
        text: Born with magic in the blood
        adds:
          Hit die: 6
          Skills: 2
          Class skills: >-
            (Arcana > 0) + (Deception > 0) + (Insight > Acolyte * Insight) + (Intimidation > Half-orc * Intimidation)
            + (Persuasion > 0) + (Religion > Acolyte * Religion)
          Caster level: Level
          Spell modifier: modifier(Charisma)
          Cantrips known: 4 + (Level >= 4) + (Level >= 10)
          Spells known: min(Level + 1, 6 + up(Level / 2), 15)
        gives:
          Saves: {Constitution save: Proficient, Charisma save: Proficient}
          Proficiencies: &scholar [Daggers, Darts, Light crossbows, Quarterstaffs, Slings]
          Subclass: Draconic Bloodline
        allows: {Skills: [Arcana, Deception, Insight, Intimidation, Persuasion, Religion], Features: [Grappler]}
        when:
          Free skills > 0: *any
          Level >= 2: {gives: {Features: [Font of Magic]}}
          Level >= 20: {gives: {Features: [Sorcerous Restoration]}}
      Warlock:
        text: Has struck a bargain for magic
        adds:
          Hit die: 8
          Armor training: 1
          Skills: 2
          Class skills: >-
            (Arcana > 0) + (Deception > Beguiling Influence * Deception) + (History > 0)
            + (Intimidation > Half-orc * Intimidation) + (Investigation > 0) + (Nature > 0)
            + (Religion > Acolyte * Religion)
          Pact level: min(5, up(Level / 2))
          Spell modifier: modifier(Charisma)
          Cantrips known: 2 + (Level >= 4) + (Level >= 10)
          Spells known: min(Level + 1, 5 + up(Level / 2))
        gives:
          Saves: {Wisdom save: Proficient, Charisma save: Proficient}
          Proficiencies: [Light armor, Simple weapons]
          Subclass: The Fiend
          Features: [Pact Magic]
        allows:
          Skills: [Arcana, Deception, History, Intimidation, Investigation, Nature, Religion]
          Features: [Grappler]
        when:
          Free skills > 0: *any
          Level >= 11: {gives: {Features: [Mystic Arcanum]}}
          Level >= 20: {gives: {Features: [Eldritch Master]}}
      Wizard:
        text: A scholar with a book of spells
        adds:
          Hit die: 6
          Skills: 2
          Class skills: >-
            (Arcana > 0) + (History > 0) + (Insight > Acolyte * Insight) + (Investigation > 0) + (Medicine > 0)
            + (Religion > Acolyte * Religion)
          Caster level: Level
          Spell modifier: modifier(Intelligence)
          Cantrips known: 3 + (Level >= 4) + (Level >= 10)
          Spells prepared: max(1, Level + modifier(Intelligence))
        gives:
          Saves: {Intelligence save: Proficient, Wisdom save: Proficient}
          Proficiencies: *scholar
          Features: [Arcane Recovery, Ritual Casting]
        allows: {Skills: [Arcana, History, Insight, Investigation, Medicine, Religion], Features: [Grappler]}
        when:
          Free skills > 0: *any
          Level >= 2: {gives: {Subclass: School of Evocation}}
          Level >= 18: {gives: {Features: [Spell Mastery]}}
          Level >= 20: {gives: {Features: [Signature Spells]}}

  Level: {type: number, default: 1, least: 1, most: 20}

  Race:
    needed: yes
    choices:
      Hill dwarf:
        adds: {Constitution: 2, Wisdom: 1, Base speed: -5}
        gives:
          Features: [Darkvision, Dwarven Resilience, Dwarven Combat Training, Stonecunning, Dwarven Toughness]
          Languages: [Common, Dwarvish]
      High elf:
        adds: {Dexterity: 2, Intelligence: 1, Languages: 1, Cantrips known: 1}
        gives:
          Features: [Darkvision, Keen Senses, Fey Ancestry, Trance, Elf Weapon Training, Elf Cantrip]
          Languages: [Common, Elvish]
      Lightfoot halfling:
        also: [Lightfoot]
        adds: {Dexterity: 2, Charisma: 1, Base speed: -5}
        gives:
          Features: [Lucky, Brave, Halfling Nimbleness, Naturally Stealthy]
          Languages: [Common, Halfling]
      Human:
        adds: {Strength: 1, Dexterity: 1, Constitution: 1, Intelligence: 1, Wisdom: 1, Charisma: 1, Languages: 1}
        gives: {Languages: [Common]}
      Dragonborn:
        adds: {Strength: 2, Charisma: 1}
        gives: {Features: [Breath Weapon, Damage Resistance], Languages: [Common, Draconic]}
      Rock gnome:
        adds: {Intelligence: 2, Constitution: 1, Base speed: -5}
        gives:
          Features: [Darkvision, Gnome Cunning, Artificer’s Lore, Tinker]
          Languages: [Common, Gnomish]
      Half-elf:
        also: [Half elf]
        adds: {Charisma: 2, Free skills: 2, Languages: 1}
        gives: {Features: [Darkvision, Fey Ancestry], Languages: [Common, Elvish]}
      Half-orc:
        also: [Half orc]
        adds: {Strength: 2, Constitution: 1}
        gives:
          Skills: {Intimidation: Proficient}
          Features: [Darkvision, Relentless Endurance, Savage Attacks]
          Languages: [Common, Orc]
        allows: {Skills: [Intimidation]}
      Tiefling:
        adds: {Charisma: 2, Intelligence: 1}
        gives: {Features: [Darkvision, Hellish Resistance, Infernal Legacy], Languages: [Common, Infernal]}
      # These four have no subrace, so that a character can add one of its own under features.
      Dwarf:
        adds: {Constitution: 2, Base speed: -5}
        gives:
          Features: [Darkvision, Dwarven Resilience, Dwarven Combat Training, Stonecunning]
          Languages: [Common, Dwarvish]
      Elf:
        adds: {Dexterity: 2}
        gives: {Features: [Darkvision, Keen Senses, Fey Ancestry, Trance], Languages: [Common, Elvish]}
      Halfling:
        adds: {Dexterity: 2, Base speed: -5}
        gives: {Features: [Lucky, Brave, Halfling Nimbleness], Languages: [Common, Halfling]}
      Gnome:
        adds: {Intelligence: 2, Base speed: -5}
        gives: {Features: [Darkvision, Gnome Cunning], Languages: [Common, Gnomish]}

  Background:
    needed: yes
    open: yes
    choices:
      Acolyte:
        adds: {Free skills: -2, Languages: 2}
        gives: {Skills: {Insight: Proficient, Religion: Proficient}, Features: [Shelter of the Faithful]}
        allows: {Skills: [Insight, Religion]}

  Subclass:
    optional: yes
    open: yes
    choices:
      Path of the Berserker:
        also: [Berserker]
        needs: Barbarian and Level >= 3
        gives: {Features: [Frenzy]}
        when:
          Level >= 6: {gives: {Features: [Mindless Rage]}}
          Level >= 10: {gives: {Features: [Intimidating Presence]}}
          Level >= 14: {gives: {Features: [Retaliation]}}
      College of Lore:
        also: [Lore]
        needs: Bard and Level >= 3
        adds: {Skills: 3}
        gives: {Features: [Cutting Words]}
        when:
          Level >= 6: {gives: {Features: [Additional Magical Secrets]}}
          Level >= 14: {gives: {Features: [Peerless Skill]}}
      Life Domain:
        also: [Life]
        needs: Cleric
        adds: {Armor training: 1}
        gives:
          Proficiencies: [Heavy armor]
          Features: [Disciple of Life, Domain Spells]
          Spells: {1st: "Bless, Cure Wounds"}
        when:
          Level >= 2: {gives: {Features: [Preserve Life]}}
          Level >= 3: {gives: {Spells: {2nd: "Lesser Restoration, Spiritual Weapon"}}}
          Level >= 5: {gives: {Spells: {3rd: "Beacon of Hope, Revivify"}}}
          Level >= 6: {gives: {Features: [Blessed Healer]}}
          Level >= 7: {gives: {Spells: {4th: "Death Ward, Guardian of Faith"}}}
          Level >= 8: {gives: {Features: [Divine Strike]}}
          Level >= 9: {gives: {Spells: {5th: "Mass Cure Wounds, Raise Dead"}}}
          Level >= 17: {gives: {Features: [Supreme Healing]}}
      Circle of the Land:
        also: [Land]
        needs: Druid and Level >= 2
        adds: {Cantrips known: 1}
        gives: {Features: [Natural Recovery]}
        when:
          Level >= 3: {gives: {Features: [Circle Spells]}}
          Level >= 6: {gives: {Features: [Land’s Stride]}}
          Level >= 10: {gives: {Features: [Nature’s Ward]}}
          Level >= 14: {gives: {Features: [Nature’s Sanctuary]}}
      Champion:
        needs: Fighter and Level >= 3
        when:
          Level < 15: {gives: {Features: [Improved Critical]}}
          Level >= 7: {gives: {Features: [Remarkable Athlete]}}
          Level >= 10: {adds: {Fighting style: 1}}
          Level >= 15: {gives: {Features: [Superior Critical]}}
          Level >= 18: {gives: {Features: [Survivor]}}
      Way of the Open Hand:
        also: [Open Hand]
        needs: Monk and Level >= 3
        gives: {Features: [Open Hand Technique]}
        when:
          Level >= 6: {gives: {Features: [Wholeness of Body]}}
          Level >= 11: {gives: {Features: [Tranquility]}}
          Level >= 17: {gives: {Features: [Quivering Palm]}}
      Oath of Devotion:
        also: [Devotion]
        needs: Paladin and Level >= 3
        gives:
          Features: [Sacred Weapon, Turn the Unholy, Oath Spells]
          Spells: {1st: "Protection from Evil and Good, Sanctuary"}
        when:
          Level >= 5: {gives: {Spells: {2nd: "Lesser Restoration, Zone of Truth"}}}
          Level >= 7: {gives: {Features: [Aura of Devotion]}}
          Level >= 9: {gives: {Spells: {3rd: "Beacon of Hope, Dispel Magic"}}}
          Level >= 13: {gives: {Spells: {4th: "Freedom of Movement, Guardian of Faith"}}}
          Level >= 15: {gives: {Features: [Purity of Spirit]}}
          Level >= 17: {gives: {Spells: {5th: "Commune, Flame Strike"}}}
          Level >= 20: {gives: {Features: [Holy Nimbus]}}
      Hunter:
        needs: Ranger and Level >= 3
      Thief:
        needs: Rogue and Level >= 3
        gives: {Features: [Fast Hands, Second-Story Work]}
        when:
          Level >= 9: {gives: {Features: [Supreme Sneak]}}
          Level >= 13: {gives: {Features: [Use Magic Device]}}
          Level >= 17: {gives: {Features: [Thief’s Reflexes]}}
      Draconic Bloodline:
        also: [Draconic]
        needs: Sorcerer
        gives: {Features: [Dragon Ancestor, Draconic Resilience], Languages: [Draconic]}
        when:
          Level >= 6: {gives: {Features: [Elemental Affinity]}}
          Level >= 14: {gives: {Features: [Dragon Wings]}}
          Level >= 18: {gives: {Features: [Draconic Presence]}}
      The Fiend:
        also: [Fiend]
        needs: Warlock
        gives: {Features: [Dark One’s Blessing]}
        when:
          Level >= 6: {gives: {Features: [Dark One’s Own Luck]}}
          Level >= 10: {gives: {Features: [Fiendish Resilience]}}
          Level >= 14: {gives: {Features: [Hurl Through Hell]}}
      School of Evocation:
        also: [Evocation]
        needs: Wizard and Level >= 2
        gives: {Features: [Evocation Savant, Sculpt Spells]}
        when:
          Level >= 6: {gives: {Features: [Potent Cantrip]}}
          Level >= 10: {gives: {Features: [Empowered Evocation]}}
          Level >= 14: {gives: {Features: [Overchannel]}}

  First increase:
    needs: Half-elf
    needed: yes
    choices: &increases
      +1 Strength: {also: [Strength], adds: {Strength: 1}}
      +1 Dexterity: {also: [Dexterity], adds: {Dexterity: 1}}
      +1 Constitution: {also: [Constitution], adds: {Constitution: 1}}
      +1 Intelligence: {also: [Intelligence], adds: {Intelligence: 1}}
      +1 Wisdom: {also: [Wisdom], adds: {Wisdom: 1}}
  Second increase: {needs: Half-elf, needed: yes, choices: *increases}
  Ancestry:
    needs: Dragonborn
    needed: yes
    choices:
      Black: {gives: {Breath: "Acid, 30 ft line, Dex save"}}
      Blue: {gives: {Breath: "Lightning, 30 ft line, Dex save"}}
      Brass: {gives: {Breath: "Fire, 30 ft line, Dex save"}}
      Bronze: {gives: {Breath: "Lightning, 30 ft line, Dex save"}}
      Copper: {gives: {Breath: "Acid, 30 ft line, Dex save"}}
      Gold: {gives: {Breath: "Fire, 15 ft cone, Dex save"}}
      Green: {gives: {Breath: "Poison, 15 ft cone, Con save"}}
      Red: {gives: {Breath: "Fire, 15 ft cone, Dex save"}}
      Silver: {gives: {Breath: "Cold, 15 ft cone, Con save"}}
      White: {gives: {Breath: "Cold, 15 ft cone, Con save"}}
  Breath: {needs: Dragonborn, optional: yes}
  Dragon:
    needs: Draconic Bloodline
    needed: yes
    choices:
      Black (acid): {also: [Black]}
      Blue (lightning): {also: [Blue]}
      Brass (fire): {also: [Brass]}
      Bronze (lightning): {also: [Bronze]}
      Copper (acid): {also: [Copper]}
      Gold (fire): {also: [Gold]}
      Green (poison): {also: [Green]}
      Red (fire): {also: [Red]}
      Silver (cold): {also: [Silver]}
      White (cold): {also: [White]}
  Homeland:
    needs: Circle of the Land and Level >= 3
    needed: yes
    choices:
      Arctic:
        gives: {Spells: {2nd: "Hold Person, Spike Growth"}}
        when:
          Level >= 5: {gives: {Spells: {3rd: "Sleet Storm, Slow"}}}
          Level >= 7: {gives: {Spells: {4th: "Freedom of Movement, Ice Storm"}}}
          Level >= 9: {gives: {Spells: {5th: "Commune with Nature, Cone of Cold"}}}
      Coast:
        gives: {Spells: {2nd: "Mirror Image, Misty Step"}}
        when:
          Level >= 5: {gives: {Spells: {3rd: "Water Breathing, Water Walk"}}}
          Level >= 7: {gives: {Spells: {4th: "Control Water, Freedom of Movement"}}}
          Level >= 9: {gives: {Spells: {5th: "Conjure Elemental, Scrying"}}}
      Desert:
        gives: {Spells: {2nd: "Blur, Silence"}}
        when:
          Level >= 5: {gives: {Spells: {3rd: "Create Food and Water, Protection from Energy"}}}
          Level >= 7: {gives: {Spells: {4th: "Blight, Hallucinatory Terrain"}}}
          Level >= 9: {gives: {Spells: {5th: "Insect Plague, Wall of Stone"}}}
      Forest:
        gives: {Spells: {2nd: "Barkskin, Spider Climb"}}
        when:
          Level >= 5: {gives: {Spells: {3rd: "Call Lightning, Plant Growth"}}}
          Level >= 7: {gives: {Spells: {4th: "Divination, Freedom of Movement"}}}
          Level >= 9: {gives: {Spells: {5th: "Commune with Nature, Tree Stride"}}}
      Grassland:
        gives: {Spells: {2nd: "Invisibility, Pass without Trace"}}
        when:
          Level >= 5: {gives: {Spells: {3rd: "Daylight, Haste"}}}
          Level >= 7: {gives: {Spells: {4th: "Divination, Freedom of Movement"}}}
          Level >= 9: {gives: {Spells: {5th: "Dream, Insect Plague"}}}
      Mountain:
        gives: {Spells: {2nd: "Spider Climb, Spike Growth"}}
        when:
          Level >= 5: {gives: {Spells: {3rd: "Lightning Bolt, Meld into Stone"}}}
          Level >= 7: {gives: {Spells: {4th: "Stone Shape, Stoneskin"}}}
          Level >= 9: {gives: {Spells: {5th: "Passwall, Wall of Stone"}}}
      Swamp:
        gives: {Spells: {2nd: "Acid Arrow, Darkness"}}
        when:
          Level >= 5: {gives: {Spells: {3rd: "Stinking Cloud, Water Walk"}}}
          Level >= 7: {gives: {Spells: {4th: "Freedom of Movement, Locate Creature"}}}
          Level >= 9: {gives: {Spells: {5th: "Insect Plague, Scrying"}}}
  Scores:
    optional: yes
    choices: [Bought, Rolled]
  Alignment: {optional: yes}
  XP: {type: number, for npcs: no}

traits:
  Abilities:
    style: modifier tiles
    hint: "[[dice]] + modifier"
    default: 8
    modifier: (level - 10) / 2
    # Scores are typed before race, with improvements included. The standard array costs exactly 27.
    # An improvement's point is worth 1 of these points, or 2 where it lifts a score past 13.
    at start:
      points: >-
        if(Rolled, spent(Abilities), if(spent(Abilities) < Least score points, Point buy + 2 * Improvement points,
        min(spent(Abilities), Most score points)))
      costs: {8: 0, 9: 1, 10: 2, 11: 3, 12: 4, 13: 5, 14: 7, 15: 9, 16: 11, 17: 13, 18: 15, 19: 17, 20: 19}
      lowest: if(Rolled, 3, 8)
      highest: min(Score cap, Best start + Improvement points)
    options: [Strength, Dexterity, Constitution, Intelligence, Wisdom, Charisma]
  Saves:
    style: rolls
    scale: Training
    modifier: base + level * Proficiency bonus + Save bonus
    at start: {points: 0, highest: Proficient}
    options:
      Strength save: {based on: Strength}
      Dexterity save: {based on: Dexterity}
      Constitution save: {based on: Constitution}
      Intelligence save: {based on: Intelligence}
      Wisdom save: {based on: Wisdom}
      Charisma save: {based on: Charisma}
  Skills:
    style: rolls
    scale: Training
    modifier: base + if(level, level * Proficiency bonus, Untrained bonus)
    at start:
      points: Free skills
      called: picks
      costs: {Untrained: 0, Proficient: 1, Expert: 1}
      at most: {Expert: Expertise picks}
    options:
      Acrobatics:
        based on: Dexterity
        modifier: &athletic base + if(level, level * Proficiency bonus, Athletic bonus)
      Animal Handling: {based on: Wisdom}
      Arcana: {based on: Intelligence}
      Athletics: {based on: Strength, modifier: *athletic}
      Deception: {based on: Charisma}
      History: {based on: Intelligence}
      Insight: {based on: Wisdom}
      Intimidation: {based on: Charisma}
      Investigation: {based on: Intelligence}
      Medicine: {based on: Wisdom}
      Nature: {based on: Intelligence}
      Perception: {based on: Wisdom}
      Performance: {based on: Charisma}
      Persuasion: {based on: Charisma}
      Religion: {based on: Intelligence}
      Sleight of Hand: {based on: Dexterity, modifier: *athletic}
      Stealth: {based on: Dexterity, modifier: *athletic}
      Survival: {based on: Wisdom}

values:
  Proficiency bonus: {formula: 2 + (Level - 1) / 4, format: "+{}"}
  Armor class: "if(Armor worn, highest(Armor: Protects), Unarmored) + 2 * min(1, Shield) + sum(Armor: Bonus)"
  Initiative: {formula: modifier(Dexterity) + Athletic bonus, roll: yes}
  Speed: {formula: Base speed - Armor drag, format: "{} ft"}
  Passive Perception: 10 + modifier(Perception)
  Max HP: Hit die + modifier(Constitution) + (Level - 1) * max(1, Hit die / 2 + 1 + modifier(Constitution))
  Hit die: {formula: 0, format: "d{}", for npcs: no}
  Spell save DC: {formula: 8 + Proficiency bonus + Spell modifier, needs: Spellcaster or Paladin or Ranger}
  Spell attack: {formula: Proficiency bonus + Spell modifier, roll: yes, needs: Spellcaster}
  Cantrips known: {formula: 0, needs: Cantrips known > 0}
  Spells known: {formula: 0, needs: Spells known > 0}
  Spells prepared: {formula: 0, needs: Spells prepared > 0}

  # Classes, races and features add to these.
  Base speed: {formula: 30, hidden: yes}
  Armor training: &none {formula: 0, hidden: yes}
  Shield training: *none
  Martial training: *none
  Save bonus: *none
  Untrained bonus: *none
  Athletic bonus: {formula: Untrained bonus, hidden: yes}
  Caster level: *none
  Pact level: *none
  Expertise picks: *none
  Improvements: {formula: Usual improvements(Level), hidden: yes}
  # Picks from any skill, and those that were made from the class's list.
  Free skills: {formula: 2, hidden: yes}
  Class skills: *none
  Spell modifier: {formula: "if(Elf Cantrip and not (Caster level or Pact level or Paladin or Ranger), modifier(Intelligence), 0)", hidden: yes}

  Spellcaster: {formula: (Caster level or Pact level or Elf Cantrip), hidden: yes}
  Simple training: {formula: (not (Druid or Sorcerer or Wizard)), hidden: yes}
  Armor worn: {formula: "(highest(Armor: Base) > 0)", hidden: yes}
  Armor drag:
    formula: "if(highest(Armor: Strength needed) > Strength and not (Dwarf or Hill dwarf), 10, 0)"
    hidden: yes
  Unburdened: {formula: (not (Armor worn or Shield)), hidden: yes}
  Unarmored:
    formula: >-
      10 + modifier(Dexterity) + if(Barbarian, max(0, modifier(Constitution)), 0)
      + if(Monk and Unburdened, max(0, modifier(Wisdom)), 0) + 3 * Draconic Resilience
    hidden: yes
  Martial die: {formula: "if(Martial Arts and Unburdened, 4 + 2 * down((Level + 1) / 6), 0)", hidden: yes}
  Best start: {formula: "if(Rolled, 18, 15)", hidden: yes}
  Improvement points: {formula: "2 * max(0, Improvements)", hidden: yes}
  Points past the best start:
    formula: >-
      max(0, bought(Strength) - Best start) + max(0, bought(Dexterity) - Best start)
      + max(0, bought(Constitution) - Best start) + max(0, bought(Intelligence) - Best start)
      + max(0, bought(Wisdom) - Best start) + max(0, bought(Charisma) - Best start)
    hidden: yes
  Least score points:
    formula: Point buy + Improvement points + min(Improvement points, Points past the best start)
    hidden: yes
  Most score points:
    formula: >-
      Point buy + Improvement points + min(Improvement points, max(0, bought(Strength) - 13)
      + max(0, bought(Dexterity) - 13) + max(0, bought(Constitution) - 13) + max(0, bought(Intelligence) - 13)
      + max(0, bought(Wisdom) - 13) + max(0, bought(Charisma) - 13))
    hidden: yes

tracks:
  HP: {boxes: Max HP, style: max and now, blanks: [Temp]}
  Hit dice: Level
  Death saves passed: {boxes: 3, fills: yes, shape: round, for npcs: no}
  Death saves failed: {boxes: 3, fills: yes, shape: round, for npcs: no}
  Slots 1: Spell slots(Caster level, 1st) + if(Pact level = 1, Pact slots(Level), 0)
  Slots 2: Spell slots(Caster level, 2nd) + if(Pact level = 2, Pact slots(Level), 0)
  Slots 3: Spell slots(Caster level, 3rd) + if(Pact level = 3, Pact slots(Level), 0)
  Slots 4: Spell slots(Caster level, 4th) + if(Pact level = 4, Pact slots(Level), 0)
  Slots 5: Spell slots(Caster level, 5th) + if(Pact level = 5, Pact slots(Level), 0)
  Slots 6: Spell slots(Caster level, 6th)
  Slots 7: Spell slots(Caster level, 7th)
  Slots 8: Spell slots(Caster level, 8th)
  Slots 9: Spell slots(Caster level, 9th)
  CP: &coin {counter: 0, for npcs: no}
  SP: *coin
  GP: *coin
  PP: *coin

lists:
  Armor:
    style: inline
    columns:
      Base: {type: number, hidden: yes}
      Weight: {type: level, scale: Armor weight, hidden: yes, default: Light}
      Strength needed: {type: number, hidden: yes}
      Bonus: {type: number, format: "+{}", in brackets: yes}
      Protects:
        type: number
        hidden: yes
        becomes: Base + if(Weight = Heavy, 0, if(Weight = Medium, min(2, modifier(Dexterity)), modifier(Dexterity)))
      Rated: {type: number, hidden: yes, default: 1, default needs: Base}
      Noise: {format: "{}"}
    options:
      Padded: {also: [Padded armor], Base: 11, Noise: &noisy disadvantage on Stealth}
      Leather: {also: [Leather armor], Base: 11}
      Studded leather: {also: [Studded leather armor], Base: 12}
      Hide: {also: [Hide armor], Base: 12, Weight: Medium}
      Chain shirt: {Base: 13, Weight: Medium}
      Scale mail: {Base: 14, Weight: Medium, Noise: *noisy}
      Breastplate: {Base: 14, Weight: Medium}
      Half plate: {also: [Half plate armor, Half-plate], Base: 15, Weight: Medium, Noise: *noisy}
      Ring mail: {Base: 14, Weight: Heavy, Noise: *noisy}
      Chain mail: {also: [Chainmail], Base: 16, Weight: Heavy, Strength needed: 13, Noise: *noisy}
      Splint: {also: [Splint armor, Splint mail], Base: 17, Weight: Heavy, Strength needed: 15, Noise: *noisy}
      Plate: {also: [Plate armor, Plate mail, Full plate], Base: 18, Weight: Heavy, Strength needed: 15, Noise: *noisy}
      Shield: {Base: 0, times: 1}

  Weapons:
    lines: 1
    columns:
      To hit:
        type: number
        roll: yes
        becomes: Ability + Proficiency bonus * min(1, Trained) + Aim + Bonus
      Damage: {type: dice, needed: yes, becomes: Damage + Force + Bonus + Adds ability * Ability}
      Type: {aside: yes, format: "{}"}
      Range: {default: 5 ft}
      Notes: {aside: yes, format: "{}"}
      # Melee, Two-handed, Monk, Finesse, Ranged, Dart or Spell.
      Use: {hidden: yes}
      Bonus: {type: number, hidden: yes, default: 0, in brackets: yes}
      Trained: {type: number, hidden: yes, default: 1}
      Adds ability: {type: number, hidden: yes, default: 1, default by: {Use: {Spell: 0}}}
      Ability:
        type: number
        hidden: yes
        default: modifier(Strength)
        default by:
          Use:
            Monk: if(Martial die, max(modifier(Strength), modifier(Dexterity)), modifier(Strength))
            Finesse: &finesse max(modifier(Strength), modifier(Dexterity))
            Dart: *finesse
            Ranged: modifier(Dexterity)
            Spell: Spell modifier
      Aim: {type: number, hidden: yes, default: 0, default by: {Use: {Ranged: 2 * Archery, Dart: 2 * Archery}}}
      Force:
        type: number
        hidden: yes
        default: 0
        default by: {Use: {Melee: 2 * Dueling, Monk: 2 * Dueling, Finesse: 2 * Dueling}}
    options:
      Unarmed strike: {Damage: "1d(max(1, Martial die))", Type: bludgeoning, Use: Monk, Force: 0}
      Club: {Damage: "1d(max(4, Martial die))", Type: bludgeoning, Use: Monk, Notes: light,
        Trained: Simple training + Druid}
      Dagger: {Damage: "1d(max(4, Martial die))", Type: piercing, Use: Finesse, Range: 20/60 ft, Notes: light}
      Greatclub: {Damage: 1d8, Type: bludgeoning, Use: Two-handed, Notes: two hands, Trained: Simple training}
      Handaxe: {Damage: "1d(max(6, Martial die))", Type: slashing, Use: Monk, Range: 20/60 ft, Notes: light,
        Trained: Simple training + Dwarven Combat Training}
      Javelin: {Damage: "1d(max(6, Martial die))", Type: piercing, Use: Monk, Range: 30/120 ft,
        Trained: Simple training + Druid}
      Light hammer: {Damage: "1d(max(4, Martial die))", Type: bludgeoning, Use: Monk, Range: 20/60 ft, Notes: light,
        Trained: Simple training + Dwarven Combat Training}
      Mace: {Damage: "1d(max(6, Martial die))", Type: bludgeoning, Use: Monk, Trained: Simple training + Druid}
      Quarterstaff: {Damage: "1d(max(6, Martial die))", Type: bludgeoning, Use: Monk, Notes: d8 in two hands}
      Sickle: {Damage: "1d(max(4, Martial die))", Type: slashing, Use: Monk, Notes: light,
        Trained: Simple training + Druid}
      Spear: {Damage: "1d(max(6, Martial die))", Type: piercing, Use: Monk, Range: 20/60 ft, Notes: d8 in two hands,
        Trained: Simple training + Druid}
      Light crossbow: {Damage: 1d8, Type: piercing, Use: Ranged, Range: 80/320 ft, Notes: "loading, two hands",
        also: ["Crossbow, light"], Trained: Simple training + Sorcerer + Wizard}
      Dart: {Damage: 1d4, Type: piercing, Use: Dart, Range: 20/60 ft}
      Shortbow: {Damage: 1d6, Type: piercing, Use: Ranged, Range: 80/320 ft, Notes: two hands,
        Trained: Simple training + Elf Weapon Training}
      Sling: {Damage: 1d4, Type: bludgeoning, Use: Ranged, Range: 30/120 ft}
      Battleaxe: {Damage: 1d8, Type: slashing, Use: Melee, Notes: d10 in two hands,
        Trained: Martial training + Dwarven Combat Training}
      Flail: {Damage: 1d8, Type: bludgeoning, Use: Melee, Trained: Martial training}
      Glaive: {Damage: 1d10, Type: slashing, Use: Two-handed, Range: 10 ft, Notes: "heavy, two hands",
        Trained: Martial training}
      Greataxe: {Damage: 1d12, Type: slashing, Use: Two-handed, Notes: "heavy, two hands", Trained: Martial training}
      Greatsword: {Damage: 2d6, Type: slashing, Use: Two-handed, Notes: "heavy, two hands", Trained: Martial training}
      Halberd: {Damage: 1d10, Type: slashing, Use: Two-handed, Range: 10 ft, Notes: "heavy, two hands",
        Trained: Martial training}
      Lance: {Damage: 1d12, Type: piercing, Use: Melee, Range: 10 ft, Notes: disadvantage at 5 ft; two hands on foot,
        Trained: Martial training}
      Longsword: {Damage: 1d8, Type: slashing, Use: Melee, Notes: d10 in two hands,
        Trained: Martial training + Bard + Rogue + Elf Weapon Training}
      Maul: {Damage: 2d6, Type: bludgeoning, Use: Two-handed, Notes: "heavy, two hands", Trained: Martial training}
      Morningstar: {Damage: 1d8, Type: piercing, Use: Melee, Trained: Martial training}
      Pike: {Damage: 1d10, Type: piercing, Use: Two-handed, Range: 10 ft, Notes: "heavy, two hands",
        Trained: Martial training}
      Rapier: {Damage: 1d8, Type: piercing, Use: Finesse, Trained: Martial training + Bard + Rogue}
      Scimitar: {Damage: 1d6, Type: slashing, Use: Finesse, Notes: light, Trained: Martial training + Druid}
      Shortsword: {Damage: "1d(max(6, Martial die))", Type: piercing, Use: Finesse, Notes: light,
        Trained: Martial training + Bard + Monk + Rogue + Elf Weapon Training}
      Trident: {Damage: 1d6, Type: piercing, Use: Melee, Range: 20/60 ft, Notes: d8 in two hands,
        Trained: Martial training}
      War pick: {Damage: 1d8, Type: piercing, Use: Melee, Trained: Martial training}
      Warhammer: {Damage: 1d8, Type: bludgeoning, Use: Melee, Notes: d10 in two hands,
        Trained: Martial training + Dwarven Combat Training}
      Whip: {Damage: 1d4, Type: slashing, Use: Finesse, Range: 10 ft, Trained: Martial training}
      Blowgun: {Damage: 1, Type: piercing, Use: Ranged, Range: 25/100 ft, Notes: loading, Trained: Martial training}
      Hand crossbow: {Damage: 1d6, Type: piercing, Use: Ranged, Range: 30/120 ft, Notes: "light, loading",
        also: ["Crossbow, hand"], Trained: Martial training + Bard + Rogue}
      Heavy crossbow: {Damage: 1d10, Type: piercing, Use: Ranged, Range: 100/400 ft,
        Notes: "heavy, loading, two hands", also: ["Crossbow, heavy"], Trained: Martial training}
      Longbow: {Damage: 1d8, Type: piercing, Use: Ranged, Range: 150/600 ft, Notes: "heavy, two hands",
        Trained: Martial training + Elf Weapon Training}
      Net: {Damage: 0, Type: restrains, Use: Ranged, Range: 5/15 ft, Adds ability: 0, Trained: Martial training}
      Chill Touch: {Damage: Cantrip dice(Level)d8, Type: necrotic, Use: Spell, Range: 120 ft}
      Eldritch Blast: {Damage: 1d10, Type: force, Use: Spell, Range: 120 ft,
        Notes: "2 beams from level 5, 3 from 11, 4 from 17", Adds ability: Agonizing Blast}
      Fire Bolt: {Damage: Cantrip dice(Level)d10, Type: fire, Use: Spell, Range: 120 ft}
      Produce Flame: {Damage: Cantrip dice(Level)d8, Type: fire, Use: Spell, Range: 30 ft}
      Ray of Frost: {Damage: Cantrip dice(Level)d8, Type: cold, Use: Spell, Range: 60 ft}
      Shocking Grasp: {Damage: Cantrip dice(Level)d8, Type: lightning, Use: Spell}

  Spells:
    style: inline
    needs: Spellcaster or Spells
    columns: {Level: {type: number, default: 0}, Prepared: text}
    bold: Prepared
    group by: Level
    groups:
      Cantrips: 0
      1st: {value: 1, track: Slots 1}
      2nd: {value: 2, track: Slots 2}
      3rd: {value: 3, track: Slots 3}
      4th: {value: 4, track: Slots 4}
      5th: {value: 5, track: Slots 5}
      6th: {value: 6, track: Slots 6}
      7th: {value: 7, track: Slots 7}
      8th: {value: 8, track: Slots 8}
      9th: {value: 9, track: Slots 9}

  Features:
    lines: 4
    boxes: Uses
    columns:
      Uses: number
      Roll: {type: dice, aside: yes, format: "{}"}
      Plus: {type: number, aside: yes, format: "+{}"}
      Count: {type: number, aside: yes, format: "×{}"}
      Points: {type: number, aside: yes, format: "{} HP"}
      Feet: {type: number, aside: yes, format: "{} ft"}
      Levels: {type: number, aside: yes}
      DC: {type: number, aside: yes}
    options:
      # Races and backgrounds
      Darkvision: You see 60 ft in the dark, in greys.
      Dwarven Resilience: Poison does half damage, and you save against it with advantage.
      Dwarven Combat Training: Trained with axes and hammers, and in smithing, brewing or masonry.
      Stonecunning: Twice your proficiency on History about stonework.
      Dwarven Toughness: {text: One more hit point a level., adds: {Max HP: Level}}
      Keen Senses:
        text: Trained in Perception.
        gives: {Skills: {Perception: Proficient}}
        allows: {Skills: [Perception]}
      Fey Ancestry: Advantage against charms; no spell makes you sleep.
      Trance: Four hours of stillness serve as a night’s sleep.
      Elf Weapon Training: Trained with long and short swords and bows.
      Elf Cantrip: One wizard cantrip, cast with Intelligence.
      Lucky: Reroll a natural 1 on an attack, check or save.
      Brave: Advantage on saves against fear.
      Halfling Nimbleness: Slip through the space of anyone bigger.
      Naturally Stealthy: Anyone bigger is cover enough to hide behind.
      Breath Weapon:
        text: An action, once a rest. A save halves it.
        Uses: 1
        Roll: (2 + (Level >= 6) + (Level >= 11) + (Level >= 16))d6
        DC: 8 + Proficiency bonus + modifier(Constitution)
      Damage Resistance: Your breath’s element does you half damage.
      Gnome Cunning: Advantage on Int, Wis and Cha saves against magic.
      Artificer’s Lore: Twice your proficiency on History about magical, alchemical or mechanical things.
      Tinker: An hour and 10 gp make a clockwork toy, lighter or music box; keep up to three.
      Relentless Endurance: {text: "Once a day, stay at 1 HP where you would fall to 0.", Uses: 1}
      Savage Attacks: A melee critical rolls one more weapon die.
      Hellish Resistance: Fire does you half damage.
      Infernal Legacy:
        text: Thaumaturgy; daily, Hellish Rebuke (2nd) from level 3 and Darkness from 5.
        Uses: (Level >= 3) + (Level >= 5)
        DC: 8 + Proficiency bonus + modifier(Charisma)
      Shelter of the Faithful: Your faith’s temples keep you, and heal your friends for free.
      Grappler:
        text: Advantage to hit whoever you hold; an action and a check pin you both.
        times: 1
        adds: {Improvements: -1}

      # Several classes
      Unarmored Defense: Out of armor, AC adds Con (barbarian) or Wis (monk, with no shield).
      Extra Attack:
        text: So many attacks with one Attack action.
        Count: 2 + (Fighter and Level >= 11) + (Fighter and Level >= 20)
      Expertise: Your Expert skills count proficiency twice.
      Evasion: A Dex save for half means none if you pass, and half if you fail.
      Ritual Casting: A ritual spell needs no slot if you take 10 more minutes.
      Channel Divinity:
        text: Fuels your holy powers; back after any rest.
        Uses: 1 + (Cleric and Level >= 6) + (Cleric and Level >= 18)
      Land’s Stride: Natural rough ground and thorns do not hinder you; advantage against magic plants.
      Timeless Body: A druid ages at a tenth of the pace; a monk never grows frail, hungry or thirsty.

      # Barbarian
      Rage:
        text: >-
          Bonus action, 1 minute: this much more Str melee damage, advantage on Str checks and saves, and half damage
          from blades, points and blows. Daily; endless at level 20.
        Uses: Rages(Level)
        Plus: 2 + (Level >= 9) + (Level >= 16)
      Reckless Attack: Take advantage on Str melee attacks, and give it to foes for a round.
      Danger Sense: Advantage on Dex saves against what you see coming.
      Fast Movement:
        text: Quicker, unless in heavy armor.
        adds: {Speed: "if(highest(Armor: Weight) = Heavy, 0, 10)"}
      Feral Instinct: Advantage on initiative; rage at once to shrug off surprise.
      Brutal Critical: {text: So many more weapon dice on a melee critical., Count: (Level - 5) / 4}
      Relentless Rage: Raging at 0 HP, a Con save leaves you at 1. DC 10, and 5 more each time until you rest.
      Persistent Rage: Only you, or being knocked out, can cut your rage short.
      Indomitable Might: A Str check never comes to less than your Str score.
      Primal Champion: {text: These two scores may reach 24., adds: {Strength: 4, Constitution: 4}}
      Frenzy: Rage with a bonus melee attack each turn, and pay with a level of exhaustion.
      Mindless Rage: No charm or fear holds you while you rage.
      Intimidating Presence:
        text: "An action: one foe in 30 ft makes a Wis save or fears you for a round."
        DC: 8 + Proficiency bonus + modifier(Charisma)
      Retaliation: React to strike back at a neighbor who hurts you.

      # Bard
      Bardic Inspiration:
        text: "Bonus action: a friend in 60 ft may add this to one d20 in the next 10 minutes. Daily."
        Uses: max(1, modifier(Charisma))
        Roll: 1d(min(12, 6 + 2 * down(Level / 5)))
      Jack of All Trades:
        text: Half proficiency on untrained checks; skills and initiative include it.
        adds: {Untrained bonus: Proficiency bonus / 2}
      Song of Rest:
        text: Whoever spends hit dice in your short rest heals this too.
        Roll: 1d(6 + 2 * ((Level >= 9) + (Level >= 13) + (Level >= 17)))
      Font of Inspiration: A short rest also restores your inspiration.
      Countercharm: "An action: for a round, friends in 30 ft have advantage against charm and fear."
      Magical Secrets:
        text: So many of your known spells may come from any class.
        Count: 2 + 2 * (Level >= 14) + 2 * (Level >= 18)
      Superior Inspiration: Start every fight with at least one inspiration.
      Cutting Words: React to take an inspiration die off a foe’s attack, check or damage in 60 ft.
      Additional Magical Secrets: {text: Two more spells from any class., adds: {Spells known: 2}}
      Peerless Skill: Spend inspiration on your own ability check.

      # Cleric
      Turn Undead: "Channel: undead in 30 ft make a Wis save or flee for a minute, or until hurt."
      Destroy Undead: Turning destroys CR ½; CR 1 from level 8, 2 from 11, 3 from 14, 4 from 17.
      Divine Intervention:
        text: Daily, d% at or under your level (any roll at 20) brings your god’s help; then wait a week.
        Uses: 1
      Domain Spells: Your domain’s spells are always prepared, beyond your limit.
      Disciple of Life: Healing spells restore 2 + their level more.
      Preserve Life: {text: "Channel: share this out within 30 ft, lifting nobody past half.", Points: 5 * Level}
      Blessed Healer: Healing others by spell heals you 2 + its level.
      Divine Strike: {text: Extra radiant damage on one weapon hit a turn., Roll: (1 + (Level >= 14))d8}
      Supreme Healing: Your spells’ healing dice always show their best.

      # Druid
      Wild Shape:
        text: >-
          An action: be a beast for half your level in hours. CR ¼; ½ and swimmers from level 4; 1 and fliers from 8.
          Back after any rest.
        Uses: if(Level < 20, 2, 0)
      Beast Spells: Cast in beast form, if the spell needs no materials.
      Archdruid: Change shape at will, and cast with no words, gestures or costless materials.
      Natural Recovery: &recovery
        text: Once a day, a short rest restores slots worth this, none past 5th.
        Uses: 1
        Levels: up(Level / 2)
      Circle Spells: Your homeland’s spells are always prepared, beyond your limit.
      Nature’s Ward: Proof against poison, disease, and the charms and terrors of fey and elementals.
      Nature’s Sanctuary: Beasts and plants need a Wis save to attack you.

      # Fighter
      Second Wind: {text: "Heal this as a bonus action, once a rest.", Uses: 1, Roll: 1d10 + Level}
      Action Surge: {text: Take a second action; back after any rest., Uses: 1 + (Level >= 17)}
      Indomitable: {text: Reroll a failed save. Daily., Uses: (Level - 5) / 4}
      Improved Critical: Weapons score a critical on 19 too.
      Superior Critical: Weapons score a critical on 18 and 19 too.
      Remarkable Athlete:
        text: Half proficiency on untrained Str, Dex and Con checks (included); leap Str modifier feet further.
        adds: {Athletic bonus: up(Proficiency bonus / 2)}
      Survivor: {text: Heal this each turn while at half HP or less but not 0., Points: 5 + modifier(Constitution)}

      # Monk
      Martial Arts:
        text: With no armor or shield, fists and monk weapons use Dex and this die, and earn a bonus unarmed strike.
        Roll: 1d(4 + 2 * down((Level + 1) / 6))
      Ki:
        text: "1 buys a bonus action: two unarmed strikes, Dodge, Dash or Disengage. Back after any rest."
        Uses: Level
        DC: 8 + Proficiency bonus + modifier(Wisdom)
      Unarmored Movement:
        text: With no armor or shield. From level 9, run on walls and water.
        adds: {Speed: "if(Unburdened, 10 + 5 * down((Level - 2) / 4), 0)"}
      Deflect Missiles:
        text: React to take this off a missile’s damage; at 0, 1 ki throws it back.
        Roll: 1d10 + modifier(Dexterity) + Level
      Slow Fall: {text: React to take this off a fall., Points: 5 * Level}
      Stunning Strike: "1 ki on a melee hit: a Con save, or stunned through your next turn."
      Ki-Empowered Strikes: Your bare blows are magical.
      Stillness of Mind: An action ends a charm or fear on you.
      Purity of Body: Proof against poison and disease.
      Tongue of the Sun and Moon: You can talk with anything that has a language.
      Diamond Soul:
        text: Trained in every save; 1 ki rerolls a failed one.
        gives:
          Saves: {Constitution save: Proficient, Intelligence save: Proficient, Wisdom save: Proficient,
            Charisma save: Proficient}
      Empty Body: "4 ki: a minute unseen, resisting all but force. 8 ki: Astral Projection, alone."
      Perfect Self: If a fight finds you with no ki, gain 4.
      Open Hand Technique: A flurry’s hit may trip (Dex save), shove 15 ft (Str save) or deny reactions.
      Wholeness of Body: {text: "Heal this as an action, once a day.", Uses: 1, Points: 3 * Level}
      Tranquility: You wake from a long rest under Sanctuary, at your ki DC.
      Quivering Palm: "3 ki on an unarmed hit. Later, an action: a Con save for 10d10 necrotic, or else 0 HP."

      # Paladin
      Divine Sense:
        text: An action finds celestials, fiends and undead in 60 ft. Daily.
        Uses: max(0, 1 + modifier(Charisma))
      Lay on Hands: {text: A day’s healing by touch; 5 of it cures a poison or disease., Points: 5 * Level}
      Divine Smite: "Spend a slot on a melee hit: d8 radiant + d8 a slot level, to 5d8; d8 more on undead and fiends."
      Divine Health: Proof against disease.
      Aura of Protection:
        text: Added to your saves (included), and to those of friends this near.
        Plus: max(1, modifier(Charisma))
        Feet: &aura if(Level >= 18, 30, 10)
        adds: {Save bonus: "max(1, modifier(Charisma))"}
      Aura of Courage: {text: No fear touches you or friends this near., Feet: *aura}
      Improved Divine Smite: {text: Extra radiant damage on every melee weapon hit., Roll: 1d8}
      Cleansing Touch: {text: An action ends a spell on you or a willing friend. Daily., Uses: "max(1, modifier(Charisma))"}
      Oath Spells: Your oath’s spells are always prepared, beyond your limit.
      Sacred Weapon: {text: "Channel: for a minute a weapon shines, and adds this to hit.", Plus: "max(1, modifier(Charisma))"}
      Turn the Unholy: "Channel: fiends and undead in 30 ft make a Wis save or flee for a minute."
      Aura of Devotion: {text: No charm touches you or friends this near., Feet: *aura}
      Purity of Spirit: Protection from Evil and Good never leaves you.
      Holy Nimbus:
        text: Daily, for a minute, foes in 30 ft take 10 radiant a turn; advantage against fiends’ and undead’s spells.
        Uses: 1

      # Ranger
      Favored Enemy: Advantage to track your enemies and recall their ways; you speak a tongue of each.
      Natural Explorer: In your terrains you never get lost or slowed, and trained Int and Wis checks count double.
      Primeval Awareness: A slot senses unnatural creatures within a mile, or six in your terrains.
      Hide in Plain Sight: A minute’s camouflage gives +10 Stealth while you keep still.
      Vanish: Hide as a bonus action; only magic can track you.
      Feral Senses: No disadvantage against the unseen, and you place the invisible within 30 ft.
      Foe Slayer: {text: "Once a turn, to hit or damage a favored enemy.", Plus: modifier(Wisdom)}

      # Rogue
      Sneak Attack:
        text: Once a turn, on a finesse or ranged hit with advantage or with a friend beside the foe.
        Roll: up(Level / 2)d6
      Tool Expertise:
        text: Your bonus with thieves’ tools, in the place of one Expert skill.
        Plus: 2 * Proficiency bonus + modifier(Dexterity)
        times: 1
        adds: {Expertise picks: -1}
      Cunning Action: Hide, Dash or Disengage as a bonus action.
      Uncanny Dodge: React to halve a hit that you saw coming.
      Reliable Talent: On trained checks, the die shows at least 10.
      Blindsense: You hear where the hidden are within 10 ft.
      Slippery Mind: {text: Trained in Wisdom saves., gives: {Saves: {Wisdom save: Proficient}}}
      Elusive: While you can act, nobody has advantage to hit you.
      Stroke of Luck: {text: "Once a rest, a miss hits or a check’s die shows 20.", Uses: 1}
      Fast Hands: A bonus action also picks a lock or pocket, disarms a trap or uses an object.
      Second-Story Work: Climb at full speed, and leap Dex modifier feet further.
      Supreme Sneak: Advantage on Stealth at half speed.
      Use Magic Device: Any magic item works for you, whoever it was made for.
      Thief’s Reflexes: Unless surprised, take a second turn in round one, at initiative − 10.

      # Sorcerer
      Font of Magic:
        text: "Daily sorcery points. Bonus action: a slot yields its level; 2, 3, 5, 6 or 7 buy a 1st to 5th."
        Uses: Level
      Sorcerous Restoration: A short rest restores 4 sorcery points.
      Dragon Ancestor: Proficiency counts twice on Cha checks with dragons.
      Draconic Resilience: {text: Scales make your bare AC 13 + Dex., adds: {Max HP: Level}}
      Elemental Affinity:
        text: To one damage roll of a spell in your dragon’s element; 1 point resists that for an hour.
        Plus: modifier(Charisma)
      Dragon Wings: A bonus action grows wings, which fly at your speed.
      Draconic Presence: "5 points: for a minute, foes in 60 ft make a Wis save or are charmed or afraid."

      # Warlock
      Pact Magic: Your slots are all of one level, and come back after any rest.
      Mystic Arcanum:
        text: One spell of each level from 6th up, each cast once a day with no slot.
        Uses: min(4, (Level - 9) / 2)
      Eldritch Master: {text: "Once a day, a minute’s plea restores your slots.", Uses: 1}
      Dark One’s Blessing: {text: Temporary HP whenever you fell a foe., Points: "max(1, Level + modifier(Charisma))"}
      Dark One’s Own Luck: {text: "Add this to a check or save, once a rest.", Uses: 1, Roll: 1d10}
      Fiendish Resilience: Each rest, pick a damage type to resist; magic and silver weapons get through.
      Hurl Through Hell:
        text: Daily, one you hit vanishes for a round, and takes this psychic damage unless a fiend.
        Uses: 1
        Roll: 10d10

      # Wizard
      Arcane Recovery: *recovery
      Spell Mastery: One 1st and one 2nd level spell need no slot.
      Signature Spells: {text: "Two 3rd level spells, always prepared, are each free once a rest.", Uses: 2}
      Evocation Savant: Copy evocations at half the time and price.
      Sculpt Spells: An evocation spares up to 1 + its level of those caught in it.
      Potent Cantrip: A save only halves your cantrips’ damage.
      Empowered Evocation: {text: To one damage roll of each evocation., Plus: modifier(Intelligence)}
      Overchannel: Top damage from a 1st to 5th level spell. Again that day, take 2d12 a level, then 3d12 and so on.

  Fighting style:
    needs: Fighter or ((Paladin or Ranger) and Level >= 2)
    at start: {slots: 1}
    times: 1
    lines: 1
    options:
      Archery: +2 to hit with ranged weapons (included).
      Defense: {text: While in armor., adds: {Armor class: Armor worn}}
      Dueling: +2 damage with a lone melee weapon in one hand (included).
      Great Weapon Fighting: With a melee weapon in both hands, reroll damage dice of 1 or 2 once.
      Protection: With a shield, react to put disadvantage on an attack at your neighbor.
      Two-Weapon Fighting: Your off hand’s damage keeps its modifier.

  Enemies:
    needs: Ranger
    style: inline
    at start: {slots: 1 + (Level >= 6) + (Level >= 14)}
    times: 1
    options: [Aberrations, Beasts, Celestials, Constructs, Dragons, Elementals, Fey, Fiends, Giants, Monstrosities, Oozes,
      Plants, Undead]
  Terrains:
    needs: Ranger
    style: inline
    at start: {slots: 1 + (Level >= 6) + (Level >= 10)}
    times: 1
    options: [Arctic, Coast, Desert, Forest, Grassland, Mountain, Swamp]
  Tactics:
    needs: Hunter
    at start: {slots: (Level + 1) / 4 - (Level >= 19)}
    times: 1
    lines: 1
    options:
      Colossus Slayer:
        text: Once a turn, d8 more against a wounded foe.
        needs: &prey Colossus Slayer + Giant Killer + Horde Breaker <= 1
      Giant Killer: {text: React to attack a Large or bigger neighbor who attacks you., needs: *prey}
      Horde Breaker: {text: "Once a turn, also attack someone beside your target.", needs: *prey}
      Escape the Horde:
        text: Opportunity attacks on you have disadvantage.
        needs: &guard Level >= 7 and Escape the Horde + Multiattack Defense + Steel Will <= 1
      Multiattack Defense: {text: +4 AC for the turn against whoever has just hit you., needs: *guard}
      Steel Will: {text: Advantage on saves against fear., needs: *guard}
      Volley:
        text: An action shoots at everyone within 10 ft of a spot.
        needs: &many Level >= 11 and Volley + Whirlwind Attack <= 1
      Whirlwind Attack: {text: An action strikes at every neighbor., needs: *many}
      Hunter’s Evasion:
        text: A Dex save for half means none if you pass, and half if you fail.
        also: [Evasion]
        needs: &last Level >= 15 and Hunter’s Evasion + Stand Against the Tide + Hunter’s Dodge <= 1
      Stand Against the Tide: {text: React to turn a melee miss on someone else., needs: *last}
      Hunter’s Dodge: {text: React to halve a hit that you saw coming., also: [Uncanny Dodge], needs: *last}

  Metamagic:
    needs: Sorcerer and Level >= 3
    at start: {slots: 2 + (Level >= 10) + (Level >= 17)}
    times: 1
    options:
      Careful Spell: "1 point: up to Cha modifier creatures pass its save."
      Distant Spell: "1 point: twice the range, or touch at 30 ft."
      Empowered Spell: "1 point: reroll up to Cha modifier damage dice."
      Extended Spell: "1 point: a minute or more lasts twice as long, up to a day."
      Heightened Spell: "3 points: one target’s first save has disadvantage."
      Quickened Spell: "2 points: an action’s spell takes a bonus action."
      Subtle Spell: "1 point: no words or gestures."
      Twinned Spell: "Its level in points, at least 1: a spell for one target takes two."

  Pact boon:
    needs: Warlock and Level >= 3
    at start: {slots: 1}
    lines: 1
    options:
      Pact of the Blade: {also: [Blade], text: "An action summons a magic melee weapon, with which you are trained."}
      Pact of the Chain: {also: [Chain], text: "A familiar, even an imp, pseudodragon, quasit or sprite."}
      Pact of the Tome: {also: [Tome], text: A book of three cantrips from any class., adds: {Cantrips known: 3}}
  Invocations:
    needs: Warlock and Level >= 2
    at start: {slots: Invocations known(Level)}
    times: 1
    options:
      Agonizing Blast: Eldritch Blast adds Cha to damage (included).
      Armor of Shadows: Wear Mage Armor whenever you like.
      Ascendant Step: {text: "Levitate yourself, at will.", needs: Level >= 9}
      Beast Speech: Speak with Animals, at will.
      Beguiling Influence:
        text: Trained in Deception and Persuasion.
        gives: {Skills: {Deception: Proficient, Persuasion: Proficient}}
      Bewitching Whispers: {text: A slot casts Compulsion once a day., needs: Level >= 7}
      Book of Ancient Secrets: {text: "Your tome holds rituals of any class, two to begin with.", needs: Pact of the Tome}
      Chains of Carceri:
        text: Hold Monster at will on celestials, fiends and elementals, once a day each.
        needs: Level >= 15 and Pact of the Chain
      Devil’s Sight: See 120 ft in any darkness, even magical.
      Dreadful Word: {text: A slot casts Confusion once a day., needs: Level >= 7}
      Eldritch Sight: Detect Magic, at will.
      Eldritch Spear: Eldritch Blast reaches 300 ft.
      Eyes of the Rune Keeper: No script is closed to you.
      Fiendish Vigor: Take False Life whenever you like.
      Gaze of Two Minds: Borrow the senses of a willing humanoid whom you touch.
      Lifedrinker: {text: Your pact weapon adds Cha as necrotic damage., needs: Level >= 12 and Pact of the Blade}
      Mask of Many Faces: Disguise Self, at will.
      Master of Myriad Forms: {text: "Alter Self, at will.", needs: Level >= 15}
      Minions of Chaos: {text: A slot casts Conjure Elemental once a day., needs: Level >= 9}
      Mire the Mind: {text: A slot casts Slow once a day., needs: Level >= 5}
      Misty Visions: Silent Image, at will.
      One with Shadows: {text: "In gloom, an action hides you from sight until you stir.", needs: Level >= 5}
      Otherworldly Leap: {text: "Jump on yourself, at will.", needs: Level >= 9}
      Repelling Blast: Eldritch Blast shoves 10 ft.
      Sculptor of Flesh: {text: A slot casts Polymorph once a day., needs: Level >= 7}
      Sign of Ill Omen: {text: A slot casts Bestow Curse once a day., needs: Level >= 5}
      Thief of Five Fates: A slot casts Bane once a day.
      Thirsting Blade: {text: Two attacks with your pact weapon., needs: Level >= 5 and Pact of the Blade}
      Visions of Distant Realms: {text: "Arcane Eye, at will.", needs: Level >= 15}
      Voice of the Chain Master: {text: Sense and speak through your familiar from afar., needs: Pact of the Chain}
      Whispers of the Grave: {text: "Speak with Dead, at will.", needs: Level >= 9}
      Witch Sight: {text: See through changed shapes and illusory guises in 30 ft., needs: Level >= 15}

  Languages: {style: inline, at start: {at least: 0}}
  Proficiencies: {style: inline, for npcs: no}
  Gear: {lines: 0}
  Personality: {lines: 0}

checks:
  Scores past 15 come from improvements:
    rule: Points past the best start <= Improvement points
    fix: type scores before race, and add only 2 points for each improvement that the level has reached
  No score is over 20:
    rule: >-
      highest(Abilities) <= Score cap or Primal Champion and
      max(Strength - 4, Dexterity, Constitution - 4, Intelligence, Wisdom, Charisma) <= Score cap
    fix: lower it, since what the race adds counts too
  A feat takes the place of an improvement:
    rule: not Grappler or Improvements >= 0
    fix: wait for level 4
  Grappler needs Strength 13:
    rule: not Grappler or Strength >= 13
    fix: raise Strength, or drop the feat
  A half-elf increases two different abilities:
    rule: >-
      not Half-elf or max(Strength - bought(Strength) - 4 * Primal Champion, Dexterity - bought(Dexterity),
      Constitution - bought(Constitution) - 4 * Primal Champion, Intelligence - bought(Intelligence),
      Wisdom - bought(Wisdom)) <= 1
    fix: change the second increase
  A class’s skills come from its list:
    rule: Free skills = 0 or spent(Skills) - Class skills <= Free skills
    fix: only a half-elf’s two, and two for a background of your own, may be any skill
  A subrace is still to choose:
    rule: not (Dwarf or Elf or Halfling or Gnome)
    severity: note
    fix: type Hill dwarf, High elf, Lightfoot halfling or Rock gnome, unless yours stands under features
  Expert skills are still to choose:
    rule: "count(Skills: Expert) >= Expertise picks"
    severity: note
    fix: type Expert for two skills at each level that brings Expertise
  Armor needs proficiency:
    rule: "not Armor worn or highest(Armor: Weight) <= Armor training"
    when: always
    fix: in it there is no casting, and Str and Dex rolls have disadvantage, so list it under gear
  A shield needs proficiency:
    rule: not Shield or Shield training
    when: always
    fix: with it there is no casting, and Str and Dex rolls have disadvantage, so list it under gear
  Some armor has no numbers:
    rule: "sum(Armor: Rated) >= Armor"
    when: always
    fix: "name a listed one, or type yours like “Mithral coat: {base: 13, weight: Medium}” or “Ring: {base: 0, bonus: 1}”"
  One suit of armor at a time:
    rule: "sum(Armor: Base) = highest(Armor: Base)"
    when: always
    fix: list the spare one under gear
  No spell is past what the level can cast:
    rule: >-
      highest(Spells: Level) <=
      max(up(Caster level / 2), Warlock * up(Level / 2), if(Infernal Legacy and Level >= 3, 2, 0))
    when: always
    fix: drop those for which there is no slot yet

sheet:
  subtitle: "{Race} {class}, level {Level}"
  facts: [Background, Alignment, XP]
  headings:
    Abilities: {hint: "{First increase} · {Second increase} · {Scores}"}
    Skills: {hint: "proficiency {Proficiency bonus}"}
    Combat: {hint: "max HP {Max HP} · hit die {Hit die}"}
    Spells:
      hint: >-
        save DC {Spell save DC} · attack {Spell attack} · cantrips {Cantrips known} · know {Spells known} ·
        prepare {Spells prepared}
    Features: {hint: "{Subclass} · {Homeland} · {Dragon} ancestor · {Ancestry} dragon · breath: {Breath}"}
    Weapons: Attacks
    Passive Perception: Passive Perc.
    Death saves passed: Death saves
    Death saves failed: Failed
    Proficiencies: ""
    Languages: ""
    Armor: ""
    Gear: ""
    Personality: ""
    Notes: ""
  groups:
    Combat:
      - {tiles: [Armor class, Initiative, Speed, Passive Perception]}
      - {left: [HP], right: [Hit dice, Death saves passed, Death saves failed], widths: [2, 3]}
    Features: [Features, Fighting style, {left: [Enemies], right: [Terrains]}, Tactics, Metamagic, Pact boon,
      Invocations]
    Trained in: [Proficiencies, Languages]
    Coins: {heading: no, rows: [{tiles: [CP, SP, GP, PP]}]}
    Gear and notes: [{left: [Gear, Armor], right: [Personality, Notes]}]
  rows:
    - Abilities
    - left: [Saves, Skills, Trained in, Coins]
      right: [Combat, Weapons, Spells, Features, Gear and notes]
      widths: [3, 8]

theme:
  accent: "#7a2e12"
  fonts: {display: Spectral}

cards:
  facts: [Armor class, Initiative, Spell save DC]
  lists: [Weapons]

gm:
  order: Initiative
  facts: [HP, Armor class, Passive Perception, Speed, Spell save DC, Subclass, XP]
  hooks: [Personality]

pregen:
  given names: [Adric, Bree, Corvin, Dagna, Eska, Faolan, Gwyn, Hadrel, Isaude, Jorund, Kestrel, Liora, Maddoc, Nerys, Orrin,
    Pell, Quenna, Rurik, Sabeth, Tavish, Ulla, Varo, Wynne, Xanthe, Yorath, Zefira]
  family names: [Ashgrove, Barrowby, Coldwater, Dunmarrow, Emberlin, Farrow, Greymantle, Hollowell, Ironwood, Juniper,
    Kettleby, Larkin, Mossbank, Nettlefold, Oakhollow, Pyre, Quarrel, Rooksby, Stroud, Tallow, Underbough, Vane, Wexley]
  role field: Class
  rolls:
    Abilities: [15, 14, 13, 12, 10, 8]
  counts: {Gear: 3, Personality: 2, Armor: 0, Features: 0, Proficiencies: 0, Spells: 0}
  lists:
    Languages: [Celestial, Giant, Goblin, Sylvan, Abyssal, Primordial, Undercommon, Deep Speech]
    Gear: [50 ft of rope, Bedroll and blanket, Lantern and oil, Ten days’ rations, Crowbar, Tinderbox, Healer’s kit,
      Chalk and twine, A well-thumbed prayer book]
    Personality: [Counts every stair., Never refuses a wager., Writes home each week., Cannot leave a door shut.,
      Apologizes to furniture., Trusts anyone who can cook., Owes a temple a new bell., Sleeps with boots on.]
  ties:
    - You carried {name} out of a flooded crypt.
    - You and {name} were novices at the same shrine.
    - You owe {name} forty gold pieces and a mule.
    - You once stood trial, and {name} lied for you.
    - You taught {name} to read.
    - You and {name} each hold half of a map.
  secrets:
    You took a silver key from a dead pilgrim.: Its lock has begun to look for it.
    Your temple sent you away without a reason.: An oracle named you as the one who will burn it.
    You dream of the same staircase each night.: It lies under the next town, and something is climbing it.
    You travel under a dead friend’s name.: The friend is alive, and collecting your debts.
    You sold a relic that you knew was false.: It was real.
    A crow brings you a coin at each new moon.: A hag is buying you by instalments.
  starting points:
    Where: [A toll bridge in the first snow, A barge stuck fast in the reeds, The wake of a rich alchemist]
    What they want: [The reward for a missing bell-founder, "A cure for the sister of {name}", First pick of an opened tomb]
    What goes wrong: [The guide is gone by morning, A rival company has a day’s start, "The dead ask for {name} by name"]
  roles:
    Barbarian:
      favours: [Strength, Constitution, Dexterity, Athletics, Survival]
      avoids: [Intelligence]
      fields: {Race: [Half-orc, Dragonborn, Human]}
      counts: {Weapons: 2}
      lists:
        Weapons: [Greataxe, Javelin]
    Bard:
      favours: [Charisma, Dexterity, Constitution, Persuasion, Performance]
      avoids: [Strength]
      fields: {Race: [Half-elf, Tiefling, Lightfoot halfling]}
      counts: {Weapons: 2, Armor: 1, Spells: 10}
      lists:
        Weapons: [Rapier, Dagger]
        Armor: [Leather]
        Spells:
          Cantrips: Vicious Mockery, Minor Illusion
          1st: Healing Word, Charm Person, Faerie Fire, Thunderwave
          2nd: Invisibility, Shatter
          3rd: Dispel Magic, Hypnotic Pattern
          4th: Dimension Door, Polymorph
          5th: Hold Monster, Mass Cure Wounds
          6th: Mass Suggestion
          7th: Teleport
          8th: Power Word Stun
          9th: Foresight
    Cleric:
      favours: [Wisdom, Constitution, Strength, Medicine]
      avoids: [Intelligence]
      fields: {Race: [Hill dwarf, Human]}
      counts: {Weapons: 2, Armor: 2, Spells: 10}
      lists:
        Weapons: [Mace, Light crossbow]
        Armor: [Scale mail, Shield]
        Spells:
          Cantrips: Guidance, Sacred Flame, Light
          1st: Guiding Bolt, Healing Word, Shield of Faith
          2nd: Aid, Hold Person
          3rd: Spirit Guardians
          4th: Banishment
          5th: Flame Strike
          6th: Heal
          7th: Resurrection
          8th: Holy Aura
          9th: Mass Heal
    Druid:
      favours: [Wisdom, Constitution, Dexterity, Nature]
      avoids: [Strength]
      fields: {Race: [Hill dwarf, Human, Half-elf]}
      counts: {Weapons: 2, Armor: 2, Spells: 10}
      lists:
        Weapons: [Scimitar, Produce Flame]
        Armor: [Leather, Shield]
        Spells:
          Cantrips: Produce Flame, Druidcraft
          1st: Entangle, Cure Wounds, Faerie Fire
          2nd: Moonbeam, Heat Metal
          3rd: Conjure Animals, Dispel Magic
          4th: Polymorph
          5th: Greater Restoration
          6th: Heal
          7th: Fire Storm
          8th: Sunburst
          9th: Shapechange
    Fighter:
      favours: [Strength, Constitution, Dexterity, Athletics, Defense, Dueling]
      avoids: [Intelligence]
      fields: {Race: [Half-orc, Human, Dragonborn]}
      counts: {Weapons: 2, Armor: 2}
      lists:
        Weapons: [Longsword, Light crossbow]
        Armor: [Chain mail, Shield]
    Monk:
      favours: [Dexterity, Wisdom, Constitution, Acrobatics, Stealth]
      avoids: [Charisma]
      fields: {Race: [Human, Lightfoot halfling, High elf]}
      counts: {Weapons: 2}
      lists:
        Weapons: [Shortsword, Dart]
    Paladin:
      favours: [Strength, Charisma, Constitution, Athletics, Dueling]
      avoids: [Intelligence]
      fields: {Race: [Dragonborn, Half-elf, Human]}
      counts: {Weapons: 2, Armor: 2, Spells: 5}
      lists:
        Weapons: [Warhammer, Javelin]
        Armor: [Chain mail, Shield]
        Spells:
          1st: Command, Shield of Faith
          2nd: Aid, Find Steed
          3rd: Revivify
          4th: Death Ward
          5th: Dispel Evil and Good
    Ranger:
      favours: [Dexterity, Wisdom, Constitution, Survival, Perception, Archery]
      avoids: [Charisma]
      fields: {Race: [High elf, Lightfoot halfling, Human]}
      counts: {Weapons: 2, Armor: 1, Spells: 5}
      lists:
        Weapons: [Longbow, Shortsword]
        Armor: [Leather]
        Spells:
          1st: Hunter’s Mark, Goodberry
          2nd: Spike Growth, Pass without Trace
          3rd: Conjure Animals, Wind Wall
          4th: Stoneskin
          5th: Tree Stride
    Rogue:
      favours: [Dexterity, Constitution, Intelligence, Stealth, Sleight of Hand]
      avoids: [Strength]
      fields: {Race: [Lightfoot halfling, High elf, Half-elf]}
      counts: {Weapons: 2, Armor: 1}
      lists:
        Weapons: [Rapier, Shortbow]
        Armor: [Leather]
    Sorcerer:
      favours: [Charisma, Constitution, Dexterity, Persuasion]
      avoids: [Strength]
      fields: {Race: [Tiefling, Dragonborn, Half-elf]}
      counts: {Weapons: 2, Spells: 10}
      lists:
        Weapons: [Fire Bolt, Dagger]
        Spells:
          Cantrips: Fire Bolt, Light, Mage Hand, Prestidigitation
          1st: Burning Hands, Shield
          2nd: Misty Step, Scorching Ray
          3rd: Fireball, Haste
          4th: Greater Invisibility, Polymorph
          5th: Cone of Cold, Telekinesis
          6th: Disintegrate
          7th: Teleport
          8th: Sunburst
          9th: Wish
    Warlock:
      favours: [Charisma, Constitution, Dexterity, Deception, Agonizing Blast]
      avoids: [Strength]
      fields: {Race: [Tiefling, Half-elf, Human]}
      counts: {Weapons: 2, Armor: 1, Spells: 10}
      lists:
        Weapons: [Eldritch Blast, Dagger]
        Armor: [Leather]
        Spells:
          Cantrips: Eldritch Blast, Minor Illusion
          1st: Hellish Rebuke, Charm Person
          2nd: Hold Person, Misty Step
          3rd: Counterspell, Fly
          4th: Banishment, Dimension Door
          5th: Hold Monster, Scrying
          6th: Mass Suggestion
          7th: Forcecage
          8th: Dominate Monster
          9th: Foresight
    Wizard:
      favours: [Intelligence, Constitution, Dexterity, Arcana]
      avoids: [Strength]
      fields: {Race: [Rock gnome, High elf]}
      counts: {Weapons: 2, Spells: 10}
      lists:
        Weapons: [Ray of Frost, Dagger]
        Spells:
          Cantrips: Ray of Frost, Light, Mage Hand
          1st: Magic Missile, Mage Armor, Sleep, Shield, Detect Magic, Identify
          2nd: Invisibility, Misty Step, Web
          3rd: Counterspell, Fireball, Fly
          4th: Dimension Door, Ice Storm
          5th: Cone of Cold, Wall of Force
          6th: Chain Lightning
          7th: Teleport
          8th: Maze
          9th: Wish
