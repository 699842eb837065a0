"""The commands `formalist build` and `formalist evaluate`."""
