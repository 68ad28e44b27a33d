## /progress

progress-empty = There's no chart yet. It begins with your first mood check, which takes a minute: /checkin.
progress-count = { $count ->
    [one] One mood check so far, on { $since }.
   *[other] { $count } mood checks since { $since }.
}
progress-latest = The latest, as an average rating from 1 to 5:
progress-rating = • { $scale }: { $rating }
progress-pairs = { $count ->
    [one] Before and after one exercise:
   *[other] Before and after an exercise, on average over { $count }:
}
progress-change = • { $scale }: { $earlier } → { $later }, { checkin-size }
progress-no-pairs = Check in before and after an exercise, and the change will show here too.
progress-few = That's too few to tell a pattern from chance. If things feel heavy, /help lists people you can talk to.
progress-caution = Moods move for many reasons, so this can't show what caused a change. If things feel heavy, /help lists people you can talk to.

chart-before = before
chart-after = after an exercise
chart-single = on its own
chart-scale = Average rating: 1 not at all, 5 extremely
chart-averaged = Each mark averages neighbouring check-ins

## /journal

journal-line = { $number }. “{ $line }”
journal-page = Page { $page } of { $pages }
journal-open = Your journal is open. “Done” closes it.
journal-which = Which line shall I delete?
journal-sure = Delete this line? It can't be brought back.
journal-deleted = Deleted.
journal-emptied = Your journal is empty now.

button-older-lines = Older
    .typed = next, more, earlier
button-newer-lines = Newer
    .typed = previous, later
button-delete-a-line = Delete a line
    .typed = delete, remove
button-line-number = { $number }
button-delete-line = Delete it
    .typed = yes, delete, ok
button-keep-line = Don't delete
    .typed = no, cancel, back, keep, keep it, skip

## /settings

settings-form = Mood check: { $count } words
settings-offer = Offered around exercises: { $offer ->
    [always] every time
    [never] never
   *[daily] once a day at most
}
settings-open = Settings are open. “Done” closes them.

button-short_form = Short check-in (10 words)
    .typed = short, short form, 10 words, 10 items
button-long_form = Full check-in (20 words)
    .typed = full, long, long form, 20, 20 words, 20 items
button-offer-daily = Offer it once a day
    .typed = daily, once a day
button-offer-always = Offer it every time
    .typed = always, every time, before every exercise
button-offer-never = Never offer it
    .typed = never, don't ask again
