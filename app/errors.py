"""What goes wrong outside the rules of a game, in words for the player."""

import errno

_CAUSES = {
    errno.ENOSPC: "the disk is full",
    errno.EDQUOT: "the disk quota is used up",
    errno.EFBIG: "no room is left for it",
    errno.EROFS: "the disk is read-only",
    errno.EACCES: "permission is denied",
    errno.EPERM: "permission is denied",
    errno.ENOENT: "there is no such file",
    errno.EISDIR: "it is a folder",
    errno.ENOTDIR: "a file is in the place of its folder",
    errno.EEXIST: "a file is in the place of its folder",
    errno.ENAMETOOLONG: "the name is too long",
}


class Problem(Exception):
    """Something that the player must be told. Its text is one sentence."""


def cause_of(error: OSError) -> str:
    """Why a file could not be used, in words that finish a sentence."""
    return _CAUSES.get(error.errno or 0) or (error.strerror or "the system refused").lower()
