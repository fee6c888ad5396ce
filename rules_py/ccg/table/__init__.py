"""Where cards are, who is aboard what, and who has presence."""
