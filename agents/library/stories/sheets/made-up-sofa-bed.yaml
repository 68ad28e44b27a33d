# Model-written.
en:
  rounds:
    - confides: "I move the bookmark on a bit before every visit. Whoever lives in that room is nearly at the end of it, and has never been kissed."
      topics:
        - kind: reframe
          said: ["you cant know how theyll react", "they might surprise you", "ur predicting the worst", "nobody can see the future", "fear isnt the same as knowing", "it may not go how you picture it"]
          answer: "I've run it so many times it feels like a memory. I know what Mum's wearing. But it's true that they've never been at any of the rehearsals."
        - kind: reframe
          said: ["your parents love you", "youre still their child", "im sure theyll accept you", "they just want u to be happy", "a loving parent wont walk away over this", "they'll love you no matter what"]
          answer: "They do love me, they're bringing a rhubarb plant. I just don't know if it's the kind that covers this. I'd like to think it might be."
        - kind: reframe
          said: ["you dont have to tell them til youre ready", "come out in your own time", "no rush, its your choice", "u dont owe anyone an announcement", "nothing has to happen on saturday", "only when it feels safe"]
          answer: "Every visit I treat as an exam I'm about to fail again. It's a rest to think Saturday could just be lunch."
        - kind: reframe
          said: ["theres nothing wrong with being gay", "you deserve to be loved as you are", "love is love", "four years together is beautiful, not shameful", "u shouldnt have to hide who you are", "youre not doing anything wrong"]
          answer: "Six days a week I know that. Then I hear their car, and the best thing in my life turns into something to tidy away."
        - kind: reframe
          said: ["they might already know", "parents usually guess", "four years with a flatmate, they suspect lol", "bet your mum has worked it out", "maybe theyre waiting for u to say", "i doubt the pillow is fooling anyone"]
          answer: "I've wondered. Mum gave us one toaster between us last Christmas. But people can nearly know a thing for years, and still not want it said."
        - kind: validate
          said: ["hiding like that must be exhausting", "denting the pillow broke my heart", "four years of pretending is so heavy", "its terrifying to think of losing ur parents", "awful having to stage your own home", "im sorry you have to live split in two"]
          answer: "It's so tiring. I go through every sentence before I say it. I'd just like to say \"we\" once without checking."
        - kind: me_too
          said: ["im gay and was terrified to tell mine", "my girlfriend was my roommate for years", "im not out to my parents either", "we had a fake bedroom too", "same, i hid my boyfriend", "i was sure id lose my family when i came out"]
          answer: "You too. Then you know about going round your own home like a detective. It's good not to have to explain the pillow."
        - kind: explore
          said: ["how do you think it will go?", "what makes you so sure", "what do u picture happening", "have they said anything homophobic", "why do you think youd lose them", "whats the scene in your head"]
          answer: "Mum looks at her plate and Dad goes to see about the car. They've never said they'd cut anyone off. It's thirty years of small remarks, added up."
        - kind: explore
          said: ["how does your partner feel about it?", "is ur partner ok with pretending", "do they mind being the flatmate", "does your other half help set up the room", "is it hard on them too", "what does your partner say"]
          answer: "Jamie chose the book, and does a very good lodger. It used to make us laugh. I notice we do it without talking now."
        - kind: explore
          said: ["whats it like to carry this?", "how does it feel to hide it", "how are you feeling about saturday", "what does pretending do to you", "how do u cope with their visits", "is it hard keeping it secret"]
          answer: "Like having a second job, as my own flatmate. My stomach starts on the Wednesday. And when they've gone I'm so relieved, and then so sad to be relieved."
    - confides: "I laughed a bit, when he said it. Just through the nose, to be safe. That's the part I keep going back to."
      topics:
        - kind: validate
          said: ["that remark must have really hurt", "sorry you had to sit through that", "ouch, from your own dad", "he has no idea hes talking about you", "those comments cut deep", "and then u had to stand there holding screws"]
          answer: "It's never even angry, that's the thing. He says it like the weather, and asks for the mustard. I've kept every one since I was twelve."
        - kind: reframe
          said: ["he fixed the door for your partner though", "the hinge says something too", "he clearly cares about your flatmate", "look at what he does not just what he says", "a man who worries about draughts has a heart", "he already likes the person u love"]
          answer: "He brought his own oil. He's fond of Jamie, he saves up things to tell. I can't get the two men into one cardigan."
        - kind: reframe
          said: ["a stranger on tv isnt his own child", "its different when its your kid", "one comment isnt his answer", "he says that stuff out of habit", "he wasnt answering you, he doesnt know", "dads talk rubbish at the telly"]
          answer: "It's true I've marked him on a question he's never been asked. It might be different with me in it. I only wish I could find out without finding out."
        - kind: reframe
          said: ["people can change", "he might need time but come round", "old views soften", "his first reaction wont be his last", "lots of dads learn", "he could get there slowly"]
          answer: "He does move, about as fast as a hedge. He eats garlic now. I don't know if I'm that sort of thing, or the other sort."
        - kind: sides
          said: ["thats a horrible thing for him to say", "your dad is out of order", "homophobic comments arent ok", "im angry for you", "he should keep that crap to himself", "being old is no excuse"]
          answer: "It was a rotten thing to say, and at my table. I go so fast to being frightened that I never get a turn at being cross. Thank you for taking it."
        - kind: validate
          said: ["makes sense to be careful after that", "i get why youre scared to tell him", "ur not paranoid", "you dont have to risk it now", "trust your gut and stay safe", "no wonder you keep quiet"]
          answer: "Thank you for not saying he'll be fine. People do, who haven't met him. I didn't get this frightened out of nowhere."
        - kind: me_too
          said: ["my dad says stuff like that too", "my father was the same and came round", "ive sat through those comments", "same, i go silent at the table", "my mum makes remarks at the tv too", "my old man is kind and bigoted as well"]
          answer: "So you've had one at your table too. It's a strange thing, loving someone and bracing for them. I'm glad it's not only me who's done both."
        - kind: explore
          said: ["has he ever changed his mind about anything?", "has your dad come round on someone before", "does he ever soften", "is he always that rigid", "has he cut anyone off before", "ever seen him admit he was wrong"]
          answer: "He didn't come to my cousin's wedding, on principle. Now he goes fishing with the husband. It took three years, and I don't know if it'd be the same for me."
        - kind: explore
          said: ["what did he say exactly?", "what was the remark", "did anyone react", "what did ur mum do", "did your partner hear it", "did you say anything back"]
          answer: "\"Why do they have to make such a show of it.\" Mum said, \"Eat your lunch, Ron.\" Jamie passed him the peas. I'd have given a lot to make a show of it."
        - kind: explore
          said: ["what else do you know about him?", "whats your dad like", "tell me about your father", "is he a kind man otherwise", "how is he with you", "what sort of dad was he"]
          answer: "He can't say anything, so he mends it. When I failed my exams he didn't speak all evening, and in the morning my bike had new brakes. He's never left me stranded. He's also never taken a remark back."
    - confides: "Pat told it all quite cheerfully, with her mouth full of teacake. I'd stopped listening at the eight months, and was counting them on from now."
      topics:
        - kind: reframe
          said: ["but her mum did ring", "eight months isnt forever", "her mother came back in the end", "that recipe call was love", "the silence ended tho", "u skipped the part where she called"]
          answer: "It was for a lemon pudding she'd made for forty years and couldn't possibly have forgotten. I do keep leaving before the phone rings."
        - kind: reframe
          said: ["her story isnt your story", "your parents arent her parents", "that was decades ago, times have changed", "every family is different", "u cant predict yours from hers", "where did you get forever from"]
          answer: "I took her worst bit, made it longer, and put my name on it. They're different people, and it was a long time ago. I honestly don't know what mine would do."
        - kind: reframe
          said: ["she got through it and has a life", "look at her now, shes ok", "it was mixed, not a disaster", "even partly accepted is survivable", "your friend is proof theres an after", "it hurt and she still came out the other side"]
          answer: "She's got an allotment and a wife and a bad knee. It didn't all come right, and she's still one of the happiest people I know. I hadn't allowed for both."
        - kind: reframe
          said: ["you wouldnt be alone whatever happens", "youd still have your partner", "chosen family counts", "you have friends who get it", "there are people who love the real u", "lean on her, shes been there"]
          answer: "There'd be Jamie, and Pat's spare key is already on my ring. It wouldn't be instead of them. But it wouldn't be nobody."
        - kind: sides
          said: ["her brother is being petty", "one name on the card is so mean", "what a spiteful brother", "after all these years he cant write a name?", "thats his loss", "id send the card back"]
          answer: "Pat writes the other name in herself, in a different pen, and puts it on the mantelpiece. She says it's his stamp wasted, not her Christmas."
        - kind: validate
          said: ["even eight months of silence would be awful", "no wonder that scared you", "the thought of your mum not calling is heartbreaking", "thats hard to hear when ur already afraid", "its unfair you even have to weigh this", "not the reassurance you hoped for"]
          answer: "Mum rings every week about nothing. I roll my eyes, and I don't know what I'd do with that half hour if it went quiet."
        - kind: me_too
          said: ["my mum didnt speak to me for a year", "mine took a while but came round", "i came out and it was mixed too", "my brother still ignores my wife", "i only pictured the worst as well", "some of my family accepted me some didnt"]
          answer: "You've been through your own version, then, and you're here being kind to me. That's the part my picture never gets as far as."
        - kind: explore
          said: ["who would be there for you the day after?", "if it went badly who would u have", "who could you go to", "whos in your corner", "what happens after the first five minutes", "would you have support"]
          answer: "Jamie. Pat, with a casserole. I've always pictured myself on the pavement with nobody, and that bit isn't true."
        - kind: explore
          said: ["does she regret telling them?", "did you ask if it was worth it", "how is she with her mum now", "what advice did she give", "would she do it again", "how did she get through those months"]
          answer: "She says the months were vile and she'd do it again, and that this is no reason I should. Her mother ended up leaving the good pans to them both."
        - kind: explore
          said: ["what happens in the first five minutes?", "what do you picture when you tell them", "where does the picture stop", "what do u see in those five minutes", "whats the worst moment you imagine", "why would yours be for ever"]
          answer: "I say it, and nobody picks up their fork. Then the coats, and the car starting. It stops there, with me at the window, and I've been calling that for ever."
    - confides: "\"Work is very busy.\" I've said it so often that Mum's started sending me articles about burnout."
      topics:
        - kind: reframe
          said: ["youre not a coward", "being careful isnt cowardice", "its self protection", "being scared of losing family isnt weak", "lots of ppl wait until its safe", "dont call yourself that, this is really hard"]
          answer: "I'd never use that word for anyone else in my position. I'd say they had a lot to lose, and were carrying it carefully."
        - kind: reframe
          said: ["not yet doesnt mean never", "you can do it when youre ready", "theres no deadline", "u dont know what you'll feel next year", "not today is all it is", "youll get there at your own pace"]
          answer: "Five years ago I couldn't say it to a mirror, and now I've said it to my dentist. So I do move. It's just hard to see from on board."
        - kind: reframe
          said: ["she asked about the cough, she cares", "your mum might already know", "maybe thats her way of opening the door", "she remembers ur partners cough, thats telling", "sounds like mum is fond of them", "who asks after a flatmates cough"]
          answer: "She asked straight after \"anyone special\", with hardly a breath between. It could be a door, or it could be a cough. She's posting some lozenges."
        - kind: reframe
          said: ["your partner has stayed four years", "they love you, theyre not leaving", "they understand how hard it is", "you dont know theyll get sick of it", "ur deciding for them", "drying quietly is them being on your side"]
          answer: "Jamie has never once given me a date to do it by. I've supplied the ultimatum myself, and then been frightened of it."
        - kind: small_step
          said: ["talk to your partner about it", "ask them how it really feels", "have u asked instead of guessing", "tell them you hate hiding them", "check in with each other tonight", "work it out together"]
          answer: "I haven't asked, in case of the answer. Jamie took six years to tell anyone. We could at least be sad about the pan together."
        - kind: small_step
          said: ["go give them a hug", "tell your partner theyre the someone special", "say i love you right now", "grab a tea towel and stand with them", "let them know they matter", "go and kiss the person with the pan"]
          answer: "There is someone special, and they're six feet away with a tea towel. I could at least give the right answer in this kitchen."
        - kind: validate
          said: ["the quiet pan drying hurts to read", "must ache to deny the person you love", "youre torn between two loves", "those calls sound so painful", "its costing you both, im sorry", "horrible having to lie to ur mum"]
          answer: "It's how good Jamie's got at it. Nobody should know how to dry a pan so as not to exist. I hear it louder than any clatter."
        - kind: me_too
          said: ["i give my mum the work is busy line too", "i took ten years to say it", "ive been the hidden partner", "same, i dodge that question every call", "i called myself a coward too", "my bf had to stay silent on calls as well"]
          answer: "You know that phone call from the inside, then. I don't think any the less of you for it, I notice. I might try that on myself."
        - kind: explore
          said: ["would your mum be easier to tell?", "do you think she suspects", "could u tell just her first", "does she like your partner", "what would you like to say to her", "what if you said yes there is someone"]
          answer: "She'd be the easier one, and she loves Jamie. But she's never kept a thing from Dad past teatime. I've got as far as breathing in, twice."
        - kind: explore
          said: ["has jamie said theyre sick of it?", "is your partner pushing you to tell", "did they give u an ultimatum", "why do you think theyll leave", "have you asked jamie how it feels", "what did jamie say after the call"]
          answer: "Jamie said, “Tell her it's much better,” and put the pan away. There's never been a word about leaving. I think it does hurt, and I've never asked how much."
    - confides: "There's a paler square on the wall where it goes. I stood in front of that square for most of their visit, being casual."
      topics:
        - kind: small_step
          said: ["hang the photo back up", "put it on the nail", "its your home, let it be on the wall", "get that picture out of the drawer", "start with the photo tonight", "put it back where u can see it"]
          answer: "For tonight, I think it can go back up. It doesn't tell anyone anything. It's only so the people who live here can see it."
        - kind: reframe
          said: ["for now isnt forever", "you dont know what the rest of your life holds", "things can change", "it wont always be the drawer", "never is a very long time", "u can leave the future open"]
          answer: "I've gone from one Sunday to my whole life, with a tea towel over my arm. I don't know is the truth. It's less tidy, but there's more air in it."
        - kind: small_step
          said: ["maybe tell one safe relative first", "is there a cousin or sibling u trust", "start with one person", "anyone in the family who would get it", "find an ally in the family", "you dont have to begin with your parents"]
          answer: "My cousin, maybe, one day. She knows what it's like to be discussed. And for tonight, the photo can go back up."
        - kind: reframe
          said: ["you decide who and when", "its ok if you never tell them", "nothing needs deciding today", "ur safety comes first", "its your story to share or not", "go at whatever pace you want"]
          answer: "It's always felt like something overdue, with a fine mounting up. It's different to think of it as mine, to give or keep."
        - kind: reframe
          said: ["your partner knows you and thats family", "you are known and loved already", "the love is real even in a drawer", "you two have built a family", "hiding a photo doesnt make it less true", "someone does see the real u"]
          answer: "Jamie knows me down to how I eat toast. I say \"my family\" and count two people up the motorway, and leave out the one in the next room."
        - kind: reframe
          said: ["they do know a lot of you", "your parents know parts of the real you", "youre still the kid they raised", "they know you, just not this bit", "what u have with them isnt fake", "this is one piece, not all of you"]
          answer: "They know I'm scared of geese and what I'm like with a cold. That's real. It's only that they don't know I'm happy, and I think they'd have liked to."
        - kind: validate
          said: ["so lonely not being known by your own family", "that photo under the tea towels is heartbreaking", "you deserve to have it on the wall", "living in not knowing is hard", "it hurts hiding your happiest picture", "im sorry, u just want to be seen"]
          answer: "It's the best picture ever taken of me, and my mother's never seen it. She's got one from school, with a fringe."
        - kind: me_too
          said: ["i hide our photos when family visit too", "ours lived in the wardrobe for years", "my family dont really know me either", "same, i take the pictures down", "i thought id never be out and now i am", "i have a drawer like that"]
          answer: "You too. I wonder how many happy pictures are lying under linen on any given weekend. It'd make a lovely exhibition."
        - kind: explore
          said: ["whats in the photo?", "tell me about the ferry", "where were you going", "why is it obvious", "what was that day like", "who took the picture"]
          answer: "The boat to Ireland, our first summer. A stranger took it. Jamie's looking at the camera, and I'm looking at Jamie. That's all it is, and it's unmistakable."
        - kind: explore
          said: ["what small step would feel safe?", "what could you do just for yourself", "whats one thing u feel ready for", "what would you choose to do", "is there a tiny step you could take", "what do you want to do with the photo"]
          answer: "The nail's right here, so there's that. And I might say “we” to Mum once, about something dull. “We've got a new kettle.” It needn't lead anywhere."
  life:
    - kind: explore
      said: ["how did you two meet?", "whats your partner like", "tell me about the person u love", "are you happy together", "how long have you lived together", "do you love them"]
      answer: "In a launderette, over a stray sock. Jamie teaches seven-year-olds and sings while parking. Four years, three in this flat, and I still hurry home."
    - kind: explore
      said: ["does anyone know?", "are you out to friends", "who have u told", "do people at work know", "do you have any support", "any gay friends you can talk to"]
      answer: "Our friends know, and most of work, and Pat, who's a sort of aunt to us both. It's only everyone I'm related to."
    - kind: explore
      said: ["what are your parents like?", "are they religious", "are you close to them", "are they very conservative", "how often do u see them", "do they live nearby"]
      answer: "Small town, two hours off, chapel at Christmas. They come every other month with things from the garden. We're close, that's what makes it so much to lose."
    - kind: explore
      said: ["would you be safe if they knew?", "do you depend on them for money", "could they hurt you", "is the flat yours", "are u financially independent", "is there any danger"]
      answer: "Nobody would lay a hand on me, and we pay our own rent. I know that's luckier than some. What they could take away is themselves."
    - kind: explore
      said: ["is your partner out to their family?", "how did their parents take it", "do the other parents know", "do u get on with their family", "has your partner been through this", "are you welcome at theirs"]
      answer: "Jamie's lot know. There was a stiff year or so, and now I get a stocking. I love going, and I'm always a bit quiet on the drive home."
    - kind: company
      said: ["i accept you just as you are", "im glad you told me", "you can say we here", "you dont have to hide with me", "im happy u have each other", "im on your side whatever you choose"]
      answer: "Then, for the record: we live here, we have one bedroom, and we're thinking of getting a cat. That was nice. I didn't check any of it."
