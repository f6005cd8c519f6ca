{{- define "server.name" -}}
{{ printf "%s-server" (.Release.Name | trimSuffix "-server" | trunc 44 | trimSuffix "-") }}
{{- end }}

{{- define "server.selector" -}}
app.kubernetes.io/name: aliquot
app.kubernetes.io/component: server
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end }}

{{- define "server.labels" -}}
{{ include "server.selector" . }}
app.kubernetes.io/version: {{ .Chart.AppVersion | quote }}
{{- end }}

{{- define "server.url" -}}
{{- $url := required "Set publicUrl to the address at which users will reach the server." .Values.publicUrl }}
{{- if not (regexMatch "^https?://[^/?#@\\s]+/?$" $url) }}
{{- fail "publicUrl must be an address such as https://aliquot.example.org." }}
{{- end }}
{{- trimSuffix "/" $url }}
{{- end }}

{{- define "server.keysSecret" -}}
{{ .Values.keysSecret | default (printf "%s-keys" (include "server.name" .)) }}
{{- end }}

{{- define "server.portName" -}}
{{ ternary "http" "https" (empty .Values.tls.secret) }}
{{- end }}
