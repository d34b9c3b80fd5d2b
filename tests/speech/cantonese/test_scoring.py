"""How the scorer behaves. The shipped heads learnt from these speakers, so no figure here is a claim of accuracy."""

import csv
from collections import defaultdict

import numpy as np
import parselmouth
import pytest
from parselmouth.praat import call

from speech import languages, score
from speech.audio import SAMPLE_RATE, decode
from speech.hearing import hear
from speech.languages.cantonese import running
from speech.languages.cantonese.contours import POINTS, Contours
from speech.synthesis import say
from speech.training import augment
from speech.training.cantonese.corpora import recordings
from speech.voice_range import VoiceRange


@pytest.fixture(scope="module")
def sentences(corpus):
    return recordings(corpus / "cantonese/sentences-commonvoice")


@pytest.fixture(scope="module")
def syllable(corpus):
    return lambda reading: decode(corpus / f"cantonese/syllables-jyutnet/audio/{reading}.opus")


def in_voice(samples, formants, semitones):
    sound = parselmouth.Sound(np.pad(samples, 2_000).astype(float), SAMPLE_RATE)
    median_hz = call(sound.to_pitch(), "Get quantile", 0, 0, 0.5, "Hertz")
    changed = call(sound, "Change gender", 70, 400, formants, median_hz * 2 ** (semitones / 12), 1.0, 1.0)
    return changed.values[0].astype(np.float32)


def range_of(recorded):
    return VoiceRange.pooled(VoiceRange.of(hear(each).pitch) for each in recorded)


@pytest.fixture(scope="module")
def voice(syllable):
    return range_of(syllable(f"{each}{tone}") for each in ("si", "fu", "maa") for tone in range(1, 7))


def units(result, at=0):
    return [(unit.expected, unit.heard, unit.verdict) for unit in result.words[at].units]


def test_a_wrong_tone_is_named_drawn_and_explained(syllable, voice):
    result = score(syllable("maai6"), "yue", "買", voice=voice)
    assert units(result) == [("m", "m", "good"), ("aai", "aai", "good"), ("5", "6", "wrong")]
    [word] = result.words
    assert word.verdict == "wrong" and np.ptp(word.pitch) < 0.8 and word.target_pitch[-1] > word.target_pitch[0]
    advice = languages.get("yue").advise(word, word.units[2], "en")
    assert "tone 6" in advice and "買 is tone 5" in advice
    assert score(syllable("maai5"), "yue", "買", voice=voice).scores["overall"] > result.scores["overall"] + 25


@pytest.mark.parametrize(("formants", "semitones"), [(1.0, 0), (1.17, 8), (1.3, 13)], ids=["man", "woman", "child"])
def test_tones_are_judged_against_the_speakers_own_range(syllable, formants, semitones):
    said = {
        f"{each}{tone}": in_voice(syllable(f"{each}{tone}"), formants, semitones)
        for each in ("si", "fu", "maa")
        for tone in range(1, 7)
    }
    own = range_of(said.values())
    heard = [
        score(samples, "yue", reading[:-1] + "3", voice=own).words[0].units[2].heard
        for reading, samples in said.items()
    ]
    assert sum(tone == reading[-1] for tone, reading in zip(heard, said, strict=True)) >= 14


def test_without_a_range_a_lone_syllable_is_judged_by_its_shape_alone(syllable):
    level, rising = (score(syllable(each), "yue", "si1").words[0].units[2] for each in ("si6", "si2"))
    assert (level.verdict, level.remark, rising.verdict) == ("fair", "shape_only", "wrong")


@pytest.mark.parametrize(("said", "asked", "part"), [("baa1", "paa1", 0), ("saam1", "sam1", 1), ("sin1", "sing1", 1)])
def test_a_near_pair_marks_the_part_that_differs(syllable, voice, said, asked, part):
    found = [verdict for _, _, verdict in units(score(syllable(said), "yue", asked, voice=voice))]
    assert found == ["wrong" if at == part else "good" for at in range(3)]


@pytest.mark.parametrize(("said", "asked"), [("lei5", "nei5"), ("o5", "ngo5"), ("gok3", "gwok3")])
def test_a_native_merger_passes_with_a_remark_unless_the_class_is_strict(syllable, voice, said, asked):
    lenient, strict = (
        score(syllable(said), "yue", asked, voice=voice, tolerate_mergers=tolerate).words[0].units[0]
        for tolerate in (True, False)
    )
    assert (lenient.verdict, lenient.remark) == ("good", "merger") and strict.verdict != "good"


def test_mergers_run_one_way_and_only_before_o(syllable, voice):
    for said, asked in ("nei5", "lei5"), ("gaa1", "gwaa1"):
        assert score(syllable(said), "yue", asked, voice=voice).words[0].units[0].verdict != "good"


