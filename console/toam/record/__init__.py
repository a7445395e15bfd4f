"""What a stored show proves, and what it says happened."""
