"""Games, series and views as JSON, and back. All that comes in is untrusted."""
