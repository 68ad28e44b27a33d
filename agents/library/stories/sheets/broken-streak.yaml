# Model-written.
en:
  rounds:
    - confides: "I took the cap off the pen before I remembered. I've been standing here so long it's probably drying out."
      topics:
        - kind: reframe
          said: ["one day doesnt erase 23", "youre not back to zero", "those days still happened", "its 23 out of 24, thats like 96%", "the crosses are all still there", "ur body doesnt reset from one miss"]
          answer: "Twenty-three out of twenty-four. If that were an exam I'd be ringing people. It's just that the white one is so loud."
        - kind: reframe
          said: ["you were awake till 4, you needed the sleep", "insomnia isnt your fault", "running on no sleep would be worse", "your body took a rest day", "you didnt skip, you couldnt sleep", "sleeping in was the healthy thing"]
          answer: "I was in bed by half ten, as instructed. I did my part, and the sleep didn't turn up for its."
        - kind: small_step
          said: ["just go again tomorrow", "pick it back up in the morning", "tomorrow is day 24", "leave it blank and carry on", "get back on it next day no big deal", "skip one, just keep going"]
          answer: "Day twenty-four, just a bit late. I'd assumed it had to be called day one. I'll see what the morning looks like."
        - kind: compliment
          said: ["23 days is amazing", "thats over three weeks, be proud", "i couldnt even do three", "wow thats real discipline", "well done for getting that far", "most ppl quit in a week"]
          answer: "My previous record was four. Two of these were in the rain, as well."
        - kind: validate
          said: ["ugh thats so frustrating", "you must be exhausted", "losing a streak really stings", "no wonder youre gutted, you worked hard", "lying awake til four is miserable", "that blank square must feel rotten"]
          answer: "I'm so tired my eyes ache. I did love making those crosses."
        - kind: small_step
          said: ["draw a zzz in the square", "mark it as a rest day", "use a different colour for today", "go for a walk later and count it", "you could run this evening", "put a little heart there instead"]
          answer: "The square does say all of Tuesday, not just the morning. And there's a blue pen somewhere. It feels like forgery, but I'm tempted."
        - kind: me_too
          said: ["i lost my duolingo streak and nearly cried", "same, i miss one day and give up", "ive done this with the gym", "i broke a 100 day streak once", "im like this with habit trackers", "happened to me last week lol"]
          answer: "You too. It's absurd how much it hurts, for a number nobody else was counting."
        - kind: explore
          said: ["why couldnt you sleep?", "what kept you up", "something on your mind last night?", "do you often lie awake", "were you stressed", "what happened til 4"]
          answer: "Nothing, at first. Then I started working out how little sleep I'd get before the run, and that took until four."
        - kind: explore
          said: ["was the goal the crosses or feeling better", "why did you start doing it", "who says it goes back to zero", "whats the streak for", "are you running for the calendar?", "what did u want out of it"]
          answer: "I wanted to stop feeling like a damp towel by lunchtime. The crosses were only meant to take notes. They seem to be in charge now."
    - confides: "One heel is still sticking out from under the bench. There's park mud on it, and I was rather proud of that mud."
      topics:
        - kind: reframe
          said: ["you just did five floors without stopping", "look at the stairs, thats the running", "your legs kept the three weeks", "youre fitter, theres the proof", "no rest on the third floor!", "your lungs dont care about the calendar"]
          answer: "With the potatoes, too. I was at my door before I noticed. Nobody seems to have told my legs it was all cancelled."
        - kind: reframe
          said: ["you dont have to run daily to be a runner", "theres a middle between always and never", "three times a week is still running", "be someone who runs most days", "its not all or nothing", "sometimes counts too"]
          answer: "“Someone who runs fairly often.” It wouldn't look like much on a mug. It may describe most of the park, though."
        - kind: reframe
          said: ["rest days are part of training", "even athletes take days off", "muscles need recovery", "running every day is how you get injured", "three days off is just a break", "no coach would make you go daily"]
          answer: "My shins have been very quiet and grateful, I'll admit. I hadn't thought that might be part of it."
        - kind: reframe
          said: ["those weeks still count", "a gap cant undo what you did", "23 is way more than 3", "you cant unrun those miles", "nothing was wasted", "you proved you can do it"]
          answer: "It came to about forty miles. I suppose I can't very well go round the park backwards and return them."
        - kind: explore
          said: ["whats changed since you started", "do you feel any different", "what did those weeks give you", "notice anything on the stairs?", "could you do that a month ago", "is any of it still with you"]
          answer: "I didn't stop on the stairs just now. And I know where the heron stands in the mornings. I've still got that."
        - kind: explore
          said: ["did you enjoy running", "do you miss it?", "what did you like about the mornings", "do you want to go again", "was it ever fun", "how did the runs feel"]
          answer: "The first five minutes were always vile. But then there was a bit by the pond when my head went quiet, and I do miss that."
        - kind: small_step
          said: ["get the shoes back out", "leave your trainers by the door", "go for ten minutes tomorrow", "just do a short jog", "dont hide the shoes", "try one easy run this week"]
          answer: "They haven't gone far, I only used one foot. I might leave them where I can see them, and promise nothing."
        - kind: validate
          said: ["it gets harder with each blank day", "you sound so discouraged", "i get not wanting to look at the shoes", "its rubbish losing momentum", "the guilt piles up doesnt it", "you seem worn out and disappointed"]
          answer: "One blank looked like an accident. Three look like my character. I've started coming in with my eyes on the floor."
        - kind: me_too
          said: ["my trainers are under the bed too", "i quit every time i miss a few", "im all or nothing as well", "same with my yoga mat", "i stopped for weeks and came back", "did exactly this with couch to 5k"]
          answer: "So it's not only my furniture that has good intentions under it. That makes the bench a bit less of a crime scene."
        - kind: explore
          said: ["why did you miss two more days?", "what happened the next two mornings", "why didnt you go back out", "what stopped you running since", "did you oversleep again", "how come there are more blanks"]
          answer: "Nothing happened. I woke on time both days, and lay there thinking it would only be day one. It's hard to get out of a warm bed for day one."
    - confides: "I'm not even enjoying it. A man has been approaching a lock for ten minutes, and I'm watching him out of spite."
      topics:
        - kind: reframe
          said: ["its only 20 minutes", "11.20 is way better than 3", "you can still get nearly a full night", "a bit late isnt ruined", "some sleep beats none", "twenty mins vs four hours, big difference"]
          answer: "If I missed a train by twenty minutes I'd get the next one. I wouldn't move into the station."
        - kind: small_step
          said: ["close the laptop", "lights off now", "the boats will be there tomorrow", "put it away and lie down", "go to bed you goose", "shut the lid and call it a win"]
          answer: "They do four miles an hour, so I could probably catch them up tomorrow. My hand's on the lid."
        - kind: small_step
          said: ["one episode then sleep", "aim for midnight instead", "make bedtime a window like 11 to 12", "set a timer for 15 mins", "turn off autoplay", "try half eleven as the new target"]
          answer: "Elevenish. I've never had an “ish” in a plan. Half past is still available, I see."
        - kind: reframe
          said: ["thats like slashing the other tyres cos ones flat", "you wouldnt smash your phone over a scratch", "drop one egg, throw the box?", "staying up is just punishing yourself", "dont make a small slip a big one", "why burn the house down over toast"]
          answer: "I'm fining myself four hours for being twenty minutes late. No court in the land would uphold it."
        - kind: reframe
          said: ["your body cant read the clock", "eleven is just a number you made up", "11.20 is still an early night", "the point is rest, not the rule", "sleep works whenever it starts", "tomorrow you will be glad of the hours"]
          answer: "I only picked eleven because it looked tidy. Two months ago I'd have boasted about twenty past."
        - kind: joke
          said: ["canal boats will put you to sleep anyway", "lol wildest rebellion ever", "narrowboats til 3am, rock n roll", "at least its a calm show", "of all things, barges haha", "going off the rails at 4mph"]
          answer: "This is me off the rails. A retired couple are about to reach Stoke, and nobody can stop me."
        - kind: explore
          said: ["arent you tired?", "do you actually want to watch it", "how will you feel tomorrow", "what does your body want right now", "could you sleep if you tried", "is the show even good"]
          answer: "I'm shattered. I've got one eye shut already, and I know just what sort of morning three o'clock buys."
        - kind: explore
          said: ["why does it have to be exactly eleven", "what happens at 11.01", "are you scared of lying awake again", "why is 20 minutes a write off", "what made you late", "whats so special about 11"]
          answer: "I was only hanging up washing. But after eleven there's no cross in it, and if I lie there awake I've failed twice."
        - kind: validate
          said: ["that sod it feeling is so real", "its exhausting having such strict rules", "annoying to miss it by so little", "you sound fed up", "bedtime has turned into a test, thats rough", "i get why youd give up on tonight"]
          answer: "It's almost a relief, once it's spoiled. Nobody's marking me until morning. I used to like going to bed."
        - kind: me_too
          said: ["i do this every night", "me rn at 2am", "same, one biscuit and i eat the pack", "revenge bedtime procrastination gang", "i also go well its ruined now", "ive binged till dawn for the same reason"]
          answer: "So there's a whole fleet of us, lit up blue in the dark, all because of a few minutes. I feel less peculiar."
    - confides: "I nearly hid behind the rolls when I saw him. I had an excuse all ready, and he only wanted to talk about crusts."
      topics:
        - kind: reframe
          said: ["he lasted 30 years because he takes breaks", "real runners skip, thats the secret", "resting is how he kept going", "he just always comes back", "being relaxed about it is why he still runs", "its the long run that counts not streaks"]
          answer: "He said “might go Thursday” as if it were weather. Perhaps that's how he's lasted, and not a perk he got afterwards."
        - kind: reframe
          said: ["if he can skip so can you", "why different rules for you", "thats a double standard", "youre allowed days off too", "you dont have to earn rest", "give yourself the same slack"]
          answer: "So the beginner has to be flawless and the expert gets slippers. I wouldn't run any other club that way."
        - kind: reframe
          said: ["youre a real runner too", "if you run youre a runner", "23 days makes you one", "he was a beginner once", "theres no licence for it", "hes just been at it longer"]
          answer: "I did once get the nod from him, by the pond. I assumed it was meant for someone behind me."
        - kind: common_humanity
          said: ["everyone misses days", "imagine how many hes skipped in thirty years", "nobody is consistent all the time", "all habits have gaps", "people get ill and tired, its normal", "no one has a perfect calendar"]
          answer: "Thirty years must have a lot of blank squares in it. I'd always pictured it solid red."
        - kind: small_step
          said: ["go with him on thursday", "ask if you can join him", "you might go thursday too", "he could be your running buddy", "do an easy lap together", "borrow his plan, maybe thursday"]
          answer: "He'll be slow after that cold, so I might even keep up. I like a plan with “might” in it more than I expected."
        - kind: explore
          said: ["did you ask how he keeps it up", "what would he say about your gap", "did you tell him you stopped", "does he feel guilty", "ask him how often he skips", "has he ever had a long break"]
          answer: "He says he once missed most of a year, with a knee. I mumbled about my few days, and he waited for the rest of the story."
        - kind: explore
          said: ["what makes someone a real runner", "when do you get to be real", "who made the every day rule", "why cant you skip", "what are you afraid happens if you rest", "whats the difference between you and him"]
          answer: "He trusts himself to go back, I think that's all it is. I'm afraid that if I stop for a day I've stopped for good."
        - kind: validate
          said: ["thats a lot of pressure on yourself", "every day or nothing sounds exhausting", "it hurts feeling like a fake", "hard to see him so relaxed about it", "i get being scared youll never restart", "you must envy how easy he makes it"]
          answer: "I did envy him. He looked so rested. I've not been running either, and it's taken everything I've got."
        - kind: me_too
          said: ["i run and skip weeks all the time", "i never feel like a real anything either", "im also stricter with myself than others", "took a whole winter off and came back", "same, imposter at the gym", "ive been on and off for years"]
          answer: "You as well, and the sky's still up. I'm beginning to suspect everybody's been having gaps behind my back."
        - kind: explore
          said: ["who is walter?", "how do you know him", "tell me about walter", "is he a friend of yours", "how old is he", "does he run in your park"]
          answer: "He's about seventy, and goes round my park in the same green shorts in all seasons. We'd hardly spoken till today. I'd assumed he never stopped, like the fountain."
    - confides: "I've done the headings in two colours. It's a beautiful plan, and I pity whoever has to live in it."
      topics:
        - kind: small_step
          said: ["start small", "make a plan for your tired days", "ten minutes is enough", "set a tiny minimum like the corner", "halve it instead of doubling", "pick something easy you can actually keep"]
          answer: "Just reading “up at five” makes me want to lie down. The corner I could manage."
        - kind: small_step
          said: ["go for a stroll now while its light", "its a nice evening, step outside", "drop the ruler and take a walk", "pop your shoes on and go round the block", "get some air, no plan needed", "why not a gentle wander tonight"]
          answer: "It does smell of cut grass out there. It hadn't occurred to me that one could go outside on a Sunday, unscheduled."
        - kind: reframe
          said: ["that plan will burn you out", "youre setting yourself up to fail", "5am and double is a punishment", "stricter will just break sooner", "youll get injured doing that", "no exceptions is what got you here"]
          answer: "The last plan broke on one bad night, so I've designed one that would break on a good one. I do see it."
        - kind: reframe
          said: ["it doesnt need to be perfect", "good enough is good enough", "something beats nothing", "consistency over perfection", "a messy plan you do is better than an ideal one you dont", "70% still gets you fit"]
          answer: "The imperfect version did get me up five floors. The perfect one has so far produced a wonky line."
        - kind: small_step
          said: ["build in rest days", "try three runs a week", "allow yourself a couple of misses", "write exceptions into the plan", "take weekends off", "schedule some lie ins"]
          answer: "If the blank squares were in the plan, I'd be obeying it by lying in bed. That's sly. I might pencil in two."
        - kind: reframe
          said: ["youre yawning, listen to your body", "you need rest not a harder plan", "that yawn says it all", "youre already exhausted", "even the ruler is protesting", "sleep first, schedules later"]
          answer: "That was my jaw's official response to the proposal. It's not even eight and I could sleep on this table."
        - kind: explore
          said: ["why twice the distance", "are you trying to make up for the missed days", "why does it have to be perfect", "whats the 5am for", "who are you proving this to", "what was wrong with the old plan"]
          answer: "I think I'm paying back the missed days, with interest. I couldn't tell you who to."
        - kind: explore
          said: ["could you honestly keep that up", "what happens when you have a bad night", "do you even want to get up at five", "is that realistic?", "how long would it last", "what if you get ill"]
          answer: "Until about Wednesday, honestly. There's no provision for a bad night. The plan assumes I'll be somebody else."
        - kind: validate
          said: ["you want this so badly", "that sounds exhausting just to read", "its hard when only perfect feels safe", "youre trying so hard", "i get wanting a clean fresh start", "so much pressure for a sunday night"]
          answer: "I just want that feeling back, from about day fifteen, when I thought I'd finally turned into someone reliable."
        - kind: me_too
          said: ["i make these plans every sunday", "ive tried the 5am thing, lasted two days", "same, new planner new me", "i always overdo the comeback", "my perfect schedules never survive monday", "i only stuck with it when i made it easy"]
          answer: "So you know the Sunday feeling, with the ruler. It's the best the plan ever goes, isn't it, before it starts."
        - kind: explore
          said: ["what would a smaller plan look like?", "what could you manage on a tired day", "whats the least that would count", "what would an easy version be", "how much could you do without forcing it", "what plan would you give a friend"]
          answer: "Shoes on, as far as the corner, and the park only if I feel like it when I get there. It wouldn't need a ruler. I keep looking at it for the catch."
  life:
    - kind: explore
      said: ["why did you take up running", "what got you started", "are you training for something", "is it for your health", "did a doctor tell you to", "trying to lose weight?"]
      answer: "No race, no doctor. I was tired all the time, and one day a child overtook me on the stairs, carrying a cello."
    - kind: explore
      said: ["how far do you run", "where do you go", "what time do you get up", "how long are your runs", "are you fast", "whats your route"]
      answer: "Once round the park at half past six, a bit under two miles. I'm regularly passed by a dachshund."
    - kind: explore
      said: ["are you like this with everything", "have you always been a perfectionist", "has this happened before", "do you often quit after one slip", "always so hard on yourself?", "where does the all or nothing come from"]
      answer: "I own five diaries that stop in January. I once gave up Spanish because I missed a Thursday."
    - kind: explore
      said: ["does anyone run with you", "who knows about the streak", "do you have support", "is anyone else judging you", "have you told a friend", "do you live alone"]
      answer: "I do it alone. I was going to tell my sister at thirty days. Nobody else even knows there's a square."
    - kind: explore
      said: ["how are you sleeping", "are you tired a lot", "do you have insomnia", "is work wearing you out", "are you getting enough rest", "hows your energy"]
      answer: "Better than before I started, with a bad night now and then. Work's been heavy, and I never put that on the calendar."
    - kind: reframe
      said: ["progress isnt a straight line", "youre not a failure for missing days", "the habit is meant to serve you", "coming back matters more than the streak", "youre human not a machine", "you are more than a calendar"]
      answer: "It was supposed to be a way of looking after myself. Somewhere in the second week I seem to have become the staff."
