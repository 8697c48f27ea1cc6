"""What a phone adds to a list that was sent as messages or as mail."""

import re

from pistas.cards.fault import Fault, fault
from pistas.cards.vocabulary import phrases
from pistas.language import fold

_DATE = r"\d{1,4}[/.-]\d\d?(?:[/.-]\d{2,4})?"
_TIME = r"\d\d?:\d\d(?::\d\d)?(?:\s?[ap]\.?\s?m\.?)?"
_WHEN = rf"(?:{_DATE},? {_TIME}|{_TIME}, {_DATE})"
_SENDER = re.compile(rf"^\u200e?(?:\[{_WHEN}\]|{_WHEN} -) [^:\n]{{1,60}}: ", re.MULTILINE | re.IGNORECASE)


def without_envelope(text: str) -> tuple[str, list[Fault]]:
    """The text without each message's time and sender, or a last line such as "Sent from my iPhone"."""
    notes = []
    if sender := _SENDER.search(text):
        notes.append(fault(text.count("\n", 0, sender.start()) + 1, "unused_column", sender[0].strip("\u200e: ")))
        text = _SENDER.sub("", text)
    above, _, last = text.rstrip().rpartition("\n\n")
    if above and "\n" not in last and fold(last[:100]).startswith(tuple(phrases("words", "signatures"))):
        return above, [*notes, fault(above.count("\n") + 3, "unused_row", last)]
    return text, notes
