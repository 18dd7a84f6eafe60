"""`make listen`: Whisper transcribes what the simulated speaker played, alone and under babble.

A roll is right if, for each drink that its record has, the transcript has who and then how much;
and likewise a hand-out's size or a race's gesture. The wording expected is written out here.
Calls in full are heard over the six sets, and brief ones with twenty names under `eus`.
"""

import functools
import random
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

import numpy as np
from transformers import pipeline

from dicetower.settings import reading
from dicetower.sim import script
from dicetower.sim.board import ChipOptions, VirtualBoard
from dicetower.sim.hands import Hands
from dicetower.views.wav import speech
from threeman import SET_NAMES

ROLLS = 100
_WHO = {
    "three_man": "3 ?m[ae]n",
    "roller": "roller",
    "left": "person on the left",
    "right": "person on the right",
    "everyone": "every ?1",
    "lower": "lower d(ie|ye)",
    "first_die": "(first|1st) d(ie|ye)",
    "second_die": "(second|2nd) d(ie|ye)",
    "bounce_total": "roller",
}
_IN_FULL = "hold; turn -2; wait 0.3; push; turn 1; wait 0.3; push; wait 1"
# Samples before and after it. Cut at its first sound, it is taken for the middle of a sentence.
_ROUND_A_CALL = 4000
_LESSONS = 120  # rolls, by when even the rarest rule has come three times
# Twenty of the commonest given names in the United States, as they came, half of them men's. Each
# has the spellings that sound the same.
_PLAYERS = {
    spellings.split("|")[0].title(): spellings
    for spellings in (
        *("james", "mary|merry|marry", "michael", "patricia", "john|jon", "jennifer", "robert"),
        *("linda", "david", "elizabeth", "william", "barbara", "richard", "susan", "joseph"),
        *("jessica", "thomas|tomas", "karen", "christopher", "sarah|sara"),
    )
}
_FIGURES = "one|won two|too|to three four|for five six seven eight|ate nine ten eleven twelve"


def _expected(record: dict[str, Any]) -> list[str]:
    sips: dict[tuple[str, str], int] = {}
    for entry in record["why"]:
        if entry["sips"]:
            key = entry["rule"], entry["effect"]
            sips[key] = sips.get(key, 0) + entry["sips"]
    wanted = [rf"{_WHO[who]} drinks? {count}\b" for (_, who), count in sips.items()]
    wanted += [f"out {record['give']} "] if "give" in record else []
    return [*wanted, "thumbs? on the table"] if "thumb" in record["cues"] else wanted


def _rolls() -> Iterator[tuple[list[str], Any]]:
    """Play by the button alone, for the rolls in which somebody drinks or gives."""
    for at, name in enumerate(SET_NAMES):
        wiring = reading.parse(f'[game]\nrules = "{name}"\n[speaker]\nfitted = true')
        with VirtualBoard(wiring, ChipOptions(True, at)) as board:
            hands, left = Hands(board), len(range(at, ROLLS, len(SET_NAMES)))
            hands.plug_in()
            script.perform(hands, "wait 3;" + _IN_FULL)
            while left:
                board.forget()
                board.lines.clear()
                start = board.now + 600_000  # after the rattle
                script.perform(hands, "press; wait 12")
                if board.records[-1]["move"] == "roll" and (wanted := _expected(board.records[-1])):
                    sound = np.frombuffer(speech(board.sounds, start, board.now), "<i2") / 32768
                    yield wanted, np.trim_zeros(sound)
                    left -= 1


