"""Train the claim checker's rankers and verifier. The same as `factzoo train fever`."""

from zoo.cli import main

if __name__ == "__main__":
    main("train_fever")
