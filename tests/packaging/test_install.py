"""Installs from a clean copy of the project, and plays the page that the install serves."""

import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

from tests.support.servers import tussle_serve

ROOT = Path(__file__).parents[2]


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, check=False, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def committed(source, repository):
    """Make a repository of the files that git would commit, so that no build output comes along."""
    run("git", "init", "-q", repository)
    git = ("git", f"--git-dir={repository / '.git'}", "-c", "user.name=T", "-c", "user.email=t@t")
    run(*git, f"--work-tree={source}", "add", "-A", cwd=source)
    run(*git, "commit", "-qm", "Copy", "--no-gpg-sign", "--no-verify", cwd=repository)
    run(*git, "reset", "-q", "--hard", cwd=repository)
    return repository


def files(repository):
    """Return each file's mode, hash and name."""
    return set(run("git", "ls-files", "--stage", cwd=repository).splitlines())


def test_an_install_from_git_or_an_sdist_serves_a_playable_page_without_node(tmp_path, referee):
    """The sdist has the very files of a clone, so one build from scratch stands for both."""
    clone = committed(ROOT, tmp_path / "clone")
    run(sys.executable, "-m", "build", "--sdist", "--no-isolation", "--outdir", tmp_path, clone)
    (sdist,) = tmp_path.glob("*.tar.gz")
    run("tar", "-xzf", sdist, cwd=tmp_path)
    repository = committed(tmp_path / sdist.name.removesuffix(".tar.gz"), tmp_path / "repository")
    assert [each.split()[-1] for each in files(repository) ^ files(clone)] == ["PKG-INFO"]

    venv = tmp_path / "venv"
    run(sys.executable, "-m", "venv", "--without-pip", venv)
    run(sys.executable, "-m", "pip", "--python", venv, "install", f"git+{repository.as_uri()}")
    shutil.rmtree(repository)
    tussle, bare = venv / "bin/tussle", {"cwd": tmp_path, "env": {"PATH": str(venv / "bin")}}

    assert "adnd-revised" in run(tussle, "rulesets", **bare)
    assert "SRD 5.2" in run(tussle, "bestiary", "roper", "--ruleset", "dnd-5e", **bare)
    run(tussle, "build", "out", **bare)
    with zipfile.ZipFile(next(tmp_path.glob("out/site/runtime/tussle_rules-*.whl"))) as wheel:
        assert "py_rules/protocol/session.pyc" in wheel.namelist()
        assert [name for name in wheel.namelist() if "/cli/" in name] == []

    with tussle_serve(tussle, **bare) as url:
        referee.open(url).start("Fighter", "Orc")
        referee.choose("Grab")
        referee.type_dice(1)
        referee.asks("Fighter gets no hold.")