ru:
  rounds:
    - confides: "Перед каждым их приездом я передвигаю закладку. Жилец этой комнаты уже почти дочитал, и личной жизни у него никакой."
      topics:
        - kind: reframe
          said: ["ты не можешь знать как они отреагируют", "вдруг они тебя удивят", "это страх а не знание", "будущее никто не видит", "ты представляешь самое худшее", "может все пойдет не так как ты думаеш"]
          answer: "Я это столько раз {прокрутила|прокрутил}, что уже как воспоминание. Знаю, в какой мама кофте. Правда, их самих ни на одной репетиции не было."
        - kind: reframe
          said: ["родители тебя любят", "ты все равно их ребенок", "они примут, вот увидишь", "им главное чтоб ты была счастлива", "любящие родители не откажутся", "от своего ребенка не отворачиваются"]
          answer: "Любят, они мне три банки огурцов везут. Я только не знаю, распространяется ли эта любовь на такое. Хочется думать, что может."
        - kind: reframe
          said: ["не обязательно говорить пока не готов", "скажешь когда сама захочешь", "тебя никто не торопит", "ты никому не должен признаний", "в субботу ничего решать не надо", "только если это безопасно"]
          answer: "Я каждый их приезд жду как экзамен, который опять завалю. Хорошо бы суббота побыла просто обедом."
        - kind: reframe
          said: ["с тобой все в порядке", "любить не стыдно", "ты имеешь право быть собой", "четыре года вместе это прекрасно", "ты ничего плохого не делаешь", "в твоей ориентации нет никакой вины"]
          answer: "Шесть дней в неделю я это знаю. А потом звонит домофон, и лучшее, что у меня есть, превращается в то, что надо прибрать."
        - kind: reframe
          said: ["может они уже догадываются", "родители обычно все понимают", "четыре года с соседкой, ну-ну", "мама наверняка знает", "может ждут пока сам скажешь", "вряд ли они верят в эту подушку"]
          answer: "Я и {сама|сам} иногда думаю. Мама подарила нам одну мультиварку на двоих. Но можно годами почти знать и очень не хотеть услышать."
        - kind: validate
          said: ["как же выматывает так прятаться", "про подушку прям больно", "четыре года притворяться это тяжело", "очень страшно потерять родителей", "в своем доме декорации строить, сочувствую", "жаль что приходится жить двойной жизнью"]
          answer: "Это так выматывает. Каждую фразу сначала проверяю про себя. Хоть бы раз сказать «мы» и не оглянуться."
        - kind: me_too
          said: ["я тоже своим не говорю", "моя девушка для всех тоже соседка", "я гей и сам так жил", "у нас тоже была комната для вида", "тоже боялась что откажутся", "я своего парня годами другом называл"]
          answer: "И у тебя так. Значит, ты знаешь, как обходят собственную квартиру с глазами следователя. Хорошо, что про подушку не надо объяснять."
        - kind: explore
          said: ["и как это будет по твоему?", "почему ты так уверена", "что ты себе представляешь", "они что то такое говорили?", "с чего ты взял что потеряешь", "какая картинка в голове"]
          answer: "Мама смотрит в тарелку, папа идёт греть машину. Отречься они никогда не грозили. Просто тридцать лет мелких замечаний, и я их {сложила|сложил}."
        - kind: explore
          said: ["а твоя девушка как к этому?", "парню не обидно?", "каково ей изображать соседку", "он не против притворяться?", "вы вместе комнату готовите?", "что говорит твоя половинка"]
          answer: "Книжку Женя {выбирала сама|выбирал сам} и квартирантов играет блестяще. Раньше мы над этим хохотали. Теперь, замечаю, стелем молча."
        - kind: explore
          said: ["каково с этим жить?", "как тебе это скрывать", "что чувствуешь перед субботой", "тяжело притворяться?", "как ты выдерживаешь их приезды", "трудно все время молчать?"]
          answer: "Как вторая работа. Живот начинает крутить со среды. А уедут — такое облегчение, и сразу тошно, что от родителей облегчение."
    - confides: "Я ведь ещё и {хмыкнула|хмыкнул}, когда он это сказал. На всякий случай. Вот к этому и возвращаюсь весь вечер."
      topics:
        - kind: validate
          said: ["как больно такое слышать", "жаль что пришлось это терпеть", "от родного отца, ох", "он даже не знает что это про тебя", "такие слова режут", "и стоишь потом ножницы подаешь.. сочувствую"]
          answer: "Он ведь даже не со злостью. Говорит как о погоде и просит горчицу. А у меня они все хранятся, лет с двенадцати."
        - kind: reframe
          said: ["но окно то он заклеил", "он заботится о твоем человеке", "смотри на дела а не на слова", "окно это тоже ответ", "кто переживает что дует, тот не бессердечный", "ему уже дорог тот кого ты любишь"]
          answer: "Он и ленту свою привёз. Женю он любит, анекдоты специально копит. У меня эти два человека никак не влезают в один свитер."
        - kind: reframe
          said: ["певец это одно а свой ребенок другое", "к родным относятся иначе", "одна фраза еще не ответ", "он по привычке ляпнул", "он же не тебе отвечал", "отцы вечно на телевизор ворчат"]
          answer: "Да, я ставлю ему оценку за вопрос, которого не {задавала|задавал}. Может, со мной было бы иначе. Вот бы это узнать, не узнавая."
        - kind: reframe
          said: ["люди меняются", "ему может понадобиться время", "со временем смягчится", "первая реакция не последняя", "многие отцы потом принимают", "привыкнет потихоньку"]
          answer: "Он меняется, примерно со скоростью дуба. Вот роллы стал есть. Не знаю только, я из того же разряда или из другого."
        - kind: sides
          said: ["мерзко так говорить", "отец неправ", "это гомофобия и это не ок", "злюсь за тебя", "держал бы при себе свои замечания", "возраст не оправдание"]
          answer: "Гадость он сказал, да ещё за моим столом. Я так быстро пугаюсь, что разозлиться не успеваю. Спасибо, что хоть ты за меня."
        - kind: validate
          said: ["после такого понятно почему молчишь", "осторожность тут не лишняя", "ты не выдумываешь, повод бояться есть", "не надо сейчас рисковать", "береги себя, тебе виднее", "конечно страшно ему говорить"]
          answer: "Спасибо, что без «да всё он поймёт». Так говорят те, кто с ним не обедал. Страх у меня не на пустом месте."
        - kind: me_too
          said: ["мой отец так же говорит", "у меня папа был такой же и принял", "сама сижу и слушаю такое за столом", "тоже молчу когда они комментируют", "моя мать так же телек ругает", "мой батя тоже добрый и дремучий"]
          answer: "Значит, и у тебя за столом такое звучало. Странно это — любить человека и всё время группироваться. Хорошо, что не мне {одной|одному} знакомо."
        - kind: explore
          said: ["он когда нибудь менял мнение?", "бывало что отец отходил?", "он всегда такой упертый", "он уже с кем то рвал отношения?", "умеет признавать что неправ?", "случалось ему кого то принять потом"]
          answer: "На свадьбу к племяннице он не поехал из принципа. А теперь с её мужем на рыбалку ходит. Три года ушло, и я не знаю, вышло бы так со мной."
        - kind: explore
          said: ["а что он сказал?", "какое замечание", "мама как отреагировала", "кто нибудь возразил?", "твоя половинка слышала?", "ты что то ответил?"]
          answer: "«Развелось их, переключи». Мама сказала: «Ешь, Коля». Женя {передала|передал} ему хлеб. А я {переключила|переключил}."
        - kind: explore
          said: ["что еще ты знаешь об отце?", "какой он вообще твой папа", "расскажи про отца", "он в остальном добрый?", "как он к тебе относится", "каким он был отцом"]
          answer: "Говорить он не умеет, поэтому чинит. Я экзамен {завалила|завалил}, он весь вечер молчал, а утром у велосипеда новые тормоза. В беде ни разу не бросил. И ни разу не взял своих слов назад."
    - confides: "Она рассказывала весело, с вареньем. А я на восьми месяцах {перестала|перестал} слушать и уже {отсчитывала|отсчитывал} их от сегодня."
      topics:
        - kind: reframe
          said: ["но мать же позвонила", "восемь месяцев это не навсегда", "мама в итоге вернулась", "звонок про засолку это и есть люблю", "молчание ведь кончилось", "ты пропускаешь часть где она звонит"]
          answer: "Причём про огурцы, которые сама солила сорок лет и забыть никак не могла. Да, я всё время ухожу из зала до этого звонка."
        - kind: reframe
          said: ["ее история не твоя", "у тебя другие родители", "это было давно", "все семьи разные", "по ней нельзя предсказать", "откуда ты взяла навсегда"]
          answer: "Я {взяла|взял} у неё худший кусок, {растянула|растянул} и {подписала|подписал} своим именем. А люди-то другие. Что сделают мои, я, честно говоря, не знаю."
        - kind: reframe
          said: ["она же пережила и живет", "тридцать лет вместе, это разве плохой конец", "вышло по разному а не ужасно", "посмотри на нее, она в порядке", "она доказательство что есть потом", "было больно но жизнь сложилась"]
          answer: "У неё дача, любимый человек и больное колено. Наладилось не всё, а счастливее я мало кого знаю. Что бывает и то и другое, я не {учла|учёл}."
        - kind: reframe
          said: ["ты не останешься один", "у тебя есть любимый человек", "семья это и те кого выбираешь", "есть друзья которые понимают", "тебя настоящую уже любят", "держись за нее, она через это прошла"]
          answer: "Женя никуда не денется, и ключ от Ирины Львовны у меня на связке. Родителей это не заменит. Но это и не «никого»."
        - kind: sides
          said: ["брат у нее мелочный", "поздравлять одну это подло", "тридцать лет и имя не выучил", "ну и гад этот брат", "ему же хуже", "я бы ему вобще не отвечала"]
          answer: "Она ему каждый раз отвечает: «Спасибо от нас обеих». Тридцать лет подряд. Говорит, ещё посмотрим, кто упрямее."
        - kind: validate
          said: ["даже восемь месяцев тишины это ужасно", "понятно что тебя напугало", "страшно представить что мама не звонит", "тяжело такое слушать когда и так боишься", "несправедливо что надо это взвешивать", "хотелось утешения а вышло вот так"]
          answer: "Мама звонит каждую неделю, ни о чём. Я закатываю глаза и не представляю, куда {дела|дел} бы эти полчаса, если бы стало тихо."
        - kind: me_too
          said: ["со мной мама год не разговаривала", "мои не сразу но приняли", "я признался и тоже вышло по разному", "мой брат мою девушку игнорирует", "я тоже видела только худшее", "у меня половина родни приняла половина нет"]
          answer: "Значит, у тебя своя такая история, а ты сидишь и меня утешаешь. Вот до этого места моя картинка никогда не доходит."
        - kind: explore
          said: ["кто будет рядом на следующий день?", "если плохо пройдет к кому пойдешь", "кто с тобой останется", "на кого можешь опереться", "а что после первых пяти минут", "тебя будет кому поддержать?"]
          answer: "Женя. Ирина Львовна с кастрюлей голубцов. Я всегда {видела|видел} себя на улице, и вокруг никого. Вот это как раз неправда."
        - kind: explore
          said: ["она жалеет что сказала?", "говорит оно того стоило?", "как у нее с матерью потом было", "что она тебе советует", "она бы снова призналась?", "как она пережила эти месяцы"]
          answer: "Говорит, месяцы были чёрные, сказала бы снова, а мне это не указ. Мать потом носки вязала на двоих. Молча, но двух размеров."
        - kind: explore
          said: ["а что в эти первые пять минут?", "что ты представляешь когда говоришь им", "на чем все обрывается", "что видишь в эти пять минут", "какой момент самый страшный", "почему у тебя навсегда"]
          answer: "Я говорю, и становится слышно холодильник. Потом куртки, лифт, машина во дворе. На этом всё, я стою у окна. Вот это у меня и называется «навсегда»."
    - confides: "«Много работы». Я это так часто говорю, что мама стала присылать мне статьи про выгорание."
      topics:
        - kind: reframe
          said: ["ты не трус", "осторожность это не трусость", "ты себя защищаешь", "бояться потерять семью не слабость", "многие ждут пока станет безопасно", "не называй себя трусихой, это правда трудно"]
          answer: "Про другого на моём месте я бы так не {сказала|сказал}. {Сказала|Сказал} бы: человеку есть что терять, вот и несёт осторожно."
        - kind: reframe
          said: ["пока нет не значит никогда", "решишься когда будешь готова", "сроков никто не ставил", "ты не знаешь что будет через год", "просто не сегодня", "всему свое время, дозреешь"]
          answer: "Пять лет назад я этого и зеркалу сказать не {могла|мог}, а теперь знают четверо друзей. Значит, всё-таки еду. Изнутри незаметно."
        - kind: reframe
          said: ["мама про кашель спросила, ей не все равно", "может она уже догадывается", "вдруг это она так намекает", "про соседей так не беспокоятся", "похоже маме твой человек дорог", "она же помнит про кашель, это знак"]
          answer: "И ведь сразу после личного фронта, без паузы. Может, это намёк. А может, просто кашель. Обещала передать малину."
        - kind: reframe
          said: ["она с тобой уже четыре года", "он тебя любит и не уйдет", "твой человек понимает как тебе трудно", "с чего ты взял что надоест", "не решай за нее", "тише вытирать это тоже быть за тебя"]
          answer: "Женя мне ни разу не {ставила|ставил} сроков. Ультиматум я {сочинила сама|сочинил сам} и теперь его боюсь."
        - kind: small_step
          said: ["поговори с ней об этом", "спроси его каково ему", "не гадай а спроси прямо", "скажи что тебе тошно так прятать", "обсудите это вдвоем", "решайте вместе, вы же пара"]
          answer: "Я не спрашиваю, потому что боюсь ответа. А ведь Женя своим тоже шесть лет не {говорила|говорил}. Могли бы хоть погрустить об этом вместе."
        - kind: small_step
          said: ["иди обними", "скажи ей что любишь", "скажи ему что он и есть твой личный фронт", "возьми полотенце и встань рядом", "дай понять как тебе это дорого", "подойди и поцелуй прямо щас"]
          answer: "Весь мой личный фронт стоит в двух метрах, с полотенцем. Хотя бы на этой кухне я могу ответить правильно."
        - kind: validate
          said: ["про сковородку очень больно", "тяжело отрекаться от любимого человека", "ты разрываешься между своими", "мучительные звонки", "вам обоим это дорого стоит, сочувствую", "противно врать маме, понимаю"]
          answer: "Хуже всего, как ловко у Жени выходит. Нельзя человеку уметь так вытирать сковородку, чтобы его не было. Мне это громче любого грохота."
        - kind: me_too
          said: ["я маме тоже про работу говорю", "я десять лет решался", "меня саму так прятали", "тоже ухожу от этого вопроса", "и я себя трусом считал", "моя тоже замолкает когда мама звонит"]
          answer: "Значит, ты этот звонок знаешь изнутри. И я о тебе ничуть не хуже думаю, между прочим. Надо бы и на себе попробовать."
        - kind: explore
          said: ["может маме сказать проще?", "думаешь она подозревает?", "а если сначала только ей", "мама к твоей половинке как относится", "что бы ты хотел ей ответить", "а если сказать что кто то есть"]
          answer: "С мамой проще, и Женю она обожает. Но от папы она ничего не утаила дольше, чем до ужина. Я два раза уже {набирала|набирал} воздух."
        - kind: explore
          said: ["женя говорит что надоело?", "на тебя давят чтобы сказала?", "тебе ставили ультиматум?", "с чего ты взял что женя уйдет", "ты спрашивала каково жене", "что было после звонка"]
          answer: "Женя {сказала|сказал}: «Передай, что почти прошёл», — и {убрала|убрал} сковородку. Про уход ни слова не было, никогда. Больно, думаю, бывает, а насколько, я не спрашиваю."
    - confides: "На обоях от неё светлый прямоугольник. Я почти весь их приезд {простояла|простоял} перед ним с непринуждённым видом."
      topics:
        - kind: small_step
          said: ["повесь фото обратно", "верни на гвоздь", "это твой дом, пусть висит", "доставай из ящика", "начни с фотографии", "повесь чтоб вы ее видели"]
          answer: "На сегодня, пожалуй, можно и повесить. Это никому ничего не объявляет. Просто чтобы видели те, кто здесь живёт."
        - kind: reframe
          said: ["сейчас не значит навсегда", "ты не знаешь что будет дальше", "все может измениться", "не всегда будет этот ящик", "до конца дней это очень долго", "жизнь длинная, не загадывай"]
          answer: "Я от одного воскресенья {дошла|дошёл} до конца дней, не выпуская полотенца. Правда — это «не знаю». Не так стройно, зато дышать есть чем."
        - kind: small_step
          said: ["может сказать кому то одному из родни", "есть брат или сестра кому доверяешь?", "начни с одного человека", "кто в семье мог бы понять", "найди союзника среди своих", "не обязательно начинать с родителей"]
          answer: "Может, когда-нибудь двоюродной сестре. Она знает, каково это, когда тебя обсуждает вся родня. А на сегодня хватит и фотографии."
        - kind: reframe
          said: ["только тебе решать кому и когда", "можно и не говорить вообще", "сегодня ничего решать не надо", "безопасность важнее", "это твое, хочешь делись хочешь нет", "иди в своем темпе"]
          answer: "Мне это всегда казалось долгом, на который капают пени. Совсем другое дело, если это моё: хочу — отдам, хочу — поберегу."
        - kind: reframe
          said: ["твой любимый человек тебя знает", "вы и есть семья", "любовь настоящая даже в ящике", "тебя уже знают и любят", "от того что фото спрятано вы не исчезли", "есть кто видит тебя настоящую"]
          answer: "Женя знает даже, с какого края я ем бутерброд. Говорю «родные», считаю двоих в другом городе, а человека за стенкой пропускаю."
        - kind: reframe
          said: ["они многое о тебе знают", "ты тот же кого они вырастили", "родители знают тебя, просто не все", "ваша близость не фальшивая", "это часть тебя а не вся ты", "они любят не выдумку"]
          answer: "Они знают, что я боюсь гусей и как я болею. Это настоящее. Не знают только, что я {счастлива|счастлив}, а им ведь, наверное, хотелось бы."
        - kind: validate
          said: ["одиноко когда родные тебя не знают", "фото под полотенцами, сердце рвется", "вы заслуживаете висеть на стене", "трудно жить в неизвестности", "больно прятать самое счастливое", "так хочется чтоб тебя видели, понимаю"]
          answer: "Это лучшая моя фотография за всю жизнь, а мама её не видела. У неё стоит школьная, с чёлкой."
        - kind: me_too
          said: ["мы тоже фотки убираем перед родней", "наша годами в шкафу лежала", "меня мои тоже не знают", "тоже снимаю все со стен", "думал никогда не скажу а сказал", "у меня есть такой же ящик"]
          answer: "И у тебя. Интересно, сколько счастливых фотографий каждые выходные лежит под бельём. Хорошая вышла бы выставка."
        - kind: explore
          said: ["а что на фото?", "расскажи про теплоход", "куда вы плыли", "почему там все понятно", "какой это был день", "кто вас снял"]
          answer: "Теплоход до Валаама, наше первое лето. Снимал случайный попутчик. Женя смотрит в камеру, а я на Женю. Больше ничего, и не перепутаешь."
        - kind: explore
          said: ["какой маленький шаг был бы безопасным?", "что можно сделать просто для себя", "к чему ты уже готова", "что бы ты сам выбрал", "есть какой нибудь крошечный шаг", "что хочешь сделать с фотографией"]
          answer: "Ну, гвоздь вот он. А ещё можно разок сказать маме «мы» про что-нибудь скучное. «Мы чайник купили». И никуда дальше не идти."
  life:
    - kind: explore
      said: ["как вы познакомились?", "какая она у тебя", "расскажи про него", "вы счастливы вместе?", "давно живете вдвоем", "ты любишь?"]
      answer: "В очереди на почте, нам перепутали посылки. Женя чинит всё подряд и поёт, когда паркуется. Четыре года, а я до сих пор спешу домой."
    - kind: explore
      said: ["кто нибудь знает?", "друзья в курсе?", "кому ты говорил", "на работе знают?", "у тебя есть поддержка", "есть свои с кем можно поговорить"]
      answer: "Четверо друзей и Ирина Львовна, она нам вроде тётушки. На работе — нет. И никто из тех, с кем у меня общая фамилия."
    - kind: explore
      said: ["какие у тебя родители?", "они верующие?", "вы близки?", "очень консервативные?", "часто видитесь", "они далеко живут"]
      answer: "Райцентр, три часа езды, в церковь на Пасху. Приезжают раз в два месяца с полным багажником банок. Мы близки, потому и терять страшно."
    - kind: explore
      said: ["тебе безопасно если узнают?", "ты от них зависишь?", "они могут навредить?", "квартира чья", "ты сама себя обеспечиваешь", "тебе что то угрожает?"]
      answer: "Руку никто не поднимет, за квартиру платим сами. С чужими мы осторожны, а от своих я опасности не жду. Отнять они могут только себя."
    - kind: explore
      said: ["а ее родители знают?", "его семья в курсе?", "как там приняли", "с той семьей ты общаешься?", "твоя половинка своим говорила?", "у них тебя принимают?"]
      answer: "Женина мама знает. Год поджимала губы, теперь у меня там свои тапки. Я люблю к ней ездить и всегда молчу на обратном пути."
    - kind: company
      said: ["я тебя принимаю как есть", "спасибо за доверие", "тут можно говорить мы", "со мной не надо прятаться", "рада что вы есть друг у друга", "я на твоей стороне что бы ты ни решил"]
      answer: "Тогда для протокола: мы тут живём, спальня у нас одна, и мы думаем завести кота. Как приятно. Ни слова не {проверила|проверил}."
