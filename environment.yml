# Python and the libraries that PDFs need, for Windows, macOS and Linux, with no administrator's
# rights. In this folder: conda env create. docs/start.md has every step.
name: sheetgen
channels:
  - conda-forge
dependencies:
  # Not the very newest, for which some of sheetgen's libraries would have to be compiled.
  - python=3.14
  - pango
  # With its subset library, which makes PDFs several times faster.
  - harfbuzz
  - fontconfig
  - pip
  - pip:
      - .
