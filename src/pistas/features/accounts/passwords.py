"""Passwords and recovery codes."""

import asyncio
import re
import secrets
import unicodedata
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from argon2 import PasswordHasher
from argon2.exceptions import VerifyMismatchError

from pistas.refusal import Refusal
from pistas.runtime.keys import digest

T = TypeVar("T")

SHORTEST = 8
MOST_WAITING = 100
_CODE_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"

# One lane on one thread: however many people sign in, the games keep every other core.
_hasher = PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)


class Passwords:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "passwords")
        self._waiting = 0

    async def hash(self, password: str) -> str:
        if len(password) < SHORTEST:
            raise Refusal("password_short")
        return await self._run(lambda: _hasher.hash(_normal(password)))

    async def matches(self, password: str, hashed: str | None) -> bool:
        """With no hash it does the same work, so that the time taken does not tell which names exist."""
        return await self._run(lambda: _matches(_normal(password), hashed))

    async def _run(self, work: Callable[[], T]) -> T:
        if self._waiting >= MOST_WAITING:
            raise Refusal("too_fast", "Many people are signing in.", retry_after=5)
        self._waiting += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, work)
        finally:
            self._waiting -= 1


def new_recovery_code() -> str:
    """About 99 bits, so a fast digest keeps it safe."""
    return "-".join("".join(secrets.choice(_CODE_LETTERS) for _ in range(5)) for _ in range(4))


def recovery_digest(typed: str) -> str:
    return digest(re.sub(r"[\W_]", "", typed).upper())


def _normal(password: str) -> str:
    """Keyboards differ in how they spell an accent."""
    return unicodedata.normalize("NFKC", password)


def _matches(password: str, hashed: str | None) -> bool:
    if hashed is None:
        _hasher.hash(password)
        return False
    try:
        return _hasher.verify(hashed, password)
    except VerifyMismatchError:
        return False
