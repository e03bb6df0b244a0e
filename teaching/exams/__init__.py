"""Tests: the same questions for all, and no feedback until the teacher releases it."""
