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
  annotations: {{ toJson .annotations }}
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
