# Model-written.
en:
  rounds:
    - confides: "I've reread what I sent about nine times, looking for the annoying part. I've also turned the wifi off and on, in case."
      topics:
        - kind: reframe
          said: ["she's probably just busy", "maybe she's having a rough week", "she might have stuff going on that's nothing to do with you", "people get swamped, it's only two days", "she could be tired or stressed", "life gets in the way"]
          answer: "She does have a life, I've seen it. It's odd that of all the things that could be happening to Jo this week, I've only considered me."
        - kind: reframe
          said: ["she probably opened it and forgot", "long messages take longer to answer", "maybe she's waiting till she can reply properly", "i bet she answered in her head", "she read it at work and got distracted", "she's saving it for when she has time"]
          answer: "It was four paragraphs, with a subplot. You couldn't do it justice at a bus stop. I may have sent her homework."
        - kind: reframe
          said: ["you don't know that she sighed", "you can't read her mind", "silence doesn't mean she's sick of you", "that's your anxiety making up a story", "all you know is she hasn't replied", "no answer isn't an answer"]
          answer: "I can hear that sigh so clearly, and I was six miles away. All the phone actually says is “Read”. I did the sound effects."
        - kind: small_step
          said: ["just message her again", "ask if she's okay", "give her a call", "send a quick hey, thinking of you", "a little nudge is fine", "check in on her, no pressure"]
          answer: "“You all right?” would be the normal thing. I've drafted it in three tones of voice. I might give it another day and send the plainest."
        - kind: small_step
          said: ["put the phone in another room", "stop checking, it makes it worse", "go do something nice for yourself", "turn off read receipts", "make that tea and distract yourself", "go for a walk without your phone"]
          answer: "Face down was meant to be that. It's only added a wrist exercise. I've boiled this kettle three times and not had any tea."
        - kind: validate
          said: ["being left on read is horrible", "waiting on someone you care about is miserable", "no wonder you keep checking", "two days feels like forever", "it hurts when you shared something and get nothing", "sounds like you miss her"]
          answer: "I miss her, that's most of it. We used to talk rubbish every day on the way home."
        - kind: me_too
          said: ["i spiral when i'm left on read too", "i always assume they hate me", "same, i check every five minutes", "my friend did this last week and i panicked", "i overthink texts as well", "i know that face down phone thing"]
          answer: "You do the turning over too? It's a comfort. I'd assumed other people sent a message and simply went on living."
        - kind: joke
          said: ["nobody sighs at a dog in a raincoat", "she's still recovering from the cuteness", "that dog deserved a reply", "send me the dog, i'll answer", "the raincoat left her speechless", "who could ignore a dog in a coat"]
          answer: "It was yellow, with a hood. He looked like a small lifeboatman. I'm offended on his behalf as much as mine."
        - kind: explore
          said: ["is she usually quick to reply?", "has she gone quiet before?", "is this normal for her?", "has she ever said she's sick of you?", "did anything happen between you?", "what makes you think she's fed up?"]
          answer: "Usually within the hour, though she once took a week over my birthday. She's never said a cross word. It's just been a bit thinner lately."
        - kind: explore
          said: ["what did you write?", "what was the long message about?", "was it something important?", "did you ask her anything in it?", "what were you hoping she'd say?", "did it need an answer?"]
          answer: "A saga about my landlord and the boiler, then the dog. There wasn't a question in it, now I look. I only wanted a “ha”."
        - kind: explore
          said: ["how does the waiting feel?", "what's it like waiting for her?", "how are you feeling?", "how have these two days been?", "how often do you check the phone?", "what do you feel when there's nothing there?"]
          answer: "Like standing on a doorstep after I've rung the bell, for two days. Every buzz, my heart goes up, and it's the bank. I get a bit smaller each time."
    - confides: "I was at home with a baked potato when that was taken. I've pressed the little heart, so now they know I'm fine."
      topics:
        - kind: validate
          said: ["ouch, finding out from a photo hurts", "being left out really stings", "anyone would be upset seeing that", "that fourth chair, oof", "i'm sorry, that's a lonely friday", "it's okay to feel hurt that they didn't ask"]
          answer: "It's the chair. If they'd been at a table for three I'd have coped. I've been replaced by two anoraks and a scarf."
        - kind: reframe
          said: ["it was probably last minute", "maybe they just bumped into each other", "perhaps each thought someone else had asked you", "they might have assumed you were busy", "could have been a spontaneous after work thing", "more likely thoughtless than deliberate"]
          answer: "Ben and Anika do work round the corner from that pub. And those three couldn't organise a conspiracy, they can barely split a bill."
        - kind: reframe
          said: ["you don't know they discussed you", "that's a guess, not a fact", "a photo can't tell you why", "you're inventing a whole meeting", "a chair with coats is just a chair", "there's no evidence they agreed anything"]
          answer: "I've got minutes for that meeting, and who seconded it. And my whole source is some coats. You do have to put coats somewhere."
        - kind: reframe
          said: ["friends can meet without you and still love you", "one night out isn't a rejection", "not everyone goes to everything", "they can have fun and still miss you", "you must see them separately sometimes", "it doesn't mean it's nicer without you"]
          answer: "I went to the pictures with Anika last month, and we weren't voting anyone out. We just went. It looks so different from outside the photo."
        - kind: small_step
          said: ["ask them about it", "comment count me in next time", "tell them you'd have loved to come", "say you felt left out", "invite them to something yourself", "just talk to one of them"]
          answer: "“I'm in next time” is probably what a well person would put. I might, when I can type it without it sounding like a solicitor's letter."
        - kind: small_step
          said: ["stop zooming in", "close instagram for tonight", "put the photo away", "do something nice with your own evening", "ring someone else", "studying that picture will only hurt more"]
          answer: "I've been in so close I can read the answer sheet. There's nothing further in there but pixels. I could go and wash the potato dish."
        - kind: sides
          said: ["they should have invited you", "that's pretty rubbish of them", "posting it was thoughtless", "she had time for a quiz but not a reply?", "you deserve friends who include you", "i'd be annoyed at them"]
          answer: "It would have taken one text. I am a bit cross, under the worry. I'd not noticed, I was so busy taking their side."
        - kind: me_too
          said: ["i've found out from a photo too", "my friends did this to me", "same, i zoom in on everything", "i saw my mates' night out on a story once", "i always think they've voted me out", "i know that sinking feeling"]
          answer: "So you've done the zoom. It's a horrible little movement, two fingers and your whole stomach. I'm glad it isn't only me."
        - kind: explore
          said: ["what do you know for sure?", "do you know how the evening came about?", "did anyone actually say that?", "what are the facts here?", "what evidence is there they talked about you?", "could there be another explanation?"]
          answer: "I know they went and I wasn't asked. That hurts. The conversation about me, I wrote myself."
        - kind: explore
          said: ["do you usually go to the quiz?", "have they left you out before?", "do they know you'd want to come?", "is it a regular thing?", "would you have gone?", "do they normally invite you?"]
          answer: "We've been a few times, it's not a fixture. They've always asked before. I did say no to the last two, now I think, and that I'm useless at quizzes."
    - confides: "I waited all week for that buzz, and I was happy for as long as it took to unlock the phone."
      topics:
        - kind: reframe
          said: ["maybe she really did have an awful week", "take her at her word", "it sounds like it's about her, not you", "she's told you the reason", "she sounds exhausted, not cold", "a worn out friend would write exactly that"]
          answer: "If I'd had an awful week, I suppose I'd write “awful week”. It's the one reading I haven't tried."
        - kind: reframe
          said: ["she replied and apologised", "she said sorry, so she cares", "if she wanted rid of you she wouldn't have written", "she made the effort even in a bad week", "that's her keeping in touch", "nobody apologises to someone they're dropping"]
          answer: "She did say sorry. And Jo puts full stops on everything, even birthday wishes."
        - kind: reframe
          said: ["talk soon just means talk soon", "she's saying she wants to talk", "there's no hidden hint", "you're reading too much into five words", "you're translating it into something she never said", "that's a promise, not a brush off"]
          answer: "It would be a poor way to get rid of someone, offering to talk to them. I seem to own a phrasebook in which everything means “go away”."
        - kind: reframe
          said: ["it's just a full stop", "texts have no tone", "punctuation isn't a feeling", "try reading it in a warm voice", "short messages always look cold when you're anxious", "some people just type like that"]
          answer: "Jo puts full stops on everything, even birthday wishes. I've just tried it in her real voice, the tired one, and it's a different message."
        - kind: small_step
          said: ["ask her what happened", "reply sorry to hear that, here if you need me", "she might need you right now", "send something kind with no pressure", "offer to bring her dinner", "check she's okay"]
          answer: "My friend's told me she's had an awful week, and I've spent forty minutes on her punctuation. I might ask her about the week."
        - kind: small_step
          said: ["give her a few days", "let her come back when she's ready", "stop rereading it", "send a heart and leave it", "put the phone away and do your washing", "wait and see if she calls"]
          answer: "I could let “soon” have a go at being true. There's still the dryer to get through, and I could try just watching the socks."
        - kind: validate
          said: ["such a short reply after all that waiting hurts", "i see why it feels cold", "you wrote so much and got five words", "vague messages are the worst", "it's exhausting decoding every word", "you were hoping for more"]
          answer: "Five words, for four paragraphs. And nothing about the dog. I'd just wanted her to sound like her."
        - kind: me_too
          said: ["full stops scare me too", "i analyse texts like that", "i've sent that exact message and meant it", "same, ok with a dot ruins my day", "when i'm overwhelmed i write like that to people i love", "i once agonised over a thumbs up"]
          answer: "So you know how much can fit in five words, from one end or the other. There should be a little mark for “tired but fond”."
        - kind: explore
          said: ["how does she normally text?", "does she always use full stops?", "is she the type to drop hints?", "would she tell you if she was upset?", "has she ever been fake polite with you?", "is that unlike her?"]
          answer: "She punctuates everything. And she's not that polite, really. She once told me a haircut was a mistake while I was still in the chair."
        - kind: explore
          said: ["what do you think happened in her week?", "do you know what's going on with her?", "is she under a lot of stress?", "could something be wrong at her end?", "have you asked why it was awful?", "is work bad for her?"]
          answer: "I don't know. There was talk of cuts at her work, and her dad had an appointment coming up. I'd forgotten both until this second."
        - kind: explore
          said: ["have you answered her?", "what did you write back?", "what will you reply?", "did you text her back yet?", "what do you want to say to her?", "are you going to respond?"]
          answer: "Not yet. I've got “No worries!!” typed, and I'm deciding how many exclamation marks a person with no worries would use. What I mean is “I miss you”."
    - confides: "He'd even put “no rush”. I went looking for evidence against them and I've turned up my own fingerprints."
      topics:
        - kind: reframe
          said: ["if yours was an accident theirs can be too", "why is it different when it's you", "that's a double standard", "give them the same benefit of the doubt", "jo could have done exactly what you did", "you can't be the only one who forgets innocently"]
          answer: "So I'm the only person alive with hands that get full, and everyone else is running a campaign. It does sound unlikely, read back."
        - kind: reframe
          said: ["you forgot and you still like ben", "see, silence doesn't mean dislike", "you weren't sick of him", "you've just proved it isn't personal", "not replying said nothing about your feelings", "you can care and still not answer"]
          answer: "I'm very fond of Ben. I've been fond of him for the whole three weeks, without a break. None of it showed on his phone."
        - kind: common_humanity
          said: ["everyone forgets to reply sometimes", "messages get buried all the time", "we all leave people we love unanswered", "most of us assume the worst when we're waiting", "everybody has a bike pump text somewhere", "people are just scattered"]
          answer: "I read it on the stairs with my hands full. That's all that happened. I hope Ben hasn't been reading it the way I would."
        - kind: small_step
          said: ["reply to ben now", "text him sorry, just saw this", "it's not too late to answer", "ask if he still needs the pump", "lend him the pump, good excuse to meet", "send him a quick apology"]
          answer: "“Do you still have a flat tyre” is quite an opener, after three weeks. I might. I'd be delighted to get it, if it were me."
        - kind: reframe
          said: ["maybe ben thinks you're ignoring him", "he might be worrying just like you", "perhaps they think you've pulled away", "that could be why he didn't ask you to the quiz", "from his side you're the silent one", "he may think you're sick of him"]
          answer: "Oh. From where Ben sits, I'm the one who went quiet. It had never occurred to me that anyone might be turning a phone over about me."
        - kind: small_step
          said: ["stop scrolling back", "there's no moment where it went wrong", "you're hunting for proof that isn't there", "close the old chats", "leave the detective work", "digging through messages will only hurt"]
          answer: "I've got back to March, and it's all just people being nice and arranging to be late. It's a very poor crime scene."
        - kind: validate
          said: ["it's hard to believe you're liked when you feel like this", "silence feels so personal from the inside", "that must have been an awkward find", "you sound scared of losing them", "it's painful always expecting rejection", "don't beat yourself up about the pump too"]
          answer: "My own silences come with the reasons attached. Other people's just come. And I do so mind about these three."
        - kind: me_too
          said: ["i have so many unanswered messages", "i do this too, forget and then panic when others do", "i left my best friend on read for a month", "same, i reply in my head", "i've scrolled back looking for clues too", "i owe my sister a text right now"]
          answer: "You too, and I don't suppose you're sick of any of them. All these fond people, not answering each other."
        - kind: explore
          said: ["why didn't you answer him?", "what happened when you got his message?", "did you mean anything by it?", "were you annoyed with ben?", "how did you miss it?", "what were you doing at the time?"]
          answer: "I read it on the stairs with my hands full, thought “yes, of course”, and felt I'd replied. That's the entire scandal."
        - kind: explore
          said: ["how do you know they mean it?", "why would it be different for you?", "where does that belief come from?", "has someone dropped you like that before?", "why is it hard to believe they like you?", "have you always felt this way?"]
          answer: "A girl at school stopped speaking to me one Monday, and I never found out why. I think I've been trying to spot it early ever since."
        - kind: explore
          said: ["did you find where it went wrong?", "what were you looking for in the old messages?", "did you find anything?", "was there a moment it changed?", "how far back did you scroll?", "anything bad in the chats?"]
          answer: "I was after a joke that fell flat, or a day they all went cool. I've been through months and there isn't one. The only person who's dropped anybody in there is me."
    - confides: "They've got on to whether egg is antisocial. I have strong views on egg, and I'm sitting here like someone listening at a door."
      topics:
        - kind: small_step
          said: ["just send it", "press send!", "go on, ask", "hit the button before you overthink", "the only way to know is to send it", "be brave, it's four words"]
          answer: "My thumb's gone a bit numb up there. It would be over in a second, and they're only on sandwiches. I might count to three."
        - kind: reframe
          said: ["you're in the group chat, you're already invited", "they wouldn't plan it in front of you otherwise", "it's an open invitation", "you don't need permission, you're one of them", "they posted it where you'd see it", "you're not one more, you're part of the group"]
          answer: "What they wrote is “who's in?”, in a chat that has me in it. The faces are all my own work."
        - kind: reframe
          said: ["you can't see their faces", "you're answering for them", "that's mind reading again", "let them speak for themselves", "you don't know it would be pity", "you've rejected yourself before they could"]
          answer: "I've done all three faces, with eyebrows. In real life Ben has only the one expression, and it's about food."
        - kind: reframe
          said: ["they'll be glad you're coming", "they'd say yes because they like you", "nobody spends a sunday with someone out of pity", "i bet they're hoping you'll join", "they're your friends, they want you there", "they may be wondering why you're quiet"]
          answer: "They're not that charitable, it's true. Anika once left a wedding because she was bored. If she sits on a rug with me, she probably means it."
        - kind: small_step
          said: ["say i'm in and offer to bring something", "don't ask, just say count me in", "tell them you'll bring the crisps", "join in about the sandwiches", "ask what time instead", "bring cake and the bike pump"]
          answer: "“I'll bring the crisps” doesn't leave much room for pity. Nobody's mentioned crisps, either. They'd be in real trouble without me."
        - kind: small_step
          said: ["write down the facts and the guesses", "make two columns", "separate what they said from what you fear", "check what's actually in the chat", "list the evidence on paper", "go and see their real faces, then compare"]
          answer: "Under “said” I'd have “who's in?” and some remarks on cheese. Under “feared” I'd need a second sheet. It's a lopsided document."
        - kind: validate
          said: ["it's scary to ask after feeling left out", "that thumb hovering is so tense", "you want to be wanted, not tolerated", "makes sense you're nervous after this week", "putting yourself out there is hard", "watching the chat roll on without you hurts"]
          answer: "That's it, I don't just want to be let. I'd like someone to say “where's that one got to”. It's a lot to ask of a picnic."
        - kind: me_too
          said: ["i type and delete all the time", "i always feel like a pity invite", "i asked once and they were thrilled", "same, group chats make me freeze", "i've missed things because i didn't dare ask", "i hover over send too"]
          answer: "Another hoverer. I wonder how many picnics have been two people short, with both of them at home holding a thumb up."
        - kind: explore
          said: ["do you want to go?", "would you enjoy the picnic?", "what would you do if you weren't scared?", "how will you feel if you stay home?", "do you miss them?", "what would you bring?"]
          answer: "Very much. I want to lie on the grass and hear Ben be wrong about something. If I stay in I'll only be zooming in on it by six."
        - kind: explore
          said: ["would you pity a friend who asked?", "have they ever pulled faces at you?", "what's the worst that could happen?", "what did they actually write?", "how would you react if ben asked that?", "what makes you think it's pity?"]
          answer: "They wrote “who's in?”, that's all. If Ben asked for room I'd think “oh good, Ben”, and go back to my lunch. I've never actually seen the faces."
        - kind: explore
          said: ["what faces?", "what faces will they pull?", "how do you picture them reacting?", "what do you imagine they'll do?", "what does the glance mean?", "describe the faces"]
          answer: "Jo shuts her eyes for a second. Anika raises one eyebrow at Ben, and Ben does a brave little smile. They're in three separate flats, so I'm not sure how they manage it."
  life:
    - kind: explore
      said: ["how long have you been friends?", "how did you meet her?", "is she your best friend?", "are you two close?", "how do you know jo?", "how often do you usually talk?"]
      answer: "Seven years. We started the same job on the same day and got the same bus home. She moved offices in the spring, so now it's mostly the phone."
    - kind: explore
      said: ["what's she like?", "what do you love about her?", "tell me about your friend", "what do you two do together?", "is she a good friend to you?", "has she been there for you before?"]
      answer: "Brisk, funny, always eating an apple. When I had flu she left soup on the step and texted “Soup.” That's Jo at her most gushing."
    - kind: explore
      said: ["do you have other friends?", "who else can you talk to?", "do you live alone?", "have you been lonely lately?", "is there family around?", "who's in your friend group?"]
      answer: "There's Ben and Anika, we're a four. I live on my own and work from home now, so the phone has rather a lot riding on it. My brother rings on Sundays."
    - kind: explore
      said: ["did you two have a fight?", "have you done anything to upset her?", "has something changed lately?", "when did you last see her?", "how was it last time you met?", "has she been distant for long?"]
      answer: "No row, I've checked thoroughly. We had noodles a fortnight ago and she laughed till she coughed. She did look tired."
    - kind: explore
      said: ["do you often worry people don't like you?", "are you an overthinker?", "has this happened with other friends?", "have your fears ever turned out true?", "have you told her you feel this way?", "does she know you worry?"]
      answer: "I've had about forty of these scares, and been right once, at school. I've never told Jo. She thinks I'm easy-going."
    - kind: compliment
      said: ["you sound like a lovely friend", "you're not too much", "anyone would be lucky to get your messages", "you clearly care a lot about people", "your worth doesn't depend on a reply", "i'd be happy to have a friend like you"]
      answer: "That's nice to hear. I do stop in the rain to photograph dogs for people. I suppose some would call that a service."
