// A file that is being edited. What has been typed stays here until the server has saved it.
import {ask, state} from "./server.js";

const files = new Map();

class OpenFile {
  text = "";
  // What the file held when it was last read or saved from here, and the version of that.
  base = "";
  version = null;
  canEdit = false;
  // Whether `text` has yet to be saved, why that failed, and whether it ever was saved from here.
  isUnsaved = false;
  failure = null;
  wasSaved = false;
  #isTyped = false;
  #edits = 0;
  #saving = null;
  #timer;

  constructor(name) {
    this.name = name;
  }

  // Takes the text on the disk, unless that would drop an edit. `settle` brings in any edit that
  // is still on its way. Resolves to whether somebody else has changed the file.
  async load(settle = async () => true) {
    const edits = this.#edits;
    if (this.isUnsaved) return false;
    const {text, version, canEdit} = await ask("read", {file: this.name});
    const isOthers = version !== this.version;
    if (isOthers && !await settle()) return false;
    if (edits !== this.#edits) return false;
    Object.assign(this, {text, base: text, version, canEdit});
    return isOthers;
  }

  // A text that is `typed` in a text box is saved after a pause, and with the file's line ends.
  write(text, {typed = false} = {}) {
    Object.assign(this, {text, isUnsaved: true});
    this.#isTyped ||= typed;
    this.#edits += 1;
    clearTimeout(this.#timer);
    if (typed) this.#timer = setTimeout(() => this.save(), 400);
    else this.save();
    this.#tell();
  }

  // Resolves once all is saved, or has failed.
  save() {
    this.#saving ??= this.#saveAll().finally(() => {
      this.#saving = null;
      this.#tell();
    });
    return this.#saving;
  }

  discard() {
    Object.assign(this, {isUnsaved: false, failure: null, version: null});
  }

  async #saveAll() {
    const {token} = state;
    try {
      while (this.isUnsaved) {
        const {name: file, text, version} = this;
        const edits = this.#edits;
        this.version = (await ask("save", {file, text, version, typed: this.#isTyped})).version;
        this.base = text;
        Object.assign(this, {isUnsaved: edits !== this.#edits, failure: null, wasSaved: true});
      }
      this.#isTyped = false;
    } catch (error) {
      this.failure = error;
      // The editor was started again while this was on its way, and refused the old token.
      if (token !== state.token) await this.#saveAll();
    }
  }

  #tell() {
    dispatchEvent(new Event("filechange"));
  }
}

export function openFile(name) {
  if (!files.has(name)) files.set(name, new OpenFile(name));
  return files.get(name);
}

export const unsavedFiles = () => [...files.values()].filter(file => file.isUnsaved);

addEventListener("beforeunload", event => {
  if (unsavedFiles().length) event.preventDefault();
});
