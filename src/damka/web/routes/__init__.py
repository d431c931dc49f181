"""One module a resource, found by `damka.web.app`.

A module's `router` is mounted under `/api/v1`. Its `install(site)`, if it has one, is called once
for each app, to add hooks and chores.
"""
