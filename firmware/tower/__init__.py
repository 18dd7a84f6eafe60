"""The device: pins -> gestures -> moves -> engine -> record -> story -> lights, words, sound."""

VERSION = "1.1.0"
