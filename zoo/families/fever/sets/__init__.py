"""What the rankers and the verifier are trained and tested on, built from claims and a corpus."""
