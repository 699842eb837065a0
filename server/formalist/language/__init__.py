"""Tokens, sentences, parts of speech and inflection."""
