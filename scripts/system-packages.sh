#!/bin/sh
# Installs the system packages that are missing for one purpose, which is a case at the end.
set -eu

has_command() { command -v "$1" >/dev/null 2>&1; }

apt_install() {
    missing=""
    for package in "$@"; do
        dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' ||
            missing="$missing $package"
    done
    [ -n "$missing" ] || return 0
    sudo=""
    [ "$(id -u)" = 0 ] || sudo=sudo
    echo "Installing with apt:$missing"
    $sudo apt-get update -qq
    # shellcheck disable=SC2086
    $sudo env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends $missing >/dev/null
}

brew_install() {
    for package in "$@"; do
        brew list "$package" >/dev/null 2>&1 && continue
        echo "Installing with Homebrew: $package"
        brew install "$package"
    done
}

install() {
    # shellcheck disable=SC2086
    if has_command apt-get; then apt_install $1
    elif has_command brew; then brew_install $2
    else echo "Found neither apt nor Homebrew. If the next step fails, install your system's: $2"
    fi
}

browser() {
    has_command chromium || has_command chromium-browser || has_command google-chrome ||
        [ -d "/Applications/Google Chrome.app" ] || install chromium google-chrome
}

case "$1" in
python)
    "${PYTHON:-python3}" -c 'import sys; sys.exit(sys.version_info < (3, 11))' || {
        echo "sheetgen needs Python 3.11 or later. Name one with: make PYTHON=python3.11" >&2
        exit 1
    }
    "${PYTHON:-python3}" -c 'import ensurepip' 2>/dev/null || install python3-venv python
    ;;
print)
    install "libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0" pango
    ;;
test)
    # The CJK font stands for "an installed font has the glyphs that ours lack".
    install "poppler-utils procps git fonts-wqy-microhei" "poppler git"
    has_command npm || install npm node
    if grep -qsx ID=debian /etc/os-release; then apt_install chromium-headless-shell
    else browser
    fi
    ;;
browsers)
    has_command apt-get || { echo "These tests need Debian's WebKitGTK." >&2; exit 1; }
    apt_install firefox-esr webkit2gtk-driver xvfb xauth
    has_command npm || apt_install npm
    has_command geckodriver || [ -x .venv/geckodriver/bin/geckodriver ] || {
        has_command micromamba || { echo "Install geckodriver or micromamba first." >&2; exit 1; }
        echo "Installing with micromamba: geckodriver"
        micromamba create -q -y -p "$PWD/.venv/geckodriver" -c conda-forge geckodriver
    }
    ;;
wine)
    install "wine wine64 binutils-mingw-w64-x86-64" "wine-stable mingw-w64"
    has_command micromamba || {
        echo "Windows Python is fetched with micromamba: install that, and run this again." >&2
        exit 1
    }
    ;;
bench)
    install pdftk-java pdftk-java
    browser
    ;;
esac
