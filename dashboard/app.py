"""The script that Streamlit runs afresh for every interaction."""

from dashboard import shell

shell.run()
