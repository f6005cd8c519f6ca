name: sglang
description: SGLang. With --gpus N it is tensor parallel, and with --members N pipeline parallel.
kind: endpoint
image: docker.io/lmsysorg/sglang:${{ tag }}
image_optional: true
gpus: 1
env:
  ARGS: ${{ args }}
command:
  - sh
  - -fc
  - |
    [ "$NNODES" = 1 ] || set -- --pp-size "$NNODES" --nnodes "$NNODES" --node-rank "$NODE_RANK" \
      --dist-init-addr "$PET_RDZV_ENDPOINT"
    exec python3 -m sglang.launch_server --model-path "$ALIQUOT_MODEL" --host "$ALIQUOT_ADDRESS" \
      --port "$PORT" --tp-size "$PET_NPROC_PER_NODE" --enable-cache-report "$@" $ARGS
endpoint:
  ready_path: /health
parameters:
  tag:
    description: The image's tag.
    default: latest
  args:
    description: More flags for the engine, split at spaces, such as --context-length 8192.
    default: ""
