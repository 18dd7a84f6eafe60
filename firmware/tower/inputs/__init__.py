"""From noisy pins to gestures, which are what hands can do to the tower."""
