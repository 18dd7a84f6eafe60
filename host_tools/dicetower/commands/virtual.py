"""Commands that run the firmware on a simulated board."""

import contextlib
import dataclasses
import functools
import json
import os
import signal
import sys
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import typer

from dicetower import build, crashes, text
from dicetower.commands.common import (
    BoardName,
    Debug,
    File,
    Options,
    Players,
    RuleSet,
    Seats,
    Seed,
    complain,
    say,
    say_which_firmware,
    settings,
    show_tracebacks,
    with_folder,
)
from dicetower.errors import Failure, Mistake
from dicetower.sim import script as scripts
from dicetower.sim.board import ChipOptions, VirtualBoard
from dicetower.sim.hands import Hands
from dicetower.views.wav import save_speech, save_wav
from tower.saving.store import LOG

GIF_SECONDS, WAV_SECONDS = 120, 600
SETTLE_SECONDS = 1  # after a script, so that its last move is printed


def play(
    rules: RuleSet = None,
    seats: Seats = None,
    players: Players = None,
    option: Options = None,
    file: File = None,
    board: BoardName = None,
    seed: Seed = None,
) -> None:
    """Play on a virtual tower in this terminal."""
    from dicetower.views.play import VirtualTower, demonstrate  # Textual is slow to import

    say_which_firmware()
    with VirtualBoard(
        settings(file, board, rules, seats, option, players=players), ChipOptions(seed=seed)
    ) as virtual:
        hands = Hands(virtual)
        hands.plug_in()
        hands.finish()
        if sys.stdin.isatty() and sys.stdout.isatty():
            VirtualTower(hands).run()
        else:
            demonstrate(hands)
        show_tracebacks(virtual.tracebacks)


def web(
    out: Annotated[Path, typer.Option(metavar="FILE", help="The page to write.")] = Path(
        "tower.html"
    ),
    site: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write an app, for any static host.")
    ] = None,
    serve: Annotated[bool, typer.Option("--serve", help="Serve it to phones nearby.")] = False,
    host: Annotated[str | None, typer.Option(metavar="ADDRESS", help="To serve at.")] = None,
    port: Annotated[int, typer.Option(metavar="N", min=0, max=65535, help="To serve at.")] = 8033,
    rules: RuleSet = None,
    seats: Seats = None,
    players: Players = None,
    option: Options = None,
    file: File = None,
) -> None:
    """Make a page that plays the same tower in any browser, offline."""
    from dicetower.web.bundle import page
    from dicetower.web.site import write

    if site and serve:
        raise Mistake("choose one of --site and --serve: an app needs a host with HTTPS")
    config = settings(file, None, rules, seats, option, players=players)
    if site:
        write(config, site)
        return say(f"Wrote {site}. Put it on a host with HTTPS, and open it there on your phone.")
    made = page(config).encode()
    if serve:
        return _serve_page(made, host, port)
    with_folder(out).write_bytes(made)
    say(f"Wrote {out} ({out.stat().st_size // 1024} KB). Open it, or add --serve for a phone.")


def _serve_page(page: bytes, host: str | None, port: int) -> None:
    import segno

    from dicetower.web import serve

    likely = serve.local_addresses() if host in (None, "0.0.0.0") else [host]
    # Every likely address must answer, since no rule always picks the one that a phone can reach.
    with contextlib.ExitStack() as stack:
        first = stack.enter_context(serve.server(page, host or likely[0], port))
        port = first.server_address[1]
        for other in [] if host else likely[1:]:
            with contextlib.suppress(Failure):
                extra = stack.enter_context(serve.server(page, other, port))
                threading.Thread(target=extra.serve_forever, daemon=True).start()
        address, *others = (f"http://{each}:{port}/" for each in likely)
        segno.make(address).terminal(compact=text.can_print("▀▄█"))
        say(f"Scan that with a phone on the same network, or open {address}")
        if others:
            say(f"If the phone cannot reach it, try {' or '.join(others)}")
        say("Ctrl-C ends. A phone that has the page open plays on.")
        with contextlib.suppress(KeyboardInterrupt):
            first.serve_forever()


