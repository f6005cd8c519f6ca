"""Pods, inventory and use against what HAMi's source asks for. HAMi itself is not run."""

import json

import pytest

from aliquot.model.errors import InvalidError
from aliquot.runtimes.containers import DEFAULT_IMAGE
from aliquot.runtimes.kubernetes import hami
from aliquot.runtimes.kubernetes.exporters import CardUse
from aliquot.runtimes.kubernetes.manifests import Manifests
from aliquot.runtimes.kubernetes.members import read_member
from aliquot.runtimes.kubernetes.nodes import read_node
from aliquot.runtimes.kubernetes.occupants import essentials, read_pod, report_nodes
from aliquot.runtimes.kubernetes.settings import KubernetesSettings
from aliquot.runtimes.kubernetes.values import quantity
from tests.support.runs import a_member, a_run

REGISTER = "hami.io/node-nvidia-register"
DISCOVERED = {
    "nvidia.com/gpu.product": "Tesla-T4",
    "nvidia.com/gpu.count": "4",
    "nvidia.com/gpu.memory": "15360",
}


def a_card(uuid, **fields):
    card = {"id": uuid, "count": 10, "devmem": 46068, "devcore": 100, "type": "NVIDIA L40S"}
    return {**card, "mode": "hami-core", "health": True, **fields}


def a_node(annotations=None, labels=None, allocatable=None, ready="True", spec=None, **settings):
    allocatable = {"cpu": "32", "memory": "128Gi", **(allocatable or {"nvidia.com/gpu": "20"})}
    node = {
        "metadata": {"name": "node", "annotations": annotations or {}, "labels": labels or {}},
        "spec": spec or {},
        "status": {"allocatable": allocatable, "conditions": [{"type": "Ready", "status": ready}]},
    }
    return read_node(node, KubernetesSettings(**{"card_reserve": "0MiB", **settings}))


def hami_node(*cards, annotations=None, **fields):
    cards = cards or (a_card("GPU-a"), a_card("GPU-b", index=1))
    return a_node({REGISTER: json.dumps(cards), **(annotations or {})}, **fields)


def plain_node(labels=None, usable="4"):
    return a_node(labels=DISCOVERED | (labels or {}), allocatable={"nvidia.com/gpu": usable})


def ascend_node(family):
    cards = [a_card(f"NPU-{i}", index=i, type=family, devmem=65536, count=4) for i in range(4)]
    annotations = {f"hami.io/node-register-{family}": json.dumps(cards)}
    return a_node(annotations, allocatable={f"huawei.com/{family}": "16"}, card_reserve="1GiB")


def pod_for(node=None, env=None, **member):
    spec = a_run("true", members=[a_member(**member)], env=env or {})
    manifests = Manifests(spec, KubernetesSettings(), DEFAULT_IMAGE)
    return manifests.pod(spec.members[0], node or hami_node(), "uid")


def a_slice(**fields):
    return pod_for(**{"cards": ["GPU-a"], "vram_mib": 16384, "cores": 2500, **fields})


def card_limits(pod):
    limits = pod["spec"]["containers"][0]["resources"]["limits"]
    return {name: value for name, value in limits.items() if "/" in name}


def variables(pod):
    return {each["name"]: each.get("value") for each in pod["spec"]["containers"][0]["env"]}


