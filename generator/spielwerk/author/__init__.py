"""What helps an author before the build: new specs, editor schemas, and texts to translate."""
