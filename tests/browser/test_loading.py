import pytest
from playwright.sync_api import expect

from py_rules.cli.build import built_site
from py_rules.games.registry import RULESETS
from tests.support.referee import READY_TIMEOUT_MS

pytestmark = pytest.mark.own_worker


def test_the_first_screen_takes_input_before_python_has_arrived(referee, site):
    held = []
    referee.page.context.route("**/*.wasm*", lambda route: held.append(route))  # noqa: PLW0108 (it rejects builtins)
    referee.page.goto(site)
    referee.put("Fighter", "Attacker")
    referee.put("Orc", "Defender")
    referee.press("Start")
    expect(referee.page.get_by_role("button", name="Starting Python")).to_be_visible()
    expect(referee.page.locator("[data-ready]")).to_have_count(0)
    referee.put("Ogre", "Defender")
    referee.press("Start")
    while not held:
        referee.page.wait_for_timeout(50)
    held[0].continue_()
    referee.wait_until_ready()
    expect(referee.arena).to_contain_text("Ogre")


def test_it_shows_progress_and_fetches_only_from_its_own_sub_path(referee, hosted):
    _, url = hosted
    page, fetched = referee.page, []
    page.context.on("request", lambda request: fetched.append(request.url))
    page.goto(url)
    expect(page.get_by_role("progressbar")).to_be_visible()
    referee.wait_until_ready()
    referee.start("Fighter", "Ogre")
    assert [worker.url.partition("?")[0] for worker in page.workers] == [f"{url}worker.js"]
    assert [each for each in fetched if not each.startswith(url)] == []
    runtime = {each for each in fetched if "/runtime/" in each}
    assert len([each for each in runtime if ".whl" in each or ".wasm" in each]) == 3


def test_a_game_that_did_not_arrive_is_named_and_holds_up_no_other(referee, site):
    page = referee.page
    page.context.route("**/tussle_rules_games_basic-*", lambda route: route.abort())
    referee.open(site).pick(RULESETS["disarm"])
    referee.press("Start")
    expect(referee.alert.first).to_contain_text("tussle_rules_games_basic")
    referee.set_up(RULESETS["dnd-5e"])
    page.context.unroute("**/tussle_rules_games_basic-*")
    page.go_back()
    referee.set_up(RULESETS["disarm"])


def test_the_rest_of_the_rules_follow_in_the_background(referee, site):
    parts = {path.name for path in built_site().glob("extras/tussle_rules_*")}
    referee.page.context.on("requestfinished", lambda request: arrived(request.url))

    def arrived(url):
        parts.discard(url.rpartition("/")[2].partition("?")[0])

    assert len(parts) > 10
    referee.open(site)
    for _ in range(600):
        if parts:
            referee.page.wait_for_timeout(100)
    referee.page.context.set_offline(True)
    referee.set_up(RULESETS["pathfinder-1e"])
    assert parts == set()


@pytest.mark.parametrize(
    ("pattern", "damage", "says"),
    [
        ("runtime/*.wasm", None, "pyodide.asm.wasm could not be downloaded"),
        ("runtime/*.wasm", b"not wasm", "runtime is damaged"),
        ("runtime/tussle_rules-*.whl", b"not a wheel", "stopped unexpectedly"),
        ("worker.js", None, "worker.js could not be run"),
    ],
)
def test_a_runtime_that_fails_gives_a_plain_message_and_a_retry(
    referee, hosted, pattern, damage, says
):
    folder, url = hosted
    path = next(folder.glob(pattern))
    whole = path.read_bytes()
    path.unlink()
    if damage:
        path.write_bytes(damage)
    referee.page.goto(url)
    expect(referee.alert).to_contain_text(says, timeout=READY_TIMEOUT_MS)
    expect(referee.page.locator("[data-ready]")).to_have_count(0)
    path.write_bytes(whole)
    referee.press("Try again")
    referee.wait_until_ready()
