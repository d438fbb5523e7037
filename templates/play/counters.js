// Points that come and go: − and + wherever a total stands.
//
// A total is what the sheet was built with, plus the saved count, plus what its boxes add: a
// crossed box with a number in it was spent, and one beyond those was earned.

// By name.
const counters = new Map();
// In `counts`: the points of the currency that were both earned and spent. They leave the total as
// it was, but the GM must hear of them, or would add the evening's award once more.
const EARNED_AND_SPENT = "/earned and spent";
// For this long, the currency's other button takes a tap back, and shows so.
const SECONDS_TO_TAKE_BACK = 6;
const TAKE_BACK = "↩\ufe0e";
// Those taps, the latest last. Each has its `step`, and EARNED_AND_SPENT as it was `before`.
const lastTaps = [];
let lastTapsTimer;

function addCounter(place) {
  const {counter: name, stamp} = place.dataset;
  const points = Number(place.dataset.points);
  const boxes = tracks.get(name)?.boxes.map(box => box.name) ?? [];
  const counter = counters.get(name) ?? {
    name,
    stamp,
    points,
    isCurrency: name === rules.currency,
    spendingBoxes: boxes.slice(0, Math.max(0, points)),
    earningBoxes: boxes.slice(Math.max(0, points)),
    places: [],
  };
  counters.set(name, counter);
  counter.places.push(place);
  const [fewer, more] = [stepButton(counter, -1), stepButton(counter, 1)];
  place.replaceChildren(make("span", {className: "counter"}, fewer, make("output", {}), more));
}

function stepButton(counter, step) {
  const button = make("button", {type: "button"});
  button.setAttribute("aria-label", word(step < 0 ? "fewer" : "more", counter.name));
  button.addEventListener("click", () => {
    if (counter.isCurrency) tapCurrency(counter, step);
    else change(record => stepCounter(record, counter, step));
  });
  return button;
}

const takesBack = (counter, step) => counter.isCurrency && lastTaps.at(-1)?.step === -step;

function showButtons(counter) {
  for (const place of counter.places) {
    const [fewer, more] = all("button", place);
    setText(fewer, takesBack(counter, -1) ? TAKE_BACK : "−");
    setText(more, takesBack(counter, 1) ? TAKE_BACK : "+");
  }
}

function tapCurrency(currency, step) {
  const old = currentRecord();
  if (step < 0 && totalOf(old, currency) <= 0) return;
  const undone = takesBack(currency, step) && lastTaps.pop();
  if (!undone) lastTaps.push({step, before: old.counts[EARNED_AND_SPENT] ?? 0});
  change(record => {
    stepCounter(record, currency, step);
    if (undone) record.counts[EARNED_AND_SPENT] = undone.before;
  });
  showButtons(currency);
  clearTimeout(lastTapsTimer);
  lastTapsTimer = setTimeout(() => {
    lastTaps.length = 0;
    showButtons(currency);
  }, SECONDS_TO_TAKE_BACK * 1000);
}

function crossedAmong(record, counter, boxes) {
  return boxes.filter(box => record.ticks[counter.name]?.includes(box)).length;
}

function totalOf(record, counter) {
  const earned = crossedAmong(record, counter, counter.earningBoxes);
  const spent = crossedAmong(record, counter, counter.spendingBoxes);
  return counter.points + (record.counts[counter.name] ?? 0) + earned - spent;
}

// All that the player has added to the currency, whether or not it is still in hand.
function earnedOf(record, currency) {
  const counted = Math.max(0, record.counts[currency.name] ?? 0);
  const crossed = crossedAmong(record, currency, currency.earningBoxes);
  return counted + crossed + (record.counts[EARNED_AND_SPENT] ?? 0);
}

// A step takes back an opposite one if there is any, and else crosses a box if there is one.
function stepCounter(record, counter, step) {
  const {name, spendingBoxes, earningBoxes} = counter;
  if (step < 0 && totalOf(record, counter) <= 0) return;
  const ticked = record.ticks[name] ?? [];
  const count = record.counts[name] ?? 0;
  const [along, against] = step < 0 ? [spendingBoxes, earningBoxes] : [earningBoxes, spendingBoxes];
  const toClear = against.filter(box => ticked.includes(box)).at(-1);
  const toCross = along.find(box => !ticked.includes(box));
  if (counter.isCurrency && (count * step < 0 || toClear)) {
    record.counts[EARNED_AND_SPENT] = (record.counts[EARNED_AND_SPENT] ?? 0) + 1;
  }
  if (count * step < 0 || !(toClear || toCross)) {
    record.counts[name] = count + step;
  } else if (toClear) {
    record.ticks[name] = ticked.filter(box => box !== toClear);
  } else {
    addTicks(record, name, [toCross]);
  }
}

function showCounters(record) {
  for (const counter of counters.values()) {
    const total = totalOf(record, counter);
    const number = String(total).replace("-", "−");
    for (const place of counter.places) {
      setText(one("output", place), counter.isCurrency ? word("to spend", number) : number);
      one("button", place).setAttribute("aria-disabled", total <= 0);
      const heading = counter.isCurrency && place.closest("section")?.querySelector("h2");
      if (heading) setText(heading, total ? `${counter.name} ${number}` : counter.name);
    }
  }
}

all("[data-counter]").forEach(addCounter);
counters.forEach(showButtons);
views.push(showCounters);
