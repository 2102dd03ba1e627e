"""The site on any host: offline, updated, under a strict policy, embedded, and as one file."""

import base64
import hashlib
import re

import pytest
from playwright.sync_api import expect

from py_rules import Bout
from py_rules.cli.build import build, built_site
from py_rules.games.registry import RULESETS
from tests.house_rules.support import EXAMPLES
from tests.support import house_rules
from tests.support.servers import file_server

pytestmark = pytest.mark.own_worker

STRICT = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'; "
    "style-src 'self'; font-src 'self'; img-src 'self'; manifest-src 'self'"
)
IN_CONTROL = "() => navigator.serviceWorker.controller !== null"
BUILD_IN_USE = "document.querySelector('script').src.split('=')[1]"
LOOK_FOR_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing;
  while (worker?.state === 'installing') await new Promise((done) => setTimeout(done, 50));
  return worker?.state;
}"""


def until(page, script):
    """`wait_for_function` needs eval, which the page forbids."""
    for _ in range(600):
        if page.evaluate(script):
            return
        page.wait_for_timeout(100)
    raise TimeoutError(script)


def play_the_drinking_game(referee):
    referee.press("Drinking contest")
    referee.start("Sailor", "Dwarf", ("Challenger", "Opponent"))
    referee.choose("Down a mug")


def publish_anew(folder):
    """Turn a site into another build, as `tussle build` over it would. Returns the two names."""
    old, new = re.search(r"\?v=(\w+)", (folder / "index.html").read_text())[1], "0123456789ab"
    worker = (folder / "offline.js").read_bytes()
    for name in ("index.html", "page.js", "worker.js"):
        before = (folder / name).read_bytes()
        after = before.replace(old.encode(), new.encode())
        (folder / name).write_bytes(after)
        worker = worker.replace(
            *(base64.b64encode(hashlib.sha256(b).digest()) for b in (before, after))
        )
    (folder / "offline.js").write_bytes(worker.replace(old.encode(), new.encode()))
    return old, new


@pytest.mark.whole_browser
def test_after_one_visit_it_needs_no_server_and_can_be_installed(new_referee):
    referee = new_referee(service_workers="allow")
    with file_server(built_site()) as url:
        referee.open(url).start("Fighter", "Ogre")
        until(referee.page, IN_CONTROL)
        tools = referee.page.context.new_cdp_session(referee.page)
        errors = tools.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {each["errorId"] for each in errors} <= {"in-incognito"}
        assert tools.send("Page.getAppManifest")["manifest"]["name"] == "Tussle"
    referee.page.context.set_offline(True)
    referee.reload()
    referee.choose("Grab")
    referee.type_dice(19)
    expect(referee.option("Takedown")).to_contain_text("%")
    referee.send("paste", "<table><tr><td>Name<td>Level<tr><td>Ash<td>2</table>")
    expect(referee.dialog).to_contain_text("1 fighter")


def test_an_update_is_fetched_whole_offered_and_kept_from_a_bout(new_referee, hosted):
    folder, url = hosted
    referee = new_referee(service_workers="allow")
    referee.open(url).start("Fighter", "Ogre")
    until(referee.page, IN_CONTROL)
    old_worker = (folder / "worker.js").read_bytes()
    old, new = publish_anew(folder)

    new_worker = (folder / "worker.js").read_bytes()
    (folder / "worker.js").write_bytes(old_worker)
    assert referee.page.evaluate(LOOK_FOR_UPDATE) == "redundant"
    (folder / "worker.js").write_bytes(new_worker)
    assert referee.page.evaluate(LOOK_FOR_UPDATE) == "installed"
    referee.choose("Grab")
    expect(referee.page.get_by_text("A new version")).to_have_count(0)

    other = referee.another_tab().open(url)
    assert other.page.evaluate(BUILD_IN_USE) == old
    with other.page.expect_navigation():
        other.press("Update")
    other.wait_until_ready()
    assert other.page.evaluate(BUILD_IN_USE) == new

    # The first tab plays on, and even a new worker of its own is of the old build.
    referee.page.workers[0].evaluate("setTimeout(() => close())")
    referee.type_dice(19)
    assert referee.page.evaluate(BUILD_IN_USE) == old

    referee.page.close()
    other.reload()
    until(
        other.page, f"caches.keys().then((names) => names.join() === 'tussle:/games/night/:{new}')"
    )


def test_without_a_service_worker_it_plays_and_mixes_no_builds(referee, hosted):
    folder, url = hosted
    referee.open(url.replace("127.0.0.1", "plain.test")).start("Fighter", "Ogre")
    assert referee.page.evaluate("'serviceWorker' in navigator") is False
    publish_anew(folder)
    referee.page.workers[0].evaluate("setTimeout(() => close())")
    referee.option("Grab").click()
    expect(referee.alert).to_contain_text("updated, so reload")
    referee.reload()
    referee.choose("Grab")


def test_a_strict_content_security_policy_is_never_breached(new_referee):
    referee, said = new_referee(service_workers="allow"), []
    referee.page.context.on("console", lambda message: said.append(message.text))
    with file_server(built_site(), [("Content-Security-Policy", STRICT)]) as url:
        referee.open(url).start("Fighter", "Ogre")
        referee.choose("Grab")
        referee.type_dice(19)
        referee.menu("Share or export")
        assert Bout.restore(referee.download("Export the bout as a file"))
        until(referee.page, IN_CONTROL)
    expect(referee.prompt).to_have_css("display", "grid")
    assert said == []


def test_another_site_embeds_it_with_one_script_tag(referee, site, tmp_path):
    (tmp_path / "index.html").write_text(
        f'<script type="module" src="{site}tussle.js"></script><h1>My campaign</h1>'
        '<tussle-table ruleset="d20-streamlined" storage="none"></tussle-table>'
        "<script>heard = []; for (const type of ['tussle-ready', 'tussle-change'])"
        "addEventListener(type, ({ detail }) => heard.push({ type, ...detail }))</script>"
    )
    with file_server(tmp_path) as url:
        referee.open(url).start("Ogre", "Wizard")
        referee.choose("Grab")
        assert (referee.page.url, referee.page.evaluate("history.state")) == (url, None)
        ready, *changes = referee.page.evaluate("heard")
        asked = house_rules.drop(referee, "drinking.py", EXAMPLES["drinking.py"])
        expect(asked).to_contain_text(f"what {url.split('/')[2]} keeps")
        house_rules.agree(referee)
        referee.press("New bout")
        play_the_drinking_game(referee)
    assert ready == {"type": "tussle-ready"}
    assert [(each["ruleset"], each["round"], each["ending"]) for each in changes] == [
        ("d20-streamlined", 1, None)
    ] * 2
    assert Bout.restore(changes[-1]["saved"]).save() == changes[-1]["saved"]
    assert referee.page.evaluate("indexedDB.databases()") == []
    assert referee.page.evaluate("localStorage.length") == 0


def test_the_single_file_plays_every_ruleset_from_disk(new_referee, tmp_path):
    build(tmp_path / "built")
    alone = (tmp_path / "built" / "tussle.html").rename(tmp_path / "tussle.html")
    referee, fetched = new_referee(offline=True), set()
    referee.page.context.on("request", lambda request: fetched.add(request.url.partition(":")[0]))
    referee.open(alone.as_uri())
    for ruleset in RULESETS.values():
        referee.set_up(ruleset)
        for _ in range(4):
            referee.do_anything()
        expect(referee.story.get_by_role("listitem").first).to_be_visible()
        referee.press("New bout")
    house_rules.add(referee, "drinking.py", EXAMPLES["drinking.py"])
    referee.reload()
    referee.press("Back to the bout")
    referee.menu("Share or export")
    code = referee.dialog.get_by_label("Code")
    expect(code).to_have_value(re.compile("^#bout=[^/]+$"))
    shared = code.input_value()
    referee.press("Close")
    referee.press("New bout")
    referee.press("Saved")
    expect(referee.page.get_by_role("listitem")).to_have_count(len(RULESETS))
    referee.send("paste", shared)
    referee.apply({}, "Import")
    expect(referee.story.get_by_role("listitem").first).to_be_visible()
    referee.press("New bout")
    play_the_drinking_game(referee)
    assert fetched <= {"file", "data", "blob"}
