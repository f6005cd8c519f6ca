apiVersion: v2
name: aliquot-server
description: Aliquot's server, as replicas on a PostgreSQL database that you provide.
version: 0.1.0
appVersion: "0.1.0"
kubeVersion: ">=1.30.0-0"
