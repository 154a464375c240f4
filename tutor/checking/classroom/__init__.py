"""Checking a folder of programs, each in a process of its own."""
