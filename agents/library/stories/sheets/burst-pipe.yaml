# Model-written.
en:
  rounds:
    - confides: "I still haven't put the bag down. I can hear it dripping into the saucepans, and each one is a slightly different note."
      topics:
        - kind: reframe
          said: ["its not your fault, pipes burst", "it was an accident!!", "you didnt do anything, the pipe did", "not like u took a hammer to it", "you didnt flood her on purpose", "owning the flat doesnt mean you caused it"]
          answer: "I never laid a finger on it, that's true. It's just hard to say \"accident\" while my water is coming through her ceiling."
        - kind: reframe
          said: ["you werent even home", "how could you do it if u were away", "you cant stop a leak when your not there", "u were gone one night, nothing you couldve done", "it happend while you were out so its not on you", "mate you were miles away"]
          answer: "I was fast asleep sixty miles away. As a suspect I do have rather a good alibi."
        - kind: reframe
          said: ["it was inside the wall, you couldnt have known", "nobody can see through walls", "you dont have xray vision", "theres no way to predict a hidden pipe going", "who checks the plumbing behind their tiles", "u had no idea it would burst"]
          answer: "I didn't even know there was a pipe in that bit of wall. I thought it was just where the towel rail went."
        - kind: validate
          said: ["what a horrible thing to come home to", "oh no what a shock", "you must feel awful for her", "ugh walking in on that with your bag still in hand", "thats a nightmare, i can tell you care about her", "oh god the piano, id feel sick"]
          answer: "I felt sick when I saw the piano. She waters my plants, you know."
        - kind: small_step
          said: ["put the bag down and help her mop", "grab some towels", "just say sorry and ask what she needs", "offer to help clean up", "go empty the pans and make her a tea", "turn the water off and give her a hand"]
          answer: "The water's off, at least. I've got a cupboard full of dry towels upstairs, and they'd be more use to her than my face."
        - kind: reframe
          said: ["thats what insurance is for", "ceilings can be repainted", "its only stuff, nobody got hurt", "it can all be fixed", "the damage is repairable and shes safe", "insurers deal with this every day dont panic"]
          answer: "Nobody's hurt, and there is a policy in a drawer somewhere. I can believe in a new ceiling. It's the piano I can't look at."
        - kind: me_too
          said: ["i flooded my neighbour once too", "same thing happened to me, felt terrible", "our washing machine leaked into downstairs", "been there, came back from holiday to a burst pipe", "my bath went thru the ceiling last year lol", "ive been the upstairs neighbour in this, its grim"]
          answer: "So you know this doorway, and not knowing what to do with your hands. It helps to hear from somebody who's dried out since."
        - kind: explore
          said: ["is she angry with you?", "what did she say", "does she actually blame you", "how is your neighbour taking it", "did she shout", "has she said its ur fault"]
          answer: "She said, \"Oh good, you're back, have you got a big pan?\" I'd have known what to do with shouting."
        - kind: explore
          said: ["what exactly did you do wrong?", "did you leave a tap on or something", "how did you do this to her tho", "did u break the pipe yourself?", "what did you do to make it burst", "which part was you"]
          answer: "I checked the taps, locked the door and caught a train. I keep going through it for the bit where I flood her."
        - kind: explore
          said: ["how did you find out?", "who turned the water off", "did she ring you", "how long was it leaking", "when did you hear about it", "what happened while you were gone"]
          answer: "I saw her missed calls on the train home. It had run for a good part of the night before she let herself in and found the stopcock. In her dressing gown."
    - confides: "He let me keep the joint. It's on the kitchen table, no bigger than my thumb, and I keep picking it up and listening to it."
      topics:
        - kind: reframe
          said: ["it was sealed in a wall, no one could see it", "you cant see thru tiles", "unless you have x ray eyes there was no sign", "he had to cut the wall open to find it", "it was hidden, how would you know", "even a plumber wouldnt have spotted that"]
          answer: "He did need a saw to find it, and he knew what he was looking for. I was only there to brush my teeth."
        - kind: reframe
          said: ["it was there before you even moved in", "that joint was rotting for decades", "its old plumbing, not you", "you inherited the problem", "blame whoever fitted it years ago", "the thing was green with age mate"]
          answer: "He reckons forty years. It was going green in there before I'd ever heard of this street."
        - kind: explore
          said: ["was there anything to notice before you left?", "did you see any damp or hear dripping", "what sign would there have been", "any wet patches that morning?", "did the wall look different at all", "what could u actually have seen the day before"]
          answer: "Nothing. The tiles were dry. I remember because I sat on that floor to do up my bag."
        - kind: reframe
          said: ["thats hindsight talking", "you only know now because it burst", "its easy to see it after the fact", "you cant let something happen if u didnt know about it", "if youd known you would have fixed it", "dont judge yesterday you by what you found out today"]
          answer: "If I'd known, I'd have rung someone that minute. I keep putting today's green joint into last week's bathroom."
        - kind: explore
          said: ["what did the plumber say?", "so would it have made a noise", "did he think you could have known", "what was his answer", "does the plumber reckon its your fault", "and what did he tell you both times"]
          answer: "He said no, they go quietly. The second time he said it slower, and put his tea down."
        - kind: reframe
          said: ["listen to the plumber, hes the expert", "trust the guy who does this for a living", "you asked twice and the answer is still no", "youre not a plumber", "believe him, he sees these every week", "its not ur job to know about pipes"]
          answer: "He's done three of these this month, he says. I own one screwdriver, and here I am asking for a second opinion from myself."
        - kind: validate
          said: ["its awful going over and over it", "you sound so desperate to find what you missed", "must be horrible seeing your wall cut open", "replaying every morning must be exhausting", "scary that it was there the whole time", "oh you poor thing, asking him twice"]
          answer: "I've been back through about a thousand mornings. It gives me the creeps, how ordinary they all were."
        - kind: me_too
          said: ["we had a hidden leak and never noticed either", "i do this too, hunt for signs afterwards", "same, my boiler went with zero warning", "mine was under the floor for years and i had no clue", "i kept asking the repair guy the same thing", "our pipe did that too, not a single clue"]
          answer: "You as well, and it wouldn't cross my mind to say you let it happen. Odd, how clear it is with someone else's plumbing."
        - kind: joke
          said: ["were you meant to use a stethoscope on the wall", "lol nobody listens to their walls every morning", "what are you, the pipe whisperer", "should you have smashed the tiles weekly just in case", "pipes dont send a text first", "haha didnt know you had sonar"]
          answer: "Good morning, wall, anything you'd like to tell me? All right. I'd have worried about a person who did that."
        - kind: explore
          said: ["why did the pipe burst?", "what was wrong with the joint", "how old was that joint", "who sealed it in the wall", "what did he find in there", "what actually broke"]
          answer: "One joint, about forty years old, eaten through a little at a time. Somebody tiled over it and went home for tea. It got thinner until it was a hole."
    - confides: "She had her good coat on, and she held the cake very level. I stepped back from the window in case she looked up."
      topics:
        - kind: reframe
          said: ["the pipe would have burst whether you were home or not", "it couldve gone any day", "your trip didnt make it break", "might have happened while u were at work or asleep", "staying in wouldnt have stopped corrosion", "the timing was just bad luck"]
          answer: "It could just as well have gone while I was at work. I hadn't thought of that."
        - kind: reframe
          said: ["shes still having her birthday", "its moved not cancelled", "she has cake and her family, shes fine", "lunch at her sons might be even nicer", "a birthday is the people not the place", "at least she wont have to do the washing up"]
          answer: "It did go off in a taxi, rather than in the bin. And her son has the bigger table, and a dishwasher."
        - kind: reframe
          said: ["youre allowed a night away", "you cant stay home forever guarding pipes", "nothing selfish about going on a trip", "everyone leaves their house sometimes", "wanting a break isnt a crime", "u deserved that night off"]
          answer: "It was my first night away since spring. The other plan is to sit by the bathroom wall for life, I suppose."
        - kind: reframe
          said: ["forty years of rust did this, not one night", "the old joint cost her the lunch, not you", "blame the pipe", "you can be sad for her without being guilty", "its the corrosion that spoiled it", "rust gets the credit for this one"]
          answer: "Forty years against one night. If we're splitting the bill fairly, the joint ought to be paying a bit more than I am."
        - kind: small_step
          said: ["get her some flowers", "go wish her happy birthday", "put a card through her door", "you could take her out for lunch another day", "buy her a little present", "text her happy bday, shed love it"]
          answer: "I've had her card since last month. It's got a watering can on it, of all things. I might get a different one."
        - kind: validate
          said: ["thats so sad to watch", "aw the cake in the taxi, that hurts", "of course you feel bad, its her birthday", "that dryer going all day must rub it in", "you really care about her dont you", "watching from the window sounds so lonely"]
          answer: "It was the cake that did it. She'd already ironed the tablecloth, and I can feel that dryer through my feet."
        - kind: explore
          said: ["did she look upset?", "has she said her birthday was ruined", "does she mind going to her sons", "how did she seem getting in the taxi", "is she actually sad about it or is that you", "how does she feel about moving the lunch"]
          answer: "She was telling the driver which way to go. She looked much as usual, to be honest. I supplied the tragedy from upstairs."
        - kind: explore
          said: ["what would you have done if you were home?", "could you really have stopped it", "would staying have changed anything", "would u even have woken up", "do you think the pipe knew you left", "what difference would being there make"]
          answer: "They think it went at about three in the morning. I'd have been asleep, and then hunting for the stopcock in the dark."
        - kind: me_too
          said: ["stuff always breaks the one time i go away too", "i felt guilty for a trip once, same thing", "i thought id wrecked my mums birthday once", "same, i go out once and disaster", "i always feel bad for having fun when something goes wrong", "i still feel bad about a weekend i took when my dog got ill"]
          answer: "You too? It's like being handed a bill for enjoying yourself. And I did enjoy it, that's the embarrassing part."
        - kind: explore
          said: ["what really had a part in this?", "what else caused it", "how much of it is really yours", "how would you split the blame", "what actually moved her lunch", "who else played a part"]
          answer: "An old joint, forty years of water, whoever tiled over it, and a dryer you can't talk over. I come in near the end, buying a train ticket."
    - confides: "The box is about as long as my little finger. Whoever designed it clearly wasn't expecting me."
      topics:
        - kind: reframe
          said: ["corrosion is literally the truth", "its not wriggling out, its just accurate", "the form asks for the cause not a confession", "thats what happened, the plumber said so", "you are not corrosion", "stating a fact isnt an excuse"]
          answer: "It does say \"Cause\". I've looked all over the form and there's no box marked \"Culprit\"."
        - kind: reframe
          said: ["nobody has to be to blame", "sometimes things just break", "accidents dont need a villain", "its no ones fault, metal rusts", "why does someone have to be guilty", "bad luck happens without anyone doing wrong"]
          answer: "A thing just broke, and nobody did it. I can say it, but it feels like a stair that isn't there."
        - kind: small_step
          said: ["just write corrosion", "get a fresh form and copy the plumbers word", "cross out the six lines", "one word, sign it, send it", "delete the essay and attach his note", "put what the plumber put"]
          answer: "There's a spare copy in the envelope. I could try the one word in pencil and see whether anything falls on me."
        - kind: reframe
          said: ["if you blame yourself the insurance might not pay", "dont admit fault on a claim form!!", "she needs the payout more than your guilt", "the right word gets her ceiling fixed faster", "youll mess up the claim like that", "careful, insurers love an excuse not to cough up"]
          answer: "Oh. My six lines could hold up her ceiling money. That would be the first bit of this that I really did."
        - kind: reframe
          said: ["you can care without blaming yourself", "guilt isnt the only way to show you love her", "being sorry it happened isnt the same as being at fault", "punishing yourself doesnt help her", "its obvious u care, you dont need to prove it", "its not cold to let yourself off"]
          answer: "I think I've been using the guilt as a sort of get-well card. She hasn't had much good out of it so far."
        - kind: common_humanity
          said: ["everyone goes through the if onlys", "its human to want someone to blame", "blaming yourself feels like having control", "its hard to accept it was random", "so normal to look for a reason after a shock", "feeling helpless is worse than guilty sometimes"]
          answer: "I think I'd rather it was my fault. Then there'd be something I could have done."
        - kind: explore
          said: ["what did you write in the six lines?", "what are you confessing to", "what do the I sentences say", "is any of what you wrote an actual cause", "what else would you put", "whats in the margin then"]
          answer: "\"I went away. I did not listen to the wall. I take long showers.\" It goes downhill from there."
        - kind: explore
          said: ["would you blame her if it was her pipe?", "if it happened to a neighbour would it be their fault", "does living there make you rust pipes?", "what if someone else lived in your flat", "would the last tenant be guilty if it burst on them", "say the upstairs flat flooded you, would u blame them"]
          answer: "If it were anyone else's bathroom I'd say \"rotten luck\" and put the kettle on. The rule seems to cover just the one address."
        - kind: me_too
          said: ["i over apologise on everything too", "id have written six lines as well", "same, i always assume its me", "i did this on a car insurance form once", "im also a blame myself first person", "lol this is so me, sorry for everything"]
          answer: "Another one who runs into the margin. They ought to print a bigger form for the two of us."
        - kind: validate
          said: ["that form sounds painful to fill in", "six lines of I, oh love", "youre carrying so much guilt", "one word must feel too small for all that", "paperwork on top of it all, ugh", "it hurts to see you so hard on yourself over a form"]
          answer: "One word looks so small next to her ceiling. I've been sitting here since supper and my hand aches."
        - kind: explore
          said: ["why does somebody have to be to blame?", "what if its nobodys fault", "what would it mean if you didnt blame yourself", "why does it feel cold", "who does the blame help", "what are you afraid of if you write corrosion"]
          answer: "If it's nobody's fault, then things can just come through the ceiling at people I'm fond of. I don't like that at all. Being guilty at least feels like keeping watch."
    - confides: "It's a corner piece, with the extra icing. I've been standing in the hall with it, listening to her work her way up the keys."
      topics:
        - kind: reframe
          said: ["she brought you cake, shes not angry", "people dont save a slice for someone they hate", "thats a peace offering", "she clearly doesnt blame you", "shes nice because she likes u", "the cake says youre forgiven"]
          answer: "She did carry it up a flight of stairs, with her knee. It's not how I'd treat an enemy."
        - kind: reframe
          said: ["tin back when you can means come see me", "she misses you", "the note is an invitation", "shes giving u an excuse to visit", "she wants her neighbour back not a ceiling", "avoiding her probably hurts more than the leak"]
          answer: "She owns about nine tins. She can't possibly be short of this one, can she. Oh."
        - kind: small_step
          said: ["wash the tin and take it back", "just knock and say thanks", "go down and have a cuppa with her", "return it and ask about her birthday", "use the front stairs and say hi, no more sorrys", "go talk to her"]
          answer: "I've said sorry eleven times and never asked how the lunch went. I'd like to know."
        - kind: small_step
          said: ["bake her something and put it in the tin", "bring it back with biscuits in", "fill it with cookies", "take some flowers down with it", "never return a tin empty", "make brownies for her in return"]
          answer: "I can do flapjacks. They're not a ceiling, though people have said they're a similar texture."
        - kind: reframe
          said: ["you didnt wreck her home, a pipe did", "one leak doesnt make you trouble", "you dont owe her anything for an accident", "youve been a good neighbour for years", "its a stain not a ruin", "you bring her way more than trouble"]
          answer: "I do bring her bins in, and her shopping up. Six years of that, and I've been counting just the one night."
        - kind: small_step
          said: ["eat the cake", "enjoy the slice first!", "let her be kind to you", "just accept it, you deserve cake", "put the kettle on and get a fork", "cake first, worry later"]
          answer: "I'd been treating it as evidence. It's ginger, and it smells wonderful. I might get a fork."
        - kind: explore
          said: ["is the piano ok?", "does it still play", "is that her on the piano", "how bad are the keys", "sounds like the piano survived?", "did the water ruin her piano"]
          answer: "That's her, going up from the bottom. Two keys thud and the rest sound like themselves. I hold my breath for each one."
        - kind: explore
          said: ["why do you think she left the cake?", "would she do that if she was mad", "what do you think the note means", "what are you scared will happen if you knock", "why are u hiding from her", "what stops you going down there"]
          answer: "I think she just wants to see me. And I'm afraid she'll be lovely, and I'll cry on what's left of her carpet."
        - kind: me_too
          said: ["ive hidden from a neighbour too", "i avoid people when i feel guilty as well", "same, kindness makes me feel worse", "i took the long way round for a month once", "been there, dreaded knocking and it was fine", "i did the back stairs thing too lol"]
          answer: "So you know about listening at your own door before you go out. It's a lot of work, being this sorry."
        - kind: validate
          said: ["its hard to accept kindness when you feel guilty", "a week of sneaking around sounds lonely", "aw that note would make me cry", "facing her must feel scary", "you miss her dont you", "oh that must tug at your heart"]
          answer: "I miss her, actually. We used to get ten minutes on the landing most days. The back stairs just smell of bins."
  life:
    - kind: explore
      said: ["are you close with your neighbour?", "how long have you known her", "whats she like", "do you two normally get on", "tell me about the lady downstairs", "were you friends before this"]
      answer: "Six years, since the day I moved in. She taught music, she has my spare key, and she tells me when my plants look sad."
    - kind: explore
      said: ["do you have insurance?", "whos paying for the damage", "will it be covered", "how much will it cost", "is she insured", "does she want money for it"]
      answer: "We're both insured. A man on the phone said it's the commonest claim they get, and sounded almost bored."
    - kind: explore
      said: ["how bad is the damage", "what got ruined", "can she still live there", "was anyone hurt?", "is your own flat ok", "is her place a total mess"]
      answer: "Nobody's hurt. It's one ceiling, a stretch of carpet and the top of the piano. My own flat barely got damp, which feels rude."
    - kind: explore
      said: ["where did you go that night", "why were you away", "was the trip nice at least", "how long were u gone", "what was the night away for", "who were you visiting"]
      answer: "One night at an old friend's, by the sea. We had chips and I slept beautifully, which I now hold against myself."
    - kind: explore
      said: ["do you always blame yourself for things?", "have you told anyone how guilty you feel", "who do you have to talk to", "does anyone else think its your fault", "is anyone helping you with this", "have u got family or friends around"]
      answer: "My sister says I'd apologise for the weather. Nobody else has blamed me at all, so I've had to do the whole job alone."
    - kind: compliment
      said: ["youre a good neighbour", "the fact you feel this bad shows you have a big heart", "shes lucky to have you upstairs", "a careless person wouldnt even worry", "you sound really considerate", "youre such a caring person"]
      answer: "I'm very fond of her, that's all. I'd like to go back to being the one upstairs who's no bother."
