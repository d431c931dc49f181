"""What a person can do, one module a subject.

Each use case is a plain function that is handed an `App`, starts no thread or process, and returns
dataclasses that are ready to be sent as JSON.
"""
