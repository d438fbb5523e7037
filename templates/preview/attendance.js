// One character's part of an evening: whether it was there, and what changed for it.
import {box, button, field, hint, input, make, select, tick} from "./dom.js";

const VERBS = [["gain", "Gains"], ["buy", "Buys"], ["lose", "Loses"]];

function inWords(value) {
  if (typeof value === "string") return value;
  if (Array.isArray(value)) return value.map(inWords).join(", ");
  return Object.entries(value).map(([key, inner]) => `${key} ${inWords(inner)}`).join(", ");
}

// `tableEarned` is the input for what everybody earns.
export function attendance(member, currency, tableEarned) {
  const {file, index, name, raises = [], lists = [], latest = {}} = member;
  const present = tick(name, {checked: true});
  const balance = make("span", {className: "hint"});
  const number = value => input("", {type: "number", min: 0, value: value ?? ""});
  const [earned, spent] = [number(latest.earned), number(latest.spent)];
  const amounts = box("row",
    field(`${currency} earned`, earned), field("Otherwise spent", spent));
  const rows = box("stack");
  const raisers = [];
  const entries = [];

  function addRow(...controls) {
    const remove = button("×", () => {
      row.remove();
      present.control.focus();
      recount();
    });
    const row = box("row", ...controls, Object.assign(remove, {ariaLabel: "Take this out"}));
    rows.append(row);
    controls[0].focus();
  }

  function addRaise() {
    const choices = raises.map(each => [each.name, `${each.name} to ${each.level} (${each.cost})`]);
    raisers.push(select("", [["", "Choose…"], ...choices], {ariaLabel: `${name} raises`}));
    addRow(raisers.at(-1));
  }

  function addEntry() {
    const verbs = VERBS.filter(([verb]) => currency || verb !== "buy");
    const verb = select("", verbs, {ariaLabel: "What happens"});
    const list = select("", lists.map(each => [each, each]), {ariaLabel: "In which list"});
    const what = input("", {ariaLabel: "Its name", placeholder: "Its name"});
    entries.push({verb, list, what});
    addRow(verb, list, what);
  }

  function showAmounts({target}) {
    amounts.hidden = false;
    target.remove();
    earned.focus();
  }

  const raised = () => raisers.filter(each => each.isConnected && each.value).map(each => each.value);

  function recount() {
    changes.hidden = balance.hidden = !present.control.checked;
    if (!currency || member.unspent === undefined) return;
    earned.placeholder = tableEarned.value || member.award;
    let left = member.unspent + Number(earned.value || earned.placeholder) - Number(spent.value);
    for (const trait of raised()) left -= raises.find(each => each.name === trait).cost;
    balance.textContent = left < 0 ? `${-left} ${currency} short` : `${left} ${currency} to spend`;
    balance.classList.toggle("overspent", left < 0);
  }

  function read() {
    const made = {};
    if (earned.value) made.earned = earned.value;
    if (spent.value) made.spent = spent.value;
    if (raised().length) made.raise = raised();
    for (const {verb, list, what} of entries) {
      if (!what.isConnected || !what.value.trim()) continue;
      made[verb.value] ??= {};
      (made[verb.value][list.value] ??= []).push(what.value.trim());
    }
    return {file, index, name, present: present.control.checked, changes: made};
  }

  amounts.hidden = !latest.earned && !latest.spent;
  const marks = latest.now && hint(`The marks on the sheet go in too: ${inWords(latest.now)}.`);
  const changes = box("changes stack", marks, amounts, rows, box("row",
    raises.length > 0 && button("+ Raise", addRaise, "link"),
    lists.length > 0 && button("+ Gain or loss", addEntry, "link"),
    currency && amounts.hidden && button(`+ Other ${currency}`, showAmounts, "link")));
  recount();
  const element = box("member", box("row", present, balance), changes);
  return {element: Object.assign(element, {role: "group", ariaLabel: name}), read, recount};
}
