import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from playbyear.audio.speech.lexicon import phones
from playbyear.audio.speech.phonemes import phonemes
from playbyear.audio.speech.pronunciation import phrases, speakable


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("The ball goes to the air", "ðə bˈɔːl ɡˈəʊz tə ðɪ ˈeə."),
        ("Who is it for?", "hˈuː ɪz ɪt fˈɔː?"),
        ("7: Hermey’s!", "sˈɛvən: hˈɜːmiz!"),
        ("Emma", "ˈɛmɒ."),
        ("... ?", ""),
    ],
)
def test_text_becomes_the_phonemes_that_the_voices_know(text, said):
    assert phonemes(text) == said


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("1,215 or 40", "one thousand two hundred fifteen or forty"),
        ("3.5% & 007", "three point five percent and zero zero seven"),
        ("Press F9", "Press f nine"),
        ("Mary-Jane", "Mary Jane"),
        ("Zoë", "Zoe"),
    ],
)
def test_numbers_and_signs_are_read_as_words(text, words):
    assert phonemes(text) == phonemes(words)


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("Niamh's", "N IY V Z"),
        ("Max's", "M AE K S IH Z"),
        ("Kayleigh", "K EY L IY"),
        ("Jaxtyn", "JH AE K S T IH N"),
        ("Xiaoming", "SH Y AW M IH NG"),
        ("小明", "SH Y AW M IH NG"),
        ("Даша", "D AA SH AA"),
        ("さくら", "S AA K UW R AA"),
        ("राहुल", "R AA HH UW L"),
        ("نور", "N UW R"),
        ("JXN", "JH EY EH K S EH N"),
    ],
)
def test_a_name_is_looked_up_guessed_or_sounded_out(name, said):
    assert " ".join(phone.rstrip("012") for phone in phones(name)) == said


@settings(derandomize=True, deadline=None, database=None, max_examples=150)
@given(st.text(st.characters() | st.sampled_from("ab 's.,1²ʻ小ن🙂")))
def test_any_text_becomes_phonemes_alone(text):
    assert set(phonemes(speakable(text, {}))) <= set(" ,.:;!?ˈˌːabdefhijklmnpstuvwzðŋɐɑɒɔəɛɜɡɪɹʃʊʌʒθ")


def test_a_line_is_cut_at_sentences_and_a_long_sentence_at_its_clauses():
    long = "Well, the snow is falling very fast tonight, and the friends are far from home, you know."
    assert phrases(f"7: Yukon, again! {long}") == [
        "7: Yukon, again!",
        "Well, the snow is falling very fast tonight,",
        "and the friends are far from home, you know.",
    ]
    assert max(map(len, phrases("a" * 1000))) <= 120
