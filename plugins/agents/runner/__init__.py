"""`otter agents run`: a client of the JSON API that makes a command-line agent a teammate."""
