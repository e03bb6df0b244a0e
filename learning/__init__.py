"""What pupils have shown and know: evidence, mastery, progress, reports and sets of places."""
