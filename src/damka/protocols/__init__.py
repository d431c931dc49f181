"""Hub and DXP: Damka's engine for other programs, and other programs' engines for Damka."""
