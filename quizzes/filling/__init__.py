"""Fill the map: a whole set on one map, one tap a place."""
