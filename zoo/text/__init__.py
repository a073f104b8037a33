"""Cleaning, sentences, tokens and features."""
