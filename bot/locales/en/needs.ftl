## /talk

talk-begins = Of course. No exercise and no advice: I'll listen, and ask a little. I'm an AI, not a person or a therapist.
talk-begins-written = Of course, no exercise. I should be straight with you: I'm an AI with a few questions written in advance, so I won't follow the details as a person would. You can still say all of it here.
talk-first = What's going on?
talk-more = I have what you told me. What else is there?
talk-over = We'll leave it there. I haven't kept this talk.
talk-what-next = If you'd like more, there's the exercise, or a person, who can listen far better than I can.
talk-heard-after = Thank you for telling me. /talk begins again if there's more.
talk-not-in-study = /talk isn't part of this study's sitting. You can carry on, or /stop to pause it, and /help lists people to talk to at any time.
talk-not-here = I can't just listen here, because on this platform I take no personal worries. /help lists people who can, and /calm is there if you need steadying.
talk-after-consent = I can just listen, with no exercise, once you've agreed: send /talk then.
button-talk = I just want to talk
    .typed = talk, just talk, just listen
button-said-enough = That's all for now
    .typed = that's all, thats all, that's it, thats it, done, i'm done, im done
button-leave-it-here = Leave it here
    .typed = no, no thanks, nope, bye, thanks, thank you
button-exercise-on-this = An exercise about this
    .typed = exercise, the exercise, yes
menu-talk = Just be heard, with no exercise

## /calm

calm-begins = Let's take one minute. If you have chest pain, can't breathe or feel faint, or this is unlike anything you've had before, call { emergency-number } first.
menu-calm = A minute to steady yourself

## Questions

cannot-judge-health = I can't judge that: I'm an AI, and know nothing about your health. It's a good question for a doctor or a nurse, and you don't need to be sure that something is wrong to ask. Don't start or stop a medicine without them or a pharmacist. If it's sudden or severe, call your local emergency number.
about-answers = I'm an AI program, not a person or a therapist, and the characters are made up. { $writes ->
    [all] A language model writes the story and the answers as we go: { $provider }.
    [answers] The stories were written in advance, and a language model writes the character's answers: { $provider }.
   *[nothing] My answers were all written in advance. A small model picks the one nearest to what you typed, and it sometimes picks wrong.
} No one is reading along as we talk.
about-privacy = I'm an AI, and no one is reading along as we talk. What you write is stored encrypted, and the text is deleted when the exercise ends, except what you choose to keep. Whoever runs this bot holds the key, so they could read what is stored. { who-sees } /privacy has the details, and /delete erases everything.
about-purpose = I'm an AI with one exercise: you comfort a made-up character who has a worry like yours, and then get your own words back. It's self-help practice, not therapy, and it hasn't been shown to treat anything. /talk is for just being heard, /calm is for steadying yourself, and /help lists people.
