"""The odds lab's ready comparison: the streamlined 3.5 rules beside the published ones."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple, TypedDict

from py_rules.engine.modifiers import total
from py_rules.engine.odds_model import legal, preferred
from py_rules.engine.prose import signed
from py_rules.engine.questions import Choice, Option, Pick
from py_rules.games.d20.form import FIGHTERS
from py_rules.games.d20.turns.position import Turn
from py_rules.melee.procedure import AnyState
from py_rules.odds import wording
from py_rules.odds.explorer import Explorer, Fork
from py_rules.odds.losses import Markers, loss, sturdy
from py_rules.odds.work import Job
from py_rules.play.setup import Setup

STREAMLINED, BOOK = "d20-streamlined", "d20-srd"
_SPELL_LEVEL = 3
_SHEETS = {each.label: each.sheet for each in FIGHTERS}
_FINDINGS = (
    "A hold is as easy to take, to turn into a pin and to leave in both. The streamlined rules "
    "deal no damage for taking it, and their check before every attack costs more than the use of "
    "a larger weapon gains. For casters they cut both ways. "
    "The book's Concentration check ignores who holds you, so a spell without gestures is a little "
    "harder in the streamlined rules against an orc, far harder against an ogre, and impossible "
    "when pinned. A wand is harder too. But a spell with gestures, which the book forbids, gets a "
    "chance."
)


class ComparisonTable(TypedDict):
    title: str
    text: str
    headings: list[str]
    rows: list[list[str]]


class ComparisonResult(TypedDict):
    title: str
    text: str
    tables: list[ComparisonTable]


class _Trial(NamedTuple):
    """One action of the first fighter's, from a set position."""

    label: str
    streamlined: tuple[str, ...]
    """The options that would do it. The one that does it best is taken."""
    book: tuple[str, ...]
    start: str = "grappling"
    """Or `apart`, or `pinned`."""
    is_damage: bool = False


_HURT = ("weapon", "unarmed", "damage")
_BRAWL = (
    _Trial("A grab holds", ("grab",), ("grab",), "apart"),
    _Trial("Mean damage of a grab", ("grab",), ("grab",), "apart", is_damage=True),
    _Trial("A try to pin works", ("pin",), ("pin",)),
    _Trial("A try to escape works", ("escape",), ("escape",)),
    _Trial("Mean damage of the best attack in the grapple", _HURT, _HURT, is_damage=True),
)
_SPELLS = (
    _Trial("Casts a spell by voice alone", ("cast",), ("cast",)),
    _Trial("Casts a spell with gestures", ("cast",), ("cast-somatic",)),
    _Trial("Casts by voice alone, when pinned", ("cast",), ("cast",), "pinned"),
    _Trial("Uses a wand", ("use-item",), ("use-item",)),
    _Trial("Escapes", ("escape",), ("escape", "escape-artist")),
)
_TABLES = (
    ("Fighter", "Ogre", "The fighter, against the ogre", _BRAWL),
    ("Ogre", "Fighter", "The ogre, against the fighter", _BRAWL),
    ("Wizard", "Orc", "The wizard, grabbed by an orc", _SPELLS),
    ("Wizard", "Ogre", "The wizard, grabbed by the ogre", _SPELLS),
)


def ready_comparison() -> Job[ComparisonResult]:
    """Every cell is text, and every figure is exact before it is rounded."""
    tables: list[ComparisonTable] = []
    done, rows_in_all = 0, sum(len(trials) for *_, trials in _TABLES)
    for actor, foe, title, trials in _TABLES:
        sides = {"a": _SHEETS[actor], "b": _SHEETS[foe]}
        streamlined, book = (Setup.read(rules, sides, {}) for rules in (STREAMLINED, BOOK))
        rows = []
        for trial in trials:
            cells = _cell(streamlined, trial, trial.streamlined), _cell(book, trial, trial.book)
            rows.append([trial.label, *cells])
            done += 1
            yield done / (rows_in_all + 1)
        text = _premises(book, casts_spells=trials is _SPELLS)
        headings = ["One action", "Streamlined", "By the book"]
        tables.append({"title": title, "text": text, "headings": headings, "rows": rows})
    return {"title": "Streamlined 3.5 beside the book", "text": _FINDINGS, "tables": tables}


def _premises(setup: Setup, *, casts_spells: bool) -> str:
    actor, foe = setup.state.pair()
    own, theirs = (signed(total(each.grapple)) for each in (actor, foe))
    if not casts_spells:
        rest = "It is the turn's first attack, and no attack of opportunity hurts."
    else:
        skill = signed(actor.concentration.value)
        rest = f"Concentration is {skill}, the spell's level {_SPELL_LEVEL}, and nobody is gagged."
    return f"Grapple {own} against {theirs}. {rest}"


def _arranged(setup: Setup, start: str) -> AnyState:
    state = sturdy(setup.state)
    actor, foe = state.fighters
    position = state.position.with_turn(Turn(actor))
    if start != "apart":
        position = position.grappling(foe, actor)
    return state.at(position.pinning(foe, actor) if start == "pinned" else position)


def _cell(setup: Setup, trial: _Trial, names: Sequence[str]) -> str:
    state, markers = _arranged(setup, trial.start), Markers()
    explorer = Explorer(setup.ruleset, markers)
    fork: Fork = explorer.explore(state).branches[0][0]
    (choice,) = fork.choices
    options = [each for each in legal(choice) if each.id in names]
    if not options:
        refusal = next(each.refusal for each in choice.options if each.id in names and each.refusal)
        return f"Not allowed ({refusal.rule.id})"
    actor, foe = state.fighters

    def worth(option: Option) -> Fraction:
        level = Pick(Option(f"level:{_SPELL_LEVEL}", ""))
        given = {choice.key: Pick(option), f"spell/{actor}": level}
        lottery = explorer.explore(state, given, _unharmed, is_plain=True)
        weighed = Fraction()
        for after, worked, ways in lottery.branches:
            damage = markers.mean(loss(setup.ruleset, state, after, foe))
            weighed += ways * (damage if trial.is_damage else actor in worked)
        return weighed / lottery.total

    best = max(map(worth, options))
    return wording.amounts(best, best) if trial.is_damage else wording.percent(best, 1)


def _unharmed(_: AnyState, choice: Choice) -> Pick:
    return preferred(choice, ("no-damage",))
