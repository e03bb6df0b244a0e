"""A class's term: ready units, holidays and the calendar."""
