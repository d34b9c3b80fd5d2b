"""Errors whose message can be shown to the user as it is."""


class SpeechError(ValueError):
    """Bad input, or a missing model. The message is one line that names the cause."""


class TextError(SpeechError):
    """A prompt or its reading cannot be understood. It keeps its template and values, so that it can be translated."""

    def __init__(self, template: str, /, **values: object) -> None:
        super().__init__(template.format(**values) if values else template)
        self.template, self.values = template, values


class UnreadableAudioError(SpeechError):
    """The bytes are not a recording in a supported format."""


class AudioTooLongError(SpeechError):
    """The recording is past the limit on duration or size."""
