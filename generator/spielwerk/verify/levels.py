"""For a kit with proofs, an answer for each level: won, proved impossible, or no win found."""

from collections.abc import Iterator
from typing import Any

from spielwerk.author.wins import Win, read_wins
from spielwerk.build.engine import engine
from spielwerk.errors import UserError
from spielwerk.verify.handset import Phone, UnplayableError, clock
from spielwerk.verify.subject import Finding, Subject

Trial = dict[str, Any]


class Levels:
    def __init__(self, subject: Subject, phone: Phone) -> None:
        """It proves what it can at once, so that the bots' games find each puzzle solved."""
        self.subject, self.phone = subject, phone
        phone.page.add_script_tag(content=engine(f"{subject.game.spec.kit}-proofs").code)
        self.proofs = {name: self._ask("prove", name) for name in subject.game.spec.level_names()}

    def findings(self, expert: list[Trial]) -> Iterator[Finding]:
        for name in self.proofs:
            is_won, detail = self._answer(name, expert)
            yield Finding(f'level "{name}"' if len(self.proofs) > 1 else "the game", is_won, detail)

    def _ask(self, method: str, name: str) -> dict[str, str]:
        self.subject.progress(f"level {name}")
        answer: dict[str, str] = self.phone.ask(f"levels.{method}", name)
        return answer

    def _answer(self, name: str, expert: list[Trial]) -> tuple[bool, str]:
        proof = self.proofs[name]
        if proof["verdict"] == "won":
            return True, f"won {proof['detail']}"
        if wins := sum(name in trial["levelsWon"] for trial in expert):
            return True, f"won by the expert in {wins} of {len(expert)} games"
        try:
            recorded = [win for win in read_wins(self.subject.game) if win.level == name]
        except UserError as error:
            raise UnplayableError(str(error)) from None
        if ticks := next(filter(None, map(self._replay, recorded)), None):
            return True, f"won by its author in {clock(ticks)}, as recorded in serve"
        if proof["verdict"] == "impossible":
            return False, f"proved impossible: {proof['detail']}"
        is_tried = name == next(iter(self.proofs))
        if not is_tried and (attempt := self._ask("attempt", name))["verdict"] == "won":
            return True, f"won {attempt['detail']}"
        stale = " The win that was recorded no longer wins." if recorded else ""
        goal = self.subject.game.spec.round
        best = max((trial["score"] for trial in expert), default=0)
        target = (goal and goal.target) or 0
        short = f" The expert scored at most {best:,.0f}, and the target is {target:,.0f}. Try a lower one."
        return (
            False,
            f"no win found.{short * (best < target)}{stale} "
            'If it can be won, win it once in "spielwerk serve", which counts as proof',
        )

    def _replay(self, win: Win) -> int | None:
        ticks: int | None = self.phone.ask("ticksToWin", win.model_dump_json())
        return ticks
