"""A student's own practice: drills, the review queue, progress, and their side of assignments."""
