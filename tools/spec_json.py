"""Prints a spec as its engine gets it, for the tests of the rules."""

import json
import sys
from pathlib import Path

from spielwerk import home
from spielwerk.build.page import engine_data
from spielwerk.spec.load import load

if __name__ == "__main__":
    print(json.dumps(engine_data(load(Path(sys.argv[1]).resolve(), home.GAMES))))
