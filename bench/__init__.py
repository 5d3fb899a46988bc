"""Benchmarks. Each drives a real `otter serve` through its JSON API."""
