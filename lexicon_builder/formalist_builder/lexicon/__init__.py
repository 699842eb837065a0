"""Learning the lexicon: the methods of Brooke and Hirst (2013), and our own."""
