PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin

.PHONY: run test lint bench gallery references soak

run: $(VENV)/ready
	@.ci/packages run
	@if [ -n "$$DISPLAY$$WAYLAND_DISPLAY" ] || [ "$$(uname)" = Darwin ]; then \
		$(BIN)/passage $(ARGS); \
	else \
		echo "There is no display, so here is a picture instead."; \
		$(BIN)/passage render passage.png $(ARGS) && echo "$$PWD/passage.png"; \
	fi

test: $(VENV)/dev
	@.ci/packages test
	$(BIN)/pytest $(ARGS)

lint: $(VENV)/dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy

bench: $(VENV)/dev
	@.ci/packages bench
	$(BIN)/python -m tests.tools.bench $(ARGS)

gallery: $(VENV)/dev
	@.ci/packages run
	$(BIN)/python -m tests.tools.gallery $(ARGS)

references: $(VENV)/dev
	@.ci/packages run
	$(BIN)/python -m tests.tools.references

soak: $(VENV)/ready
	@.ci/packages run
	$(BIN)/passage soak $(ARGS)

$(VENV)/ready: pyproject.toml
	@PYTHON="$(PYTHON)" .ci/packages venv
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet --editable .
	@touch $@

$(VENV)/dev: $(VENV)/ready
	$(BIN)/pip install --quiet --editable '.[dev]'
	@touch $@

include xscreensaver/install.mk
