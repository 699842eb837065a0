"""The lexicon, the parallel lists, the features and the formality model."""
