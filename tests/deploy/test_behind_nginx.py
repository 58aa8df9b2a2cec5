"""What docs/deploying.md says, on a real nginx. `make test-deploy` runs this; `make test` does not."""

import os
import re
import shutil
import socket
import subprocess
import time
from contextlib import suppress

import pytest

from spielwerk import home

DOC = (home.ROOT / "docs" / "deploying.md").read_text(encoding="utf-8")
PATH = f"{home.ROOT / 'build/deploy/bin'}:/usr/sbin:/usr/bin"


def block(kind, containing=""):
    return next(text for text in re.findall(rf"```{kind}\n(.*?)```", DOC, re.DOTALL) if containing in text)


class Nginx:
    """Serves dist/ under a sub-path, and refuses folder addresses."""

    def __init__(self, root):
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.address = f"http://localhost:{self.port}/deep/games"
        temporary = "".join(
            f"{each}_temp_path {root};" for each in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        )
        (root / "nginx.conf").write_text(f"""
            {"user root;" if os.geteuid() == 0 else ""}
            daemon off; master_process off; pid {root}/nginx.pid; events {{}}
            http {{ access_log off; {temporary} server {{
                listen 127.0.0.1:{self.port};
                location ~ /$ {{ return 403; }}
                location /deep/games/ {{ alias {root}/dist/; {block("nginx")} }}
                location = /host.html {{ root {root}; default_type text/html; }}
            }} }}
        """)
        self.process = subprocess.Popen(
            [shutil.which("nginx", path=PATH), "-e", "stderr", "-c", root / "nginx.conf"]
        )
        while self.process.poll() is None:
            with suppress(OSError), socket.create_connection(("127.0.0.1", self.port)):
                return
            time.sleep(0.05)
        pytest.fail("nginx did not start")

    def stop(self):
        self.process.terminate()
        self.process.wait()


@pytest.fixture
def nginx(project):
    project.run("new", "office-cup", "--from", "energy-colors")
    project.run("build", "--installable")
    server = Nginx(project.root)
    yield server
    server.stop()


@pytest.fixture
def page(browser):
    with browser.new_context() as context:
        yield context.new_page()


def test_the_gallery_leads_to_a_game_under_a_sub_path(nginx, page):
    assert page.goto(f"{nginx.address}/").status == 403
    page.goto(f"{nginx.address}/index.html")
    with page.expect_response("**/office-cup/index.html") as answer:
        page.click("h2 >> text=Office Cup")
    assert [answer.value.headers[name] for name in ("cache-control", "content-encoding")] == [
        "no-cache",
        "gzip",
    ]
    page.wait_for_selector("#hand button")


def test_an_installed_game_picks_up_a_deploy_and_plays_offline(project, nginx, page):
    def cached_versions():
        return page.evaluate("navigator.serviceWorker.ready.then(() => caches.keys())")

    page.goto(f"{nginx.address}/office-cup/index.html?lang=de")
    [first] = cached_versions()
    devtools = page.context.new_cdp_session(page)
    errors = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {each["errorId"] for each in errors} <= {"in-incognito"}

    project.write("office-cup.yaml", "extends: energy-colors\ntitle: Second")
    project.run("build", "--installable")
    page.reload()
    assert page.title() == "Second"
    page.evaluate("navigator.serviceWorker.ready.then((worker) => worker.update())")
    while len(versions := cached_versions()) > 1 or versions == [first]:
        time.sleep(0.05)

    nginx.stop()
    page.goto(f"{nginx.address}/office-cup/index.html?lang=en")
    page.wait_for_selector("#hand button")
    assert page.title() == "Second"


def test_the_snippet_hears_a_game_from_another_origin(project, nginx, page):
    snippet = (
        block("html").replace("https://example.org/games", nginx.address).replace("?kiosk", "?test&kiosk")
    )
    (project.root / "host.html").write_text(snippet)
    page.goto(f"http://127.0.0.1:{nginx.port}/host.html")
    page.wait_for_selector("output:has-text('start: 0')")
    ending = page.frames[1].evaluate("game.manual(true), game.bot('expert'), game.step(1e6)")
    page.wait_for_selector(f"output:has-text('{ending}')")


def test_the_workflow_passes_actionlint():
    command = [shutil.which("actionlint", path=PATH), "-"]
    run = subprocess.run(command, input=block("yaml", "jobs:"), capture_output=True, encoding="utf-8")
    assert (run.returncode, run.stdout) == (0, "")