def test_a_questions_final_rise_is_no_error(syllable, voice):
    asked, stated = (score(syllable("heoi2"), "yue", text, voice=voice).words[0].units[2] for text in ("去？", "去。"))
    assert (asked.verdict, asked.remark, stated.verdict) == ("good", "question_rise", "wrong")


def test_in_sentences_right_tones_pass_and_changed_ones_are_caught(sentences):
    rng, wrong = np.random.default_rng(0), defaultdict(list)
    for each in sentences[:24]:
        hearing, readings = hear(each.path), each.readings
        for word in score(hearing, "yue", " ".join(readings)).words:
            wrong["sounds"] += [unit.verdict == "wrong" for unit in word.units[:2]]
            wrong["tones"].append(word.units[2].verdict == "wrong")
        for at in rng.choice(len(readings), 2):
            changed = [
                *readings[:at],
                readings[at][:-1] + ("6" if readings[at][-1] in "12" else "1"),
                *readings[at + 1 :],
            ]
            wrong["changed"].append(score(hearing, "yue", " ".join(changed)).words[at].units[2].verdict == "wrong")
    assert np.mean(wrong["sounds"]) < 0.05 and np.mean(wrong["tones"]) < 0.08 and np.mean(wrong["changed"]) > 0.8


def test_english_words_are_unscored_and_skipped_syllables_omitted(cantonese_clip):
    result = score(cantonese_clip.path, "yue", f"OK，{cantonese_clip.text}腸粉")
    assert [word.verdict for word in (result.words[0], *result.words[-2:])] == ["unscored", "omitted", "omitted"]
    assert [unit.kind for unit in result.words[-1].units] == ["initial", "final", "tone"]


def test_another_sentence_and_a_loud_room_are_refused(sentences):
    (samples, *talkers), text = [decode(each.path) for each in sentences[:12]], " ".join(sentences[0].readings)
    statuses = [score(other, "yue", text).status for other in talkers]
    assert statuses.count("off_script") >= 10
    loud = augment.mix(samples, augment.babble(talkers, len(samples), np.random.default_rng(0)), 0)
    assert score(loud, "yue", text).status == "too_noisy"


def test_a_long_passage_is_scored_to_its_end(sentences):
    samples = np.concatenate([hear(each.path).samples for each in sentences[:20]])
    result = score(samples, "yue", "。".join(" ".join(each.readings) for each in sentences[:20]))
    assert result.scores["completeness"] > 96 and result.words[-1].end_s > result.duration_s - 2


def test_the_model_voice_scores_well_against_its_own_text():
    assert score(say("唔該，我想要兩籠蝦餃。", "yue"), "yue", "唔該，我想要兩籠蝦餃。").scores["overall"] > 85


def test_a_syllables_own_prompt_plays_no_part_in_naming_its_tone():
    rng, tables = np.random.default_rng(0), languages.get("yue").heads.tables
    ones, never = np.ones((7, POINTS)), np.zeros(7, bool)
    contours = Contours(rng.normal(8, 2, (7, POINTS)), ones, 0 * ones, np.full(7, 0.15), np.eye(7)[-1], never, never)
    found = [
        running.log_probs(tables["tone_weights"], tables["tone_scatter"], contours, np.array([0, 3, 1, tone, 5, 2, 0]))[
            3
        ]
        for tone in range(6)
    ]
    assert np.allclose(found, found[0]) and np.exp(found[0]).sum() == pytest.approx(1)


def test_a_range_follows_a_voice_and_survives_storage(voice):
    low, high = voice.bounds_hz
    assert 90 < low < 125 and 180 < high < 220 and not VoiceRange().known
    assert VoiceRange.from_dict(voice.to_dict()) == voice
    grown = voice
    for _ in range(200):
        grown = grown.updated(VoiceRange.counted(np.linspace(-3, 4, 50), 0.2, sentence=True))
    assert grown.bounds_hz[1] < 135


def test_retraining_lists_a_common_voice_download(tmp_path, sentences):
    (tmp_path / "clips").mkdir()
    (tmp_path / "clips/a.mp3").symlink_to(sentences[0].path)
    with (tmp_path / "validated.tsv").open("w", encoding="utf-8", newline="") as file:
        rows = [("client_id", "path", "sentence", "up_votes"), ("x", "a.mp3", "早晨", 2), ("y", "gone.mp3", "你好", 2)]
        csv.writer(file, delimiter="\t").writerows(rows)
    assert [(each.speaker, each.readings) for each in recordings(tmp_path)] == [("x", ["zou2", "san4"])]
