name: llama-cpp
description: >-
  llama.cpp, for a GGUF file or a hub repository of them. It suits a slice of a card, or none
  (--preset cpu --param tag=server). It ignores cache_salt.
kind: endpoint
image: ghcr.io/ggml-org/llama.cpp:${{ tag }}
image_optional: true
env:
  ARGS: ${{ args }}
command:
  - sh
  - -fc
  - |
    case $ALIQUOT_MODEL in *.gguf) from=--model ;; *) from=--hf-repo ;; esac
    [ ! -x /app/llama-server ] || export PATH="/app:$PATH" LD_LIBRARY_PATH="/app:$LD_LIBRARY_PATH"
    exec llama-server $from "$ALIQUOT_MODEL" --alias "$ALIQUOT_MODEL" \
      --host "$ALIQUOT_ADDRESS" --port "$PORT" $ARGS
endpoint:
  ready_path: /health
parameters:
  tag:
    description: The image's tag.
    default: server-cuda
  args:
    description: More flags for the engine, split at spaces, such as --ctx-size 8192.
    default: ""
