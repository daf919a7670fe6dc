"""The words of the story, in which three friends race Bumble to a pancake party."""

from ....core.snowstorm.setup import Face
from ...line import Character

R, H, Y, TOYS, BUMBLE = Face.RUDOLPH, Face.HERMEY, Face.YUKON, Face.TOYS, Face.BUMBLE

CAST = {
    R: Character("Rudolph", "woman", pitch=4, pace=1.05),
    H: Character("Hermey", "man", pitch=4, pace=1.05),
    Y: Character("Yukon", "man", pitch=0.5),
    BUMBLE: Character("Bumble", "man", pitch=-2, pace=0.9),
}

ONCE_UPON_A_TIME = "One snowy evening, three friends set out for a pancake party, in a warm little cave."
INTRODUCTIONS = (
    (R, "Here is Rudolph the reindeer, with his bells.", "Hello, {team}! I love pancakes."),
    (H, "Here is Hermey the elf, with his whistle.", "I like mine with jam!"),
    (Y, "That tapping is Yukon, the explorer.", "I could eat a mountain of them!"),
    (BUMBLE, "And this is Bumble. He is big and soft and fluffy.", "Race you there, little friends!"),
)
HIDDEN = "Then down came the snow, and hid them all under {count} {things}!"
AGAIN = (
    "The next evening, there was another party. And down came the snow!",
    "Everyone is hungry again, so off we go. Here comes the snow!",
    "Bumble wants another race. Ready, steady, snow!",
)

ROLLS = (
    "{name} rolls {count}.",
    "{count} for {name}!",
    "{name} gets {count} peeks.",
    "It's a {count}, {name}.",
    "{count} peeks for {name}.",
    "{name} throws a {count}.",
    "That's {count} for {name}.",
    "{name} has {count} tries.",
)
FIRST_ROLL = "{name} rolls {count}. So we can peek under {count} {things}."
STORMS = (
    "A snowstorm! It mixes up the {things}.",
    "Hats on! A snowstorm mixes the {things}.",
    "The wind mixes up the {things}!",
    "Round and round! The {things} are mixed.",
    "What a storm! The {things} all swap places.",
)
LINE_CROSSED = (
    "Over the Snowstorm line! The tokens are mixed.",
    "That was the Snowstorm line! The wind mixes the tokens.",
    "Across the line, and into the storm! The tokens are mixed.",
)
DOOR_SHUT = (
    "The door bangs, and mixes up the piles!",
    "Such a big cheer! The piles swap places.",
    "A gust of wind mixes up the piles!",
)

FOUND = (
    "{token}: {name}!",
    "Yes! {token} has {name}!",
    "Hooray! {token} has {name}!",
    "{token}: we found {name}!",
    "Look! {token} has {name}!",
)
FLIPPED = (
    "{token}: {name}.",
    "{token} has {name}.",
    "{token}: it's {name}.",
    "{token} hides {name}.",
    "Number {token}: {name}.",
)
TRACKS = (
    "{token}: only {name}'s footprints.",
    "{token} has {name}'s footprints.",
    "{token}: {name} has gone inside.",
    "{token}: just {name}'s scarf.",
)

