# The README's test command, on each system, with the oldest and the newest Python.
name: Tests

on: [push, pull_request]

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, macos-latest, windows-latest]
        python: ["3.11", "3.15"]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - if: runner.os != 'Windows'
        run: python3 -m venv .venv && .venv/bin/pip install -e ".[dev]" && .venv/bin/pytest -n auto
      # Here `py` would choose the machine's newest Python, and not the one that was just set up.
      - if: runner.os == 'Windows'
        shell: cmd
        run: python -m venv .venv && .venv\Scripts\pip install -e ".[dev]" && .venv\Scripts\pytest -n auto
