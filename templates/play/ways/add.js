// Roll the dice and add the level; the higher total wins. dice.js says what a way must do.

const way = {
  rating: signedText,

  throwFor: roll => throwKeeping(roll.dice, extraDice(roll)),

  read(roll) {
    const rolled = sum(keptWorths(roll.thrown));
    const level = raisedLevel(roll) + totalAmount(roll.adjustments);
    const result = level + rolled;
    const text = roll.dice.signed ? signedText : numberText;
    return {
      total: text(result),
      outcome: outcomeOf(roll, {result, level, shown: shownBy(roll.thrown, rolled)}),
      name: ladderName(result),
      working: workingOf(roll, `${roll.dice.name} ${text(rolled)}`),
    };
  },
};
