"""The authoring loop: watch, rebuild what an edit touches, and reload."""
