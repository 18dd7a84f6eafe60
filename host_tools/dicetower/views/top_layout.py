"""Where things sit on top of the usual tower, in mm to the right of and behind its middle."""

LEDS_RADIUS, PICTURE_WIDTH, BUTTON_WIDTH, KNOB_WIDTH = 75.6, 21.7, 33, 15
SCREEN, BUTTON, DIAL = (0.0, 25.0), (-17.0, -20.0), (25.0, -12.0)
