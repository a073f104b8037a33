"""Readers, writers and typed records."""
