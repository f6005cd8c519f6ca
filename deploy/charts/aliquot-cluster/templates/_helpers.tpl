{{/* The templates that take a dict want `root` (the chart's context) and `program`. */}}

{{- define "aliquot.selector" -}}
app.kubernetes.io/name: aliquot
app.kubernetes.io/component: {{ .program }}
{{- end }}

{{- define "aliquot.labels" -}}
{{ include "aliquot.selector" . }}
app.kubernetes.io/instance: {{ .root.Release.Name | quote }}
app.kubernetes.io/version: {{ .root.Chart.AppVersion | quote }}
{{- end }}

{{- define "aliquot.gatewayUrl" -}}
{{- $url := required "Set gateway.url to the address at which users will reach this cluster." .Values.gateway.url }}
{{- if not (regexMatch "^https?://[^/?#@\\s]+/?$" $url) }}
{{- fail "gateway.url must be an address such as https://gpu.example.org." }}
{{- end }}
{{- if contains "GATEWAY.EXAMPLE.ORG" $url }}
{{- fail "Replace GATEWAY.EXAMPLE.ORG with the address at which users will reach this cluster." }}
{{- end }}
{{- trimSuffix "/" $url }}
{{- end }}

{{- define "aliquot.gatewayHost" -}}
{{ (urlParse (include "aliquot.gatewayUrl" .)).hostname }}
{{- end }}

{{- define "aliquot.gatewayPort" -}}
{{- $url := include "aliquot.gatewayUrl" . }}
{{- .Values.gateway.service.port | default (regexFind ":[0-9]+$" $url | trimPrefix ":") | default (ternary 443 80 (hasPrefix "https" $url)) }}
{{- end }}

{{/* An address has no subdomains, so then only `aliquot open`'s tunnel reaches a session's page. */}}
{{- define "aliquot.sessionDomain" -}}
{{- $host := include "aliquot.gatewayHost" . }}
{{- if .Values.gateway.sessionDomain }}{{ .Values.gateway.sessionDomain }}
{{- else if not (or .Values.gateway.sessionPorts (regexMatch "^[0-9.]+$|:" $host)) }}{{ $host }}
{{- end }}
{{- end }}

{{- define "aliquot.variables" -}}
{{- range $name, $value := . }}
{{- if ne (toString $value) "" }}
- {name: {{ $name }}, value: {{ toString $value | replace "$" "$$" | quote }}}
{{- end }}
{{- end }}
{{- end }}

{{- define "aliquot.commonVariables" -}}
{{- $server := .Values.server }}
{{- include "aliquot.variables" (dict
  "ALIQUOT_RUNTIME" "kubernetes"
  "ALIQUOT_STATE_DIR" "/tmp/state"
  "ALIQUOT_LOG_LEVEL" .Values.logLevel
  "ALIQUOT_LOG_FORMAT" .Values.logFormat
  "ALIQUOT_METRICS_LISTEN" "*"
  "ALIQUOT_KUBERNETES_NAMESPACE" .Release.Namespace
  "ALIQUOT_SERVER_URL" (required "Set server.url to the Aliquot server's address." $server.url)
  "ALIQUOT_SERVER_CA" (ternary "" "/etc/aliquot/authorities/server.pem" (empty $server.caCert))
  "ALIQUOT_CLIENT_CERT" (ternary "" "/etc/aliquot/client/tls.crt" (empty $server.clientCertSecret))
  "ALIQUOT_CLIENT_KEY" (ternary "" "/etc/aliquot/client/tls.key" (empty $server.clientCertSecret))
) }}
{{- end }}

{{/* A pod's spec, up to and including the fields that both programs' containers share. */}}
{{- define "aliquot.pod" -}}
{{- $values := .root.Values }}
{{- $own := index $values .program }}
{{- $secrets := dict "client" $values.server.clientCertSecret "tls" (get $own "tlsSecret") -}}
serviceAccountName: aliquot-{{ .program }}
# Or the Service would set ALIQUOT_GATEWAY_PORT to something that is not a port.
enableServiceLinks: false
securityContext:
  runAsNonRoot: true
  runAsUser: 65532
  runAsGroup: 65532
  seccompProfile: {type: RuntimeDefault}
imagePullSecrets:
  {{- range $values.image.pullSecrets }}
  - name: {{ . | quote }}
  {{- else }} []
  {{- end }}
nodeSelector: {{ toJson $own.nodeSelector }}
tolerations: {{ toJson $own.tolerations }}
topologySpreadConstraints:
  - maxSkew: 1
    topologyKey: kubernetes.io/hostname
    whenUnsatisfiable: ScheduleAnyway
    labelSelector:
      matchLabels: {{- include "aliquot.selector" . | nindent 8 }}
volumes:
  - {name: tmp, emptyDir: {medium: Memory, sizeLimit: 16Mi}}
  - {name: authorities, configMap: {name: aliquot-authorities}}
  {{- range $name, $secret := $secrets }}{{ if $secret }}
  - {name: {{ $name }}, secret: {secretName: {{ $secret | quote }}}}
  {{- end }}{{ end }}
containers:
  - name: {{ .program }}
    image: "{{ $values.image.repository }}:{{ $values.image.tag | default .root.Chart.AppVersion }}"
    imagePullPolicy: {{ $values.image.pullPolicy }}
    args: [{{ .program }}]
    terminationMessagePolicy: FallbackToLogsOnError
    resources: {{ toJson $own.resources }}
    securityContext:
      allowPrivilegeEscalation: false
      readOnlyRootFilesystem: true
      capabilities: {drop: [ALL]}
    volumeMounts:
      - {name: tmp, mountPath: /tmp}
      - {name: authorities, mountPath: /etc/aliquot/authorities, readOnly: true}
      {{- range $name, $secret := $secrets }}{{ if $secret }}
      - {name: {{ $name }}, mountPath: /etc/aliquot/{{ $name }}, readOnly: true}
      {{- end }}{{ end }}
{{- end }}
