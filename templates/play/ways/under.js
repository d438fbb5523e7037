// Roll the dice at or under the level. dice.js says what a way must do.

const isPercentile = rules.dice.number === 1 && rules.dice.sides === 100;

// Each further tens die makes another roll with the same units.
function throwWithTensDice(dice, extra) {
  const [first] = throwDice(dice, 1);
  const others = throwDice({low: 0, sides: 10}, Math.abs(extra)).map(tens => {
    const face = 10 * tens.face + first.face % 10 || 100;
    return {face, worth: face};
  });
  return dropExtra([first, ...others], extra);
}

const way = {
  rating: numberText,

  throwFor(roll) {
    const throwing = rules.advantage === "bonus die" ? throwWithTensDice : throwKeeping;
    return throwing(roll.dice, -extraDice(roll));
  },

  read(roll) {
    const result = sum(keptWorths(roll.thrown));
    const total = numberText(result);
    // The dice alone have no target.
    if (!roll.label) return {total, name: "", working: workingOf(roll, roll.dice.name)};
    const level = raisedLevel(roll) + totalAmount(roll.adjustments);
    const shown = shownBy(roll.thrown, result);
    if (isPercentile) shown.doubles = result % 11 === 0 || result === 100;
    const reaches = (rolled, bound) => rolled <= bound;
    const working = [...workingOf(roll), `${roll.dice.name} ≤ ${numberText(level)}`];
    return {total, outcome: outcomeOf(roll, {result, level, shown, reaches}), name: "", working};
  },
};
