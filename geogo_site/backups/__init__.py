"""Backing up and restoring. docs/running/README.md has the format."""
