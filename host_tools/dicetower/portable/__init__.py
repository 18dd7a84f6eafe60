"""Host code that the page runs too, so it keeps to what MicroPython has."""
