"""Every game in Firefox and WebKit. `make test-browsers` runs this; `make test` does not."""

import json
import subprocess
import threading
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from selenium.webdriver import ActionChains, Keys

from recordings import tone
from sculpting import quarters, worm
from spielwerk import home
from spielwerk.build.page import engine_data
from spielwerk.build.site import build_site
from spielwerk.spec.find import games_in
from spielwerk.spec.load import load_all
from spielwerk.verify.handset import open_phone
from spielwerk.verify.tabs import Leaks

GAMES = {game.slug: game for game in load_all(games_in(home.GAMES).values(), home.GAMES)}
SEED = 3
TRIGGERS = """
extends: penguin-massacre
variables: {luck: 1}
questions: {uno: one, dos: two, tres: three, bye: {answer: adiós, typed: true}}
triggers:
  quiz: {on: wave_cleared, do: {ask: 2}}
  prize: {on: right_answer, do: {add: {luck: 1}}}
  dice: {every: 0.7, do: {set: {luck: "(luck * 7 + random(1, 6) / 3 + random() + sin(seconds) + 1) % 11"}}}
  frost: {on: hit, if: luck > 5, do: {slow: {within: luck / 2, by: luck / 23, seconds: luck / 7}}}
  blast: {on: kill, do: [{hurt: {within: 3, by: luck}}, {add: {score: luck}}]}
  call: {for: enemies, if: it.distance < 12 and it.full_health > 30, do: {spawn: chick}}
  mend: {every: 1, for: armored, do: {heal: {within: 5, by: 2.5}}}
"""
PARTS = """
extends: penguin-massacre
languages: [ar]
modes: {short: {name: Short, changes: {round: {seconds: 20}}}}
models: {penguin: worm.glb, pine: card.png}
icons: {fish: card.png}
sounds: {register: beep.ogg}
music: {carnival: beep.ogg}
rewards: {prize: {if: score > 0, text: A prize, code: CODE}}
leaderboard: 3
share: {}
"""
LISTEN = """<script>
    errors = []
    addEventListener("error", (event) => errors.push(event.message))
    addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)))
    console.error = (...given) => errors.push(given.join(" "))
</script>"""
EXPERTS_END = f"""(() => {{
    game.manual(true); game.bot("expert"); game.restart({SEED}); game.step(game.internal.goal().ticks)
    return JSON.stringify(game.state())
}})()"""
COLOURS = """
    const canvas = document.querySelector("canvas")
    if (!canvas) return null
    const pen = Object.assign(document.createElement("canvas"), {width: 60, height: 60}).getContext("2d")
    game.draw()
    pen.drawImage(canvas, 0, 0, 60, 60)
    return new Set(new Uint32Array(pen.getImageData(0, 0, 60, 60).data.buffer)).size
"""
WATCH_INPUT = """
    const { controls } = game.internal.parts
    window.heard = []
    for (const name of ["press", "land"]) {
        const original = controls[name].bind(controls)
        controls[name] = (...given) => { heard.push(name); original(...given) }
    }
"""


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """WebDriver cannot read a console, so each page gets a listener in its head."""
    folder = tmp_path_factory.mktemp("site")
    for page in build_site(list(GAMES.values()), folder).values():
        page.write_bytes(page.read_bytes().replace(b"<title>", f"{LISTEN}<title>".encode(), 1))
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield folder, f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@cache
def end_in_node(slug):
    game = GAMES[slug]
    kit = f"{home.TEMPLATES.as_posix()}/kits/{game.spec.kit}"
    if game.spec.is_made_of_triggers:
        logic = f"""import {{ logicOf }} from "{kit}/logic"; import {{ inTime }} from "{kit}/bot/lookahead"
        const logic = logicOf(spec, inTime)"""
    else:
        logic = f"""import {{ bot }} from "{kit}/bot"; import {{ goal, rules }} from "{kit}/rules"
        let logic = {{ bot, goal, rules }}"""
        if game.is_scripted:
            logic += f"""
            import {{ powers }} from "{kit}/rules/powers"
            import {{ scripted }} from "{home.TEMPLATES.as_posix()}/runtime/core/triggers"
            logic = scripted(logic, powers, spec)"""
    program = f"""
        import {{ Run }} from "{home.TEMPLATES.as_posix()}/runtime/core/run"
        const spec = JSON.parse({json.dumps(json.dumps(engine_data(game)))})
        {logic}
        const run = new Run(logic, spec, {SEED})
        const {{ ticks }} = logic.goal(spec)
        run.handTo("expert")
        while (run.outcome === "playing" && run.state.tick < ticks) run.tick(logic.rules.idle, () => {{}})
        process.stdout.write(JSON.stringify(run.state))
    """
    (entry := home.ROOT / "build" / "browsers" / f"{slug}.ts").write_text(program, encoding="utf-8")
    run = partial(subprocess.run, cwd=home.ROOT, capture_output=True, check=True, encoding="utf-8")
    return run(["node", "-"], input=run(["npx", "--no-install", "rolldown", entry]).stdout).stdout


