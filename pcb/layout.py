"""Where the parts stand on the circuit board, which a test holds to the Gerbers.

Each place is the middle of the part's pins, in millimetres across and down from the middle of the
board, seen from above with the USB socket at the foot.
"""

PITCH = 2.54
LAST_PINS = (-6.35, 29.21)  # midway between the two of the ESP32 that are nearest to its USB socket
PLACES = {
    "dial": (-36, -17.5),
    "screen": (-36, -2.2),
    "button": (-36, 10),
    "tilt": (-35, 20),
    "ring": (36.5, -0.5),
    "shifter": (25.4, -14.6),
    "amplifier": (19.05, 16.51),
    "piezo": (31.75, 16.51),
}
PLUGS = {"dial": 5, "screen": 4, "button": 2, "ring": 3}  # each with its number of wires
