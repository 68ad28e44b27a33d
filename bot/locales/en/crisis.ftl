# Where the platform's rules allow no safety plan to be kept.
crisis-eased-no-plan = I'm glad. If they come back, /help has the numbers.
