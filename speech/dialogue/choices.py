"""Which of a list of lines was said. The list is decoded as a scene's grammar is."""

from collections.abc import Sequence

from speech import languages, scoring
from speech.audio import Samples, Source
from speech.dialogue.grammar import Grammar
from speech.dialogue.patterns import MAX_WORDS, Pattern, combine
from speech.dialogue.recognition import listen
from speech.errors import TextError
from speech.hearing import Hearing, hear
from speech.prompt import Prompt


def choose(source: Source | Samples | Hearing, lang: str, lines: Sequence[str]) -> str | None:
    """The line that was said, or None for none of them. Raises `SpeechError` for bad audio or an unreadable line."""
    language = languages.get(lang)
    prompts = _read(lang, lines)
    # Lines that differ only in their tones, such as 買 and 賣, are one path through the grammar.
    alike: dict[tuple[tuple[int, ...], ...], list[str]] = {}
    for line, prompt in prompts.items():
        alike.setdefault(tuple(language.sounds(word.readings[0]) for word in prompt if word.readings), []).append(line)
    groups = {group[0]: group for group in alike.values()}
    pattern = combine([Pattern(0, line, words=(line,)) for line in groups], either=True)
    hearing = source if isinstance(source, Hearing) else hear(source)
    pieces = listen(hearing, lang, Grammar(pattern, prompts.__getitem__, language.sounds))
    if pieces is None:
        return None
    candidates = groups[pieces[0]]
    if len(candidates) == 1 or lang not in languages.TONAL:
        return candidates[0]
    return max(candidates, key=lambda line: scoring.score(hearing, lang, line).scores.get("tone", 0))


def _read(lang: str, lines: Sequence[str]) -> dict[str, Prompt]:
    if not lines:
        raise TextError("There are no choices. Write one on each line.")
    prompts, words = {}, 0
    for line in dict.fromkeys(lines):
        try:
            prompts[line] = scoring.read(lang, line)
        except TextError as error:
            raise TextError("The choice '{line}' cannot be used. {reason}", line=line[:60], reason=error) from None
        words += len(prompts[line])
        if words > MAX_WORDS:
            raise TextError("The choices have more than {most:,} words in all.", most=MAX_WORDS)
    return prompts
