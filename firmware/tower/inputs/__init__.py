"""From noisy pins to gestures, which are what hands can do to the tower.

A short tip is a PRESS; a long one is TIPPED and, in the end, UPRIGHT. JOGGED takes back the
last TURN, which was only a finger on its way to a push. A tower whose button is BOOT has a TAP
of it, or a HELD and, in the end, LET_GO.
"""

PRESS, TURN, JOGGED, PUSH, HOLD, TIPPED, UPRIGHT, TAP, HELD, LET_GO = range(1, 11)
