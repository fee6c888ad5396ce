"""Reacts, applying any action, and listing the legal ones."""
