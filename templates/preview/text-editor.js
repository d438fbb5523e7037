// Edits a file as text, with its problems at their lines.
import {box, button, hasChanged, make} from "./dom.js";
import {byGravity, problemItem} from "./problems.js";
import {state} from "./server.js";

// What to know about each kind of text: what to type, and what that does.
const MARKDOWN = [
  ["# Title", "and ## a smaller one, each on a line of its own"],
  ["**bold**", "and *italic*; an empty line begins a paragraph, and - begins a list"],
  ["[[Name]]", "prints a name or a number from the rules, and follows any change to them"],
  ["::: gm", "begins a box for the GM alone, and a line of ::: ends it"],
];
const YAML = [
  ["name: value", "is one setting; what belongs to it is indented under it with spaces"],
  ["#", "begins a remark. Take it away, with the space after it, to use an example"],
];

function help(file) {
  const rows = /\.ya?ml$/i.test(file.name) ? YAML : MARKDOWN;
  const items = rows.map(([code, text]) => make("li", {}, make("code", {}, code), ` ${text}`));
  const summary = make("summary", {}, "How to write this");
  return make("details", {className: "about hint"}, summary, make("ul", {}, ...items));
}

export function textEditor(file, notice) {
  const area = make("textarea", {
    value: file.text.replace(/^\ufeff/, ""),
    readOnly: !file.canEdit,
    spellcheck: !/\.ya?ml$/i.test(file.name),
    autocapitalize: "off",
    ariaLabel: `The text of ${file.name}`,
  });
  const lines = make("div", {className: "lines", ariaHidden: "true"});
  const listed = make("ol", {className: "text-problems", ariaLive: "polite"});
  const scroller = box("text-scroller", box("text-box", lines, area));

  function copyLines() {
    const texts = area.value.split("\n");
    while (lines.children.length > texts.length) lines.lastChild.remove();
    while (lines.children.length < texts.length) lines.append(box("", make("span", {})));
    [...lines.children].forEach(({firstChild}, index) => {
      if (firstChild.textContent !== texts[index]) firstChild.textContent = texts[index];
    });
    area.scrollTop = 0;
  }

  function goTo(line) {
    const start = area.value.split("\n").slice(0, line - 1).join("\n").length + Math.sign(line - 1);
    area.setSelectionRange(start, start);
    area.focus({preventScroll: true});
    lines.children[line - 1]?.scrollIntoView({block: "center"});
  }

  function update() {
    const problems = state.problems.filter(each => each.file === file.name).sort(byGravity);
    if (!hasChanged("text problems", problems) && listed.children.length) return;
    for (const line of lines.querySelectorAll("[class]")) line.removeAttribute("class");
    for (const {line, severity} of problems.toReversed()) {
      lines.children[line - 1]?.setAttribute("class", severity);
    }
    const link = ({line}) => button(`Line ${line}`, () => goTo(line), "link");
    listed.replaceChildren(...problems.map(problem => problemItem(problem, link(problem))));
  }

  // Only the browser knows the steps of a text box.
  const step = command => () => {
    area.focus({preventScroll: true});
    document.execCommand(command);
  };
  area.oninput = () => {
    copyLines();
    file.write(area.value, {typed: true});
  };
  copyLines();
  return {
    element: box("text-editor", notice ?? (file.canEdit && help(file)), scroller, listed),
    tools: file.canEdit ? [button("Undo", step("undo")), button("Redo", step("redo"))] : [],
    scroller,
    update,
    goTo,
    begin: () => goTo(lines.children.length),
  };
}
