"""Licence notices that go with more than one ruleset's credit."""

OPEN_GAME = (
    "The d20 rules here are Open Game Content, used under the Open Game License 1.0a. The licence "
    "and its copyright notices are in LICENSE-THIRD-PARTY.md, which the site and the module carry "
    "as licenses.txt."
)
