"""The steps for claims that are not English, or whose evidence is not. See docs/languages.md."""
