// Dice and numbers, for every way of rolling.
//
// A file in ways/ defines `way`, which alone knows what a level does and which result is better:
//   way.rating(level)    the level as the sheet prints it
//   way.throwFor(roll)   the dice as they fall: a list of what throwDie gives. One may be
//                        `dropped`, or `idle` if it counts for naturals alone
//   way.read(roll)       {total, name, working, outcome}: two texts, a list of them, and what
//                        outcomeOf gives. It is called again when the player adjusts a roll, so
//                        it must throw nothing
//   way.bareLevel        the level of a roll that nothing on the sheet asked for, if not 0
// A roll has a `label` and a `level`, its `dice`, and two lists of {name, amount}: `advantages`
// and `adjustments` (the modifier and penalties). `thrown` is what throwFor returned.

const numberText = number => String(number).replace("-", "−");
const signedText = number => (number > 0 ? "+" : "") + numberText(number);
const sum = numbers => numbers.reduce((total, number) => total + number, 0);
const totalAmount = parts => sum(parts.map(part => part.amount));
const amountText = ({name, amount}) => `${name} ${signedText(amount)}`;

// A die has the `face` that it showed first, all its `faces` if it exploded, and their `worth`.
function throwDie({low, sides}) {
  const throwOnce = () => low + Math.floor(Math.random() * sides);
  const faces = [throwOnce()];
  while (faces.length <= rules.explosions && faces.at(-1) === low + sides - 1) {
    faces.push(throwOnce());
  }
  return {face: faces[0], faces, worth: sum(faces)};
}

const throwDice = (dice, count) => Array.from({length: count}, () => throwDie(dice));

// Drops the lowest `extra` dice, or the highest if it is negative.
function dropExtra(thrown, extra) {
  const worstFirst = [...thrown].sort((a, b) => Math.sign(extra) * (a.worth - b.worth));
  for (const die of worstFirst.slice(0, Math.abs(extra))) die.dropped = true;
  return thrown;
}

function throwKeeping(dice, extra) {
  return dropExtra(throwDice(dice, dice.number + Math.abs(extra)), extra);
}

const keptDice = thrown => thrown.filter(die => !die.dropped);
const keptWorths = thrown => keptDice(thrown).map(die => die.worth);

function drawDie({face, faces = [face], dropped = false, idle = false}, dice) {
  const signs = faces.map(each => ["−", "", "+"][each + 1]);
  const text = dice.signed ? signs.join("") : faces.join("+");
  const spoken = dice.signed ? faces.map(signedText).join(" ") : text;
  const die = make("span", {className: "die"}, text);
  die.classList.toggle("sign", dice.signed);
  die.classList.toggle("dropped", dropped);
  die.classList.toggle("idle", idle);
  die.setAttribute("role", "img");
  die.setAttribute("aria-label", dropped || idle ? `${spoken}, ${word("dropped")}` : spoken);
  return die;
}
