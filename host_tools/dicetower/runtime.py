"""The MicroPython that this project is built for, in each of its three forms."""

VERSION = "1.29.0"  # conda-forge's unix port, for the simulator
IMAGE_SUFFIX = f"-20260824-v{VERSION}.bin"  # micropython.org's, for a chip
NPM_PACKAGE = f"@micropython/micropython-webassembly-pyscript@{VERSION}-6"  # for a browser
NPM_SHA256 = {  # of the two files that the page takes from it
    "micropython.mjs": "26cc7a99064a16518ab9a695e848efb248bfce504aee56ae73b2af35f3dcbf8b",
    "micropython.wasm": "d5913c9327072e71d3e7a2e9384ea326f7d784bcc2f50a01b602c52bd2bdcafd",
}
