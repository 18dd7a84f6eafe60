"""Results become timed beats, and the teller knows which beat it is now."""
