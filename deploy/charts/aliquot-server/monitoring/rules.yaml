# For the server, and for operators and gateways where the same Prometheus scrapes them.
groups:
  - name: aliquot-platform
    rules:
      - alert: AliquotCardFailing
        expr: max by (cluster, offering) (aliquot_cards_failing) > 0
        labels: {severity: critical}
        annotations:
          summary: "{{ $value }} {{ $labels.offering }} cards of {{ $labels.cluster }} are failing."
      - alert: AliquotCardHot
        expr: max by (cluster, offering) (aliquot_card_temperature_celsius) > 85
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "A card of {{ $labels.cluster }} is at {{ $value }} °C."
      - alert: AliquotNodesDown
        expr: >-
          max by (cluster) (aliquot_nodes_down) > 0
          unless on (cluster) aliquot_cluster_silence_seconds > 45
        for: 2m
        labels: {severity: warning}
        annotations:
          summary: "{{ $value }} nodes of {{ $labels.cluster }} are down."
      - alert: AliquotClusterSilent
        expr: max by (cluster) (aliquot_cluster_silence_seconds) > 60
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.cluster }} has not reported for {{ $value | humanizeDuration }}."
      - alert: AliquotQueueLong
        expr: max(aliquot_queue_wait_seconds) > 4 * 3600
        labels: {severity: warning}
        annotations:
          summary: "A session has been queued for {{ $value | humanizeDuration }}."
      - alert: AliquotStoragePoolFull
        expr: max by (storage_pool) (aliquot_storage_pool_used_ratio) > 0.9
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.storage_pool }} is {{ $value | humanizePercentage }} full."
      - alert: AliquotCheckFailed
        expr: max by (check) (aliquot_check_problems) > 0
        for: 90s
        labels: {severity: critical}
        annotations:
          summary: "`aliquot check` finds {{ $value }} problems in {{ $labels.check }}."
  # What Aliquot's own alerts cannot tell of.
  - name: aliquot-programs
    rules:
      - alert: AliquotHasNoLeader
        expr: absent(aliquot_server_leader == 1)
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: No server leads, so no session starts and no message is sent.
      - alert: AliquotServerFails
        expr: >-
          sum(rate(aliquot_server_requests_total{status=~"5.."}[5m]))
          / sum(rate(aliquot_server_requests_total[5m])) > 0.05
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "The server fails on {{ $value | humanizePercentage }} of requests."
      - alert: AliquotMailStuck
        expr: max(aliquot_mail_wait_seconds) > 1800
        labels: {severity: warning}
        annotations:
          summary: "A mail has waited for {{ $value | humanizeDuration }}: see `aliquot outbox list`."
      - alert: AliquotCutOffFromServer
        expr: >-
          rate(aliquot_uplink_calls_total{outcome!="ok"}[3m]) > 0
          unless ignoring (outcome) rate(aliquot_uplink_calls_total{outcome="ok"}[3m]) > 0
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: "No call of {{ $labels.instance }} to the server succeeds."
      - alert: AliquotRuntimeFails
        expr: rate(aliquot_operator_runtime_calls_total{outcome="failed"}[5m]) > 0
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: "Calls of {{ $labels.instance }} to its runtime keep failing: see its log."
