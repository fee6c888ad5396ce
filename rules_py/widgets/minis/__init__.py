"""The widgets of Star Wars Miniatures."""
