// Roll as many dice as the level, and count the hits. dice.js says what a way must do.

const hitsOf = die => die.faces.filter(face => face >= rules.hit).length;

const way = {
  bareLevel: 1,

  rating: level => word("pool", Math.max(0, level)),

  throwFor: roll => throwPool(roll, poolSize(roll)).map(die => ({...die, idle: !hitsOf(die)})),

  read(roll) {
    const shown = shownBy(roll.thrown);
    // No one die is the result, so a natural number may be on any of them.
    return poolReading(roll, sum(roll.thrown.map(hitsOf)), {...shown, numbers: shown.faces});
  },
};
