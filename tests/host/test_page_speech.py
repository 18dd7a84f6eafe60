"""The page's voice, with a stand-in that has the habits reported of iPhones."""

import pytest

pytestmark = pytest.mark.slow

# It drops all speech until some is asked for within a tap, drops what comes straight after a
# cancel, lists jokes first, and calls every voice the default.
IPHONE = """
globalThis.said = [];
let [isUnlocked, cancelledAt, clock] = [false, -999, 0];
globalThis.SpeechSynthesisUtterance = function (text) { this.text = text; };
const voices = [["Albert", "en-US"], ["Bad News", "en-US"], ["Samantha", "en-US"],
  ["Grandpa (Spanish)", "es-ES"], ["Mónica", "es-ES"], ["Far away", "de-DE"]];
Object.defineProperty(globalThis, "speechSynthesis", { value: {
  speaking: false,
  getVoices: () => voices.map(([name, lang]) =>
    ({ name, lang, voiceURI: name, default: true, localService: name !== "Far away" })),
  speak(words) {
    isUnlocked ||= ["click", "touchend", "keydown"].includes(globalThis.event?.type);
    if (!isUnlocked || Date.now() - cancelledAt < 100) return;
    words.onstart?.();
    if (words.text) said.push([words.voice.name, words.text]);
    this.speaking ||= Boolean(words.text);
  },
  cancel() { [cancelledAt, this.speaking] = [Date.now(), false]; },
} });
"""


def heard(tab, *dice):
    tab.page.evaluate("said.length = 0")
    tab.dice(*dice).page.locator("#roll").tap()
    tab.wait(6).page.wait_for_timeout(350)
    return tab.page.evaluate("said")


def test_an_iphone_speaks_from_the_first_tap_in_a_real_voice_and_gets_brief(open_tab):
    tab = open_tab(before=IPHONE, settings="[names]\nplayers = 'Ann, Ben, Cleo'")
    assert any("Cleo" in text for _, text in heard(tab, 6, 6, 6, 6, 1, 2))
    calls = [heard(tab, 3, 5) for _ in range(4)]
    assert {voice for call in calls for voice, _ in call} == {"Samantha"}
    first, *_, last = [" ".join(text for _, text in call) for call in calls]
    assert (
        "Cleo, the Three Man, drinks 1" in first and "Cleo" in last and len(last) < len(first) / 2
    )


def test_it_speaks_each_language_only_with_a_voice_on_the_device(open_tab):
    tab = open_tab(before=IPHONE).start()
    for language, voices in [("Español", {"Mónica"}), ("Deutsch", set())]:
        tab.page.locator("#open-more").tap()
        tab.page.locator("#language select").select_option(label=language)
        tab.wait(3).page.wait_for_timeout(350)
        assert {voice for voice, _ in heard(tab, 3, 5)} == voices
    assert tab.page.get_attribute("html", "lang") == "de"
