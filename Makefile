# Pass flags on with ARGS, as in: make play ARGS="--seats 8"
PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/pip install -qq --disable-pip-version-check
PYTEST := $(BIN)/pytest -q -n auto --dist worksteal
STUBS := micropython-esp32-stubs==1.29.0.post1
BIOME := @biomejs/biome@2.6.11

.PHONY: help play web flash enclosure test test-slow lint soak bench listen voice wiring pcb docs

help: ## list these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / {printf "make %-10s %s\n", $$1, $$2}' Makefile

play: .venv/has-tower ## play on a virtual tower in this terminal
	@$(BIN)/dicetower play $(ARGS)

web: .venv/has-tower ## write tower.html, to play in a browser
	@$(BIN)/dicetower web $(ARGS)

flash: .venv/has-tower ## put the tower on a board
	@$(BIN)/dicetower flash $(ARGS)

enclosure: .venv/has-enclosure ## write the files to print into enclosure/out
	@$(BIN)/python -m enclosure $(ARGS)

test: .venv/has-dev ## test the rules, the firmware and the commands
	$(PYTEST) -m "not slow" $(ARGS)

test-slow: .venv/has-dev ## test the page, flashing, slicing, figures and long sweeps
	$(PYTEST) -m slow $(ARGS)

lint: .venv/has-dev .venv/js typings ## check style and types
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --config-file firmware/mypy.ini
	$(BIN)/mypy
	.venv/js/node_modules/.bin/biome ci --error-on-warnings

soak: .venv/has-dev ## play 10,000 rough rolls on MicroPython
	$(BIN)/python -m devtools.soak $(ARGS)

bench: .venv/has-dev ## measure speed, memory and size
	$(BIN)/python -m devtools.bench

listen: .venv/has-listen ## have Whisper transcribe what the simulated speaker plays
	$(BIN)/python -m devtools.listen

voice: .venv/has-voice ## record what the English voice pack lacks
	$(BIN)/python -m devtools.english_pack

wiring: .venv/has-dev ## redraw the building pages' tables and diagrams from boards/
	$(BIN)/python -m devtools.wiring

pcb: .venv/has-dev ## have KiCad check the circuit board, and write its Gerbers
	$(BIN)/python -m devtools.circuit_board

docs: wiring ## and the other tables and pictures, the STL files and the pinned frames
	$(BIN)/python -m devtools.pinned
	$(BIN)/python -m devtools.manual

.venv/has-tower: pyproject.toml | $(BIN)/pip
	@echo "Installing dicetower into .venv, once..." >&2
	@$(PIP) --editable . >&2
	@touch $@

.venv/has-%: pyproject.toml | $(BIN)/pip
	@echo "Installing the $* tools into .venv, once..." >&2
	@$(PIP) --editable '.[$*]' >&2
	@touch $@ .venv/has-tower

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("dicetower needs Python 3.11 or later, and this is %d.%d. Name another, as in: make PYTHON=python3.12" % sys.version_info[:2])'
	@$(PYTHON) -m venv .venv

.venv/js: | $(BIN)/pip
	npm install --prefix $@ --no-audit --no-fund --no-package-lock --loglevel=error $(BIOME)

# Kept out of .venv, where they would hide CPython's library from the host's type check.
typings: | $(BIN)/pip
	$(PIP) --target typings $(STUBS)
