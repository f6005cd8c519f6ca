#!/usr/bin/env bash
# Usage: furnish.sh   Gives the cluster that is up Aliquot's CRDs and the stand-in for HAMi.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "${BASH_SOURCE[0]}")/lib.sh"

crds=$HERE/../../deploy/charts/aliquot-cluster/crds
bash "$HERE/run.sh" kubectl apply --server-side -f "$HERE/hami-stand-in.yaml" -f "$crds" >/dev/null
bash "$HERE/run.sh" kubectl wait --for=condition=Established -f "$crds" >/dev/null
