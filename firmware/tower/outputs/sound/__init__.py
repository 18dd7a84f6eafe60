"""The optional beeper and speaker: tunes, and the spoken calls."""
