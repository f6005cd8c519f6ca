{{- $name := include "server.name" . }}
{{- $monitoring := .Values.monitoring }}
{{- if $monitoring.serviceMonitor }}
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  name: {{ $name }}
  labels: {{ merge (dict) $monitoring.labels (include "server.labels" . | fromYaml) | toJson }}
spec:
  selector:
    matchLabels: {{- include "server.selector" . | nindent 6 }}
  endpoints:
    - port: {{ include "server.portName" . }}
      scheme: {{ include "server.portName" . }}
      authorization:
        credentials:
          name: {{ required "Set monitoring.keySecret to a Secret with a platform admin's read key." $monitoring.keySecret | quote }}
          key: key
      {{- if .Values.tls.secret }}
      {{- $tls := dict "serverName" (urlParse (include "server.url" .)).hostname }}
      {{- if .Values.tls.caCert }}
      {{- $_ := set $tls "ca" (dict "configMap" (dict "name" (printf "%s-authorities" $name) "key" "server.pem")) }}
      {{- end }}
      tlsConfig: {{ merge (dict) $monitoring.tlsConfig $tls | toJson }}
      {{- end }}
---
{{- end }}
{{- if $monitoring.rules }}
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: {{ $name }}
  labels: {{ merge (dict) $monitoring.labels (include "server.labels" . | fromYaml) | toJson }}
spec: {{- .Files.Get "monitoring/rules.yaml" | nindent 2 }}
---
{{- end }}
{{- if $monitoring.dashboard }}
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ $name }}-dashboard
  labels:
    grafana_dashboard: "1"
    {{- include "server.labels" . | nindent 4 }}
data:
  aliquot.json: {{ .Files.Get "monitoring/dashboard.json" | quote }}
{{- end }}
