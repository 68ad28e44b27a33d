# Model-written.
en:
  rounds:
    - confides: "I'd practised that sentence since the bus stop, and I was so proud of it for about two seconds. I never thought to practise her half."
      topics:
        - kind: reframe
          said: ["you're still the same person you were at home", "one loaf doesn't make you a nobody", "your worth isn't measured by how well you speak", "you're still somebody, just in a new place", "missing one question doesn't erase who you are", "you didn't stop being someone when you crossed a border"]
          answer: "I suppose whoever I was did get on the plane with me. It's just hard to prove at a counter, with four people waiting."
        - kind: compliment
          said: ["but your sentence came out perfectly!", "you walked in and asked in a foreign language, that's brave", "you said your part right, be proud of that", "takes guts to even try, most people would just point", "you rehearsed it and nailed it", "give yourself credit for speaking up at all"]
          answer: "It was a lovely sentence, with all the right endings. Possibly too good: she took me for someone who could manage a second one."
        - kind: reframe
          said: ["languages take time, you'll get there", "you're still learning, mistakes are part of it", "it's only been a year, be patient with yourself", "listening is the hardest bit, natives talk so fast", "it gets easier with practice", "nobody becomes fluent overnight"]
          answer: "I'd given myself six months, going by the cover of the textbook. The people on its recordings do leave much longer gaps than she does."
        - kind: joke
          said: ["technically you did buy bread", "well at least you've got toast for a week", "hey you came home with a loaf, mission accomplished", "sliced white makes great sandwiches", "you got bread, just bigger and paler lol", "time to feed some ducks"]
          answer: "Bread was bought, I can't deny it. Twenty-four slices. I dread to think what else I've said yes to this year."
        - kind: small_step
          said: ["next time ask her to repeat it slowly", "just point at the one you want", "learn how to say sorry i didn't understand", "go back tomorrow and try again", "tell her you're still learning, she won't mind", "use the translator on your phone if you get stuck"]
          answer: "I do know how to ask for it again, it's in lesson two. Only “yes” gets me out of the shop faster. I might rehearse the other one for a change."
        - kind: validate
          said: ["it must be exhausting when even bread is a test", "all that rehearsing and then the wrong loaf, how deflating", "so draining when simple errands take that much effort", "ugh, you just wanted your dark bread", "it hurts to go from capable to struggling with shopping", "no wonder you're worn out, every little thing is work abroad"]
          answer: "I'm tired by ten in the morning. And I did really want the dark one. It's the nearest they have to ours."
        - kind: me_too
          said: ["i did the same when i moved abroad", "i always just nod and say yes too", "been there, once ordered the wrong meal and ate it all", "i freeze whenever a cashier goes off script", "my first year in another country was exactly like this", "i'm an immigrant too, follow up questions kill me"]
          answer: "You as well? I'd pictured everyone else sailing through. I wonder how many of us are walking home with things we only agreed to."
        - kind: explore
          said: ["what do you think she asked?", "did you catch any of her question?", "any idea what the woman said?", "was she asking if you wanted it sliced?", "why did you say yes if you didn't understand?", "how come you didn't ask her again?"]
          answer: "It sounded like one long word with a hook on the end. Maybe that the dark ones had gone, and would this do. There was a queue, so I said yes."
        - kind: explore
          said: ["what's special about the dark loaf?", "does that bread remind you of home?", "what kind of bread were you after?", "is it rye?", "why the dark one?", "what's the bread like where you're from?"]
          answer: "It's rye, a bit sour, heavy as a brick. Ours has caraway on top. If I shut my eyes, this one gets me about halfway to my mother's kitchen."
        - kind: explore
          said: ["who were you at home?", "what do you mean you were somebody?", "what was different back home?", "what was buying bread like at home?", "did people know you in your town?", "how did people treat you there?"]
          answer: "Nobody grand. But I couldn't get down our street without three conversations, and the baker had mine wrapped before I'd shut the door. People asked me things, and I knew."
        - kind: explore
          said: ["which country are you in?", "what language is it?", "where did you move to?", "where are you from?", "what language do they speak there?", "is the language very different from yours?"]
          answer: "I'll keep the names to myself, or you'll be kind and try a phrase. It's a day and a half by coach from home, and they keep the verb till the end, like a surprise."
    - confides: "I said it anyway, later, quietly, to a box of kettles. All the verbs were in the right place."
      topics:
        - kind: reframe
          said: ["you thought of the perfect reply, so you're not dull", "the wit is still there, it's just stuck in translation", "a boring person wouldn't have come up with a joke", "you're funny, the words just arrive late", "your personality hasn't gone, the language is lagging", "there's so much more in your head than they get to hear"]
          answer: "The joke itself took one second, same as it always did. It then spent four minutes in customs."
        - kind: compliment
          said: ["you understood the whole story, that's huge", "building a joke in a second language is really advanced", "you followed warehouse banter after only a year, impressive", "humour is the hardest thing in a foreign language and you got there", "you got the verbs in order, that's progress", "the fact you could put a reply together at all is amazing"]
          answer: "I did follow all of it, now I think. Last spring that story would have been just noise with a forklift in it."
        - kind: small_step
          said: ["tell them the joke at the next break", "say it anyway, late is fine", "go up to him and say about that forklift", "save the line for tomorrow", "try it on one coworker at lunch", "a late punchline can be even funnier"]
          answer: "It may keep. That forklift hits something most weeks, and next time I'd be the only one there with a remark prepared."
        - kind: small_step
          said: ["don't wait for perfect grammar, just blurt it out", "nobody cares about verb order", "say it wrong, they'll still laugh", "let yourself make mistakes out loud", "broken sentences are fine, jump in", "use your hands and whatever words you've got"]
          answer: "I do proofread everything as if it were going to be marked. And the man telling the story did about half of it in noises."
        - kind: reframe
          said: ["they probably think you're nice, not boring", "smiling is a good start, people like that", "i bet your coworkers like having you around", "they know you're learning, nobody's judging", "being a warm listener counts for a lot", "you don't know that they see you as dull"]
          answer: "They do shove up on the bench for me. One of them calls me something that I looked up in a panic, and it means “sunshine”."
        - kind: validate
          said: ["so frustrating to have the joke and miss the moment", "it's lonely when no one can see the real you", "must feel like being trapped behind glass", "ugh, ready just as they all left", "it hurts not being able to show your funny side", "a whole year of smiling and keeping it all in, that's painful"]
          answer: "I'd even taken the breath to say it. It's odd to miss your own company. My cheeks ache by the end of a shift."
        - kind: me_too
          said: ["i always think of the comeback too late", "same, i'm way less funny in my second language", "i was the quiet smiling foreigner at my job too", "happens to me even in my native tongue", "i know that, by the time i translate the topic has changed", "my best lines come in the shower hours later"]
          answer: "So you've a drawer of unused replies as well. We should hold an evening for them, with a ten-minute pause after every remark."
        - kind: explore
          said: ["what are you like in your own language?", "were you the funny one back home?", "how would your old friends describe you?", "who are you when you can talk freely?", "were you chatty before you moved?", "tell me about the you they don't get to see"]
          answer: "Unbearable. I taught geography for twelve years and nobody could get a word in. I'd forgotten I could be too much."
        - kind: explore
          said: ["what was the joke?", "go on, tell me your reply", "i want to hear the forklift line", "what were you going to say?", "so what happened with the forklift?", "can i hear the punchline?"]
          answer: "He'd reversed it into the safety noticeboard. I was going to say it's the first time anyone has gone through the rules. Thank you for waiting."
    - confides: "They moved left without asking why. I looked at that street for a good minute and missed the end of the story."
      topics:
        - kind: reframe
          said: ["you're from that street with the lime trees", "you miss it because you have roots there", "home is still part of you wherever you live", "someone from nowhere wouldn't ask to see the street", "moving doesn't erase where you come from", "that town will always be yours"]
          answer: "I know which paving stone rocks, outside the chemist's. Someone from nowhere wouldn't know that."
        - kind: reframe
          said: ["they gave you a seat at the table", "your friends still call, they love you", "they wanted you there, you're not a guest", "propping you on a jug means you're one of them", "new people don't replace you", "they haven't forgotten you, they included you"]
          answer: "It was my usual end of the table, too. Somebody put a fork in front of the phone. They don't do that for guests, guests get the good forks."
        - kind: reframe
          said: ["you belong to two places now", "you've got two homes, not none", "you're from both, that makes you richer", "maybe you're a person of here and there", "your world got bigger, not emptier", "you can keep the old home while growing a new one"]
          answer: "Two is generous. One and a bit, perhaps. I did catch myself telling them how “we” sort the recycling here."
        - kind: common_humanity
          said: ["so many people who emigrate feel in between", "every expat goes through this limbo", "half in each country is really common after a move", "it's a normal stage, belonging takes years", "millions of immigrants know this feeling", "most people who leave feel like that for a while"]
          answer: "Then nowhere must have quite a population. It ought to be on the map. I thought I was the only one who'd done moving wrong."
        - kind: validate
          said: ["you sound so homesick", "asking them to move so you can see the trees broke my heart", "it hurts watching life go on without you", "being outside your own friends' jokes is lonely", "of course you miss that street", "so sad to be there only through a screen"]
          answer: "The limes are in flower just now. The whole street smells of them, and that's the one thing the phone won't do."
        - kind: small_step
          said: ["ask them who they're laughing about", "tell your friends you feel left out", "call one of them on their own", "say you miss them, they'd want to know", "get someone to walk you down the street on video", "ask them to fill you in on the gossip"]
          answer: "I always tell them it's all marvellous here, so they can't know. There's one I could ring by herself. She'd give me the gossip with footnotes."
        - kind: me_too
          said: ["i feel like a visitor in my hometown too", "same, my old friends have jokes i don't get", "i moved away and don't fit in either place", "i look at my old street on google maps", "i've been the face on the phone at the party", "i emigrated years ago and know this exact ache"]
          answer: "So you have a street too. It's a relief not to have to explain it. People who stayed think it's only a street."
        - kind: explore
          said: ["tell me about that street", "what do you miss most about home?", "what do the lime trees remind you of?", "did you use to live there?", "what were you trying to see behind them?", "what's your hometown like?"]
          answer: "I walked down it every morning. Eleven limes, a chemist's, and a bench that's always sticky in June. I never once looked at it while I had it."
        - kind: explore
          said: ["could you go home for a visit?", "when did you last see them in person?", "any chance your friends could come over?", "have you been back since you moved?", "can you plan a trip home?", "when will you see them again?"]
          answer: "We haven't been in one room since I left. I'm saving for a week there next summer. I'm a bit afraid of being given the guest towel."
        - kind: explore
          said: ["why did you ask them to move left?", "what did you want to see?", "why should they move over?", "what was behind them?", "did they know why you asked?", "what were you looking at instead of them?"]
          answer: "Somebody's head was in front of the third lime tree, and that's the corner where I used to turn for home. I only wanted to check it was getting on all right."
        - kind: explore
          said: ["who were they laughing about?", "who's the person you've never met?", "did you get the joke?", "what was their story about?", "did they explain who it was?", "is there someone new in the group?"]
          answer: "Somebody's new boyfriend, who did something with a canoe. He turned up after I left and he's already got a nickname. I laughed in the right place, a second late, as I do here."
    - confides: "I only noticed on the tram that I hadn't rehearsed it. It just came out, like a sneeze. I've been checking it for mistakes ever since."
      topics:
        - kind: reframe
          said: ["you just helped someone, that's not helpless", "you knew the trick box and the window", "you were the expert in that room", "helpless people don't guide others through paperwork", "he'd have been lost without you", "you know the system well enough to teach it"]
          answer: "I do know that office. It cost me three mornings to learn about the noon window, and he got it for nothing."
        - kind: compliment
          said: ["you answered without even thinking!", "no rehearsing this time, that's real progress", "you understood the clerk and just replied", "the language is becoming automatic", "compare that with the bakery, look how far you've come", "that's what fluency starts like"]
          answer: "She asked if he had a photograph, and I said “in the envelope”. I didn't translate it first. I don't know who did."
        - kind: reframe
          said: ["simple words did the job", "who cares how you sound if they understood", "no five year old can handle immigration forms", "talking like a kid after one year is pretty fast", "you don't need fancy grammar to be useful", "everyone starts with basic sentences"]
          answer: "The clerk understood me first time, I'll admit. And it would be an unusual child who knew the term for “proof of address”."
        - kind: compliment
          said: ["that was really kind of you", "you made a stranger's scary day easier", "you noticed he was struggling and stepped in", "he'll remember you, i bet he was grateful", "you're a good person for helping him", "you were who you needed a year ago"]
          answer: "I couldn't watch him turn it over again. He shook my hand afterwards with both of his, form and all."
        - kind: explore
          said: ["would you call him helpless?", "is he helpless or just new?", "what did you think of that man?", "do you judge him the way you judge yourself?", "would you say he sounds like a child?", "did he seem stupid to you for being confused?"]
          answer: "I thought he was brave, actually. He'd ironed his shirt for it. So had I, my first time."
        - kind: explore
          said: ["could you have done that a year ago?", "what was your first visit there like?", "how did you learn all that?", "did anyone help you with that form?", "remember when you were the one with the ticket?", "how did you know which box was a trick?"]
          answer: "A year ago I filled in that box, queued for two hours and had the window shut in my face. Nobody told me a thing. I had about nine words."
        - kind: validate
          said: ["it's humiliating to have adult thoughts and baby words", "must be hard sounding younger than you are", "so frustrating to be smart and only have simple phrases", "those offices make anyone feel small", "i get why it stings, you used to speak so well", "it's tiring never having the exact word"]
          answer: "I used to have six ways of saying a thing and pick the best. Now I have one, and it's usually “this, not good”."
        - kind: me_too
          said: ["i sound like a toddler in my second language too", "a stranger helped me at the visa office once", "i've been the guy with the form", "same, residence paperwork made me cry", "i translate for others with my awful grammar too", "i remember my first permit queue"]
          answer: "Then you know how it is, being a grown adult and feeling about three feet tall. Those of us who've been through it should get a stamp."
        - kind: joke
          said: ["you should charge a consulting fee", "they should give you a job at that office", "bureaucracy is the final boss and you beat it", "even locals can't do those forms lol", "patron saint of ticket 212", "put interpreter on your cv"]
          answer: "I could set up by the ticket machine with a folding stool. Number 213 was already leaning in to listen."
        - kind: explore
          said: ["what did the clerk ask?", "what did you answer her?", "what did you say to the clerk?", "what was her question?", "did she understand you?", "what were your exact words at the window?"]
          answer: "Whether he'd brought a photograph. I said, “Yes, in the envelope,” and she simply looked in the envelope. No frown, no “pardon”. It was like being anybody."
        - kind: explore
          said: ["which box is the trick?", "what's the catch on the form?", "what did you show him?", "why is that box a trap?", "what's wrong with the form?", "what did you warn him about?"]
          answer: "Box nine. It looks as if it wants your address, and it does, but it's for the office to write it. Fill it in yourself and you start again with a new ticket."
    - confides: "I've put the note on the fridge. It's the first thing to come through that door all year that didn't want a payment or a signature."
      topics:
        - kind: reframe
          said: ["she invited you, so she wants your company", "she knows how you speak and still asked", "nobody writes a note to a lump", "she picked you, let her decide if you're good company", "she's not expecting a fluent speaker", "your neighbour clearly likes you already"]
          answer: "She has had a year of my “good morning” on the stairs, so she can't say she wasn't warned. And she still went and found a pen."
        - kind: reframe
          said: ["she tried to spell your name, that's so sweet", "she's making mistakes for you too", "she got most of the letters and that was enough", "she's meeting you halfway", "you didn't mind her spelling, she won't mind your grammar", "someone here cared enough to learn your name"]
          answer: "She'd crossed out one go and had another. It never occurred to me to mind the wrong letters. I just kept looking at the right ones."
        - kind: reframe
          said: ["she might be lonely too", "old ladies mostly want someone to listen", "she'll do all the talking anyway", "you could be the best part of her week", "maybe she just wants somebody across the table", "yes, good is all a granny needs to hear"]
          answer: "I hear her radio through the floor all Sunday, and never her doorbell. It may be that “yes, good” is more than she usually gets."
        - kind: reframe
          said: ["you don't need many words to be good company", "coffee and a smile is plenty", "warmth works in any language", "you can get by with gestures and a dictionary", "sitting quietly together is fine", "just showing up is what matters"]
          answer: "My grandmother and her neighbour shelled peas for thirty years on about ten words. I never thought either of them was a lump."
        - kind: small_step
          said: ["bring some photos from home", "take something to show her", "bake something from your country", "bring a map and point to your town", "take a cake, it gives you something to talk about", "bring a little thing that does the talking for you"]
          answer: "I brought my old school atlas, instead of a second coat. I can do a good half hour on that, mostly pointing."
        - kind: small_step
          said: ["go! you might make a friend", "please say yes to the coffee", "just pop in for half an hour", "write her a note back and accept", "go on sunday, it's perfect language practice", "give it a try, it's only downstairs"]
          answer: "It's fourteen stairs, and I could be back up them in a moment. I might write an answer. For once “yes, good” would be exactly what I mean."
        - kind: validate
          said: ["it's scary to want to go and fear you'll have nothing to say", "a whole hour in another language is daunting", "of course you're nervous about the silences", "you want her to meet the real you, i get it", "makes sense to be anxious, it's your first invitation", "it hurts to feel you've nothing to offer her"]
          answer: "It's the pause after the first sip that I dread. I'd so like her to meet me, and I'm afraid she'll only get my vocabulary."
        - kind: explore
          said: ["do you want to go?", "what are you afraid will happen?", "how did you feel when you read the note?", "are you going to say yes?", "what's the worst that could happen over coffee?", "would you like to get to know her?"]
          answer: "I'd like to very much. I read it three times, and only the first was for the dictionary. The worst is that she's polite and doesn't ask again."
        - kind: explore
          said: ["what's she like?", "have you talked to her before?", "do you know the lady at all?", "why do you think she asked you?", "does she live alone?", "what did the note say exactly?"]
          answer: "She's tiny, lives alone and runs the geraniums on the landing. I carried her trolley up once. The note says “Sunday, at three, there is cake”."
        - kind: me_too
          said: ["my elderly neighbour became my first friend abroad", "i've had tea with someone with no shared language", "i get nervous before invitations like that too", "i barely spoke and my landlady still adored me", "same, i always think i'll bore people", "i went to something like this terrified and it was lovely"]
          answer: "You've had your own Sunday of some sort, then, and here you are telling me about it. That makes the stairs look a bit shorter."
  life:
    - kind: explore
      said: ["why did you move?", "what made you leave home?", "what brought you to that country?", "how long have you lived there?", "when did you emigrate?", "did you move for work?"]
      answer: "A year ago last month. They closed the place where I worked, and an agency here was hiring. It looked a very short way on the map."
    - kind: explore
      said: ["do you have anyone there?", "have you made any friends here?", "do you live alone?", "is your family with you?", "know any people from your country nearby?", "who do you talk to?"]
      answer: "I came by myself, and I've a room on the second floor. My mother rings on Saturdays. Here I have several people I nod to."
    - kind: explore
      said: ["are you taking language classes?", "how are you learning the language?", "have you tried a tutor or a conversation group?", "did you speak it before you came?", "is it a hard language?", "do you get much practice?"]
      answer: "I started from nothing. There's a class on Tuesdays, when the shifts allow, and a textbook in which everyone is forever booking a hotel."
    - kind: explore
      said: ["what did you do back home?", "what was your job before?", "what work do you do now?", "who were you before the move?", "what's your profession?", "could you do your old job there?"]
      answer: "I pack boxes now. At home I stood in front of a class and talked for a living, which is the one trade that doesn't travel."
    - kind: explore
      said: ["do you want to move back?", "do you regret leaving?", "ever think of going home for good?", "are you planning to stay?", "is there anything you like about the new place?", "was it worth it?"]
      answer: "Most mornings I'm going back, and by evening I'm giving it another year. There's a river here I've got fond of, rather against my will."
    - kind: compliment
      said: ["starting over in a new country is so brave", "you built a life from scratch abroad", "it takes real strength to emigrate", "you work and live in a foreign language every day, that's amazing", "most people would never dare to move", "be proud of getting through this first year"]
      answer: "From inside it feels less like courage than like a great many errands. But it has been a whole year, and I did do every one of them myself."
