"""Turns one trace, or two side by side, into a scene to display, draw or save."""
