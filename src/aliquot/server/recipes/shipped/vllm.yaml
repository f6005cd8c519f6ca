name: vllm
description: >-
  vLLM. With --gpus N it is tensor parallel, and with --members N pipeline parallel.
kind: endpoint
image: docker.io/vllm/vllm-openai:${{ tag }}
image_optional: true
gpus: 1
env:
  ARGS: ${{ args }}
command:
  - sh
  - -fc
  - |
    export VLLM_HOST_IP="$ALIQUOT_ADDRESS"
    if [ "$NNODES" -gt 1 ]; then
      set -- --pipeline-parallel-size "$NNODES" --nnodes "$NNODES" --node-rank "$NODE_RANK" \
        --master-addr "$MASTER_ADDR" --master-port "$MASTER_PORT"
      [ "$NODE_RANK" = 0 ] || set -- "$@" --headless
    fi
    exec vllm serve "$ALIQUOT_MODEL" --host "$ALIQUOT_ADDRESS" --port "$PORT" \
      --tensor-parallel-size "$PET_NPROC_PER_NODE" --enable-prompt-tokens-details "$@" $ARGS
endpoint:
  ready_path: /health
parameters:
  tag:
    description: The image's tag.
    default: latest
  args:
    description: More flags for the engine, split at spaces, such as --max-model-len 8192.
    default: ""
