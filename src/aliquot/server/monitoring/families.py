"""What the platform itself measures."""

from aliquot.server.monitoring.series import Family, Metric

OF_THE_FLEET = (
    Family(
        "card",
        ("card", "node", "offering", "cluster"),
        (
            Metric(
                "card_utilization", "Card utilisation", "percent", "mean", "Time spent working."
            ),
            Metric("card_booked", "Card booked", "percent", "mean", "What sessions hold."),
            Metric("card_vram_used", "VRAM in use", "mib", "sum", "By all programs."),
            Metric("card_vram_booked", "VRAM booked", "mib", "sum", "What sessions hold."),
            Metric("card_temperature", "Temperature", "celsius", "max", "Of the chip."),
            Metric("card_power", "Power", "watts", "sum", "What the board draws."),
            Metric("card_errors", "Card errors", "count", "sum", "In memory, since its reset."),
            Metric("card_fault", "Failing cards", "count", "sum", "1 while the card is unhealthy."),
        ),
    ),
    Family(
        "node",
        ("node", "cluster"),
        (
            Metric(
                "node_up",
                "Nodes up",
                "count",
                "sum",
                "0 while it is unhealthy or its cluster is silent.",
            ),
            Metric("node_cpu", "Node CPU", "percent", "mean", "Of all its CPUs, by all programs."),
            Metric("node_memory", "Node memory", "percent", "mean", "In use, less caches."),
            Metric(
                "node_disk",
                "Node disk",
                "percent",
                "max",
                "Of the disk that holds sessions' files.",
            ),
        ),
    ),
    Family(
        "offering",
        ("offering", "cluster"),
        (
            Metric("fleet_cards", "Healthy cards", "cards", "sum", "Those that can take work."),
            Metric("fleet_cards_failing", "Failing cards", "count", "sum", "Those with a fault."),
            Metric(
                "fleet_cards_booked",
                "Cards booked",
                "cards",
                "sum",
                "The shares that sessions hold.",
            ),
            Metric(
                "fleet_cards_used",
                "Cards in use",
                "cards",
                "sum",
                "The utilisation of the measured cards, added up.",
            ),
            Metric("fleet_power", "Fleet power", "watts", "sum", "Of the measured cards."),
        ),
    ),
    Family(
        "cluster",
        ("cluster",),
        (
            Metric(
                "cluster_silence",
                "Cluster silence",
                "seconds",
                "max",
                "Since its operator last reported.",
            ),
            Metric(
                "cluster_strays",
                "Strays",
                "count",
                "max",
                "Runs and volumes that the server does not know.",
            ),
        ),
    ),
)

OF_TENANTS = (
    Family(
        "session",
        ("session", "user", "group", "organization", "node"),
        (
            Metric("session_cards_held", "Cards held", "cards", "sum", "Its share of cards."),
            Metric(
                "session_cards_used",
                "Cards in use",
                "cards",
                "sum",
                "Its own work: 1 is one busy card.",
            ),
            Metric("session_vram_held", "VRAM held", "mib", "sum", "What it has booked."),
            Metric("session_vram_used", "VRAM in use", "mib", "sum", "By its own programs."),
            Metric("session_cpu", "CPU in use", "cpus", "sum", "By its own programs."),
            Metric("session_memory", "Memory in use", "mib", "sum", "By its own programs."),
            Metric(
                "session_spend", "Spend", "credits_per_hour", "sum", "Its price, while it runs."
            ),
        ),
        for_tenants=True,
        is_brief=True,
    ),
    Family(
        "group",
        ("group", "organization"),
        (
            Metric("group_sessions", "Sessions", "count", "sum", "Those that hold hardware."),
            Metric("group_cards_held", "Cards held", "cards", "sum", "The shares of its sessions."),
            Metric(
                "group_cards_used",
                "Cards in use",
                "cards",
                "sum",
                "The work of its measured sessions.",
            ),
            Metric(
                "group_cards_idle",
                "Cards held but idle",
                "cards",
                "sum",
                "Held by sessions with no card work for five minutes.",
            ),
            Metric(
                "group_spend",
                "Spend",
                "credits_per_hour",
                "sum",
                "The prices of its running sessions.",
            ),
            Metric(
                "queue_depth", "Queued sessions", "count", "sum", "Those that wait, for any reason."
            ),
            Metric(
                "queue_wait",
                "Longest wait",
                "seconds",
                "max",
                "Of those still queued; 0 with none.",
            ),
            Metric(
                "start_wait",
                "Wait to start",
                "seconds",
                "mean",
                "The mean of those admitted in the last minute.",
            ),
        ),
        for_tenants=True,
    ),
    Family(
        "volume",
        ("volume", "user", "group", "organization", "storage_pool"),
        (
            Metric(
                "volume_used", "Volume space in use", "mib", "sum", "As its cluster last measured."
            ),
            Metric(
                "volume_full", "Volume fullness", "percent", "max", "Space in use, of its size."
            ),
        ),
        for_tenants=True,
    ),
    Family(
        "storage_pool",
        ("storage_pool", "cluster"),
        (
            Metric(
                "storage_pool_booked",
                "Pool booked",
                "percent",
                "max",
                "The sizes of its volumes, of its capacity.",
            ),
            Metric(
                "storage_pool_full",
                "Pool fullness",
                "percent",
                "max",
                "Space in use, of its capacity.",
            ),
            Metric(
                "storage_pool_used", "Pool space in use", "mib", "sum", "By its measured volumes."
            ),
        ),
    ),
)
