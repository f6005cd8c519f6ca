{{- $name := include "server.name" . }}
{{- $port := include "server.portName" . }}
apiVersion: v1
kind: Service
metadata:
  name: {{ $name }}
  labels: {{- include "server.labels" . | nindent 4 }}
  annotations: {{ toJson .Values.service.annotations }}
spec:
  type: {{ .Values.service.type }}
  selector: {{- include "server.selector" . | nindent 4 }}
  ports:
    - name: {{ $port }}
      appProtocol: {{ $port }}
      port: {{ .Values.service.port | default (ternary 80 443 (eq $port "http")) }}
      targetPort: {{ $port }}
{{- with .Values.ingress }}{{ if .enabled }}
{{- $host := (urlParse (include "server.url" $)).hostname }}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: {{ $name }}
  labels: {{- include "server.labels" $ | nindent 4 }}
  # A large cluster's report is past nginx's 1 MB, and the server has limits of its own.
  annotations: {{ merge (dict) .annotations (dict
    "nginx.ingress.kubernetes.io/proxy-body-size" "64m"
    "nginx.ingress.kubernetes.io/proxy-buffering" "off"
    "nginx.ingress.kubernetes.io/proxy-read-timeout" "120"
    "nginx.ingress.kubernetes.io/backend-protocol" (upper $port)
  ) | toJson }}
spec:
  {{- with .className }}
  ingressClassName: {{ . | quote }}
  {{- end }}
  {{- with .tlsSecret }}
  tls:
    - {hosts: [{{ $host | quote }}], secretName: {{ . | quote }}}
  {{- end }}
  rules:
    - host: {{ $host | quote }}
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service: {name: {{ $name }}, port: {name: {{ $port }}}}
{{- end }}{{ end }}
