"""Plays whole classes of the Sheep Game by the kit's own numbers. See docs/sheep-game.md."""
