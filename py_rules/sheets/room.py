"""How many victims a limb or a stomach has room for (HV3)."""

from collections.abc import Sequence
from fractions import Fraction

from py_rules.sheets.attacks import NaturalAttack, Swallow
from py_rules.sheets.creatures import size_rank


def has_room(entry: NaturalAttack | Swallow, sizes: Sequence[str], usual: int | None) -> bool:
    """Return whether victims of these sizes all fit at once, as in "one Large or four Medium".

    `usual` is how many fit if the sheet does not say. `None` is any number.
    """
    most = entry.limbs or (1 if entry.smaller else usual)
    if most is None:
        return True
    if not (entry.smaller and entry.up_to):
        return len(sizes) <= most
    largest = size_rank(entry.up_to)
    shares = (entry.smaller if size_rank(size) < largest else most for size in sizes)
    return sum(Fraction(1, share) for share in shares) <= 1
