"""Plumbing that every layer may use. It holds no rule of the game."""