ru:
  rounds:
    - confides: "Я эту фразу от самой остановки {твердила|твердил} и секунды две собой {гордилась|гордился}. А что у продавщицы тоже есть реплика, как-то не {учла|учёл}."
      topics:
        - kind: reframe
          said: ["ты и здесь тот же самый человек", "один батон не делает тебя никем", "твоя ценность не от языка зависит", "ты не никто, ты просто на новом месте", "из-за одного вопроса ставить на себе крест?", "всё, кем ты была дома, осталось при тебе"]
          answer: "Ну да, на границе меня вроде не подменяли. Только поди докажи это у прилавка, когда сзади четверо."
        - kind: compliment
          said: ["зато фраза вышла без ошибок!", "ты не побоялся заговорить на чужом языке", "свою часть ты сказала идеально", "это смело, другие бы молча ткнули пальцем", "отрепетировал и произнёс, уже победа", "похвали себя хотя бы за попытку"]
          answer: "Фраза была загляденье, все окончания на месте. Это меня и сгубило: продавщица решила, что я и вторую потяну."
        - kind: reframe
          said: ["язык приходит не сразу, дай себе время", "год это совсем мало", "ты же только учишься, ошибки нормальны", "на слух всегда труднее, местные тараторят", "с практикой станет легче", "никто не начинает сразу свободно говорить"]
          answer: "На обложке учебника обещали за полгода. Правда, там в записях люди делают паузы, а она этот учебник явно не читала."
        - kind: joke
          said: ["ну хлеб-то ты купил", "зато уже нарезанный", "будут бутерброды на неделю", "технически задание выполнено, батон есть", "сухарей насушишь))", "местные утки будут рады"]
          answer: "Хлеб куплен, не поспоришь. Двадцать четыре ломтя. Страшно подумать, на что ещё я за этот год {ответила|ответил} «да»."
        - kind: small_step
          said: ["в следующий раз попроси повторить помедленнее", "просто покажи пальцем", "выучи фразу извините я не понимаю", "сходи завтра ещё раз за тёмным", "скажи что только учишь язык, она поймёт", "включай переводчик в телефоне"]
          answer: "Как переспросить, я знаю, это второй урок. Просто с «да» быстрее оказываешься на улице. Может, порепетирую для разнообразия и это."
        - kind: validate
          said: ["как же выматывает, когда даже хлеб экзамен", "обидно, так готовилась и не тот батон", "тяжело, когда любая мелочь стоит столько сил", "эх, а хотелось-то чёрного", "больно вдруг стать беспомощным в простых вещах", "ещё бы не устать, каждый поход в магазин как бой"]
          answer: "Я к десяти утра уже без сил. И мне правда хотелось тёмного. Он тут один хоть немного похож на бородинский."
        - kind: me_too
          said: ["у меня после переезда было то же самое", "я тоже на всё киваю и говорю да", "знакомо, я так заказал не то и молча съел", "сама впадаю в ступор, когда кассир что-то спрашивает", "мой первый год за границей был такой же", "я тоже в эмиграции и боюсь встречных вопросов"]
          answer: "И ты тоже? Мне казалось, у остальных всё как по маслу. Интересно, сколько нас таких идёт домой с тем, на что кивнули."
        - kind: explore
          said: ["а что она спросила?", "хоть слово удалось разобрать?", "как думаешь, о чём был вопрос?", "может она спрашивала, нарезать ли?", "а почему ты сказал да?", "чего не переспросила?"]
          answer: "На слух это было одно длинное слово с крючком на конце. Может, что тёмный кончился и не дать ли этот. А сзади очередь, вот и «да»."
        - kind: explore
          said: ["а почему именно тёмный?", "этот хлеб напоминает о доме?", "какой хлеб ты хотела?", "он ржаной?", "скучаешь по нашему чёрному?", "а что в нём такого особенного?"]
          answer: "Ржаной, с кислинкой, тяжёлый. Кориандра не хватает, но если с маслом и зажмуриться, то почти мамина кухня."
        - kind: explore
          said: ["а кем ты была дома?", "что значит был человеком?", "чем дома было иначе?", "а дома как ты хлеб покупала?", "тебя в твоём городе знали?", "как к тебе там относились?"]
          answer: "Да никем особенным. Но до угла нельзя было дойти без трёх разговоров, а в хлебном мне откладывали, не спрашивая. Ко мне шли с вопросами, и я {знала|знал}, что ответить."
        - kind: explore
          said: ["а в какой ты стране?", "что за язык?", "куда ты переехала?", "откуда ты родом?", "на каком языке там говорят?", "язык сильно отличается от родного?"]
          answer: "Названия пусть останутся при мне, а то меня сразу просят что-нибудь сказать. От дома полтора дня автобусом, и глагол тут приберегают до самого конца, как сюрприз."
    - confides: "Я эту шутку потом всё-таки {сказала|сказал}. Тихо, коробке с чайниками. Все глаголы стояли где надо."
      topics:
        - kind: reframe
          said: ["ответ же пришёл сразу, значит остроумие на месте", "дурачки отличных шуток не придумывают", "ты никуда не делась, просто язык не поспевает", "чувство юмора при тебе, тормозит только перевод", "внутри ты всё тот же, им пока не слышно", "голова работает, не хватает лишь скорости"]
          answer: "Сама шутка заняла секунду, как и раньше. А потом четыре минуты стояла на таможне."
        - kind: compliment
          said: ["ты понял всю историю, это уже круто", "шутить на чужом языке это высший пилотаж", "за год понимать байки на складе, ничего себе", "ты же собрала фразу, это прогресс", "юмор даётся последним, а ты уже почти там", "глаголы-то расставлены, молодец"]
          answer: "А ведь и правда всё было понятно. Прошлой весной это был бы просто шум, в котором мелькает погрузчик."
        - kind: small_step
          said: ["расскажи на следующем перерыве", "скажи всё равно, пусть с опозданием", "подойди и начни: кстати про погрузчик", "прибереги шутку на завтра", "попробуй на ком-то одном за обедом", "запоздалая шутка бывает ещё смешнее"]
          answer: "Может, и не протухнет. Этот погрузчик во что-нибудь въезжает каждую неделю, а у меня уже и реплика готова."
        - kind: small_step
          said: ["забей на грамматику, говори как есть", "да кому нужны эти глаголы", "ляпни с ошибками, всё равно поймут", "не жди идеальной фразы", "разреши себе говорить коряво", "помогай руками и влезай в разговор"]
          answer: "Я каждую фразу проверяю, как контрольную. А рассказчик, между прочим, половину истории изобразил звуками."
        - kind: reframe
          said: ["никто тебя дурочкой не считает", "коллеги наверняка видят приятного человека", "улыбка это тоже общение", "они же понимают, что язык не родной", "думаю, к тебе там хорошо относятся", "с чего ты взял, что они так думают"]
          answer: "На лавке они для меня двигаются, это да. Один зовёт меня словом, за которым я в ужасе {полезла|полез} в словарь. Оказалось, «солнышко»."
        - kind: validate
          said: ["как обидно, когда шутка готова, а момент ушёл", "одиноко, когда тебя настоящую никто не видит", "это как жить за стеклом", "бесит, когда есть что сказать, а не можешь", "тяжело целый год молчать и улыбаться", "больно не иметь возможности быть собой"]
          answer: "Я ведь уже и воздуху {набрала|набрал}. Странное дело, скучать по себе. К концу смены от улыбки щёки болят."
        - kind: me_too
          said: ["я тоже придумываю ответ, когда все разошлись", "у меня и на родном так", "на английском я тоже скучнее раза в три", "сам был таким молчуном на работе за границей", "знакомо, пока переведу, тема уже другая", "мои лучшие шутки приходят вечером в душе"]
          answer: "Значит, и у тебя лежит запас неиспользованного. Устроить бы нам вечер, с паузой в десять минут после каждой реплики."
        - kind: explore
          said: ["а какая ты на родном языке?", "дома ты был душой компании?", "как бы тебя описали старые друзья?", "какой ты, когда можно говорить свободно?", "раньше много болтала?", "расскажи, каким тебя тут не знают"]
          answer: "{Невыносимая|Невыносимый}. Я двенадцать лет {вела|вёл} географию, и в учительской никто не мог вставить слова. Уже и не помню, что меня бывало слишком много."
        - kind: explore
          said: ["а что за шутка?", "расскажи мне, я оценю", "что ты хотел ответить?", "ну и что там с погрузчиком?", "какой был ответ? интересно же", "давай сюда свою шутку"]
          answer: "Он задом снёс стенд по технике безопасности. А у меня было: «Наконец хоть кто-то прошёл инструктаж насквозь». Спасибо, что есть кому сказать."
    - confides: "Они подвинулись и даже не спросили зачем. Я с минуту {смотрела|смотрел} во двор и так и не знаю, чем там кончилось у Стаса."
      topics:
        - kind: reframe
          said: ["у тебя есть корни, вот этот двор", "перекати-поле по тополям не скучает", "дом остаётся в тебе, где бы ты ни жил", "раз так тянет, значит ты оттуда", "переезд не отменяет того, откуда ты родом", "этот двор всегда будет твоим"]
          answer: "Я помню, какая плитка качается у третьего подъезда. Перекати-поле такого бы не помнило."
        - kind: reframe
          said: ["они же посадили тебя за стол", "друзья звонят, значит любят и помнят", "гостей к банке с огурцами не прислоняют", "ты для них по-прежнему своя", "никакой стас тебя не заменит", "тебя позвали, ты им нужен"]
          answer: "И край стола был мой, у батареи. Кто-то даже рюмкой об экран чокнулся. С гостями у нас всё-таки церемоннее."
        - kind: reframe
          said: ["у тебя теперь два дома", "ты и там и тут, а не нигде", "можно принадлежать двум местам сразу", "твой мир стал больше", "старый дом остался, а новый ещё растёт", "ты не чужая везде, ты своя понемногу в двух странах"]
          answer: "Два это щедро. Один с четвертью. Хотя я им сегодня {объясняла|объяснял}, как «у нас» сортируют мусор, и не сразу {заметила|заметил}."
        - kind: common_humanity
          said: ["почти все уехавшие через это проходят", "это обычное эмигрантское состояние", "очень многие живут между двумя странами", "нормальный этап адаптации, корни пускают годами", "миллионы людей после переезда чувствуют то же", "у всех релокантов так первое время"]
          answer: "Выходит, нас между двумя стульями целая страна, хоть на карту наноси. А мне казалось, это я как-то неправильно {переехала|переехал}."
        - kind: validate
          said: ["как же ты скучаешь по дому", "про подвинуться левее прямо до слёз", "больно смотреть, как жизнь идёт без тебя", "грустно не понимать шуток своих же друзей", "конечно тоскливо видеть родной двор через экран", "одиноко быть телефоном на столе"]
          answer: "Там сейчас пух летит. Всю жизнь я от него {чихала|чихал} и {ругалась|ругался}, а теперь вглядываюсь, не видно ли на подоконнике."
        - kind: small_step
          said: ["спроси, что за стас", "скажи друзьям, что скучаешь", "созвонись с кем-то одним", "попроси ввести тебя в курс дела", "пусть пройдутся по двору с камерой", "признайся им, что чувствуешь себя за бортом"]
          answer: "Я же им всегда говорю, что у меня всё прекрасно, откуда им знать. Можно бы Ленке отдельно позвонить. Она и Стаса изложит, с примечаниями."
        - kind: me_too
          said: ["я тоже в родном городе уже как гость", "у моих друзей тоже новые шутки без меня", "сама уехала и ни там ни тут", "я гуляю по своему району в панорамах", "тоже бывал головой в телефоне на празднике", "знакомо, я эту тоску после переезда хорошо помню"]
          answer: "Значит, и у тебя есть свой двор. Хорошо, когда не надо объяснять. Кто не уезжал, думает, что это просто место для парковки."
        - kind: explore
          said: ["расскажи про этот двор", "по чему скучаешь больше всего?", "что ты хотела увидеть в окне?", "ты там вырос?", "что для тебя эти тополя?", "какой он, твой город?"]
          answer: "Я там {выросла|вырос}, в доме напротив. Семь тополей, голубятня и турник для ковров. Пока он был под боком, и в голову не приходило смотреть."
        - kind: explore
          said: ["а съездить домой можешь?", "давно виделись вживую?", "друзья не хотят к тебе приехать?", "ты ездила туда после переезда?", "может в отпуск на родину?", "когда теперь увидитесь?"]
          answer: "С проводов не виделись. Коплю на неделю следующим летом. Немного боюсь, что мне выдадут гостевые тапки."
        - kind: explore
          said: ["зачем ты попросила подвинуться?", "что ты хотел разглядеть?", "почему левее?", "что было у них за спиной?", "они поняли, зачем ты просишь?", "на что ты смотрел вместо них?"]
          answer: "Чья-то голова загораживала третий тополь, а за ним мой подъезд. Ничего особенного, просто хотелось проверить, как он там без меня."
        - kind: explore
          said: ["а кто такой стас?", "над кем они смеялись?", "ты поняла, в чём шутка?", "что за история про стаса?", "тебе объяснили, кто это?", "у них в компании кто-то новый?"]
          answer: "Чей-то новый ухажёр, что-то у него вышло с байдаркой. Появился после меня, а уже свой. Я {посмеялась|посмеялся} где надо, с опозданием на секунду. Прямо как здесь."
    - confides: "До меня только в трамвае дошло, что я не {репетировала|репетировал}. Само выскочило, как чих. Теперь еду и ищу там ошибки."
      topics:
        - kind: reframe
          said: ["ты только что помог человеку, какой же ты беспомощный", "ты знаешь и про графу, и про окно", "ты там была самой опытной", "беспомощные других через анкеты не проводят", "без тебя он бы пропал", "ты уже разбираешься в системе"]
          answer: "Это ведомство я знаю, что есть, то есть. Окно до полудня стоило мне трёх отгулов, а ему досталось даром."
        - kind: compliment
          said: ["ты ответила не задумываясь!", "без репетиции, это же огромный прогресс", "понял служащую и сразу сказал", "язык уже идёт на автомате", "сравни с булочной, какой рывок", "даже испугаться не успел, вот так и начинают говорить"]
          answer: "Она спросила, есть ли у него фото, а я говорю: «В конверте». И ведь не {переводила|переводил} в уме. Кто это сделал, не знаю."
        - kind: reframe
          said: ["главное, что тебя поняли", "трёхлетки миграционные анкеты не заполняют", "простых слов вполне хватило", "за год до трёхлетки это с опережением", "какая разница, как звучит, если работает", "все начинают с коротких фраз"]
          answer: "Поняла она с первого раза, это правда. Да и редкий малыш знает, как будет «подтверждение места жительства»."
        - kind: compliment
          said: ["это очень по-доброму", "ты не прошла мимо", "он тебя надолго запомнит", "ты спас человеку день", "представляю, как он благодарен", "ты стал тем, кого тебе самому не хватало"]
          answer: "Сил не было смотреть, как он её опять переворачивает. Он потом жал мне руку двумя своими, вместе с анкетой."
        - kind: explore
          said: ["а его ты считаешь беспомощным?", "он беспомощный или просто новенький?", "что ты подумала про этого мужчину?", "его бы ты тоже так обозвал?", "разве он глупый, раз растерялся?", "к нему ты так же строга?"]
          answer: "По-моему, он вообще храбрый. Рубашку ради этого погладил. Я в первый раз тоже {гладила|гладил}."
        - kind: explore
          said: ["а год назад ты бы так смог?", "как прошёл твой первый раз там?", "откуда ты всё это знаешь?", "тебе самой кто-нибудь помогал?", "помнишь себя с этой анкетой?", "как ты узнал про подвох в графе?"]
          answer: "Год назад я эту графу {заполнила|заполнил}, два часа {отсидела|отсидел}, и окно закрыли перед носом. Никто не подсказал. Слов у меня было штук девять."
        - kind: validate
          said: ["унизительно думать по-взрослому, а говорить по-детски", "тяжело звучать глупее, чем ты есть", "обидно, когда мыслей много, а слов мало", "в таких конторах любой чувствует себя маленьким", "понимаю, ты же привыкла говорить красиво", "мучительно всё время не находить точного слова"]
          answer: "Раньше у меня на всякую мысль было шесть способов сказать. Теперь один, и обычно это «тут нехорошо»."
        - kind: me_too
          said: ["я тоже на чужом языке как ребёнок", "мне однажды так же помогли с визой", "сам стоял с такой анкетой", "я над документами на внж рыдала", "тоже перевожу другим на своём ломаном", "помню свою первую очередь в миграционке"]
          answer: "Тогда ты знаешь, каково это: взрослый человек, а чувствуешь себя ростом с табуретку. Нам бы за такое отдельный штамп ставить."
        - kind: joke
          said: ["пора брать деньги за консультации", "тебя надо туда на работу взять", "бюрократия это финальный босс, и он пройден", "да эти анкеты и местные не понимают))", "ангел-хранитель талона 212", "пиши в резюме переводчик"]
          answer: "Поставлю у автомата с талонами складной стульчик. Двести тринадцатый, кстати, уже прислушивался."
        - kind: explore
          said: ["а что спросила служащая?", "что ты ей ответила?", "что ты сказал в окошке?", "какой был вопрос?", "она тебя поняла?", "какими словами ты ответил?"]
          answer: "Принёс ли он фотографию. Я говорю: «Да, в конверте», и она просто открыла конверт. Не нахмурилась, не переспросила. Будто я обычный человек."
        - kind: explore
          said: ["а в какой графе подвох?", "что за подвох в анкете?", "что ты ему показала?", "чем эта графа опасна?", "что не так с анкетой?", "о чём ты его предупредил?"]
          answer: "В девятой. Написано «адрес», и там правда нужен адрес, только вписывать его должны они. Впишешь своей рукой — бери новый бланк и новый талон."
    - confides: "Записка теперь на холодильнике. За год это первая бумажка, которая не требует ни оплатить, ни явиться с паспортом."
      topics:
        - kind: reframe
          said: ["она сама тебя позвала, значит хочет видеть", "она же слышала, как ты говоришь", "пням записок не пишут", "пусть она сама решит, какой ты собеседник", "никто не ждёт от тебя свободной речи", "ты ей явно уже нравишься"]
          answer: "Она год слушает моё «доброе утро» на лестнице, так что предупреждена. И всё равно пошла искать ручку."
        - kind: reframe
          said: ["она старалась написать твоё имя, это так мило", "она тоже ошибается и не боится", "почти все буквы угадала, ей не всё равно", "соседка идёт тебе навстречу", "тебя же её ошибки не смутили, и её твои не смутят", "кто-то здесь запомнил, как тебя зовут"]
          answer: "Там один вариант зачёркнут, это вторая попытка. И мне в голову не пришло придираться. Я всё на правильные буквы смотрю."
        - kind: reframe
          said: ["может ей самой одиноко", "бабушкам главное, чтобы слушали", "она сама будет говорить весь час", "ты ей тоже нужна", "ей просто хочется, чтобы кто-то сидел напротив", "да, хорошо это идеальный ответ для старушки"]
          answer: "По воскресеньям у неё весь день радио, а звонка в дверь я не {слышала|слышал} ни разу. Может, «да, хорошо» для неё не так уж и мало."
        - kind: reframe
          said: ["для общения не нужно много слов", "хватит кофе и улыбки", "тепло понятно без перевода", "объяснитесь жестами и словарём", "помолчать вместе тоже хорошо", "важно просто прийти"]
          answer: "Моя бабушка с соседкой тридцать лет просидели на лавочке, обходясь словами десятью. И ни одна мне пнём не казалась."
        - kind: small_step
          said: ["возьми фотографии из дома", "захвати что-нибудь показать", "испеки что-то наше, блины например", "покажи ей на карте свой город", "принеси гостинец, будет о чём говорить", "возьми вещь, которая расскажет о тебе"]
          answer: "Я вместо второй куртки {привезла|привёз} школьный атлас. По нему я полчаса продержусь, в основном пальцем."
        - kind: small_step
          said: ["сходи обязательно!", "соглашайся, вдруг подружитесь", "загляни хоть на полчаса", "напиши ей ответную записку", "иди, это же лучшая практика языка", "попробуй, всего-то спуститься"]
          answer: "Идти один пролёт, отступать столько же. Может, напишу ответ. В кои-то веки «да, хорошо» будет ровно тем, что я хочу сказать."
        - kind: validate
          said: ["страшно, когда хочется пойти, а слов нет", "целый час на чужом языке это правда пугает", "понятно, что боишься неловких пауз", "хочется ведь, чтобы она увидела тебя настоящего", "конечно волнуешься, первое приглашение", "грустно думать, что тебе нечего ей дать"]
          answer: "Больше всего боюсь тишины после первого глотка. Хочется, чтобы она познакомилась со мной, а не с моим словарным запасом."
        - kind: explore
          said: ["а тебе хочется пойти?", "чего ты боишься больше всего?", "что почувствовала, когда прочла?", "ну что, пойдёшь?", "что самое страшное может случиться за кофе?", "ты рад приглашению?"]
          answer: "Очень хочется. Я записку три раза {читала|читал}, и только первый из-за словаря. Боюсь, что она вежливо дотерпит и больше не позовёт."
        - kind: explore
          said: ["а какая она?", "вы раньше общались?", "ты её вообще знаешь?", "как думаешь, почему она позвала?", "она одна живёт?", "что именно было в записке?"]
          answer: "Крошечная, живёт одна, заведует геранью в подъезде. Я ей как-то тележку {донесла|донёс}. В записке: «Воскресенье, в три, будет пирог»."
        - kind: me_too
          said: ["моим первым другом за границей тоже стала соседка", "я как-то пил чай вообще без общего языка", "тоже трясусь перед такими приглашениями", "я еле говорила, а хозяйка квартиры меня обожала", "мне тоже всегда кажется, что со мной скучно", "сам шёл в гости в ужасе, а вышло душевно"]
          answer: "Значит, и у тебя бывало такое воскресенье, и ничего, рассказываешь. От этого лестница как-то короче."
  life:
    - kind: explore
      said: ["почему ты уехала?", "зачем вообще переезжал?", "как тебя туда занесло?", "давно ты там живёшь?", "сколько ты уже в эмиграции?", "ты из-за работы переехал?"]
      answer: "Год с небольшим назад. Дома работу сократили, а тут агентство набирало людей. По карте казалось совсем недалеко."
    - kind: explore
      said: ["у тебя там есть кто-нибудь?", "друзья на новом месте появились?", "ты одна живёшь?", "семья с тобой?", "земляки рядом есть?", "с кем ты там общаешься?"]
      answer: "Я тут {одна|один}, снимаю комнату на втором этаже. По субботам звонит мама. А из местных есть несколько человек, с которыми мы киваем."
    - kind: explore
      said: ["на курсы ходишь?", "как ты учишь язык?", "репетитора или разговорный клуб пробовал?", "до переезда язык знала?", "язык сложный?", "практики хватает?"]
      answer: "С нуля учу. Курсы по вторникам, если смена позволяет, и учебник, в котором все без конца бронируют гостиницу."
    - kind: explore
      said: ["кем ты работала дома?", "чем занимался до переезда?", "а сейчас где работаешь?", "кто ты по профессии?", "по специальности там можно устроиться?", "что у тебя была за работа?"]
      answer: "Сейчас клею коробки. А дома {стояла|стоял} у доски и {говорила|говорил} по шесть уроков в день. Самое невывозное ремесло."
    - kind: explore
      said: ["вернуться не думаешь?", "не жалеешь, что уехал?", "может домой насовсем?", "ты там навсегда?", "тебе там хоть что-то нравится?", "оно того стоило?"]
      answer: "По утрам я возвращаюсь, к вечеру даю себе ещё год. Тут есть река, к которой я, кажется, привязываюсь. Без всякого моего согласия."
    - kind: compliment
      said: ["начать с нуля в чужой стране это очень смело", "ты строишь жизнь заново, это сила", "на эмиграцию не каждый решится", "жить и работать на чужом языке уже подвиг", "ты целый год держишься, гордись", "уважаю тех, кто смог переехать"]
      answer: "Изнутри это похоже не на смелость, а на очень длинный список дел. Но год прошёл, и всё по списку сделано своими руками."
