"""The plugins that come with Otter Boards. Each uses the public API alone."""
