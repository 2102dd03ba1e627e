"""The first thing that the browser's Python runs. Both parts are only there to start sooner."""

import dataclasses
import gc
import marshal
from typing import Any

# Nearly all that is made while starting stays, so collecting would only take time.
gc.disable()

COMPILED: dict[str, bytes] = {}
"""By their source, the methods that `dataclasses` writes. The build fills it in."""


def _exec(source: str, *scopes: Any) -> None:  # noqa: ANN401
    if source not in COMPILED:
        COMPILED[source] = marshal.dumps(compile(source, "<string>", "exec", dont_inherit=True))
    exec(marshal.loads(COMPILED[source]), *scopes)  # noqa: S102, S302


vars(dataclasses)["exec"] = _exec
