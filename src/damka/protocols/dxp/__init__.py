"""DXP, the DamExchange protocol: whole games of international draughts over TCP."""
