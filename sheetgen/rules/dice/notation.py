"""A handful of like dice: NdX or NdF."""

import re
from typing import NamedTuple

from sheetgen.model import limits
from sheetgen.model.problems import input_error
from sheetgen.model.text import Text, fold, quoted


class Dice(NamedTuple):
    number: int
    faces: range

    @classmethod
    def parse(cls, text: Text) -> "Dice":
        """Reads `4dF`, `2d6`, `d20` or `d%`."""
        match = re.fullmatch(r"([0-9]{0,9}) ?d ?(f|%|[0-9]{1,9})", fold(text))
        if not match:
            raise input_error(
                text.place, f"{quoted(text)} is not dice; write them like 4dF, 2d6 or d20"
            )
        number = int(match[1] or 1)
        faces = range(-1, 2) if match[2] == "f" else range(1, int(match[2].replace("%", "100")) + 1)
        if not (1 <= number <= limits.DICE and 2 <= len(faces) <= limits.DIE_SIDES):
            limit = f"1 to {limits.DICE} dice of 2 to {limits.DIE_SIDES} sides"
            raise input_error(text.place, f"{text} is past the limit of {limit}")
        if number * len(faces) > limits.SIDES_IN_ALL:
            raise input_error(
                text.place,
                f"{text} is past the limit of {limits.SIDES_IN_ALL} sides in all; use fewer dice",
            )
        return cls(number, faces)

    @property
    def centred(self) -> bool:
        """Whether the faces are −1, 0 and +1, so that results print with a sign."""
        return self.faces.start < 0

    def for_browser(self) -> dict[str, object]:
        """The dice as plain data, for the HTML sheet's script."""
        return {
            "name": str(self),
            "number": self.number,
            "low": self.faces.start,
            "sides": len(self.faces),
            "signed": self.centred,
        }

    def __str__(self) -> str:
        if self.centred:
            return f"{self.number}dF"
        return f"{self.number if self.number > 1 else ''}d{len(self.faces)}"
