"""Beats become phrases, and the catalogue makes sentences of those."""
