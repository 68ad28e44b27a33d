# Model-written.
en:
  rounds:
    - confides: "I've been about to go in since six. I get as far as putting my hand on the door, and then I just look at the hand."
      topics:
        - kind: reframe
          said: ["you don't need a right to be tired", "tiredness isn't something you have to earn", "if you're exhausted you're exhausted, no permission needed", "you're allowed to be worn out", "there's no should about it, your body has limits", "you have every right to feel drained"]
          answer: "I do keep asking it for a note from home. If a child looked the way I look in this mirror, I'd just believe them."
        - kind: reframe
          said: ["teaching is one of the hardest jobs there is", "ninety books after a full day would flatten anyone", "not everyone brings their work home every night", "you look after kids all day, no wonder", "that's a second shift on your passenger seat", "your workload is insane, it's not you"]
          answer: "Five lessons, a break duty and a nosebleed, and then this lot. The car thinks it's a whole other person, and it may have a point."
        - kind: common_humanity
          said: ["everyone works and everyone gets tired", "other people aren't coping as well as they look", "loads of people sit in their cars like that", "nobody copes all the time", "it's not a competition, others struggle too", "lots of teachers feel exactly this way"]
          answer: "There's a man at number twelve who takes a very long time getting out of his van. I'd always assumed it was the radio."
        - kind: validate
          said: ["you sound completely worn through", "too tired to open the car door is really tired", "fifty minutes just sitting, you must be shattered", "sounds like the car is your only quiet place", "you've given everything today", "i believe you, you're running on empty"]
          answer: "It's the only place where nobody needs anything. Some days I take the long way, just to get more car."
        - kind: reframe
          said: ["this sounds like burnout", "that's not weakness, you're burnt out", "your body is telling you to stop", "this is what happens when you cope for too long", "it's a warning sign, not laziness", "you're overloaded, not failing"]
          answer: "I sat through a training session on that. I marked books at the back, and thought, those poor people."
        - kind: small_step
          said: ["leave the books in the car tonight", "the marking can wait till tomorrow", "go inside and eat something, no work", "skip the grading this evening", "go in without them and have a bath", "give yourself the night off from those books"]
          answer: "They are safely strapped in. I might go in with just my keys, and see what it's like having a hand free."
        - kind: me_too
          said: ["i sit in my car after work too", "i'm a teacher and i feel the same", "same, i park outside and can't move", "i've done the driveway thing so many times", "i come home with nothing left as well", "been there, staring at the steering wheel"]
          answer: "You too. I like the thought of us all parked up and down the country, very quietly not going in."
        - kind: explore
          said: ["how long have you been this tired?", "is it like this every day?", "when did this start?", "do you often sit in the car?", "did something happen today?", "has it been building for a while?"]
          answer: "Nothing happened today, it was quite a good one. It started as five minutes, about a year ago, to hear the end of a song."
        - kind: explore
          said: ["who says you should cope?", "where does that rule come from?", "what would coping look like?", "why do you think you have no right?", "who told you you can't be tired?", "who are you comparing yourself to?"]
          answer: "My mother cleaned offices at night and never sat down that I saw. She's never said a word about it. I do the voice myself."
        - kind: joke
          said: ["at least the books are wearing a seatbelt", "safety first for the homework lol", "even your car is complaining about the marking", "those books should chip in for petrol", "haha your passenger is terrible company", "you could use the carpool lane"]
          answer: "Worst passenger I've ever had. Never offers petrol money, and expects to be asked in."
        - kind: explore
          said: ["why can't you go in?", "what happens when you go inside?", "what's waiting for you in the house?", "what stops you opening the door?", "why are you still in the car?", "is something wrong at home?"]
          answer: "Nothing's wrong in there. It's only that once I'm in, the evening starts, and the evening is ninety books. Out here I'm technically still on my way home."
    - confides: "He looked round for my face straight away, to see it land. I did the face. I hope it was the right one."
      topics:
        - kind: reframe
          said: ["numbness is exhaustion, not a lack of caring", "you're burnt out, feelings shut down when you're empty", "you can't pour from an empty cup", "you've given too much for too long", "your battery is flat, that's all", "no one can feel joy on zero energy"]
          answer: "Like when my phone gets low and turns off everything but calls. I can still do the register. It's the colour that's been switched off."
        - kind: reframe
          said: ["if you didn't care this wouldn't bother you", "being upset about it shows you care", "an uncaring teacher wouldn't even notice", "you miss the feeling, so it still matters", "the fact you're worried proves your heart's in it", "you clearly do care or it wouldn't hurt"]
          answer: "I have thought about it every night since Tuesday. That's a lot of lying awake for somebody who isn't bothered."
        - kind: compliment
          said: ["he got fractions because of you", "you stuck with him since september, that is caring", "you taught him even while exhausted", "that breakthrough is your work", "you never gave up on that boy", "caring is what you do, and you did it for months"]
          answer: "We tried pizzas, chocolate and a ruler. It was football halves that did it. I suppose somebody kept thinking of the next thing."
        - kind: reframe
          said: ["you still said well done", "he got his moment either way", "the kid heard praise, that's what he'll remember", "he didn't know you felt nothing", "you gave him what he needed", "you don't have to feel it for it to count for him"]
          answer: "He went off down the corridor telling people about three quarters. It doesn't seem to have reached him short."
        - kind: reframe
          said: ["the feeling will come back when you've rested", "you can't force yourself to feel", "teachers aren't robots, you can't be moved every time", "the spark isn't gone for good", "one flat day doesn't make you a bad teacher", "don't order yourself to be happy, it'll return"]
          answer: "I've been standing over it with my arms folded, saying I'll wait. That's never once worked on a child, either."
        - kind: validate
          said: ["that must be scary when it used to light you up", "it's sad to lose the best part of the job", "feeling nothing is awful", "i'm sorry, you must miss that joy", "that emptiness sounds lonely", "it hurts to watch the clock at a moment like that"]
          answer: "It frightened me more than the tiredness does. I used to ring people up about moments like that."
        - kind: explore
          said: ["when did you last really stop?", "what have you been running on?", "how much extra have you taken on?", "do you even get a lunch break?", "how long have you been giving like this?", "when was your last proper break?"]
          answer: "I've covered for someone every term for three years. And I gave up my lunches for Kofi's fractions. I suppose that's where the caring went."
        - kind: explore
          said: ["what did it use to feel like?", "when did you last enjoy teaching?", "what did you love about those moments?", "do you feel numb about other things too?", "when did the joy go?", "does anything still make you happy?"]
          answer: "It used to go up my back like a fizzy drink. The last time was the spring before last. Most things have gone a bit beige since."
        - kind: me_too
          said: ["i went numb at my job too", "i'm a nurse and i stopped feeling anything", "same, i just count the minutes now", "i used to love my work and now nothing", "happened to me when i burned out", "i've faked a smile for my kids like that"]
          answer: "So you know the blank where it should be. You don't strike me as cold, you know. You strike me as someone who got used up."
        - kind: explore
          said: ["did kofi notice?", "could he tell you felt nothing?", "what did he shout?", "how did the boy react?", "what did he say when he got it?", "did he see anything was wrong?"]
          answer: "He shouted “It's just sharing!”, as if we'd all been keeping it from him. I don't think he noticed a thing about me. He was too busy being a genius."
    - confides: "I read the back cover four times. Whenever I moved my head, there was that one strap, just showing round the door."
      topics:
        - kind: reframe
          said: ["the work is never all done", "by that rule you'd never lie down", "has everything ever been finished?", "there will always be more marking", "a teacher's to do list has no end", "if you wait till it's done you'll wait forever"]
          answer: "Nine years, and I've not got to the end of it once. There's always another bag. I've been waiting for a day that isn't on the timetable."
        - kind: reframe
          said: ["rest isn't a reward, it's a need", "you don't have to earn lying down", "you need to recharge before you can work", "resting is part of the job", "saturdays are meant for doing nothing", "you're allowed a break with things unfinished"]
          answer: "I've been treating it as pudding. It's possible it was the dinner, and I've been skipping it for years."
        - kind: reframe
          said: ["your body needed to lie there", "doing nothing was all you had energy for", "the day wasn't wasted", "lying on the sofa still counts", "you don't have to read for it to be rest", "one lazy day won't fix years of tired"]
          answer: "My legs did seem grateful. I'd even set myself a hundred pages, you know. I gave my day off a learning objective."
        - kind: small_step
          said: ["put the bag out of sight", "shut the door to the hall", "hide the marking in a cupboard", "leave the bag at school on weekends", "throw a coat over it", "lock it in the car boot"]
          answer: "There's a door. There has been a door all day. I might try the bag in the cupboard with the hoover, and see who cracks first."
        - kind: small_step
          said: ["do one hour of marking and then stop", "set a timer and then relax properly", "pick one day that's totally work free", "mark five books and call it done", "schedule rest like a lesson", "decide tonight is off and read one chapter"]
          answer: "An ending I decide beforehand, like a bell. I do obey bells. It might work better than ten hours of being about to start."
        - kind: validate
          said: ["you can't rest with guilt staring at you", "worst of both worlds, ugh", "feeling guilty all day is exhausting", "that limbo is so draining", "no wonder you're not refreshed, your mind was at work", "horrible to lose your saturday to dread"]
          answer: "I got up more tired than I lay down. It was like a whole day sitting outside the head's office, with cushions."
        - kind: me_too
          said: ["that's every weekend for me", "i can't relax with chores waiting either", "same, i neither work nor rest", "my laptop stares at me just like that", "i feel guilty whenever i sit down", "i've had the same unread book for months"]
          answer: "You've got one in the hall too, so to speak. I'd let you off in a second. Odd, how easy that is from over here."
        - kind: explore
          said: ["what happens if the marking is late?", "what's the worst if you don't do it?", "would the kids even notice?", "does it all really need marking?", "is there a deadline?", "who checks those books anyway?"]
          answer: "Policy says every fortnight, in green. I was a week late once and nobody noticed. The children look for the sticker and shut the book."
        - kind: explore
          said: ["what would real rest look like for you?", "what actually helps you relax?", "what's the novel?", "what did you use to do on weekends?", "what would you do if there was no bag?", "any hobbies that recharge you?"]
          answer: "It's a murder, and I've been stuck before the body since August. What really worked was swimming. You can't take marking into a pool."
        - kind: explore
          said: ["when was everything last done?", "has it ever all been done?", "when did you last finish all your work?", "have you ever had nothing left to do?", "when did that last happen?", "does the marking ever end?"]
          answer: "I'm trying to think. There was an afternoon in my first July, and then I remembered the reports. So never, in nine years. That's a long wait for a lie-down."
    - confides: "She had the edge of the lid printed on her cheek. After she'd gone I stood listening to the machine, and it was warm, and I saw the appeal."
      topics:
        - kind: reframe
          said: ["take your own advice", "what you told her goes for you too", "a dull thursday is fine in your class as well", "you deserve the kindness you gave her", "send yourself home too", "why is she allowed to be tired and you're not"]
          answer: "It came out so fluently, I must have had it ready for someone. I've just never tried it with my own Thursday."
        - kind: reframe
          said: ["experience doesn't make you a machine", "everyone needs looking after at any stage", "more years means more tired, not less", "you never outgrow needing care", "veterans get exhausted too", "after nine years you need it even more"]
          answer: "I thought you built up a resistance, as with the colds. But nobody expects the oldest minibus to need the least servicing."
        - kind: compliment
          said: ["that was so kind of you", "she's lucky to have you", "see, you do still care", "what a good colleague you are", "you noticed her even when you're empty", "she'll remember that for years"]
          answer: "I didn't even decide to, my hands just did it. So there's something still running in there, for emergencies."
        - kind: reframe
          said: ["and then you stayed and did her copying", "you took on her work on top of yours", "you could have both gone home", "those worksheets could have waited", "you rescue everyone at your own expense", "why were you still there at seven yourself"]
          answer: "I told her the worksheets didn't matter and then did them double-sided. And stapled. I do see it, when it's laid out."
        - kind: explore
          said: ["who looks after you?", "who sends you home?", "what if someone did that for you?", "don't you wish somebody would take the papers from you?", "does anyone ever check on you?", "would you let anyone help you?"]
          answer: "Nobody, much. I look too competent. If someone took the paper out of my hands like that, I'd weep. I think I keep hoping somebody will."
        - kind: explore
          said: ["do you think less of her for it?", "did she seem weak to you?", "what did she say?", "is she ok now?", "how did she react?", "what did you think when you saw her asleep?"]
          answer: "She said sorry three times and left in the wrong coat. I never thought weak. I thought, that one's good, and we'll lose her like this."
        - kind: validate
          said: ["it's lonely always being the strong one", "you carry everyone and nobody carries you", "sounds like you're longing to be cared for", "it's hard to ask when you're the experienced one", "being the reliable one is exhausting", "it's sad you think you've aged out of help"]
          answer: "Somewhere around year four, people stopped asking how I was getting on and started asking where the key was."
        - kind: small_step
          said: ["show her that it's ok to go home on time", "she'll copy what you do, set an example", "make a pact to leave together", "let her help you next time", "tell her you're tired too", "you two could share the planning"]
          answer: "She does watch what I do. If I left at five she might think it was allowed. I could probably manage it if it was for her."
        - kind: me_too
          said: ["i look after everyone but myself too", "i'm the senior one at work and can't ask for help", "same, great advice for others and none for me", "i always stay late so others can leave", "i'm the office mum as well", "i've fallen asleep at work like that"]
          answer: "Another one. We'd be hopeless together, you and I, each trying to send the other home until the caretaker locked up."
        - kind: company
          said: ["i'm taking the papers out of your hands", "go home, i'll finish the copying", "consider this me sending you home", "let me look after you for a minute", "put the worksheets down, i've got you", "i'd bring you tea and get your coat"]
          answer: "Oh. That's gone straight to my throat. I'm just going to stand here a moment with nothing in my hands."
    - confides: "I'd typed \"Happy to\" before I'd finished reading it. It's sitting there unsent, and there's toothpaste on the duvet."
      topics:
        - kind: small_step
          said: ["say no to the trip", "let someone else run it this year", "sit this one out", "it's somebody else's turn", "just reply that you can't this time", "hand the trip over to a colleague"]
          answer: "The castle will still be there if someone else books the coach. I might find out what \"not this year\" looks like typed."
        - kind: small_step
          said: ["tell your boss how bad it is", "talk to the head about your workload", "ask for help at school", "let your manager know you're struggling", "is there someone at work you could be honest with?", "they can't help if you keep saying you're fine"]
          answer: "I could tell the deputy head how it really is. She has asked, twice. Both times I said \"Getting there!\" and walked faster."
        - kind: reframe
          said: ["five weeks is too long to run on empty", "if you push through you'll collapse", "drop something before you drop", "your health matters more than a trip", "you can't wait for the holidays to rest", "keep going like this and you'll get ill"]
          answer: "I do always make it to the holidays, and then spend the first week in bed with a temperature. I've been calling that a system."
        - kind: reframe
          said: ["the school won't fall apart without you", "you're allowed to drop things", "some balls bounce", "not everything is your responsibility", "the kids will be fine if you do less", "nothing terrible happens if you let one thing go"]
          answer: "I lost my voice for three days once and came back braced for ruins. They'd watched a film about otters. I was slightly hurt."
        - kind: reframe
          said: ["the email asks who can, it doesn't say you", "always doing it doesn't mean you must", "it's a question, not an order", "you've done your share of trips", "someone else might love the chance", "you don't have to volunteer"]
          answer: "It went to thirty-four people, now I look. I read \"who\" as my name. It's been pronounced that way for years."
        - kind: small_step
          said: ["don't answer tonight", "put the phone down and finish brushing", "no work email in bed", "it's sunday, it can wait till morning", "take the mail app off your phone", "spit, rinse, and leave it unanswered"]
          answer: "I can't agree to anything with my mouth full, at least. It could go face down till morning. Somebody might even get there first."
        - kind: small_step
          said: ["take some sick leave", "get signed off for a bit", "call in sick tomorrow", "ask your doctor about time off", "could you go part time for a while", "take a few days now instead of waiting"]
          answer: "I've always thought you needed something that shows, like a rash. I could ask the doctor whether this counts. I suspect I know."
        - kind: explore
          said: ["what's one thing you could put down?", "what could you delegate?", "what else is on your plate?", "which things really have to be done?", "do you even want to run the trip?", "what would you drop if you could?"]
          answer: "There's chess club, the displays, the cover and the trip. I'd keep chess, it's quiet. When I picture no trip, my shoulders come down an inch."
        - kind: validate
          said: ["five weeks must feel like forever", "sunday night dread is the worst", "one more request when you've nothing left, ugh", "that's too much for one person", "you can't even brush your teeth in peace", "it's hard to say no when they rely on you"]
          answer: "Twenty-five school days. I've worked it out in lessons as well, and wished I hadn't."
        - kind: me_too
          said: ["i live from holiday to holiday too", "i can never say no either", "i pushed through once and crashed", "same, checking work email in bed", "i finally turned something down and it was fine", "i always end up volunteering too"]
          answer: "So you've had the finger over the reply button too. It helps, hearing it from someone who knows how short a word \"no\" looks."
        - kind: explore
          said: ["who could you tell?", "is there anyone at school you can talk to?", "who would listen?", "does anyone at work know how bad it is?", "is there one person you trust there?", "who could you ask for help?"]
          answer: "The deputy head, I suppose. She has a door that shuts, and she once sent a man home for looking grey. Nobody there knows. I've put a lot of work into that."
        - kind: explore
          said: ["who else could run the trip?", "what's the trip?", "why is it always you who runs it?", "could another teacher take it?", "has anyone else ever organised it?", "how much work is the trip?"]
          answer: "It's a castle, two coaches and a hundred consent slips. I did it once as a favour and it set. Martin in History actually likes castles, and I don't think he's ever been asked."
  life:
    - kind: explore
      said: ["what do you teach?", "how long have you been a teacher?", "how old are your students?", "how many classes do you have?", "what kind of school is it?", "how many hours do you work?"]
      answer: "Maths, to the younger end of a big secondary, for nine years. Six classes. I'm in by half seven, and I stopped adding up the evenings."
    - kind: explore
      said: ["who's at home?", "do you live alone?", "do you have a partner or kids?", "does your family know how tired you are?", "anyone you can lean on?", "have you told anybody?"]
      answer: "It's just me and the bag. My sister rings on Sundays and I tell her it's a busy patch. She's pointed out that it's the same patch."
    - kind: explore
      said: ["do you still want to teach?", "have you thought about quitting?", "maybe it's time for a different job?", "would another school be better?", "why did you become a teacher?", "what keeps you there?"]
      answer: "I look at jobs in garden centres some nights. But I went in for the moment a child gets it, and I don't want to leave. I want to want to go in."
    - kind: sides
      said: ["the system is broken, not you", "schools exploit teachers' goodwill", "they're taking advantage of you", "teachers are overworked and underpaid", "your management should be ashamed", "they need to hire more staff"]
      answer: "We're two people short, and we were given a wellbeing poster. I put it up myself, in my lunch break."
    - kind: compliment
      said: ["you sound like a wonderful teacher", "those kids are lucky to have you", "thank you for what you do", "you've made a difference to so many children", "i wish i'd had a teacher like you", "you're already doing more than enough"]
      answer: "I've a drawer of cards that say so, mostly misspelt. I haven't opened it in a while. It's nice to hear it from outside the drawer."
    - kind: explore
      said: ["are you sleeping ok?", "are you eating properly?", "don't the holidays help?", "when did you last have a vacation?", "how's your health?", "have you seen a doctor about the exhaustion?"]
      answer: "I wake at four and do seating plans. Dinner's mostly toast, and summer wore off in a week. I've not had it looked at, the surgery's only open in lessons."
