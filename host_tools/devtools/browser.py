"""The page in real Chromium, which is kept off the network: for tests, pictures and figures."""

import contextlib
import json
import os
import shutil
import statistics
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Self

from playwright.sync_api import Browser, BrowserContext, ViewportSize, sync_playwright

from dicetower.settings import reading
from dicetower.web.bundle import page

PHONE: ViewportSize = {"width": 360, "height": 640}
SMALL: ViewportSize = {"width": 360, "height": 520}
TABLET: ViewportSize = {"width": 820, "height": 1180}
UPRIGHT_TABLET: ViewportSize = {"width": 768, "height": 1024}
WIDE_TABLET: ViewportSize = {"width": 1024, "height": 768}
LAPTOP: ViewportSize = {"width": 1280, "height": 800}
CHROMIUMS = ("chromium", "chromium-browser", "google-chrome")

# Dice that have been loaded come first, and the page's frames wait for `pass`.
_STAGED = """
const random = crypto.getRandomValues.bind(crypto);
Object.assign(globalThis, { dice: [], waiting: null, now: 0 });
crypto.getRandomValues = (array) =>
  array.length === 1 && dice.length ? array.fill(dice.shift() - 1) : random(array);
performance.now = () => now;
const realFrame = requestAnimationFrame;
globalThis.requestAnimationFrame = (call) => {
  if (call.name !== "frame") return realFrame(call);
  waiting = call;
};
globalThis.pass = async (ms) => {
  const frame = ms < 1000 ? 20 : 100; // a long wait is quicker in long frames
  for (; ms > 0; ms -= frame) waiting(now += frame);
};
"""
_WHEN_READY = """new MutationObserver(() => {
  if (document.querySelector("#roll:enabled")) globalThis.readyMs ??= performance.now();
}).observe(document, { attributes: true, subtree: true });"""
_FRAMES_A_SECOND = """async () => {
  const pressing = setInterval(() => document.getElementById("roll").click(), 2500);
  let [frames, start] = [0, performance.now()];
  for (; performance.now() - start < 15000; frames++) await new Promise(requestAnimationFrame);
  clearInterval(pressing);
  return frames / 15;
}"""


@contextlib.contextmanager
def chromium() -> Iterator[Browser]:
    path = next(filter(None, map(shutil.which, CHROMIUMS)), None)
    flags = [
        "--disable-background-networking",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ]
    is_root = getattr(os, "geteuid", lambda: 1)() == 0  # for whom Chromium's sandbox will not start
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=path, args=flags, chromium_sandbox=not is_root
        )
        yield browser
        browser.close()


@contextlib.contextmanager
def usual_page() -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch, "tower.html")
        file.write_text(page(reading.parse()), encoding="utf-8")
        yield file


