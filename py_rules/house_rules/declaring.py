"""What a house rule declares: rulesets, with their maneuvers and effects."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from inspect import signature
from typing import Literal, TypeVar, get_args

from py_rules.engine.citations import Rule
from py_rules.engine.prose import listed, quoted, signed
from py_rules.games.extensions import EXTENDABLE, find_extension
from py_rules.games.registry import BUILT_IN, misspelt
from py_rules.house_rules.guard import MistakeError, in_the_engine
from py_rules.melee.conditions import ConditionType
from py_rules.melee.extension import AimedAt, Extension, HouseCost

Play = TypeVar("Play", bound=Callable[..., bool])
_RESERVED = {"end-turn", "win"}


@dataclass(frozen=True)
class DeclaredManeuver:
    id: str
    rule: Rule
    effect: str
    on: AimedAt
    cost: HouseCost | None
    success: str
    refuse: Callable[..., object] | None
    play: Callable[..., object]


@dataclass(frozen=True)
class DeclaredEffect:
    type: ConditionType
    rule: Rule
    is_own: bool
    """Whether the house rule made its type, which is otherwise one of the game's."""
    modifiers: Mapping[str, int]
    forbids: frozenset[str]
    rounds: int | None
    ends_with_hold: bool


@dataclass(frozen=True)
class Declaration:
    id: str
    title: str
    base: str | None
    author: str
    extension: Extension
    maneuvers: dict[str, DeclaredManeuver] = field(default_factory=dict)
    effects: dict[str, DeclaredEffect] = field(default_factory=dict)
    rules: list[Rule] = field(default_factory=list)


_COLLECTED: ContextVar[list[Declaration] | None] = ContextVar("collected", default=None)


@contextmanager
def collecting() -> Iterator[list[Declaration]]:
    """Gather each ruleset that is declared meanwhile."""
    found: list[Declaration] = []
    token = _COLLECTED.set(found)
    try:
        yield found
    finally:
        _COLLECTED.reset(token)


