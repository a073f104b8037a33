"""Score a trained model. The same as `factzoo test`."""

from zoo.cli import main

if __name__ == "__main__":
    main("test")
