"""Where the picker sends a request. benchmarks/picker.py drives it with a real trace."""

from collections import Counter
from random import Random

from aliquot.gateway.serving import picker as picking
from aliquot.gateway.serving.picker import Load, Picker
from aliquot.gateway.serving.prefixes import MAX_BLOCKS, prompt_of


class Fleet:
    def __init__(self, count, routing="prefix"):
        self.replicas = [Load() for _ in range(count)]
        self._picker, self._routing = Picker(Random(1)), routing

    def send(self, *turns, system="You are helpful.", salt="", hold=False):
        messages = [{"role": "system", "content": system}]
        messages += [{"role": "user", "content": turn} for turn in turns]
        prompt = prompt_of({"messages": messages}, salt)
        chosen, claim = self._picker.pick(self._routing, self.replicas, prompt)
        claim.answering() if hold else claim.release()
        return self.replicas.index(chosen)


def test_among_idle_replicas_a_conversation_stays_and_a_new_one_goes_to_the_least_recent():
    fleet = Fleet(3)
    assert [fleet.send(opening) for opening in "abc"] == [0, 1, 2]
    assert [fleet.send(opening, "then a long paste " * 5000) for opening in "cab"] == [2, 0, 1]
    assert [fleet.send(opening) for opening in "def"] == [2, 0, 1]
    turns = ["b"]
    for number in range(100):
        turns.append(f"turn {number}")
        assert fleet.send(*turns) == 1


def test_the_longest_prefix_wins_but_not_across_tenants():
    fleet, manual = Fleet(2), "a long manual " * 1000
    assert [fleet.send("one", system=manual), fleet.send("two", system=manual)] == [0, 0]
    assert fleet.send("one", system=manual, salt="other") == 1


def test_a_popular_prefix_spreads_and_an_overloaded_replica_is_left():
    fleet, manual = Fleet(4), "a long manual " * 1000
    counts = Counter(fleet.send(f"question {n}", system=manual) for n in range(400))
    assert max(counts.values()) <= 110

    fleet = Fleet(2)
    turns = [manual]
    assert fleet.send(*turns) == 0
    fleet.replicas[0].in_flight = 4
    assert fleet.send(*turns, "busy") == 0
    fleet.replicas[0].in_flight = 30
    assert fleet.send(*turns, "swamped") == 1


def test_the_other_routings_ignore_the_prompt():
    in_turn, by_load, by_chance = (Fleet(3, it) for it in ("round_robin", "least_loaded", "random"))
    assert [in_turn.send("same") for _ in range(4)] == [0, 1, 2, 0]
    by_load.replicas[0].in_flight = 2
    assert [by_load.send("same", hold=True) for _ in range(5)] == [1, 2, 1, 2, 0]
    assert {by_chance.send("same") for _ in range(30)} == {0, 1, 2}


def test_the_index_is_bounded_and_forgets_the_oldest(monkeypatch):
    monkeypatch.setattr(picking, "INDEXED_BLOCKS", 100)
    fleet = Fleet(1)
    for number in range(50):
        fleet.send(f"{number} " * 2000)
    (replica,) = fleet.replicas
    assert len(replica.blocks) == 100
    assert (replica.in_flight, replica.prefilling) == (0, 0)
    assert len(prompt_of({"prompt": "x" * 10**7}, "").blocks) == MAX_BLOCKS


def test_any_json_is_a_prompt_and_an_image_counts_as_a_page():
    for odd in ([1, 2], {"a": None}, [[{"text": 3}]], [{"content": [None, {"text": {}}]}], 7, None):
        for field in ("messages", "prompt", "tools"):
            assert prompt_of({"messages": [], field: odd}, "").size < 100

    def seeing(url):
        part = {"type": "image_url", "image_url": {"url": url * 10**6}}
        return prompt_of({"messages": [{"role": "user", "content": [part]}]}, "")

    assert seeing("a").size == 2048
    assert seeing("a").blocks != seeing("b").blocks
