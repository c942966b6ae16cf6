"""Judges a program by watching what it computes. docs/checker.md explains the method."""
