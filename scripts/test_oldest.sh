#!/bin/sh
# Runs the store's tests, and a server, on SQLite 3.37 (Ubuntu 22.04's) and on the lowest version of each
# library that pyproject.toml admits. It needs Linux, micromamba, and a Python that loads SQLite as a library.
set -eu
UV=${UV:-uv}
oldest=$PWD/.tools/oldest

command -v micromamba >/dev/null ||
  { echo 'This needs micromamba, to fetch an old SQLite: https://mamba.readthedocs.io' >&2; exit 1; }
[ -e "$oldest/sqlite/lib/libsqlite3.so.0" ] ||
  micromamba create --quiet --yes --prefix "$oldest/sqlite" --override-channels --channel conda-forge sqlite=3.37

"$UV" venv --quiet --clear --python .venv "$oldest/venv"
install() { "$UV" pip install --quiet --python "$oldest/venv" --only-binary :all: --no-compile-bytecode "$@"; }
install --resolution lowest-direct --requirement pyproject.toml --extra postgres
install pytest pytest-asyncio pytest-xdist hypothesis

python() { LD_PRELOAD=$oldest/sqlite/lib/libsqlite3.so.0 PYTHONPATH=$PWD/src "$oldest/venv/bin/python" "$@"; }
python -c 'import sqlite3, sys; sys.exit(sqlite3.sqlite_version[:4] != "3.37" and "This Python has SQLite built in." or 0)'
python -m paiyou --help >/dev/null
python -m paiyou serve --help >/dev/null
python -m pytest --quiet -n 2 --dist worksteal -k 'not postgres and not two_servers' \
  tests/store tests/rewards/test_migration.py \
  'tests/cli/test_backup.py::test_a_backup_made_during_play_goes_on_elsewhere'
