"""Writing a model as a TensorFlow SavedModel that needs none of this package."""
