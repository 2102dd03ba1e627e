"""The one JSON protocol that every host speaks. `docs/protocol.md` describes it."""

from py_rules.protocol.session import Session

__all__ = ["Session"]
