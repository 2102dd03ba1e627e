"""Output that people read."""

import sys


def print_for_people(text: str) -> None:
    """Print, with a question mark for any letter that the terminal's encoding lacks."""
    encoding = sys.stdout.encoding or "utf-8"
    print(text.encode(encoding, "replace").decode(encoding))
