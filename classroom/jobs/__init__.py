"""Long work, such as training and lesson analysis: durable, one at a time, behind the students' attempts."""
