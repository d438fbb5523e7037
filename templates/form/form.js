// The form for a character. It sends changes and swaps in HTML, and knows no rule.
//
//   const form = new CharacterForm(element, {
//     text,                  // The YAML, as it was saved.
//     send,                  // async (request) => answer; sheetgen/editing/form.py has both.
//     onAnswer,              // (answer) => …, with its name, values, sheet and so on.
//     onText,                // (text) => …, whenever the text is a new one, by Undo too.
//     document: 0,           // Which of the text's characters.
//     sheet: false,          // Whether each answer is to have the sheet's HTML.
//     first,                 // An answer for this text, made beforehand, to show at once.
//     waiting,               // Changes that an earlier form had `waiting`, to be made first.
//     onWaiting,             // () => …, whenever a request joins the queue or leaves it.
//     savePortrait,          // async (file) => its name for `portrait`. Or none can be picked.
//     portraitUrl,           // (name) => an address that shows it.
//     tools: true,           // With false, the host has the buttons for undo() … editAsText().
//   });
//
// Its methods: undo(), redo(), fill(), editAsText(), change({key, action, name, value}),
// refresh() after the rules have changed, setText(text) after the file has, fetchSheet() and
// settled(), which are promises, and close(). It has `text`, `waiting`, `canUndo` and `canRedo`.
//
// One request is under way at a time, and taps wait their turn for as long as `send` takes. If
// that throws, they go on waiting, and the form says so and offers to try again.

const TYPING_PAUSE = 250;

