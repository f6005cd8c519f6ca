#!/usr/bin/env bash
# Usage: kubernetes.sh COMMAND...   Runs COMMAND inside a new one-node cluster, which goes when it
# ends. Where there can be no cluster, COMMAND runs without one and K8S_MISSING says why.
K8S_STATE=$(mktemp -d -t aliquot-k8s.XXXXXX)
# shellcheck source-path=SCRIPTDIR
source "$(dirname "${BASH_SOURCE[0]}")/lib.sh"
trap 'bash "$HERE/down.sh"; [[ ! -d $K8S_STATE ]] || rmdir "$K8S_STATE"' EXIT

(($#)) || die "usage: kubernetes.sh COMMAND..."
missing=$( (need_sandbox) 2>&1) || true
[[ -e $K8S_TOOLS/bin/kubectl ]] || command -v micromamba >/dev/null ||
  missing=${missing:-"installing Kubernetes needs micromamba"}
if [[ -n $missing ]]; then
  K8S_MISSING=${missing#testcluster: } "$@"
  exit
fi

FAKE_GPUS=40 bash "$HERE/up.sh" node # as HAMi counts four cards of ten slots
bash "$HERE/furnish.sh"
bash "$HERE/run.sh" "$@"
