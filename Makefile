PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
SITE := _build/site
FINDINGS := book/workshop/findings.ipynb
INSTALL := $(BIN)/pip install --no-compile --disable-pip-version-check --constraint constraints.txt
NBVAL := $(BIN)/pytest -q --nbval --nbval-current-env
ACTIONLINT := $(VENV)/actionlint/bin/actionlint

# The checks start hundreds of Pythons, which should neither compile afresh nor spin idle threads.
unexport PYTHONDONTWRITEBYTECODE
export OMP_NUM_THREADS := 1

.PHONY: book test quick lint lint-js workflows unit ipywidgets7 notebooks findings site browser webkit refresh

book: $(VENV)/.reader  ## Build the book, open it, and rebuild it as you edit
	$(BIN)/gaolkit book

# ALSO names more targets to run beside the browser tests.
test:  ## With `webkit` and `workflows`, everything that CI runs
	$(MAKE) --jobs 2 $(VENV)/.developer programs node_modules/.installed
	$(MAKE) browsers
	$(MAKE) --jobs 2 --assume-old browsers --assume-old npm unit site lint lint-js notebooks \
		findings ipywidgets7
	$(MAKE) --jobs 2 --assume-old site browser $(ALSO)

quick: $(VENV)/.developer  ## The edit loop: no browser, no notebooks, nothing slow
	$(MAKE) --jobs 2 lint unit TESTS='-m "not slow"'

lint: $(VENV)/.developer
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/deptry gaolkit

lint-js: node_modules/.installed
	npx biome ci --error-on-warnings
	npx tsc

workflows: $(ACTIONLINT)
	$(ACTIONLINT) .github/workflows/*.yml template/shared/dot-github/workflows/*.yml

unit: $(VENV)/.developer $(if $(TESTS),,npm)
	$(BIN)/pytest -q -n auto --dist worksteal --ignore tests/browser $(TESTS)

ipywidgets7: $(VENV)/.developer  ## The panels under the oldest ipywidgets that they allow
	$(BIN)/pip install --quiet --no-deps --upgrade --target $(VENV)/$@ ipywidgets==7.7.1 ipython_genutils
	PYTHONPATH=$(VENV)/$@ $(BIN)/pytest -q tests/notebook/test_widget.py tests/notebook/test_saves.py

notebooks: $(VENV)/.developer
	$(NBVAL) -n auto --dist loadscope book --ignore $(FINDINGS)

# The build and nbval share the findings' games, so that these are played once between them.
site findings: export GAOLKIT_KEPT_GAMES := $(CURDIR)/_build/games
findings: export PYTHONHASHSEED := 0
findings: site
	$(NBVAL) $(FINDINGS)

site: $(VENV)/.developer browsers npm  ## The static site and its PDF, with warnings as errors
	$(BIN)/gaolkit build --out $(SITE) --pdf

browser: site node_modules/.installed
	scripts/need firefox-esr firefox-esr firefox
	GAOLKIT_SITE=$(SITE) $(BIN)/pytest -q -n 2 --dist loadfile tests/browser \
		--ignore tests/browser/test_webkit.py

webkit: site  ## A smoke test in Safari's engine. It needs Linux.
	scripts/need 'webkit2gtk-driver webkitgtk-webdriver' WebKitWebDriver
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
	$(INSTALL) --quiet --editable '.[dev]'
	touch $@ $(VENV)/.reader

node_modules/.installed: package.json | npm
	npm install --silent --no-audit --no-fund --no-package-lock
	touch $@

$(ACTIONLINT): CONDA = $(firstword $(shell command -v micromamba; command -v conda; true))
$(ACTIONLINT): | $(BIN)/pip
	$(or $(CONDA),$(error actionlint comes from conda-forge, so install micromamba or conda)) \
		create --yes --quiet --prefix $(abspath $(VENV))/actionlint \
		--override-channels --channel conda-forge actionlint=1.7.12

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