def test_triggers_end_in_the_same_state_as_in_chromium(project, browser, other_browser, site):
    page = project.page(project.load(TRIGGERS))
    with open_phone(browser, page, (400, 400), Leaks()) as phone:
        end = phone.page.evaluate(EXPERTS_END)
    assert all(json.loads(end)["triggers"]["fired"])
    (site[0] / "triggers.html").write_bytes(page.read_bytes())
    other_browser.get(f"{site[1]}/triggers.html?test&quality=low")
    assert other_browser.execute_script(f"return {EXPERTS_END}") == end


def test_own_files_a_mode_and_the_screens_after_a_game_work(project, other_browser, site):
    for name, content in {"worm.glb": worm().glb(), "card.png": quarters(), "beep.ogg": tone("OGG")}.items():
        project.write(name, content)
    page = project.page(project.load(PARTS)).read_bytes()
    (site[0] / "parts.html").write_bytes(page.replace(b"<title>", f"{LISTEN}<title>".encode(), 1))
    other_browser.get(f"{site[1]}/parts.html?test&quality=low&mode=short&kiosk=999")
    run = other_browser.execute_script
    other_browser.execute_async_script("game.internal.soundsReady().then(arguments[0])")
    assert json.loads(run(f"return {EXPERTS_END}"))["tick"] == 20 * 60
    assert (run(COLOURS) > 10, run("return document.dir")) == (True, "rtl")
    for action in ("enter_name", "letter:ب", "save_name", "back", "share"):
        run("document.querySelector(`[data-action='${arguments[0]}']`).click()", action)
    assert run(
        "return [earned.querySelector('code'), waiting.querySelector('bdi')].map((e) => e.textContent)"
    ) == ["CODE", "ب"]
    assert (run("return qr.offsetWidth > 0"), run("return errors")) == (True, [])


@pytest.mark.parametrize("slug", GAMES)
def test_chromium_ends_in_the_same_state_as_node(slug, site, browser):
    with open_phone(browser, site[0] / slug / "index.html", (400, 400), Leaks()) as phone:
        assert phone.page.evaluate(EXPERTS_END) == end_in_node(slug)


@pytest.mark.parametrize("slug", GAMES)
def test_it_starts_draws_takes_input_and_ends_in_the_same_state(slug, site, other_browser):
    driver = other_browser
    run = driver.execute_script
    driver.get(f"{site[1]}/{slug}/index.html?test&quality=medium&seed=1")
    run("game.manual(true)")
    for start in driver.find_elements("css selector", "[data-action=start]"):
        start.click()
    assert run("return document.body.dataset.phase") == "playing"

    run(f"game.bot('expert'); game.internal.play(200); game.bot(null); {WATCH_INPUT}")
    colours = run(COLOURS)
    assert colours is None or colours > 10
    assert len(run("return document.body.innerText").split()) >= 3
    shots = home.ROOT / "build" / "browsers" / "shots"
    shots.mkdir(parents=True, exist_ok=True)
    driver.save_screenshot(shots / f"{slug}-{driver.name}.png")

    ActionChains(driver).send_keys(Keys.ESCAPE).perform()
    button = run(
        """return [...document.querySelectorAll("[data-action=resume], [data-action=help]")]
            .filter((each) => each.getClientRects().length).at(-1)"""
    )
    button.click()
    assert run("return heard") == ["press", "press"]

    assert run(f"return {EXPERTS_END}") == end_in_node(slug)
    driver.execute_async_script("game.internal.soundsReady().then(arguments[0])")
    assert run("return errors") == []
