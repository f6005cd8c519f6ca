import json

from aliquot.runtimes.kubernetes.occupants import report_nodes
from tests.kubernetes.test_hami import a_card, hami_node


def test_topology_comes_from_hamis_scores_and_the_nodes_labels():
    cards = [a_card(f"GPU-{name}", index=i, numa=i // 2) for i, name in enumerate("abc")]
    scores = [
        {"uuid": "GPU-a", "score": {"GPU-b": 60, "GPU-c": 110}},
        {"uuid": "GPU-b", "score": {"GPU-a": 60, "GPU-c": 10}},
        {"uuid": "GPU-c", "score": {"GPU-a": 110, "GPU-b": 10}},
    ]
    labels = {"network.topology.nvidia.com/leaf": "s1", "aliquot.dev/rack": "r7"}

    def read(text):
        node = hami_node(*cards, annotations={"hami.io/node-nvidia-score": text}, labels=labels)
        return report_nodes([node], [], {})[0]

    node = read(json.dumps(scores))
    assert [(card.nvlink, card.numa) for card in node.cards] == [(0, 0), (None, 0), (0, 1)]
    assert (node.rack, node.rdma_domain) == ("r7", None)
    for garbled in ("", "{", "[1]", '[{"uuid": "GPU-a", "score": {"GPU-b": "x"}}]', "[" * 10**5):
        assert [(card.nvlink, card.fault) for card in read(garbled).cards] == [(None, None)] * 3
