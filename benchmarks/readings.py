"""How often Cantonese text is read as HKCanCor's transcribers read it, beside ToJyutping.

The amendments in assets/cantonese/readings.yaml were written from the errors on the even-numbered conversations, so
the odd-numbered ones are reported. Needs the `train` extra, for PyCantonese's copy of the corpus.
"""

import re
import time
from collections.abc import Iterator

import opencc
import pycantonese
import ToJyutping

from speech.languages.cantonese.text import read

_HAN = re.compile("[\u3400-\u9fff\U00020000-\U0003ffff]+")


def sentences(half: int) -> Iterator[tuple[str, list[str]]]:
    """Sentences that are all characters, each with one syllable a character."""
    for conversation in pycantonese.hkcancor().utterances(by_file=True)[half::2]:
        for utterance in conversation:
            text = "".join(token.word for token in utterance.tokens)
            syllables = re.findall(r"[a-z]+[1-6]", "".join(token.jyutping or "" for token in utterance.tokens))
            if syllables and len("".join(_HAN.findall(text))) == len(syllables) and not re.search("[A-Za-z0-9○]", text):
                yield text, syllables


def main() -> None:
    held_out = list(sentences(1))
    for script, convert in (("Traditional", str), ("Simplified", opencc.OpenCC("hk2s").convert)):
        total = first = accepted = peer = several = 0
        started = time.process_time()
        for text, truth in held_out:
            text = convert(text)
            words = [word for word in read(text + "，一")[:-1] if word.text]
            theirs = [reading for char, reading in ToJyutping.get_jyutping_list(text) if _HAN.match(char)]
            for word, other, syllable in zip(words, theirs, truth, strict=True):
                total += 1
                first += word.readings[:1] == (syllable,)
                accepted += syllable in word.readings
                several += len({reading[-1] for reading in word.readings}) > 1
                peer += other == syllable
        print(
            f"{script}: {total} syllables in {time.process_time() - started:.1f} s; first reading {first / total:.1%}, "
            f"accepted {accepted / total:.1%} (ToJyutping {peer / total:.1%}); several tones accepted {several / total:.1%}"
        )


if __name__ == "__main__":
    main()
