"""The registry. A new ruleset is one package beside this file and one line here."""

from py_rules.engine.fields import Select, plain_choices
from py_rules.engine.ruleset import AnyRuleset
from py_rules.rulesets.adnd_classic import AdndClassic
from py_rules.rulesets.adnd_revised import AdndRevised
from py_rules.rulesets.arm_wrestling import ArmWrestling
from py_rules.rulesets.d20_srd import D20Srd
from py_rules.rulesets.d20_streamlined import D20Streamlined
from py_rules.rulesets.disarm import Disarm
from py_rules.rulesets.dnd_5e import Dnd5e
from py_rules.rulesets.pathfinder_1e import Pathfinder

_ALL: tuple[AnyRuleset, ...] = (
    AdndRevised(),
    D20Streamlined(),
    D20Srd(),
    Pathfinder(),
    Dnd5e(),
    AdndClassic(),
    Disarm(),
    ArmWrestling(),
)

RULESETS = {ruleset.id: ruleset for ruleset in _ALL}


def find_ruleset(name: object) -> AnyRuleset:
    field = Select("ruleset", "Ruleset", plain_choices(*RULESETS))
    return RULESETS[field.get({"ruleset": name})]
