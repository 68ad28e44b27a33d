# Model-written.
en:
  rounds:
    - confides: "I could feel the bag against my ankle all through pudding. I asked two questions about Helen's new office."
      topics:
        - kind: compliment
          said: ["congratulations!!", "a translators diploma is a big deal", "im proud of you", "well done, thats amazing", "congrats, you earned it", "well im impressed even if they arent"]
          answer: "Thank you. You're the first to say it, as it happens. I didn't know how much I'd been waiting."
        - kind: reframe
          said: ["two years of evenings is real work", "turning up for 2 yrs is the hard part", "most people would have dropped out", "studying after work takes dedication", "its not only a night class", "you gave up your evenings and stuck with it"]
          answer: "Twenty-six of us started and fourteen finished. Tuesdays and Thursdays, with a sandwich on the bus. It was a lot of turning up."
        - kind: reframe
          said: ["not anyone could pass that", "translating is really hard", "i definitely wouldnt have passed", "exams arent given for attendance", "you need serious skill in two languages", "people fail those all the time"]
          answer: "It was three hours, with a page of a shipping contract. A man who never missed a class is resitting it in autumn."
        - kind: validate
          said: ["ouch that must have hurt", "you just wanted them to be happy for you", "so sad it stayed in the bag", "being brushed off like that stings", "you deserved your moment", "im sorry they skipped past your news"]
          answer: "I'd put it in a plastic sleeve so they could hand it round. I practised saying it casually on the bus."
        - kind: sides
          said: ["your mum was out of order", "wow thats so rude of her", "thats nice?? seriously", "she should have congratulated you properly", "id be furious", "shame on them for changing the subject"]
          answer: "She didn't even leave a full stop. I got a comma. I'm crosser than I let on over the gravy."
        - kind: reframe
          said: ["her reaction doesnt decide what its worth", "your sisters news doesnt cancel yours", "its not a competition", "you both achieved something", "dont shrink it because they missed it", "that says more about your mum than the diploma"]
          answer: "It was quite a big diploma on the bus. It only became a night class at about ten past one."
        - kind: me_too
          said: ["my parents do this with my brother", "im the overlooked sibling too", "same, my sister is the golden child", "my mum ignored my graduation", "i know that thats nice so well", "happened to me when i got my job"]
          answer: "So you've sat at that table too. We should have a dinner of our own, where everyone gets to finish their news."
        - kind: explore
          said: ["what languages do you translate", "tell me about the course", "how was the exam", "what did you study", "id love to hear about it, what mark did you get", "which language?"]
          answer: "Portuguese into English, and I got a merit. I've had that answer ready since Friday, so thank you for needing it."
        - kind: explore
          said: ["how did you feel when you passed", "were you proud before dinner", "what did you hope shed say", "did it feel small when you got the result", "what did you want to happen", "did you celebrate at all"]
          answer: "I whooped in a stairwell when I heard. All I wanted from Mum was “Go on, then, let's see it.”"
        - kind: explore
          said: ["how did that moment feel", "how did you feel when she said that", "what was it like when she changed the subject", "what did you say to your mum", "why did you leave it in the bag", "did you show them the diploma"]
          answer: "Like putting my foot on a stair that isn't there. I had my hand on the zip. I said, “Oh, brilliant,” and brought the hand back up with a napkin in it."
    - confides: "I said I read it twice. It was twice on the computer. I'm not counting the times on my phone."
      topics:
        - kind: reframe
          said: ["teachers only show the best work", "she wouldnt use a bad example", "her reputation is on the line", "nobody teaches from a piece out of kindness", "she picked it because its good", "youre literally the model answer"]
          answer: "She'd have to stand in front of it for an hour, I suppose. She wouldn't do that to herself just to be nice."
        - kind: reframe
          said: ["she cant be asking everyone", "she chose yours out of the whole class", "why would she need every students piece", "she didnt have to email at all", "you have zero evidence she asks the others", "the course is over, no reason to flatter you"]
          answer: "Fourteen model answers would make a long first lesson. And the group chat would certainly have mentioned it."
        - kind: explore
          said: ["what was the piece about", "how much work went into it", "what was the hardest bit", "tell me about your translation", "how long did it take you", "which part are you proudest of"]
          answer: "Five drafts. I spent a week on one joke, and it's funny in both languages now. There were fourteen of us, and she asked for mine."
        - kind: explore
          said: ["is she the type to flatter people", "does she usually hand out praise", "has she ever been just kind about work", "whats your tutor like", "what exactly did she write", "do you trust her judgement"]
          answer: "She once wrote “No” beside a whole paragraph of mine. This time she put “exemplary”. She isn't known for her kindness, really."
        - kind: small_step
          said: ["get it out of the gas bills", "print that email", "start a folder for nice things", "pin it on the wall", "save it for bad days", "read it a third time and believe it"]
          answer: "It's between March and a meter reading. I could give it a folder of its own, though it'd rattle about in there."
        - kind: small_step
          said: ["write back and say yes", "just say thank you", "ask her what she liked about it", "reply to her!", "ask her why she picked it", "tell her youd be honoured"]
          answer: "I've not answered yet. I could put “Yes, gladly”, and see if I can get to the end without apologising for it."
        - kind: compliment
          said: ["wow thats a huge compliment", "thats an honour, congrats", "you must be really talented", "future students will learn from you!", "be proud of that", "thats brilliant news"]
          answer: "Some poor soul next year will have to read me on a wet Tuesday. I did go warm, for a second, before I filed it."
        - kind: validate
          said: ["hard to believe praise after sunday", "its sad you cant enjoy it", "i guess you wanted it from your mum instead", "compliments feel weird when youre not used to them", "that dinner really knocked you", "feels safer not to believe it huh"]
          answer: "It's very nearly what I wanted to hear. It's just come a day late and from the wrong woman."
        - kind: me_too
          said: ["i always think people are just being nice too", "imposter syndrome, same", "my teacher used my essay and i thought it was a mistake", "i cant take a compliment either", "i bury good feedback as well", "did the same with my bosses email"]
          answer: "You too. I'd believe yours in a moment, that's what's so silly. It's only mine that are clerical errors."
        - kind: explore
          said: ["why did you file it with the gas bills", "why put the email away", "have you answered her", "did you say yes", "are you going to let her use it", "why havent you replied"]
          answer: "I haven't answered. If I left it in the inbox I'd keep looking at it, and start believing it. Nothing's ever gone to my head from the gas folder."
    - confides: "I know that shelf by heart. I had to move the debating cup to get at the paper tray, and I dusted it while I was there."
      topics:
        - kind: reframe
          said: ["he called you, not her", "youre the one who showed up", "her trophies didnt fix the printer", "you actually helped your dad", "being there for him is real", "who does he ring when hes stuck"]
          answer: "He'd been stuck on that letter for a month. If Helen had sorted it, I'd think she was marvellous."
        - kind: reframe
          said: ["she has to pay someone to do what you do", "so helen cant do it herself", "if it needs a person its a real skill", "you ARE the person", "people get salaries for that", "she outsources it and you just did it"]
          answer: "So it takes Helen and a member of staff to make one of me. I don't think that's what he meant, but I'll have it."
        - kind: compliment
          said: ["fixing a printer is basically wizardry", "ten minutes! i cant do that at all", "insurance letters are a nightmare, respect", "printers and languages, youre so capable", "practical skills are real skills", "come fix mine pls"]
          answer: "It was only sulking about the wifi. And the insurance was a sort of translation, out of Insurance into Dad."
        - kind: sides
          said: ["he could have just said thanks", "what a rude thing to say", "your dad is so ungrateful", "let helens person do it next time", "id have unplugged it again", "he takes you for granted"]
          answer: "I was still on my knees behind the thing when he said it. I did think about putting the jam back in."
        - kind: reframe
          said: ["not everything valuable gets a trophy", "youre good at different things", "her success doesnt make yours smaller", "a shelf isnt the measure", "stop using her as the ruler", "prizes arent the only real thing"]
          answer: "They don't do a cup for Dad's Paperwork. I've been going by that shelf since I was nine, and it only takes one shape of thing."
        - kind: validate
          said: ["that comment must have stung", "you help and still get compared", "right under her prizes, ouch", "its exhausting being invisible", "you just wanted a thank you", "that would hurt anyone"]
          answer: "I was feeling quite pleased, too. The test page was still warm. She doesn't even have to be in the house."
        - kind: explore
          said: ["did he thank you", "what did you say back", "have you told him it hurts", "does he realise how that sounds", "why did he say that", "did you answer him"]
          answer: "I said, “Does she? That's good.” He made me a tea, which may have been thanks. I don't think he hears himself."
        - kind: explore
          said: ["what makes something real", "who decided hers count more", "would it be real if she did it", "isnt translating a real thing?", "is anything of yours on that shelf", "what are you good at"]
          answer: "Real is what Dad can tell the neighbours in one sentence, I think. I can do languages, forms and calming people down. No shelf."
        - kind: me_too
          said: ["im the family tech support too", "same, i do everything and my brother gets the praise", "my dad never says thanks either", "we had a shelf like that", "i do all my parents paperwork as well", "i know how it is being the useful one"]
          answer: "Another unpaid department. I expect you know the back of their printer better than the front of it, too."
        - kind: explore
          said: ["whats on the shelf", "what prizes did helen win", "what are her prizes for", "how many trophies are there", "how old are those prizes", "tell me about the shelf"]
          answer: "Two for chemistry, one for debating, a swimming shield and her graduation photo. The newest is years old. I don't think Helen's looked at it since she left home."
    - confides: "We talked for two bags of crisps. It's the longest we've gone in years without one of us mentioning Christmas arrangements."
      topics:
        - kind: reframe
          said: ["your mum compares you both", "so she gets it too!", "to her youre the golden child", "sounds like mum praises you behind your back", "youre both being played off each other", "its your mums habit, not your worth"]
          answer: "So Mum does it to both of us. I've never once asked a criticism to prove itself, have I?"
        - kind: reframe
          said: ["she sounds like she meant it", "envy isnt charity", "nobody admits jealousy to be nice", "she rang from a car park to say it", "why would she lie", "people eating crisps are being honest"]
          answer: "She did say it with her mouth full, and rather crossly. Helen's bedside manner is a lot smoother than that."
        - kind: compliment
          said: ["starting something new does take guts", "shes right, you are brave", "i envy your nerve too", "retraining as an adult is bold", "you have courage she doesnt", "and you show up for your parents too"]
          answer: "I did sit outside the first class for ten minutes before I went in. I'd filed that under cowardice, but I went in."
        - kind: reframe
          said: ["maybe shes struggling too", "being the perfect one sounds lonely", "she might need you", "crisps in a car park isnt a dream life", "she was opening up to you", "shes under pressure as well"]
          answer: "That was her lunch, at four o'clock. She's been on one track since she was seventeen. I'd never wondered if she liked it."
        - kind: small_step
          said: ["tell her how you feel too", "meet up just the two of you", "team up with your sister", "call her back and say thanks", "compare notes on mum", "try just saying thank you"]
          answer: "We've hardly met without Mum there to do the commentary. I might suggest it. I could bring her an actual sandwich."
        - kind: common_humanity
          said: ["its hard to believe praise after years of comparison", "anyone compared that much would doubt it", "you believe every criticism and no compliment", "kind words take getting used to", "loads of siblings feel like this", "its normal for it not to sink in"]
          answer: "Thirty-odd years of “Helen's got” will do that, I suppose. Criticism has its own key, and praise has to ring the bell."
        - kind: validate
          said: ["that must be confusing to hear", "hard to take from her of all people", "feeling pitied is horrible", "thats a lot to take in", "it hurts that mum never said it to you", "you must have such mixed feelings"]
          answer: "It's like hearing the statue in the square say its feet hurt. And Mum's never once told me she likes my visits."
        - kind: explore
          said: ["does she usually say things she doesnt mean", "why would she pity you", "has she lied to cheer you up before", "did she even know you were down", "what if she meant it", "is she the flattering type"]
          answer: "She told me my last haircut looked like a helmet. And she didn't know I needed cheering up. She rang to moan."
        - kind: me_too
          said: ["my sister told me the same and i was shocked", "turned out my brother envied me", "our mum plays us off too", "i cant take compliments from my sibling either", "same, we both thought the other was the favourite", "i always hear pity as well"]
          answer: "Your family too. I wonder how many favourites there really are, or if it's always the one who's out of the room."
        - kind: explore
          said: ["what did you say to helen", "how did you answer her", "what exactly did she say", "what does she envy", "did you thank her", "did you tell her about sunday"]
          answer: "She said she'd never dare be a beginner at anything now. I said, “Oh, it was only evenings,” and asked what flavour the crisps were. I didn't mention Sunday."
    - confides: "It's about Roman drains, mostly. I've become very fond of them. The cursor is still blinking after the “a”."
      topics:
        - kind: compliment
          said: ["first paid job, congrats!", "youre a professional translator now", "thats huge, well done", "a museum! so cool", "im impressed, does that count", "people will read your words, amazing"]
          answer: "I translated something, and they paid me, and people will read it. That feels odd to say. It's all true, though."
        - kind: reframe
          said: ["no changes isnt luck", "clients always want edits, you nailed it", "thats skill from two years of work", "luck didnt translate four pages", "they said lovely because it was good", "right first time is rare"]
          answer: "I did check it six times, and rang the museum about one word for a pipe. It was quite laborious, as luck goes."
        - kind: reframe
          said: ["it counts whether theyre impressed or not", "you dont need their approval", "the client is the judge here not your mum", "you could wait forever for them", "be proud for yourself", "dont give them the deciding vote"]
          answer: "The bank counted it without ringing Mum first. I'd still like her to be pleased. But it may be a long wait to hold everything up for."
        - kind: small_step
          said: ["delete the only", "say i got my first paid job, full stop", "write it without playing it down", "start the message again proudly", "put down one sentence of what you did", "drop the its only a"]
          answer: "“It's a leaflet.” Goodness, it stands up by itself. I've been doing Mum's half of the conversation for her."
        - kind: small_step
          said: ["tell your sister instead", "send it to your tutor", "share it with someone who'll cheer", "dont text mum yet", "message a friend first", "keep this one away from your parents for now"]
          answer: "Mrs Novak would want to know, and Helen might actually shout. It needn't go to the hardest audience first."
        - kind: small_step
          said: ["celebrate!", "buy yourself something with the money", "frame the leaflet", "start your own shelf", "go see it in the museum", "treat yourself to cake"]
          answer: "It's in the racks next month. I might go and stand near it, and spend some of the fee in the café."
        - kind: validate
          said: ["of course you want your mum to be proud", "its sad you already hear her reply", "wanting them to notice is so natural", "it hurts that the joy only lasted a minute", "youre bracing for another brush off", "that unfinished text breaks my heart"]
          answer: "I had about a minute of being purely glad. I make it small first, so there's less for her to step over."
        - kind: explore
          said: ["are you pleased with it yourself", "how did it feel reading lovely", "what do you think of your work", "did you enjoy doing it", "what was the leaflet about", "were you happy before you thought of mum"]
          answer: "It's about Roman drains, and I think it's good. When the email came I did a lap of the kitchen."
        - kind: explore
          said: ["what would it take to impress them", "would anything ever be enough", "why do they get to decide", "what do you want her to say", "what if they never are", "have they ever been impressed"]
          answer: "A Nobel, in a week when Helen had nothing on. Really I'd just like Mum to ask a second question."
        - kind: me_too
          said: ["im still waiting for my parents to be proud", "i say its only about everything too", "my first gig was tiny and i was thrilled", "same, i call it luck every time", "i stopped telling my mum good news", "ive deleted that same text"]
          answer: "So you know how it is, carrying things home like a cat with a mouse. It helps that I'm not the only grown-up at it."
        - kind: explore
          said: ["what would your mum say", "what did you hear her saying", "how do you think shed react", "what were you going to write to her", "why did you stop typing", "how was the message going to end"]
          answer: "Mine was going to end “leaflet, but”. Hers would be “That's nice, is there much money in it?” and then something Helen's been asked to chair. I stopped because I'd had both halves."
  life:
    - kind: explore
      said: ["has it always been like this", "did they favour her as kids", "is she the golden child", "how long have they compared you", "is she older", "were you always second"]
      answer: "She's three years older and read at four. My teachers used to say “Helen's {sister|brother}” and look hopeful for about a week."
    - kind: explore
      said: ["do you get on with your sister", "whats she like", "do you resent her", "does she rub it in", "what does your sister do", "are you two close"]
      answer: "She's a kidney doctor, and annoyingly nice. She's never rubbed it in. We just mostly hear about each other from Mum."
    - kind: explore
      said: ["have you told your parents how you feel", "do they know it hurts", "ever talked to your mum about it", "why not tell them", "have you confronted them", "do they notice they do it"]
      answer: "Once. Mum said, “Don't be silly, we're proud of you both,” and then gave an example about Helen."
    - kind: explore
      said: ["why translation", "what made you start the course", "what did you do before", "do you love languages", "whats your day job", "do you want to do it full time"]
      answer: "I did invoices for a shipping firm and kept mending the Portuguese emails for fun. I love it when a sentence clicks shut."
    - kind: explore
      said: ["who is happy for you", "do you have friends who get it", "anyone in your corner", "did anybody celebrate with you", "who supports you", "what about your classmates"]
      answer: "There's Bea from the class, who wants to go for a drink. I've been telling her it's hardly worth one."
    - kind: reframe
      said: ["you are enough as you are", "you dont have to be your sister", "youre on your own path", "your achievements are real", "you deserve to be seen", "youre not second best"]
      answer: "I make a very poor Helen, it's true. I haven't really looked into how I'm doing as the other thing."
