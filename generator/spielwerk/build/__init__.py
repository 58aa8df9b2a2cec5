"""From a validated game to files on disk."""
