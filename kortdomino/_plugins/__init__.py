"""Turning the standard rules and any variants into `Rules`."""
