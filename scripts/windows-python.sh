#!/usr/bin/env bash
# Runs the Python that windows-setup.sh fetched, under Wine, with these arguments.
set -euo pipefail

folder="$(cd "$(dirname "$0")/.." && pwd)/.venv-windows"
export WINEPREFIX="$folder/wine" WINEDEBUG=-all
# Without this, Wine asks whether to download .NET and a browser.
export WINEDLLOVERRIDES="mscoree,mshtml="
# Wine turns Windows' file names into this locale's.
export LC_ALL=C.UTF-8
unset PYTHONPATH

# Python cannot start unless Wine's three streams are pipes.
: | wine "$folder/python/python.exe" "$@" 2>&1 | cat
