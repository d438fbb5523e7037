"""Building HTML sheets, and using them under file:// as most players do."""

from pathlib import Path

from tests.support import ok, write

ADA = "game: fugu\nname: Ada\nskills: {Burglary: Great, Strength: Fair}\nweapons: [Dagger]\n"
MINA = "game: cabal\nname: Mina\nskills: {Detective: Good}\n"


def built(text=ADA, file="ada.yaml", *flags, output="output"):
    ok("sheet", write(file, text), "--format", "html", "-o", output, *flags)
    return address(f"{output}/{Path(file).stem}.html")


def address(path):
    return Path(path).absolute().as_uri()


def opened(page, url):
    page.goto(url)
    return page


def box(page, name):
    return page.locator(f'input[name="{name}"]')


def ticks(page):
    return page.eval_on_selector_all(".box :checked", "boxes => boxes.map(box => box.name)")


def state(page, track):
    return page.locator(f'[data-section="{track}"] .state').text_content()


def notes(page):
    return page.get_by_role("textbox", name="Notes", exact=True)


def press(page, name, times=1):
    for _ in range(times):
        page.get_by_role("button", name=name, exact=True).click(force=True)


def load_dice(page, faces, low=-1, sides=3):
    page.evaluate(
        "next => { Math.random = () => next.shift() }",
        [(face - low + 0.5) / sides for face in faces],
    )


def roll(page, what, faces, **die):
    load_dice(page, faces, **die)
    page.get_by_role("button", name=f"Roll {what}").first.click()
    return page.locator(".total").text_content().strip()


def faces(page):
    return page.eval_on_selector_all(".die", "dice => dice.map(die => die.ariaLabel)")


def field(page, name):
    return page.get_by_role("textbox", name=name, exact=True)


def beside(page):
    """Another tab of the same browser, on the same sheet."""
    return opened(page.context.new_page(), page.url)


def clear_all(page):
    page.once("dialog", lambda question: question.accept())
    press(page, "Clear ticks and notes")


def typed(page):
    """Every text on the sheet, by its field's label."""
    script = "all => all.filter(one => one.value).map(one => [one.ariaLabel, one.value])"
    return dict(page.eval_on_selector_all("textarea", script))
