// The log of play: the evenings so far, and the dialog that adds or changes one.
import {attendance, inWords} from "./attendance.js";
import {act, attempt, openDialog} from "./dialogs.js";
import {box, button, field, group, hint, input, make} from "./dom.js";
import {ask, state} from "./server.js";

const today = () => new Date().toLocaleDateString(undefined, {dateStyle: "long"});

// Without a `version` of the log, the evening is a new one.
const openEvening = attempt(async (campaign, evening, version) => {
  const {number} = evening;
  const {party, currency} = await ask("party", {campaign, number: version && number});
  if (!party.length) throw new Error("Add a character first.");
  const line = (name, more) => input(name, {value: evening[name] ?? "", ...more});
  const prose = name =>
    make("textarea", {name, className: "input", rows: 2, value: evening[name] ?? ""});
  const awards = new Set(party.flatMap(({award}) => award ?? []));
  const placeholder = awards.size === 1 ? `${[...awards][0] ?? ""}` : "The usual";
  const earned = line("earned", {type: "number", min: 0, placeholder});
  const members = party.map(member => attendance(member, currency, earned));
  const dialog = openDialog({
    title: `Evening ${number}`,
    content: [
      field("Title", line("title")),
      box("grid",
        field("Date", line("date")),
        currency && field(`${currency} for each who was there`, earned)),
      field("What happened, for all to read", prose("recap")),
      field("For you alone", prose("secret")),
      group("Who was there", ...members.map(member => member.element)),
    ],
    action: version ? "Change the evening" : "Log the evening",
    submit(keys) {
      const request = {campaign, keys, party: members.map(member => member.read())};
      if (version) return act("change-evening", {...request, number, version});
      return act("log-evening", request);
    },
  });
  dialog.oninput = () => members.forEach(member => member.recount());
});

function eveningItem({number, title, date, recap, present, changes}, change) {
  const heading = make("h2", {}, title ? `${number}. ${title}` : `Evening ${number}`);
  const changer = button("Change…", change, "link");
  changer.ariaLabel = `Change evening ${number}`;
  return make("li", {},
    box("row", heading, state.canEdit && changer),
    hint([date, present.join(", ")].filter(Boolean).join(" · ")),
    make("p", {className: "recap"}, recap),
    ...changes.map(([name, what]) => hint(`${name}: ${inWords(what)}`)));
}

export async function logEditor({folder}) {
  const {evenings, version} = await ask("evenings", {campaign: folder});
  const next = {number: (evenings.at(-1)?.number ?? 0) + 1, date: today()};
  const add = button("Log an evening…", () => openEvening(folder, next), "button primary");
  const about = "After each evening, note who was there and what changed. "
    + "The sheets, the cards and the story so far all follow.";
  const items = evenings.map(each => eveningItem(each, () => openEvening(folder, each, version)));
  const list = make("ol", {className: "evenings"}, ...items.reverse());
  return {
    element: box("padded stack", make("p", {}, about), box("", state.canEdit && add), list),
    showCause(number) {
      const evening = evenings.find(each => each.number === Number(number));
      if (evening && state.canEdit) openEvening(folder, evening, version);
    },
  };
}
