// The dice tray. It follows play.js, in the same block.
const figure = number => String(number).replace("-", "−");
const signed = number => (number > 0 ? "+" : "") + figure(number);
const steppers = all(".stepper"), waived = new Set();
const amount = id => +(one(`#${id}`)?.dataset.value ?? 0);
const pushes = rules.push.map(({name, track}, index) => (
  {name, id: `push${index}`, track: tracks.find(other => other.name === track)}
)).filter(push => one(`#${push.id}`));
const penalties = () => tracks.filter(track => +track.worst?.penalty);
const penaltyText = track => `${track.worst.state} ${signed(+track.worst.penalty)}`;

function ladderName(total) {
  if (!rules.ladder.length) return "";
  const away = rung => Math.abs(rung[0] - total);
  const [level, name] = rules.ladder.reduce((nearest, rung) => away(rung) < away(nearest) ? rung : nearest);
  return level === total ? name : `${name} ${signed(total - level)}`;
}

function step(stepper, wanted) {
  const {least, most} = stepper.dataset, value = Math.max(least, Math.min(most, wanted));
  const output = one("output", stepper), text = least < 0 ? signed(value) : String(value);
  stepper.dataset.value = value;
  if (output.value !== text) output.value = text;
  all("button", stepper).forEach((button, up) => button.setAttribute("aria-disabled", value === +(up ? most : least)));
  if (stepper.id === "advantage") one("span", stepper).textContent = word(value < 0 ? "disadvantage" : "advantage");
}

function limitPushes() {
  for (const {id, track} of pushes) {
    const promised = pushes.filter(other => other.track === track && other.id !== id).map(other => amount(other.id));
    one(`#${id}`).dataset.most = track ? Math.max(0, promised.reduce((rest, n) => rest - n, left(track))) : 0;
    step(one(`#${id}`), amount(id));
  }
}

function showOptions() {
  limitPushes();
  for (const track of waived) if (!penalties().includes(track)) waived.delete(track);
  one("#penalties").replaceChildren(...penalties().map(track => {
    const onchange = () => waived.delete(track) || waived.add(track);
    const input = make("input", {type: "checkbox", checked: !waived.has(track), onchange});
    return make("label", {className: "switch"}, input, penaltyText(track));
  }));
}

function pay(track, count) {
  if (!track.countdown) for (const box of track.boxes.filter(box => !box.checked).slice(0, count)) box.checked = true;
  tick(track, ticked(track).length + count);
}

const chosenDice = () => one("#opposed")?.checked ? rules.opposed : rules.dice;

function throwDice(dice, extra) {
  const length = dice.number + Math.abs(extra);
  const thrown = Array.from({length}, () => ({face: dice.low + Math.floor(Math.random() * dice.sides)}));
  const unwantedFirst = [...thrown].sort((a, b) => (a.face - b.face) * extra);
  for (const die of unwantedFirst.slice(0, Math.abs(extra))) die.dropped = true;
  return thrown;
}

function drawn({face, dropped}, dice) {
  const text = dice.signed ? ["−", "", "+"][face + 1] : face;
  const die = make("span", {className: `die${dice.signed ? " sign" : ""}${dropped ? " dropped" : ""}`}, text);
  die.setAttribute("role", "img");
  die.setAttribute("aria-label", (dice.signed ? signed(face) : face) + (dropped ? `, ${word("dropped")}` : ""));
  return die;
}

function roll(label, level) {
  const dice = chosenDice(), advantage = amount("advantage"), modifier = amount("modifier");
  const bought = pushes.map(push => ({...push, count: amount(push.id)})).filter(push => push.count);
  for (const stepper of steppers) step(stepper, 0);
  // Paid first, so that a penalty which it brings on counts for this roll.
  for (const push of bought) pay(push.track, push.count);
  const net = bought.reduce((sum, push) => sum + push.count, advantage), keeps = rules.advantage === "keep best";
  const thrown = throwDice(dice, keeps ? net : 0), counted = penalties().filter(track => !waived.has(track));
  const rolled = thrown.reduce((sum, die) => sum + (die.dropped ? 0 : die.face), 0);
  const total = counted.reduce((sum, track) => sum + +track.worst.penalty, level + rolled + modifier + (keeps ? 0 : net));
  const number = dice.signed ? signed : figure, extra = keeps ? Math.abs : signed;
  const working = [
    label && `${label} ${signed(level)}`,
    `${dice.name} ${number(rolled)}`,
    advantage && `${word(advantage < 0 ? "disadvantage" : "advantage")} ${extra(advantage)}`,
    ...bought.map(push => `${push.name} ${extra(push.count)}`),
    modifier && `${word("modifier")} ${signed(modifier)}`,
    ...counted.map(penaltyText),
  ];
  one("#result").replaceChildren(
    make("p", {className: "total"}, make("b", {}, number(total)), " ", make("span", {}, ladderName(total))),
    make("p", {className: "faces"}, ...thrown.map(die => drawn(die, dice))),
    make("p", {className: "working"}, working.filter(Boolean).join(" · ")),
  );
}

for (const stepper of steppers) {
  step(stepper, 0);
  for (const button of all("button", stepper)) button.onclick = () => {
    step(stepper, amount(stepper.id) + +button.value);
    limitPushes();
  };
}
for (const place of all("[data-roll]")) {
  const {label, roll: level} = place.dataset, button = make("button", {type: "button"}, ...place.childNodes);
  button.title = word("roll", `${label} ${signed(+level)}`);
  button.setAttribute("aria-label", button.title);
  place.append(button);
  const target = place.matches("th, h3") ? place.parentNode : place;
  target.classList.add("rolls");
  target.addEventListener("click", event => event.target.matches("textarea") || roll(label, +level));
}
one("#roll").onclick = () => roll("", 0);
one("#opposed")?.addEventListener("change", () => one("#roll").textContent = word("roll", chosenDice().name));
sheet.addEventListener("states", showOptions);
showOptions();
one("#tray").hidden = false;
new ResizeObserver(([{target}]) => {
  document.documentElement.style.setProperty("--tray", `${target.offsetHeight}px`);
}).observe(one("#tray"));
