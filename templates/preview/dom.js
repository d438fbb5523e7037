// Makes elements. Whatever a user has typed goes in as text, and never as HTML.

export const element = selector => document.querySelector(selector);
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

// A child that is false, null or undefined is left out.
export function make(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter(Boolean));
  return made;
}

export const box = (className, ...children) => make("div", {className}, ...children);
export const hint = text => make("p", {className: "hint"}, text);

export function button(label, onclick, className = "button") {
  return make("button", {type: "button", className, onclick}, label);
}

export function input(name, properties = {}) {
  return make("input", {name, className: "input", autocomplete: "off", ...properties});
}

// `choices` are pairs of a value and its label.
export function select(name, choices, properties = {}) {
  const options = choices.map(([value, label]) => new Option(label, value));
  return Object.assign(make("select", {name, className: "input"}, ...options), properties);
}

export function field(label, control) {
  return make("label", {className: "field"}, make("span", {}, label), control);
}

export function tick(label, properties, about) {
  const control = make("input", {type: "checkbox", ...properties});
  const small = about && make("span", {className: "hint"}, about);
  return make("label", {className: "tick"}, control, make("span", {}, label, small));
}

export function group(legend, ...children) {
  return make("fieldset", {}, make("legend", {}, legend), ...children);
}

// Drawing a part again would drop its focus and its selection, so only a change does that.
const drawnFrom = new Map();
export function hasChanged(part, value) {
  const before = drawnFrom.get(part);
  drawnFrom.set(part, JSON.stringify(value));
  return drawnFrom.get(part) !== before;
}
