import subprocess
import sys
import venv

from spielwerk import home

FIVE_LINES = """\
extends: penguin-massacre
title: Pink Panic
orientation: portrait
palette: {coat: "#d6336c"}
enemies: {walker: {health: 12}}
"""


def test_the_wheel_builds_a_five_line_spec_with_no_node(project, tmp_path_factory):
    outside = tmp_path_factory.mktemp("install")
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", outside], cwd=home.ROOT, check=True
    )
    venv.create(outside / "venv", with_pip=True)
    programs = outside / "venv" / "bin"
    [wheel] = outside.glob("*.whl")
    pins = ["--constraint", home.ROOT / "requirements.lock"]
    subprocess.run([programs / "pip", "install", "--quiet", "--no-compile", *pins, wheel], check=True)

    project.write("pink.yaml", FIVE_LINES)
    subprocess.run([programs / "spielwerk", "build", "pink"], env={"PATH": str(programs)}, check=True)

    project.run("build", "pink", "--out", "from-checkout")
    page = "pink/index.html"
    assert (project.dist / page).read_bytes() == (project.root / "from-checkout" / page).read_bytes()
