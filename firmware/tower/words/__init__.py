"""All that the tower says: who drinks, how much and why, and what to do next.

People are named by role, never by seat number: the ring does the pointing.
"""
