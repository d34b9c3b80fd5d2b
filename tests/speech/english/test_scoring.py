"""Real learners whom the heads never heard, and a native reader."""

from collections import defaultdict

import numpy as np
import pytest

from benchmarks import english, english_slips
from benchmarks.english_slips import cut
from speech import languages, score
from speech.audio import SAMPLE_RATE, decode
from speech.hearing import hear
from speech.synthesis import say
from speech.training import augment
from speech.training.english import corpus as speechocean


@pytest.fixture(scope="module")
def sentences(corpus):
    return speechocean.load(corpus / "english/dev.jsonl")


@pytest.fixture(scope="module")
def good(sentences):
    """Sentences that the experts found nothing wrong in, from different speakers."""
    best = {each.speaker: each for each in sentences if each.total >= 9 and min(w.accuracy for w in each.words) == 10}
    return list(best.values())[:16]


@pytest.fixture(scope="module")
def native():
    if not english_slips.NATIVE.is_dir():
        pytest.skip("pocketsphinx-testdata is not installed")
    path = english_slips.NATIVE / "sense_and_sensibility_01_austen_64kb-0880.wav"
    return decode(path), "he was not an ill disposed young man"


def verdicts(result):
    return [word.verdict for word in result.words]


def test_scores_follow_the_experts(sentences):
    chosen = sentences[::9]
    found = english.agreement([(each, english_slips.scored(each.path, each).to_dict()) for each in chosen])
    assert found["sentence"] > 0.75 and found["fluency"] > 0.78 and found["phone"] > 0.65 and found["refused"] < 0.025


def test_fluent_native_speech_scores_high(native):
    assert min(each.scores["overall"] for each in english_slips.natives()) > 88


def test_slips_are_found_and_their_neighbours_spared(good):
    rng, trials = np.random.default_rng(0), defaultdict(list)
    for number, sentence in enumerate(good):
        hearing = hear(sentence.path)
        for _ in range(3):
            for measure, hit in english_slips.changed_prompts(hearing, sentence, good[number - 1], rng):
                trials[measure].append(hit)
    rates = {measure: np.mean(hits) for measure, hits in trials.items()}
    assert rates["another sentence is off_script"] > 0.9 and rates["a skipped word is omitted"] > 0.8
    assert rates["a wrong sound is marked wrong"] > 0.8 and rates["a dropped -s or -ed is marked wrong"] > 0.75
    assert rates["a neighbouring sound is marked too"] < 0.05
    assert rates["moved stress is marked wrong"] > 0.7 > 0.1 > rates["right stress is marked wrong"]


def test_a_skipped_word_has_no_score_and_lowers_completeness(native):
    samples, text = native
    whole, short = score(samples, "en", text), score(samples, "en", text.replace("young", "young country"))
    skipped = short.words[7]
    assert (skipped.text, skipped.verdict, skipped.score) == ("country", "omitted", None)
    assert [(unit.verdict, unit.score) for unit in skipped.units] == [("omitted", None)] * 6
    assert short.scores["completeness"] == pytest.approx(100 * 8 / 9, abs=0.1)
    assert short.scores["overall"] < whole.scores["overall"] - 10


def test_a_wrong_sound_is_named_in_ipa_with_a_tip(native):
    word = score(native[0], "en", native[1].replace("man", "fan")).words[-1]
    assert [(unit.expected, unit.heard, unit.verdict) for unit in word.units] == [
        ("F", "M", "wrong"),
        ("AE", "AE", "good"),
        ("N", "N", "good"),
    ]
    advice = languages.get("en").advise(word, word.units[0], "en")
    assert "/m/" in advice and "/f/" in advice and "lip" in advice


