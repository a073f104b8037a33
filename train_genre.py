"""Train an NLI model on one genre: `python train_genre.py esim NAME --genre travel`."""

from zoo.cli import main

if __name__ == "__main__":
    main("train_genre")
