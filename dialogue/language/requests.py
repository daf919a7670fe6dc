"""What people say when they are lost or busy, at any question, and the command that each comes to."""

from .sentences import Sayings

_I = "(?:i|we|she|he)"
_TALK = "(?:talk|talking|speak|speaking|go|going|read|reading|say it)"
_BIT = "(?:a (?:little |tiny )?(?:bit|little|touch|lot|smidge|notch) |much |way |so |ever so |really |very )?"
_MUSIC = "(?:the |that |this |some )?music"
_MOMENT = "(?:second|sec|secs|minute|min|moment|mo|tick|bit|jiffy)"

REQUESTS = Sayings(
    requests={
        "music off": rf"""
            (?:stop|no more|without|mute|(?:turn|switch) off|(?:i )?(?:do not like|hate)) {_MUSIC}
            (?:(?:turn|switch) )?{_MUSIC} off
        """,
        "music on": rf"""
            (?:play|start|(?:i )?want|(?:turn|switch|put) on) {_MUSIC}
            (?:(?:turn|switch|put) )?{_MUSIC} (?:back )?on
        """,
        "music quieter": rf"""
            (?:turn |make )?{_MUSIC} (?:is )?{_BIT}(?:down|quieter|softer|too loud)
            (?:turn down|quieter|softer|less) {_MUSIC}
        """,
        "music louder": rf"""
            (?:turn |make )?{_MUSIC} (?:is )?{_BIT}(?:up|louder|too quiet)
            (?:turn up|louder|more|can not hear) {_MUSIC}
        """,
        "system voice": r"(?:use |(?:i )?want |back to )?(?:the |my )?(?:system|system 's|old|usual) voice",
        "natural voice": r"(?:use |(?:i )?want |back to )?(?:the |a )?(?:natural|human|nice|real) voice",
        "junior off": r"""
            (?:(?:turn|switch) off|no more|stop) (?:the )?junior(?: mode| games?)?
            (?:(?:turn|switch) )?junior (?:mode |games? )?off
            (?:play |want )?(?:the )?(?:full|grown up) (?:games?|version)
        """,
        "junior on": r"""
            (?:(?:turn|switch) )?junior (?:mode |games? )?on
            (?:turn|switch) (?:on|to) junior(?: mode| games?)?
            (?:play |want )?(?:the )?junior (?:mode|games?|version)
            a (?:young |little |small )?child is playing
        """,
        "slower": rf"""
            (?:too|not so|very|so|really|less) (?:fast|quick|quickly)
            slow(?:er| down| it down)|(?:more )?slowly|{_TALK} slow
            (?:can not|hard to) (?:keep up|follow)
            (?:reduce|lower|decrease) (?:the |your )?(?:speech |speaking )?(?:speed|rate|pace)
        """,
        "faster": rf"""
            (?:too|so|very|really) slow(?:ly)?
            (?:{_TALK} )?{_BIT}(?:faster|quicker)
            speed (?:\w+ ){{0,2}}up|hurry(?: it)?(?: up)?
            more (?:speed|quickly)
            (?:increase|double|raise|pick up) (?:the |your )?(?:speech |speaking )?(?:speed|rate|pace)
            (?:speed|rate) up
        """,
        "quieter": rf"""
            (?:too|so|very|really|that is|you are|not so|bit) (?:loud|noisy)
            (?:{_TALK} )?{_BIT}(?:quieter|softer|(?:more )?(?:quietly|softly))
            turn (?:it|that|yourself|the (?:volume|sound|voice)) down
            volume down|down .*volume
            (?:lower|reduce|less) (?:the |your )?(?:volume|voice|loud)
            (?:hurt|hurts|hurting) (?:my|her|his) ears|ears hurt
            (?:inside|indoor) voice
            (?:stop|do not|no need to) shout(?:ing)?|shh+|keep it down
            quiet down
        """,
        "louder": rf"""
            (?:{_I} )?can (?:not|barely|hardly) hear(?: you| it| anything| that| a thing)?
            (?:too|so|very|really|you are|bit) (?:quiet|faint|soft)
            (?:{_TALK} )?{_BIT}louder|(?:speak|talk) up
            (?:turn|crank|pump|bump) (?:it|that|yourself|the (?:volume|sound|voice)) up
            volume up|up .*volume|(?:more|raise the|increase the) volume
            hard to hear
        """,
        "stop": r"(?:shut up|be quiet|stop talking|hush|shush)",
        "last move": r"""
            (?:what|who) (?:did|has) (?!you|i roll)(?:\w+ ){1,2}
            ...(?:do|play|pick|flip|choose|get|done|played|picked|move)
            what (?:just )?happened
            (?:what was )?(?:the |that |\w+ 's )?(?:last|previous) (?:move|flip|turn|play)$
            what was (?:the |that |\w+ 's )(?:last )?(?:move|flip|turn)
        """,
        "undo": r"""
            take back (?:\S+ ){0,3}(?:flip|move|turn|go)
            take (?:it|that|this|\w+ 's \w+|(?:my|the|that) (?:last )?\w+) back
            take back|put (?:it|that|them) back|undo|unflip
            rewind(?: a move)?|(?:turn|flip) (?:it|that) back
            (?:go|step) back (?:a|thing|one) (?:move|turn|go)
            scratch that last \w+|reverse (?:that|it)|do over
        """,
        "oops": rf"""
            oops(?:ie|y)?|wh?oops(?:ie|y)?|uh oh wrong
            {_I} did not (?:mean|say|want|pick|choose)(?: to| that| it)?(?: \w+)?
            (?:an|by) (?:accident|mistake)|(?:a|my) mistake|my bad
            (?:that is |that was |i picked |i said )?(?:the )?wrong (?:thing|number|token|lane|card|way|game)
            (?:heard|got) (?:\w+ ){{0,2}}wrong|misheard
            not what i (?:said|meant|wanted)
            (?:that is|that was) (?:wrong|not right)|does not count
        """,
        "quit": rf"""
            {_I} (?:am|are|is) (?:all )?(?:done|finished|fed up|bored of this)(?: playing| now)?
            ^i am (?:bored|tired)$|^this is boring$|want to go home$
            all done|(?:good ?)?bye(?: bye)?(?: for now)?|good ?night
            night night|see you(?: later| tomorrow)?$
            (?:{_I} )?(?:do|does) not want to play(?: any ?more)?$
            not playing(?: any ?more)?$
            (?:stop|finish|end|quit|exit|close|leave) (?:playing|the game|this game|the program|now)
            (?:close|end) it$
            (?:turn|switch|shut) (?:it |yourself |this |the game )?off
            shut (?:it )?down|(?:that is|had) enough
            enough for (?:today|tonight|now)
            (?:want|have|need|time) to (?:stop|quit|finish)
            {_I} (?:have|has|need|must)(?: got)?(?: to)? (?:go|leave)(?: now| home)?$
            no more(?: playing| games?)?$|save (?:it )?and \w+
            call it a (?:day|night)|off to bed
            (?:it is )?(?:time for bed|bed ?time)$|quit|i give up
        """,
        "new game": r"""
            start (?:it |all |the game )?(?:again|over|afresh|from (?:the beginning|scratch))
            restart|(?:new|different|other|fresh) game
            (?:main |the )menu|(?:games? list|list of games)
            (?:play|do) something (?:else|different)
            what else can (?:we|i) play
            (?:change|switch) (?:the )?games?|begin again
            from the beginning
        """,
        "you pick": r"""
            (?:you|robot|computer) (?:can |just )?(?:(?:pick|choose|decide|flip)
            ...(?: thing| one\?| who(?: starts)?| (?:a|the|my) \w+$)?|do it|do (?:this|the next) thing
            ...|go for me|put it somewhere)
            (?:(?:pick|choose|flip|do) (?:thing|one\?)|pick|choose|decide|do it|play (?:\w+ ){0,2}) ?for
            ... (?:me|us|her|him)
            (?:put it |flip |do )?any ?(?:old )?(?:thing|where|number|token|lane|card|of them)
            ...(?: will do| is fine| you (?:like|want))?$
            (?:flip |put it )?(?:whichever|wherever|whatever)(?: thing)?(?: you (?:like|want|think))?$
            surprise (?:me|us)|(?:at )?random(?:ly)?|up to you
            your (?:choice|call)|toss a coin
            (?:i|we) do not (?:mind|care)
            either(?: thing| way)?(?: is fine| 's fine)?(?=$| you)
        """,
        "not sure": rf"""
            (?:{_I} )?(?:do|does) not (?:know|remember)(?: which| what to (?:pick|choose|play)| where
            ...| any ?more)?$
            (?:{_I} )?(?:forgot|forget|have forgotten)(?: which| where(?: \w+ \w+)?)?$
            (?:i have |have )?no (?:idea|clue)|(?:i am )?not sure
            (?:i )?can not (?:remember|decide|choose|think|make up my mind)
            (?:hints?|clues?|tips?|advice|suggestions?|suggest|recommend)
            (?:what|which|where)(?: \w+)? (?:should|shall|would) (?:i|we|you|it)(?! (?:say|do now))(?: \w+)?
            (?:what|which|where) (?:\S+ ){{0,3}}(?:best|better|smart|smartest|good)(?: \w+)?
            where do i put|(?:i am )?stuck|out of ideas
            (?:my )?(?:mind|brain) (?:\S+ ){{1,2}}blank
            (?:have not (?:got )?)?(?:the foggiest|a clue)
            help me (?:pick|choose|decide|out)|a good thing$
            what do you (?:think|reckon)|too hard$|^i can not(?: (?:do|find) it)?$
            ^(?:\w+ ){{0,2}}(?:that|this) (?:thing|way|side|lane|card)(?: here| there)?$
            ^(?:over |right |put it )?(?:there|here)$|thataway
        """,
        "repeat": r"""
            ^(?:sorry |um |wait )?(?:what|huh|eh|pardon(?: me)?|sorry|excuse me|come again|what was that
            ...|what is that|you what)$
            (?:say|tell me|read|list|go through|run|ask)(?: \w+){0,5} (?:again|once more|thing more time)
            repeat
            (?:what|which thing) did (?:you|it|she|he) (?:just )?say
            did you say
            (?:i )?(?:did|could) not (?:hear|catch|get)(?: that| you| it| the \w+)?
            (?:i )?missed (?:that|it|what)|thing more time|once more
            (?:was|were) not listening
            what (?:was|were|is) the (?:\w+ )?(?:question|choices|options|numbers)
            what (?:was that|did you ask)$
            ^(?:how many|send it|send|go on with|shall|flip|which) (?:what|where|who)
            ^(?=(?:what|which|where|who) .*(?:again|sorry)$)\w+
            (?:barked|talked|shouted|coughed) over|beg your pardon
        """,
        "whose turn": r"""
            whose (?:turn|go|move)(?: is it)?
            who is (?:turn|go|up|next|playing now|going)
            is (?:it|this) (?:still )?(?:my|me|mine|our|\w+ 's)(?: turn| go)?
            who goes (?:next|now)|when is (?:it )?my (?:turn|go)
            am i (?:up|next|picking|doing)|do i go|is it \w+ now
        """,
        "score": r"""
            (?:are|am|is|was) (?:we|i|\w+) (?:still )?(?:winning|losing|ahead|behind|beating \w+|in the lead
            ...|doing (?:good|well|okay))
            who (?:is|was) (?:winning|ahead|losing|leading|in (?:front|the lead))
            (?:the |our |my |final )?scores?
            how (?:are we|am i|is \w+) (?:doing|getting on)
            how many (?:points|goals|games|friends|have i got|do i have|has \w+ got|did we get)
            did (?:we|i) (?:win|lose)|who won
            are we (?:nearly|almost) (?:there|done|finished)
        """,
        "status": r"""
            where (?:are|were) we(?: up to| at)?|catch (?:me|us) up
            recap|(?:where|how) (?:do )?things stand
            what is (?:going on|happening)
            (?:the )?(?:full picture|state of (?:play|the game)|situation)
            status|summary|sum (?:it )?up|how much (?:\w+ ){0,4}left
            how many (?:more|do i get)
            how many (?:more )?(?:flips|goes|tokens|picks)(?: do (?:i|we) (?:get|have)| left| are left)?
            what did i roll|^what is left$|^is it (?:over|finished)|how much longer
        """,
        "board": r"""
            (?:describe|read|tell|show|give|talk|what|how) .*(?:board|grid|layout|arena)
            (?:face down|face up|turned over|been flipped)$
            (?:which|what) .*(?:face down|face up|turned over|been flipped)
        """,
        "tutorial": r"""
            teach (?:me|us|her|him)|(?:show|tell) (?:me|us|her|him) how
            walk (?:me|us) through
            (?:a |the )?(?:tutorial|lesson|demo|practice (?:round|game|run|go))
            (?:can we|let us|want to) (?:practise|practice|learn)
            never played
        """,
        "settings": r"""
            house rules|(?:settings?|preferences)|(?:the|open) options
            options menu
        """,
        "rules": r"""
            how (?:do|does|can|to) (?:you |i |we |this |it )?(?:actually |even )?(?:play|win|lose|score)
            how (?:\S+ ){1,4}played|(?:the )?(?:rules|instructions)
            what is the (?:point|aim|goal|object|idea) of
            how (?:does )?(?:this|the) game works?
            explain (?:the|this) game
        """,
        "help": r"""
            what (?:do|should|can|shall|must) (?:i|we) (?:do|say)(?: now| next| here)?
            what (?:am i|are we) (?:supposed|meant) to|what (?:now|next)
            now what|help(?: me)?
            (?:i am |we are )?(?:all )?(?:lost$|confused|muddled)
            (?:i )?do not (?:understand|get (?:it|this))
            do not know (?:what to (?:do|say)|how)
            what are (?:my|the|our) (?:options|choices)
            (?:what|which|list) (?:the )?commands
            do not know (?:my|which is) left|what do you mean
            what (?:does|is) (?:\w+ ){1,2}mean|what (?:\w+ )?can i say
            how (?:do i|does (?:this|it|that|the \w+) work)
            what is the difference|what happens if
            how many (?:are allowed|can play|lanes)|how high
            do i (?:just )?say|^which (?:thing|way)$|what do they do
        """,
        "pause": rf"""
            wait(?: wait)*(?: for me| up)?
            (?:hang|hold) (?:on|about|up|it|that thought|your horses|tight)
            (?:just |give (?:me|us) |wait |hang on |hold on )(?:a|thing|two) {_MOMENT}s?
            ^(?:a|thing) {_MOMENT}|thing {_MOMENT}|bear with(?: me| us)?
            (?:be )?right back|back in a|brb|time ?out
            (?:{_I} )?(?:needs?|ha(?:ve|s) (?:got )?to|wants? to|must|am going to|(?:can|may) i(?= go| use))
            ... (?:to )?(?:go )?
            ...(?:to |for |use )?(?:a |the )?(?:wee(?: wee)?|pee(?: pee)?|poo|poop|potty|toilet|loo|bathroom
            ...|drink|snack)
            (?:a |snack |quick )break|pause|freeze|on hold
            let (?:me|us) (?:have a )?(?:think|talk)
            i am (?:still )?thinking$|not (?:ready|yet)$
            (?:at|get) the door|phone (?:'s |is )?ringing
            we will be back|stop for a \w+
        """,
        "cancel": r"""
            (?:go|step) back(?! to (?:bed|sleep|school|work))|back up
            never ?mind|(?:i )?changed? my mind
            (?:a )?different (?:card|lane)
            forget (?:it|that|i \w+|the \w+$)|after all$|cancel
        """,
        "hello": r"""
            ^(?:hello|hi|hiya|hey|howdy|good (?:morning|afternoon|evening))
            ...(?: there| game| computer| narrator| robot)?$
            ^(?:hello|hi|hiya|hey there|good (?:morning|afternoon|evening))
            (?:are you|is any(?:body| thing|one)) (?:in |still )?there
            can you hear me|how are you
        """,
        "change players": r"""
            (?:add|another|new|change|swap|switch|remove) (?:a |the )?(?:players?|teams?|sides)
            (?:is|am) leaving|(?:wants? to|can \w+) join|takes? over
        """,
        "who are you": r"(?:who|what) are you$|what is your name|who is (?:talking|speaking)",
        "who is robot": r"(?:is|about) (?:the )?robot(?: a| real)?",
        "skip": r"""
            skip(?: (?:my|this|his|her) (?:turn|go)| it)?$
            skip (?:the |this |that )?(?:story|intro|opening|bit|part|this|that)$
            ^(?:i )?pass$|(?:no|not the|do not want the|heard (?:the|this)) story
        """,
    }
)

