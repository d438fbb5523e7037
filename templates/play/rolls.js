// Rolling: what on the sheet can be tapped, the roll on show, and the few before it.

const EARLIER_ROLLS_SHOWN = 3;
const DOUBLE_TAP_MILLISECONDS = 600;
// The latest first.
const rolls = [];
// The tap that made the latest roll, until the player changes an option.
let lastTap = null;

function adjustmentsFor(penalties) {
  const parts = [{name: word("modifier"), amount: modifier.value}];
  parts.push(...penalties.filter(penalty => !penalty.off));
  return parts.filter(part => part.amount !== 0);
}

function makeRoll(label, level, special) {
  const advantages = chosenAdvantages();
  // Paid first, so that a penalty which a push brings on counts for this roll.
  spendAdvantages();
  // From the first roll on, the modifier belongs to the roll on show.
  if (rolls[0] && !rolls[0].reading) modifier.set(0);
  const penalties = currentPenalties().map(penalty => ({...penalty, off: waived.has(penalty.id)}));
  const adjustments = adjustmentsFor(penalties);
  const roll = {label, level, special, dice: chosenDice(), advantages, penalties, adjustments};
  roll.thrown = way.throwFor(roll);
  return roll;
}

// A wound that was ticked or healed after the roll does not change it.
function adjustRollOnShow() {
  const [roll] = rolls;
  if (!roll || roll.reading) return;
  const switches = currentPenalties().map(penalty => penalty.id);
  for (const penalty of roll.penalties) {
    if (switches.includes(penalty.id)) penalty.off = waived.has(penalty.id);
  }
  roll.adjustments = adjustmentsFor(roll.penalties);
  // In a pool, what was adjusted is the number of dice.
  if (roll.fallen) {
    roll.thrown = way.throwFor(roll);
    showFaces(roll);
  }
  showReading(roll);
}

function showFaces(roll) {
  const faces = roll.thrown.map(die => drawDie(die, roll.dice ?? die));
  one("#result .faces").replaceChildren(...faces);
}

function readingOf(roll) {
  if (roll.reading) return roll.reading;
  const {total, name, working, outcome} = way.read(roll);
  if (roll.special) working.unshift(roll.special.name);
  if (outcome?.text) working.unshift(outcome.text);
  return {total, name: outcome?.name ?? name, working, critical: Boolean(outcome?.critical)};
}

function showReading(roll) {
  const {total, name, working, critical} = readingOf(roll);
  const outcome = make("span", {className: critical ? "critical" : ""}, name);
  one("#result .total").replaceChildren(make("b", {}, total), " ", outcome);
  outcome.classList.toggle("drawn", Boolean(roll.reading));
  one("#result .working").textContent = working.join(" · ");
}

function earlierRollItem(roll) {
  const {total, name, working} = readingOf(roll);
  const outcome = make("b", {}, `${total} ${name}`.trim());
  return make("li", {title: working.join(" · ")}, roll.label || roll.dice.name, " ", outcome);
}

function showNewRoll(roll) {
  rolls.unshift(roll);
  rolls.splice(1 + EARLIER_ROLLS_SHOWN);
  const earlier = rolls.slice(1);
  one("#result").replaceChildren(
    make("p", {className: "total"}),
    make("p", {className: "faces"}),
    make("p", {className: "working"}),
  );
  showFaces(roll);
  showReading(roll);
  one("#earlier").replaceChildren(...earlier.map(earlierRollItem));
}

// Not every browser counts taps, so a quick repeat of a roll with advantages is taken for one.
function isDoubleTap(event) {
  if (lastTap?.source !== event.currentTarget) return false;
  if (event.timeStamp - lastTap.time > DOUBLE_TAP_MILLISECONDS) return false;
  return event.detail > 1 || rolls[0].advantages.length > 0;
}

// A tile of max and now rolls what is written as now, unless its level only leads to a modifier.
function levelNow(tile, level) {
  const typed = tile.querySelector("[data-now] textarea")?.value.normalize("NFKC").trim() ?? "";
  const most = tile.querySelector(".most .amount")?.textContent.trim();
  return /^[0-9]{1,4}$/.test(typed) && most === String(level) ? Number(typed) : level;
}

function rollOnTap(source, label, level, special) {
  source.addEventListener("click", event => {
    if (event.target.matches("textarea")) return;
    // A cell that rolls may lie in a row that rolls.
    event.stopPropagation();
    if (isDoubleTap(event)) return;
    lastTap = {source, time: event.timeStamp};
    showNewRoll(makeRoll(label, levelNow(source, level), special));
  });
  source.addEventListener("keydown", event => {
    if (event.repeat && event.key === "Enter" && event.target.matches("button")) {
      event.preventDefault();
    }
  });
}

function makeRollable(place) {
  const {label} = place.dataset;
  const level = Number(place.dataset.roll);
  const title = word("roll", `${label} ${way.rating(level)}`);
  // A weapon's name and its skill are one roll, which the keyboard need reach only once.
  const buttonsInRow = all("button", place.closest("tr") ?? place);
  if (!buttonsInRow.some(button => button.title === title)) {
    const button = make("button", {type: "button", title}, ...place.childNodes);
    button.setAttribute("aria-label", title);
    place.append(button);
  }
  const source = place.matches("th, h3") ? place.parentNode : place;
  source.classList.add("rolls");
  const withoutSubject = label.replace(/ \(.*/, "");
  const special = specialRollFor([label, withoutSubject, sectionName(place)]);
  rollOnTap(source, label, level, special);
}

// Advantages, the modifier and penalties belong to the game's test, and not to these.
function rollOwnOnTap(button, label, dice) {
  button.addEventListener("click", event => {
    event.stopPropagation();
    lastTap = null;
    if (rolls[0] && !rolls[0].reading) modifier.set(0);
    const roll = {label, ...rollOwnDice(dice)};
    roll.reading.working[0] = `${label} ${dice.text}`;
    showNewRoll(roll);
  });
}

all("[data-roll]").forEach(makeRollable);
for (const place of all("[data-throw]")) {
  const {dice, button} = ownDiceButton(place, what => word("roll", what));
  rollOwnOnTap(button, place.dataset.label, dice);
}
all(".tray-table").forEach((button, index) => {
  rollOwnOnTap(button, rules.tables[index].label, rules.tables[index].dice);
});
rollOnTap(one("#roll"), "", way.bareLevel ?? 0);
one("#tray").addEventListener("step", () => lastTap = null);
one("#modifier").addEventListener("step", adjustRollOnShow);
one("#penalties").addEventListener("change", adjustRollOnShow);
