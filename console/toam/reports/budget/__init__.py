"""What a show will cost: exact odds, and simulated play."""
