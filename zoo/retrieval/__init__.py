"""The search index, and finding candidate sentences in it."""
