"""Scoring text with a transformer: compiled, or in float32."""
