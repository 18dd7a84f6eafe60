"""The host's end of a simulated board: it sends timed commands, and keeps what comes back."""

import functools
import heapq
import importlib.util
import json
import marshal
import secrets
import subprocess
import sys
import tempfile
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from dicetower import build, crashes, runtime
from dicetower.errors import Failure
from dicetower.settings.config import Config
from dicetower.sim import micropython
from dicetower.sim.chip.heap import WIDER
from dicetower.sim.chip.meter import READ_US
from dicetower.sim.frames import Frame, Picture, Sound, Tone, at_the_speaker
from tower.settings.default_pins import SPEAKER
from tower.story.phrases import phrase
from tower.words.reasons import Reason

USB_MA = 500
PLAIN_HEAP_KB = 160  # what the heap of a plain ESP32 grows to
_FITTED = {"auto": "ssd1306", "ssd1306": "ssd1306", "sh1106": "sh1106", "off": None}
_SIMULATOR_KB = 130  # more heap than it needs itself; the rest is filled with ballast
_BATCH = 500  # commands between two syncs: few enough never to fill the pipe
_START = """
import gc, sys
getattr(gc, "threshold", int)(8000)  # so that the simulator leaves MicroPython's heap in one piece
sys.path.insert(0, %r)
from chip.power import main
sys.path.pop(0)
main()
"""


@dataclass(frozen=True)
class ChipOptions:
    """How the simulated chip behaves, beyond what its board file says."""

    micropython: bool = False
    seed: int | None = None
    cost: str = "waits"  # what takes time: see chip/meter.py
    frame_ms: int = 0  # charged for each frame on top of that, to try a slower chip
    always_erases: bool = False  # every save stalls for an erase, as it does under CPython
    screen: str | None = "auto"  # the kind that is fitted; by default, as the settings say
    screen_address: int = 0x3C
    film: bool = True  # keep frames, pictures and tones
    power_on_cause: int = 1  # as machine.reset_cause() gives it; some chips say 3, the watchdog
    least_sleep_ms: int = 0  # a chip that oversleeps makes fewer passes, and is quicker to simulate
    fastest_mhz: int = 240  # a C3 stops at 160, whatever this says
    first_tick: int = 0  # of ticks_ms, at each boot
    heap_kb: int = PLAIN_HEAP_KB
    free_reads: bool = False  # reading the flash takes no time, so neither does loading the code
    flash_kb: int = 2048  # for files, on a board with 4 MB


