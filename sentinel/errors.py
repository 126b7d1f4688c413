"""The one exception that users are meant to see."""


class SentinelError(Exception):
    """Bad input, or work that could not be completed. The message names the cause and the fix."""
