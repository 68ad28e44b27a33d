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

## The practice

journal-entry = { $date }, about { $about }
journal-worry = { $number }. You came in with: “{ $line }”
journal-step = { $number }. { $state ->
    [done] A small step, which you took
   *[other] A small step
}: “{ $line }”
progress-no-moods = A chart of your mood begins with your first mood check: /checkin.
progress-form = { $title }, { $count ->
    [one] answered once:
   *[other] the latest of { $count } times:
}
practice-count = { $count ->
    [one] One exercise
   *[other] { $count } exercises
} so far, with { $replies ->
    [one] one reply
   *[other] { $replies } replies
} to someone who was struggling.
practice-about = • What you faced: { $names }.
practice-trap = • The thoughts that you answered: { $names }.
practice-comfort = • What comes easily to you: { $names }.
practice-untried = • Not tried yet: { $name }.
practice-steps = • Small steps taken: { $count }.
practice-latest = The last line that you kept (/journal has the rest):
about-work = work or study
about-relationships = relationships
about-money = money
about-bad_luck = bad luck
about-family = family
about-health = health
about-ideals = how life should be
trap-all_or_nothing = “perfect or ruined”
trap-overgeneralizing = “always” and “never”
trap-labeling = calling yourself names
trap-fortune_telling = gloomy forecasts
trap-mind_reading = guessing what others think
trap-emotional_reasoning = taking a feeling for proof
trap-personalizing = taking all the blame
trap-catastrophizing = running to the worst
trap-should_statements = “I should”
trap-discounting_positives = “that doesn't count”
comfort-validate = showing warmth
comfort-explore = asking a question
comfort-reframe = finding a fairer view
comfort-common_humanity = saying that it happens to everyone
comfort-small_step = suggesting a small step
comfort-compliment = noticing what's good in someone
comfort-joke = making them smile
comfort-sides = taking their side
comfort-me_too = sharing your own story
comfort-company = keeping them company
