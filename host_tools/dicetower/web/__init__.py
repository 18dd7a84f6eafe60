"""The tower in a browser: the real firmware on MicroPython's WebAssembly build, in one file."""
