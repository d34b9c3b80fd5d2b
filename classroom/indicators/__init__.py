"""Indicators: what is known of a class in a span of time, gathered from every source."""
