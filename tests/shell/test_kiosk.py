def test_a_kiosk_stores_nothing_and_starts_over_when_it_is_left_alone(project, desktop_with):
    timers = "timers = new Map(); setTimeout = (run, ms) => { timers.set(ms, run); return 1 }"
    page = desktop_with(project.page(project.vary()), "test=saves&kiosk=30&quality=low&lang=en", timers)
    page.evaluate("game.manual(true)")
    for action in ("settings", "language", "back", "start"):
        page.locator(f"[data-action={action}]:visible").click()
    page.evaluate("game.bot('expert'); while (game.state().stage !== 'shop') game.step(1); game.bot(null)")
    page.evaluate("timers.get(30_000)()")
    assert page.inner_text("[data-action=start]") == "Play"
    assert page.evaluate("[document.body.dataset.phase, localStorage.length]") == ["title", 0]
