"""Many games by bots, and what they say about a spec's balance."""
