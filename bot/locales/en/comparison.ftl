support-begins = We'll talk for a few minutes. I'm an AI, not a therapist. /stop ends this at any moment.
support-your-turn = Go on whenever you're ready.
empathy-begins = Meet { $nom }, who is having a hard time. { $gender ->
    [female] She is
   *[male] He is
} made up, and I'm an AI, not a therapist. Answer as you would a friend. /stop ends this at any moment.
comparison-over = That's the end of this conversation. Thank you for your time.
