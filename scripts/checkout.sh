# Sourced by setup, start and test: finds a Python for checkout.py. checkout.cmd does the same on Windows.
checkout() {
  scripts=$(dirname "$0")
  for python in "$scripts/../.venv/bin/python" "$scripts/../.venv/Scripts/python.exe"; do
    if "$python" -c 'import pip' 2>/dev/null; then
      exec "$python" "$scripts/checkout.py" "$@"
    fi
  done
  for python in ${PYTHON:+"$PYTHON"} python3 python3.14 python3.13 python3.12 python3.11 python py; do
    if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
      exec "$python" "$scripts/checkout.py" "$@"
    fi
  done
  echo "Geogo needs Python 3.11 or later, and found none. Install it, or name it in PYTHON." >&2
  exit 1
}
