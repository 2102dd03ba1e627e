"""A house rule that uses the whole surface, on every base. The tests load it by its path."""

# ruff: noqa: ARG001, C901

from py_rules.authoring import Ruleset

BASES = (
    "adnd-revised",
    "adnd-classic",
    "d20-streamlined",
    "d20-srd",
    "pathfinder-1e",
    "dnd-5e",
    "any-game",
    "disarm",
    None,
)
REPLACED = {"adnd-classic": "overbear", "disarm": "disarm"}


def declare(base):
    rules = Ruleset(f"all-{base or 'new'}", "Everything", base=base)
    kind = {"adnd-revised": "contest", "any-game": "contest", None: "roll"}.get(base, "attack")

    @rules.maneuver("butt", "Headbutt", cost="attack")
    def butt(fight, actor, foe):
        """Two contests, then damage and a daze."""
        if not (fight.contest() and (actor.has("dazed") or fight.contest())):
            return False
        fight.hurt(foe, "1d6", actor.number("strength") // 6, nonlethal=bool(actor.count("lumps")))
        fight.give(foe, "dazed")
        if base:
            fight.give(foe, "prone")
        elif foe.count("lumps"):
            fight.win(actor)
        if not foe.count("lumps"):
            fight.add(foe, "lumps")
        return True

    @rules.maneuver(
        "rally",
        "Rally",
        on="self",
        cost="free",
        refuse=lambda a: None if a.has("dazed") else "Not dazed",
    )
    def rally(fight, actor):
        if (
            fight.choose(actor, "How?", "Breathe", "Shout") == "Shout"
            or fight.roll(actor, "1d8", kind=kind) > 2
        ):
            fight.lift(actor, "dazed")
        return not actor.has("dazed")

    rules.effect("dazed", "Dazed", modifiers={kind: -3}, forbids=["butt"] if base else [], rounds=1)
    if base == "disarm":

        @rules.maneuver("disarm", "Flick")
        def flick(fight, actor, foe):
            if won := fight.contest():
                fight.give(foe, "disarmed")
            return won

        return

    rules.effect(
        "locked",
        "Locked",
        forbids=["escape"] if base not in {None, "adnd-classic"} else [],
        ends_with_hold=True,
    )

    @rules.maneuver(REPLACED.get(base, "grab"), "Snatch")
    def snatch(fight, actor, foe):
        if won := fight.check(actor, "1d20", 8):
            fight.hold(actor, foe)
        return won

    @rules.maneuver("lock", "Lock", on="held")
    def lock(fight, actor, foe):
        fight.give(foe, "locked")
        return True

    @rules.maneuver("bite", "Bite free", on="holder")
    def bite(fight, actor, holder):
        fight.hurt(holder, "1d8")
        if won := fight.check(actor, "2d6", 7):
            fight.release(holder, actor)
        return won


for each in BASES:
    declare(each)
