"""The circuit, and the board that carries it."""
