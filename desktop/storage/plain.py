"""Typed values as JSON and back. Fields that have their defaults are left out, and what is read is checked.

A field that has been renamed keeps its stored name with `field(metadata={"stored_as": ...})`.
"""

import json
from dataclasses import Field, fields, is_dataclass
from enum import Enum
from fractions import Fraction
from functools import cache, lru_cache
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from solver.cards import SUITS, Card, Hand, hand_of, read_number
from solver.rules import Rules, brief_json

_type_hints = cache(get_type_hints)


def dump(value: object) -> str:
    """Write a typed value as JSON."""
    return json.dumps(_to_plain(value), sort_keys=True)


def load(kind: Any, text: str) -> Any:
    """Read JSON as a value of type `kind`, checked by its `validate` if it has one. Raises one of `UNREADABLE`."""
    return _from_plain(kind, json.loads(text))


def hand_to_text(hand: Hand) -> str:
    return " ".join(card.name + card.suit for card in hand)


@lru_cache(maxsize=4096)
def hand_from_text(text: str) -> Hand:
    words = str.split(text)
    named = hand_of(word[:-1] for word in words)
    if not all(word[-1] in SUITS for word in words):
        raise ValueError(f"a card of {text} has no suit")
    return tuple(Card(card.name, word[-1]) for card, word in zip(named, words, strict=True))


@lru_cache(maxsize=64)
def rules_from_json(text: str) -> Rules:
    try:
        return Rules.from_json(text)
    except AttributeError as error:  # a field of the wrong type
        raise TypeError(text) from error


def _to_plain(value: Any) -> Any:
    """Turn a typed value into the lists, dicts and scalars that JSON can hold."""
    if isinstance(value, Rules):
        return brief_json(value)
    if isinstance(value, Fraction):
        return str(value)
    if is_dataclass(value):
        pairs = ((field, getattr(value, field.name)) for field in fields(value))
        return {_stored_name(field): _to_plain(held) for field, held in pairs if held != field.default}
    if isinstance(value, tuple):
        is_hand = bool(value) and isinstance(value[0], Card)
        return hand_to_text(value) if is_hand else [_to_plain(item) for item in value]
    return value


def _from_plain(kind: Any, plain: Any) -> Any:
    """Turn parsed JSON into a value of type `kind`, checking every part."""
    origin, arguments = get_origin(kind), get_args(kind)
    if kind is Rules:
        return rules_from_json(plain)
    if kind is Fraction:
        return read_number(_checked(str, plain))
    if kind == Hand:
        return hand_from_text(plain)
    if origin in (Union, UnionType):  # only ever X | None
        return None if plain is None and NoneType in arguments else _from_plain(arguments[0], plain)
    if origin is Literal:
        return arguments[arguments.index(plain)]
    if origin is tuple:
        return tuple(_from_plain(arguments[0], item) for item in _checked(list, plain))
    if is_dataclass(kind) and isinstance(kind, type):
        names = {_stored_name(field): field.name for field in fields(kind)}
        stored, types = _checked(dict, plain), _type_hints(kind)
        named = {names[key]: _from_plain(types[names[key]], item) for key, item in stored.items()}
        return _validated(kind(**named))
    if issubclass(kind, tuple) and not hasattr(kind, "_fields"):
        return kind(_from_plain(vars(kind)["__orig_bases__"][0], plain))
    if issubclass(kind, tuple):  # a named one
        pairs = zip(_type_hints(kind).values(), _checked(list, plain), strict=True)
        return _validated(kind(*(_from_plain(*pair) for pair in pairs)))
    return kind(plain) if issubclass(kind, Enum) else _checked(kind, plain)


def _stored_name(field: Field[Any]) -> str:
    return str(field.metadata.get("stored_as", field.name))


def _validated(value: Any) -> Any:
    if hasattr(value, "validate"):
        value.validate()
    return value


def _checked(kind: type, plain: Any) -> Any:
    """Give the value back. Raises TypeError unless it is of exactly this type."""
    if type(plain) is not kind:
        raise TypeError(f"{plain!r} is not a {kind.__name__}")
    return plain
