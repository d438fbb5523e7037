"""Starts Firefox and WebKitGTK. Selenium is given every program's path, so it downloads nothing."""

import os
import shutil
from pathlib import Path

from selenium import webdriver

from tests.support import write

_FIREFOX_OFFLINE = {
    "app.normandy.enabled": False,
    "app.update.auto": False,
    "browser.region.network.url": "",
    "browser.safebrowsing.downloads.enabled": False,
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disablePrefetch": True,
    "network.proxy.allow_bypass": False,
    "network.proxy.failover_direct": False,
    "network.trr.mode": 5,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
}


def _program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    assert found, f"{names[0]} is missing: run `make test-browsers`"
    return found


def _environment(home, **settings):
    """So that the browser touches nothing of the user's own."""
    inherited = {key: value for key, value in os.environ.items() if not key.startswith("XDG_")}
    return inherited | {"HOME": str(home), "NO_AT_BRIDGE": "1", **settings}


def firefox(home, proxy_port):
    """Whatever is not for this computer goes to the proxy, which refuses it."""
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox-esr", "firefox")
    options.add_argument("--headless")
    options.enable_bidi = True
    preferences = {"network.proxy.type": 1, "browser.download.folderList": 2}
    preferences["browser.download.dir"] = str(home)
    for scheme in ("http", "ssl"):
        preferences[f"network.proxy.{scheme}"] = "127.0.0.1"
        preferences[f"network.proxy.{scheme}_port"] = proxy_port
    for name, value in (_FIREFOX_OFFLINE | preferences).items():
        options.set_preference(name, value)
    # Without this, Firefox ignores services.settings.server.
    environment = _environment(home, MOZ_REMOTE_SETTINGS_DEVTOOLS="1")
    service = webdriver.FirefoxService(_program("geckodriver"), env=environment)
    return webdriver.Firefox(options, service)


def webkit(home, proxy_port):
    """It has no headless mode, so it needs a display."""
    # Its toolbar would keep the window wider than a phone.
    write(home / ".config/gtk-3.0/gtk.css", "* { min-width: 0; padding: 0; margin: 0 }")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(max(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    for argument in ("--automation", f"--proxy=http://127.0.0.1:{proxy_port}"):
        options.add_argument(argument)
    options.add_argument("--ignore-host=127.0.0.1")
    service = webdriver.WebKitGTKService(_program("WebKitWebDriver"), env=_environment(home))
    return webdriver.WebKitGTK(options, service)
