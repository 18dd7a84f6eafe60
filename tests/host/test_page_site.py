"""The page as an app, served from a subfolder of a host on this machine."""

import contextlib
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from devtools.browser import PHONE, Tab
from dicetower.errors import Failure
from dicetower.web import bundle, wasm

pytestmark = pytest.mark.slow

IS_KEPT = "navigator.serviceWorker.ready.then(() => true)"
IS_UPDATED = """async () => {
  const worker = await navigator.serviceWorker.ready;
  await worker.update();
  while (worker.installing || worker.waiting) await new Promise((go) => setTimeout(go, 50));
}"""


@contextlib.contextmanager
def hosted(asked, port=0):
    class Handler(SimpleHTTPRequestHandler):
        def log_message(self, *_):
            asked.append(self.path)

    with ThreadingHTTPServer(("127.0.0.1", port), partial(Handler, directory=Path.cwd())) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            yield server.server_port
        finally:
            server.shutdown()


def test_it_installs_plays_with_no_server_and_takes_up_a_newer_build(run, browser, monkeypatch):
    asked = []
    assert run("web", "--site", "games/three man").status == 0
    with browser.new_context(viewport=PHONE, has_touch=True) as context:
        with hosted(asked) as port:
            tab = Tab(context, f"http://127.0.0.1:{port}/games/three%20man/").start()
            tab.page.evaluate(IS_KEPT)
            errors = context.new_cdp_session(tab.page).send("Page.getInstallabilityErrors")
            assert {each["errorId"] for each in errors["installabilityErrors"]} <= {"in-incognito"}
        assert tab.load().wait(3).roll(3, 5).badges[5] == "Seat 6, drinks 1, Three Man"

        real = bundle.asset
        monkeypatch.setattr(
            bundle, "asset", lambda name: real(name).replace("<main>", "<main id=new>")
        )
        assert run("web", "--site", "games/three man").status == 0
        with hosted(asked, port):
            tab.load().page.evaluate(IS_UPDATED)
        assert tab.load().wait(3).badges[5] == "Seat 6, drinks 1, Three Man"
        assert (tab.page.locator("#new").count(), tab.trouble) == (1, [])
    assert all(path.startswith("/games/three%20man/") for path in asked)


def test_another_sites_page_is_never_replaced(run, webassembly):
    Path("index.html").write_text("mine")
    assert (run("web", "--site", ".").status, Path("index.html").read_text()) == (2, "mine")


def test_a_package_with_another_hash_is_refused(webassembly, monkeypatch):
    monkeypatch.setitem(wasm.NPM_SHA256, wasm.BINARY, "0" * 64)
    monkeypatch.setattr(wasm, "_fetch", lambda home: None)
    with pytest.raises(Failure, match="SHA-256"):
        wasm.find()
