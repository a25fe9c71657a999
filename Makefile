# Each target does its own set-up, given Python 3.11+ and Node.js 20+.

PYTHON ?= python3
ARGS ?=

# Where uv is missing, a copy is installed inside the checkout.
UV := $(or $(shell command -v uv),.tools/bin/uv)
UV_RUN := $(UV) run --no-sync
export UV PYTHON
NPM := npm --prefix web --silent
MODULES := web/node_modules/.package-lock.json
CLIENT := src/paiyou/server/client/index.html

# Puts the locked libraries in .venv. Its argument chooses their groups.
install = scripts/install_locked.sh "$(1)" --python .venv --quiet

.PHONY: run build libraries test test-oldest lint format types wheel dist bench

run: $(CLIENT) | .venv/pyvenv.cfg
	$(call install,--no-dev)
	$(UV_RUN) paiyou serve $(ARGS)

build: $(CLIENT)

libraries: | .venv/pyvenv.cfg
	$(call install)

test: $(CLIENT) libraries
	@scripts/install_test_tools.sh
	$(UV_RUN) npm --prefix web --silent test
	$(UV_RUN) pytest -n 3 --dist worksteal $(ARGS)

# On the oldest SQLite and libraries that Paiyou supports. It needs micromamba.
test-oldest: $(CLIENT) libraries
	scripts/test_oldest.sh

lint: $(MODULES) libraries
	env -u UV_DEFAULT_INDEX -u UV_INDEX_URL -u UV_INDEX $(UV) lock --check --no-config --quiet
	$(UV_RUN) ruff check
	$(UV_RUN) ruff format --check
	$(UV_RUN) mypy
	$(UV_RUN) lint-imports
	$(NPM) run lint
	$(NPM) run check

format: $(MODULES) libraries
	$(UV_RUN) ruff format
	$(NPM) run format

types: libraries
	$(UV_RUN) python scripts/generate_types.py

wheel: | $(UV)
	rm -f dist/*.whl
	$(UV) build --wheel

# The wheel, and beside it the archive for Linux servers.
dist:
	@[ "$$(uname)" = Linux ] && command -v micromamba >/dev/null \
		|| { echo 'The archive is built on Linux, with micromamba: https://mamba.readthedocs.io'; exit 1; }
	$(MAKE) wheel
	$(UV) run --no-project --python '>=3.11' scripts/build_archive.py dist/*.whl $(ARGS)

# One benchmark, such as `make bench ARGS=random_play`.
bench: $(CLIENT) | .venv/pyvenv.cfg
	$(call install,--group bench)
	$(UV_RUN) python -m bench.$(ARGS)

$(CLIENT): $(MODULES) $(shell find web/src web/public) web/index.html web/vite.config.ts
	$(NPM) run build -- --logLevel warn

$(MODULES): web/package-lock.json
	@node -e 'process.exit(+(parseInt(process.versions.node) < 20))' 2>/dev/null \
		|| { echo 'Paiyou needs Node.js 20 or newer to build its web client: https://nodejs.org'; exit 1; }
	npm --prefix web ci --include=dev

.venv/pyvenv.cfg: | $(UV)
	$(UV) venv --quiet

.tools/bin/uv:
	$(PYTHON) -m venv .tools
	.tools/bin/python -m pip install --quiet 'uv>=0.8'