class VirtualBoard:
    """A board wired as `wiring` says, holding `files`: by default, the build for that wiring.

    It starts unplugged. Times are microseconds of the board's own clock.
    """

    def __init__(
        self, wiring: Config, chip: ChipOptions, files: Mapping[str, bytes] | None = None
    ) -> None:
        self.wiring = wiring
        self.now = self.booted_at = 0
        self.frames: list[Frame] = []
        self.pictures: list[Picture] = []
        self.tones: list[Tone] = []
        self.sounds: list[Sound] = []
        self.lines: list[tuple[int, str]] = []  # of the serial port
        self.boots: list[int] = []  # the cause of each, as machine.reset_cause() gives it
        self.traps: list[str] = []
        self.died: list[str] = []  # boot.py or main.py, each time that one ends in an exception
        self.tracebacks: list[
            str
        ] = []  # of each error that the program raised, in the source's terms
        self.on_serial: Callable[[bytes], object] = lambda data: None
        self.on_hard_reset: Callable[[], object] = lambda: None
        self.showing, self.picture, self.tone = Frame(0, b""), Picture(), Tone()
        self._partial_line = b""
        self._replies: list[Any] = []
        self._pending: list[tuple[int, int, str]] = []
        self._count = 0
        if files is None:
            files = build.compiled(wiring) if chip.micropython else build.sources(wiring)
        self._maps = files.get(crashes.PLACES), files.get(crashes.LINES)
        self._scratch = tempfile.TemporaryDirectory(prefix="dicetower-")
        self.image = Path(self._scratch.name) / "flash.img"
        self._start(chip, files)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._child.kill()
        self._child.communicate()
        self._scratch.cleanup()

    @property
    def records(self) -> list[dict[str, Any]]:
        return [json.loads(line) for _, line in self.lines if line.startswith("{")]

    def at(self, us: int, command: str) -> None:
        self._count += 1
        heapq.heappush(self._pending, (max(us, self.now), self._count, command))

    def run_until(self, us: int) -> None:
        pending = self._pending
        while True:
            batch: list[tuple[int, int, str]] = []
            while pending and pending[0][0] <= us and len(batch) < _BATCH:
                batch.append(heapq.heappop(pending))
            more = len(batch) == _BATCH
            self.now = max(self.now, batch[-1][0] if more else us)
            self._exchange("".join(f"{at} {command}\n" for at, _, command in batch))
            if not more:
                return

    def probe(self, code: str) -> Any:
        """Run code on the chip, as a debugger would. Returns what it passes to `reply`."""
        return self.ask("exec " + code.encode().hex())

    def ask(self, command: str) -> Any:
        self.at(self.now, command)
        self.run_until(self.now)
        return self._replies.pop() if self._replies else None

    def view(self, with_words: bool = True) -> dict[str, Any] | None:
        """Return the firmware's current beat, if it is playing; and from source, its words too."""
        found: dict[str, Any] | None = self.ask("watch words" if with_words else "watch beat")
        if found and "action" in found:
            words = self.wiring.words
            found["reasons"] = [Reason(_phrase(said), *rest) for said, *rest in found["reasons"]]
            found["situation"] = [words.text(_phrase(said)) for said in found["situation"]]
            found["action"] = words.say("next." + found["action"])
        return found

    def forget(self) -> None:
        """Drop what has been seen and heard so far."""
        del self.frames[:], self.pictures[:], self.tones[:], self.sounds[:]

    def _start(self, chip: ChipOptions, files: Mapping[str, bytes]) -> None:
        folder = Path(self._scratch.name).resolve() / "files"
        build.write(files, folder)
        home = Path(__file__).parent  # of the package `chip`
        if chip.micropython:
            home = Path(self._scratch.name)
            build.write(_chip_for_micropython(), home)
            self.image.write_bytes(b"\xff" * 1024 * chip.flash_kb)
            heap_kb = round(chip.heap_kb * WIDER) + _SIMULATOR_KB
            python = [str(micropython.find()), "-X", f"heapsize={heap_kb}K"]
        else:
            build.write(_cpython_caches(files), folder)
            python = [sys.executable, "-IS"]
        self._child = subprocess.Popen(
            [*python, "-c", _START % str(home)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            start_new_session=True,  # the terminal's Ctrl-C is not the board's
        )
        self._send(json.dumps(self._spec(chip, folder)) + "\n")

    def _spec(self, chip: ChipOptions, folder: Path) -> dict[str, object]:
        board, settings = self.wiring.board, self.wiring.settings
        return {
            "files": str(folder),
            "image": str(self.image) if chip.micropython else "",
            "seed": secrets.randbits(128) if chip.seed is None else chip.seed,
            "frame_us": chip.frame_ms * 1000,
            "cost": chip.cost,
            "power_on_cause": chip.power_on_cause,
            "heap_kb": chip.heap_kb,
            "read_us": 0 if chip.free_reads else READ_US,
            "always_erases": chip.always_erases,
            "film": chip.film,
            "screen": chip.screen if chip.screen != "auto" else _FITTED[settings.screen.kind],
            "glass": [settings.screen.rows, settings.screen.mirror],
            "screen_address": chip.screen_address,
            "version": runtime.VERSION,
            "first_tick": chip.first_tick,
            "least_sleep_ms": chip.least_sleep_ms,
            "fastest_mhz": min(chip.fastest_mhz, 160 if board.chip == "esp32c3" else 240),
            "machine": f"Generic {board.machine} module with {board.machine}",
            "gpio": board.gpio,
            "flash": board.flash,
            "console": board.console,
            "input_only": board.input_only,
            "high_at_boot": board.high_at_boot,
            "pins": self.wiring.pins,
            "amplifier": [self.wiring.pins_with("speaker").get(part) for part in SPEAKER],
            "least_rate": settings.speaker.rate,
            "mono": "swapped" if board.chip == "esp32" else "mono",
            "leds": settings.ring.skip + settings.ring.leds,
            "supply_ma": max(USB_MA, settings.ring.max_ma),
        }

    def _send(self, text: str) -> None:
        assert self._child.stdin
        try:
            self._child.stdin.write(text.encode())
            self._child.stdin.flush()
        except BrokenPipeError as error:
            raise Failure("the simulated chip has stopped") from error

    def _exchange(self, commands: str) -> None:
        self._send(f"{commands}{self.now} sync\n")
        assert self._child.stdout
        last_words = ""
        for line in self._child.stdout:
            us, _, event = line.decode().rstrip().partition(" ")
            if event == "sync":
                return
            if us.isdigit():
                self._take(int(us), *event.partition(" ")[::2])
            else:
                last_words += line.decode()
        raise Failure("the simulated chip has stopped: " + last_words)

    def _take(self, us: int, verb: str, text: str) -> None:
        if verb == "frame":
            self.showing = Frame(us, bytes.fromhex(text) if text else self.showing.data)
            self.frames.append(self.showing)
        elif verb == "picture":
            contrast, data = text.split()
            self.picture = Picture(us, int(contrast), bytes.fromhex(data))
            self.pictures.append(self.picture)
        elif verb == "tone":
            self.tone = Tone(us, *map(int, text.split()))
            self.tones.append(self.tone)
        elif verb == "sound":
            start, rate, order, data = text.split()
            heard = at_the_speaker(bytes.fromhex(data), order)
            self.sounds.append(Sound(int(start), heard, int(rate)))
        elif verb == "hush":
            self.sounds[-20:] = [sound for sound in self.sounds[-20:] if sound.us < us]
        elif verb == "tx":
            self.on_serial(bytes.fromhex(text))
            *lines, self._partial_line = (self._partial_line + bytes.fromhex(text)).split(b"\n")
            self.lines += [(us, line.decode(errors="replace").rstrip("\r")) for line in lines]
        elif verb == "boot":
            self.boots.append(int(text))
            self.booted_at = us
            self._partial_line = b""
        elif verb == "down":
            self.on_hard_reset()
        elif verb == "died":
            self.died.append(text)
        elif verb == "raised":
            traceback = bytes.fromhex(text).decode(errors="replace")
            self.tracebacks.append(crashes.in_the_source(traceback, *self._maps))
        elif verb == "reply":
            self._replies.append(json.loads(text))
        else:
            self.traps.append(text)


@functools.cache
def _chip_for_micropython() -> dict[str, bytes]:
    paths = Path(__file__).with_name("chip").glob("*.py")
    return build.unlinked({f"chip/{path.name}": path.read_bytes() for path in paths})


def _cpython_caches(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """Return the files' .pyc caches, or every board would spend its start compiling the same
    firmware.
    """
    modules = [name for name in files if name.endswith(".py") and "/" in name]
    return {importlib.util.cache_from_source(n): _pyc(n, files[n]) for n in modules}


@functools.cache
def _pyc(name: str, source: bytes) -> bytes:
    checked_by_hash = b"\3\0\0\0" + importlib.util.source_hash(source)
    code = compile(source, name, "exec", dont_inherit=True)
    return importlib.util.MAGIC_NUMBER + checked_by_hash + marshal.dumps(code)


def _phrase(value: Any) -> Any:
    """Make a phrase again of the list that JSON has made of it."""
    if not isinstance(value, list):
        return value
    key, values = value
    return phrase(key, **{name: _phrase(inner) for name, inner in values.items()})
