# Model-written.
en:
  rounds:
    - confides: "Robin's talking about getting a man in to look at the boiler. I've been saying I'll see to it since the spring."
      topics:
        - kind: reframe
          said: ["you dont know they wont forgive you", "your partner might surprise u", "never is a big word", "youre assuming the worst ending", "you cant predict how theyll take it", "give them a chance before you decide"]
          answer: "I've had that conversation hundreds of times, and I always do both voices. It's true Robin's never been consulted."
        - kind: reframe
          said: ["your partner loves you more than money", "they'd be upset but theyd stay", "couples get through debt", "anger isnt the same as leaving", "they would want to help u", "love doesnt end over a loan"]
          answer: "If it were only the money, I could nearly believe that. Robin's never cared about money. It's all the times I've said \"boiler\"."
        - kind: small_step
          said: ["you need to tell them", "better they hear it from you", "come clean before they find out", "the secret is worse than the debt", "just be honest with ur partner", "the longer you hide it the harder it gets"]
          answer: "I know. I've been going to do it after Christmas, after the birthday, after the cold. I can't yet, but it's something to hear it said without shouting."
        - kind: reframe
          said: ["debt doesnt make you a bad person", "you hid it because you were scared", "owing money isnt unforgivable", "loads of people end up in debt", "ur not a monster", "you were trying to protect them"]
          answer: "It began as not wanting to spoil one weekend. I never decided to be a liar. I just kept picking the next quiet evening."
        - kind: sides
          said: ["seven calls a day is harassment", "those collectors are vultures", "they shouldnt be allowed to ring that much", "calling at dinner, what bullies", "thats hounding, its not ok", "screw that agency"]
          answer: "They start at eight and they like mealtimes. I'd been thinking of it as what I deserve. It hadn't occurred to me it might just be too many."
        - kind: validate
          said: ["thats so heavy to carry alone", "must be lonely hiding it at your own table", "living with that buzzing sounds awful", "you must be terrified all the time", "keeping that secret must be exhausting", "sorry, what a horrible way to eat dinner"]
          answer: "It's been fourteen months. I miss Robin, which is odd, with us sitting at the same table."
        - kind: me_too
          said: ["i hid debt from my wife too", "had collectors ringing me for a year", "i kept my phone on silent for the same reason", "same, my husband doesnt know", "i used to race to the post", "been there, i lied about it too"]
          answer: "You too. So you know how you can hear one particular buzz through a floor and a dozen socks. I've never met anyone I could say that to."
        - kind: explore
          said: ["why do you think theyd never forgive you?", "has ur partner been unforgiving before", "what are you most scared theyll say", "is it the money or the lying", "what makes you so sure", "have they ever held a grudge"]
          answer: "Robin once said, about some people on television, \"It's not the money, it's the lying.\" It was years ago, over crisps. I've built a lot on it."
        - kind: explore
          said: ["would you forgive them if it was reversed?", "what if they were the one hiding debt", "would u leave over this", "wouldnt you want to know", "how would you feel in their place", "if your partner owed money what would you do"]
          answer: "I'd be furious for a day, and then I'd think of Robin listening for a drawer all that time, and I'd cry. I don't lend Robin that part."
        - kind: explore
          said: ["why is the phone in the sock drawer?", "why hide it in your socks", "why not just turn it off", "cant u put it on silent", "why dont you block them", "why keep the phone upstairs"]
          answer: "If it's off, I think they'll try the house instead. So it has to be on, and I can't have it near me. The socks were meant to muffle it."
    - confides: "I said \"bless you\" when he sneezed. He was threatening me at the time. Then I sat there with the engine off until my face went back."
      topics:
        - kind: reframe
          said: ["hes paid to scare you", "its just a script", "thats a pressure tactic", "they say that to everyone", "hes bluffing to get money out of u", "empty threats, dont take his word for it"]
          answer: "Everything I know about my future, I've had from him. And he said the same in June, word for word. I think he's reading it."
        - kind: reframe
          said: ["you have rights", "collectors arent bailiffs", "they cant just come in and take stuff", "there are rules about what they can do", "theyd need a court first", "ur not powerless, the law limits them"]
          answer: "I've never looked up what he's allowed to do. I just assumed it was anything. It'd be odd if he were the only one with no rules."
        - kind: small_step
          said: ["talk to a free debt adviser", "call citizens advice", "a debt charity can deal with them for you", "get someone on your side who knows the law", "try stepchange", "get proper advice before friday"]
          answer: "There's a free place behind the library. I've walked past it on both sides of the road. I might try the side with the door."
        - kind: small_step
          said: ["dont promise money you dont have", "ring back and say what you can really afford", "ask for everything in writing", "u can take that promise back", "offer a small realistic amount", "keep a log of the calls and hang up"]
          answer: "I only said Friday to make him stop. It buys three days and costs a week's sleep. \"Please put that in writing\" might fit on my hand."
        - kind: sides
          said: ["threatening your family is disgusting", "what a bully", "he has no right to talk to you like that", "that household line is blackmail", "report that man", "owing money doesnt mean he gets to intimidate u"]
          answer: "He said it so softly, too. \"A shame.\" He knows exactly where the sore place is, because I once begged him not to ring the house."
        - kind: validate
          said: ["that call sounds terrifying", "anyone would say anything to make it stop", "hiding in the car, you poor thing", "no wonder u panicked", "feeling cornered like that is awful", "now friday is hanging over you, im sorry"]
          answer: "I'd have promised him the moon by Friday. I know that corner so well now that the woman at number twelve has started waving."
        - kind: me_too
          said: ["they said the same to me and never came", "i had those calls too", "i used to promise money i didnt have", "took mine in the car as well", "collectors threatened me for months", "same, i shook after every call"]
          answer: "You've had him too, or one of his brothers. And there you are, still with a door. I've only ever heard how it goes from his end."
        - kind: explore
          said: ["has anyone told you what he can really do?", "do you know your rights", "have u had any advice", "is that even legal", "have you checked if its true", "who have you asked apart from him"]
          answer: "Nobody. The only person I've ever discussed it with is the man collecting it. Put like that, I could do with a second opinion."
        - kind: explore
          said: ["what happens on friday?", "how much did you promise", "what will u do when you cant pay", "have you missed a promise before", "has anyone ever actually turned up", "what did they do last time"]
          answer: "I said three hundred, and I've got forty. The last time I missed one of his Fridays, what happened was that he rang on the Monday."
        - kind: explore
          said: ["is anyone on your side?", "have you heard from anyone on your own side", "whos in your corner in this", "have u spoken to a debt adviser", "has anybody stood up for you", "is there someone who could back you up"]
          answer: "Nobody's had the chance, I haven't let on that there's a side. I did ring a helpline once, and hung up when a kind voice answered. I wasn't ready for kind."
        - kind: explore
          said: ["what exactly did he say?", "what does taken further mean", "what is he threatening to do", "what did he mean about the household", "who does he say will come", "what do u think theyll do on the doorstep"]
          answer: "\"Further steps\" and \"a possible visit\". He never says what the steps are. The two big men and the neighbours at their windows, I supplied myself."
    - confides: "There was a gap just after, when we were both laughing, that was exactly the right size. I put the kettle on in it."
      topics:
        - kind: reframe
          said: ["you forgave them straight away, they might too", "they could be as kind as you were", "you didnt get angry so why would they", "give ur partner the same credit", "you only asked why didnt you say", "that grace can go both ways"]
          answer: "I wasn't even being good, it just came out. All I minded was the three days of worrying. I'd never thought of that as something Robin might feel."
        - kind: reframe
          said: ["they hid something too, theyll understand", "your partner knows what its like to be scared to tell", "they just did the same thing with tape", "you both keep quiet out of fear", "three days of hiding, so they get it", "ur not the only one with a secret"]
          answer: "Robin had been parking with that side to the hedge. I recognised the workmanship. We might have more in common than I'd like."
        - kind: reframe
          said: ["the first reaction isnt forever", "that face wont stay for good", "they may be hurt at first then it passes", "shock wears off", "youre only picturing the first minute", "it'll be a bad night not a bad life"]
          answer: "I have got it on pause, that face. Nobody could actually keep it up for forty years. There'd have to be breakfast at some point."
        - kind: reframe
          said: ["you dont know what face youll get", "ur fortune telling again", "you havent given them the chance", "they expected you to be mad and were wrong", "it might be worry not disgust", "you cant be sure how theyll look"]
          answer: "Robin was certain about my face, too, and had a whole speech ready for it. And I turned up with a different one."
        - kind: small_step
          said: ["this is your opening, tell them", "say ive got a mirror of my own", "now is the perfect moment", "use the mirror to start the conversation", "say i have something to confess too", "take ur own advice and speak up"]
          answer: "\"I've got a bit of tape on something myself.\" It did go through my head. I couldn't today, but I might keep the sentence."
        - kind: validate
          said: ["that must have stung, hearing yourself say it", "i know yours feels so much bigger", "its scary imagining that look", "so close to telling and you couldnt", "that moment must have been agony", "its true it isnt just a mirror, im sorry"]
          answer: "\"Why on earth didn't you say.\" I heard it leave my mouth. And mine's the whole car, so thank you for not pretending it isn't."
        - kind: me_too
          said: ["i told my partner and the face didnt last", "my husband confessed a debt and we got through", "i was sure of the look id get too", "same, i forgive everyone but expect none", "ive been on both sides of that", "i dreaded my wifes face as well"]
          answer: "So you know about the face. It helps to hear from someone who's stood this near it. I've had nobody to compare notes with."
        - kind: explore
          said: ["how is your partner after bad news usually?", "what are they like a week later", "how did they handle the last crisis", "do they stay angry long", "what do they do when things go wrong", "have they come round before"]
          answer: "Goes very quiet, walks round the block, and comes back wanting a pen. I always stop the film before the pen."
        - kind: explore
          said: ["why didnt they tell you?", "what did they say when you asked", "were they scared of ur reaction", "how did you feel about them hiding it", "were you angry about the three days", "did you love them any less"]
          answer: "Robin said, \"I wanted to fix it first, so you'd never have to know.\" I wasn't cross for a second. I had to go and look in the fridge for a while."
        - kind: explore
          said: ["what face?", "what face do you think youll get", "what does that look like, the face", "have u seen that face before", "what expression are you dreading", "how do you think robin will look at you"]
          answer: "Not the angry one. A polite, puzzled one, as if I'd come to read the meter. I've never actually seen Robin do it. I've had to put it together from parts."
    - confides: "I've got ticket nineteen and they're on sixteen. I'm sitting on the very front of the chair, so it doesn't count as staying."
      topics:
        - kind: reframe
          said: ["theyve seen far worse", "advisers hear this all day", "nothing shocks them", "yours wont even be the worst this week", "its just a normal tuesday for them", "ur numbers wont make them blink"]
          answer: "There's a box of tissues screwed to the wall. They wouldn't have gone to that trouble just for me."
        - kind: common_humanity
          said: ["look around, youre not the only one", "everyone there has the same secret", "debt happens to nurses and men in suits", "all those phones are face down for a reason", "ordinary decent people end up there", "ur in good company"]
          answer: "One of them buzzed just now and all four of us flinched. The grandmother smiled at me. It's the most at home I've felt in a year."
        - kind: small_step
          said: ["stay in that chair", "dont leave now", "wait for your turn", "youre already there, see it through", "give it ten more minutes", "just hear what they say, nothing to lose"]
          answer: "I could stay till the nurse comes out, and see what her face is like. And then I'd be nearly next, and it'd be rude to go."
        - kind: compliment
          said: ["getting there was a huge step", "proud of you for going", "walking in took courage", "thats the hardest part done", "well done for asking for help", "u showed up, thats brave"]
          answer: "It took three lunch hours. The first two I bought a sandwich next door. I suppose I am indoors this time."
        - kind: reframe
          said: ["theyre there to help not judge", "even if its bad there are options", "theres always a way out of debt", "they can get the calls stopped maybe", "the adviser is on your side", "a big number still gets a plan"]
          answer: "I'd forgotten it was advice. I've been thinking of it as sentencing. I suppose even the worst they've seen got told what to do next."
        - kind: reframe
          said: ["you havent heard what theyll say yet", "dont hold the appointment in your head", "let them do the adding up", "ur predicting again", "you cant know its hopeless", "wait for the real answer"]
          answer: "In my version she takes her glasses off slowly. I haven't seen her yet. She may not have glasses."
        - kind: validate
          said: ["that wait must be nerve racking", "its scary letting someone see it all", "of course you want to bolt", "the shame in that room is heavy", "saying it out loud is terrifying", "i get why ur stomach is in knots"]
          answer: "Nobody's ever seen all the letters at once, including me. It's like waiting to take my clothes off for the doctor."
        - kind: me_too
          said: ["i sat in that waiting room too", "i went and they didnt bat an eyelid", "i thought mine was the worst as well", "debt advice saved me", "i nearly walked out of mine", "brought my letters in a carrier bag, same"]
          answer: "You've sat in one of these chairs, and you came out of the other door. That's worth more to me than all the leaflets on this wall."
        - kind: explore
          said: ["do you judge the others there?", "what do u think of the nurse", "is the grandma a bad person", "do they look hopeless to you", "would you tell them to go home", "what would you say to the man in the suit"]
          answer: "I think they look like nice people who've had a rotten time. If the cake tin got up to leave, I'd bar the door. I do see where this is going."
    - confides: "I've run the tap a bit so it sounds as though I'm in here for a reason. It's a receipt for bin bags. It seems too small for the job."
      topics:
        - kind: small_step
          said: ["start with ive been scared to tell you something", "just say i need to talk about money", "keep it simple and honest", "say im in trouble and i need you", "begin with im sorry and im frightened", "one true sentence is enough"]
          answer: "That's true, at least, which the crossed-out ones weren't quite. I could say it on a walk, side by side, with the receipt in my pocket."
        - kind: reframe
          said: ["waiting til its paid means years more hiding", "dont wait, itll only get harder", "you cant pay it off alone in secret", "the silence does more damage than the number", "later will hurt them more", "that day might never come"]
          answer: "At the present rate it's paid off in eleven years. I'd be saying, \"Funny story.\" I think I knew that wasn't a plan."
        - kind: reframe
          said: ["the truth wont ruin everything", "telling could bring you closer", "you dont know whats after that sentence", "it might be a relief for both of u", "honesty is how it starts mending", "they may be angry and still stay"]
          answer: "I keep thinking I'm protecting what we've got. But what we've got has me in the bathroom at midnight. There might be something better past the row."
        - kind: reframe
          said: ["there are no perfect words", "it doesnt matter how you put it", "you dont need a speech", "clumsy is fine", "they'll care that u told them not the wording", "you dont need a solution first"]
          answer: "I've been hunting for a way of saying it in which it turns out to be less. There isn't one. That does save some drafting."
        - kind: small_step
          said: ["just show them the receipt", "write it in a letter", "hand over the paper if you cant speak", "let them read it", "put it in a note and sit with them", "write it all down for ur partner"]
          answer: "Robin does take things in better on paper. If my voice went, I could just hold it out. I might copy it onto something that isn't about bin bags."
        - kind: small_step
          said: ["it doesnt have to be tonight", "pick a day", "choose a calm moment at the weekend", "go to bed and do it in daylight", "tell them on a walk", "set a date and rest for now"]
          answer: "Saturday, maybe. We usually go along the canal. A day with a name is more frightening than \"when it's paid\", but I could sleep on it."
        - kind: compliment
          said: ["writing the whole amount down is huge", "you faced the total, well done", "three tries means you want to be honest", "ur closer than youve ever been", "that took real courage", "proud of you for adding it up"]
          answer: "It's the first time all the bits have met. It's horrible, but it has an end, with a last digit. I'd thought it just went on."
        - kind: validate
          said: ["so lonely on the edge of that bath", "that first sentence is terrifying", "you must be so tired of carrying it", "of course youre scared, you love them", "my heart goes out to u", "wanting to say it and not being able is agony"]
          answer: "The one person I want to wake up and be comforted by is the one it's about. I can hear Robin breathing through the wall."
        - kind: me_too
          said: ["i told mine and it was a relief", "i rehearsed in the bathroom too", "i said id wait til it was paid as well", "same, took me months to get the words out", "we had a huge row then sorted it", "i wrote mine on a scrap of paper too"]
          answer: "You've sat on the edge of this bath, so to speak. I can't see past the first sentence, so it helps to hear a voice from anywhere near it."
        - kind: explore
          said: ["what were the three sentences?", "what did you cross out", "what have u written so far", "why did you cross them out", "how did they start", "read me the crossed out ones"]
          answer: "\"Don't panic.\" \"It's not as bad as it sounds.\" And \"You know the boiler?\" I got furthest with that one."
  life:
    - kind: explore
      said: ["how much do you owe?", "how big is the debt", "whats the total", "is it a lot", "how many loans are there", "can u ever pay it back"]
      answer: "About what a decent second-hand car costs, in three pieces. I mostly take care to think of only one piece at a time."
    - kind: explore
      said: ["how did the debt start?", "what was the money for", "was it gambling", "how did it get this bad", "what did u spend it on", "why did you borrow"]
      answer: "Nothing exciting. My overtime stopped and I didn't like to say, so the shopping went on a card. Then a loan for the card, then one for the loan."
    - kind: explore
      said: ["whats your partner like?", "how long have you been together", "are you two happy otherwise", "are u married", "do you have kids", "are you safe with them"]
      answer: "Eleven years, just the two of us. Robin's gentle, keeps receipts in date order, and warms my side of the bed. There's nothing to fear but the hurt."
    - kind: explore
      said: ["does anyone else know?", "have you told a friend", "is there anybody u can talk to", "could family help", "who supports you", "are you all alone with this"]
      answer: "There's the man at the agency, and now you. Of the two, I much prefer this."
    - kind: explore
      said: ["do they suspect anything?", "has ur partner noticed", "how have you hidden it so long", "do you share a bank account", "havent they seen the letters", "do they ask whats wrong"]
      answer: "We've separate accounts, and I'm always first to the doormat. Robin's asked twice if I'm all right, and once, very quietly, if there's someone else."
    - kind: explore
      said: ["do you have a job?", "are you paying any of it", "can u cover the rent", "is the house at risk", "is the debt in your name only", "are you still borrowing"]
      answer: "I'm working, the rent's paid, and it's all in my name only. I've stopped borrowing. I send what I can, and it vanishes like spit on an iron."
