"""The arithmetic that people type in TeX, as text. A real equation is beyond it."""

import re
from html.entities import html5

#: Most symbols have the same name in HTML.
_NAMED = {"cdot": "·", "to": "→", "neq": "≠", "infty": "∞", "approx": "≈", "ldots": "…"}
_NAMED |= {"min": "min", "max": "max", "left": "", "right": "", "quad": " "}
_GROUP = r"\{([^{}]*)\}"
_DEEPEST, _LONGEST = 5, 500


def from_tex(tex: str) -> str:
    """Markdown for what stands between two dollar signs. Empty if it has more than we know."""
    if len(tex) > _LONGEST:
        return ""
    text = re.sub(r"\\[,;: ]", " ", tex.replace("*", "×").replace("-", "−"))
    for _ in range(_DEEPEST):
        text = re.sub(rf"\\(?:text\w*|math\w+|operatorname){_GROUP}", r"\1", text)
        text = re.sub(rf"\\[dt]?frac{_GROUP}{_GROUP}", _fraction, text)
        text = re.sub(rf"\\sqrt{_GROUP}", lambda root: f"√{_bracketed(root[1])}", text)
        text = re.sub(rf"\^(?:{_GROUP}|(\w))", r"<sup>\1\2</sup>", text)
        text = re.sub(rf"_(?:{_GROUP}|(\w))", r"<sub>\1\2</sub>", text)
    text = re.sub(r"\\([a-zA-Z]+)", _symbol, text).replace("\\%", "%")
    return "" if re.search(r"[\\{}]", text) else text.strip()


def _symbol(command: re.Match[str]) -> str:
    return _NAMED.get(command[1], html5.get(f"{command[1]};", command[0]))


def _fraction(parts: re.Match[str]) -> str:
    """After a number, or before one, it needs brackets of its own."""
    fraction = f"{_bracketed(parts[1])}/{_bracketed(parts[2])}"
    round_it = parts.string[: parts.start()].rstrip()[-1:] + parts.string[parts.end() :][:1]
    return f"({fraction})" if re.search(r"[\w/^]", round_it) else fraction


def _bracketed(text: str) -> str:
    return text.strip() if text.strip().isalnum() else f"({text})"
