"""Plays a built page in a browser to show that it works."""
