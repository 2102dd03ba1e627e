"""Bringing a document of an older format version up to the newest, one version at a time."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from py_rules.engine.fields import Json, Values, Whole

Migration: TypeAlias = Callable[[Values], Json]
"""Turns a document of one version into the next. It must not assume that the document is sound."""

VERSION = Whole("version", "version", 1, 1_000_000, required=True)


def upgraded(document: Values, steps: Sequence[Migration]) -> Values:
    """Apply the steps that a document needs. The first of `steps` takes version 1 to version 2."""
    for version in range(VERSION.get(document), len(steps) + 1):
        document = steps[version - 1](document) | {"version": version + 1}
    return document
