"""Taking hold: a new grapple, joining one, or clinging (S4, J1, J6, HL3, HB4, HC1)."""

from collections.abc import Sequence

from py_rules.engine.choosing import choose
from py_rules.engine.copying import replace
from py_rules.engine.questions import Narrator, Option, Refusal, RuleContext, unless
from py_rules.engine.state import other
from py_rules.engine.story import Line
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.games.adnd.revised import dials, limbs, modes, rules, sides
from py_rules.games.adnd.revised.conditions import CAUGHT, OUT, READY
from py_rules.games.adnd.revised.grapples import Grapple
from py_rules.games.adnd.revised.position import Fight, Position, fighters, names_of, standing_ready
from py_rules.melee.conditions import Condition
from py_rules.melee.holds import Hold, HoldKind
from py_rules.sheets.creatures import size_rank


def weight_refusal(state: Fight, joiner: AdndFighter, foes: Sequence[str]) -> Refusal | None:
    """Return why a fighter is too small to join against these foes."""
    others, limit = fighters(state, foes), dials.WEIGHT_LIMIT.of(state.options)
    if all(foe.body.weight_lb >= limit * joiner.body.weight_lb for foe in others):
        names = names_of(state, foes)
        share = f"1/{limit}" if dials.WEIGHT_LIMIT.is_turned(state.options) else "a sixteenth"
        reason = f"is too light to join against {names}, at {share} of the weight or less"
        reason = dials.WEIGHT_LIMIT.marked(state.options, reason)
        return Refusal(f"{joiner.name} {reason}", rules.J6, (joiner.id, *foes))
    is_tiny = size_rank(joiner.body.size) <= size_rank("tiny")
    if is_tiny and not modes.is_one_grapple(state):
        return Refusal(f"{joiner.name} is tiny, and can only cling by itself", rules.HC4)
    return None


def join_refusal(state: Fight, joiner: AdndFighter, grapple: Grapple, foe: str) -> Refusal | None:
    return weight_refusal(state, joiner, grapple.side_of(foe)) or unless(
        not grapple.is_opening, "That grapple has not formed yet", rules.S8
    )


def can_enter(position: Position, joiner: str, grapple: Grapple, foe: str) -> bool:
    """Two fighters can be foes in only one grapple."""
    met = {each for own in position.grapples_of(joiner) for each in own.foes(joiner)}
    return joiner not in grapple.members and met.isdisjoint(grapple.side_of(foe))


def can_merge(position: Position, one: Grapple, ally: str, another: Grapple, friend: str) -> bool:
    """Return whether two grapples can be one, with a member of each on the same side."""
    ours = {*one.side_of(ally), *another.side_of(friend)}
    theirs = {*one.foes(ally), *another.foes(friend)}
    elsewhere = {
        foe
        for member in ours
        for grapple in position.grapples_of(member)
        if grapple.holds not in {one.holds, another.holds}
        for foe in grapple.foes(member)
    }
    return theirs.isdisjoint(ours | elsewhere)


def open_to(position: Position, joiner: str, foe: str) -> list[Grapple]:
    """List the grapples that a fighter could join against a foe."""
    return [each for each in position.grapples_of(foe) if can_enter(position, joiner, each, foe)]


def can_take_hold(position: Position, actor: str, target: str) -> bool:
    if grapple := position.shared(actor, target):
        return target in grapple.foes(actor)
    return not position.grapples_of(target) or bool(open_to(position, actor, target))


def hold_refusal(state: Fight, actor: AdndFighter, target: AdndFighter) -> Refusal | None:
    """Return why the actor can neither start a grapple with the target nor join one of theirs."""
    position = state.position
    if grapple := position.shared(actor.id, target.id):
        return unless(not grapple.is_opening, "That grapple has not formed yet", rules.S8)
    if grapples := open_to(position, actor.id, target.id):
        refusals = [join_refusal(state, actor, each, target.id) for each in grapples]
        return refusals[0] if all(refusals) else None
    limit = dials.WEIGHT_LIMIT.of(state.options)
    reason = f"{target.name} weighs over {limit} times as much as {actor.name}"
    reason = dials.WEIGHT_LIMIT.marked(state.options, reason)
    is_light_enough = target.body.weight_lb <= limit * actor.body.weight_lb
    return unless(is_light_enough, f"{reason}. That is a clinch", rules.S4, actor, target)


def is_for_size(refusal: Refusal | None) -> bool:
    return refusal is not None and refusal.rule in {rules.S4, rules.J6, rules.HC4}


def take_hold(state: Fight, hold: Hold, context: RuleContext) -> Fight:
    """Start a grapple, join the target's, or add a limb to one that the two share."""
    position = state.position
    actor, target = fighters(state, hold.fighters)
    if grapple := position.shared(*hold.fighters):
        context.tell(Line(f"{actor.name} gets a further grip on {target.name}.", rules.HL3))
        return state.at(position.regrouped([grapple], [*grapple.holds, hold]))
    if grapples := open_to(position, *hold.fighters):
        ways = [(each, target.id) for each in grapples]
        return join(state, which_grapple(state, actor, ways, context)[0], hold, context)
    caught = Condition(CAUGHT, target.id, actor.id, hold)
    return state.at(position.regrouped([], [hold]).adding(caught))


