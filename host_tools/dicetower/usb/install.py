"""The whole way from whatever is on a chip to a tower that is heard running."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from dicetower import build
from dicetower.errors import Failure
from dicetower.paths import cache
from dicetower.portable.words import Words
from dicetower.runtime import VERSION
from dicetower.settings.boards import BoardFile
from dicetower.settings.config import Config, as_json
from dicetower.usb import chips, esptool, flash, image, leftovers, monitor
from dicetower.usb.link import Link, NeedsMicroPython
from dicetower.usb.ports import Port
from threeman.state import MAX_SEATS
from tower.saving import name_lists
from tower.saving.store import FOLDER, LOOSE_SAVE, SAVE
from tower.words import catalogue


@dataclass
class Install:
    port: Port
    settings_for: chips.SettingsFor
    force: bool
    image: Path | None
    may_erase: Callable[[str], bool]  # asks the question that it is given
    say: Callable[[str], None]
    offer: Callable[[str], bool] | None = None  # asks too, about an erase that is not needed
    set_up: Callable[[Link, Config], None] | None = None  # changes the settings, with the board
    new_game: bool = False
    debug: bool = False
    game: bytes | None = None  # carried over an erase,
    players: bytes | None = None  # with the lists of names that it counts in

    def run(self) -> None:
        build.compiler()  # if this computer has none, say so before the board is touched
        try:
            self._upload()
        except NeedsMicroPython as lack:
            self._put_micropython_on(str(lack))
            try:
                self._upload()
            except NeedsMicroPython as still:
                raise Failure(
                    f"MicroPython was written, but {still}. The chip may still be in download "
                    "mode: unplug it, plug it in with no button held, and run this again"
                ) from None

    def _upload(self) -> None:
        with Link(self.port) as link:
            leftovers.clear_the_way(link, self.force, self.say, main_too=True)
            facts = link.value("facts()")
            chip = chips.named_by(facts["machine"])
            config = chips.settings(chip, self.port, self.settings_for)
            self.players = self.players or _lists_of_names(link)
            if why := chips.cannot_run_the_build(facts) or self._upgrade_wanted(facts):
                self._rescue(link.read(LOOSE_SAVE) or link.read(SAVE))
                raise NeedsMicroPython(why)
            if lack := chips.lacks_heap(facts):
                self.say(f"warning: {lack}")
            if self.set_up:
                self.set_up(link, config)
                config = chips.settings(chip, self.port, self.settings_for)
            self.say(f"Flashing the {config.board.title} on {self.port}")
            if self.game:
                link.write(LOOSE_SAVE, self.game)  # the tower puts it in its folder
                self.say("put the saved game back")
            if self.players and not link.read(name_lists.FILE):
                link.run(f"if {FOLDER!r} not in os.listdir(): os.mkdir({FOLDER!r})")
                link.write(name_lists.FILE, self.players)
            files = build.compiled(config, self.say, strict=True, debug=self.debug)
            flash.upload(link, facts, files, self.say, self.new_game)
            if self.debug:
                monitor.watch(link, files, self.say)
            else:
                flash.start(link, files, self.say)

    def _upgrade_wanted(self, facts: Mapping[str, Any]) -> str | None:
        why = chips.has_an_older_ring_driver(facts)
        question = f"{why}. Erase everything but the game, and install {VERSION}?"
        if why and self.offer and self.offer(question):
            self.may_erase = lambda _: True
            return why
        return None

    def _rescue(self, game: bytes | None) -> None:
        if game:
            self.game, copy = game, cache() / LOOSE_SAVE
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(game)
            self.say(f"kept a copy of the saved game as {copy}")

    def _put_micropython_on(self, why: str) -> None:
        self.offer = None
        self.say(why[0].upper() + why[1:] + ".")
        chip = esptool.name_chip(self.port)
        try:
            board = chips.settings(chip, self.port, self.settings_for).board
            file = self._agreed_image(chip, board)
        except (Failure, KeyboardInterrupt):
            esptool.release(self.port)
            raise
        esptool.erase_and_write(self.port, board, file)
        self.say(f"Wrote {file.name}")
        self.port.follow()

    def _agreed_image(self, chip: str, board: BoardFile) -> Path:
        given = self.image and image.given(self.image, board)
        what = given.name if given else f"MicroPython {VERSION}"
        if not self.may_erase(f"Erase everything on the {chip}, and install {what}?"):
            raise Failure("nothing was changed. To erase the chip without being asked, add --erase")
        return given or image.downloaded(board)


def _lists_of_names(link: Link) -> bytes | None:
    """Release 1.3 kept no copy of its players, but has them among the words that are on it."""
    if (kept := link.read(name_lists.FILE)) or not link.read(LOOSE_SAVE):
        return kept
    words = Words(link.read(catalogue.FILE) or b"")
    names = [name for number in range(MAX_SEATS) if (name := words.player(number + 1))]
    return as_json([names]) if names else None
