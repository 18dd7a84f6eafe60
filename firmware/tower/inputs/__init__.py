"""From noisy pins to gestures."""
