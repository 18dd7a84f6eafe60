"""A builder who answers the questions of `doctor` and `flash`."""

import struct
from itertools import pairwise

from dicetower.sim.frames import Picture
from eyes import read_text


def is_clean(sound):
    """A sine turns round twice in each cycle, and one with swapped samples far more often."""
    steps = [b - a for a, b in pairwise(struct.unpack("<256h", sound.data)) if a != b]
    return sum(a * b < 0 for a, b in pairwise(steps)) <= 64


def answer(party, question):
    """From what can be seen and heard, and nothing else."""
    board, ring = party.board, party.board.wiring.settings.ring
    colours = board.showing.colours(ring)
    rows = board.picture.rows()
    if "left neighbour" in question:
        lit = [led for led in range(ring.leds) if any(colours[led])]
        seats, (red, green, blue) = (
            int(question.split()[1]),
            zip(*(colours[at] for at in lit), strict=True),
        )
        gaps = {(b - a) % ring.leds for a, b in zip(lit, lit[1:] + lit[:1], strict=True)}
        is_even = len(lit) == seats and max(gaps) - min(gaps) <= 1
        return "y" if is_even and green[0] and red[1] and not green[1] + blue[1] else "n"
    if "edge" in question:
        return "y" if all(row[0] and row[-1] for row in rows) else "n"
    if "just once" in question:
        lit = [y for y, row in enumerate(rows[2:-2]) if any(row[1:-1])]
        return "y" if lit == list(range(lit[0], lit[-1] + 1)) else "n"
    if "mirror" in question:
        inside = bytes(b if 0 < at % 128 < 127 else 0 for at, b in enumerate(board.picture.data))
        return "y" if read_text(Picture(data=inside)) == ["dicetower"] else "n"
    if "How many people" in question:
        return board.wiring.settings.game.seats
    if "Try again" in question:
        return "yes" if party.patience.pop() else "no"
    if "for sound" in question:
        return "A speaker" if board.wiring.settings.speaker.fitted else "a buzzer"
    if "Is there" in question:
        return "Nope" if any(part in question for part in party.broken) else "yes"
    if "are lit?" in question:
        width = len(ring.order)
        circle = range(ring.skip, ring.skip + ring.leds)
        return sum(any(board.showing.data[at * width :][:width]) for at in circle)
    if "What colour" in question:
        return "rgb"[colours[0].index(max(colours[0]))] if any(colours[0]) else "white"
    if "notes" in question and board.wiring.settings.speaker.fitted:
        return len({sound.data for sound in board.sounds if is_clean(sound)})
    if "notes" in question:
        return len({tone.hz for tone in board.tones[-5:]} - {0})
    if "clockwise" in question:
        return "clockwise" if colours[1][0] else "counter-clockwise"
    return f"{len(party.lit())} LEDs" if "tenth" in question else "yes"
