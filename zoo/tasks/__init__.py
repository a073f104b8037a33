"""One folder for each family: train, evaluate, predict."""
