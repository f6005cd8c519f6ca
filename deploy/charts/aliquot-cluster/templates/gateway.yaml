{{- $me := dict "root" . "program" "gateway" }}
{{- $gateway := .Values.gateway }}
{{- $health := dict "path" "/_aliquot/healthz" "port" "web" "scheme" (ternary "HTTP" "HTTPS" (empty $gateway.tlsSecret)) | toJson }}
{{- $domain := include "aliquot.sessionDomain" . }}
apiVersion: apps/v1
kind: Deployment
metadata:
  name: aliquot-gateway
  namespace: {{ .Release.Namespace | quote }}
  labels: {{- include "aliquot.labels" $me | nindent 4 }}
spec:
  replicas: {{ $gateway.replicas }}
  selector:
    matchLabels: {{- include "aliquot.selector" $me | nindent 6 }}
  template:
    metadata:
      labels: {{- include "aliquot.labels" $me | nindent 8 }}
      annotations:
        aliquot.dev/checksum: {{ list .Values.server.caCert $gateway.caCert | toJson | sha256sum }}
    spec:
      {{- include "aliquot.pod" $me | nindent 6 }}
          ports:
            - {name: web, containerPort: 8701}
            - {name: metrics, containerPort: 8702}
            {{- if $gateway.ssh.enabled }}
            - {name: ssh, containerPort: 2222}
            {{- end }}
          # It listens once the operator has made its key.
          startupProbe: {httpGet: {{ $health }}, periodSeconds: 2, failureThreshold: 150}
          readinessProbe: {httpGet: {{ $health }}, timeoutSeconds: 5}
          livenessProbe: {httpGet: {{ $health }}, timeoutSeconds: 10, failureThreshold: 6}
          env:
            {{- include "aliquot.commonVariables" . | indent 12 }}
            {{- include "aliquot.variables" (merge (dict) $gateway.env (dict
              "ALIQUOT_GATEWAY_LISTEN" "0.0.0.0"
              "ALIQUOT_GATEWAY_PORT" 8701
              "ALIQUOT_GATEWAY_METRICS_PORT" 8702
              "ALIQUOT_GATEWAY_URL" (include "aliquot.gatewayUrl" .)
              "ALIQUOT_SESSION_DOMAIN" $domain
              "ALIQUOT_SESSION_PORTS" $gateway.sessionPorts
              "ALIQUOT_TLS_CERT" (ternary "" "/etc/aliquot/tls/tls.crt" (empty $gateway.tlsSecret))
              "ALIQUOT_TLS_KEY" (ternary "" "/etc/aliquot/tls/tls.key" (empty $gateway.tlsSecret))
              "ALIQUOT_TLS_CA" (ternary "" "/etc/aliquot/authorities/gateway.pem" (empty $gateway.caCert))
              "ALIQUOT_SSH_PORT" (ternary 2222 "" $gateway.ssh.enabled)
              "ALIQUOT_SSH_PUBLIC_PORT" (ternary $gateway.ssh.port "" $gateway.ssh.enabled)
              "ALIQUOT_SSH_HOST" $gateway.ssh.host
            )) | indent 12 }}
---
apiVersion: v1
kind: Service
metadata:
  name: aliquot-gateway
  namespace: {{ .Release.Namespace | quote }}
  labels: {{- include "aliquot.labels" $me | nindent 4 }}
  annotations: {{ toJson $gateway.service.annotations }}
spec:
  type: {{ $gateway.service.type }}
  selector: {{- include "aliquot.selector" $me | nindent 4 }}
  ports:
    - {name: web, port: {{ include "aliquot.gatewayPort" . }}, targetPort: web}
    {{- if $gateway.ssh.enabled }}
    - {name: ssh, port: {{ $gateway.ssh.port }}, targetPort: ssh}
    {{- end }}
    {{- with $gateway.sessionPorts }}
    {{- $ends := splitList "-" . }}
    {{- range untilStep (atoi (first $ends)) (atoi (last $ends) | add1 | int) 1 }}
    - {name: session-{{ . }}, port: {{ . }}}
    {{- end }}
    {{- end }}
{{- if $gateway.ingress.enabled }}
{{- $hosts := list (include "aliquot.gatewayHost" .) }}
{{- if $domain }}{{ $hosts = append $hosts (printf "*.%s" $domain) }}{{ end }}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: aliquot-gateway
  namespace: {{ .Release.Namespace | quote }}
  labels: {{- include "aliquot.labels" $me | nindent 4 }}
  # Uploads, logs and notebooks are long streams, which a proxy must not buffer or cut.
  annotations: {{ merge (dict) $gateway.ingress.annotations (dict
    "nginx.ingress.kubernetes.io/proxy-body-size" "0"
    "nginx.ingress.kubernetes.io/proxy-buffering" "off"
    "nginx.ingress.kubernetes.io/proxy-request-buffering" "off"
    "nginx.ingress.kubernetes.io/proxy-read-timeout" "3600"
    "nginx.ingress.kubernetes.io/proxy-send-timeout" "3600"
    "nginx.ingress.kubernetes.io/backend-protocol" (ternary "HTTP" "HTTPS" (empty $gateway.tlsSecret))
  ) | toJson }}
spec:
  {{- with $gateway.ingress.className }}
  ingressClassName: {{ . | quote }}
  {{- end }}
  {{- with $gateway.ingress.tlsSecret }}
  tls:
    - {secretName: {{ . | quote }}, hosts: {{ toJson $hosts }}}
  {{- end }}
  rules:
    {{- range $hosts }}
    - host: {{ . | quote }}
      http:
        paths:
          - path: /
            pathType: Prefix
            backend: {service: {name: aliquot-gateway, port: {name: web}}}
    {{- end }}
{{- end }}
