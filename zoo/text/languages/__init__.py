"""Telling a text's language, and reading words and numbers in languages other than English."""
