from collections import defaultdict
from string import Formatter

import opencc
import pytest
import yaml

import assets
from classroom.i18n import catalogue
from tests.support import strings


def placeholders(text):
    return {part[1:] for part in Formatter().parse(text) if part[1] is not None}


def test_every_text_of_the_interface_has_both_chinese_translations():
    assert len(strings.shown()) > 1_000
    assert strings.untranslated() == {}


def test_text_is_found_in_calls_tables_errors_and_templates():
    source = '''
"""A docstring."""
LABELS = {"a": "Weak sounds"}
def draw(page: "Page"):
    log.warning("Only for the log")
    _("due {day}" if page else "soon")
    raise ClassroomError("no such page")
'''
    assert set(strings.in_python(source, "dashboard/x.py")) == {"Weak sounds", "due {day}", "soon", "no such page"}
    assert set(strings.in_template('<p class="A b">{{ _("one" if x else "two") }}</p>')) == {"one", "two"}


def test_translations_keep_their_placeholders():
    changed = [
        text for text, both in catalogue().items() for each in both.values() if placeholders(each) != placeholders(text)
    ]
    assert changed == []


@pytest.mark.parametrize(("locale", "conversion"), [("zh-Hans", "t2s"), ("zh-Hant", "s2hk")])
def test_the_two_scripts_are_not_swapped(locale, conversion):
    convert = opencc.OpenCC(conversion).convert
    other = next(each for each in ("zh-Hans", "zh-Hant") if each != locale)
    swapped = [
        text
        for text, both in catalogue().items()
        if both[locale] != both[other] and convert(both[locale]) == both[other]
    ]
    assert swapped == []


def test_no_text_is_translated_in_two_ways():
    """The files are merged, so one of the two would silently win."""
    versions = defaultdict(dict)
    for path in sorted((assets.ROOT / "translations").glob("*.yaml")):
        for text, both in yaml.load(path.read_bytes(), yaml.CSafeLoader).items():
            versions[text].setdefault(tuple(sorted(both.items())), path.name)
    assert {text: list(files.values()) for text, files in versions.items() if len(files) > 1} == {}
