"""The main paths in Firefox and WebKit. Only `make test-browsers` collects these."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests.browsers.drivers import firefox, webkit
from tests.browsers.window import DESKTOP, Window


class _WebHost(SimpleHTTPRequestHandler):
    """Serves files to any page, as jsDelivr does. As a proxy, it passes nothing on."""

    def end_headers(self):
        self.send_header("Access-Control-Allow-Origin", "*")
        super().end_headers()


@pytest.fixture
def host(tmp_path):
    """A web host for the test's folder."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_WebHost, directory=tmp_path)) as server:
        server.url = f"http://127.0.0.1:{server.server_port}/"
        threading.Thread(target=server.serve_forever).start()
        yield server
        server.shutdown()


@pytest.fixture(params=[firefox, webkit])
def window(request, host, tmp_path_factory):
    """A browser with a new profile."""
    home = tmp_path_factory.mktemp("home")
    with request.param(home, host.server_port) as driver:
        window = Window(driver, home)
        window.resize(DESKTOP)
        yield window
        driver.save_screenshot("end.png")
