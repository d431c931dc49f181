"""The coach: it grades a move and says what happens."""
