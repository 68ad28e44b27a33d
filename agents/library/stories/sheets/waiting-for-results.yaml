# Model-written.
en:
  rounds:
    - confides: "I keep pressing the cotton wool, though it stopped ages ago. It's odd that a bit of me is in a van somewhere, knowing more than I do."
      topics:
        - kind: reframe
          said: ["it was just a routine check", "routine tests usually come back fine", "they test everyone, it doesnt mean anything", "nobody sent u because they were worried", "its a standard checkup", "most of these turn out to be nothing"]
          answer: "It was only because a letter came saying I was due. I'd have put it with the dentist, until I saw the little tube with my name on."
        - kind: reframe
          said: ["you dont know anything yet", "nothing has been found", "fear isnt a diagnosis", "ur jumping way ahead", "wait for the actual results", "right now theres no bad news"]
          answer: "That's so. I've exactly the same information I had at breakfast, when I was perfectly happy and thinking about a new kettle."
        - kind: reframe
          said: ["if they find something it can be treated", "catching things early is the point", "finding something doesnt mean everything collapses", "could be as small as low iron", "youd deal with it step by step", "better to know, doctors can help"]
          answer: "In my head there's only nothing or the end. I forget there's a whole middle, where people get told to eat more spinach and come back in May."
        - kind: validate
          said: ["waiting for results is the worst", "a week is so long to not know", "you sound really frightened", "its ok to be scared", "that kind of uncertainty is awful", "sorry, health worries are terrifying"]
          answer: "I'm frightened, yes. I made a joke to the nurse, and I've been scared ever since she stuck the label on."
        - kind: small_step
          said: ["get off at the next stop and walk", "ring the bell, fresh air will help", "first just get yourself home", "walk back and have a cup of tea", "you missed ur stop, one thing at a time", "take a breath and hop off the bus"]
          answer: "Oh, so I have. That's the garden centre. I'll get off and walk back. It's one problem I can actually solve by teatime."
        - kind: small_step
          said: ["keep busy this week", "plan some nice things for the wait", "try to distract yourself", "dont google anything", "fill the days with friends and films", "take it one day at a time"]
          answer: "I've a cupboard that needs sorting, and the best of intentions about the internet. I make no promises for after dark."
        - kind: compliment
          said: ["good on you for getting checked", "going for the test was the right thing", "youre looking after yourself", "lots of ppl avoid checkups, you went", "well done for doing it", "u did the responsible bit"]
          answer: "I'd put it off twice, so I was quite pleased with myself in the waiting room. I didn't even look away for the needle."
        - kind: me_too
          said: ["i panic after every blood test too", "im waiting on results myself", "same, i always assume the worst", "i was a wreck waiting for mine", "health anxiety here too", "been there, longest week ever"]
          answer: "You too. It's good to be sat next to someone who knows. Everyone else on this bus looks so carelessly well."
        - kind: explore
          said: ["do you have any symptoms?", "is there a reason you think theyll find something", "did the nurse seem worried", "have u been feeling ill", "did the doctor say anything", "what makes you expect bad news"]
          answer: "I felt fine till half past ten. The nurse mostly talked about her guttering. Since then I've noticed my left side, in a general way."
        - kind: explore
          said: ["what do you mean everything will come down", "what would you lose?", "what pieces", "what do u think would fall apart", "what is everything youve got", "what are you scared of losing"]
          answer: "Work first, then the flat, then being the one in the family who's fine. It's not a grand life, but I'd only just got it all to balance."
        - kind: explore
          said: ["what was the joke", "what did you say to the nurse?", "what joke did u make", "did the nurse laugh", "how did you joke with her", "why were you joking if you were scared"]
          answer: "I said, “Leave me some.” She's had it six times a day for twenty years, and she still did a little laugh. I'm always at my funniest when I'm frightened."
    - confides: "I only went on to check how it was spelt. That was at ten. The tea's got a skin on it and I know the notice period for my own flat."
      topics:
        - kind: small_step
          said: ["close the tabs", "stop googling", "shut the laptop and go to bed", "step away from dr google", "put ur phone in another room", "no more searching tonight"]
          answer: "I keep thinking the next one will be the page that says \"not you, you're fine\". I might shut them. I'll start with the lease."
        - kind: reframe
          said: ["google always says the worst", "the internet cant diagnose you", "those sites dont know your results", "searching only feeds the fear", "webmd tells everyone theyre dying", "ur reading about other people not you"]
          answer: "Every page starts with \"usually harmless\" and I skim that like the terms and conditions. None of them has ever met my blood."
        - kind: reframe
          said: ["thats four guesses stacked up", "none of that has happened", "you went from a test to homeless in one night", "youre spiralling", "thats a story not a forecast", "u still have ur job and your flat"]
          answer: "I'm sitting in the flat, it's true, and I'm due at the job at nine. For someone who's lost everything I've a lot of ironing."
        - kind: reframe
          said: ["even if you were ill you wouldnt lose everything", "theres sick pay", "people get ill and keep their jobs", "you'd have help, u wouldnt be on the street", "one step doesnt automatically lead to the next", "there are safety nets"]
          answer: "A man at work was off five months, and what happened was we signed a card and he came back. I didn't open a tab for that."
        - kind: reframe
          said: ["everything looks worse after midnight", "your brain is tired", "night thoughts lie", "itll feel smaller in the morning", "1am is no time to plan ur life", "exhaustion makes it all seem certain"]
          answer: "At lunchtime I thought it would probably be all right. Nothing's come in since but the dark."
        - kind: validate
          said: ["thats a lot to face in one night", "you must be so scared", "lying awake with all that sounds awful", "i get it, u just want some control", "that spiral is exhausting", "poor you, alone with 14 tabs"]
          answer: "I think I'm trying to get it all done in advance, so it can't surprise me. I've had a whole bad year since supper and I'm worn out."
        - kind: me_too
          said: ["i google symptoms all night too", "ive diagnosed myself with everything", "same, i planned my whole downfall", "i had 20 tabs open before my scan", "i do this every time", "been down that rabbit hole"]
          answer: "You too. We've probably been on the same forum, reading the same man who never came back to say how it went."
        - kind: explore
          said: ["what have you actually been told?", "which part is fact", "what do u really know so far", "has a doctor said any of this", "whats real and whats the fear", "did anyone mention time off work"]
          answer: "All I've been told is \"about a week\". The rest I put together myself, after midnight."
        - kind: explore
          said: ["has the searching helped at all?", "what are you hoping to find", "do u feel better after reading", "what did the first tab say", "why are you looking at leases", "what does the test even measure"]
          answer: "The first tab said it's a common test, done for all sorts of reasons. I felt better for about a minute. Each one since has been to get that minute back."
        - kind: explore
          said: ["why would you lose your job", "would work really sack you for being ill?", "do u get sick pay", "would you actually lose the flat", "have you got any savings", "what would your boss do"]
          answer: "There's sick pay, and I've about three months put by. Nobody's ever been sacked from our place, even some who were hoping. None of that came up in the fourteen tabs."
    - confides: "I was so glad it was broadband that I let him do the whole speech. I may have agreed to something. My frozen peas are still in there."
      topics:
        - kind: reframe
          said: ["youre stronger than you think", "you would cope if it came to it", "people handle real news better than they expect", "shaky legs dont mean youll fall apart", "u can be scared and still manage", "youd find the strength"]
          answer: "When Dad had his operation I shook like this beforehand. Then I got a notebook and did the next thing."
        - kind: reframe
          said: ["anyone would jump at a withheld number", "thats just adrenaline", "youve been on edge all week, of course ur legs went", "normal reaction when youre waiting", "your body was braced for news", "thats not weakness its stress"]
          answer: "I've been wound up like a mousetrap for days. I suppose it doesn't say much about the trap that it went off for a crumb."
        - kind: reframe
          said: ["not knowing is harder than knowing", "real news comes with a plan", "the waiting is the worst part", "once u know theres something to do", "a doctor would tell you the next step", "facts are easier than dread"]
          answer: "In my version the call just ends and I'm left by the trolleys. A real one would go on, I suppose, to \"so what we'll do is\"."
        - kind: compliment
          said: ["but you answered it", "you thought it was them and still picked up", "u didnt fall apart, you took the call", "that was brave actually", "wobbly legs and you still faced it", "you walked over and said hello, thats coping"]
          answer: "I did think it was the clinic, and I did press the green one. I even found somewhere quiet and got a pen out. I'd not counted that."
        - kind: company
          said: ["you wouldnt have to face it alone", "have someone with you when they ring", "people would help you through", "line up a friend to call after", "even if u fell apart someone would catch you", "ill be here whatever they say"]
          answer: "I always picture it with nobody else in the shot. My sister would be round before I'd hung up, with her coat on inside out."
        - kind: sides
          said: ["bloody broadband", "worst timing ever for a sales call", "cold callers should be banned", "hope you told him where to go", "of all the weeks to ring u", "withheld numbers are evil"]
          answer: "He asked if I was happy with my current speed. I said I'd like everything to be a great deal faster, actually."
        - kind: validate
          said: ["that must have been such a fright", "your heart mustve stopped", "horrible jumping at every buzz", "oh no, right at the till", "no wonder youre shaken", "sit down a minute, that was scary"]
          answer: "Everything went very bright and far away. I'm holding on to a trolley now, one of the ones with a seat for a baby."
        - kind: me_too
          said: ["i jumped at every call when i was waiting", "same, unknown numbers make me sick", "i thought id crumble and i didnt", "i left a full trolley once too", "my legs go like that as well", "i got real news once and coped"]
          answer: "You know that ring, then. And you're here, in whole sentences. I find that more steadying than any statistics."
        - kind: explore
          said: ["how have you coped with hard things before?", "have u been through a crisis before", "did you fall apart last time", "what got you through other bad news", "when have you been this scared", "what did you do when things went wrong in the past"]
          answer: "Dad's operation was the worst. I was useless for the week before, and then on the day I was the one who knew which ward and had change for the car park."
        - kind: explore
          said: ["what did you think the call was", "who did u think was ringing?", "what were you expecting to hear", "did you think it was the clinic", "what went through your head when it rang", "why did you leave the shopping"]
          answer: "The clinic, saying, “The doctor would like you to come in.” I've rehearsed it so often that when he said “fibre”, I thought it was dietary advice."
        - kind: explore
          said: ["what happened with your dad", "what was his operation?", "is your dad ok now", "what did u write in the notebook", "when was your dads surgery", "how did the operation go"]
          answer: "Five years ago they found something at a check-up and took it out. I wrote down every name, time and question in a red notebook. He's fine, and uses the rest of it for seeds."
    - confides: "I've refreshed it so often that it logged me out. Then I got my own date of birth wrong twice, with my heart going."
      topics:
        - kind: reframe
          said: ["pending just means pending", "its not done yet thats all", "a blank page isnt a message", "no news is just no news", "ur reading things into a status", "nobody has even looked at it yet"]
          answer: "It's one word, and I've been getting a whole letter out of it, with a sad bit at the end. It said the same on Tuesday and I didn't mind it then."
        - kind: reframe
          said: ["they said a week and it hasnt been a week", "its only friday", "its not even late", "this is the normal wait", "youre still inside the time they gave u", "about a week means about a week"]
          answer: "It was Monday. So that's four days, now I use my fingers. I'd have sworn it was most of the autumn."
        - kind: reframe
          said: ["labs are just slow", "theres probably a backlog", "your sample is sitting in a queue", "nobody is in a meeting about how to tell you", "theyre understaffed not hiding things", "portals update late all the time"]
          answer: "I'd pictured three doctors round a table, and one taking off his glasses. It's more likely a rack, isn't it, and somebody on their lunch."
        - kind: reframe
          said: ["bad news usually comes fast", "if it was urgent theyd have rung", "no news is good news", "they call straight away when its serious", "doctors dont sit on terrible results", "slow is often a good sign"]
          answer: "I've heard that, and it holds me for about ten minutes. I suppose slow doesn't really tell me anything, which at least means it doesn't tell me that."
        - kind: common_humanity
          said: ["your coworker went through the same", "everyone goes a bit mad waiting", "she cleaned her oven twice, ur not alone", "we all fill silence with the worst", "its so normal to think that", "see even she was scared"]
          answer: "She looked so calm last spring. I thought I was the only one who got like this."
        - kind: small_step
          said: ["stop refreshing", "check it once a day", "turn on notifications and put the phone away", "go clean your oven lol", "have a coffee with her and talk", "give ur hands something else to do"]
          answer: "I might try only looking on the hour. And Bernadette's put the kettle on in a pointed way. My oven is filthy, as it happens."
        - kind: small_step
          said: ["ring the clinic and ask", "call and see when theyre due", "just phone the surgery", "ask reception how long it takes", "you could chase it up", "give them a quick call before the weekend"]
          answer: "I could ask when to expect it, which is a smaller question than what it says. I've a feeling the answer is \"about a week\"."
        - kind: validate
          said: ["that word pending is torture", "the silence is so hard", "four days of this, you must be drained", "awful trying to work with that hanging over u", "limbo is horrible", "going into the weekend not knowing, ugh"]
          answer: "I've been on the same email since nine. Everyone's saying \"thank God it's Friday\", and all I can think is that labs go home too."
        - kind: me_too
          said: ["i refreshed my portal all day too", "mine took ten days and was fine", "same, i thought delay meant bad", "i scrubbed the whole house waiting", "im staring at pending right now", "i did exactly this last year"]
          answer: "You as well. Between you, me and Bernadette, there must be some very clean kitchens with very frightened people in them."
        - kind: explore
          said: ["how did hers turn out?", "did you tell her youre waiting too", "how long did her results take", "what did your colleague say", "was she ok in the end", "have u asked how she coped"]
          answer: "Hers took nine days, because someone was on holiday. She had to go back and have something seen to, and there she is, eating a yoghurt."
        - kind: explore
          said: ["how long has it actually been", "when did they say itd be ready?", "is it really late", "what day was the test", "how many days have u waited", "has it been a week yet"]
          answer: "The test was Monday and they said about a week. It's Friday. So it isn't late, strictly. It's only late in the sense that I can't stand it."
    - confides: "He's drawn two boxes on the note, for yes and no, and left a pencil. I've been standing in the hall with it for some time."
      topics:
        - kind: small_step
          said: ["go fly the kite", "tell him yes its windy enough", "take your nephew out", "just twenty minutes outside", "grab that kite and go", "get some wind in ur face, itll help"]
          answer: "The page won't change for my staring at it. And it is a very good wind."
        - kind: reframe
          said: ["worrying wont change the result", "the clinic is shut anyway", "nothing can happen before monday", "you dont have to stand guard", "staying in wont make it come faster", "the answer is the same kite or no kite"]
          answer: "I do seem to think I'm holding it off by concentrating. But it's in a locked building with the lights out. Even the result's having a weekend."
        - kind: reframe
          said: ["you can be scared and still fly it", "bring the worry along", "u dont need to feel calm first", "its ok to have fun while ur waiting", "joy and fear can both be there", "youre allowed an hour off"]
          answer: "I'd been waiting to be in the mood. I suppose I could go as I am. It only takes one hand, and I can fret with the other."
        - kind: reframe
          said: ["nothing has caved in today", "your life is happening right now", "dont lose the weekend to a maybe", "whatever monday brings you have today", "thats exactly why you should fly it", "youll be glad u went either way"]
          answer: "If it's good news I'll have wasted a Saturday, and if it's bad I'll have wasted a Saturday I really wanted. I can't get that sum to come out for staying in."
        - kind: reframe
          said: ["your nephew wants you", "that note is adorable", "he just wants time with u", "do it for the kid", "he'll remember this day", "kids are the best distraction"]
          answer: "He's spelt it \"windey\". He's been waiting since Easter for the right weather, and he's been a lot more dignified about waiting than I have."
        - kind: validate
          said: ["hard to play when youre that frightened", "a whole weekend more of waiting, im sorry", "its ok if you dont feel up to it", "you must be worn out from this week", "i get why fun feels impossible", "monday must seem so far away"]
          answer: "Everything nice has an edge on it this week. I saw that kite and nearly cried. Thank you for not just telling me to cheer up."
        - kind: me_too
          said: ["i couldnt enjoy anything while waiting either", "i took my kids to the park while waiting and it helped", "same, i feel like relaxing will jinx it", "i had a weekend like that", "i put life on hold for my results too", "i always think i have to keep worrying"]
          answer: "So you've done a shift on this gate as well. It's a lonely job, and nobody's ever told us it makes any difference."
        - kind: explore
          said: ["is it windy enough?", "what kind of kite is it", "how old is your nephew", "where would you fly it", "when did u last fly a kite", "do you want to go"]
          answer: "He's eight, and it's an octopus. There's a field behind the school. Next door's trousers are horizontal, so I can't honestly tick no."
        - kind: explore
          said: ["what would staying home change?", "what will you do otherwise", "what happens if u stop watching", "does worrying protect you", "whats the worst that happens if you go", "how would you rather spend today"]
          answer: "I'd sit on the stairs and refresh a page at a shut clinic. It feels as though enjoying myself would be noticed, and punished. I don't know who by."
  life:
    - kind: explore
      said: ["what was the test for?", "what kind of test was it", "why did you have the checkup", "was it just bloods", "what are they checking", "did u have a scan too"]
      answer: "Ordinary blood tests, three tubes, at the check-up they offer everyone my age. Nobody's looking for anything in particular, except me."
    - kind: explore
      said: ["what are you most afraid of?", "what do u think it is", "does illness run in your family", "are you scared its cancer", "whats the worst fear", "why does it frighten you so much"]
      answer: "I don't even give it a name, it's just the serious thing. Dad's was found at a routine check. He's fine now, but I remember the phone going."
    - kind: explore
      said: ["have you told anyone?", "is someone with you", "do u live alone", "who can you talk to", "does your family know youre worried", "could you call a friend"]
      answer: "I live on my own. My sister's ten minutes away, and I haven't told her, because it sounds silly to say I'm terrified of a check-up."
    - kind: explore
      said: ["do you always worry like this?", "have u had health anxiety before", "are you usually anxious", "has this happened with other tests", "have you told your doctor how scared you get", "are you a worrier"]
      answer: "I once made my peace with the world over a mole that turned out to be chocolate. I've never mentioned it to the doctor. I'm always very breezy in there."
    - kind: explore
      said: ["how are you feeling physically?", "are you sleeping", "are u eating ok", "do you feel unwell", "any pain or anything", "how is your body doing"]
      answer: "I'm sleeping badly and living on toast, so I feel tired and a bit sick. And then I look up tired and a bit sick."
    - kind: validate
      said: ["i hope it all comes back clear", "fingers crossed for good results", "im sure youll be fine", "wishing u good news", "itll be ok", "thinking of you til you hear"]
      answer: "Thank you. Neither of us can know, but I like having somebody else hoping. It's been a lot to do by myself."
