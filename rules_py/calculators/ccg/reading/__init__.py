"""The parts of a question about the table."""
