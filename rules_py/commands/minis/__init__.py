"""The commands of Star Wars Miniatures."""