ru:
  rounds:
    - confides: "Колпачок я {сняла|снял} раньше, чем {вспомнила|вспомнил}. Стою так давно, что фломастер, наверное, уже сохнет."
      topics:
        - kind: reframe
          said: ["один день не отменяет двадцать три", "это не с нуля", "те дни никуда не делись", "23 из 24 отличный результат", "крестики же все на месте", "организм от одного пропуска не обнуляется"]
          answer: "Двадцать три из двадцати четырёх. На экзамене я бы маме {звонила|звонил} хвастаться. Просто белая клетка уж очень орёт."
        - kind: reframe
          said: ["ты до четырех не спала, какой бег", "бессонница не твоя вина", "организму нужен был сон", "бегать не выспавшись вредно", "ты же не из лени пропустил", "поспать было полезнее"]
          answer: "В пол-одиннадцатого я {лежала|лежал}, как положено. Я-то {явилась|явился}, это сон прогулял."
        - kind: small_step
          said: ["завтра просто продолжишь", "утром побежишь и все", "завтра будет 24й день", "пропусти клетку и иди дальше", "ну и ладно, завтра новый крестик", "просто вернись в режим"]
          answer: "Двадцать четвёртый, только с опозданием. А я {думала|думал}, он обязан называться первым. Посмотрим, что будет утром."
        - kind: compliment
          said: ["23 дня это очень круто", "три недели, гордись", "я бы и трех дней не выдержала", "вот это сила воли", "ты молодец что столько продержался", "большинство через неделю бросает"]
          answer: "Прошлый мой рекорд был четыре дня. А тут два раза даже под дождём."
        - kind: validate
          said: ["блин как обидно", "ты наверно совсем без сил", "жалко такую серию", "понимаю, столько стараний", "ворочаться до четырех это ужас", "досадно смотреть на пустую клетку"]
          answer: "Так {устала|устал}, что глаза болят. А крестики ставить мне ужасно нравилось."
        - kind: small_step
          said: ["нарисуй там подушку", "отметь как выходной", "поставь кружок другим цветом", "пробегись вечером", "погуляй днем и засчитай", "нарисуй сердечко вместо крестика"]
          answer: "Клетка вообще-то на весь вторник, а не только на утро. И синий фломастер где-то был. Похоже на подлог, но заманчиво."
        - kind: me_too
          said: ["я так в дуолинго серию потеряла", "тоже бросаю после первого пропуска", "у меня так с залом было", "сам сорвался на сотом дне", "знакомо, ненавижу эти трекеры", "жиза, на той неделе то же самое"]
          answer: "И у тебя так. Смешно, до чего больно из-за числа, которое больше никто не считал."
        - kind: explore
          said: ["а почему не спалось", "что мешало уснуть", "что то тревожит?", "часто у тебя бессонница", "о чем думал до четырех", "что ночью случилось"]
          answer: "Сначала ничего. Потом я {стала|стал} считать, сколько осталось спать до пробежки, и {считала|считал} до четырёх."
        - kind: explore
          said: ["ты ради крестиков бегаешь или для себя", "зачем ты это начинала", "кто сказал что с нуля", "а цель какая была", "тебе важен ряд или здоровье", "для чего все это"]
          answer: "Хотелось к обеду не быть варёной тряпкой. Крестики должны были просто вести протокол, а теперь они начальство."
    - confides: "Одна пятка из-под тумбочки всё равно торчит. На ней грязь из парка, и я этой грязью {гордилась|гордился}."
      topics:
        - kind: reframe
          said: ["ты на шестой этаж без остановки поднялась", "вот же результат, лестница", "ноги эти три недели помнят", "выносливость то осталась", "без передышки и с пакетами!", "дыхалке плевать на календарь"]
          answer: "Причём с картошкой. Только у двери и {заметила|заметил}. Ногам, похоже, не сообщили, что всё аннулировано."
        - kind: reframe
          said: ["не обязательно бегать каждый день", "есть середина между всегда и никогда", "три раза в неделю тоже бег", "можно бегать когда получается", "зачем такие крайности", "иногда тоже считается"]
          answer: "«Человек, который бегает довольно часто». На футболку не напечатаешь. Хотя весь парк, наверное, такой."
        - kind: reframe
          said: ["отдых это часть тренировок", "даже у спортсменов выходные", "мышцам надо восстанавливаться", "каждый день бегать колени убьешь", "три дня это просто пауза", "любой тренер скажет делать перерывы"]
          answer: "Голени, признаться, притихли и благодарят. Мне не приходило в голову, что это тоже входит в программу."
        - kind: reframe
          said: ["еще как считаются", "пропуск не стирает сделанное", "23 больше чем 3", "километры назад не заберешь", "ничего не пропало зря", "ты уже доказал что можешь"]
          answer: "Там километров семьдесят набежало. Не бежать же теперь задом наперёд, чтобы сдать их обратно."
        - kind: explore
          said: ["что изменилось за три недели", "чувствуешь разницу?", "что тебе дал бег", "на лестнице ничего не заметила?", "месяц назад ты бы так поднялся?", "что то ведь осталось?"]
          answer: "По лестнице сейчас {поднялась|поднялся} без остановки. И знаю теперь, где по утрам спят утки. Это осталось."
        - kind: explore
          said: ["а тебе нравилось бегать", "скучаешь по пробежкам?", "что было приятного по утрам", "хочется снова?", "это было в кайф или через силу", "как тебе было на пробежке"]
          answer: "Первые пять минут всегда гадость. А потом у пруда в голове делалось тихо, и вот этого мне не хватает."
        - kind: small_step
          said: ["достань кроссовки обратно", "поставь их у двери", "выйди завтра на десять минут", "пробеги совсем чуть чуть", "не прячь кроссы", "попробуй одну легкую пробежку"]
          answer: "Они недалеко, я несильно {пинала|пинал}. Может, выставлю на видное место. Ничего им не обещая."
        - kind: validate
          said: ["с каждым пропуском все тяжелее", "руки опускаются, понимаю", "даже смотреть на них тошно да", "обидно терять ритм", "вина копится и давит", "ты устала и расстроена"]
          answer: "Одна пустая клетка была похожа на случайность. Три уже похожи на характер. Вхожу домой, глядя в пол."
        - kind: me_too
          said: ["мои кроссовки тоже под шкафом", "я тоже бросаю если пропущу", "у меня тоже все или ничего", "так же с ковриком для йоги", "я месяц не бегал и вернулся", "один в один мой абонемент в бассейн"]
          answer: "Значит, не только у меня под мебелью лежат благие намерения. Тумбочка уже меньше похожа на место преступления."
        - kind: explore
          said: ["а почему еще два дня пропустила?", "что было в следующие два утра", "почему не вышел снова", "что мешало побежать потом", "опять проспала?", "откуда еще пустые клетки"]
          answer: "Да ничего не было. Оба раза {просыпалась|просыпался} вовремя, {лежала|лежал} и {думала|думал}: это же будет всего лишь день первый. А ради первого из-под одеяла не вылезешь."
    - confides: "Мне даже не интересно. Ледокол десять минут подходит к льдине, а я смотрю на него назло."
      topics:
        - kind: reframe
          said: ["это всего 20 минут", "23:20 сильно лучше чем три", "еще вся ночь впереди", "чуть позже не значит пропало", "ты еще успеешь выспаться", "двадцать минут и четыре часа разные вещи"]
          answer: "Опоздав на электричку, я ведь жду следующую. Не селюсь же на вокзале."
        - kind: small_step
          said: ["закрывай ноут", "гаси свет сейчас", "ледоколы до завтра не уплывут", "убери сериал и ложись", "марш спать", "выключай и считай что успел"]
          answer: "Они во льдах еле ползут, завтра, пожалуй, догоню. Рука уже на крышке."
        - kind: small_step
          said: ["одну серию и спать", "ляг хотя бы в двенадцать", "пусть отбой будет с 11 до 12", "поставь таймер на 15 минут", "отключи автовоспроизведение", "давай в полдвенадцатого"]
          answer: "«Около одиннадцати». В моих планах ещё не бывало слова «около». А половина двенадцатого, смотрю, пока свободна."
        - kind: reframe
          said: ["сгорел сарай гори и хата?", "это как проколоть остальные колеса", "разбила чашку, бей весь сервиз?", "ты же себя просто наказываешь", "назло маме уши отморожу", "не делай из мелочи катастрофу"]
          answer: "Штрафую себя на четыре часа за двадцать минут опоздания. Такого даже у нас на работе нет."
        - kind: reframe
          said: ["организм на часы не смотрит", "одиннадцать это просто цифра", "23:20 это вообще рано", "смысл в отдыхе а не в правиле", "сон полезен когда бы ни начался", "ты сама это время придумала"]
          answer: "Одиннадцать я {выбрала|выбрал} за красоту. Два месяца назад таким отбоем можно было хвастаться."
        - kind: joke
          said: ["под ледоколы быстро уснешь", "вот это бунт))", "ледоколы до трех, рок н ролл", "ну хоть сериал спокойный", "ахах почему ледоколы", "лед тронулся господа"]
          answer: "Да, вот так я иду вразнос. Караван подходит к Диксону, и никто меня не остановит."
        - kind: explore
          said: ["ты спать то хочешь?", "тебе правда хочется смотреть", "а завтра как будешь себя чувствовать", "чего сейчас тело просит", "не устал разве", "сериал хоть интересный"]
          answer: "Спать хочу страшно. Один глаз уже закрыт, и я прекрасно знаю, какое утро бывает после трёх."
        - kind: explore
          said: ["почему ровно в одиннадцать", "а что случается в 23:01", "боишься опять не уснуть?", "почему сразу пропала", "из за чего задержалась", "что такого в этих 11"]
          answer: "Я всего-то бельё {вешала|вешал}. Но после одиннадцати крестик уже не дадут, а если ещё и не усну, выйдет два провала."
        - kind: validate
          said: ["понимаю это да гори оно все", "тяжело жить по таким строгим правилам", "обидно опоздать на чуть чуть", "тебя это все достало похоже", "сон превратился в экзамен", "досадно, ты же старался"]
          answer: "Когда уже испорчено, даже легче: до утра никто оценок не ставит. А ведь я когда-то {любила|любил} ложиться спать."
        - kind: me_too
          said: ["я так каждую ночь", "это я сейчас в два часа", "у меня так с диетой, конфета и понеслась", "тоже залипаю раз уж поздно", "жиза полная", "сам до утра сидел по той же логике"]
          answer: "Так нас целая флотилия, светимся в темноте из-за нескольких минут. Уже не так неловко."
    - confides: "Я чуть за стойку с сушками не {спряталась|спрятался}. Уже и оправдание было готово, а он хотел поговорить про батон."
      topics:
        - kind: reframe
          said: ["он потому и бегает 30 лет что отдыхает", "настоящие бегуны пропускают", "в этом и секрет", "он просто всегда возвращается", "не гонит себя вот и не бросил", "важна дистанция в годах а не серия"]
          answer: "«Может, в четверг», говорит, как про погоду. Вдруг он поэтому и продержался, а не выслужил это за стаж."
        - kind: reframe
          said: ["ему можно и тебе можно", "почему для тебя другие правила", "двойные стандарты какие то", "ты тоже имеешь право пропускать", "отдых не надо заслуживать", "бери пример с него"]
          answer: "То есть новичок обязан быть безупречным, а ветерану шлёпанцы. Дедовщина какая-то, и {сама|сам} же её {завела|завёл}."
        - kind: reframe
          said: ["ты тоже настоящий бегун", "кто бегает тот и бегун", "23 дня это по настоящему", "он тоже когда то начинал", "корочку бегуна не выдают", "у него просто стаж больше"]
          answer: "Он мне однажды у пруда кивнул, как своим кивают. Я {решила|решил}, что это кому-то сзади."
        - kind: common_humanity
          said: ["все пропускают", "представь сколько он за 30 лет прогулял", "никто не бегает без перерывов", "в любой привычке есть дырки", "люди болеют и устают, это норма", "идеальных календарей не бывает"]
          answer: "За тридцать лет пустых клеток, наверное, набралось. А мне представлялось сплошное красное."
        - kind: small_step
          said: ["побеги с ним в четверг", "напросись в компанию", "вот и ты в четверг соберись", "бегайте вместе", "сделайте кружок вдвоем", "договорись с ним на пробежку"]
          answer: "После простуды он будет небыстрый, могу и не отстать. План со словом «может» мне неожиданно нравится."
        - kind: explore
          said: ["спроси как он не бросил", "а что бы он сказал про твой пропуск", "ты ему рассказала?", "он сам переживает?", "часто он пропускает", "у него бывали большие перерывы?"]
          answer: "Говорит, как-то почти год не бегал, из-за колена. Я {промямлила|промямлил} про свои дни, а он всё ждал, в чём же беда."
        - kind: explore
          said: ["а кто такой настоящий бегун", "с какого дня становятся настоящим", "кто придумал что каждый день", "почему тебе нельзя", "чего ты боишься если отдохнешь", "чем ты от него отличаешься"]
          answer: "Он знает, что вернётся, вот и вся разница. А я боюсь, что если остановлюсь на день, то это насовсем."
        - kind: validate
          said: ["как же ты на себя давишь", "каждый день или никак это выматывает", "неприятно чувствовать себя ненастоящей", "завидно что ему так легко", "понимаю, страшно совсем бросить", "тяжело без права на передышку"]
          answer: "Завидно, да. Он такой отдохнувший. Я ведь тоже не бегаю, но у меня на это уходят все силы."
        - kind: me_too
          said: ["я бегаю и неделями пропускаю", "тоже чувствую себя самозванцем", "я к себе тоже строже чем к другим", "всю зиму не бегала и ничего", "у меня так же в зале", "сам годами то хожу то нет"]
          answer: "И у тебя тоже, и небо не рухнуло. Начинаю подозревать, что все вокруг пропускают, а мне не говорят."
        - kind: explore
          said: ["а кто такой семеныч?", "откуда ты его знаешь", "расскажи про семеныча", "вы с ним дружите?", "сколько ему лет", "он в твоем парке бегает?"]
          answer: "Ему под семьдесят, бегает у нашего пруда в одной и той же олимпийке. До сегодня мы толком и не говорили. Мне казалось, он вообще не выключается, как фонтан."
    - confides: "Заголовки у меня в два цвета. План очень красивый, жаль только того, кому в нём жить."
      topics:
        - kind: small_step
          said: ["начни с малого", "сделай план на день без сил", "десяти минут хватит", "пусть минимум будет дойти до угла", "не вдвое больше а вдвое меньше", "выбери что то посильное"]
          answer: "От одних слов «подъём в пять» хочется прилечь. А до угла я, пожалуй, дойду."
        - kind: small_step
          said: ["иди погуляй пока светло", "вечер теплый, выйди", "брось линейку и пройдись", "надень кроссовки и вокруг дома", "подыши воздухом без всякого плана", "может просто прогулка сейчас"]
          answer: "С улицы и правда травой пахнет. Мне как-то не приходило в голову, что выйти можно в воскресенье и вне графика."
        - kind: reframe
          said: ["с таким планом выгоришь", "ты готовишь себе новый срыв", "это наказание а не план", "чем жестче тем быстрее сломается", "так и до травмы недалеко", "без исключений уже было и вот итог"]
          answer: "Прошлый план сломался от одной плохой ночи, а этот сломается и от хорошей. Да, я вижу."
        - kind: reframe
          said: ["не надо идеально", "лучше немного чем никак", "лучшее враг хорошего", "регулярность важнее идеала", "кривой план который делаешь лучше красивого", "и на четверку нормально"]
          answer: "Неидеальный вариант поднял меня на шестой этаж. Идеальный пока дал одну кривую линию."
        - kind: small_step
          said: ["впиши туда выходные", "давай три раза в неделю", "разреши себе пару пропусков", "заложи исключения заранее", "по субботам отсыпайся", "добавь дни отдыха"]
          answer: "Если пустые клетки стоят в плане, то лёжа в кровати я его выполняю. Хитро. Две штуки можно карандашом."
        - kind: reframe
          said: ["ты зеваешь, послушай тело", "тебе отдых нужен а не план", "зевок все сказал", "ты и так без сил", "даже линейка против", "сначала выспись потом черти"]
          answer: "Это был официальный отзыв организма на проект. Ещё восьми нет, а я {готова|готов} уснуть на столе."
        - kind: explore
          said: ["зачем вдвое больше", "ты пропуски отрабатываешь?", "почему обязательно идеально", "зачем в пять то", "кому ты доказываешь", "чем старый план был плох"]
          answer: "Кажется, я возвращаю пропущенные дни, с процентами. Кому, сказать не могу."
        - kind: explore
          said: ["ты правда это выдержишь?", "а если опять не уснешь", "тебе хочется вставать в пять?", "это вообще реально", "на сколько тебя хватит", "а если заболеешь"]
          answer: "Честно? До среды. Плохие ночи там не предусмотрены. План исходит из того, что я буду кем-то другим."
        - kind: validate
          said: ["тебе так хочется чтобы получилось", "даже читать утомительно", "тяжело когда годится только идеал", "ты очень стараешься", "понимаю, хочется с чистого листа", "столько давления в воскресный вечер"]
          answer: "Мне бы вернуть то чувство, дня с пятнадцатого, когда казалось, что на меня наконец можно положиться."
        - kind: me_too
          said: ["я каждое воскресенье такое черчу", "пробовал в пять, хватило на два дня", "тоже новая жизнь с понедельника", "я тоже после срыва закручиваю гайки", "мои планы до вторника не доживают", "у меня пошло только когда снизила планку"]
          answer: "Значит, тебе знаком этот вечер с линейкой. Лучше всего план идёт, пока не начался."
        - kind: explore
          said: ["а какой был бы маленький план?", "что ты осилишь в день без сил", "какой минимум ты бы засчитала", "как выглядит легкий вариант", "сколько можешь без надрыва", "какой план ты бы дал другу"]
          answer: "Обуться, дойти до угла, а в парк только если захочется. Тут даже линейка не нужна. Смотрю и всё ищу, в чём подвох."
  life:
    - kind: explore
      said: ["почему ты начала бегать", "с чего все началось", "готовишься к забегу?", "это для здоровья?", "врач посоветовал?", "худеешь?"]
      answer: "Ни забега, ни врача. Просто вечно не было сил, и однажды на лестнице меня обогнал ребёнок с виолончелью."
    - kind: explore
      said: ["сколько ты пробегаешь", "где бегаешь", "во сколько встаешь", "долго длится пробежка", "быстро бегаешь?", "какой у тебя маршрут"]
      answer: "В полседьмого, через парк и вокруг пруда, километра три. Меня регулярно обходит одна такса."
    - kind: explore
      said: ["ты во всем так?", "всегда была перфекционисткой", "раньше такое случалось", "часто бросаешь после одной осечки", "ты всегда к себе так строг", "синдром отличника?"]
      answer: "У меня пять ежедневников, и все кончаются в январе. Испанский я {бросила|бросил} из-за одного четверга."
    - kind: explore
      said: ["ты с кем то бегаешь", "кто знает про твои крестики", "тебя кто нибудь поддерживает", "кто то ругает за пропуск?", "друзьям рассказывал?", "ты одна живешь"]
      answer: "Бегаю {одна|один}. Сестре {хотела|хотел} сказать на тридцатый день. Больше никто и не знает, что есть какие-то клетки."
    - kind: explore
      said: ["как ты вообще спишь", "сильно устаешь?", "со сном давно проблемы", "работа выматывает?", "отдыхать успеваешь", "как самочувствие"]
      answer: "Сплю лучше, чем до всего этого, но плохие ночи бывают. На работе завал, а его я в календаре не отмечаю."
    - kind: reframe
      said: ["прогресс не бывает ровным", "пропуск не делает тебя неудачником", "режим для тебя а не ты для режима", "важнее возвращаться чем не пропускать", "ты человек а не робот", "ты важнее календаря"]
      answer: "Задумывалось это как забота о себе. Где-то на второй неделе я, похоже, {стала|стал} при ней обслугой."
