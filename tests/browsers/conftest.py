"""Firefox and WebKit, each under a virtual screen, because neither has WebGL without one."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
from selenium import webdriver

from spielwerk import home

TOOLS = home.ROOT / "build" / "browsers" / "bin"


@pytest.fixture(scope="session")
def screen():
    reader, writer = os.pipe()
    command = ["Xvfb", "-displayfd", str(writer), "-screen", "0", "1280x900x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, pass_fds=[writer], stderr=subprocess.DEVNULL) as server:
        yield os.environ | {"DISPLAY": f":{os.read(reader, 16).decode().strip()}"}
        server.terminate()


def firefox(environment):
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
    options.set_preference("webgl.force-enabled", True)
    driver = shutil.which("geckodriver") or str(TOOLS / "geckodriver")
    return webdriver.Firefox(options, webdriver.FirefoxService(driver, env=environment))


def webkit(environment):
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=environment)
    return webdriver.WebKitGTK(options, service)


@pytest.fixture(scope="session", params=[firefox, webkit])
def other_browser(request, screen):
    with request.param(screen) as driver:
        driver.set_window_size(1000, 640)
        driver.set_script_timeout(120)
        yield driver
