# The words of a time of day and of the days it repeats on. Each value is a list, separated by commas.
# Text with any word that is not here is refused rather than guessed at.

# Each of these is understood only as a whole message.
requests:
  stop: >-
    off, stop, none, never, disable, cancel, delete, remove, turn off, turn it off, switch off, no more, unsubscribe,
    выкл, выключить, выключи, выключите, откл, отключить, отключи, отключите, стоп, хватит, не надо, никогда, отмена,
    отменить, убрать, удалить, не напоминать, не напоминай
  resume: on, resume, enable, turn on, turn it on, вкл, включить, включи, включите, возобновить
  snooze: snooze, later, in an hour, позже, попозже, потом, отложить, через час

days:
  mon: mon, monday, mondays, пн, понедельник, понедельника, понедельникам, понедельники, понедельников
  tue: tue, tues, tuesday, tuesdays, вт, вторник, вторника, вторникам, вторники, вторников
  wed: wed, weds, wednesday, wednesdays, ср, среда, среду, среды, средам, сред
  thu: thu, thur, thurs, thursday, thursdays, чт, четверг, четверга, четвергам, четверги, четвергов
  fri: fri, friday, fridays, пт, пятница, пятницу, пятницы, пятницам, пятниц
  sat: sat, saturday, saturdays, сб, суббота, субботу, субботы, субботам, суббот
  sun: sun, sunday, sundays, вс, воскресенье, воскресенья, воскресеньям, воскресений
  mon tue wed thu fri: >-
    weekday, weekdays, week days, workday, workdays, work days, working days, будни, будням, будней, будние, будним,
    будний день, будние дни, будним дням, рабочие дни, рабочим дням, рабочий день
  sat sun: weekend, weekends, выходные, выходным, выходных, выходной, выходные дни, выходным дням
  mon tue wed thu fri sat sun: daily, everyday, every day, each day, all week, ежедневно, каждый день, все дни

signs:
  am: am, a m
  pm: pm, p m
  morning: morning, mornings, утра, утром, утро, утрам
  afternoon: afternoon, afternoons, дня, днём
  evening: evening, evenings, вечера, вечером, вечер, вечерам, веч
  night: night, nights, nightly, ночи, ночью, ночь, ночам
  noon: noon, midday, 12 noon, полдень
  midnight: midnight, 12 midnight, полночь
  half: half, пол, половина, половине, половину
  quarter: quarter, a quarter, четверть, четверти
  past: past, after
  to: to, till, until, through, thru, по, до
  less: без
  except: except, but not, but, not, кроме

fillers: >-
  at, on, in the, the, every, each, and, from, for, about, around, please, thanks, remind, me, set, it, make, o'clock,
  oclock, ish, or so, roughly, h, minutes, sharp, it's, its, is, now, here, right now, в, во, на, и, с, со, каждый, каждую, каждое, около,
  примерно, где-то, ровно, пожалуйста, спасибо, напоминай, напоминайте, напоминать, напомни, напомните, мне, давай,
  давайте, лучше, час, часа, часов, ч, минут, минуты, мин, сейчас, у меня, у нас

# Regular expressions over lower-case text.
intervals:
  - '\b(every|each|in|for|after)\b[\w ]{0,14}(\b|\d)(minutes?|mins?|hours?|hrs?)\b|\bfrom now\b(?! on)|\bhourly\b'
  - '^\W*(every|each) \d+ ?[hm]\b|^\W*[\w-]+ ?(minutes?|mins?)\W*$'
  - '\b(через|кажды[ей]|каждую|раз в) (\w+ )?(мин|час|полчаса)|\bна \w+ мин|^\W*(в )?\w+ мин\w*\W*$|\bежечасно'

numbers:
  1: one, один, в час
  2: two, два
  3: three, три
  4: four, четыре
  5: five, пять, пяти
  6: six, шесть
  7: seven, семь
  8: eight, восемь
  9: nine, девять
  10: ten, десять, десяти
  11: eleven, одиннадцать
  12: twelve, двенадцать
  13: тринадцать
  14: четырнадцать
  15: fifteen, пятнадцать, пятнадцати
  16: шестнадцать
  17: семнадцать
  18: восемнадцать
  19: девятнадцать
  20: twenty, двадцать, двадцати
  30: thirty, тридцать
  40: forty, сорок
  50: fifty, пятьдесят

# «Половина девятого» is half of the ninth hour, 8:30.
ordinals:
  1: первого
  2: второго
  3: третьего
  4: четвёртого
  5: пятого
  6: шестого
  7: седьмого
  8: восьмого
  9: девятого
  10: десятого
  11: одиннадцатого
  12: двенадцатого
