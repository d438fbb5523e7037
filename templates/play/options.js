// The tray's options: advantage, pushes, the modifier, and a switch for each penalty.

// A number with − and +. It sends "step" when the player changes it.
class Stepper {
  constructor(element) {
    this.element = element;
    this.least = Number(element.dataset.least);
    this.most = Number(element.dataset.most);
    [this.fewer, this.more] = all("button", element);
    this.fewer.addEventListener("click", () => this.step(-1));
    this.more.addEventListener("click", () => this.step(1));
    this.set(0);
  }

  set(wanted) {
    this.value = Math.max(this.least, Math.min(this.most, wanted));
    this.element.dataset.value = this.value;
    const text = this.least < 0 ? signedText(this.value) : String(this.value);
    setText(one("output", this.element), text);
    this.fewer.setAttribute("aria-disabled", this.value === this.least);
    this.more.setAttribute("aria-disabled", this.value === this.most);
  }

  step(by) {
    this.set(this.value + by);
    this.element.dispatchEvent(new Event("step", {bubbles: true}));
  }
}

const modifier = new Stepper(one("#modifier"));
const advantage = one("#advantage") && new Stepper(one("#advantage"));
const pushes = all(".stepper[id^='push']").map((element, index) => ({
  name: rules.push[index].name,
  track: tracks.get(rules.push[index].track),
  stepper: new Stepper(element),
}));
// The ids of the penalties that are switched off.
const waived = new Set();

const advantageName = () => word(advantage.value < 0 ? "disadvantage" : "advantage");
const currentPenalties = () => [...tracks.values()].map(penaltyOf).filter(Boolean);
const chosenDice = () => one("#opposed")?.checked ? rules.opposed : rules.dice;

function chosenAdvantages() {
  const chosen = pushes.map(({name, stepper}) => ({name, amount: stepper.value}));
  if (advantage) chosen.unshift({name: advantageName(), amount: advantage.value});
  return chosen.filter(part => part.amount !== 0);
}

// Ticks the boxes that the pushes cost, and puts the steppers back to 0.
function spendAdvantages() {
  advantage?.set(0);
  for (const {stepper, track} of pushes) {
    const cost = stepper.value;
    stepper.set(0);
    if (cost) tickNextBoxes(track, cost);
  }
  showOptions();
}

function limitPush(push) {
  const rivals = pushes.filter(other => other !== push && other.track === push.track);
  const promised = sum(rivals.map(other => other.stepper.value));
  push.stepper.most = push.track ? Math.max(0, boxesLeft(push.track) - promised) : 0;
  push.stepper.set(push.stepper.value);
}

function penaltySwitch(penalty) {
  const input = make("input", {type: "checkbox", autocomplete: "off"});
  input.defaultChecked = !waived.has(penalty.id);
  input.addEventListener("change", () => {
    input.defaultChecked = input.checked;
    if (input.checked) waived.delete(penalty.id);
    else waived.add(penalty.id);
  });
  return make("label", {className: "switch"}, input, amountText(penalty));
}

function showPenalties() {
  const penalties = currentPenalties();
  const ids = penalties.map(penalty => penalty.id);
  const container = one("#penalties");
  // Replacing a switch would take the focus from it.
  if (container.dataset.ids === ids.join()) return;
  container.dataset.ids = ids.join();
  for (const id of waived) {
    if (!ids.includes(id)) waived.delete(id);
  }
  container.replaceChildren(...penalties.map(penaltySwitch));
}

function showOptions() {
  pushes.forEach(limitPush);
  showPenalties();
  if (advantage) setText(one("#advantage span"), advantageName());
  setText(one("#roll"), word("roll", chosenDice().name));
}

for (const event of ["step", "change"]) one("#tray").addEventListener(event, showOptions);
views.push(showOptions);
