"""What a fighter may do with an attack, and why not (K7, K9, K10, K12)."""

from collections.abc import Iterator
from functools import lru_cache

from py_rules.engine.bands import band
from py_rules.engine.modifiers import total
from py_rules.engine.prose import signed
from py_rules.engine.questions import Option, Refusal, unless
from py_rules.games.adnd import base_rules
from py_rules.games.adnd.blows import Blow
from py_rules.games.adnd.classic import rules
from py_rules.games.adnd.classic.blows import natural_blows, weapon_of
from py_rules.games.adnd.classic.factors import Factors
from py_rules.games.adnd.classic.position import (
    Attack,
    Fight,
    Kind,
    has_full_hands,
    is_helpless,
    is_out,
)
from py_rules.games.adnd.classic.results import TABLES, Mode, Posture
from py_rules.games.adnd.fighter import AdndFighter


def offers(state: Fight, due: Attack) -> dict[Option, Blow | None]:
    """Each option, with the blow that it strikes if it is an ordinary attack."""
    actor = state.fighters[due.fighter]
    foe, position = state.foe_of(actor), state.position
    menu: dict[Option, Blow | None] = {}
    if is_helpless(state, foe):
        menu |= dict.fromkeys(_over_the_fallen(state, foe))
    if (hold := position.hold_by(actor)) and due.kind is Kind.TURN:
        effect = "Its damage again, with no roll." if hold.damage else "It does no damage."
        menu[Option("keep", f"Keep the {hold.hold}", effect, rules.T2)] = None
    modes = list(_modes(state, due))
    menu |= dict.fromkeys(modes)
    is_monk = actor.training.character_class == "monk"
    for blow in filter(None, (weapon_of(state, actor), *natural_blows(actor))):
        is_free = not position.hold or (is_monk and blow.is_natural)
        refusal = _wrong_mode(due, None) or unless(
            is_free, "In a hold, only grappling is possible", rules.K12
        )
        menu[
            Option(
                f"attack:{blow.name}",
                f"Attack with {blow.name}",
                "An ordinary attack, for real damage.",
                base_rules.B1,
                refusal=refusal,
            )
        ] = blow
    if not actor.is_character and sum(not each.refusal for each in modes) > 1:
        menu[Option("random", "Pick at random", "As a dull monster does.", rules.K10)] = None
    if position.posture(actor) is not Posture.UPRIGHT and due.kind is Kind.TURN:
        refusal = unless(not position.hold_by(foe), f"{actor.name} is held down", rules.K12)
        menu[Option("stand", "Get up", "Takes the turn.", rules.K12, refusal=refusal)] = None
    menu[Option("pass", "No attack")] = None
    return menu


def _over_the_fallen(state: Fight, foe: AdndFighter) -> Iterator[Option]:
    yield Option("bind", f"Bind {foe.name}", "Takes a round, and ends the bout.", rules.K5)
    yield Option("kill", f"Kill {foe.name}", "Takes a round, and ends the bout.", rules.K5)
    yield Option("leave", "Walk away", "Ends the bout.", rules.K5)
    if is_out(state, foe):
        yield Option("wait", "Wait", f"Until {foe.name} comes round.", rules.K5)


def _wrong_mode(due: Attack, mode: Mode | None) -> Refusal | None:
    return unless(due.mode in {None, mode}, "This attack is part of a round of pummeling", rules.K6)


def _modes(state: Fight, due: Attack) -> Iterator[Option]:
    actor = state.fighters[due.fighter]
    factors = Factors(state, actor, state.foe_of(actor))
    refusals = {mode: _wrong_mode(due, mode) or _refusal(state, actor, mode) for mode in Mode}
    legal = [mode for mode in Mode if not refusals[mode]]
    best = max(legal, key=lambda mode: _likely_damage(factors, mode)) if len(legal) > 1 else None
    for mode in Mode:
        bonus = signed(total(factors.to_result(mode)))
        effect = f"Hits {_percent(factors, mode)}%, result {bonus}."
        effect += " Most damage on average." * (mode is best)
        yield Option(
            mode.value,
            mode.capitalize(),
            effect,
            rules.K3,
            refusal=refusals[mode],
            reveals=(factors.defender.id,),
        )


def _percent(factors: Factors, mode: Mode) -> int:
    return 100 if factors.always_hits(mode) else min(100, max(0, total(factors.to_hit(mode))))


def _likely_damage(factors: Factors, mode: Mode) -> int:
    """In proportion to a round's listed damage, leaving out variables and extra attacks."""
    listed = _listed_damage(mode, total(factors.to_result(mode)))
    return listed * _percent(factors, mode) * (2 if mode is Mode.PUMMEL else 1)


@lru_cache(maxsize=256)
def _listed_damage(mode: Mode, bonus: int) -> int:
    return sum(band(TABLES[mode], face + bonus).damage for face in range(1, 101))


def _refusal(state: Fight, actor: AdndFighter, mode: Mode) -> Refusal | None:
    position, name = state.position, actor.name
    uses_weapons = actor.is_character or actor.body.shape == "humanoid"
    if mode is Mode.GRAPPLE:
        # Whatever is caught in a hold can struggle, or it could never get out.
        may = uses_weapons or actor.hugs or position.hold
        return unless(
            may, f"{name} overbears, as monsters that use no weapons do", rules.K10
        ) or unless(not has_full_hands(state, actor), f"{name} needs both hands empty", rules.K7)
    refusal = unless(not position.hold, "In a hold, only grappling is possible", rules.K12)
    refusal = refusal or unless(
        position.posture(actor) is not Posture.FLAT, f"{name} is flat on the ground", rules.K12
    )
    if mode is Mode.PUMMEL:
        return refusal or unless(
            uses_weapons, f"{name} uses no weapons, and so no fists", rules.K10
        )
    return refusal or unless(
        actor.id not in position.overbore,
        "Another form of attack must follow an overbear",
        rules.K7,
    )
