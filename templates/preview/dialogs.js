// Questions, and the line that says what was done and offers to undo it.
import {box, button, element, make} from "./dom.js";
import {ask} from "./server.js";
import {openNew} from "./views.js";

// `submit` gets the controls' values. If it throws, the dialog says why and keeps what was typed.
// If it returns false, the dialog stays open. Without `submit`, there is only a way to close it.
export function openDialog({title, content, action, submit}) {
  const failure = make("p", {className: "alert", role: "alert"});
  const go = submit && make("button", {className: "button primary"}, action);
  const cancel = button(submit ? "Cancel" : "Close", () => dialog.close());
  const foot = box("foot", failure, box("row", cancel, go));
  const form = make("form", {}, make("h2", {}, title), box("content stack", ...content), foot);
  const dialog = make("dialog", {ariaLabel: title, onclose: () => dialog.remove()}, form);
  form.onsubmit = async event => {
    event.preventDefault();
    if (form.ariaBusy) return;
    form.ariaBusy = "true";
    failure.textContent = "";
    try {
      if (await submit(Object.fromEntries(new FormData(form)), form) !== false) dialog.close();
    } catch (error) {
      failure.textContent = error.message;
    }
    form.ariaBusy = null;
  };
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

const SECONDS_ON_SCREEN = 15;
let leaving;

export function say(text, {failed = false, undo, stays = failed} = {}) {
  const toast = element("#toast");
  const close = Object.assign(button("×", () => toast.replaceChildren(), "link"), {
    ariaLabel: "Dismiss",
  });
  toast.className = failed ? "failed" : "";
  toast.replaceChildren(make("p", {}, text), ...undo ? [button("Undo", undo, "link")] : [], close);
  clearTimeout(leaving);
  if (!stays) leaving = setTimeout(() => toast.replaceChildren(), SECONDS_ON_SCREEN * 1000);
}

// A refusal is about the page on which it was met.
addEventListener("hashchange", () => element("#toast.failed")?.replaceChildren());

// For a button: runs the work, and says why if it fails.
export const attempt = work => async (...details) => {
  try {
    return await work(...details);
  } catch (error) {
    say(error.message, {failed: true});
  }
};

// Has the server do something, says so, and opens whatever it has made.
export async function act(action, request) {
  const answer = await ask(action, request);
  const undo = "step" in answer && attempt(() => act("undo", {step: answer.step}));
  if (answer.said) say(answer.said, {undo, stays: action.startsWith("delete")});
  if (answer.show) openNew(answer);
  return answer;
}
