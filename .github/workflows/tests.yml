name: tests

on: [push, pull_request]

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    # The tests make private mounts, and a tree of Debian 13, hence the option.
    container:
      image: debian:12
      options: --privileged --init
    timeout-minutes: 75
    steps:
      - run: apt-get update && apt-get install --yes bzip2 ca-certificates git make
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: micromamba create --yes --prefix /opt/python --channel conda-forge python=3.15
      - run: PYTHON=/opt/python/bin/python3 .ci/run

  macos:
    runs-on: macos-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.15"
      - run: make test

  windows:
    runs-on: windows-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.15"
      - uses: ssciwr/setup-mesa-dist-win@v3 # the runner's own OpenGL is 1.1
      - run: python -m pip install --editable ".[dev]"
      - run: python -m pytest
