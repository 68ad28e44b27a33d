# Model-written.
en:
  rounds:
    - confides: "I've had the badge in my hand for an hour. I can't put it in my cousin's bin, and I can't put it back in the bag."
      topics:
        - kind: reframe
          said: ["you did a bad thing but youre not a bad person", "it was wrong but its not all of you", "one mistake doesnt define you", "youre more than the worst thing you did", "not gonna say its ok, but you arent rotten", "you messed up badly, theres still more to you"]
          answer: "Thank you for not saying it's fine. It isn't. I keep seeing Frankie put the mug down, very slowly, so as not to spill it."
        - kind: reframe
          said: ["you told the truth in the end", "owning up took guts", "you could have kept lying and didnt", "confessing counts for something", "at least you came clean", "a rotten person would have hidden it"]
          answer: "Two months late. But nobody was going to find out, and I did say it. I'd got as far as the hall three Sundays running."
        - kind: reframe
          said: ["rotten people dont feel this guilty", "the remorse shows you have a conscience", "you feel awful because you care", "if you were all bad it wouldnt hurt", "guilt means your values are still there", "you clearly regret it"]
          answer: "Something in me does object, very strongly. I wish it had spoken up that loudly in March."
        - kind: validate
          said: ["that guilt must be crushing", "sounds like a horrible week", "finding the badge must have been a gut punch", "lonely on that camp bed i bet", "its painful knowing you hurt someone you love", "the shame sounds so heavy"]
          answer: "I wake up and there's a second where I wonder why the ceiling's wrong. I don't feel entitled to mind, but I do."
        - kind: small_step
          said: ["give your partner space", "take responsibility and be honest from now on", "focus on making amends", "what matters is what you do next", "apologise and let them be angry", "learn from it and do better"]
          answer: "Space is what I've been asked for, so that's what I'm doing. It's the first thing I've got right, and it consists of staying away."
        - kind: explore
          said: ["why did you do it", "what led to it", "were you unhappy at home", "were you drunk", "what was going on with you then", "how did it happen"]
          answer: "We weren't unhappy, and I wasn't that drunk. Someone found me interesting and I liked it. I don't have a better answer yet."
        - kind: explore
          said: ["how did they take it", "what did your partner say", "what happened when you confessed", "did you get kicked out", "how did sunday go", "have you spoken since"]
          answer: "No shouting. Frankie said, “So the trains were fine,” and then asked me to go somewhere else for a while."
        - kind: me_too
          said: ["i cheated once too", "ive been where you are", "i lied to someone i loved as well", "i did the same and hated myself", "been on that camp bed", "i wrecked a relationship like this"]
          answer: "That can't be easy to say. You've been here, and you're able to be kind to someone. I didn't know that came after."
        - kind: common_humanity
          said: ["people screw up, youre human", "lots of people have done this", "nobody is perfect", "good people do hurtful things sometimes", "youre not the first", "we all have something were ashamed of"]
          answer: "I know it's common. It didn't feel common to Frankie. But I suppose they can't all be rotten right through, all those people."
        - kind: explore
          said: ["what did you say about the trains", "what was the lie", "whats this about trains", "what did you tell them back in march", "how did you cover it up", "what story did you give"]
          answer: "I came home a day late and said everything had been cancelled. Then I had to keep it up. I invented a replacement bus, and Frankie felt sorry for me."
        - kind: explore
          said: ["whats the badge", "why did you keep the badge", "what will you do with it", "is it from that conference", "how did it feel finding it", "what does the badge say"]
          answer: "It's from the conference. My name, and “Happy to chat!” underneath. I didn't keep it, I just never unpacked that pocket. It's the right name, that's what I can't get round."
    - confides: "The little dots came up, and went away, and came up again. Frankie's sitting in our kitchen, waiting. I know which chair."
      topics:
        - kind: small_step
          said: ["just answer the question", "tell the truth, yes or no", "say no i wasnt alone", "give a straight answer", "be honest even if it hurts", "reply plainly and say sorry"]
          answer: "“No, I wasn't. I'm sorry I let you say goodnight.” That's much worse to write. It's the first thing that would be any use."
        - kind: reframe
          said: ["calling yourself names is a way of dodging", "youre hiding behind liar", "self hate isnt an answer", "thats deflecting", "insulting yourself is easier than facts", "beating yourself up tells them nothing"]
          answer: "It looks like confessing, and there's not one fact in it. I've found a way to say nothing at the top of my voice."
        - kind: reframe
          said: ["this is about their pain not yours", "dont make them comfort you", "youre making it about you", "they need facts to make sense of it", "your partner deserves to know what was real", "they are trying to piece it together"]
          answer: "Frankie's going back through that week, finding out which bits happened. And I replied with something that needs a “there, there”."
        - kind: reframe
          said: ["you lied but you can be honest now", "liar isnt permanent", "this is your chance to tell the truth", "you dont have to stay that person", "every true answer counts", "you already confessed, keep going"]
          answer: "I suppose it's decided one message at a time. And there's one open in front of me."
        - kind: reframe
          said: ["they are still talking to you", "asking means they want the truth from you", "they havent shut the door", "they still think you can be straight", "a question is better than silence", "they replied fast, they want to understand"]
          answer: "Frankie could have assumed the worst and not asked. I'm still being treated as someone who might give a true answer."
        - kind: explore
          said: ["were you alone?", "so whats the real answer", "what happened that night", "was the other person there", "what would the honest reply be", "well were you"]
          answer: "I wasn't. I took the call in the bathroom, with the fan on. I've never said that to anyone until now."
        - kind: explore
          said: ["what are you scared of if you answer", "why not just tell them", "whats stopping you", "why did you dodge it", "afraid itll end things?", "what makes that question so hard"]
          answer: "We say a particular silly thing at goodnight, and I said it. If I answer, that's spoiled too, and it may be the last straw."
        - kind: validate
          said: ["thats a brutal question to face", "your stomach must have dropped", "its scary to hurt them again", "shame makes you want to hide", "this is so hard for you both", "i get why you panicked"]
          answer: "I thought Sunday was the telling. I hadn't understood that it comes in instalments, and each one lands on Frankie."
        - kind: me_too
          said: ["i do that too, grovel instead of answering", "i had to answer those questions once", "ive been the one asking, i just wanted the truth", "my ex did this and it drove me mad", "same, i say im awful to end the talk", "ive been in that exact chat"]
          answer: "So you know this conversation from the inside. It helps, and it's uncomfortable, which is probably about right."
        - kind: explore
          said: ["what does frankie need", "what does your partner need from you right now", "what do they need that name calling doesnt give", "why do you think theyre asking", "what would actually help them", "what do they want to hear"]
          answer: "To know what happened, I think. A yes or a no, so as to stop guessing which evenings were real. My opinion of myself is no use for that."
    - confides: "We'd borrowed the trolley because the crutches were rubbing. I can still feel the pull of its bad wheel."
      topics:
        - kind: reframe
          said: ["that day was real", "you cant fake laughing like that", "the love was genuine", "march doesnt erase the good years", "you werent pretending back then", "dont rewrite your whole past"]
          answer: "I did mean it. I pushed that thing two miles and had blisters for a week. There wasn't anything underneath but being happy."
        - kind: reframe
          said: ["both are you", "you can love someone and still hurt them", "people arent all good or all bad", "the same person did both", "two things can be true", "youre the one pushing the trolley too"]
          answer: "One person, then. It'd be tidier if there were two, and I could send one away."
        - kind: reframe
          said: ["it was a choice not your nature", "you werent destined to cheat", "theres no secret monster underneath", "saying you were always bad lets you off", "you chose wrong and can choose differently", "it was a decision, own that"]
          answer: "If I'm just rotten, I couldn't have helped it. But I could have. There was a moment by the lifts when I knew, and I need to look at that."
        - kind: reframe
          said: ["that memory belongs to them too", "dont take that day away from your partner", "they were really happy with you", "you looked after them when they were hurt", "you gave them that laugh", "calling it fake steals one more thing"]
          answer: "It's Frankie's good day as well. I've spoiled enough without going back three years to get that one."
        - kind: validate
          said: ["ouch, phones pick the worst moments", "that photo must hurt so much", "you miss them", "its grief for what you had", "hard to look at yourself happy", "what a cruel thing to pop up"]
          answer: "It came with music. I miss those two so much, and I'm the reason nobody can visit them."
        - kind: explore
          said: ["were you faking it that day", "what did you feel back then", "did you love them in that photo", "were you hiding anything then", "did it feel fake at the time", "honestly was it an act"]
          answer: "I had nothing to hide then. I remember thinking, I'd like this to go on for about fifty years."
        - kind: explore
          said: ["tell me about that day", "how did they break the ankle", "whats the trolley story", "what were you laughing at", "where was that", "whose idea was the trolley"]
          answer: "Frankie fell off a kerb on the first day of the holiday and refused to miss the pier. We'd just been overtaken by a mobility scooter."
        - kind: small_step
          said: ["dont delete the photo", "turn off memories for a while", "put the phone down for now", "keep it, look later", "stop scrolling old pics", "let it remind you who you want to be"]
          answer: "I had my thumb over the little bin. I'll leave it be. I don't think I should be deciding about photographs this week."
        - kind: me_too
          said: ["i doubted all my good memories too", "my phone does this to me", "i felt like a fraud after i hurt someone", "same, cant look at old photos", "i rewrote everything after my breakup", "i wondered if id always been bad as well"]
          answer: "You too. It runs backwards, doesn't it, like damp. It helps to hear that it's something people do, and not a finding."
    - confides: "She hasn't softened it once, and she's put a hot-water bottle in the camp bed every night. I don't know where to look."
      topics:
        - kind: small_step
          said: ["take two dumplings", "eat the stew", "say two please", "just have your dinner", "you still need to eat", "sit down and let her feed you"]
          answer: "I've had nothing but toast since Sunday, and it does smell good. One, perhaps. She'll give me two regardless."
        - kind: reframe
          said: ["she hates what you did and still loves you", "she can be cross and care at once", "your cousin separates the act from the person", "she knows everything and still feeds you", "try seeing yourself like she does", "she said it was shabby, not that you are"]
          answer: "She said “what you did”, I noticed. Both things in one breath, and she didn't even stop stirring."
        - kind: reframe
          said: ["starving wont undo it", "punishing yourself doesnt help your partner", "going hungry pays nothing back", "suffering isnt the same as making amends", "skipping dinner fixes nothing", "being miserable isnt an apology"]
          answer: "I'd thought that if I felt bad enough, it would count as a sort of payment. None of it's reaching Frankie, is it?"
        - kind: reframe
          said: ["food isnt a reward for being good", "everyone deserves dinner", "you dont have to earn care", "youre still family", "you can be guilty and still be loved", "its her choice who she feeds"]
          answer: "Bridget's never run it on merit, it's true. She fed Uncle Ray all through the business with the caravan."
        - kind: joke
          said: ["theres no morality test for dumplings", "even prisoners get stew", "dumplings dont judge", "didnt know there was a dumpling court", "lol banned from dumplings for life?", "sinners need carbs too"]
          answer: "Said aloud, it's not much of a sentence for the crime. I nearly laughed then, and it felt like stealing."
        - kind: compliment
          said: ["your cousin sounds great", "everyone needs someone like her", "what a wise woman", "thats real love, honest and kind", "youre lucky to have her", "i like her a lot"]
          answer: "She's been like that since she was six. I'm glad she rang Frankie, actually. Somebody from my side should have."
        - kind: validate
          said: ["kindness is hard to take when youre ashamed", "being shouted at would be easier", "that must have stung to hear", "you feel you dont deserve anything", "hard to sit at that table", "i get why it makes you squirm"]
          answer: "I could manage “shabby”. I agreed with it. It was the dumplings that nearly had me in tears."
        - kind: explore
          said: ["would you feed her if she'd done it", "what if it was the other way round", "would you turn your cousin away", "who are people like you", "should nobody who cheated get dinner", "why do you think she still feeds you"]
          answer: "If it were Bridget, I'd tell her what I thought and make up the bed. I wouldn't even find it complicated."
        - kind: explore
          said: ["are you eating at all", "how long will you punish yourself", "what would going without achieve", "when did you last have a meal", "what do you think you deserve", "when would it be enough"]
          answer: "Toast, standing up. I hadn't set an end date. I think I was waiting for someone to come and say that'll do."
        - kind: me_too
          said: ["i stop eating when i feel guilty too", "my sister did this for me", "i punished myself for ages as well", "my mum fed me after i messed up", "same, i couldnt accept kindness", "a friend took me in when i was in the wrong"]
          answer: "So you've been on the wrong end of a kindness too. It's harder to swallow than anything they could say."
        - kind: explore
          said: ["what did frankie say to her", "what did your cousin tell them", "why did she ring your partner", "how was frankie on the phone", "did she say how theyre doing", "do you mind that she called"]
          answer: "She said she was sorry, and that nobody on our side was making excuses. She won't tell me what Frankie said. She says that wasn't for me, and she's right."
    - confides: "I've got to the second page. It's the only thing I've done all week that I've been any good at."
      topics:
        - kind: small_step
          said: ["write what ill do instead", "change the title", "list actions not insults", "tear that page out and start again", "put down things you can actually stick to", "make a plan whatever they decide"]
          answer: "Answer everything, even when it makes me look worse. Don't ask to be comforted. Find out why I did it, with someone who won't let me off."
        - kind: reframe
          said: ["people can change", "once a cheat is just a saying", "its not a life sentence", "you decide if it happens again", "one time isnt always", "your past doesnt fix your future"]
          answer: "It's a comfortable saying, in its way. If it's always, there's no work to do. I'm afraid it may be up to me."
        - kind: reframe
          said: ["dont promise, show", "trust is rebuilt with actions", "small honest things over time", "words wont do it, consistency will", "just promise what you can keep", "you can prove it slowly"]
          answer: "I could start with being where I said I'd be, at the time I said. It's dull, and it'd take years. That sounds more like it."
        - kind: small_step
          said: ["just listen on saturday", "go and be honest", "let them ask whatever they need", "dont beg, dont make excuses", "apologise without calling yourself names", "show up and hear them out"]
          answer: "It's Frankie's hour. I'd been planning to fill it with a speech. I might leave the pad here."
        - kind: reframe
          said: ["they agreed to meet, thats something", "an hour is a start", "they wouldnt come if there was no point", "the door isnt shut", "they still want to see you", "saturday is a chance"]
          answer: "It's more than I'm owed. I'm trying not to build on it. It may be an hour for saying goodbye properly."
        - kind: reframe
          said: ["forgiving is up to them", "you cant control the outcome", "be better even if it ends", "they may leave and you can still change", "respect whatever they choose", "do it for yourself not to win them back"]
          answer: "I may do everything right and still not go home. I'll have to be somebody afterwards, either way."
        - kind: validate
          said: ["waiting for saturday must be agony", "youre scared of losing them", "not knowing is awful", "that list sounds painful", "of course youre terrified", "one hour with so much on it"]
          answer: "I've never been frightened of Frankie before. I keep working out how many hours it is until the hour."
        - kind: explore
          said: ["whats on the list", "is there anything good on it", "what have you written", "did you put that you confessed", "would they agree with that list", "is it the whole truth about you"]
          answer: "Coward, fake, and variations. Nothing from before March has been allowed on, nor has owning up. It's not a thorough survey."
        - kind: explore
          said: ["would you do it again", "do you want to stay together", "what do you want to say on saturday", "what are you hoping for", "what would you promise", "have you cheated before"]
          answer: "It's the only time, and I never want to be that person in that corridor again. I want to go home. I know I can't ask for it."
        - kind: me_too
          said: ["i cheated once and never again", "we got through an affair", "i had that meeting too", "i wasnt forgiven but i changed", "ive written that list about myself", "me and my partner went through this"]
          answer: "So there's something on the other side of a Saturday like this, whichever way it goes. Thank you for telling me."
        - kind: explore
          said: ["what can you do either way", "what can you do even if youre not forgiven", "whats in your hands", "what will you do whatever they decide", "what if they dont forgive you", "what depends on you now"]
          answer: "Tell the truth when I'm asked, and not make Frankie look after me. If it's over, be decent about the flat. And find out why I did it. None of that needs a yes."
  life:
    - kind: explore
      said: ["how long were you together", "are you married", "do you have kids", "do you live together", "how did you meet", "was it serious"]
      answer: "Seven years, five of them in the same flat. Not married, no children. One cat, who's stayed with Frankie, rightly."
    - kind: explore
      said: ["who was it with", "was it just once", "are you still seeing the other person", "is it over", "do you have feelings for them", "was it a colleague"]
      answer: "Someone from another firm, one night. There's been no contact since, and I don't want any. The lying was the long part."
    - kind: explore
      said: ["do you still love your partner", "whats your partner like", "do you miss them", "do you want them back", "were you happy together", "tell me about them"]
      answer: "I love Frankie very much, which I know is a bit rich. Funny, exact, can't lie at all. Never once checked up on me."
    - kind: explore
      said: ["why did you confess", "what made you tell", "did you get caught", "why wait two months", "why did you lie", "do you regret telling"]
      answer: "I wasn't caught. Frankie offered to write to the train company for me, about the refund. I couldn't stand it any longer."
    - kind: explore
      said: ["who else knows", "do you have anyone to talk to", "where are you staying", "have your friends taken sides", "is anyone supporting you", "how long can you stay there"]
      answer: "My cousin Bridget knows, and I've her box room for as long as it takes. I've left our friends to Frankie."
    - kind: reframe
      said: ["you can forgive yourself in time", "youre not beyond repair", "you can be sorry without hating yourself", "i dont think youre a monster", "you still deserve compassion", "this can make you more honest"]
      answer: "I'm nowhere near forgiving it. But I might manage being someone who did it, and is sorry, and gets up in the morning."
