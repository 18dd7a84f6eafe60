"""Helpers for playing a simulated tower, and for reading its ring as a person would."""

import json
from itertools import groupby

from dicetower.sim import script
from dicetower.sim.hands import Hands
from eyes import colour_name, read_text

_READ = "with open(%r, 'rb') as file: file.seek(%d); reply(list(file.read(64)))"
_ITEMS = "undo aim foul hat away rules brightness new_game volume places seats voice spill"
MENU = _ITEMS.split()
TOPICS = ("running: ", "fault: ", "game: ", "stopped: ")


class Party(Hands):
    def do(self, gestures=""):
        """Returns the records that these cause, and keeps their `frames`, `words` and `notices`.

        Beside a script's gestures, there are `menu ITEM`, and `settle` for the end of the story.
        """
        board = self.board
        frames, lines, self.began = len(board.frames), len(board.lines), board.now
        for gesture in filter(None, map(str.strip, gestures.split(";"))):
            word, _, item = gesture.partition(" ")
            if word == "menu":
                self.choose(item)
            elif word == "settle":
                self.settle()
            else:
                script.parse_line(gesture)(self)
        self.finish()
        self.frames = board.frames[frames:]
        heard = [line for _, line in board.lines[lines:]]
        self.words = [line[2:] for line in heard if line.startswith("# ")]
        self.notices = [line for line in self.words if line.startswith(TOPICS)]
        return [json.loads(line) for line in heard if line.startswith("{")]

    def choose(self, item):
        self.hold()
        if clicks := MENU.index(item):
            self.turn(clicks)
            self.wait(0.2)
        self.push()

    def moves(self, gestures):
        """Those records as moves, such as "roll 3 4" and "pick 2"."""
        return [
            " ".join(map(str, [r["move"], *r["dice"], *([r["seat"]] if "seat" in r else [])]))
            for r in self.do(gestures + "; wait 1")
        ]

    def elect(self, seat=1):
        """An `eus` election, which `seat` wins."""
        seats = range(1, self.board.wiring.settings.game.seats + 1)
        faces = " ".join("1 1" if other == seat else "6 6" for other in seats)
        assert self.do(f"dice {faces}; press; wait 6")[-1]["three_men"] == [seat]
        return self

    def levels(self, frame=None):
        """Each LED in greyscale, clockwise from the first."""
        frame = frame or self.board.showing
        return [sum(colour) for colour in frame.colours(self.board.wiring.settings.ring)]

    def lit(self, frame=None, share=0):
        """The LEDs brighter than `share` of the brightest."""
        levels = self.levels(frame)
        return [led for led, level in enumerate(levels) if level > share * max(levels)]

    def facing(self, leds, seats, aim=0):
        """The seats that these LEDs are nearest to."""
        ring = self.board.wiring.settings.ring.leds
        return {int((led - aim) % ring * seats / ring + 0.5) % seats + 1 for led in leds}

    def coloured(self, name, frame=None):
        """The LEDs that a person would call by that colour's name."""
        colours = (frame or self.board.showing).colours(self.board.wiring.settings.ring)
        return [led for led, colour in enumerate(colours) if colour_name(colour) == name]

    def seats_in(self, name, frame=None, seats=6, aim=0):
        return self.facing(self.coloured(name, frame), seats, aim)

    def screen(self):
        """The lines of text on the glass, from the top."""
        self.finish()
        return read_text(self.board.picture)

    def between(self, start, end):
        """The last gestures' frames, by seconds since they began."""
        return [f for f in self.frames if start * 1e6 <= f.us - self.began < end * 1e6]

    def pulses(self, frames, led):
        """The length in seconds of each stretch in which an LED is above half of its most."""
        levels = [(frame.us, self.levels(frame)[led]) for frame in frames]
        half = max(level for _, level in levels) / 2
        runs = (list(run) for on, run in groupby(levels, lambda item: item[1] > half) if on)
        return [(run[-1][0] - run[0][0]) / 1e6 for run in runs]

    def read(self, name):
        self.finish()
        data = b""
        while part := self.board.probe(_READ % (name, len(data))):
            data += bytes(part)
        return data

    def write(self, name, data):
        self.finish()
        self.board.probe(f"with open({name!r}, 'wb') as file: file.write({data!r})")

    def files(self):
        return sorted(self.board.probe("import os; reply(os.listdir())"))

    def await_start(self):
        """Until the tower has said that it runs, if it does so within four seconds."""
        board, said, deadline = self.board, [], self.now + 4e6
        while board.now < deadline and not any("running" in s or "upload" in s for s in said):
            self.do("wait 0.1")
            said += self.notices
        self.do("wait 0.15")
        self.notices = said + self.notices
        return self.notices

    def on_a_weak_supply(self, seconds, sags):
        """The power goes whenever `sags` has held for 0.15 s. Returns notices, and how often."""
        end, since, notices, boots = self.now + seconds * 1e6, self.now, [], len(self.board.boots)
        while self.now < end:
            self.do("wait 0.03")
            notices += self.notices
            if not sags(self):
                since = self.now
            elif self.now - since >= 150_000:
                self.send("power off")
                self.send("power on")
        return notices, len(self.board.boots) - boots

    def restart(self):
        """Cut the power, and return the tower's notices as it comes back."""
        self.send("power off")
        self.do("wait 0.05")
        self.send("power on")
        return self.await_start()
