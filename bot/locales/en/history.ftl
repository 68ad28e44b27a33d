## Meeting again

exercise-begins-again = Here is { $nom } again. { $gender ->
    [female] She is
   *[male] He is
} made up, and I'm an AI, not a therapist. /stop ends this at any moment.
meeting-again = You'll be with { $nom } again, unless you'd like someone new.
retold = You've had every written story that fits this, so this one opens as it did before. It goes another way from there.
rest = That's at least three in a few hours, which is a lot of work. Another may not add much now: rest might, or a few words with someone you trust.
themes-only = Here I work from a theme, and don't take personal worries. Which is closest?
welcome-data-impersonal = Here the exercise starts from a theme, and I keep no worry, score or journal. Its text is stored encrypted, and deleted when it ends, or after 7 days if you leave it. Your settings stay until you /delete them or a year passes without use.
button-someone_new = Someone new
    .typed = new, new character, another character
button-meet = { $name }
button-changed = How have you changed?
    .typed = have you changed
button-a-hint = A hint
    .typed = hint, give me a hint
button-talk-to-someone = Find someone to talk to

## The feeling

guess = I may be wrong, but it sounds { $feeling ->
    [shame] like shame
    [guilt] like guilt
    [anxiety] like anxiety
    [anger] like anger
    [loneliness] lonely
    [exhaustion] as if you're worn out
   *[sadness] like sadness
}. Is that right?
which-feeling = You know best. Which is closer?
feeling-taken = Thank you for putting me right.
feeling-corrected = { $feeling ->
    [shame] Shame, then.
    [guilt] Guilt, then.
    [anxiety] Anxiety, then.
    [anger] Anger, then.
    [loneliness] Loneliness, then.
    [exhaustion] Exhaustion, then.
    [sadness] Sadness, then.
   *[unnamed] It doesn't need a name.
} Thank you for putting me right.
button-right = Yes, that's it
    .typed = yes, y, yeah, yep, right, exactly, that's it, that's right, i guess, kind of, i think so, probably
button-wrong = Not quite
    .typed = no, n, nope, not really, wrong
button-no-answer = Skip
    .typed = idk, i don't know, don't know, dunno, not sure, maybe, next
button-none-of-these = None of these
    .typed = none, skip, something else, i don't know, idk
button-feeling-shame = Shame
    .typed = ashamed, embarrassed, embarrassment, humiliated, humiliation
button-feeling-guilt = Guilt
    .typed = guilty, regret, remorse
button-feeling-anxiety = Anxiety
    .typed = anxious, fear, afraid, scared, worry, worried, nervous, panic, dread
button-feeling-sadness = Sadness
    .typed = sad, grief, hurt, disappointed, disappointment
button-feeling-anger = Anger
    .typed = angry, furious, mad, rage, frustration, frustrated, annoyed, resentment
button-feeling-loneliness = Loneliness
    .typed = lonely, alone, isolated
button-feeling-exhaustion = Exhaustion
    .typed = exhausted, tired, tiredness, drained, burnout
# A feeling named just after one of these is being ruled out.
negations = not
    .typed = nor, than, don't, dont, never, isn't, isnt

## Apologies, by what the person is feeling

sorry-wait = I'm sorry I kept you waiting so long. { $state ->
    [anxious] Silence is hard when you're already on edge. Nothing is wrong, and nothing was lost.
    [ashamed] The delay was on my side, and had nothing to do with what you wrote.
    [angry] That was my delay, and you've every right to be annoyed.
   *[low] The delay was on my side, and I have everything you wrote.
}
sorry-unlike = I'm sorry, I gave you a scene that doesn't match what you're going through. { $state ->
    [anxious] Nothing is spoilt, and it's easy to change.
    [ashamed] That was my choice, not anything in how you put it.
    [angry] It's irritating to be handed someone else's problem.
   *[low] Thank you for saying so when it's already a heavy day.
}
sorry-misheard = I'm sorry, I misunderstood you. { $state ->
    [anxious] Nothing is spoilt, and we can put it right.
    [ashamed] The mistake was mine, not yours.
    [angry] It's maddening not to be heard.
   *[low] You shouldn't have to say it twice.
}
mend-choice = How shall I put it right?
ask-retell = Tell me again, in your own words, and I'll start from that.
taken-back = That reply no longer counts, and it's as if { $nom } never heard it.
quicker = For the rest of this exercise I'll use written lines, which are quicker.
button-unlike = Not like me
    .typed = that's not like me, this is not like me, not me, change my worry, change the story, another story, a different story
button-another_scene = Try another scene
    .typed = another, another scene, another story, scene
button-retell = Let me say it again
    .typed = again, rephrase
button-from_that = Start again from what I wrote
button-take_back = Take back my last reply
    .typed = take back, undo
button-carry-on = Carry on as we are
    .typed = carry on, continue, skip, never mind
button-quicker = Use quicker lines
    .typed = quicker, faster
