"""How people answer the set-up questions in their own words."""

from ..language.sentences import Sayings

OUTPUTS = Sayings(
    {
        "headphone, headset, earphones, ear phones, head phones, earbuds, ear buds, buds, airpods, cans, "
        "[goes] (on|in|over) (my|your|our) ears": "headphones",
        "speaker, loudspeaker, out loud, aloud, laptop, tablet, (the|my) computer, soundbar, "
        "television, tv": "speakers",
        "no (headphones|earphones|headset)": "speakers",
        "no speakers": "headphones",
    },
    fillers="(i am|we are) [all] [listening|wearing|using], (i|we) [have] got, (i|we) have, she is got, "
    "her, own, sound, my, our, through, plugged in, put",
)
_LITTLE = "(three|four|five|six|seven) [and a half] [years old]"
YOUNG_CHILD = Sayings(
    {
        f"(i am|she is|he is) [only] ({_LITTLE}|little|small|young), (i|we) (am|are), (she|he|there) is, "
        "[(it|that) is] me, [(i am|she is|he is)] a [little|young|big] (child|kid|boy|girl), "
        "my [little] (son|daughter|boy|girl|grandson|granddaughter) [is]": "yes",
        "[(i am|she is|he is|we are)] [just|only|all] [a|an] (grown up|grown ups|grownup|adult|adults), "
        "no (children|kids)": "no",
    },
    fillers="playing, here",
)
GO_ON = Sayings(
    {
        "go on [with], carry on [with], continue, resume, keep (going|playing), "
        "finish [it|that|the game] [off], "
        "[pick up] where we (left off|were), load [it]": "yes",
        "(new|fresh|different|other|older) (game|thing), start (again|over|fresh|afresh|from scratch), "
        "scrap (it|that), "
        "forget [about] it, delete it": "no",
    },
    fillers="game, old, same, our, my",
)
SAME_PLAYERS = Sayings(
    {"[the] same [again|as before|as last time], (it|that) is us": "yes", "different, new, change": "no"},
    fillers="players, people",
)
THAT_IS_ME = Sayings({"(i|we) (am|are), (she|he) is, [(it|that) is] me": "yes"})
HOW_MANY = Sayings(
    {
        "(just|only) [little old] me, [all] by myself, on my own, solo, single": "one",
        "me, myself, alone": "~one",
        "both, [a|the] (pair|couple), me (plus|and) thing more, me plus (thing|one)": "two",
        "thing (player|person)": "one",
    },
    fillers="of us, us, all, only, there (is|are), (we|they) are, we have [got], "
    "that (is|would be|makes), i am (all|playing), "
    "people, person, players, player, kids, children, [are|is] playing, today, tonight, family of, "
    "altogether, in total, "
    "here, game",
)
ROBOT = Sayings(
    {
        "robot [can|should] (play|plays|join|joins) [too|in], (i|we) (want|like|love) [the] robot, "
        "he (can|should) [play|join], "
        "let (him|robot|it) (play|join) [in], (add|include|bring|invite) (him|robot|the robot), deal him in, "
        "the more the merrier, robot too, with [the] robot": "yes",
        "robot": "?yes",
        "no (robot|robots) [allowed], without (him|robot|the robot), (just|only) (us|me), "
        "(humans|people) only, "
        "on (our|my) own, by (ourselves|myself), leave (him|robot|the robot) out, "
        "(i|we) do not (want|like|need) (him|robot|robots|the robot|a robot), "
        "(he|robot) can not [play], not today robot": "no",
    },
    fillers="him, if he (wants|likes), in",
)
LEVELS = Sayings(
    {
        "easiest, easier, gentlest, gently, simple, simplest, beginner, beginners, baby, soft, "
        "(not|nothing) [too] (hard|tough)": "gentle",
        "normal, medium, regular, standard, usual, ordinary, original, average, "
        "not too (easy|hard) [and] not too (easy|hard)": "classic",
        "hardest, harder, toughest, difficult, tricky, trickiest, challenge, challenging, "
        "expert, advanced": "tough",
    },
    fillers="level, mode, difficulty, setting, way, version, game, nice and, peasy, super [duper], most, "
    "on (us|me), you have got, keep it",
    requests={
        "not sure": r"what is (?:gentle|classic|tough)|which (?:thing )?is \w+",
    },
)
WHO_STARTS = Sayings(
    fillers="i am, is, 's, [the] (youngest|littlest|smallest|younger), "
    "(can|will|should) (go|start) [first], (goes|go) first, "
    "starts, start, let, that (is|would be), my (daughter|son), person, player, birthday",
    requests={
        "which am i": r"""
            ^(?:it is |that is |not )?(?:me|i am|i do|mine)(?: me)*(?: first| the youngest| is)?$
            ^(?:can i|i (?:want to|will)) (?:go (?:first|second|last)|start)$|^(?:it is )?my (?:turn|go)$
        """,
    },
)
TOPICS = Sayings(
    {
        "(that is|that was) (all|it|enough) [i needed], nothing [else], none [of them], no more [rules], "
        "finished, enough, "
        "(i|we) (get|got|understand) it, (let us|want to) (play|start), back to the game, "
        "no thank you, no thanks": "done",
    },
    fillers="tell me, about, hear, know, learn, explain, read, topic, bit, part, how do, work, what are, "
    "taking, rules",
)
