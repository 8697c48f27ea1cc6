"""The optional parameters of a chat request. Servers and models differ in which they take, and say so by refusing."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Self

from pistas.bots.llm.question import Question

# A model's thinking counts against the limit on its reply.
_THINKING_TOKENS = 4000

# The forms of each parameter, the best first. Past its last form a parameter is left out.
# OpenAI's reasoning models refuse `max_tokens`, but it is the name that Ollama reads.
_LIMITS = ("max_tokens", "max_completion_tokens")
# "none" turns thinking off in Ollama, llama.cpp and OpenAI's newer models. Its older ones have only the others.
_EFFORTS = ("none", "minimal", "low")

# How a refusal names each parameter.
_NAMED_BY = {
    "template": re.compile("chat_template_kwargs"),
    "limit": re.compile("max_(completion_)?tokens"),
    "temperature": re.compile("temperature"),
    "seed": re.compile("seed"),
    "schema": re.compile("response_format|schema"),
    "effort": re.compile("reasoning|think"),
}
_FORMS = dict.fromkeys(_NAMED_BY, 1) | {"limit": len(_LIMITS), "effort": len(_EFFORTS)}


@dataclass(frozen=True)
class Parameters:
    refused: Mapping[str, int] = field(default_factory=lambda: dict.fromkeys(_FORMS, 0))
    """How many forms of each parameter have been given up."""
    thinks: bool = False
    """The model thinks though it is asked not to."""

    def body(self, question: Question[Any]) -> dict[str, Any]:
        tokens = question.tokens + _THINKING_TOKENS * self.thinks
        forms: dict[str, list[dict[str, Any]]] = {
            "limit": [{name: tokens} for name in _LIMITS],
            "effort": [{"reasoning_effort": effort} for effort in _EFFORTS],
            # Builds of llama.cpp that ignore `reasoning_effort` turn thinking off by this.
            "template": [{"chat_template_kwargs": {"enable_thinking": False}}],
            "temperature": [{"temperature": 0.5}],
            "seed": [{} if question.seed is None else {"seed": question.seed}],
            "schema": [{"response_format": question.schema()}],
        }
        return {key: value for name in self._sent() for key, value in forms[name][self.refused[name]].items()}

    def after_refusal(self, message: str) -> Self | None:
        """What to try next, or None if nothing is left. A refusal that names nothing costs one parameter at a time."""
        if not (sent := self._sent()):
            return None
        if named := next((name for name in sent if _NAMED_BY[name].search(message.lower())), None):
            return replace(self, refused={**self.refused, named: self.refused[named] + 1})
        dropped = next(
            name for name in ("template", "effort", "schema", "seed", "temperature", "limit") if name in sent
        )
        return replace(self, refused={**self.refused, dropped: _FORMS[dropped]})

    def after_running_out(self) -> Self | None:
        """The reply was cut short, so the model must be thinking: give it room, and ask it to think little."""
        if self.thinks:
            return None
        effort = self.refused["effort"] or _EFFORTS.index("low")
        return replace(self, refused={**self.refused, "effort": effort}, thinks=True)

    def _sent(self) -> list[str]:
        return [name for name, forms in _FORMS.items() if self.refused[name] < forms]