def test_a_restart_and_a_filler_derail_nothing_and_a_pause_is_timed(native):
    samples, text = native
    smooth = score(samples, "en", text)
    at = cut(smooth.words[2]).stop
    pause = np.resize(samples[:1_500], SAMPLE_RATE)
    halting = score(np.concatenate([samples[:at], decode(say("um", "en", voice="espeak")) / 10, samples]), "en", text)
    assert set(verdicts(halting)) <= {"good", "fair"}
    from_the_end = [[word.start_s - each.duration_s for word in each.words[3:]] for each in (halting, smooth)]
    assert from_the_end[0] == pytest.approx(from_the_end[1], abs=0.07)
    paused = score(np.concatenate([samples[:at], pause, samples[at:]]), "en", text)
    [(start_s, end_s)] = paused.delivery.pauses
    assert smooth.delivery.pauses == () and end_s - start_s == pytest.approx(1.1, abs=0.3)
    assert paused.scores["fluency"] < smooth.scores["fluency"]
    spoken_s = paused.words[-1].end_s - paused.words[0].start_s
    assert paused.delivery.words_correct_per_minute == pytest.approx(60 * 8 / spoken_s, abs=0.1)


def test_a_flat_voice_is_called_monotone(native):
    import parselmouth
    from parselmouth.praat import call

    samples, text = native
    sound = parselmouth.Sound(samples.astype(float), SAMPLE_RATE)
    flat = call(sound, "Change gender", 60, 400, 1.0, 0, 0.0, 1.0).values[0].astype(np.float32)
    assert score(flat, "en", text).delivery.monotone and not score(samples, "en", text).delivery.monotone


def test_a_single_word_is_scored_even_when_it_is_the_wrong_one(native):
    samples, text = native
    word = np.pad(samples[cut(score(samples, "en", text).words[-1]).start :], 4_000)
    right, wrong = score(word, "en", "man"), score(word, "en", "soup")
    assert verdicts(right) == ["good"] and verdicts(wrong) == ["wrong"]
    assert right.scores["overall"] > wrong.scores["overall"] + 30


def test_a_time_accepts_its_words():
    assert set(verdicts(score(say("We meet at eight o'clock.", "en"), "en", "We meet at 8:00."))) == {"good"}


def test_a_five_minute_passage_is_scored_to_its_end(sentences):
    chosen, parts = [], []
    for sentence in (each for each in sentences if each.total >= 8):
        if sum(map(len, parts)) > 290 * SAMPLE_RATE:
            break
        chosen.append(sentence.text)
        parts.append(hear(sentence.path).samples)
    result = score(np.concatenate(parts), "en", ". ".join(chosen))
    assert result.scores["completeness"] > 97 and result.scores["overall"] > 72
    assert result.words[-1].end_s > result.duration_s - 2


def test_format_and_level_move_the_score_little(good):
    changes = defaultdict(list)
    for sentence in good[:5]:
        samples = decode(sentence.path)
        before = score(samples, "en", sentence.text).scores["overall"]
        copies = {name: augment.encode(samples, **options) for name, options in augment.FORMATS.items()}
        for name, copy in (copies | {"quiet": samples / 30, "clipped": augment.clip(samples, 0.25)}).items():
            changes[name].append(abs(score(copy, "en", sentence.text).scores["overall"] - before))
    assert max(np.mean(each) for each in changes.values()) < 2 and np.percentile(list(changes.values()), 90) <= 3


def test_mild_babble_is_scored_and_loud_babble_refused(good):
    rng, (samples, *talkers) = np.random.default_rng(0), [decode(each.path) for each in good]
    noisy = (augment.mix(samples, augment.babble(talkers, len(samples), rng), lead_db) for lead_db in (20, 0))
    assert [score(each, "en", good[0].text).status for each in noisy] == ["scored", "too_noisy"]


@pytest.mark.parametrize(("lang", "text"), [("en", "Good morning"), ("yue", "早晨"), ("yue", "唔")])
def test_silence_noise_and_a_hum_get_a_message_and_no_score(lang, text):
    times, rng = np.arange(2 * SAMPLE_RATE) / SAMPLE_RATE, np.random.default_rng(0)
    for sound in (0 * times, augment.hiss(len(times), rng) / 30, np.sin(2 * np.pi * 220 * times) / 3, times[:10]):
        result = score(sound.astype(np.float32), lang, text).to_dict()
        assert result["status"] == "no_speech" and "microphone" in result["message"] and "scores" not in result
