"""What the whole games share: chance from a seed, an agenda with its questions, a log, and replaying a record."""
