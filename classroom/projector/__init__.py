"""The view for the classroom wall. It shows no names."""
