"""Everyday words that give table talk something better to match than an answer."""

_EVERYDAY = """
a about after again all also always am an and animal another any anything apple are arm around as ask at
away baby back backward bad bag ball banana bath be bear because bed been before begin behind best better
big bike bird bit black blue boat book both box boy bread break bring brother brown bus but buy by cake
call came can can't car care careful cat catch chair cheese child class clean clock close coat coffee cold
come cook cookie cool could cow cup cut dad daddy dance day dear did didn't dinner do does dog doing doll
done don't door down drink drive duck each early eat egg else end enough even evening ever every eye face
fall far farm fast father feel feet few fifty find fine finish fire first fish floor fly follow food foot
fork forty forward found free friend frog from fun funny game gave get girl give go goes going gone good
got great green had hair half hand happy hard has hat hate have he head hear heaven hello help her here hey
hi high him his hit hold home hope horse hot hour hours house how huh hundred hungry i ice if i'll i'm in
into is isn't it it's job juice jump just keep key kick kid kind knee know last late later laugh learn
leave left leg let let's life light like line listen little live long look lost lot love lunch made make
man many may maybe me mean men might milk mine minute minutes miss mom mommy money more morning most mother
mouse much must my name near need never new next nice night no none not nothing now o'clock of off oh okay
old on once only oops open or other our out over paper park party pen people phone pick pig pizza place
play please point pretty pull push put question quick quite rain ran read ready real really red ride right
road room run sad said same sat saw say school second seconds see seem send set shall she sheep shelf shoe
shop should show sick side sing sister sit sixty sleep slow small snack snow so some something song soon
sorry stand start stay step sticks still stop store story street such sun sure table take talk tea teacher
team teeth tell tent than thank thanks that that's the their them then there these they thing things think
third thirty this those thought through time times tired today together told tomorrow tonight took top toy
train tree true try turn twenty twice uh um under until up us use very wait walk want warm was wash watch
water way we week well went were what what's when where which while white who why will win window wish with
woman won't word work world would wow wrong yeah year years yellow yes yet you young your you're
"""

DECOYS = tuple(_EVERYDAY.split())

_SOUND_ALIKE = {
    "to": "two",
    "too": "two",
    "for": "four",
    "won": "one",
    "ate": "eight",
    "know": "no",
    "write": "right",
    "hear": "here",
    "there": "their",
    "by": "buy",
    "bye": "buy",
    "hi": "high",
    "knew": "new",
    "red": "read",
    "hour": "our",
    "role": "roll",
    "shoot": "chute",
}


def sound_of(words: tuple[str, ...]) -> str:
    """Equal for spellings that no ear could tell apart, such as "for" and "four"."""
    return "".join(_SOUND_ALIKE.get(word, word) for word in words)
