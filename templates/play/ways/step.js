// Roll one die, whose size is the level. dice.js says what a way must do.

// With "add one", advantage is a larger die, up to the largest.
function sizeFor(roll) {
  const steps = raisedLevel(roll) - roll.level;
  const larger = rules.sizes.filter(size => size > roll.level);
  const smaller = rules.sizes.filter(size => size < roll.level).reverse();
  return [roll.level, ...(steps < 0 ? smaller : larger).slice(0, Math.abs(steps))].at(-1);
}

const way = {
  bareLevel: rules.dice.sides,

  rating: level => level > 0 ? `d${level}` : "–",

  throwFor(roll) {
    const size = sizeFor(roll);
    const own = size > 0 ? throwKeeping({number: 1, low: 1, sides: size}, extraDice(roll)) : [];
    const thrown = [...own, ...(rules.second ? throwDice(rules.second, 1) : [])];
    const highest = Math.max(...keptWorths(thrown));
    return thrown.map(die => ({...die, idle: !die.dropped && die.worth < highest}));
  },

  read(roll) {
    const rolled = Math.max(0, ...keptWorths(roll.thrown));
    const result = rolled + totalAmount(roll.adjustments);
    const level = sizeFor(roll);
    const dice = [way.rating(level), rules.second?.name].filter(Boolean).join(", ");
    return {
      total: numberText(result),
      outcome: outcomeOf(roll, {result, level, shown: shownBy(roll.thrown, rolled)}),
      name: "",
      working: workingOf(roll, `${dice} ${rolled}`),
    };
  },
};
