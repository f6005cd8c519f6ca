{{- if .Values.monitoring.serviceMonitor }}
{{- range $program := list "operator" "gateway" }}
{{- $me := dict "root" $ "program" $program }}
# Apart from the gateway's own Service, which may face the internet.
apiVersion: v1
kind: Service
metadata:
  name: aliquot-{{ $program }}-metrics
  namespace: {{ $.Release.Namespace | quote }}
  labels: {{- include "aliquot.labels" $me | nindent 4 }}
spec:
  clusterIP: None
  selector: {{- include "aliquot.selector" $me | nindent 4 }}
  ports:
    - {name: metrics, port: 8702, targetPort: metrics}
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  name: aliquot-{{ $program }}
  namespace: {{ $.Release.Namespace | quote }}
  labels: {{ merge (dict) $.Values.monitoring.labels (include "aliquot.labels" $me | fromYaml) | toJson }}
spec:
  selector:
    matchLabels: {{- include "aliquot.selector" $me | nindent 6 }}
  endpoints:
    - port: metrics
---
{{- end }}
{{- end }}
