// One character's part of an evening: whether it was there, and what changed for it.
import {box, button, field, hint, input, make, select, tick} from "./dom.js";

const VERBS = [["gain", "Gains"], ["buy", "Buys"], ["lose", "Loses"]];

const isText = value => typeof value === "string";
const isNames = value => [value].flat().every(isText);

export function inWords(value) {
  if (isText(value) || !value) return value ?? "";
  if (Array.isArray(value)) return value.map(inWords).join(", ");
  return Object.entries(value).map(([key, inner]) => `${key} ${inWords(inner)}`).join("; ");
}

// What is in the log may be none of the choices, and must not be lost for that.
function selectWith(value, choices, ariaLabel) {
  const isOffered = choices.some(([each]) => each === value);
  return select("", isOffered ? choices : [...choices, [value, value]], {value, ariaLabel});
}

function raiseInWords({name, level, cost, remark}) {
  return [`${name} to ${level} (${cost})`, remark].filter(Boolean).join(": ");
}

// A row has an `element`, and `addTo(changes)`.
function raiseRow({name, raises = []}, trait = "") {
  const choices = raises.map(each => [each.name, raiseInWords(each)]);
  const control = selectWith(trait, [["", "Choose…"], ...choices], `${name} raises`);
  const addTo = changes => control.value && (changes.raise ??= []).push(control.value);
  return {element: box("row", control), addTo};
}

function entryRow({lists = []}, verbs, [verb, list, entry] = ["gain", lists[0], ""]) {
  const how = selectWith(verb, verbs, "What happens");
  const where = selectWith(list, lists.map(each => [each, each]), "In which list");
  const what = input("", {value: entry, ariaLabel: "Its name", placeholder: "Its name"});
  const addTo = changes => {
    if (!what.value.trim()) return;
    changes[how.value] ??= {};
    (changes[how.value][where.value] ??= []).push(what.value.trim());
  };
  return {element: box("row", how, where, what), addTo};
}

// Takes out of `changes` whatever rows can show, and returns those rows.
function takeRows(member, verbs, changes) {
  const rows = [];
  if (changes.raise && isNames(changes.raise)) {
    rows.push(...[changes.raise].flat().map(trait => raiseRow(member, trait)));
    delete changes.raise;
  }
  for (const [verb] of VERBS) {
    if (!changes[verb] || !Object.values(changes[verb]).every(isNames)) continue;
    for (const [list, names] of Object.entries(changes[verb])) {
      rows.push(...[names].flat().map(entry => entryRow(member, verbs, [verb, list, entry])));
    }
    delete changes[verb];
  }
  return rows;
}

// The amount for each of `names`: the currency, then the tracks that pay. No typed key is lost.
function earnedOn(names, earned) {
  const amounts = new Map(names.map(name => [name, ""]));
  for (const [key, amount] of isText(earned) ? [[names[0], earned]] : Object.entries(earned)) {
    amounts.set(names.find(name => name.toLowerCase() === key.toLowerCase()) ?? key, amount);
  }
  return amounts;
}

// `tableEarned` is the input for what everybody earns.
export function attendance(member, currency, tableEarned) {
  const {file, index, name, raises = [], lists = [], tracks = []} = member;
  const {earned: wasEarned, spent: wasSpent, ...kept} = member.changes;
  const verbs = VERBS.filter(([verb]) => currency || verb !== "buy");
  const present = tick(name, {checked: member.present});
  const balance = make("span", {className: "hint"});
  const number = value => input("", {type: "number", min: 0, value: value ?? ""});
  const earnings = new Map([...earnedOn([currency, ...tracks], wasEarned ?? "")]
    .map(([on, amount]) => [on, number(amount)]));
  const [earned, spent] = [earnings.get(currency), number(wasSpent)];
  // What is marked comes last in an evening, so it includes whatever was earned on that track.
  const earnedLabel = on => kept.now?.[on] === undefined ? `${on} earned`
    : `${on} earned, as part of the ${inWords(kept.now[on]) || 0} marked`;
  const amounts = box("grid",
    ...[...earnings].map(([on, control]) => field(earnedLabel(on), control)),
    field("Otherwise spent", spent));
  const difference = make("span", {className: "hint"});
  const useAward = button("Use the evening’s", () => {
    earned.value = "";
    earned.focus();
    recount();
  }, "link");
  const otherAward = box("row", difference, useAward);
  const holder = box("stack");
  const rows = new Set();

  function add(row) {
    const remove = button("×", () => {
      rows.delete(row);
      row.element.remove();
      present.control.focus();
      recount();
    });
    row.element.append(Object.assign(remove, {ariaLabel: "Take this out"}));
    holder.append(row.element);
    rows.add(row);
    row.element.firstChild.focus();
  }

  function showAmounts({target}) {
    amounts.hidden = false;
    target.remove();
    earned.focus();
  }

  function read() {
    const changes = structuredClone(kept);
    const given = [...earnings].filter(([, control]) => control.value);
    if (given.some(([on]) => on !== currency)) {
      changes.earned = Object.fromEntries(given.map(([on, control]) => [on, control.value]));
    } else if (earned.value) {
      changes.earned = earned.value;
    }
    if (spent.value) changes.spent = spent.value;
    for (const row of rows) row.addTo(changes);
    return {file, index, name, present: present.control.checked, changes};
  }

  function recount() {
    // Somebody who was away keeps only the changes that the log already had.
    details.hidden = !present.control.checked && (member.present || !hadChanges);
    balance.hidden = !present.control.checked;
    const award = present.control.checked ? tableEarned.value || (member.award ?? "") : 0;
    earned.placeholder = award;
    otherAward.hidden = !earned.value || award === "" || Number(earned.value) === Number(award);
    difference.textContent =
      `${name} gets ${earned.value} ${currency} in place of the evening’s ${award}.`;
    if (!currency || !Number.isInteger(member.unspent)) return;
    let left = member.unspent + Number(earned.value || earned.placeholder) - Number(spent.value);
    for (const trait of read().changes.raise ?? []) {
      left -= raises.find(each => each.name === trait)?.cost ?? 0;
    }
    balance.textContent = left < 0 ? `${-left} ${currency} short` : `${left} ${currency} to spend`;
    balance.classList.toggle("overspent", left < 0);
  }

  const hadChanges = Object.keys(member.changes).length > 0;
  takeRows(member, verbs, kept).forEach(add);
  amounts.hidden = !wasEarned && !wasSpent;
  const offer = tracks.length ? "+ Earned or spent" : `+ ${currency} earned or spent`;
  const also = Object.keys(kept).length > 0 && hint(`This goes in too: ${inWords(kept)}.`);
  const details = box("changes stack", also, amounts, otherAward, holder, box("row",
    raises.length > 0 && button("+ Raise", () => add(raiseRow(member)), "link"),
    lists.length > 0 && button("+ Gain or loss", () => add(entryRow(member, verbs)), "link"),
    currency && amounts.hidden && button(offer, showAmounts, "link")));
  recount();
  const element = box("member", box("row", present, balance), details);
  Object.assign(element, {role: "group", ariaLabel: name});
  return {element, recount, read: () => details.hidden ? {...read(), changes: {}} : read()};
}
