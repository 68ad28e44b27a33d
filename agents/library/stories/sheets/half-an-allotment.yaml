# Model-written.
en:
  rounds:
    - confides: "I've had the pen out twice. They've drawn the new line straight through the rhubarb, which doesn't know yet."
      topics:
        - kind: validate
          said: ["i'm so sorry, that's a real loss", "you put years into that ground", "you never chose to give it up", "it's okay to grieve it", "of course it hurts to sign that", "handing over something you built is heartbreaking"]
          answer: "Thank you for not saying half is plenty. I know it's the sensible thing, and I hate it."
        - kind: validate
          said: ["it's awful when your body can't do what it used to", "from digging all day to resting after one can, that's cruel", "four years of illness takes so much", "you must miss being strong", "so frustrating to want to and not be able", "it's unfair how much being ill has stolen"]
          answer: "I used to carry two at once and think about something else. Now I know what water weighs. I never wanted to know."
        - kind: reframe
          said: ["you still have half", "a smaller plot can still be lovely", "half is better than none", "less ground means you can enjoy it more", "you're keeping a part, not quitting", "it's a sensible way to keep gardening"]
          answer: "I'm keeping the end with the shed, and I'll be glad of it by summer. Today I can only see the other end."
        - kind: compliment
          said: ["you dug all that, nobody can take it away", "your work is still in that soil", "whoever gets it is lucky", "be proud of what you made there", "that ground is good because of you", "all those years of digging still count"]
          answer: "It was brambles and half a bedstead when I got it. Now you can push your hand in to the wrist. They'll think it just came like that."
        - kind: reframe
          said: ["you bought the beans anyway", "you're still a gardener", "i love that you got those seeds", "you still carry the can, even with rests", "resting doesn't make you any less of a grower", "that packet says you haven't given up"]
          answer: "They were in my basket before I'd thought. Scarlet runners. Some part of me hasn't been reading the letters from the hospital."
        - kind: small_step
          said: ["try raised beds", "grow the beans in pots at home", "get a hose or a smaller can", "could someone help with the heavy work", "put a stool by the beds", "a windowsill garden might be easier"]
          answer: "I may come round to some of that. I've a catalogue with the corners turned down. It's only that I liked the heavy part."
        - kind: small_step
          said: ["you don't have to sign today", "let the form wait a bit", "take your time with it", "have a tea and fill the hot water bottle first", "go and say goodbye to that half before you sign", "leave it till tomorrow"]
          answer: "They don't need it till the end of the month. It can sit under the hot-water bottle a while, and we'll both keep warm."
        - kind: me_too
          said: ["i have a chronic illness too", "i had to give up running when i got sick", "my back took my garden from me", "same, i rest after a shower now", "my dad had to give up his plot", "i know what it's like to lose what you love to pain"]
          answer: "So you've seen one of these forms, of one sort or another. I'm sorry. It's a relief not to have to explain why it's more than vegetables."
        - kind: explore
          said: ["what did you grow there?", "tell me about your allotment", "what will you miss most?", "which half are you giving up?", "how long have you had the plot?", "what did you love about it?"]
          answer: "Eleven years I've had it. The far half is potatoes, rhubarb, and the asparagus I waited three springs for. It gets the last of the sun."
        - kind: explore
          said: ["why do you have to give it up?", "did they make you give up half?", "whose idea was it?", "couldn't you keep it all?", "why now?", "what made you agree?"]
          answer: "Nobody made me. The far end went to thistles two summers running, and there are people waiting. I could stand being ill better than I could stand looking at it."
    - confides: "I'm still on the stairs. I'd ironed something, in two sittings. The pudding I was taking is on the hall table with foil on."
      topics:
        - kind: validate
          said: ["two days of resting and still no, that's so unfair", "you did everything right and it wasn't enough, i'm sorry", "how gutting, you were so close", "one shoe on, that's heartbreaking", "what a let down after all that planning", "your body didn't keep its side of the deal"]
          answer: "I'd paid in advance, that's what gets me. Two whole days of lying still, and there's no desk to take the receipt to."
        - kind: validate
          said: ["it's exhausting always being the one to cancel", "sending that message again must hurt", "it's lonely missing everything", "no wonder you're sick of it", "you just wanted to be there with them", "never being able to count on plans is awful"]
          answer: "My phone writes it for me now. I put “so” and it offers “sorry”. I used to be the one who stayed to wash up."
        - kind: reframe
          said: ["it's not your fault", "the illness cancelled, not you", "you're not flaky, you're in pain", "you didn't let anyone down", "you tried as hard as anyone could", "listening to your body isn't failing"]
          answer: "I did get as far as a shoe. It would be fairer if the illness had to send its own messages and sign them."
        - kind: reframe
          said: ["she sent a heart, she understands", "your friend still loves you", "they keep inviting you because they want you", "she isn't annoyed", "real friends get it", "they'll be missing you tonight"]
          answer: "Four years, and she still lays me a place. I don't doubt her. I'd just like to give her the chance to be bored of me in person."
        - kind: small_step
          said: ["could she come to you instead?", "ask them to video call you in", "invite her round for leftovers tomorrow", "suggest something shorter at your place", "have a sofa dinner with friends", "ring her later for the gossip"]
          answer: "She'd come, if I asked. I might, for tomorrow, with whatever's left in a tub. I'd get the report on who said what."
        - kind: small_step
          said: ["take the shoe off and get comfy", "go and lie down with the hot water bottle", "order something nice for yourself", "put a film on and be gentle with yourself", "get into pyjamas, you've done enough", "have a cry and a cup of tea"]
          answer: "In a minute. While the shoe's on, I'm sort of still going. Then it's the sofa, and I suppose I've a whole pudding."
        - kind: me_too
          said: ["i cancel all the time because of my health", "i've sat on the stairs fully dressed too", "same, i save up energy and still crash", "my migraines do this to me", "i know that usual message so well", "i missed my friend's wedding from a flare"]
          answer: "Then you know the stair. I'm sorry you do. There must be quite a dinner party of us, all in our good clothes in different halls."
        - kind: explore
          said: ["what were you looking forward to?", "what will you miss most about tonight?", "what are her dinners like?", "who was going to be there?", "what do you love about those evenings?", "what did you want from the night?"]
          answer: "The bit after pudding, when nobody gets up and everyone talks rubbish. I miss that more than the big things."
        - kind: explore
          said: ["how bad is the pain now?", "where does it hurt?", "can you get up the stairs okay?", "is there anything that eases it?", "what do you need right now?", "does it often flare like this?"]
          answer: "It's hips and back tonight, like flu in the bones. Heat helps a bit. I'll get up these stairs in my own time, sitting down if need be."
        - kind: explore
          said: ["what's the usual message?", "what did you write to her?", "what did you tell joanna?", "what do you say when you cancel?", "did you tell her how bad it is?", "what did the text say?"]
          answer: "“So sorry, not going to make it, have a lovely time.” I leave out the two days and the shoe. It reads as if something better had come up."
        - kind: explore
          said: ["who is joanna?", "how long have you known her?", "are you two close?", "tell me about your friend", "how did you meet joanna?", "is she a good friend?"]
          answer: "We shared a desk at my first job, and she's been feeding me ever since. She knew me when I could run for a bus. She's never once sent me an article about my illness."
    - confides: "I stayed at that post until he'd gone into his shed, pretending to admire the hinge. Then I sat down on the path."
      topics:
        - kind: validate
          said: ["i believe you", "you're not making a fuss", "your pain is real", "you don't have to prove anything", "you aren't imagining it or exaggerating", "you know your own body, trust it"]
          answer: "That's restful. I hadn't noticed how much of my day goes on explaining."
        - kind: validate
          said: ["invisible illness is so lonely", "looking well isn't being well", "it hurts when nobody sees the effort", "people only see the outside", "you look fine is such a hard thing to hear", "he saw the smile and not the hand on the post"]
          answer: "People only ever meet me on my best mornings, since those are the ones I go out on. The rest of me has never been seen in public."
        - kind: compliment
          said: ["you made it to the gate, that's huge", "i see what that walk took", "getting there was a real achievement", "well done for going at all", "that was your marathon", "it takes such strength to do that in pain"]
          answer: "Six hundred yards, two walls and a bus shelter. I know every place to sit in this postcode. It's nice to have it entered in the record."
        - kind: sides
          said: ["ugh, the yoga advice", "why is it always yoga", "he can shove his downward dog", "nobody asked for his medical opinion", "as if you hadn't tried everything in four years", "people are so clueless"]
          answer: "That's my nineteenth yoga. It's just ahead of turmeric and a long way clear of cold swimming. I should get a card stamped."
        - kind: reframe
          said: ["he meant well, he just doesn't know", "he was probably glad to see you", "it was his clumsy way of being kind", "healthy people can't imagine it", "his comment says nothing about how ill you are", "he didn't know what else to say"]
          answer: "He is glad to see me. Somebody's been watering my leeks, and he's never said a word. I'd just prefer the leeks without the yoga."
        - kind: small_step
          said: ["you could tell him it's actually hard", "you don't have to say thanks", "try saying i look better than i feel", "let people know what it costs you", "ask him for a hand or a chair", "it's okay to be honest when they ask"]
          answer: "“Better than I feel” might fit over a fence. I say thank you because it's shortest, and I've only so long on my feet."
        - kind: me_too
          said: ["i get told i look fine all the time", "i have an invisible illness too", "people tell me to try yoga as well", "same, i wonder if i'm faking", "even my doctor didn't believe me", "i doubt myself on good days too"]
          answer: "You too. Well, I believe you, without a moment's thought. It's odd how easy that is in this direction."
        - kind: explore
          said: ["what did it take to get there?", "how far did you walk?", "how are you really feeling?", "what do you wish he could see?", "will you pay for it tomorrow?", "what would you have liked him to say?"]
          answer: "An hour to dress, three stops on the way, and tomorrow in bed. I'd have liked “you got here, then”. That would have covered it."
        - kind: explore
          said: ["why do you think you're making a fuss?", "has someone told you that?", "what makes you doubt yourself?", "do people not believe you?", "would you choose this if you could help it?", "when does that doubt come?"]
          answer: "The first year, all the tests came back fine, and a doctor asked if I had hobbies. Now every good morning feels like evidence for his side."
        - kind: explore
          said: ["how was it to see the plot?", "was it nice being outside?", "what's growing at the moment?", "did you go in?", "did you enjoy any of the morning?", "how did your half look?"]
          answer: "From the gate I could see the leeks standing up, and it smelled of wet earth and someone's bonfire. That part was worth it."
        - kind: explore
          said: ["does he know you're ill?", "have you told the neighbour?", "who is the man from the next plot?", "does he know how bad it is?", "have you ever explained it to him?", "why did you thank him?"]
          answer: "He knows I've “not been too good”. I told him the once, over the fence, and I think he took it for a bad back. The full version needs a chair, so I say thank you."
    - confides: "I don't even remember that sack. That's what gets me. It was such an ordinary day that I didn't keep it."
      topics:
        - kind: validate
          said: ["you have every right to be angry", "anyone would be furious", "anger makes total sense", "be as mad as you like", "it's unfair and you're allowed to rage", "there's no shame in being angry about it"]
          answer: "I am angry. It's good to say so without having to add that others have it worse."
        - kind: validate
          said: ["you don't have to be brave", "nobody should have to be an inspiration", "you don't owe anyone a smile", "there's no right way to be ill", "drop the brave face with me", "you're allowed to fall apart sometimes"]
          answer: "People do like it when I'm marvellous. It's a second job, on top of the being ill. I'll take ten minutes off, then."
        - kind: validate
          said: ["of course you miss that person", "it's grief for your old self", "you're mourning the life you had", "that photo must have hurt", "it's a real bereavement", "missing your healthy body is natural"]
          answer: "It's like finding a picture of someone who moved away without saying. And there's no card for it, since I'm still here to open the post."
        - kind: reframe
          said: ["that person is still you", "you're still in there", "the laugh is still yours", "illness changed your body, not who you are", "you're more than what you can carry", "the one who loves that garden hasn't gone"]
          answer: "The laugh turns up now and then, it's true. It's the shoulder I miss. I'd like to be both of us again, just for an afternoon."
        - kind: compliment
          said: ["you are brave, you get through every day", "four years of pain takes courage", "you carry more now than that sack", "being angry doesn't make you less strong", "i think you're tougher than the one in the photo", "saying it honestly is brave"]
          answer: "That one couldn't have done a week of this. Made a terrible fuss about a splinter. It doesn't feel like courage, it just keeps being morning."
        - kind: small_step
          said: ["have a good shout", "let yourself cry over it", "punch a pillow", "write a letter to the person in the photo", "swear as much as you want", "put the picture away until you want it"]
          answer: "I might say a few words to the drawer. I had a good vocabulary, from the bindweed. It's one thing I can still do sitting down."
        - kind: me_too
          said: ["i miss who i was before i got ill", "old photos do that to me too", "i'm angry at my body as well", "same, i grieve the old me", "i can't look at pictures from before the accident", "i get ashamed of not coping better too"]
          answer: "So you've a before as well. I'm sorry. I hope yours and mine are off somewhere together, lifting things for no reason."
        - kind: explore
          said: ["what were you laughing at?", "tell me about that day", "who took the picture?", "what were you like then?", "what do you remember of that summer?", "who's the someone in the photo?"]
          answer: "Joanna took it. She'd just sat down backwards in the barrow and couldn't get out. We had so many potatoes that year, people hid from us."
        - kind: explore
          said: ["what do you miss the most?", "what makes you angriest?", "who are you angry at?", "what would you do with one day like that?", "what's the hardest thing to have lost?", "what do you wish you still had?"]
          answer: "Not planning. Just getting up to fetch a thing. And there's nobody to be angry at, which is the maddening part. I'd love a culprit."
        - kind: explore
          said: ["who says you have to be brave?", "why ashamed?", "what would braver even look like?", "where did you learn not to complain?", "do people expect you to stay positive?", "is there anyone you can be angry around?"]
          answer: "There's always someone in the paper who's got what I've got and has climbed something. And in our family you said “mustn't grumble” from the stretcher."
        - kind: explore
          said: ["what was the string for?", "why were you looking for string?", "did you find the string?", "what did you need to tie?", "what were you going to do with the string?", "what did you want string for?"]
          answer: "To tie up a bundle of canes I shan't be needing. It was my one job for today. I'd allowed for the drawer, but not for what was in it."
    - confides: "The fridge has a little shudder it does about every twenty minutes. I never knew that, when I was well. We've become quite close."
      topics:
        - kind: company
          said: ["i'll sit with you", "i'm here, no need to talk", "we can just be quiet together", "you're not alone tonight", "i'll keep you company for a while", "staying right here with you"]
          answer: "It still hurts. But my shoulders have come down, I've just noticed."
        - kind: validate
          said: ["you don't need to say anything wise", "no wisdom required at three am", "it can just be a rotten night", "there doesn't have to be a lesson", "it just sucks and that's all", "nobody's profound at this hour"]
          answer: "Good. People seem to think I must have learned something from all this. I've learned that it's ten past three."
        - kind: validate
          said: ["nights in pain are endless", "it's awful not finding any comfortable position", "everything's worse in the dark", "you must be so tired", "being awake while the world sleeps is lonely", "i'm sorry it hurts so much tonight"]
          answer: "Each position is good for about four minutes, and I believe in it every time. Then I look at the clock, and it's hardly moved."
        - kind: common_humanity
          said: ["someone else is awake across the road", "that lit window is company", "you're not the only one up", "maybe they're looking at your light too", "lots of people are sitting up tonight", "you and that window are keeping watch together"]
          answer: "I hadn't thought that I'm their lit window. I'll leave the lamp on, then. It's the nearest I've had to a shift in years."
        - kind: small_step
          said: ["make a warm drink", "refill the hot water bottle", "try a pillow under your knees", "tuck the blanket round you", "some heat might ease it", "how about a cup of tea"]
          answer: "The kettle's nine steps away, and I'm working up to it. Even when it doesn't help, it's something warm to hold."
        - kind: small_step
          said: ["put on an audiobook", "try the radio on low", "a podcast might pass the time", "watch something gentle", "listen to some quiet music", "plan your garden in your head"]
          answer: "There's a man on the radio about now who reads out the sea. Or I go down the rows in my head. I seldom get past the onions."
        - kind: reframe
          said: ["morning will come", "this night will end", "it'll be light in a few hours", "just get through one minute at a time", "you've got through nights like this before", "resting counts even if you don't sleep"]
          answer: "It always has so far. There's a blackbird who starts about half past four, and after him it's downhill."
        - kind: me_too
          said: ["i'm awake with pain too", "can't sleep either", "i know those three am hours", "i spend a lot of nights in a chair", "i'm the other lit window", "insomnia here as well"]
          answer: "Then you're another window. I'm sorry you know this hour, and I'm selfishly glad of you."
        - kind: explore
          said: ["who do you think is in that window?", "is that light often on?", "what can you see outside?", "do you know the neighbour who's up?", "why do you reckon they're awake?", "what's the street like at this hour?"]
          answer: "Second floor, yellow blind. It's on most nights. I've decided it's a baby, or someone learning the law. Otherwise it's just me and a fox."
        - kind: explore
          said: ["what usually helps on nights like this?", "do you want to talk or just sit?", "is there anything you need?", "what goes through your mind at night?", "are most nights this bad?", "want some distraction?"]
          answer: "Two or three a week are like this. Nothing helps much, but heat and a bit of rubbish talked make it go quicker. This is about right."
  life:
    - kind: explore
      said: ["what illness do you have?", "what's your diagnosis?", "how did it start?", "how long have you been sick?", "what are the symptoms?", "what's wrong, if you don't mind me asking?"]
      answer: "It's pain in the joints and muscles, and a tiredness that sleep doesn't touch. It began four years ago, like a flu that never packed up and left."
    - kind: explore
      said: ["is there any treatment?", "what do the doctors say?", "will it get better?", "have you tried a pain clinic?", "is it curable?", "are you getting proper medical care?"]
      answer: "I've a decent doctor now, and a clinic twice a year. Their word is “manage”. It isn't expected to get much worse, or to go."
    - kind: explore
      said: ["do you live alone?", "does anyone help you?", "who's there for you?", "have you got family nearby?", "can you talk to your friends about it?", "do you know others with the same thing?"]
      answer: "I'm on my own. My brother does the heavy shopping, and Joanna rings. They're good. I ration what I tell them, so they'll last."
    - kind: explore
      said: ["are you able to work?", "what did you do before?", "how do you spend your days?", "what can you still enjoy?", "what does a good day look like?", "what keeps you going?"]
      answer: "I do a few hours of accounts from the sofa. On a good day there's a short walk or a proper meal, one or the other. And I read seed catalogues like novels."
    - kind: explore
      said: ["who's getting the other half?", "do you know the new people?", "will you still go to the allotment?", "could you share it with someone?", "what will you plant in your part?", "could you teach whoever takes over?"]
      answer: "A young couple off the waiting list, with new gloves. I'll get down when I can. Somebody will have to tell them not to dig up the asparagus."
    - kind: validate
      said: ["i wish i could take the pain away", "i hope you get more good days", "wishing you an easier week", "you didn't deserve any of this", "i hope it eases soon", "i can't fix it but i care"]
      answer: "That's a nice change from being fixed. An easier day or two would do me. I've got quite modest."
