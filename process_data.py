"""Cache the features that training needs. The same as `factzoo prepare`."""

from zoo.cli import main

if __name__ == "__main__":
    main("prepare")
