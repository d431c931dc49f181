"""A profile's backup: one zip file, which any edition of Damka can merge into any profile.

`archive` is the file, and `restoring` the use case. `games`, `training` and `teaching` say how
each table's rows are checked, and how they join what the profile has.
"""
