"""Today's mystery place: one state for each class and day, and six guesses."""
