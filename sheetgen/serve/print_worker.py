"""Makes what Print… asks for. The order comes in on stdin, and lines of JSON go out on stdout."""

import json
import sys
from collections.abc import Collection
from itertools import count
from pathlib import Path

from sheetgen.model.problems import in_order
from sheetgen.pipeline.lock import locked
from sheetgen.pipeline.options import Options
from sheetgen.pipeline.plan import Document, Plan
from sheetgen.pipeline.run import run
from sheetgen.serve.layout_worker import as_input_error
from sheetgen.serve.plans import plan_everything


def _name_of(output: str) -> str:
    """What a document is called in any format and any size of print."""
    return output.replace("-large-print", "").rpartition(".")[0]


def _keep_only(plan: Plan, chosen: Collection[str]) -> None:
    """Leaves the chosen documents, those that they build on, and any fonts."""
    needed: set[str] = set()
    for document in reversed(plan.documents):
        is_wanted = _name_of(document.output) in chosen or document.label.kind == "font"
        if is_wanted or document.output in needed:
            needed |= {document.output, *document.inputs}
    plan.documents = [document for document in plan.documents if document.output in needed]
    plan.owned = {}


def _tell(**news: object) -> None:
    print(json.dumps(news), file=sys.__stdout__, flush=True)


def _print(subject: Path, options: Options, outputs: list[str] | None) -> None:
    chosen = {_name_of(output) for output in outputs or ()}
    with locked(options.output):
        plan = Plan(options)
        plan_everything(plan, subject, every_sheet=bool(chosen))
        if chosen:
            _keep_only(plan, chosen)
        done = count(1)

        def progress(document: Document) -> None:
            _tell(done=next(done), of=len(plan.documents), title=document.label.title)

        report = run(plan, progress)
    made = {path.relative_to(report.folder).as_posix() for path in report.files}
    links = []
    for document in plan.documents:
        output, label = document.output, document.label
        is_wanted = _name_of(output) in chosen if chosen else label.is_listed
        has_better = output == label.html and label.pdf in made
        if is_wanted and output in made and not has_better and label.kind != "index":
            links.append({"output": output, "title": label.title, "gm": label.gm})
    errors = [problem for problem in in_order(report.problems) if problem.severity == "error"]
    _tell(files=sorted(made), links=links, errors=errors, remarks=report.remarks)


def main() -> None:
    """Carries out one order."""
    order = json.load(sys.stdin)
    sys.stdout = sys.stderr
    try:
        _print(Path(order["subject"]), Options(**order["options"]), order["outputs"])
    except Exception as error:
        _tell(error=" ".join(problem.message for problem in as_input_error(error).problems))


if __name__ == "__main__":
    main()
