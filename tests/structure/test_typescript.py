"""The generator of the web side's types."""

import subprocess
import sys
from dataclasses import dataclass
from typing import Annotated, Literal, NotRequired, TypedDict

import pytest

from py_rules.engine.fields import Field, Flag, Json, Rows, Select, Several, Text, Whole
from py_rules.play import shapes
from py_rules.saves.items import DATES
from web.tools.typescript import Types, field_member


@dataclass
class Grip:
    limbs: tuple[str, ...]


class Wrestler(TypedDict):
    """One of a pair."""

    stance: Literal["up", "down"]
    side: Annotated[str, ("a", "b")]
    spot: tuple[float, float] | None
    grips: dict[str, Grip]
    sheet: NotRequired[Json]


class View(TypedDict):
    text: str


def test_a_reply_declares_each_class_that_it_names():
    types = Types()
    assert types.of(list[Wrestler]) == "Array<Wrestler>"
    assert types.declarations == {
        "Grip": "export type Grip = {\n  limbs: Array<string>;\n};",
        "Wrestler": """/** One of a pair. */
export type Wrestler = {
  stance: "up" | "down";
  side: "a" | "b";
  spot: [number, number] | null;
  grips: Record<string, Grip>;
  sheet?: Record<string, unknown>;
};""",
    }


@pytest.mark.parametrize(
    ("field", "member"),
    [
        (Whole("most", "", 1, 9), "most?: number | null"),
        (Select("side", "", (("a", "A"), ("b", "B")), required=True), 'side: "a" | "b"'),
        (Several("ids", "", Text("id", ""), required=True), "ids: Array<string>"),
        (DATES, "saved_at?: Array<number | null> | null"),
        (Rows("all", "", (Flag("on", "", required=True),)), "all?: Array<{ on: boolean }> | null"),
    ],
)
def test_a_request_takes_its_types_from_its_fields(field, member):
    assert field_member(field) == member


def test_what_has_no_json_form_is_refused():
    class Point(Field[complex]):
        def parse(self, raw) -> complex:
            return complex(raw)

    with pytest.raises(TypeError, match="has no JSON form"):
        Types().of(set[str])
    with pytest.raises(TypeError, match="has no JSON form"):
        field_member(Point("point", ""))


def test_two_classes_cannot_share_a_name():
    with pytest.raises(TypeError, match="have a View in the protocol"):
        Types().of(tuple[shapes.View, View])


def test_play_loads_neither_the_generator_nor_the_other_tables():
    script = "import sys, py_rules.protocol; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "py_rules.protocol.core" in loaded
    unneeded = ("web.", "py_rules.odds", "py_rules.vtt", "py_rules.importing", "py_rules.lab")
    assert [name for name in loaded if name.startswith(unneeded)] == []
