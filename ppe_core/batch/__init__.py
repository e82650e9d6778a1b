"""Checks folders of any size: two photos at a time or on Ray, with a journal to carry on from."""
