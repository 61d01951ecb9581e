PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
SITE := _build/site
CHAPTERS := book
INSTALL := $(BIN)/pip install --quiet --no-compile --disable-pip-version-check --constraint constraints.txt

# The checks start hundreds of Pythons, which should neither compile afresh nor spin idle threads.
unexport PYTHONDONTWRITEBYTECODE
export OMP_NUM_THREADS := 1

.PHONY: book test quick lint lint-js unit notebooks site browser webkit refresh

book: $(VENV)/.reader  ## Build the book if it is stale, and open it
	$(BIN)/gaolkit book

# Writing the site's pages takes one core for minutes, so the other checks run beside it.
# The findings are slow too, so they run only in that build, and a browser test compares them.
test:  ## With `webkit`, everything that CI runs
	$(MAKE) --jobs 2 $(VENV)/.developer programs node_modules/.installed
	$(MAKE) browsers
	$(MAKE) --jobs 2 --assume-old browsers --assume-old npm site lint lint-js notebooks unit \
		CHAPTERS='book --ignore book/workshop/findings.ipynb'
	$(MAKE) --assume-old site browser

quick: lint  ## The edit loop: no browser, no notebooks, nothing slow
	$(BIN)/pytest -q -n auto -m "not slow" --ignore tests/browser

lint: $(VENV)/.developer
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

lint-js: node_modules/.installed
	npx biome ci --error-on-warnings
	npx tsc

unit: $(VENV)/.developer npm
	$(BIN)/pytest -q -n auto --ignore tests/browser

notebooks: $(VENV)/.developer
	$(BIN)/pytest -q -n auto --dist loadscope --nbval --nbval-current-env $(CHAPTERS)

site: $(VENV)/.developer browsers npm  ## The static site and its PDF, with warnings as errors
	$(BIN)/gaolkit build --out $(SITE) --pdf

browser: site node_modules/.installed
	scripts/need firefox-esr firefox-esr firefox
	GAOLKIT_SITE=$(SITE) $(BIN)/pytest -q -n 2 tests/browser --ignore tests/browser/test_webkit.py

webkit: site  ## A smoke test in Safari's engine. It needs Linux.
	scripts/need webkit2gtk-driver WebKitWebDriver
	scripts/need xvfb Xvfb
	GAOLKIT_SITE=$(SITE) $(BIN)/pytest -q tests/browser/test_webkit.py

refresh: $(VENV)/.developer  ## Run the notebooks and store their text outputs
	$(BIN)/python -m gaolkit.site.notebooks

$(BIN)/pip:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.reader: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) --editable .
	touch $@

$(VENV)/.developer: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) --editable '.[dev]'
	touch $@ $(VENV)/.reader

node_modules/.installed: package.json | npm
	npm install --silent --no-audit --no-fund --no-package-lock
	touch $@

.PHONY: npm programs browsers
npm:
	@scripts/need npm npm

# Fetched while pip works. Whatever cannot do without one asks for it again.
programs: npm
	-@scripts/need chromium chromium chromium-browser google-chrome
	-@scripts/need chromium-headless-shell chromium-headless-shell
	-@scripts/need firefox-esr firefox-esr firefox

browsers: $(VENV)/.developer
	@scripts/need chromium chromium chromium-browser google-chrome || $(BIN)/playwright install chromium
