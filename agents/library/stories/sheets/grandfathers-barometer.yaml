# Model-written.
en:
  rounds:
    - confides: "I pass it every time I go out. I've taken to putting my coat on facing the other way."
      topics:
        - kind: validate
          said: ["you must miss him", "a year without your brother is so hard", "that sounds really painful", "im sorry losing touch with a sibling hurts", "sounds like u really miss colin"]
          answer: "I do miss him. I see things only he'd find funny, and there's nowhere to put them."
        - kind: reframe
          said: ["it takes two to fall out", "its not all your fault", "he said hurtful stuff too", "one person cant break a whole family", "colin hasnt been speaking either has he"]
          answer: "There were two voices, I suppose. When I play it back, I've got mine turned up and his on subtitles."
        - kind: explore
          said: ["why did you take it", "what does the barometer mean to you", "why that thing in particular", "was it special to you and grandad", "how come you didnt ask first"]
          answer: "Grandad used to lift me up to tap it. I saw it on that wall with nobody tapping it, and it was under my arm before I'd thought of anyone else."
        - kind: reframe
          said: ["it was never about the barometer", "you were both grieving", "sounds like you both just missed your grandad", "people say awful things after a loss", "that was grief talking not greed"]
          answer: "We'd both been so sensible about Grandad until then. I suppose it had to come out somewhere, and that was the thing with a handle."
        - kind: small_step
          said: ["could you give it back", "offer him the barometer", "why not share it", "take turns having it", "just drop it round at his"]
          answer: "I've had it off the wall twice. But on his doorstep it might look like “have it, then”. He could have it tomorrow, if he came with it."
        - kind: me_too
          said: ["i dont speak to my brother either", "me and my sister fell out too", "same thing happened in my family over inheritance", "been there we didnt talk for years", "we had a row like that over my nans stuff"]
          answer: "I'm sorry. So you know how it is when someone asks after them, and you say “oh, busy”."
        - kind: explore
          said: ["what happened in the argument", "what did you mean by never there", "why did he say grabbing", "how did the fight go", "why did you say he was never there"]
          answer: "He came round and saw it in my hall, and said I'd always been grabbing. I said he was never there, because I'd done most of Grandad's last winter. It took about four minutes."
    - confides: "I check it the way you check a tooth. I've typed things since, but only with my thumb well clear of the arrow."
      topics:
        - kind: reframe
          said: ["you reached out the rest is up to him", "his silence is his choice", "you cant control whether he replies", "ball is in his court", "ur not responsible for him not answering"]
          answer: "He does have his own thumbs. It's odd, but if it's my fault I can fix it, and if it's up to him I can only sit on this bus."
        - kind: compliment
          said: ["can we talk is a good message", "there are no magic words", "you worded it fine", "it was brave to text first", "nothing wrong with what you wrote it was honest"]
          answer: "It took me eleven days to get it down to three words. If he'd sent them to me I wouldn't have marked them for style."
        - kind: explore
          said: ["what was his part in it", "what did he say to you", "didnt he hurt you too", "has he ever apologised", "is none of this on colin"]
          answer: "He said I only visited Grandad to size up the furniture. He's never taken it back. I tend to leave that out when I tell it."
        - kind: explore
          said: ["whats with the parked cars", "badly parked cars lol", "nine years of car pics thats adorable", "how did the parking photos start", "whats the best one he sent"]
          answer: "It began with one of mine, which he sent me without comment. We give marks out of ten. His best was a hatchback in a trolley shelter."
        - kind: small_step
          said: ["send him a badly parked car", "try texting again", "just send a photo no words", "april was ages ago give it another go", "message him somthing silly"]
          answer: "I've thought of it. But if he ignored a really good car, I'd know it was serious. I might work up to it."
        - kind: reframe
          said: ["maybe he isnt ready yet", "he might not know what to say", "he could be ashamed too", "silence doesnt mean he hates you", "maybe hes got his own stuff going on"]
          answer: "He once took five months to answer a wedding invitation, and he was best man. I'd not pictured him staring at it too."
        - kind: explore
          said: ["did he read your message", "has he seen it", "did he ever reply", "has he blocked you", "any sign from him since april"]
          answer: "He read it within the minute. The three dots came up, twice, and went away again. I've had since April to think about those dots."
        - kind: explore
          said: ["how else would you have worded it", "what should you have written", "what would the right words be", "what was wrong with the wording", "what have you typed since"]
          answer: "I've tried it with “sorry” in front, and with a joke, and with his name. I can't find one that he'd have had to answer. I keep thinking it's the next one."
    - confides: "The chair was still a bit warm when I sat down. I didn't say anything. I just stayed in it."
      topics:
        - kind: reframe
          said: ["that was your aunts choice", "did pauline ask for it this way", "you didnt make her split it", "shes a grown woman she decided", "whose idea was two parties"]
          answer: "It was her idea. She had it worked out on the back of an envelope, with half an hour between us for airing the room."
        - kind: common_humanity
          said: ["loads of families have a rift", "every family has something like this", "its never one persons doing", "families fall out all the time and survive", "i bet youre not the first in your family"]
          answer: "Pauline didn't speak to her own sister for six years, over a caravan. They go to bingo together now. Nobody knows where the caravan is."
        - kind: joke
          said: ["two birthdays sounds great tbh", "she got double the parties", "more cake for you", "lucky pauline turning 70 twice", "half a cake is still cake"]
          answer: "She did wear a different blouse for each. And she's had the candles out twice, so that's two wishes."
        - kind: validate
          said: ["that mug must have hurt to see", "the spoon got me", "so close and you still missed him", "you know him by his mug thats so sad", "it must ache knowing he was just there"]
          answer: "He drinks round it. He's had it in his eye twice. I offered to wash up, and I've done everything but that."
        - kind: reframe
          said: ["colin could have come to tea", "its half his doing too", "why is it only your fault when hes staying away too", "there are two of you not speaking", "he isnt fixing it either"]
          answer: "He did eat his half and go before I came. I've been putting both sittings on my bill."
        - kind: explore
          said: ["does your aunt blame you", "what does pauline say about it", "has anyone said its your fault", "have you asked her how she feels", "was she upset with you"]
          answer: "She says we're a pair of puddings. She's always been very clear that it's a pair."
        - kind: explore
          said: ["did colin ask about you", "did your aunt say how he is", "did he mention you at lunch", "how was he at the lunch", "did you ask pauline about him"]
          answer: "Pauline says he had seconds and fixed her cupboard. He asked what time I was coming. I can't tell whether that was so as to be gone, or so as to linger."
    - confides: "I went in for fish fingers. I've been holding this freezer door so long that it's started beeping."
      topics:
        - kind: reframe
          said: ["you couldnt have known", "he told nobody", "youre not a mind reader", "how were you supposed to guess if he hid it", "you cant blame yourself for what he kept secret"]
          answer: "Jo says she only found out from a letter, and she lives with him. I was expecting to have done better from across town."
        - kind: reframe
          said: ["so it wasnt really about you", "his anger was about the firm", "he was stressed and took it out on you", "that explains why he blew up", "he was already hurting before the row"]
          answer: "He was shouting before I'd got my coat off. I did think it was a lot, for a barometer."
        - kind: reframe
          said: ["jo told you for a reason", "sounds like she wants you two to make up", "she could have walked past", "thats an olive branch", "his wife is leaving a door open"]
          answer: "She could easily have gone down by the ice cream. She turned the trolley round specially, and it's got a bad wheel."
        - kind: small_step
          said: ["ask jo how he is", "tell her you miss him", "could she pass on a message", "say youre thinking of him", "ask her if hed want to hear from you"]
          answer: "I could say “tell him I asked after him”. That's small enough to go in with the shopping."
        - kind: explore
          said: ["what happened with the firm", "is he ok now", "what did colin do for work", "why didnt he tell anyone", "how is he doing these days"]
          answer: "He fitted kitchens, with his name on the van. Jo says he's working for someone else now, and sleeping again. He never could say a thing until it was over."
        - kind: validate
          said: ["thats hard news to hear", "you still care about him so much", "it hurts that you couldnt be there for him", "what a thing to find out in a supermarket", "of course youre gutted hes your brother"]
          answer: "I'd have come round. That's what gets me. I'd have been no use at all, but I'd have brought chips."
        - kind: explore
          said: ["how could you have known", "were there any signs", "what should you have noticed", "did he seem different back then", "what would have told you"]
          answer: "He'd gone a bit quiet, and the photos thinned out. But he's always been a bit quiet. They've only looked like signs for the last five minutes."
    - confides: "I spent twenty minutes choosing the boat. He has no interest in boats. It just looked the least like it was taking sides."
      topics:
        - kind: small_step
          said: ["just say sorry for your part", "keep it short", "write happy birthday i miss you", "three lines is plenty", "skip the four pages and say you miss him"]
          answer: "“I should have asked. I shouldn't have said that. I miss you.” That would fit, and it's all true."
        - kind: reframe
          said: ["if he doesnt answer thats his choice", "you can only do your half", "his reply isnt your responsibility", "sending it is enough whatever happens", "you cant control what he does next"]
          answer: "So my job stops at the postbox. I'd been planning to be responsible all the way to his mantelpiece."
        - kind: explore
          said: ["what happened with the bicycle", "lol not the bike", "why are you apologising for a bicycle", "i think hes over the bike", "you went all the way back to childhood"]
          answer: "I had it on a Tuesday that was his. I was nine. Now I think of it, he's the one who rode it into the canal."
        - kind: reframe
          said: ["you dont have to take all the blame", "leave him his share", "he owes you an apology too", "dont say sorry for stuff you didnt do", "taking it all wouldnt even be honest"]
          answer: "On page three I apologise for something he said. I suppose he might want that one for himself."
        - kind: explore
          said: ["what do you really want to tell him", "what are you actually sorry for", "which part is yours", "if you could say one thing what would it be", "whats the most important bit of the four pages"]
          answer: "“Never there.” I knew where it would land, and I said it anyway. That, and not asking. The rest is mostly missing him, in long words."
        - kind: compliment
          said: ["the card is a lovely idea", "you clearly love him", "its brave to try again", "four pages shows how much you care", "hes lucky to have you"]
          answer: "I've never missed his birthday, bar the last one. It turns out I can't do it twice."
  life:
    - kind: explore
      said: ["were you two close", "whats colin like", "tell me about your brother", "did you get on before", "is he older or younger"]
      answer: "He's two years younger and has never hurried in his life. We never talked about anything, and we did it nearly every day."
    - kind: explore
      said: ["what was your grandad like", "tell me about grandad", "were you close to your grandfather", "do you miss your grandad", "whats your best memory of him"]
      answer: "He consulted the barometer every morning, said “hm”, and took his umbrella regardless. I miss the “hm”."
    - kind: explore
      said: ["what would grandad say", "would he want you fighting over it", "what would your grandfather think of all this", "he wouldnt want you two apart", "would grandad blame you"]
      answer: "He'd have given us one end each of something heavy and told us to take it to the shed. It generally worked by about the water butt."
    - kind: explore
      said: ["does the barometer even work", "is it worth anything", "what does it look like", "stuck on change how fitting", "is it an antique"]
      answer: "It's oak, with a chip, and worth about thirty pounds. It's said Change since before I was born, and it's never been wrong yet."
    - kind: sides
      said: ["colin is being a jerk", "grabbing was a horrible thing to say", "a year of sulking is childish", "id be furious with him", "he was out of order"]
      answer: "Some days I'm livid with him. Then someone agrees with me and I want to say, steady on, that's my brother."
    - kind: explore
      said: ["do you want to make up", "what would you like to happen", "would you forgive him", "do you want him back in your life", "what if he rang today"]
      answer: "I'd like him to walk in, look in my fridge and complain about it. I don't need a speech."
