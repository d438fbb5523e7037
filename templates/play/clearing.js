// Clearing ticks and notes, and Undo. What was cleared stays in the record, so Undo lasts.

// Cleared notes are all kept. Of the times when only ticks were cleared, this many are.
const TICK_CLEARINGS_KEPT = 10;

function forgetOldTicks(record) {
  const onlyTicks = record.cleared.filter(marks => !hasNotes(marks));
  const forgotten = onlyTicks.slice(0, -TICK_CLEARINGS_KEPT);
  record.cleared = record.cleared.filter(marks => !forgotten.includes(marks));
}

// `parts` holds "ticks", or "ticks", "notes" and "counts".
function clear(parts) {
  change(record => {
    const taken = {};
    for (const part of parts) {
      taken[part] = record[part];
      record[part] = Object.create(null);
    }
    // The currency's boxes are a count of points, and wiping the wounds must not refund them.
    if (!parts.includes("counts") && taken.ticks[rules.currency]) {
      record.ticks[rules.currency] = taken.ticks[rules.currency];
      delete taken.ticks[rules.currency];
    }
    if (hasMarks(marksOf(taken))) record.cleared.push(marksOf(taken));
    forgetOldTicks(record);
  });
}

function undo() {
  change(record => addMarks(record, marksOf(record.cleared.pop())));
  if (one("#undo").hidden) one("#reset-all").focus();
}

one("#reset-ticks").addEventListener("click", () => clear(["ticks"]));
one("#reset-all").addEventListener("click", () => {
  if (confirm(word("confirm reset"))) clear(["ticks", "notes", "counts"]);
});
one("#undo").addEventListener("click", undo);
views.push(record => one("#undo").hidden = record.cleared.length === 0);
