"""Puts prebuilt engines into the wheel, so that an installed Spielwerk needs no Node."""

import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class EnginesHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        sys.path.insert(0, str(Path(self.root, "generator")))
        from spielwerk import home
        from spielwerk.build import engine

        if not (home.ROOT / "node_modules").is_dir():
            subprocess.run([engine.program("npm"), "ci", "--omit=dev"], cwd=home.ROOT, check=True)
        files = [engine.engine_file(name) for name in engine.entries()]
        files += [engine.typeface_file(name) for name in engine.TYPEFACES]
        for file in files:
            build_data["force_include"][str(file)] = f"spielwerk/engines/{file.name.partition('.')[0]}.json"
