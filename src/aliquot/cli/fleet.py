"""Nodes and node pools."""

from collections import Counter
from typing import Annotated

import typer

from aliquot.cli import output, text
from aliquot.cli.common import InCluster, Name, clearable, completing, connect
from aliquot.client import Card, Node
from aliquot.model.api.fleet import Strategy

node_app = typer.Typer()
node_pool_app = typer.Typer()

_STRATEGY = "Fill cards one by one, or spread work over them."
_SEPARATE = "Never put two organizations on one card."
_RATIO = "Sell this many times a card's cores, such as 1.5. VRAM is never oversold."
_LEND = "Lend spot sessions the cores and CPU that others are measured not to use."

NodeName = Annotated[
    str,
    typer.Argument(metavar="NODE", autocompletion=completing(lambda client: client.nodes.list())),
]
Note = Annotated[str | None, typer.Option(metavar="TEXT", help="Why, for other admins.")]


@node_app.command("list")
def list_nodes(
    cluster: InCluster = None,
    pool: Annotated[str | None, typer.Option(metavar="NAME", help="In this node pool.")] = None,
) -> None:
    """List nodes, their cards, and how much VRAM is booked."""
    with connect() as client:
        output.listing(
            client.nodes.list(cluster=cluster, pool=pool),
            {
                "NAME": lambda node: node.name,
                "CLUSTER": lambda node: node.cluster,
                "POOL": lambda node: node.pool,
                "STATE": lambda node: node.state,
                "BOOKED": lambda node: _vram(node.cards) if node.cards else None,
                "CARDS": _models,
            },
            "No nodes.",
        )


@node_app.command("show")
def show_node(node: NodeName) -> None:
    """Show a node, and what is booked on each of its cards."""
    with connect() as client:
        found = client.nodes.get(node)
    output.details(
        found,
        {
            "Name": found.name,
            "Id": found.id,
            "Cluster": found.cluster,
            "Pool": found.pool,
            "State": found.state,
            "Why": found.message,
            "CUDA": found.cuda,
            "Rack": found.rack,
            "RDMA domain": found.rdma_domain,
            "Booked": f"{found.cpu_used_milli / 1000:g} of {text.cpus(found.cpu_milli)}, "
            f"{text.size(found.memory_used_mib)} of {text.size(found.memory_mib)} of memory",
        },
    )
    if not found.cards:
        return
    output.say()
    output.table(
        ["CARD", "MODEL", "VRAM", "CORES", "SLICES", "NVLINK", "NUMA"],
        (
            [
                card.id,
                _model(card),
                _vram([card]),
                f"{card.cores_used_percent:g}%",
                f"{card.slices}/{card.max_slices}",
                card.nvlink,
                card.numa,
            ]
            for card in found.cards
        ),
    )
    for card in found.cards:
        if card.fault:
            output.say(f"{card.id}: {card.fault}")
        if card.vram_foreign_mib:
            output.say(f"{card.id}: other programs hold {text.size(card.vram_foreign_mib)}.")


@node_app.command()
def cordon(node: NodeName, note: Note = None) -> None:
    """Keep new work off a node; what runs there carries on."""
    with connect() as client:
        _print_state(client.nodes.cordon(node, note=note))


@node_app.command()
def uncordon(node: NodeName) -> None:
    """Let a cordoned or drained node take work again."""
    with connect() as client:
        _print_state(client.nodes.uncordon(node))


@node_app.command()
def drain(
    node: NodeName,
    note: Note = None,
    requeue_jobs: Annotated[
        bool, typer.Option("--requeue-jobs", help="Stop jobs too, and queue them to start over.")
    ] = False,
) -> None:
    """Cordon a node and pause its interactive sessions; jobs finish."""
    with connect() as client:
        _print_state(client.nodes.drain(node, note=note, requeue_jobs=requeue_jobs))
    jobs = "start over" if requeue_jobs else "may finish"
    output.note(f"Its interactive sessions are paused, and its jobs {jobs}.")


@node_app.command("pool")
def set_pool(
    node: NodeName, pool: Annotated[str, typer.Argument(metavar="POOL", help="Or none.")]
) -> None:
    """Move a node into a node pool, or out of it."""
    with connect() as client:
        moved = client.nodes.update(node, pool=clearable(pool))
    output.result(moved, f"{moved.name} is in {f'pool {moved.pool}' if moved.pool else 'no pool'}.")


@node_pool_app.command("list")
def list_node_pools() -> None:
    """List node pools."""
    with connect() as client:
        output.listing(
            client.node_pools.list(),
            {
                "NAME": lambda pool: pool.name,
                "NODES": lambda pool: pool.nodes,
                "STRATEGY": lambda pool: pool.strategy,
                "SEPARATES ORGS": lambda pool: text.yes(pool.separate_organizations),
                "CORES SOLD": lambda pool: f"×{pool.core_ratio:g}",
                "LENDS": lambda pool: text.yes(pool.lend_unused),
                "OPEN TO": lambda pool: pool.granted_to or "all",
            },
            "No node pools.",
        )


@node_pool_app.command("create")
def create_node_pool(
    name: Name,
    strategy: Annotated[Strategy, typer.Option(help=_STRATEGY)] = "pack",
    separate_organizations: Annotated[bool, typer.Option(help=_SEPARATE)] = False,
    core_ratio: Annotated[float, typer.Option(metavar="N", help=_RATIO)] = 1,
    lend_unused: Annotated[bool, typer.Option(help=_LEND)] = False,
) -> None:
    """Add a node pool; `node pool` fills it and `policy set` grants it."""
    with connect() as client:
        made = client.node_pools.create(
            name,
            strategy=strategy,
            separate_organizations=separate_organizations,
            core_ratio=core_ratio,
            lend_unused=lend_unused,
        )
    output.result(made, f"Created node pool {made.name}.")


@node_pool_app.command("update")
def update_node_pool(
    name: Name,
    strategy: Annotated[Strategy | None, typer.Option(help=_STRATEGY)] = None,
    separate_organizations: Annotated[bool | None, typer.Option(help=_SEPARATE)] = None,
    core_ratio: Annotated[float | None, typer.Option(metavar="N", help=_RATIO)] = None,
    lend_unused: Annotated[bool | None, typer.Option(help=_LEND)] = None,
) -> None:
    """Change how a node pool places work."""
    with connect() as client:
        changed = client.node_pools.update(
            name,
            strategy=strategy,
            separate_organizations=separate_organizations,
            core_ratio=core_ratio,
            lend_unused=lend_unused,
        )
    output.result(changed, f"Updated node pool {changed.name}.")


@node_pool_app.command("delete")
def delete_node_pool(name: Name) -> None:
    """Remove a node pool."""
    with connect() as client:
        client.node_pools.delete(name)
    output.done(f"Deleted node pool {name}.")


def _model(card: Card) -> str:
    return text.labelled(card.offering, simulated=card.simulated, unhealthy=not card.healthy)


def _models(node: Node) -> str:
    counts = Counter(map(_model, node.cards))
    return ", ".join(f"{count}x {model}" for model, count in counts.items())


def _vram(cards: list[Card]) -> str:
    booked = sum(card.vram_used_mib for card in cards) / 1024
    total = sum(card.vram_mib for card in cards) / 1024
    return f"{round(booked, 1):g}/{round(total, 1):g} GiB"


def _print_state(node: Node) -> None:
    output.result(node, f"{node.name} is {node.state}.")
