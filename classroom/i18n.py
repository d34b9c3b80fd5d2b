"""The interface languages. English text is its own key; assets/translations/*.yaml maps it to the others."""

from functools import cache

import assets

LOCALES = {"en": "English", "zh-Hans": "简体中文", "zh-Hant": "繁體中文"}


@cache
def catalogue() -> dict[str, dict[str, str]]:
    """Every translation, as `English text -> locale -> text`."""
    import yaml

    merged: dict[str, dict[str, str]] = {}
    for path in sorted((assets.ROOT / "translations").glob("*.yaml")):
        merged |= yaml.load(path.read_bytes(), yaml.CSafeLoader)
    return merged


def translate(text: str, locale: str, /, **values: object) -> str:
    """`text` in the given interface language, with its `{placeholders}` filled from `values`."""
    if locale != "en":
        text = catalogue().get(text, {}).get(locale, text)
    return text.format(**values) if values else text
