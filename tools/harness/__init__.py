"""Drives the built site and its scripts, for tests and benchmarks."""
