"""The pack of spoken clips that a tower with a speaker gets."""
