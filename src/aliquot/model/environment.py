"""Which environment variables users may set in a session."""

import re

from aliquot.model.errors import InvalidError

_NAME = re.compile(r"[A-Za-z_][A-Za-z0-9_]{0,254}")

# These choose the cards, or lift the limits that HAMi-core and MPS enforce.
_RESERVED = re.compile(
    r"(NVIDIA|CUDA|ASCEND|ASCEND_RT)_VISIBLE_DEVICES|CUDA_DEVICE_ORDER"
    r"|CUDA_DEVICE_MEMORY_.*|CUDA_DEVICE_SM_LIMIT.*|CUDA_MPS_.*"
    r"|CUDA_DISABLE_CONTROL|CUDA_TASK_PRIORITY|CUDA_REDIRECT|CUDA_OVERSUBSCRIBE"
    r"|GPU_CORE_UTILIZATION_POLICY|RECORD_KERNEL_INTERVAL|ACTIVE_OOM_KILLER"
    r"|LD_PRELOAD|LD_AUDIT"
)


def is_reserved(name: str) -> bool:
    return _RESERVED.fullmatch(name) is not None


def check_user_environment(env: dict[str, str]) -> dict[str, str]:
    for name, value in env.items():
        if not _NAME.fullmatch(name):
            raise InvalidError(f"{name!r} is not a variable name: use letters, digits and _.")
        if is_reserved(name):
            raise InvalidError(
                f"{name} cannot be set: Aliquot uses it to give a session its cards and limits.",
                "reserved_variable",
            )
        if "\0" in value:
            raise InvalidError(f"The value of {name} holds a NUL character.")
    return env
