"""Where each stat block starts and ends, its name, and the value of each label."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, pairwise

from py_rules.engine.limits import MOST_FIGHTERS
from py_rules.importing.reading.blows import Trait
from py_rules.importing.reading.printed import LONGEST_PROSE
from py_rules.importing.refusals import check_count, refusal
from py_rules.importing.statblocks.asides import without_asides
from py_rules.importing.statblocks.labels import Label, find_labels
from py_rules.importing.statblocks.mending import mend
from py_rules.importing.statblocks.sections import without_sections
from py_rules.importing.statblocks.traits import traits_in
from py_rules.sheets.creatures import SIZES

SIZE = "|".join(SIZES)
KIND_OF_CREATURE = re.compile(
    rf"\b({SIZE})(?:-size)?(?: or \w+)?\s(?:aberration|animal|beast|celestial|construct|dragon"
    r"|elemental|fey|fiend|giant|humanoid|magical|monstrosity|monstrous\shumanoid|ooze|outsider|plant"
    r"|shapechanger|swarm|undead|vermin)\b",
    re.IGNORECASE,
)
_ALIGNMENT = r"(?:(?:always|usually|often) )?(?:[LNC][GNE]|N)(?: \([^()]{1,30}\))? "
_SIZE_LINE = re.compile(
    rf"\s?(?:{_ALIGNMENT})?{KIND_OF_CREATURE.pattern}"
    rf"|(?:{SIZE})\b.{{0,40}}\b(?:intelligence|intelligent|sentient|mindless|genius)\b",
    re.IGNORECASE,
)
_SENTENCE_END = re.compile(r"[a-z]{3}\.\s")
_NEW_LINE = re.compile(rf"\n[A-Z]|{_SENTENCE_END.pattern}")
_VALUE_END = re.compile(
    r"\n\n(?![a-z(\d+-])"  # A new paragraph.
    r"|\n(?=[A-Z][\w' -]{1,40}(?:\((?:Ex|Su|Sp)\)|:))"  # A special ability.
    r"|(?<!,)\n(?=[A-Z][a-z]*(?: [a-z]+){3})|(?:(?<=[\d)])|(?<=[a-z]{3}))\.\s(?=[A-Z])"  # Prose.
    r"|(?<!,)\n(?=(?:Once|If|When|After|Having|On|While)\b[^\n:]{0,30}, [a-z])"  # A short clause.
)
_SECTION = re.compile(
    r"\d|\b(?:monsters|creatures|bestiary|chapter|appendix|encounters?|combat|abilities)\b",
    re.IGNORECASE,
)
_SCORES = re.compile(r"(?:[,;]\s|\n(?=Str \d+, Dex))(?=(?:S|Str|STR)\s\d)")
_ARMOR_CLASS_LINE = re.compile(r"\nArmou?r Class:?[ \t]\W?\d", re.IGNORECASE)
_CORE = {"ac", "aac", "hd", "hp"}
_OPENERS = {"ac", "aac", "hd", "hp", "name", "frequency", "climate", "number", "size"}
_RUN_TOGETHER = (
    "Hit Dice are given again further on. If that is another creature, it is not read.",
)
_MOST_LABELS = 50 * MOST_FIGHTERS
_LONGEST_VALUE = 2000
_LONGEST_HEADING = 1500


@dataclass(frozen=True)
class Block:
    name: str
    heading: str
    """From the name to the first label."""
    raw: dict[str, str]
    """Each label's value, with the tabs between any columns."""
    text: str
    notes: tuple[str, ...] = ()
    above: str = ""
    """What comes just before the name, where a table may name its other creatures."""
    below: str = ""
    """The description that follows the labels."""
    own: tuple[Trait, ...] | None = None
    """For one column of a table, its share of the paragraphs."""

    def value(self, *keys: str) -> str:
        """Return the value of the first of these labels that the block has, on one line."""
        found = next((self.raw[key] for key in keys if key in self.raw), "")
        return " ".join(found.split()).strip(" ,;")

    @cached_property
    def prose(self) -> str:
        return " ".join(self.text.split())

    @cached_property
    def traits(self) -> list[Trait]:
        """Return the paragraphs such as `Constrict (Ex): ...`."""
        # A one-liner's name, as in `Giant constrictor: AC 5`, is no trait.
        return traits_in(self.text, len(self.heading)) if self.own is None else list(self.own)


