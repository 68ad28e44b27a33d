# Lists of what people type. None of this is shown. A list is its value and its `.typed`.

# These may stand around any answer without changing it. Never a negation or a doubt.
words-courtesy = please
    .typed = pls, plz, thanks, thank you, thx, ok, okay, alright, yes, yeah, sure, well, oh, um, uh, hm, hmm, so, and, then, sorry, actually, honestly, really, definitely, wait, let's, lets, can we, could we, can you, could you, can i, can i have
# These may stand around an answer that need not be sure.
words-softening = maybe
    .typed = i guess, i think, i suppose, probably, perhaps, kind of, kinda, sort of, a bit, a little, just, now, for now, right now, today, mostly, much, lol, why not, about, i'd like to, i want to
words-age = i'm 18
    .typed = im 18, i am 18, i'm over 18, im over 18, i am over 18, over 18, 18, or over, years old, i'm an adult, i meant
words-before-stop = no
words-everything = it
    .typed = all, everything, my data, of it, do it, i'm sure
# Any button that can be typed as "yes" or "no" takes these too, except in a question about safety.
words-yes = yes
    .typed = y, yeah, yea, yep, yup, ya, ok, okay, k, sure, alright, all right, fine, of course, absolutely, definitely, go ahead, go on, let's go, lets go, let's do it, lets do it, let's try, sounds good, why not
words-half-yes = i guess
    .typed = i guess so, i think so, i suppose, i suppose so
words-no = no
    .typed = n, nope, nah, not really, not now, not today, rather not, i'd rather not, i don't want to, i dont want to, i don't think so, never mind, nevermind
words-unsure = i don't know
    .typed = i dont know, don't know, dont know, idk, dunno, no idea, not sure, i'm not sure, im not sure, i can't think of anything, can't think of anything, nothing comes to mind
words-nothing = nothing
    .typed = no one, noone, nobody, none, nowhere, not anyone, i have no one, i have nobody, i don't have anyone, i dont have anyone, there's no one, there is no one, i don't have one, i don't have any, nothing helps, n/a
words-thanks = thanks
    .typed = thank you, thx, ty, cheers, thanks a lot, thank you so much, thank you very much, that helped, it helped, that was helpful, that was nice, ok, okay
words-surprise = what
    .typed = wait, huh, wtf, omg, lol, lmao, haha, whoa, woah, oh, god, oh god, um, uh, hm, hmm, well, honestly
words-hello = hi
    .typed = hello, hey, good morning, morning, good evening, i'm back, im back
words-goodbye = bye
    .typed = goodbye, good bye, goodnight, good night, see you, gotta go, i have to go, i need to go, i'm going to sleep, im going to sleep, i'm going to bed, im going to bed, going to sleep, going to bed
words-enough = enough
    .typed = that's enough, thats enough, stop this, just stop, leave me alone, go away, i don't want to do this, i dont want to do this, i need a break, pause
# Single words.
words-around-rating = a
    .typed = about, around, like, maybe, probably, i, i'd, say, guess, think, um, hm, hmm, ok, well, ish, definitely, solid, honestly

# Commands in words, understood at any time except when a text is asked for.
button-in-words-delete = delete my data
    .typed = delete all my data, erase my data, delete my account, forget me
button-in-words-remind-off = stop reminders
    .typed = stop the reminders, stop reminding me, no more reminders, turn off reminders, turn off the reminders, turn reminders off, cancel reminders, unsubscribe
button-in-words-journal = my journal
    .typed = show my journal, show me my journal, open my journal
