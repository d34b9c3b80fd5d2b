"""From a teacher's text, and her optional reading of it, to the syllables that a student should say."""

import re
import unicodedata
from dataclasses import replace
from difflib import SequenceMatcher

from speech.errors import TextError
from speech.languages.cantonese.text import numerals
from speech.languages.cantonese.text.jyutping import is_checked, is_syllable, split
from speech.languages.cantonese.text.lexicon import is_simplified, look_up
from speech.prompt import MAX_TEXT_CHARACTERS, Prompt, PromptWord

_HAN = "\u3007\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U0003ffff"
# Python counts the ① and ㈠ of numbered lists as letters.
_LETTER = rf"(?:(?![{_HAN}\u2460-\u24ff\u2776-\u2793\u3220-\u3289])[^\W\d_])"
# A changed tone may be written after the plain one: waa6*2 or waa6-2.
_SPELLED = r"[a-z]{1,7}[1-9](?:[*-][12](?!\d))?"
_TOKEN = re.compile(
    rf"""
    [(（\[]\s*(?P<gloss>(?:{_SPELLED}[\s/]*)+)[)）\]]
  | (?P<numeral>{numerals.PATTERN})
  | (?P<han>[{_HAN}]+)
  | (?P<jyutping>(?i:{_SPELLED})+)(?![0-9A-Za-z])
  | (?P<foreign>{_LETTER}(?:{_LETTER}|\d|['’](?={_LETTER}))*)
  | (?P<mark>\S)
    """,
    re.VERBOSE,
)
_MAX_READING_CHARACTERS = 20 * MAX_TEXT_CHARACTERS


def read(text: str, reading: str | None = None) -> Prompt:
    """One word for each syllable, and one without a reading for each foreign word or unknown character.

    `reading` is Jyutping that replaces the dictionary's; `ming4/meng2` accepts either. Raises `TextError`.
    """
    if len(text) > MAX_TEXT_CHARACTERS or len(reading or "") > _MAX_READING_CHARACTERS:
        raise TextError("The text is longer than {most:,} characters.", most=MAX_TEXT_CHARACTERS)
    text = _normalise(text)
    words, elastic = _words(text)
    if reading and reading.strip():
        foreign = {word.text.lower() for word in words if _is_foreign(word)}
        words = _override(words, _syllables(_normalise(reading), foreign), elastic=elastic)
    if not any(word.readings for word in words):
        raise TextError("The text has nothing to say in Cantonese. Write characters, or Jyutping such as nei5 hou2.")
    return tuple(words)


def _normalise(text: str) -> str:
    """Full-width letters, raised tone numbers and the radicals that PDFs give become plain; invisible marks go."""
    plain = []
    for char in unicodedata.normalize("NFC", text):
        kind = unicodedata.category(char)
        if kind in ("Lu", "Ll", "Nd", "Zs") or char in "¹²³⁴⁵⁶" or "\u2e80" <= char <= "\u2fdf":
            plain.append(unicodedata.normalize("NFKC", char))
        elif char.isspace() or kind not in ("Cf", "Cc", "Cs", "Mn"):
            plain.append(char)
    return re.sub(f"([{_HAN}])々", r"\1\1", "".join(plain))


def _words(text: str) -> tuple[list[PromptWord], bool]:
    """The words, and whether a reading may rightly have another number of syllables."""
    simplified = is_simplified(text)
    romanised = re.search(f"[{_HAN}]", text) is None
    words: list[PromptWord] = []
    # Numerals join the characters around them, so that words such as 一行 are found across both.
    run = ""
    elastic = False
    for token in _TOKEN.finditer(text):
        if token["han"] or token["numeral"]:
            run += token["han"] or numerals.spell(token)
            elastic |= bool(token["numeral"])
            continue
        words += look_up(run, token[0][0], simplified=simplified)
        run = ""
        if token["mark"]:
            if words:
                words[-1] = replace(words[-1], punctuation=words[-1].punctuation + token["mark"])
        elif token["gloss"] and words:
            syllables = _syllables(token["gloss"], set())
            words[-len(syllables) :] = _override(words[-len(syllables) :], syllables, elastic=False)
        else:
            words += _latin(token["gloss"] or token[0], romanised=romanised)
    words += look_up(run, "", simplified=simplified)
    return words, elastic or any(_is_foreign(word) or not word.text for word in words)


