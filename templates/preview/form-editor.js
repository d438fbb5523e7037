// Edits a character through the form. The form changes the text, and the open file saves it.
import {attempt} from "./dialogs.js";
import {box, button, element} from "./dom.js";
import {CharacterForm} from "./form.js";
import {waitingMarks} from "./marks.js";
import {ask, packed, state} from "./server.js";

export async function formEditor(file, index, editAsText) {
  const about = {file: file.name, index};
  const holder = box("");
  const portraits = new Map();
  let isOpen = false;
  let ruleChanges = state.ruleChanges;

  async function takeLook() {
    const {style} = await ask("form-look", about);
    if (element("#form-style").textContent !== style) element("#form-style").textContent = style;
  }

  async function fetchPortrait(name) {
    portraits.set(name, "");
    const {url} = await ask("portrait", {...about, name}).catch(() => ({url: ""}));
    portraits.set(name, url);
    if (url) form.refresh();
  }

  const marks = waitingMarks(about, isWaiting => holder.classList.toggle("no-marks", isWaiting));
  await Promise.all([takeLook(), marks.update()]);
  const undo = button("Undo", () => form.undo());
  const redo = button("Redo", () => form.redo());
  const form = new CharacterForm(holder, {
    text: file.text,
    document: index,
    tools: false,
    send: request => ask("form", {file: file.name, request}),
    // The form gives an empty file a first line, but only opening a file must not change it.
    onText: text => isOpen && file.write(text),
    onAnswer() {
      undo.disabled = !form.canUndo;
      redo.disabled = !form.canRedo;
    },
    savePortrait: attempt(async picture =>
      (await ask("save-portrait", {file: file.name, ...await packed(picture)})).name),
    portraitUrl(name) {
      if (name.startsWith("data:")) return name;
      if (!portraits.has(name)) fetchPortrait(name);
      return portraits.get(name);
    },
  });
  await form.settled();
  if (holder.querySelector("[data-text]")) throw new Error("It has a mistake to put right.");
  isOpen = true;
  // Our own text editor stands in for the form's.
  holder.addEventListener("click", event => {
    if (!event.target.closest("[data-open='/text']")) return;
    event.stopPropagation();
    editAsText();
  }, {capture: true});
  return {
    element: box("padded", marks.element, holder),
    tools: [undo, redo, button("Fill in the rest", () => form.fill())],
    settle: () => form.settled(),
    begin: () => element("main").focus(),
    showCause(text) {
      const remarks = [...holder.querySelectorAll(".remark")];
      const remark = remarks.find(each => each.textContent === text);
      remark?.setAttribute("tabindex", "-1");
      remark?.focus({preventScroll: true});
      remark?.scrollIntoView({block: "center"});
    },
    update() {
      if (ruleChanges === state.ruleChanges) return;
      ruleChanges = state.ruleChanges;
      marks.update();
      // While the ruleset has errors, the list of problems says so.
      takeLook().then(() => form.refresh(), () => {});
    },
  };
}
