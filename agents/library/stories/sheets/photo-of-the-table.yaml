# Model-written.
en:
  rounds:
    - confides: "I've counted the plates twice. As if there might be a fifth one behind the salad."
      topics:
        - kind: validate
          said: ["ouch that hurts", "what a horrible way to find out", "id be gutted too if i saw that on my phone", "being left out feels awful im sorry", "of course youre upset"]
          answer: "It's finding out along with everybody's cousins. A minute earlier I was having quite a nice Saturday. I had toast."
        - kind: reframe
          said: ["maybe it was last minute", "there could be a reason you dont know about", "they probly thought you were busy", "one photo doesnt tell you why", "i doubt it was on purpose", "one dinner doesnt make you the spare"]
          answer: "It's true the photo doesn't give a reason. The whole caption is \"this lot\". I've got a great deal out of two words."
        - kind: explore
          said: ["has this happened before", "do they usually invite you", "is it the first time", "do they leave you out a lot", "when did you last all hang out"]
          answer: "I'm usually there. I was at that table three weeks ago, on that chair. It's the first time I know of, and I keep snagging on \"know of\"."
        - kind: sides
          said: ["wow thats rude of them", "they shouldve invited you", "some friends", "screw them you deserve better", "posting it where you can see is so thoughtless"]
          answer: "Thank you. One text would have done it. I can't stay cross for long, though, that's the nuisance. I like all four of them."
        - kind: me_too
          said: ["this happened to me too", "same i saw my friends out without me on insta", "im always the backup friend", "been there", "i know that feeling my lot went on holiday and never told me"]
          answer: "Then you know about the zooming in. I'm sorry. It helps a bit to think of somebody else who wasn't in a photo."
        - kind: joke
          said: ["bet the lasagne was dry", "toast is better anyway", "replaced by coats lol", "at least you dont have to wash up", "hope they burnt it haha"]
          answer: "I've examined it closely and one corner is burnt. And the coats don't look as if they're adding much to the conversation."
        - kind: explore
          said: ["why the spare one", "what do you mean spare", "what makes you think they see you that way", "has anyone called you the spare", "have they ever treated you like an extra"]
          answer: "The one you're glad of if somebody drops out. None of them has ever said it, or anything like it. I got it from a chair with coats on."
    - confides: "I've muted the chat. Now I open it every ten minutes to see what I've muted."
      topics:
        - kind: explore
          said: ["did you actually hear them say that", "how do you know", "whats the evidence", "what do you really know about how it got arranged", "could there be another reason", "you cant read their minds"]
          answer: "I know there was a lasagne, and that three of them go to the same pool on Saturdays. The part where they discuss me, I wrote myself."
        - kind: reframe
          said: ["they wouldnt joke in front of you if it was a secret", "youre still in the group chat", "doesnt sound like theyre hiding it", "if they were plotting they wouldnt have posted it", "i bet it just happened and nobody planned anything"]
          answer: "It would be a poor sort of plot, with photos, in a chat I'm in. And these people once took five weeks to agree on a film."
        - kind: explore
          said: ["whats the colander joke", "what happened with the colander", "why a colander lol", "what are they laughing about", "do you get the joke"]
          answer: "As far as I can piece it together, somebody wore it. There are twenty-three messages, and I've studied them like a set text."
        - kind: validate
          said: ["inside jokes are the worst when you werent there", "its like being left out twice", "must hurt watching them all laugh", "no wonder you deleted it", "so hard to know what to type when youre hurt"]
          answer: "I'd nearly got over Saturday, and now it has a catchphrase. I couldn't find any punctuation that sounded as if I didn't mind."
        - kind: small_step
          said: ["just ask them", "send the message", "say invite me next time", "dm whoever youre closest to", "talk to one of them privately insted of guessing"]
          answer: "Not in front of all four, I couldn't. One on their own, maybe, when I can do it without the wobble. I've got as far as opening the keyboard."
        - kind: me_too
          said: ["i type and delete all the time", "i make up whole conversations in my head too", "same i overthink every exclamation mark", "group chats do this to me as well", "my brain does that too"]
          answer: "You as well? I do all the voices. I've given Priya a little sigh that she has never done in her life."
        - kind: explore
          said: ["what do you hear them saying", "what do you imagine they said", "what words do you hear", "who says it in your head", "how does that conversation go"]
          answer: "Marcus says, \"Should we ask...?\" Then there's a pause, and somebody says, \"Let's keep it small.\" I've worked hardest on the pause."
        - kind: explore
          said: ["why did you delete it", "why not send looked fun", "what did you really want to write", "what was wrong with the message", "why didnt u post it"]
          answer: "With the exclamation mark it was a lie, and without it it was a solicitor's letter. What I wanted to put was \"where was I?\""
    - confides: "I've saved it to my phone. I'm suspicious of it, but I've saved it."
      topics:
        - kind: reframe
          said: ["he saw it and thought of you", "thats not pity thats friendship", "sounds like owen just likes you", "nobody sends a heron out of guilt", "youre on his mind on a random wednesday", "maybe its just a funny bird"]
          answer: "He'd have had to stop in the street and get his phone out. And when Owen feels guilty he goes silent and buys people crisps. There have been no crisps."
        - kind: explore
          said: ["does he usually send you stuff like that", "why a heron", "is it a running joke", "has he sent herons before", "whats with you two and herons"]
          answer: "Six years of them. He once saw me waiting for a bus in a grey coat, and that was that. I suppose they can't all have been pity."
        - kind: joke
          said: ["pity heron lmao", "to be fair are you a heron", "pity heron is a great band name", "well does it look like you", "that bird is a legend"]
          answer: "The likeness is upsetting. It's got my shoulders, and it's clearly wondering why nobody asked it into the bus shelter."
        - kind: small_step
          said: ["send him one back", "reply to him", "find a funny bird and say this is you", "just text back lol", "ask owen if he wants to get a coffee"]
          answer: "I do have a very stout pigeon I've been keeping for him. I could start with that and see how we go."
        - kind: explore
          said: ["tell me about owen", "are you two close", "whats he like", "how long have you known him", "is owen a good mate"]
          answer: "He once carried my sofa up three floors and never mentioned it again. He's not good at saying things. Hence the birds."
        - kind: validate
          said: ["its hard to trust nice things when youre hurt", "makes sense youre still sore", "you can laugh and still be upset", "a meme doesnt fix saturday", "i get why youd be wary"]
          answer: "That's it. Last week it would just have been a heron. Since Saturday I hold everything up to the light, like a fifty-pound note."
        - kind: explore
          said: ["did you reply to him", "what did you write back", "have you answered owen", "did he mention saturday", "did he say anything else"]
          answer: "Not yet. There was only the heron, not a word about Saturday. I usually answer inside a minute, so he'll be thinking I've dropped the phone in something."
    - confides: "Beth liked that photo. I've just checked. She was the first one to."
      topics:
        - kind: explore
          said: ["why wasnt beth there", "did you leave her out on purpose", "did you like beth any less", "how did the picnic come about", "do you think of beth as the spare"]
          answer: "I adore Beth. It was sunny, four of us were near the park, and there was a melon. Nobody decided a thing about her."
        - kind: reframe
          said: ["how is it different", "maybe they just didnt think either", "thats a double standard", "give them the same benefit of the doubt", "you were beth this time thats all", "same thing happened with the lasagne"]
          answer: "I've been looking for the difference. So far all I've got is that I was holding the melon."
        - kind: common_humanity
          said: ["everyone misses one sometimes", "happens in every friend group", "we've all been on both sides", "not everybody can be at everything", "people forget its normal"]
          answer: "I went on scrolling, and there's hardly one with all five of us. Owen's missing for most of a spring. I'd have sworn he was there."
        - kind: small_step
          said: ["talk to beth", "ask beth how she felt", "maybe she would understand", "message her and meet up", "did beth mind you could check"]
          answer: "She's never said a word about it, but then nor have I about Saturday. I might ask her for a walk. She'd be the one to understand."
        - kind: compliment
          said: ["youre literally in the middle of the photo", "you dont look like a spare there", "they clearly love having you around", "you belong with them", "you sound like a lovely friend"]
          answer: "I do look fairly attached. Priya's leaning on me with her whole weight. I hadn't zoomed in on that one."
        - kind: joke
          said: ["nice melon", "the melon took beths place", "how was the melon", "always bring a melon", "so youre the lasagne villain of june lol"]
          answer: "It was a magnificent melon, and nobody had brought a knife. You can see we weren't capable of planning anything."
    - confides: "I'm not even busy. I've descaled the kettle twice."
      topics:
        - kind: small_step
          said: ["tell her the truth", "just say you saw the photo and felt left out", "dont send fine just busy", "be honest with priya", "say you wouldve loved to come", "keep it light one line is enough"]
          answer: "\"I'd have liked that lasagne.\" I could manage that much. It's true, and nobody has to go and stand in the dock."
        - kind: reframe
          said: ["she noticed you were quiet", "she wouldnt ask if she didnt care", "thats not politeness shes worried about you", "she reached out first", "sounds like she misses you"]
          answer: "She did write to just me, outside the group. And Priya isn't especially polite. She once told me my haircut would grow."
        - kind: reframe
          said: ["its not needy to be hurt", "youre allowed to have feelings", "wanting to be included is normal", "real friends want to know", "saying it hurt just shows they matter to you"]
          answer: "I suppose all it says is that I like having dinner with them. Put that way, it's not much of a scandal."
        - kind: explore
          said: ["what would you think if she said that to you", "would you call a friend needy for that", "what if it was the other way round", "if priya felt left out wouldnt you want to know", "what would you tell a friend"]
          answer: "I'd want to know, and I'd be round with a pudding. What I'd hate is being told \"just busy\"."
        - kind: explore
          said: ["whats the worst that could happen", "what are you scared she'll say", "why not tell her", "whats stopping you", "what are you afraid of"]
          answer: "That she'll be very nice, and then I'll be invited to everything, carefully, for ever. And I'll never know if it's me they want."
        - kind: company
          said: ["its scary to be honest i know", "take your time", "im here whatever you send", "you dont have to answer right now", "deep breath ill stay with you"]
          answer: "Thank you. I'll just keep tapping the screen so it doesn't go out. It's easier with somebody next to me."
  life:
    - kind: explore
      said: ["how long have you been friends", "how did you meet them", "who are these people", "tell me about your friends", "are they old friends"]
      answer: "Priya, Owen, Beth and Marcus. We started as a pub quiz team, eight years ago. We never won, and in the end we dropped the quiz."
    - kind: explore
      said: ["do you have other friends", "anyone else you can talk to", "have you told anyone", "who else is in your life", "is there someone outside the group"]
      answer: "There's a cousin I ring, and a nice man at work. I haven't told them. \"Some people had dinner\" sounds so small out loud."
    - kind: explore
      said: ["have you always felt like the spare", "where does this come from", "were you left out as a kid", "why do you think youre the extra one", "is this an old feeling"]
      answer: "At school we were a three, and the coach seats came in twos. I got to know the geography teacher quite well."
    - kind: explore
      said: ["whats priya like", "are you close to priya", "who is priya", "is she normally kind", "have you and priya fallen out"]
      answer: "Priya cooks for twelve whoever's coming, and says what she thinks. We've never fallen out. She has my spare key, which is a word I'm off this week."
    - kind: small_step
      said: ["host something yourself", "invite them over", "why not plan the next one", "make the first move and suggest a night out", "have your own dinner"]
      answer: "I do a decent curry, and I own five chairs if you count the step stool. Perhaps when I can ask without it being a test."
    - kind: compliment
      said: ["id invite you", "you seem really fun", "theyre lucky to have you", "youre good company", "anyone would want you as a friend"]
      answer: "That's kind. I do turn up on time and dry the dishes. I'd like to believe it's more than that, and for a second there I did."
