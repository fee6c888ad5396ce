"""The few kinds of thing that game text does, as values that can word themselves."""
