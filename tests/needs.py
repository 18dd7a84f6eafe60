"""What a test does when this computer lacks something."""

import os

import pytest


def need(what, found):
    """Skips for want of a program, except in CI, which must have them all."""
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"this needs {what}")
    return found
