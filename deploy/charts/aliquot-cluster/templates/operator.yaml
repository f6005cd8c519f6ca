{{- $me := dict "root" . "program" "operator" }}
{{- $sessions := .Values.sessions }}
apiVersion: apps/v1
kind: Deployment
metadata:
  name: aliquot-operator
  namespace: {{ .Release.Namespace | quote }}
  labels: {{- include "aliquot.labels" $me | nindent 4 }}
spec:
  replicas: {{ .Values.operator.replicas }}
  selector:
    matchLabels: {{- include "aliquot.selector" $me | nindent 6 }}
  template:
    metadata:
      labels: {{- include "aliquot.labels" $me | nindent 8 }}
      annotations:
        aliquot.dev/checksum: {{ list .Values.joinToken .Values.server.caCert | toJson | sha256sum }}
    spec:
      {{- include "aliquot.pod" $me | nindent 6 }}
          ports:
            - {name: metrics, containerPort: 8702}
          startupProbe: {httpGet: {path: /healthz, port: metrics}, periodSeconds: 2, failureThreshold: 60}
          livenessProbe: {httpGet: {path: /healthz, port: metrics}, timeoutSeconds: 10}
          env:
            - name: ALIQUOT_JOIN_TOKEN
              valueFrom: {secretKeyRef: {name: aliquot-join-token, key: token}}
            {{- include "aliquot.commonVariables" . | indent 12 }}
            {{- include "aliquot.variables" (merge (dict) .Values.operator.env (dict
              "ALIQUOT_OPERATOR_METRICS_PORT" 8702
              "ALIQUOT_DEFAULT_IMAGE" $sessions.defaultImage
              "ALIQUOT_ALLOWED_NETWORKS" (join "," $sessions.allowedNetworks)
              "ALIQUOT_LOG_RETENTION" $sessions.logRetention
              "ALIQUOT_KUBERNETES_NODE_SELECTOR" $sessions.nodeSelector
              "ALIQUOT_KUBERNETES_TOLERATIONS" (toJson $sessions.tolerations)
              "ALIQUOT_KUBERNETES_IMAGE_PULL_POLICY" $sessions.imagePullPolicy
              "ALIQUOT_KUBERNETES_RUNTIME_CLASS" $sessions.runtimeClass
              "ALIQUOT_KUBERNETES_USER_ID" (int64 $sessions.userId)
              "ALIQUOT_KUBERNETES_CPU_BURST" $sessions.cpuBurst
              "ALIQUOT_KUBERNETES_PLACEMENT_DEADLINE" $sessions.placementDeadline
              "ALIQUOT_KUBERNETES_NODE_PATIENCE" $sessions.nodePatience
              "ALIQUOT_KUBERNETES_USE_HAMI" (toString .Values.cards.useHami)
              "ALIQUOT_KUBERNETES_HAMI_SCHEDULER" .Values.cards.hamiScheduler
              "ALIQUOT_KUBERNETES_USE_DRA" (toString .Values.cards.useDra)
              "ALIQUOT_KUBERNETES_DEVICE_CLASS" .Values.cards.deviceClass
              "ALIQUOT_KUBERNETES_RACK_LABELS" (toJson .Values.topology.rackLabels)
              "ALIQUOT_KUBERNETES_RDMA_LABELS" (toJson .Values.topology.rdmaLabels)
              "ALIQUOT_KUBERNETES_CARD_RESERVE" .Values.cards.reserve
              "ALIQUOT_KUBERNETES_SHARED_STORAGE_CLASSES" (toJson .Values.storage.sharedClasses)
            )) | indent 12 }}
