"""What a stack is worth: by the number of kinds in the deck, then by the cards in the stack."""

POINTS = {
    5: (0, -5, -2, 0, 2, 5),
    4: (0, -5, -2, 2, 5),
    3: (0, -5, 0, 5),
    2: (0, -5, 5),
}
# For the youngest: a point for each card after the first, and five for a full stack.
GENTLE_POINTS = {
    5: (0, 0, 1, 2, 3, 5),
    4: (0, 0, 1, 2, 5),
    3: (0, 0, 1, 5),
    2: (0, 0, 5),
}