class Tab:
    """The page in a browser's tab.

    `serial` gathers what the firmware prints, and `trouble` any error or request.
    """

    def __init__(self, context: BrowserContext, file: Path | str, before: str = "") -> None:
        self.page = page = context.new_page()
        self.url = file if isinstance(file, str) else file.as_uri()
        self.serial: list[str] = []
        self.trouble: list[str] = []
        page.set_default_timeout(20_000)
        page.add_init_script(_STAGED + before)
        page.on(
            "console", lambda m: (self.serial if m.type == "debug" else self.trouble).append(m.text)
        )
        page.on("pageerror", lambda error: self.trouble.append(str(error)))
        page.on("request", lambda request: self._note_request(request.url))
        self.load()

    def _note_request(self, url: str) -> None:
        if not url.startswith((self.url, "blob:")):  # a blob is the page's own memory
            self.trouble.append(url[:999])

    def load(self) -> Self:
        self.page.goto(self.url)
        self.page.wait_for_selector("#roll:enabled")
        return self.wait(0.5)  # everything has just appeared

    def wait(self, seconds: float) -> Self:
        self.page.evaluate(f"pass({seconds * 1000})")
        return self

    def dice(self, *faces: int) -> Self:
        self.page.evaluate(f"dice.push(...{list(faces)})")
        return self

    def tap(self, name: str, seconds: float = 0.5) -> Self:
        self.page.get_by_role("button", name=name, exact=True).tap(force=True)
        return self.wait(seconds)

    def seat(self, number: int, seconds: float = 0.5) -> Self:
        self.page.locator(".badge").nth(number - 1).tap(force=True)
        return self.wait(seconds)

    def face(self, row: int, face: int, seconds: float = 0.1) -> Self:
        self.page.locator("#faces .row").nth(row).get_by_label(str(face)).tap(force=True)
        return self.wait(seconds)

    def faces(self, *faces: int, seconds: float = 4) -> Self:
        """Tap in the faces of real dice, each in its row, and confirm a throw of one die."""
        for face in faces:
            self.face(self.page.locator("#faces [aria-pressed=true]").count(), face)
        if self.page.get_attribute("#roll", "data-confirms") == "true":
            self.tap(self.big, 0.1)
        return self.wait(seconds)

    def centre(self, seat: int) -> tuple[int, int]:
        box = self.page.locator(".badge").nth(seat - 1).bounding_box()
        assert box
        return round(box["x"] + box["width"] / 2), round(box["y"] + box["height"] / 2)

    def slide(self, start: tuple[float, float], end: tuple[float, float]) -> Self:
        """Drag a finger, which Playwright's own touch screen cannot do."""
        screen = self.page.context.new_cdp_session(self.page)
        half_way = ((start[0] + end[0]) / 2, (start[1] + end[1]) / 2)
        for kind, at in [("Start", [start]), ("Move", [half_way]), ("Move", [end]), ("End", [])]:
            points = [{"x": x, "y": y} for x, y in at]
            screen.send("Input.dispatchTouchEvent", {"type": "touch" + kind, "touchPoints": points})
        screen.detach()
        return self.wait(1)

    def name(self, *names: str) -> Self:
        self.tap("More").page.locator("#more").get_by_role("button", name="Names").tap()
        self.wait(0.5)
        for name in names:
            self.page.keyboard.insert_text(name)
            self.page.keyboard.press("Enter")
        return self.wait(2)

    def switch(self, name: str) -> Self:
        self.tap("More").page.locator(f"[data-switch={name}]").tap(force=True)
        self.wait(0.5)
        return self.tap("Close")

    def key(self, name: str, seconds: float = 0.5) -> Self:
        self.page.keyboard.press(name)
        return self.wait(seconds)

    def start(self, seats: int = 6) -> Self:
        """Play the election. The last seat wins the hat, so seat 1 has the dice."""
        return self.dice(*[6] * (2 * seats - 2), 1, 2).key("Space", 6)

    def roll(self, a: int, b: int, seconds: float = 4) -> Self:
        return self.dice(a, b).key("Space", seconds)

    @property
    def records(self) -> list[dict[str, Any]]:
        return [json.loads(line) for line in self.serial if line.startswith("{")]

    @property
    def badges(self) -> list[str]:
        """The badges' labels, as a screen reader has them."""
        return list(self.page.locator(".badge").evaluate_all("all => all.map(b => b.ariaLabel)"))

    @property
    def big(self) -> str:
        return self.page.inner_text("#roll")

    @property
    def words(self) -> str:
        return self.page.inner_text("#words")

    @property
    def prompt(self) -> str:
        return self.page.inner_text(".prompt")

    @property
    def moves(self) -> list[str]:
        return [record["move"] for record in self.records]

    @property
    def notice(self) -> str:
        return self.page.inner_text("#notice")


def figures(size: ViewportSize) -> tuple[int, float, float]:
    """Return the page's bytes, its ms until ready, and its frame rate on a slowed CPU."""
    with usual_page() as file, chromium() as browser:
        tab = browser.new_context(viewport=size).new_page()
        tab.add_init_script(_WHEN_READY)
        ready = []
        for _ in range(5):
            tab.goto(file.as_uri())
            tab.wait_for_selector("#roll:enabled")
            ready.append(tab.evaluate("globalThis.readyMs"))
        tab.context.new_cdp_session(tab).send("Emulation.setCPUThrottlingRate", {"rate": 4})
        return file.stat().st_size, statistics.median(ready), tab.evaluate(_FRAMES_A_SECOND)
