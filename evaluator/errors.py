"""Errors whose message can be shown to the user. Each keeps its template and values, so that it can be translated."""


class EvaluatorError(ValueError):
    """Bad input. The message is one line that names the cause."""

    def __init__(self, template: str, /, **values: object) -> None:
        self.template, self.values = template, values
        # Cells and column names are quoted in messages, and may hold line breaks or whole paragraphs.
        shown = {key: " ".join(str(value).split())[:300] for key, value in values.items()}
        super().__init__(template.format(**shown) if shown else template)


class TableError(EvaluatorError):
    """A table cannot be read without guessing, or is past a limit."""


class TooFewRowsError(EvaluatorError):
    """There are too few rows or groups to learn from and to check the result."""


class ModelFileError(EvaluatorError):
    """The bytes are not a model that this release can use."""
