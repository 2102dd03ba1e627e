"""How the transcripts were made. It reads the insides of c5df2e8, so it runs only on that commit.

Copy this folder into a checkout of it, and run `python -m tests.release.record FOLDER [BOUTS]`.
It plays seeded random bouts, and keeps a few that between them use every option and ruling that
any of them was offered. Given BOUTS, it keeps that many of each ruleset instead. The
last bout of `adnd-revised` was steered to a riposte, which random play is too slow to reach.
"""

import json
import sys
from contextlib import suppress
from os.path import commonprefix
from pathlib import Path
from random import Random

from py_rules.bout import rulings
from py_rules.bout.setup import Setup
from py_rules.rulesets import RULESETS

from py_rules import Bout, TussleError
from py_rules.odds.headline import headline
from tests.release.calls import exact_odds, make, open_questions, told
from tests.support.random_play import SHEETS, random_values

TRIES, CALLS = 160, 60
EXTRA_SHEETS = [
    {
        "name": "Octopus",
        "hit_dice": "8",
        "hit_points": 60,
        "base_attack": 24,
        "attacks_per_action": 3,
        "attacks": [{"name": "tentacle", "damage": "1d4", "hold": "constricts", "count": 8}],
    },
    {
        "name": "Cutpurse",
        "class": "thief",
        "level": 9,
        "pick_pockets": 70,
        "escape_artist": 40,
        "weapon": "dagger +1",
        "off_hand": "club",
        "packed": ["wand"],
    },
]


def replay_of(bout):
    return bout._history.replay  # noqa: SLF001 (the release has no public way to its holds)


def links(state):
    """Return (holder, target) for each hold. A grapple of equals is given as all its pairs."""
    position = state.position
    if hasattr(position, "members"):
        held = [each.id for each in position.members if each.status == "in"]
        groups = [held] if position.phase == "held" else []
    else:
        groups = getattr(position, "grapples", [])
    pairs = [(one, another) for group in groups for one in group for another in group]
    for name in ("holds", "ropes", "grabs"):
        pairs += [each[:2] for each in getattr(position, name, ())]
    if isinstance(getattr(position, "hold", None), tuple):
        holder = state.fighters[position.hold[0]]
        pairs.append((holder.id, state.foe_of(holder).id))
    return pairs, bool(groups) or hasattr(position, "members") or hasattr(position, "grapples")


def situation(bout):
    replay = replay_of(bout)
    state, (pairs, is_mutual) = replay.state, links(replay.state)
    names = {each.id: each.name for each in state.fighters.values()}
    groups = []
    for pair in pairs:
        joined = set(pair).union(*(group for group in groups if group & set(pair)))
        groups = [group for group in groups if not group & joined] + [joined]
    cards = [card for side in bout.view()["sides"] for card in side["fighters"]]
    return {
        "hit_points": bout.hit_points,
        "grapples": sorted(sorted(names[each] for each in group) for group in groups),
        "holds": None if is_mutual else sorted([names[a], names[b]] for a, b in set(pairs)),
        "conditions": {
            each.name: sorted(marks)
            for each in state.fighters.values()
            if (marks := replay.ruleset.plight(state, each).marks)
        },
        "badges": {card["name"]: card["badges"] for card in cards if card["badges"]},
        "questions": open_questions(bout),
        "ending": bout.ending,
    }


def kind(question, option):
    return f"{question['id'].split('/')[1]} {option['id'].partition(':')[0]}"


def answer(rng, view, seen):
    question = view["questions"][0]
    if question["kind"] == "dice":
        faces = [rng.randint(1, question["sides"]) for _ in range(question["count"])]
        return ["roll", faces, {}], "roll"
    question = rng.choice(view["questions"])
    is_new = any(kind(question, each) not in seen for each in question["options"])
    allow = rng.random() < (0.5 if is_new else 0.12)
    options = [each for each in question["options"] if allow or not each["refusal"]]
    # Holds lead to the rarer options, so taking one is favored.
    holding = [each for each in options if each["id"].startswith(("grab", "seize", "pin", "move-"))]
    fresh = [each for each in options if kind(question, each) not in seen]
    option = rng.choice(fresh or (holding if holding and rng.random() < 0.45 else options))
    aim = {"by": question["fighter"], "target": option["target"], "allow": allow}
    keywords = {k: v for k, v in (aim | random_values(rng, question["fields"])).items() if v}
    return ["choose", [option["id"]], keywords], kind(question, option)


def ruling(rng, bout, view):
    replay = replay_of(bout)
    cards = [card for side in view["sides"] for card in side["fighters"]]
    shortcuts, luck = view["shortcuts"] + rng.choice(cards)["shortcuts"], rng.random()
    if shortcuts and luck < (0.9 if view["ending"] else 0.4):
        shortcut = rng.choice(shortcuts)
        name, values = shortcut["ruling"], shortcut["values"]
    else:
        name, form = rng.choice(list(rulings.available(replay.ruleset, replay.state).items()))
        fields = [each.describe() for each in form.fields]
        if name == "initiative":
            values = {"order": rng.sample([card["id"] for card in cards], len(cards))}
        else:
            values = random_values(rng, [each for each in fields if each.get("choices") != []])
        if name == "edit" and luck < 0.8:
            card = next(each for each in cards if each["id"] == values["fighter"])
            values["sheet"] = card["numbers"]["sheet"] | {"weight_lb": rng.randint(80, 400)}
    return ["rule", [name], values], f"ruling {name} {values.get('condition', '')}".strip()


