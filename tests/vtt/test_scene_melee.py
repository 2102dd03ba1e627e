"""One melee a scene: who shares it, and when it starts afresh."""

from tests.vtt.host import uuid
from tests.vtt.worlds import offered, old_school, strangers


def test_separate_grapples_share_one_melee_and_can_meet():
    host = strangers("orc", "ogre")
    host.attempt("grab", "ann", "orc", 20, 1)
    host.attempt("grab", "ogre", "bo", 20, 1)
    host.attempt("grab", "ann", "bo", 20, 1)
    assert host.holds() == ["Ann holds Orc", "Ogre holds Bo", "Ann holds Bo"]
    assert len(host.records) == 1


def test_new_rules_wait_until_nobody_is_held():
    host = old_school()
    host.hold("guard", "halvard")
    host.settings["grapple"] = "d20-streamlined"
    assert "escape" in offered(host.picker("halvard", "guard"))
    host.order("release", holder=uuid("guard"))
    host.attempt("trip", "guard", "halvard")
    assert (host.view()["ruleset"], len(host.records)) == ("d20-streamlined", 1)


def test_a_full_melee_starts_afresh_and_keeps_its_holds():
    orcs = [f"orc{number}" for number in range(40)]
    host = strangers(*orcs)
    host.launch("grapple", ["ann"], orcs[:39])
    host.play(20, 1)
    host.hold(orcs[39], "bo")
    assert host.holds() == ["Ann holds Orc0", "Orc39 holds Bo"]
    assert (host.icons(), len(host.records)) == ({"orc0": {"grappled"}, "bo": {"grappled"}}, 1)
