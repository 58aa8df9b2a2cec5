"""A 3D scene comes in behind the title, a shader at a time."""

from itertools import pairwise

import pytest

from spielwerk.verify.handset import probe

COUNT_SHADERS = """
window.linked = new Promise((done) => {
    const counts = []
    const note = () => counts.push(probe.graphics().shaders) < 20 ? requestAnimationFrame(note) : done(counts)
    addEventListener("DOMContentLoaded", note)
})"""


@pytest.mark.parametrize("base", ["penguin-massacre", "frozen-giant", "red-stickman"])
def test_shaders_compile_over_the_titles_first_frames_and_none_in_play(project, desktop_with, base):
    file = project.page(project.vary(base=base))
    page = desktop_with(file, "test&quality=high", before=probe("graphics") + COUNT_SHADERS)
    counts = page.evaluate("linked")
    assert counts[0] < counts[-1] / 2
    assert sum(later > earlier for earlier, later in pairwise(counts)) >= 3
    page.evaluate("game.manual(true), game.bot('expert'), game.restart(1)")
    for _ in range(5):
        page.evaluate("game.internal.play(200)")
    assert page.evaluate("probe.graphics().shaders") == counts[-1]
