"""One self-contained HTML page about a document, and the genres that it is compared with."""

FRAGMENTS = ("heading", "cell")
"""The kinds of block whose formality says too little for them to be shaded or ranked."""
