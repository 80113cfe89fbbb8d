"""What the renderer, `ui` and the front ends must all decide alike."""