class TestInventory:
    def test_the_json_form_leaves_out_zero_and_false_and_has_any_order(self):
        unhealthy = {key: value for key, value in a_card("GPU-b").items() if key != "health"}
        first, second = hami_node({**unhealthy, "index": 1}, a_card("GPU-a", custominfo={})).cards
        assert (first.uuid, first.index, first.fault) == ("GPU-a", 0, None)
        assert (first.model, first.vram_mib, first.max_slices) == ("NVIDIA L40S", 46068, 10)
        assert "unhealthy" in second.fault

    def test_the_comma_form_has_nine_fields_or_seven(self):
        nine = "GPU-a,10,15360,100,NVIDIA-Tesla T4,0,true,3,hami-core:"
        (card,) = a_node({REGISTER: nine}).cards
        assert (card.index, card.model, card.vram_mib, card.fault) == (3, "Tesla T4", 15360, None)
        seven = (
            "GPU-a,4,15360,100,NVIDIA-Tesla T4,0,true:GPU-b,4,15360,100,NVIDIA-Tesla T4,0,false:"
        )
        cards = a_node({REGISTER: seven}).cards
        assert [(card.index, bool(card.fault)) for card in cards] == [(0, False), (1, True)]

    @pytest.mark.parametrize("text", ["[{", "[1]", '[{"count": 1}]', "GPU-a,ten:"])
    def test_an_unreadable_annotation_is_the_nodes_fault_and_no_crash(self, text):
        assert REGISTER in a_node({REGISTER: text}).fault

    def test_allocatable_counts_slots_and_not_cards(self):
        assert len(hami_node(allocatable={"nvidia.com/gpu": "20"}).cards) == 2

    def test_an_unanswered_handshake_is_normal(self):
        node = hami_node(annotations={"hami.io/node-handshake": "Requesting_2020-01-01 00:00:00"})
        assert [node.fault, *(card.fault for card in node.cards)] == [None] * 3

    def test_a_card_needs_a_ready_node_a_live_plugin_and_no_cordon(self):
        assert "not ready" in hami_node(ready="False").fault
        assert all(card.fault for card in hami_node(allocatable={"nvidia.com/gpu": "0"}).cards)
        cordoned = hami_node(annotations={"hami.io/device-cordon": "GPU-x, GPU-b"})
        assert [bool(card.fault) for card in cordoned.cards] == [False, True]

    @pytest.mark.parametrize("mode", ["mig", "mps"])
    def test_cards_in_other_modes_are_not_offered(self, mode):
        assert mode in hami_node(a_card("GPU-a", mode=mode)).cards[0].fault

    def test_scaled_memory_is_not_oversold_where_the_true_size_is_known(self):
        node = hami_node(a_card("GPU-a", devmem=30720), labels=DISCOVERED)
        assert node.cards[0].vram_mib == 15360

    def test_four_quarters_leave_the_driver_its_part(self):
        reserve = KubernetesSettings().card_reserve
        (card,) = hami_node(a_card("GPU-a", devmem=15360), card_reserve=reserve).cards
        limits = card_limits(a_slice(vram_mib=card.vram_mib // 4))
        assert 4 * int(limits["nvidia.com/gpumem"]) <= 15360 - 450

    def test_a_plain_node_has_whole_cards_from_feature_discovery(self):
        cuda = {
            f"nvidia.com/cuda.runtime-version.{k}": v for k, v in [("major", "12"), ("minor", "4")]
        }
        node = plain_node(cuda, usable="3")
        assert {(c.model, c.vram_mib, c.max_slices) for c in node.cards} == {("Tesla T4", 15360, 1)}
        assert ([bool(card.fault) for card in node.cards], node.cuda) == ([0, 0, 0, 1], 12040)

    @pytest.mark.parametrize(
        "labels", [{"nvidia.com/gpu.product": "Tesla-T4-SHARED"}, {"nvidia.com/gpu.replicas": "4"}]
    )
    def test_cards_that_nvidia_time_slices_are_not_sold_as_whole(self, labels):
        cards = plain_node(labels, usable="16").cards
        assert [bool(card.fault) for card in cards] == [True] * 4

    def test_cards_that_nothing_describes_are_not_offered_and_that_is_said(self):
        node = a_node()
        assert (node.cards, "feature discovery" in node.warning) == ([], True)

    def test_the_annotation_of_a_removed_hami_can_be_ignored(self):
        node = hami_node(labels=DISCOVERED, use_hami=False)
        assert {card.max_slices for card in node.cards} == {1}

    def test_a_taint_closes_a_node_unless_sessions_tolerate_it(self):
        def fault(key):
            return hami_node(spec={"taints": [{"key": key, "effect": "NoSchedule"}]}).fault

        assert (fault("nvidia.com/gpu"), "reserved" in fault("reserved")) == (None, True)


class TestRequests:
    def test_a_slice_sets_every_limit_itself_with_memory_as_a_bare_number_of_mib(self):
        assert card_limits(a_slice()) == {
            "nvidia.com/gpu": "1",
            "nvidia.com/gpumem": "16384",
            "nvidia.com/gpucores": "25",
        }

    def test_it_names_hamis_scheduler_and_does_not_hide_from_its_webhook(self):
        pod = a_slice()
        assert pod["spec"]["schedulerName"] == "hami-scheduler"
        assert "hami.io/webhook" not in pod["metadata"]["labels"]

    def test_the_node_is_pinned_by_affinity_and_never_by_name(self):
        spec = a_slice()["spec"]
        required = spec["affinity"]["nodeAffinity"][
            "requiredDuringSchedulingIgnoredDuringExecution"
        ]
        pin = {"key": "metadata.name", "operator": "In", "values": ["node"]}
        assert required == {"nodeSelectorTerms": [{"matchFields": [pin]}]}
        assert "nodeName" not in spec

    def test_exactly_as_many_cards_are_pinned_as_asked_for_with_no_spaces(self):
        pod = a_slice(cards=["GPU-a", "GPU-b"])
        assert pod["metadata"]["annotations"] == {"nvidia.com/use-gpuuuid": "GPU-a,GPU-b"}
        assert card_limits(pod)["nvidia.com/gpu"] == "2"

    def test_a_tiny_share_is_never_rounded_to_zero_which_means_no_limit(self):
        limits = card_limits(a_slice(vram_mib=0, cores=9))
        assert (limits["nvidia.com/gpumem"], limits["nvidia.com/gpucores"]) == ("1", "1")

    def test_shares_that_fill_a_card_do_not_add_up_to_more_than_hami_allows(self):
        assert 8 * int(card_limits(a_slice(cores=1250))["nvidia.com/gpucores"]) <= 100

    def test_the_cap_on_cores_stands_even_with_no_active_neighbour(self):
        assert variables(a_slice())["GPU_CORE_UTILIZATION_POLICY"] == "force"

    def test_a_whole_card_on_a_hami_node_takes_all_memory_and_cores(self):
        pod = pod_for(cards=["GPU-b"], exclusive=True)
        assert card_limits(pod) == {
            "nvidia.com/gpu": "1",
            "nvidia.com/gpumem-percentage": "100",
            "nvidia.com/gpucores": "100",
        }
        assert pod["metadata"]["annotations"] == {"nvidia.com/use-gpuuuid": "GPU-b"}

    def test_a_whole_card_on_a_plain_node_keeps_clear_of_hami(self):
        pod = pod_for(plain_node(), cards=["node-gpu-0", "node-gpu-1"], exclusive=True)
        assert card_limits(pod) == {"nvidia.com/gpu": "2"}
        assert pod["metadata"]["labels"]["hami.io/webhook"] == "ignore"
        assert "schedulerName" not in pod["spec"]
        assert "annotations" not in pod["metadata"]

    def test_a_pod_with_no_card_sees_none(self):
        pod = pod_for(env={"NVIDIA_VISIBLE_DEVICES": "all"})
        assert (card_limits(pod), variables(pod)["NVIDIA_VISIBLE_DEVICES"]) == ({}, "none")

    @pytest.mark.parametrize(
        "name",
        [
            *("CUDA_DISABLE_CONTROL", "CUDA_DEVICE_MEMORY_LIMIT_0", "CUDA_DEVICE_SM_LIMIT"),
            *("CUDA_DEVICE_MEMORY_SHARED_CACHE", "GPU_CORE_UTILIZATION_POLICY", "CUDA_REDIRECT"),
            *("CUDA_TASK_PRIORITY", "LD_PRELOAD", "LD_AUDIT", "NVIDIA_VISIBLE_DEVICES"),
            *("ASCEND_VISIBLE_DEVICES", "CUDA_VISIBLE_DEVICES", "RECORD_KERNEL_INTERVAL"),
            *("ACTIVE_OOM_KILLER", "CUDA_OVERSUBSCRIBE", "CUDA_MPS_PIPE_DIRECTORY"),
        ],
    )
    def test_a_variable_that_lifts_the_limits_changes_nothing(self, name):
        def shape(pod):
            return {key: value for key, value in variables(pod).items() if "_ID" not in key}

        assert shape(a_slice(env={name: "disable"})) == shape(a_slice())

    def test_nothing_is_privileged_on_the_host_or_imported_wholesale(self):
        text = json.dumps(a_slice())
        assert not [word for word in ("privileged", "hostPath", "envFrom", "USR") if word in text]


class TestAscend:
    def test_its_cards_are_cut_to_templates_and_lose_nothing_to_nvidias_driver(self):
        card = ascend_node("Ascend910B2").cards[0]
        assert (card.model, card.vram_mib, card.fault) == ("Ascend910B2", 65536, None)
        assert card.slice_vram_mib == [8192, 16384, 32768]

    def test_a_slice_asks_for_memory_and_never_for_cores(self):
        pod = pod_for(ascend_node("Ascend910B3"), cards=["NPU-1"], vram_mib=16384, cores=2500)
        assert card_limits(pod) == {
            "huawei.com/Ascend910B3": "1",
            "huawei.com/Ascend910B3-memory": "16384",
        }
        assert pod["metadata"]["annotations"] == {"hami.io/use-Ascend910B3-uuid": "NPU-1"}

    def test_a_pod_with_no_card_sees_none_whatever_its_image_says(self):
        node = ascend_node("Ascend910B3")
        assert variables(pod_for(node))["ASCEND_VISIBLE_DEVICES"] == ""
        assert "ASCEND_VISIBLE_DEVICES" not in variables(pod_for(node, cards=["NPU-0"]))

    def test_several_cards_must_be_whole(self):
        node, cards = ascend_node("Ascend910B3"), ["NPU-0", "NPU-1"]
        whole = pod_for(node, cards=cards, exclusive=True)
        assert card_limits(whole) == {"huawei.com/Ascend910B3": "2"}
        with pytest.raises(InvalidError, match="whole"):
            pod_for(node, cards=cards, vram_mib=16384)

    def test_a_910c_comes_in_pairs(self):
        with pytest.raises(InvalidError, match="pairs"):
            pod_for(ascend_node("Ascend910C"), cards=["NPU-0"], exclusive=True)


def foreign(allocated=None, phase="Running", containers=1, metadata=None, spec=None, **status):
    annotations = {"hami.io/vgpu-node": "node", "hami.io/vgpu-devices-allocated": allocated}
    return {
        "metadata": {"annotations": annotations if allocated else {}, **(metadata or {})},
        "spec": {"containers": [{}] * containers, **(spec or {})},
        "status": {"phase": phase, **status},
    }


def taken(*pods, node=None, held=None):
    pods = [read_pod(pod, "aliquot") for pod in pods]
    (report,) = report_nodes([node or hami_node()], pods, held or {})
    return [(c.foreign_vram_mib, c.foreign_cores, c.foreign_slices) for c in report.cards]


class TestOtherPods:
    ONE = "GPU-a,NVIDIA,8192,30:;"

    def test_each_entry_takes_memory_cores_and_a_slot(self):
        two_cards = foreign("GPU-a,NVIDIA,8192,30:GPU-b,NVIDIA,8192,30:;")
        with_a_sidecar = foreign(";GPU-a,NVIDIA,1024,0:;", containers=2)
        assert taken(two_cards, with_a_sidecar) == [(9216, 3000, 2), (8192, 3000, 1)]

    def test_a_share_is_booked_before_binding_and_until_the_pod_has_finished(self):
        unbound = foreign(self.ONE, "Pending")
        terminating = foreign(self.ONE, metadata={"deletionTimestamp": "2026-01-01T00:00:00Z"})
        assert taken(unbound, terminating)[0] == (16384, 6000, 2)
        assert taken(foreign(self.ONE, "Succeeded"), foreign(self.ONE, "Failed"))[0] == (0, 0, 0)

    def test_an_init_container_counts_only_until_it_is_done(self):
        both = "GPU-a,NVIDIA,20000,10:;" + self.ONE
        done = [{"type": "Initialized", "status": "True"}]
        assert taken(foreign(both, "Pending"))[0] == (20000, 3000, 1)
        assert taken(foreign(both, conditions=done))[0] == (8192, 3000, 1)

    def test_all_cores_shut_others_out(self):
        assert taken(foreign("GPU-a,NVIDIA,1024,100:;"))[0] == (1024, 10_000, 10)

    def test_an_old_mig_suffix_is_stripped_and_nonsense_is_passed_over(self):
        assert taken(foreign("GPU-a[1-0],NVIDIA,8192,0:;"), foreign("x,y:;,,,"))[0] == (8192, 0, 1)

    def test_ascend_shares_count_too(self):
        key = "hami.io/Ascend910B3-devices-allocated"
        annotations = {"hami.io/vgpu-node": "node", key: "NPU-0,Ascend910B3,16384,0:;"}
        pod = foreign(metadata={"annotations": annotations})
        assert taken(pod, node=ascend_node("Ascend910B3"))[0] == (16384, 0, 1)

    def test_on_a_plain_node_they_take_whole_cards_that_our_runs_do_not_have(self):
        container = {"resources": {"limits": {"nvidia.com/gpu": "2"}}}
        pod = foreign(spec={"nodeName": "node", "containers": [container]})
        cards = taken(pod, node=plain_node(), held={"run": {"node-gpu-3"}})
        assert [slices for _, _, slices in cards] == [0, 1, 1, 0]

    def test_a_pod_of_ours_is_foreign_only_once_its_run_has_ended(self):
        labels = {"aliquot.dev/operator": "aliquot", "aliquot.dev/run": "run"}
        pod = foreign(self.ONE, metadata={"labels": labels})
        assert taken(pod, held={"run": {"GPU-a"}})[0] == (0, 0, 0)
        assert taken(pod)[0] == (8192, 3000, 1)

    def test_cpu_counts_as_the_scheduler_counts_it(self):
        def wants(cpu, **more):
            return {"resources": {"requests": {"cpu": cpu}}, **more}

        inits = [wants("250m", restartPolicy="Always"), wants("3")]
        pod = foreign(spec={"containers": [wants("1"), wants("1")], "initContainers": inits})
        assert read_pod(pod, "aliquot").cpu_milli == 3250

    @pytest.mark.parametrize(("text", "number"), [("8k", 8000), ("1Ki", 1024), ("1e3", 1000)])
    def test_quantities_may_come_back_in_another_form(self, text, number):
        assert quantity(text) == number

    @pytest.mark.parametrize(
        "written",
        [
            {"hami.io/vgpu-devices-allocated": "GPU-b,NVIDIA,1,1:;"},
            {"hami.io/bind-phase": "failed"},
        ],
    )
    def test_a_wrong_card_or_a_failed_binding_is_refused_at_once(self, written):
        pod = essentials(foreign(metadata={"annotations": written}, spec={"nodeName": "node"}))
        obstacle = read_member(pod, a_member(cards=["GPU-a"]), "image", False).obstacle
        assert (obstacle.cause, obstacle.patience) == ("refused", "none")

    def test_a_locked_node_is_noticed(self):
        assert hami.is_locked({"hami.io/mutex.lock": "2026-01-01T00:00:00Z,default,pod"})
        assert not hami_node().is_locked


def use(*lines, pod="mine", **member):
    cards = CardUse()
    cards.add("\n".join(lines))
    return cards.of(pod, a_member(**{"cards": ["GPU-a"], **member}))


def container(metric, value, pod="mine"):
    return f'hami_{metric}{{pod="{pod}",device_uuid="GPU-a",zone="vGPU"}} {value}'


def card(percent):
    return f'hami_host_gpu_utilization_ratio{{device_uuid="GPU-a"}} {percent}'


class TestUse:
    BUSY = container("container_device_utilization_ratio", 40)
    QUIET = container("container_device_utilization_ratio", 0)

    def test_the_ratio_is_a_percentage_and_each_slice_has_its_own(self):
        page = self.BUSY, container("vgpu_memory_used_bytes", 2**31), card(40)
        assert use(*page) == (40, 2048)
        assert use(*page, pod="neighbour") == (0, 0)

    def test_the_older_names_are_read_too(self):
        labels = '{podname="mine",deviceuuid="GPU-a"}'
        percent = f"Device_utilization_desc_of_container{labels} 12"
        assert use(percent, f"vGPU_device_memory_usage_in_bytes{labels} 1.048576e+06") == (12, 1)

    def test_it_is_idle_only_when_both_signals_agree(self):
        def after(seconds):
            return use(
                self.QUIET, card(0), container("container_last_kernel_elapsed_seconds", seconds)
            )

        assert (after(2)[0] > 0, after(900)[0]) == (True, 0)

    def test_work_on_the_card_that_nobody_owns_is_unknown(self):
        assert use(self.QUIET, card(80))[0] is None

    def test_a_failed_scrape_is_unknown(self):
        assert use() == use(exclusive=True) == (None, None)

    def test_dcgm_speaks_for_whole_cards_only(self):
        page = 'DCGM_FI_DEV_GPU_UTIL{UUID="GPU-a"} 70', 'DCGM_FI_DEV_FB_USED{UUID="GPU-a"} 900'
        assert (use(*page, exclusive=True), use(*page)) == ((70, 900), (None, None))

    def test_on_a_plain_node_dcgms_pod_label_finds_the_card(self):
        line = 'DCGM_FI_DEV_GPU_UTIL{UUID="GPU-z",pod="mine"} 55'
        assert use(line, cards=["node-gpu-0"], exclusive=True)[0] == 55


def test_core_scaling_is_read_and_a_borrower_sets_no_cpu_aside():
    scaled, plain = hami_node(a_card("GPU-a", devcore=250), a_card("GPU-b", index=1)).cards
    assert (scaled.core_scaling, plain.core_scaling) == (2.5, 1)
    own, lent = (a_slice(borrows=it)["spec"]["containers"][0]["resources"] for it in (False, True))
    assert (lent["requests"]["cpu"], lent["limits"]) == ("1m", own["limits"])
