# Model-written.
en:
  rounds:
    - confides: "It's the smile I can't get over. I kept it on right through Any Other Business."
      topics:
        - kind: sides
          said: ["what a jerk", "pruitt is a nasty piece of work", "that was so rude and unfair", "he stole your credit and insulted you wtf", "im furious for you", "the nerve of that man"]
          answer: "It was unfair, wasn't it? I've been so busy being angry with myself that I'd hardly got round to him."
        - kind: explore
          said: ["what was the perfect reply", "go on tell me the comeback", "what did you wish youd said", "what came to you on the stairs", "now i need to hear it lol"]
          answer: "“I did lift a finger, Mr Pruitt. Would you like to see which?” I said it to a fire extinguisher."
        - kind: reframe
          said: ["you were shocked not a coward", "freezing isnt cowardice", "he blindsided you", "anyone would be speechless at that", "one silent moment doesnt make you a coward"]
          answer: "I did think he was turning round to thank me. I'd got my modest face ready, and there wasn't time to change it."
        - kind: compliment
          said: ["you got the roof fixed", "five months of work is the opposite of cowardly", "you did the real work whatever he says", "the whole building is dry thanks to you", "you took on a landlord and won"]
          answer: "It is a good roof. I sometimes cross the road just to look at it."
        - kind: me_too
          said: ["i always think of the comeback later too", "same i just smile and freeze", "someone took credit for my work too", "happens to me all the time", "im still replying to stuff from years ago"]
          answer: "You too? There must be one of us on every staircase in the country, being devastating."
        - kind: explore
          said: ["why did you smile", "what stopped you saying something", "what did you feel in that moment", "what were you afraid would happen", "what went thru your head"]
          answer: "My ears went hot and everything else went white. The smile comes on by itself, like the light in a fridge."
        - kind: explore
          said: ["what exactly did he say", "what were his words", "did he really name you", "how did he put it", "what did he say about you"]
          answer: "“It's a pity some people never lift a finger,” and then my name, in case of doubt. He'd just had a round of applause. I'd joined in."
        - kind: explore
          said: ["what was wrong with the roof", "how did you get it fixed", "why did it take five months", "was it leaking", "what did you do for the roof"]
          answer: "It let the rain in on the top floor, and the landlord called it condensation. I just kept on at him, from November to April. It wasn't much to watch."
    - confides: "I've started doing his lines too. I give him a little stammer at the end, which he hasn't got."
      topics:
        - kind: common_humanity
          said: ["nearly everyone freezes", "its a reflex the words come when youre safe", "most people wouldnt have said anything", "freezing has nothing to do with spine", "did anyone else there speak up"]
          answer: "There were fourteen people in that room, and none of them found anything to say either. I haven't called them names."
        - kind: joke
          said: ["how did the shampoo take it", "bet the shampoo is sorry now", "lol the shampoo never stood a chance", "standing ovation from the conditioner", "poor shampoo"]
          answer: "The shampoo has no answer to it. The conditioner fell over during part three, which I took as a tribute."
        - kind: explore
          said: ["what are the three parts", "lets hear the speech", "what do you say in it", "try it on me", "wheres the pause for laughter"]
          answer: "Part one is the dates. Part two asks him the roofer's name. Then the laugh. Part three is just “it hurt”, and I tend to rush that."
        - kind: me_too
          said: ["i win all my arguments in the shower too", "same i rehearse for days", "ive given that exact speech to my mirror", "my shampoo has heard it all as well", "i do this in the car"]
          answer: "So it's not just my bathroom. Undefeated too, I expect. It's a shame about the venue."
        - kind: small_step
          said: ["get out of the cold water", "go get warm", "grab a towel and make some tea", "dont freeze for that man", "give yourself a night off from it"]
          answer: "I have gone a bit blue. He's had my roof, I don't see why he should have my hot water as well."
        - kind: reframe
          said: ["you had three seconds then and days now", "its easy with rehearsal", "not fair to compare it to the ninth draft", "only people in films reply that fast", "you didnt have a script at the time"]
          answer: "It wasn't much good until the sixth go, to be honest. I'd have needed the meeting to wait until Wednesday."
    - confides: "I only wanted a stamp. I've been on the floor with this for half an hour, reading it like someone else's post."
      topics:
        - kind: reframe
          said: ["a doormat doesnt write 23 letters", "thats not just paper its proof", "writing is standing up too", "those letters got a roof fixed", "that was you being brave on paper"]
          answer: "It's thick, I'll give it that. The landlord's office got to know my envelopes. I'm told somebody used to sigh."
        - kind: explore
          said: ["what kept you going", "why didnt you give up", "where did you find the nerve", "what made you write so many", "how come you could fight for that"]
          answer: "Mrs Adeyemi was sleeping in her armchair because of the drip. I don't seem to freeze when it's for somebody else."
        - kind: compliment
          said: ["i will not be going away is badass", "what a line", "that last letter gave me chills", "id be scared to get that letter", "love that opening sentance"]
          answer: "I wrote that at one in the morning and didn't even add “kind regards”. The scaffolding came nine days later."
        - kind: explore
          said: ["who is mrs adeyemi", "is she ok now", "a bucket on her bed omg", "does she know it was you", "tell me about the old lady"]
          answer: "Top floor, eighty-four, didn't want a fuss. She's dry now. She missed the meeting, but she held the torch for the photograph, so she knows."
        - kind: reframe
          said: ["you stand up for other people", "you deserve the same defence you gave her", "fight for yourself like you did for her", "youre brave when its for someone else", "what if he had said it about mrs adeyemi"]
          answer: "If he'd said it about her I'd have been on my feet. I've never thought of taking myself on as a case."
        - kind: small_step
          said: ["show people the folder", "keep those letters as evidence", "bring it to the next meeting", "put copies on the noticeboard", "let the neighbours see who wrote them"]
          answer: "They're all dated, and they've all got my name at the bottom. I won't put it back in the drawer just yet."
        - kind: explore
          said: ["whats in the letters", "what did you write to the landlord", "tell me about the folder", "who wrote those 23 letters", "what did the last one say"]
          answer: "All mine, about one a week. The first says “sorry to trouble you”. By the tenth I'm quoting the lease, and by the twentieth the law. You can watch somebody losing their manners."
    - confides: "It was the funny bone, too. I waited until he'd gone round the landing before I rubbed it."
      topics:
        - kind: reframe
          said: ["its just a habit", "sorry slips out automatically", "a reflex isnt who you are", "habits can change", "it was autopilot it didnt mean anything"]
          answer: "I did say it to a bollard last week. I suppose I don't consider the bollard to have won."
        - kind: sides
          said: ["he should have apologised", "he didnt even say thanks", "what a rude man", "he hit you and just walked off", "should have let the door go on him"]
          answer: "Not a word, and it was his box and my elbow. I've thought quite a lot since about letting go of that door."
        - kind: compliment
          said: ["you have manners and he doesnt", "holding the door is decent not weak", "being polite isnt being a doormat", "youre kind even to him", "it says more about him than you"]
          answer: "I wouldn't want to be someone who lets a door go on a man with a box. I'd just like to hold it without the apology."
        - kind: explore
          said: ["where did you learn to say sorry so much", "have you always apologised for everything", "were you like this as a kid", "who taught you to keep quiet", "why do you think the sorry comes out"]
          answer: "In our house, being quiet and polite was how you got a peaceful evening. I suppose I just got very good at it."
        - kind: me_too
          said: ["i apologise to furniture", "i say sorry when people bump into me too", "same lol", "i once said sorry to a lamppost", "i do that constantly and hate it"]
          answer: "We'd never get through a doorway, you and I. They'd find us there in the spring."
        - kind: small_step
          said: ["next time just say ow", "try saying careful instead", "practise not saying sorry once", "you could just say nothing next time", "swap sorry for excuse you"]
          answer: "“Ow.” I could manage “ow”. It's short, it's accurate, and he can hardly take the credit for it."
        - kind: explore
          said: ["what did you want to say instead", "what were you sorry for", "did you actually feel sorry", "did you mean the apology", "what did you feel when he walked off"]
          answer: "I wasn't sorry in the least, I was livid. What I meant was “mind my arm”. It went in as that and came out as “sorry”."
    - confides: "So far I've typed “Sorry to be a pain” and deleted it. That's twice now. The tea's got a skin on."
      topics:
        - kind: small_step
          said: ["send one calm line", "just tell sandra you wrote the letters", "reply with the facts", "keep it short and hit send", "correct the minutes no apology"]
          answer: "“The letters about the roof were mine.” It's not as good as the one on the stairs. But I could send it."
        - kind: reframe
          said: ["its not too late", "this is your second chance", "it still counts in writing", "youve got till friday", "they literally asked for corrections"]
          answer: "It does say “any corrections”. I'd been reading that as meant for other people, about spelling."
        - kind: compliment
          said: ["writing is your strong suit", "you wrote 23 letters you can do one email", "youre not a coward you already pressed reply", "you beat the landlord this way", "channel i will not be going away"]
          answer: "It is my home ground. Nobody can look at me while I'm doing it. I suppose this would only be number twenty-four."
        - kind: explore
          said: ["whats the worst that could happen", "what are you scared of", "whats stopping you", "are you worried what pruitt will say", "what do you think happens if you send it"]
          answer: "That they'll think I'm petty, and he'll stop speaking to me on the stairs. Said aloud, the second one has its attractions."
        - kind: small_step
          said: ["attach the letters", "send her a photo of the folder", "let the evidence speak", "forward the landlords reply", "just include the dates as proof"]
          answer: "I've got the landlord's last one, which begins “Further to your many letters”. I'd hardly have to add a thing."
        - kind: company
          said: ["ill stay while you type", "want to draft it together", "im right here with you", "ive got your back", "you can read it to me first"]
          answer: "Would you stay? You needn't do anything. It's just easier with somebody on my side of the screen."
        - kind: explore
          said: ["what would you write", "what do you want the correction to say", "how would you put it in one sentence", "what should the minutes say", "whats the plain version"]
          answer: "“Small correction: it was me who wrote to the landlord about the roof.” No finger, no three parts. I might even take out “small”."
  life:
    - kind: explore
      said: ["who is mr pruitt", "is he always like this", "whats his problem", "does he do this to other people", "whats this neighbour like"]
      answer: "Flat two. He owns a clipboard. He's like it with everyone, and last year he accepted thanks for the daffodils, which come up by themselves."
    - kind: explore
      said: ["did he do anything for the roof", "why did they thank him", "how did he get the credit", "did pruitt help at all", "why do people think it was him"]
      answer: "He stood in the car park with his hands behind his back while the roofers worked. Everyone saw him. Nobody sees you post a letter."
    - kind: explore
      said: ["do the neighbours know it was you", "did anyone stick up for you", "does anybody know the truth", "have you told anyone", "did someone say anything afterwards"]
      answer: "One or two must know. The woman in number six gave me a look afterwards, a nice one. I never announced it. I thought the roof would speak for itself."
    - kind: explore
      said: ["how long have you lived there", "do you like your building", "what are the other neighbours like", "would you move", "is it a nice place otherwise"]
      answer: "Seven years, third floor. I like it. People take in each other's parcels. It's a very good building with one Mr Pruitt in it."
    - kind: explore
      said: ["would you call a friend a coward for this", "what would you tell someone else", "if it happened to me would you think i was weak", "would you judge anyone else so hard", "what if your mate had frozen"]
      answer: "No. I'd say “what a horrible man” and put the kettle on. It wouldn't cross my mind to review their performance."
    - kind: explore
      said: ["what do you actually want", "do you want an apology", "is it the credit that matters", "what would make it feel better", "what would put it right"]
      answer: "I don't need a plaque. I'd just like it known that I lifted a finger."
