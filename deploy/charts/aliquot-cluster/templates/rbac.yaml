{{- $namespace := .Release.Namespace }}
# Across the cluster the programs mostly read. The two `-sessions` roles are bound, by the operator,
# only in organizations' namespaces, and confinement.yaml keeps it from binding them elsewhere.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: {{ $namespace }}-operator
rules:
  - {apiGroups: [""], resources: [nodes, pods, persistentvolumeclaims, persistentvolumes], verbs: [list, watch]}
  - {apiGroups: [""], resources: [nodes/metrics], verbs: [get]}
  - {apiGroups: [metrics.k8s.io], resources: [nodes, pods], verbs: [list]}
  - {apiGroups: [storage.k8s.io], resources: [storageclasses], verbs: [list, watch]}
  - {apiGroups: [aliquot.dev], resources: [aliquotsessions], verbs: [list, watch]}
  {{- if .Values.cards.useDra }}
  - {apiGroups: [resource.k8s.io], resources: [resourceslices, resourceclaims], verbs: [list, watch]}
  {{- end }}
  # So that it still learns what is gone once a namespace, and its bindings, are being deleted.
  - {apiGroups: [""], resources: [pods, persistentvolumeclaims], verbs: [get]}
  - {apiGroups: [""], resources: [pods], verbs: [patch, delete]}
  - {apiGroups: [aliquot.dev], resources: [aliquotsessions, aliquotsessions/status], verbs: [patch, delete]}
  - {apiGroups: [""], resources: [namespaces], verbs: [create, patch]}
  - {apiGroups: [rbac.authorization.k8s.io], resources: [rolebindings], verbs: [create, patch]}
  - apiGroups: [rbac.authorization.k8s.io]
    resources: [clusterroles]
    resourceNames: [{{ $namespace }}-operator-sessions, {{ $namespace }}-gateway-sessions]
    verbs: [bind]
  {{- if .Values.storage.nfs }}
  - {apiGroups: [""], resources: [persistentvolumes], verbs: [create, delete]}
  {{- end }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: {{ $namespace }}-operator-sessions
rules:
  - {apiGroups: [aliquot.dev], resources: [aliquotsessions], verbs: [create, get]}
  - {apiGroups: [""], resources: [pods, secrets], verbs: [create]}
  - {apiGroups: [""], resources: [pods/log], verbs: [get]}
  - {apiGroups: [""], resources: [events], verbs: [list]}
  - {apiGroups: [""], resources: [persistentvolumeclaims], verbs: [create, patch, delete]}
  - {apiGroups: [networking.k8s.io], resources: [networkpolicies], verbs: [create, patch]}
  {{- if .Values.cards.useDra }}
  - {apiGroups: [resource.k8s.io], resources: [resourceclaims], verbs: [create]}
  {{- end }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: aliquot-operator
  namespace: {{ $namespace | quote }}
rules:
  - {apiGroups: [""], resources: [secrets], resourceNames: [aliquot-operator-keys, aliquot-gateway-key], verbs: [get, patch]}
  - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [create]}
  - {apiGroups: [coordination.k8s.io], resources: [leases], resourceNames: [aliquot-operator], verbs: [get, update]}
  - {apiGroups: [aliquot.dev], resources: [aliquotlogs], verbs: [create, list, delete]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: {{ $namespace }}-gateway
rules:
  - {apiGroups: [""], resources: [pods], verbs: [list, watch]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: {{ $namespace }}-gateway-sessions
rules:
  - {apiGroups: [""], resources: [pods/log], verbs: [get]}
  - {apiGroups: [""], resources: [pods/exec], verbs: [get, create]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: aliquot-gateway
  namespace: {{ $namespace | quote }}
rules:
  - {apiGroups: [""], resources: [secrets], resourceNames: [aliquot-gateway-key], verbs: [list, watch]}
  - {apiGroups: [aliquot.dev], resources: [aliquotlogs], verbs: [get]}
{{- range list "operator" "gateway" }}
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: aliquot-{{ . }}
  namespace: {{ $namespace | quote }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: {{ $namespace }}-{{ . }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: {{ $namespace }}-{{ . }}}
subjects:
  - {kind: ServiceAccount, name: aliquot-{{ . }}, namespace: {{ $namespace | quote }}}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: aliquot-{{ . }}
  namespace: {{ $namespace | quote }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: aliquot-{{ . }}}
subjects:
  - {kind: ServiceAccount, name: aliquot-{{ . }}, namespace: {{ $namespace | quote }}}
{{- end }}
