"""What gestures mean. Nothing here knows of an LED, a pixel or a tone."""
