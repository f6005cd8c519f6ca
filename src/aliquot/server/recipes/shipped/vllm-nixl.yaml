name: vllm-nixl
description: >-
  vLLM with prefill and decode apart, over NIXL. Give --prefill-replicas.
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
    export VLLM_NIXL_SIDE_CHANNEL_HOST="$ALIQUOT_ADDRESS"
    export VLLM_NIXL_SIDE_CHANNEL_PORT="$ALIQUOT_PEER_PORT"
    [ "$ALIQUOT_ROLE" = prefill ] && role=kv_producer || role=kv_consumer
    [ "$ALIQUOT_ROLE" = both ] || set -- --kv-transfer-config \
      '{"kv_connector": "NixlConnector", "kv_role": "'$role'",
      "kv_load_failure_policy": "recompute"}'
    exec vllm serve "$ALIQUOT_MODEL" --host "$ALIQUOT_ADDRESS" --port "$PORT" \
      --tensor-parallel-size "$PET_NPROC_PER_NODE" --enable-prompt-tokens-details "$@" $ARGS
endpoint:
  ready_path: /health
  handoff: nixl
parameters:
  tag:
    description: The image's tag.
    default: latest
  args:
    description: More flags for the engine, split at spaces, such as --max-model-len 8192.
    default: ""
