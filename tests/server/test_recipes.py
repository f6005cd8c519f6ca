"""Publishing recipes, finding the right one, and starting from it."""

from tests.support.world import World, a_node, refused

TRAIN = """\
name: train
description: Trains a model.
kind: job
command: python train.py --data ${{ data }} --lr=${{ lr }}
preset: L
env:
  MODE: on
volumes: [data]
max_runtime: 2h
ports:
  board: 6006
parameters:
  data:
  lr: 1.10
"""


def saying(words, name="greet"):
    return f"name: {name}\ncommand: [echo, {words}]\n"


def test_a_job_from_a_recipe_gets_its_fields_and_parameters_stay_one_word(world):
    boss, ada = world.user("boss", role="group_admin"), world.user("ada")
    ada.volumes.create("data", "1GiB")
    assert boss.recipes.publish(TRAIN, "acme/vision").reference == "acme/vision/train@1"
    hostile = "a b; rm -rf $HOME '${{ lr }}'"

    job = world.run(ada, ["true"], recipe="train", parameters={"data": "x"}, vram="5GiB")
    assert (job.command, job.preset, job.vram_mib) == (["true"], None, 5120)
    job = ada.sessions.run(recipe="train", parameters={"data": hostile}, env={"SEED": "1"})
    world.settle()

    spec = world.cluster.run_of(job).spec
    assert spec.command == ["python", "train.py", "--data", hostile, "--lr=1.10"]
    assert (spec.env["MODE"], spec.env["SEED"]) == ("on", "1")
    assert (job.preset, job.volumes, job.max_runtime_seconds) == ("L", ["data"], 7200)
    assert [(app.name, app.port) for app in ada.apps.list(job.id)] == [("board", 6006)]
    with refused("invalid", "give --param data=VALUE"):
        ada.sessions.run(recipe="train")
    with refused("invalid", "no parameter 'date': it has data, lr"):
        ada.sessions.run(recipe="train", parameters={"date": "x"})


def test_a_recipe_carries_any_field_of_a_session(world):
    text = "name: wide\ncommand: x\nmembers: 2\nspot: yes\ngpus: 1\nretries: 3\ngroup: vision"
    world.admin.recipes.publish(text, "platform")
    job = world.user("ada").sessions.run(recipe="wide")
    assert (job.members, job.spot, job.retries, job.group) == (2, True, 3, "acme/vision")


def test_versions_never_change_and_a_withdrawn_number_is_not_used_again(world):
    recipes = world.user("boss", role="organization_admin").recipes

    def word(ref):
        return recipes.fill(ref).session["command"][1]

    assert [recipes.publish(saying(it), "acme").version for it in "aabc"] == [1, 1, 2, 3]
    assert [word(ref) for ref in ("greet", "Greet@1", "acme/greet@v2")] == ["c", "a", "b"]
    recipes.withdraw("greet@3")
    assert word("greet") == "b"
    with refused("not_found", "no version 3 any more: its latest is 2"):
        word("greet@3")
    assert [it.version for it in recipes.versions("greet")] == [2, 1]
    recipes.withdraw("greet")
    with refused("not_found"):
        word("greet@1")
    assert recipes.publish(saying("d"), "acme").version == 4
    with refused("bad_recipe", "line 2: a recipe has no key 'comand': did you mean command?"):
        recipes.publish("name: greet\ncomand: ls", "acme")
    actions = [row.action for row in world.admin.audit.list() if row.action.startswith("recipe")]
    assert sorted(actions) == ["recipe.publish"] * 4 + ["recipe.withdraw"] * 2


def test_a_bare_name_means_the_nearest_publisher_and_others_recipes_are_hidden(world):
    ada, boss = world.user("ada"), world.user("boss", role="group_admin")
    rival = world.user("eve", "rival/lab", role="organization_admin")
    seen = [ada.recipes.get("shell").publisher]
    for publisher in ("platform", "acme", "acme/vision"):
        world.admin.recipes.publish(saying("hello", "shell"), publisher)
        seen.append(ada.recipes.get("shell").publisher)

    assert seen == ["built-in", "platform", "acme", "acme/vision"]
    assert ada.recipes.get("built-in/shell").publisher == "built-in"
    assert {it.publisher for it in rival.recipes.list()} == {"built-in", "platform"}
    editable = [it.publisher for it in boss.recipes.list() if it.can_edit]
    assert editable == ["acme/vision"]
    for publisher in ("platform", "acme"):
        with refused("forbidden", "Only an admin of"):
            boss.recipes.publish(saying("mine"), publisher)
        with refused("forbidden", "Only an admin of"):
            boss.recipes.withdraw(f"{publisher}/shell")

    world.admin.groups.add_member(world.group("acme/speech"), ada.email)
    world.admin.recipes.publish(saying("speech", "shell"), "acme/speech")
    with refused("invalid", "write acme/speech/shell or acme/vision/shell"):
        ada.sessions.start(recipe="shell")
    assert ada.sessions.start(recipe="shell", group="speech").command == ["echo", "speech"]


def test_the_built_in_recipes_start_with_and_without_images(tmp_path):
    with World(tmp_path, nodes=[]) as world:
        cluster = world.add_cluster("main", [a_node()], runtime="process", runs_images=False)
        ada = world.user("ada")
        names = ("jupyterlab", "pytorch", "shell", "vscode")
        started = {name: world.start(ada, recipe=name) for name in names}

        assert {(it.state, it.image) for it in started.values()} == {("running", None)}
        assert started["jupyterlab"].command is None
        assert [app.kind for app in ada.apps.list(started["vscode"].id)] == ["vscode"]
        with refused("never_fits", "runs no images"):
            ada.sessions.start(recipe="pytorch", image="example.test/mine:1")

        cluster.facts = cluster.facts.model_copy(update={"runs_images": True})
        world.settle()
        assert "pytorch-notebook" in world.start(ada, recipe="pytorch").image
