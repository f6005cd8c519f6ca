# From `aliquot cluster add`. It is needed for the first start, and after `aliquot cluster rotate`.
joinToken: ""

server:
  url: ""
  # PEM. The CA behind the server's certificate, if it is a private one.
  caCert: ""
  # A kubernetes.io/tls Secret, for a server that asks for client certificates.
  clientCertSecret: ""

image:
  # Build it from the Containerfile, and push it where the cluster can pull it.
  repository: localhost/aliquot
  tag: "" # the chart's appVersion by default
  pullPolicy: IfNotPresent
  pullSecrets: []

logLevel: INFO
logFormat: json # or text

monitoring:
  # For operator and gateway. It needs the Prometheus Operator.
  serviceMonitor: false
  # What your Prometheus selects by, such as {release: kube-prometheus-stack}.
  labels: {}

operator:
  # One leads, and the others stand by.
  replicas: 2
  resources:
    requests: {cpu: 100m, memory: 256Mi}
    limits: {memory: 1Gi}
  nodeSelector: {}
  tolerations: []
  env: {}

gateway:
  # How users reach it, such as https://gpu.example.org.
  url: ""
  # Sessions are at ID.DOMAIN, so it needs wildcard DNS. By default, the host of `url`.
  sessionDomain: ""
  # With no wildcard DNS: a range such as 9000-9049, one port for each open session.
  sessionPorts: ""
  replicas: 1
  # A kubernetes.io/tls Secret, if the gateway itself is to end TLS rather than an Ingress.
  tlsSecret: ""
  # PEM. The CA behind the certificate that users see, if it is a private one.
  caCert: ""
  service:
    type: ClusterIP
    port: 0 # that of `url` by default
    annotations: {}
  ingress:
    enabled: false
    className: ""
    # For the host of `url` and *.sessionDomain.
    tlsSecret: ""
    annotations: {}
  ssh:
    enabled: true
    # Where users reach it, if not at the host of `url`.
    host: ""
    port: 2222
  resources:
    requests: {cpu: 100m, memory: 256Mi}
    limits: {memory: 1Gi}
  nodeSelector: {}
  tolerations: []
  env: {}

sessions:
  defaultImage: ""
  # IfNotPresent needs no registry for a cached image, but lets anyone run a cached private one.
  imagePullPolicy: Always
  # Private addresses that sessions may reach, such as [10.20.0.0/16].
  allowedNetworks: []
  # A label selector for the nodes to offer, such as aliquot=yes.
  nodeSelector: ""
  tolerations:
    - {key: nvidia.com/gpu, operator: Exists, effect: NoSchedule}
  runtimeClass: ""
  userId: 10000
  # A session may use this many times the CPU that it has booked.
  cpuBurst: 1
  placementDeadline: 1m
  nodePatience: 5m
  # Saved logs are objects in etcd. Past this total, the oldest are deleted.
  logRetention: 256MiB

cards:
  useHami: true
  hamiScheduler: hami-scheduler
  # What NVIDIA's driver keeps of each card.
  reserve: 512MiB
  # Offer the cards that NVIDIA's DRA driver publishes, on nodes that HAMi does not manage.
  useDra: true
  deviceClass: gpu.nvidia.com

# A node's rack, or RDMA domain, is the value of the first of these labels that it has.
topology:
  rackLabels: [aliquot.dev/rack, fabric.topograph.run/tier-0, network.topology.nvidia.com/leaf]
  rdmaLabels: [aliquot.dev/rdma-domain, fabric.topograph.run/tier-1, network.topology.nvidia.com/spine]

storage:
  # StorageClasses whose claims can be ReadWriteMany.
  sharedClasses: []
  # Lets the operator make PersistentVolumes for registered NFS exports.
  nfs: true
