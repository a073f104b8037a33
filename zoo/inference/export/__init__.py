"""What the families build their TensorFlow SavedModels from."""
