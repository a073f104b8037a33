"""`python -m zoo` is `factzoo`."""

from zoo.cli import main

main()
