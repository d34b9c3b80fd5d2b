"""Setting up a term: class lists from spreadsheets, and courses copied from the term before."""
