"""Checking a program against perfect play, and naming its bug."""