return class CharacterForm {
  #history;
  #queue = [];
  #opened = new Set();
  #digests = new Map();
  #typing = new Map();
  #running = null;
  #closed = new AbortController();

  constructor(element, options) {
    this.element = element;
    this.options = options;
    this.#history = new TextHistory(options.text);
    element.classList.add("form");
    element.classList.toggle("no-tools", options.tools === false);
    element.classList.toggle("no-portraits", !options.savePortrait);
    element.replaceChildren();
    const on = (type, handle) => element.addEventListener(type, handle, this.#closed);
    on("click", event => this.#clicked(event.target.closest("button")));
    on("input", event => this.#typed(event.target));
    on("change", event => this.#entered(event.target));
    on("focusout", event => this.#typing.has(event.target) && this.#entered(event.target));
    on("keydown", event => this.#pressed(event));
    if (options.first) this.#show(options.first);
    for (const task of [...options.waiting ?? [], {}]) this.#ask(task);
  }

  get waiting() {
    const tasks = this.#queue.filter(task => task.change || "text" in task);
    return tasks.map(({change, text}) => change ? {change} : {text});
  }

  get text() { return this.#history.text; }
  get canUndo() { return this.#history.canMove(-1); }
  get canRedo() { return this.#history.canMove(1); }

  undo() { this.#askAfterTyping({steps: -1}); }
  redo() { this.#askAfterTyping({steps: 1}); }
  change(change) { this.#askAfterTyping({change}); }
  fill() { this.change({key: "", action: "fill", value: String(Math.random())}); }
  editAsText() { this.#toggle("/text"); }
  setText(text) { this.#ask({text}); }
  refresh() { this.#ask({afresh: true}); }
  retry() { this.#run(); }

  close() {
    this.#sendTyping();
    this.#closed.abort();
  }

  // Resolves to whether all that was typed and tapped is in `text`.
  async settled() {
    this.#sendTyping();
    await this.#run();
    return !this.#queue.length;
  }

  // Resolves to the sheet's HTML, or to null if the character has errors.
  fetchSheet() {
    return new Promise(resolve => this.#askAfterTyping({withSheet: resolve}));
  }

  // What the user does

  #clicked(button) {
    if (button?.dataset.do) this[button.dataset.do]();
    else if (button?.dataset.open) this.#toggle(button.dataset.open);
    else if (button?.dataset.step) this.#step(button);
    else if (button?.dataset.change) this.change(changeOf(button, button.value));
    else if (button) this.#sendTyping();
  }

  #toggle(name) {
    this.#sendTyping();
    if (!this.#opened.delete(name)) this.#opened.add(name);
    this.#ask({});
  }

  #step(button) {
    const input = button.parentElement.querySelector("input");
    const number = Number(input.value || input.placeholder) + Number(button.dataset.step);
    const [least, most] = [input.min || -Infinity, input.max || Infinity];
    input.value = Number(Math.max(least, Math.min(most, number || 0)).toFixed(6));
    this.#entered(input);
  }

  #typed(control) {
    if (control.type === "search") narrowOffers(control);
    if (!control.matches("textarea, [type=text], [type=number]")) return;
    clearTimeout(this.#typing.get(control));
    const send = () => this.#entered(control);
    const isLive = "live" in control.dataset && control.value !== "";
    this.#typing.set(control, isLive ? setTimeout(send, TYPING_PAUSE) : 0);
  }

  async #entered(control) {
    if (control.type === "search") return;
    clearTimeout(this.#typing.get(control));
    this.#typing.delete(control);
    const value = control.type === "checkbox" && !control.checked ? "" : control.value;
    if (control.type === "file") {
      const [file] = control.files;
      const name = file && await this.options.savePortrait(file);
      control.value = "";
      if (name) this.change(changeOf(control, name));
    } else if ("text" in control.dataset) {
      // Half-typed text may be unreadable and then readable, and must not turn into the form.
      this.#opened.add("/text");
      const lineEnd = this.text.match(/\r\n?|\n/)?.[0] ?? "\n";
      this.#ask({control, text: value.replaceAll("\n", lineEnd)});
    } else if ("adds" in control.dataset) {
      control.value = "";
      if (value) this.#ask({change: changeOf(control, value)});
    } else if (!control.validity.badInput) {
      this.#ask({control, value});
    }
  }

  #pressed(event) {
    const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : "";
    if (key !== "z" && key !== "y") return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) this.redo();
    else this.undo();
  }

  // The queue

  #sendTyping() {
    for (const control of [...this.#typing.keys()]) this.#entered(control);
  }

  #askAfterTyping(task) {
    this.#sendTyping();
    this.#ask(task);
  }

  #ask(task) {
    if (task.control && "value" in task) task.change = changeOf(task.control, task.value);
    this.#queue.push(task);
    this.options.onWaiting?.();
    this.#run();
  }

  #run() {
    this.#running ??= this.#work().finally(() => {
      this.#running = null;
      if (this.#queue.length && !this.element.classList.contains("failed")) this.#run();
    });
    return this.#running;
  }

  async #work() {
    this.element.classList.remove("failed");
    this.element.setAttribute("aria-busy", "true");
    while (this.#queue.length) {
      const task = this.#queue[0];
      let answer;
      try {
        answer = await this.options.send(this.#request(task));
      } catch (error) {
        console.warn(error);
        this.element.classList.add("failed");
        break;
      }
      this.#queue.shift();
      this.#take(task, answer);
      this.options.onWaiting?.();
    }
    this.element.removeAttribute("aria-busy");
  }

  #request(task) {
    const history = this.#history;
    return {
      text: task.text ?? history.texts[history.index + (task.steps ?? 0)] ?? history.text,
      change: task.change,
      document: this.options.document ?? 0,
      opened: [...this.#opened],
      // A control's own part is always drawn again, so that it shows what was really taken.
      shown: [...this.#digests].filter(([id]) => !task.afresh && !task.control?.closest(`#${id}`))
        .map(([, digest]) => digest),
      sheet: Boolean(task.withSheet || (this.options.sheet && this.#queue.length === 1)),
    };
  }

  #take(task, answer) {
    const before = this.text;
    const isTyped = task.control?.matches("textarea, [type=text]");
    if (task.steps) this.#history.move(task.steps);
    else this.#history.add(answer.text, isTyped && task.control);
    if (!this.#closed.signal.aborted) this.#show(answer, task);
    if (this.text !== before) this.options.onText?.(this.text);
    this.options.onAnswer?.(answer);
    task.withSheet?.(answer.sheet);
  }

  #show(answer, task = {}) {
    const waiting = this.#queue.filter(each => each.control?.isConnected);
    const isBusy = control => this.#typing.has(control) || control.type === "search"
      // The text drops spaces at the end of what is being typed.
      || (control === document.activeElement && control === task.control
        && "live" in control.dataset && !answer.refusal)
      || waiting.some(each => each.control === control
        || (control.name && each.control.name === control.name));
    const parts = answer.parts.map(({id, html}) => {
      if (html === null) return this.element.querySelector(`#${id}`);
      const template = document.createElement("template");
      template.innerHTML = html;
      return template.content.firstElementChild;
    });
    keepingPlace(this.element, () => {
      swapChildren(this.element, parts, isBusy);
      this.element.querySelectorAll("[type=search]").forEach(narrowOffers);
    });
    this.#digests = new Map(answer.parts.map(part => [part.id, part.digest]));
    // What waits in a thing that was just renamed goes by its new name.
    if (["rename", "subject"].includes(task.change?.action)) {
      for (const each of waiting.filter(each => each.change?.name === task.change.name)) {
        each.change = changeOf(each.control, each.value);
      }
    }
    for (const [name, can] of [["undo", this.canUndo], ["redo", this.canRedo]]) {
      this.element.querySelector(`[data-do=${name}]`).setAttribute("aria-disabled", !can);
    }
    for (const image of this.element.querySelectorAll("[data-portrait]")) {
      const name = image.dataset.portrait;
      const url = name.startsWith("data:") ? name : this.options.portraitUrl?.(name);
      if (url && image.getAttribute("src") !== url) image.src = url;
    }
  }
};

function changeOf(control, value) {
  return {...JSON.parse(control.closest("[data-change]").dataset.change), value};
}
