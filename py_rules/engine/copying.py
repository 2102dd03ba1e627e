"""`dataclasses.replace`, several times faster, for rules that exact odds run over and over.

It skips `__init__`, so it suits only classes that neither check nor derive their fields.
"""

from typing import TYPE_CHECKING

__all__ = ["replace"]

if TYPE_CHECKING:
    # Under this name mypy goes on checking each field's name and type.
    from dataclasses import replace
else:
    _new, _set = object.__new__, object.__setattr__

    def replace(original: object, /, **changes: object) -> object:
        copy = _new(type(original))
        _set(copy, "__dict__", {**original.__dict__, **changes})
        return copy
