# Model-written.
en:
  rounds:
    - confides: "I found him before I found myself. I knew exactly where in the picture not to look."
      topics:
        - kind: reframe
          said: ["you were only twelve", "you were just a kid", "kids do stupid cruel stuff they dont get what it does", "cant judge yourself by what a 12 year old did", "come on you were a chlid"]
          answer: "Twelve, yes. I wouldn't trust a twelve-year-old with a pan of milk. It's only that he was twelve as well."
        - kind: reframe
          said: ["horrible people dont feel this bad", "the fact you regret it shows youve changed", "a bad person wouldnt even remember", "youre not that person anymore", "feeling guilty means u have a conscience", "one mean thing doesnt make you horrible forever"]
          answer: "I wouldn't do it now, that much I know. I'd been treating the wince as part of the charge. It hadn't occurred to me it might be on my side."
        - kind: validate
          said: ["that must hurt to remember", "i can hear how sorry you are", "oof what a thing to find", "its awful when old shame hits you out of nowhere like that", "sounds like it really weighs on you"]
          answer: "I am sorry. Everyone laughed, and I was so pleased, and then I saw him pull his sleeves over his hands. It's the sleeves that get me."
        - kind: explore
          said: ["what was the nickname", "what did you call him", "what was wrong with his jumper", "why the jumper", "what exactly did u say to him"]
          answer: "Tea Cosy. The jumper was hand-knitted, brown and orange, a bit big. Somebody had sat up evenings making that for him."
        - kind: me_too
          said: ["i was mean to someone at school too", "same i still think about a girl in my class", "i bullied a kid and i hate remembering it", "ive got a colin of my own", "me too tbh"]
          answer: "Then you know how well it keeps. I can't name one river we did that year, and I've got this in full colour."
        - kind: joke
          said: ["did you find the passport though", "so wheres the passport", "this is why you never open old drawers lol", "went for a passport and got a guilt trip", "passport photos are bad enough haha"]
          answer: "No passport yet. I've got a guarantee for a kettle I no longer own, and the worst thing I ever did. Same drawer."
        - kind: explore
          said: ["how did he take it?", "what did colin do when you said it", "did it upset him", "what happened to him after", "what were those three years like for him", "did he ever fight back"]
          answer: "He pulled his sleeves over his hands and said nothing. He stopped wearing the jumper, and it made no difference. By the second year he answered to it."
    - confides: "When she says things like that, I feel as if I've been given somebody else's change and kept it."
      topics:
        - kind: reframe
          said: ["the kind things are the real you too", "why does only the worst thing count", "thats not a cover thats who you are now", "nobody fakes it up three flights every week", "a bully wouldnt carry her shopping", "what you do now matters more"]
          answer: "It is a lot of potatoes to carry for a disguise. And there's nobody on those stairs to see it, now I think."
        - kind: reframe
          said: ["maybe mrs adeyemi is right", "she knows who you are today", "believe her", "she sees you every week id say she knows you", "old ladies can spot a fake a mile off"]
          answer: "She's not easily fooled. She was a school secretary for thirty years, and she counts her eggs in front of the grocer."
        - kind: explore
          said: ["how long have you been helping her", "why do you carry her shopping", "how did that start", "do you do it every week", "does anyone make you do it"]
          answer: "Four years of Tuesdays. The lift broke and I found her sitting on the second landing with a cabbage. They mended the lift, but she doesn't trust it."
        - kind: compliment
          said: ["you do have a good heart", "thats really kind of you", "wish i had a neighbour like you", "three flights wow", "you sound like a lovely person to me"]
          answer: "Now I'm looking for a doormat again. Thank you. I do put her eggs on top, I'll own up to that much."
        - kind: validate
          said: ["its hard to hear praise when you feel ashamed", "sounds like you feel like a fraud", "must be lonely thinking nobody really knows you", "that compliment stung didnt it", "so tiring not being able to take a kind word"]
          answer: "It goes in like a stone in a shoe. She says something nice, and I add under my breath, ask Colin Webb."
        - kind: explore
          said: ["what would she say if she knew", "have you told her about colin", "do you think shed hate you for it", "would she really change her mind", "what if she found out"]
          answer: "I've not told her. I think she'd say “That was wicked”, and give me a long look. Then she'd ask if I was all right for next Tuesday."
    - confides: "It was the look round afterwards. I knew that look from the inside, right down to the neck."
      topics:
        - kind: reframe
          said: ["you were a child too", "you were the same size as him", "why is he a kid and you werent", "your feet didnt reach the floor either", "knowing its mean isnt the same as understanding at 12", "thats a double standard"]
          answer: "I had a pencil case shaped like a shark. Whenever I play it back, though, it's me as I am now, in that classroom, with a bank card."
        - kind: explore
          said: ["what was going on for you back then", "why did you do it", "were you picked on yourself", "what was school like for you at twelve", "were you scared of something"]
          answer: "I was new, and the term before it had been my teeth. I thought that if they were looking at him, I was safe."
        - kind: explore
          said: ["do you think that boy is rotten", "what would you say to the kid on the bus", "why do you think he looked round", "how did he seem to you", "would u write him off for life"]
          answer: "He didn't look rotten, he looked worried. I'd want to tell him to pack it in, and then ask who he sits with at lunch."
        - kind: reframe
          said: ["you just wanted to fit in", "kids do that to be liked", "you were after a laugh not three years of it", "you couldnt know it would stick", "you were insecure not rotten"]
          answer: "I wanted about four seconds of being liked. I knew it was mean. I didn't know it would still be going in Year Ten."
        - kind: explore
          said: ["did you say anything to him", "what about the other kid", "did anyone laugh", "was the boy with the shoes ok", "did a teacher step in"]
          answer: "Two of them laughed, and the other boy tucked his feet under the seat. I said “Good shoes, those” as I got off. Much too loudly."
        - kind: validate
          said: ["that must have been hard to watch", "like seeing yourself", "bet that brought it all back", "ouch right in front of you", "what a painful thing to see on the bus"]
          answer: "I went hot to the ears. You don't expect a reconstruction on the number 14."
        - kind: explore
          said: ["what did the boy say?", "what did he say about the shoes", "what was wrong with the shoes", "what was the joke on the bus", "what exactly did you overhear", "what did he shout"]
          answer: "“Did your nan leave you those?” They were just black shoes, a bit wide. It wasn't about the shoes, he'd have used whatever was nearest."
    - confides: "I'd always thought that if I said it aloud, the room would change. The man just went on frying."
      topics:
        - kind: reframe
          said: ["why does hattie get forgiven and not you", "youre a good person who did a bad thing too", "same rules for both of you", "you did a bad thing you arent one", "treat yourself like you treat her", "whats the diffrence between you and her"]
          answer: "I've been looking for the difference. All I've got so far is that I wasn't there for hers, and I've had to attend mine daily."
        - kind: common_humanity
          said: ["everyone has a joanne", "most decent people have someone they treated badly", "see youre not the only one", "we all did something at school were ashamed of", "even hattie has one"]
          answer: "She even remembers Joanne's pencil case. Perhaps half the queue is carrying one about, and asking for salt like anybody else."
        - kind: compliment
          said: ["that was brave to tell her", "well done for saying it out loud", "took guts", "first time ever thats huge", "proud of you for owning it"]
          answer: "I told most of it to a pickled egg. But I did get to the end, and I didn't make it funny."
        - kind: reframe
          said: ["she didnt walk away", "she passed you the vinegar shes still your friend", "she said it was mean not that you are", "hattie knows and still likes you", "sounds like a good honest friend"]
          answer: "She said “that was”, didn't she. Not “you are”. And then she took one of my chips, which she only does with people she likes."
        - kind: explore
          said: ["who is joanne", "what did hattie do", "did she tell you her story", "what happened with joanne", "was hers as bad"]
          answer: "A girl in her form. Hattie invited everyone to her party but Joanne, and handed the cards out in front of her. She went quite grey telling me."
        - kind: explore
          said: ["how did it feel to tell her", "did it help saying it", "did it hurt when she said that was mean", "do you feel any lighter", "how do u feel now someone knows"]
          answer: "“That was mean” stung, and then it was a relief. If she'd said it was nothing, I'd have had to go on knowing by myself."
        - kind: explore
          said: ["who is hattie?", "why did you tell her", "how long have you known hattie", "what made you say it now", "are you two close", "why her of all people"]
          answer: "My closest friend, ten years now. She asked why I'd gone quiet, and I'd run out of other things it could be. I knew she wouldn't just be nice."
    - confides: "I've typed six words, and I'm hoping they're true. I'd love him not to remember."
      topics:
        - kind: small_step
          said: ["write it on paper first", "draft it and sleep on it", "you dont have to send it today", "write a letter and decide later", "take your time get the words down first"]
          answer: "Paper has no send button, which I like about it. I could put what I did, and see how it reads on Sunday."
        - kind: small_step
          said: ["just say sorry", "send it", "keep it short and dont ask for forgiveness", "tell him what you did and that it was wrong", "go on message him it might mean a lot"]
          answer: "I made up that name, it was cruel, you'd done nothing, I'm sorry. That's the whole of it, really. My first go had two paragraphs about me."
        - kind: reframe
          said: ["anyone gets to say sorry", "the apology is for him not about what you are", "you dont have to earn the right to apologise", "saying sorry is what a decent person does", "it wont change the past but it could help him"]
          answer: "I suppose if only the blameless could apologise, there'd not be much call for it. And I've made it about me again, when it was his jumper."
        - kind: explore
          said: ["what if he doesnt reply", "what do you hope he says", "what are you afraid will happen", "do you think he wants to hear from you", "what if hes still angry"]
          answer: "I'm most afraid of spoiling his day. If he's angry, or says nothing, that's his to choose. I'd have to mean it without getting a receipt."
        - kind: reframe
          said: ["looks like hes doing fine", "he has a canoe he seems happy", "you didnt ruin his life", "he may have moved on long ago", "maybe he really doesnt remember"]
          answer: "He does look well. I can't tell from a picture what it cost him. But I'd had him standing at the end of that row all this time, and he's been up a river."
        - kind: joke
          said: ["a beard and a canoe lol", "ask about the canoe", "just dont mention jumpers", "no nicknames about the beard ok", "colin got cool haha"]
          answer: "It's a very good beard and I have no remarks to make about it. That's how far I've come."
        - kind: explore
          said: ["what do you want to say to him?", "what would you write", "what comes after you may not remember me", "what would be fair to him", "what would the apology say", "what do you want him to know"]
          answer: "That it was me who started it, that it was cruel, and that he'd done nothing to earn it. And that he needn't reply. I think that last part is the fair bit."
  life:
    - kind: explore
      said: ["what was colin like", "tell me about him", "were you two friends", "did he have any friends", "what kind of kid was he"]
      answer: "Quiet. He drew bridges in the back of his maths book and mostly kept to himself. He lent me a ruler once, afterwards, which I could have done without."
    - kind: explore
      said: ["did you ever apologise", "have you seen him since school", "did you say sorry at the time", "when did you last talk to him", "did u ever try to stop it"]
      answer: "I stopped using the name after a term and thought that counted. I never said a word to him about it, and I've not met him since we left."
    - kind: explore
      said: ["have you done anything like it since", "are you cruel to people now", "was it just that once", "do you still make fun of people", "did you bully anyone else"]
      answer: "Nothing like that. I can be short with people before breakfast. But I've never given anyone a nickname since, not so much as a cat."
    - kind: sides
      said: ["where were the teachers", "the other kids kept it going too", "it wasnt only you", "some adult should have stopped it", "a whole class joined in thats not all on you"]
      answer: "It took a whole class to keep it going, and the games teacher used it too. I started it, and that part's mine. I may have been carrying his as well."
    - kind: me_too
      said: ["i was bullied at school", "i was the colin in my class", "i had a nickname like that and it hurt", "they used to laugh at my clothes", "wish my bully felt as sorry as you"]
      answer: "I'm sorry. You didn't deserve it, and it won't have been about you, any more than it was about the jumper. It's generous of you to be talking to me."
    - kind: explore
      said: ["how often do you think about it", "has it always bothered you", "why is it coming up now", "does it keep you awake", "how long have you carried this"]
      answer: "On and off for years, usually while washing up. I make a small noise and it goes away. It's harder now I've seen his face again."
