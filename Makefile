VENV ?= .venv
BIN := $(VENV)/bin

.PHONY: run test test-all lint bench gallery references safety soak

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
	$(BIN)/pytest -n auto --maxprocesses 8 -m 'not full' $(ARGS)

test-all: $(VENV)/dev
	@.ci/packages test
	$(BIN)/pytest -n 4 --dist loadgroup $(ARGS)

lint: $(VENV)/dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/mypy --platform win32 --follow-imports silent passage/backends/embedded.py \
		$$(grep -rl --include '*.py' '^assert sys.platform' passage)
	$(BIN)/lint-imports --no-cache

bench: $(VENV)/dev
	@.ci/packages bench
	$(BIN)/python -m tests.tools.bench $(ARGS)

gallery: $(VENV)/dev
	@.ci/packages run
	$(BIN)/python -m tests.tools.gallery $(ARGS)

references: $(VENV)/dev
	@.ci/packages run
	$(BIN)/python -m tests.tools.references

safety: $(VENV)/dev
	@.ci/packages run
	$(BIN)/python -m tests.tools.flashes $(ARGS)

soak: $(VENV)/ready
	@.ci/packages run
	$(BIN)/passage soak $(ARGS)

# It is made afresh if it was left unfinished, or if its Python has gone or may be too old.
$(BIN)/python:
$(VENV)/made: $(BIN)/python .ci/python
	@python=$$(PYTHON="$(PYTHON)" .ci/python) && PYTHON=$$python .ci/packages venv && \
		"$$python" -m venv --clear $(VENV)
	@touch $@

$(VENV)/ready: $(VENV)/made pyproject.toml
	$(BIN)/pip install --quiet --editable .
	@touch $@

$(VENV)/dev: $(VENV)/ready
	$(BIN)/pip install --quiet --editable '.[dev]'
	@touch $@

include xscreensaver/install.mk
