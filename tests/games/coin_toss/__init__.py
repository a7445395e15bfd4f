"""Coin Toss: the smallest whole game. It shows what a game must supply, and that it is enough."""
