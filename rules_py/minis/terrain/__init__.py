"""The map and what stands on it: range, sight, cover and doors."""
