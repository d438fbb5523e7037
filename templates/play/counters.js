// Points that come and go: − and + wherever a total stands.
//
// A total is what the sheet was built with, plus the saved count, plus what its boxes add: a
// crossed box with a number in it was spent, and one beyond those was earned.

// By name.
const counters = new Map();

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
  const fewer = stepButton(counter, "fewer", "−", -1);
  const more = stepButton(counter, "more", "+", 1);
  place.replaceChildren(make("span", {className: "counter"}, fewer, make("output", {}), more));
}

function stepButton(counter, phrase, sign, step) {
  const button = make("button", {type: "button"}, sign);
  button.setAttribute("aria-label", word(phrase, counter.name));
  button.addEventListener("click", () => change(record => stepCounter(record, counter, step)));
  return button;
}

function totalOf(record, counter) {
  const ticked = record.ticks[counter.name] ?? [];
  const crossed = boxes => boxes.filter(box => ticked.includes(box)).length;
  const byBoxes = crossed(counter.earningBoxes) - crossed(counter.spendingBoxes);
  return counter.points + (record.counts[counter.name] ?? 0) + byBoxes;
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
views.push(showCounters);
