"""The live quiz: one question at a time for a whole class. See docs/developers/lessons.md."""
