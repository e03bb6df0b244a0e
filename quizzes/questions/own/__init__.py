"""Questions that a teacher has written. They are in the score, and outside mastery."""
