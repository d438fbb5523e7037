"""The colour of pixels that do not show."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PIL.Image import Image


def whiten_erased(image: "Image") -> None:
    """Makes an RGBA image's transparent pixels white, since an eraser leaves their colours.

    A PDF reader blends them into their neighbours, so black would give the picture a dark fringe.
    """
    erased = image.getchannel("A").point([255] + [0] * 255)
    image.paste((255, 255, 255, 0), mask=erased)
