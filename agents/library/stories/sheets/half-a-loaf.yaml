# Model-written.
en:
  rounds:
    - confides: "I've started washing the cup slowly, to make it last. I never thought I'd be padding a schedule."
      topics:
        - kind: reframe
          said: ["you got millions of people where they needed to be", "38 years of trains running is not nothing", "think how many got to work and home thanks to you", "your timetables kept everything moving", "those years added up to loads of journeys", "all that work still matters"]
          answer: "I once reckoned it at ninety million journeys. If I did it properly, not one of them gave me a thought."
        - kind: reframe
          said: ["youre more than your job", "your worth didnt retire", "you dont have to be useful to matter", "work ending doesnt erase who you are", "being needed isnt the only point of a person", "u still have value without a desk"]
          answer: "I went in at twenty-six and never had to find out what else I was. I suppose somebody's been getting up at ten to six."
        - kind: validate
          said: ["that sounds really lonely", "such a huge change after 38 years", "the days must feel so long", "everything done by half eight, oof", "retirement can be a real loss", "the quiet must be hard after being so busy"]
          answer: "It's the stretch from half past eight to lunch. I'd never have allowed a gap like that on a branch line."
        - kind: explore
          said: ["what do you miss most?", "is it the people you miss or the work", "what did you love about the job", "what was the best bit of your day", "do you miss your colleagues", "what made u feel needed back then"]
          answer: "Somebody putting their head round the door and saying, “Have you got a minute?” I used to complain about it. I've got all of them now."
        - kind: small_step
          said: ["try volunteering", "join a club or something", "a heritage railway would love you", "find a new hobby", "make yourself a timetable with one outing a day", "get out and meet people, walking group maybe"]
          answer: "They gave me a leaflet about all that, with people laughing in canoes. I might look at it again, past the canoes."
        - kind: reframe
          said: ["youve earned a rest", "now its your time, enjoy it", "you did your bit, put your feet up", "youre finally free to do what you want", "its a new chapter", "have a lie in, you deserve it"]
          answer: "So everyone wrote on the card. I did attempt a lie-in. I lay to attention until five past six."
        - kind: explore
          said: ["what do you enjoy doing", "any hobbies?", "anything you always wanted to try", "what do you do the rest of the day", "ever fancied travelling", "what would you like to do with the time"]
          answer: "I do the crossword and walk to the footbridge. I always meant to ride to the end of my own lines. There are some I've only seen as columns."
        - kind: me_too
          said: ["i felt the same when i retired", "my dad went through this", "i still wake up for a job i dont have", "same after i was made redundant", "im retired too and the mornings drag", "my nan was lost the first year as well"]
          answer: "So it's a known fault, and not only on my line. Nobody mentioned it in the speeches."
        - kind: reframe
          said: ["they gave you a clock because they valued you", "people dont throw a leaving do for nobody", "your colleagues clearly appreciated you", "i bet they miss you at work", "that clock says you counted", "nobody keeps you 38 years if youre no good"]
          answer: "Forty people came, and one from signals had to blow his nose. It's a good clock. I only wish it had less to report."
        - kind: explore
          said: ["why only half a loaf?", "whats with the half loaf", "do you buy bread every day", "why not get a whole one", "why half", "do you go to the baker every morning"]
          answer: "A whole one would last two days, and then I'd have no reason to go out on the second. It's the only fixed departure I have left."
    - confides: "The call lasted eleven minutes. I stayed standing for a while afterwards, and then I had an egg, to celebrate."
      topics:
        - kind: reframe
          said: ["he literally said thank goodness he asked", "he nearly took it out, thats not humouring", "you saved him from a real mistake", "he genuinely needed your help", "busy people dont ring just to be nice", "that was a real question mate"]
          answer: "He did sound rather pale. And he rang at ten past nine, when nobody in that office has time to be kind."
        - kind: reframe
          said: ["if it was written down he wouldnt have called", "that knowledge is only in your head", "experience isnt in any manual", "paper says what, you know why", "nobody else knew the reason", "you cant look up 38 years"]
          answer: "The file says “wait 3”. I wrote it myself. I never put why, because I was always going to be there."
        - kind: explore
          said: ["what would have happened if he took it out", "what are the three minutes for", "who depends on that train", "how many kids get that bus", "what about the school?", "why does it wait there"]
          answer: "Sixty children would have stood in the rain until half past eight. They've been catching that bus since before Yusuf was born. They've no idea, of course."
        - kind: reframe
          said: ["kids get to school because of you", "your work is still helping people every morning", "those three minutes are your legacy", "you just saved the bus connection", "what you built is still running", "you thought of the children and it still matters"]
          answer: "It'll wait there again tomorrow, while I'm buying bread. I hadn't thought of myself as still running."
        - kind: reframe
          said: ["he thought of you first", "he could have asked anyone and rang you", "he respects you", "youre the expert he trusts", "see, somebody does need you", "they still remember you there"]
          answer: "There are nine people in that office, and he went and found my home number. It isn't even on the list now."
        - kind: explore
          said: ["how did it feel to be asked?", "did you enjoy the call", "why were you standing up", "bet it felt good didnt it", "i noticed you stood up for it", "were you pleased he rang"]
          answer: "I always stood for the junction. It felt like getting the feeling back in a foot. I used my work voice."
        - kind: small_step
          said: ["tell him he can ring any time", "offer to mentor him", "meet him for a coffee", "write down the other things only you know", "maybe do a bit of consulting", "call him back and see how hes getting on"]
          answer: "There are about thirty more like the 7.42. I might let him know the line's open, before he finds the Sunday one."
        - kind: validate
          said: ["its hard to trust a good moment when you feel forgotten", "you miss being asked", "must be strange someone else at your desk", "the silence after he hung up must have hurt", "bittersweet call", "one call and then quiet again, thats tough"]
          answer: "I could hear the office behind him, and that door that sticks. Then he rang off and it was just the fridge."
        - kind: me_too
          said: ["my old job rang me once and it made my week", "i also assume people are just being polite", "i brush off thanks too", "ive been the new guy phoning the retired one", "same, i never believe praise", "i called my predecessor all the time and meant it"]
          answer: "You've had one of these calls yourself, then, or near enough. It's easier to believe people mean it when it's your story."
        - kind: explore
          said: ["what did the call do for yusuf", "did your answer help him", "what did he say when you explained", "is he keeping the three minutes", "did it solve his problem", "how did he sound afterwards"]
          answer: "He went quiet, and I heard him rubbing something out. The three minutes are staying. He'd have had the school on the phone in his first year at that desk, and now he won't."
        - kind: explore
          said: ["is it actually written down?", "where would it be written", "who else knows about the bus", "could he have looked it up", "does anyone else know the reason", "did you leave any notes"]
          answer: "Well, no. The file gives the three minutes and not the reason. The only other person who knew was the bus inspector, and he's gone to live in Spain."
    - confides: "I answered the door in my dressing gown, with a red nose. The baby looked at me as if I'd been cancelled without notice."
      topics:
        - kind: reframe
          said: ["the baby wouldnt eat without you", "babies dont do welfare checks", "that little one really missed you", "you cant fake a porridge strike", "he doesnt know youre old, he just likes you", "a baby cant be polite, thats wanting"]
          answer: "I do a thing with the tea towel, a sort of guard's flag. I thought that was just for me. I didn't know he waited for it."
        - kind: reframe
          said: ["youre part of their morning", "they noticed by ten oclock", "they wave every day, you matter to them", "youre on their timetable", "one blind down and you were missed", "they look for you each day"]
          answer: "One late departure and there's an enquiry by ten. That's a better response than we ever managed on the railway."
        - kind: reframe
          said: ["checking is caring", "she knocked because she likes you", "nobody made her come over", "a busy mum doesnt do that out of duty", "she was worried about you, not old people in general", "people check on the ones they want around"]
          answer: "She had one slipper on and porridge in her hair. It didn't look much like an official inspection."
        - kind: reframe
          said: ["you dont have to be useful to be wanted", "small things like a wave count", "just being there means something", "mattering isnt only jobs", "you make people happy by existing", "a smile at a window is worth a lot"]
          answer: "Wanted for standing at a window. There's no grade for that on the pay scale, so I've never known where to enter it."
        - kind: small_step
          said: ["invite them in for tea when youre better", "go wave tomorrow", "pull the blind up!", "get to know her", "offer to mind the baby sometime", "thank her and have a chat"]
          answer: "The blind will be up at seven sharp, cold or no cold. I might ask her in one day, when I'm not catching."
        - kind: explore
          said: ["did she seem worried?", "what did she say", "how did she look when you opened the door", "did the baby smile at you", "was she relieved", "did it really feel like duty"]
          answer: "She said, “Oh, thank God,” and then went pink. He stared, and then he waved, at a range of two feet."
        - kind: explore
          said: ["do you know them well", "do you wave back?", "how long have they been waving", "whats the babys name", "do you like seeing them", "have you ever talked to her before"]
          answer: "Since spring, when he could first sit up. Our kitchens face across the yard. He's Theo, and she and I had only ever discussed bins."
        - kind: validate
          said: ["its horrible feeling like just an old person to check on", "being ill alone is miserable", "hope your cold gets better", "nobody wants to feel like a duty", "i get why that stings your pride", "poor you, sick and on your own"]
          answer: "It's only a cold. But I used to be somebody people consulted, and I do dread becoming somebody they look in on."
        - kind: me_too
          said: ["my kid waves at a neighbour too and adores her", "i have an old neighbour i really love seeing", "i used to wave at a man in a window", "my neighbours check on me too", "same, i always think im just an obligation", "we had someone like you on our street"]
          answer: "So there are other windows. I'd thought it was a purely local service, and not much used."
    - confides: "We shared the paper in the end. He had the foreign news and I had the weather, and neither of us hurried."
      topics:
        - kind: reframe
          said: ["his are bits and pieces too", "you count his but not yours", "thats a double standard", "you do the same kind of thing he does", "why is it real good only when he does it", "hed say the same about your week"]
          answer: "I gave him full marks for Mondays and myself nothing for the week. I'd have sent back any sums done like that."
        - kind: reframe
          said: ["he said only, just like you", "he thinks he does nothing too", "youre both selling yourselves short", "he cant see his own worth either", "notice how he plays it down", "drop the word only"]
          answer: "I very nearly told him off for it. “Only”, with all those children. Then I heard whose voice it was."
        - kind: explore
          said: ["what are your bits and pieces", "what did you do this week", "list them for me", "how would your week sound without only", "who have you helped lately", "what would you tell him you do"]
          answer: "I sorted out a train for the chemist's mother. I waved. I kept the 7.42. It's a thin timetable, but there is a service."
        - kind: reframe
          said: ["you saved the school train", "you make a baby eat his porridge", "remember the call about the 7.42", "your waving matters to that family", "small things you do are real good too", "you helped the new guy, that counts"]
          answer: "Sixty children and one bowl of porridge. If the vet had told me that, I'd have thought him a marvel."
        - kind: small_step
          said: ["ask if you can join him on mondays", "you could hear kids read too", "ask the library about volunteering", "see if they need another helper", "you could help children with maths", "go along with him once"]
          answer: "He did mention they're short of people for sums. I could do the ones where two trains leave a station."
        - kind: small_step
          said: ["get a coffee with him", "sounds like a new friend", "talk to him again tomorrow", "hes probably lonely too", "same paper twice, he needs company", "you two should hang out"]
          answer: "Nobody reads that paper twice for the news. He's there at ten most days, and there's a tea urn. I might be passing."
        - kind: common_humanity
          said: ["lots of retired people feel this way", "everyone thinks unpaid stuff doesnt count", "we all think others are doing better", "its common to lose your measure when work stops", "everybody is filling time, thats life", "most people undervalue what they give"]
          answer: "There were five of us in there, all in good coats. I suppose each of us thinks the other four have somewhere to be."
        - kind: validate
          said: ["its painful feeling like youre just killing time", "comparing yourself hurts", "you want your days to mean something", "that must have made you feel small", "hard to meet someone who seems to have it sorted", "i get it, you miss having a purpose"]
          answer: "He has a Monday, that's what I envied. Mine are all much the same day, with different bins."
        - kind: me_too
          said: ["i say only about everything i do too", "i compare myself like that all the time", "same, other peoples stuff always seems more real", "i go to the library to fill the day too", "my mum says she does nothing and never stops", "im retired and do this as well"]
          answer: "Another for the Only Club. I expect I'd be most impressed by the week, if I heard it from outside."
        - kind: explore
          said: ["tell me about the vet", "what is he like", "what did you two talk about", "did you tell him what you used to do", "whats his name", "does he miss his work too"]
          answer: "He's called Leonard, and he still looks at every dog's teeth. I told him about the timetables, and he said he'd always wondered who did that. He wakes at six as well."
    - confides: "It's on the back of a nursery letter, with a smear of something orange. I've read it more often than its length requires."
      topics:
        - kind: small_step
          said: ["just say yes", "go!", "cross that out and write id love to", "put friday in the diary", "accept, its only supper", "write thank you what time"]
          answer: "“Thank you, I'd like that.” Friday, 18.30. I could take a whole loaf."
        - kind: reframe
          said: ["kindness does count", "they can be kind and want you there", "why wouldnt it count if its kind", "all invitations come from kindness", "being cared about isnt charity", "thats just called friendship"]
          answer: "I'm not sure what I was holding out for. An invitation sent in a spirit of cold necessity, perhaps."
        - kind: reframe
          said: ["they asked because they like you", "nobody with a baby cooks for people they dont want", "they really want your company", "they didnt have to invite you", "take the note at its word", "nothing special means youre one of them"]
          answer: "They've hardly time to eat, let alone do good works. And one doesn't say “nothing special” to a cause."
        - kind: reframe
          said: ["maybe shes lonely too", "she might need some adult company", "youd be giving them something as well", "the baby will be thrilled", "saying no would disappoint them", "they could use a grandparent figure"]
          answer: "She's in all day with someone who can't talk. It hadn't struck me that her afternoons might be as long as mine."
        - kind: small_step
          said: ["bring a pudding", "take some flowers or wine", "bring bread so youre not empty handed", "invite them back next time", "take a toy train for the baby", "offer to hold the little one while she cooks"]
          answer: "I'd feel better with something under my arm. I make a sound crumble, and I've not had cause to use the big dish."
        - kind: explore
          said: ["do you want to go?", "would you enjoy it", "what do you actually want", "if it wasnt charity would you say yes", "wouldnt it be nice tho", "what does your gut say"]
          answer: "Very much. I'd decided on the cardigan before I reached the end of the note."
        - kind: explore
          said: ["what are you afraid of", "why do you think its pity", "would it be charity if you invited them", "what makes you think they dont mean it", "whats the worst that could happen", "did they ever act sorry for you"]
          answer: "They've done nothing but be friendly. I'm afraid of being somebody's good deed, and of liking it so much that it shows."
        - kind: validate
          said: ["its hard to accept when youre used to giving", "that blank diary sounds lonely", "scary to hope they mean it", "you dont want to be a burden, i get it", "being pitied is an awful feeling", "saying yes takes nerve after so long"]
          answer: "I've not eaten opposite anybody since the leaving do. It's a lot of white paper to make the first mark on."
        - kind: me_too
          said: ["i always think invites are pity too", "i nearly said no to a dinner and had a great time", "same, i write you dont have to all the time", "i talk myself out of going as well", "ive turned things down like that and regretted it", "im bad at accepting invitations too"]
          answer: "So you know the phrase. We offer people the way out before they've even got in. It can't be much fun to receive."
        - kind: explore
          said: ["who is the note from?", "what does the note say exactly", "who invited you", "is it from the woman with the baby", "read me the note", "what did they write"]
          answer: "It's from across the landing. “Supper Friday, half six, nothing special. Theo insists.” I've been over it for any mention of pity, and it must be between the lines."
  life:
    - kind: explore
      said: ["do you have any family", "any kids or grandkids?", "were you ever married", "do you live alone", "is there anyone close to you", "does anyone visit"]
      answer: "It's just me. There's a niece in Canada who rings at Christmas and gets the time difference wrong."
    - kind: explore
      said: ["how long have you been retired", "when did you stop working", "did you choose to retire", "how old are you", "was it recent", "did they make you leave"]
      answer: "Since March, at sixty-four. It was my own choice, and I planned it to the minute, as far as the afternoon of the last day."
    - kind: explore
      said: ["what was your job exactly", "how do you make a timetable", "tell me about the railway", "did you like the work", "what did you do there", "were you good at it"]
      answer: "I fitted four hundred trains a day onto two tracks so that none of them met. Pencil and ruler at first. I loved it."
    - kind: explore
      said: ["do you have friends", "do you see your old colleagues", "who do you talk to", "have you told anyone youre lonely", "anyone from work keep in touch", "do u chat to anyone in the day"]
      answer: "My friends were all at work, and they still are. We said we must have lunch. Most days I speak to the baker."
    - kind: reframe
      said: ["you matter more than you think", "people do need you", "youre not invisible", "your life has touched so many", "youre still wanted", "youve got lots left to give"]
      answer: "I may have been looking at the wrong board. I keep watching for the express, and not counting the little local ones."
    - kind: compliment
      said: ["you sound lovely", "id happily have tea with you", "youre so thoughtful and reliable", "i like you", "you must have great stories", "what an interesting person you are"]
      answer: "That's handsome of you. I'm told I'm good company for about forty minutes, or longer if one likes junctions."