ru:
  rounds:
    - confides: "Я уже два раза {пересчитала|пересчитал} тарелки. Вдруг пятая за кастрюлей."
      topics:
        - kind: validate
          said: ["блин обидно", "ужасно узнавать такое из ленты", "мне бы тоже было больно", "сочувствую это очень неприятно", "еще бы не расстроиться"]
          answer: "Главное, узнаёшь вместе со всеми подписчиками. А минуту назад была нормальная суббота. С бутербродом."
        - kind: reframe
          said: ["может они спонтанно собрались", "наверно была причина", "вдруг думали что у тебя дела", "по одной фотке ничего не понять", "вряд ли спецально", "один вечер не значит что ты лишняя"]
          answer: "Причины на снимке и правда нет. Вся подпись: «лепим». Многовато я {вычитала|вычитал} из одного слова."
        - kind: explore
          said: ["а раньше такое было", "обычно тебя зовут", "это первый раз", "часто они без тебя собираются", "когда вы последний раз виделись"]
          answer: "Обычно зовут. Три недели назад я на этой самой табуретке {сидела|сидел}. Первый раз, насколько я знаю. Вот за это «насколько» и цепляюсь."
        - kind: sides
          said: ["ну и друзья", "могли бы и позвать", "свинство какое", "да пошли они", "некрасиво с их стороны еще и фотку выложили"]
          answer: "Спасибо. Одно сообщение, делов-то. Только долго злиться не выходит: я их всех четверых люблю, вот что неудобно."
        - kind: me_too
          said: ["у меня так же было", "меня тоже не зовут", "жиза", "я тоже из сторис узнала что все гуляли без меня", "знакомо сам вечно запасной"]
          answer: "Значит, ты тоже знаешь, как это разглядывают с увеличением. Жаль, что так. Но вдвоём за кадром как-то полегче."
        - kind: joke
          said: ["да у них все хинкали развалились", "бутерброд лучше", "променяли на сумки лол", "зато посуду не мыть", "чтоб у них тесто слиплось"]
          answer: "Я {изучила|изучил} вопрос: хинкали кривые, один уже течёт. Да и сумки, по-моему, беседу не поддерживают."
        - kind: explore
          said: ["почему сразу лишняя", "что значит лишний", "с чего ты решила что они так считают", "тебе кто то говорил что ты лишний", "они давали понять что ты не нужна"]
          answer: "Ну, это когда с тобой хорошо, но и без тебя комплект. Никто из них такого не говорил и не намекал. Мне это сообщила табуретка с сумками."
    - confides: "Я {отключила|отключил} в чате уведомления. Теперь захожу туда каждые десять минут без всяких уведомлений."
      topics:
        - kind: explore
          said: ["с чего ты это взял", "откуда ты знаешь", "ты это слышала своими ушами", "а факты какие", "могла быть другая причина", "ты же не читаешь мысли"]
          answer: "Из фактов у меня хинкали и то, что трое по субботам ходят в один бассейн. Совещание по моему вопросу я {сочинила сама|сочинил сам}."
        - kind: reframe
          said: ["они бы не шутили при тебе если б скрывали", "ты же в этом чате", "на заговор не похоже", "хотели бы скрыть не выкладывали бы", "да никто там ничего не обсуждал само вышло"]
          answer: "Заговор так себе: с фотоотчётом и в чате, где я сижу. К тому же эти люди однажды месяц не могли договориться о кино."
        - kind: explore
          said: ["что за дуршлаг", "а в чем шутка", "че там с дуршлагом", "над чем смеются", "при чем тут дуршлаг"]
          answer: "Насколько удалось восстановить, его кто-то надел. Там двадцать три сообщения, я по ним уже экзамен могу сдавать."
        - kind: validate
          said: ["неприятно когда все смеются а ты не в теме", "как будто второй раз не позвали", "больно такое читать", "понимаю почему стираешь", "трудно писать бодро когда обидно"]
          answer: "Только суббота начала отпускать, а у неё уже свой фольклор. И со скобочкой враньё, и без скобочки скандал."
        - kind: small_step
          said: ["спроси прямо", "да отправь ты это", "напиши в след раз зовите", "напиши кому нибудь в личку", "поговори с ними чем гадать"]
          answer: "При всех не смогу. Кому-нибудь одному, может быть, когда перестанет щипать в носу. Клавиатуру я уже открываю, это освоено."
        - kind: me_too
          said: ["я тоже пишу и стираю", "тоже сочиняю за других диалоги", "я так же над каждой скобкой сижу", "у меня с чатами та же фигня", "я тоже вечно додумываю"]
          answer: "И ты? У меня ещё и по ролям. Катя там так вздыхает, как в жизни ни разу не вздыхала."
        - kind: explore
          said: ["и какими словами", "что они по твоему говорили", "что именно ты слышишь", "кто это говорит у тебя в голове", "как ты представляешь этот разговор"]
          answer: "Марат спрашивает: «А {её|его} зовём?» Потом пауза, и кто-то говорит: «Да давайте узким кругом». Пауза мне особенно удалась."
        - kind: explore
          said: ["почему стерла", "а чего не отправил", "что на самом деле хотелось написать", "что не так было с сообщением", "зачем убрал скобочку"]
          answer: "Потому что «классно посидели» пишут те, кто сидел. А на самом деле хотелось написать два слова: «А я?»"
    - confides: "Ворону я {сохранила|сохранил}. Не доверяю ей, но {сохранила|сохранил}."
      topics:
        - kind: reframe
          said: ["он увидел и вспомнил о тебе", "это не жалость а дружба", "да он просто тебя любит", "из жалости ворон не шлют", "значит он про тебя думает", "может это просто смешная ворона"]
          answer: "Это ведь надо было остановиться и успеть снять трамвай. А виноватый Гоша молчит и покупает всем шаурму. Шаурмы не было."
        - kind: explore
          said: ["он раньше такое присылал", "почему ворона", "это ваша шутка", "часто он тебе мемы кидает", "а почему это ты"]
          answer: "Шесть лет шлёт. Увидел однажды, как я в чёрном пальто разглядываю витрину, и пошло. Не все же они из жалости, наверное."
        - kind: joke
          said: ["ворона из жалости ахаха", "ну и как похожа", "ворона зайцем едет", "кар", "шикарная птица я б гордился"]
          answer: "Сходство, к сожалению, есть. Нахохлилась и думает, почему все внутри трамвая, а её не позвали."
        - kind: small_step
          said: ["отправь ему что нибудь в ответ", "ответь гоше", "кинь мем и подпиши а это ты", "поставь хоть смайлик", "позови его на кофе"]
          answer: "У меня для него давно отложен один очень толстый голубь. Можно начать с голубя, а там видно будет."
        - kind: explore
          said: ["расскажи про гошу", "вы с ним близки", "какой он", "давно его знаешь", "гоша хороший друг"]
          answer: "Он мне диван на пятый этаж затащил и ни разу не напомнил. Словами у него плохо получается. Отсюда и птицы."
        - kind: validate
          said: ["когда обидно трудно верить хорошему", "понятно что еще болит", "можно и смеяться и обижаться", "картинкой субботу не исправишь", "понимаю осадок то остался"]
          answer: "Вот да. Неделю назад это была бы просто ворона. А с субботы я всё смотрю на свет, как кассир пятитысячную."
        - kind: explore
          said: ["ты ему ответила", "что написал в ответ", "гоше уже ответил", "а про субботу он что нибудь сказал", "он еще что то написал"]
          answer: "Пока нет. Там только ворона, про субботу ни слова. Обычно я отвечаю через минуту, так что он, наверное, решил, что я телефон {утопила|утопил}."
    - confides: "Юля тогда этому снимку лайк поставила. Я {проверила|проверил}. Самая первая."
      topics:
        - kind: explore
          said: ["а почему юли не было", "вы ее нарочно не позвали", "ты ее от этого меньше любишь", "как вы тогда собрались", "разве юля у вас лишняя"]
          answer: "Да я Юлю обожаю. Было солнце, четверо оказались у парка, и возник арбуз. Никто про неё ничего не решал."
        - kind: reframe
          said: ["а в чем разница", "может они тоже не подумали", "двойные стандарты", "это другое ага", "ровно то же самое что с хинкали", "просто в этот раз на месте юли ты"]
          answer: "Ищу разницу. Пока {нашла|нашёл} одну: в тот раз арбуз был у меня."
        - kind: common_humanity
          said: ["всех иногда не зовут", "в любой компании так бывает", "все бывали с обеих сторон", "всех каждый раз не соберешь", "люди забывают это нормально"]
          answer: "Листаю дальше: впятером нас почти нигде нет. Гоша отсутствует всю весну. А я бы {поклялась|поклялся}, что он был."
        - kind: small_step
          said: ["поговори с юлей", "спроси как ей тогда было", "она тебя поймет", "напиши юле встретьтесь", "узнай может она и не обиделась"]
          answer: "Она ни слова тогда не сказала. Правда, и я про субботу молчу. Позову её пройтись, пожалуй. Уж она-то поймёт."
        - kind: compliment
          said: ["ты же там в самом центре", "лишних в середину не сажают", "видно что тебя любят", "ты для них свой человек", "по моему ты отличный друг"]
          answer: "Вид у меня там и правда не посторонний. Катя на мне практически лежит. Этот снимок я почему-то не {увеличивала|увеличивал}."
        - kind: joke
          said: ["арбуз то вкусный был", "променяли юлю на арбуз", "у кого арбуз тот и главный", "арбузный заговор", "один один арбуз против хинкали"]
          answer: "Арбуз был выдающийся, а нож никто не взял. Сразу видно, какие из нас организаторы."
    - confides: "И завала никакого нет. Я за неделю два раза чайник от накипи {почистила|почистил}."
      topics:
        - kind: small_step
          said: ["скажи ей правду", "напиши что было обидно", "не ври про завал", "ответь честно", "скажи что тоже хотелось прийти", "одну строчку без упреков"]
          answer: "«Я бы тоже хинкали {полепила|полепил}». Столько я, наверное, осилю. И правда, и никого к стенке не ставлю."
        - kind: reframe
          said: ["она же заметила что ты молчишь", "было бы пофиг не написала бы", "это не вежливость она волнуется", "катя сама написала", "она по тебе скучает"]
          answer: "И ведь в личку, не в общий чат. Да и вежливостью Катя не страдает. Про мою стрижку она сказала: «Отрастёт»."
        - kind: reframe
          said: ["это не навязчивость", "ты имеешь право обижаться", "хотеть к друзьям нормально", "друзьям можно говорить о чувствах", "раз обидно значит они тебе дороги"]
          answer: "Выходит, всё признание в том, что я люблю с ними ужинать. Не такой уж компромат."
        - kind: explore
          said: ["а если бы она тебе так написала", "представь что наоборот", "ты бы решил что друг навязывается", "если бы катя обиделась ты бы хотела знать", "что бы ты сказал другу"]
          answer: "Я бы {хотела|хотел} знать и уже {ехала|ехал} бы с тортом. А вот за «просто завал» было бы обидно."
        - kind: explore
          said: ["чего ты боишься", "что самое страшное может случиться", "что мешает сказать", "почему не признаться", "и что она такого ответит"]
          answer: "Что она ответит очень ласково, и меня начнут звать всюду, бережно, по списку. И я уже не узнаю, хотят ли."
        - kind: company
          said: ["понимаю что страшно", "не торопись", "я рядом что бы ты ни написала", "можно не отвечать сразу", "выдохни я с тобой"]
          answer: "Спасибо. Я пока потыкаю в экран, чтобы не гас. Когда кто-то рядом, палец меньше дрожит."
  life:
    - kind: explore
      said: ["давно вы дружите", "как вы познакомились", "что за компания", "расскажи про друзей", "кто они тебе"]
      answer: "Катя, Гоша, Юля и Марат. Восемь лет назад собрались командой на квиз. Ни разу не выиграли, квиз бросили, команда осталась."
    - kind: explore
      said: ["другие друзья есть", "есть с кем поговорить", "кому нибудь рассказывал", "кто у тебя еще есть", "а кроме них с кем общаешься"]
      answer: "Есть двоюродная сестра и хороший человек на работе. Им я не {говорила|говорил}. Вслух получается «люди поужинали», и всё."
    - kind: explore
      said: ["у тебя всегда так", "откуда это чувство", "в детстве тоже не звали", "почему ты считаешь себя лишней", "давно это с тобой"]
      answer: "В школе мы дружили втроём, а парты на двоих. Так что я хорошо знаю, как выглядят два затылка."
    - kind: explore
      said: ["а катя какая", "вы с катей близки", "кто такая катя", "она вообще добрая", "вы с катей не ссорились"]
      answer: "Катя готовит на роту и говорит что думает. Не ссорились ни разу. У неё мои запасные ключи лежат."
    - kind: small_step
      said: ["позови их к себе", "собери всех сама", "устрой свой ужин", "предложи куда нибудь сходить", "организуй следующую встречу"]
      answer: "Плов у меня приличный, и сидячих мест пять, если со стремянкой. Позову, когда это будет приглашение, а не проверка."
    - kind: compliment
      said: ["я бы тебя позвал", "ты классная", "им с тобой повезло", "с тобой интересно", "такого друга еще поискать"]
      answer: "Приятно. Я вообще-то прихожу вовремя и посуду вытираю. Хочется верить, что дело не только в этом, и сейчас почти верится."