def _brief_rolls() -> Iterator[tuple[list[str], Any, float]]:
    """Play rolls once every rule is taught.

    Each comes with the seconds from its press to its last word.
    """
    names = ", ".join(_PLAYERS)
    wiring = reading.parse(f'[names]\nplayers = "{names}"\n[speaker]\nfitted = true')
    with VirtualBoard(wiring, ChipOptions(True, 1, "python")) as board:
        hands = Hands(board)
        hands.plug_in()
        script.perform(hands, "wait 3;" + "press; wait 7;" * _LESSONS)
        for _ in range(ROLLS):
            while board.records[-1]["ask"] == "successor":
                script.perform(hands, "press; wait 6")
            board.forget()
            pressed, roller = board.now, board.records[-1]["roller"]
            script.perform(hands, "press; wait 8")
            record = board.records[-1]
            sound = np.frombuffer(speech(board.sounds, pressed + 600_000, board.now), "<i2") / 32768
            ends = 0.6 + np.flatnonzero(sound)[-1] / 8000
            yield _expected_in_brief(record, roller), np.trim_zeros(sound), ends


def _expected_in_brief(record: dict[str, Any], roller: int) -> list[str]:
    spelt = ["", *_PLAYERS.values()]
    sips = Counter[tuple[str, int]]()
    for entry in record["why"]:
        sips.update({(entry["rule"], seat): entry["sips"] for seat in entry["seats"]})
    wanted = [rf"({spelt[seat]}) drinks? {count}\b" for (_, seat), count in sips.items() if count]
    if "give" in record:
        wanted.append(rf"({spelt[roller]}) gives? {record['give']} ")
    if "thumb" in record["cues"]:
        wanted.append("thumbs? on the table")
    return wanted or [rf"({spelt[record['roller']]})s? (turn|escape)"]


def _with_babble(sound: Any, others: list[Any], chance: random.Random) -> Any:
    """Eight other calls at once, backwards so that they hold no words, 10 dB below the voice."""
    babble = sum(
        np.resize(np.roll(other[::-1], chance.randrange(len(other))), len(sound))
        for other in chance.sample(others, 8)
    )
    return sound + babble * np.std(sound[sound != 0]) / np.std(babble) / 10**0.5


def _plain(text: str) -> str:
    text = " ".join(re.sub(r"[^a-z0-9]", " ", text.lower().replace("'", "")).split())
    for number, word in enumerate(_FIGURES.split(), 1):
        text = re.sub(rf"\b({word})\b", str(number), text)
    return text.replace("everyone", "every 1") + " "


def _score(kind: str, rolls: list[tuple[list[str], Any]], whisper: Any) -> None:
    chance = random.Random(1)
    calls = [sound for _, sound in rolls]
    sounds = [np.pad(call, _ROUND_A_CALL) for call in calls]
    noisy = [_with_babble(sound, calls, chance) for sound in sounds]

    @functools.cache  # the same roll gives the same samples
    def hear(samples: bytes) -> str:
        sound = np.frombuffer(samples)
        doubled = np.fft.irfft(np.fft.rfft(sound), 2 * len(sound)) * 4  # Whisper takes 16 kHz
        how = {"language": "en", "max_length": 64}  # tokens: babble can set it rambling
        return str(whisper(doubled, generate_kwargs=how)["text"])

    for name, played in (("alone", sounds), ("with babble", noisy)):
        right = 0
        for (wanted, _), sound in zip(rolls, played, strict=True):
            heard = hear(sound.tobytes())
            if all(re.search(pattern, _plain(heard)) for pattern in wanted):
                right += 1
            else:
                print(f"  wanted {wanted}, heard '{heard.strip()}'", flush=True)
        print(f"{kind}, {name}: {right} of {len(rolls)} right", flush=True)


def main() -> None:
    brief = list(_brief_rolls())
    ends = sorted(seconds for _, _, seconds in brief)
    print(
        f"Brief calls end {ends[50]:.2f} s after the press at the median, and 95 by {ends[94]:.2f}"
    )
    whisper = pipeline("automatic-speech-recognition", "openai/whisper-small")
    _score("Brief", [roll[:2] for roll in brief], whisper)
    _score("In full", list(_rolls()), whisper)


if __name__ == "__main__":
    main()
