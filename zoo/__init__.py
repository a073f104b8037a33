"""FactZoo: a Keras model zoo that checks text against evidence."""

from zoo import environment

__version__ = "0.1.0"

environment.configure()
