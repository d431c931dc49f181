"""Games in progress, and the queue of engine work."""
