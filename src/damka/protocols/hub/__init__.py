"""Hub 2, a line-based protocol on standard input and output."""