class Ruleset:
    """A ruleset of your own. Making one in a house rule's file adds it to Tussle.

    With the id of a `base`, it is that ruleset with your changes, and the original stays as it is.
    With none it is a new game, in which two fighters take turns until one wins.
    """

    def __init__(
        self,
        id: str,  # noqa: A002
        title: str,
        *,
        base: str | None = None,
        author: str = "our table",
    ) -> None:
        collected = _COLLECTED.get()
        if _id(id) in BUILT_IN or any(each.id == id for each in collected or ()):
            raise MistakeError(f"the id “{id}” is taken; give your ruleset one of its own")
        # Table rules for it would be refused wherever it is not loaded.
        if meant := misspelt(id):
            raise MistakeError(f"the id “{id}” looks like a slip for {meant}; try “our-{id}-rules”")
        if base in tuple(BUILT_IN) and base not in EXTENDABLE:
            raise MistakeError(f"{base} has no maneuvers, so it cannot be extended; use no base")
        if base is not None:
            one_of("base", base, EXTENDABLE)
        with in_the_engine():
            extension = find_extension(base)
        self._declared = Declaration(
            id, text("title", title), base, text("author", author), extension
        )
        if collected is not None:
            collected.append(self._declared)

    def maneuver(
        self,
        id: str,  # noqa: A002
        label: str,
        *,
        on: Literal["foe", "held", "holder", "self"] = "foe",
        cost: Literal["action", "attack", "free"] | None = None,
        success: str = "to work",
        refuse: Callable[..., str | None] | None = None,
    ) -> Callable[[Play], Play]:
        """Return a decorator that adds a maneuver, or replaces the base's maneuver of that id.

        The function takes the `Fight`, the actor and the target, and returns whether the maneuver
        worked. Its docstring is the rule's text, and its first paragraph goes on the button.

        `on` is whom it is offered on: any foe, one whom the actor holds, one who holds the actor,
        or nobody, in which case the functions take no target. `success` completes "65% ...".
        `refuse` takes the actor and the target, and returns the reason against it or `None`.
        """
        declared = self._declared
        if _id(id) in declared.maneuvers or id in _RESERVED:
            raise MistakeError(f"the id “{id}” is taken; give this maneuver one of its own")
        one_of("on", on, get_args(AimedAt) if declared.extension.has_holds else ("foe", "self"))
        if cost is not None:
            one_of("cost", cost, get_args(HouseCost))
        fighters = ("actor",) if on == "self" else ("actor", "target")
        if refuse is not None:
            _check_takes(refuse, fighters)
        label, success = text("label", label), text("success", success)

        def add(play: Play) -> Play:
            _check_takes(play, ("fight", *fighters))
            words = (play.__doc__ or "").strip()
            effect = " ".join(re.split(r"\n\s*\n", words)[0].split())
            rule = self._rule(label, " ".join(words.split()) or "Its author has not described it.")
            declared.maneuvers[id] = DeclaredManeuver(
                id, rule, effect, on, cost, success, refuse, play
            )
            return play

        return add

    def effect(
        self,
        id: str,  # noqa: A002
        label: str,
        *,
        modifiers: Mapping[str, int] | None = None,
        forbids: Sequence[str] = (),
        rounds: int | None = None,
        ends_with_hold: bool = False,
    ) -> None:
        """Add an effect, which `Fight.give` or the referee puts on a fighter.

        `modifiers` has a bonus for each kind of roll, and `forbids` has ids of maneuvers. It lasts
        until it is lifted, or for `rounds` rounds after the one in which it is given, or as long as
        the hold that it was given in. With the id of one of the base's conditions, it replaces what
        that condition adds to rolls.
        """
        declared, extension = self._declared, self._declared.extension
        if _id(id) in declared.effects:
            raise MistakeError(f"the id “{id}” is taken; give this effect one of its own")
        label = text("label", label)
        kinds = dict(extension.ruleset.rolls)
        bonuses = modifiers or {}
        if not isinstance(bonuses, Mapping):
            raise MistakeError(f"modifiers must be such as {{'{next(iter(kinds))}': -2}}")
        bonuses = {one_of("a kind of roll", k, kinds): whole(k, v) for k, v in bonuses.items()}
        known = dict.fromkeys([*(each.id for each in extension.maneuvers), *declared.maneuvers])
        names = [forbids] if isinstance(forbids, str) else list(forbids)
        for each in names:
            one_of("a forbidden maneuver, which has to be defined first,", each, known)
        if rounds is not None and whole("rounds", rounds) < 0:
            raise MistakeError("rounds must not be negative")
        sentences = [f"{kinds[kind]}: {signed(n)}." for kind, n in bonuses.items()]
        sentences += [f"Forbids {listed(names)}."] if names else []
        sentences += [] if rounds is None else [f"Lasts this round and {rounds} more."]
        sentences += ["Ends with the hold."] if ends_with_hold else []
        rule = self._rule(label, " ".join(sentences) or "It is a reminder, and changes no roll.")
        kind = extension.condition_named(id)
        if kind and (rounds is not None or ends_with_hold):
            raise MistakeError(f"the game says how long “{id}” lasts; give your own another id")
        declared.effects[id] = DeclaredEffect(
            kind or ConditionType(id, label, rule),
            rule,
            kind is None,
            bonuses,
            frozenset(names),
            rounds,
            bool(ends_with_hold),
        )

    def _rule(self, title: str, words: str) -> Rule:
        rules = self._declared.rules
        rules.append(Rule(f"House {len(rules) + 1}", title, words))
        return rules[-1]


def text(what: str, value: object, longest: int = 80) -> str:
    if not isinstance(value, str) or not 0 < len(value.strip()) <= longest:
        raise MistakeError(f"{what} must be text of 1 to {longest} characters, not {quoted(value)}")
    return " ".join(value.split())


def whole(what: str, value: object) -> int:
    if not isinstance(value, int) or abs(value) > 1_000_000:
        raise MistakeError(f"{what} must be a whole number up to a million, not {quoted(value)}")
    return int(value)


def one_of(what: str, value: object, known: Collection[str]) -> str:
    if not isinstance(value, str) or value not in known:
        raise MistakeError(
            f"{what} must be {listed(known, 'or') or 'declared'}, not {quoted(value)}"
        )
    return value


def _id(value: object) -> str:
    if not isinstance(value, str) or not re.fullmatch(r"[a-z][a-z0-9-]{0,39}", value):
        raise MistakeError(f"an id is lower-case letters, digits and hyphens, not {quoted(value)}")
    return value


def _check_takes(function: Callable[..., object], names: Sequence[str]) -> None:
    try:
        signature(function).bind(*names)
    except TypeError:
        name = getattr(function, "__name__", quoted(function))
        raise MistakeError(f"{name} must be a function that takes ({', '.join(names)})") from None
