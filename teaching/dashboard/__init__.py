"""What a teacher sees of a class: the report, its exports and the printouts."""
