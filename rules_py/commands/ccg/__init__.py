"""The commands of the Star Wars CCG."""
