"""What the analysis board asks of the server: reading what is pasted, and advice on a position."""
