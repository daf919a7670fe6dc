"""Text to the phonemes that Piper's voices learnt from: IPA, in the manner of eSpeak's British English."""

import re
import unicodedata

from anyascii import anyascii

from .lexicon import phones


def _pairs(text: str) -> dict[str, str]:
    words = text.split()
    return dict(zip(words[::2], words[1::2], strict=True))


_IPA = _pairs(
    "AA ɒ AE a AH ʌ AO ɔː AW aʊ AY aɪ EH ɛ ER ɜː EY eɪ IH ɪ IY iː OW əʊ OY ɔɪ UH ʊ UW uː AH0 ə ER0 ə IY0 i "
    "CH tʃ DH ð G ɡ HH h JH dʒ NG ŋ R ɹ SH ʃ TH θ Y j ZH ʒ"
)
_BEFORE_R = _pairs("AA ɑː EH eə IH iə IY iə UH ʊə AY aɪə AW aʊə")
_STRESS = {"1": "ˈ", "2": "ˌ"}
# A dictionary stresses every word, and a speaker does not.
_WEAK = _pairs(
    "a ɐ an ɐn the ðə and and or ɔː but bˌʌt if ɪf as az at at by baɪ for fɔː from fɹɒm in ɪn into ˌɪntʊ "
    "of ɒv on ˌɒn to tə with wɪð is ɪz are ɑː was wɒz were wɜː am am be biː been bˌiːn has hɐz have hav "
    "had had will wɪl would wʊd can kan could kʊd shall ʃˌal should ʃˌʊd so sˌəʊ than ðɐn that ðat "
    "i aɪ my maɪ we wiː our ˌaʊə your jɔː he hiː his hɪz she ʃiː her hɜː its ɪts they ðeɪ their ðeə "
    "i'm aɪm i'll aɪl it's ɪts you're jɔː we're wiə you've juːv some sˌʌm"
)
_ALWAYS_WEAK = _pairs("it ɪt me mˌiː us ˌʌs him hˌɪm them ðˌɛm you juː")
_BEFORE_A_VOWEL = _pairs("the ðɪ to tʊ")
_SIGNS = {"&": "and", "%": "percent", "+": "plus", "@": "at", "/": "slash", "—": ",", "…": "."}
_MARKS = ",.:;!?"
_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"


def phonemes(text: str) -> str:
    """Empty if there is nothing to say."""
    words = _words(text)
    said: list[str] = []
    following = "."
    for word in reversed(words):
        following = word if word in _MARKS else _in_place(word, following) or following
        said.append(following if word in _MARKS else f" {following}" * bool(phones(word)))
    spoken = "".join(reversed(said)).lstrip(f" {_MARKS}")
    # The voices cut a last word short unless a mark follows it.
    return spoken if not spoken or spoken[-1] in _MARKS else f"{spoken}."


def _words(text: str) -> list[str]:
    """Words and marks, with numbers and signs spelt out."""
    text = re.sub(r"(?<=\d),(?=\d{3})", "", text.replace("’", "'"))
    text = re.sub(r"\.(?=\d)", " point ", text)
    text = re.sub(r"\d+", lambda digits: f" {_in_words(digits[0])} ", text)
    text = "".join(map(_spelt, text))
    text = re.sub(r"(?<=[a-z]{3})(?=[A-Z][a-z])| +(?='s\b)", lambda found: "" if found[0] else " ", text)
    return re.findall(rf"[{_MARKS}]|[^\s{_MARKS}'][^\s{_MARKS}]*", text)


def _spelt(character: str) -> str:
    kind = unicodedata.category(character)
    if kind[0] in "LM" or character in f"{_MARKS}'":
        return character
    # An emoji is called by its name.
    name = re.sub(r"[\W\d_]", " ", anyascii(character)) if kind == "So" else ""
    return f" {_SIGNS.get(character, name)} "


def _in_words(digits: str) -> str:
    if len(digits) > 6 or (len(digits) > 1 and not int(digits[0])):
        return " ".join(map(_in_words, digits))
    number = int(digits)
    if number < 20:
        return _SMALL.split()[number]
    size, name = (1000, "thousand") if number >= 1000 else (100, "hundred") if number >= 100 else (10, "")
    count, rest = divmod(number, size)
    first = f"{_in_words(str(count))} {name}" if name else _TENS.split()[count - 2]
    return f"{first} {_in_words(str(rest))}" if rest else first


def _in_place(word: str, following: str) -> str:
    """The word as it is said before the phonemes, or the mark, that follow it."""
    lower = word.lower()
    if lower in _ALWAYS_WEAK:
        return _ALWAYS_WEAK[lower]
    if following in _MARKS or lower not in _WEAK:
        return "ˈeɪ" if word == "A" else _ipa(phones(word))
    if following.lstrip("ˈˌ")[0] not in "aeiuɐɑɒɔəɛɜɪʊʌ":
        return _WEAK[lower]
    return _BEFORE_A_VOWEL.get(lower, _WEAK[lower]) + "ɹ" * lower.endswith(("r", "re"))


def _ipa(word: tuple[str, ...]) -> str:
    said = ""
    for at, phone in enumerate(word):
        sound, stress = phone.rstrip("012"), phone[2:]
        after = (*(each[:2] for each in word[at + 1 : at + 3]), "", "")
        ipa = _IPA.get(phone) or _IPA.get(sound, sound.lower())
        vowel_next = after[0][:1] in tuple("AEIOU")
        # An R that opens a stressed syllable, as in "hooray", leaves the vowel before it alone.
        opens = "".join(word[at + 2 : at + 3]).endswith("1")
        if (
            after[0] == "R"
            and not opens
            and sound in _BEFORE_R
            and (sound != "EH" or after[1][:1] not in tuple("AEIOU"))
        ):
            ipa = _BEFORE_R[sound]
        elif sound == "ER":
            ipa += "ɹ" * vowel_next
        elif sound == "R" and not vowel_next:
            ipa = ""
        elif phone == "AH0" and at == 0:
            ipa = "ɐ"
        elif phone == "AH0" and word[at + 1 :] in ((), ("Z",)):
            ipa = "ɒ"  # Here the voices take a schwa for "er", and would call Emma "Emmer".
        elif phone == "IY2" and not after[0]:
            ipa, stress = "i", ""
        elif sound == "AO" and after[0] in ("NG", "F", "S", "G", "TH"):
            ipa = "ɒ"
        said += _STRESS.get(stress, "") + ipa
    return said
