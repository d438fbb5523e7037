"""Prints the same fifth-edition characters with sheetgen and with dungeonsheets."""

import shutil
from pathlib import Path
from typing import Any

from contenders import BIN, SEED, clean, ours
from measure import Contender, race, verdict

from sheetgen import api


def dungeonsheets(count: int = 100) -> None:
    """The same 100 fifth-edition characters to PDF"""
    api.pregen("5e", count, seed=SEED, output="heroes")
    heroes = api.show("heroes")
    Path("their-heroes").mkdir()
    for number, hero in enumerate(heroes):
        lines = [f"{key} = {value!r}\n" for key, value in _in_their_format(hero).items()]
        Path("their-heroes", f"hero{number}.py").write_text("".join(lines), "utf-8")
    casters = sum(bool(_names(hero, "Spells")) for hero in heroes)
    print(f"  {casters} of {count} have spells")
    us = ours("sheetgen sheet", "sheet", "heroes", "--format", "pdf", pdfs=count)
    if shutil.which("pdflatex"):
        print("  pdflatex is installed, so dungeonsheets also typesets its pages of features")
    script = f'mkdir output && cd output && "{BIN / "makesheets"}" ../their-heroes'
    them = Contender("dungeonsheets", ["sh", "-c", script], clean, ("output/*_char.pdf", count))
    race(us, them)
    verdict("times faster than dungeonsheets", them.seconds / us.seconds, at_least=5)


def _names(hero: dict[str, Any], section: str) -> list[str]:
    return [entry["name"] for entry in hero["lists"].get(section, [])]


def _in_their_format(hero: dict[str, Any]) -> dict[str, object]:
    """Takes what `show --json` prints. dungeonsheets finds the features for itself, as we do."""
    fields, skills = hero["fields"], hero["traits"]["Skills"]
    armor, spells = _names(hero, "Armor"), _names(hero, "Spells")
    suits = [name if "mail" in name else f"{name} armor" for name in armor if name != "Shield"]
    # It has attack spells only among the spells.
    weapons = [name for name in _names(hero, "Weapons") if name not in spells]
    return {
        "dungeonsheets_version": "0.19.0",
        "name": hero["name"],
        "classes": [fields["Class"].replace("Sorcerer", "Sorceror")],  # Its spelling.
        "levels": [hero["tracks"]["Hit dice"]],
        "subclasses": [None],
        "race": fields["Race"].title(),
        "background": fields["Background"],
        "hp_max": hero["values"]["Max HP"],
        **{name.lower(): score for name, score in hero["traits"]["Abilities"].items()},
        "skill_proficiencies": [name.lower() for name, level in skills.items() if level],
        "skill_expertise": [name.lower() for name, level in skills.items() if level > 1],
        "armor": suits[0] if suits else "",
        "shield": "Shield" if "Shield" in armor else "",
        "weapons": [name.removesuffix(" strike") for name in weapons],
        "spells": spells,
        "languages": ", ".join(_names(hero, "Languages")),
        "equipment": ", ".join(_names(hero, "Gear")),
        "personality_traits": " ".join(_names(hero, "Personality")),
    }