ru:
  rounds:
    - confides: "Всё прижимаю ватку, хотя давно не надо. Странно: где-то едет пробирка и знает про меня больше, чем я."
      topics:
        - kind: reframe
          said: ["это же плановый осмотр", "обычно там все в норме", "анализы у всех берут", "тебя же не с жалобами направили", "простая диспансеризация", "чаще всего ничего не находят"]
          answer: "Меня и позвали-то просто по году рождения. Это шло наравне с поверкой счётчиков, пока я не {увидела|увидел} пробирку со своей фамилией."
        - kind: reframe
          said: ["ты еще ничего не знаешь", "пока ничего не нашли", "страх это не диагноз", "не забегай вперед", "дождись результатов", "плохих новостей пока нет, не накручивай"]
          answer: "Верно. Сведений у меня ровно столько же, сколько вчера, когда я спокойно {выбирала|выбирал} новый чайник."
        - kind: reframe
          said: ["если найдут то будут лечить", "для того и проверяются чтоб поймать рано", "найдут не значит все рухнет", "может просто железо низкое", "будешь решать по шагам", "лучше знать, врачи помогут"]
          answer: "У меня в голове только «ничего» и «конец». Я забываю про середину, где людям велят есть гречку и пересдать в мае."
        - kind: validate
          said: ["ждать результатов хуже всего", "неделя это так долго", "тебе правда страшно", "бояться нормально", "неизвестность изматывает", "сочувствую, за здоровье всегда жутко"]
          answer: "Страшно. С медсестрой я ещё {шутила|шутил}, а как она подписала пробирку, так и не отпускает."
        - kind: small_step
          said: ["выйди на следующей и пройдись", "подыши воздухом", "сначала просто доберись до дома", "вернись пешком и выпей чаю", "ты остановку проехал, выходи", "выдохни и к дверям"]
          answer: "Ой, и правда, уже рынок. Выйду и пойду назад пешком. Хоть одна беда, которую можно уладить до обеда."
        - kind: small_step
          said: ["займи себя на эту неделю", "запланируй что то приятное", "постарайся отвлечься", "только не гугли", "встречайся с друзьями, смотри кино", "живи по одному дню"]
          answer: "У меня есть неразобранная антресоль и самые твёрдые намерения насчёт интернета. За тёмное время суток не ручаюсь."
        - kind: compliment
          said: ["молодец что проверяешься", "правильно что сдала", "ты заботишься о себе", "многие годами не ходят а ты пошел", "хорошо что не откладываешь", "свое дело ты сделала"]
          answer: "Я два раза {переносила|переносил}, так что в очереди {сидела|сидел} очень {довольная|довольный} собой. Даже от иголки не {отвернулась|отвернулся}."
        - kind: me_too
          said: ["я тоже после каждого анализа паникую", "сама сейчас жду результаты", "тоже всегда жду худшего", "я чуть не поседел пока ждал", "у меня тоже ипохондрия", "знакомо, самая длинная неделя"]
          answer: "И ты. Хорошо, когда рядом кто-то понимающий. А то все в этом трамвае такие беспечно здоровые."
        - kind: explore
          said: ["тебя что то беспокоит?", "симптомы есть?", "почему думаешь что найдут", "врач что то сказал?", "медсестра насторожилась?", "ты плохо себя чувствовал?"]
          answer: "До половины девятого ничего не беспокоило. Медсестра говорила в основном про дачу. А теперь я как-то ощущаю левый бок, в целом."
        - kind: explore
          said: ["а что именно посыплется", "что ты боишься потерять?", "всё это что", "что по твоему рухнет", "что значит посыплется вообще все", "чего ты можешь лишиться"]
          answer: "Сначала работа, потом квартира, потом звание человека, за которого в семье не волнуются. Жизнь не бог весть какая, но я её только-только {наладила|наладил}."
        - kind: explore
          said: ["а что за шутка", "как ты пошутила с медсестрой?", "что ты ей сказал", "медсестра посмеялась?", "о чем вы шутили", "зачем шутил если страшно"]
          answer: "{Сказала|Сказал}: «Мне-то хоть немного оставьте». Она это слышит по шесть раз за утро и всё равно улыбнулась. Я со страху всегда душа компании."
    - confides: "Я только {хотела|хотел} посмотреть, как он правильно пишется. Это было в десять. Чай остыл, зато я знаю, за сколько предупреждать хозяйку."
      topics:
        - kind: small_step
          said: ["закрой вкладки", "хватит гуглить", "выключай ноут и спать", "не читай интернет", "убери телефон подальше", "на сегодня поиск окончен"]
          answer: "Всё кажется, что на следующей напишут: «К вам это не относится». Может, и закрою. Начну с квартиры."
        - kind: reframe
          said: ["в интернете всегда самое страшное", "гугл диагнозов не ставит", "форумы твоих анализов не видели", "поиск только кормит страх", "там и от насморка помирают", "ты читаешь про чужих людей"]
          answer: "Каждая статья начинается с «чаще всего безобидно», и я это пролистываю, как соглашение. А ведь ни одна с моей кровью не знакома."
        - kind: reframe
          said: ["это четыре догадки подряд", "ничего из этого не случилось", "от анализа до бомжа за одну ночь", "ты себя накручиваешь", "это сценарий а не факты", "и работа и квартира пока на месте"]
          answer: "Сижу я, положим, в квартире, и к девяти мне на работу. Для человека, потерявшего всё, у меня многовато неглаженого."
        - kind: reframe
          said: ["даже если заболеешь не потеряешь все", "больничный оплачивают", "люди болеют и работу сохраняют", "на улице не останешься, помогут", "одно не обязательно тянет другое", "на больничном не увольняют"]
          answer: "У нас один пять месяцев болел. Кончилось тем, что мы скинулись на апельсины, а он вышел. Про это я вкладку не {открывала|открывал}."
        - kind: reframe
          said: ["ночью все страшнее", "мозг устал", "ночным мыслям верить нельзя", "утром будет полегче", "в час ночи жизнь не планируют", "от усталости все кажется правдой"]
          answer: "В обед мне казалось, что, скорее всего, обойдётся. С тех пор ничего нового не поступало, только стемнело."
        - kind: validate
          said: ["многовато для одной ночи", "как же тебе страшно", "тяжело не спать с такими мыслями", "понимаю, хочется хоть что то контролировать", "эта воронка выматывает", "бедняга, один на один с вкладками"]
          answer: "Я, кажется, хочу пережить всё заранее, чтобы не застало врасплох. С ужина у меня прошёл целый тяжёлый год, сил нет."
        - kind: me_too
          said: ["я тоже ночами симптомы гуглю", "я у себя уже все находил", "тоже всю жизнь наперед хоронила", "перед мрт двадцать вкладок открыл", "каждый раз так делаю", "знакомо, сама в это проваливалась"]
          answer: "И ты. Мы, наверное, читали один форум и одну и ту же женщину, которая так и не написала, чем кончилось."
        - kind: explore
          said: ["что тебе на самом деле сказали?", "что из этого факт", "что ты знаешь точно", "врач такое говорил?", "где тут правда а где страх", "про больничный кто то упоминал?"]
          answer: "Сказали только «примерно через неделю». Остальное я {сама|сам}, после полуночи."
        - kind: explore
          said: ["от чтения легче стало?", "что ты надеешься найти", "поиск хоть помогает?", "а в первой вкладке что", "зачем тебе про квартиру", "что этот анализ вобще показывает"]
          answer: "В первой написано, что анализ обычный и назначают его всем подряд. Полегчало на минуту. Остальные тринадцать — чтобы вернуть эту минуту."
        - kind: explore
          said: ["а почему ты останешься без работы", "за болезнь разве уволят?", "больничный у вас оплачивают", "квартиру правда потеряешь?", "накопления есть какие то", "что начальник сделает"]
          answer: "Больничный у нас оплачивают, и месяца на три отложено. Да от нас вообще никого не увольняли, даже тех, кто очень старался. Во вкладках про это почему-то ни слова."
    - confides: "Я так {обрадовалась|обрадовался} интернету, что {дослушала|дослушал} до конца. Кажется, на что-то {согласилась|согласился}. А пельмени так и лежат на ленте."
      topics:
        - kind: reframe
          said: ["ты сильнее чем думаешь", "если что, справишься", "в настоящей беде люди собираются", "ноги подкосились не значит развалишься", "можно бояться и выдержать", "силы найдутся"]
          answer: "Перед папиной операцией меня так же трясло. А потом я {завела|завёл} блокнот и {делала|делал} всё по порядку."
        - kind: reframe
          said: ["любой бы дернулся", "это просто адреналин", "ты столько дней на нервах, конечно", "нормальная реакция когда ждешь", "тело готовилось к новостям", "это стресс а не слабость"]
          answer: "Я который день {взведена|взведён}, как мышеловка. Наверное, о мышеловке мало что говорит, если она хлопнула от крошки."
        - kind: reframe
          said: ["неизвестность тяжелее новостей", "с новостями приходит и план", "ожидание самое трудное", "когда знаешь, есть что делать", "врач скажет что дальше", "с фактами проще чем со страхом"]
          answer: "В моей версии звонок обрывается, и я остаюсь у тележек. А настоящий, наверное, продолжится словами «значит, делаем так»."
        - kind: compliment
          said: ["но трубку то ты взяла", "думал что врач и все равно ответил", "ты не развалилась а ответила", "это вобще-то смело", "на ватных ногах но пошел", "ты не спряталась, это и есть справляться"]
          answer: "Я ведь {была уверена|был уверен}, что это поликлиника, и всё-таки {нажала|нажал} зелёную. Даже ручку {достала|достал}. Это я как-то не {засчитала|засчитал}."
        - kind: company
          said: ["ты не будешь с этим один", "пусть кто то будет рядом когда позвонят", "близкие помогут", "договорись с подругой заранее", "развалишься так соберем", "я рядом что бы ни сказали"]
          answer: "У меня в этой сцене почему-то больше никого нет. А сестра примчалась бы раньше, чем я положу трубку, в тапках."
        - kind: sides
          said: ["чертовы спамеры", "нашли время со своим интернетом", "запретить бы эти обзвоны", "надеюсь ты их послал", "именно на этой неделе, ну надо же", "ненавижу такие звонки"]
          answer: "Он спросил, устраивает ли меня скорость. Я {сказала|сказал}, что вообще-то хотелось бы всё гораздо быстрее."
        - kind: validate
          said: ["вот это испуг", "сердце наверно остановилось", "ужасно вздрагивать от каждого звонка", "ох, прямо на кассе", "конечно тебя трясет", "присядь, это было страшно"]
          answer: "Всё стало очень ярким и далёким. Держусь теперь за тележку, за ту, что в виде машинки."
        - kind: me_too
          said: ["я тоже от звонков подпрыгивала пока ждала", "меня от незнакомых номеров мутит", "думал развалюсь а выдержал", "я тоже раз корзину бросила", "у меня так же ноги отнимаются", "мне звонили с настоящими новостями, справилась"]
          answer: "Значит, этот звонок тебе знаком. И ты вот, разговариваешь целыми предложениями. Меня это держит лучше всякой статистики."
        - kind: explore
          said: ["а раньше как ты справлялась с трудным?", "были уже тяжелые времена?", "в прошлый раз развалился?", "что помогало при плохих новостях", "когда еще было так страшно", "как ты обычно ведешь себя в беде"]
          answer: "Хуже всего была папина операция. Неделю до неё от меня не было толку, а в сам день только я и {знала|знал}, какой корпус и где бахилы."
        - kind: explore
          said: ["а ты думала кто звонит", "что ты ожидал услышать?", "решила что это поликлиника", "о чем подумал когда зазвонил телефон", "что ты представила", "почему бросил покупки"]
          answer: "Что это поликлиника: «Подойдите, пожалуйста, к врачу». Я так к этому {готовилась|готовился}, что слово «оптоволокно» сначала {приняла|принял} за диагноз."
        - kind: explore
          said: ["а что было с папой", "что за операция?", "папа сейчас в порядке", "что ты писала в блокноте", "когда папу оперировали", "как прошла операция"]
          answer: "Пять лет назад у него на осмотре кое-что нашли и убрали. Я в блокнот {записывала|записывал} фамилии, часы приёма и вопросы. Он в порядке, а в блокноте теперь ведёт учёт рассады."
    - confides: "Я столько раз {обновляла|обновлял}, что сайт меня выкинул. Потом дважды не {попала|попал} в собственную дату рождения, так руки прыгали."
      topics:
        - kind: reframe
          said: ["в работе значит в работе", "просто еще не готово", "пустая строка это не ответ", "нет новостей значит нет новостей", "ты читаешь то чего не написано", "их еще никто и не смотрел"]
          answer: "Два слова, а я вычитываю целое письмо с соболезнованиями. Во вторник там стояло то же самое и ничего не значило."
        - kind: reframe
          said: ["сказали неделю а неделя не прошла", "сегодня только пятница", "это не долго", "срок еще не вышел", "обычное время ожидания", "они даже не опаздывают"]
          answer: "Сдано в понедельник. Если на пальцах, выходит четыре дня. А по ощущениям — почти вся осень."
        - kind: reframe
          said: ["лаборатории просто медленные", "там очередь из пробирок", "у них завал", "никто не совещается как тебе сказать", "это же поликлиника, там все долго", "сайт обновляют с опозданием"]
          answer: "Мне виделся консилиум, и главный снимает очки. А там, наверное, штатив с пробирками и табличка «обед»."
        - kind: reframe
          said: ["с плохим звонят сразу", "было бы срочно уже бы вызвали", "нет новостей это хорошие новости", "серьезное не задерживают", "врачи с ужасным не тянут", "долго это скорее хороший знак"]
          answer: "Я это {слышала|слышал}, хватает минут на десять. Наверное, «долго» вообще ничего не значит. Ну, хотя бы и страшного не значит."
        - kind: common_humanity
          said: ["коллега так же изводилась", "все сходят с ума пока ждут", "она окна дважды мыла, ты не один", "в тишине всем мерещится худшее", "так думать нормально", "видишь, ей тоже было страшно"]
          answer: "А с виду она весной была такая спокойная. Мне казалось, я {одна|один} так извожусь."
        - kind: small_step
          said: ["хватит обновлять", "проверяй раз в день", "включи уведомления и убери телефон", "иди тоже окна помой)", "попей с ней чаю, поговори", "займи чем нибудь руки"]
          answer: "Попробую смотреть раз в час. И Галина как-то со значением поставила чайник. Окна у меня, кстати, страшные."
        - kind: small_step
          said: ["позвони в поликлинику", "спроси когда будет готово", "набери регистратуру", "уточни сроки", "позвони в лабораторию", "узнай до выходных"]
          answer: "Спросить «когда» и правда легче, чем «что там». Если дозвонюсь. Подозреваю, ответят: «Примерно через неделю»."
        - kind: validate
          said: ["это в работе просто пытка", "тишина очень давит", "столько дней ждать, сил нет наверно", "как тут работать вобще", "подвешенное состояние ужасно", "еще и выходные впереди, сочувствую"]
          answer: "Я с девяти утра пишу одно письмо. Все радуются пятнице, а я думаю только о том, что лаборанты тоже уйдут домой."
        - kind: me_too
          said: ["я тоже страницу весь день обновляла", "мои десять дней делали и все норм", "тоже думал раз долго значит плохо", "я всю квартиру отдраила пока ждала", "у меня щас тоже в работе висит", "год назад так же сидел"]
          answer: "И ты. Если считать нас с Галиной, в стране много очень чистых квартир с очень напуганными людьми."
        - kind: explore
          said: ["а у нее чем кончилось?", "ты ей сказала что тоже ждешь", "сколько она ждала", "что коллега говорит", "у нее все обошлось?", "спросил как она это пережила"]
          answer: "Ждала девять дней, потому что кто-то был в отпуске. Потом что-то подлечила, и вот сидит, ест творожок."
        - kind: explore
          said: ["а сколько на самом деле прошло", "когда обещали результат?", "разве они задерживают", "в какой день ты сдавала", "сколько дней ты уже ждешь", "неделя уже прошла?"]
          answer: "{Сдавала|Сдавал} в понедельник, обещали примерно через неделю. Сегодня пятница. То есть по календарю никто не опаздывает. Это у меня терпение кончилось досрочно."
    - confides: "Он на записке нарисовал два квадратика, «да» и «нет», и положил карандаш. Я с этим карандашом стою в прихожей уже довольно долго."
      topics:
        - kind: small_step
          said: ["иди запускай змея", "ответь что ветра хватит", "бери племянника и на улицу", "выйди хоть на двадцать минут", "хватай змея и вперед", "проветрись, станет легче"]
          answer: "От моего взгляда страница быстрее не обновится. А ветер и правда отличный."
        - kind: reframe
          said: ["от тревоги результат не изменится", "поликлиника все равно закрыта", "до понедельника ничего не будет", "не надо стоять на посту", "дома сидеть не ускорит", "со змеем или без, анализ тот же"]
          answer: "Мне, похоже, кажется, что я удерживаю это силой мысли. А оно лежит в запертом здании, без света. Даже у анализа выходной."
        - kind: reframe
          said: ["можно бояться и запускать", "возьми тревогу с собой", "не обязательно сначала успокоиться", "радоваться пока ждешь не запрещено", "страх и радость могут быть вместе", "тебе можно час передышки"]
          answer: "Я всё {ждала|ждал} подходящего настроения. Наверное, можно и так. Нитку держат одной рукой, а переживать буду другой."
        - kind: reframe
          said: ["сегодня ничего не рухнуло", "жизнь идет прямо сейчас", "не отдавай выходные страху", "что бы ни было в понедельник, сегодня твое", "именно поэтому и надо идти", "в любом случае не пожалеешь"]
          answer: "Если новости хорошие, я зря просижу субботу. Если плохие — зря просижу очень нужную субботу. В пользу дивана никак не сходится."
        - kind: reframe
          said: ["племянник тебя ждет", "какая милая записка", "ему просто хочется с тобой", "сходи ради мальчишки", "он этот день запомнит", "дети лучше всего отвлекают"]
          answer: "Он с самой весны ждёт подходящей погоды. И ждёт, надо сказать, с гораздо большим достоинством, чем я."
        - kind: validate
          said: ["трудно играть когда так страшно", "еще целые выходные ждать, сочувствую", "если нет сил это нормально", "тебя эта неделя вымотала", "понимаю что не до веселья", "до понедельника так далеко"]
          answer: "На этой неделе всё хорошее как-то колется. {Увидела|Увидел} змея и чуть не {заревела|заревел}. Спасибо, что без «выше нос»."
        - kind: me_too
          said: ["я тоже ничему не радовалась пока ждала", "я с детьми в парк пошел и помогло", "тоже боюсь сглазить если расслаблюсь", "были у меня такие выходные", "тоже жизнь на паузу ставила", "мне тоже кажется что надо все время бояться"]
          answer: "Значит, и тебе доводилось стоять в этом карауле. Одинокая служба, и ведь никто не подтвердил, что от неё есть толк."
        - kind: explore
          said: ["ну а ветра то хватит?", "что за змей", "сколько племяннику лет", "где будете запускать", "когда ты последний раз запускал", "а тебе хочется пойти?"]
          answer: "Ему восемь, змей в виде осьминога. За школой есть пустырь. Соседские штаны летят горизонтально, так что «нет» я честно отметить не могу."
        - kind: explore
          said: ["а что изменится если останешься?", "что будешь делать дома", "что случится если отвлечешься", "тревога тебя как то защищает?", "чем плохо если пойдешь", "как иначе проведешь день"]
          answer: "Буду сидеть на пуфике и обновлять страницу закрытой поликлиники. Кажется, если я порадуюсь, это заметят и накажут. Кто — не знаю."
  life:
    - kind: explore
      said: ["а что за анализы?", "на что сдавал", "зачем ходила на осмотр", "просто кровь?", "что проверяют", "узи тоже делали?"]
      answer: "Обычная кровь из вены, три пробирки, по диспансеризации. Ничего конкретного никто не ищет. Кроме меня."
    - kind: explore
      said: ["чего ты больше всего боишься?", "что по твоему найдут", "в семье кто то болел?", "боишься что рак?", "какой главный страх", "почему тебя это так пугает"]
      answer: "Я его даже не называю, просто «что-то серьёзное». У папы нашли как раз на плановом. Сейчас он в порядке, но тот звонок я помню."
    - kind: explore
      said: ["ты кому нибудь сказал?", "рядом кто то есть?", "ты одна живешь", "есть с кем поговорить", "родные знают что ты переживаешь", "может подруге позвонить"]
      answer: "Живу {одна|один}. Сестра в десяти минутах, но ей я не {говорила|говорил}: глупо же звучит, что я в ужасе от диспансеризации."
    - kind: explore
      said: ["ты всегда так переживаешь?", "раньше такое было", "ты вобще тревожный человек?", "с другими анализами так же?", "врачу говорила как боишься", "часто за здоровье боишся"]
      answer: "Однажды я мысленно {простилась|простился} со всеми из-за родинки, а она оказалась шоколадом. Врачу не рассказываю. В кабинете я всегда бодрячком."
    - kind: explore
      said: ["как ты себя чувствуешь?", "спишь нормально?", "ешь хоть что то", "что нибудь болит?", "физически как", "самочувствие какое"]
      answer: "Сплю плохо, живу на бутербродах, так что слабость и подташнивает. А потом я ищу в интернете «слабость и подташнивает»."
    - kind: validate
      said: ["пусть все будет чисто", "держу кулачки", "уверена все обойдется", "желаю хороших результатов", "все будет хорошо", "здоровья тебе, думаю о тебе"]
      answer: "Спасибо. Знать этого мы с тобой не можем, но хорошо, что надеется кто-то ещё. В одиночку это большая работа."
