"""Keras layers and builders. They read no files and know no settings."""
