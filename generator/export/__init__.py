"""Decks and boards as files for a print shop, a card maker or Tabletop Simulator."""
