"""A static site generator for games."""