ru:
  rounds:
    - confides: "Больше всего не могу себе простить улыбку. Она продержалась до самого пункта «Разное»."
      topics:
        - kind: sides
          said: ["вот же хам", "борис палыч козел", "это подло и несправедливо", "присвоил да еще и унизил", "меня аж трясет за тебя", "ну и наглость"]
          answer: "Несправедливо ведь, да? Я так {занята|занят} злостью на себя, что до него очередь ещё не дошла."
        - kind: explore
          said: ["а что за ответ", "ну ка расскажи что придумала", "что хотелось ему сказать", "что пришло в голову на лестнице", "теперь мне интерестно что за фраза"]
          answer: "«Борис Палыч, к крыше вы имеете отношение только как человек, у которого она поехала». Слышал это мусоропровод."
        - kind: reframe
          said: ["это шок а не трусость", "растеряться не значит быть тряпкой", "он застал тебя врасплох", "от такого любой онемеет", "один раз промолчал и сразу тряпка что ли"]
          answer: "Я ведь {думала|думал}, он поворачивается меня благодарить. Уже и скромное лицо было готово, а сменить не хватило времени."
        - kind: compliment
          said: ["крышу то починили благодаря тебе", "пять месяцев бодаться с ук это сила", "тряпка бы ремонта не добилась", "ты сделал дело что бы он ни говорил", "дожать управляйку это подвиг"]
          answer: "Крыша хорошая. Я иногда отхожу к гаражам, чтобы на неё посмотреть."
        - kind: me_too
          said: ["я тоже придумываю ответ потом", "жиза", "тоже стою и улыбаюсь когда хамят", "мою работу тоже присваивали", "я до сих пор отвечаю на обиды пятилетней давности"]
          answer: "И ты? Наверное, в каждом подъезде стоит между этажами кто-нибудь из наших и блистает."
        - kind: explore
          said: ["а почему ты улыбнулась", "что помешало ответить", "что ты почувствовал в тот момент", "чего было страшно", "что было в голове тогда"]
          answer: "Уши горячие, в голове бело. А улыбка включается сама, как лампочка в холодильнике."
        - kind: explore
          said: ["а что именно он сказал", "как это прозвучало дословно", "он прямо тебя назвал?", "какими словами", "что он про тебя сказал"]
          answer: "«А некоторые палец о палец не ударили», и меня по имени, чтобы никто не гадал. Ему как раз похлопали. И я, между прочим, {хлопала|хлопал}."
        - kind: explore
          said: ["а что было с крышей", "как ты добилась ремонта", "почему целых пять месяцев", "она текла?", "что ты сделал для крыши"]
          answer: "Текла на пятый этаж, а в управляющей компании это называли конденсатом. Я просто не {давала|давал} им про нас забыть, с ноября по апрель. Зрелище не из ярких."
    - confides: "Я уже и за него реплики подаю. В конце он у меня слегка заикается, чего в жизни за ним не водится."
      topics:
        - kind: common_humanity
          said: ["почти все цепенеют", "это рефлекс слова приходят потом", "большинство бы промолчало", "ступор это не про характер", "а кто нибудь там вобще возразил"]
          answer: "Там стояло четырнадцать человек, и никто не нашёлся. Их я почему-то никак не обзываю."
        - kind: joke
          said: ["и что шампунь", "шампунь наверное в шоке", "бедный шампунь", "мочалка аплодирует стоя", "ахах шампунь уже раскаялся"]
          answer: "Шампуню крыть нечем. Бальзам на третьей части упал с полки, я считаю это успехом."
        - kind: explore
          said: ["что за три части", "давай послушаю речь", "что ты там говоришь", "порепетируй на мне", "а где пауза для смеха"]
          answer: "В первой даты. Во второй я спрашиваю, как звали прораба. Тут смех. А третья — просто «мне было обидно», и её я проговариваю быстро."
        - kind: me_too
          said: ["я тоже в душе всех побеждаю", "тоже репетирую по три дня", "мой шампунь и не такое слышал", "я так с зеркалом спорю", "у меня то же самое за рулем"]
          answer: "Значит, не только у меня такая ванная. И тоже, наверное, без поражений. Жаль, зал маленький."
        - kind: small_step
          said: ["вылезай из холодной воды", "иди грейся", "полотенце и горячий чай", "не мерзни из за него", "отдохни от этого хоть вечер"]
          answer: "Да, я уже синею. Крышу он себе забрал, не отдавать же ему ещё и бойлер."
        - kind: reframe
          said: ["там было три секунды а тут три дня", "с репетициями любой может", "нечестно сравнивать с девятым дублем", "так быстро отвечают только в кино", "у тебя же не было заготовки"]
          answer: "Честно говоря, прилично стало выходить только с шестого раза. Собранию пришлось бы подождать до среды."
    - confides: "Мне нужна была только квитанция. Полчаса сижу на полу и читаю, как чужие письма."
      topics:
        - kind: reframe
          said: ["размазня не напишет 23 заявления", "это не бумажки а доказательство", "писать это тоже бороться", "эти бумажки крышу починили", "вот он твой характер в папке"]
          answer: "Папка толстая, не спорю. В управляющей компании меня узнавали по шагам и сразу уходили на обед."
        - kind: explore
          said: ["что не давало бросить", "откуда силы брались", "почему ты не сдалась", "ради чего столько писал", "а тут как смелости хватило"]
          answer: "Анна Ильинична из-за этой капели спала в кресле. Когда за другого, я почему-то не цепенею."
        - kind: compliment
          said: ["я не отстану это мощно", "вот это фраза", "аж мурашки от последнего заявления", "я бы на месте ук испугался", "я не отстану звучит круто"]
          answer: "Это написано в час ночи, даже без «с уважением». Через девять дней привезли рубероид."
        - kind: explore
          said: ["кто такая анна ильинична", "как она сейчас", "таз на кровати ужас", "она знает что это ты", "расскажи про соседку"]
          answer: "Ей восемьдесят четыре, всё просила никого не беспокоить. Теперь у неё сухо. На собрании её не было, но она знает: сама мне фонариком светила на таз."
        - kind: reframe
          said: ["за других ты умеешь стоять", "за себя бы так", "ты заслуживаешь такой же защиты", "ради другого ты смелый", "а если бы он так про анну ильиничну сказал"]
          answer: "Скажи он такое про неё, я бы не {смолчала|смолчал}. А на себя завести папку как-то не приходило в голову."
        - kind: small_step
          said: ["покажи папку соседям", "сохрани это как доказательство", "принеси на следующее собрание", "повесь копии в подъезде", "пусть люди увидят кто писал"]
          answer: "На каждом входящий номер и моя фамилия. Пожалуй, обратно в шкаф пока убирать не буду."
        - kind: explore
          said: ["а что в этих заявлениях", "что ты им писала", "расскажи про папку", "кто написал 23 заявления", "что было в последнем"]
          answer: "Все мои, примерно по одному в неделю. В первом «извините за беспокойство». В десятом уже Жилищный кодекс, в двадцатом жилинспекция. Прямо видно, как человек теряет застенчивость."
    - confides: "Резина, между прочим, шипованная. Ногу я {потёрла|потёр}, только когда он скрылся за поворотом."
      topics:
        - kind: reframe
          said: ["это просто привычка", "вылетело на автомате", "рефлекс это не ты", "привычки меняются", "это извините ничего не значит"]
          answer: "На той неделе я {извинилась|извинился} перед банкоматом. И ведь не считаю, что банкомат меня победил."
        - kind: sides
          said: ["это он должен извиняться", "даже спасибо не сказал", "ну и хамло", "ударил и пошел дальше", "надо было дверь отпустить"]
          answer: "Ни слова, а ведь колесо его, нога моя. Я с тех пор много думаю о том, какая у нашей двери тугая пружина."
        - kind: compliment
          said: ["у тебя есть воспитание а у него нет", "придержать дверь не слабость", "вежливый не значит коврик", "ты даже с ним по человечески", "это говорит о нем а не о тебе"]
          answer: "Хлопать дверью перед человеком с колёсами мне бы и не хотелось. Мне бы только держать её без извинений."
        - kind: explore
          said: ["откуда привычка извиняться", "ты всегда за все извиняешься", "в детстве тоже так было", "кто научил тебя молчать", "почему оно вылетает как думаешь"]
          answer: "У нас дома кто тихий и вежливый, у того и вечер спокойный. Видимо, я просто очень хорошо {выучилась|выучился}."
        - kind: me_too
          said: ["я перед мебелью извиняюсь", "меня толкнут и я тоже извиняюсь", "жиза вообще", "я как то столбу сказал простите", "тоже так делаю и бешусь"]
          answer: "Нам с тобой нельзя встречаться в дверях. Нас там найдут по весне."
        - kind: small_step
          said: ["в следующий раз скажи ай", "попробуй говорить осторожнее", "потренируйся разок не извиняться", "можно просто промолчать вместо извините", "замени на аккуратнее пожалуйста"]
          answer: "Начну, пожалуй, с «ай». Коротко, по существу, и присвоить это он не сможет."
        - kind: explore
          said: ["а что хотелось сказать", "за что ты извинилась", "ты правда чувствовал вину?", "это было всерьез?", "что почувствовала когда он ушел"]
          answer: "Какое там раскаяние, я {кипела|кипел}. Имелось в виду «смотрите, куда прёте». А на выходе почему-то получилось «извините»."
    - confides: "Пока что я {набрала|набрал} «Извините, что влезаю» и {стёрла|стёр}. Два раза. Чай уже с плёнкой."
      topics:
        - kind: small_step
          said: ["отправь одну спокойную строчку", "напиши тамаре как было", "просто факты без извинений", "коротко напиши и отправь", "попроси исправить протокол"]
          answer: "«Заявления по крыше {писала|писал} я». На лестнице было остроумнее. Зато это я, пожалуй, могу отправить."
        - kind: reframe
          said: ["еще не поздно", "вот он второй шанс", "письменно тоже считается", "до пятницы драка не кончилась", "они же сами просят поправки"]
          answer: "Там и правда написано «присылайте». Мне казалось, это для других людей и про запятые."
        - kind: compliment
          said: ["писать ты как раз умеешь", "после 23 заявлений одно сообщение ерунда", "трус бы ук не дожал", "текст это твое оружие", "вспомни свое я не отстану"]
          answer: "Письменно я на своём поле, там на меня никто не смотрит. Получается, это всего лишь двадцать четвёртое."
        - kind: explore
          said: ["чего ты боишься", "что самое страшное может случиться", "что мешает написать", "боишься что палыч ответит", "ну отправишь и что будет"]
          answer: "Решат, что я мелочусь, а он перестанет со мной разговаривать. Хотя второе, если вслух, звучит заманчиво."
        - kind: small_step
          said: ["приложи заявления", "скинь фото папки", "пусть документы говорят", "перешли ответ управляйки", "выложи сканы с датами"]
          answer: "У меня есть их последний ответ, начинается с «На Ваши многочисленные обращения». К нему и добавлять почти нечего."
        - kind: company
          said: ["я побуду рядом пока пишешь", "давай вместе составим", "я с тобой", "я на твоей стороне", "можешь сначала мне показать"]
          answer: "Побудешь? Делать ничего не надо. Просто в чате шестьдесят человек, а так нас по эту сторону хотя бы двое."
        - kind: explore
          said: ["а что бы ты написала", "какую поправку хочешь внести", "как сказать это одной фразой", "что должно быть в протоколе", "а если совсем просто"]
          answer: "«Небольшая поправка: ремонта крыши {добивалась|добивался} я». Без острот и без трёх частей. Может, даже «небольшая» уберу."
  life:
    - kind: explore
      said: ["кто такой борис палыч", "он всегда такой", "что он за человек", "он со всеми так", "чего он к тебе прицепился"]
      answer: "Со второго этажа, ходит с барсеткой. Он со всеми такой. В прошлом году принимал благодарности за сирень, а она там с семидесятых."
    - kind: explore
      said: ["он хоть что то сделал для крыши", "почему благодарили его", "как он это присвоил", "он вообще помогал", "с чего все решили что это он"]
      answer: "Пока работали кровельщики, он стоял во дворе, руки за спину. Его все видели. А как носят заявления, из окна не видно."
    - kind: explore
      said: ["соседи знают что это ты", "кто нибудь заступился", "хоть кто то знает правду", "ты кому то рассказывала", "после собрания никто не подошел"]
      answer: "Кто-то, наверное, знает. Соседка из двенадцатой потом на меня посмотрела, по-хорошему. Я ведь не {объявляла|объявлял}. Казалось, крыша сама за себя скажет."
    - kind: explore
      said: ["давно там живешь", "дом тебе нравится", "а остальные соседи какие", "переехать не хочется", "что у вас за дом"]
      answer: "Семь лет, пятиэтажка, четвёртый этаж. Мне нравится: на площадках цветы, все здороваются. Хороший дом, Борис Палыч в нём всего один."
    - kind: explore
      said: ["друга бы ты назвал тряпкой", "что бы ты сказала другому", "если бы я промолчал ты бы меня осудил", "к другим ты так же строг", "а если бы подруга растерялась"]
      answer: "Нет, конечно. {Сказала|Сказал} бы «вот же гад» и {поставила|поставил} чайник. Разбирать чужое выступление мне бы и в голову не пришло."
    - kind: explore
      said: ["а чего тебе хочется", "тебе нужны извинения", "важно чтобы признали", "от чего стало бы легче", "что бы это исправило"]
      answer: "Мемориальной доски не надо. Пусть просто знают, что палец о палец я всё-таки {ударила|ударил}."
