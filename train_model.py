"""Train the model that var.py describes. The same as `factzoo train`."""

from zoo.cli import main

if __name__ == "__main__":
    main("train")