ru:
  rounds:
    - confides: "Я этот ключ уже два раза в карман {клала|клал}. Граница пройдёт прямо по смородине, а она ещё не знает."
      topics:
        - kind: validate
          said: ["мне очень жаль, это настоящая потеря", "столько лет вложено в эту землю", "отдавать не по своей воле больно", "по огороду тоже можно горевать", "конечно тяжело нести этот ключ", "как от сердца отрывать"]
          answer: "Спасибо, что без «тебе и половины хватит». Я знаю, что так разумно, и мне от этого тошно."
        - kind: validate
          said: ["ужасно, когда тело больше не слушается", "раньше копала весь день, а теперь лейка, как обидно", "болезнь столько отнимает", "ты скучаешь по своей силе", "тяжело хотеть и не мочь", "четыре года так жить, несправедливо"]
          answer: "Я их по две {носила|носил} и {думала|думал} о своём. А теперь знаю, сколько весит вода. Век бы не знать."
        - kind: reframe
          said: ["половина-то остаётся", "маленький огород тоже огород", "лучше часть, чем ничего", "меньше грядок, больше радости", "ты же не бросаешь совсем", "это разумно, так сил хватит"]
          answer: "Остаётся край у сарая, и к лету я ему, наверное, порадуюсь. Сегодня мне виден только другой край."
        - kind: compliment
          said: ["твой труд никто не отнимет", "всё, что ты вложила, осталось в земле", "соседям повезло с такими грядками", "гордись тем, что сделал", "эта земля живая благодаря тебе", "те годы не пропали зря"]
          answer: "Там были глина, пырей и спинка от кровати. А теперь рука по запястье уходит. Они решат, что так всегда и было."
        - kind: reframe
          said: ["а фасоль ты всё-таки купила", "ты всё равно огородник", "мне нравится этот пакетик семян", "лейку ты доносишь, пусть и с отдыхом", "отдыхать не стыдно, ты же продолжаешь", "раз семена куплены, душа ещё там"]
          answer: "Она оказалась в корзине раньше, чем я {подумала|подумал}. Вьющаяся, с красными цветами. Какая-то часть меня выписок не читает."
        - kind: small_step
          said: ["сделай высокие грядки", "посади фасоль дома в горшке", "поставь капельный полив или шланг", "попроси помочь с тяжёлым", "возьми лейку поменьше и скамеечку", "можно огород на подоконнике"]
          answer: "Может, до чего-то такого я и дозрею, уже присматриваюсь. Просто мне ведь нравилась как раз тяжёлая часть."
        - kind: small_step
          said: ["не обязательно нести сегодня", "пусть ключ пока полежит", "не торопись с этим", "сначала чай и грелка", "съезди попрощайся с грядками", "соседи подождут"]
          answer: "До мая им не к спеху. Пусть полежит возле грелки, погреемся вместе."
        - kind: me_too
          said: ["у меня тоже хроническая болезнь", "мне пришлось бросить бег из-за здоровья", "я из-за спины осталась без дачи", "сам теперь отдыхаю после душа", "мой папа так же отдавал огород", "знаю, как болезнь забирает любимое"]
          answer: "Значит, и тебе знаком такой ключ, в том или ином виде. Жаль. Хорошо хоть не надо объяснять, что дело не в овощах."
        - kind: explore
          said: ["что ты там выращивала?", "расскажи про свой огород", "чего жальче всего?", "какую половину отдаёшь?", "давно у тебя дача?", "что ты там больше всего любил?"]
          answer: "Одиннадцать лет этой даче. Уходит дальняя половина: картошка, клубника и смородина из бабушкиных черенков. Там солнце дольше всего."
        - kind: explore
          said: ["а почему приходится отдавать?", "тебя заставили?", "чья это была идея?", "нельзя оставить всё себе?", "почему именно сейчас?", "почему ты согласилась?"]
          answer: "Никто не заставлял. Дальний край два лета стоял в бурьяне, а соседям сажать негде. Смотреть, как зарастает, оказалось ещё хуже, чем отдать."
    - confides: "Так и сижу на табуретке. Рубашка выглажена, в два приёма. Рядом стоит подарок с бантом, тоже одетый."
      topics:
        - kind: validate
          said: ["два дня беречься и всё зря, как несправедливо", "всё по правилам, а оно всё равно, сочувствую", "как обидно, почти на пороге", "в одном ботинке, сердце сжимается", "столько готовиться и остаться дома", "тело не сдержало уговор"]
          answer: "Вперёд же уплачено, вот что обидно. Два дня лёжа, и некуда пойти с чеком."
        - kind: validate
          said: ["как же выматывает всё время отменять", "больно опять писать это сообщение", "одиноко всё пропускать", "ещё бы не надоело", "тебе просто хотелось быть со всеми", "ужасно, когда ничего нельзя планировать"]
          answer: "Телефон уже сам пишет. Я набираю «Жень», он предлагает «прости». А ведь я всегда {уходила последней|уходил последним}."
        - kind: reframe
          said: ["ты не виновата", "это болезнь отменила, а не ты", "ты не подводишь, тебе больно", "ты никого не обидел", "ты сделала всё возможное", "послушать тело это не слабость"]
          answer: "До ботинка-то дело дошло. По-честному, пусть бы болезнь сама писала эти сообщения и подписывалась."
        - kind: reframe
          said: ["сердечко же, тебя понимают", "друзья тебя всё равно любят", "раз зовут, значит ты им нужна", "никто не обижается", "настоящие друзья всё поймут", "тебя там сегодня будет не хватать"]
          answer: "Четвёртый год, а на меня всё равно ставят тарелку. В Жене я не сомневаюсь. Хотелось бы только надоесть уже лично."
        - kind: small_step
          said: ["может позвать их к себе?", "подключись по видео", "пусть завтра заедут с тортом", "предложи встретиться ненадолго у тебя", "попроси показать квартиру по телефону", "позвони потом, узнаешь все сплетни"]
          answer: "Женя приедет, если попросить. Может, и попрошу, на завтра, с остатками в контейнере. Заодно доложит, кто что сказал."
        - kind: small_step
          said: ["снимай ботинок и ложись", "возьми грелку и плед", "закажи себе что-нибудь вкусное", "включи кино и пожалей себя", "переоденься в пижаму, на сегодня хватит", "поплачь и выпей чаю"]
          answer: "Сейчас. Пока ботинок на мне, я вроде как ещё иду. А потом диван, и конфеты из подарка, видимо, мои."
        - kind: me_too
          said: ["я тоже вечно отменяю из-за здоровья", "сама сидела одетая в прихожей", "тоже коплю силы, а потом накрывает", "у меня так с мигренями", "знаю это сообщение наизусть", "я из-за обострения свадьбу друга пропустил"]
          answer: "Значит, и у тебя есть такая табуретка. Жаль. Нас, наверное, на целое застолье наберётся, нарядных, по разным прихожим."
        - kind: explore
          said: ["чего ты ждала от вечера?", "чего тебе там больше всего хотелось?", "как у вас обычно проходят посиделки?", "кто там будет?", "что ты любишь в таких встречах?", "о чём жалеешь больше всего?"]
          answer: "Больше всего я люблю, когда все уже перебрались на кухню и несут чепуху. По этому я скучаю даже сильнее, чем по поездкам."
        - kind: explore
          said: ["сильно болит сейчас?", "где болит?", "до кровати дойдёшь?", "что-нибудь облегчает?", "что тебе сейчас нужно?", "часто так прихватывает?"]
          answer: "Сегодня спина и бёдра, как при гриппе, только в костях. Тепло немного помогает. До дивана доберусь, по стеночке, не впервой."
        - kind: explore
          said: ["а что ты обычно пишешь?", "что ты написала?", "что было в сообщении?", "что говоришь, когда отменяешь?", "женя знает, как тебе плохо?", "то же, что обычно, это что?"]
          answer: "«Жень, прости, сегодня никак, хорошо вам посидеть». Про два дня и ботинок не пишу. Со стороны выходит, будто у меня нашлись дела поинтереснее."
        - kind: explore
          said: ["а кто это, женя?", "давно вы знакомы?", "вы близко дружите?", "расскажи про женю", "как вы познакомились?", "женя хороший друг?"]
          answer: "Мы дружим с первой работы, сидели за одним столом. Женя помнит, как я {бегала|бегал} за автобусом. И за всю болезнь ни одной присланной статьи про чудо-лечение."
    - confides: "Я у этого столбика {стояла|стоял}, пока он не ушёл в теплицу. {Делала|Делал} вид, что изучаю петли. А потом {села|сел} прямо на дорожку."
      topics:
        - kind: validate
          said: ["я тебе верю", "ты не преувеличиваешь", "твоя боль настоящая", "не надо ничего доказывать", "ты не выдумываешь и не ноешь", "ты лучше всех знаешь своё тело"]
          answer: "Прямо выдохнуть можно. Оказывается, у меня полдня уходит на объяснения."
        - kind: validate
          said: ["с невидимой болезнью очень одиноко", "хорошо выглядеть не значит хорошо себя чувствовать", "обидно, когда усилий никто не видит", "люди видят только снаружи", "больно слышать про цветущий вид", "улыбку он заметил, а руку на столбике нет"]
          answer: "Меня ведь встречают только в лучшие дни, в остальные я не выхожу. Большую часть меня никто никогда не видел."
        - kind: compliment
          said: ["ты добралась, это огромное дело", "я вижу, чего стоила эта дорога", "дойти туда уже победа", "молодец, что вообще выбрался", "для тебя это марафон", "сколько силы нужно, чтобы идти через боль"]
          answer: "Автобус, потом шестьсот метров, две лавочки и пень. Я тут знаю всё, на что можно сесть. Приятно, что это занесли в протокол."
        - kind: sides
          said: ["ох уж эти советчики", "закаляться, ну конечно", "пусть сам в прорубь лезет", "его кто-то спрашивал?", "будто ты за четыре года всего не перепробовала", "бесят такие знатоки"]
          answer: "Закаляться мне советуют в девятнадцатый раз. Идёт вровень с лопухом и сильно опережает пиявок. Пора заводить таблицу."
        - kind: reframe
          said: ["он по-доброму, просто не знает", "сосед, наверное, рад тебя видеть", "это он так неуклюже заботится", "здоровому не понять", "его слова ничего не говорят о твоей болезни", "он не знал, что ещё сказать"]
          answer: "Он и правда рад. Кто-то всё лето поливает мой лук и молчит. Мне бы только лук без закаливания."
        - kind: small_step
          said: ["скажи ему, что на самом деле тяжело", "не обязательно благодарить", "отвечай: выгляжу лучше, чем чувствую", "можно говорить людям, чего это стоит", "попроси у него стул или помощь", "ответь честно в следующий раз"]
          answer: "«Это только фасад» через забор, пожалуй, пролезет. Я говорю спасибо, потому что так короче, а стоять я могу недолго."
        - kind: me_too
          said: ["мне тоже говорят, что по мне не скажешь", "у меня тоже болезнь, которую не видно", "а мне советуют йогу и не нервничать", "сам иногда думаю, не симулирую ли", "мне даже врач не верил", "в хорошие дни я тоже в себе сомневаюсь"]
          answer: "И у тебя так. Ну, я тебе верю, ни секунды не думая. Удивительно, как это легко в чужую сторону."
        - kind: explore
          said: ["чего тебе стоило дойти?", "далеко пришлось добираться?", "как ты на самом деле?", "что бы ты хотела, чтобы он увидел?", "завтра расплачиваться будешь?", "что хотелось услышать вместо этого?"]
          answer: "Час на сборы, три привала, и завтра лежать. А услышать хотелось что-нибудь вроде «о, какие люди, садись». Этого бы хватило."
        - kind: explore
          said: ["почему ты думаешь, что преувеличиваешь?", "тебе кто-то так говорил?", "откуда эти сомнения?", "тебе часто не верят?", "разве ты бы такое выбрал?", "когда приходит эта мысль?"]
          answer: "Первый год все анализы были хорошие, и один врач посоветовал найти увлечение. Теперь каждый сносный день как довод в его пользу."
        - kind: explore
          said: ["а как там на даче?", "приятно было выбраться?", "что сейчас растёт?", "ты зашла на участок?", "хоть немного порадовался?", "как твои грядки?"]
          answer: "От калитки видно, что лук стоит, и пахнет мокрой землёй и чьей-то баней. Вот ради этого стоило."
        - kind: explore
          said: ["а он знает, что ты болеешь?", "ты соседу рассказывала?", "сосед знает про твою болезнь?", "он в курсе, насколько всё серьёзно?", "ты ему объяснял?", "зачем ты его благодаришь?"]
          answer: "Знает, что я «прихварываю». Был один разговор через забор, и он, по-моему, решил, что это радикулит. Подробно я могу только сидя, вот и говорю спасибо."
    - confides: "Я ведь этих вёдер даже не помню, вот что обидно. Такой был обычный день, что и запоминать не {стала|стал}."
      topics:
        - kind: validate
          said: ["ты имеешь полное право злиться", "тут любой бы взбесился", "злость совершенно понятна", "злись сколько хочешь", "это несправедливо, и можно быть в ярости", "злиться не стыдно"]
          answer: "Да, злюсь. Хорошо сказать это и не добавлять, что другим ещё хуже."
        - kind: validate
          said: ["не обязательно держаться", "ты не должна быть героем", "ты никому не обязан улыбаться", "нет правильного способа болеть", "при мне можно не бодриться", "иногда можно и расклеиться"]
          answer: "Людям очень нравится, когда я молодцом. Это как вторая работа поверх болезни. Тогда возьму перерыв минут на десять."
        - kind: validate
          said: ["ещё бы не скучать", "ты горюешь по себе прежней", "это тоска по той жизни", "больно наткнуться на такое фото", "это настоящая утрата", "скучать по здоровому телу естественно"]
          answer: "Будто карточка человека, который уехал не попрощавшись. И соболезнований не положено, я же вот, дома."
        - kind: reframe
          said: ["этот человек всё ещё ты", "ты никуда не делась", "смех-то остался твой", "болезнь изменила тело, а не тебя", "ты больше, чем два ведра", "внутри ты тот же самый"]
          answer: "Смех иногда заходит, это правда. Мне рук тех не хватает. Побыть бы опять целиком, хоть до вечера."
        - kind: compliment
          said: ["ты и так держишься, каждый день", "четыре года с болью это мужество", "сейчас ты несёшь больше, чем те вёдра", "злость не делает тебя слабой", "по-моему, ты сильнее, чем на фото", "честно сказать об этом уже смелость"]
          answer: "Человек с фотографии и недели бы так не прожил, он из-за занозы скандалил. А на мужество не похоже. Просто каждый раз опять утро."
        - kind: small_step
          said: ["поори как следует", "дай себе поплакать", "поколоти подушку", "напиши письмо себе с этой фотографии", "выругайся от души", "убери снимок, пока не захочется"]
          answer: "Пожалуй, скажу пару слов в этот ящик. Запас у меня хороший, на пырее наработан. И это можно делать сидя."
        - kind: me_too
          said: ["я тоже скучаю по себе до болезни", "меня старые фото так же бьют", "сам злюсь на своё тело", "тоже горюю по прежней себе", "не могу смотреть снимки до аварии", "мне тоже стыдно, что плохо справляюсь"]
          answer: "Значит, и у тебя есть своё «до». Мне жаль. Надеюсь, те двое сейчас где-то вместе таскают тяжести без всякой надобности."
        - kind: explore
          said: ["над чем ты там хохочешь?", "расскажи про тот день", "кто снимал?", "какой ты была тогда?", "что помнишь из того лета?", "много было яблок?"]
          answer: "Это Женя снимает, прямо из тачки, откуда не может выбраться. Антоновки в тот год было столько, что знакомые от нас прятались."
        - kind: explore
          said: ["по чему скучаешь больше всего?", "что злит сильнее всего?", "на кого ты злишься?", "что бы сделал, будь один такой день?", "какая потеря самая тяжёлая?", "что хотелось бы вернуть?"]
          answer: "По тому, чтобы не рассчитывать. Просто встать и сходить за чем-нибудь. А злиться не на кого, это и бесит. Мне бы виноватого."
        - kind: explore
          said: ["а кто сказал, что надо держаться?", "почему стыдно?", "хорошо держаться это как?", "где тебя научили не жаловаться?", "от тебя ждут бодрости?", "есть при ком позлиться?"]
          answer: "Вечно где-нибудь пишут про человека с тем же, который взошёл на Эльбрус. А у нас в семье «ничего, нормально» говорили даже с носилок."
        - kind: explore
          said: ["а зачем тебе бечёвка?", "для чего искала бечёвку?", "бечёвка-то нашлась?", "что хотел подвязать?", "что собиралась делать с бечёвкой?", "зачем полез в ящик?"]
          answer: "Связать колышки, которые мне больше не понадобятся. Единственное дело на сегодня. На ящик силы были рассчитаны, а на фотографию нет."
    - confides: "Холодильник раз в двадцать минут вздрагивает. Раньше я этого за ним не {знала|знал}. Мы очень сблизились."
      topics:
        - kind: company
          said: ["я посижу с тобой", "я рядом, можно молчать", "давай просто помолчим вместе", "ты не одна этой ночью", "побуду тут, сколько нужно", "составлю тебе компанию"]
          answer: "Болит по-прежнему. А плечи, смотри-ка, отпустило."
        - kind: validate
          said: ["и не надо ничего мудрого", "в три ночи мудрость не требуется", "это просто паршивая ночь", "не обязательно искать в этом смысл", "плохо и всё тут", "никто не ждёт от тебя умных слов"]
          answer: "Вот и хорошо. А то все думают, что болезнь меня чему-то научила. Пока я знаю только, что четвёртый час."
        - kind: validate
          said: ["ночи с болью бесконечные", "мучительно, когда никак не улечься", "в темноте всё тяжелее", "как же ты устал", "одиноко не спать, когда все спят", "жаль, что так болит"]
          answer: "Каждой позы хватает минуты на четыре, и я каждый раз в неё верю. Потом смотрю на часы, а они почти там же."
        - kind: common_humanity
          said: ["напротив тоже кто-то не спит", "это окно тебе компания", "не ты один сейчас бодрствуешь", "может там тоже смотрят на твой свет", "много людей сейчас так же сидят", "вы с тем окном дежурите вдвоём"]
          answer: "А ведь для них горящее окно — это я. Тогда не буду гасить лампу. Хоть какое-то дежурство."
        - kind: small_step
          said: ["сделай себе тёплого чаю", "налей грелку", "подложи подушку под колени", "укутайся получше", "может тепло немного снимет", "выпей молока с мёдом"]
          answer: "До чайника девять шагов, я собираюсь с духом. Даже когда не помогает, есть что тёплое подержать."
        - kind: small_step
          said: ["включи аудиокнигу", "пусть радио тихонько бормочет", "послушай подкаст", "поставь старый добрый фильм", "может тихую музыку", "попланируй в уме грядки"]
          answer: "У меня для этого есть один чтец, который третий месяц читает мне «Обломова». Или иду в уме по грядкам. Дальше лука редко захожу."
        - kind: reframe
          said: ["утро обязательно придёт", "эта ночь закончится", "скоро рассветёт", "давай по одной минуте", "ты уже переживала такие ночи", "даже без сна это хоть какой-то отдых"]
          answer: "Пока каждый раз приходило. В пять выйдет дворник, а после него уже под горку."
        - kind: me_too
          said: ["я тоже не сплю от боли", "и мне не спится", "знаю эти четыре утра", "сам много ночей провёл в кресле", "считай, то окно моё", "у меня тоже бессонница"]
          answer: "Значит, ещё одно окно. Жаль, что тебе знаком этот час, и всё-таки хорошо, что ты тут."
        - kind: explore
          said: ["как думаешь, кто в том окне?", "там часто горит свет?", "что видно на улице?", "знаешь, кто там живёт?", "почему они не спят, интересно?", "какой двор в это время?"]
          answer: "Пятый этаж, жёлтая штора, горит почти каждую ночь. По моей версии, там младенец или диплом. А во дворе только кот."
        - kind: explore
          said: ["что обычно помогает в такие ночи?", "хочешь поговорить или помолчать?", "тебе что-нибудь нужно?", "о чём думается ночью?", "часто такие ночи?", "отвлечь тебя чем-нибудь?"]
          answer: "Две-три в неделю такие. Толком не помогает ничего, но с теплом и болтовнёй идёт быстрее. Вот как сейчас, в самый раз."
  life:
    - kind: explore
      said: ["чем ты болеешь?", "какой диагноз?", "как всё началось?", "давно это у тебя?", "какие симптомы?", "а что за болезнь, если не секрет?"]
      answer: "Болят суставы и мышцы, и усталость, которую сон не берёт. Четвёртый год. Началось как грипп, который забыл уйти."
    - kind: explore
      said: ["это лечится?", "что говорят врачи?", "лучше станет?", "в клинику боли обращалась?", "какой прогноз?", "тебя нормально лечат?"]
      answer: "Врач теперь толковый, хожу раз в полгода. Слово у них такое: «поддерживать». Сильно хуже не обещают, но и что пройдёт, тоже."
    - kind: explore
      said: ["ты один живёшь?", "тебе кто-нибудь помогает?", "кто рядом с тобой?", "родные близко?", "с друзьями можешь об этом говорить?", "знаешь кого-то с такой же болезнью?"]
      answer: "Живу {одна|один}. Брат возит тяжёлые сумки, Женя звонит. Они хорошие. Я им жалуюсь понемногу, чтобы надолго хватило."
    - kind: explore
      said: ["работать получается?", "чем занималась раньше?", "как проходят твои дни?", "что ещё приносит радость?", "какой у тебя хороший день?", "что тебя держит?"]
      answer: "Несколько часов веду чужую бухгалтерию с дивана. В хороший день или прогулка, или суп, одно из двух. И читаю каталоги семян, как романы."
    - kind: explore
      said: ["а что за соседи?", "кому отдаёшь половину?", "на дачу ездить будешь?", "может вести огород вместе с ними?", "что посадишь на своей части?", "будешь им подсказывать?"]
      answer: "Молодая пара слева, в новых перчатках. Буду выбираться, когда смогу. Кто-то же должен им сказать, что вон то не сорняк."
    - kind: validate
      said: ["хотелось бы забрать твою боль", "пусть будет побольше хороших дней", "здоровья тебе", "ты этого не заслужила", "пусть поскорее отпустит", "помочь не могу, но мне не всё равно"]
      answer: "Приятно, когда не лечат, а просто желают. Мне бы денёк-другой полегче. Запросы у меня теперь скромные."
