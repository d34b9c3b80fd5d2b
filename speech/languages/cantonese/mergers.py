"""Sounds that most native speakers in Hong Kong have merged. A class may tolerate them, and does by default."""

from speech.languages.cantonese.text.jyutping import split


def variants(reading: str) -> list[str]:
    """How a native speaker may say a syllable instead. The mergers run one way: l is never said as n."""
    initial, final, tone = split(reading)
    if final == "ng":
        return [initial + "m" + tone]
    if initial == "n":
        return ["l" + final + tone]
    if initial == "ng":
        return [final + tone]
    if initial == "" and final != "m":
        return ["ng" + final + tone]
    if initial in ("gw", "kw") and final.startswith("o"):
        return [initial[0] + final + tone]
    return []
