"""Seeded values that fit a message's type but are as odd as it allows, and values that fit nothing."""

import json

from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from msgspec import inspect

from pistas.games import GAMES

ODD = ["", " ", "\0", "a\0b", "\ud800", "\u202e\u200b", "'; --", "%00", "../..", "<b>", "=1+1", "ß" * 24, "🦤" * 150]
ODD += ["\r\nX: y", "{0}%s$1", "9" * 30, "-1", "²", "٣", "İ", "e\u0301" * 40, "a password\0 that is long"]
LIKELY = {
    "game": list(GAMES),
    "lang": ["es", "en"],
    "answer": ["Lighthouse", "Wind\0mill"],
    "password": ["a long enough password"],
    "name": ["Zoe", "Zoe\0", "Yago"],
    **dict.fromkeys(["player", "via", "replace", "claim", "as"], ("p1", "p2", "p3")),
}
"""Without these, few messages would get past the first check."""
OPTIONS = sorted({option for game in GAMES.values() for option in game.options.__struct_fields__})

text = st.sampled_from(ODD) | st.text(max_size=12)
numbers = st.sampled_from([0, 1, 2, -1, 2**31 - 1, 2**31, 2**63, -(2**63) - 1, 10**30]) | st.integers(0, 100)
scalars = st.none() | st.booleans() | numbers | st.floats() | text
anything = st.recursive(scalars, lambda inner: st.lists(inner) | st.dictionaries(text, inner), max_leaves=4)
junk = st.one_of(
    st.binary(max_size=40),
    anything.map(lambda value: json.dumps(value).encode()),
    st.sampled_from([b"[" * 8000, b'{"options":' + b'{"a":' * 900 + b"1" + b"}" * 901, b'{"id":' + b"9" * 9000 + b"}"]),
)


def fitting(kind):
    return _fitting(inspect.type_info(kind))


def _fitting(kind, name=""):
    match kind:
        case inspect.StructType():
            required, optional = {kind.tag_field: st.just(kind.tag)} if kind.tag else {}, {}
            for field in kind.fields:
                (required if field.required else optional)[field.encode_name] = _fitting(field.type, field.encode_name)
            return st.fixed_dictionaries(required, optional=optional)
        case inspect.UnionType():
            return st.one_of([_fitting(each, name) for each in kind.types])
        case inspect.ListType() | inspect.VarTupleType():
            return st.lists(_fitting(kind.item_type), max_size=2)
        case inspect.DictType():
            return st.dictionaries(st.sampled_from(OPTIONS), scalars | st.lists(text, max_size=2), max_size=1)
        case inspect.LiteralType():
            return st.sampled_from(kind.values)
        case inspect.StrType() if name in LIKELY:
            return st.integers(0, 3).flatmap(lambda n: text if n == 3 else st.sampled_from(LIKELY[name]))
    plain = {inspect.StrType: text, inspect.IntType: numbers, inspect.BoolType: st.booleans()}
    return plain.get(type(kind), st.none())


def examples(strategy, count):
    """Drawn beforehand, so that an async test can try them all on one running node."""
    drawn = []

    @settings(
        max_examples=count,
        derandomize=True,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(strategy)
    def draw(value):
        drawn.append(value)

    draw()
    return drawn
