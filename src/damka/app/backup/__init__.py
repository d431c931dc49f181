"""A profile's backup: one zip file, which any edition of Damka can merge into any profile.

`archive` is the file, and `restoring` the use case. The modules named after subjects say how
each table's rows are checked, and how they join what the profile has.
"""
