# One entry for each evening. Whoever is present earns the ruleset's award, unless `earned` says otherwise.
- title: Out of Last Harbour
  date: 5 May
  recap: |
    The Second Opinion left on the dawn wind with forty barrels and one customs stamp too few. Wreckers had moved the
    markers at Mile Twelve, but Pim heard the crust change its note in time.

    Hob mended the bilge pump, looked at the road ahead, and remembered an appointment.
  secret: The wreckers were paid to slow the ship, not to take it.

- title: The toll at Gannet Light
  date: 12 May
  recap: |
    The light was dark and the toll gate shut. Its keeper was sitting on her luggage, and opened the gate in return for
    a berth. Odile told the toll clerk that we carry sand. Behind us, the light came on again by itself.
  secret: The clerk did not believe her, and has sent word to Assessor Crake.
  characters:
    Odile: {raise: [Deception]}
    Pim: {swap: [Sailing, Burglary]}

- title: What the brine kept
  date: 26 May
  absent: [Pim]
  recap: |
    While Pim scouted ahead, the ship broke through into a brine pool, and something in it took hold of the rudder. Bram
    went over the side with a harpoon. He came back without his coat, wearing part of the crab.

    In its nest lay a **pump key stamped with a nine**. The charts show eight pumps.
  secret: The key has been missed. The Old Dredger is two days behind them, under the crust.
  characters:
    Bram:
      raise: [Perception]
      lose: {armor: [Leather]}
      gain:
        armor:
          - Crab-shell breastplate: {level: 2}
      now: {HP: 4, Stamina: 3}  # boxes left; the next sheet has the others crossed off
    Odile:
      gain: {gear: [A pump key stamped with a nine]}
      now: {Water: 2}
    Ysolde: {raise: [Empathy]}
