#!/bin/sh
# Installs the versions that uv.lock names, from whichever package index this machine is set to use.
# `uv sync` cannot: it holds the lock to the index that it was made with, and most hosts in China need a mirror.
#
#   install_locked.sh "OPTIONS OF uv export" [OPTIONS OF uv pip install]
set -eu
UV=${UV:-uv}

# uv reads its own settings, but not pip's.
if [ -z "${UV_DEFAULT_INDEX:-}${UV_INDEX_URL:-}" ]; then
  index=${PIP_INDEX_URL:-}
  # A system's Python may lack pip, but the one that uv was installed with has it.
  for python in "${PYTHON:-python3}" .tools/bin/python; do
    [ -z "$index" ] || break
    index=$("$python" -m pip config list 2>/dev/null | sed -nE "s/^(global|install)\.index-url='(.+)'$/\2/p" | tail -n 1)
  done
  [ -z "$index" ] || export UV_DEFAULT_INDEX="$index"
fi

# The list has each file's hash, so a mirror cannot hand over anything else.
# shellcheck disable=SC2086
locked=$("$UV" export --frozen --quiet $1)
shift
printf '%s\n' "$locked" | "$UV" pip install --no-deps --requirement - "$@"
