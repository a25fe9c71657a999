#!/bin/sh
# The tests need Chromium, a Chinese font, Caddy, nginx, HAProxy, Pebble and PostgreSQL. As root on Debian this installs
# them; elsewhere it says what is missing.
set -eu

missing=
can_install() { [ "$(id -u)" = 0 ] && command -v apt-get >/dev/null; }
has_browser() { command -v chromium || command -v chromium-browser || command -v google-chrome; }
# A whole browser will do, but Chromium's headless shell is much faster.
command -v chromium-headless-shell >/dev/null || { ! can_install && has_browser >/dev/null; } ||
  missing="$missing chromium-headless-shell"
command -v caddy >/dev/null || missing="$missing caddy"
command -v nginx >/dev/null || [ -x /usr/sbin/nginx ] || missing="$missing nginx-light"
command -v pebble >/dev/null || missing="$missing pebble"
command -v haproxy >/dev/null || [ -x /usr/sbin/haproxy ] || missing="$missing haproxy"
command -v initdb >/dev/null || ls /usr/lib/postgresql/*/bin/initdb >/dev/null 2>&1 || missing="$missing postgresql"
[ "$(uname)" != Linux ] || fc-list :lang=zh 2>/dev/null | grep -q . || missing="$missing fontconfig fonts-noto-cjk"
[ -n "$missing" ] || exit 0

if ! can_install; then
  echo "The tests need these on PATH:$missing. On Debian: sudo apt-get install$missing" >&2
  exit 1
fi
apt-get update -qq
# shellcheck disable=SC2086
DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing >/dev/null
