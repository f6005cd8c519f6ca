{{- if gt (len .Release.Namespace) 46 }}
{{- fail "The namespace's name may have 46 characters at most: organizations' namespaces begin with it." }}
{{- end }}
apiVersion: v1
kind: Secret
metadata:
  name: aliquot-join-token
  namespace: {{ .Release.Namespace | quote }}
data:
  token: {{ toString .Values.joinToken | b64enc | quote }}
{{- range list "aliquot-operator-keys" "aliquot-gateway-key" }}
---
# The operator fills it in. It outlasts the release, so installing again needs no new token.
apiVersion: v1
kind: Secret
metadata:
  name: {{ . }}
  namespace: {{ $.Release.Namespace | quote }}
  annotations: {helm.sh/resource-policy: keep}
{{- end }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: aliquot-authorities
  namespace: {{ .Release.Namespace | quote }}
data:
  server.pem: {{ .Values.server.caCert | quote }}
  gateway.pem: {{ .Values.gateway.caCert | quote }}
