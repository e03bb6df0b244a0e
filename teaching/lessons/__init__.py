"""A live lesson: card tables and a shared quiz, run from one screen. See docs/developers/lessons.md."""
