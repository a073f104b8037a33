"""Give the four-label FNC-1 score and a submission file. The same as `factzoo test-fnc`."""

from zoo.cli import main

if __name__ == "__main__":
    main("test-fnc")
