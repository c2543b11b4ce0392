"""Read by mypy and never run: the package's lazy names must have their true types, and no other name may exist."""

from typing import assert_type

import partyemb as pe
from partyemb.scaling.positions import Scaling


def a_users_script() -> None:
    assert_type(pe.scale(pe.load_example()), Scaling)
    # mypy fails on an "ignore" that it does not need, so each of these lines must be an error.
    pe.scale()  # type: ignore[call-arg]
    pe.nonsense()  # type: ignore[attr-defined]
