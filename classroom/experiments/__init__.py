"""Teaching experiments: groups balanced on a pre-test, marks at regular tests, and whether the groups came to differ."""
