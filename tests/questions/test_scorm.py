"""The package in a frame of a page that holds `scorm-again`, as a platform's player does."""

import json
import zipfile
from xml.etree import ElementTree

import pytest

from pupil import QUIZ, Pupil
from spielwerk import home

SITE = "http://localhost"
PLAYER = """<script src="scorm12.js"></script><script>
    API = new Scorm12API({logLevel: 5, autocommit: false})
    API.loadFromJSON(%s)
    errors = [], calls = []
    for (const name of ["LMSInitialize", "LMSGetValue", "LMSSetValue", "LMSCommit", "LMSFinish"]) {
        const own = API[name].bind(API)
        API[name] = (...given) => {
            const result = own(...given)
            calls.push(name)
            if (API.LMSGetLastError() !== "0") errors.push([name, ...given, API.LMSGetLastError()])
            return result
        }
    }
</script><iframe src="index.html?test&lang=en" width="700" height="600"></iframe>"""


class Platform:
    """It serves nothing: the browser's requests are answered from the package."""

    def __init__(self, page, package):
        self.page, self.player = page, ""
        library = (home.ROOT / "node_modules/scorm-again/dist/scorm12.min.js").read_bytes()
        files = {"index.html": package.read("index.html"), "scorm12.js": library}
        name_of = lambda route: route.request.url.partition("?")[0].rpartition("/")[2]  # noqa: E731
        page.route(
            "**",
            lambda route: route.fulfill(
                body=files.get(name_of(route), self.player), content_type="text/html; charset=utf-8"
            ),
        )

    def launch(self, core=None, **cmi):
        self.player = PLAYER % json.dumps({"cmi": {"core": core or {}, **cmi}})
        self.page.goto(f"{SITE}/player.html")
        self.page.frames[1].evaluate("game.manual(true)")
        return Pupil(self.page.frames[1])

    @property
    def cmi(self):
        return json.loads(self.page.evaluate("JSON.stringify(API.cmi)"))

    def leave(self):
        self.page.evaluate("document.querySelector('iframe').remove()")
        calls = self.page.evaluate("calls")
        assert (self.page.evaluate("errors"), calls.count("LMSInitialize"), calls.index("LMSFinish")) == (
            [],
            1,
            len(calls) - 1,
        )
        assert self.page.evaluate("localStorage.length") == 0
        return self.cmi


def package_of(project, spec):
    project.write("game.yaml", spec)
    assert [project.run("pack", "game", "--scorm").exit_code for _ in range(2)] == [0, 0]
    return zipfile.ZipFile(project.root / "packs/game-scorm.zip")


@pytest.fixture
def platform(project, browser):
    errors = []
    with browser.new_context() as context:
        page = context.new_page()
        page.on("pageerror", lambda error: errors.append(error.message))
        yield lambda spec: Platform(page, package_of(project, spec))
    assert errors == []


def test_the_manifest_names_the_page_and_only_the_package_reports(project):
    package = package_of(project, QUIZ.replace("Vocabulario", "Q & <A>"))
    manifest = ElementTree.fromstring(package.read("imsmanifest.xml"))
    assert [manifest.findtext(f".//{{*}}{each}") for each in ("schemaversion", "title")] == ["1.2", "Q & <A>"]
    assert b"LMSInitialize" in package.read(manifest.find(".//{*}resource").get("href"))
    assert b"LMSInitialize" not in project.page(project.load(QUIZ)).read_bytes()


def test_a_pupil_goes_on_from_the_platforms_data_and_passes_only_at_the_end(platform):
    platform = platform(QUIZ)
    ana = platform.launch({"student_name": "Ruiz, Ana"})
    ana.press("start")
    for _ in range(2):
        ana.answer(True)
        ana.press("answer:next")
    card, left = ana.card, platform.leave()
    assert [left["core"][key] for key in ("lesson_status", "exit")] == ["incomplete", "suspend"]
    assert (left["core"]["score"]["raw"], len(left["interactions"])) == ("", 2)

    ben = platform.launch()
    assert ben.page.inner_text("[data-action=start]") == "Play"
    ben.press("start")
    ben.finish(missing=["el perro", "goodbye"])
    ben.press("practise")
    ben.finish()
    ended = platform.leave()
    assert (ended["core"]["lesson_status"], ended["core"]["score"]["raw"]) == ("failed", "33")
    assert {
        (each["id"][2:], each["type"], each["correct_responses"]["0"]["pattern"], each["result"])
        for each in list(ended["interactions"].values())[:3]
    } == {
        ("el_perro", "choice", "the dog", "wrong"),
        ("Cats_bark", "true-false", "f", "correct"),
        ("goodbye", "fill-in", "adiós", "wrong"),
    }
    practised = {each["id"][2:] for each in list(ended["interactions"].values())[3:]}
    assert practised == {"PRACTICE_el_perro", "PRACTICE_goodbye"}

    ana = platform.launch(
        {"lesson_status": "incomplete", "entry": "resume"}, suspend_data=left["suspend_data"]
    )
    ana.press("start")
    assert ana.card == card
    ana.page.evaluate("Date.now = ((now) => () => now() + 3_723_000)(Date.now)")
    ana.finish()
    core = platform.leave()["core"]
    assert (core["lesson_status"], core["score"]["raw"], core["session_time"][:5]) == (
        "passed",
        "100",
        "01:02",
    )


def test_any_game_reports_only_its_normal_mode_and_a_change_of_mode_keeps_the_session(platform):
    platform = platform("""
        extends: asteroid-dodge
        round: {seconds: 2, target: 50}
        triggers: {gift: {after: 1, do: {set: {score: 100}}}}
        modes: {easy: {name: Easy, changes: {round: {target: 5}}}}
    """)
    frame = platform.launch().page

    def win(mode):
        frame.click("[data-action=modes]:visible")
        with frame.expect_navigation():
            frame.click(f'[data-action="mode:{mode}"]')
        assert frame.evaluate("game.manual(true), game.step(999)") == "won"
        return platform.cmi["core"]["lesson_status"], platform.cmi["core"]["score"]["raw"]

    assert win("easy") == ("incomplete", "")
    assert "Only the mode “Normal” counts" in frame.inner_text("#notice")
    assert win("normal") == ("passed", "100")
    platform.leave()


def test_an_answer_in_another_mode_names_that_mode(platform):
    platform = platform(QUIZ + "    modes: {easy: {name: Easy, changes: {pass: 10}}}")
    pupil = platform.launch()
    pupil.touch("modes")
    with pupil.page.expect_navigation():
        pupil.touch("mode:easy")
    pupil.page.evaluate("game.manual(true), game.step(1)")
    pupil.answer(True)
    [answer] = platform.cmi["interactions"].values()
    assert answer["id"].startswith("1_MODE_easy_")


def test_without_a_platform_it_says_so_and_plays_on(platform):
    page = platform(QUIZ).page
    page.goto(f"{SITE}/index.html?test&lang=de")
    assert "Keine Verbindung zur Lernplattform" in page.inner_text("#notice")
    assert page.evaluate("game.bot('expert'), game.step(9999)") == "won"
