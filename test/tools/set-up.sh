#!/bin/sh
# Installs whatever the tests lack, and builds the app.
set -eu

missing=''
need() { # need VARIABLE PROGRAM PACKAGE...
  eval "given=\${$1:-}"
  if [ -z "$given" ] && ! command -v "$2" >/dev/null 2>&1; then
    shift 2
    missing="$missing $*"
  fi
}
need CHROMIUM chromium chromium
need FIREFOX firefox-esr firefox-esr
need WEBKIT_DRIVER WebKitWebDriver webkit2gtk-driver
need XVFB_RUN xvfb-run xvfb xauth
[ -x /usr/sbin/ip ] || need IP ip iproute2

if [ -n "$missing" ]; then
  if ! command -v apt-get >/dev/null 2>&1; then
    echo "The browser tests need:$missing. Install them, or see docs/development.md to name others." >&2
    exit 1
  fi
  sudo=$([ "$(id -u)" = 0 ] || echo sudo)
  $sudo apt-get update -qq
  $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq $missing
fi

# Installing also builds.
if [ node_modules/.package-lock.json -nt package-lock.json ]; then npm run build; else npm ci --no-audit --no-fund; fi
