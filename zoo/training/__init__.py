"""The one training loop, and what surrounds a run."""
