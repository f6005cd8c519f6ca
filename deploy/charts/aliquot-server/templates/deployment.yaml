{{- $name := include "server.name" . }}
{{- $tls := .Values.tls }}
{{- if and $tls.clientCaCert (not $tls.secret) }}
{{- fail "tls.clientCaCert needs tls.secret: only a server that ends TLS can check its clients." }}
{{- end }}
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ $name }}
  labels: {{- include "server.labels" . | nindent 4 }}
spec:
  replicas: {{ .Values.replicas }}
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 1}
  selector:
    matchLabels: {{- include "server.selector" . | nindent 6 }}
  template:
    metadata:
      labels: {{- include "server.labels" . | nindent 8 }}
      annotations:
        aliquot.dev/settings: {{ list .Values.database $tls | toJson | sha256sum }}
    spec:
      # The server never talks to Kubernetes.
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        runAsGroup: 65532
        {{- if .Values.backupClaim }}
        fsGroup: 65532
        fsGroupChangePolicy: OnRootMismatch
        {{- end }}
        seccompProfile: {type: RuntimeDefault}
      imagePullSecrets:
        {{- range .Values.image.pullSecrets }}
        - name: {{ . | quote }}
        {{- else }} []
        {{- end }}
      nodeSelector: {{ toJson .Values.nodeSelector }}
      tolerations: {{ toJson .Values.tolerations }}
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {{- include "server.selector" . | nindent 14 }}
      volumes:
        - {name: tmp, emptyDir: {}}
        {{- with .Values.backupClaim }}
        - {name: backups, persistentVolumeClaim: {claimName: {{ . | quote }}}}
        {{- end }}
        - {name: authorities, configMap: {name: {{ $name }}-authorities}}
        {{- if $tls.secret }}
        - {name: tls, secret: {secretName: {{ $tls.secret | quote }}}}
        {{- end }}
      containers:
        - name: server
          image: "{{ .Values.image.repository }}:{{ .Values.image.tag | default .Chart.AppVersion }}"
          imagePullPolicy: {{ .Values.image.pullPolicy }}
          args:
            - server
            - --listen=0.0.0.0
            - --port=8700
            {{- if $tls.secret }}
            - --tls-cert=/etc/aliquot/tls/tls.crt
            - --tls-key=/etc/aliquot/tls/tls.key
            {{- end }}
            {{- if $tls.clientCaCert }}
            - --client-ca=/etc/aliquot/authorities/clients.pem
            {{- end }}
          env:
            - {name: ALIQUOT_DATA_DIR, value: /tmp/data}
            {{- if .Values.backupClaim }}
            - {name: ALIQUOT_BACKUP_DIR, value: /backups}
            {{- end }}
            - {name: ALIQUOT_PUBLIC_URL, value: {{ include "server.url" . | quote }}}
            - {name: ALIQUOT_LOG_FORMAT, value: {{ .Values.logFormat | quote }}}
            {{- with .Values.monitoring.prometheusUrl }}
            - {name: ALIQUOT_PROMETHEUS_URL, value: {{ . | quote }}}
            {{- end }}
            - name: ALIQUOT_DATABASE_URL
              valueFrom:
                secretKeyRef:
                  name: {{ .Values.database.existingSecret | default (printf "%s-database" $name) | quote }}
                  key: url
            - name: ALIQUOT_SERVER_KEY
              valueFrom:
                secretKeyRef: {name: {{ include "server.keysSecret" . | quote }}, key: server-key}
            - name: ALIQUOT_ADMIN_KEY
              valueFrom:
                secretKeyRef: {name: {{ include "server.keysSecret" . | quote }}, key: admin-key}
            {{- if $tls.caCert }}
            - {name: ALIQUOT_TLS_CA, value: /etc/aliquot/authorities/server.pem}
            {{- end }}
            {{- range $variable, $value := .Values.env }}
            - {name: {{ $variable | quote }}, value: {{ toString $value | replace "$" "$$" | quote }}}
            {{- end }}
          ports:
            - {name: {{ include "server.portName" . }}, containerPort: 8700}
          startupProbe: # a migration may take a while
            tcpSocket: {port: 8700}
            periodSeconds: 2
            failureThreshold: 300
          readinessProbe:
            {{- if $tls.clientCaCert }}
            tcpSocket: {port: 8700} # the kubelet has no client certificate
            {{- else }}
            httpGet: {path: /healthz, port: 8700, scheme: {{ include "server.portName" . | upper }}}
            {{- end }}
            periodSeconds: 5
            timeoutSeconds: 3
          livenessProbe: # not /healthz: a restart does not mend the database
            tcpSocket: {port: 8700}
            periodSeconds: 10
          lifecycle:
            preStop: # until the Service has stopped sending it requests
              sleep: {seconds: 5}
          terminationMessagePolicy: FallbackToLogsOnError
          resources: {{ toJson .Values.resources }}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: tmp, mountPath: /tmp}
            {{- if .Values.backupClaim }}
            - {name: backups, mountPath: /backups}
            {{- end }}
            - {name: authorities, mountPath: /etc/aliquot/authorities, readOnly: true}
            {{- if $tls.secret }}
            - {name: tls, mountPath: /etc/aliquot/tls, readOnly: true}
            {{- end }}
{{- if gt (int .Values.replicas) 1 }}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: {{ $name }}
  labels: {{- include "server.labels" . | nindent 4 }}
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {{- include "server.selector" . | nindent 6 }}
{{- end }}
