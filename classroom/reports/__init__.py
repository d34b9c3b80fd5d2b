"""What a teacher takes away: printable reports, the gradebook and spreadsheets."""
