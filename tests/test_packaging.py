"""Installed outside the checkout, the program is whole."""

import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from tests.support.command import Shell, jsonl, parsed
from tests.support.prelude import TYPED_WAY_ON
from tests.support.world import KIND, WORRY

pytestmark = pytest.mark.packaging
ROOT = Path(__file__).parent.parent


def run(*command, cwd=ROOT):
    return subprocess.run(command, cwd=cwd, check=True, stdout=subprocess.PIPE, text=True).stdout


def from_wheel(folder):
    run(sys.executable, "-m", "build", "--outdir", folder)
    wheel = next(folder.glob("*.whl"))
    tracked = run("git", "ls-files", "bot", "agents", "safety", "storage").splitlines()
    assert {f"otherchair/{name}" for name in tracked} <= set(zipfile.ZipFile(wheel).namelist())
    return wheel


@pytest.mark.parametrize("source", [from_wheel, lambda _: f"git+{ROOT.as_uri()}"], ids=["wheel", "git"])
async def test_an_installed_copy_runs_an_exercise(encoder, tmp_path, source):
    run(sys.executable, "-m", "venv", tmp_path / "venv")
    run(tmp_path / "venv/bin/pip", "install", "--quiet", source(tmp_path), cwd=tmp_path)

    lines = ({"user": "a", "text": text} for text in ("hi", "yes", WORRY["ru"], *TYPED_WAY_ON, KIND["ru"][0]))
    status, out, err = await Shell(tmp_path, tmp_path / "venv/bin/otherchair").run(
        "chat", "--jsonl", stdin=jsonl(*lines)
    )
    assert status == 0, err
    assert any("Раунд 2" in line.get("text", "") for line in parsed(out))
