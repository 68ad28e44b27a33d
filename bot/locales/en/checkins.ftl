## Offers

checkin-offer = A quick mood check first, so that you can see what changes? It's { $count } words to rate and two questions, and it's up to you.
checkin-offer-closing = The same mood check again, to see whether anything has changed?
checkin-offer-ratings = Would you rate the exercise itself? It's six taps, and only totals are reported.
# It may be read on a lock screen.
checkin-offer-delayed = You asked me to come back a little later. Do you have a minute now? I won't ask a second time.
checkin-optional = This part is optional: “skip” goes straight on.
checkin-never = All right, I won't ask again. /checkin is there if you want it, and /settings brings the offer back.
checkin-postponed = I'll ask once more, in about an hour.
checkin-adopted = I'll take the check-in you've just done as the starting point, and offer it again at the end.

button-checkin-yes = Yes
    .typed = y, ok, okay, sure, yeah, yep, yes please, go on
button-two-taps = Just two taps
    .typed = two taps, two questions, just two, two
button-checkin-skip = Skip
    .typed = no, n, nope, no thanks, not now, skip it
button-never-ask = Don't ask again
    .typed = dont ask again, do not ask again, don't ask, dont ask, never, stop asking
button-in-an-hour = Later
    .typed = in an hour, ask me later

## A form

checkin-heading = { $title }, { $number } of { $count }  { $bar }
checkin-item = ▸ { $item }
checkin-type-number = Type a whole number from { $low } to { $high }.
checkin-earlier-answer = Your answer was { $value }.
checkin-to-come = Then: { $items }.
checkin-all-at-once = You can also type all { $count } numbers at once, in that order.
checkin-wrong-words = I couldn't read that as a rating. A number from { $low } to { $high } will do, or “skip”.
checkin-wrong-range = “{ $given }” isn't on the scale. Each answer is a whole number from { $low } to { $high }.
checkin-wrong-count = That's { $given } answers, and { $left ->
    [one] only one is
   *[other] { $left } are
} left, so I can't tell which goes where. { $left ->
    [one] Send just the one.
   *[other] Send one at a time, or all { $left }.
}
checkin-answers-kept = Your earlier answers are kept.
checkin-joined-worry = I've added that to your worry for the exercise.
checkin-held = I've kept what you wrote, and will come back to it right after this.
checkin-handed-back = During the check-in you wrote: “{ $text }”
checkin-number = { $value ->
    [0] zero
    [1] one
    [2] two
    [3] three
    [4] four
    [5] five
    [6] six
    [7] seven
    [8] eight
    [9] nine
    [10] ten
   *[other] { $value }
}

button-rating = { $value }
button-previous-item = ← Go back
    .typed = back, previous, undo
button-skip-item = Skip this one
    .typed = skip, next, pass, skip this, idk, i don't know, don't know, not sure
button-skip-rest = Skip the rest
    .typed = skip all, cancel, enough, done, finish
button-questionnaire = { $title }
button-progress = My progress
    .typed = progress, chart
button-mood-check = Check in now
    .typed = check in, checkin

## Feedback

checkin-skipped = Skipped, and that's fine.
checkin-thanks = Thank you. Your answers are saved.
checkin-noted = Thank you. I'll offer the same again at the end, so that you can compare.
checkin-noted-partly = Thank you. With some answers left out I can't work out a score, and that's fine.
checkin-result = { $moment ->
    [after] Before the exercise and now:
    [delayed] Before the exercise and now, some time after it:
   *[other] Thank you. By your answers, right now:
}
checkin-score = • { $scale }: { $score } (from { $low } to { $high }), { $level ->
    [0] near the bottom of the scale
    [1] on the low side
    [3] on the high side
    [4] near the top of the scale
   *[2] around the middle
}
checkin-size = { $size ->
    [rise] a clear rise
    [fall] a clear fall
    [small-rise] a small rise
    [small-fall] a small fall
   *[same] no change
}
checkin-change = • { $scale }: { $earlier } → { $score } (from { $low } to { $high }), { checkin-size }
checkin-unscored = • { $scale }: not scored, because an answer was skipped
checkin-better = You seem to feel somewhat better than when you began. One check-in can't say why, or for how long.
checkin-steady = That's about where you began: small changes come and go by themselves. It doesn't mean you did anything wrong.
checkin-slightly-worse = That leans a little toward worse. It's a small change, but if it feels heavy, go gently. /help lists people you can talk to.
checkin-mixed = Some of this has eased, and some has got harder. I'm sorry about the harder part. If it stays with you, /help lists people you can talk to.
checkin-worse = It looks as if you feel worse than when you began, and I'm sorry. Looking at a painful thought can stir things up; it isn't your fault. It's fine to rest now, or to talk to someone you trust. /help lists people you can reach.
checkin-talk-to-someone = Your last few check-ins have all been very hard. That's a lot to carry alone, and more than an exercise is made for. Would you consider talking to someone: a person you trust, a doctor or a counsellor? /help lists help lines.
