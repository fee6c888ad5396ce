"""A built site, served under a sub-path, and the browsers that read it."""

import json
import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from threading import Event, Thread

from playwright.sync_api import expect, sync_playwright

from rules_site.tools import programs
from rules_site.tools.server import Handler, server

ROOT = Path(__file__).resolve().parents[2]
PATIENCE_MS = 90_000
#: A script for tests that tap faster than any reader: to the page, their taps come a second apart.
UNHURRIED = """
let taps = 0;
Object.defineProperty(PointerEvent.prototype, "timeStamp", { get: () => (taps += 1000) });
"""
QUIET = ["--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
#: Each new profile would load the address bar's two popups, which takes longer than most of our pages do.
NO_POPUPS = "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,HttpsUpgrades,PaintHolding,MediaRouter"
#: A test's Python ends before optimising its WebAssembly has paid off.
_NO_OPTIMISING = "--js-flags=--liftoff-only"


def build(project, target, *only):
    """Build a project's site with its own code, whole or only some pages. A copy has only the core cards."""
    command = [sys.executable, "-m", "rules_site", "build", "--site-dir", str(target)]
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    if project != ROOT:
        environment.pop("HOLOCRON_CARDS", None)
    done = subprocess.run(
        [*command, *(["--only", *only] if only else [])], cwd=project, env=environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return Path(target)


class Host:
    """A server that notes every request, those of workers included, and can be made to fail."""

    def __init__(self, folder, base="/a/b/", handler=Handler):
        self.folder = Path(folder)
        self.requests = []
        #: Addresses that contain this are answered with half of their file, and then cut off.
        self.cutting = None
        #: While this is cleared, Python's download waits.
        self.python = Event()
        self.python.set()
        self.stopped = False
        host = self

        class Noting(handler):
            def do_GET(self):
                self.directory = str(host.folder)
                if "/pyodide/" in self.path:
                    host.python.wait()
                if host.stopped:
                    self.close_connection = True
                else:
                    super().do_GET()

            def log_request(self, code="-", size="-"):
                host.requests.append((self.path, int(code)))

            def copyfile(self, source, output):
                if host.cutting and host.cutting in self.path:
                    content = source.read()
                    output.write(content[: len(content) // 2])
                    self.close_connection = True
                else:
                    super().copyfile(source, output)

        self.server = server(self.folder, base=base, handler=Noting)
        self.url = f"http://127.0.0.1:{self.server.server_port}{base}"
        Thread(target=self.server.serve_forever, args=[0.05], daemon=True).start()

    def address(self, path, lang="en"):
        return self.url + ("" if lang == "en" else f"{lang}/") + path

    @property
    def failures(self):
        return [f"{code} {path}" for path, code in self.requests if code >= 400]

    def stop(self):
        self.stopped = True
        self.python.set()
        self.server.shutdown()
        self.server.server_close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()


@contextmanager
def chromium(light=False):
    """A Chromium that can reach this machine only. Without one, this fails. A `light` one is not for timing."""
    program, flags = (programs.light_chromium(), [_NO_OPTIMISING]) if light else (programs.chromium(), [])
    expect.set_options(timeout=PATIENCE_MS / 3)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=[*QUIET, NO_POPUPS, *flags])
        yield browser
        browser.close()


def new_page(browser, width=1280, scheme="light", **options):
    """A page in a fresh profile. A narrow one is a phone's, with a touch screen."""
    phone = width < 600
    viewport = {"width": width, "height": 740 if phone else 900}
    context = browser.new_context(viewport=viewport, color_scheme=scheme, **{"has_touch": phone} | options)
    context.set_default_timeout(PATIENCE_MS)
    return context.new_page()


def pause(page):
    """Let so long go by that the next tap is not the second half of a double one."""
    page.wait_for_timeout(550)


def settled(widget):
    """Wait until Pyodide has answered everything that was asked of a widget or an example."""
    # A locator's own waiting soon looks only twice a second.
    is_done = "(widget) => !widget.matches('[data-state=printed], [data-busy]')"
    widget.page.wait_for_function(is_done, arg=widget.element_handle(), polling=20)
    assert widget.get_attribute("data-state") == "live", widget.locator(".h-status").inner_text()
    return widget


def having(stored):
    """A script that fills the storage, if it is empty."""
    return f"localStorage.length || Object.assign(localStorage, {json.dumps(stored)});"


def storage(page):
    return page.evaluate("({ ...localStorage })")


def widget_of(page):
    return page.locator("[data-widget]").first


def result(widget):
    return json.loads(settled(widget).get_attribute("data-result"))


def type_in(widget, name, text):
    widget.locator(f"[name='{name}']").fill(text)
    widget.locator(f"[name='{name}']").blur()


def pick(widget, box, name):
    """Type a card's name into a search box, and tap that card."""
    finder = widget.locator(f"[data-search='{box}']")
    finder.get_by_role("combobox").first.fill(name)
    finder.locator("[role=option]", has=widget.page.get_by_text(name, exact=True)).first.click()
