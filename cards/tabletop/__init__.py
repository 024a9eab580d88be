"""A channel's deck: a pack whose every card is in exactly one place. The players keep the rules."""
