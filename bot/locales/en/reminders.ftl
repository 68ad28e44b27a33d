## Setting one up

remind-ask-time = What time would you like a reminder? Pick one, or type something like “9pm” or “weekdays 8am”.
remind-ask-half = Which of these do you mean?
remind-ask-days = On which days? You can also type them, like “Mon, Wed, Fri”.
remind-ask-place = To get the hour right I need your time zone. Which city are you in or near? Or tell me what time it is for you now, or an offset like UTC+2. I keep only the zone.
remind-ask-which = That fits more than one time zone. Which shows your time now?
remind-ask-changes = Do your clocks change for summer? If they do, pick the place they change with, or type your city.
remind-ask-menu = To change it, type a new time or use a button.
remind-unknown-time = I couldn't read that as a time. I can send one reminder a day, at the same time on the days you choose.
remind-unknown-interval = I can't count minutes or hours from now. I can send one reminder a day, at a time on the clock, like 8 pm.
remind-no-location = I don't read shared locations. Please type the name of your city, or the time on your clock. If you're in danger right now, call your local emergency number.
remind-was-stopped = While my messages couldn't reach you, I turned your reminder off. /remind turns it back on.
remind-unknown-place = I couldn't find a time zone from that. A bigger city nearby will do, or the exact time on your clock, like 2:35 pm.

remind-set = Done. I'll remind you { $days } at { $time } ({ $zone } time).
remind-is-on = Your reminder is { $days } at { $time } ({ $zone } time).
remind-is-off = Your reminder is off. It was { $days } at { $time } ({ $zone } time).
remind-is-paused = Your reminder is paused. It was { $days } at { $time } ({ $zone } time).
remind-is-unreachable = I turned your reminder off because my messages couldn't reach you. It was { $days } at { $time } ({ $zone } time).
remind-next = The next one is { $ahead ->
    [0] today
    [1] tomorrow
   *[other] on { $date }
} at { $time }. By my reckoning it's { $now } for you now.
# A CLDR date pattern.
remind-date-pattern = EEEE, MMMM d,
remind-how-to-change = /remind changes it, and “/remind off” stops it.
remind-caveat-quiet = Things have been hard lately, so I'm holding reminders back for a few days. You can write to me at any time.
remind-caveat-exercise = If you're in the middle of an exercise then, I'll skip it.
remind-caveat-terminal = Here in the terminal, a reminder can only arrive while this program is open.
remind-unchanged = { $state ->
    [on] Your reminder stays as it was.
   *[other] All right, no reminders. /remind is there if you ever want one.
}
remind-off = Reminders are off. /remind is there if you ever want one.
remind-snoozed = All right, I'll write again at { $time }. Your usual time stays the same.
remind-nothing-to-snooze = Reminders aren't on, so there's nothing to put off. /remind sets one up.

remind-days = { $pattern ->
    [daily] every day
    [weekdays] on weekdays
    [weekends] on weekends
   *[listed] on { $listed }
}
remind-mon = Mondays
remind-tue = Tuesdays
remind-wed = Wednesdays
remind-thu = Thursdays
remind-fri = Fridays
remind-sat = Saturdays
remind-sun = Sundays

## Sent unasked. Anyone may see these on a lock screen, so none says what the bot is for.

remind-invitation-0 = Here's the reminder you asked for. Is now a good moment?
remind-invitation-1 = Hello. Do you have a few minutes for yourself?
remind-invitation-2 = It's the time you picked. Now or another day, either is fine.
remind-invitation-3 = A small pause, if you'd like one.
remind-invitation-4 = Your reminder, as arranged. Only if it suits you.
remind-invitation-5 = If you have a quiet minute, this could be a good one.
remind-invitation-6 = Hello again. Would you like a short break?
remind-pausing = I've paused your reminders, in case this isn't a good time for them. That's quite all right. /remind brings them back whenever you like.
remind-pausing-for-consent = I've paused your reminders, because something about this bot has changed that needs your agreement. /remind shows what it is.
remind-unreachable = I can't send you direct messages, so I've turned your reminder off. If you'd like it, allow direct messages from me, then use /remind.

## Buttons

button-remind-morning = { $time }
button-remind-midday = { $time }
button-remind-evening = { $time }
button-remind-am = { $time }
    .typed = am, a.m., morning, in the morning, the first, first
button-remind-pm = { $time }
    .typed = pm, p.m., evening, in the evening, afternoon, in the afternoon, the second, second
button-remind-daily = Every day
button-remind-weekdays = Weekdays
button-remind-weekends = Weekends
button-remind-place = { $zone }
button-remind-which = { $time } ({ $zone })
button-remind-offset = { $day } { $time }
button-remind-changes = Yes, as in { $zone }
button-remind-changes-only = { button-remind-changes }
    .typed = yes
button-remind-fixed = No, they don't change
    .typed = no, nope, they don't
button-remind-cancel = Cancel
    .typed = no, skip, not now, never mind, back
button-remind-keep = Leave it as it is
    .typed = ok, okay, done, keep, keep it, leave it, skip, cancel, back, no
button-remind-resume = Turn it back on
    .typed = yes
button-remind-time = Change the time
    .typed = time, change
button-remind-zone = Change the time zone
    .typed = zone, time zone, timezone, city
button-remind-off = Turn it off
button-remind-set-up = Reminder settings
    .typed = remind, reminders, resume
button-remind-checkin = Check in
    .typed = checkin
button-remind-snooze = In an hour
    .typed = snooze, later
button-remind-stop = Stop reminders
    .typed = stop, off, turn off, unsubscribe, stop reminding me, no more reminders
