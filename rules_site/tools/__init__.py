"""What the commands stand on: other programs, the server, whole writes, and clean stops."""