def find_blocks(pasted: str) -> Iterator[Block]:
    # Finding every label takes seconds in a text that is plainly too long.
    check_count(len(_ARMOR_CLASS_LINE.findall(pasted)))
    text = without_sections(mend(pasted))
    groups = _grouped(text)
    floors = [0, *(_last_core_label(group) for group in groups)]
    names = [_name(text, floor, group) for floor, group in zip(floors, groups, strict=False)]
    ends = [start for _, start in names[1:]] + [len(text)]
    for group, (name, start), end in zip(groups, names, ends, strict=False):
        labels = [label for label in group if label.start < end]
        raw: dict[str, str] = {}
        for label, following in pairwise([*labels, Label("", end, end)]):
            stop = min(following.start, label.end + _LONGEST_VALUE)
            raw.setdefault(label.key, _value(text[label.end : stop]))
            # A 3.5 table may head its full attack with a second Attack.
            if label.key == following.key == "attack" and "base" in raw:
                raw.setdefault("full", _value(text[following.end : end].partition("\n")[0]))
        if all(not raw.get(key) for key in _CORE):
            raise refusal(
                "has a stat block whose labels are apart from their values; "
                "copy it again a row at a time"
            )
        yield Block(
            name or raw.get("name", "").partition("\n")[0].strip(" ,;"),
            text[start : group[0].start],
            raw,
            text[start : min(end, start + LONGEST_PROSE)],
            notes=_RUN_TOGETHER if sum(label.key == "hd" for label in labels) > 1 else (),
            above=text[max(0, start - 200) : start],
            below=_below(text, labels, end),
        )


def _below(text: str, labels: Sequence[Label], end: int) -> str:
    for label, following in pairwise([*labels, Label("", end, end)]):
        if stop := _SENTENCE_END.search(text, label.end, following.start + 1):
            # The label's own value is no part of the description's first sentence.
            value = _VALUE_END.search(text, label.end + 1, min(stop.start() + 3, following.start))
            is_own_line = value and value[0].startswith("\n") and label.key != "special"
            start = value.start() if value and is_own_line else label.end
            return text[start : min(end, start + LONGEST_PROSE)]
    return ""


def _value(text: str) -> str:
    """Return a label's value, which may run over several lines but not into the description."""
    text = text.strip()
    found = _VALUE_END.search(text)
    text = _before_closing(text[: found.start()] if found else text)
    # A character's scores follow with no label, but a table's row holds several sets.
    return text if text.startswith("Str") else _SCORES.split(text)[0]


def _before_closing(text: str) -> str:
    """Return the text up to the bracket that closes a one-liner, if there is one."""
    depth = 0
    for bracket in re.finditer(r"[()]", text):
        depth += 1 if bracket[0] == "(" else -1
        if depth < 0:
            return text[: bracket.start()]
    return text


def _grouped(text: str) -> list[list[Label]]:
    """Group the labels by block. A fresh run of the main labels starts the next block."""
    labels = list(islice(_counted(text), _MOST_LABELS + 1))
    if len(labels) > _MOST_LABELS:
        raise refusal("holds too many stat blocks; split it up")
    labels = list(without_asides(text, labels))
    groups: list[list[Label]] = []
    seen: set[str] = set()
    for index, label in enumerate(labels):
        is_repeat = not groups or label.key in seen
        may_open = is_repeat or _NEW_LINE.search(text, labels[index - 1].end, label.start)
        if label.key in _OPENERS and may_open and (not groups or _is_whole(seen)):
            stop = _SENTENCE_END if is_repeat else _NEW_LINE
            run = _run_of(text, labels[index : index + 14], stop)
            if _is_whole(run) and (len(run) > 2 or "hd" in run or not groups):
                leading = _leading(text, labels[max(0, index - 12) : index + 1])
                if groups and leading:
                    del groups[-1][-len(leading) :]
                groups.append(leading)
                seen = {each.key for each in leading}
        if groups:
            groups[-1].append(label)
            seen.add(label.key)
    check_count(len(groups))
    return groups


def _leading(text: str, labels: Sequence[Label]) -> list[Label]:
    """Return the labels that run up to the last, as in `Orc: MV 9, THAC0 19, AC 6`."""
    found: list[Label] = []
    for following, label in pairwise(reversed(labels)):
        value = text[label.end : min(following.start, label.end + 200)]
        has_colon = text[label.end - 1] == ":"
        is_value = has_colon or (re.search(r"\d", value) and label.key != "level")
        runs_on = len(value) < 200 and re.fullmatch(r"\n?[^\n]*(?:[,;]\s?|[\n\t]|\d )", value)
        if not (is_value and runs_on) or _SENTENCE_END.search(value):
            break
        if label.key in _CORE:
            return []
        found.insert(0, label)
    return found


