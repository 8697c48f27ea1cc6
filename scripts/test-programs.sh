#!/bin/sh
# Installs the programs that the tests drive, if they are missing: three browsers, PostgreSQL, nginx, OpenSSL and faketime.
set -eu
PATH="$PATH:/usr/sbin"
has() { for program in "$@"; do command -v "$program" >/dev/null 2>&1 && return 0; done; return 1; }

missing=""
[ -n "${PISTAS_CHROMIUM:-}" ] || has chromium chromium-browser google-chrome || missing="$missing chromium"
# Only Debian packs the headless shell, with which the tests are much quicker.
! grep -qs '^ID=debian' /etc/os-release || has chromium-headless-shell || missing="$missing chromium-headless-shell"
has initdb /usr/lib/postgresql/*/bin/initdb || missing="$missing postgresql"
if [ "$(uname -s)" = Linux ]; then
    has firefox-esr firefox || missing="$missing firefox-esr"
    has WebKitWebDriver || missing="$missing webkit2gtk-driver"
    has Xvfb || missing="$missing xvfb"
    has faketime || missing="$missing faketime"
    has objdump || missing="$missing binutils"
fi
has nginx || missing="$missing nginx"
has openssl || missing="$missing openssl"
[ -n "$missing" ] || exit 0

if has apt-get; then
    sudo=$([ "$(id -u)" = 0 ] || echo sudo)
    $sudo apt-get update -qq
    # shellcheck disable=SC2086
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing >/dev/null
else
    echo "The tests need:$missing. Install them with your package manager, and run this again." >&2
    exit 1
fi
