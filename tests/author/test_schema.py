import json

import pytest
import yaml
from jsonschema import Draft7Validator

from spielwerk import home, kits
from spielwerk.author.schema import editor_schema
from spielwerk.spec.find import games_in
from spielwerk.spec.load import load
from spielwerk.spec.read import read
from spielwerk.spec.unpack import plain

SPECS = [*games_in(home.GAMES).values(), *home.KITS.glob("*/starter.yaml")]


def complaints(kit, data):
    return [error.message[:200] for error in Draft7Validator(editor_schema(kit)).iter_errors(data)]


@pytest.mark.parametrize("path", SPECS, ids=lambda path: f"{path.parent.name}-{path.stem}")
def test_an_editor_accepts_every_shipped_file_parts_included(path):
    reads = set()
    kit = load(path, home.GAMES, reads).spec.kit
    for file in (each for each in reads if each.suffix == ".yaml"):
        assert complaints(kit, plain(read(file, home.ROOT, []))) == []


@pytest.mark.parametrize(
    ("written", "is_fine"),
    [
        ("{extends: penguin-massacre, title: 2048, x-mine: 1, languages: de}", True),
        ("{enemies: {walker: {health: 3}, flyer: null}, waves: {one: {walker: 8}}}", True),
        ("enemies: {walker: {helth: 3}}", False),
        ("enemies: {walker: {speed: fast}}", False),
        ("enemies: {walker: {path: wiggle}}", False),
        ("waves: {one: {walker: 0}}", False),
        ("theme: {accent: '#12'}", False),
        ("title: {german: Hallo}", False),
    ],
)
def test_an_editor_takes_variations_and_marks_mistakes(written, is_fine):
    assert (not complaints("defense", yaml.safe_load(written))) == is_fine


def test_the_command_writes_valid_schemas_in_which_every_key_is_described(project):
    project.run("schema")
    for kit in kits.names():
        schema = json.loads((project.specs / "_schema" / f"{kit}.json").read_bytes())
        Draft7Validator.check_schema(schema)
        sections = [each.get("anyOf", [each])[0] for each in (schema, *schema["definitions"].values())]
        assert [
            key
            for each in sections
            for key, field in each["properties"].items()
            if "description" not in field
        ] == []