def replay(
    script: Annotated[Path, typer.Argument(help="Gestures, one a line.", show_default=False)],
    gif: Annotated[Path | None, typer.Option(metavar="FILE", help="Film ring and screen.")] = None,
    wav: Annotated[Path | None, typer.Option(metavar="FILE", help="Record its sound.")] = None,
    micropython: Annotated[bool, typer.Option("--micropython", help="Not CPython.")] = False,
    debug: Debug = False,
    rules: RuleSet = None,
    seats: Seats = None,
    players: Players = None,
    option: Options = None,
    file: File = None,
    board: BoardName = None,
    seed: Seed = None,
) -> None:
    """Run a script of presses, turns and tips through the firmware."""
    say_which_firmware()
    chosen = settings(file, board, rules, seats, option, players=players)
    steps = scripts.parse(text.read(script, 1024), str(script))
    # With free reads, a script finds the tower ready as soon under either Python.
    chip = ChipOptions(micropython or debug, seed or 0, film=bool(gif or wav), free_reads=True)
    if chosen.by_boot and not chosen.sections["screen"]:  # three wires, and no more
        chip = dataclasses.replace(chip, screen=None)
    files = build.compiled(chosen, complain, debug=True) if debug else None
    with VirtualBoard(chosen, chip, files) as virtual:
        hands = Hands(virtual)
        hands.plug_in()
        flag, most = ("--gif", GIF_SECONDS) if gif else ("--wav", WAV_SECONDS)
        for step in steps:
            step(hands)
            if not (gif or wav):
                hands.finish()  # so that a long script's edges never pile up
            elif hands.now > most * 1e6:
                raise Mistake(f"{script} lasts over {most} s, which is the most that {flag} takes")
        hands.wait(SETTLE_SECONDS)
        hands.finish()
        for line in crashes.without_tracebacks(line for _, line in virtual.lines):
            is_unprintable_record = line.startswith("{") and not text.can_print(line)
            say(json.dumps(json.loads(line)) if is_unprintable_record else line)
        if gif:
            from dicetower.views.pictures import save_gif

            save_gif(virtual, with_folder(gif))
        if wav and chosen.settings.speaker.fitted:
            save_speech(virtual.sounds, 0, virtual.now, with_folder(wav))
        elif wav:
            save_wav(virtual.tones, virtual.now, with_folder(wav))
        show_tracebacks(virtual.tracebacks)
        if virtual.tracebacks and micropython and not debug:
            complain(crashes.NO_LINES)
        if troubles := _troubles(virtual):
            raise Failure(*dict.fromkeys(troubles))


def _troubles(virtual: VirtualBoard) -> list[str]:
    crashed = virtual.tracebacks or virtual.probe(f"import os; reply({LOG!r} in os.listdir())")
    return [
        *virtual.traps,
        *(f"{name} ended with an exception, and left the prompt" for name in virtual.died),
        *(["the firmware crashed on the way, as is shown above"] if crashed else []),
    ]


def serve(file: File = None, board: BoardName = None, seed: Seed = None) -> None:
    """Put a virtual board on a serial port.

    It has bare MicroPython, and is wired as the settings say.
    """
    if not hasattr(os, "openpty"):
        raise Failure("serve needs a pseudo-terminal, which Windows has only under WSL")
    from dicetower.sim.server import Server

    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that it tidies up
    with VirtualBoard(settings(file, board), ChipOptions(True, seed), files={}) as virtual:
        server = Server(Hands(virtual))
        server.on_trap = lambda trap: complain(f"trap: {trap}")
        server.hands.plug_in()
        server.hands.finish()
        say(server.port)
        complain(f"In another terminal: dicetower flash --port {server.port}")
        complain("Type gestures here (press, turn 2, push, tip, cut...). Ctrl-C ends.")
        complain("`look` shows the ring, and `listen FILE` saves what the speaker last played.")
        threading.Thread(target=_take_gestures, args=[server.jobs.put], daemon=True).start()
        with contextlib.suppress(KeyboardInterrupt):
            server.run()


def _take_gestures(submit: Callable[[scripts.Step], None]) -> None:
    with open(sys.stdin.fileno(), "rb", buffering=0, closefd=False) as typed:
        for line in typed:
            try:
                for step in _steps(text.decode(line)[0].strip()):
                    submit(step)
            except Mistake as mistake:
                complain(str(mistake))


def _steps(line: str) -> list[scripts.Step]:
    word, _, name = line.partition(" ")
    if word.lower() == "look":
        return [_look]
    if word.lower() == "listen":
        if not name.lower().endswith(".wav"):
            raise Mistake("write it as: listen FILE.wav")
        return [functools.partial(_listen, Path(name.strip()))]
    return scripts.parse(line, "input")


def _listen(path: Path, hands: Hands) -> None:
    sounds = hands.board.sounds
    if not sounds:
        return say("The speaker has been silent.")
    try:
        save_speech(sounds, sounds[0].us, sounds[-1].us + 100_000, path)
    except OSError as error:
        return complain(f"{path}: {error.strerror}")
    say(f"Wrote {path}.")


def _look(hands: Hands) -> None:
    """Print the ring as a letter for each LED's colour, clockwise, in tens."""
    colours = hands.board.showing.colours(hands.board.wiring.settings.ring)
    letters = "".join(map(_letter, colours))
    say(" ".join(letters[at : at + 10] for at in range(0, len(letters), 10)))


def _letter(colour: tuple[int, int, int]) -> str:
    """Return the initial of red, yellow for gold, white, green, violet or blue; or a dot."""
    red, green, blue = colour
    if red == green == blue:
        return "W" if red else "."
    if not blue:
        return ("Y" if green else "R") if red else "G"
    return "G" if green > blue else "B" if green else "V"
