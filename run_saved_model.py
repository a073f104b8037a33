"""Run a trained model on your own input. The same as `factzoo run`."""

from zoo.cli import main

if __name__ == "__main__":
    main("run")
