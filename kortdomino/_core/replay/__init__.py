"""Playing a history again with only what everyone saw, for its events and its hidden cards."""