def _latin(token: str, *, romanised: bool) -> list[PromptWord]:
    """Jyutping, or a foreign word. Among characters, A4 and mp3 are foreign; in Jyutping, a slip is an error."""
    spelled = re.findall(_SPELLED, token.lower()) if token[-1].isdigit() else []
    syllables = [_plain(syllable) for syllable in spelled]
    if spelled and (romanised or (all(map(is_syllable, syllables)) and not token.isupper())):
        return [PromptWord(syllable, (_checked(syllable),)) for syllable in syllables]
    if romanised and token.islower() and is_syllable(f"{token}1"):
        raise TextError("The Jyutping syllable {syllable!r} needs a tone from 1 to 6.", syllable=token)
    return [PromptWord(token, ())]


def _plain(syllable: str) -> str:
    """With its changed tone applied, and 7, 8 and 9 of the traditional nine as 1, 3 and 6."""
    syllable = re.sub(r"\d[*-](\d)$", r"\1", syllable)
    sounds, tone = syllable[:-1], syllable[-1:]
    return sounds + ({"7": "1", "8": "3", "9": "6"}.get(tone, tone) if is_checked(sounds) else tone)


def _checked(syllable: str) -> str:
    return "".join(split(syllable))


def _syllables(reading: str, foreign: set[str]) -> list[tuple[str, ...]]:
    """Each syllable's accepted readings. A reading may repeat the text's foreign words, which are passed over."""
    pieces = re.findall(rf"{_SPELLED}(?:/{_SPELLED})*(?!\d)|[\w'’]+", reading.lower())
    return [
        tuple(_checked(_plain(choice)) for choice in piece.split("/"))
        for piece in pieces
        if piece not in foreign or is_syllable(piece)
    ]


def _is_foreign(word: PromptWord) -> bool:
    return not word.readings and not word.guessed


def _override(words: list[PromptWord], syllables: list[tuple[str, ...]], *, elastic: bool) -> list[PromptWord]:
    expected = sum(not _is_foreign(word) for word in words)
    if len(syllables) == expected:
        remaining = iter(syllables)
        return [word if _is_foreign(word) else _reread(word, next(remaining)) for word in words]
    mismatch = TextError(
        "The reading has {given} syllables, but the text has {expected}.", given=len(syllables), expected=expected
    )
    if not elastic:
        raise mismatch
    # 25 may be read as 廿五, and OK as ou1 kei1: find the stretches that differ.
    ours = [word.readings[0][:-1] if word.readings else "" for word in words]
    matcher = SequenceMatcher(None, ours, [choices[0][:-1] for choices in syllables])
    result: list[PromptWord] = []
    for _, start, end, first, last in matcher.get_opcodes():
        old, new = words[start:end], syllables[first:last]
        if len(old) == len(new):
            result += map(_reread, old, new)
        elif not new and all(map(_is_foreign, old)):
            result += old
        elif all(_is_foreign(word) or word.text in "零一二兩三四五六七八九十卅百千萬個半蚊毫點分之" for word in old):
            result += [PromptWord(choices[0], choices) for choices in new]
            if old and result:
                result[-1] = replace(result[-1], punctuation=old[-1].punctuation)
        else:
            raise mismatch
    return result


def _reread(word: PromptWord, readings: tuple[str, ...]) -> PromptWord:
    return replace(word, text=readings[0] if is_syllable(word.text) else word.text, readings=readings, guessed=False)
