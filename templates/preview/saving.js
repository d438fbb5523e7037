// Says whether the open file is saved, and offers ways on for any file that is not.
import {act, attempt} from "./dialogs.js";
import {box, button, element, hasChanged, make} from "./dom.js";
import {unsavedFiles} from "./open-file.js";

const lastPart = name => name.split(/[\\/]/).at(-1);

function download(file) {
  const href = URL.createObjectURL(new Blob([file.text]));
  make("a", {href, download: lastPart(file.name)}).click();
}

function failureNotice(file, reopen) {
  const takeTheirs = () => {
    file.discard();
    reopen();
  };
  const resolve = (action, more) => attempt(async () => {
    await act(action, {file: file.name, text: file.text, ...more});
    takeTheirs();
  });
  const {isConflict} = file.failure;
  const kept = isConflict
    ? "That version is untouched, and yours is still here."
    : "What you typed is still here.";
  const ways = box("row",
    !isConflict && button("Try again", () => file.save()),
    isConflict && button("Keep both changes", resolve("save-both", {base: file.base})),
    isConflict && button("Use mine", resolve("save-mine")),
    button("Download mine", () => download(file)),
    button("Drop mine, and use the saved one", takeTheirs));
  const cause = make("b", {}, `${lastPart(file.name)} is not saved.`);
  return box("", make("p", {}, cause, ` ${file.failure.message} ${kept}`), ways);
}

function words(file) {
  if (unsavedFiles().some(each => each.failure)) return ["error", "Not saved", ""];
  if (file?.isUnsaved) return ["", "Saving…", ""];
  if (file?.wasSaved) return ["", "Saved", ` to ${file.name}`];
  return ["", "", file?.canEdit ? "Changes are saved as you go" : ""];
}

export function drawSaving(file, reopen) {
  const [className, short, rest] = words(file);
  if (hasChanged("saved", [short, rest])) {
    element("#saved").className = className;
    element("#saved").replaceChildren(short, make("span", {}, rest));
  }
  const failed = unsavedFiles().filter(each => each.failure);
  if (hasChanged("unsaved", failed.map(each => [each.name, each.failure.message]))) {
    element("#unsaved").replaceChildren(...failed.map(each => failureNotice(each, reopen)));
  }
}
