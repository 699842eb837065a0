"""Learns the lexicon and the models from a corpus, and measures them."""
