import pytest

from py_rules.importing.reading.measures import length_in, read_length, read_weight, weight_in
from py_rules.importing.reading.printed import one_line


@pytest.mark.parametrize(
    "text",
    [
        *("5'10\"", "5' 10''", "5\u201910\u201d", "5\u203210\u2033", "5'10", "5'-10\""),
        *("5 ft 10 in", "5 ft. 10 in.", "5 feet, 10 inches", "70", "70in", '70"', "68-72 in"),
        *("178 cm", "1.78m", "1,78 m", "1m78", "about 178 CM"),
    ],
)
def test_a_height(text):
    assert read_length(text) == pytest.approx(70, abs=0.11)


@pytest.mark.parametrize("text", ["180", "180 lbs.", "81.6 kg", "81,6kg", "12 st 12", "12st 12lb"])
def test_a_weight(text):
    assert read_weight(text) == pytest.approx(180, abs=0.11)


@pytest.mark.parametrize("text", ["178", "6", "5.10", "5-10", "5'14\"", "tall", "80 kg", "1/0 ft"])
def test_a_height_that_could_be_several_things_is_refused(text):
    with pytest.raises(ValueError, match=r"needs a unit|must be"):
        read_length(text)


def test_three_digits_after_a_mark_follow_the_files_custom():
    assert read_weight("1,500") == read_weight("1.500", decimal_mark=",") == 1500
    assert read_weight("1,500", decimal_mark=",") == 1.5
    with pytest.raises(ValueError, match="thousands or a decimal"):
        read_weight("1,500", decimal_mark="")


@pytest.mark.parametrize(
    ("prose", "inches", "pounds"),
    [
        ("It stands 4 to 4-1/2 feet tall and weighs 60 to 70 pounds.", 51, 65),
        ("Some 6\xbd feet in height, and 2,400 lb. in weight.", 78, 2400),
        ("A brute (9\u201311\u2019 tall, 800 pounds) of the fens.", 120, 800),
        ("Three feet high and ten feet long, it weighs two tons.", 120, 4000),
        ("A 15-foot-long worm that weighs between 100 and 200 pounds.", 180, 150),
        ("Its tentacles are 20 feet long. It can carry 300 pounds.", None, None),
        ("It has a 6-foot-long tail, and throws rocks weighing 40 pounds.", None, None),
    ],
)
def test_a_description_gives_the_creatures_own_measures(prose, inches, pounds):
    found = (find(one_line(prose)) for find in (length_in, weight_in))
    assert [each and each.value for each in found] == [inches, pounds]