def _counted(text: str) -> Iterator[Label]:
    """Yield the labels, and stop early in a text that has far too many blocks."""
    count = 0
    for label in find_labels(text):
        count += label.key == "hd"
        check_count(count // 2)
        yield label


def _is_whole(keys: set[str]) -> bool:
    return bool(keys & {"ac", "aac"} and keys & {"hd", "hp"})


def _run_of(text: str, labels: Sequence[Label], stop: re.Pattern[str]) -> set[str]:
    """Return the keys that follow one another before any repeats, or `stop` comes between."""
    keys = {labels[0].key}
    for label, following in pairwise(labels):
        is_far = following.start - label.end > 400
        if is_far or stop.search(text, label.end, following.start):
            break
        if following.key in keys & _OPENERS:
            break
        keys.add(following.key)
    return keys


def _last_core_label(group: Sequence[Label]) -> int:
    """Return a place that is surely within this block, and so before the next one's name."""
    first = {label.key: label.end for label in reversed(group)}
    return max(first.get(key, 0) for key in ("ac", "aac", "hd"))


def _name(text: str, floor: int, group: Sequence[Label]) -> tuple[str, int]:
    """Return the name above or before a block's first label, and where it starts."""
    first = group[0].start
    if group[0].key == "name":
        return "", first
    start = max(floor, first - _LONGEST_HEADING)
    lines = [(each[0], each.start()) for each in re.compile(".+").finditer(text, start, first)]
    while len(lines) > 1 and text[first - 1] != "\n" and _wraps(lines[-2][0], lines[-1][0]):
        lines[-2:] = [(text[lines[-2][1] : first].replace("\n", " "), lines[-2][1])]
    if lines and text[first - 1] != "\n" and (inline := _inline_name(lines[-1][0], floor)):
        return inline, lines[-1][1] + lines[-1][0].rfind(inline)
    if start and lines and text[start - 1] != "\n":
        del lines[0]
    if heading := _heading(lines):
        return _bare(heading[0]), heading[1]
    if lines and not floor and len(lines[0][0]) <= 60 and not _SIZE_LINE.match(lines[0][0]):
        return _bare(lines[0][0]), lines[0][1]
    return "", first if floor else start


def _heading(lines: Sequence[tuple[str, int]]) -> tuple[str, int] | None:
    """Return the line that names a block, of those above it."""
    for line, (below, _) in reversed(list(pairwise(lines))):
        if _SIZE_LINE.match(below) and _is_heading(line[0], "A"):
            return line
    below = "A"
    for index, line in reversed(list(enumerate(lines))):
        if _is_heading(line[0], below):
            return lines[index - 1] if index and _is_caption(line[0], lines[index - 1][0]) else line
        below = line[0].strip()
    return None


def _wraps(line: str, rest: str) -> bool:
    """Return whether what comes before a one-liner's first label starts on the line above."""
    if rest.endswith("(") and not rest[0].isupper() and line[-1].isalpha():
        return True
    # Only a line that starts a name is taken, and not the tail of the block before.
    starts_name = re.match(r"[A-Z][a-z]", line) and not any(find_labels(line))
    return bool(starts_name and not rest[0].isupper() and re.search(r"[,:]|\d", line))


def _inline_name(line: str, floor: int) -> str:
    """Return the name in a line such as `They meet an ogre. Ogre (AC 5` or `Orcs (3): AC 6`."""
    if size := KIND_OF_CREATURE.search(line):
        line = line[: size.start()]
    if _SENTENCE_END.search(line[-5:]) and len(line.split()) > 5:
        return ""
    line = re.sub(r"\([^()]{0,80}$", "", line).rstrip(" \t:,;([-.")
    if floor and (closed := len(_before_closing(line))) < len(line):
        line = line[closed + 1 :]
    sentence_end = r"(?<=[a-z]{3}[.!?]) |\)[.,;] |\d\. "
    if floor:
        sentence_end += r"|[\d)][.;] "
    pieces = re.split(sentence_end, line)
    name = pieces[-1].partition(":")[0].strip(" .,;")
    # In a sentence, the name is what follows the last article or number.
    if len(name.split()) > 4 or re.match(r"(?:and|with|or) ", name):
        name = re.split(r"\b(?:an?|and|two|three|four|five|six|\d+) (?=[a-z])", name)[-1]
    is_a_name = re.search(r"[^\W\d]", name) and not re.fullmatch(r"Level \d+", name)
    return name if len(name) <= 80 and is_a_name else ""


def _is_heading(line: str, below: str) -> bool:
    cells = line.strip().split("\t")
    words = re.sub(r"\(.*\)", "", cells[0]).split()
    if _SIZE_LINE.match(line):
        return False
    if not words or line.rstrip().endswith((".", ",", ";")) or below[:1].islower():
        return False
    if ":" in line.rstrip(": ") or not re.search(r"[^\W\d]", line) or words[0][0].islower():
        return False
    is_title = all(len(word) < 4 or not word[0].islower() for word in words)
    return len(words) <= (9 if is_title else 4) and not any(find_labels(line))


def _is_caption(line: str, above: str) -> bool:
    """Return whether a short line describes the creature that the title above it names."""
    words, title = line.split(), above.split()
    is_title = _is_heading(above, "A") and all(word[0].isupper() or len(word) < 4 for word in title)
    if not is_title or _SECTION.search(above) or not all(map(str.islower, words[1:])):
        return False
    # Under the heading Bears, `Great cave bear` is a name.
    is_a_kind = title[-1].lower().removesuffix("s") in line.lower()
    return not is_a_kind and len(words) > 1 and len(words) + len(title) > 3


def _bare(line: str) -> str:
    return re.sub(r"\s\(?(?:CR|Challenge|CHALLENGE):? \d.*", "", line).strip(" \t:")