ru:
  rounds:
    - confides: "Час уже держу этот бейджик. И в чужое ведро выбросить не могу, и обратно в сумку не положишь."
      topics:
        - kind: reframe
          said: ["поступок плохой но ты не плохой человек", "это было неправильно но это не вся ты", "одна ошибка тебя не определяет", "ты больше чем эта измена", "оправдывать не буду, но ты не гнилой", "накосячила сильно, но в тебе есть и другое"]
          answer: "Спасибо, что не говоришь «ничего страшного». Страшно. У меня перед глазами, как Валя ставит чашку, медленно, чтобы не расплескать."
        - kind: reframe
          said: ["ты все таки сказала правду", "признаться это смелость", "мог бы и дальше врать", "ты сама созналась, это важно", "хватило духу рассказать", "гнилой бы молчал"]
          answer: "С опозданием на два месяца. Но никто бы не узнал, а я {сказала|сказал}. Три воскресенья подряд {доходила|доходил} до кухни."
        - kind: reframe
          said: ["гнилые так не мучаются", "раз стыдно значит совесть есть", "тебе больно потому что не все равно", "плохому человеку было бы плевать", "ты же раскаиваешься", "вина говорит что ты не такой"]
          answer: "Что-то во мне и правда очень против. Ему бы в марте так громко высказаться."
        - kind: validate
          said: ["тяжело с такой виной", "ужасная у тебя неделя", "еще и бейджик этот, как под дых", "одиноко на чужой раскладушке", "больно ранить того кого любишь", "стыд наверно сжирает"]
          answer: "Просыпаюсь и секунду не понимаю, почему потолок не тот. Жаловаться вроде не имею права, а всё равно худо."
        - kind: small_step
          said: ["дай вале время", "возьми ответственность и больше не ври", "думай как загладить", "важно что ты сделаешь дальше", "попроси прощения и не дави", "сделай выводы"]
          answer: "Меня попросили не появляться, вот я и не появляюсь. Первое, что у меня выходит правильно."
        - kind: explore
          said: ["почему ты это сделала", "как так вышло", "дома было плохо?", "по пьяни?", "чего тебе не хватало", "зачем изменил"]
          answer: "Дома было хорошо, и выпито было немного. Кому-то я {показалась интересной|показался интересным}, и мне понравилось. Лучше ответа пока нет."
        - kind: explore
          said: ["и что валя?", "какая была реакция", "что было когда ты признался", "тебя выгнали?", "как прошел разговор", "вы после этого говорили"]
          answer: "Без крика. Только: «Значит, рейс не переносили». А потом просьба пожить пока где-нибудь ещё."
        - kind: me_too
          said: ["я тоже изменяла", "я был на твоем месте", "тоже врала любимому человеку", "у меня так же было, ненавидел себя", "знаю эту раскладушку", "я сам так отношения разрушил"]
          answer: "Такое нелегко сказать. Значит, и у тебя было, а ты вот можешь кого-то жалеть. Я не {знала|знал}, что потом так бывает."
        - kind: common_humanity
          said: ["все ошибаются", "ты живой человек", "не ты первая не ты последняя", "святых нет", "и хорошие люди делают больно", "у каждого есть за что стыдно"]
          answer: "Знаю, что история обычная. Для Вали она не обычная. Но не могут же все эти люди быть гнилыми насквозь."
        - kind: explore
          said: ["а что ты говорила про рейс", "в чем было вранье", "при чем тут рейс", "что ты сказал тогда в марте", "как ты это скрывала", "какую историю придумал"]
          answer: "Я {вернулась|вернулся} на день позже и {сказала|сказал}, что вылет перенесли. Дальше пришлось достраивать. {Сочинила|Сочинил} ночь в аэропорту, и меня ещё жалели."
        - kind: explore
          said: ["что за бейджик", "зачем ты его хранила", "что с ним сделаешь", "он с той конференции?", "каково было его найти", "что на нем написано"]
          answer: "С той конференции. Моё имя, а ниже «участник». Я его не {хранила|хранил}, просто в этот карман с марта не {лазила|лазил}. Имя там моё, вот от чего никуда не деться."
    - confides: "«Печатает» появилось, пропало и опять появилось. Валя сидит на нашей кухне и ждёт. Я даже знаю, на какой табуретке."
      topics:
        - kind: small_step
          said: ["просто ответь на вопрос", "скажи правду, да или нет", "напиши нет не одна", "ответь прямо", "будь честным даже если больно", "напиши как было и извинись"]
          answer: "«Нет, не {одна|один}. Прости за то „спокойной ночи“». Это писать куда страшнее. Зато от этого хоть какой-то толк."
        - kind: reframe
          said: ["ты прячешься за руганью", "обзывать себя это уход от ответа", "самобичевание не ответ", "ты увиливаешь", "назвать себя лжецом проще чем сказать факт", "от твоих ярлыков никому не яснее"]
          answer: "С виду покаяние, а внутри ни одного факта. Это я {научилась|научился} молчать в полный голос."
        - kind: reframe
          said: ["сейчас речь не о тебе", "не заставляй себя утешать", "вале нужны факты", "человек хочет понять что было правдой", "ты тянешь одеяло на себя", "валя имеет право знать"]
          answer: "Валя перебирает ту неделю и выясняет, что в ней было на самом деле. А я присылаю такое, на что положено отвечать «ну что ты»."
        - kind: reframe
          said: ["ты врала но сейчас можешь не врать", "лжец это не навсегда", "вот шанс быть честным", "не обязательно такой оставаться", "каждый честный ответ считается", "ты уже признался, иди до конца"]
          answer: "Видимо, это решается по одному сообщению. И одно как раз открыто."
        - kind: reframe
          said: ["с тобой еще разговаривают", "раз спрашивает значит ждет правды", "дверь не закрыта", "тебе еще готовы верить", "вопрос лучше молчания", "валя хочет разобраться а не добить"]
          answer: "Можно ведь было решить худшее и не спрашивать. Со мной всё ещё говорят как с человеком, способным ответить."
        - kind: explore
          said: ["так ты была одна?", "а какой честный ответ", "что было в тот вечер", "тот человек был рядом?", "ну и как на самом деле", "один или нет"]
          answer: "Не {одна|один}. Я {говорила|говорил} из ванной, под вытяжку. Этого я ещё никому не {рассказывала|рассказывал}."
        - kind: explore
          said: ["чего ты боишься если ответишь", "почему не скажешь прямо", "что тебе мешает", "зачем уходишь от вопроса", "боишься что это конец?", "почему именно это так трудно"]
          answer: "У нас есть своё дурацкое слово на ночь, и я его тогда {сказала|сказал}. Отвечу — и оно тоже испорчено. Может, последним."
        - kind: validate
          said: ["страшный вопрос", "внутри все оборвалось наверно", "страшно ранить еще раз", "от стыда хочется спрятаться", "как же вам обоим тяжело", "понимаю почему ты запаниковал"]
          answer: "Я {думала|думал}, признание было в воскресенье. А оно, оказывается, частями, и каждая падает на Валю."
        - kind: me_too
          said: ["я тоже ругаю себя вместо ответа", "мне приходилось на такое отвечать", "я была с той стороны, хотелось просто правды", "бывший так же делал", "сам так закрываю разговор", "у меня была такая же переписка"]
          answer: "Значит, ты этот разговор знаешь изнутри. От этого и легче, и неуютно. Наверное, так и надо."
        - kind: explore
          said: ["что нужно вале", "что вале сейчас от тебя нужно", "чего твоя ругань не дает вале", "как думаешь зачем этот вопрос", "что вале правда помогло бы", "какого ответа от тебя ждут"]
          answer: "Знать, как было. Да или нет, чтобы больше не гадать, какие вечера были настоящими. Моё мнение о себе тут ничем не поможет."
    - confides: "Санки мы одолжили у соседей, потому что костыли скользили. До сих пор помню, как верёвка резала ладонь."
      topics:
        - kind: reframe
          said: ["тот день был настоящим", "так хохотать не притворишься", "любовь была на самом деле", "март не стирает хорошие годы", "ты тогда не играла", "не переписывай все прошлое"]
          answer: "Всё было всерьёз. Я эти санки до самой поликлиники {тащила|тащил}. И под этим не было ничего, кроме счастья."
        - kind: reframe
          said: ["и то и другое ты", "можно любить и сделать больно", "люди не черно белые", "это один и тот же человек", "правда и там и там", "с веревкой тоже ты"]
          answer: "Один человек, значит. Было бы удобнее, если бы двое и одного можно было выставить."
        - kind: reframe
          said: ["это был выбор а не натура", "тебе не было суждено изменить", "нет там никакого чудовища внутри", "всегда такой это отговорка", "ты решила плохо и можешь решать иначе", "это поступок а не сущность"]
          answer: "С гнилого какой спрос. А я ведь {могла|мог} иначе. Была минута у лифта, когда я всё {понимала|понимал}, и вот на неё надо смотреть."
        - kind: reframe
          said: ["это и валино воспоминание", "не отнимай у вали тот день", "вале с тобой было хорошо", "ты заботился когда было нужно", "этот смех подарила ты", "не порти еще и это"]
          answer: "Это ведь и Валин хороший день. Я достаточно {испортила|испортил}, чтобы ещё на три года назад за ним ходить."
        - kind: validate
          said: ["телефон умеет выбрать момент", "больно смотреть на это фото", "ты скучаешь", "горько за то что было", "тяжело видеть себя счастливой", "вот же не вовремя вылезло"]
          answer: "Ещё и под музыку. Я так скучаю по этим двоим, и это из-за меня к ним больше не зайти."
        - kind: explore
          said: ["ты правда тогда притворялась?", "что ты чувствовал в тот день", "ты любила тогда?", "тебе было что скрывать?", "тогда это казалось фальшью?", "честно, это была игра?"]
          answer: "Скрывать тогда было нечего. Помню, {подумала|подумал}: вот бы так ещё лет пятьдесят."
        - kind: explore
          said: ["расскажи про тот день", "а что с ногой было", "откуда санки", "над чем смеялись", "куда вы ехали", "чья была идея"]
          answer: "Гололёд, лодыжка, а такси во двор не заезжало. Смеялись, потому что нас обогнал карапуз на таких же санках и посмотрел с уважением."
        - kind: small_step
          said: ["не удаляй это фото", "отключи пока воспоминания", "отложи телефон", "сохрани, потом посмотришь", "не листай старые фотки", "пусть напоминает кем ты хочешь быть"]
          answer: "Палец уже был над корзиной. Оставлю. Не та неделя, чтобы мне решать судьбу фотографий."
        - kind: me_too
          said: ["я тоже сомневалась во всем хорошем", "мне телефон так же подсовывает", "тоже чувствовал себя фальшивкой", "не могу смотреть старые фото", "я после разрыва все переписала в голове", "тоже думал что всегда был плохим"]
          answer: "И у тебя так. Оно ползёт назад, как сырость. Легче знать, что это с людьми бывает, а не открытие про меня."
    - confides: "Она ни слова не смягчила и каждый вечер кладёт мне на раскладушку второе одеяло. Не знаю, куда глаза девать."
      topics:
        - kind: small_step
          said: ["бери сметану", "ешь борщ", "скажи да, клади", "просто поешь", "есть все равно надо", "садись за стол и не выдумывай"]
          answer: "Я с воскресенья на хлебе и чае, а пахнет невозможно. Ну, пол-ложки. Она всё равно положит целую."
        - kind: reframe
          said: ["она осуждает поступок а тебя любит", "можно злиться и заботиться", "сестра отделяет дело от человека", "она все знает и кормит", "посмотри на себя ее глазами", "она про поступок сказала а не про тебя"]
          answer: "«Поступок», да, я {заметила|заметил}. И то и другое на одном дыхании, даже мешать не перестала."
        - kind: reframe
          said: ["голодовкой ничего не исправишь", "вале от твоих мучений не легче", "наказывать себя бесполезно", "страдать не значит искупить", "без сметаны измена не отменится", "это не извинение"]
          answer: "Мне казалось, если мучиться как следует, это пойдёт в уплату. А до Вали из этого ничего не доходит."
        - kind: reframe
          said: ["еда не награда за поведение", "поесть заслуживает каждый", "заботу не надо зарабатывать", "ты все равно ей родня", "виноватых тоже любят", "она сама решит кого кормить"]
          answer: "Лариса и правда никогда не кормила по заслугам. Дядя Толя у неё обедал всю историю с гаражом."
        - kind: joke
          said: ["сметану выдают без справки", "даже в тюрьме кормят", "борщ не осуждает", "нет такой статьи, лишение сметаны", "пожизненно без сметаны?))", "борщ без сметаны это второй грех"]
          answer: "Вслух приговор звучит как-то несолидно. Я сейчас чуть не {засмеялась|засмеялся}, и будто чужое {взяла|взял}."
        - kind: compliment
          said: ["сестра у тебя золото", "всем бы такую", "мудрая женщина", "вот это любовь, честная", "повезло тебе с ней", "мне нравится твоя сестра"]
          answer: "Она с шести лет такая. И хорошо, что позвонила Вале. Кто-то с моей стороны должен был."
        - kind: validate
          said: ["трудно принимать заботу когда стыдно", "лучше бы наорала да", "неприятно такое слышать", "кажется что ничего не заслуживаешь", "кусок в горло не лезет, понимаю", "тяжело сидеть за этим столом"]
          answer: "«Свинский» я {выдержала|выдержал}, тут я {согласна|согласен}. А на сметане чуть не {разревелась|разревелся}."
        - kind: explore
          said: ["а ты бы ее накормила?", "если бы сестра так сделала", "ты бы ее выгнал?", "каким это таким", "всем изменившим не есть теперь?", "как думаешь почему она тебя кормит"]
          answer: "Случись такое с Ларисой, я бы {высказала|высказал} всё и {постелила|постелил}. И даже сложным бы это не казалось."
        - kind: explore
          said: ["ты вообще ешь?", "долго собираешься себя наказывать", "что это даст", "когда ела в последний раз", "а что тебе положено", "когда будет достаточно"]
          answer: "Хлеб, стоя. Срока я не {назначала|назначал}. Наверное, жду, что кто-то придёт и скажет: ну всё, хватит."
        - kind: me_too
          said: ["я тоже не ем когда виновата", "меня сестра так же приютила", "сам долго себя наказывал", "меня мама кормила после моего косяка", "тоже не могла принять заботу", "друг меня пустил когда я был неправ"]
          answer: "Значит, и тебе доставалась доброта не по заслугам. Её проглотить труднее, чем любые слова."
        - kind: explore
          said: ["а валя ей что?", "что сестра сказала вале", "зачем она звонила вале", "как там валя по ее словам", "она рассказала о чем говорили?", "тебе не обидно что она позвонила"]
          answer: "Сказала, что ей очень жаль и что у нас в родне меня никто не оправдывает. А что было в ответ, не передаёт. Говорит, это не мне было сказано, и она права."
    - confides: "Уже вторая страница. Единственное за всю неделю, что у меня хорошо получается."
      topics:
        - kind: small_step
          said: ["напиши лучше что я сделаю", "поменяй заголовок", "пиши действия а не ярлыки", "вырви лист и начни заново", "запиши то что точно выполнишь", "составь план при любом исходе"]
          answer: "Отвечать на всё, даже когда это не в мою пользу. Не просить, чтобы меня утешали. Разобраться, почему я так {поступила|поступил}, с кем-то, кто не даст увильнуть."
        - kind: reframe
          said: ["люди меняются", "это просто поговорка", "это не клеймо на всю жизнь", "повторится или нет решаешь ты", "один раз не значит всегда", "прошлое не приговор"]
          answer: "По-своему удобная присказка. Раз навсегда, то и делать ничего не надо. Боюсь, что всё-таки зависит от меня."
        - kind: reframe
          said: ["не обещай а делай", "доверие возвращают поступками", "по чуть чуть, честно и долго", "слова тут не помогут", "обещай только то что сможешь", "докажешь со временем"]
          answer: "Можно начать с того, чтобы быть там, где {сказала|сказал}, и во сколько {сказала|сказал}. Скучно и на годы. Похоже на правду."
        - kind: small_step
          said: ["в субботу просто слушай", "иди и говори честно", "дай задать все вопросы", "не умоляй и не оправдывайся", "извинись без самобичевания", "приди и выслушай"]
          answer: "Это Валин час. А я {собиралась|собирался} занять его речью. Блокнот, пожалуй, оставлю здесь."
        - kind: reframe
          said: ["на встречу согласились, это уже что то", "час это начало", "без смысла бы не встречались", "дверь не закрыта", "тебя еще хотят видеть", "суббота это шанс"]
          answer: "Это больше, чем мне причитается. Стараюсь ничего на этом не строить. Может, это час, чтобы нормально попрощаться."
        - kind: reframe
          said: ["прощать или нет решает валя", "исход от тебя не зависит", "меняйся даже если расстанетесь", "могут не простить, а жить честно можно", "прими любое решение", "делай это не ради прощения"]
          answer: "Можно всё сделать правильно и домой не вернуться. А кем-то быть после этого всё равно придётся."
        - kind: validate
          said: ["ждать субботы мучительно", "страшно потерять", "неизвестность хуже всего", "больно такой список писать", "конечно тебя трясет", "один час и столько от него зависит"]
          answer: "Я никогда раньше не {боялась|боялся} Вали. Всё считаю, сколько часов осталось до этого часа."
        - kind: explore
          said: ["что в списке", "хорошее там есть?", "что ты уже написала", "а что признался записал?", "валя бы с ним согласилась?", "это вся правда о тебе?"]
          answer: "Трусость, фальшь и синонимы. Всё, что до марта, в список не допущено, признание тоже. Исследование так себе."
        - kind: explore
          said: ["ты бы повторила это?", "хочешь сохранить отношения", "что скажешь в субботу", "на что надеешься", "что хочешь пообещать", "раньше изменял?"]
          answer: "Это был единственный раз, и в тот коридор я больше не хочу. Хочу домой. И знаю, что просить об этом нельзя."
        - kind: me_too
          said: ["я изменил один раз и больше никогда", "мы пережили измену", "у меня тоже была такая встреча", "меня не простили но я изменилась", "сам такой список писал", "мы с мужем через это прошли"]
          answer: "Значит, за такой субботой что-то есть, как бы она ни кончилась. Спасибо, что делишься."
        - kind: explore
          said: ["что ты можешь сделать при любом ответе", "что можно сделать даже если не простят", "что сейчас в твоих руках", "что будешь делать как бы ни решилось", "а если валя не простит", "что теперь зависит от тебя"]
          answer: "Отвечать правду и не вешать на Валю ещё и свои страдания. Если всё кончено, по-человечески решить с квартирой. И понять, почему я это {сделала|сделал}. Для всего этого прощения не требуется."
  life:
    - kind: explore
      said: ["сколько вы вместе", "вы женаты?", "дети есть?", "вы жили вместе", "как познакомились", "у вас все серьезно было?"]
      answer: "Семь лет, пять из них в одной квартире. Не расписаны, детей нет. Есть кот, он остался с Валей, и правильно."
    - kind: explore
      said: ["с кем это было", "это один раз?", "вы еще общаетесь с тем человеком", "там все кончено?", "чувства там есть?", "это коллега?"]
      answer: "Человек из другой фирмы, одна ночь. С тех пор ни слова, и не хочется. Долгим было враньё."
    - kind: explore
      said: ["ты любишь валю?", "расскажи про валю", "скучаешь?", "хочешь вернуться", "вам было хорошо вместе", "что валя за человек"]
      answer: "Люблю, хоть и понимаю, как это теперь звучит. Валя — человек смешной, точный и врать не умеет совсем. И ни одной проверки за все годы."
    - kind: explore
      said: ["почему решила признаться", "что заставило рассказать", "тебя спалили?", "почему два месяца молчал", "зачем врала", "не жалеешь что сказал"]
      answer: "Никто меня не ловил. Просто на столе появилась Валина претензия в авиакомпанию, за мой рейс. Дальше я не {смогла|смог}."
    - kind: explore
      said: ["кто еще знает", "есть с кем поговорить", "где ты живешь сейчас", "друзья что говорят", "тебя кто то поддерживает", "надолго ты у сестры"]
      answer: "Знает Лариса, двоюродная, у неё и живу, сколько понадобится. Общих друзей я {оставила|оставил} Вале."
    - kind: reframe
      said: ["со временем ты себя простишь", "ты не пропащий человек", "можно раскаиваться без ненависти к себе", "я не считаю тебя чудовищем", "ты тоже заслуживаешь сочувствия", "это может сделать тебя честнее"]
      answer: "До прощения мне далеко. Но быть человеком, который это сделал, жалеет и всё-таки встаёт по утрам, я, может, и смогу."
