"""Answering many files with many workers, on Ray Data."""
