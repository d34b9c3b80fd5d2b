"""What a teacher hears of her class: who needs help, which sounds are weak, and single attempts."""
