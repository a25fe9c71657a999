# Each target does its own set-up, given Python 3.11+ and Node.js 20+.

PYTHON ?= python3
ARGS ?=

# Where uv is missing, a copy is installed inside the checkout.
UV := $(or $(shell command -v uv),.tools/bin/uv)
UV_RUN := $(UV) run --locked
NPM := npm --prefix web --silent
MODULES := web/node_modules/.package-lock.json
CLIENT := src/paiyou/server/client/index.html

.PHONY: run build test lint format types wheel bench

run: $(CLIENT) | $(UV)
	$(UV_RUN) --no-dev paiyou serve $(ARGS)

build: $(CLIENT)

test: $(CLIENT) | $(UV)
	@scripts/install_test_tools.sh
	$(UV_RUN) npm --prefix web --silent test
	$(UV_RUN) pytest -n 2 --dist worksteal $(ARGS)

lint: $(MODULES) | $(UV)
	$(UV_RUN) ruff check
	$(UV_RUN) ruff format --check
	$(UV_RUN) mypy
	$(UV_RUN) lint-imports
	$(NPM) run lint
	$(NPM) run check

format: $(MODULES) | $(UV)
	$(UV_RUN) ruff format
	$(NPM) run format

types: | $(UV)
	$(UV_RUN) python scripts/generate_types.py

wheel: | $(UV)
	$(UV) build --wheel

# One benchmark, such as `make bench ARGS=random_play`.
bench: $(CLIENT) | $(UV)
	$(UV_RUN) --group bench python -m bench.$(ARGS)

$(CLIENT): $(MODULES) $(shell find web/src web/public) web/index.html web/vite.config.ts
	$(NPM) run build -- --logLevel warn

$(MODULES): web/package-lock.json
	@node -e 'process.exit(+(parseInt(process.versions.node) < 20))' 2>/dev/null \
		|| { echo 'Paiyou needs Node.js 20 or newer to build its web client: https://nodejs.org'; exit 1; }
	npm --prefix web ci --include=dev

.tools/bin/uv:
	$(PYTHON) -m venv .tools
	.tools/bin/python -m pip install --quiet 'uv>=0.8'
