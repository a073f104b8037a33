"""Running models of any family: finding one by name, predictors, resumable output and the engines."""
