"""What a teacher does with a class. Each feature is a Django app of its own."""