GLAD = {
    R: (
        "You found me!",
        "Here I am! That tickles.",
        "Jingle, jingle! It's me!",
        "Oh, well done! I had snow in my ears.",
        "Was it my bells? They always give me away.",
        "Look at me go!",
    ),
    H: (
        "Peekaboo! Here I am!",
        "Thank you! I was upside down.",
        "Hooray! And you found my hat, too.",
        "What clever ears you have!",
        "At last! My whistle was full of snow.",
        "That's my lucky number!",
    ),
    Y: (
        "Ho ho! Well spotted!",
        "Fresh air! Thank you, my friend.",
        "You are a real explorer!",
        "Good digging! There's snow in my beard.",
        "I wasn't lost. I was exploring!",
        "Onward, to the pancakes!",
    ),
}
"""A friend has been found just when he was needed."""
WANTS_TOYS = {
    R: ("Hello again! Have you seen the toys?", "Only me! I still need a toy.", "I looked. No toys in here!"),
    H: ("Do I look like a toy? Keep looking!", "It's just me. Toys, please!", "Nearly! Elves are not toys."),
    Y: ("That's not a toy. That's my boot!", "No toys here, just my sandwich.", "Toys first, my friend!"),
}
WANTS_A_PAIR = {
    R: ("That's one of me! I need two.", "Quick, find me again!"),
    H: ("Half way there! Find me once more.", "One more elf, please!"),
    Y: ("A big step takes two. Find me again!", "That's one boot. Now find the other!"),
}
TOYS_FOUND = (
    "Just what we needed!",
    "A whole sack full!",
    "They squeak with joy.",
    "Out they tumble, all over the snow.",
    "A teddy bear waves hello.",
    "What a find!",
)
TOYS_LATER = (
    "Remember that spot. We'll need toys soon.",
    "Those are for later. Don't forget where they are!",
)
TOYS_SPARE = ("We have all the toys we need.", "A rubber duck says quack, and goes back to sleep.")
NEXT_DOOR = (
    "Oh, so close! Something wiggled next door.",
    "Nearly! Something moved, right beside it.",
    "You're getting warm! Try close by.",
)
BUMBLE_FOUND = (
    "Oh, hello! I was having a little nap.",
    "That tickles! Those are my toes.",
    "Is it my turn? I love my turn!",
    "Do I smell pancakes?",
    "Whoops! I sat on a snowman.",
    "Surprise! I was being a snowball.",
    "Hello, little friend! Nice hat.",
    "Was that thunder? No, just my tummy.",
    "You found me! I am too big for hiding.",
    "Left foot, right foot, and a wiggle!",
)

STRIDES = {
    R: ("Rudolph trots ahead", "Rudolph jingles along", "Rudolph leaps through the snow"),
    H: ("Hermey skips along", "Hermey slides down the ice", "Hermey hops over a snowdrift"),
    Y: ("Yukon marches on", "Yukon jumps a frozen stream", "Yukon climbs the hill"),
}
NEEDS_A_TOY = {
    R: "Next, he needs a toy.",
    H: "Now he needs a toy for the party.",
    Y: "He wants to bring a toy.",
}
PRESENTS = {
    R: ("a kite", "a bouncy ball", "a teddy bear"),
    H: ("a drum", "a spinning top", "a puppet"),
    Y: ("a toy boat", "a rubber duck", "a trumpet"),
}
FIND_AGAIN = "Then he hides again!"
ONCE_MORE = {R: "Find him once more!", H: "Now where has he gone?", Y: "One more find, and he is home!"}
HOME = {
    R: ("It's so warm in here!", "I made it! Thank you!", "My hooves are warm at last!"),
    H: ("Pass the jam, please!", "I'll lay the table!", "What a lovely smell!"),
    Y: ("Boots off, feet up!", "My best adventure yet!", "Ten pancakes for me, please!"),
}
NOBODY_MOVES = (
    "Slip, slide! Nobody moves.",
    "No steps, but now we know more.",
    "Everyone stops to catch a snowflake.",
    "No steps. A penguin slides by.",
    "Nobody moves. Time to wiggle our toes!",
    "No steps. Somebody has lost a mitten.",
    "The friends stay put, and throw snowballs.",
    "No steps. An owl hoots hello.",
    "Nobody moves, except a rabbit.",
    "The friends stop to build a snowman.",
)
BUMBLE_STEPS = (
    "Bumble waddles on. {left} to go.",
    "Thump, thump! Bumble has {left} to go.",
    "Bumble slides on his tummy. {left} to go.",
    "Bumble tiptoes ahead. {left} to go.",
    "Bumble does a little dance. {left} to go.",
)
BUMBLE_NEARLY = "Bumble can see the cave! He has just 1 step to go."

WON = (
    (
        "Last of all, in puffs Bumble.",
        "What a good race! Is there a pancake for me?",
        "There is. It's the biggest one of all. The end.",
    ),
    (
        "Then Bumble peeps round the door.",
        "You were so fast! May I come in?",
        "Of course he may. He makes a lovely pillow. The end.",
    ),
    (
        "And here comes Bumble, covered in snow.",
        "Well done, everyone! I brought the honey.",
        "And they all eat until they fall asleep. The end.",
    ),
)
LOST = (
    (
        "Bumble gets to the cave first, this time.",
        "It's no fun without you! Hop on, everyone.",
        "He carries them all in, and there are pancakes for everyone.",
    ),
    (
        "This time, Bumble wins the race.",
        "Come in, come in! I kept the pancakes warm.",
        "So everyone has a party after all.",
    ),
)
"""Each ending is the narrator, then Bumble, then the narrator."""
WELL_PLAYED = "Well played, {team}. The end."
