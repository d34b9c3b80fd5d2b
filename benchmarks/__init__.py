"""Accuracy and speed measurements. Each module runs with `python -m benchmarks.NAME`."""
