"""Installs from a clean copy of the project, and plays the page that the install serves."""

import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from tests.support.servers import tussle_serve

ROOT = Path(__file__).parents[2]


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, check=False, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def repository(tmp_path):
    """The files that git would commit, so that no build output comes along."""
    copy = tmp_path / "repository"
    run("git", "init", "-q", copy)
    git = ("git", f"--git-dir={copy / '.git'}", "-c", "user.name=Test", "-c", "user.email=t@test")
    run(*git, f"--work-tree={ROOT}", "add", "-A", cwd=ROOT)
    run(*git, "commit", "-qm", "Copy", "--no-gpg-sign", "--no-verify", cwd=copy)
    run(*git, "reset", "-q", "--hard", cwd=copy)
    return copy


def built_wheel(repository):
    run(sys.executable, "-m", "build", "--outdir", repository.parent / "dist", repository)
    return next((repository.parent / "dist").glob("*.whl"))


def git_url(repository):
    return f"git+{repository.as_uri()}"


@pytest.mark.parametrize("source", [built_wheel, git_url])
def test_an_install_serves_a_playable_page_without_node(source, repository, tmp_path, referee):
    venv = tmp_path / "venv"
    run(sys.executable, "-m", "venv", venv)
    run(venv / "bin/pip", "install", "--quiet", source(repository))
    shutil.rmtree(repository)
    tussle, bare = venv / "bin/tussle", {"cwd": tmp_path, "env": {"PATH": str(venv / "bin")}}

    assert "adnd-revised" in run(tussle, "rulesets", **bare)
    run(tussle, "build", "out", **bare)
    with zipfile.ZipFile(next(tmp_path.glob("out/site/runtime/tussle_rules-*.whl"))) as wheel:
        assert "py_rules/protocol/session.pyc" in wheel.namelist()
        assert [name for name in wheel.namelist() if "/cli/" in name] == []

    with tussle_serve(tussle, **bare) as url:
        referee.open(url).start("Fighter", "Orc")
        referee.choose("Grab")
        referee.type_dice(1)
        referee.asks("Fighter gets no hold.")
