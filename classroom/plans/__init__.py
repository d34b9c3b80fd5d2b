"""Plans, and their way through Plan, Do, Check and Act."""
