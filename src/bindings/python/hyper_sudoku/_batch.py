"""Grades an iterable on several threads, in order and in bounded memory."""

import json
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import islice
from typing import Any

from . import _native
from ._call import HyperError, as_bytes

# Enough puzzles that handing them to a thread costs little beside grading them.
LOT = 64


def _grade_lot(puzzles: list[object], options: str) -> list[Any]:
    inputs: list[bytes] = []
    refused: dict[int, Any] = {}
    for index, puzzle in enumerate(puzzles):
        try:
            inputs.append(as_bytes(puzzle))
        except HyperError as error:
            inputs.append(b"")
            refused[index] = error.result
    answers = enumerate(_native.call_each("grade", inputs, options))
    return [refused.get(index) or json.loads(text) for index, (_, text) in answers]


def grade_in_order(puzzles: Iterable[object], options: str, jobs: int) -> Iterator[Any]:
    remaining = iter(puzzles)
    pending: deque[Future[list[Any]]] = deque()
    pool = ThreadPoolExecutor(jobs)
    try:
        while lot := list(islice(remaining, LOT)):
            pending.append(pool.submit(_grade_lot, lot, options))
            if len(pending) > 2 * jobs:
                yield from pending.popleft().result()
        while pending:
            yield from pending.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)
