"""The one exception that stands for a user's mistake."""

import difflib
import errno
from collections.abc import Iterable


class UserError(Exception):
    """Something the user can put right. The command line prints the message without a traceback."""


def suggestion(name: str, known: Iterable[str]) -> str:
    """A sentence naming the closest known name, to append to a message; empty if none is close."""
    by_folded = {candidate.casefold(): candidate for candidate in known}
    close = difflib.get_close_matches(name.casefold(), by_folded, n=1)
    return f" Did you mean {by_folded[close[0]]}?" if close else ""


def is_full_disk(error: BaseException) -> bool:
    # NumPy reports a short write with no error number.
    numbers = errno.ENOSPC, errno.EDQUOT, errno.EFBIG
    return isinstance(error, OSError) and (error.errno in numbers or " requested and " in str(error))
