PYTHON ?= python3
PY := .venv/bin/python
NPX := npx --no-install

# Where this is set, each command in a test would compile Spielwerk anew.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: site test test-pages test-rules test-browsers test-deploy lint format types docs browser bench wheel

site: .venv/.ready node_modules/.ready
	$(PY) -m spielwerk build

# `make test KIT=defense` runs that kit's tests alone.
test:
	$(MAKE) --jobs=2 test-pages test-rules $(if $(KIT),,lint)

# Debian's headless shell opens a page in half the time. Tests wait for frames, so three keep two cores busy.
test-pages: browser types
	SPIELWERK_CHROMIUM="$${SPIELWERK_CHROMIUM:-$$(command -v chromium-headless-shell)}" \
	$(PY) -m pytest --numprocesses 3 --dist worksteal $(if $(KIT),tests/kits -k $(KIT))

test-rules: types
	$(NPX) vitest run $(if $(KIT),tests/kits/$(KIT))

test-browsers: browser node_modules/.ready
	bash tools/install_other_browsers.sh
	$(PY) -m pytest tests/browsers

test-deploy: browser node_modules/.ready
	@command -v micromamba >/dev/null || { echo "This fetches nginx and actionlint with micromamba; install it first."; exit 1; }
	test -d build/deploy || micromamba create --yes --quiet --prefix $(CURDIR)/build/deploy --channel conda-forge nginx actionlint
	$(PY) -m pytest tests/deploy

lint: types
	$(PY) -m ruff check
	$(PY) -m ruff format --check
	$(PY) -m mypy
	$(NPX) biome ci --error-on-warnings
	$(NPX) tsc -p tsconfig.json
	$(NPX) tsc -p tsconfig.rules.json
	$(NPX) tsc -p tsconfig.terminal.json

format: .venv/.ready node_modules/.ready
	$(PY) -m ruff check --fix-only
	$(PY) -m ruff format
	$(NPX) biome check --write

types: .venv/.ready node_modules/.ready
	$(PY) tools/spec_types.py | node tools/spec_types.mjs

docs: types
	$(PY) tools/reference.py

browser: .venv/.ready
	$(PY) tools/install_browser.py

# `make bench PART="size frames"` runs those parts alone.
bench: browser node_modules/.ready bench/vite/node_modules/.ready
	$(PY) -m bench.run $(PART)

wheel: .venv/.ready node_modules/.ready
	$(PY) -m hatchling build --target wheel --directory build/wheel

.venv/.ready: pyproject.toml requirements.lock
	$(PYTHON) -m venv .venv
	$(PY) -m pip install --quiet --no-compile --requirement requirements.lock
	$(PY) -m pip install --quiet --no-deps --editable .
	touch $@

node_modules/.ready bench/vite/node_modules/.ready: %node_modules/.ready: %package-lock.json
	@command -v npm >/dev/null && node --version | grep -Eq '^v(20\.(19|[2-9][0-9])|22\.(1[2-9]|[2-9][0-9])|2[3-9]|[3-9][0-9])\.' \
		|| { echo "A checkout needs Node 20.19 or a later 20, or Node 22.12 or later, with npm."; exit 1; }
	cd ./$* && npm ci --ignore-scripts
	touch $@
