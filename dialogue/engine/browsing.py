"""The arrows: they step through the answers, or walk the board in the explorer."""

from collections.abc import Hashable

from .. import sounds
from ..grid import Cell, Grid
from ..language.commands import Command
from ..language.words import typed_words
from ..line import cued
from .narrator import Narrator
from .question import Answer, Question

_WALK = {Command.UP: (-1, 0), Command.DOWN: (1, 0), Command.LEFT: (0, -1), Command.RIGHT: (0, 1)}
_EDGES = {Command.UP: "Top", Command.DOWN: "Bottom", Command.LEFT: "Left", Command.RIGHT: "Right"}
# A player with two switches has no other way to reach these.
_SWITCH_COMMANDS = tuple(
    Answer(command.phrase)
    for command in (
        Command.HINT,
        Command.REPEAT,
        Command.STATUS,
        Command.UNDO,
        Command.RULES,
        Command.SETTINGS,
        Command.NEW_GAME,
        Command.QUIT,
    )
)


class Browser:
    """`cursor` is the explorer's row and column while it is open."""

    def __init__(self, narrator: Narrator) -> None:
        self.cursor: tuple[int, int] | None = None
        self._narrator = narrator
        self._answer: int | None = None
        self._left_at = (0, 0)

    def reset(self, question: Question, *, new: bool) -> None:
        """The explorer gives the arrows back at a new question that no cell can answer."""
        self._answer = None
        if not question.board or (new and question.answers and not question.on_board):
            self.cursor = None

    def press(self, command: Command, question: Question) -> Hashable | None:
        """Returns the meaning of what the key picks, if it picks something."""
        grid = question.board.grid() if question.board else None
        cell = grid.rows[self.cursor[0]][self.cursor[1]] if grid and self.cursor else None
        if command is Command.PICK:
            return self._meaning(self._pick(question, cell), question)
        if command is Command.FOLLOW:
            if cell and cell.follow:
                return self._meaning(cell.follow, question)
            self._narrator.refuse("No ball to follow here." if cell else "Type explore, then go to a cell.")
        elif command is Command.NEXT or (not cell and command in (Command.UP, Command.DOWN)):
            self._step(question, command)
        elif command is Command.CLOSE or (cell and command is Command.EXPLORE):
            self._narrator.say("Explorer closed.")
            self.cursor = None
        elif grid:
            self._walk(grid, command)
        else:
            self._narrator.refuse("No board is out. Up and Down give the answers.")
        return None

    def _meaning(self, phrase: str | None, question: Question) -> Hashable | None:
        meaning = question.grammar.meaning(typed_words(phrase)) if phrase is not None else None
        if phrase is not None and meaning is None:
            self._narrator.refuse("That is no answer to this question.")
        return meaning

    def _pick(self, question: Question, cell: Cell | None) -> str | None:
        if self._answer is not None:
            return (*question.answers, *_SWITCH_COMMANDS)[self._answer].words
        if cell and question.answers:
            return cell.pick
        if len(question.answers) == 1:
            return question.answers[0].words
        self._narrator.say("Up and Down give the answers.", "Enter then picks one.")
        return None

    def _step(self, question: Question, command: Command) -> None:
        if not question.answers:
            self._narrator.refuse("There is nothing to answer yet.")
            return
        choices = (*question.answers, *(_SWITCH_COMMANDS if command is Command.NEXT else ()))
        by = -1 if command is Command.UP else 1
        self._answer = (min(by, 0) if self._answer is None else self._answer + by) % len(choices)
        self._narrator.say(f"{choices[self._answer]}.")

    def _walk(self, grid: Grid, command: Command) -> None:
        self._answer = None
        if self.cursor is None:
            row, column = (
                min(self._left_at[0], len(grid.rows) - 1),
                min(self._left_at[1], len(grid.rows[0]) - 1),
            )
            self._narrator.say("Explorer.")
            if self._narrator.still_new("explorer"):
                self._narrator.say("Arrows walk, and Enter picks.", "Escape closes it.")
        else:
            row, column = (at + by for at, by in zip(self.cursor, _WALK[command], strict=True))
            if not (0 <= row < len(grid.rows) and 0 <= column < len(grid.rows[0])):
                here = grid.rows[self.cursor[0]][self.cursor[1]].line
                self._narrator.say(cued(sounds.EDGE, f"{_EDGES[command]} edge. {here.text}", here.azimuth))
                return
        self.cursor = self._left_at = row, column
        self._narrator.say(grid.rows[row][column].line)
