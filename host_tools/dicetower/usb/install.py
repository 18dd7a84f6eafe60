"""The whole way from whatever is on a chip to a tower that is heard running."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from dicetower import build
from dicetower.errors import Failure
from dicetower.paths import cache
from dicetower.portable.words import Words
from dicetower.runtime import VERSION
from dicetower.settings.boards import BoardFile
from dicetower.settings.config import Config, as_json
from dicetower.usb import esptool, flash, image, leftovers, monitor, room, survey, verdict
from dicetower.usb.link import Link, NoPrompt
from dicetower.usb.ports import Port
from dicetower.usb.survey import Survey
from dicetower.usb.verdict import Verdict
from threeman.state import MAX_SEATS
from tower.saving import name_lists
from tower.saving.store import FOLDER, LOOSE_SAVE, SAVE
from tower.words import catalogue


class _NeedsErasing(Failure):
    """The board has a prompt, but needs a fresh MicroPython."""


@dataclass
class Install:
    port: Port
    settings_for: verdict.SettingsFor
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
        except (NoPrompt, _NeedsErasing) as lack:
            self._put_micropython_on(str(lack))
            try:
                self._upload()
            except (NoPrompt, _NeedsErasing) as still:
                raise Failure(
                    f"MicroPython was written, but {still}. The chip may still be in download "
                    "mode: unplug it, plug it in with no button held, and run this again"
                ) from None

    def _upload(self) -> None:
        with Link(self.port) as link:
            board = survey.at_the_prompt(link)
            config = verdict.settings(board.chip, self.port, self.settings_for)
            if board.disk.block:
                self.players = self.players or _lists_of_names(link)
            self._follow(verdict.of(board), board, link)
            leftovers.clear_the_way(link, self.force, self.say, main_too=True)
            if self.set_up:
                self.set_up(link, config)
                config = verdict.settings(board.chip, self.port, self.settings_for)
            self.say(f"Flashing the {config.board.title} on {self.port}")
            if self.game:
                link.write(LOOSE_SAVE, self.game)  # the tower puts it in its folder
                self.say("put the saved game back")
            if self.players and not link.read(name_lists.FILE):
                link.run(f"if {FOLDER!r} not in os.listdir(): os.mkdir({FOLDER!r})")
                link.write(name_lists.FILE, self.players)
            files = build.compiled(config, self.say, strict=True, debug=self.debug)
            flash.upload(link, board.disk, files, self.say, self.new_game)
            if self.debug:
                monitor.watch(link, files, self.say)
            else:
                flash.start(link, files, self.say)

    def _follow(self, found: Verdict | None, board: Survey, link: Link) -> None:
        """Act on a verdict. Returns if the upload can go on."""
        if not found:
            return
        if found.action == "warn":
            self.say(f"warning: {found.why}")
            return
        if found.action == "refuse":
            raise Failure(found.why)
        if board.disk.block and (others := leftovers.not_ours(link)):
            self.say(f"Erasing would lose these files on the board: {', '.join(others)}.")
            self.say("To keep one, copy it off first, as in `mpremote cp -r :NAME .`")
        if found.action == "offer":
            question = f"{found.why}. Erase everything but the game, and install {VERSION}?"
            if not (self.offer and self.offer(question)):
                return
            self.may_erase = lambda _: True
        if board.disk.block:
            self._rescue(link.read(LOOSE_SAVE) or link.read(SAVE))
        raise _NeedsErasing(found.why)

    def _rescue(self, game: bytes | None) -> None:
        if game:
            self.game, copy = game, cache() / LOOSE_SAVE
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(game)
            self.say(f"kept a copy of the saved game as {copy}")

    def _put_micropython_on(self, why: str) -> None:
        self.offer = None
        self.say(why[0].upper() + why[1:] + ".")
        found = survey.in_the_rom(self.port)
        try:
            board = self._settings_that_fit(found).board
            file = self._agreed_image(found.chip, board)
        except (Failure, KeyboardInterrupt):
            esptool.release(self.port)
            raise
        esptool.erase_and_write(self.port, board, file)
        self.say(f"Wrote {file.name}")
        self.port.follow()

    def _settings_that_fit(self, board: Survey) -> Config:
        """Return the settings. Raises Failure if the board could not run them once erased."""
        config = verdict.settings(board.chip, self.port, self.settings_for)
        if found := verdict.of(board):
            raise Failure(f"nothing was erased: {found.why}")
        files = build.compiled(config, self.say, strict=True, debug=self.debug)
        room.check(board.disk, files, files, len(build.PACKAGES), ())
        return config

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
