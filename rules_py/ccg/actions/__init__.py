"""What an action is and how it is judged; the turn, and Force drains."""
