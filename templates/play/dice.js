// Dice and numbers, for every way of rolling.
//
// A file in ways/ defines `way`, which alone knows what a level does and which result is better:
//   way.rating(level)    the level as the sheet prints it
//   way.throwFor(roll)   the dice as they fall: a list of {face, dropped}
//   way.read(roll)       {total, name, working}: two texts and a list of them. It is called
//                        again when the player adjusts a roll, so it must throw nothing
// A roll has a `label` and a `level`, its `dice`, and two lists of {name, amount}: `advantages`
// and `adjustments` (the modifier and penalties). `thrown` is what throwFor returned.

const numberText = number => String(number).replace("-", "−");
const signedText = number => (number > 0 ? "+" : "") + numberText(number);
const sum = numbers => numbers.reduce((total, number) => total + number, 0);
const totalAmount = parts => sum(parts.map(part => part.amount));
const amountText = ({name, amount}) => `${name} ${signedText(amount)}`;

function throwDice(dice, count) {
  const throwOne = () => ({face: dice.low + Math.floor(Math.random() * dice.sides)});
  return Array.from({length: count}, throwOne);
}

function dropLowest(thrown, count) {
  const lowestFirst = [...thrown].sort((a, b) => a.face - b.face);
  for (const die of lowestFirst.slice(0, count)) die.dropped = true;
}

function dropHighest(thrown, count) {
  const highestFirst = [...thrown].sort((a, b) => b.face - a.face);
  for (const die of highestFirst.slice(0, count)) die.dropped = true;
}

function keptFaces(thrown) {
  return thrown.filter(die => !die.dropped).map(die => die.face);
}

function drawDie({face, dropped = false}, dice) {
  const text = dice.signed ? ["−", "", "+"][face + 1] : face;
  const spoken = dice.signed ? signedText(face) : face;
  const die = make("span", {className: "die"}, text);
  die.classList.toggle("sign", dice.signed);
  die.classList.toggle("dropped", dropped);
  die.setAttribute("role", "img");
  die.setAttribute("aria-label", dropped ? `${spoken}, ${word("dropped")}` : spoken);
  return die;
}
