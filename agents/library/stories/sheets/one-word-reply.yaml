# Model-written.
en:
  rounds:
    - confides: "I've opened it six times, in case there was more underneath. I even scrolled. The rabbit's owner had to say her name twice."
      topics:
        - kind: reframe
          said: ["shes probably just busy", "its monday at a vets, she had no time", "she typed it between patients", "ok means got it, will read later", "managers reply fast on their phones", "she likely hasnt read it yet"]
          answer: "It was sent at four minutes past nine, with the phones going. I suppose nobody composes a snub at that speed."
        - kind: reframe
          said: ["you cant hear tone in a text", "its just a full stop", "ok just means ok", "thats a lot to get from two letters", "youre mind reading", "some people always punctuate like that"]
          answer: "I've spent longer on that dot than she spent on the whole message. Her phone may even have put it there."
        - kind: explore
          said: ["what did she actually say", "does she always reply like that", "is she usually short in emails", "how do you know she thinks that", "could it mean something else", "which part is fact and which is guess"]
          answer: "She wrote “Ok.” and I supplied the rest. She wrote the same when I told her we'd won the raffle."
        - kind: validate
          said: ["ugh one word after all that work", "that would deflate me", "a whole sunday for an ok, ouch", "i hate the ok with a dot", "you hoped for more, of course", "thats such a letdown"]
          answer: "I'd pictured her coming out of the office with it in her hand. It works out at half a letter a paragraph."
        - kind: compliment
          said: ["suggesting improvements is a good thing", "thats initiative, not getting above yourself", "any boss would be lucky to have you", "you know the bookings better than anyone", "good on you for sending it", "you cared enough to use your sunday"]
          answer: "I am the one who gets shouted at when we double-book. I suppose that gives me some right to an opinion."
        - kind: small_step
          said: ["just ask her what she thought", "follow up in a few days", "catch her when its quiet", "bring it up in person", "give it till friday then check", "ask if shes had a chance to look"]
          answer: "“Did you get a chance to look?” does sound like something a normal person might say. I might work up to it."
        - kind: explore
          said: ["whats the idea", "what did you suggest", "how would the booking work", "tell me your plan", "what was in the four paragraphs", "whats wrong with the current system"]
          answer: "Keep two slots free each morning for emergencies, and stop booking cats next to dogs. There was a small table."
        - kind: me_too
          said: ["my boss sends k and i panic", "i overthink texts too", "same, a thumbs up ruins my day", "i got noted once and didnt sleep", "i read into full stops as well", "my manager does exactly this"]
          answer: "Another scholar of the very short text. I'm sure yours meant nothing by it, which is interesting."
        - kind: sides
          said: ["she could have said thanks at least", "thats a rude reply", "four paragraphs deserve more than that", "bad managing on her part", "thats on her not you", "lazy answer honestly"]
          answer: "A “thanks” would have been six more letters. I can be a bit put out, I suppose, without being on trial."
        - kind: explore
          said: ["why would she think youve got above yourself", "what do you mean above yourself", "is it not your place to suggest things", "has she ever put you in your place", "did she ask for ideas", "why would she mind a suggestion"]
          answer: "Because I'm reception, and it had headings. She's never said to keep to the desk. She did once say “any ideas, tell me”, but I took that as a figure of speech."
    - confides: "I've got the radio on so it looks as if I came out here for something. It's the shipping forecast."
      topics:
        - kind: validate
          said: ["horrible when a room goes quiet", "eating in the car sounds lonely", "that would make my stomach drop", "aw thats a sad lunch", "feeling left out hurts", "id feel awful too"]
          answer: "It was lonely. I like those two, which is probably why a few seconds of quiet got to me."
        - kind: reframe
          said: ["it was probably something private", "they could be talking about a boyfriend", "maybe it was personal stuff", "theyd stop for anyone walking in", "might have been moaning about the boss", "people have their own secrets"]
          answer: "One of them has been having a time with her boyfriend, it's true. I'd go quiet for anyone, if that were me."
        - kind: reframe
          said: ["you dont know it was about you", "a pause isnt proof", "conversations just end sometimes", "youre guessing", "a yoghurt lid is not evidence", "maybe she just wanted her yoghurt"]
          answer: "The case does rest rather heavily on a yoghurt. And those lids are difficult."
        - kind: reframe
          said: ["two people isnt everyone", "thats a big jump to they all", "youre still rattled from the email", "anxiety is colouring everything", "that ok has you on edge", "last week you wouldnt have noticed"]
          answer: "I did walk in already braced. On Friday I'd have said, “Ooh, what?” and been told."
        - kind: explore
          said: ["did you hear your name", "what did you actually hear", "did you catch any of it", "any real sign it was about you", "what were they saying", "did they look at you funny"]
          answer: "I heard “and then he said”, and the kettle. I can't honestly find myself in it anywhere."
        - kind: explore
          said: ["do you usually get on with them", "have they been mean before", "why would they be sick of you", "are they normally friendly", "did you fall out", "do you normally eat together"]
          answer: "We eat together most days. One of them brought me plums last week. I can't name a thing I've done since the plums."
        - kind: small_step
          said: ["go back in and sit with them", "just say hi whats up", "eat in the staffroom tomorrow", "ask did i interrupt", "make a joke of it", "dont hide in the car"]
          answer: "It's a long way back across the car park with half a sandwich. I might manage going in for a tea later."
        - kind: joke
          said: ["maybe theyre planning your birthday", "could be a surprise party", "shes just passionate about yoghurt", "perhaps theyre plotting a heist", "secret santa maybe lol", "bet they broke the microwave"]
          answer: "My birthday's months off, but somebody did break the label printer. That would explain the guilty look."
        - kind: me_too
          said: ["ive eaten lunch in my car too", "i always think whispers are about me", "same thing happened at my work", "i hid in the loos once", "i get this paranoia as well", "happened to me and it was about a divorce"]
          answer: "You too. I wonder how many car parks have one of us in, with crumbs down our front, being sure."
        - kind: explore
          said: ["how did that feel", "how are you feeling out there", "whats it like eating alone", "why did you go to the car", "why didnt you stay", "are you ok in the car"]
          answer: "Like being new at school. I said, “Oh, I've left something in the car,” and then had to go and be in it. It's a bit lonely, and the windows are steaming up."
    - confides: "I had my “Morning!” all ready and had to turn it into a cough. I've been looking at that door ever since."
      topics:
        - kind: reframe
          said: ["she ignored the dog too", "she walked past everyone", "even the senior vet got blanked", "does she regret hiring the greyhound", "it wasnt just you", "she skipped her favourite dog, its not personal"]
          answer: "She's been on that phone all week, now I think of it. And she never ignores that greyhound."
        - kind: reframe
          said: ["she was on the phone", "sounds like a stressful call", "shes got her own problems", "she was distracted thats all", "shes having a bad morning", "her mood isnt about you"]
          answer: "She did have her jaw set, and she was saying “that's not what we agreed”. I haven't agreed anything with her."
        - kind: reframe
          said: ["she hired you for a reason", "youre good at your job", "nobody regrets a hire over one idea", "if she was unhappy shed tell you", "thats a huge leap from no hello", "you cant read her mind"]
          answer: "When I muddled the vaccine reminders she told me inside ten minutes. She's not one to suffer in silence, I'll give her that."
        - kind: validate
          said: ["being blanked feels horrible", "that stings when youre already worried", "rough week for you", "the door clicking would get me", "its tiring watching her every move", "no wonder youre on edge"]
          answer: "It's only a good morning. I hadn't known I was using it to find out whether I still work here."
        - kind: small_step
          said: ["take her a cup of tea", "ask if shes ok", "say good morning first", "knock later and check on her", "let her finish the call then say hi", "offer to help"]
          answer: "I hadn't thought of asking how she is. She takes it strong, no sugar. I could leave one by the door."
        - kind: explore
          said: ["who was she on the phone to", "what else could be going on", "did she look stressed", "is something up with the practice", "could she have troubles of her own", "what was the call about"]
          answer: "Someone she calls Mr Pruitt, through her teeth. There've been brown envelopes, too. I'd not put any of that in my theory."
        - kind: explore
          said: ["has she ever complained about your work", "any reason shed regret it", "what feedback have you had", "how is she with you normally", "did she ever say that", "how was your last review"]
          answer: "My review said “a safe pair of hands”, which from her is a sonnet. She normally says morning and asks if there's post."
        - kind: joke
          said: ["poor greyhound", "hope the dog isnt overthinking it", "you and the dog should start a support group", "the greyhound thinks hes fired too", "give that dog a biscuit", "justice for the greyhound lol"]
          answer: "He looked after her for a second, then went to sleep. I'd like to know who does his thinking."
        - kind: me_too
          said: ["i think im fired whenever my boss is quiet", "same, i take every mood personally", "my manager blanked me and it was toothache", "i watch my bosses face too", "i do this with closed doors", "been there, it was never about me"]
          answer: "So you keep a weather station too. It's a full-time job, on top of the full-time job."
    - confides: "Those leaflets have never been so straight. She stayed a second longer than she needed to, and I very nearly said something."
      topics:
        - kind: reframe
          said: ["she asked because she cares", "sounds like shes worried about you", "she noticed youve gone quiet", "thats what a friend does", "maybe she just likes you", "gossips dont check in gently"]
          answer: "She did wait until the waiting room was empty, and she kept her voice down. It's a poor way to gather material."
        - kind: small_step
          said: ["tell her youve had a rough week", "be honest with her", "go find her and say actually not fine", "open up a little", "tell her about the email", "ask her for a coffee"]
          answer: "I could say, “Bit of a funny week, actually.” It's not much of a scoop, even if she did pass it on."
        - kind: small_step
          said: ["take her words at face value", "try believing people for one afternoon", "stop decoding for a bit", "assume she means what she says", "give your brain a day off from subtext", "treat it as an experiment"]
          answer: "Just the words, until six o'clock. It feels like driving without mirrors, but I could try it on the next person."
        - kind: reframe
          said: ["your fine is just like her ok", "you gave a one word answer too", "see how short replies can hide stress", "she might think youre mad at her now", "now shes decoding you", "you said fine and didnt mean anything nasty"]
          answer: "I said “Fine” exactly the way Helen says “Ok”. And I wasn't thinking anything bad about Priya at all."
        - kind: reframe
          said: ["going silent is what theyre noticing", "youre pushing people away", "hiding makes it worse", "they probably miss the usual you", "youre not odd, youre anxious", "shutting down feeds the worry"]
          answer: "I went quiet so there'd be nothing to notice, and it's the only thing anyone's noticed. Good plan."
        - kind: validate
          said: ["it must be exhausting being on guard", "you sound so alone this week", "hard to trust anyone when youre anxious", "fine never means fine", "thats four days of tension", "it hurts when even kindness feels like a trap"]
          answer: "I go home with my shoulders round my ears. I've had two conversations for every one that anybody else has had."
        - kind: explore
          said: ["is she a gossip", "has she done that before", "whats she like normally", "do you trust her", "why would she do that", "has she ever been unkind"]
          answer: "She knew about the senior vet's divorce for a year and never said a word. So, not her usual line of work."
        - kind: explore
          said: ["what did you want to say", "what if you told her the truth", "are you really fine", "how are you actually", "why did you say fine", "what if she meant it"]
          answer: "I wanted to say, “Has everyone gone off me?” But you can't, over flea leaflets. So out came “Fine”."
        - kind: me_too
          said: ["i always say fine too", "i go quiet when im anxious as well", "same, i suspect anyone whos nice", "i shut down at work like that", "ive brushed off people who cared", "i tidy things when im upset too"]
          answer: "You too. And I expect you were hoping they'd ask twice. I was."
        - kind: explore
          said: ["why have you stopped talking to people", "why only talk about appointments", "why did you go quiet", "whats odd about how youre being", "what would she tell the others", "what are you hearing underneath"]
          answer: "I thought if I said less there'd be less to be sick of. So what she'd have to report is that I've gone quiet and taken up leaflets. That's all I can find underneath, and I've dug."
    - confides: "She had her cardigan buttoned wrong. I've studied that face for five days and never once noticed it was tired."
      topics:
        - kind: reframe
          said: ["believe her, it was the landlord", "she told you the real reason", "that explains the whole week", "it was never about you", "the phone calls make sense now", "take her at her word"]
          answer: "It does account for the phone, the door and the greyhound. My version only ever accounted for me."
        - kind: reframe
          said: ["she brought it up herself", "she remembered your idea", "she didnt have to stop and explain", "she wants to read it properly", "thats basically an apology", "if she was embarrassed shed avoid you"]
          answer: "She had her keys out and could have just gone. So it's been on her mind, under “things I owe people”."
        - kind: reframe
          said: ["she sounds exhausted", "you cant fake that eye rub", "shes too tired to make up stories", "poor woman had an awful week", "shes not the polite version type", "someone who writes ok doesnt sugarcoat"]
          answer: "This is the woman who wrote “Ok.” It's a bit late for me to accuse her of elaborate tact."
        - kind: common_humanity
          said: ["we all fill silence with our fears", "those are your own doubts talking", "everyone imagines the worst when they care", "its natural for worry to linger", "dont feel silly, brains do this", "youre projecting, its human"]
          answer: "The things I had her thinking were all things I'd thought myself on Sunday night. They were even in my words."
        - kind: small_step
          said: ["ask her about it next week", "offer to talk her through it", "send a short summary monday", "give her time to read", "book ten minutes with her", "leave it and enjoy your weekend"]
          answer: "I could get it down to three lines and the table. Next week, though. I think we could both use a Saturday."
        - kind: compliment
          said: ["your idea is probably good", "nothing embarrassing about trying to help", "be proud you sent it", "even if she says no it was worth it", "she might love it", "you put real thought in"]
          answer: "We had a cat next to a lurcher again today, and I thought, it's still a good idea. That's the first I'd thought about the idea all week."
        - kind: validate
          said: ["what an exhausting week youve had", "hard to switch the worry off", "still no answer, thats frustrating", "you really care about this", "five days of dread is a lot", "it takes a while to unclench"]
          answer: "I've been braced since Monday and nobody's told my neck. And after all that, I still don't know what she thinks."
        - kind: explore
          said: ["what would convince you", "why would she lie", "what if shes telling the truth", "any evidence she read it", "could she say anything youd believe", "how many guesses were right this week"]
          answer: "If she'd said she loved it, I'd have called that pity. There's nothing she could say that I couldn't translate. That's a bit worrying."
        - kind: explore
          said: ["whats going on with the landlord", "did she look tired", "what did you say to her", "how did she seem", "is the practice ok", "did you reply"]
          answer: "He wants the rent up by a third, and she looked grey with it. I said, “No rush,” like someone who'd hardly given it a thought."
        - kind: me_too
          said: ["i never believe the explanation either", "i worried for a week over nothing once", "same, i keep checking faces", "my boss turned out to be moving house", "i always assume people are being polite", "been there, felt so daft after"]
          answer: "So you know the feeling of being let off and not leaving the dock. I'm glad it's not only me."
        - kind: explore
          said: ["why would she be embarrassed for you", "whats embarrassing about the idea", "is there something wrong with what you wrote", "what would she cringe at", "whats the impolite version", "what do you think she really thinks"]
          answer: "That I gave up a Sunday to it, and made a table. It's the keenness. There's nothing wrong with the idea that I can find, it's just that you can see I cared."
  life:
    - kind: explore
      said: ["how long have you worked there", "whats your job", "are you new", "do you like working at the vets", "are you the receptionist", "do you enjoy it"]
      answer: "Two years on reception. I love it, mostly. I know every animal's name and about a third of the owners'."
    - kind: explore
      said: ["whats your manager like", "is she strict", "do you get on with your boss", "is she scary", "is she fair", "do you like her"]
      answer: "Brisk and fair, and does six jobs. She saves her sentences for the animals. I'd very much like her to think well of me."
    - kind: explore
      said: ["do you often overthink", "have you always been like this", "do you worry what people think a lot", "does this happen outside work", "where does that come from", "are you an anxious person"]
      answer: "I grew up in a house where you told the mood from how the door shut. I got very good at it, or very busy, anyway."
    - kind: explore
      said: ["have you talked to anyone", "who do you have at home", "any friends at work", "does anyone know youre worried", "did you show someone the message", "who can you vent to"]
      answer: "I sent my brother a screenshot and asked what he thought it meant. He wrote back, “It means ok.”"
    - kind: explore
      said: ["are you afraid of getting fired", "whats the worst that could happen", "why does her opinion matter so much", "is your job at risk", "what are you scared of", "what if she doesnt like it"]
      answer: "Not the sack, really. I'm afraid of having been quietly found a bit much, and everyone being too nice to say."
    - kind: reframe
      said: ["people like you more than you think", "thoughts arent facts", "everyones busy with their own stuff", "you cant know whats in their heads", "youre valued there", "nobodys judging you as hard as you are"]
      answer: "It would be a comedown, to find I hardly feature. I think I'd enjoy it enormously."
