"""The tagger, the formality model and the sense statistics."""