ru:
  rounds:
    - confides: "Чашку я теперь мою медленно, чтобы хватило подольше. Вот уж не {думала|думал}, что буду растягивать график."
      topics:
        - kind: reframe
          said: ["благодаря тебе миллионы людей доехали", "38 лет электрички ходили, это не ничего", "сколько народу на работу и домой успело", "твое расписание возило целую область", "ничего себе ничего, такой труд", "эти годы никуда не делись"]
          answer: "Я как-то {прикинула|прикинул}: миллионов девяносто поездок. Если всё сделано верно, ни один пассажир обо мне не вспомнил."
        - kind: reframe
          said: ["ты не только работа", "ценность на пенсию не уходит", "не обязательно быть полезной чтобы быть важной", "человек больше чем должность", "ты важен сам по себе", "работа кончилась а ты нет"]
          answer: "Я туда {пришла|пришёл} совсем {молодой|молодым}, и выяснять, кто я ещё, не пришлось. Но кто-то же встаёт без десяти шесть."
        - kind: validate
          said: ["как же это одиноко", "огромная перемена после стольких лет", "дни наверно бесконечные", "к полдевятого все дела кончились, грустно", "тяжело когда вдруг тишина", "половинка хлеба, аж сердце защемило"]
          answer: "Хуже всего перегон от половины девятого до обеда. Я бы такого окна и на тупиковой ветке не {допустила|допустил}."
        - kind: explore
          said: ["чего больше всего не хватает", "по чему скучаешь", "скучаешь по людям или по делу", "что ты любила в работе", "что там было самое хорошее", "по коллегам тоскуешь?"]
          answer: "Чтобы кто-нибудь сунул голову в дверь и спросил: «Минутка есть?» Я ещё {ворчала|ворчал}. Теперь все минутки мои."
        - kind: small_step
          said: ["найди себе хобби", "запишись в какой нибудь клуб", "иди в волонтеры", "составь расписание для себя", "сходи в активное долголетие", "выбирайся к людям, хоть на прогулки"]
          answer: "Мне и буклет вручили, там все хохочут с лыжными палками. Посмотрю ещё раз, может, дальше палок что-то есть."
        - kind: reframe
          said: ["ты заслужила отдых", "теперь можно пожить для себя", "это же свобода", "отработал свое, наслаждайся", "начинается новая глава", "поспи наконец подольше"]
          answer: "Так и в открытке написали. Я {пробовала|пробовал} поваляться. {Пролежала|Пролежал} по стойке смирно до пяти минут седьмого."
        - kind: explore
          said: ["а что ты любишь делать", "увлечения есть?", "о чем мечтал пока работал", "чем днем занимаешься", "может дача или путешествия?", "на что раньше времени не хватало"]
          answer: "Кроссворд и прогулка до моста. Всё {собиралась|собирался} проехать свои ветки до конечных: иные станции я знаю только как строчку."
        - kind: me_too
          said: ["я тоже на пенсии и так же маюсь", "у меня отец через это прошел", "после сокращения так же вскакивала в шесть", "знакомо, сам первый год места не находил", "моя бабушка так же говорила", "у меня тоже утро пустое"]
          answer: "Значит, неисправность типовая, не только на моём участке. А на проводах никто не предупредил."
        - kind: reframe
          said: ["часы дарят тем кого ценят", "тебя же провожали, значит уважали", "на работе по тебе точно скучают", "плохих 38 лет не держат", "коллеги тебя помнят", "эти часы и есть спасибо"]
          answer: "Сорок человек пришло, диспетчер даже сморкался. Часы хорошие. Им бы только показывать поменьше."
        - kind: explore
          said: ["а почему половинка?", "зачем полбуханки", "ты каждый день за хлебом ходишь", "почему не целую", "почему только половина хлеба", "в булочную каждое утро?"]
          answer: "Целой хватило бы на два дня, и во второй незачем было бы выходить. А так у меня остался хоть один регулярный рейс."
    - confides: "Разговор длился одиннадцать минут. Я потом ещё {постояла|постоял} и {сварила|сварил} себе яйцо, по случаю."
      topics:
        - kind: reframe
          said: ["он же сам сказал хорошо что спросил", "он чуть не убрал стоянку, какая вежливость", "ты его от ошибки спасла", "ему реально нужна была помощь", "из вежливости по работе не звонят", "вопрос то был настоящий"]
          answer: "Голос у него и правда был бледный. И звонил он в начале десятого, а в это время в отделе не до чуткости."
        - kind: reframe
          said: ["было бы записано он бы не звонил", "это только у тебя в голове", "опыт в инструкции не найдешь", "в бумагах цифры а ты знаешь почему", "кроме тебя никто не знал", "такое нигде не пишут"]
          answer: "Записано «стоянка три минуты», моей же рукой. А зачем, не записано: я ведь всегда {была|был} на месте."
        - kind: explore
          said: ["а что было бы если б убрал", "зачем эти три минуты", "кто на ней ездит", "сколько там детей", "а что со школой и автобусом", "почему она там стоит"]
          answer: "Шестьдесят детей мёрзли бы на платформе до половины девятого. Они на неё успевают дольше, чем Ринат на свете живёт. И знать не знают, конечно."
        - kind: reframe
          said: ["дети благодаря тебе в школу успевают", "твоя работа до сих пор людям помогает", "эти три минуты твой след", "ты сейчас школьников выручил", "твое дело живет", "ты о людях подумала и это работает"]
          answer: "Она и завтра там постоит, пока я за хлебом хожу. Выходит, я отчасти ещё на линии."
        - kind: reframe
          said: ["он позвонил именно тебе", "мог спросить кого угодно", "он тебя уважает как спеца", "вот видишь, ты нужна", "тебя там помнят", "тебе доверяют"]
          answer: "В отделе девять человек, а он разыскал мой домашний. Его уже и в списке нет."
        - kind: explore
          said: ["приятно было что спросили?", "что ты почувствовал", "а почему стоя", "обрадовалась звонку?", "признайся, понравилось же", "как тебе было во время разговора"]
          answer: "Про разъезд я всегда стоя. Ощущение, будто ногу отсидишь, а она отходит. У меня даже голос служебный прорезался."
        - kind: small_step
          said: ["скажи пусть звонит еще", "стань ему наставником", "позови его на чай", "запиши все что только ты знаешь", "предложи консультировать", "перезвони и спроси как он там"]
          answer: "Таких стоянок у меня ещё штук тридцать. Надо бы намекнуть, что связь открыта, пока он до воскресной не добрался."
        - kind: validate
          said: ["трудно поверить в хорошее когда одиноко", "тебе так не хватает этих вопросов", "странно когда за твоим столом другой", "после звонка наверно еще тише стало", "и радостно и горько", "один звонок и опять пусто, понимаю"]
          answer: "За ним было слышно отдел и нашу дверь, которая заедает. А потом он положил трубку, и остался холодильник."
        - kind: me_too
          said: ["мне тоже со старой работы звонили, я сияла", "я тоже думаю что все из вежливости", "сам не верю когда благодарят", "я был новичком и так же звонил пенсионеру", "тоже все хорошее обесцениваю", "я своей предшественнице звонила и всерьез"]
          answer: "Значит, и тебе такое знакомо. В чужом пересказе почему-то сразу верится, что люди всерьёз."
        - kind: explore
          said: ["а ринату это помогло?", "что он сказал когда ты объяснила", "он оставит стоянку?", "что ему дал твой ответ", "его вопрос решился?", "как он отреагировал"]
          answer: "Помолчал, и слышно было, как стирает ластиком. Стоянка остаётся. А то объяснялся бы в первый же год с директором школы."
        - kind: explore
          said: ["а оно правда где то записано?", "где это может быть записано", "кто еще знает про автобус", "он мог сам это найти?", "кроме тебя кто то в курсе", "ты оставил какие то записи?"]
          answer: "Вообще-то нет. Минуты в графике есть, а причины нет. Знал ещё диспетчер автобазы, но он давно уехал к дочери."
    - confides: "Я {открыла|открыл} в халате и с красным носом. Малыш смотрел так, будто меня отменили без объявления."
      topics:
        - kind: reframe
          said: ["малыш без тебя гулять не пошел", "дети стариков не проверяют", "ребенок по тебе соскучился", "он не умеет из вежливости", "мелкому ты точно в радость", "он же забастовку устроил ради тебя"]
          answer: "Я ему полотенцем отмашку даю, как дежурный по станции. {Думала|Думал}, это я так, для себя. А он, оказывается, ждёт."
        - kind: reframe
          said: ["ты часть их утра", "тебя хватились уже к десяти", "они машут каждый день", "ты у них в расписании", "одна занавеска и сразу заметили", "они ждут твое окно"]
          answer: "Одно опоздание, и в десять уже разбор. У нас на дороге так быстро не реагировали."
        - kind: reframe
          said: ["проверяют тех кто дорог", "она пришла потому что волнуется", "ее никто не заставлял", "маме с ребенком не до обязаловки", "это забота а не положено", "к чужому бы не поднялась"]
          answer: "Она коляску внизу бросила и на третий этаж с ним бегом. На плановый обход не очень похоже."
        - kind: reframe
          said: ["не надо быть полезным чтобы тебя любили", "помахать это тоже много", "ты радуешь просто тем что есть", "из таких мелочей жизнь и состоит", "дорожат не за работу", "улыбка в окне тоже считается"]
          answer: "Цениться за то, что стоишь в окне. Такой должности в штатном расписании нет, вот я и не знаю, куда её вписать."
        - kind: small_step
          said: ["позови их на чай как поправишься", "завтра обязательно помаши", "открой занавеску", "познакомься с ней поближе", "предложи посидеть с малышом", "поблагодари ее и поболтайте"]
          answer: "Завтра занавеска откроется по графику, хоть с насморком. А там, может, и на чай позову, когда буду не {заразная|заразный}."
        - kind: explore
          said: ["она волновалась?", "что она сказала", "какое у нее было лицо", "малыш тебе обрадовался?", "разве похоже было на проверку", "что было когда ты открыл"]
          answer: "Сказала «слава богу» и покраснела. А он посмотрел-посмотрел и помахал. С полуметра."
        - kind: explore
          said: ["вы хорошо знакомы?", "а ты им машешь?", "давно они так", "как зовут малыша", "тебе самой нравится их видеть", "вы раньше разговаривали"]
          answer: "С весны, как он в коляске сел. Зовут Тёма. А с ней мы до сих пор обсуждали только домофон."
        - kind: validate
          said: ["обидно чувствовать себя стариком под присмотром", "болеть одной тяжело", "выздоравливай", "никому не хочется быть обязанностью", "понимаю, это задевает", "простуда да еще в одиночку, сочувствую"]
          answer: "Простуда пустяковая. Просто раньше ко мне заходили посоветоваться, и страшно стать тем, к кому заходят проведать."
        - kind: me_too
          said: ["мой сын тоже машет бабушке в окне", "у меня есть пожилая соседка и я ее обожаю", "я в детстве так деду махал", "ко мне тоже соседи заглядывают", "тоже думаю что со мной из долга", "у нас во дворе был такой человек"]
          answer: "Значит, есть и другие окна. Я-то {считала|считал}, что маршрут чисто местный и малодеятельный."
    - confides: "Газету мы в итоге поделили. Ему международное, мне погода, и никто не торопился."
      topics:
        - kind: reframe
          said: ["у него такие же мелочи как у тебя", "ему засчитываешь а себе нет", "двойные стандарты", "ты делаешь то же самое", "почему у него дело а у тебя ерунда", "он бы про тебя так же подумал"]
          answer: "Ему я за один понедельник ставлю пять, а себе за всю неделю прочерк. Такой расчёт я бы {вернула|вернул} на переделку."
        - kind: reframe
          said: ["он тоже сказал только", "он сам считает что ничем не занят", "вы оба себя обесцениваете", "он своего тоже не видит", "заметь как он прибедняется", "убери слово только"]
          answer: "Я ему чуть замечание не {сделала|сделал}. «Только», а там целый класс! А потом слышу: интонация-то моя."
        - kind: explore
          said: ["а что у тебя за ерунда", "что ты делала на этой неделе", "ну ка перечисли", "как звучит твоя неделя без только", "кому ты помог в последнее время", "а ты ему что про себя расскажешь"]
          answer: "{Подобрала|Подобрал} аптекарше поезд для её мамы. {Дала|Дал} отмашку. {Отстояла|Отстоял} 7:42. Расписание жидкое, но движение есть."
        - kind: reframe
          said: ["ты школьную электричку спасла", "тебя малыш каждое утро ждет", "вспомни звонок с работы", "твои мелочи тоже людям нужны", "ты новенькому помог, это не ерунда", "а махать ребенку разве не дело"]
          answer: "Шестьдесят школьников и одна прогулка. Расскажи мне такое ветеринар, я бы {решила|решил}, что он подвижник."
        - kind: small_step
          said: ["попросись с ним к первоклашкам", "ты тоже можешь кружок вести", "спроси в библиотеке не нужна ли помощь", "сходи с ним в понедельник", "помогай детям с математикой", "узнай может им второй человек нужен"]
          answer: "Он обмолвился, что там некому с задачками помогать. Про два поезда из пункта А я бы, пожалуй, {смогла|смог}."
        - kind: small_step
          said: ["подружись с ним", "позови его чай пить", "ему тоже одиноко похоже", "сыграйте в шахматы", "приходи завтра поболтать", "вчерашнюю газету читает, ему нужна компания"]
          answer: "Ради новостей эту газету дважды не читают. Он там с десяти, а внизу буфет. Могу и мимо проходить."
        - kind: common_humanity
          said: ["на пенсии многие так думают", "всем кажется что без зарплаты не считается", "чужие дела всегда выглядят важнее", "почти все себя недооценивают", "все мы чем то день заполняем", "после работы у всех счет сбивается"]
          answer: "Нас там сидело пятеро, все в приличных пальто. И каждый, наверное, думал, что остальным есть куда спешить."
        - kind: validate
          said: ["тяжело когда день просто надо прожить", "больно себя сравнивать", "хочется чтобы был смысл, понимаю", "рядом с ним стало еще грустнее да", "обидно чувствовать себя не у дел", "тебе не хватает своего дела"]
          answer: "У него есть понедельник, вот чему я завидую. У меня все семь дней на одно лицо."
        - kind: me_too
          said: ["я тоже про свое говорю да так ерунда", "вечно себя со всеми сравниваю", "у меня тоже чужое всегда важнее", "сам хожу в библиотеку время убить", "мама так же говорит а сама весь день крутится", "я на пенсии и тоже так считаю"]
          answer: "Нашего полку прибыло. А послушать такую неделю со стороны, так наверняка зауважаешь."
        - kind: explore
          said: ["расскажи про ветеринара", "что он за человек", "о чем вы говорили", "ты ему сказала кем работала", "как его зовут", "он тоже скучает по работе?"]
          answer: "Лев Маркович, до сих пор каждой встречной собаке смотрит в зубы. Узнал про расписание и говорит: всегда было интересно, кто это делает. Тоже, кстати, встаёт в шесть."
    - confides: "Написано на обороте рецепта, в углу что-то морковное. Я её {перечитала|перечитал} больше раз, чем требует объём."
      topics:
        - kind: small_step
          said: ["просто соглашайся", "иди конечно!", "зачеркни и напиши спасибо приду", "запиши пятницу в ежедневник", "сходи, это же пироги", "не отказывайся"]
          answer: "«Спасибо, приду с удовольствием». Пятница, 18:30. И хлеба возьму целую буханку."
        - kind: reframe
          said: ["доброта тоже считается", "можно быть добрыми и хотеть тебя видеть", "это не жалость а симпатия", "в гости всегда зовут от доброты", "так дружба и начинается", "не путай тепло с жалостью"]
          answer: "Не знаю, какого приглашения я {ждала|ждал}. Видимо, по производственной необходимости."
        - kind: reframe
          said: ["зовут потому что ты им нравишься", "из жалости пироги не пекут", "они правда хотят тебя видеть", "могли бы и не звать", "написано же просто так", "с маленьким ребенком лишних гостей не зовут"]
          answer: "Им и поесть-то некогда, не то что благотворительностью заниматься. И подшефным «просто так» не пишут."
        - kind: reframe
          said: ["может ей самой одиноко", "ей в декрете не с кем поговорить", "ты им тоже нужна", "малыш будет счастлив", "откажешься и они расстроятся", "им может дедушки рядом не хватает"]
          answer: "Она же целый день с человеком, который не разговаривает. Мне и в голову не шло, что у неё после обеда тоже окно."
        - kind: small_step
          said: ["возьми что нибудь к чаю", "принеси варенья", "купи малышу паровозик", "потом позовешь их в ответ", "приди не с пустыми руками", "захвати тортик и будете квиты"]
          answer: "С банкой под мышкой мне и правда спокойнее. Стоит крыжовенное, трёхлитровая: для одного такую не открывают."
        - kind: explore
          said: ["а тебе хочется пойти?", "сама то хочешь", "если б не жалость пошел бы?", "чего тебе хочется на самом деле", "разве не приятно было бы", "пироги любишь?"]
          answer: "Очень хочется. Я ещё записку не {дочитала|дочитал}, а уже {решила|решил}, что надену."
        - kind: explore
          said: ["чего ты боишься", "с чего ты взяла что из жалости", "а ты бы позвал кого то из жалости?", "они давали повод так думать", "что страшного случится", "почему не веришь им"]
          answer: "Повода они не давали. Боюсь оказаться чьим-то добрым делом. И ещё боюсь, что будет заметно, как я {рада|рад}."
        - kind: validate
          said: ["трудно принимать когда привык отдавать", "пустой ежедневник это грустно", "страшно поверить что зовут всерьез", "не хочешь быть обузой, понимаю", "жалость унизительна, да", "волнительно после долгого перерыва"]
          answer: "Я с самых проводов ни с кем за столом не {сидела|сидел}. И страница такая белая, что ручку занести боязно."
        - kind: me_too
          said: ["я тоже думаю что меня зовут из жалости", "чуть не отказалась раз а было здорово", "сам вечно пишу не стоит беспокоиться", "тоже себя отговариваю от гостей", "я так отказывался и жалел", "и я не умею принимать приглашения"]
          answer: "Значит, формулировка тебе известна. Человек ещё не вошёл, а мы ему уже выход показываем."
        - kind: explore
          said: ["а от кого записка?", "что там дословно написано", "кто тебя зовет", "это от соседки с малышом?", "прочитай записку", "что они написали"]
          answer: "От той самой соседки. «Приходите в пятницу на пироги, к половине седьмого, просто так. Тёма настаивает». Про жалость ни слова, я {проверяла|проверял}."
  life:
    - kind: explore
      said: ["у тебя есть семья", "дети внуки есть?", "ты была замужем", "один живешь?", "родные навещают?", "есть кто то близкий"]
      answer: "Живу {одна|один}. Есть племянница во Владивостоке, звонит на Новый год и путает разницу во времени."
    - kind: explore
      said: ["давно на пенсии", "когда ты ушла с работы", "сам ушел или попросили", "сколько тебе лет", "это недавно?", "сколько уже дома сидишь"]
      answer: "С марта, в шестьдесят четыре. По своей воле, и всё было расписано по минутам, вплоть до вечера последнего дня."
    - kind: explore
      said: ["а что за работа была", "как составляют расписание", "расскажи про железную дорогу", "тебе нравилось?", "кем ты работал", "сложно это было"]
      answer: "Четыреста поездов в сутки на два пути, и чтобы никто ни с кем не встретился. Сначала карандашом. Я это {обожала|обожал}."
    - kind: explore
      said: ["друзья есть?", "с коллегами видишься", "с кем ты общаешься", "кому нибудь говорила что одиноко", "с работы кто нибудь заходит", "есть с кем словом перекинуться"]
      answer: "Друзья все были на работе, там и остались. Договорились как-нибудь собраться. Чаще всего беседую с продавщицей в булочной."
    - kind: reframe
      said: ["ты нужнее чем думаешь", "ты важен людям", "тебя замечают и ценят", "жизнь прожита не зря", "у тебя еще много впереди", "тебе есть что дать"]
      answer: "Может, я не на то табло смотрю. Всё жду скорого, а пригородные не считаю."
    - kind: compliment
      said: ["ты чудесный человек", "я бы с тобой чаю попила", "такие надежные люди редкость", "ты мне нравишься", "у тебя наверно куча историй", "с тобой интересно"]
      answer: "Благодарю. Говорят, со мной интересно минут сорок. Если собеседник любит разъезды, то дольше."
