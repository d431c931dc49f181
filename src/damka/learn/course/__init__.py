"""The course: steps read from data files, and the judging of their exercises."""
