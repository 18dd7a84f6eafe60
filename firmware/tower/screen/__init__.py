"""The optional screen. Only `link` is loaded until one answers."""
