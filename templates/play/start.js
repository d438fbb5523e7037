// Runs last, when every part has registered its view.

function showSavingProblem() {
  const problem = savingProblem();
  setText(one(".warning"), problem);
  one(".warning").hidden = !problem;
  one("#saved").hidden = Boolean(problem);
}

views.push(showSavingProblem);
sheet.before(one(".warning"), one("#offers"));
one("#saving").hidden = false;
nameThePages();
startStorage();
saveNewerState();
