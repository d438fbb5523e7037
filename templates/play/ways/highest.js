// Roll as many dice as the level, and read the highest. dice.js says what a way must do.

const way = {
  bareLevel: 1,

  rating: level => level > 0 ? word("pool", level) : word("empty pool"),

  throwFor(roll) {
    const size = poolSize(roll);
    if (size < 1) return dropExtra(throwPool(roll, 2), -1);
    const thrown = throwPool(roll, size);
    const highest = Math.max(...keptWorths(thrown));
    return thrown.map(die => ({...die, idle: die.worth < highest}));
  },

  read(roll) {
    const result = Math.max(...keptWorths(roll.thrown));
    return poolReading(roll, result, shownBy(roll.thrown, result));
  },
};
