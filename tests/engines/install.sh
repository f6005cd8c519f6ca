#!/usr/bin/env bash
# Usage: install.sh [torch|ray|all]   (default: all; safe to repeat)
# Installs what the tests marked `engines` run inside sessions. These are too large to be
# development dependencies, so they live in a cache folder: $ALIQUOT_ENGINES.
set -euo pipefail

ENGINES=${ALIQUOT_ENGINES:-${XDG_CACHE_HOME:-$HOME/.cache}/aliquot/engines}

# from_pypi NAME REQUIREMENT...: into the one environment, unless these very ones are there.
from_pypi() {
  local stamp=$ENGINES/$1.done
  shift
  [[ $(cat "$stamp" 2>/dev/null) != "$*" ]] || return 0
  echo "engines: installing $* in $ENGINES" >&2
  [[ -x $ENGINES/venv/bin/pip ]] || "${PYTHON:-python3}" -m venv "$ENGINES/venv"
  "$ENGINES/venv/bin/pip" install -q --disable-pip-version-check --no-compile "$@"
  echo "$*" >"$stamp"
}

torch() { from_pypi torch torch==2.13.0 numpy; }
ray() { from_pypi ray 'ray[default]==2.60.0'; }

mkdir -p "$ENGINES"
case ${1:-all} in
  torch) torch ;;
  ray) ray ;;
  all) torch; ray ;;
  *) echo "usage: install.sh [torch|ray|all]" >&2; exit 1 ;;
esac
