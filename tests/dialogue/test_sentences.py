"""What people really say, by kind. Each is tried both typed and spoken."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from playbyear.dialogue.language.patterns import expanded
from playbyear.dialogue.language.words import NUMBERS
from rigs.scenes import SCENES

WAYS = pytest.mark.parametrize("way", ["type", "say"])


def reply_to(scene, way, *texts):
    chat = SCENES[scene]()
    for text in texts:
        getattr(chat, way)(text)
    return chat


@WAYS
@pytest.mark.parametrize(
    ("scene", "phrase", "command"),
    [
        *(("token", phrase, "seven") for phrase in ("i'll take seven", "the seventh one", "is it seven")),
        ("token", "could i have number twelve please", "twelve"),
        ("token", "six teen", "sixteen"),
        ("token", "bottom left", "thirteen"),
        ("token", "the last one", "sixteen"),
        ("token", "let's try three and then nine", "three nine"),
        ("token", "five no six", "six"),
        ("token", "seven i mean eight", "eight"),
        ("token", "not two eleven", "eleven"),
        ("token", "four because i'm four", "four"),
        ("token", "um the elf one", "find hermey"),
        ("token", "pick one for me", "you pick"),
        ("token", "twenty one", "21"),
        ("next_token", "the next one", "eight"),
        *(
            ("roll", phrase, "roll")
            for phrase in ("i want to roll", "again", "okay", "my turn", "throw the dice")
        ),
        ("card", "the bumper one", "bumper"),
        ("card", "the second one", "nudge"),
        ("card", "nudge it to dad", "nudge right"),
        ("card", "nudge the ball into lane three", "nudge left"),
        ("card", "bumper lane four to five right", "bumper lane four right"),
        ("card", "put a big bumper under the ball toward me", "large bumper lane four left"),
        *(("lane", phrase, "four") for phrase in ("the middle", "under the ball", "where the ball is")),
        *(("way", phrase, "left") for phrase in ("my side", "mia", "away from daddy", "to me please")),
        ("way", "toward dad", "right"),
        ("new_ball", "my side", "two"),
        ("menu", "the reindeer one", "snowstorm"),
        ("menu", "the second one", "bumparena"),
        ("level", "the easy one", "gentle"),
        ("robot", "no thank you", "no"),
        ("robot", "uh huh", "yes"),
        ("who_starts", "daddy can go first", "two"),
        ("play_again", "again", "yes"),
        ("play_again", "the ball game", "bumparena"),
        ("quit", "oops i didn't mean to quit", "no"),
        ("card", "again", "repeat"),
        ("roll", "start again", "new game"),
        ("go_on", "resume bumparena", "bumparena"),
        ("card", "turn it down", "quieter"),
        ("card", "where's the ball", "where are the balls"),
        ("card", "what's a pivot", "what is pivot"),
    ],
)
def test_a_sentence_does_what_its_plain_command_does(scene, phrase, command, way):
    said, plain = reply_to(scene, way, phrase), reply_to(scene, "type", command)
    assert "did not understand" not in plain.reply
    assert (said.reply, said.moves) == (plain.reply, plain.moves)


@WAYS
@pytest.mark.parametrize("scene", SCENES)
@pytest.mark.parametrize(
    ("phrase", "command"),
    [
        ("what", "repeat"),
        ("say it again", "repeat"),
        ("hang on a second", "pause"),
        ("too fast", "slower"),
        ("i can't hear", "louder"),
        ("what do i do", "help"),
        ("i don't know", "not sure"),
    ],
)
def test_a_lost_or_busy_player_is_answered_at_every_question(scene, phrase, command, way):
    said = reply_to(scene, way, phrase)
    assert (said.reply, said.moves) == (reply_to(scene, "type", command).reply, [])
    assert said.reply


@pytest.mark.parametrize(
    ("scene", "phrase", "reply"),
    [
        ("menu", "i don't know", "In Bumparena, you steer"),
        ("menu", "who is bumble", "loves a race"),
        ("topic", "are we winning", "Bumble has 20 steps"),
        ("roll", "i'm done", "Quit now?"),
        ("next_token", "what did i just do", "Mia: roll and flip 7."),
        ("token", "a hundred", "The tokens go up to 16."),
        ("next_token", "go back", "Take back 7?"),
        ("next_token", "not that one", "Take back 7?"),
        ("roll", "i'm scared", "friendly"),
        ("roll", "who are you", "I am the narrator."),
        ("roll", "i have to go", "Quit now?"),
        ("menu", "i want to play a game", "In Bumparena, you steer"),
        ("menu", "what's bumparena", "In Bumparena, you steer"),
        ("who_starts", "i want to go first", "Which one are you?"),
        ("level", "go back", "Snowstorm Scramble or Bumparena?"),
    ],
)
def test_a_patient_reply(scene, phrase, reply):
    assert reply in reply_to(scene, "say", phrase).reply


@WAYS
@pytest.mark.parametrize("scene", ["roll", "token", "next_token", "offer", "card", "lane", "way", "new_ball"])
def test_remarks_move_nothing_and_when_spoken_get_no_reply(scene, way):
    chat = SCENES[scene]()
    for remark in (
        *("i'm five", "ten more minutes", "don't pick three", "two was the toys", "you rolled a four"),
        *(
            "we left the car at two o'clock",
            "if i pick six he gets it",
            "can i have two biscuits",
            "no one knows",
        ),
        *("you have to say roll", "don't nudge it left", "do you think we should say yes"),
    ):
        reply = getattr(chat, way)(remark)
        assert (remark, chat.moves) == (remark, [])
        assert way == "type" or reply == "", remark
        chat = SCENES[scene]()


@WAYS
@pytest.mark.parametrize(
    ("scene", "phrase"),
    [
        *(
            ("token", phrase)
            for phrase in ("i want one", "that one", "one second", "the red one", "give me five")
        ),
        *(
            ("token", phrase)
            for phrase in ("seven to twelve", "one oh", "six or seven", "seven no", "not seven")
        ),
        *(
            ("way", phrase)
            for phrase in ("that's not right", "not right", "yeah right", "no way daddy", "daddy")
        ),
        *(("token", phrase) for phrase in ("i'll be five", "three to go", "we need two", "i can see two")),
        ("lane", "the one on the left"),
        ("token", "a one and a six, sixteen"),
        *(("token", phrase) for phrase in ("not seven and not eight", "the last two", "one two three go")),
        *(("token", phrase) for phrase in ("not six, six", "seven isn't it", "should i pick seven")),
        *(("way", phrase) for phrase in ("i left it", "right then", "get it right")),
    ],
)
def test_what_could_mean_two_things_moves_nothing(scene, phrase, way):
    assert reply_to(scene, way, phrase).moves == []


@settings(max_examples=150, deadline=None, derandomize=True, database=None)
@given(
    st.sampled_from(["token", "next_token", "offer", "new_ball"]),
    st.sampled_from(
        expanded("[please|i think] [i|we|let's|you] (don't|never|won't|not) [pick|flip|want|do] [number]")
    ),
    st.sampled_from(NUMBERS[1:17]),
    st.sampled_from(expanded("[or six|and six] [please|again|okay|this time]")),
)
def test_a_negated_number_is_never_played(scene, before, number, after):
    chat = SCENES[scene]()
    chat.type(" ".join((*before, number, *after)))
    assert chat.moves == []


@WAYS
@pytest.mark.parametrize(
    "phrase", ["no eight", "i meant eight", "oops eight", "not seven eight", "eight instead", "sorry eight"]
)
def test_a_correction_after_the_flip_offers_to_take_it_back(phrase, way):
    chat = reply_to("next_token", way, phrase)
    assert (chat.reply, chat.moves) == ("Take back 7, and flip 8?", [])
    getattr(chat, way)("yes")
    assert chat.match.state.flipped == (8,)


@WAYS
@pytest.mark.parametrize("phrase", ["oops", "not seven", "i didn't say that"])
def test_a_regret_alone_offers_to_take_it_back(phrase, way):
    assert reply_to("next_token", way, phrase).reply == "Take back 7?"
    assert reply_to("next_token", way, phrase, "yes").match.state.flipped == ()
    assert reply_to("next_token", way, phrase, "no").match.state.flipped == (7,)


def test_the_last_flip_of_a_turn_can_be_corrected_too():
    chat = reply_to("token", "say", "one two three four", "no five", "yes")
    assert [step.move for step in chat.match.steps[-2:]] == ["flip 3", "flip 5"]


@WAYS
def test_a_try_gets_a_prompt_and_the_second_gets_the_answers_one_at_a_time(way):
    chat = reply_to("token", way, "banana")
    assert chat.reply.endswith("1 to 16.")
    getattr(chat, way)("the red one")
    assert chat.answers == ["yes", "no"]


@pytest.mark.parametrize(
    ("scene", "text", "offer"),
    [
        *(
            ("token", text, f"Did you mean {word}?")
            for text, word in (("won", "one"), ("ate", "eight"), ("too", "two"))
        ),
        ("token", "for", "Did you mean four?"),
        ("token", "um nein", "Did you mean nine?"),
        ("way", "write", "Did you mean right?"),
        ("roll", "rowl", "Did you mean roll?"),
    ],
)
def test_an_offer_is_chosen_by_sound_and_is_in_the_games_own_words(scene, text, offer):
    assert reply_to(scene, "type", text).reply == offer


@pytest.mark.parametrize(
    ("scene", "text"), [("next_token", "sevn"), ("lane", "nien"), ("card", "jumpp"), ("roll", "sevn")]
)
def test_an_illegal_answer_is_never_offered(scene, text):
    assert "Did you mean" not in reply_to(scene, "type", text).reply


@pytest.mark.parametrize(
    ("text", "moves"),
    [
        *((text, ["flip 7"]) for text in ("7th", "#g", "⠼⠛", "I want 7!")),
        ("#aj", ["flip 10"]),
        ("I want 1", ["flip 1"]),
        *((text, []) for text in ("7 to 12", "1 - 4", "1 – 4", "2..5", "1 or 2")),
    ],
)
def test_numbers_as_they_are_typed(text, moves):
    chat = reply_to("token", "type", text)
    assert (chat.moves, "Quit" in chat.reply) == (moves, False)
