"""The JSON shapes of an import's preview and of a search."""

from typing import TypedDict

from py_rules.engine.fields import Json


class Fact(TypedDict):
    field: str
    label: str
    text: str
    why: str


class PreviewedFighter(TypedDict):
    name: str
    source: str
    sheet: Json
    ruleset: str
    read: list[Fact]
    estimated: list[Fact]
    missing: list[str]
    differences: list[str]
    notes: list[str]


class ImportPreview(TypedDict):
    kind: str
    summary: str
    notes: list[str]
    fighters: list[PreviewedFighter]


class FoundFighter(TypedDict):
    """`index` is its place in the roster, or null. `origin` says where it is from, in words."""

    key: str
    name: str
    summary: str
    origin: str
    index: int | None
    sheet: Json


class SearchResult(TypedDict):
    total: int
    fighters: list[FoundFighter]
