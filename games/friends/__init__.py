"""What classmates do together outside lessons, and the teacher's say in it."""