ru:
  rounds:
    - confides: "Я его раз шесть {открывала|открывал}, вдруг там ниже ещё что-то. Хозяйке кролика пришлось дважды повторить фамилию."
      topics:
        - kind: reframe
          said: ["она просто занята", "понедельник же, ей некогда", "ответила на бегу", "ясно значит получила, потом прочту", "начальники всегда коротко пишут", "может она еще не читала"]
          answer: "Отправлено в девять ноль четыре, телефоны разрывались. На такой скорости, пожалуй, колкость не сочинишь."
        - kind: reframe
          said: ["в тексте не слышно интонации", "это просто слово", "ясно значит ясно", "многовато ты вычитала из четырех букв", "ты додумываешь за нее", "ты же не телепат"]
          answer: "Я над этим словом сижу дольше, чем она его набирала. И озвучиваю {сама|сам}, очень выразительно."
        - kind: explore
          said: ["а что она написала на самом деле", "она всегда так отвечает?", "обычно она многословная?", "откуда ты знаешь что она думает", "можно это понять иначе?", "где тут факт а где догадка"]
          answer: "Она написала «Ясно», остальное моё. На поздравление с Новым годом она, кстати, ответила почти так же."
        - kind: validate
          said: ["обидно, столько труда и одно слово", "я бы расстроилась", "целое воскресенье ради ясно", "ненавижу это ясно", "конечно ты ждал большего", "неприятно такое получить"]
          answer: "Мне виделось, как она выходит из кабинета с распечаткой. А вышло по букве на абзац."
        - kind: compliment
          said: ["предлагать идеи это хорошо", "это инициатива а не наглость", "такого сотрудника ценить надо", "запись как раз твое дело", "молодец что отправила", "ты свой выходной потратил, уважаю"]
          answer: "Когда двое записаны на одно время, кричат-то на меня. Наверное, это даёт некоторое право на мнение."
        - kind: small_step
          said: ["просто спроси что она думает", "напомни через пару дней", "подойди когда будет потише", "обсуди лично", "подожди до пятницы и уточни", "спроси успела ли посмотреть"]
          answer: "«Вы успели посмотреть?» Звучит как фраза нормального человека. Может, я до неё дозрею."
        - kind: explore
          said: ["а что за идея", "что ты предложила", "как будет работать запись", "расскажи свой план", "что было в письме", "а что сейчас не так с записью"]
          answer: "Держать с утра два окна под срочных и не записывать котов встык с собаками. Там была даже табличка."
        - kind: me_too
          said: ["мне шеф пишет ок и я в панике", "я тоже накручиваю из за сообщений", "меня точка в конце убивает", "получил как то принято и не спал", "тоже ищу подтекст", "моя начальница так же отвечает"]
          answer: "Ещё один специалист по коротким текстам. Причём за твоими наверняка ничего не стояло. Любопытно."
        - kind: sides
          said: ["могла бы хоть спасибо сказать", "грубовато с ее стороны", "четыре абзаца заслуживают большего", "так с людьми не общаются", "это ее косяк а не твой", "ну и ответ, отписка"]
          answer: "«Спасибо» — это ещё семь букв. Наверное, можно слегка обидеться и при этом не быть под следствием."
        - kind: explore
          said: ["почему не в свое дело", "что значит лезешь не в свое дело", "тебе нельзя ничего предлагать?", "она тебя когда нибудь ставила на место", "она просила идеи?", "с чего ей быть против предложений"]
          answer: "Ну, моё дело стойка, а тут письмо с подзаголовками. Сидеть и не высовываться она мне не велела. Даже сказала как-то: «Будут идеи, пишите». Но я {решила|решил}, что это оборот речи."
    - confides: "Сижу с телефоном у уха, будто {вышла|вышел} позвонить. Гречка остыла, на меня смотрит голубь."
      topics:
        - kind: validate
          said: ["ужасно когда входишь и все молчат", "одиноко обедать на лавочке", "у меня бы все сжалось", "грустный обед", "обидно быть лишней", "мне бы тоже было неприятно"]
          answer: "Одинокий вышел обед. Они мне обе нравятся, потому, наверное, так и задело."
        - kind: reframe
          said: ["может они о личном говорили", "про парня своего наверно", "у них свои секреты", "они бы при любом замолчали", "может начальство ругали", "мало ли что обсуждали"]
          answer: "У одной и правда что-то тянется с женихом. Я бы на её месте тоже при ком угодно {замолчала|замолчал}."
        - kind: reframe
          said: ["ты не знаешь что про тебя", "пауза не доказательство", "разговор мог просто кончиться", "это только догадка", "крышка от йогурта не улика", "может она просто йогурт открывала"]
          answer: "Обвинение и правда держится в основном на йогурте. А крышки у них тугие."
        - kind: reframe
          said: ["двое это не все", "так уж сразу всем надоела", "ты после того письма на нервах", "это тревога все красит", "тебя то ясно выбило", "неделю назад ты бы и не заметил"]
          answer: "Я уже {входила|входил} с поджатыми ушами. В прошлую пятницу {спросила|спросил} бы «о чём шепчемся?», и мне бы рассказали."
        - kind: explore
          said: ["ты слышала свое имя?", "что именно ты услышал", "хоть слово разобрала?", "с чего ты взял что про тебя", "о чем они говорили", "они на тебя косились?"]
          answer: "Было «а он мне такой» и чайник. Себя я там, если честно, не нахожу."
        - kind: explore
          said: ["вы обычно ладите?", "они раньше гадости делали", "чем ты могла надоесть", "они вообще приветливые?", "вы ссорились?", "обычно вместе обедаете?"]
          answer: "Почти всегда обедаем вместе. Одна мне на той неделе слив с дачи привезла. После слив я вроде ничего не {натворила|натворил}."
        - kind: small_step
          said: ["вернись и сядь с ними", "спроси о чем болтаете", "завтра обедай в подсобке", "скажи я не помешала?", "переведи в шутку", "не прячься во дворе"]
          answer: "Обратно через весь двор с контейнером далековато. Может, попозже зайду за чаем."
        - kind: joke
          said: ["может тебе подарок обсуждают", "сюрприз готовят))", "она просто фанат йогуртов", "ограбление планируют", "состав читает, зожница", "небось микроволновку сломали"]
          answer: "День рождения у меня нескоро, а вот принтер для этикеток кто-то сломал. Это объяснило бы виноватый вид."
        - kind: me_too
          said: ["я тоже обедала на улице из за такого", "всегда думаю что шепчутся про меня", "у меня на работе так было", "я в туалете отсиживался", "знакомая паранойя", "у меня так было а обсуждали развод"]
          answer: "И у тебя так. Интересно, на скольких лавочках сейчас сидит по человеку с контейнером и полной уверенностью."
        - kind: explore
          said: ["и каково тебе было", "как ты там сейчас", "каково обедать одной", "зачем ушел во двор", "почему не осталась", "ты как там на лавочке"]
          answer: "Как в первый день в новой школе. {Сказала|Сказал}: «Пойду воздухом подышу», вот и дышу. Одиноко, если честно, и лавочка холодная."
    - confides: "У меня уже было наготове «доброе утро», пришлось переделать в кашель. С тех пор смотрю на эту дверь."
      topics:
        - kind: reframe
          said: ["она и таксу не заметила", "она мимо всех прошла", "с главврачом тоже не поздоровалась", "таксу она тоже зря взяла?", "не только с тобой так", "даже любимую собаку пропустила"]
          answer: "Она ведь всю неделю не выпускает телефон. И таксу эту раньше гладила всегда."
        - kind: reframe
          said: ["она же по телефону говорила", "похоже разговор тяжелый", "у нее свои проблемы", "просто замоталась", "у человека плохое утро", "ее настроение не про тебя"]
          answer: "Она цедила в трубку «мы так не договаривались». А со мной она, вообще-то, ни о чём и не договаривалась."
        - kind: reframe
          said: ["тебя не зря взяли", "ты хорошо работаешь", "из за одной идеи не жалеют", "была бы недовольна сказала бы", "не поздоровалась и сразу жалеет?", "ты не можешь знать ее мысли"]
          answer: "Когда я {напутала|напутал} с прививками, мне сообщили через десять минут. Молча страдать она не умеет, это да."
        - kind: validate
          said: ["неприятно когда проходят мимо", "и так тревожно а тут еще это", "тяжелая у тебя неделя", "от щелчка двери я бы вздрогнула", "утомительно ловить каждый ее взгляд", "понятно что ты на взводе"]
          answer: "Всего-то «здрасьте». Оказывается, я по нему каждое утро {узнавала|узнавал}, работаю ли тут ещё."
        - kind: small_step
          said: ["отнеси ей чаю", "спроси все ли у нее нормально", "поздоровайся первой", "загляни к ней попозже", "дождись конца звонка и зайди", "предложи помощь"]
          answer: "Спросить, как она сама, мне в голову не приходило. Пьёт крепкий, без сахара. Можно оставить у двери."
        - kind: explore
          said: ["а с кем она говорила", "что еще может быть причиной", "она выглядела нервной?", "в клинике проблемы?", "может у нее что то случилось", "о чем был звонок"]
          answer: "С каким-то Аркадием Львовичем, сквозь зубы. И заказные письма ей носят. В мою теорию это всё не вошло."
        - kind: explore
          said: ["она жаловалась на твою работу?", "с чего ей жалеть", "замечания были?", "как она обычно с тобой", "она такое говорила?", "тебя когда нибудь хвалила"]
          answer: "Однажды сказала: «На стойке у нас порядок». Для неё это поэма. Обычно здоровается и спрашивает, была ли почта."
        - kind: joke
          said: ["бедная такса", "надеюсь такса себя не накручивает", "вам с таксой в группу поддержки", "такса тоже ждет увольнения", "дай собаке вкусняшку", "свободу таксе))"]
          answer: "Такса посмотрела ей вслед и уснула. Хотелось бы знать, у кого она этому училась."
        - kind: me_too
          said: ["я тоже жду увольнения когда шеф хмурый", "все принимаю на свой счет", "моя не здоровалась а у нее зуб болел", "тоже слежу за лицом начальства", "меня закрытые двери так же пугают", "было такое, оказалось не про меня"]
          answer: "Значит, и у тебя своя метеостанция. Полная ставка, в придачу к основной."
    - confides: "Памятки ещё никогда не лежали так ровно. Она постояла на секунду дольше, чем надо, и я чуть не {проговорилась|проговорился}."
      topics:
        - kind: reframe
          said: ["она спросила потому что волнуется", "похоже ей не все равно", "она заметила что ты притихла", "так друзья и делают", "может ты ей просто нравишься", "это забота а не разведка"]
          answer: "Она дождалась, пока приёмная опустеет, и говорила вполголоса. Так себе способ собирать материал."
        - kind: small_step
          said: ["скажи что неделя тяжелая", "ответь ей честно", "подойди и скажи что не нормально", "откройся немного", "расскажи ей про письмо", "позови ее на кофе"]
          answer: "Можно сказать: «Да что-то неделя дурацкая». Сенсация небольшая, даже если перескажет."
        - kind: small_step
          said: ["понимай слова буквально", "попробуй до вечера верить людям", "хватит расшифровывать", "считай что она имеет в виду что сказала", "отдохни от подтекстов", "проведи эксперимент, без второго дна"]
          answer: "Только слова, до восьми вечера. Как ехать без зеркал, но на следующем человеке попробую."
        - kind: reframe
          said: ["твое нормально как ее ясно", "ты тоже одним словом ответила", "видишь, коротко отвечают когда тяжело", "теперь она думает что ты злишься", "сейчас она тебя расшифровывает", "ты же ничего плохого не имел в виду"]
          answer: "Моё «нормально» прозвучало точь-в-точь как её «ясно». А я ведь ничего плохого про Юлю не {думала|думал}."
        - kind: reframe
          said: ["они замечают как раз твое молчание", "ты сама отталкиваешь людей", "прятаться только хуже", "им не хватает прежнего тебя", "ты не странная, тебе тревожно", "чем больше молчишь тем страшнее"]
          answer: "Я {притихла|притих}, чтобы нечего было замечать, и только это все и заметили. Отличный был план."
        - kind: validate
          said: ["как утомительно все время быть начеку", "тебе одиноко всю неделю", "в тревоге трудно доверять", "нормально никогда не значит нормально", "четыре дня в напряжении", "тяжело когда и в доброте подвох"]
          answer: "Домой прихожу с плечами у ушей. У всех был один разговор, а у меня каждый раз два."
        - kind: explore
          said: ["она сплетница?", "она раньше так делала", "какая она вообще", "ты ей доверяешь?", "зачем ей это", "она тебя обижала когда нибудь"]
          answer: "Она год знала про развод главврача и никому ни слова. Так что профиль не её."
        - kind: explore
          said: ["а что хотелось ответить", "что если сказать правду", "а правда нормально?", "как ты на самом деле", "почему сказал нормально", "а вдруг она искренне"]
          answer: "Хотелось спросить: «Я вам всем {надоела|надоел}, да?» Но не над клещами же. Вот и вышло «нормально»."
        - kind: me_too
          said: ["я тоже всегда говорю нормально", "тоже замыкаюсь от тревоги", "сам подозреваю всех кто добрый", "я на работе так же закрываюсь", "тоже отшивала тех кто волновался", "я тоже бумажки ровняю когда плохо"]
          answer: "И ты так. И тоже, наверное, надеешься, что спросят второй раз. Я вот {надеялась|надеялся}."
        - kind: explore
          said: ["почему ты перестала со всеми говорить", "почему только о записи и прививках", "зачем ты замолчал", "а что в тебе странного", "что она расскажет остальным", "и что там между слов"]
          answer: "Я {решила|решил}: меньше говорю, меньше надоедаю. Так что доложить она может только, что я молчу и ровняю памятки. Больше между слов ничего не нашлось, а {искала|искал} я тщательно."
    - confides: "У неё кофта была застёгнута не на ту пуговицу. Пять дней изучаю это лицо и ни разу не {заметила|заметил}, что оно уставшее."
      topics:
        - kind: reframe
          said: ["поверь ей, дело в аренде", "она назвала настоящую причину", "это объясняет всю неделю", "ты тут вообще ни при чем", "вот откуда звонки", "прими как сказано"]
          answer: "Аренда объясняет и телефон, и дверь, и таксу. Моя версия объясняла только меня."
        - kind: reframe
          said: ["она сама об этом заговорила", "она помнит про твою идею", "могла бы и не объяснять", "она хочет прочитать нормально", "это же почти извинение", "было бы неловко она бы избегала"]
          answer: "Она уже с ключами была, могла просто выйти. Значит, я у неё где-то числюсь, в разделе «долги»."
        - kind: reframe
          said: ["она же вымотана", "усталость не сыграешь", "у нее нет сил сочинять", "бедная, у нее ужасная неделя", "она не из тех кто смягчает", "кто пишет ясно тот не церемонится"]
          answer: "Это человек, который написал «Ясно». Поздновато мне подозревать её в изысканной деликатности."
        - kind: common_humanity
          said: ["все мы додумываем в тишине", "это твои собственные страхи", "когда важно все ждут худшего", "тревога не сразу отпускает, это норма", "не ругай себя, мозг так устроен", "ты приписываешь ей свои мысли"]
          answer: "Всё, что она у меня якобы думала, я {сама|сам} себе {говорила|говорил} в воскресенье ночью. Теми же словами."
        - kind: small_step
          said: ["спроси на следующей неделе", "предложи рассказать устно", "пришли коротко в понедельник", "дай ей время прочитать", "попроси десять минут", "забудь до понедельника и отдыхай"]
          answer: "Можно ужать до трёх строк и таблички. Но на той неделе. По-моему, суббота нужна и ей, и мне."
        - kind: compliment
          said: ["идея наверняка хорошая", "нет ничего стыдного в предложении", "гордись что отправила", "даже если откажет оно того стоило", "ей еще может понравиться", "ты все продумал"]
          answer: "Сегодня опять кот сидел рядом с хаски, и я {подумала|подумал}: а идея-то хорошая. Впервые за неделю про саму идею."
        - kind: validate
          said: ["ну и неделя у тебя была", "трудно выключить тревогу", "а ответа так и нет, досадно", "тебе это правда важно", "пять дней в страхе это много", "не сразу отпускает, понимаю"]
          answer: "Я с понедельника в стойке, и шее отбой ещё не дали. А что она думает, я так и не знаю."
        - kind: explore
          said: ["а что бы тебя убедило", "зачем ей врать", "а если она говорит правду", "откуда знаешь что прочитала", "ты бы хоть чему то поверил?", "сколько твоих догадок сбылось"]
          answer: "Скажи она «прекрасно», я бы {решила|решил}, что из жалости. Нет таких слов, которых я не переведу. Это немного пугает."
        - kind: explore
          said: ["а что там с арендой", "она уставшая была?", "что ты ей ответила", "как она выглядела", "клинику не закроют?", "ты что нибудь сказал"]
          answer: "Поднимают на треть, она аж серая. А я {сказала|сказал}: «Да не к спеху», как человек, который и думать забыл."
        - kind: me_too
          said: ["я тоже не верю объяснениям", "как то неделю мучилась зря", "тоже все вглядываюсь в лица", "у моего шефа оказался ремонт", "всегда думаю что это из вежливости", "было такое, потом смешно"]
          answer: "Значит, тебе знакомо: оправдали, а со скамьи не встаёшь. Хорошо, что не только со мной так."
        - kind: explore
          said: ["почему ей должно быть за тебя неловко", "что неловкого в твоей идее", "в письме было что то не так?", "за что там краснеть", "а невежливая версия какая", "что она по твоему на самом деле думает"]
          answer: "Что человек убил воскресенье и табличку начертил. Усердие, вот что неловко. В самой идее я изъяна не нахожу, просто по ней видно, как мне не всё равно."
  life:
    - kind: explore
      said: ["давно там работаешь", "кем ты работаешь", "ты новенькая?", "нравится в ветклинике", "ты администратор?", "любишь свою работу"]
      answer: "Два года на стойке. В целом люблю. Знаю по именам всех зверей и примерно треть хозяев."
    - kind: explore
      said: ["какая у тебя начальница", "она строгая?", "вы с ней ладите", "ты ее боишься?", "она справедливая", "как ты к ней относишься"]
      answer: "Быстрая, справедливая, работает за шестерых. Длинные фразы бережёт для животных. Очень хочется, чтобы она обо мне хорошо думала."
    - kind: explore
      said: ["ты часто себя накручиваешь", "всегда так было?", "сильно зависишь от чужого мнения", "вне работы тоже так", "откуда это у тебя", "ты тревожный человек?"]
      answer: "У нас дома настроение узнавали по тому, как повернулся ключ. С тех пор слух у меня тонкий. Ну или просто неутомимый."
    - kind: explore
      said: ["ты с кем нибудь это обсуждала", "дома есть с кем поговорить", "друзья на работе есть", "кто знает что ты переживаешь", "показывал кому нибудь ответ", "кому можешь выговориться"]
      answer: "{Отправила|Отправил} брату скриншот, спрашиваю, что это значит. Он ответил: «Что ей ясно»."
    - kind: explore
      said: ["боишься что уволят?", "что самое страшное может быть", "почему ее мнение так важно", "работе что то угрожает", "чего именно ты боишься", "ну не понравится ей и что"]
      answer: "Не увольнения даже. Боюсь, что про меня давно всё поняли и просто из вежливости не говорят."
    - kind: reframe
      said: ["к тебе относятся лучше чем кажется", "мысли это не факты", "все заняты собой", "в чужую голову не залезешь", "тебя там ценят", "никто не судит тебя так как ты"]
      answer: "Обидно было бы узнать, что обо мне почти не думают. Кажется, мне бы это страшно понравилось."
