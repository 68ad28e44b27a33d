# Strings about the character get its $gender, and its name as $nom.

guide = Guide
ask-worry = What's on your mind? One sentence is plenty.
nudge-worry = No rush. It can be small or vague: something that went wrong, or something you keep telling yourself. If nothing comes, pick a theme.
ask-theme = Which is closest? You can also just tell me in your own words.
ask-gender = Who would you find it easier to talk to?
exercise-begins = Meet { $nom }, who is having a hard time too. { $gender ->
    [female] She is
   *[male] He is
} made up, and I'm an AI, not a therapist. /stop ends this at any moment.
belief = How much { $gender ->
    [female] she
   *[male] he
} believes it  { $bar }
your-turn = What would you say to { $nom }?
example = For instance: “{ $example }”
stuck = That's all right, it's hard to know what to say. A few words are enough.
about-self = Stepping out of the story for a moment: it sounds as if this is close to home, and I'm sorry it hurts. Take your time. When you're ready, try telling { $nom } what you would like to hear yourself.
off-topic = I'm not sure that was meant for { $nom }. What would you say to a friend who told you this?
heard-too = { $nom } heard that too. I've added it to your last reply.
worry-heard-too = Thank you, I've added that to what you told me.

pause = Let's pause for a moment. When a thought is close to our own, it can be very hard to be gentle with it. That isn't a failing.
pause-worse = Thank you for telling me, and I'm sorry. This shouldn't leave you feeling worse, and you don't have to push through it. If you'd like to talk to a person, /help lists some.
pause-again = There's no hurry.
pause-choice = We can carry on, take a minute to steady things, or stop here. Any of them is fine.
pause-heard = Thank you for telling me.
recap = Welcome back. You were with { $nom }, in round { $round } of { $rounds }. { $scene }
return-choice = Pick it up from there, or start afresh?
return-heard = I've kept that for whichever you choose.

does-it-fit = Try hearing it as said to you. Does any of it fit?
stopped = We'll stop here. Knowing when to stop is a way of looking after yourself.
stopped-own = Something you told { $nom }, in case it fits you too:
saved = It's in your /journal.
farewell = Thank you for your time. Go gently.

summary-all_or_nothing = { $nom }'s thought allowed only perfect or ruined, with nothing in between.
summary-overgeneralizing = { $nom }'s thought stretched one bad moment into “always” and “never”.
summary-labeling = { $nom }'s thought turned something that happened into a name for a whole person.
summary-fortune_telling = { $nom }'s thought treated a gloomy guess about the future as a fact.
summary-mind_reading = { $nom }'s thought claimed to know what other people were thinking.
summary-emotional_reasoning = { $nom }'s thought took a painful feeling as proof.
summary-personalizing = { $nom }'s thought took all the blame for something with many causes.
summary-catastrophizing = { $nom }'s thought ran straight to the worst that could happen.
summary-should_statements = { $nom }'s thought measured a real life against rigid “shoulds”.
summary-discounting_positives = { $nom }'s thought found a reason why nothing good could count.
summary-none = There was nothing to argue { $nom } out of. Some things simply hurt, and call for company.
did-validate = You met { $nom } with warmth.
did-explore = You asked, and let { $nom } look again.
did-reframe = You offered a fairer way to see it.
did-common_humanity = You reminded { $nom } that this is part of being human.
did-small_step = You found a step small enough to take.
did-stay = You spent time next to a hard thought, and that takes something.

## The story on offer

premise-guess = I may be wrong, but it sounds { $feeling ->
    [shame] like shame
    [guilt] like guilt
    [anxiety] like anxiety
    [anger] like anger
    [loneliness] lonely
    [exhaustion] as if you're worn out
   *[sadness] like sadness
}.
premise-close = There's someone you might understand.
premise-had_closest = You've had the stories that come closest to this. Here is the next nearest.
premise-none_closer = I have nothing closer to what you told me. Here is the next nearest, if you'd like it.
premise-none_close = I have no story close to that, and I'd rather say so. This is the nearest, if you'd like to try it anyway.
premise-own = There's someone you might understand: { $nom } has just been through something much like it.
premise-reminder = Would you like to meet { $nom }?
premise-explained = { $nom } is made up, and will tell you a harsh thought. You answer as you would a friend, and at the end I give you your own words back.
button-meet-them = Meet { $gender ->
    [female] her
   *[male] him
}
    .typed = yes, y, ok, okay, sure, yeah, yep, meet, meet her, meet him, start, right, exactly, that's it
button-another-story = Another story
    .typed = no, nope, another, another one, other, different story, a different one, next, something else
button-not-that-feeling = Not that feeling
    .typed = not quite, wrong, wrong feeling

## Being misread

button-meant_kindly = I meant it kindly
    .typed = i meant it nicely, i meant well, meant it kindly
pause-last = That was the last round. I took your reply as a hard one, and I can be wrong. Shall we go on to the ending?
forwarded = That was forwarded, so I've taken it as someone else's words, and { $nom } hasn't heard it.
round = Round { $round } of { $rounds }
