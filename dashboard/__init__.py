"""The teachers' Streamlit pages. They call `classroom`'s services and hold no logic or SQL."""
