PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test exhaustive bench

run: .venv/has-playground
	@$(BIN)/card-dealer --or-playground

test: .venv/has-test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/pytest -q -n auto --dist worksteal

exhaustive: .venv/has-test
	$(BIN)/pytest -q -n auto --dist worksteal -m exhaustive

bench: .venv/has-bench
	$(BIN)/python -m benchmarks $(ONLY)

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/has-%: pyproject.toml requirements.lock | $(BIN)/python
	$(BIN)/python -m pip install -q -c requirements.lock -e ".[$*]"
	@touch $@
