"""Simulated pupils at daily practice. See docs/developers/practice.md."""
