"""Marks the hand-ins of a class. docs/marking.md describes it."""
