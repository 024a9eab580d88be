"""What replies look like: pure functions from a result to a `Reply`. No Discord import."""
