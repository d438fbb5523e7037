// Dice of a thing's own, and random tables. A book has this script too, so it needs no other.
//
// An element's data-throw holds {text, handfuls, bonus}, and for a table also its `rows`.

const minusText = number => String(number).replace("-", "−");

function throwHandful({number, extra, low, sides, signed, beside}) {
  const sizes = [...Array(number + Math.abs(extra)).fill(sides), ...beside];
  const thrown = sizes.map(size => ({face: low + Math.floor(Math.random() * size), signed}));
  const dropped = extra + beside.length;
  const worstFirst = [...thrown].sort((a, b) => Math.sign(dropped) * (a.face - b.face));
  for (const die of worstFirst.slice(0, Math.abs(dropped))) die.dropped = true;
  return thrown;
}

function throwHandfuls({handfuls, bonus}) {
  const result = {total: bonus, thrown: []};
  for (const handful of handfuls) {
    for (const die of throwHandful(handful)) {
      result.thrown.push(die);
      if (!die.dropped) result.total += die.face * handful.times;
    }
  }
  return result;
}

// Gives the dice as they fell, and what they come to: {total, name, working}.
function rollOwnDice(dice) {
  const {total, thrown} = throwHandfuls(dice);
  const working = [dice.text];
  const partText = part => {
    if (typeof part === "string") return part.replaceAll("**", "");
    const rolled = minusText(throwHandfuls(part).total);
    working.push(`${part.text} = ${rolled}`);
    return rolled;
  };
  const row = dice.rows?.find(each => total <= each.high);
  const name = row?.cells.map(cell => cell.map(partText).join("")).join(" · ") ?? "";
  return {thrown, reading: {total: minusText(total), name, working}};
}

// Makes a button of the dice, or of a table's die, and returns it. `title` is given what rolls.
function ownDiceButton(place, title) {
  const dice = JSON.parse(place.dataset.throw);
  const section = place.closest("section[data-section]");
  let holder = place;
  if (dice.rows) holder = place.querySelector(".die-name") ?? section.querySelector("h2");
  const button = Object.assign(document.createElement("button"), {type: "button"});
  button.className = "own-dice";
  button.title = title(`${place.dataset.label} ${dice.text}`);
  button.setAttribute("aria-label", button.title);
  button.append(...holder.childNodes);
  holder.append(button);
  return {dice, button};
}

// For a page without a tray: each result shows beside what was tapped.
function rollInPlace(title) {
  for (const place of document.querySelectorAll("[data-throw]")) {
    const {dice, button} = ownDiceButton(place, title);
    const output = Object.assign(document.createElement("output"), {className: "rolled"});
    if (!dice.rows) button.after(output);
    else (place.caption ?? place.createCaption()).append(output);
    button.addEventListener("click", () => {
      const {total, name} = rollOwnDice(dice).reading;
      output.textContent = name ? `${total}: ${name}` : ` = ${total}`;
    });
  }
}
