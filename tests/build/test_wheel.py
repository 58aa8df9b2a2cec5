import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

from serving import running
from spielwerk import home

FIVE_LINES = """\
extends: penguin-massacre
title: Pink Panic
orientation: portrait
palette: {coat: "#d6336c"}
enemies: {walker: {health: 12}}
"""


def test_the_wheel_starts_builds_serves_and_verifies_with_no_node(project, tmp_path_factory):
    outside = tmp_path_factory.mktemp("install")
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", outside], cwd=home.ROOT, check=True
    )
    venv.create(outside / "venv")
    programs = outside / "venv" / "bin"
    [wheel] = outside.glob("*.whl")
    pins = ["--constraint", home.ROOT / "requirements.lock"]
    pip = [sys.executable, "-m", "pip", "--python", programs / "python"]
    subprocess.run([*pip, "install", "--quiet", "--no-compile", *pins, wheel], check=True)

    project.write("pink.yaml", FIVE_LINES)
    # A narrow locale and encoding, as on Windows, where a file read without naming one goes wrong.
    environment = {
        "PATH": str(programs),
        "SPIELWERK_CHROMIUM": shutil.which(os.environ.get("SPIELWERK_CHROMIUM") or "chromium") or "",
        "HOME": str(Path.home()),
        "PYTHONIOENCODING": "cp1252",
        **{"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"},
    }
    for command in ("new diver --kit dodge", "verify diver --no-timing", "build pink diver"):
        subprocess.run([programs / "spielwerk", *command.split()], env=environment, check=True)
    assert (project.dist / "diver/terminal.mjs").is_file()
    with running("serve", "--port", "0", python=programs / "python", env=environment) as server:
        assert "data-model" in server.get("/pink/workbench.html")

    project.run("build", "pink", "--out", "from-checkout")
    page = "pink/index.html"
    assert (project.dist / page).read_bytes() == (project.root / "from-checkout" / page).read_bytes()
