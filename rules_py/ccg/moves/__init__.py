"""Deploying, and a file to each way of moving."""
