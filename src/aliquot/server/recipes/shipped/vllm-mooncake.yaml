name: vllm-mooncake
description: >-
  vLLM with prefill and decode apart, over Mooncake. Give --prefill-replicas, and an image that
  has mooncake-transfer-engine.
kind: endpoint
image: docker.io/vllm/vllm-openai:${{ tag }}
image_optional: true
gpus: 1
env:
  ARGS: ${{ args }}
  PROTOCOL: ${{ protocol }}
command:
  - sh
  - -fc
  - |
    export VLLM_HOST_IP="$ALIQUOT_ADDRESS" VLLM_MOONCAKE_BOOTSTRAP_PORT="$ALIQUOT_PEER_PORT"
    [ "$ALIQUOT_ROLE" = prefill ] && role=kv_producer || role=kv_consumer
    [ "$ALIQUOT_ROLE" = both ] || set -- --kv-transfer-config \
      '{"kv_connector": "MooncakeConnector", "kv_role": "'$role'",
      "kv_load_failure_policy": "recompute",
      "kv_connector_extra_config": {"mooncake_protocol": "'"$PROTOCOL"'"}}'
    exec vllm serve "$ALIQUOT_MODEL" --host "$ALIQUOT_ADDRESS" --port "$PORT" \
      --tensor-parallel-size "$PET_NPROC_PER_NODE" --enable-prompt-tokens-details "$@" $ARGS
endpoint:
  ready_path: /health
  handoff: mooncake
parameters:
  tag:
    description: The image's tag.
    default: latest
  args:
    description: More flags for the engine, split at spaces, such as --max-model-len 8192.
    default: ""
  protocol:
    description: How blocks travel.
    default: tcp
    choices: [tcp, rdma]
