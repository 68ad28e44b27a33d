"""What people come for besides the exercise: to be heard, to be steadied, or to ask something."""
