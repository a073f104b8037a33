"""Write the pairID,gold_label CSV for unlabelled pairs: `python predictions.py esim NAME --input FILE`."""

from zoo.cli import main

if __name__ == "__main__":
    main("predictions")
