rule_files: [../../deploy/charts/aliquot-server/monitoring/rules.yaml]
tests:
  - name: Two replicas make one alert, and a silent cluster's nodes make none
    interval: 1m
    input_series:
      - {series: 'aliquot_cards_failing{cluster="a",offering="A100",instance="1"}', values: 2x9}
      - {series: 'aliquot_cards_failing{cluster="a",offering="A100",instance="2"}', values: 2x9}
      - {series: 'aliquot_nodes_down{cluster="a"}', values: 3x9}
      - {series: 'aliquot_nodes_down{cluster="b"}', values: 40x9}
      - {series: 'aliquot_cluster_silence_seconds{cluster="a"}', values: 5x9}
      - {series: 'aliquot_cluster_silence_seconds{cluster="b"}', values: 60+60x9}
      - {series: 'aliquot_server_leader{instance="1"}', values: 0x9}
      - {series: 'aliquot_server_leader{instance="2"}', values: 1 1 1 1 1 1 0x3}
      - {series: 'aliquot_uplink_calls_total{instance="cut",outcome="ok"}', values: 7x9}
      - {series: 'aliquot_uplink_calls_total{instance="cut",outcome="unreachable"}', values: 0+30x9}
      - {series: 'aliquot_uplink_calls_total{instance="flaky",outcome="ok"}', values: 0+9x9}
      - {series: 'aliquot_uplink_calls_total{instance="flaky",outcome="unreachable"}', values: 0+1x9}
    promql_expr_test:
      - expr: count by (alertname, cluster, instance) (ALERTS{alertstate="firing"})
        eval_time: 5m
        exp_samples:
          - {labels: '{alertname="AliquotCardFailing",cluster="a"}', value: 1}
          - {labels: '{alertname="AliquotNodesDown",cluster="a"}', value: 1}
          - {labels: '{alertname="AliquotClusterSilent",cluster="b"}', value: 1}
          - {labels: '{alertname="AliquotCutOffFromServer",instance="cut"}', value: 1}
      - expr: count(ALERTS{alertname="AliquotHasNoLeader",alertstate="firing"})
        eval_time: 9m
        exp_samples:
          - {labels: "{}", value: 1}
