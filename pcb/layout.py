"""Where the parts stand on the circuit board, which a test holds to the Gerbers.

Each place is the middle of the part's pins, in millimetres across and down from the middle of the
board, seen from above with the USB socket at the foot.
"""

PITCH = 2.54
# Midway between the two pins of the ESP32 that are nearest to its USB socket.
LAST_PINS = (-6.35, 28.575)
PLACES = {
    "dial": (-36, -17.5),
    "screen": (-36, -2.2),
    "button": (-36, 10),
    "tilt": (-35, 20),
    "ring": (36.5, -14),
    "shifter": (15.24, -15.24),
    "amplifier": (19.05, 16.51),
    "piezo": (32.385, 16.51),
    "C1": (29.21, -1.905),
    "F1": (17.79, 1.27),
}
PLUGS = {"dial": 5, "screen": 4, "button": 2, "ring": 3}  # each with its number of wires
HOLES = [(x, y) for x in (-28, 28) for y in (-27.5, 27.5)]  # for the base's four pins
HOLE_WIDTH = 3.2
