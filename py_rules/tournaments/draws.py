"""Who meets whom, in each format. Entrants are numbered from 0 in order of seeding."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias


class From(NamedTuple):
    """A place that is filled by an earlier fixture."""

    fixture: str
    is_winner: bool = True


Place: TypeAlias = int | From | None
"""An entrant, the outcome of an earlier fixture, or a bye."""


@dataclass(frozen=True)
class Fixture:
    id: str
    stage: str
    round: int
    places: tuple[Place, Place]
    is_rematch: bool = False
    """Played only if the second entrant of the fixture before it won there."""


def _seeding(size: int) -> list[int]:
    """Order the seeds so that the top two can meet only in the final."""
    order = [0]
    while len(order) < size:
        order = [each for seed in order for each in (seed, 2 * len(order) - 1 - seed)]
    return order


def _round(
    stage: str, number: int, firsts: Sequence[Place], seconds: Sequence[Place]
) -> list[Fixture]:
    pairs = enumerate(zip(firsts, seconds, strict=True), 1)
    return [Fixture(f"{stage[0]}{number}.{index}", stage, number, pair) for index, pair in pairs]


def _winners(fixtures: Sequence[Fixture]) -> list[Place]:
    return [From(each.id) for each in fixtures]


def _losers(fixtures: Sequence[Fixture]) -> list[Place]:
    return [From(each.id, is_winner=False) for each in fixtures]


def _knock_out(count: int) -> list[list[Fixture]]:
    """Draw the rounds of a single elimination. Byes go to the top seeds."""
    places: list[Place] = [seed if seed < count else None for seed in _seeding(count)]
    rounds: list[list[Fixture]] = []
    while len(places) > 1:
        rounds.append(_round("winners", len(rounds) + 1, places[::2], places[1::2]))
        places = _winners(rounds[-1])
    return rounds


def single_elimination(count: int) -> list[Fixture]:
    return [fixture for each in _knock_out(count) for fixture in each]


def double_elimination(count: int) -> list[Fixture]:
    upper = _knock_out(count)
    lower: list[list[Fixture]] = []
    alive = _losers(upper[0])
    for index, beaten in enumerate(upper[1:]):
        lower.append(_round("losers", len(lower) + 1, alive[::2], alive[1::2]))
        # Turning every other round about puts off a second meeting of the same pair.
        dropped = _losers(beaten)[:: 1 if index % 2 else -1]
        lower.append(_round("losers", len(lower) + 1, _winners(lower[-1]), dropped))
        alive = _winners(lower[-1])
    (final,) = _round("final", 1, _winners(upper[-1]), alive)
    rematch = Fixture(
        "f2.1", "final", 2, (From(final.id), From(final.id, is_winner=False)), is_rematch=True
    )
    return [*(fixture for each in (*upper, *lower) for fixture in each), final, rematch]


def _circle(count: int) -> Iterator[tuple[int, int | None, int | None]]:
    """List each pairing with its round. With an odd number, `None` stands for a bye."""
    ring: list[int | None] = list(range(count))
    if count % 2:
        ring.append(None)
    for number in range(1, len(ring)):
        for index in range(len(ring) // 2):
            yield number, ring[index], ring[-1 - index]
        ring.insert(1, ring.pop())


def round_robin(count: int) -> list[Fixture]:
    return [
        Fixture(f"r{number}.{a}-{b}", "league", number, (a, b)) for number, a, b in _circle(count)
    ]


def team_league(teams: Sequence[Sequence[int]]) -> list[Fixture]:
    """Draw every team against every other, member by member. A smaller team goes round again."""
    fixtures = []
    for number, a, b in _circle(len(teams)):
        if a is not None and b is not None:
            for table in range(max(len(teams[a]), len(teams[b]))):
                pair = teams[a][table % len(teams[a])], teams[b][table % len(teams[b])]
                fixtures.append(Fixture(f"t{number}.{a}-{b}.{table + 1}", "league", number, pair))
    return fixtures
