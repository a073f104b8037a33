"""Training and test sets for the rankers and the verifier, built from claims and a corpus."""
