// The texts that Undo and Redo go back and forth among.
class TextHistory {
  constructor(text) {
    this.texts = [text];
    this.index = 0;
  }

  get text() { return this.texts[this.index]; }

  // A run of typing in one control is one step.
  add(text, typedIn) {
    if (text === this.text) return;
    if (!typedIn || typedIn !== this.typedIn) this.index += 1;
    this.texts.splice(this.index, Infinity, text);
    this.typedIn = typedIn;
  }

  canMove(steps) { return this.index + steps in this.texts; }

  move(steps) {
    if (this.canMove(steps)) this.index += steps;
    this.typedIn = null;
  }
}
