"""Report the annotation tags of a parsed corpus: `python autotags.py FILE [--model M]`."""

from zoo.cli import main

if __name__ == "__main__":
    main("autotags")
