"""Sounds out a word from another script, once it is in Latin letters. English spelling would mislead."""

import re


def _table(text: str) -> dict[str, list[str]]:
    return {letters: sounds for letters, *sounds in map(str.split, text.split(","))}


_SOUNDS = _table(
    "a AA, e EH, i IY, o OW, u UW, ai AY, au AW, ei EY, ou UW, oi OY, aa AA, ii IY, uu UW, eo AH, eu UH, "
    "ee IY, oo UW, "
    "b B, c CH, d D, f F, g G, h HH, j JH, k K, l L, m M, n N, p P, q K, r R, s S, t T, v V, w W, x K S, "
    "y Y, z Z, ch CH, sh SH, zh ZH, kh K, gh G, ph F, bh B, dh D, th T, ng NG G, shch SH"
)
_PINYIN = _SOUNDS | _table(
    "x SH, q CH, zh JH, c T S, z D Z, ng NG, ao AW, ou OW, e AH, ia Y AA, iao Y AW, ian Y EH N, "
    "iang Y AA NG, ie Y EH, iu Y OW, ua W AA, uai W AY, ue W EH, ui W EY, uo W AO, in IH N, ing IH NG, "
    "ong AO NG"
)
_SYLLABLES = re.compile(r"(?:(?:[zcs]h|[bpmfdtnlgkhjqxrzcsyw])[aeiou]{1,3}(?:ng|n)?){1,3}")
_LEAVE_OUT_VOWELS = frozenset({"ARABIC", "HEBREW"})
_IMPLY_A = frozenset(
    {"DEVANAGARI", "BENGALI", "GURMUKHI", "GUJARATI", "TAMIL", "TELUGU", "KANNADA", "MALAYALAM"}
)
_CONSONANT = r"(?:[sckgpbdtz]h|[^aeiouh]|(?<![sckgpbdtz])h)"


def is_pinyin(letters: str) -> bool:
    """Whether it is Chinese with a spelling that English never has."""
    return bool(_SYLLABLES.fullmatch(letters) and re.search(r"^x[iu]|.x[iu][aeno]|qi|zh", letters))


def sounded_out(letters: str, script: str) -> tuple[str, ...]:
    """`script` is the first word of its letters' names in Unicode."""
    letters = letters.replace("'", "")
    if script in _LEAVE_OUT_VOWELS:
        letters = re.sub(r"(?<=[^aeiou])y(?!a)", "i", re.sub(r"(?<=[^aeiou])[wv]", "u", letters))
        letters = re.sub(r"(?<=[^aeiousck])h$", "a", letters)
    if script in _LEAVE_OUT_VOWELS | _IMPLY_A:
        letters = re.sub(rf"({_CONSONANT})(?![hy]|(?<=[pkt])r|\1)(?=[^aeiou])", r"\1a", letters)
        letters = re.sub(r"^([^aeiousckgpbdtz])h", r"\1ah", letters)
    letters = re.sub(r"([^aeiou])\1", r"\1", re.sub(r"i?y(?![aeiou])", "i", letters))
    table = _PINYIN if script == "CJK" else _SOUNDS
    spellings = re.findall("|".join(sorted(table, key=len, reverse=True)), letters)
    phones = [phone for spelling in spellings for phone in table[spelling]]
    vowels = [at for at, phone in enumerate(phones) if phone[0] in "AEIOU"]
    stressed = vowels if script in ("CJK", "HANGUL") else vowels[-2:-1] or vowels
    return tuple(phone + str(int(at in stressed)) * (at in vowels) for at, phone in enumerate(phones))
