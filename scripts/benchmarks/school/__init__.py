"""scripts/bench-school: a municipality on PostgreSQL and Redis."""
