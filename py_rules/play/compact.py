"""A view's compact form, in which an option that many fighters share is written once.

In a grapple everyone chooses at once, and each has much the same options on every foe. Written out,
they grow as the square of the crowd.
"""

from collections.abc import Hashable, Mapping
from itertools import groupby
from typing import TypeVar

from py_rules.engine.state import Fighter
from py_rules.play import shapes

CHOOSER, TARGET = "\x1e", "\x1f"
"""They stand for these fighters' names. Both count as spaces, so no typed text keeps them."""

V = TypeVar("V", bound=shapes.Asking)


def compacted(view: V, fighters: Mapping[str, Fighter]) -> V:
    """Move each choice's options to the view's `option_pool`, and leave their places in it."""
    pool = _Pool(fighters)
    for question in view["questions"]:
        if question["kind"] == "choice":
            runs = groupby(question["options"], lambda option: option["target"])
            question["pooled"] = [
                (target, pool.places(list(options), question["fighter"], target))
                for target, options in runs
            ]
            question["options"] = []
    view["option_pool"] = pool.options
    return view


class _Pool:
    def __init__(self, fighters: Mapping[str, Fighter]) -> None:
        self._fighters = fighters
        self._places: dict[Hashable, int] = {}
        self.options: list[shapes.Option] = []

    def places(
        self, options: list[shapes.Option], chooser: str | None, target: str | None
    ) -> list[int]:
        marks = ((chooser, CHOOSER), (target, TARGET))
        named = [(self._fighters[each].name, mark) for each, mark in marks if each]
        # One name may be part of the other, as Orc 1 is of Orc 12.
        named.sort(key=lambda each: -len(each[0]))

        def unnamed(text: str) -> str:
            for name, mark in named:
                text = text.replace(name, mark)
            return text

        places = []
        for option in options:
            refusal = option["refusal"]
            label, effect = unnamed(option["label"]), unnamed(option["effect"])
            why = refusal and (unnamed(refusal["reason"]), refusal["rule"])
            key = option["id"], label, effect, option["rule"], why
            places.append(self._places.setdefault(key, len(self.options)))
            if places[-1] == len(self.options):
                pooled: shapes.Option = {**option, "target": None, "label": label, "effect": effect}
                pooled["refusal"] = {"reason": why[0], "rule": why[1]} if why else None
                self.options.append(pooled)
        return places
