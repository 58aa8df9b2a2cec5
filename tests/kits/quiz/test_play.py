import hashlib
import json
from pathlib import Path

from hasty import Hasty
from pupil import QUIZ, Pupil
from spielwerk.verify.checks import budgets
from spielwerk.verify.subject import Subject

LONG = "Donaudampfschifffahrtselektrizitätenhauptbetriebswerk " + "and many more words " * 20


def test_touches_lead_through_the_mistakes_to_a_result_and_a_practice_run(project, phone_with):
    phone = phone_with(
        project.page(project.load(QUIZ + "    rewards: {cup: {if: won, text: A cup}}")), (320, 568)
    )
    page, pupil = phone.page, Pupil(phone.page, phone.tap)
    page.evaluate("told = []; parent = {postMessage: (message) => told.push(message)}")
    pupil.press("start")
    while pupil.card:
        barriers = pupil.barriers()
        pupil.answer(pupil.card["name"] == "Cats bark.")
        assert barriers + pupil.barriers() == []
        pupil.press("answer:next")
    assert (phone.phase, pupil.barriers()) == ("lost", [])
    assert all(
        each in page.inner_text("#review") for each in ("el perro", "the dog", "It barks.", "hola", "adiós")
    )
    told = {each["question"]: each for each in page.evaluate("told") if each["event"] == "answer"}
    assert [told["goodbye"][key] for key in ("given", "answer", "right")] == ["hola", "adiós", False]
    assert (len(told), told["Cats bark."]["given"], told["Cats bark."]["right"]) == (3, "False", True)

    phone.tap("result")
    page.fill("#pupil", "Zoë P/1")
    with page.expect_download() as download:
        phone.tap("result_download")
    text = Path(download.value.path()).read_text(encoding="utf-8-sig")
    assert all(each in text for each in ("Zoë P/1", "1 of 3 correct (33%)", "✗ goodbye – hola (✓ adiós)"))

    phone.tap("back")
    pupil.press("practise")
    assert {pupil.card["name"], *phone.call("state")["ahead"]} == {"el perro", "goodbye"}
    pupil.finish()
    assert (phone.phase, page.is_visible("[data-action=practise]:visible")) == ("won", False)
    assert "reward" not in [each["event"] for each in page.evaluate("told")]


def test_practice_names_its_topic_and_sets_no_record(project, desktop_with):
    page = desktop_with(project.page(project.load(QUIZ + "    leaderboard: {}")), "test=saves&lang=en")
    page.evaluate("game.manual(true)")
    pupil = Pupil(page)
    pupil.touch("topics")
    pupil.press("topic:1")
    pupil.finish(missing=["el perro"])
    assert page.inner_text("#summary > p") == "Practice run · Animals"
    stored = page.evaluate("({ ...localStorage })")
    assert json.loads(stored["spielwerk:game"])["best"] is None
    assert "spielwerk:game:leaderboard" not in stored
    pupil.touch("result")
    assert "Practice run · Animals" in page.inner_text("#result-text")


def test_keys_alone_play_it_and_a_reload_goes_on(project, desktop_with):
    page = desktop_with(project.page(project.load(QUIZ)), "test=saves&seed=1&lang=en")
    pupil = Pupil(page)

    def press(key):
        page.keyboard.press(key)
        page.evaluate("game.step(1)")

    def reload():
        page.reload()
        page.evaluate("game.manual(true)")
        press("Enter")

    reload()
    while card := pupil.card:
        assert page.evaluate("document.activeElement.matches('#query-text, [aria-labelledby=query-text]')")
        if card["choices"]:
            press(f"Digit{card['right']}")
        else:
            page.keyboard.type("adios")
            press("Enter")
            assert "Mind the accents" in page.inner_text("#query-verdict")
            press("Enter")
            assert "Change your answer first" in page.inner_text("#query")
            for key in ("Backspace", "Backspace", "Tab", "Tab", "Enter", "s", "Enter"):
                press(key)
        reload()
        assert (pupil.card["name"], pupil.card["verdict"]) == (card["name"], "right")
        press("Enter")
    assert page.evaluate("[document.body.dataset.phase, game.state().score]") == ["won", 400]


def test_long_texts_fit_the_smallest_phone_and_a_double_tap_skips_nothing(project, phone_with):
    question = {
        "answer": LONG[:150],
        "wrong": [f"{n} {LONG[:150]}" for n in range(5)],
        "explanation": LONG,
        "topic": LONG[:60],
    }
    questions = {f"{n} {LONG}": question for n in range(3)}
    phone = phone_with(
        project.page(project.load(f"kit: quiz\ntitle: T\nquestions: {json.dumps(questions)}")), (320, 568)
    )
    pupil = Pupil(phone.page, phone.tap)
    pupil.press("start")
    assert phone.ask("layoutFaults") == []
    pupil.answer(False)
    assert phone.ask("layoutFaults") == []
    Hasty(phone).taps("answer:next", 2)
    assert (pupil.card["verdict"], pupil.card["isHelped"]) == ("open", False)


def test_many_questions_weigh_as_the_authors_own_and_not_as_the_page(project, browser):
    rows = (f"{hashlib.sha512(bytes(n)).hexdigest()},{n}\n" for n in range(800))
    project.write("many.csv", "question,answer\n" + "".join(rows))
    game = project.load("kit: quiz\ntitle: T\nquestions: many.csv")
    findings = budgets.run(Subject(game, project.page(game), browser, timing=False))
    page, own = next(findings), next(findings)
    findings.close()
    assert (page.passed, own.passed, page.value + own.value > page.limit) == (True, True, True)
