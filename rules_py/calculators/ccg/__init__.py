"""The calculators of the Star Wars CCG."""
