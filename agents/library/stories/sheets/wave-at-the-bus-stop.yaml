# Model-written.
en:
  rounds:
    - confides: "The worst of it is how pleased I was. I thought, oh good, somebody's glad to see me."
      topics:
        - kind: validate
          said: ["oof that feeling is the worst", "cringe always hits hardest at night", "no wonder you groaned", "that mustve been so embarassing", "replaying it over and over is horrible"]
          answer: "It goes right up to my ears every time. I tried to turn it into fixing my hair, and I had a hat on."
        - kind: me_too
          said: ["ive done the exact same thing", "omg i did this last week", "everyone has waved at the wrong person", "happens to all of us", "i once waved back at a total stranger"]
          answer: "Really? And people just go on living in the same town? It helps to think there's a whole lot of us, with one arm half up."
        - kind: reframe
          said: ["nobody remembers it but you", "theyve all forgotten by now", "people are too busy thinking about themselves", "i bet no one even noticed", "theyre all asleep not thinking about u"]
          answer: "It's true I can't picture them all lying awake over it. I couldn't tell you one thing any of them did this morning. One may have had a flask."
        - kind: compliment
          said: ["you were just being friendly", "waving back is sweet not stupid", "youre not an idiot youre nice", "id love to be greeted like that", "better than ignoring her"]
          answer: "It was a good wave, as waves go. I meant every inch. I suppose if it had been for me and I'd just stood there, I'd be awake about that."
        - kind: explore
          said: ["what did priya do", "did anyone laugh", "how did people react", "did someone say anything", "what happened right after"]
          answer: "Priya said “Oh, hello!” and smiled, and the man stepped round me. Nobody laughed. Then the bus came. It's very short when I say it out loud."
        - kind: joke
          said: ["hello you lol", "the whole arm haha", "well time to move countries", "sorry but thats kind of hilarious", "at least you commited to it"]
          answer: "I've never said “Hello, you” in my life. I don't know who I thought I was. All right, that was nearly a laugh, into the pillow."
        - kind: explore
          said: ["how did you realise it wasnt for you", "when did u notice she meant someone else", "what did you do when you realised", "what did you do with your arm", "how did you cover it up"]
          answer: "Her eyes went about a foot past my ear, and a voice behind me said, “Morning.” I still had the arm up. I brought it down by way of my hat."
    - confides: "I wore a different coat today. As a disguise."
      topics:
        - kind: explore
          said: ["what did you actually see", "did he even look at you", "how do you know its about you", "can u see his screen", "what proof is there that he recognised you"]
          answer: "He looked down and smiled, that's all I've got. He hasn't looked my way once. I'd been putting that down to cunning."
        - kind: reframe
          said: ["hes probably looking at a meme", "could be a text from his wife", "people smile at their phones all the time", "bet its a dog video", "that smile has nothing to do with u"]
          answer: "He does have a spaniel on his lock screen. I suppose, given the choice between me and a spaniel."
        - kind: reframe
          said: ["its not much of a story to tell", "who would text about a wave a day later", "thats old news by now", "he has his own life to think about", "even if he remembers he doesnt care"]
          answer: "I've tried drafting it for him. “Person who waved yesterday is here, not waving.” I can't see it getting much back."
        - kind: small_step
          said: ["come out from behind the shelter", "you dont need to hide", "go stand where you normally do", "leave the timetable and join the queue", "take a breath and just wait like always"]
          answer: "I could edge round as far as the bin. It's nettles back here, and I've read the Sunday service three times."
        - kind: compliment
          said: ["you still showed up", "good for you for going back", "that took guts", "hey at least u came to the stop", "being there while embarrassed is brave"]
          answer: "I did come. I'm mostly behind a panel, but I came. It hadn't struck me as something to get marks for."
        - kind: me_too
          said: ["i always think people are laughing at me too", "i get like this as well", "same when anyone whispers", "i know that feeling of being watched", "id be hiding behind the shelter too lol"]
          answer: "You get it too? It's like being famous, with none of the money. And I bet nobody could tell by looking at you."
        - kind: explore
          said: ["what else could he be smiling at", "what else might be on his phone", "why else would a man smile at his phone", "any other explanation for the smile", "what do u smile at on your phone"]
          answer: "A dog, a baby, the football. Somebody who likes him saying good morning. That's four without trying, and they're all better than me at a bus stop."
    - confides: "I had a remark ready about the weather. It was ready from the second floor."
      topics:
        - kind: common_humanity
          said: ["everyone is quiet in lifts", "thats just normal elevator behaviour", "we all stare at the numbers", "nobody chats in a lift", "u were silent too"]
          answer: "I was silent too, come to that, and I wasn't thinking anything bad about her. I've never heard anyone be interesting in that lift."
        - kind: reframe
          said: ["she was carrying compost", "that bag was probably heavy", "she was thinking about her plants", "maybe shes just tired", "she probably just wanted to put it down"]
          answer: "It was forty litres, and she had it on one knee. She may have been watching the numbers because she badly wanted it to be four."
        - kind: reframe
          said: ["she said good morning though", "she greeted you like normal", "if she thought you were odd she wouldnt get in", "all she actually said was morning", "sounds perfectly friendly to me"]
          answer: "She did say it, and she said it first. So that's one word from her and about three hundred from me, doing her voice."
        - kind: reframe
          said: ["maybe she feels awkward too", "she might feel bad she wasnt waving at you", "what if priya thinks youre cross with her", "perhaps shes just shy", "she could be worrying about it herself"]
          answer: "Oh. I was standing there like a sentry, not saying a word. From her side it may have looked as if I was the one who'd gone off her."
        - kind: small_step
          said: ["just joke about it with her", "ask what shes planting", "say something next time", "offer to carry the bag", "a bit of small talk would break the ice"]
          answer: "I could start with “That looks heavy” and see how we go. It's true, it's short, and it would give my arms something honest to do."
        - kind: compliment
          said: ["youre not odd youre friendly", "one wave doesnt make you the weird neighbour", "id be glad to live next to you", "there are way worse neighbours", "a bit odd is lovable anyway"]
          answer: "Thank you. There is a man on the second floor who hoovers at midnight. I may have awarded myself the title a bit early."
        - kind: explore
          said: ["why else might she be quiet", "what else could she have been thinking about", "does she normally chat in the lift", "how do u know shes embarrassed", "was she any different from usual"]
          answer: "She's never said more than “Morning” in that lift, now I think. It was exactly the usual amount. I expect she was thinking about where to put the compost down."
        - kind: explore
          said: ["did you say anything back", "what did u say to her in the lift", "did you say good morning too", "why didnt you talk to her", "what was your weather remark"]
          answer: "I said “Morning” back, a bit low. Then I had “Milder, isn't it” all ready, and I was still checking it for faults when the doors opened."
    - confides: "I nearly went after him to say it was all right. I hope he doesn't lie awake."
      topics:
        - kind: reframe
          said: ["its sweet on you too", "people see you the way you saw him", "why is it different when its you", "give yourself the same kindness", "thats a double standard ur just as endearing"]
          answer: "I've tried to find the difference, and all I've got is that I saw his from the outside. I've never had that view of mine."
        - kind: reframe
          said: ["you already forgot his face", "thats how fast they forgot you", "see nobody remembers", "could you even pick him out now", "ur wave vanished from their heads just as quick"]
          answer: "He had a coat, I think. He declared his love a yard from me and I couldn't pick him out of two. That's oddly cheering."
        - kind: explore
          said: ["what did you think of him", "did you judge him", "did he seem like an idiot to you", "how did u feel when he said it", "did anyone in the shop care"]
          answer: "I thought “oh, bless him”, and then I thought about rye. The woman at the till just said “Next”. The whole thing took two seconds."
        - kind: common_humanity
          said: ["see everyone does it", "we all have these moments", "i once called my teacher mum", "ive said love you to my boss", "being awkward is just being human"]
          answer: "So it's going on all over town, all day, and everyone's going home to groan separately. There ought to be a club. Nobody would manage the door."
        - kind: joke
          said: ["thanks love you lmao", "and then the door haha", "he beat your wave", "poor guy can never buy a bun again", "you two should be friends"]
          answer: "It was the door that made it. Two in five seconds, and he never dropped the bun. Next to him I'm an amateur."
        - kind: explore
          said: ["what do you think is off about you", "who told you theres something wrong with you", "has anyone ever said that", "why do u feel so different", "where does that idea come from"]
          answer: "Nobody's said it, not since school. It's more a feeling that everyone else got a leaflet on how to behave, and I was off that day."
        - kind: explore
          said: ["what happened at school", "what did they say to you at school", "were u teased as a kid", "who said it back then", "did someone laugh at you in class"]
          answer: "I called a teacher “Mum” when I was twelve, and it was my name for a term. I think that's when I got the idea that people keep these things."
    - confides: "I've checked, and the other stop hasn't even got a roof."
      topics:
        - kind: small_step
          said: ["go to your usual stop just once", "just nod at priya", "try it tomorrow and see what happens", "a small smile and morning is enough", "show up like normal u dont have to do anything"]
          answer: "Once I could manage, with a nod. It's hardly any arm at all."
        - kind: reframe
          said: ["fourteen minutes and a hill is too much", "dont punish yourself over a wave", "its your stop too", "not worth the detour", "avoiding it will only make it bigger"]
          answer: "It comes to seventy minutes a week, uphill, for three seconds of waving. Put like that, it's a stiff sentence for a first offence."
        - kind: reframe
          said: ["nobody is calling you the waver", "its been days theyve forgotten", "on monday morning everyone is half asleep", "theyre only thinking about the bus", "they had a whole weekend since then"]
          answer: "They have had a whole weekend of their own since. And the only one I've ever heard say “the waver” is me."
        - kind: joke
          said: ["own it be the waver", "wave at everyone", "there are worse nicknames", "go in with both arms", "the waver sounds like a superhero tbh"]
          answer: "The Waver. Turns up where not required and is delighted to see you. There are worse things to be known for, I suppose."
        - kind: explore
          said: ["whats with the hat", "will you wear the hat", "is that the same hat", "dont blame the hat", "are u thinking of going in disguise"]
          answer: "It's the one I had on. It's orange, with a bobble, and I'd been thinking of retiring it. But it's my warmest, and it did nothing wrong."
        - kind: company
          said: ["imagine im standing there with you", "id wave back at you", "youve got this", "ill be rooting for u tomorrow", "its ok to be nervous im with you"]
          answer: "That's kind. I'd like to think of one person being on my side at ten to eight. It might give my face something to do."
  life:
    - kind: explore
      said: ["how well do you know priya", "are you two friends", "whats she like", "is your neighbour nice", "do u usually talk to her"]
      answer: "She's on the fourth floor, with all the plants. We're at the stage of taking in each other's parcels. She's always been nice, which is why I mind."
    - kind: explore
      said: ["who was the man behind you", "who was she waving at", "did you know the guy", "what did the man behind do", "was it her boyfriend"]
      answer: "Her brother, I think. They have the same chin. He did a small, correct wave, about wrist height."
    - kind: explore
      said: ["do you always replay things like this", "do you overthink a lot", "has this happened before", "are you usually this hard on yourself", "do u often worry what people think"]
      answer: "I've a small collection. There's a “you too” I said to a ticket inspector nine years ago that still comes round most winters."
    - kind: explore
      said: ["do you know the people at the stop", "how many people saw", "who else was there", "are they strangers", "is it the same crowd every day"]
      answer: "Five or so, the same most mornings. I don't know any of their names except Priya's. I've given them a lot of authority, considering."
    - kind: explore
      said: ["do you have a crush on priya", "do you fancy her", "why does her opinion matter so much", "sounds like u like her", "do you want to be her friend"]
      answer: "It's nothing romantic. I'd just like one person in the building to stop and chat with, and I'd been working up to it being her."
    - kind: explore
      said: ["have you told anyone", "what would a friend say", "tell a mate about it", "did you talk to someone about the wave", "ur friends would find it funny"]
      answer: "You're the first. My friend Jo would laugh until she had to sit down, and then tell me two worse ones of her own. I might ring her."
