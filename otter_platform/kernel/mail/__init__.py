"""Mail. The core queues it, and a plugin delivers it."""
