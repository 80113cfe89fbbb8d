"""The game itself. Nothing here knows about plugins."""
