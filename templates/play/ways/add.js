// Roll the dice and add the level; the higher total wins. dice.js says what a way must do.

const keepsBest = rules.advantage === "keep best";

function ladderName(total) {
  if (!rules.ladder.length) return "";
  const distance = rung => Math.abs(rung.level - total);
  const nearer = (best, rung) => distance(rung) < distance(best) ? rung : best;
  const nearest = rules.ladder.reduce(nearer);
  if (nearest.level === total) return nearest.name;
  return `${nearest.name} ${signedText(total - nearest.level)}`;
}

function advantageText(advantage) {
  return keepsBest ? `${advantage.name} ${Math.abs(advantage.amount)}` : amountText(advantage);
}

const way = {
  rating: signedText,

  throwFor({dice, advantages}) {
    const extra = keepsBest ? totalAmount(advantages) : 0;
    const thrown = throwDice(dice, dice.number + Math.abs(extra));
    if (extra > 0) dropLowest(thrown, extra);
    if (extra < 0) dropHighest(thrown, -extra);
    return thrown;
  },

  read({label, level, dice, thrown, advantages, adjustments}) {
    const rolled = sum(keptFaces(thrown));
    let total = level + rolled + totalAmount(adjustments);
    if (!keepsBest) total += totalAmount(advantages);
    const text = dice.signed ? signedText : numberText;
    const working = [
      `${dice.name} ${text(rolled)}`,
      ...advantages.map(advantageText),
      ...adjustments.map(amountText),
    ];
    if (label) working.unshift(`${label} ${signedText(level)}`);
    return {total: text(total), name: ladderName(total), working};
  },
};
