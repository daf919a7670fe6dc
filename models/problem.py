"""The one error that finding or installing a model raises."""


class ModelProblem(Exception):
    """Its text is a sentence for the player, which names the cause."""
