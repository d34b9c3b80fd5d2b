"""Errors whose message can be shown to the user, in the user's interface language."""

from classroom.i18n import translate


class ClassroomError(ValueError):
    """A request that cannot be carried out: `ClassroomError("No class has the code {code}.", code=code)`."""

    status = 400

    def __init__(self, template: str, /, **values: object) -> None:
        super().__init__(template.format(**values) if values else template)
        self.template = template
        self.values = values

    def message(self, locale: str) -> str:
        return translate(self.template, locale, **self.values)


class NotAllowedError(ClassroomError):
    status = 403


class NotFoundError(ClassroomError):
    status = 404
