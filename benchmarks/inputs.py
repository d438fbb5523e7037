"""Fresh characters and books for one run, from its seed."""

import csv
import random
import shutil
from pathlib import Path

from sheetgen import api
from sheetgen.documents.sheet.plan import plan_sheets
from sheetgen.pipeline.jobs import WebPageJob
from sheetgen.pipeline.options import Options
from sheetgen.pipeline.plan import Plan

WORDS = """the a of to and in when each player roll dice level skill story scene wound rest coin
weapon round margin success failure character difficulty advantage describes decides chooses spends
recovers against before"""


def campaign(folder: str, count: int, seed: int, game: str = "fugu") -> None:
    """Write a campaign of random characters."""
    Path(folder).mkdir()
    Path(folder, "ruleset.yaml").write_text(f"extends: {game}\nname: Convention\n")
    made = api.pregen(folder, count, seed=seed, output=Path(folder, "characters"))
    if made.starting_points:
        made.starting_points.unlink()


def table_log(folder: str, sessions: int, seed: int) -> None:
    """Write a log in which each PC is absent, spends, gains and loses something now and then."""
    chance = random.Random(seed)
    names = [path.stem for path in sorted(Path(folder, "characters").glob("*.yaml"))]
    carried = {name: [] for name in names}
    lines = []
    for number in range(sessions):
        present = chance.sample(names, len(names) - 2)
        lines += [f"- title: Evening {number}", f"  present: [{', '.join(present)}]", "  earned: 2"]
        for key, words in (("recap", 60), ("secret", 15)):
            lines.append(f"  {key}: {' '.join(chance.choices(WORDS.split(), k=words))}")
        lines.append("  characters:")
        for name in present[:6]:
            changes = f"spent: 1, gain: {{gear: [Relic {number}]}}"
            if carried[name] and chance.random() < 0.5:
                changes += f", lose: {{gear: [Relic {carried[name].pop()}]}}"
            carried[name].append(number)
            lines.append(f"    {name}: {{{changes}}}")
    Path(folder, "sessions.yaml").write_text("\n".join(lines))


def paper_html(plan: Plan, folder: str) -> None:
    """Write what sheetgen gives WeasyPrint, with its styles inside and its fonts beside it."""
    Path(folder, "fonts").mkdir(parents=True)
    for document in plan.documents:
        page = document.job([]).page
        rules = [font.rule("fonts/") for font in page.fonts] + [style.css for style in page.styles]
        css = "\n".join(rules)
        html = WebPageJob(page).run().data.decode()
        html = html.replace("</head>", f"<style>{css}</style></head>", 1)
        Path(folder, document.output).with_suffix(".html").write_text(html, "utf-8")
    for font in page.fonts:
        shutil.copy(font.path, Path(folder, "fonts", font.file_name))


def paper_sheets(characters: str | Path, folder: str) -> None:
    """Write the HTML from which these characters' PDFs are made."""
    paper_html(plan_sheets([characters], Options(format="pdf")), folder)


def book(folder: str, chapters: int, seed: int) -> None:
    """Write chapters of about ten A5 pages: prose, tables, boxes, footnotes and references."""
    chance = random.Random(seed)

    Path(folder, "book").mkdir(parents=True)
    Path(folder, "ruleset.yaml").write_text("name: Long book\nvalues: {Luck: 3}\n")
    for chapter in range(chapters):
        parts = [f"# Chapter {chapter}", prose(chance, 25)]
        for section in range(8):
            table = "| Roll | Result |\n|---|---|\n" + "".join(
                f"| {n} | {prose(chance, 5)} |\n" for n in range(6)
            )
            parts += [f"## Part {chapter} {section}", *(prose(chance, 80) for _ in range(3))]
            parts += [
                f"[[Luck]] {prose(chance, 30)}[^{section}] [Back](#part-{chapter}-0)",
                f"[^{section}]: {prose(chance, 10)}",
            ]
            parts += [table if section % 2 else f"::: example\n{prose(chance, 40)}\n:::"]
        Path(folder, "book", f"{chapter}.md").write_text("\n\n".join(parts))


def prose(chance: random.Random, words: int) -> str:
    """Return a sentence of this many words."""
    return " ".join(chance.choices(WORDS.split(), k=words)).capitalize() + "."


def handout(file: str, parts: int, seed: int) -> None:
    """Write a handout with this many parts, each about a fifth of a page."""
    chance = random.Random(seed)
    blocks = ["# A letter"]
    for part in range(parts):
        blocks += [f"## Part {part}", prose(chance, 90), f"::: gm\n{prose(chance, 20)}\n:::"]
    Path(file).write_text("\n\n".join(blocks))


def deck(folder: str, count: int, seed: int) -> None:
    """Write a game with a deck of this many spells, in a spreadsheet."""
    chance = random.Random(seed)
    Path(folder).mkdir()
    rules = "name: Spells\nvalues: {Luck: 3}\ncards: {decks: {Spells: {of: spells.csv}}}\n"
    Path(folder, "ruleset.yaml").write_text(rules)
    rows = ["Name,Rank,Range,Description"]
    for number in range(count):
        text = prose(chance, chance.randint(10, 60))
        rows.append(f"Spell {number},{chance.randint(1, 9)},{chance.randint(1, 30)} m,{text}")
    Path(folder, "spells.csv").write_text("\n".join(rows))


def spreadsheet(file: str, characters: Path) -> None:
    """Write these FUGU characters as rows to import."""
    with Path(file).open("w", encoding="utf-8", newline="") as stream:
        rows = csv.writer(stream)
        lists = ["Gifts", "Faults", "Gear", "Weapons"]
        rows.writerow(["Name", "Skills", *lists])
        for character in api.show(characters):
            levels = character["traits"]["Skills"]
            skills = ", ".join(f"{name}: {level}" for name, level in levels.items())
            entries = [character["lists"].get(name, []) for name in lists]
            cells = ["\n".join(entry["name"] for entry in each) for each in entries]
            rows.writerow([character["name"], skills, *cells])