ru:
  rounds:
    - confides: "Я с шести часов вот-вот выйду. Кладу руку на дверцу, а потом сижу и смотрю на эту руку."
      topics:
        - kind: reframe
          said: ["ты имеешь право устать", "для усталости не нужна причина", "никому ты ничего не должна", "устал значит устал, не надо оправдываться", "ты живой человек, силы кончаются", "не обязательно всегда справляться"]
          answer: "А я с неё всё справку требую. Приди ко мне ребёнок с таким лицом, как у меня в зеркале, я бы без справки {отпустила|отпустил}."
        - kind: reframe
          said: ["учитель это адски тяжёлая работа", "девяносто тетрадей, вот с чего", "не все тащат работу домой", "целый день с детьми, конечно сил нет", "у тебя вторая смена на сиденье лежит", "с такой нагрузкой любой свалится"]
          answer: "Семь уроков, дежурство и один разбитый нос. И вот это рядом. Машина считает, что там целый человек, и я её понимаю."
        - kind: common_humanity
          said: ["все работают и все устают", "другие тоже не справляются, просто не видно", "полгорода так сидит в машинах", "не сравнивай себя с остальными", "никто не тянет всё время", "многие учителя чувствуют то же самое"]
          answer: "Сосед из третьего подъезда тоже подолгу не выходит из своей «Газели». Мне всегда казалось, он радио дослушивает."
        - kind: validate
          said: ["похоже, ты вымоталась до дна", "даже из машины не выйти, вот это усталость", "верю, что сил совсем нет", "посиди, тут хоть тихо", "ты выжат как лимон", "почти час без движения, как же тебя укатало"]
          answer: "Тут единственное место, где от меня никому ничего не нужно. Я иногда нарочно еду через пробку."
        - kind: reframe
          said: ["это похоже на выгорание", "это не слабость, ты выгорел", "организм просит остановиться", "ты слишком долго справлялась", "это не лень, а истощение", "тело уже сигналит, прислушайся"]
          answer: "Нам про это лекцию читали на педсовете. Я на заднем ряду {проверяла|проверял} контрольные и {думала|думал}: бедные люди."
        - kind: small_step
          said: ["оставь тетради в машине", "проверка подождёт до завтра", "иди домой, поешь и ничего не делай", "забей сегодня на тетрадки", "устрой себе вечер без работы", "поднимайся налегке и в ванну"]
          answer: "Пристёгнуты они надёжно. Может, и правда подняться с одними ключами. Узнаю, каково это, когда рука свободна."
        - kind: me_too
          said: ["я тоже сижу в машине после работы", "сама учитель, всё так", "знакомо, доеду и не могу выйти", "я так на лавочке у подъезда зависаю", "тоже прихожу домой никакой", "у меня каждый вечер такой"]
          answer: "И ты тоже. Представляю, сколько нас сейчас по дворам, тихонько не идущих домой."
        - kind: explore
          said: ["давно у тебя так?", "это каждый день?", "когда это началось?", "часто так сидишь?", "сегодня что-то случилось?", "долго уже копится усталость?"]
          answer: "Сегодня как раз ничего не случилось, нормальный день. Началось с год назад, с пяти минут: песню хотелось дослушать."
        - kind: explore
          said: ["кому должна?", "кто сказал, что ты должен справляться?", "откуда это правило?", "а справляться это как?", "почему тебе нельзя уставать?", "с кем ты себя сравниваешь?"]
          answer: "Мама работала на двух работах, и сидящей я её не помню. Она мне ни слова не говорила. Это я {сама|сам} её голосом."
        - kind: joke
          said: ["зато тетради пристёгнуты", "безопасность домашки превыше всего", "даже машина пищит от такой нагрузки", "пусть тетради за бензин скидываются", "ну и пассажир у тебя))", "им пора детское кресло купить"]
          answer: "Худший попутчик в моей жизни. За бензин не платит, всю дорогу молчит и ещё рассчитывает, что позовут домой."
        - kind: explore
          said: ["почему не идёшь домой?", "а что будет, когда поднимешься?", "что тебя дома ждёт?", "что мешает выйти из машины?", "зачем сидишь в машине?", "дома что-то не так?"]
          answer: "Дома всё в порядке. Просто как поднимусь, начнётся вечер, а вечер — это девяносто тетрадей. А тут я вроде бы ещё в дороге."
    - confides: "Он сразу обернулся на меня, проверить, вижу ли. Лицо я {сделала|сделал}. Надеюсь, то самое."
      topics:
        - kind: reframe
          said: ["это не равнодушие, а усталость", "при выгорании чувства отключаются", "из пустого чайника не нальёшь", "у тебя просто села батарейка", "на радость тоже нужны силы", "психика экономит, ты слишком много отдавала"]
          answer: "Как телефон на последних процентах: звонить ещё можно, а экран тусклый. Вот и я, урок веду, а подсветки нет."
        - kind: reframe
          said: ["было бы всё равно, ты бы не переживал", "раз тебя это мучает, значит не всё равно", "равнодушный бы и не заметил", "ты скучаешь по этому чувству, значит оно живо", "вот же шевельнулось, тебе больно", "плохие учителя об этом не думают"]
          answer: "Со вторника каждую ночь об этом думаю. Многовато для человека, которому всё равно."
        - kind: compliment
          said: ["он понял дроби благодаря тебе", "ты с сентября его не бросала", "это твоя победа", "даже без сил ты научил ребёнка", "столько терпения, это и есть забота", "результат-то есть, мальчик разобрался"]
          answer: "Мы резали пиццу, шоколадку и линейку. Дошло на футбольных таймах. Кто-то ведь всё это придумывал, и, похоже, я."
        - kind: reframe
          said: ["учитель не обязан гореть", "кто всё время горит, тот сгорает", "ты не лампочка и не свечка", "достаточно просто учить", "нельзя радоваться по приказу", "отдохнёшь, и огонь сам вернётся"]
          answer: "Нам на каждом августовском про свечу рассказывают. Что от неё остаётся, в докладе не уточняют. А я стою над огарком и требую."
        - kind: reframe
          said: ["похвала-то прозвучала", "ребёнок своё молодец услышал", "он всё равно счастлив", "мальчик ничего не заметил", "для него этот момент состоялся", "ты дала ему то, что было нужно"]
          answer: "Он потом всему коридору объяснял про три четверти. До него, похоже, дошло без недовеса."
        - kind: validate
          said: ["страшно, когда не радует любимое", "грустно терять то, ради чего всё было", "пустота внутри это жутко", "тебе, наверное, очень не хватает той радости", "больно ничего не чувствовать", "горько в такую минуту смотреть на часы"]
          answer: "Это напугало сильнее усталости. Раньше я после такого людям {звонила|звонил}, рассказывать."
        - kind: explore
          said: ["когда ты последний раз отдыхал?", "на чём ты вообще держишься?", "какая у тебя нагрузка?", "ты хоть обедать успеваешь?", "сколько ставок тянешь?", "давно работаешь на износ?"]
          answer: "Третий год на двух ставках, плюс классное руководство. А с Федей мы сидели вместо моего обеда. Вот, видимо, куда всё горение и ушло."
        - kind: explore
          said: ["а как было раньше?", "когда работа последний раз радовала?", "что ты тогда чувствовала?", "а вне школы что-то радует?", "когда пропал огонёк?", "так только на уроках или везде?"]
          answer: "Раньше мурашки шли по спине, как от газировки. Последний раз позапрошлой весной. С тех пор всё какое-то бежевое, и не только в школе."
        - kind: me_too
          said: ["я тоже на работе ничего не чувствую", "я врач, у меня так же", "знакомо, считаю минуты до конца дня", "тоже любила своё дело, а теперь пусто", "у меня так было, когда выгорел", "сам улыбаюсь детям на автомате"]
          answer: "Значит, и тебе знакомо это пустое место. А ведь холодным человеком ты мне совсем не кажешься. Скорее потраченным."
        - kind: explore
          said: ["а федя заметил?", "он понял, что тебе никак?", "что он закричал?", "как мальчик отреагировал?", "что он сказал, когда дошло?", "он не обиделся?"]
          answer: "Он заорал: «Так это же просто поделить!» — будто мы от него скрывали. По мне, кажется, ничего не заметил. Ему было некогда, он был гений."
    - confides: "Аннотацию я {прочла|прочёл} четыре раза. Чуть повернёшь голову, а там из-за косяка ручка пакета торчит."
      topics:
        - kind: reframe
          said: ["всё не будет сделано никогда", "так ты вообще не ляжешь", "а бывало, чтобы всё было сделано?", "тетради не кончаются", "всех дел не переделаешь", "по такому правилу отдых только на пенсии"]
          answer: "За девять лет ни разу до дна не {дошла|дошёл}. Не тетради, так электронный журнал. Я жду дня, которого нет в расписании."
        - kind: reframe
          said: ["отдых не надо заслуживать", "отдых это потребность, а не награда", "сначала силы, потом дела", "воскресенье для того и есть", "лежать можно и с недоделанным", "восстановление тоже часть работы"]
          answer: "У меня он всегда шёл как компот, после всего. А он, может, был первое, и я который год без супа."
        - kind: reframe
          said: ["телу нужно было полежать", "день не пропал зря", "ничего не делать тоже отдых", "значит сил хватало только на диван", "читать было не обязательно", "за один выходной такую усталость не снять"]
          answer: "Ноги, кажется, были благодарны. Я ведь себе ещё и сто страниц {задала|задал}. Выходной с целями и задачами урока."
        - kind: small_step
          said: ["убери пакет с глаз", "закрой дверь в прихожую", "спрячь тетради в шкаф", "не носи их домой на выходные", "накрой его курткой", "вынеси пакет на балкон"]
          answer: "Там же дверь есть. Весь день была. Попробую, пожалуй, отселить его к пылесосу, посмотрим, кто первый не выдержит."
        - kind: small_step
          said: ["выдели час на проверку и всё", "поставь таймер, а потом отдыхай", "сделай один день совсем без работы", "проверь пять штук и хватит", "впиши отдых в расписание", "реши, что вечер свободен, и почитай главу"]
          answer: "Чтобы конец был известен заранее, как звонок. Звонков я слушаюсь. Всё лучше, чем десять часов вот-вот начинать."
        - kind: validate
          said: ["с чувством вины не отдохнёшь", "под взглядом пакета какой отдых", "весь день себя грызть, это выматывает", "обидно за единственный выходной", "лежишь, а голова на работе, тяжко", "противное состояние, ни туда ни сюда"]
          answer: "{Встала|Встал} с дивана, как со смены. Будто весь день {просидела|просидел} под кабинетом директора, только с подушкой."
        - kind: me_too
          said: ["у меня так каждые выходные", "тоже не могу расслабиться, пока дела висят", "знакомо, ни работы ни отдыха", "на меня так ноутбук смотрит", "мне тоже стыдно лежать", "у самой книжка полгода не открыта"]
          answer: "И у тебя, значит, свой пакет. Тебе бы я лежать {разрешила|разрешил} не задумываясь. Удивительно, как это легко со стороны."
        - kind: explore
          said: ["а что будет, если не проверить?", "что страшного, если отдашь позже?", "дети вообще заметят?", "обязательно проверять все?", "сроки горят?", "кто-то это контролирует?"]
          answer: "Раз в четверть завуч берёт стопку на просмотр. Однажды я на неделю {задержала|задержал}, никто не заметил. Дети глянут на оценку и закрывают."
        - kind: explore
          said: ["а как ты любишь отдыхать?", "что тебя правда восстанавливает?", "что за книжка?", "как раньше проходили выходные?", "чем бы занялся без тетрадей?", "хобби какое-то есть?"]
          answer: "Книжка детектив, с августа не могу дойти до трупа. А по-настоящему помогал бассейн. Туда с тетрадями не пускают."
        - kind: explore
          said: ["когда в последний раз было сделано всё?", "а бывало, что всё сделано?", "хоть раз дела заканчивались?", "когда такое было последний раз?", "был день, когда ничего не висело?", "тетради вообще когда-нибудь кончаются?"]
          answer: "Сейчас вспомню. Был один вечер в первом моём июне, но потом всплыл отчёт. Выходит, за девять лет ни разу. Долго же я жду разрешения прилечь."
    - confides: "У неё на щеке край крышки отпечатался. Она ушла, а я стою у ксерокса, он тёплый, гудит. И так я её понимаю."
      topics:
        - kind: reframe
          said: ["скажи то же самое себе", "твой совет и тебе подходит", "от твоего скучного урока тоже никто не пострадает", "ты заслуживаешь такой же заботы", "отправь и себя домой", "почему ей можно, а тебе нет"]
          answer: "И ведь как гладко сказалось, будто давно было для кого-то заготовлено. На своих уроках я это правило не {проверяла|проверял}."
        - kind: reframe
          said: ["стаж не делает тебя железным", "уставать можно в любом возрасте", "чем больше лет, тем больше накопилось", "опытным тоже нужна поддержка", "после девяти лет отдых ещё нужнее", "усталость трудовую книжку не смотрит"]
          answer: "Мне казалось, иммунитет вырабатывается, как к простудам. Хотя от машины с пробегом никто не ждёт, что ей ремонт нужен реже."
        - kind: compliment
          said: ["какой добрый поступок", "ей с тобой повезло", "видишь, тебе не всё равно", "вот бы всем такого коллегу", "сама без сил, а другого пожалела", "она это надолго запомнит"]
          answer: "Я и решить ничего не {успела|успел}, руки сами забрали. Значит, что-то там ещё работает, аварийное."
        - kind: reframe
          said: ["а печатать за неё остался ты", "опять взяла чужое на себя", "могли бы уйти вместе", "листы подождали бы до утра", "всех спасаешь за свой счёт", "а ты-то что делаешь в школе в семь вечера"]
          answer: "Объяснить человеку, что листы не важны, и допечатать их с двух сторон. И скрепить. Да, в пересказе я это тоже вижу."
        - kind: explore
          said: ["а о тебе кто позаботится?", "тебя кто домой отправит?", "а если бы с тобой так?", "хочется, чтобы и у тебя забрали листы?", "тебя кто-нибудь жалеет?", "ты бы принял такую помощь?"]
          answer: "Вид у меня слишком надёжный. А забери кто у меня вот так листы, я бы {разревелась|разревелся}. Кажется, я всё жду, что кто-нибудь заберёт."
        - kind: explore
          said: ["ты же не считаешь её слабой?", "разве она раскисла?", "что она ответила?", "как она сейчас?", "ты стала хуже о ней думать?", "что ты подумал, когда её увидел?"]
          answer: "Она трижды извинилась и ушла в сменке. Про слабость у меня и мысли не было. Мысль была: хорошая, и ведь сбежит от нас такими темпами."
        - kind: validate
          said: ["одиноко всегда быть сильной", "всех тянешь, а тебя никто", "похоже, тебе самому очень нужна забота", "трудно просить, когда ты старший", "тяжело быть опорой для всех", "грустно, что тебе будто уже не положено"]
          answer: "Года с четвёртого меня перестали спрашивать, как я, и начали спрашивать, где ключ от актового зала."
        - kind: small_step
          said: ["покажи ей пример, уходи вовремя", "она же на тебя равняется", "договоритесь уходить вместе", "пусть в другой раз она тебе поможет", "признайся ей, что тоже устаёшь", "делите подготовку на двоих"]
          answer: "Она и правда за мной повторяет. Уйду в пять, так, может, решит, что это разрешено. Ради неё я бы, пожалуй, {смогла|смог}."
        - kind: me_too
          said: ["я тоже забочусь обо всех, кроме себя", "сам старший в отделе и не могу попросить", "другим советую, а сама не умею", "вечно остаюсь за других", "у меня так же, всем можно, мне нельзя", "я тоже как-то уснула на работе"]
          answer: "Нас с тобой нельзя в одну учительскую. Отправляли бы друг друга домой, пока сторож не запрёт."
        - kind: company
          said: ["давай сюда листы и иди домой", "считай, что я тебя отпускаю", "я бы за тебя допечатал", "дай я о тебе позабочусь", "положи бумаги, на сегодня всё", "налила бы тебе чаю и подала пальто"]
          answer: "Ох. Прямо в горле встало. Я минутку так постою, с пустыми руками."
    - confides: "Пальцы набрали «давайте я» раньше, чем я {дочитала|дочитал}. Так и висит неотправленное, а на одеяле паста."
      topics:
        - kind: small_step
          said: ["откажись от концерта", "пусть в этом году возьмёт кто-то другой", "не бери его", "напиши, что в этот раз не можешь", "теперь чужая очередь", "отдай концерт коллегам"]
          answer: "Споют и без меня, в конце концов. Попробую хоть набрать «в этом году не смогу» и посмотреть, как оно выглядит."
        - kind: small_step
          said: ["поговори с завучем", "скажи начальству, что не тянешь", "попроси снизить нагрузку", "сходи к директору и объясни", "есть кому на работе сказать честно?", "попроси помощи, они же не знают"]
          answer: "Завучу можно ответить честно. Она уже два раза спрашивала, что со мной. Оба раза я {говорила|говорил} «авитаминоз» и {прибавляла|прибавлял} шагу."
        - kind: reframe
          said: ["пять недель на нуле не протянуть", "так ты сляжешь", "главное себя не урони", "здоровье важнее концерта", "отдых нужен сейчас, а не на каникулах", "дотянешь и рухнешь"]
          answer: "Я всегда дотягиваю, а потом все каникулы лежу с температурой. У меня это называлось «система»."
        - kind: reframe
          said: ["школа без тебя не рухнет", "что-то уронить можно", "не всё на тебе держится", "незаменимых нет, справятся", "дети переживут", "мир не развалится, если сделаешь меньше"]
          answer: "Как-то у меня на три дня пропал голос. Возвращаюсь на руины, а они фильм про выдр посмотрели и довольны. Даже обидно было."
        - kind: reframe
          said: ["спросили же всех, а не тебя", "всегда брала не значит обязана", "это вопрос, а не приказ", "с тебя уже хватит концертов", "может кто-то давно хочет его провести", "тебя никто не назначал, не вызывайся"]
          answer: "В чате сорок человек, если посмотреть. Просто слово «кто» я читаю как своё имя-отчество."
        - kind: small_step
          said: ["не отвечай сейчас", "отложи телефон и дочисти зубы", "выключи уведомления в чате", "никаких рабочих чатов в кровати", "до утра подождёт", "просто промолчи"]
          answer: "С полным ртом пасты я хотя бы согласиться не могу. Положу, пожалуй, экраном вниз. Вдруг до утра кто-нибудь не выдержит первым."
        - kind: small_step
          said: ["возьми больничный", "попроси пару дней за свой счёт", "сходи к врачу, пусть выпишет отдых", "завтра не выходи", "возьми отгул, не жди каникул", "тебе нужен отпуск прямо сейчас"]
          answer: "Мне всегда казалось, для этого нужно что-то видимое, хотя бы сыпь. Можно спросить у врача, считается ли моё. Догадываюсь, что он скажет."
        - kind: explore
          said: ["что можно с себя снять?", "какое одно дело можно отдать?", "что ещё на тебе висит?", "что из этого правда обязательно?", "а ты хочешь этот концерт?", "от чего бы ты отказался первым делом?"]
          answer: "На мне шахматный кружок, стенд, замены и концерт. Шахматы оставлю, там тихо. А как представлю весну без концерта, плечи опускаются от ушей."
        - kind: validate
          said: ["пять недель это целая вечность", "ещё и концерт, сколько можно", "даже зубы почистить не дают", "слишком много на одного человека", "трудно отказать, когда все привыкли", "тяжело жить в режиме дотянуть"]
          answer: "Тридцать учебных дней. Я и в уроках {посчитала|посчитал}, и лучше бы не надо."
        - kind: me_too
          said: ["я тоже живу от отпуска до отпуска", "сам не умею отказывать", "я так дотягивала и слегла", "тоже читаю рабочий чат в постели", "я однажды отказался, и ничего", "на меня тоже всё вешают"]
          answer: "Значит, и у тебя палец зависал над ответом. Легче от того, что кто-то знает, каким огромным выглядит слово «нет»."
        - kind: explore
          said: ["кому ты можешь сказать?", "в школе есть с кем поговорить?", "кто бы тебя выслушал?", "на работе кто-то знает, как тебе плохо?", "кому там доверяешь?", "кого можно попросить о помощи?"]
          answer: "Завучу, наверное. У неё дверь закрывается, и физика она однажды отправила домой за цвет лица. Пока в школе никто не знает. Я над этим много {работала|работал}."
        - kind: explore
          said: ["кто ещё может взять концерт?", "а что за концерт?", "почему его всегда ведёшь ты?", "больше некому, что ли?", "кто-то другой его хоть раз делал?", "много с ним возни?"]
          answer: "Двадцать номеров, месяц репетиций и вечно пропавший удлинитель. Один раз я {выручила|выручил}, и приросло. А ведь у нас есть учительница музыки. Её, по-моему, ни разу не спросили."
  life:
    - kind: explore
      said: ["что ты преподаёшь?", "сколько лет в школе?", "какие у тебя классы?", "много учеников?", "какой предмет ведёшь?", "во сколько у тебя рабочий день кончается?"]
      answer: "Математика, с пятого по восьмой, девять лет в обычной районной школе. Прихожу к половине восьмого, а вечера считать {бросила|бросил}."
    - kind: explore
      said: ["дома кто-то ждёт?", "ты одна живёшь?", "семья есть?", "близкие знают, как ты устал?", "есть на кого опереться?", "ты кому-нибудь об этом говорила?"]
      answer: "Дома я и пакет. Сестра звонит по выходным, я говорю, что период такой. Она заметила, что период третий год один и тот же."
    - kind: explore
      said: ["ты ещё хочешь преподавать?", "уволиться не думал?", "может сменить работу?", "а если уйти в репетиторы?", "почему ты пошла в учителя?", "что тебя держит в школе?"]
      answer: "По ночам смотрю вакансии в цветочных. Но {шла|шёл} я сюда за минутой, когда до ребёнка доходит. Уходить не хочу. Хочу, чтобы снова хотелось."
    - kind: sides
      said: ["это система виновата, а не ты", "на учителях просто ездят", "тобой пользуются", "за такие копейки столько пахать", "администрация совсем обнаглела", "пусть нанимают людей"]
      answer: "У нас двух математиков не хватает, зато прислали анкету про самочувствие. Сводить ответы в таблицу поручили мне."
    - kind: compliment
      said: ["ты замечательный учитель", "детям с тобой повезло", "спасибо за твой труд", "ты стольким ребятам помогла", "мне бы такого педагога", "ты и так делаешь больше чем достаточно"]
      answer: "У меня ящик открыток примерно об этом, почти все с ошибками. Давно туда не {заглядывала|заглядывал}. Приятно услышать не из ящика."
    - kind: explore
      said: ["ты нормально спишь?", "ешь хоть нормально?", "а каникулы не помогают?", "когда был отпуск?", "как со здоровьем?", "у врача с этой усталостью был?"]
      answer: "В четыре просыпаюсь и мысленно пересаживаю седьмой класс. На ужин бутерброд, лета хватило на неделю. А поликлиника работает, когда у меня уроки."
