"""A browser's window, used as a person uses it: by role and label, and with patience."""

import base64
import json
from pathlib import Path

from selenium import webdriver
from selenium.common import exceptions
from selenium.webdriver import Keys
from selenium.webdriver.support.wait import WebDriverWait

PHONE, DESKTOP = (360, 740), (1366, 900)
#: Seconds. Only a failing test waits this long.
PATIENCE = 300

_ROLES = {
    "button": "button, [role=button], summary",
    "checkbox": "[type=checkbox]",
    "field": "textarea, select, input:not([type=radio], [type=checkbox])",
    "link": "a[href]",
    "radio": "[type=radio]",
    "radiogroup": "[role=radiogroup]",
}
#: WebDriver can compute a name too, but takes a round trip for each element.
_FIND = """
    const [selector, name, within] = arguments;
    const root = within ?? [...document.querySelectorAll("dialog:modal")].at(-1) ?? document;
    const nameOf = one => (one.ariaLabel ?? (one.labels?.[0] ?? one).innerText).trim();
    const shown = [...root.querySelectorAll(selector)].filter(one => one.checkVisibility());
    return shown.find(one => nameOf(one) === name) ??
        shown.find(one => nameOf(one).startsWith(name));
"""
#: At the window's edge, it could be under a bar that stays in place. A box's label covers the box.
_AIM = """
    const [one] = arguments;
    one.scrollIntoView({block: "center"});
    return one.matches("label [type=checkbox], label [type=radio]") ? one.closest("label") : one;
"""
#: A page that is being drawn again raises these.
_PASSING = (
    exceptions.StaleElementReferenceException,
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
    exceptions.NoSuchElementException,
)


class Window:
    def __init__(self, driver, home):
        self.driver, self.home = driver, home
        self.is_firefox = isinstance(driver, webdriver.Firefox)

    def resize(self, size):
        width, height = size
        if self.is_firefox:
            viewport = {"width": width, "height": height}
            tab = self.driver.current_window_handle
            self.driver.browsing_context.set_viewport(context=tab, viewport=viewport)
        else:
            self.driver.set_window_size(width, height)
        self.until(lambda: self.run("return innerWidth") == width)
        # By the second frame, it has been drawn.
        self.run("return new Promise(on => requestAnimationFrame(() => requestAnimationFrame(on)))")

    def open(self, address):
        self.driver.get(address)

    def reload(self):
        self.driver.refresh()

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def until(self, condition, what=""):
        """Waits for a true result, and returns it."""
        wait = WebDriverWait(self.driver, PATIENCE, 0.3, _PASSING)
        return wait.until(lambda driver: condition(), what)

    def find(self, role, name, within=None):
        """The first in sight that has this name, or else one whose name starts so."""
        return self.until(lambda: self.run(_FIND, _ROLES[role], name, within), f"no {role} {name}")

    def press(self, name, role="button", within=None):
        def click():
            self.run(_AIM, self.find(role, name, within)).click()
            return True

        self.until(click, f"{name} cannot be pressed")

    def fill(self, name, text):
        self.press(name, "field")
        # WebKit's driver returns before the page has had the click.
        selected = "const one = document.activeElement; one.select?.(); return one"
        self.until(lambda: self.run(selected) == self.find("field", name), f"{name} has no focus")
        self.type(text)

    def type(self, keys):
        webdriver.ActionChains(self.driver).send_keys(keys.replace("\n", Keys.RETURN)).perform()

    def value(self, name):
        return self.find("field", name).get_property("value")

    def text(self, selector="body"):
        """What can be read there, with single spaces."""
        shown = self.run("return document.querySelector(arguments[0])?.innerText", selector)
        return " ".join((shown or "").split())

    def sees(self, text, selector="body"):
        self.until(lambda: text.lower() in self.text(selector).lower(), f"no {text} in {selector}")

    def shows_picture(self, selector):
        """Returns the width of the first there that has been loaded."""
        script = """const images = [...document.querySelectorAll(arguments[0])];
                    return images.find(image => image.naturalWidth)?.naturalWidth"""
        return self.until(lambda: self.run(script, selector), f"no picture at {selector}")

    def download(self, name, role="button"):
        """Presses what saves a file, and moves that file to the working folder."""
        if not self.is_firefox:
            return self._offered_file(name, role)
        self.press(name, role)
        # It stands there empty until it is whole.
        (file,) = self.until(lambda: [f for f in self.home.glob("*.yaml") if f.stat().st_size])
        return file.rename(file.name)

    def _offered_file(self, name, role):
        """WebKitGTK asks where to save in a dialog that WebDriver cannot reach."""
        self.run("""
            window.offered = null;
            const take = link => offered = [link.download, link.href];
            HTMLAnchorElement.prototype.click = function () { take(this) };
            for (const link of document.querySelectorAll("a[download]")) {
              link.onclick = () => take(link) && false;
            }
        """)
        self.press(name, role)
        file, address = self.until(lambda: self.run("return offered"))
        read = "return fetch(arguments[0]).then(got => got.bytes()).then(bytes => [...bytes])"
        Path(file).write_bytes(bytes(self.run(read, address)))
        return Path(file)

    def print_to(self, path):
        """Only Firefox's driver can print."""
        Path(path).write_bytes(base64.b64decode(self.driver.print_page()))

    def store(self, key, record):
        self.run("localStorage.setItem(...arguments)", key, json.dumps(record))

    def assert_fits(self, view):
        """Nothing is too wide, on a phone or a desktop. Leaves a picture of each in the folder."""
        for size in (PHONE, DESKTOP):
            self.resize(size)
            self.driver.save_screenshot(f"{view}-{size[0]}.png")
            assert self.run("return document.documentElement.scrollWidth") <= size[0]
