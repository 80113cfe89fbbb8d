"""Cards and dominoes, groups of them, and their text."""
