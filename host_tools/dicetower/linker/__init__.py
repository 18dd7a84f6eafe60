"""Links many small modules into a few, which a board finds sooner and holds in less memory."""

from dicetower.linker.groups import Linked, link
from dicetower.linker.program import LinkError

__all__ = ("LinkError", "Linked", "link")
