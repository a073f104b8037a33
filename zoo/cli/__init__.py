"""The command line. Commands import what they need when they run, so that help and errors come at once."""

from zoo.cli.app import main

__all__ = ["main"]
