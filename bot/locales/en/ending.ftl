# The other chair. `other-chair`, `you-told-me` and `true-of-you` are said by the character.

other-chair = My turn now.
came-with = You came in with: “{ $worry }”
you-told-me = And you told me:
true-of-you = I'd like to say that back to you. Could it be true of you too?
quote-adapted = “{ $line }” (your words, adapted for you)
other-chair-guide = Here is a line of mine to try on:
other-chair-no-line = Those words were made for { $nom }'s story. Now change seats, and try some for your own.
heard-at-the-end = { $nom } heard that too.
ask-answer = You began with: “{ $worry }”
    { $grief ->
        [true] If a friend had told you that, what would you say to them?
       *[false] If a friend said that about themselves, what would you answer?
    } A few words are enough, and you can skip this.
ask-reword = Say it the way you'd want to hear it.
uptake-yes = { $step ->
    [fit] I'm glad. They were your words to begin with.
   *[other] All right.
}
uptake-no = That's fair. It doesn't have to fit, and I won't keep what doesn't.
uptake-doubt = It's often much easier to believe about someone else. You don't have to believe it yet.
uptake-moved = Take your time. It can hit hard when kindness comes back round to you.
uptake-question = { $grief ->
    [true] I don't have an answer to that, and I don't think any sentence would be one. This only tries to make sure that you aren't hard on yourself on top of the hurt.
   *[false] I can't settle that for you, and no sentence makes the trouble itself go away. It may be easier to face without being told off as well, and one small step can be a start.
}
uptake-line = { $grief ->
    [true] That's gently said, and it's yours.
   *[false] Thank you. Those are your own words, and you decide whether to keep them.
}
uptake-harsh = It sounds as if that thought is still very loud, and I'm sorry. Ten minutes doesn't undo it, and you needn't win the argument today.
uptake-more = Thank you for telling me that. Your own story has more in it than one line can cover.
uptake-thanks = You're welcome.
offer-to-keep = Shall I keep this in your journal? What you came in with is kept only if you choose that.
offer-step = Would you like to pick one small step before you go?
ask-small_step = What's one small thing that you could do in the next day or so? The smaller the better: one message, a short walk, an early night.
your-step = Your small step: “{ $step }”
step-noted = Noted. I may ask about it once, and “not yet” will be a fine answer.
step-none = That's fine. Getting through today counts.
step-asked = Last time you had a small step in mind: “{ $step }”. Tell me if it happened, or just carry on.
step-did_it = Good for you. It's marked in your journal.
step-not_yet = That's all right. It will keep, and I won't ask again.

button-it-fits = It fits
    .typed = keep, keep it, yes, yeah, ok, it does, save, it fits me, that fits, a bit, a little, kind of, kinda, some of it
button-reword = Put it my own way
    .typed = reword, my way
button-keep = Keep
    .typed = keep it, yes, yeah, ok, save, save it
button-with-worry = Keep it with my worry
    .typed = with my worry, with the worry, keep both, both
button-small-step = Add one small step
    .typed = step, small step, a step, add a step, one small step
button-keep-nothing = Keep nothing
    .typed = no, nope, don't, don't keep it, no thanks
button-keep_draft = Keep what I just wrote
    .typed = keep what i wrote
button-finish-here = Finish here
    .typed = no, nope, no thanks, skip, finish, done
button-did-it = I did it
    .typed = did it, done, yes
button-not-yet = Not yet
    .typed = no, i didn't, i didnt