ru:
  rounds:
    - confides: "Обиднее всего, что я ведь {обрадовалась|обрадовался}. Надо же, думаю, как мне рады."
      topics:
        - kind: validate
          said: ["ох это ужасное чувство", "ночью такое всегда накрывает", "тут замычишь", "представляю как неловко", "противно когда крутится в голове без конца"]
          answer: "Каждый раз уши горят заново. Я ещё {сделала|сделал} вид, что поправляю волосы. В шапке."
        - kind: me_too
          said: ["у меня было точно так же", "жиза", "да все так махали", "с кем не бывает", "я как то с незнакомым мужиком так поздоровалась"]
          answer: "Правда? И люди после этого живут в том же районе? Приятно думать, что нас таких много, с рукой на полпути."
        - kind: reframe
          said: ["все уже забыли", "кроме тебя никто не помнит", "людям не до тебя", "да никто и не заметил", "они спят давно а не о тебе думают"]
          answer: "Да, трудно представить, что вся остановка сейчас лежит без сна. Я вот про них ничего не помню. Кто-то, кажется, был с пакетом."
        - kind: compliment
          said: ["это же мило", "ты просто приветливый человек", "ничего глупого в этом нет", "мне бы кто так помахал", "лучше помахать чем пройти с кислым лицом"]
          answer: "Мах был хороший, от души. И если бы махали мне, а я столбом, то я бы сейчас из-за этого не {спала|спал}."
        - kind: explore
          said: ["а гуля что", "кто нибудь засмеялся", "как люди отреагировали", "тебе что то сказали", "и что было дальше"]
          answer: "Гуля сказала «ой, здрасьте» и улыбнулась, мужчина меня обошёл. Никто не смеялся. Потом пришёл автобус. Вслух как-то коротко получается."
        - kind: joke
          said: ["какие люди ахаха", "от самого плеча это сильно", "ну все пора менять город", "прости но это смешно", "зато с приветом в прямом смысле"]
          answer: "Я в жизни не говорю «какие люди». Откуда во мне взялся этот тамада? Ну вот, теперь я в подушку ещё и хрюкаю."
        - kind: explore
          said: ["как ты поняла что это не тебе", "когда до тебя дошло", "что ты сделал когда понял", "а руку куда дела", "как ты выкрутился"]
          answer: "Смотрю, а глядит она чуть мимо моего уха, и сзади кто-то говорит: «Привет». А рука-то ещё наверху. Пришлось опускать её через шапку, будто так и задумано."
    - confides: "Я сегодня в другой куртке. Для конспирации."
      topics:
        - kind: explore
          said: ["а что он конкретно сделал", "он на тебя хоть посмотрел", "с чего ты взял что это про тебя", "тебе видно его экран", "откуда знаешь что узнал"]
          answer: "Посмотрел вниз и улыбнулся, больше у меня ничего нет. В мою сторону ни разу не глянул. Я это {списывала|списывал} на хитрость."
        - kind: reframe
          said: ["да он мемы смотрит", "может жена написала", "все улыбаются в телефон", "там котики наверняка", "его улыбка вообще не про тебя"]
          answer: "На заставке у него, кстати, такса. Пожалуй, таксе я проигрываю."
        - kind: reframe
          said: ["да что тут пересказывать", "кому это интересно на второй день", "тоже мне новость", "у него своих дел полно", "даже если помнит ему пофиг"]
          answer: "Я {пробовала|пробовал} сочинить за него: «Тут вчера человек махал, а сегодня не машет». Вряд ли такое пересылают дальше."
        - kind: small_step
          said: ["выходи из за остановки", "не надо прятаться", "встань где обычно", "бросай объявление иди к людям", "выдохни и жди автобус как всегда"]
          answer: "Могу для начала выдвинуться до урны. А то тут лужа, и телефон скупщика я уже знаю наизусть."
        - kind: joke
          said: ["и почем нынче рога", "скупка рогов ахаха", "объявление хоть интересное", "а копыта берут", "теперь решат что у тебя есть рога на продажу"]
          answer: "Берут только лосиные и оленьи, зато дорого. Я для убедительности даже телефончик {оторвала|оторвал}."
        - kind: me_too
          said: ["мне тоже вечно кажется что смеются надо мной", "у меня так же когда шепчутся", "знакомо будто все смотрят", "я бы тоже спряталась", "сам такой"]
          answer: "И у тебя? Живёшь как знаменитость, только без гонораров. А со стороны ведь наверняка ничего не заметно."
        - kind: explore
          said: ["а чему еще он мог улыбаться", "что еще может быть у него в телефоне", "почему люди улыбаются в телефон", "другие объяснения улыбке есть", "ты сама чему в телефоне улыбаешься"]
          answer: "Собаке, ребёнку, счёту в хоккее. Или ему кто-то хороший написал «доброе утро». Уже четыре версии, и все интереснее меня."
    - confides: "У меня была готова фраза про погоду. С третьего этажа была готова."
      topics:
        - kind: common_humanity
          said: ["в лифте все молчат", "это обычная поездка в лифте", "все смотрят на кнопки", "а о чем там говорить", "ты ведь тоже молчал"]
          answer: "Да, я ведь тоже {молчала|молчал}, а ничего плохого про неё не {думала|думал}. В нашем лифте вообще ещё никто не блистал."
        - kind: reframe
          said: ["у нее мешок тяжелый", "она про рассаду думала", "может просто устала", "ей бы землю дотащить", "с мешком не до разговоров"]
          answer: "Мешок был на сорок литров, она его коленом подпирала. Может, и на кнопки смотрела, потому что очень ждала свой этаж."
        - kind: reframe
          said: ["она же поздоровалась", "сказала здрасьте значит все норм", "считала бы странным не зашла бы в лифт", "кроме здрасьте она ничего не говорила", "вполне по соседски вышло"]
          answer: "Поздоровалась, причём первая. Итого одно слово от неё и слов триста от меня, её голосом."
        - kind: reframe
          said: ["может ей самой неловко", "вдруг она переживает что махала не тебе", "может гуля думает что ты обижаешься", "она наверно стесняется", "а если она тоже себя грызет"]
          answer: "Ой. А я стою как в карауле и молчу. С её стороны, наверное, выглядело так, будто это я дуюсь."
        - kind: small_step
          said: ["пошути с ней про это", "спроси что сажает", "заговори в следующий раз", "предложи помочь с мешком", "перекинься парой слов и отпустит"]
          answer: "Можно начать с «тяжёлый, наверное?», а там как пойдёт. Коротко, правда, и рукам найдётся приличное занятие."
        - kind: compliment
          said: ["ничего в тебе странного нет", "один взмах не делает чудаком", "мне бы таких соседей", "бывают соседи куда хуже", "немного странные люди самые милые"]
          answer: "Спасибо. У нас на втором этаже человек пятый год сверлит одну стену. Рано я, пожалуй, {присвоила|присвоил} себе звание."
        - kind: explore
          said: ["а почему еще она могла молчать", "о чем еще она могла думать", "она обычно в лифте болтает", "с чего ты взял что ей неловко", "она вела себя не как всегда?"]
          answer: "Если вспомнить, в лифте она дальше «здрасьте» никогда и не заходила. Всё как обычно. А думала, наверное, куда бы поставить мешок."
        - kind: explore
          said: ["а ты ей что ответила", "ты в лифте что нибудь сказал", "ты хоть поздоровалась", "почему ты с ней не заговорил", "что за фраза про погоду"]
          answer: "Я тоже {сказала|сказал} «здрасьте», почему-то басом. Дальше было заготовлено «а потеплело», но пока я {проверяла|проверял}, нет ли в этом чего странного, мы приехали."
    - confides: "Хотелось догнать его и сказать, что ничего страшного. Он же теперь ночь спать не будет."
      topics:
        - kind: reframe
          said: ["у тебя это тоже мило", "на тебя смотрят так же как ты на него", "а чем ты отличаешься", "отнесись к себе так же", "ему можно а тебе нельзя что ли"]
          answer: "Ищу разницу и нахожу одну: его я {видела|видел} снаружи. На себя мне с этого места посмотреть не доводилось."
        - kind: reframe
          said: ["ты уже и лица его не помнишь", "вот так же и тебя забыли", "видишь никто не запоминает", "ты бы его узнал сейчас", "про твое махание забыли так же быстро"]
          answer: "Кажется, он был в куртке. Человек в метре от меня сказал продавщице «целую», а я его из двоих не опознаю. Как ни странно, бодрит."
        - kind: explore
          said: ["а ты что про него подумала", "ты его осуждаешь", "он показался тебе дураком", "что ты почувствовал в тот момент", "в булочной кто то отреагировал"]
          answer: "Я {подумала|подумал}: «Ой, бедняга». А потом про бородинский. Продавщица сказала «следующий». На всё ушло секунды две."
        - kind: common_humanity
          said: ["видишь у всех бывает", "все мы иногда тупим", "я учительницу мамой назвал", "я так начальнику целую сказала", "неловкости у каждого случаются"]
          answer: "То есть это по всему городу, целый день, а потом каждый мычит в свою подушку. Нам бы клуб. Только дверь никто не откроет."
        - kind: joke
          said: ["ну все целую ахаха", "еще и дверь", "он тебя переплюнул", "бедняге теперь булочную менять", "вам надо подружиться"]
          answer: "Дверью он меня добил. Два номера за пять секунд, и сдачу не рассыпал. Я рядом с ним самодеятельность."
        - kind: explore
          said: ["а что с тобой не так по твоему", "кто тебе такое сказал", "тебе это хоть раз говорили", "откуда эта мысль", "почему считаешь себя не как все"]
          answer: "Со школы никто не говорил. Просто чувство, что всем раздали памятку, как себя вести, а меня в тот день не было."
        - kind: explore
          said: ["а что было в школе", "что тебе в школе говорили", "тебя в детстве дразнили", "кто тогда так сказал", "над тобой смеялись в классе"]
          answer: "В шестом классе я {назвала|назвал} учительницу мамой, и мне это всю четверть припоминали. С тех пор, видимо, и считаю, что люди такое хранят."
    - confides: "Я {проверила|проверил}: на той остановке даже навеса нет."
      topics:
        - kind: small_step
          said: ["приди разок на свою остановку", "просто кивни гуле", "попробуй завтра и посмотри что будет", "улыбнись и скажи доброе утро", "иди как обычно ничего делать не надо"]
          answer: "Один раз я, пожалуй, смогу. Приду и кивну, там и руки не участвуют."
        - kind: reframe
          said: ["14 минут через гаражи ради чего", "не наказывай себя так", "это и твоя остановка", "оно того не стоит", "будешь избегать станет только страшнее"]
          answer: "Выходит семьдесят минут гаражей в неделю за три секунды махания. Суровый приговор, для первого-то раза."
        - kind: reframe
          said: ["никто так не подумает", "столько дней прошло все забыли", "в понедельник утром все спят на ходу", "они думают только где автобус", "у людей были целые выходные"]
          answer: "Да, у них с тех пор были целые выходные, свои собственные. И «какие люди» всю неделю повторяю только я."
        - kind: joke
          said: ["а ты приди и скажи какие люди", "маши теперь всем", "пусть будет твоя фишка", "заходи сразу с двух рук", "бывают прозвища и похуже"]
          answer: "Буду местная достопримечательность: стоит на остановке и всем рада. Вообще-то бывает слава и похуже."
        - kind: explore
          said: ["а шапка тут при чем", "шапку наденешь", "это та самая шапка", "шапка не виновата", "хочешь замаскироваться"]
          answer: "Та самая, рыжая, с помпоном. Думаю, не убрать ли её как улику. Но она самая тёплая и, в общем, ни в чём не виновата."
        - kind: company
          said: ["представь что я стою рядом", "я бы тебе помахала в ответ", "у тебя получится", "буду завтра держать кулачки", "волноваться нормально я с тобой"]
          answer: "Спасибо. Буду знать, что без десяти восемь кто-то за меня. Глядишь, и лицо получится нормальное."
  life:
    - kind: explore
      said: ["вы с гулей хорошо знакомы", "вы дружите", "какая она вообще", "соседка нормальная", "вы обычно общаетесь"]
      answer: "Она с седьмого, у неё весь балкон в зелени. Здороваемся, пару раз выручали друг друга с домофоном. Хорошая она, потому и неловко."
    - kind: explore
      said: ["а что за мужчина сзади", "кому она махала", "ты его знаешь", "а тот мужик что", "это ее муж был"]
      answer: "Брат, по-моему, у них подбородки одинаковые. Он помахал как положено: скромно, одной кистью."
    - kind: explore
      said: ["ты часто так прокручиваешь", "всегда так себя накручиваешь", "раньше такое бывало", "ты всегда к себе так строго", "часто переживаешь что подумают"]
      answer: "У меня коллекция. Девять лет назад официант пожелал мне приятного аппетита, а я ему: «И вам». До сих пор приходит по ночам."
    - kind: explore
      said: ["ты знаешь этих людей с остановки", "много народу видело", "кто там еще был", "они же тебе чужие", "там каждый день одни и те же"]
      answer: "Человек пять, каждое утро одни и те же. По имени знаю только Гулю. А полномочий я им {выдала|выдал}, как приёмной комиссии."
    - kind: explore
      said: ["тебе нравится гуля", "это не влюбленность случайно", "почему тебе так важно ее мнение", "хочешь с ней подружиться", "кажется она тебе симпатична"]
      answer: "Никакой романтики. Просто хочется, чтобы в подъезде было с кем постоять и поболтать. Я как раз к Гуле и {присматривалась|присматривался}."
    - kind: explore
      said: ["ты кому нибудь рассказывал", "что сказали бы друзья", "расскажи подруге", "поделись с кем то из своих", "друзья бы только посмеялись"]
      answer: "Пока только тебе. Моя подруга Женька хохотала бы до икоты, а потом выдала бы две свои истории, похуже. Может, и позвоню ей."
