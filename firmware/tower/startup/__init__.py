"""Code that only start-up needs. It is dropped from memory once play begins."""
