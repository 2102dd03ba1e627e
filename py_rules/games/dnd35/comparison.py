"""The streamlined 3.5 rules beside the published ones: what is compared, and what it shows."""

from typing import Any, TypeAlias

from py_rules.engine.modifiers import total
from py_rules.engine.prose import signed
from py_rules.engine.questions import Answers, Option, Pick
from py_rules.engine.state import State
from py_rules.games.d20.fighter import D20Fighter
from py_rules.games.d20.ready_made import FIGHTERS
from py_rules.games.d20.turns.position import Turn
from py_rules.melee.comparison import Comparison, Matchup, Trial
from py_rules.melee.holds import Hold

_Bout: TypeAlias = State[D20Fighter, Any]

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


def _apart(state: _Bout) -> _Bout:
    actor, _ = state.fighters
    return state.at(state.position.with_turn(Turn(actor)))


def _grappled(state: _Bout) -> _Bout:
    actor, foe = state.fighters
    return state.at(_apart(state).position.grappling(Hold(foe, actor)))


def _pinned(state: _Bout) -> _Bout:
    actor, foe = state.fighters
    return state.at(_grappled(state).position.pinning(foe, actor))


def _bonuses(state: _Bout) -> str:
    own, theirs = (signed(total(each.grapple)) for each in state.pair())
    return f"Grapple {own} against {theirs}."


def _brawl_premises(state: _Bout) -> str:
    return f"{_bonuses(state)} It is the turn's first attack, and no attack of opportunity hurts."


def _spell_premises(state: _Bout) -> str:
    skill = signed(total(state.pair()[0].concentration))
    spell = f"Concentration is {skill}, the spell's level {_SPELL_LEVEL}, and nobody is gagged."
    return f"{_bonuses(state)} {spell}"


def _spell_level(actor: str) -> Answers:
    return {f"spell/{actor}": Pick(Option(f"level:{_SPELL_LEVEL}", ""))}


_GRAB, _HURT = ("grab",), ("weapon", "unarmed", "damage")
_BRAWL = (
    Trial("A grab holds", (_GRAB, _GRAB), _apart),
    Trial("Mean damage of a grab", (_GRAB, _GRAB), _apart, is_damage=True),
    Trial("A try to pin works", (("pin",), ("pin",)), _grappled),
    Trial("A try to escape works", (("escape",), ("escape",)), _grappled),
    Trial(
        "Mean damage of the best attack in the grapple", (_HURT, _HURT), _grappled, is_damage=True
    ),
)
_SPELLS = (
    Trial("Casts a spell by voice alone", (("cast",), ("cast",)), _grappled),
    Trial("Casts a spell with gestures", (("cast",), ("cast-somatic",)), _grappled),
    Trial("Casts by voice alone, when pinned", (("cast",), ("cast",)), _pinned),
    Trial("Uses a wand", (("use-item",), ("use-item",)), _grappled),
    Trial("Escapes", (("escape",), ("escape", "escape-artist")), _grappled),
)
_FIGHTER, _OGRE, _ORC, _WIZARD = (_SHEETS[name] for name in ("Fighter", "Ogre", "Orc", "Wizard"))

STREAMLINED_BESIDE_THE_BOOK = Comparison(
    "Streamlined 3.5 beside the book",
    _FINDINGS,
    {"d20-streamlined": "Streamlined", "d20-srd": "By the book"},
    (
        Matchup("The fighter, against the ogre", _FIGHTER, _OGRE, _BRAWL, _brawl_premises),
        Matchup("The ogre, against the fighter", _OGRE, _FIGHTER, _BRAWL, _brawl_premises),
        Matchup("The wizard, grabbed by an orc", _WIZARD, _ORC, _SPELLS, _spell_premises),
        Matchup("The wizard, grabbed by the ogre", _WIZARD, _OGRE, _SPELLS, _spell_premises),
    ),
    answers=_spell_level,
    preferred=("no-damage",),
)
