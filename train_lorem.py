"""Train a relation tagger. The same as `factzoo train lorem`."""

from zoo.cli import main

if __name__ == "__main__":
    main("train_lorem")
