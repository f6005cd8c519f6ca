{{- $namespace := .Release.Namespace }}
# RBAC cannot say "only names that begin with ...", so this does.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: {{ $namespace }}-operator
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
      - apiGroups: ["", rbac.authorization.k8s.io, aliquot.dev]
        apiVersions: ["*"]
        operations: [CREATE, UPDATE, DELETE]
        resources: [namespaces, persistentvolumes, pods, rolebindings, aliquotsessions, aliquotsessions/status]
  matchConditions:
    - name: operator
      expression: request.userInfo.username == "system:serviceaccount:{{ $namespace }}:aliquot-operator"
  variables:
    - name: kind
      expression: request.resource.resource
    - name: target
      expression: "object != null ? object : oldObject"
    - name: place
      expression: 'variables.kind in ["namespaces", "persistentvolumes"] ? variables.target.metadata.name : request.namespace'
  validations:
    - expression: variables.place.startsWith("{{ $namespace }}-org-")
      message: Aliquot's operator may change only what belongs to its organizations.
    - expression: >-
        variables.kind != "namespaces" ||
        variables.target.metadata.?labels["pod-security.kubernetes.io/enforce"].orValue("") == "restricted"
      message: An organization's namespace must enforce the restricted Pod Security level.
    - expression: variables.kind != "persistentvolumes" || has(variables.target.spec.nfs)
      message: Aliquot's operator may make only NFS volumes.
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: {{ $namespace }}-operator
spec:
  policyName: {{ $namespace }}-operator
  validationActions: [Deny]
