"""Load, apply, commit: each method is one transaction. No Discord import."""
