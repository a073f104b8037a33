"""`factzoo serve`: a page and a JSON API. See docs/serving.md."""
