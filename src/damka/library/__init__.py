"""A profile's games, played and imported: storing, searching and exporting them."""
