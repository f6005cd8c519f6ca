apiVersion: v2
name: aliquot-cluster
description: Joins a Kubernetes cluster to an Aliquot server, with an operator and a gateway.
version: 0.1.0
appVersion: "0.1.0"
kubeVersion: ">=1.30.0-0"
