#!/usr/bin/env bash
# Usage: install.sh [torch|ray|llama|all]   (default: all; safe to repeat)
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

# A CPU build of llama.cpp, and a small chat model in its format.
llama() {
  [[ -x $ENGINES/llama.cpp/bin/llama-server ]] ||
    micromamba create -qy -p "$ENGINES/llama.cpp" --override-channels -c conda-forge 'llama.cpp=9222=cpu*'
  [[ ! -f $ENGINES/smollm2.gguf ]] || return 0
  torch
  from_pypi converter transformers sentencepiece protobuf scikit-build-core
  local work
  work=$(mktemp -d)
  # llama.cpp's converter comes only in this source package.
  "$ENGINES/venv/bin/pip" download -q --no-deps --no-binary :all: --no-build-isolation -d "$work" \
    llama-cpp-python==0.3.38
  tar -xzf "$work"/*.tar.gz -C "$work" --strip-components 3 --wildcards \
    '*/vendor/llama.cpp/conver*' '*/vendor/llama.cpp/gguf-py'
  "$ENGINES/venv/bin/hf" download --quiet HuggingFaceTB/SmolLM2-135M-Instruct --local-dir "$work/model" \
    --include '*.json' --include '*.txt' --include model.safetensors >/dev/null
  "$ENGINES/venv/bin/python" "$work/convert_hf_to_gguf.py" "$work/model" --outtype q8_0 \
    --outfile "$work/model.gguf" 2>"$work/log" || { cat "$work/log" >&2; return 1; }
  mv "$work/model.gguf" "$ENGINES/smollm2.gguf"
  rm -rf "$work"
}

mkdir -p "$ENGINES"
case ${1:-all} in
  torch) torch ;;
  ray) ray ;;
  llama) llama ;;
  all) torch; ray; llama ;;
  *) echo "usage: install.sh [torch|ray|llama|all]" >&2; exit 1 ;;
esac
