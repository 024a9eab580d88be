"""The steps that bring a file from each format to the next. A released step never changes.

They use only SQL and plain JSON, since the classes that they would otherwise use move on.
"""
