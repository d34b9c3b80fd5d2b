"""Recordings and their results: the upload, the queue, the workers and the teacher's review."""
