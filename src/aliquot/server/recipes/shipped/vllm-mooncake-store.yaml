name: vllm-mooncake-store
description: >-
  vLLM replicas that pool main memory as a Mooncake Store, a cache tier that they all share.
  It needs an image that has mooncake-transfer-engine.
kind: endpoint
image: docker.io/vllm/vllm-openai:${{ tag }}
image_optional: true
gpus: 1
env:
  ARGS: ${{ args }}
  SEGMENT: ${{ segment }}
  PROTOCOL: ${{ protocol }}
command:
  - sh
  - -fc
  - |
    export VLLM_HOST_IP="$ALIQUOT_ADDRESS" MOONCAKE_CONFIG_PATH="$(mktemp)"
    cat >"$MOONCAKE_CONFIG_PATH" <<JSON
    {"mode": "embedded", "metadata_server": "P2PHANDSHAKE", "protocol": "$PROTOCOL",
     "master_server_address": "$ALIQUOT_STORE_ADDRESS", "device_name": "",
     "global_segment_size": "$SEGMENT", "local_buffer_size": "1GB"}
    JSON
    set -- --kv-transfer-config '{"kv_connector": "MooncakeStoreConnector", "kv_role": "kv_both",
      "kv_load_failure_policy": "recompute"}'
    exec vllm serve "$ALIQUOT_MODEL" --host "$ALIQUOT_ADDRESS" --port "$PORT" \
      --tensor-parallel-size "$PET_NPROC_PER_NODE" --enable-prompt-tokens-details "$@" $ARGS
endpoint:
  ready_path: /health
  store: [sh, -c, 'exec mooncake_master --port "$ALIQUOT_PEER_PORT"']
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
  segment:
    description: Main memory that each card's worker gives to the store. --memory must cover it.
    default: 4GB
