"""What is fixed before the deal: the settings, the kinds of action, and what makes a match."""
