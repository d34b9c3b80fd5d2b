"""Courses, classes, their staff and students, and who may do what in them."""