ru:
  rounds:
    - confides: "Я его на снимке {нашла|нашёл} раньше, чем себя. Точно {знала|знал}, в какой угол не смотреть."
      topics:
        - kind: reframe
          said: ["тебе было всего двенадцать", "ты же был ребенком", "дети жестокие они не понимают что творят", "нельзя судить себя за шестой класс", "да ладно ты была мелкая"]
          answer: "Двенадцать, да. Мне тогда и ключи-то на шнурке вешали. Только ведь и ему было двенадцать."
        - kind: reframe
          said: ["дрянь бы так не мучилась", "раз стыдно значит совесть есть", "плохой человек и не вспомнил бы", "ты уже давно другой человек", "один поступок не делает тебя дрянью", "ты же изменилась раз жалееш"]
          answer: "Сейчас бы я так не {сделала|сделал}, это точно. Стыд у меня всегда шёл как улика. А он, выходит, может быть и свидетелем защиты."
        - kind: validate
          said: ["больно такое вспоминать", "слышно как тебе жаль", "ох ну и находка", "ужасно когда старый стыд вот так накрывает", "тяжело с этим жить наверно"]
          answer: "Жаль, очень. Все засмеялись, и мне было так приятно. А он втянул руки в рукава. Вот эти рукава и не отпускают."
        - kind: explore
          said: ["а что за кличка", "как ты его обозвал", "что не так было с кофтой", "как его дразнили", "почему из за кофты"]
          answer: "Баба Костя. Кофта была вязаная, на пуговицах, явно с чужого плеча. Кто-то дома её для него ушивал, старался."
        - kind: me_too
          said: ["я тоже в школе одного травил", "у меня есть свой костя", "мы тоже девочку дразнили до сих пор стыдно", "та же фигня", "и я обижала одноклассницу"]
          answer: "Тогда ты знаешь, как оно хранится. Из географии за тот год не помню ни одной реки, а это — в цвете и со звуком."
        - kind: joke
          said: ["полис то нашелся", "а полис где", "вот и разбирай после этого документы))", "искали полис нашли совесть", "от такого полис не страхует ахах"]
          answer: "Полиса нет. Есть гарантия на давно выброшенный чайник и мой худший поступок. Лежали вместе."
        - kind: explore
          said: ["а он как это перенес?", "что костя сделал когда услышал", "он обиделся?", "что с ним было потом", "каково ему было эти три года", "он давал сдачи?"]
          answer: "Втянул руки в рукава и промолчал. Кофту носить перестал, но это уже не помогло. Через год начал откликаться."
    - confides: "Когда она так говорит, чувство, будто мне дали лишнюю сдачу, а я молчу."
      topics:
        - kind: reframe
          said: ["хорошее в тебе тоже настоящее", "почему считается только худшее", "для вида на пятый этаж сумки не таскают", "настоящий ты это который сейчас", "важнее то что ты делаешь теперь", "никакая это не маска"]
          answer: "Да, многовато картошки для маскировки. И зрителей на лестнице никаких, один кот с третьего этажа."
        - kind: reframe
          said: ["а может зоя павловна права", "она знает тебя сегодняшнюю", "поверь соседке", "она тебя каждую неделю видит ей виднее", "бабушек не обманешь"]
          answer: "Провести её трудно. Тридцать лет в отделе кадров, яйца пересчитывает при продавце."
        - kind: explore
          said: ["давно ты ей помогаешь", "зачем носишь ей сумки", "с чего это началось", "и так каждую неделю", "тебя кто то заставляет"]
          answer: "Четыре года вторников. Иду как-то, а она сидит между этажами с кочаном капусты. Лифта у нас нет, так и повелось, само."
        - kind: compliment
          said: ["ты и правда золотой человек", "это очень по доброму", "мне бы такого соседа", "на пятый этаж ничего себе", "по моему ты хорошая"]
          answer: "Ну вот, опять ищу глазами коврик. Спасибо. Яйца я ей кладу сверху, это признаю."
        - kind: validate
          said: ["трудно слушать похвалу когда стыдно", "чувствуешь себя самозванцем да", "одиноко думать что тебя никто не знает", "от добрых слов только хуже", "тяжело когда даже спасибо не принять"]
          answer: "Как камешек в ботинке. Она мне доброе слово, а я про себя: это вы у Кости Лыкова спросите."
        - kind: explore
          said: ["а что бы она сказала если б узнала", "она знает про костю", "думаешь она бы отвернулась", "ты ей рассказывал", "неужели она бы передумала"]
          answer: "Она не знает. Сказала бы, наверное: «Ну и свинство». Посмотрела бы поверх очков и спросила, приду ли во вторник."
    - confides: "Главное, как он оглянулся. Я это движение изнутри знаю, шеей помню."
      topics:
        - kind: reframe
          said: ["ты тоже был ребенком", "ты была такая же маленькая", "почему он ребенок а ты нет", "у тебя рюкзак тоже был больше спины", "в 12 лет никто всего не понимает", "двойные стандарты какие то"]
          answer: "Я тогда вкладыши от жвачек {собирала|собирал}. А как вспоминаю, за партой почему-то сижу я {нынешняя|нынешний}, с банковской картой."
        - kind: explore
          said: ["а что с тобой тогда было", "зачем ты это сделал", "тебя саму не дразнили", "как тебе жилось в шестом классе", "ты чего то боялся"]
          answer: "Я только {перешла|перешёл} в эту школу, и всю первую четверть смеялись над моими зубами. Казалось, пока смотрят на него, меня не тронут."
        - kind: explore
          said: ["этот мальчик тоже с гнильцой", "что бы ты сказал этому пацану", "как думаешь зачем он оглянулся", "каким он тебе показался", "на нем тоже крест поставишь"]
          answer: "Какая там гнильца, у него глаза испуганные. Хотелось сказать: прекрати. А потом спросить, с кем он сидит в столовой."
        - kind: reframe
          said: ["тебе просто хотелось стать своим", "дети так делают чтобы их приняли", "ты же не знала что кличка прилипнет", "это от неуверенности а не от гнили", "хотелось рассмешить а не травить три года"]
          answer: "Хотелось секунды четыре всем нравиться. Что это гадко, я {понимала|понимал}. Что это до девятого класса — нет."
        - kind: explore
          said: ["ты ему что нибудь сказал", "а второй мальчик что", "кто нибудь засмеялся", "как тот с ботинками", "учительница не вмешалась"]
          answer: "Двое хихикнули, а тот спрятал ноги под сиденье. Я на выходе {сказала|сказал} ему: «Отличные ботинки». На весь вагон получилось."
        - kind: validate
          said: ["тяжело было на это смотреть", "как себя увидеть", "сразу все всплыло да", "ох прямо у тебя на глазах", "больно такое узнавать"]
          answer: "Уши горели до самой остановки. Не ждёшь как-то следственного эксперимента в трамвае."
        - kind: explore
          said: ["а что сказал мальчишка?", "что он сказал про ботинки", "что не так было с ботинками", "как он пошутил в трамвае", "что именно ты услышала", "что он крикнул"]
          answer: "«Это тебе от деда достались?» А ботинки как ботинки, чёрные. Да и не в них дело, он бы за что угодно зацепился."
    - confides: "Мне всегда казалось: скажу вслух, и что-то рухнет. А у неё даже холодильник гудеть не перестал."
      topics:
        - kind: reframe
          said: ["почему асе можно а тебе нет", "ты тоже хороший человек который поступил плохо", "правила одни для всех", "поступок плохой а не ты", "отнесись к себе как к асе", "чем ты от нее отличаешся"]
          answer: "Вот ищу разницу. Пока {нашла|нашёл} одну: её историю я {слышала|слышал} один раз, а свою смотрю без выходных."
        - kind: common_humanity
          said: ["у каждого есть своя оксана", "всем есть за что стыдиться", "видишь не ты один", "почти все в школе кого то обидели", "даже у аси такое было"]
          answer: "Она даже Оксанин пенал помнит. Может, полгорода такое с собой носит, а с виду люди как люди, сыр режут."
        - kind: compliment
          said: ["смело что рассказала", "молодец что сказал вслух", "на такое нужна смелость", "впервые за столько лет это сильно", "уважаю за честность"]
          answer: "Рассказано было в основном клеёнке. Зато до конца и без шуточек."
        - kind: reframe
          said: ["она же не отвернулась", "она тебе чаю подлила значит все нормально", "она сказала гадко про поступок а не про тебя", "ася знает и все равно рядом", "хорошая у тебя подруга честная"]
          answer: "Она ведь сказала «гадко», а не «{гадкая|гадкий}». И сыр мне потом отрезала толсто, как своим."
        - kind: explore
          said: ["кто такая оксана", "а ася что сделала", "она рассказала свою историю", "что там было с оксаной", "у нее хуже или так же"]
          answer: "Одноклассница. Ася позвала на день рождения всех, кроме неё, и приглашения раздавала при ней. Рассказывала и глаз не поднимала."
        - kind: explore
          said: ["каково было рассказать", "полегчало", "обидно было услышать гадко", "стало легче когда вслух", "как тебе теперь когда она знает"]
          answer: "От «гадко» обожгло, а потом отпустило. Скажи она «ерунда», пришлось бы и дальше знать правду в одиночку."
        - kind: explore
          said: ["а кто такая ася?", "почему ты рассказала именно ей", "давно знаешь асю", "почему решился рассказать сейчас", "вы с ней близки?", "с чего вдруг ей"]
          answer: "Самая близкая подруга, лет десять уже. Спросила, чего я {такая смурная|такой смурной}, а отговорки кончились. И я {знала|знал}, что просто утешать она не станет."
    - confides: "Пять слов, и я очень надеюсь, что это правда. Хорошо бы он не помнил."
      topics:
        - kind: small_step
          said: ["напиши сначала на бумаге", "набросай и пусть полежит", "не обязательно отправлять сегодня", "напиши письмо а решишь потом", "не спеши сперва черновик"]
          answer: "У бумаги нет кнопки «отправить», это в ней подкупает. Можно записать, как было, и перечитать в воскресенье."
        - kind: small_step
          said: ["просто извинись", "отправляй", "напиши коротко и ничего не проси", "скажи что помнишь и что тебе жаль", "напиши ему вдруг ему это важно"]
          answer: "«Кличку {придумала|придумал} я, это было жестоко, ты ни при чём, мне жаль». Вот, собственно, и всё. А в голове было два абзаца про меня."
        - kind: reframe
          said: ["извиниться может каждый", "это нужно ему а не тебе", "право извиниться не надо заслуживать", "порядочные люди как раз и извиняются", "прошлое не изменишь а ему может стать легче"]
          answer: "Ну да, если бы извинялись только безупречные, им было бы не за что. И опять у меня всё про себя, а кофта-то была его."
        - kind: explore
          said: ["а если он не ответит", "чего ты ждешь от него", "чего боишься", "думаешь он захочет это читать", "вдруг он до сих пор злится"]
          answer: "Больше всего боюсь испортить ему вечер. Разозлится или промолчит — его право. Придётся обойтись без расписки в получении."
        - kind: reframe
          said: ["похоже у него все хорошо", "с байдаркой он явно не пропал", "ты не сломал ему жизнь", "он может давно отпустил", "может он и правда не помнит"]
          answer: "Вид у него довольный. Чего ему это стоило, по фото не поймёшь. Но у меня он все эти годы стоял с краю, а он, оказывается, по Карелии ходит."
        - kind: joke
          said: ["борода и байдарка красавчик", "спроси про байдарку))", "только про кофту не начинай", "чур бороде кличку не придумывать", "костя то крутой стал лол"]
          answer: "Прекрасная борода, и никаких замечаний у меня к ней нет. Видишь, какой прогресс."
        - kind: explore
          said: ["что ты хочешь ему сказать?", "что бы ты написала", "а дальше что напишешь", "как было бы честно по отношению к нему", "какими словами извинишься", "что он должен узнать"]
          answer: "Что {начала|начал} это я, что это было жестоко и он ничем такого не заслужил. И что отвечать не нужно. Вот последнее, по-моему, и есть честно."
  life:
    - kind: explore
      said: ["каким был костя", "расскажи про него", "вы дружили", "у него были друзья", "что он был за мальчик"]
      answer: "Тихий, держался сам по себе. Рисовал мосты в конце тетрадки. Однажды, уже после всего, одолжил мне линейку. Лучше бы не одалживал."
    - kind: explore
      said: ["ты тогда извинился", "вы виделись после школы", "прощения не просила", "когда вы последний раз общались", "а остановить это не пробовал"]
      answer: "Через четверть я {перестала|перестал} его так звать и {решила|решил}, что этого хватит. Ни слова ему не {сказала|сказал}, а после школы мы не встречались."
    - kind: explore
      said: ["а потом такое повторялось", "ты сейчас кого нибудь обижаешь", "это было один раз", "еще кого то травил", "ты и теперь над людьми смеешься"]
      answer: "Такого больше не было. Могу буркнуть с утра. Но кличек с тех пор не даю никому, даже котам."
    - kind: sides
      said: ["а учителя куда смотрели", "дразнил то весь класс", "не только твоя вина", "взрослые должны были остановить", "остальные тоже хороши"]
      answer: "Подхватил весь класс, и физрук тоже так его звал. Начало моё, не отпираюсь. Но физрука я, кажется, зря на себе таскаю."
    - kind: me_too
      said: ["меня в школе травили", "я сам был таким костей", "у меня тоже была кличка", "надо мной смеялись из за одежды", "вот бы мои обидчики так жалели"]
      answer: "Мне очень жаль. Так с тобой было нельзя, и дело было не в тебе, как и тут не в кофте. Спасибо, что вообще со мной разговариваешь."
    - kind: explore
      said: ["часто об этом думаешь", "тебя это всегда мучило", "почему всплыло именно сейчас", "спать не мешает", "давно это в себе носишь"]
      answer: "Много лет, наплывами, обычно над раковиной. Помычу — и проходит. А теперь вот лицо перед глазами, и мычание не помогает."
