"""People, signing in, and the connections that act for them."""
