"""The linters that `make test` runs must refuse impure rules."""

import shutil
import subprocess

import pytest

from spielwerk import home

BIOME = ["biome", "lint", "--vcs-enabled=false", "templates"]
TSC = ["tsc", "-p", "tsconfig.rules.json"]


def passes(folder, file, code):
    for name in ("biome.json", "tsconfig.json", "tsconfig.rules.json", "tools/portable_maths.grit"):
        (folder / name).parent.mkdir(exist_ok=True)
        shutil.copy(home.ROOT / name, folder / name)
    (folder / "node_modules").symlink_to(home.ROOT / "node_modules")
    (folder / "templates" / file).parent.mkdir(parents=True)
    (folder / "templates" / file).write_text(code)
    runs = (
        subprocess.run(["npx", "--no-install", *tool], cwd=folder, capture_output=True)
        for tool in (BIOME, TSC)
    )
    return all(run.returncode == 0 for run in runs)


def test_pure_rules_pass(tmp_path):
    assert passes(tmp_path, "kits/any/rules/a.ts", "export const a = 1 + 2\n")


@pytest.mark.parametrize(
    ("file", "code"),
    [
        ("kits/any/rules/a.ts", "export const a = Math.sin(1)"),
        ("kits/any/rules/a.ts", "export const a = (b: number) => b ** 1.5"),
        ("kits/any/rules/a.ts", "export const a = Date.now()"),
        ("kits/any/rules/a.ts", "export const a = performance.now()"),
        ("kits/any/rules/a.ts", 'export { Vector3 } from "three"'),
        ("kits/any/bot.ts", "export const a = Math.random()"),
        ("runtime/core/a.ts", "export const a = document.title"),
    ],
)
def test_impure_rules_fail(tmp_path, file, code):
    assert not passes(tmp_path, file, code)
