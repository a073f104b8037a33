"""Models on disk: our own format, and hub checkpoints."""