ru:
  rounds:
    - confides: "Сумку я так и не {поставила|поставил}. Стою и слушаю, как капает в кастрюли, и у каждой своя нота."
      topics:
        - kind: reframe
          said: ["ты не виновата, трубы лопаются", "это же случайность", "это не ты устроил а труба", "ты ж не специально ее затопила", "ну не ломом же ты ее пробил", "квартира твоя но вина не твоя"]
          answer: "Я её и пальцем не {трогала|трогал}, это правда. Только трудно выговорить «случайность», когда с потолка капает моя вода."
        - kind: reframe
          said: ["тебя даже дома не было", "как ты мог это устроить если уезжал", "ты была в отъезде, что ты могла сделать", "на расстоянии воду не перекроешь", "это без тебя случилось вообще", "да ты ж за тридевять земель был"]
          answer: "Я в это время {спала|спал} за сто километров отсюда. Алиби, надо признать, крепкое."
        - kind: reframe
          said: ["труба в стене, откуда тебе было знать", "сквозь стены никто не видит", "такое невозможно предугадать", "ты ж не рентген", "никто не знает когда рванет", "ты не могла это предвидеть"]
          answer: "Я и не {знала|знал}, что там труба. {Думала|Думал}, просто стена, на которой полотенце висит."
        - kind: validate
          said: ["ужас, вернуться домой и такое увидеть", "ох ну и приезд", "представляю какой шок", "видно как ты за нее переживаешь", "кошмар, еще и пианино", "жесть, прям с порога"]
          answer: "Мне дурно стало при виде пианино. Она ведь мне цветы поливает."
        - kind: small_step
          said: ["ставь сумку и помоги ей убрать", "бери тряпку и вперед", "извинись и спроси чем помочь", "тащи тазы и полотенца", "перекрой воду и вызови аварийку", "предложи помощь с уборкой"]
          answer: "Стояк уже перекрыли. А у меня наверху таз и стопка сухих полотенец, от них ей всяко больше толку, чем от моего лица."
        - kind: reframe
          said: ["потолок можно покрасить", "главное все живы", "это всего лишь вещи, все поправимо", "высохнет, сделаете ремонт", "ничего страшного, все чинится", "никто не пострадал а пятно забелят"]
          answer: "Все целы, да. В новый потолок я даже верю. А вот на пианино пока смотреть не могу."
        - kind: me_too
          said: ["я тоже как то соседей затопила", "у меня так стиралка потекла", "было такое, приехал а там потоп", "мы тоже заливали нижних, стыдно было жуть", "знакомо, у нас батарею прорвало", "сам так топил, до сих пор помню"]
          answer: "Значит, тебе знакомо это стояние в дверях, когда не знаешь, куда деть руки. Хорошо услышать кого-то, у кого уже высохло."
        - kind: explore
          said: ["а она что говорит?", "соседка ругается?", "она сама тебя винит?", "сильно злится?", "как она отреагировала", "скандал был?"]
          answer: "Сказала: «Ой, хорошо, что ты тут, у тебя большой кастрюли нет?» Лучше бы кричала, честное слово."
        - kind: explore
          said: ["а что именно ты сделала не так?", "ты кран что ли не закрыл", "в чем конкретно твоя вина", "ты сама трубу ломала?", "и как же ты это устроил", "ты что то забыла выключить?"]
          answer: "{Проверила|Проверил} краны, {заперла|запер} дверь, {села|сел} на электричку. Всё ищу, в каком месте я тут заливаю соседку."
        - kind: explore
          said: ["как ты узнала?", "кто перекрыл воду", "она тебе звонила?", "долго текло?", "когда тебе сообщили", "что тут было пока тебя не было"]
          answer: "{Увидела|Увидел} пропущенные уже в электричке. Текло полночи, пока она не дозвонилась в аварийку и те не перекрыли стояк. Встречала их в халате."
    - confides: "Стык он мне оставил. Лежит на кухне, с палец размером, а я его то и дело беру и зачем-то подношу к уху."
      topics:
        - kind: reframe
          said: ["он был замурован, как ты могла увидеть", "у тебя же не рентген вместо глаз", "через плитку ржавчину не видно", "чтоб его найти пришлось стену ломать", "тут и сантехник бы не заметил", "нельзя проморгать то что спрятано"]
          answer: "Ему и правда понадобился перфоратор, а он ведь знал, что ищет. Я-то там просто зубы {чистила|чистил}."
        - kind: reframe
          said: ["это еще до тебя замуровали", "вопросы к прежним жильцам", "он гнил там десятки лет", "трубы старые, ты тут при чем", "виноват тот кто так криво сделал", "тебе это по наследству досталось"]
          answer: "Говорит, стыку лет сорок. Он там ржавел, когда я и улицы этой не {знала|знал}."
        - kind: explore
          said: ["а накануне было что то заметно?", "какие признаки, что то капало?", "стена была мокрая?", "ты что нибудь видел или слышал перед отъездом", "что именно ты могла заметить", "сыростью пахло?"]
          answer: "Ничего не было. Плитка сухая. Точно помню, я на этом полу сумку {собирала|собирал}."
        - kind: reframe
          said: ["задним умом все крепки", "это ты сейчас знаешь а тогда нет", "знал бы где упасть соломки бы подстелил", "если б ты знала то сразу бы починила", "после всегда кажется что можно было догадаться", "легко судить когда стену уже вскрыли"]
          answer: "Знай я, мастер был бы тут в тот же день. Я всё подставляю сегодняшнюю ржавчину во вчерашнюю ванную."
        - kind: explore
          said: ["и что сантехник ответил?", "так должна была шуметь или нет", "а мастер что говорит", "он считает можно было заметить?", "что он сказал про шум", "ну и что он тебе на это"]
          answer: "Сказал, что они гниют молча. Во второй раз сказал то же самое, только медленнее."
        - kind: reframe
          said: ["поверь сантехнику, он спец", "ты же не сантехник", "мастеру виднее", "ты не обязана разбираться в трубах", "хоть третий раз спроси, ответ тот же", "послушай профессионала"]
          answer: "У него это третья такая труба за месяц. У меня из инструмента одна отвёртка, и я с ним ещё спорю."
        - kind: validate
          said: ["тяжело вот так все прокручивать", "ты себя совсем извела", "жутко что оно все время там было", "еще и стену раскурочили, сочувствую", "мучительно искать что упустил", "бедный, второй раз переспрашиваешь"]
          answer: "Я уже тысячу своих утр {перебрала|перебрал}. И не по себе от того, какие они все были обыкновенные."
        - kind: me_too
          said: ["у нас тоже в стене текло и никто не знал", "я тоже потом всегда ищу знаки", "у меня бойлер рванул без предупреждения", "так же мастера допрашивал", "та же фигня была, год не замечали", "у родителей так же стык сгнил, ни звука"]
          answer: "Вот и у тебя так. И мне ведь в голову не придёт, что это твой недосмотр. С чужими трубами всё почему-то ясно."
        - kind: joke
          said: ["надо было стену стетоскопом слушать?", "ты ж не экстрасенс по трубам))", "ага, каждое утро плитку отбивать для проверки", "труба смску не пришлет", "кто вообще со стенами по утрам общается лол", "ахах у тебя что эхолот встроен"]
          answer: "«Доброе утро, стена, жалобы есть?» М-да. За такого человека я бы {сама|сам} {забеспокоилась|забеспокоился}."
        - kind: explore
          said: ["а почему труба лопнула?", "что было со стыком", "сколько лет этому стыку", "кто его замуровал", "что он нашел в стене", "что именно сломалось"]
          answer: "Один стык, лет сорока от роду, потихоньку проржавел. Кто-то когда-то заложил его плиткой и пошёл обедать. Металл становился всё тоньше, пока не кончился."
    - confides: "Она в выходном пальто и пирог несёт ровно-ровно. Я {отошла|отошёл} от окна, чтобы она меня не увидела."
      topics:
        - kind: reframe
          said: ["труба лопнула бы и при тебе", "могло рвануть в любой день", "твой отъезд тут ни при чем", "а если б ты на работе был, то же самое", "просто совпало так", "дома бы ты ржавчину не остановила"]
          answer: "Труба ведь могла лопнуть и днём, пока я на работе. Об этом я как-то не {думала|думал}."
        - kind: reframe
          said: ["праздник же не отменился, просто переехал", "она едет к сыну с пирогом, все норм", "у сына может еще лучше посидят", "главное с семьей а не где", "почему без праздника, он будет", "зато посуду не ей мыть"]
          answer: "Пирог и правда поехал в гости, а не в мусорку. И стол у сына больше, и посудомойка есть."
        - kind: reframe
          said: ["ты имеешь право уезжать", "не сидеть же дома трубы сторожить", "отдохнуть сутки не преступление", "все люди куда то ездят", "что плохого в том что захотелось уехать", "ты заслужила выходной"]
          answer: "Это был первый выезд с весны. Другой вариант, видимо, пожизненно дежурить у стены в ванной."
        - kind: reframe
          said: ["виновата ржавчина а не одна ночь", "праздник испортил старый стык а не ты", "сорок лет гнило а крайняя ты", "можно ей сочувствовать и не винить себя", "все претензии к трубе", "это коррозия ей день рождения сорвала"]
          answer: "Сорок лет против одной ночи. Если делить по-честному, стыку полагается побольше моего."
        - kind: small_step
          said: ["поздравь ее", "купи ей цветы", "подари что нибудь приятное", "позвони и скажи с днем рождения", "пригласи ее потом на чай с тортом", "открытку в дверь положи"]
          answer: "Подарок у меня с прошлого месяца лежит. Лейка, представь себе. Пожалуй, лучше будут хризантемы."
        - kind: validate
          said: ["грустно на такое смотреть", "ох, пирог под полотенцем, аж сердце сжалось", "конечно обидно за нее", "еще и пушка эта гудит весь день", "понимаю, тебе ее очень жалко", "тоскливо вот так у окна стоять"]
          answer: "Меня это полотенце и добило. Она ведь уже скатерть нагладила. А пушку я пятками через пол чувствую."
        - kind: explore
          said: ["она выглядела расстроенной?", "она сама сказала что праздник испорчен?", "а ей плохо у сына?", "может она и не против", "какое у нее настроение было", "а сама она что про перенос говорит"]
          answer: "Она объясняла таксисту, как ехать. Вид, честно говоря, был обычный. Трагедию я {добавила|добавил} от себя, из окна."
        - kind: explore
          said: ["а дома ты бы что сделал?", "ты бы правда смогла это остановить?", "что изменилось бы если б ты осталась", "ты бы вообще проснулся?", "труба знала что ты уезжаешь?", "ну остался бы и что"]
          answer: "Говорят, рвануло часа в три ночи. Я бы {спала|спал}, а потом {искала|искал} в темноте вентиль."
        - kind: me_too
          said: ["у меня тоже все ломается стоит уехать", "я тоже себя виню когда отдыхаю", "раз в год выберусь и обязательно чп", "я как то думала что маме юбилей сорвала", "знакомо, сам себя за поездку грыз", "я тоже уехала раз а дома беда, до сих пор корю"]
          answer: "И у тебя так? Будто счёт приносят за то, что было хорошо. А мне ведь было хорошо, вот что неловко."
        - kind: explore
          said: ["а что тут на самом деле сыграло роль?", "какие еще были причины", "сколько тут правда твоей вины", "как бы ты поделила вину", "из за чего на самом деле перенесли праздник", "кто еще к этому причастен"]
          answer: "Старый стык, сорок лет воды, тот, кто его замуровал, и пушка, которую не перекричишь. Я появляюсь ближе к концу и покупаю билет на электричку."
    - confides: "Листок уже второй. На первом кончилось место, а я ещё не {дошла|дошёл} до пианино."
      topics:
        - kind: reframe
          said: ["коррозия это просто правда", "ты не выкручиваешься, это факт", "в акте причина а не приговор", "так и было, специалисты же написали", "ты не коррозия", "это не отмазка а заключение"]
          answer: "Графа и правда называется «Причина». Я весь акт {осмотрела|осмотрел}, графы «Злодей» там нет."
        - kind: reframe
          said: ["не всегда кто то виноват", "вещи иногда просто ломаются", "бывает что виноватых нет", "железо ржавеет само", "жить в квартире не значит быть виноватым", "это несчастный случай и все"]
          answer: "Просто сломалось, и никто этого не делал. Выговорить могу, но ощущение, будто ступеньки под ногой не оказалось."
        - kind: small_step
          said: ["выкинь этот листок", "порви объяснительную, ее никто не просил", "подпиши акт и все", "отложи ручку", "оставь одно слово, хватит", "не надо ничего дописывать"]
          answer: "Его и правда никто не ждёт. Уберу, пожалуй, пока в ящик и посмотрю, рухнет ли что-нибудь."
        - kind: reframe
          said: ["не бери вину на себя, ук только обрадуется", "с такой бумажкой на тебя весь ремонт повесят", "за стояк отвечает управляйка", "не вздумай это отдавать, выплату не дадут", "ей нужна компенсация а не твое признание", "юридически ты себе только навредишь"]
          answer: "Ох. Мои шесть строчек могут ей ещё и выплату затянуть. Вот это уже была бы и правда моя работа."
        - kind: reframe
          said: ["переживать можно и без вины", "сочувствовать не значит быть виноватой", "от твоего самоедства ей не легче", "и так видно что тебе не все равно", "заботу можно показать по другому", "не винить себя не значит быть черствым"]
          answer: "Кажется, я ношу ей свою вину вместо апельсинов. Пользы ей от этого пока никакой."
        - kind: common_humanity
          said: ["все после такого думают если бы да кабы", "это по человечески, искать виноватого", "вина дает ощущение контроля", "трудно принять что от тебя ничего не зависело", "нормально искать причину в себе после шока", "любой бы на твоем месте перебирал варианты"]
          answer: "Кажется, мне даже легче быть {виноватой|виноватым}. Тогда получается, что от меня что-то зависело."
        - kind: explore
          said: ["а что ты там пишешь?", "что в этих шести строчках", "в чем признаешься то", "зачем тебе это объяснение", "кому ты его отдашь", "и что там после я"]
          answer: "«Я {уехала|уехал}. Я не {прислушивалась|прислушивался}. Я подолгу стою под душем». Дальше хуже. Кому это отдавать, не знаю."
        - kind: explore
          said: ["а если бы у нее лопнуло ты бы ее винила?", "если б тебя залили сверху, сосед был бы виноват?", "а жил бы тут другой человек?", "разве труба ржавела от того что ты там живешь", "других ты бы тоже обвинил?", "случись такое у друга, он был бы виноват?"]
          answer: "Любому другому я бы {сказала|сказал} «вот не повезло» и чайник {поставила|поставил}. Правило, похоже, действует в одной квартире."
        - kind: me_too
          said: ["я тоже вечно за все извиняюсь", "я бы тоже накатала объяснительную", "такой же, всегда крайним себя назначаю", "узнаю себя", "у меня тоже все с я виновата начинается", "я сам такие покаянные письма писал"]
          answer: "Значит, нас таких двое. Могли бы уже и бланк для нас завести, подлиннее."
        - kind: validate
          said: ["сколько же вины ты на себе тащишь", "шесть строчек с я, больно читать", "тяжело тебе с этим листком", "одного слова будто мало для такой беды", "еще и бумажки эти, сочувствую", "ох как же ты себя мучаешь"]
          answer: "Одно слово такое маленькое рядом с её потолком. Сижу с самого ужина, уже рука затекла."
        - kind: explore
          said: ["а почему кто то обязательно виноват?", "а если никто не виноват", "что будет если перестать себя винить", "почему выходит будто тебе все равно", "кому легче от твоей вины", "чем тебя пугает слово коррозия"]
          answer: "Если никто не виноват, значит, на дорогого человека может просто так протечь потолок. Мне это совсем не нравится. А пока виню себя, я вроде как на посту."
    - confides: "Кусок из серединки, где начинки больше. Стою с тарелкой в прихожей и слушаю, как она добирается до верхних нот."
      topics:
        - kind: reframe
          said: ["она пирог принесла, значит не злится", "врагам пироги не носят", "это же знак мира", "она тебя не винит", "да она тебя любит просто", "тебя давно простили"]
          answer: "Она его на этаж вверх несла, с её-то коленом. С врагами так, пожалуй, не поступают."
        - kind: reframe
          said: ["тарелку занесешь это приглашение", "она по тебе скучает", "она дает повод зайти", "ей нужна ты а не потолок", "записка значит заходи в гости", "ей обиднее что ты прячешься"]
          answer: "У неё сервиз на двенадцать персон. Не может ей так уж не хватать этой тарелки. Ох."
        - kind: small_step
          said: ["помой тарелку и занеси", "просто зайди и скажи спасибо", "спустись к ней на чай", "спроси как прошел день рождения", "хватит на цыпочках, постучи", "сходи поговори, только без извинений"]
          answer: "Я раз десять {извинилась|извинился} и ни разу не {спросила|спросил}, как прошёл праздник. А мне ведь интересно."
        - kind: small_step
          said: ["пустую тарелку не возвращают", "испеки что нибудь в ответ", "положи туда конфет", "купи к чаю и отнеси", "верни с печеньками", "отнеси ей на этой тарелке блинов"]
          answer: "Я умею шарлотку. Не потолок, конечно, хотя по твёрдости, говорят, похоже."
        - kind: reframe
          said: ["ты ничего не разоряла, это труба", "одна протечка не делает тебя плохим соседом", "пятно это не разоренный дом", "от тебя и хорошего много было", "ты ей ничего не должен за случайность", "ну какие одни неприятности"]
          answer: "Вообще-то я ей и сумки ношу, и показания передаю. Шесть лет так, а считаю почему-то одну ночь."
        - kind: small_step
          said: ["съешь пирог", "ешь давай пока свежий", "просто прими ее доброту", "ставь чайник и наслаждайся", "позволь о себе позаботиться, попробуй кусочек", "сначала пирог потом страдания"]
          answer: "Я на него смотрю как на повестку. А он с яблоками и пахнет на всю прихожую. Схожу, пожалуй, за вилкой."
        - kind: explore
          said: ["пианино живое?", "это она играет?", "инструмент сильно пострадал", "клавиши работают?", "значит пианино уцелело?", "что с пианино в итоге"]
          answer: "Это она, идёт от басов вверх. Две клавиши глухие, остальные звучат. Я перед каждой дышать перестаю."
        - kind: explore
          said: ["как думаешь зачем она принесла пирог", "стала бы она угощать если б злилась?", "чего ты боишься если зайдешь", "почему ты от нее прячешься", "что по твоему значит записка", "а что мешает спуститься"]
          answer: "Наверное, просто хочет меня видеть. А я боюсь, что она будет ласковая и я разревусь на её сыром ковре."
        - kind: me_too
          said: ["я тоже от соседки пряталась", "сам избегаю людей когда стыдно", "мне от доброты тоже только хуже", "я так месяц мимо двери крался", "было такое, боялась зайти а зря", "знакомо, я тоже на цыпочках ходила"]
          answer: "То есть тебе знакомо это: сначала послушать у двери, потом выходить. Утомительное занятие, оказывается."
        - kind: validate
          said: ["трудно принимать доброту когда стыдно", "неделю на цыпочках, как же ты устала", "от такой записки расплакаться можно", "страшно ей в глаза смотреть, понимаю", "тебе ее не хватает наверно", "ох как это трогательно и больно"]
          answer: "Я по ней скучаю, вообще-то. Мы почти каждый день минут по десять на площадке стояли. А теперь я знаю, какая ступенька гулкая."
  life:
    - kind: explore
      said: ["вы с соседкой дружите?", "давно ее знаешь", "какая она вообще", "какие у вас отношения", "расскажи про соседку", "раньше нормально общались?"]
      answer: "Шесть лет, с самого переезда. Она преподавала в музыкальной школе, у неё мои запасные ключи и своё мнение о моих цветах."
    - kind: explore
      said: ["страховка есть?", "кто платит за ремонт", "дорого выйдет?", "она денег требует?", "а управляющая компания что", "кто будет возмещать"]
      answer: "Это стояк, так что платить вроде бы должна управляющая компания. Зоя Павловна о деньгах и не заикалась."
    - kind: explore
      said: ["сильно залило?", "что пострадало", "жить там можно?", "а у тебя самой что с квартирой", "большой ущерб?", "много всего испортилось?"]
      answer: "Потолок в комнате, ковёр и крышка пианино. Жить можно. А у меня почти сухо, и от этого особенно неудобно."
    - kind: explore
      said: ["а куда ты ездила", "зачем уезжал", "хоть отдохнуть удалось?", "надолго уезжала?", "где ты был в ту ночь", "что за поездка была"]
      answer: "На сутки к друзьям на дачу. Была баня, и спалось прекрасно, чего я себе теперь простить не могу."
    - kind: explore
      said: ["ты всегда себя во всем винишь?", "кто нибудь еще считает тебя виноватой", "есть с кем поговорить об этом", "близкие что говорят", "тебе кто нибудь помогает", "ты кому нибудь рассказывал как тебе плохо"]
      answer: "Сестра говорит, я и за погоду извинюсь. Больше меня никто не винит, так что приходится всё {самой|самому}."
    - kind: compliment
      said: ["ты хорошая соседка", "раз так переживаешь значит совесть есть", "ей с тобой повезло", "другой бы вообще дверь не открыл", "ты очень порядочный человек", "у тебя доброе сердце"]
      answer: "Я просто к ней очень {привязана|привязан}. Хочется опять быть тем человеком сверху, которого не слышно."
