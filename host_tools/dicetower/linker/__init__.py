"""Links many small modules into a few, which a board finds sooner and holds in less memory."""

from dicetower.linker.groups import Linked, link
from dicetower.linker.refusals import LinkError
from dicetower.linker.untyping import untyped

__all__ = ("LinkError", "Linked", "link", "untyped")