ru:
  rounds:
    - confides: "Я мимо него каждый день хожу. Обуваться теперь {приучилась|приучился} спиной."
      topics:
        - kind: validate
          said: ["ты по нему скучаешь", "год без брата это тяжело", "как же это больно", "сочувствую терять родного человека ужасно", "видно что тебе не хватает кости"]
          answer: "Скучаю. Увижу что-нибудь, над чем только он бы посмеялся, а деть это некуда."
        - kind: reframe
          said: ["ссорятся всегда двое", "не только твоя вина", "он тоже наговорил", "один человек семью не развалит", "костя вобще то тоже молчит"]
          answer: "Голосов было два, это правда. Но когда я прокручиваю, мой на полной громкости, а его субтитрами."
        - kind: explore
          said: ["а зачем ты его забрала", "чем тебе дорог этот барометр", "почему именно он", "это память о деде", "почему не спросил сначала"]
          answer: "Дед меня поднимал, чтобы по стеклу постучать. А тут висит на пустой даче, и никто не стучит. Он оказался под мышкой раньше, чем я о ком-то {подумала|подумал}."
        - kind: reframe
          said: ["дело же не в барометре", "вы оба горевали", "вам обоим деда не хватает", "после потери люди всякое говорят", "это горе а не жадность"]
          answer: "Мы оба до того дня так разумно держались. Где-то должно было прорвать, вот и нашлось место."
        - kind: small_step
          said: ["может отдать ему", "верни барометр", "пусть висит у вас по очереди", "отвези обратно на дачу", "предложи косте забрать"]
          answer: "Я его два раза со стены {снимала|снимал}. Боюсь, выйдет «на, подавись». А так хоть завтра, лишь бы к нему прилагался брат."
        - kind: me_too
          said: ["я тоже с братом не общаюсь", "мы с сестрой так же разругались", "у нас из за наследства то же самое", "знакомо мы три года молчали", "у нас так из за бабушкиных вещей было"]
          answer: "Сочувствую. Значит, знаешь, как это: спрашивают «как там твои», а ты говоришь «да крутятся»."
        - kind: explore
          said: ["как вы поссорились", "что значит тебя вечно нет", "почему он сказал что ты гребешь", "что было в той ссоре", "почему ты сказала что его вечно нет"]
          answer: "Он зашёл, увидел барометр и сказал своё. А я своё, потому что в последнюю зиму к деду {ездила|ездил} в основном я. Минуты за четыре управились."
    - confides: "Я туда захожу, как языком в больной зуб. Иногда что-то набираю, но палец держу подальше от стрелочки."
      topics:
        - kind: reframe
          said: ["твой шаг сделан дальше он", "молчать это его выбор", "ты не можешь ответить за него", "мяч на его стороне", "ты не отвечаешь за его игнор"]
          answer: "Пальцы у него свои, да. Просто если вина моя, можно что-то исправить. А если решает он, остаётся ехать в маршрутке."
        - kind: compliment
          said: ["нормальное сообщение", "волшебных слов не бывает", "это и есть по человечески", "написать первой это смело", "ты хорошо написал просто и честно"]
          answer: "Я эти два слова одиннадцать дней {сочиняла|сочинял}. Пришли он мне такое, я бы к слогу не {придиралась|придирался}."
        - kind: explore
          said: ["а его доля в чем", "что он тебе наговорил", "он ведь тебя тоже обидел", "сам то он извинился", "а костя совсем ни при чем"]
          answer: "Он сказал, что я к деду {ездила|ездил} мебель присматривать. Назад не взял. Это я обычно пропускаю, когда рассказываю."
        - kind: explore
          said: ["что за объявления", "какое самое смешное", "девять лет объявлений это мило", "ахах объявления из подъездов", "как у вас это началось"]
          answer: "Он первый начал, и пошло, с оценками по десятибалльной. Рекорд его: «Кто взял ступеньку, верните»."
        - kind: small_step
          said: ["отправь ему смешное объявление", "напиши еще раз", "скинь просто фотку без слов", "апрель давно был попробуй снова", "пошли ему что нибудь дурацкое"]
          answer: "Была такая мысль. Но если он промолчит на хорошее объявление, значит, всё серьёзно. Мне надо набраться духу."
        - kind: reframe
          said: ["может он еще не готов", "он наверное не знает что ответить", "вдруг ему тоже стыдно", "молчит не значит ненавидит", "может у него свое что то происходит"]
          answer: "Он на приглашение на свадьбу пять месяцев отвечал, а был свидетелем. Я как-то не {представляла|представлял}, что он тоже сидит и смотрит в экран."
        - kind: explore
          said: ["а он прочитал", "он видел сообщение", "так ничего и не ответил", "он тебя не заблокировал", "с апреля от него ничего"]
          answer: "Прочитал в ту же минуту. Два раза появлялось «печатает» и пропадало. Я с апреля думаю, что он там печатал."
        - kind: explore
          said: ["а как надо было написать", "по человечески это как", "какие слова были бы верные", "что не так с твоим сообщением", "что ты набираешь и не отправляешь"]
          answer: "{Пробовала|Пробовал} и с «прости» в начале, и с шуткой, и по имени. Такого, чтобы нельзя было не ответить, пока не нашлось. Всё кажется, что вот следующее."
    - confides: "Табуретка была ещё тёплая. Я ничего не {сказала|сказал}, просто весь вечер с неё не {вставала|вставал}."
      topics:
        - kind: reframe
          said: ["это тетя так решила", "ты ее не заставляла делить праздник", "она взрослый человек", "а кто придумал два захода", "это ее выбор как справлять"]
          answer: "Это она и придумала. Расписала на обороте квитанции, с часом между нами на проветривание."
        - kind: common_humanity
          said: ["такое в каждой семье есть", "родня вечно ссорится и ничего", "такое один человек не устраивает", "у многих так", "вы наверняка не первые в семье кто поругался"]
          answer: "Тётя Галя сама с сестрой шесть лет не разговаривала, из-за швейной машинки. Теперь вместе рассаду растят. Шить обе не умеют."
        - kind: joke
          said: ["зато у тети два праздника", "тебе полторта досталось", "два юбилея это же выгодно", "наполеон сам себя не съест", "тетя галя неплохо устроилась"]
          answer: "Кофточки она, между прочим, надела разные. И свечи задувала дважды, так что желаний тоже два."
        - kind: validate
          said: ["больно было увидеть кружку", "эта ложка прям в сердце", "чуть чуть разминулись как грустно", "ты его по кружке узнаешь", "тяжело знать что он только что тут был"]
          answer: "Он так и пьёт, с ложкой, глаз прищурит. Я {вызвалась|вызвался} мыть посуду и {перемыла|перемыл} всё, кроме неё."
        - kind: reframe
          said: ["костя тоже мог остаться до вечера", "половина тут его", "почему только из за тебя", "вас двое не разговаривает", "он ведь тоже не мирится"]
          answer: "Свою половину он съел и уехал заранее, это да. А я оба захода пишу на свой счёт."
        - kind: explore
          said: ["а тетя тебя винит", "что говорит тетя галя", "кто то сказал что это из за тебя", "ты ее спрашивал каково ей", "она обижается"]
          answer: "Говорит, два барана. На слове «два» она всегда настаивает."
        - kind: explore
          said: ["а костя про тебя спрашивал", "тетя сказала как он", "он тебя за обедом вспоминал", "какой он был в обед", "ты тетю про него спросила"]
          answer: "Тётя Галя говорит, съел две порции и подкрутил ей дверцу. Спросил, во сколько я приду. То ли чтобы разминуться, то ли наоборот."
    - confides: "Я вообще-то за пельменями. Стою и держу крышку морозильника, рука уже ничего не чувствует."
      topics:
        - kind: reframe
          said: ["откуда тебе было знать", "он же скрывал", "ты не телепат", "как догадаться если он всем молчал", "нельзя винить себя за чужой секрет"]
          answer: "Оля сама узнала из какого-то письма, а она с ним живёт. А мне, значит, полагалось учуять с другого конца города."
        - kind: reframe
          said: ["значит дело было не в тебе", "он злился из за мастерской", "он просто на тебе сорвался", "вот почему он так взвился", "ему было плохо еще до ссоры"]
          answer: "Он кричал, когда я ещё куртку не {сняла|снял}. Мне и тогда показалось, что для барометра многовато."
        - kind: reframe
          said: ["оля не просто так рассказала", "она хочет вас помирить", "могла ведь пройти мимо", "это же шаг навстречу", "похоже его жена за вас"]
          answer: "Могла ведь свернуть к молочке. А она специально тележку развернула. И минтай у них никто не ест."
        - kind: small_step
          said: ["спроси у оли как он", "передай ему привет", "скажи ей что скучаешь", "передай что думаешь о нем", "узнай через нее можно ли позвонить"]
          answer: "Можно сказать: «Передай, что я {спрашивала|спрашивал}». Это лёгкое, она донесёт вместе с пакетами."
        - kind: explore
          said: ["а что с мастерской", "как он сейчас", "чем он занимался", "почему он никому не сказал", "он выкарабкался"]
          answer: "Кухни делал, фамилия на вывеске. Оля говорит, теперь работает на чужих и хотя бы спит. Он с детства признаётся, только когда уже зажило."
        - kind: validate
          said: ["тяжело такое узнать", "ты за него так переживаешь", "обидно что не получилось быть рядом", "ничего себе новость посреди магазина", "конечно больно это же брат"]
          answer: "Я бы ведь {приехала|приехал}. Толку бы от меня не было, но хоть посидели бы с чебуреками."
        - kind: explore
          said: ["а как ты могла догадаться", "были какие то признаки", "что надо было заметить", "он тогда изменился", "по чему можно было понять"]
          answer: "Ну, притих немного, объявления стал реже слать. Так он и всегда был не болтун. Признаками это стало минут пять назад."
    - confides: "Я эту заметку {назвала|назвал} «Купить», чтобы не вздрагивать. Всё равно вздрагиваю."
      topics:
        - kind: small_step
          said: ["извинись только за свое", "напиши коротко", "просто с днем рождения скучаю", "хватит трех строчек", "не шли простыню скажи что скучаешь"]
          answer: "«Надо было спросить. Зря я так {сказала|сказал}. Скучаю». Столько он дочитает, и всё правда."
        - kind: reframe
          said: ["не ответит это его решение", "ты можешь сделать только свою половину", "за его ответ ты не отвечаешь", "главное отправить а там как будет", "дальше его ход"]
          answer: "То есть моя работа кончается на первой галочке. А я {собиралась|собирался} отвечать и за вторую, и за выражение его лица."
        - kind: explore
          said: ["а что с велосипедом", "ахах кама то тут при чем", "за велик зачем извиняться", "про велосипед он давно забыл", "ого аж с детства"]
          answer: "Я {каталась|катался} в его вторник. Мне было девять. Хотя в пруд на этой «Каме», если вспомнить, въехал он."
        - kind: reframe
          said: ["не бери всю вину на себя", "оставь ему его долю", "ему тоже есть за что извиниться", "не проси прощения за чужое", "виниться за все это даже нечестно"]
          answer: "На третьем экране я извиняюсь за то, что сказал он. Пожалуй, это ему и самому может пригодиться."
        - kind: explore
          said: ["что ты на самом деле хочешь ему сказать", "за что тебе правда стыдно", "какая часть твоя", "если одной фразой то что", "что там самое главное"]
          answer: "За «тебя вечно нет». Я ведь {знала|знал}, куда бью. И за то, что без спроса. А остальное там — «скучаю», только длинно."
        - kind: compliment
          said: ["хорошо что хочешь поздравить", "видно как ты его любишь", "пробовать снова это смело", "четыре экрана значит тебе не все равно", "повезло ему с тобой"]
          answer: "Я его день рождения только раз и {пропустила|пропустил}, в прошлом году. Второй раз, оказывается, не могу."
  life:
    - kind: explore
      said: ["вы были близки", "какой он костя", "расскажи про брата", "раньше ладили", "он старший или младший"]
      answer: "На два года младше и ни разу в жизни не спешил. Мы с ним разговаривали ни о чём, зато почти каждый день."
    - kind: explore
      said: ["каким был дед", "расскажи про дедушку", "вы с дедом дружили", "скучаешь по деду", "что про него вспоминаешь"]
      answer: "Каждое утро смотрел на барометр, говорил «ну-ну» и всё равно брал плащ. Вот этого «ну-ну» очень не хватает."
    - kind: explore
      said: ["что бы дед сказал", "разве он хотел бы вашей ссоры", "дедушка бы расстроился", "как бы дед вас мирил", "дед бы тебя винил"]
      answer: "Выдал бы нам двуручную пилу и ушёл. Обычно к третьему полену мы уже разговаривали."
    - kind: explore
      said: ["барометр хоть работает", "он ценный", "как он выглядит", "переменно это символично", "он старинный чтоли"]
      answer: "Деревянный, со сколом, красная цена две тысячи. «Переменно» показывает, сколько себя помню, и ещё ни разу не ошибся."
    - kind: sides
      said: ["костя ведет себя как козел", "про гребешь это он зря", "год дуться это детский сад", "я бы на него злилась", "брат твой неправ"]
      answer: "Иногда я на него страшно злюсь. А стоит кому-то согласиться, хочется сказать: полегче, это мой брат."
    - kind: explore
      said: ["ты хочешь помириться", "чего бы тебе хотелось", "простишь его", "хочешь снова общаться", "а если он сегодня позвонит"]
      answer: "Хочу, чтобы он вошёл, залез в мой холодильник и сказал, что есть нечего. Речей не надо."
