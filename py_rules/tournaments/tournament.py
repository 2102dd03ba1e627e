"""A tournament is its draw and the winners of its bouts. All else follows from those."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import NamedTuple

from py_rules.engine.errors import TussleError, inside
from py_rules.engine.fields import Flag, Json, Rows, Select, Text, Values, check
from py_rules.engine.prose import quoted
from py_rules.engine.state import SIDES, Fighter
from py_rules.games.registry import find_ruleset
from py_rules.melee.ruleset import AnyRuleset
from py_rules.play.setup import Setup, distinct, read_options
from py_rules.sheets.sheet import SheetField
from py_rules.tournaments import draws
from py_rules.tournaments.draws import Fixture, From, Place

MOST_ENTRANTS = 256

FORMAT = Select(
    "format",
    "Format",
    (
        ("single-elimination", "Single elimination"),
        ("double-elimination", "Double elimination"),
        ("round-robin", "Round robin"),
        ("teams", "Teams"),
    ),
    default="single-elimination",
)
BEST_OF = Select(
    "best_of",
    "Each match",
    (("1", "One bout"), *((str(n), f"Best of {n}") for n in range(3, 16, 2))),
    default="1",
)
SHUFFLE = Flag("shuffle", "Draw lots for the seeding", default=False)
SETTINGS = (FORMAT, BEST_OF, SHUFFLE)
_TEAM = Text("team", "Team", 40)
ENTRANTS = Rows(
    "entrants",
    "Entrants",
    (SheetField("sheet", "Entrant", required=True), _TEAM),
    MOST_ENTRANTS,
    required=True,
)


class Match(NamedTuple):
    """A fixture as it stands."""

    fixture: Fixture
    entrants: tuple[int | None, int | None]
    """`None` for a bye, or for a place that is not settled."""
    is_settled: bool
    """Whether both places are."""
    wins: str = ""
    """The winning side of each bout so far, such as `aba`."""
    is_over: bool = False
    winner: int | None = None
    loser: int | None = None

    @property
    def id(self) -> str:
        return self.fixture.id

    @property
    def is_due(self) -> bool:
        return self.is_settled and not self.is_over


@dataclass(frozen=True)
class Tournament:
    ruleset: AnyRuleset
    options: Json
    format: str
    best_of: int
    entrants: tuple[Json, ...]
    fighters: tuple[Fighter, ...]
    matches: Mapping[str, Match]
    """In an order that puts each after those that it waits for."""
    playing: str | None = None
    """The match whose bout the host has open."""
    paused: Mapping[str, str] = field(default_factory=dict)
    """By match, the saved bouts that were left for another."""

    @classmethod
    def draw(
        cls, ruleset_id: str, options: Values, settings: Values, entrants: list[Json], rng: Random
    ) -> "Tournament":
        ruleset = find_ruleset(ruleset_id)
        if ruleset.tournament_options is None:
            raise TussleError("ruleset", f"{ruleset.id} cannot be played as a tournament")
        options = read_options(ruleset, {**options, **ruleset.tournament_options})
        check(SETTINGS, settings)
        if len(entrants) < 2:
            raise ENTRANTS.error("there must be at least two")
        named: list[tuple[Json, Fighter]] = []
        for index, entrant in enumerate(entrants):
            with inside(f"entrants[{index}].sheet"):
                sheet = distinct(entrant["sheet"], (fighter.name for _, fighter in named))
                fighter = ruleset.fighter(sheet, str(index), SIDES[0], options)
            named.append((entrant | {"sheet": sheet}, fighter))
        if SHUFFLE.get(settings):
            rng.shuffle(named)
        seeded, fighters = zip(*named, strict=True)
        format_name, best_of = FORMAT.get(settings), int(BEST_OF.get(settings))
        matches = {
            each.id: Match(each, (None, None), is_settled=False)
            for each in _fixtures(format_name, seeded)
        }
        return cls(ruleset, options, format_name, best_of, seeded, fighters, matches).with_results(
            {}
        )

    def name(self, entrant: int) -> str:
        return self.fighters[entrant].name

    def _match(self, fixture: Fixture, wins: str, earlier: Mapping[str, Match]) -> Match:
        sources = [earlier[each.fixture] for each in fixture.places if isinstance(each, From)]
        a, b = _entrant(fixture.places[0], earlier), _entrant(fixture.places[1], earlier)
        if not all(source.is_over for source in sources):
            return Match(fixture, (a, b), is_settled=False)
        if fixture.is_rematch and a == sources[0].entrants[0]:
            b = None
        if a is None or b is None:
            return Match(
                fixture, (a, b), is_settled=True, is_over=True, winner=b if a is None else a
            )
        side = self.decided(wins)
        winner, loser = {"a": (a, b), "b": (b, a), None: (None, None)}[side]
        return Match(fixture, (a, b), True, wins, side is not None, winner, loser)  # noqa: FBT003

    def decided(self, wins: str) -> str | None:
        return next((side for side in SIDES if 2 * wins.count(side) > self.best_of), None)

    def match(self, name: str) -> Match:
        if name not in self.matches:
            raise TussleError("match", f"there is no match {quoted(name)}")
        return self.matches[name]

    def due(self, name: str) -> Match:
        match = self.match(name)
        if not match.is_due:
            raise TussleError(
                "match", "is over" if match.is_over else "is waiting for an earlier one"
            )
        return match

    def setup(self, match: Match) -> Setup:
        sheets = (self.entrants[each]["sheet"] for each in match.entrants if each is not None)
        return Setup.read(self.ruleset.id, dict(zip(SIDES, sheets, strict=True)), self.options)

    def with_results(self, results: Mapping[str, str]) -> "Tournament":
        """`results` gives the wins of each match that changes."""
        matches = dict(self.matches)
        for name, match in self.matches.items():
            # A league's thousands of other matches wait for nothing, and stay as they are.
            if name in results or not match.is_settled or isinstance(match.fixture.places[0], From):
                matches[name] = self._match(match.fixture, results.get(name, match.wins), matches)
        return replace(self, matches=matches).with_bouts_of(self)

    def with_bouts_of(self, other: "Tournament") -> "Tournament":
        """Take over the bouts under way, but for those whose match stands differently here."""

        def is_same(name: str | None) -> bool:
            return (
                name is not None
                and name in self.matches
                and self.matches[name] == other.matches[name]
            )

        paused = {name: text for name, text in other.paused.items() if is_same(name)}
        return replace(
            self, playing=other.playing if is_same(other.playing) else None, paused=paused
        )

    def awarding(self, name: str, side: str) -> "Tournament":
        """One bout of a match."""
        return self.with_results({name: self.due(name).wins + side})

    def clearing(self, name: str) -> "Tournament":
        """Wipes a match's result, and every result that depended on it."""
        if not self.match(name).wins:
            raise TussleError("match", "has no result to clear")
        wiped = {name}
        for fixture in (match.fixture for match in self.matches.values()):
            if any(isinstance(each, From) and each.fixture in wiped for each in fixture.places):
                wiped.add(fixture.id)
        return self.with_results(dict.fromkeys(wiped, ""))


def _entrant(place: Place, earlier: Mapping[str, Match]) -> int | None:
    if not isinstance(place, From):
        return place
    return earlier[place.fixture].winner if place.is_winner else earlier[place.fixture].loser


def teams_of(entrants: Sequence[Json]) -> dict[str, list[int]]:
    """By the first spelling of each team's name."""
    spellings: dict[str, str] = {}
    teams: dict[str, list[int]] = {}
    for index, entrant in enumerate(entrants):
        if "team" not in entrant:
            problem = f"{entrant['sheet']['name']} needs one"
            raise TussleError(f"entrants[{index}].team", problem, label=_TEAM.label)
        name = spellings.setdefault(entrant["team"].casefold(), entrant["team"])
        teams.setdefault(name, []).append(index)
    return teams


def _fixtures(format_name: str, entrants: Sequence[Json]) -> list[Fixture]:
    if format_name != "teams":
        draw = {
            "single-elimination": draws.single_elimination,
            "double-elimination": draws.double_elimination,
            "round-robin": draws.round_robin,
        }[format_name]
        return draw(len(entrants))
    teams = teams_of(entrants)
    if len(teams) < 2:
        raise ENTRANTS.error("there must be at least two teams")
    return draws.team_league(list(teams.values()))
