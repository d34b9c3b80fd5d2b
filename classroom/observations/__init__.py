"""What staff record about teaching: observations, reflections, read-alouds, imported tables and expert ratings."""