GOING_ON = Sayings(
    {
        "(i am|we are) (back|ready|here), ready, okay, yes, go [on], carry on, keep (going|playing), "
        "unpause, "
        "play [on|again], start [again], continue, (all|i am) done": "resume"
    }
)
"""In a pause."""

YES_AND_NO = Sayings(
    {
        "yes, yeah, yea, yep, yup, aye, uh huh, (mm|mmm|um) (hm|hmm), mhm, mmhmm, sure thing, please do, "
        "go (ahead|for it), [i] do not see why not, you bet, sounds (good|great|fine|fun) [to me], "
        "good idea, "
        "affirmative, i (think so|guess so|suppose so|trust you|would love to), "
        "let us (do it|try it|do that), "
        "i want to see it, (flip|turn) it [over], that will do [nicely]": "yes",
        "yay, okay, sure, alright, all right, fine, [of] course, absolutely, definitely, certainly, "
        "do (it|that), "
        "go on, why not, [i|we] might as well, that is (good|great|fine|fun|right|it|correct), "
        "good thinking, "
        "that would be (good|nice|great|fine|lovely), correct, perfect, great, lovely, "
        "i (do|agree|suppose|guess), let us go, good, cool, if you (want|like)": "~yes",
        "no, nope, nah, naw, (nuh|uh) uh, no (way|thanks|thank you), "
        "not (that thing|this time|just yet)": "no",
        # A number after one of these is being turned down, unlike one after "no".
        "[i|we] (would rather|had better|better|rather) not, i would rather (he|you|we) did not, let us not, "
        "(i|we) do not (think so|want (to|that|it)), (definitely|certainly|of course|absolutely) not, "
        "do not (do|flip|play) (it|that), maybe (later|tomorrow|another time|not), a different thing, "
        "something else, leave it, that is not (it|right), (i am|we are) done with (it|that)": "no thanks",
        "not (now|today|really|yet|that|this), negative, another thing, [that is] wrong": "~no",
    }
)
