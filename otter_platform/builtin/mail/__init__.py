"""The outbox. Mail is queued with the change that causes it, and a plugin delivers it."""
