"""Hashing passwords, with Argon2id."""

import unicodedata
from functools import cache

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError

# A hash names its own costs, so these can be raised without locking anyone out.
# Of OWASP's equally strong settings this has the most memory: glibc gives a block of over 32 MB
# back to the system at once, and keeps a smaller one for its thread.
_HASHER = PasswordHasher(time_cost=1, memory_cost=46 * 1024, parallelism=1)


def hash_of(password: str) -> str:
    return _HASHER.hash(_normal(password))


def matches(password: str, password_hash: str | None) -> bool:
    """With no hash the answer is no, and takes just as long."""
    against = password_hash or _decoy()
    try:
        return _HASHER.verify(against, _normal(password)) and password_hash is not None
    except VerificationError:
        return False


def _normal(password: str) -> str:
    """Keyboards differ on whether "й" is one character or two."""
    return unicodedata.normalize("NFKC", password)


@cache
def _decoy() -> str:
    return hash_of("")
