"""The one exception that Formalist raises on purpose."""


class FormalistError(Exception):
    """A fault that the user can mend. The message is one line: the file, the cause, the remedy."""
