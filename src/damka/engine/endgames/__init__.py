"""The endgame tables: who wins with few pieces, and how fast, under the draw counts."""
