import pytest


def test_check_passes_a_sound_project(project):
    result = project.run("check")
    assert (result.exit_code, result.stdout) == (0, "No mistakes in 1 game.\n")


def test_a_mistake_shows_its_source_line_and_exits_with_1(project):
    project.write("game.yaml", "extends: tiny\nbase: {helth: 5}")
    result = project.run("check")
    assert result.exit_code == 1
    assert result.stderr.splitlines() == [
        'game_specs/game.yaml:2:8: error: base: unknown key "helth". Did you mean "health"? '
        "Choose from: name, icon, model, ruin, health.",
        "    2 | base: {helth: 5}",
        "      |        ^",
        "1 mistake to mend.",
    ]


def test_control_characters_in_a_spec_do_not_reach_the_terminal(project):
    project.write("game.yaml", 'extends: tiny\norientation: "\\a\\e]0;x"')
    assert not set(project.run("check").stderr) & {"\a", "\x1b"}


def test_an_unknown_game_is_wrong_usage(project):
    result = project.run("build", "tinny")
    assert result.exit_code == 2
    assert 'Did you mean "tiny"?' in result.stderr


def test_only_top_level_files_without_an_underscore_are_games(project):
    project.write("_shared.yaml", "nonsense: 1")
    project.write("tiny/part.yaml", "nonsense: 1")
    project.write("zwölf äpfel.yml", "extends: tiny")
    assert project.run("check").stdout == "No mistakes in 2 games.\n"


def test_two_files_with_one_slug_are_refused(project):
    project.write("tiny.yml", "extends: penguin-massacre")
    assert "Rename one" in project.run("build").stderr


@pytest.mark.parametrize("command", ["check", "verify", "simulate"])
@pytest.mark.parametrize(
    "name", ["game_specs/tiny.yaml", "new.YML", "tiny", "-", "words.csv", "package.json"]
)
def test_results_never_take_the_place_of_a_game_or_another_file(project, command, name):
    project.write("../words.csv", "\ndog,Hund")
    project.write("../package.json", '{"name": "mine"}')
    before = {path: path.read_bytes() for path in project.root.rglob("*.*")}
    result = project.run(command, "--json", name)
    assert (result.exit_code, name in result.output) == (2, True)
    assert {path: path.read_bytes() for path in project.root.rglob("*") if path.is_file()} == before
