"""What the tests share: builders for rows, and real servers."""
