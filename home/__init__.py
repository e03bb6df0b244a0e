"""What a person opens first: the front page, My world and the atlas."""
