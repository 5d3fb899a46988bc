"""Lets a plugin that runs a model act as an assistant of the person who called it."""
