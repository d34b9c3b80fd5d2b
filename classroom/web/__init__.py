"""What every light page shares: templates, styles, the recorder and the feedback on a recording."""
