name: ray-serve
description: Ray Serve's LLM application, on a Ray of each replica's own. With --gpus N it is tensor parallel.
kind: endpoint
image: docker.io/rayproject/ray-llm:${{ tag }}
image_optional: true
gpus: 1
env:
  ENGINE_KWARGS: ${{ engine_kwargs }}
  RAY_USAGE_STATS_ENABLED: "0"
command:
  - python3
  - -c
  - |
    import json
    from os import environ as env

    import ray
    from ray import serve
    from ray.serve.llm import LLMConfig, build_openai_app

    ray.init(address="local", include_dashboard=False)
    serve.start(http_options={"host": env["ALIQUOT_ADDRESS"], "port": int(env["PORT"])})
    engine = {"tensor_parallel_size": int(env["PET_NPROC_PER_NODE"])}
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
