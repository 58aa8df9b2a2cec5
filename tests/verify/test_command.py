import json
import os
import subprocess
import sys


def verify(*arguments, **environment):
    command = [sys.executable, "-m", "spielwerk", "verify", *arguments]
    return subprocess.run(command, capture_output=True, encoding="utf-8", env=os.environ | environment)


def test_a_failed_check_shows_in_the_table_the_json_and_the_exit_status(project):
    project.write("game.yaml", "extends: tiny\nlanguages: en\nchecks: {'[red] rule': {expect: {kills: 1}}}")
    result = verify("game", "--no-timing", "--json", "out/report.json")
    report = json.loads((project.root / "out/report.json").read_bytes())
    checks = report["games"]["game"]["checks"]

    assert (result.returncode, report["passed"]) == (1, False)
    assert "[red] rule" in result.stdout
    assert "pass game: playable" in result.stderr
    assert {name for name, check in checks.items() if check["passed"]} == {
        "playable",
        "phone",
        "sound",
        "budgets",
        "sealed",
    }
    assert not any("CPU" in finding["name"] for finding in checks["budgets"]["findings"])
    assert not project.dist.exists()


def test_a_missing_browser_is_explained(project):
    result = verify(SPIELWERK_CHROMIUM=str(project.root / "nothing"))
    assert result.returncode == 1
    assert "playwright install" in result.stderr
    assert "Traceback" not in result.stderr
