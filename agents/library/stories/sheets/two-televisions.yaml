# Model-written.
en:
  rounds:
    - confides: "Lindsay's set is the one that's ahead. I hear every answer on the quiz just before I'm asked the question."
      topics:
        - kind: validate
          said: ["that sounds so lonely", "missing someone in the next room is awful", "feeling like flatmates hurts", "two tellys is such a sad picture", "lonely in a marriage is the worst kind", "you miss them dont you"]
          answer: "I feel silly calling it lonely, with two coats in the hall. We once missed the last train because we hadn't finished talking."
        - kind: reframe
          said: ["youre watching the same show", "you still like the same things", "same programme, thats a connection", "after 22 years you pick the same channel", "youre only half a second apart", "still in sync, just a wall between"]
          answer: "Two hundred channels, and we do it most nights. We're very compatible, apart from the wall."
        - kind: reframe
          said: ["maybe they feel the same", "your partner might think youre the bored one", "they could be lonely too", "theyre probably listening through the wall as well", "it takes two to sit in separate rooms", "they may be missing you"]
          answer: "I suppose the wall's as thin from that side. I'd never pictured anyone in there listening to me."
        - kind: reframe
          said: ["quiet doesnt mean bored", "you cant read their mind", "thats a guess", "its habit not rejection", "they might just be tired", "silence can be comfortable"]
          answer: "All that was actually said was that it's the green bin this week. I did get quite a lot out of it."
        - kind: small_step
          said: ["go watch it together", "turn yours off and join them", "sit on the same sofa", "take them a cuppa", "just go next door", "get rid of one tv"]
          answer: "It's about nine feet. It'd look so marked, after all this time, like arriving with luggage. I'll think about it."
        - kind: common_humanity
          said: ["lots of long marriages go quiet", "its a rut, it happens", "every couple drifts a bit", "normal after 22 years", "all couples talk about bins", "it doesnt mean its over"]
          answer: "There's a blue window upstairs and one down, all along our road. I'd assumed the others were happy about it."
        - kind: explore
          said: ["have they said theyre bored", "have you asked", "how do you know that", "did you ever talk about it", "do they know you feel this way", "what makes you think so"]
          answer: "It's never been said, and I've never asked. It's more something I've pieced together from the back of a head."
        - kind: explore
          said: ["when did it get like this", "how did you end up with two tvs", "why separate rooms", "was it always this quiet", "did something happen", "what changed"]
          answer: "No row. One of us wanted the snooker, about six years ago, and it seemed considerate. The snooker finished and we stayed put."
        - kind: me_too
          said: ["my marriage is like this", "we sit on separate phones all night", "same with my husband", "me and my wife barely talk", "my parents had two tellys", "i felt like a lodger too"]
          answer: "So you know how loud another room can be. It's not a thing one can bring up, when nobody's done anything."
        - kind: explore
          said: ["what programme are you watching", "whats on tv?", "what show is it", "what are u both watching", "do you like the same programmes", "whats on in the other room"]
          answer: "A quiz. Lindsay's good on history and I'm good on food, so between us we'd win it. As it is we each get about half."
    - confides: "I'd even worked out how to tell it. I was going to start with the bus shelter and keep the bird for last."
      topics:
        - kind: small_step
          said: ["tell them about the heron", "just say guess what i saw", "dont keep the heron!", "share it anyway", "its not too late, mention it", "try it and see what happens"]
          answer: "It'll keep a few days, I suppose. Herons don't date. I'd need a run-up, that's all."
        - kind: reframe
          said: ["a sigh can mean anything", "they were probably just tired", "might be about work", "sometimes a sigh is just breathing", "it may have nothing to do with you", "thats a lot of words for one breath"]
          answer: "Lindsay does have a bad back and a new manager. And it might have been something in the mustard."
        - kind: reframe
          said: ["maybe they wish youd talk", "could be sighing at the silence", "nobody reads mustard unless theyre lonely", "they might have their own heron", "perhaps theyre waiting for you to start", "reading the jar sounds like wanting conversation"]
          answer: "Nobody's that interested in mustard, it's true. It hadn't occurred to me there might be two herons at that table."
        - kind: explore
          said: ["how did you look from their side", "what would they have seen", "could they tell you had something to say", "what does your silence say", "did you look like you wanted to chat", "what might they read in your face"]
          answer: "Someone eating in silence, with a face like a shut shop. I suppose I don't look as if I've got a heron."
        - kind: explore
          said: ["tell me about the heron", "a heron on a bus shelter??", "what was it doing", "i want to hear it", "thats brilliant, did you get a photo", "was it waiting for a bus"]
          answer: "It was right on top, facing the way the bus comes, with its shoulders up. Nobody in the queue knew. Oh, that's better out."
        - kind: explore
          said: ["have they ever told you to stop talking", "did you ask what the sigh was", "how can you tell", "have you ever checked", "what happened last time you told a story", "could you be wrong"]
          answer: "Never in words. I've been fluent in Lindsay for years, but I can't say I've had my work marked."
        - kind: validate
          said: ["saving it all day and not telling, thats sad", "that sigh must have hurt", "aw you kept the heron", "it stings to swallow a story", "what a lonely dinner", "you were looking forward to it"]
          answer: "It's not the first. I've got a fox in there from March, and a man with a parrot."
        - kind: reframe
          said: ["you saved it for them, thats love", "theyre still the one you want to tell", "sweet that you thought of them all day", "you still have things to say", "the wish to share is still there", "that shows you still care"]
          answer: "I didn't tell anyone at work, because it was Lindsay's. Things still don't feel as if they've happened until then."
        - kind: me_too
          said: ["i keep things to myself like that too", "my husband sighs and i shut up", "same, i save stories and never tell them", "i read my wifes sighs too", "ive done this at dinner", "i stopped sharing little things as well"]
          answer: "So you've a few in storage too. They take up a surprising amount of room, for such small things."
        - kind: explore
          said: ["what else could the sigh mean", "why else might lindsay sigh?", "could it have been about something else", "was the sigh even about you", "any other reason for sighing", "could they just be tired"]
          answer: "The back, which is bad by evening. The new manager. Or just being fifty-odd and sitting down. That's three, and I'm not in any of them."
    - confides: "I muted my television to listen. It starts with a sort of honk. I used to be able to get it with one eyebrow."
      topics:
        - kind: reframe
          said: ["the windscreen is love", "nobody scrapes ice for years out of duty", "thats their love language", "they get cold so you dont have to", "acts of service count", "its a way of saying i care"]
          answer: "It's done right into the corners, and the mirrors. Duty would do a porthole, I suppose."
        - kind: reframe
          said: ["siblings bring out a different laugh", "its easier with someone you dont see daily", "the brother doesnt share the bins", "laughing with him isnt against you", "they have childhood jokes", "its not a competition"]
          answer: "He does get twenty minutes a month, with all the news in. I might be a scream myself, on those hours."
        - kind: reframe
          said: ["the laugh is still there, thats good", "it means you can get it back", "that person hasnt gone", "it just needs an opening", "you could make them laugh again", "at least you know it still works"]
          answer: "I had thought it might have gone altogether. It's in the house, at any rate. It's in the hall."
        - kind: validate
          said: ["of course you want the laugh too", "that must have stung", "hearing it for someone else hurts", "id be jealous", "you miss being the one", "its ok to want more than a windscreen"]
          answer: "I’d scrape my own windscreen all winter to get one of those. It's an odd thing, envying a man in Swindon."
        - kind: explore
          said: ["do you do little things for them", "whats your version of the windscreen", "how do you show love", "is what you do just duty", "anything you do without saying", "what do you do for them every day"]
          answer: "I give Lindsay the less burnt one. Of everything, for twenty-two years. I'd hate to hear that called duty."
        - kind: explore
          said: ["what used to make you both laugh", "when did you last laugh together", "how did you make them laugh", "did you have in jokes", "do they hear you laugh", "what was funny between you"]
          answer: "I used to do the voices of other people's dogs. I can't think when I stopped. I don't suppose my laugh's been heard lately either."
        - kind: small_step
          said: ["say thanks for the windscreen", "tell them you noticed", "scrape theirs tomorrow", "leave a note", "bring a coffee out to them", "draw a heart in the frost"]
          answer: "I don't believe I've ever mentioned it. I've treated it as a kind of weather. I might say something, next frost."
        - kind: small_step
          said: ["ask what was so funny", "tell them you miss that laugh", "say it was nice to hear", "ask how the brother is", "crack a joke", "put on a comedy you both love"]
          answer: "“What was the joke?” would have been the natural thing. I said, “Was that the phone?” I could have another go."
        - kind: me_too
          said: ["my wife laughs like that with her friends", "my husband is only fun with others", "same, i get the chores and they get the jokes", "my dad showed love by fixing things", "ive been jealous of a phone call too", "mine fills my tank and never talks"]
          answer: "So you've listened from the other room too. It's hard to complain of someone who's been so good about the car."
        - kind: explore
          said: ["what were they laughing about", "what was so funny on the phone?", "what did the brother say", "did u hear what the joke was", "do you know what they talked about", "whats the brother like"]
          answer: "I only got Lindsay's half, which was “He didn't!” and something about a caravan. Things happen to that brother. I'd have liked to know about the caravan."
    - confides: "I passed it, and said, “There you go.” Lindsay doesn't even like pepper. It went all over the carbonara."
      topics:
        - kind: reframe
          said: ["it could have been i miss you", "maybe it was something loving", "they might have lost their nerve", "could be i love you", "perhaps they want to fix things too", "people chicken out of tender things"]
          answer: "There was a bit of pink about the ears. That doesn't usually go with bad news. It went with the proposal."
        - kind: reframe
          said: ["you dont know what they were going to say", "you filled in the worst ending", "thats your fear talking", "you wrote that line yourself", "it could have been anything", "maybe they just wanted pepper"]
          answer: "What I actually heard was “Do you”. The other dozen words were my own work."
        - kind: small_step
          said: ["ask what they were going to say", "say go on, what was it", "bring it up on the way home", "just ask gently", "give them another chance to say it", "say you started to tell me something"]
          answer: "“What were you going to say?” It's only six words. I might try it in the car, where we both face the front."
        - kind: explore
          said: ["have you ever asked for the pepper instead", "do you swallow things too", "what do you not say", "what would you have said", "ever started and stopped yourself", "what do you wish you could ask"]
          answer: "About twice a week. And mine's never anything terrible. Mine's usually “do you still like me”."
        - kind: reframe
          said: ["they still came for your anniversary", "you both still mark the day", "someone who wanted out wouldnt book dinner", "22 years isnt just inertia", "they chose to be there", "they tried to say something, thats effort"]
          answer: "Lindsay booked it, and asked for our table. And wore the good jacket. It's a lot of trouble, for someone avoiding trouble."
        - kind: common_humanity
          said: ["lots of couples go quiet, both guessing", "youre probably both scared", "every long marriage has boiler dinners", "that young couple will get there too", "ignore the next table", "its common to run out of words"]
          answer: "We used to whisper about couples like us, at that very table. I'd like to go back and tell us they might both have been nervous."
        - kind: validate
          said: ["what a painful anniversary", "thats a frightening thing to believe", "so close to something real", "your heart must have sunk", "being glanced at must have stung", "sad to talk boilers on that night"]
          answer: "I'd had my hair cut for it. I sat there with my heart going, waiting to be told, and then I had tiramisu."
        - kind: explore
          said: ["have they ever talked about leaving", "any sign they want out", "how did they look at you", "what was their face like", "why do you think that", "is that why you stay?"]
          answer: "Leaving's never come up, from either of us. It was a worried sort of look. I stay because it's Lindsay, I've never thought why else."
        - kind: me_too
          said: ["we had an anniversary like that", "we talked about the mortgage at ours", "i always assume the worst too", "i bottle it and say something else", "been that silent couple", "my partner does the half sentence thing"]
          answer: "So you've had that dinner. The restaurants must be full of us, passing things."
        - kind: explore
          said: ["what did lindsay start to say", "what were the actual words?", "how did the sentence begin", "what did u really hear", "how far did they get before the pepper", "what was said exactly"]
          answer: "“Do you.” Then a breath, then a look at me, and then “want to pass the pepper”. I've had those two words under the microscope ever since."
        - kind: explore
          said: ["what was the young couple whispering", "why did they lower their voices?", "do u think that couple were talking about you", "what about the people at the next table", "did you hear what that couple said", "did their look bother you"]
          answer: "I've got them down as saying, “Promise we'll never be like that.” I didn't hear a word, mind. They may have been working out the bill."
    - confides: "I've made Lindsay's the way it's liked, with the bag left in. It'll be like creosote if I stand here much longer."
      topics:
        - kind: small_step
          said: ["just go in", "open the door", "take the tea in before it gets cold", "go on, you can do it", "knock and hand over the mug", "youre already there, one more step"]
          answer: "I've no hand free for the door, is my current excuse. It does open if you lean on it. I might lean."
        - kind: small_step
          said: ["ask if you can watch together", "say i miss you", "just say mind if i sit here", "keep it small, no big talk", "say i made you a tea, budge up", "tell them you want their company"]
          answer: "I could say it's a waste, having it on twice. That's very nearly “I miss you”, in our language. I might manage the rest after."
        - kind: reframe
          said: ["they might be glad", "maybe theyre hoping youll come in", "nobody thinks oh no at a cup of tea", "they could be waiting for you", "they might think finally", "i bet theyll smile"]
          answer: "Lindsay's never been sorry to see a cup of tea. And that door's never quite shut, now I look. It's always left a few inches."
        - kind: reframe
          said: ["you cant know without asking", "let them answer for themselves", "youre mind reading again", "youve been guessing all along", "give them a chance", "dont decide for them"]
          answer: "I've been doing both parts for so long, Lindsay's hardly had a line. It might be only fair to allow one."
        - kind: validate
          said: ["its scary to risk it", "of course youre nervous", "standing there with two mugs, my heart", "this takes real courage", "being rejected by them would hurt most", "i get why youre frozen"]
          answer: "It's absurd. I've seen this person have a tooth out. And I'm stood here like someone outside the headmaster's."
        - kind: small_step
          said: ["tell them about the heron", "open with the bird", "you still have that heron story", "start with the bus shelter", "bring the heron in with you", "now is heron time"]
          answer: "I do still have the heron. I could hold it in reserve for the adverts."
        - kind: explore
          said: ["whats the worst that could happen", "what are you afraid theyll say", "what if youre wrong", "is the hall any better", "what have you got to lose", "what if you never go in"]
          answer: "A polite face. That's the worst. But I suppose the alternative is another twenty years of knowing this skirting board."
        - kind: explore
          said: ["how would you feel if they came to you", "what if they brought you tea", "would you think oh no", "what do you hope happens", "what do you want from tonight", "if it was the other way round?"]
          answer: "If Lindsay came in to me with two mugs, I'd move everything off the sofa so fast. I'd try to look casual."
        - kind: me_too
          said: ["ive stood outside that door", "i made the first move and it helped", "same, i rehearse in the hallway", "i was scared to talk to my own husband", "we started again with a cup of tea", "i never went in and regret it"]
          answer: "So you know this bit of carpet. It helps, having someone in the hall with me who's been here."
  life:
    - kind: explore
      said: ["do you still love them", "do you want to stay married", "have you thought of leaving", "do you want it to work", "are you bored of them", "how do you feel about your partner"]
      answer: "I do love Lindsay, and I don't want to go anywhere. I only want to be in the same room."
    - kind: explore
      said: ["how did you meet", "what was it like at the start", "what did you use to do together", "what did you fall for", "were you happy before", "tell me about the early days"]
      answer: "In a queue for a cancelled train. We talked for four hours. We used to go for walks just to have somewhere to put it all."
    - kind: explore
      said: ["do you have kids", "have the children left home", "is it just you two", "any family at home", "empty nest?", "do you have pets"]
      answer: "One son, who left three years ago. It turned out we'd been saying most things by way of him."
    - kind: explore
      said: ["do you argue", "is there someone else", "was there an affair", "are they unkind to you", "did you have a big fight", "is anything actually wrong"]
      answer: "Nobody else, and no rows. We're extremely polite. I sometimes think a row would at least be an evening together."
    - kind: explore
      said: ["have you told anyone", "have you tried couples counselling", "do you have friends to talk to", "does anybody know", "who do you confide in", "would they go to therapy with you"]
      answer: "I've told no one. People hold us up as an example. And to suggest seeing somebody, I'd first have to start a conversation."
    - kind: reframe
      said: ["its not too late", "theres still love there", "you can find each other again", "22 years is worth fighting for", "you both seem to care", "small steps can bring it back"]
      answer: "Nothing's broken that I can find. It's more like a room we stopped heating. I'd like to think it would warm up."
