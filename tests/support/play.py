"""A bout that can be asked what its screen would show."""

from py_rules import Bout


class Play(Bout):
    def asked(self, by=None):
        questions = self.view()["questions"]
        return next(each for each in questions if by is None or each["fighter"] == self.id_of(by))

    def option(self, name, by=None, target=None):
        aimed = [
            each
            for each in self.asked(by)["options"]
            if target is None or each["target"] == self.id_of(target)
        ]
        return next(each for each in aimed if each["id"] == name)

    def legal(self, by=None):
        return {each["id"] for each in self.asked(by)["options"] if not each["refusal"]}

    def refusing_rule(self, name, by=None, target=None):
        refusal = self.option(name, by, target)["refusal"]
        return refusal and refusal["rule"]

    def card(self, name, seat=None):
        sides = self.view(seat)["sides"]
        return next(each for side in sides for each in side["fighters"] if each["name"] == name)

    def id_of(self, name):
        return self.card(name)["id"]

    def badges(self, name):
        return self.card(name)["badges"]

    def stat(self, name, field):
        return next(each for each in self.card(name)["numbers"]["stats"] if each["field"] == field)

    @property
    def dice(self):
        """The open roll as a person would say it: `1d2+1`."""
        asked = self.asked()
        bonus = f"{asked['bonus']:+}" if asked["bonus"] else ""
        return f"{asked['count']}d{asked['sides']}{bonus}"

    @property
    def needs(self):
        return self.asked()["against"]["total"]

    @property
    def bonuses(self):
        return tuple(question["bonus"] for question in self.view()["questions"])

    @property
    def ending_kind(self):
        ending = self.view()["ending"]
        return ending and ending["kind"]

    def told(self, text):
        return any(text in line for line in self.story)

    def mark(self, name, condition, on=True):
        self.rule("condition", fighter=name, condition=condition, on=on)

    def choose_each(self, *options):
        for option in options:
            self.choose(option)
