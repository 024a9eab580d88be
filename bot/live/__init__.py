"""Keeps running tables moving and on screen. All that it holds can be lost in a restart."""
