# Where users and clusters reach the server, such as https://aliquot.example.org.
publicUrl: ""

# One leads, and all of them answer.
replicas: 2

database:
  # postgresql://USER:PASSWORD@HOST/NAME
  url: ""
  # Or a Secret that has it under the key `url`.
  existingSecret: ""

# A Secret with `server-key` (32 characters or more) and `admin-key` (24 or more). Without one the
# chart makes both, once. Give one if the chart is rendered without a cluster, as Argo CD does.
keysSecret: ""

# A ReadWriteMany claim for the backup that a migration takes first. Without one, that backup lasts
# only as long as the pod that migrated.
backupClaim: ""

image:
  # Build it from the Containerfile, and push it where the cluster can pull it.
  repository: localhost/aliquot
  tag: "" # the chart's appVersion by default
  pullPolicy: IfNotPresent
  pullSecrets: []

tls:
  # A kubernetes.io/tls Secret, if the server itself is to end TLS rather than an Ingress.
  secret: ""
  # PEM. The CA behind the certificate that users see, if it is a private one.
  caCert: ""
  # PEM. Only clients with a certificate from this CA get in. It needs `secret`.
  clientCaCert: ""

service:
  type: ClusterIP
  port: 0 # 443 with tls.secret, and otherwise 80
  annotations: {}

ingress:
  enabled: false
  className: ""
  tlsSecret: ""
  annotations: {}

resources:
  requests: {cpu: 500m, memory: 512Mi}
  limits: {memory: 2Gi}
nodeSelector: {}
tolerations: []

logFormat: json # or text

monitoring:
  # These two need the Prometheus Operator.
  serviceMonitor: false
  rules: false
  # A ConfigMap that Grafana's sidecar picks up.
  dashboard: false
  # A Secret that has, under `key`, a platform admin's `aliquot key create --scope read`.
  keySecret: ""
  # What your Prometheus selects by, such as {release: kube-prometheus-stack}.
  labels: {}
  # Added to the ServiceMonitor's, such as the client certificate that tls.clientCaCert asks for.
  tlsConfig: {}
  # A Prometheus or VictoriaMetrics for dashboard widgets that hold PromQL.
  prometheusUrl: ""

# Further settings, such as ALIQUOT_GRACE_SECONDS.
env: {}
