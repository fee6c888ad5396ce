"""The pictures of Star Wars Miniatures. They draw their maps with `pictures.battle`."""
