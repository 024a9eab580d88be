"""The computer player of Hold'em and five-card draw. docs/computers.md explains its method."""