ru:
  rounds:
    - confides: "Весь обед я {чувствовала|чувствовал} сумку щиколоткой. И даже два раза {спросила|спросил}, какой у Лены теперь кабинет."
      topics:
        - kind: compliment
          said: ["поздравляю!!", "диплом переводчика это круто", "я тобой горжусь", "ты умница, с дипломом тебя", "молодец, заслужил", "а я вот впечатлена"]
          answer: "Спасибо. Мне это, между прочим, говорят впервые. Оказывается, я очень {ждала|ждал}."
        - kind: reframe
          said: ["два года по вечерам это труд", "ходить два года уже подвиг", "большинство бы бросило", "учиться после работы очень тяжело", "ничего себе подумаешь курсы", "ты столько вечеров вложила"]
          answer: "Начинало нас двадцать шесть, дошло четырнадцать. Вторник и четверг, ужин в маршрутке. Ходить пришлось порядочно."
        - kind: reframe
          said: ["далеко не любой сдаст", "перевод это сложно", "я бы точно не сдал", "за посещаемость дипломы не дают", "тут два языка надо знать как следует", "на таких экзаменах валятся"]
          answer: "Три часа и страница договора поставки. Один наш ни занятия не пропустил, а осенью идёт на пересдачу."
        - kind: validate
          said: ["как же обидно", "тебе хотелось чтобы за тебя порадовались", "грустно что он так и остался в сумке", "больно когда отмахиваются", "это был твой день", "сочувствую, даже не заметили"]
          answer: "Я его в файлик {положила|положил}, чтобы за столом не заляпали. И всю дорогу {репетировала|репетировал}, как скажу будто между прочим."
        - kind: sides
          said: ["мама не права", "ну хорошо?? и все?", "как так можно с родным ребенком", "могла бы и поздравить нормально", "я бы взбесилась", "некрасиво она поступила"]
          answer: "Мне даже точки не досталось, только запятая. Злюсь я сильнее, чем было видно за борщом."
        - kind: reframe
          said: ["мамина реакция не меняет ценность диплома", "успех сестры твой не отменяет", "это не соревнование", "вы обе молодцы", "не обесценивай себя вслед за ними", "это про маму а не про тебя"]
          answer: "В автобусе это был вполне большой диплом. Курсами он стал примерно в десять минут третьего."
        - kind: me_too
          said: ["у меня так же с братом", "я тоже вечно вторая", "моя сестра тоже любимица", "мои про мой диплом и не спросили", "знаю это ну хорошо", "меня тоже всю жизнь сравнивают"]
          answer: "Значит, и тебе знаком этот стол. Нам бы отдельный обед, где каждому дают договорить."
        - kind: explore
          said: ["с какого языка переводишь", "расскажи про учебу", "как прошел экзамен", "что за курсы", "на сколько сдала", "какой язык?"]
          answer: "С португальского, и защита на отлично. Этот ответ у меня с пятницы наготове, спасибо, что пригодился."
        - kind: explore
          said: ["а ты радовалась когда сдала", "до обеда ты гордился?", "что ты хотела услышать от мамы", "что почувствовал когда получил", "какой реакции ждала", "ты хоть отметил?"]
          answer: "Я на лестнице {завопила|завопил} от радости. А от мамы хотелось только «ну-ка, покажи»."
        - kind: explore
          said: ["каково тебе было в ту минуту", "что ты почувствовала когда мама так сказала", "каково это когда сразу про сестру", "что ты маме ответил", "почему диплом остался в сумке", "ты им диплом показала?"]
          answer: "Как когда в темноте шагаешь, а ступеньки нет. Рука уже на молнии была. Я {сказала|сказал}: «Ой, здорово» — и {достала|достал} вместо диплома платок."
    - confides: "Дважды — это с компьютера. Сколько раз с телефона, я не считаю."
      topics:
        - kind: reframe
          said: ["как образец берут лучшее", "плохую работу показывать не станут", "она своей репутацией рискует", "из вежливости в пример не ставят", "выбрала потому что сильная работа", "ты теперь эталон"]
          answer: "Ей ведь с этим текстом целую пару стоять перед людьми. Из одной вежливости она бы себе такого не устроила."
        - kind: reframe
          said: ["всем такое не пишут", "из всей группы выбрали тебя", "зачем ей столько образцов", "могла вообще не писать", "с чего ты взял что всем", "курс кончился, льстить незачем"]
          answer: "Четырнадцать образцов — длинное вышло бы занятие. Да и в чате группы уже бы похвастались."
        - kind: explore
          said: ["а что за работа", "сколько сил на нее ушло", "что было самое трудное", "расскажи что переводила", "долго делал?", "чем в ней гордишься"]
          answer: "Пять черновиков. Над одной шуткой я {билась|бился} неделю, и теперь она смешная на обоих языках. Нас было четырнадцать, а попросили мою работу."
        - kind: explore
          said: ["она вообще часто хвалит?", "она похожа на льстеца?", "строгая она?", "что именно она написала", "ты ее мнению доверяешь", "раньше она из вежливости хвалила?"]
          answer: "Однажды она написала мне поперёк абзаца «Нет». А тут «образцово». Вежливостью она, прямо скажем, не славится."
        - kind: small_step
          said: ["достань письмо из архива", "распечатай его", "заведи папку для похвал", "повесь на стену", "сохрани на плохие дни", "перечитай еще раз и поверь"]
          answer: "Оно там между квитанцией и доставкой. Можно завести отдельную папку, хотя ему в ней будет просторно."
        - kind: small_step
          said: ["ответь ей да", "просто скажи спасибо", "спроси что ей понравилось", "напиши ей!", "уточни почему выбрала твою", "разреши конечно"]
          answer: "Я ещё не {ответила|ответил}. Попробую написать «да, с радостью» и добраться до точки, ни за что не извинившись."
        - kind: compliment
          said: ["ого, это же признание", "вот это честь, поздравляю", "у тебя талант", "по тебе будут учиться!", "тут надо гордиться", "круто, ты реально молодец"]
          answer: "Кому-то в ноябре после работы придётся меня разбирать. Секунду мне было тепло, до того как рука нашла кнопку."
        - kind: validate
          said: ["после такого обеда трудно верить похвале", "жаль что не получается порадоваться", "хотелось то это от мамы услышать", "непривычно когда хвалят да", "тебя здорово подкосило воскресенье", "не верить как то безопаснее, понимаю"]
          answer: "Это почти то самое, что я {хотела|хотел} услышать. Только на день позже и не от той женщины."
        - kind: me_too
          said: ["я тоже думаю что хвалят из вежливости", "синдром самозванца, знакомо", "мою курсовую брали в пример и я не верила", "сам не умею принимать похвалу", "тоже прячу хорошие отзывы", "у меня так с письмом от шефа было"]
          answer: "И у тебя так. Причём в твою похвалу я верю сразу. Это только мои приходят по ошибке."
        - kind: explore
          said: ["зачем ты отправила письмо в архив", "почему убрал письмо", "ты ей ответила?", "ты разрешил?", "дашь показать работу?", "почему не отвечаешь ей"]
          answer: "Пока не {ответила|ответил}. Оставишь во входящих — будешь на него смотреть и, чего доброго, поверишь. А из архива ещё ничего в голову не ударяло."
    - confides: "Эту полку я знаю наизусть. Чтобы достать бумагу, пришлось подвинуть олимпиаду по химии. Заодно и пыль {вытерла|вытер}."
      topics:
        - kind: reframe
          said: ["позвал то он тебя", "рядом оказалась ты а не лена", "грамоты принтер не починят", "ты реально помог отцу", "забота о родителях и есть настоящее", "к кому он идет когда не справляется"]
          answer: "Он с этим заявлением месяц мучился. Сделай то же самое Лена, я бы {решила|решил}, что она умница."
        - kind: reframe
          said: ["ей для этого нужен секретарь а ты сама", "то есть лена так не умеет", "раз держат человека значит это работа", "за такое зарплату платят", "ты и без секретаря справился", "ей помощник нужен а тебе нет"]
          answer: "Выходит, чтобы получить {одну|одного} меня, нужны Лена и штатная единица. Папа не это имел в виду, но я возьму."
        - kind: compliment
          said: ["починить принтер это магия", "за десять минут! я бы не смогла", "заявления писать тоже уметь надо", "и языки и техника, да ты на все руки", "это очень полезные навыки", "приходи и мой почини"]
          answer: "Он просто дулся на вайфай. А заявление — тот же перевод, с папиного на жилищно-коммунальный."
        - kind: sides
          said: ["мог бы просто спасибо сказать", "ну папа дает", "какая неблагодарность", "пусть в следующий раз секретаря зовет", "я бы обратно сломал", "он тебя не ценит совсем"]
          answer: "Я в этот момент ещё {стояла|стоял} на коленях за тумбой. Была мысль зажевать бумагу обратно."
        - kind: reframe
          said: ["не за все важное дают грамоты", "вы просто сильны в разном", "ее успехи твоих не уменьшают", "полка не мерило", "не меряй себя сестрой", "ценность не в бумажках"]
          answer: "Грамот «За папины квитанции» не печатают. Я с девяти лет сверяюсь с этой полкой, а на неё только один формат и встаёт."
        - kind: validate
          said: ["неприятно такое услышать", "помогаешь а тебя опять сравнивают", "еще и под ее грамотами, ох", "устаешь быть невидимкой", "тебе хотелось простого спасибо", "любому было бы больно"]
          answer: "А я ведь {была довольна|был доволен}. Пробная страница ещё тёплая. Лене даже приезжать не надо, чтобы выиграть."
        - kind: explore
          said: ["он хоть поблагодарил?", "а ты что ответила", "ты говорил ему что обидно", "он понимает как это звучит", "зачем он это сказал", "ты промолчала?"]
          answer: "Я {сказала|сказал}: «Да? Удобно». Он налил мне чаю, возможно, это было спасибо. По-моему, он себя не слышит."
        - kind: explore
          said: ["а что значит настоящее", "кто решил что у нее важнее", "сделай это лена было бы настоящим?", "а перевод разве ерунда?", "твое на полке что нибудь есть", "что ты вообще умеешь"]
          answer: "Настоящее — это что папа может одной фразой сказать соседу. А я умею языки, бумаги и успокаивать. На полку не ставится."
        - kind: me_too
          said: ["я тоже семейный сисадмин", "делаю все я а хвалят брата", "мой отец тоже спасибо не скажет", "у нас была такая же полка", "тоже все бумажки родителям пишу", "знакомо быть удобной и незаметной"]
          answer: "Ещё один отдел на общественных началах. Их принтер ты, наверное, тоже лучше знаешь сзади, чем спереди."
        - kind: explore
          said: ["а что на полке", "за что у лены грамоты", "какие у нее награды", "много там грамот?", "давно она их получила", "расскажи про эту полку"]
          answer: "Две за химию, одна за плавание, золотая медаль и фото с выпускного. Всё ещё школьное. Сама Лена, по-моему, туда не смотрела с тех пор, как съехала."
    - confides: "Проговорили две пачки сухариков. Давно у нас не было разговора не о том, что дарить родителям."
      topics:
        - kind: reframe
          said: ["мама вас обеих сравнивает", "так ей тоже достается!", "для нее любимчик это ты", "выходит мама тебя за глаза хвалит", "вас друг другу в пример ставят", "это мамина привычка а не твоя цена"]
          answer: "Выходит, мама и с ней так. А ведь от упрёков я ни разу доказательств не {потребовала|потребовал}."
        - kind: reframe
          said: ["похоже она искренне", "из жалости не завидуют", "в зависти просто так не признаются", "она сама позвонила с парковки", "зачем ей врать", "с сухариками во рту не льстят"]
          answer: "Сказано было с набитым ртом и довольно сердито. Утешает Лена совсем другим голосом, я его слышу, когда ей больные звонят."
        - kind: compliment
          said: ["учиться заново правда смело", "она права, ты храбрая", "я тоже завидую твоей решимости", "не каждый взрослый рискнет", "у тебя есть то чего нет у нее", "и родителей не бросаешь, это ценно"]
          answer: "Перед первым занятием я минут десять {стояла|стоял} под дверью. {Считала|Считал} это трусостью, но ведь {вошла|вошёл}."
        - kind: reframe
          said: ["ей тоже нелегко похоже", "быть идеальной одиноко", "может ей самой нужна поддержка", "сухарики на парковке так себе успех", "она тебе открылась", "на нее тоже давят"]
          answer: "Это у неё был обед, в четыре часа. Она с семнадцати лет по одним рельсам. Мне и в голову не шло спросить, нравится ли ей."
        - kind: small_step
          said: ["расскажи ей что чувствуешь", "встретьтесь вдвоем", "вам надо объединиться", "перезвони и скажи спасибо", "сверьте что мама вам говорит", "попробуй просто поблагодарить"]
          answer: "Мы почти не видимся без мамы в роли комментатора. Может, предложу. И привезу ей нормальный бутерброд."
        - kind: common_humanity
          said: ["после стольких сравнений трудно верить", "любой бы на твоем месте сомневался", "упрекам веришь а похвале нет", "к добрым словам надо привыкнуть", "так у многих младших", "это нормально что не сразу доходит"]
          answer: "Тридцать лет «а вот Лена» даром не проходят. У упрёков свой ключ, а похвала стоит под домофоном."
        - kind: validate
          said: ["странно такое слышать наверно", "от нее принять труднее всего", "жалость это противно, понимаю", "тут голова кругом пойдет", "обидно что мама тебе этого не говорит", "чувства наверно смешанные"]
          answer: "Будто памятник на площади пожаловался, что ноги затекли. А мне мама ни разу не сказала, что рада моим приездам."
        - kind: explore
          said: ["она часто говорит не то что думает?", "с чего ей тебя жалеть", "она раньше врала чтоб утешить", "она вообще знала что тебе плохо", "а вдруг она всерьез", "она склонна льстить?"]
          answer: "Про мою прошлую стрижку она сказала «как каска». И что меня надо утешать, не знала. Она звонила пожаловаться."
        - kind: me_too
          said: ["мне сестра так же призналась, я обалдела", "оказалось брат мне завидовал", "нас мама тоже стравливала", "тоже не верю похвале от своих", "мы оба думали что любят другого", "мне тоже везде жалость слышится"]
          answer: "И у вас так. Интересно, любимчики вообще бывают или это всегда тот, кого нет в комнате."
        - kind: explore
          said: ["что ты лене ответила", "а ты ей что сказал", "что именно она сказала", "чему она завидует", "ты ее поблагодарила?", "про тот обед ей рассказал?"]
          answer: "Она сказала, что ни за что не решилась бы снова стать новичком. А я: «Да ладно, это же по вечерам» — и {спросила|спросил}, с чем сухарики. Про обед ни слова."
    - confides: "Буклет в основном про изразцовые печи. Я к ним даже {привязалась|привязался}. А курсор так и мигает после «лишь»."
      topics:
        - kind: compliment
          said: ["первый заказ, поздравляю!", "ты теперь настоящий переводчик", "это же здорово, молодец", "для музея, как круто", "я оценила, считается?", "твой текст будут читать люди!"]
          answer: "Я {перевела|перевёл} текст, мне заплатили, и его будут читать. Звучит непривычно. Но ведь всё правда."
        - kind: reframe
          said: ["без правок это не везение", "заказчики всегда правят а тут нет", "это два года учебы а не удача", "четыре страницы сами себя не перевели", "отлично пишут за качество", "с первого раза это редкость"]
          answer: "Я его шесть раз {вычитала|вычитал} и {звонила|звонил} в музей из-за слова «вьюшка». Трудоёмкое вышло везение."
        - kind: reframe
          said: ["считается и без их оценки", "тебе не нужно их одобрение", "тут заказчик судья а не мама", "так можно всю жизнь прождать", "гордись сама", "не отдавай им право решать"]
          answer: "Банк засчитал, маме не позвонив. Мне всё равно хочется, чтобы она порадовалась. Но ждать, похоже, долго."
        - kind: small_step
          said: ["сотри всего лишь", "напиши у меня первый заказ и точка", "скажи без оправданий", "начни сообщение заново с гордостью", "запиши одной фразой что сделал", "убери эти слова"]
          answer: "«Это буклет». Надо же, стоит и не падает. Я, оказывается, заранее говорю мамину реплику за неё."
        - kind: small_step
          said: ["напиши лучше сестре", "расскажи преподавательнице", "поделись с тем кто порадуется", "маме пока не пиши", "сначала друзьям похвастайся", "не неси это родителям сразу"]
          answer: "Инна Борисовна захотела бы знать, а Лена, может, и заорёт. Необязательно начинать с самого трудного зала."
        - kind: small_step
          said: ["отпразднуй!", "купи себе что нибудь с гонорара", "буклет в рамку", "заведи свою полку", "сходи в музей посмотреть на него", "возьми тортик"]
          answer: "Через месяц его выложат у кассы. Схожу постою рядом и проем часть гонорара в буфете."
        - kind: validate
          said: ["конечно хочется чтобы мама гордилась", "грустно что ты заранее слышишь ее ответ", "так естественно ждать признания от своих", "жаль что радости на минуту", "боишься что опять отмахнутся", "больно читать это всего лишь"]
          answer: "С минуту была чистая радость. Я заранее всё уменьшаю, чтобы маме было меньше перешагивать."
        - kind: explore
          said: ["а тебе самой нравится как вышло", "что почувствовал от отзыва", "сам как оцениваешь", "интересно было переводить?", "про что буклет", "ты обрадовалась сначала?"]
          answer: "Он про изразцовые печи, и, по-моему, хороший. Когда пришёл ответ, я {дала|дал} круг по кухне."
        - kind: explore
          said: ["а что их вообще впечатлит", "им хоть когда то будет достаточно?", "почему решают они", "что ты хочешь от нее услышать", "а если никогда не оценят", "они тебя хоть раз хвалили"]
          answer: "Нобелевка, если у Лены на той неделе ничего не будет. А вообще мне бы хватило, чтобы мама задала второй вопрос."
        - kind: me_too
          said: ["я тоже все жду похвалы от родителей", "тоже про все говорю всего лишь", "мой первый заказ был крошечный а я прыгала", "сам все списываю на везение", "я перестала маме хорошее рассказывать", "стирал такое же сообщение"]
          answer: "Значит, ты знаешь, каково носить всё домой, как кот мышей. Легче, что не я {одна|один} так во взрослом возрасте."
        - kind: explore
          said: ["а что скажет мама", "что ты представила", "как она по твоему отреагирует", "что ты хотел ей написать", "почему перестала печатать", "чем кончалось сообщение"]
          answer: "У меня дальше шло «буклет, но». А у мамы: «Ну хорошо, и много за это платят?» — и куда пригласили Лену. Весь разговор уже состоялся, чего дописывать."
  life:
    - kind: explore
      said: ["так всегда было?", "ее с детства больше хвалили", "она у них любимица?", "давно вас сравнивают", "она старшая?", "ты всегда на втором месте"]
      answer: "Она на три года старше и читала с четырёх лет. Учителя слышали мою фамилию и примерно неделю смотрели с надеждой."
    - kind: explore
      said: ["вы с сестрой ладите", "какая она", "ты на нее злишься?", "она зазнается?", "кем сестра работает", "вы близки?"]
      answer: "Она нефролог и, как назло, хороший человек. Никогда не задавалась. Просто друг о друге мы узнаём в основном от мамы."
    - kind: explore
      said: ["ты говорила родителям что обидно", "они знают что тебе больно", "пробовал с мамой поговорить", "почему не скажешь им", "высказывала им?", "они замечают что делают"]
      answer: "Один раз. Мама сказала: «Не выдумывай, мы вами одинаково гордимся» — и привела пример про Лену."
    - kind: explore
      said: ["почему именно перевод", "как решилась на курсы", "чем раньше занимался", "любишь языки?", "кем работаешь", "хочешь этим зарабатывать"]
      answer: "Я {сидела|сидел} на накладных и для удовольствия {правила|правил} письма из Бразилии. Люблю, когда фраза защёлкивается."
    - kind: explore
      said: ["кто нибудь за тебя рад", "друзья поддерживают?", "есть кто на твоей стороне", "с кем можно отметить", "кто тебя ценит", "а одногруппники что"]
      answer: "Есть Катя с курсов, зовёт обмыть. А я всё отвечаю, что было бы что обмывать."
    - kind: reframe
      said: ["ты ценна сама по себе", "тебе не надо быть как сестра", "у тебя свой путь", "твои достижения настоящие", "ты заслуживаешь внимания", "ты ничем не хуже"]
      answer: "Лена из меня и правда неважная. А как у меня получается быть мной, я ещё толком не {смотрела|смотрел}."
