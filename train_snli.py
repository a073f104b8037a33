"""Train an NLI model on SNLI: `python train_snli.py cbow NAME`."""

from zoo.cli import main

if __name__ == "__main__":
    main("train_snli")
