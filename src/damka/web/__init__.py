"""The HTTP server. It holds no draughts logic."""