def going_back(rng, view):
    values = random_values(rng, view["referee"]["amendment"]["fields"])
    calls = [
        ["undo", [], {}],
        ["redo", [], {}],
        ["undo", [], {"keep_dice": True}],
        ["discard-dice", [], {}],
        ["amend", [rng.randint(1, view["round"]), "modifier"], values],
    ]
    lines = (line for chapter in view["story"] for line in chapter["lines"])
    if rolls := [each for line in lines for each in line["workings"] if each["question"]]:
        roll = rng.choice(rolls)
        faces = [rng.randint(1, int(roll["dice"].split("d")[1])) for _ in roll["faces"]]
        calls.append(["correct", [], {"question": roll["question"], "faces": faces}])
    call = rng.choice(calls)
    return call, f"{call[0]} {'keep_dice' in call[2]}"


def setting_up(rng, ruleset):
    options = random_values(rng, [field.describe() for field in ruleset.options])
    sizes = [min(size, ruleset.most_per_side) for size in (1, 1, 2, 3)]
    a, b = (
        rng.choices(
            SHEETS + EXTRA_SHEETS * 20 if rng.random() < 0.3 else [each.sheet for each in side],
            k=rng.choice(sizes),
        )
        for side in ruleset.ready_made
    )
    return {"ruleset": ruleset.id, "a": a, "b": b, "options": options}


def random_calls(ruleset, seed, seen):
    """Return a bout's set-up and calls, and the names of all that it uses."""
    rng = Random(f"{ruleset.id} {seed}")
    start = setting_up(rng, ruleset)
    bout = Bout(start["ruleset"], start["a"], start["b"], options=start["options"])
    uses = {f"option {k}={v}" for k, v in start["options"].items() if isinstance(v, str | bool)}
    calls = []
    for _ in range(CALLS):
        view, luck = bout.view(), rng.random()
        seen["offered"] |= {kind(q, o) for q in view["questions"] for o in q.get("options", ())}
        if luck < 0.05:
            call, name = going_back(rng, view)
        elif luck < 0.17 or view["ending"]:
            call, name = ruling(rng, bout, view)
        else:
            call, name = answer(rng, view, seen["used"] | uses)
        with suppress(TussleError):
            bout = make(bout, call)
            uses.add(name)
            calls.append(call)
    return {"name": f"{ruleset.id} {seed}", **start, "steps": calls}, uses


def transcript(played, odds_every=6):
    """Play the calls again, and note what each one changes."""
    bout = Bout(played["ruleset"], played["a"], played["b"], options=played["options"])
    steps, story, before = [], [], {}
    for number, call in enumerate(played["steps"], 1):
        bout = make(bout, call)
        now, lines = situation(bout), told(bout)
        keep = len(commonprefix([story, lines]))  # noqa: RUF071 (these are lists, not paths)
        step = {"call": call, "story": [keep, *lines[keep:]]}
        step |= {key: now[key] for key in now if before.get(key, ...) != now[key]}
        if number % odds_every == 1 and (odds := exact_odds(bout)):
            step["odds"] = odds
        if number % 19 == 0 or number == len(played["steps"]):
            step["saved"] = bout.save()
        steps.append(step)
        story, before = lines, now
    return played | {"steps": steps}


def covering(ruleset):
    seen, played = {"offered": set(), "used": set()}, []
    for seed in range(20 * TRIES):
        if seed >= TRIES and seen["offered"] <= seen["used"]:
            break
        played.append(random_calls(ruleset, seed, seen))
        seen["used"] |= played[-1][1]
    sys.stdout.write(f"{ruleset.id}: offered and never used: {seen['offered'] - seen['used']}\n")
    left = set(seen["used"])
    while left:
        best, uses = max(played, key=lambda each: len(each[1] & left))
        yield best | {"uses": sorted(uses & left)}
        left -= uses


def chances(ruleset):
    for seed in range(12):
        start = setting_up(Random(seed), ruleset)
        pair = {"a": start["a"][0], "b": start["b"][0]}
        with suppress(TussleError):
            chance = headline(Setup.read(ruleset.id, pair, start["options"]))["chance"]
            yield start | pair | {"chance": chance}


def write(path, rows):
    lines = (json.dumps(row, separators=(",", ":"), ensure_ascii=False) for row in rows)
    path.write_text("".join(f"{line}\n" for line in lines), "utf-8")


def main(folder, bouts=None):
    for ruleset in RULESETS.values():
        if bouts:
            seen = {"offered": set(), "used": set()}
            seeds = range(TRIES, TRIES + int(bouts))
            kept = (transcript(random_calls(ruleset, each, seen)[0], 30) for each in seeds)
        else:
            kept = map(transcript, covering(ruleset))
        write(Path(folder, f"{ruleset.id}.jsonl"), kept)
    write(
        Path(folder, "chances.jsonl"), (row for each in RULESETS.values() for row in chances(each))
    )
    # The files of every kind that the release itself kept as fixtures.
    saved = sorted(Path("tests/keeping/saved").glob("bout-*.json"))
    bouts = {path.name: Bout.restore(path.read_text("utf-8")) for path in saved}
    rows = ({"file": name, "story": told(b), **situation(b)} for name, b in bouts.items())
    write(Path(folder, "files.jsonl"), rows)


if __name__ == "__main__":
    main(*sys.argv[1:])
