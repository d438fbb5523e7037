#!/bin/sh
# Puts the Windows build of environment.yml's Python in .venv-windows/, with what the tests import.
set -eu

folder="$PWD/.venv-windows"
libraries="$folder/python/Lib/site-packages"
version=$(sed -n 's/^ *- python=//p' environment.yml)

rm -rf "$folder"
CONDA_OVERRIDE_WIN=10 micromamba create --yes --quiet --prefix "$folder/python" \
    --platform win-64 --override-channels --channel conda-forge "python=$version"
# These two call functions that Wine 8 lacks. Python does without them.
rm "$folder/python/DLLs/_wmi.pyd"
echo 'import _winapi; vars(_winapi).pop("CopyFile2", None)' >"$libraries/wine.pth"

# Libraries written in Rust get random numbers from a DLL that Wine 8 lacks. This one passes them
# on to the older function that does the same.
printf 'EXPORTS\nProcessPrng = advapi32.SystemFunction036\n' >"$folder/random.def"
x86_64-w64-mingw32-ld --shared --entry 0 -o "$folder/python/bcryptprimitives.dll" \
    "$folder/random.def"

# pip judges "only on Windows" by the system that it runs on, so colorama has to be named.
"${PYTHON:-python3}" -m venv "$folder/pip"
"$folder/pip/bin/pip" install --quiet --disable-pip-version-check --no-compile \
    --target "$libraries" --platform win_amd64 --python-version "$version" \
    --only-binary :all: '.[dev]' colorama

# The tests are of the checkout, as in an editable install.
rm -r "$libraries/sheetgen"
echo ../../../.. >"$libraries/checkout.pth"
