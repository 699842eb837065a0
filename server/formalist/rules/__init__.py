"""One file a rule: analysed prose in, flags out."""
