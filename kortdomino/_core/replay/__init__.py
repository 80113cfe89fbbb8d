"""Playing a history again with only what everyone saw, to list its events or to check it."""
