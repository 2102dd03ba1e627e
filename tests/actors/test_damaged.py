from hypothesis import given, settings
from hypothesis import strategies as st

from py_rules.importing.actors import find_system, read_actor
from tests.actors.examples import EXAMPLES, assert_playable

JUNK = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.integers(-3, 30)
    | st.floats()
    | st.text(max_size=90)
    | st.text("0123456789d+-/ x()'", max_size=9)
    | st.sampled_from(["character", "weapon", "Constrict", "Hug", "Bite", "Shield", "9" * 5000]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=2),
    max_leaves=4,
)


def places(value):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


def damage(document, data):
    for holder, key in data.draw(st.lists(st.sampled_from(list(places(document))), max_size=8)):
        holder[key] = data.draw(JUNK)
    return document


@settings(derandomize=True, max_examples=400, deadline=None, database=None)
@given(st.sampled_from(EXAMPLES), st.data())
def test_whatever_an_actor_holds_its_sheet_plays_in_every_ruleset(example, data):
    system, build = example
    reading = read_actor(damage(build(), data), find_system(system))
    assert_playable(reading.sheet)
    if "weapon" in reading.sheet:
        assert reading.weapons[0].text == reading.sheet["weapon"]