def which_grapple(
    state: Fight, joiner: AdndFighter, ways: Sequence[tuple[Grapple, str]], context: RuleContext
) -> tuple[Grapple, str]:
    """Ask which grapple to join, if there are several. Each comes with the foe to join against."""
    legal = [way for way in ways if not join_refusal(state, joiner, *way)] or ways
    options = {}
    for grapple, foe in legal:
        victims = [each for each in grapple.members if len(state.position.grapples_of(each)) == 1]
        name = state.fighters[(victims or grapple.members)[0]].name
        options[Option(f"victim:{name}", f"{name}'s grapple", rule=rules.HL5)] = grapple, foe
    if len(options) == 1:
        return legal[0]
    prompt = f"Which grapple does {joiner.name} join?"
    return options[choose(context, joiner, "grapple", prompt, options)]


def join(state: Fight, grapple: Grapple, hold: Hold, narrator: Narrator) -> Fight:
    """Bring the holder into a grapple, against the hold's target."""
    joiner = state.fighters[hold.holder]
    foes = names_of(state, grapple.side_of(hold.target))
    position = state.position.clearing(joiner.id, OUT).regrouped([grapple], [*grapple.holds, hold])
    state = _let_go_of_carriers(state.at(position), [joiner.id], narrator)
    narrator.tell(Line(f"{joiner.name} joins the grapple against {foes}.", rules.J1))
    joined = state.position.shared(*hold.fighters)
    if joined and joiner in sides.crowded_out(state, joined):
        warning = f"There is no room left: {joiner.name} adds neither weight nor +1."
        narrator.tell(Line(f"{warning} The referee may rule otherwise.", rules.J5))
    return state


def is_for_life(state: Fight, hold: Hold) -> bool:
    attack = limbs.attack_named(state.fighters[hold.holder], hold.limb)
    return hold.kind is HoldKind.ATTACH and attack is not None and attack.until_death


def _let_go_of_carriers(state: Fight, grapplers: Sequence[str], narrator: Narrator) -> Fight:
    for hold in filter(None, map(state.position.clinging, grapplers)):
        if not is_for_life(state, hold):
            clinger, carrier = fighters(state, hold.fighters)
            text = f"{clinger.name} is in a grapple now, and no longer hangs on to {carrier.name}."
            narrator.tell(Line(text, rules.HC2))
            state = state.at(state.position.ending([hold]))
    return state


def stand_ready(state: Fight, grapple: Grapple, hold: Hold, narrator: Narrator) -> Fight:
    """Have the holder wait for a grapple's opening contest, and join if it forms."""
    narrator.tell(Line(f"{state.fighters[hold.holder].name} stands ready to join.", rules.J1))
    ready = Condition(READY, hold.holder, hold.target, grapple.holds[0])
    return state.at(state.position.clearing(hold.holder, READY).adding(ready))


def _pile_on(state: Fight, grapple: Grapple, narrator: Narrator) -> Fight:
    """Bring in those who stood ready, unless something has stopped them since."""
    waiting = [e for e in state.position.conditions.of_type(READY) if e.hold in grapple.holds]
    state = state.at(state.position.lifting(waiting))
    for ready in waiting:
        position, joiner, foe = state.position, ready.fighter, ready.source
        formed = position.shared(*grapple.holds[0].fighters)
        is_busy = position.inside_of(joiner) or (
            position.grapples_of(joiner) and not limbs.is_many_limbed(state, state.fighters[joiner])
        )
        is_able = position.is_present(joiner) and not is_busy
        if is_able and formed and can_enter(position, joiner, formed, foe):
            state = join(state, formed, Hold(joiner, foe), narrator)
    return state


def form(state: Fight, grapple: Grapple, narrator: Narrator) -> Fight:
    """Form the grapple once its opening is over, and have all who stand ready pile on."""
    position = state.position.lifting(grapple.riders(CAUGHT))
    state = _let_go_of_carriers(state.at(position), grapple.members, narrator)
    if not (modes.is_one_grapple(state) and position.holds):
        return _pile_on(state, grapple, narrator)
    for fighter in standing_ready(state):
        grapple, foe = against_the_other_side(state, fighter)
        if refusal := join_refusal(state, fighter, grapple, foe):
            redacted = f"{fighter.name} cannot join the grapple."
            narrator.tell(
                Line(f"{refusal.reason}.", refusal.rule, reveals=refusal.reveals, redacted=redacted)
            )
            state = state.at(state.position.freed(fighter.id, OUT))
        else:
            state = join(state, grapple, Hold(fighter.id, foe), narrator)
    return state


def against_the_other_side(state: Fight, joiner: AdndFighter) -> tuple[Grapple, str]:
    """Return a bout's one grapple, and the foe in it whom a joiner takes hold of."""
    (grapple,) = state.position.grapples
    side = other(joiner.side)
    return grapple, next(each for each in grapple.members if state.fighters[each].side == side)


def cling(state: Fight, hold: Hold) -> Fight:
    """Nobody clings to two carriers. A bout goes on as a brawl, since the carrier is free."""
    position = state.position
    position = position.ending(filter(None, [position.clinging(hold.holder)])).holding(hold)
    return state.at(replace(position, is_brawl=not state.is_melee))
