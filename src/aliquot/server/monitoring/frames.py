"""A frame holds one metric of up to `WIDTH` subjects over one step. NaN is a gap."""

import zlib
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

WIDTH = 256

MEAN, PEAK, COUNT = range(3)

Frame = NDArray[np.float32]
"""Its rows are `MEAN`, `PEAK` and the `COUNT` of samples; its columns are slots."""

# Thirteen significant bits keep whole numbers up to 8,192 exact, and others within 0.013%.
_DROPPED_BITS = 11


def pack_samples(values: NDArray[np.float32]) -> bytes:
    """A frame of single samples needs only one row."""
    return _deflate(values)


def pack(frame: Frame) -> bytes:
    bits = frame.view(np.uint32) + np.uint32(1 << _DROPPED_BITS - 1)
    return _deflate((bits >> _DROPPED_BITS << _DROPPED_BITS).view(np.float32))


def unpack(data: bytes) -> Frame:
    by_byte = np.frombuffer(zlib.decompress(data), np.uint8).reshape(4, -1)
    rows = by_byte.T.copy().view("<f4").reshape(-1, WIDTH)
    if len(rows) == 1:
        return np.concatenate([rows, rows, ~np.isnan(rows)], dtype=np.float32)
    return rows


def merge(frames: Sequence[Frame]) -> Frame:
    """One frame for the time of all these. A gap takes no part in a mean."""
    stack = np.stack(frames)
    count = stack[:, COUNT].sum(axis=0)
    total = np.nansum(stack[:, MEAN].astype(np.float64) * stack[:, COUNT], axis=0)
    mean = np.divide(total, count, out=np.full(WIDTH, np.nan), where=count > 0)
    return np.stack([mean, np.fmax.reduce(stack[:, PEAK]), count], dtype=np.float32)


def _deflate(values: NDArray[np.float32]) -> bytes:
    # Like bytes are put together, since exponents and trailing zeros repeat and the rest does not.
    by_byte = np.ascontiguousarray(values, "<f4").view(np.uint8).reshape(-1, 4).T
    return zlib.compress(by_byte.tobytes(), 1)
