"""What effort gives: things for the goat to wear, and kilometres on the class's journey."""
