"""What holds for the whole school: how long recordings are kept, and a student's right to their data."""
