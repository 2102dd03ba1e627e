"""A table of ops: for each, the fields of its request and the function that answers it.

That function's return annotation is the type of the reply. `web/tools/typescript.py` turns every
table in this package into the web side's types.
"""

from collections.abc import Callable
from typing import Any, Generic, NamedTuple, TypeVar

from py_rules.engine.fields import Field, Select, Values, check, plain_choices

H = TypeVar("H")
Request = TypeVar("Request")
Reply = TypeVar("Reply")


class Op(NamedTuple):
    answer: Callable[[Any, Any], object]
    fields: tuple[Field[Any], ...] | None
    """`None` if the request is not checked. The annotation of `request` then gives its type."""


class Ops(dict[str, Op], Generic[H]):
    """Ops by name. Each function takes a handler of type `H`, and then the request."""

    def add(
        self, name: str, *fields: Field[Any]
    ) -> Callable[[Callable[[H, Values], Reply]], Callable[[H, Values], Reply]]:
        """Return a decorator that adds an op. Its requests may hold only these fields."""
        return lambda answer: self._adding(name, answer, fields)

    def add_unchecked(
        self, name: str
    ) -> Callable[[Callable[[H, Request], Reply]], Callable[[H, Request], Reply]]:
        """Return a decorator that adds a private op, whose requests only our own code writes."""
        return lambda answer: self._adding(name, answer, None)

    def _adding(
        self,
        name: str,
        answer: Callable[[H, Request], Reply],
        fields: tuple[Field[Any], ...] | None,
    ) -> Callable[[H, Request], Reply]:
        self[name] = Op(answer, fields)
        return answer

    def answer(self, handler: H, request: Values) -> object:
        """Check a request against its op's fields, and return the reply."""
        name = op_field(*self)
        op = self[name.get(request)]
        if op.fields is not None:
            check((name, *op.fields), request)
        return op.answer(handler, request)


def op_field(*names: str) -> Select:
    return Select("op", "op", plain_choices(*names), required=True)
