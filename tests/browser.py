"""The page in real Chromium, which is kept off the network."""

import contextlib
import os

from playwright.sync_api import sync_playwright

PHONE, LAPTOP = {"width": 360, "height": 640}, {"width": 1280, "height": 800}
CHROMIUMS = ("chromium", "chromium-browser", "google-chrome")

# Dice that a test has loaded come first. The page's frames wait for the test's own clock.
_LOADED_DICE = """
const random = crypto.getRandomValues.bind(crypto);
globalThis.dice = [];
crypto.getRandomValues = (array) =>
  array.length === 1 && dice.length ? array.fill(dice.shift() - 1) : random(array);
"""
_TEST_CLOCK = """
Object.assign(globalThis, { waiting: null, now: 0 });
performance.now = () => now;
const realFrame = requestAnimationFrame;
globalThis.requestAnimationFrame = (call) => {
  if (call.name !== "frame") return realFrame(call);
  waiting = call;
};
globalThis.pass = (ms) => { for (; ms > 0; ms -= 20) waiting(now += 20); };
"""


@contextlib.contextmanager
def chromium(path):
    flags = ["--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND"]
    is_root = getattr(os, "geteuid", lambda: 1)() == 0  # as in a container, where no sandbox starts
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=path, args=flags, chromium_sandbox=not is_root and not os.environ.get("CI")
        )
        yield browser
        browser.close()


class Tab:
    def __init__(self, context, file, before=""):
        self.page = page = context.new_page()
        self.serial, self.trouble, self.url = [], [], file.as_uri()
        page.set_default_timeout(10_000)
        page.add_init_script(_LOADED_DICE + _TEST_CLOCK + before)
        page.on("console", lambda m: (self.serial if m.type == "debug" else self.trouble).append(m.text))
        page.on("pageerror", lambda error: self.trouble.append(str(error)))
        page.on("request", lambda r: r.url == self.url or self.trouble.append(r.url[:80]))
        self.load()

    def load(self):
        self.page.goto(self.url)
        self.page.wait_for_selector("#roll:enabled")
        return self

    def wait(self, seconds):
        self.page.evaluate(f"pass({seconds * 1000})")
        return self

    def dice(self, *faces):
        self.page.evaluate(f"dice.push(...{list(faces)})")
        return self

    def tap(self, name, seconds=0.5):
        self.page.get_by_role("button", name=name, exact=True).tap()
        return self.wait(seconds)

    def key(self, name, seconds=0.5):
        self.page.keyboard.press(name)
        return self.wait(seconds)

    @property
    def words(self):
        return self.page.inner_text("#words")

    @property
    def notice(self):
        return self.page.inner_text("#notice")
