# Tells a container the cards that its pod was pinned to, as HAMi's device plugin would.
apiVersion: admissionregistration.k8s.io/v1beta1
kind: MutatingAdmissionPolicy
metadata: {name: hami-stand-in}
spec:
  reinvocationPolicy: Never
  matchConstraints:
    resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods]}]
  matchConditions:
    - name: pinned
      expression: object.metadata.?annotations["nvidia.com/use-gpuuuid"].hasValue()
  mutations:
    - patchType: JSONPatch
      jsonPatch:
        expression: >-
          [JSONPatch{op: "add", path: "/spec/containers/0/env/0", value: {
            "name": "NVIDIA_VISIBLE_DEVICES",
            "value": string(object.metadata.annotations["nvidia.com/use-gpuuuid"])}}]
---
apiVersion: admissionregistration.k8s.io/v1beta1
kind: MutatingAdmissionPolicyBinding
metadata: {name: hami-stand-in}
spec: {policyName: hami-stand-in}
---
# Four cards, described both as HAMi and as GPU feature discovery would.
apiVersion: v1
kind: Node
metadata:
  name: aliquot-node
  labels:
    nvidia.com/gpu.product: NVIDIA-A100
    nvidia.com/gpu.count: "4"
    nvidia.com/gpu.memory: "81920"
  annotations:
    hami.io/node-nvidia-register: >-
      [{"id":"GPU-0","count":10,"devmem":81920,"devcore":100,"type":"NVIDIA A100","health":true},
      {"id":"GPU-1","index":1,"count":10,"devmem":81920,"devcore":100,"type":"NVIDIA A100","health":true},
      {"id":"GPU-2","index":2,"count":10,"devmem":81920,"devcore":100,"type":"NVIDIA A100","health":true},
      {"id":"GPU-3","index":3,"count":10,"devmem":81920,"devcore":100,"type":"NVIDIA A100","health":true}]
