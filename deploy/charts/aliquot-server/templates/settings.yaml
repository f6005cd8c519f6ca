{{- $name := include "server.name" . }}
{{- if not .Values.keysSecret }}
{{- $before := (lookup "v1" "Secret" .Release.Namespace (include "server.keysSecret" .)).data | default dict }}
apiVersion: v1
kind: Secret
metadata:
  name: {{ include "server.keysSecret" . }}
  labels: {{- include "server.labels" . | nindent 4 }}
  annotations:
    # The database cannot be opened without server-key.
    helm.sh/resource-policy: keep
data:
  server-key: {{ get $before "server-key" | default (randAlphaNum 48 | b64enc) }}
  admin-key: {{ get $before "admin-key" | default (printf "aq_%s" (randAlphaNum 43) | b64enc) }}
---
{{- end }}
{{- if not .Values.database.existingSecret }}
{{- if not (hasPrefix "postgres" .Values.database.url) }}
{{- fail "Set database.url to a PostgreSQL address, or database.existingSecret to a Secret that has one." }}
{{- end }}
apiVersion: v1
kind: Secret
metadata:
  name: {{ $name }}-database
  labels: {{- include "server.labels" . | nindent 4 }}
data:
  url: {{ .Values.database.url | b64enc }}
---
{{- end }}
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ $name }}-authorities
  labels: {{- include "server.labels" . | nindent 4 }}
data:
  server.pem: {{ .Values.tls.caCert | quote }}
  clients.pem: {{ .Values.tls.clientCaCert | quote }}
