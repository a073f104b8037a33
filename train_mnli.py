"""Train an NLI model on MultiNLI, with a share of SNLI: `python train_mnli.py bilstm NAME --alpha 0.15`."""

from zoo.cli import main

if __name__ == "__main__":
    main("train_mnli")