ru:
  rounds:
    - confides: "Шурин телевизор идёт чуть раньше. Так что все ответы в викторине я слышу до того, как мне дочитают вопрос."
      topics:
        - kind: validate
          said: ["как же это одиноко", "скучать по тому кто за стенкой ужасно", "больно жить как соседи", "два телевизора, грустная картина", "одиночество вдвоем самое тяжелое", "ты скучаешь да"]
          answer: "Неловко и называть это одиночеством, когда в прихожей две пары тапок. А мы ведь однажды на метро опоздали, потому что не договорили."
        - kind: reframe
          said: ["вы же одно и то же смотрите", "у вас до сих пор общие вкусы", "одна передача это уже связь", "через 22 года выбираете один канал", "между вами всего полсекунды", "вы на одной волне, только стенка"]
          answer: "Сто каналов, и так почти каждый вечер. Мы очень подходим друг другу, если не считать стены."
        - kind: reframe
          said: ["может там думают то же самое", "а вдруг шура думает что скучно тебе", "ему тоже может быть одиноко", "она наверно тоже прислушивается", "по разным комнатам сидят двое", "может по тебе тоже скучают"]
          answer: "Стенка, надо думать, с той стороны такая же тонкая. Мне не приходило в голову, что и меня кто-то слушает."
        - kind: reframe
          said: ["молчание не значит скуку", "ты не читаешь мысли", "это только догадка", "это привычка а не равнодушие", "может человек просто устает", "молчать можно и от спокойствия"]
          answer: "Сказано было только, что горячей вышло четыре куба. Много же я из этого {извлекла|извлёк}."
        - kind: small_step
          said: ["иди смотреть вместе", "выключи свой и приходи", "сядь рядом на диван", "отнеси чаю", "просто зайди в комнату", "оставьте один телевизор"]
          answer: "Тут метра три. Но после стольких лет это будет так заметно, как с чемоданом явиться. Я подумаю."
        - kind: common_humanity
          said: ["в долгом браке так у многих", "это рутина, бывает", "все пары отдаляются", "после 22 лет это обычно", "все про счетчики говорят", "это еще не конец"]
          answer: "В доме напротив в каждой квартире по два синих окна. Я {думала|думал}, остальных это устраивает."
        - kind: explore
          said: ["тебе так говорили?", "а ты спрашивала", "откуда ты знаешь", "вы это обсуждали?", "шура знает что тебе одиноко", "с чего ты взял что скучно"]
          answer: "Ни разу не говорилось, и я не {спрашивала|спрашивал}. Это я в основном по затылку {установила|установил}."
        - kind: explore
          said: ["когда это началось", "откуда два телевизора", "почему вы по разным комнатам", "всегда так было?", "что то случилось?", "что изменилось"]
          answer: "Без всякой ссоры. Лет шесть назад шёл биатлон, и разойтись показалось деликатным. Биатлон кончился, а мы остались."
        - kind: me_too
          said: ["у меня такой же брак", "мы весь вечер каждый в своем телефоне", "с мужем так же", "мы с женой почти не говорим", "у родителей тоже два телика", "я тоже жила как квартирантка"]
          answer: "Значит, ты знаешь, какой громкой бывает соседняя комната. И не пожалуешься ведь: никто ничего не сделал."
        - kind: explore
          said: ["а что за передача", "что вы смотрите?", "что по телевизору идет", "какая у вас программа", "вам одни и те же передачи нравятся?", "что там за стенкой включено"]
          answer: "Викторина. У Шуры хорошо с историей, у меня с едой и животными, вдвоём мы бы её выиграли. А так у каждого примерно по половине."
    - confides: "Я даже {придумала|придумал}, как рассказывать. Начать с гаража, а крышку приберечь под конец."
      topics:
        - kind: small_step
          said: ["расскажи про ворону", "скажи представляешь что я видела", "не держи ворону при себе!", "все равно поделись", "еще не поздно рассказать", "попробуй и посмотри что будет"]
          answer: "Несколько дней она, думаю, пролежит. Ворона не портится. Мне только разбег нужен."
        - kind: reframe
          said: ["вздох может значить что угодно", "человек просто устал", "может на работе что то", "иногда вздох это просто вздох", "он вообще не про тебя", "многовато слов для одного выдоха"]
          answer: "У Шуры и правда спина и новое начальство. Да и в составе горчицы могло быть что-то огорчительное."
        - kind: reframe
          said: ["может от тебя ждут разговора", "а вдруг это вздох от тишины", "горчицу читают от тоски", "может там своя ворона", "вы оба ждете кто начнет", "этикетку читают когда не знают как заговорить"]
          answer: "Так горчицей никто не интересуется, это верно. Я и не {думала|думал}, что за столом могло быть две вороны."
        - kind: explore
          said: ["а как ты выглядишь со стороны", "что было видно с того места", "по тебе понятно что хочешь поговорить?", "а твое молчание что значит", "какое у тебя было лицо", "что шура видит напротив"]
          answer: "Напротив сидит человек, молча ест, и на лице «закрыто на учёт». По мне, наверное, не скажешь, что у меня есть ворона."
        - kind: explore
          said: ["расскажи мне про ворону", "на крышке от майонеза??", "и как она каталась", "я хочу послушать", "какая прелесть, видео есть?", "она правда съезжала?"]
          answer: "Съедет, возьмёт крышку в клюв и пешком наверх. Четыре раза! И с таким деловым лицом. Ох, как хорошо рассказать."
        - kind: explore
          said: ["тебя когда нибудь просили помолчать?", "ты спросила чего вздыхает", "откуда такая уверенность", "ты хоть раз проверял", "а в прошлый раз как тебя слушали", "можешь ошибаться?"]
          answer: "Словами — ни разу. Я с Шуриного перевожу много лет, но работу мою, надо признать, никто не проверял."
        - kind: validate
          said: ["весь день берегла и не рассказала, грустно", "обидно от такого вздоха", "эх, ворона осталась", "больно проглатывать", "какой одинокий ужин", "ты так ждал вечера"]
          answer: "Она не первая. У меня там с марта ёжик лежит и мужчина с попугаем."
        - kind: reframe
          said: ["ты берегла ее для шуры, это любовь", "тебе все еще хочется делиться", "мило что ты весь день думал о доме", "вам есть о чем говорить", "желание рассказать живо", "значит тебе не все равно"]
          answer: "На работе я никому не {сказала|сказал}, она же Шурина. До сих пор, пока дома не расскажешь, как будто и не было."
        - kind: me_too
          said: ["я тоже так молчу", "муж вздохнет и я затыкаюсь", "тоже коплю истории и не рассказываю", "я тоже вздохи жены перевожу", "у нас такие же ужины", "и я перестала делиться мелочами"]
          answer: "Значит, и у тебя свой запас. Удивительно, сколько места занимают такие мелочи."
        - kind: explore
          said: ["а что еще мог значить вздох", "почему еще шура может вздыхать?", "может это было о чем то другом", "вздох точно про тебя?", "какие еще причины вздыхать", "может это просто усталость?"]
          answer: "Спина, она к вечеру всегда ноет. Новое начальство. Или просто человек наконец сел. Уже три причины, и меня ни в одной нет."
    - confides: "Я даже звук {выключила|выключил}, чтобы послушать. Там сначала такой всхлип. Когда-то мне для него хватало одной брови."
      topics:
        - kind: reframe
          said: ["теплые ботинки это любовь", "по обязанности так годами не делают", "это такой язык любви", "о тебе думают каждое утро", "забота делами тоже считается", "так говорят люблю без слов"]
          answer: "Их ещё и газетой набивают, и стельки отдельно. По обязанности, пожалуй, хватило бы просто придвинуть."
        - kind: reframe
          said: ["с братом смех другой", "с тем кого редко видишь проще", "у брата с шурой нет счетчиков", "этот смех не против тебя", "у них детские шутки", "это не соревнование"]
          answer: "У брата двадцать минут в месяц, и все новости свежие. На такой ставке и я, может, {была|был} бы душой компании."
        - kind: reframe
          said: ["смех никуда не делся, это же хорошо", "значит его можно вернуть", "человек тот же", "нужен только повод", "ты еще сможешь рассмешить", "главное что он есть"]
          answer: "Я ведь {боялась|боялся}, что он пропал совсем. А он, по крайней мере, в квартире. В коридоре."
        - kind: validate
          said: ["конечно хочется и смеха", "обидно такое слышать", "больно когда смеются не с тобой", "я бы ревновала", "тебе не хватает этого", "нормально хотеть больше чем ботинки"]
          answer: "Я бы неделю в мокрых {ходила|ходил} за один такой. Странное дело — завидовать человеку из Сызрани."
        - kind: explore
          said: ["а ты что делаешь такого", "какие у тебя свои ботинки", "как ты показываешь любовь", "твоя забота тоже обязанность?", "делаешь что нибудь молча?", "а ты для шуры что"]
          answer: "Я отдаю Шуре горбушку. Двадцать два года, хотя {сама|сам} люблю. Обидно было бы услышать, что это по обязанности."
        - kind: explore
          said: ["над чем вы раньше смеялись", "когда смеялись вместе последний раз", "чем ты смешила", "свои шутки были?", "а твой смех дома слышно?", "что вас веселило"]
          answer: "Я {озвучивала|озвучивал} чужих собак на улице. Не помню, когда {перестала|перестал}. Моего смеха, наверное, тоже давно не слышно."
        - kind: small_step
          said: ["скажи спасибо за ботинки", "скажи что замечаешь", "погрей завтра в ответ", "оставь записку", "сделай утром кофе", "обними за это"]
          answer: "По-моему, я о них ни разу не {упомянула|упомянул}. {Считала|Считал} чем-то вроде отопления. Может, скажу как-нибудь утром."
        - kind: small_step
          said: ["спроси над чем смеялись", "скажи что скучаешь по этому смеху", "скажи что приятно было слышать", "спроси как там брат", "пошути сам", "включите вашу любимую комедию"]
          answer: "Естественно было бы спросить: «Чего смеялись?» А я {спросила|спросил}: «Звонил кто?» Можно зайти на второй круг."
        - kind: me_too
          said: ["жена так же хохочет с подругами", "мой веселый только с чужими", "мне тоже быт а шутки другим", "отец тоже любил только делами", "я тоже ревновала к телефону", "мой заправляет мне машину и молчит"]
          answer: "Значит, и тебе случалось слушать из другой комнаты. И ведь не упрекнёшь человека, который так заботится."
        - kind: explore
          said: ["а над чем они смеялись", "что там было смешного?", "что брат рассказывал", "тебе слышно было о чем они", "о чем они говорили", "что за брат такой"]
          answer: "Мне досталась только Шурина половина: «Да ладно!» и что-то про прицеп. С этим братом вечно что-нибудь приключается. Про прицеп я бы тоже {послушала|послушал}."
    - confides: "Я {передала|передал} и {сказала|сказал} «на». А Шуре соль вообще нельзя. Весь жюльен теперь пересолен."
      topics:
        - kind: reframe
          said: ["может там было я скучаю", "вдруг что то нежное", "просто духу не хватило", "может я тебя люблю", "может шура тоже хочет все наладить", "на теплом чаще и запинаются"]
          answer: "Уши, вообще-то, покраснели. К плохим новостям они у Шуры не краснеют. Краснели перед загсом."
        - kind: reframe
          said: ["ты не знаешь что там было", "ты подставила самое страшное", "это твой страх говорит", "эту фразу ты сам сочинил", "там могло быть что угодно", "может правда нужна была соль"]
          answer: "На самом деле прозвучало «слушай, а ты». Всё остальное, включая размен, моя работа."
        - kind: small_step
          said: ["спроси что хотелось сказать", "скажи договаривай", "вернись к этому по дороге домой", "мягко переспроси", "дай второй шанс сказать", "скажи ты что то начал"]
          answer: "«Так что там было, до соли?» Совсем короткий вопрос. Может, на обратном пути, когда оба смотрим под ноги."
        - kind: explore
          said: ["а ты сама просишь соль вместо важного?", "ты тоже недоговариваешь?", "о чем молчишь ты", "что бы ты сказал", "бывало что начнешь и бросишь", "что тебе хочется спросить"]
          answer: "Раза два в неделю. И у меня там ничего ужасного. У меня там обычно «я тебе ещё нравлюсь?»."
        - kind: reframe
          said: ["вы же пришли на годовщину", "вы оба ее отмечаете", "ради квартиры в кафе не ходят", "22 года это не просто лень", "человек сидит напротив, сам пришел", "попытка заговорить уже много"]
          answer: "Столик заказан Шурой, причём наш, у окна. И пиджак выходной. Многовато хлопот для человека, которому всё неохота."
        - kind: common_humanity
          said: ["многие пары так молчат и гадают", "вы наверно оба боитесь", "у всех бывают ужины про стояк", "молодые тоже до этого доживут", "не смотри на соседний столик", "в долгом браке слова кончаются у всех"]
          answer: "Мы сами когда-то шептались про таких, за тем самым столиком. Сказать бы нам тогда, что те двое, может, просто робели."
        - kind: validate
          said: ["грустная годовщина", "страшно с такой мыслью жить", "почти сказано и сорвалось", "сердце упало наверно", "неприятно когда косятся", "обидно в такой день про трубы"]
          answer: "Я ведь {подстриглась|подстригся} к этому дню. Сижу, сердце колотится, жду приговора. А потом принесли наполеон."
        - kind: explore
          said: ["про развод речь была?", "есть признаки что хочет уйти", "какой был взгляд", "с каким лицом", "почему ты так думаешь", "а ты из за квартиры живешь?"]
          answer: "Про развод не заикался никто. Взгляд был скорее встревоженный. А я тут потому, что это Шура. Про метры и не {думала|думал}."
        - kind: me_too
          said: ["у нас была такая же годовщина", "мы на своей ипотеку обсуждали", "я тоже додумываю худшее", "тоже трушу и говорю другое", "мы были такой молчащей парой", "мой тоже начнет и замолчит"]
          answer: "Значит, и у тебя был такой ужин. Кафе, наверное, полны нами, и все что-нибудь передают."
        - kind: explore
          said: ["а с чего началась фраза", "какие были слова дословно?", "что шура успела сказать", "что ты на самом деле услышал", "что прозвучало до соли", "что именно он начал говорить"]
          answer: "«Слушай, а ты…» Потом вдох, взгляд на меня и «…соль не передашь?». Я эти три слова с тех пор со всех сторон рассматриваю."
        - kind: explore
          said: ["а о чем шепталась та пара", "почему они понизили голос?", "думаешь молодые вас обсуждали", "что там за соседним столиком", "ты слышала что они сказали", "тебя задело что они косятся?"]
          answer: "По моей версии: «Обещай, что мы такими не станем». Ни слова я, правда, не {слышала|слышал}. Может, они счёт делили."
    - confides: "Шурин чай я {сделала|сделал} как положено, с лимоном и не вынимая пакетика. Ещё немного, и им можно будет красить."
      topics:
        - kind: small_step
          said: ["просто войди", "открывай дверь", "неси пока не остыл", "давай, у тебя получится", "зайди и протяни чашку", "остался один шаг"]
          answer: "Пока отговариваюсь тем, что руки заняты. Но она открывается, если плечом. Может, и прислонюсь."
        - kind: small_step
          said: ["предложи досмотреть вместе", "скажи я скучаю", "спроси можно к тебе", "без серьезных разговоров, просто сядь", "скажи вот чай, подвинься", "скажи что хочешь побыть рядом"]
          answer: "Можно сказать, что глупо жечь свет в двух местах. На нашем языке это почти «я скучаю». А там, глядишь, и остальное выговорю."
        - kind: reframe
          said: ["может тебе обрадуются", "вдруг тебя там ждут", "чаю никто не скажет ну что еще", "может там надеются что зайдешь", "а вдруг подумает наконец то", "спорим улыбнется"]
          answer: "Чаю у нас ещё никто не огорчался. И дверь, смотрю, не закрыта. Она всегда вот так, на ладонь."
        - kind: reframe
          said: ["не спросишь не узнаешь", "дай человеку самому ответить", "ты опять читаешь мысли", "ты все время только гадаешь", "дай шанс", "не решай за двоих"]
          answer: "Я так давно играю обе роли, что у Шуры и реплик не осталось. Одну, по-честному, надо бы дать."
        - kind: validate
          said: ["страшно рискнуть", "конечно ты волнуешься", "с двумя чашками под дверью, сердце щемит", "тут нужна смелость", "от родного отказ больнее всего", "понимаю почему стоишь"]
          answer: "Смешно же. Я этого человека из наркоза {встречала|встречал}. А стою, как у кабинета директора."
        - kind: small_step
          said: ["расскажи про ворону", "начни с вороны", "у тебя же есть история про крышку", "заходи с вороной", "самое время для той птицы", "вспомни ворону на гараже"]
          answer: "Ворона у меня и правда ещё цела. Можно приберечь до рекламы."
        - kind: explore
          said: ["что самое страшное случится", "что боишься услышать", "а если ошибаешься", "в коридоре лучше?", "что ты теряешь", "а если так и не войдешь"]
          answer: "Вежливое лицо. Вот самое страшное. Но иначе мне ещё лет двадцать изучать эти обои."
        - kind: explore
          said: ["а если бы к тебе так зашли", "если бы тебе принесли чай", "ты бы подумала ну что еще?", "на что надеешься", "чего хочешь от этого вечера", "а наоборот если"]
          answer: "Если бы ко мне на кухню так зашли, я бы табуретку за секунду {освободила|освободил}. И {делала|делал} бы вид, что ничего особенного."
        - kind: me_too
          said: ["я тоже стояла под такой дверью", "я сделал первый шаг и помогло", "тоже репетирую в коридоре", "боялась заговорить с собственным мужем", "у нас все наладилось с чая", "я так и не вошел и жалею"]
          answer: "Значит, тебе знаком этот кусок линолеума. Легче, когда в коридоре есть кто-то бывалый."
  life:
    - kind: explore
      said: ["ты еще любишь?", "хочешь сохранить брак", "о разводе думала?", "хочешь все наладить", "а тебе самому не скучно", "что ты чувствуешь к шуре"]
      answer: "Люблю и никуда не хочу. Хочу только в ту же комнату."
    - kind: explore
      said: ["как вы познакомились", "как было в начале", "что вы раньше делали вместе", "за что полюбила", "вы были счастливы?", "расскажи про молодость"]
      answer: "На платформе, электричку отменили. Проговорили четыре часа. Потом гулять ходили, просто чтобы было куда всё это девать."
    - kind: explore
      said: ["дети есть?", "дети разъехались?", "вы вдвоем живете", "кто еще дома", "опустело гнездо?", "животные есть"]
      answer: "Сын, три года как уехал. Оказалось, мы почти всё говорили друг другу через него."
    - kind: explore
      said: ["вы ругаетесь?", "может кто то появился", "измена была?", "тебя обижают?", "была большая ссора", "что то конкретное не так?"]
      answer: "Никого нет, и не ругаемся. Мы страшно вежливые. Иногда думаю, что скандал — это хотя бы вечер вместе."
    - kind: explore
      said: ["ты кому нибудь рассказывала", "к семейному психологу не думали", "есть с кем поделиться", "кто нибудь знает", "друзья что говорят", "может вместе к специалисту"]
      answer: "Никому. Нас всем в пример ставят. А чтобы предложить куда-то сходить, надо сначала заговорить."
    - kind: reframe
      said: ["еще не поздно", "любовь у вас осталась", "вы можете снова сблизиться", "за 22 года стоит побороться", "вам обоим не все равно", "потихоньку все вернется"]
      answer: "Ничего ведь не сломано, я {искала|искал}. Скорее как комната, которую перестали топить. Хочется думать, что прогреется."
