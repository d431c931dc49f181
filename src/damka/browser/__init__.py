"""The browser edition: what stands in for the server, in a worker of the page, under Pyodide.

Each tab has a worker, with its own copy of the database in memory. `storage.py` keeps the copies in
step, much as the database keeps a club's servers in step. All but `start.py` also runs in CPython.
"""
