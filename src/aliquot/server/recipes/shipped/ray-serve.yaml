name: ray-serve
description: >-
  Ray Serve's LLM application, on a Ray cluster of each replica's own. With --gpus N it is tensor
  parallel, and with --members N pipeline parallel.
kind: endpoint
image: docker.io/rayproject/ray-llm:${{ tag }}
image_optional: true
gpus: 1
ray: true
env:
  ENGINE_KWARGS: ${{ engine_kwargs }}
command:
  - python3
  - -c
  - |
    import json
    from os import environ as env

    from ray import serve
    from ray.serve.llm import LLMConfig, build_openai_app

    address = {"host": env["ALIQUOT_ADDRESS"], "port": int(env["PORT"])}
    serve.start(proxy_location="HeadOnly", http_options=address)
    engine = {
        "tensor_parallel_size": int(env["PET_NPROC_PER_NODE"]),
        "pipeline_parallel_size": int(env["NNODES"]),
    }
    model = LLMConfig(
        model_loading_config={"model_id": env["ALIQUOT_MODEL"]},
        engine_kwargs=engine | json.loads(env["ENGINE_KWARGS"]),
    )
    serve.run(build_openai_app({"llm_configs": [model]}), blocking=True)
parameters:
  tag:
    description: The image's tag.
    default: latest-py311-cu128
  engine_kwargs:
    description: vLLM's engine arguments, as JSON.
    default: "{}"
