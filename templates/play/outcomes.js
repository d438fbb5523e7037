// What a roll comes to by the ruleset's outcomes, which run from the worst to the best.

const atLeast = (result, bound) => result >= bound;
const countOf = (faces, face) => faces.filter(other => other === face).length;

// What naturals can ask about the dice that count: a number, their faces, and doubles.
function shownBy(thrown, number) {
  const faces = keptDice(thrown).map(die => die.face);
  return {numbers: [number], faces, doubles: new Set(faces).size < faces.length};
}

function isShown(natural, shown) {
  if (natural.doubles) return shown.doubles;
  if (!natural.faces.length) return shown.numbers.some(number => natural.numbers.includes(number));
  return natural.faces.every(face => countOf(shown.faces, face) >= countOf(natural.faces, face));
}

// `values` has one for each level, or one for all.
function atLevel(values, level) {
  return values[Math.max(0, Math.min(values.length - 1, level - rules.firstLevel))];
}

// Gives {name, text, critical}, or nothing. `reaches` compares a result with an outcome's bound.
function outcomeOf(roll, {result, level, shown, reaches = atLeast}) {
  const outcomes = roll.special?.outcomes ?? rules.outcomes;
  const byResult = outcomes.filter(outcome => outcome.bounds.length);
  const isReached = ({bounds}) => reaches(result, atLevel(bounds, level));
  const plain = byResult.findLast(isReached) ?? byResult[0];
  const replacesPlain = ({replaces}) => !replaces.length || replaces.includes(plain?.name);
  const counts = natural => atLevel(natural.counts, level) && isShown(natural, shown);
  const isRolled = ({naturals}) => naturals.some(counts);
  const critical = outcomes.findLast(outcome => replacesPlain(outcome) && isRolled(outcome));
  return critical ? {...critical, critical: true} : plain;
}

// The special roll that the first of these names uses, if any does.
function specialRollFor(names) {
  const usedBy = name => rules.specials.find(special => special.usedBy.includes(name));
  return names.map(usedBy).find(Boolean);
}
