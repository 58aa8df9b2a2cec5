import pytest

from spielwerk import home, kits
from spielwerk.build.site import build_site
from spielwerk.spec.checks import Budgets
from spielwerk.spec.find import games_in
from spielwerk.spec.load import load_all
from spielwerk.verify.run import CHECKS, run_check
from spielwerk.verify.subject import Subject

STARTERS = [home.KITS / kit / "starter.yaml" for kit in kits.names()]
GAMES = load_all([*games_in(home.GAMES).values(), *STARTERS], home.GAMES)
every_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: f"{game.spec.kit}-{game.slug}")


@every_game
def test_it_verifies_with_the_default_budgets(game, browser, tmp_path):
    assert game.spec.budgets.model_fields_set.isdisjoint(Budgets.model_fields)
    subject = Subject(game, build_site([game], tmp_path)[game.slug], browser, timing=False)
    findings = [finding for check in CHECKS for finding in run_check(check, subject).findings]
    assert [finding for finding in findings if finding.passed is False] == []


@every_game
def test_it_is_fully_translated(game):
    assert game.warnings == []
