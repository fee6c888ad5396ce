"""The pictures of the Star Wars CCG."""
