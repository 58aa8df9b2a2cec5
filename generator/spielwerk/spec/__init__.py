"""From YAML files to a validated game."""
