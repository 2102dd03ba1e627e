"""A house rule's maneuvers in the lab, each beside the one that it replaces."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from py_rules.engine.fields import Json
from py_rules.games.registry import RULESETS
from py_rules.melee.ruleset import AnyRuleset
from py_rules.odds.headline import trial
from py_rules.odds.maneuver_chance import maneuver_chance
from py_rules.odds.work import Job, TooMuchError, finished
from py_rules.play.setup import Setup


class Variant(NamedTuple):
    label: str
    ruleset: AnyRuleset
    options: Json


class ManeuverLine(NamedTuple):
    maneuver: str
    title: str
    label: str
    chances: list[float | None]


def with_their_bases(rows: Sequence[Json]) -> Iterator[tuple[int, Json]]:
    """Number the rows. Before a house rule comes its base, unless that is being compared."""
    listed = {row["ruleset"] for row in rows}
    for index, row in enumerate(rows):
        base = RULESETS[row["ruleset"]].base_id
        if base and base not in listed:
            listed.add(base)
            yield index, {"ruleset": base, "options": row.get("options", {})}
        yield index, row


def maneuver_lines(variants: Sequence[Variant], pairs: Sequence[Json]) -> Job[list[ManeuverLine]]:
    """Work out each house maneuver's chance, and that of the base's maneuver of the same id."""
    wanted = [
        (name, title, house, each)
        for house in variants
        for name, title in house.ruleset.house_maneuvers.items()
        for each in variants
        if each is house or (each.ruleset.id == house.ruleset.base_id and _has(each.ruleset, name))
    ]
    lines: dict[tuple[str, str], ManeuverLine] = {}
    for done, (name, title, house, variant) in enumerate(wanted):
        line = lines[name, variant.label] = ManeuverLine(name, title, variant.label, [])
        for pair in pairs:
            setup = Setup.read(variant.ruleset.id, pair, variant.options)
            try:
                line.chances.append(_chance(setup, name, house.ruleset))
            except TooMuchError:
                line.chances.append(None)
            yield done / len(wanted)
    return list(lines.values())


def _chance(setup: Setup, maneuver: str, like: AnyRuleset) -> float:
    # A bout that is one attempt has no menu to pick it from.
    odds_model = setup.ruleset.odds_model()
    if not odds_model.habits and maneuver == odds_model.trial[0]:
        return float(finished(trial(setup, is_exact=False)).won)
    return float(maneuver_chance(setup, maneuver, like).chance)


def _has(ruleset: AnyRuleset, maneuver: str) -> bool:
    return any(each.id == maneuver for each in getattr(ruleset, "maneuvers", ()))
