"""A quizmaster accepts a guess, asks for it in other words, or refuses it."""

from typing import Literal

Verdict = Literal["right", "close", "wrong"]
