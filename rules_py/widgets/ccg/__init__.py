"""The widgets of the Star Wars CCG."""
