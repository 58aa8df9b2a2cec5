"""Prints the JSON Schema of what each engine reads, by the path of the TypeScript file made from it."""

import json
from typing import Any

from spielwerk import home, kits
from spielwerk.spec.game import GameSpec
from spielwerk.spec.models import SceneSpec
from spielwerk.spec.world import World


class SharedSpec(SceneSpec):
    """Reaches every section that the runtime reads."""

    world: World
    game: GameSpec


def untitled(schema: Any, is_properties: bool = False) -> Any:
    """Without the titles and notes on fields, each of which would become a type of its own."""
    if isinstance(schema, list):
        return [untitled(each) for each in schema]
    if not isinstance(schema, dict):
        return schema
    dropped = () if is_properties else ("title", "default", "description")
    return {key: untitled(value, key == "properties") for key, value in schema.items() if key not in dropped}


if __name__ == "__main__":
    specs = {home.KITS / kit: kits.schema(kit) for kit in kits.names()}
    specs[home.TEMPLATES / "runtime" / "core"] = SharedSpec
    schemas = {
        str(folder / "spec.gen.ts"): untitled(spec.model_json_schema(mode="serialization"))
        for folder, spec in specs.items()
    }
    print(json.dumps(schemas))