ru:
  rounds:
    - confides: "Саша уже собирается сходить к соседям, спросить, долго ли ещё. Этот ремонт у меня идёт с весны."
      topics:
        - kind: reframe
          said: ["ты не знаешь простят или нет", "может он тебя удивит", "никогда это слишком громко", "ты заранее решил за нее", "нельзя предсказать реакцию", "дай человеку шанс"]
          answer: "Я этот разговор {провела|провёл} раз двести, и всегда за двоих. Сашу, надо признать, ни разу не приглашали."
        - kind: reframe
          said: ["тебя любят не за деньги", "позлится но не уйдет", "из за долгов не бросают", "она захочет помочь", "семьи и не такое переживают", "ты ему дороже любой суммы"]
          answer: "Будь дело только в деньгах, я бы почти {поверила|поверил}. Саше деньги никогда не были важны. А вот все эти «ремонты у соседей»..."
        - kind: small_step
          said: ["надо рассказать", "лучше от тебя чем от коллекторов", "признайся пока само не всплыло", "тайна хуже долга", "скажи честно как есть", "чем дольше молчишь тем труднее"]
          answer: "Знаю. Я {собиралась|собирался} после Нового года, после дня рождения, после простуды. Пока не могу. Но хорошо, что это можно услышать без крика."
        - kind: reframe
          said: ["долг не делает тебя плохим", "ты молчишь от страха а не со зла", "это не преступление", "в долги попадают многие", "ты не чудовище", "ты же хотела уберечь"]
          answer: "Сначала просто не хотелось портить выходные. Врать я не {решала|решал}. Я каждый раз {выбирала|выбирал} ещё один спокойный вечер."
        - kind: sides
          said: ["семь звонков в день это травля", "коллекторы твари", "они не имеют права столько названивать", "даже поесть не дают, гады", "это уже преследование", "да пошли они"]
          answer: "Начинают в восемь и очень любят время еды. Я {считала|считал}, что так мне и надо. Что это может быть просто слишком, мысли не было."
        - kind: validate
          said: ["как тяжело нести это одному", "одиноко так сидеть за ужином", "жить с этим гудением ужасно", "ты наверно все время в страхе", "скрывать каждый день выматывает", "сочувствую, кусок в горло не лезет небось"]
          answer: "Уже год и два месяца. Я скучаю по Саше, хотя мы едим за одним столом."
        - kind: me_too
          said: ["я тоже скрывал кредит от жены", "мне коллекторы год звонили", "тоже телефон прятала", "у меня муж до сих пор не знает", "сам к почтовому ящику бегал первым", "знакомо, тоже врала дома"]
          answer: "И у тебя. Значит, ты знаешь, как одно-единственное гудение слышно через стену и все носки. Мне это ещё некому было сказать."
        - kind: explore
          said: ["почему ты думаешь что не простят?", "он раньше не прощал?", "что страшнее всего услышать", "дело в деньгах или во вранье", "откуда такая уверенность", "она злопамятная?"]
          answer: "Саша как-то {сказал|сказала} про героев сериала: «Дело не в деньгах, а во вранье». Давно, за семечками. Я на этом много чего {построила|построил}."
        - kind: explore
          said: ["а ты бы простил?", "если бы наоборот, ты бы ушла?", "а если б это от тебя скрывали долг", "ты бы сам хотел знать?", "что бы ты чувствовала на его месте", "поменяйся с ней местами, что тогда"]
          answer: "День бы {бушевала|бушевал}. А потом {представила|представил} бы, как Саша всё это время слушает ящик, и {разревелась|разревелся}. Саше я такого почему-то не приписываю."
        - kind: explore
          said: ["почему телефон в носках?", "зачем ты его в ящик прячешь", "почему просто не выключишь", "а на беззвучный поставить?", "почему не заблокируешь их", "зачем телефон в другой комнате"]
          answer: "Выключить страшно: не дозвонятся и начнут искать по-другому. А рядом держать не могу. На носки была вся надежда, но ящик фанерный."
    - confides: "Он чихнул, а я {сказала|сказал} «будьте здоровы». Он мне в это время угрожал. Потом ещё {стояла|стоял} у мусоропровода, пока лицо не вернулось."
      topics:
        - kind: reframe
          said: ["ему платят чтоб пугать", "это просто скрипт", "обычное давление", "они всем так говорят", "он блефует", "выездная группа это страшилка, не верь"]
          answer: "Всё, что я знаю о своём будущем, я знаю от него. И в июне он говорил то же самое, слово в слово. По-моему, он читает с листа."
        - kind: reframe
          said: ["у тебя есть права", "коллекторы не приставы", "в квартиру они войти не могут", "есть закон что им можно а что нет", "без суда ничего не заберут", "можно просто не открывать дверь"]
          answer: "Я ни разу не {смотрела|смотрел}, что ему разрешено. Казалось, что всё. Хотя странно, если он один в стране живёт без правил."
        - kind: small_step
          said: ["сходи к юристу", "есть бесплатные консультации", "найди того кто на твоей стороне", "узнай про банкротство у специалиста", "посоветуйся до пятницы", "пусть с ними юрист разговаривает"]
          answer: "Бесплатная консультация есть за поликлиникой. Я мимо неё {ходила|ходил} уже по обеим сторонам улицы. Может, попробую ту, где дверь."
        - kind: small_step
          said: ["не обещай того чего нет", "скажи сколько реально можешь", "требуй все письменно", "записывай разговоры", "перезвони и откажись от пятницы", "клади трубку когда угрожают"]
          answer: "Про пятницу я {сказала|сказал}, только чтобы он замолчал. Покупаешь три дня, платишь неделей сна. «Пришлите письменно» можно на руке записать."
        - kind: sides
          said: ["родственниками угрожать это подло", "вот мразь", "он не имеет права так разговаривать", "это шантаж", "пожалуйся на него", "долг не повод тебя запугивать"]
          answer: "И ласково так: «Жаль будет». Он знает, куда жать. Я же {сама|сам} его когда-то {умоляла|умолял} не звонить домой."
        - kind: validate
          said: ["жуткий звонок", "тут что угодно пообещаешь", "у мусоропровода, бедняга", "понятно что ты запаниковала", "ужасно когда загоняют в угол", "теперь еще и пятница висит, сочувствую"]
          answer: "Я бы ему и луну к пятнице {пообещала|пообещал}. У меня на этой площадке уже свой подоконник. Соседи думают, я курю."
        - kind: me_too
          said: ["мне то же самое говорили и не приехали", "мне тоже так звонили", "я тоже обещал лишь бы отстали", "сама в подъезд выбегала", "меня полгода группой пугали", "меня тоже после звонков трясло"]
          answer: "Значит, и тебе звонил он или кто-то из его братьев. А ты вот, и дверь на месте. Я эту историю до сих пор {слышала|слышал} только с его стороны."
        - kind: explore
          said: ["тебе объясняли что им можно?", "ты свои права знаешь?", "с кем нибудь советовалась", "это вобще законно?", "ты проверял правда ли это", "кого ты слушала кроме него"]
          answer: "Никого я не {спрашивала|спрашивал}. Долг я обсуждаю только с тем, кто его выбивает. Если так сказать, второе мнение не помешало бы."
        - kind: explore
          said: ["а что будет в пятницу?", "сколько ты пообещал", "где возьмешь деньги", "раньше срывала сроки?", "они хоть раз приезжали?", "что было в прошлый раз"]
          answer: "{Пообещала|Пообещал} тридцать тысяч, есть четыре. Когда я в прошлый раз {пропустила|пропустил} его пятницу, случилось вот что: он позвонил в понедельник."
        - kind: explore
          said: ["а на твоей стороне кто нибудь есть?", "ты слышала кого то кто за тебя", "кто тут за тебя", "с юристом не говорил?", "за тебя хоть кто то заступался", "есть кому тебя защитить"]
          answer: "Чтобы встать на мою сторону, надо знать, что она есть. Один раз я {набрала|набрал} горячую линию. Там ответили так по-доброму, что я {бросила|бросил} трубку."
        - kind: explore
          said: ["что именно он сказал?", "что за выездная группа", "чем он угрожает", "что значит беспокоить родственников", "кто должен приехать", "и что они сделают если придут"]
          answer: "«Будем принимать меры» и «возможен выезд». Какие меры, не говорит никогда. Двух амбалов и соседей у глазков я уже {сама|сам} {дорисовала|дорисовал}."
    - confides: "Там потом была пауза, когда мы отсмеялись, ровно нужного размера. Я в неё {поставила|поставил} чайник."
      topics:
        - kind: reframe
          said: ["ты же сразу простила, и тебя могут", "к тебе могут отнестись так же", "ты не разозлился, почему она должна", "поверь в него как в себя", "тебе тоже скажут зачем было молчать", "доброта работает в обе стороны"]
          answer: "Я ведь даже не {старалась|старался}, само вышло. Жалко было только этих трёх дней. Что Саше может быть так же жалко меня, я не {думала|думал}."
        - kind: reframe
          said: ["он тоже скрывал, значит поймет", "она знает каково бояться признаться", "у вас у обоих своя изолента", "вы оба молчите от страха", "три дня молчания, так что тебя поймут", "не у тебя одной секреты"]
          answer: "Саша три дня {парковался|парковалась} этим боком к кустам. Узнаю почерк. Похоже, общего у нас больше, чем хотелось бы."
        - kind: reframe
          said: ["первая реакция не навсегда", "это лицо не останется", "сначала обидится потом отойдет", "шок проходит", "ты видишь только первую минуту", "будет плохой вечер а не плохая жизнь"]
          answer: "Оно у меня и правда стоит на паузе. Сорок лет такое лицо никто не удержит. Когда-то же придётся завтракать."
        - kind: reframe
          said: ["ты не знаешь какое будет лицо", "опять гадаешь", "ты даже шанса не даешь", "твоей реакции тоже боялись и ошиблись", "может там будет тревога за тебя", "нельзя знать заранее"]
          answer: "Про моё лицо Саша тоже всё {знал|знала} заранее и речь под него {готовил|готовила}. А я {пришла|пришёл} с другим."
        - kind: small_step
          said: ["вот он момент, скажи", "скажи у меня тоже есть свое зеркало", "самое время признаться", "начни разговор с этого случая", "скажи мне тоже надо сознаться", "послушай свой же совет"]
          answer: "«У меня тоже кое-что на изоленте». Мелькнуло, да. Сегодня не {смогла|смог}, но фразу, пожалуй, приберегу."
        - kind: validate
          said: ["больно наверно было слышать свои слова", "понимаю, твое куда больше зеркала", "страшно представлять этот взгляд", "так близко было и не вышло", "мучительный момент", "да, это не зеркало, сочувствую"]
          answer: "«Зачем же было молчать». Своим ртом {сказала|сказал}. А у меня там вся машина, так что спасибо, что не делаешь вид, будто это пустяк."
        - kind: me_too
          said: ["я призналась и лицо было недолго", "муж мне сознался в долге и ничего, живем", "я тоже точно знал как посмотрят", "всех прощаю а себе не жду, как ты", "бывала с обеих сторон", "я тоже боялся ее глаз"]
          answer: "Значит, про лицо ты знаешь. Хорошо послушать человека, который стоял к нему так же близко. Мне ведь и свериться было не с кем."
        - kind: explore
          said: ["а как он обычно после плохих новостей?", "какая она через неделю", "как вы прошлую беду пережили", "долго обычно злится?", "что делает когда что то случается", "раньше отходил?"]
          answer: "Замолкает, уходит кружить по району, а потом возвращается и просит ручку. Я это кино всегда выключаю до ручки."
        - kind: explore
          said: ["а почему он молчал?", "что она ответила", "тебя боялись расстроить?", "тебе обидно было что скрывали", "ты злилась за эти три дня?", "ты стал меньше любить?"]
          answer: "Ответ был: «Хотелось сначала починить, чтобы тебя не расстраивать». Я ни секунды не {злилась|злился}. Пришлось пойти и долго смотреть в холодильник."
        - kind: explore
          said: ["какое лицо?", "что за лицо ты увидишь", "как по твоему на тебя посмотрят", "ты это лицо уже видела?", "какого взгляда ты боишься", "опиши это лицо"]
          answer: "Даже не злое. Вежливое и недоумённое, будто я квартирой {ошиблась|ошибся}. Вживую я его у Саши ни разу не {видела|видел}. Это фоторобот."
    - confides: "Передо мной трое. Сижу на самом краешке стула, чтобы не считалось, что я {осталась|остался}."
      topics:
        - kind: reframe
          said: ["там видели и похуже", "юрист такое каждый день слышит", "их ничем не удивишь", "твой случай даже не худший за неделю", "для них это рутина", "он и глазом не моргнет"]
          answer: "Там линолеум до двери протёрт дорожкой. Не я же {одна|один} его {протоптала|протоптал}."
        - kind: common_humanity
          said: ["оглянись, ты не один", "у всех тут та же тайна", "долги бывают и у медсестер и у солидных", "телефоны не зря экраном вниз", "обычные нормальные люди", "вас там целая очередь таких"]
          answer: "Сейчас у кого-то загудело, и вздрогнули все четверо. Бабушка мне улыбнулась. Я за год нигде не {была|был} настолько среди своих."
        - kind: small_step
          said: ["сиди, не уходи", "дождись очереди", "раз пришла то досиди", "потерпи еще десять минут", "просто послушай что скажут", "зайди, терять нечего"]
          answer: "Посижу, пока не выйдет медсестра, посмотрю на её лицо. А там уже почти моя очередь, и уходить неудобно."
        - kind: compliment
          said: ["дойти туда уже огромный шаг", "горжусь что ты пришел", "это смелость", "самое трудное ты сделала", "молодец что ищешь помощь", "ты уже действуешь, это сильно"]
          answer: "С третьего обеда. В первые два я {покупала|покупал} пирожок в соседней двери. Сегодня хотя бы в помещении."
        - kind: reframe
          said: ["там помогают а не судят", "даже если все плохо выход есть", "из любых долгов выбираются", "может и звонки остановят", "юрист на твоей стороне", "на любую сумму найдется план"]
          answer: "Я и {забыла|забыл}, что это консультация. {Шла|Шёл} как на оглашение. Наверное, даже самому худшему там сказали, что делать дальше."
        - kind: reframe
          said: ["тебе еще ничего не сказали", "не отвечай за юриста", "пусть сначала посчитают", "опять предсказываешь", "откуда ты знаешь что безнадежно", "прием пока был только в голове"]
          answer: "В моей версии юрист медленно снимает очки. Я его ещё не {видела|видел}. Может, у него и очков нет."
        - kind: validate
          said: ["ждать там очень нервно", "страшно показать все чужому человеку", "конечно хочется сбежать", "стыдно и тошно, понимаю", "вслух это произнести жутко", "представляю как крутит живот"]
          answer: "Все бумаги разом ещё никто не видел, включая меня. Как перед врачом, когда знаешь, что сейчас скажут раздеваться."
        - kind: me_too
          said: ["я тоже сидела в таком коридоре", "ходил, там и бровью не повели", "тоже думала что у меня хуже всех", "мне юрист очень помог", "я чуть не ушел тогда", "сама с пакетом договоров приходила"]
          answer: "Значит, и тебе знаком этот стул, и из кабинета люди выходят. Мне это нужнее, чем все памятки на стене."
        - kind: explore
          said: ["ты этих людей осуждаешь?", "что думаешь про медсестру", "бабушка по твоему плохая?", "они выглядят безнадежными?", "им бы ты тоже сказал уходить", "что бы ты сказала тому в пальто"]
          answer: "По-моему, хорошие люди, которым не повезло. Если бабушка соберётся уходить, я дверь загорожу. Да, я вижу, к чему это."
    - confides: "Воду я {пустила|пустил} тонкой струйкой, будто я тут по делу. Чек за мусорные пакеты. Мелковат для такой новости."
      topics:
        - kind: small_step
          said: ["начни с мне страшно тебе сказать", "скажи надо поговорить про деньги", "просто и честно", "скажи у меня беда и ты мне нужен", "начни с прости я боялась", "хватит одной честной фразы"]
          answer: "Это хотя бы правда. Можно на улице, на ходу, чтобы не глаза в глаза. А чек пусть будет в кармане."
        - kind: reframe
          said: ["когда выплачу это еще годы вранья", "не тяни, будет только труднее", "в одиночку тайком не выплатишь", "молчание рушит сильнее суммы", "потом будет больнее", "этот день может не настать"]
          answer: "Такими темпами я выплачу через одиннадцать лет. И начну: «Смешная история». Кажется, я и {сама|сам} {знала|знал}, что это не план."
        - kind: reframe
          said: ["правда не разрушит все", "это может вас сблизить", "ты не знаешь что будет после", "вам обоим станет легче", "с честности все и чинится", "рассердится но останется"]
          answer: "Мне всё кажется, я берегу то, что у нас есть. А есть у нас я в ванной в час ночи. Может, за скандалом найдётся что-то получше."
        - kind: reframe
          said: ["идеальных слов нет", "неважно как начнешь", "речь не нужна", "можно коряво", "важно что скажешь а не как", "готовое решение не обязательно"]
          answer: "Я ищу такие слова, от которых сумма станет меньше. Таких нет. Что ж, экономия на черновиках."
        - kind: small_step
          said: ["просто покажи чек", "напиши письмо", "дай прочитать если не выговорить", "протяни листок", "оставь записку и сядь рядом", "изложи все на бумаге"]
          answer: "Саша с листа и правда лучше понимает. Пропадёт голос — можно просто протянуть. Только перепишу на что-нибудь без мусорных пакетов."
        - kind: small_step
          said: ["не обязательно сегодня", "выбери день", "скажи в выходной, спокойно", "иди спать, такое лучше днем", "поговорите на прогулке", "назначь себе дату и отдохни"]
          answer: "Может, в субботу. Мы обычно ходим по набережной. День с названием страшнее, чем «когда выплачу», зато с ним можно лечь спать."
        - kind: compliment
          said: ["записать всю сумму это большой шаг", "ты посмотрел правде в глаза", "три попытки значит хочешь честно", "ты ближе чем когда либо", "на это нужна смелость", "молодец что все сложила"]
          answer: "Все куски впервые встретились. Цифра жуткая, но она кончается, у неё есть последний знак. Я {думала|думал}, она просто тянется."
        - kind: validate
          said: ["как одиноко на краю ванны", "первая фраза самая страшная", "ты так устала это нести", "конечно страшно, ты же любишь", "сердце за тебя болит", "хотеть сказать и не мочь это мука"]
          answer: "Единственный человек, которого хочется разбудить и пожаловаться, — тот, кому нельзя. Слышу через стенку, как Саша дышит."
        - kind: me_too
          said: ["я рассказал и стало легче", "тоже в ванной репетировала", "я тоже хотел сначала выплатить", "месяцами не могла выговорить", "мы поругались а потом вместе разгребли", "сам на бумажке писал"]
          answer: "Значит, и тебе знаком край этой ванны. Мне за первой фразой ничего не видно, так что любой голос оттуда помогает."
        - kind: explore
          said: ["а что за три фразы?", "что ты зачеркнула", "что уже написал", "почему зачеркнул", "с чего они начинались", "прочитай зачеркнутое"]
          answer: "«Ты только не волнуйся». «Всё не так страшно, как звучит». И «Помнишь ремонт у соседей?» Третья продержалась дольше всех."
  life:
    - kind: explore
      said: ["сколько ты должен?", "большой долг?", "какая сумма всего", "много там?", "сколько кредитов", "это реально выплатить?"]
      answer: "Примерно подержанная машина, тремя кусками. Я обычно слежу, чтобы думать только про один кусок зараз."
    - kind: explore
      said: ["откуда долг?", "на что брала", "это ставки?", "как до такого дошло", "куда ушли деньги", "зачем занимал"]
      answer: "Ничего интересного. Срезали премию, говорить не хотелось, продукты пошли с кредитки. Потом кредит на кредитку, потом заём на кредит."
    - kind: explore
      said: ["какой он человек?", "вы давно вместе", "в остальном у вас хорошо?", "вы женаты?", "дети есть?", "тебе дома безопасно?"]
      answer: "Одиннадцать лет, живём вдвоём. Саша человек мягкий, хранит квитанции по месяцам и греет мне половину кровати. Боюсь я только сделать больно."
    - kind: explore
      said: ["кто нибудь еще знает?", "друзьям говорил?", "есть с кем поделиться", "родные не помогут?", "кто тебя поддерживает", "ты совсем одна с этим?"]
      answer: "Знает голос из агентства, и вот теперь ты. С тобой мне нравится гораздо больше."
    - kind: explore
      said: ["дома ничего не подозревают?", "она не замечает?", "как ты так долго скрываешь", "бюджет у вас общий?", "писем никто не видел?", "он не спрашивает что с тобой"]
      answer: "Карты у нас разные, а ключ от почтового ящика у меня. Саша дважды {спрашивал|спрашивала}, что со мной, и один раз, тихо, нет ли у меня кого."
    - kind: explore
      said: ["работа у тебя есть?", "ты что то платишь?", "на жизнь хватает", "квартира не в залоге?", "долг только на тебе?", "новых займов не берешь?"]
      answer: "Работаю, квартира ни при чём, оформлено всё на меня. Больше не занимаю. Вношу что могу, и оно исчезает, как капля на утюге."
