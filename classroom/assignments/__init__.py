"""Work that a teacher sets for a class, how far each student has got with it, and questions before class."""
