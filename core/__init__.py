"""Rules and computer players: state, legal moves and events."""
