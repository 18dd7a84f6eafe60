"""The MicroPython that this project is built for, in each of its three forms."""

VERSION = "1.29.0"  # conda-forge's unix port, for the simulator
IMAGE_SUFFIX = f"-20260824-v{VERSION}.bin"  # micropython.org's, for a chip
NPM_PACKAGE = f"@micropython/micropython-webassembly-pyscript@{VERSION}-6"  # for a browser
