"""The guided check of the wiring: a person looks, listens and presses, and the board watches."""
