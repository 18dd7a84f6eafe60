"""The button, the dial and the tilt switch as a client of the door."""
