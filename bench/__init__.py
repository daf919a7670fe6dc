"""Each benchmark runs from the top of the checkout, as in `python -m bench.play.balance`."""
