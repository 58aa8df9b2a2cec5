"""One module for each kind of check. Each has `run(subject)`, which yields findings."""
