name: pytorch
description: >-
  JupyterLab, or a command of your own, with PyTorch and CUDA. Where no cluster runs images,
  it uses the machine's Python: run `pip install torch` there once.
image: quay.io/jupyter/pytorch-notebook:${{ tag }}
image_optional: true
env:
  PYTHONUNBUFFERED: "1"
parameters:
  tag:
    description: The image's tag.
    default: cuda12-latest
