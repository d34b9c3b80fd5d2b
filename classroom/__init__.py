"""The application: one folder per feature, the command line and the student pages."""
