"""The optional screen: finding it, laying words out, and its controller."""
