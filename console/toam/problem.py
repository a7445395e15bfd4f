"""The one error that a user is meant to read."""


class Problem(Exception):
    """Bad input or a missing facility. Its text names the file, the place and the cause.

    The command line prints it without a traceback and exits with status 2.
    """
