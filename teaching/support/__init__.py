"""Support that a teacher sets once for each pupil."""
