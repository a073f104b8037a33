"""Scoring, comparing, sweeping and exporting models of any family."""
