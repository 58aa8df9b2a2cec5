"""What users stored with a release opens in every later one. Never edit the files beside this test."""

import json
from pathlib import Path

import pytest

from spielwerk import kits
from spielwerk.spec.load import load

FOLDER = Path(__file__).with_name("format-1")


def storing(entries):
    """Like the page's head, this waits until the browser is ready to keep anything."""
    return f"URL.createObjectURL(new Blob()); Object.assign(localStorage, {json.dumps(entries)});"


def holds(kept, again):
    """A later release may add to a save, and lose nothing of it."""
    if isinstance(kept, dict):
        return all(holds(value, again[key]) for key, value in kept.items() if key != "clock")
    return kept == again


@pytest.mark.parametrize("name", [*kits.names(), "quiz-sheet", "ask", "idle-rebirth"])
def test_a_spec_and_a_mid_game_save_of_format_1_open_whole(project, desktop_with, name):
    game = load(FOLDER / f"{name}.yaml", project.specs)
    text = (FOLDER / f"{name}.save.json").read_text(encoding="utf-8")
    saved = json.loads(text)
    before = storing({f"spielwerk:{game.id}": text}) + "requestAnimationFrame = () => {}"
    page = desktop_with(project.page(game), "test=saves&quality=low", before)
    again = page.evaluate(
        """(run) => {
            const { kit, spec } = game.internal.parts
            return run && kit.saving.keep(spec, kit.saving.resume(spec, run))
        }""",
        saved["run"],
    )
    assert holds(saved["run"], again)
    page.evaluate("game.manual(true); game.step(0); game.bot('expert'); game.step(30)")
    stored = page.evaluate("({ ...localStorage })")
    assert list(stored) == [f"spielwerk:{game.id}"]
    assert [json.loads(each)[key] for each in stored.values() for key in ("settings", "best")] == [
        saved["settings"],
        saved["best"],
    ]
    assert page.inner_text("#notice") == ""


def test_rewards_a_leaderboard_and_modes_open_whole(project, desktop_with):
    stored = json.loads((FOLDER / "campaign.storage.json").read_text(encoding="utf-8"))
    file = project.page(load(FOLDER / "campaign.yaml", project.specs))
    page = desktop_with(file, "test=saves&lang=en", storing(stored))
    shown = {}
    for panel in ("rewards", "leaderboard", "modes"):
        page.dispatch_event(f"[data-screen=title] [data-action={panel}]", "click")
        shown[panel] = page.inner_text(f"[data-screen={panel}]")
        page.keyboard.press("Escape")
    assert ("COFFEE" in shown["rewards"], "Zoë" in shown["leaderboard"]) == (True, True)
    assert shown["modes"].count("Won · Best: ") == 2
    assert page.evaluate("({ ...localStorage })") == stored
