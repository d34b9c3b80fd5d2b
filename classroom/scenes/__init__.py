"""Role plays: students talk their way through scenes, alone or at a table, and earn a language-expression score."""