ru:
  rounds:
    - confides: "Я своё сообщение раз девять {перечитала|перечитал}, ищу, где там надоедливое место. И вайфай {перезагрузила|перезагрузил}, мало ли."
      topics:
        - kind: reframe
          said: ["она, наверное, просто занята", "может у неё завал", "у неё могут быть свои проблемы, ты ни при чём", "всего два дня, человек закрутился", "может устала или болеет", "дела, работа, вот и молчит"]
          answer: "Своя жизнь у неё есть, я {видела|видел}. Странно, что из всего, что может происходить с Катей, я рассматриваю только себя."
        - kind: reframe
          said: ["прочитала и забыла ответить", "на длинное сообщение нужно время", "хочет ответить нормально, а не на бегу", "ответила мысленно", "открыла на работе и отвлеклась", "отложила на потом, бывает"]
          answer: "Там четыре абзаца с побочной линией. На бегу такое не осилишь. Похоже, я ей домашнее задание {отправила|отправил}."
        - kind: reframe
          said: ["ты не знаешь, что она вздохнула", "ты же не читаешь мысли", "молчание не значит надоела", "это тревога додумывает", "известно только, что ответа нет", "ты себя накручиваешь"]
          answer: "Я этот вздох так ясно слышу, а ведь до неё девять остановок. В телефоне только две галочки. Озвучка моя."
        - kind: small_step
          said: ["напиши ей ещё раз", "спроси, всё ли у неё в порядке", "просто позвони", "кинь короткое привет, как ты", "напомнить о себе нормально", "узнай, не случилось ли чего"]
          answer: "«Ты там жива?» было бы по-людски. У меня оно готово в трёх интонациях. Может, выжду день и отправлю самую простую."
        - kind: small_step
          said: ["убери телефон в другую комнату", "перестань проверять", "займись чем-нибудь приятным", "отключи эти галочки", "попей чаю и отвлекись", "выйди погулять без телефона"]
          answer: "Экраном вниз для этого и лежит. Добавилась только гимнастика для кисти. Чайник кипел три раза, чая так и не было."
        - kind: validate
          said: ["ужасно, когда прочитали и молчат", "тяжело ждать, когда человек дорог", "понятно, почему ты всё проверяешь", "два дня тянутся как вечность", "обидно поделиться и ничего не получить", "похоже, ты по ней скучаешь"]
          answer: "Я скучаю, вот и всё. Мы раньше каждый день по дороге домой болтали о ерунде."
        - kind: me_too
          said: ["я тоже схожу с ума от этих галочек", "сразу думаю, что меня ненавидят", "сам проверяю каждые пять минут", "у меня подруга недавно так же пропала", "я тоже из-за переписок переживаю", "знакомо, телефон экраном вниз"]
          answer: "И ты переворачиваешь? Уже легче. Мне казалось, другие отправляют сообщение и просто живут дальше."
        - kind: joke
          said: ["на таксу в комбинезоне не вздыхают", "она ещё отходит от умиления", "такса заслуживала ответа", "пришли таксу мне, я отвечу", "у неё от комбинезона дар речи пропал))", "как можно игнорить таксу"]
          answer: "Комбинезон жёлтый, с капюшоном. Вылитый сотрудник дорожной службы. Мне за таксу обидно не меньше, чем за себя."
        - kind: explore
          said: ["она обычно быстро отвечает?", "раньше так пропадала?", "это на неё похоже?", "она говорила, что ты надоел?", "между вами что-то случилось?", "с чего ты взяла, что надоела?"]
          answer: "Обычно в течение часа, хотя как-то молчала неделю. Плохого слова не говорила. Просто последнее время пишет пореже."
        - kind: explore
          said: ["а что ты написала?", "о чём было сообщение?", "там было что-то важное?", "ты её о чём-то спрашивал?", "какого ответа ждёшь?", "оно вообще требовало ответа?"]
          answer: "Сага про хозяйку квартиры и колонку, а в конце такса. Вопроса там, смотрю, и нет. Мне бы хватило «ахах»."
        - kind: explore
          said: ["каково это, ждать ответа?", "тяжело ждать?", "что ты сейчас чувствуешь?", "как прошли эти два дня?", "часто проверяешь телефон?", "что чувствуешь, когда там пусто?"]
          answer: "Как будто {позвонила|позвонил} в дверь и третий день стою на коврике. Телефон дзынькнет, сердце подпрыгнет, а это банк. И я каждый раз немножко уменьшаюсь."
    - confides: "Я в это время {ела|ел} дома пельмени. Лайк уже {поставила|поставил}, пусть знают, что у меня всё прекрасно."
      topics:
        - kind: validate
          said: ["обидно узнавать такое по фото", "больно, когда не позвали", "любой бы расстроился", "этот четвёртый стул, ох", "сочувствую, одинокая пятница", "ты имеешь право обидеться"]
          answer: "Всё дело в стуле. Было бы их там три, я бы {пережила|пережил}. А так меня заменили двумя пуховиками и шарфом."
        - kind: reframe
          said: ["наверное, собрались спонтанно", "может случайно пересеклись", "каждый думал, что тебя позвал другой", "решили, что ты занята", "заскочили после работы без плана", "скорее не подумали, чем нарочно"]
          answer: "Гоша с Алиной и правда живут в соседних домах. Да и заговор эти трое не потянут, они пиццу по часу выбирают."
        - kind: reframe
          said: ["ты не знаешь, что они тебя обсуждали", "это догадка, а не факт", "по фото причину не узнать", "ты придумал целое собрание", "стул с куртками это просто стул", "нет никаких доказательств"]
          answer: "У меня и протокол этого собрания есть, кто за, кто воздержался. А из источников одни куртки. Их ведь надо куда-то класть."
        - kind: reframe
          said: ["друзья могут видеться без тебя и любить тебя", "один вечер ничего не значит", "не всегда же собираться всем составом", "им может быть весело и при этом не хватать тебя", "ты ведь тоже встречаешься с кем-то отдельно", "это не значит, что втроём лучше"]
          answer: "Мы с Алиной месяц назад ходили в кино и никого при этом не исключали. Просто пошли. Снаружи фотографии всё выглядит иначе."
        - kind: small_step
          said: ["спроси у них прямо", "напиши: в следующий раз я с вами", "скажи, что тоже хотела бы", "признайся, что задело", "позови их к себе сам", "поговори с кем-то одним"]
          answer: "«Чур, в следующий раз я с вами» — так написал бы спокойный человек. Может, и напишу, когда перестанет выходить досудебная претензия."
        - kind: small_step
          said: ["хватит увеличивать фото", "закрой ленту на сегодня", "не разглядывай, только хуже будет", "устрой себе свой вечер", "позвони кому-нибудь другому", "отложи телефон"]
          answer: "Я уже так близко, что вижу Гошины карты. Дальше там одни пиксели. Можно бы пойти помыть кастрюлю."
        - kind: sides
          said: ["могли бы и позвать", "некрасиво с их стороны", "ещё и выложили", "на настолку время есть, а ответить нет?", "ты заслуживаешь друзей, которые зовут", "я бы разозлился"]
          answer: "Одно сообщение, десять секунд. А я ведь и правда немного злюсь. Не {замечала|замечал}, так {была занята|был занят} их защитой."
        - kind: me_too
          said: ["я тоже так узнавала по фото", "мои друзья так же делали", "сам всё увеличиваю и разглядываю", "увидела как-то своих в сторис без меня", "мне тоже кажется, что против меня сговорились", "знаю, как всё внутри падает"]
          answer: "Значит, и тебе знакомо это движение: два пальца и весь желудок. Хорошо, что я не {одна такая|один такой}."
        - kind: explore
          said: ["что ты знаешь точно?", "известно, как они собрались?", "кто-то такое говорил?", "какие тут факты?", "откуда ты знаешь, что обсуждали?", "может быть другое объяснение?"]
          answer: "Знаю, что они встретились, а меня не позвали. Это обидно. А разговор обо мне я {сочинила|сочинил} {сама|сам}."
        - kind: explore
          said: ["ты обычно играешь с ними?", "раньше тебя не звали?", "они знают, что ты хотел бы?", "они часто так собираются?", "а ты бы пошла?", "обычно приглашают?"]
          answer: "Играем иногда, без расписания. Раньше звали всегда. Правда, последние два раза я {отказалась|отказался} и ещё {сказала|сказал}, что не понимаю правил."
    - confides: "Всю неделю {ждала|ждал} этого звука. Радости хватило ровно на то, чтобы разблокировать телефон."
      topics:
        - kind: reframe
          said: ["может у неё и правда жуткая неделя", "поверь ей на слово", "это про неё, а не про тебя", "она же назвала причину", "похоже, она вымотана", "уставший друг написал бы точно так же"]
          answer: "Будь у меня жуткая неделя, я бы, наверное, так и {написала|написал}. Единственное прочтение, которое я ещё не {пробовала|пробовал}."
        - kind: reframe
          said: ["она ответила и извинилась", "раз пишет прости, ей не всё равно", "хотела бы отделаться, не написала бы", "нашла силы даже в такую неделю", "она держит связь", "перед тем, кто надоел, не извиняются"]
          answer: "Она ведь извинилась. И Катя всегда пишет сухо, даже с днём рождения поздравляет как телеграммой."
        - kind: reframe
          said: ["спишемся значит спишемся", "она хочет поговорить позже", "нет там никакого отстань", "ты ищешь подтекст в пяти словах", "ты переводишь то, чего она не писала", "потом это не никогда"]
          answer: "Странный был бы способ отделаться: пообещать написать. У меня, похоже, словарь, где всё переводится как «отстань»."
        - kind: reframe
          said: ["у текста нет интонации", "прочитай это тёплым голосом", "коротко не значит холодно", "в тревоге всё кажется ледяным", "некоторые просто так пишут", "она набирала это на бегу"]
          answer: "{Попробовала|Попробовал} сейчас её настоящим голосом, уставшим, с набитым ртом. Совсем другое сообщение. Она и поздравляет-то как телеграммой."
        - kind: small_step
          said: ["спроси, что у неё случилось", "ответь: держись, я рядом", "может ей самой нужна поддержка", "напиши что-то тёплое без вопросов", "предложи помощь", "узнай, как она"]
          answer: "Подруга пишет, что у неё жуткая неделя, а я полчаса разбираю её слог. Может, спросить всё-таки про неделю."
        - kind: small_step
          said: ["дай ей несколько дней", "подожди, сама напишет", "хватит перечитывать", "отправь сердечко и отпусти", "убери телефон и забери заказ", "не торопи её"]
          answer: "Можно дать этому «потом» шанс наступить. Тем более мой номер, кажется, уже два раза называли."
        - kind: validate
          said: ["так ждать и получить пять слов, обидно", "понимаю, почему звучит холодно", "ты столько написала, а в ответ отписка", "неопределённость хуже всего", "выматывает расшифровывать каждое слово", "хотелось ведь большего"]
          answer: "Пять слов за четыре абзаца. И ничего про таксу. Мне просто хотелось, чтобы она звучала как она."
        - kind: me_too
          said: ["меня тоже пугают сухие ответы", "я так же разбираю каждое слово", "сам такое писал и ничего плохого не имел в виду", "мне ок с точкой портит день", "я в завале так отвечаю самым любимым", "тоже перечитываю по сто раз"]
          answer: "Значит, ты знаешь, сколько влезает в пять слов, с той или с этой стороны. Нужен отдельный значок: «без сил, но люблю»."
        - kind: explore
          said: ["как она обычно пишет?", "она всегда так коротко?", "она из тех, кто намекает?", "сказала бы прямо, если что не так?", "она раньше притворялась из вежливости?", "это не в её стиле?"]
          answer: "Всегда сухо. Да и не такая уж она воспитанная. Про мою стрижку она сказала «зря», когда я ещё в кресле {сидела|сидел}."
        - kind: explore
          said: ["а что у неё за неделя?", "знаешь, что у неё происходит?", "может у неё неприятности?", "у неё на работе всё нормально?", "ты спросил, что стряслось?", "почему жуткая, как думаешь?"]
          answer: "Не знаю. У них на работе поговаривали о сокращениях, и папе назначали обследование. До этой секунды я ни о том, ни о другом не {вспомнила|вспомнил}."
        - kind: explore
          said: ["ты ей ответила?", "что написал в ответ?", "что будешь отвечать?", "уже отписалась ей?", "что хочется ей написать?", "отвечать собираешься?"]
          answer: "Пока нет. Набрано «да без проблем))», и я решаю, сколько скобок ставит человек, у которого нет проблем. А сказать хочется «я скучаю»."
    - confides: "Он ещё приписал «не горит». {Искала|Искал} улики против них, а {нашла|нашёл} свои отпечатки."
      topics:
        - kind: reframe
          said: ["если ты нечаянно, то и они могут", "почему с тобой должно быть иначе", "двойные стандарты получаются", "оправдай их так же, как себя", "катя могла забыть точно так же", "не ты одна умеешь забывать случайно"]
          answer: "То есть руки бывают заняты только у меня, а остальные ведут кампанию. Если перечитать, звучит маловероятно."
        - kind: reframe
          said: ["ты забыл, но гошу же любишь", "видишь, молчание не значит неприязнь", "он же тебе не надоел", "вот и доказательство, что ничего личного", "ты не ответила, а отношение не изменилось", "можно дорожить человеком и не написать"]
          answer: "Гошу я очень люблю. Все три недели {любила|любил}, без перерыва. У него в телефоне это никак не отразилось."
        - kind: common_humanity
          said: ["все иногда забывают ответить", "сообщения постоянно теряются", "мы и любимым не всегда отвечаем", "когда ждёшь, все думают худшее", "у каждого висит такой насос", "люди просто замотанные"]
          answer: "Я это {прочитала|прочитал} на лестнице, с пакетами в руках. Вот и вся причина. Надеюсь, Гоша не додумывает, как я."
        - kind: small_step
          said: ["ответь гоше", "напиши: прости, только увидела", "ещё не поздно ответить", "спроси, нужен ли ещё насос", "отвези насос, вот и повод увидеться", "извинись перед ним утром"]
          answer: "«Колесо ещё спущено?» — сильное начало через три недели. Может, утром напишу. Я бы такому {обрадовалась|обрадовался}."
        - kind: reframe
          said: ["может гоша думает, что ты его игноришь", "он мог переживать так же", "вдруг они решили, что это ты отдаляешься", "может поэтому и не позвал на настолку", "для него молчишь как раз ты", "он тоже мог подумать, что надоел"]
          answer: "Ой. С Гошиной стороны это ведь я {пропала|пропал}. Мне и в голову не приходило, что кто-то может переворачивать телефон из-за меня."
        - kind: small_step
          said: ["хватит листать переписки", "ничего не разладилось, нечего искать", "ты ищешь улики, которых нет", "закрой чаты, ночь на дворе", "бросай это расследование", "ночью всё кажется хуже"]
          answer: "Я уже в марте, и там сплошь милые люди, которые предупреждают, что опоздают. Очень бедное место преступления."
        - kind: validate
          said: ["трудно поверить, что тебя любят, когда тревожно", "чужое молчание всегда кажется личным", "неловкая находка", "ты боишься их потерять", "больно всё время ждать, что отвергнут", "только не грызи себя ещё и за насос"]
          answer: "К моему молчанию причины прилагаются, а чужое приходит без ничего. А эти трое мне очень нужны."
        - kind: me_too
          said: ["у меня куча неотвеченных", "я тоже забываю, а сама обижаюсь", "я лучшему другу месяц не отвечал", "тоже отвечаю мысленно", "сама ночами листаю переписки", "прямо сейчас должен ответ сестре"]
          answer: "И у тебя, и вряд ли тебе все они надоели. Столько любящих людей, и все друг другу не отвечают."
        - kind: explore
          said: ["а почему ты не ответила?", "что было, когда пришло сообщение?", "ты что-то имел в виду?", "ты злилась на гошу?", "как так вышло?", "чем ты был занят тогда?"]
          answer: "{Прочитала|Прочитал} на лестнице, с пакетами, {подумала|подумал} «конечно, бери», и осталось чувство, что ответ отправлен. Вот и весь скандал."
        - kind: explore
          said: ["откуда ты знаешь, что нарочно?", "а в чём разница?", "откуда такая уверенность?", "тебя раньше так бросали?", "почему трудно поверить, что тебя любят?", "ты всегда так думала?"]
          answer: "В седьмом классе со мной в один понедельник перестали разговаривать, и я так и не {узнала|узнал} почему. С тех пор стараюсь заметить заранее."
        - kind: explore
          said: ["нашла, где всё разладилось?", "что ты искал в переписках?", "что-нибудь нашлось?", "был момент, когда всё изменилось?", "далеко долистала?", "в старых сообщениях есть что-то плохое?"]
          answer: "{Искала|Искал} неудачную шутку или день, с которого все похолодели. Несколько месяцев {пролистала|пролистал}, нет такого дня. Если кто там кого и бросил без ответа, так это я."
    - confides: "Они дошли до того, можно ли на кефире. У меня про кефир твёрдая позиция, а я сижу, как под дверью подслушиваю."
      topics:
        - kind: small_step
          said: ["отправляй", "жми уже!", "просто спроси", "нажми, пока не передумала", "не спросишь, не узнаешь", "смелее, всего два слова"]
          answer: "Палец там наверху уже затёк. Делов на секунду, и они всё равно заняты маринадом. Может, досчитаю до трёх."
        - kind: reframe
          said: ["ты в чате, значит тебя уже зовут", "не обсуждали бы при тебе", "это приглашение для всех", "тебе не нужно разрешение, ты свой", "написали же в общий", "ты и так часть компании"]
          answer: "Написали они «кто едет?», причём в чате, где есть и я. А лица — это уже моя работа."
        - kind: reframe
          said: ["ты не видишь их лиц", "ты отвечаешь за них", "опять читаешь мысли", "дай им самим ответить", "с чего ты взяла, что из жалости", "ты сам себе отказал заранее"]
          answer: "У меня готовы все три лица, с бровями. А в жизни у Гоши одно выражение, и оно про еду."
        - kind: reframe
          said: ["они тебе обрадуются", "возьмут, потому что любят", "из жалости на шашлыки не зовут", "они наверняка ждут, что ты поедешь", "это же твои друзья", "может гадают, чего ты молчишь"]
          answer: "Не такие уж они жалостливые, это правда. Алина как-то ушла со свадьбы, потому что скучно. Если она сидит со мной на бревне, то добровольно."
        - kind: small_step
          said: ["напиши просто: я еду", "не спрашивай, скажи я с вами", "предложи что-нибудь привезти", "влезь в спор про маринад", "спроси лучше, во сколько", "пиши: с меня лаваш и насос"]
          answer: "«С меня уголь» жалости места не оставляет. Про уголь, кстати, никто не вспомнил. Пропадут ведь без меня."
        - kind: small_step
          said: ["выпиши факты и догадки", "сделай два столбика", "отдели, что сказали, от того, что кажется", "посмотри, что реально написано в чате", "запиши на бумажке доказательства", "съезди и сравни с настоящими лицами"]
          answer: "В «сказали» будет «кто едет?» и кое-что про уксус. На «чудится» понадобится второй лист. Кривоватый документ."
        - kind: validate
          said: ["страшно проситься, когда недавно не позвали", "как мучительно держать палец над кнопкой", "хочется быть желанным, а не терпимым", "после такой недели понятно, что боязно", "трудно сделать первый шаг", "больно смотреть, как чат идёт без тебя"]
          answer: "Вот именно, мне мало, чтобы пустили. Хочется, чтобы кто-то спросил, куда я {подевалась|подевался}. Многовато требований к шашлыку."
        - kind: me_too
          said: ["я тоже набираю и стираю", "мне всегда кажется, что зовут из жалости", "я однажды спросила, и все обрадовались", "сам в общих чатах немею", "столько пропустила, потому что не решилась", "тоже боюсь навязываться"]
          answer: "И у тебя палец зависает. Интересно, на скольких шашлыках не хватало двоих, и оба сидели дома над кнопкой."
        - kind: explore
          said: ["а поехать хочется?", "тебе там будет хорошо?", "что бы ты сделал, если бы не боялся?", "не пожалеешь, если останешься?", "соскучилась по ним?", "ты любишь шашлыки?"]
          answer: "Очень хочется. Лежать на траве и слушать, как Гоша неправ. А останусь, так к шести буду увеличивать фотографии."
        - kind: explore
          said: ["ты бы сама друга из жалости брала?", "они хоть раз кривились?", "что самое страшное случится?", "что именно они написали?", "если бы гоша так спросил, что бы ты подумал?", "почему именно жалость?"]
          answer: "Написано «кто едет?», и всё. Спроси так Гоша, я бы {подумала|подумал}: о, Гоша. А лиц этих я вживую ни разу не {видела|видел}."
        - kind: explore
          said: ["какие лица?", "и какие у них будут лица?", "как ты представляешь их реакцию?", "что они, по-твоему, сделают?", "как переглянутся?", "опиши эти лица"]
          answer: "Катя на секунду закрывает глаза. Алина смотрит на Гошу и поднимает бровь, Гоша мужественно улыбается. Правда, сидят они по трём разным квартирам, так что не знаю, как им это удаётся."
  life:
    - kind: explore
      said: ["давно вы дружите?", "как познакомились?", "она твоя лучшая подруга?", "вы близки?", "откуда ты знаешь катю?", "часто обычно общаетесь?"]
      answer: "Семь лет. В один день вышли на одну работу и ездили одной маршруткой. Весной она перешла в другое место, теперь всё больше телефон."
    - kind: explore
      said: ["какая она?", "за что ты её любишь?", "расскажи про подругу", "что вы делаете вместе?", "она хороший друг?", "она тебя раньше поддерживала?"]
      answer: "Быстрая, смешная, вечно с яблоком. Когда у меня был грипп, повесила на дверь пакет и написала: «Суп». Это Катя на пике нежности."
    - kind: explore
      said: ["другие друзья есть?", "с кем ещё можешь поговорить?", "ты один живёшь?", "тебе одиноко в последнее время?", "родные рядом?", "кто у вас в компании?"]
      answer: "Ещё Гоша и Алина, нас четверо. Живу {одна|один}, работаю теперь из дома, так что на телефон нагрузка большая. По воскресеньям звонит брат."
    - kind: explore
      said: ["вы ссорились?", "ты могла её чем-то обидеть?", "что-то изменилось в последнее время?", "когда вы виделись?", "как прошла последняя встреча?", "давно она отдалилась?"]
      answer: "Не ссорились, я всё {проверила|проверил}. Две недели назад ели лапшу, она хохотала до кашля. Вид, правда, был уставший."
    - kind: explore
      said: ["ты часто боишься, что надоел?", "ты вообще склонна накручивать?", "с другими так бывало?", "твои страхи хоть раз сбывались?", "ты ей говорил, что переживаешь?", "она знает, как тебе тревожно?"]
      answer: "Таких тревог у меня было штук сорок, сбылась одна, в школе. Кате не {говорила|говорил}. Она считает, что я лёгкий человек."
    - kind: compliment
      said: ["ты замечательный друг", "тебя не слишком много", "получать твои сообщения это радость", "видно, как ты дорожишь людьми", "твоя ценность не зависит от ответа", "я бы хотела такую подругу"]
      answer: "Приятно слышать. Я всё-таки останавливаюсь под дождём, чтобы снять для человека таксу. Кто-то назвал бы это сервисом."
