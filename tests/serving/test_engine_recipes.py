"""What each shipped recipe would run. No engine but llama.cpp runs without a GPU."""

import json
import subprocess
import sys

import pytest

from aliquot.model.api.endpoints import Engine
from aliquot.model.recipes.recipe import read_recipe
from aliquot.model.sync import MemberSpec
from aliquot.runtimes.rendezvous import Place, environment
from aliquot.server.recipes.library import shipped
from aliquot.server.serving.plans import with_port
from tests.support.runs import a_run

MODEL = "org/a $(model) *"
ECHO = f"""#!{sys.executable}
import json, os, sys
print(json.dumps([sys.argv[1:], dict(os.environ)]))
"""


@pytest.fixture
def launch(tmp_path):
    for program in ("vllm", "python3", "llama-server"):
        (tmp_path / program).write_text(ECHO)
        (tmp_path / program).chmod(0o755)

    def launch(recipe, members=1, rank=0, role="both", model=MODEL, **parameters):
        request = read_recipe(shipped()[recipe].text, recipe).session_request(parameters)
        sizes = {"node": "n", "cpu_milli": 1, "memory_mib": 1, "cards": ["a", "b"]}
        spec = a_run("x", members=[MemberSpec(rank=it, **sizes) for it in range(members)])
        places = [Place(f"10.0.0.{it}", 8888, 29500) for it in range(members)]
        env = environment(spec, spec.members[rank], places) | request.env
        env |= {"ALIQUOT_MODEL": model, "ALIQUOT_ROLE": role, "ALIQUOT_STORE_ADDRESS": "store:1"}
        env |= {"PORT": "8888", "PATH": f"{tmp_path}:/usr/bin:/bin", "TMPDIR": str(tmp_path)}
        words, env = json.loads(subprocess.check_output(request.command, env=env, cwd=tmp_path))
        assert model in words
        return dict(zip(words, [*words[1:], None], strict=True)), env

    return launch


@pytest.mark.parametrize(
    ("recipe", "tensor", "pipeline"),
    [
        ("vllm", "--tensor-parallel-size", "--pipeline-parallel-size"),
        ("vllm-ascend", "--tensor-parallel-size", "--pipeline-parallel-size"),
        ("sglang", "--tp-size", "--pp-size"),
    ],
)
def test_cards_are_tensor_parallel_and_members_pipeline_parallel(launch, recipe, tensor, pipeline):
    alone, _ = launch(recipe, args="--length 8 *")
    assert (alone[tensor], alone["--port"], alone["8"], pipeline in alone) == (
        "2",
        "8888",
        "*",
        False,
    )
    first, last = (launch(recipe, members=3, rank=rank)[0] for rank in (0, 2))
    assert (last[pipeline], last["--node-rank"], last["--host"]) == ("3", "2", "10.0.0.2")
    assert ("--headless" in first, "--headless" in last) == (False, recipe != "sglang")


@pytest.mark.parametrize(
    ("recipe", "connector", "port"),
    [
        ("vllm-nixl", "NixlConnector", "VLLM_NIXL_SIDE_CHANNEL_PORT"),
        ("vllm-mooncake", "MooncakeConnector", "VLLM_MOONCAKE_BOOTSTRAP_PORT"),
    ],
)
def test_prefill_produces_and_decode_consumes(launch, recipe, connector, port):
    for role, kv_role in [("prefill", "kv_producer"), ("decode", "kv_consumer")]:
        flags, env = launch(recipe, role=role)
        config = json.loads(flags["--kv-transfer-config"])
        assert (config["kv_connector"], config["kv_role"], env[port]) == (
            connector,
            kv_role,
            "29500",
        )
    assert "--kv-transfer-config" not in launch(recipe)[0]


def test_the_store_is_named_in_a_file_and_llama_cpp_tells_a_file_from_a_repository(launch):
    _, env = launch("vllm-mooncake-store")
    with open(env["MOONCAKE_CONFIG_PATH"]) as file:  # noqa: PTH123
        assert json.load(file)["master_server_address"] == "store:1"
    assert launch("llama-cpp", model="w/m.gguf")[0]["--model"] == "w/m.gguf"
    assert launch("llama-cpp")[0]["--hf-repo"] == MODEL


def test_every_endpoint_recipe_reads_with_its_defaults():
    templates = [read_recipe(row.text, name) for name, row in shipped().items()]
    endpoints = {it.heading.name: it for it in templates if it.heading.kind == "endpoint"}
    assert len(endpoints) == 8
    for template in endpoints.values():
        assert Engine(**template.endpoint_fields(Engine, {})).ready_path
    compile(endpoints["ray-serve"].session_request({}).command[2], "ray-serve", "exec")


def test_only_a_whole_port_word_is_filled_in():
    command = with_port(["echo", "$PORT", "--at=${PORT}", "$HOME; $PORT", *"abcdefgh"])
    printed = subprocess.check_output(command, env={"PORT": "7"}, text=True)
    assert printed == "7 --at=7 $HOME; $PORT a b c d e f g h\n"
    assert with_port(["sh", "-c", "serve $PORT"]) == ["sh", "-c", "serve $PORT"]
