// What the files in ways/ share: what advantage does to a level, pools, and a roll's working.

const addsOne = rules.advantage === "add one";
const raisedLevel = roll => roll.level + (addsOne ? totalAmount(roll.advantages) : 0);
const extraDice = roll => addsOne ? 0 : totalAmount(roll.advantages);

function advantageText(advantage) {
  return addsOne ? amountText(advantage) : `${advantage.name} ${Math.abs(advantage.amount)}`;
}

// Who rolled, what fell, and all that changed it.
function workingOf(roll, ...fallen) {
  const who = roll.label ? [`${roll.label} ${way.rating(roll.level)}`] : [];
  const changes = [...roll.advantages.map(advantageText), ...roll.adjustments.map(amountText)];
  return [...who, ...fallen, ...changes];
}

function ladderName(total) {
  if (!rules.ladder.length) return "";
  const distance = rung => Math.abs(rung.level - total);
  const nearer = (best, rung) => distance(rung) < distance(best) ? rung : best;
  const nearest = rules.ladder.reduce(nearer);
  if (nearest.level === total) return nearest.name;
  return `${nearest.name} ${signedText(total - nearest.level)}`;
}

function poolSize(roll) {
  return Math.min(raisedLevel(roll) + totalAmount(roll.adjustments), rules.largestPool);
}

// Dice that have fallen stay as they are when the player makes the pool larger or smaller.
function throwPool(roll, size) {
  roll.fallen ??= [];
  roll.fallen.push(...throwDice(roll.dice, size - roll.fallen.length));
  return roll.fallen.slice(0, Math.max(0, size)).map(die => ({...die}));
}

function poolReading(roll, result, shown) {
  const level = poolSize(roll);
  const working = workingOf(roll);
  if (!roll.label || level !== roll.level) working.push(way.rating(level));
  const outcome = outcomeOf(roll, {result, level, shown});
  return {total: numberText(result), outcome, name: "", working};
}
