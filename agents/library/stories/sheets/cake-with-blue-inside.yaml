# Model-written.
en:
  rounds:
    - confides: "I'd put the test right at the bottom of the bin, under the peelings, and then made a potato salad to bring. Everyone said it was lovely."
      topics:
        - kind: reframe
          said: ["you can love your friends and still hurt", "its ok to not be happy for them right now", "being jealous doesnt make u a bad friend", "youre allowed to feel both", "nobody could be all smiles after that morning", "ur not mean your just sad for yourself"]
          answer: "I do love them. I just wanted it to be our cake, for once. I know what kind we would have."
        - kind: validate
          said: ["a negative test and a gender reveal on the same day is brutal", "im so sorry, 34 months is so long", "that must have been a punch in the gut", "one line again, heartbreaking", "what a cruel day", "three years of that, its so unfair"]
          answer: "I still take it to the window and tilt it, every time. Then four hours later there's a knife going into a cake. It was a lot for one Saturday."
        - kind: sides
          said: ["\"werent even trying\" ugh who says that", "that comment was so tactless", "id have wanted to throw the cake", "people need to stop bragging how easy it was", "not even trying, wow thanks guys", "your friends could of kept that bit to themselves"]
          answer: "They didn't mean a thing by it. But it's like hearing someone found a house down the back of the sofa. I bit right through the plate."
        - kind: common_humanity
          said: ["its not everyone, loads of couples struggle", "you only hear the announcements not the negatives", "infertility is way more common than ppl think", "bet someone else at that bbq was hurting too", "youre not the only ones", "so many go through this in silence"]
          answer: "I suppose nobody bakes a cake for the other result. There was a woman by the shed who got very busy with the cups. I did wonder."
        - kind: compliment
          said: ["you still clapped, that was generous", "you showed up even after that test", "ur a good friend for being there at all", "holding it together took real strength", "i couldnt have stayed, respect", "you smiled for them when it cost you a lot"]
          answer: "I've got good at it. I clap, I say \"when are you due\", and I save the rest for the car."
        - kind: reframe
          said: ["it could still happen for you", "dont give up hope", "your turn will come", "you'll have your own cake one day", "some couples take longer, hang in there", "im sure ur baby is on its way"]
          answer: "It might, and I know you'd give it to me if you could. I get that hope out fresh every month. Today it's just a bit heavy to lift."
        - kind: me_too
          said: ["we tried for years too", "i cried in the toilet at my friends reveal", "i know that one line so well", "same, every announcement stings", "going thru infertility myself", "me and my wife had the same, everyone pregnant but us"]
          answer: "You too. I'm sorry. It's such a rest not to have to explain how you can hug someone and mean it, and want to lie down on the lawn."
        - kind: explore
          said: ["do your friends know youve been trying?", "have you told them what ur going through", "did they know about the test", "does anyone at the party know", "would they have said that if they knew", "are they aware its hard for you"]
          answer: "They've no idea. We kept it quiet at first so it would be a surprise, and then it got too long to mention."
        - kind: explore
          said: ["how did your partner take it?", "was your other half there too", "did you two talk after", "does ur partner know about this mornings test", "how did you both get through the afternoon", "did anyone notice you were upset"]
          answer: "Chris saw the test too, and cheered loudest of anyone. Then we both offered to wash up, so as to face a wall for a bit."
    - confides: "I said \"ha, we'll see\" and passed the gravy. I've said it so often that it comes out by itself, like a receipt."
      topics:
        - kind: reframe
          said: ["wanting a baby doesnt stop it happening", "its not your fault", "you cant spoil it by wanting it", "theres no wrong way to want a child", "ur not doing anything wrong its just bad luck", "of course you want it badly, that isnt the cause"]
          answer: "I think I half wanted it to be my fault, because then there'd be something to fix. Plain bad luck has no handle on it."
        - kind: reframe
          said: ["just relax is a myth", "thats not how biology works", "relaxing isnt a fertility treatment", "stressed people get pregnant all the time", "your aunt isnt a doctor", "its medical, a holiday doesnt cure it"]
          answer: "The consultant said much the same. And I have tried. I once lay in a field trying not to want it, and checking whether that was working."
        - kind: sides
          said: ["its none of their business", "your uncle should mind his own", "what a rude thing to ask over lunch", "ugh relatives and their stupid advice", "tell them to shut up honestly", "how dare they, so insensitive"]
          answer: "He asked it with his mouth full, too. They're fond of us, really. But I'm enjoying hearing someone be as cross as I wasn't allowed to be."
        - kind: reframe
          said: ["that foot under the table is love", "your partner is on your side", "you two are a team", "at least youve got each other", "the foot thing made me tear up", "ur other half gets it, hold on to that"]
          answer: "It stayed there right through pudding. I got pins and needles and I wouldn't have moved for anything."
        - kind: joke
          said: ["ah yes portugal, the famous cure", "lol theres always a couple", "is portugal on prescription now", "tell auntie she can pay for the flights", "must be something in the custard tarts", "everyone knows a couple who went somewhere haha"]
          answer: "We've been to Portugal. We've given up coffee, and hot baths. It's a relief to talk to someone who doesn't know a couple."
        - kind: validate
          said: ["those comments hurt so much", "sorry you had to sit through that lunch", "exhausting having to smile at that", "being told to relax must sting", "like it wasnt painful enough already", "awful being put on the spot in front of everyone"]
          answer: "It's \"waiting\" that goes in deepest. As if we'd been sitting about. I've never worked so hard at anything in my life."
        - kind: me_too
          said: ["my family asks every christmas too", "i got told to just relax for years", "my mother in law does this", "same, for us it was a couple who got a dog", "ive had that exact lunch", "i hate the when are you having kids question, get it all the time"]
          answer: "So you've had the lunch as well. I think it's the same aunt, you know. I think she tours."
        - kind: small_step
          said: ["you can just say its private", "u dont owe them an answer", "tell them to stop asking", "have a line ready for next time", "youre allowed to leave the table", "agree a signal and change the subject"]
          answer: "\"We'll tell you if there's news\" might do it. I could practise in the car. Chris would happily knock over a jug on a signal."
        - kind: explore
          said: ["do your family know youre trying?", "have you told them its been three years", "do they know how much it hurts", "does anyone at that table know the truth", "what did you say back", "would they stop if u told them"]
          answer: "I said something vague and reached for the potatoes. Mum has guessed, I think. The rest believe we're busy with work and fond of a lie-in."
        - kind: explore
          said: ["what happened with the couple in portugal?", "what couple", "whats portugal got to do with it", "what did your aunt say exactly", "what was her story", "what advice did they give you"]
          answer: "They stopped thinking about it, had a week by the sea, and came home expecting. She's never actually met them, they're her hairdresser's. They get younger every time."
    - confides: "There's a box that says \"how long have you been trying\". Chris wrote the old answer from habit, and had to cross it out."
      topics:
        - kind: reframe
          said: ["your partner chose you, not just a baby", "they want a child with YOU", "they dont want someone else", "theyre sat right next to you cos they love you", "youre not replaceable", "ur partner is there filling the form, thats your answer"]
          answer: "Chris did once say, \"I don't want a baby, I want our baby.\" It was in a car park, in the first year. I haven't dared ask if it still stands."
        - kind: reframe
          said: ["this is happening to both of you", "its nobodys fault", "youre not doing this to them", "dont blame yourself for biology", "u arent holding anyone back, youre in it together", "its a shared problem not your failure"]
          answer: "It has both our names at the top of the form. Somehow I read it as one patient and one person who's been kept waiting."
        - kind: reframe
          said: ["you cant know it would be different with someone else", "might be just the same with anyone", "thats a what if with no answer", "no guarantee another person would change anything", "ur torturing yourself with an imaginary life", "who says it would have happened"]
          answer: "Even the doctors can't say that. I've invented this other person from nothing, and given them twins and a very nice kitchen."
        - kind: validate
          said: ["it hurts watching someone you love go without", "the toddler on the bus, oh my heart", "youre hurting for two", "those waiting rooms are so bleak", "same form again, im so sorry", "must ache seeing how good they are with kids"]
          answer: "It was the one with the puffed cheeks, the best one. The child got off, and Chris's face took a whole stop to come back."
        - kind: small_step
          said: ["tell your partner how you feel", "say this out loud to them", "talk to each other, dont carry it alone", "they might be thinking the exact same thing", "let them answer that fear themselves", "be honest tonight about whats in ur head"]
          answer: "I might. It's only one sentence, but I'm scared of the pause after it. It hadn't struck me that Chris could be sitting on the same one."
        - kind: small_step
          said: ["hold their hand", "just lean on them for a sec", "squeeze ur partners hand right now", "put your head on their shoulder", "give them a hug, no words needed", "reach over and do the form together"]
          answer: "The left one's free, it's only steadying the clipboard. I could manage that without the other eight noticing."
        - kind: me_too
          said: ["i thought my husband would be better off without me too", "ive sat in that waiting room", "we did ivf, i remember the forms", "same guilt here about my wife", "i told my partner to leave and find someone fertile", "our clinic had a fish tank too"]
          answer: "Then you've been one of the people I don't look at. I've always wanted to say hello, in there. So, hello."
        - kind: explore
          said: ["do you two ever get to be sad together?", "have you talked about it with each other", "does your partner know you think this", "do u ever cry together", "how are they coping", "have you asked how they feel"]
          answer: "We take turns being the cheerful one. I don't think we've ever both been sad on the same evening. Chris might be thinking just what I am."
        - kind: explore
          said: ["has your partner ever blamed you?", "did they ever say they want someone else", "have they said that or is it your fear", "would you leave if it was the other way round", "do u blame them?", "would you swap them for someone more fertile"]
          answer: "There's never been a word of blame, either way. And I wouldn't trade Chris for a houseful. I only ever run that sum in one direction."
        - kind: explore
          said: ["whats the appointment for?", "why are you at the clinic today", "whats on the form", "why the same form again", "how many times have you been there", "what are you waiting to hear"]
          answer: "A review, to see that nothing's changed while we wait our turn. It's our seventh visit, and they ask it all afresh each time. There's a box for previous pregnancies that takes no time at all."
    - confides: "It's yellow, with wooden buttons. It's in a bag in the boot, because I couldn't think where in the house I could stand to keep it."
      topics:
        - kind: reframe
          said: ["youre not bitter youre hurting", "protecting yourself isnt bitterness", "thats grief not spite", "avoiding pain doesnt make u a bad friend", "its self care, you havent turned into anything", "sad and bitter arent the same"]
          answer: "I don't wish her one bit less of it. I've checked, quite often. Maybe it's more like keeping a burnt hand away from the oven."
        - kind: compliment
          said: ["bitter people dont pick out tiny cardigans", "you chose it with so much care", "spending your lunch on her gift is real love", "going in that shop was brave", "thats such a kind thing to do when it hurts", "the present shows what a good friend u are"]
          answer: "I felt all the seams, in case they'd scratch. It turns out I know a great deal about what to look for."
        - kind: small_step
          said: ["you dont have to go", "send the gift and skip the party", "its fine to sit this one out", "post it with a nice card", "meet her for a coffee another day instead", "lots of ppl miss baby showers, stay home"]
          answer: "I could post it, and see her on her own some time. I might even tell her why. She's never been told there's anything to be careful of."
        - kind: small_step
          said: ["tell your friend the truth", "a real friend will understand", "just explain why its hard", "message her privately and be honest", "she'd want to know what ur going through", "she wont hold it against you if you open up"]
          answer: "She'd probably be upset that I'd carried it so long without her. I've been afraid of getting a shadow on her nice time. Perhaps a short note."
        - kind: small_step
          said: ["you could go for just half an hour", "pop in and leave early", "have an escape plan", "bring your partner and slip out when u need", "decide on the day", "show your face then go home"]
          answer: "Half an hour, parked facing outwards, gone before the games. That's a size I can at least look at. I'd want to be free to funk it on the day."
        - kind: validate
          said: ["oh that question from the assistant, ouch", "is it for your own.. that must have cut", "baby shops are agony when youre trying", "im sorry, holding those tiny clothes mustve hurt", "horrible having to choose between her and yourself", "that stork invite would floor anyone"]
          answer: "I said, \"No, a friend's,\" very brightly. But there was a second first when I nearly said yes, just to hear how it sounded."
        - kind: me_too
          said: ["i skipped my best friends baby shower", "ive cried in a baby shop too", "same, i made excuses for every christening", "i muted all my pregnant friends", "couldnt face those parties either", "i sent gifts by post for two years"]
          answer: "You as well. And you don't sound bitter to me, you sound like someone who knew where it hurt. I'd like to think that of us both."
        - kind: explore
          said: ["does she know what youre going through?", "have you told this friend", "would she understand", "how close are you two", "is she a good friend", "does she have any idea why its hard"]
          answer: "We've been friends since we were nineteen, and she knows everything about me but this. She thinks I've been busy for three years."
        - kind: explore
          said: ["what part of the party scares you most?", "what would be hardest about going", "do you actually want to go", "what do u think would happen if you went", "what are you dreading", "is it the questions you cant face"]
          answer: "I'd like to see her. It's the circle I can't do, with the tiny things going from lap to lap, and someone saying \"you next\"."
        - kind: explore
          said: ["what did you tell the assistant?", "what did you answer in the shop", "how did it feel when she asked that", "did you buy the cardigan", "whats the cardigan like", "how did you get out of the shop"]
          answer: "I said it was for a friend, and yes please to the tissue paper. It's yellow, and no longer than my forearm. I got as far as the car before my face went."
    - confides: "I said I'd check my diary. There's nothing in my diary. I've been keeping it clear for three years."
      topics:
        - kind: validate
          said: ["it is real grief", "you can mourn someone who never existed", "youre grieving a whole future", "thats a loss even if nobody sees it", "the room with no desk broke me, im so sorry", "they exist to you, of course it hurts"]
          answer: "Thank you for using the word. They'd be two by now, if it had worked the first time. I always know how old they'd be."
        - kind: validate
          said: ["hoping every month is exhausting", "living in limbo must wear you out", "three years with life on hold, no wonder ur tired", "stuck between hope and giving up is torture", "counting months for every plan sounds so draining", "the up and down is the cruel part"]
          answer: "Two weeks up, one day down the stairs, and start again. People think hope is the nice part. It's the part that does the lifting."
        - kind: reframe
          said: ["you dont have to decide anything now", "its ok to hope and grieve at once", "no need to choose between going on and stopping", "u can just not know for a while", "one day at a time is enough", "you can put it down for a bit without giving up"]
          answer: "I keep thinking there's a form somewhere with two boxes, and I'm late with it. It's a rest to leave both blank tonight."
        - kind: small_step
          said: ["book the holiday", "say yes to the trip, you can always cancel", "go walking, dont put life on pause", "u deserve something to look forward to", "make the plan anyway", "get refundable tickets and go"]
          answer: "I might say a pencil yes. If we had to cancel, it'd be for the best reason in the world. And I do own the boots."
        - kind: reframe
          said: ["all that love is real", "it shows how much love you have to give", "youd be a wonderful parent", "you already love them, thats why it hurts", "that room is full of love with nowhere to go", "any child would be lucky to have u"]
          answer: "It does pile up. I know which wall gets the morning sun, and what I'd read first. It's nice to have someone see that it's there."
        - kind: reframe
          said: ["there are other ways to be a parent", "have you thought about adoption", "maybe ivf or a donor", "you could foster", "dont lose hope, medicine can do a lot now", "families get made in lots of ways"]
          answer: "We've got the leaflets, and one day I may be able to read them. I think I have to miss this particular person for a while first."
        - kind: me_too
          said: ["we have a room like that too", "i counted nine months for every plan as well", "i grieved the baby i never had", "same, couldnt hope couldnt stop", "ours was called the spare room", "i put my life on hold for years trying"]
          answer: "You too. I'm sorry about yours, the one you were keeping a place for. I didn't know anyone else had somebody like that."
        - kind: explore
          said: ["what would feel kind this week?", "what would comfort you right now", "what do u need tonight", "is there something nice you two could do", "what did you enjoy before all this", "what would give you a little break"]
          answer: "One evening that isn't a day of the month. Chips, and a stupid film. We used to be quite good company."
        - kind: explore
          said: ["whats in the little room?", "do you ever go in there", "was it meant to be the nursery", "what do you do with the study", "do u picture them", "have you got a name picked"]
          answer: "An airer, and one picture book I said was for a niece. I go in to open the window. There's a name as well, but we don't say it indoors."
        - kind: explore
          said: ["why do you count nine months?", "what are you counting on your fingers", "what did you say about the holiday", "what plans have you put off", "do you do that for every plan", "what have you missed because of the counting"]
          answer: "To see whether we'd have a newborn by then, if it worked this time. We always would, so I always say maybe. We've maybe'd two trips and a dog."
  life:
    - kind: explore
      said: ["what do the doctors say?", "have you both had tests", "do they know why its not happening", "is there a diagnosis", "are you getting fertility treatment", "have u tried ivf"]
      answer: "We've both had every test, and the word they use is \"unexplained\". Two rounds of the simpler treatment did nothing. We're on a list for the next sort."
    - kind: explore
      said: ["how long have you been trying?", "how old are you both", "how long have u been together", "when did you start trying", "are you married", "has it been years"]
      answer: "Nine years together, three of them trying. We're both thirty-six. We put it off a year at first, so as not to spoil a holiday."
    - kind: explore
      said: ["who knows about all this?", "do you have anyone to talk to", "is anyone supporting you", "have u told your mum", "have you tried a support group", "who do you lean on"]
      answer: "Chris, and a nurse called Bernadette. Mum has guessed and doesn't ask. This is the most I've said to anyone without a lanyard."
    - kind: explore
      said: ["how are things between you two?", "is your partner supportive", "has it strained the relationship", "whats your other half like", "are you still close", "do u argue about it"]
      answer: "Chris is the best person I know. We don't row. We've just become terribly considerate, like two people carrying a sheet of glass."
    - kind: reframe
      said: ["you are enough with or without a baby", "youre not broken", "you two are already a family", "this doesnt make you a failure", "ur worth isnt a test result", "theres no shame in struggling to conceive"]
      answer: "I forget there's anyone here already, I'm so busy with who's missing. There are two of us, and we do have our own jokes."
    - kind: validate
      said: ["i really hope it happens for you", "wishing you two lines", "fingers crossed for you both", "i wish i could fix this for u", "praying you get your baby", "whatever happens i hope you two are ok"]
      answer: "Thank you. You take a turn at the hoping, then, and I'll put my arms down for a minute."
ru:
  rounds:
    - confides: "Тест я утром {засунула|засунул} на дно ведра, под очистки, и {пошла|пошёл} мариновать мясо. Мясо все хвалили."
      topics:
        - kind: reframe
          said: ["можно любить друзей и все равно грустить", "ты не обязана сейчас радоваться", "завидовать тут нормально", "ты не плохой друг, тебе просто больно", "после такого утра никто бы не смог радоватся", "одно другому не мешает, и за них рад и за себя горько"]
          answer: "Я их правда люблю. Просто хочется хоть раз {самой|самому} резать этот торт. Я даже знаю, какой бы мы заказали."
        - kind: validate
          said: ["утром тест а днем этот торт, жестоко", "34 месяца.. как же мне жаль", "это как удар под дых", "опять одна полоска, очень больно", "ну и денек, сочувствую", "три года ждать, это так несправедливо"]
          answer: "Я ведь до сих пор каждый раз несу его к окну и наклоняю. А через четыре часа режут торт. Многовато для одной субботы."
        - kind: sides
          said: ["\"особо не планировали\" ну зачем такое говорить", "бесит когда так хвастаются", "вот это бестактность", "я бы этим тортом запустила", "могли бы и промолчать что не старались", "ненавижу эти гендер пати и фразочки"]
          answer: "Они же не со зла. Но это как услышать, что человек нашёл квартиру в кармане зимней куртки. Вилку я, кстати, {перекусила|перекусил}."
        - kind: common_humanity
          said: ["не у всех, просто об этом молчат", "очень много пар через это проходят", "вы не одни такие", "про одну полоску никто не объявляет", "бесплодие встречается чаще чем кажется", "может там еще кто то так же хлопал через силу"]
          answer: "Да, по поводу одной полоски торт не заказывают. Там одна девушка вдруг очень занялась стаканчиками. Я ещё {подумала|подумал}: неужели тоже."
        - kind: compliment
          said: ["ты все равно хлопала, это дорогого стоит", "ты приехал несмотря ни на что", "ты хороший друг раз вобще там", "столько сил надо чтоб держать лицо", "я бы не выдержала, ты молодец", "не испортил людям праздник, уважаю"]
          answer: "У меня уже отработано. Похлопать, спросить, когда срок, а остальное довезти до машины."
        - kind: reframe
          said: ["у вас еще получится", "не теряй надежду", "будет и у вас такой торт", "всему свое время", "ваш малыш обязательно придет", "верь, у некоторых просто дольше"]
          answer: "Может быть. Знаю, что ты от души. Я эту надежду каждый месяц достаю заново, просто сегодня она тяжеловата."
        - kind: me_too
          said: ["мы тоже несколько лет пытались", "я ревела в туалете на таком празднике", "знаю эту одну полоску", "у нас с женой так же, все рожают а мы нет", "сама через это прохожу", "меня тоже каждая такая новость режет"]
          answer: "И у тебя. Мне жаль. Такой отдых — не объяснять, как можно искренне обнимать человека и при этом хотеть лечь лицом в траву."
        - kind: explore
          said: ["а друзья знают что вы пытаетесь?", "вы им рассказывали?", "они в курсе вашей ситуации", "там кто нибудь знал про тест", "они бы так сказали если б знали?", "ты с ними этим делился?"]
          answer: "Понятия не имеют. Сначала мы молчали, чтобы вышел сюрприз, а потом стало как-то поздно рассказывать."
        - kind: explore
          said: ["а муж как это перенес?", "жена рядом была?", "вы потом поговорили вдвоем?", "твоя половинка знает про тест", "как вы оба досидели", "кто нибудь заметил что тебе плохо"]
          answer: "Саша тест {видел|видела} и «ура» {кричал|кричала} громче всех. Потом мы вдвоём вызвались мыть шампуры, чтобы постоять ко всем спиной."
    - confides: "Я {сказала|сказал} «работаем над этим» и {передала|передал} холодец. Эта фраза у меня уже сама вылезает, как чек из кассы."
      topics:
        - kind: reframe
          said: ["от желания ничего не портится", "ты ни в чем не виновата", "нельзя хотеть ребенка неправильно", "хотеть сильно это нормально", "ничего ты не портишь, просто не везет", "дело не в том что ты слишком хочеш"]
          answer: "Мне, кажется, даже хотелось, чтобы это была моя вина: тогда есть что исправить. А невезение и ухватить не за что."
        - kind: reframe
          said: ["отпустить ситуацию это миф", "физиология так не работает", "тетя не врач", "люди и в войну рожали, стресс ни при чем", "это медицина а не настрой", "от расслабления дети не появляются"]
          answer: "Наш врач говорит примерно то же. А я ведь честно {отпускала|отпускал}. Лежишь, не хочешь изо всех сил и проверяешь, помогло ли."
        - kind: sides
          said: ["не их собачье дело", "дядя пусть в свою тарелку смотрит", "какое хамство такое спрашивать", "достали эти советчики", "да пошли они со своими вопросами", "родственники как всегда лезут в чужую постель"]
          answer: "Он ещё и с набитым ртом спросил. Вообще-то они нас любят. Но приятно, что хоть кто-то злится так, как мне за столом было нельзя."
        - kind: reframe
          said: ["нога под столом это любовь", "главное что вы заодно", "муж на твоей стороне", "жена тебя молча поддержала, это ценно", "вы есть друг у друга", "про ногу так трогательно, вы команда"]
          answer: "Так и просидели до самого чая. У меня всё затекло, но я бы ни за что не {пошевелилась|пошевелился}."
        - kind: joke
          said: ["ну конечно, алтай всех лечит", "у всех есть одна знакомая пара))", "пусть тетя путевку оплатит", "алтай теперь по рецепту?", "ага и фикус еще купите", "тетю срочно в минздрав"]
          answer: "Были мы на Алтае. И кофе бросили, и баню. Как хорошо говорить с кем-то, у кого нет одной знакомой пары."
        - kind: validate
          said: ["как же больно такое слушать", "сочувствую, ужасное застолье", "прямо по живому", "тяжело сидеть и улыбаться на это", "и так плохо а тут еще допрос", "обидно когда при всех вот так"]
          answer: "Больнее всего это «тянете». Будто мы на диване лежим. Я в жизни ни над чем так не {трудилась|трудился}."
        - kind: me_too
          said: ["нас тоже на каждом празднике спрашивают", "мне годами говорили отпусти", "у меня свекровь такая же", "знакомо, часики тикают и все такое", "нам советовали на море съездить", "сам эти вопросы терпеть не могу, тоже достают"]
          answer: "Значит, и у тебя было это застолье. По-моему, тётя одна и та же. По-моему, она гастролирует."
        - kind: small_step
          said: ["скажи что это личное", "вы не обязаны отчитываться", "попроси больше не спрашивать", "заготовь ответ на след раз", "можно просто встать и выйти", "переводи тему и все"]
          answer: "«Будут новости — скажем». Пожалуй, это я выговорю, если порепетировать. А Саша по сигналу с радостью опрокинет компот."
        - kind: explore
          said: ["родные знают что вы пытаетесь?", "они в курсе что уже три года?", "а что ты им ответила", "вы семье говорили как есть?", "они понимают что делают больно", "за столом кто то знает правду"]
          answer: "Я {отшутилась|отшутился} и {полезла|полез} за салатом. Мама, кажется, догадывается. Остальные уверены, что мы живём для себя."
        - kind: explore
          said: ["а что за пара с алтаем?", "какая еще пара", "при чем тут алтай", "что именно сказала тетя", "что за историю она рассказала", "что вам там насоветовали"]
          answer: "Перестали об этом думать, пожили неделю в горах и вернулись беременные. Тётя их, правда, не видела, это знакомые её парикмахера. С каждым застольем срок всё короче."
    - confides: "Там есть графа «сколько времени планируете». Саша по привычке {написал|написала} прошлую цифру, пришлось зачёркивать."
      topics:
        - kind: reframe
          said: ["он хочет ребенка именно с тобой", "она выбрала тебя а не кого то", "никто другой ему не нужен", "тебя любят не за детей", "человек сидит рядом и пишет анкету, вот и ответ", "ты не функция, тебя не заменишь"]
          answer: "Саша как-то {сказал|сказала}: «Мне не ребёнок нужен, а наш ребёнок». Это было в первый год, на парковке. Боюсь спросить, в силе ли ещё."
        - kind: reframe
          said: ["это ваша общая беда", "тут никто не виноват", "не вини себя", "ты никого ничего не лишаешь", "вы в этом вдвоем, не бери все на себя", "это случилось с вами обоими а не из за тебя"]
          answer: "В анкете и правда две фамилии. А я почему-то читаю так: один пациент и один человек, которого задерживают."
        - kind: reframe
          said: ["не факт что с другим бы вышло", "этого никто не знает", "с другой могло быть так же", "это если бы да кабы", "ты мучаешь себя выдумкой", "откуда ты знаеш что получилось бы"]
          answer: "Этого даже врачи не берутся сказать. А я {сочинила|сочинил} Саше целую другую семью, с двойней и хорошей кухней."
        - kind: validate
          said: ["больно смотреть как любимый человек ждет", "про рожицы в трамвае аж слезы", "ты за двоих переживаешь", "опять та же анкета, как тяжело", "эти очереди в клинике выматывают", "сердце щемит когда видишь его с детьми да"]
          answer: "Это была коронная, с надутыми щеками. Малыш вышел, а у Саши лицо ещё целую остановку возвращалось на место."
        - kind: small_step
          said: ["скажи ему об этом", "поговори с ней честно", "не носи это в себе, поделитесь друг с другом", "может он боится того же самого", "расскажи вечером про этот страх", "не решай за человека, спроси прямо"]
          answer: "Может, и скажу. Там всего одна фраза, страшна пауза после неё. Мне и в голову не приходило, что у Саши может быть наготове такая же."
        - kind: small_step
          said: ["возьми его за руку", "просто обними ее", "положи голову на плечо", "прижмись, слов не надо", "сожми ладонь прямо щас", "сядь ближе и заполните вместе"]
          answer: "Левая как раз свободна, только листок придерживает. Это я, пожалуй, смогу, и остальные восемь не заметят."
        - kind: me_too
          said: ["я тоже думала что мужу лучше с другой", "сидел в такой же очереди", "мы эко делали, помню эти анкеты", "у меня такая же вина перед женой", "я даже развод предлагала из за этого", "в нашей клинике тоже аквариум"]
          answer: "Значит, ты из тех, на кого я там не смотрю. А мне всегда хотелось поздороваться. Ну вот: здравствуй."
        - kind: explore
          said: ["вы грустите когда нибудь вместе?", "вы об этом разговариваете?", "он знает что ты так думаешь", "а она что чувствует", "вы хоть раз плакали вдвоем", "как вы это между собой переживаете"]
          answer: "Мы бодримся по очереди. Кажется, ни разу не грустили в один и тот же вечер. А вдруг Саша думает ровно то же самое."
        - kind: explore
          said: ["он тебя хоть раз упрекнул?", "она сама такое говорила?", "тебя кто-то винит?", "а ты бы ушла будь наоборот", "ты бы променял ее на другую ради детей", "это его слова или твой страх"]
          answer: "Ни одного упрёка, ни в ту, ни в другую сторону. И я Сашу не променяю на целый детский сад. Я эту задачку только против себя решаю."
        - kind: explore
          said: ["а что за прием сегодня?", "зачем вы пришли в клинику", "что там в анкете", "почему опять та же анкета", "который раз вы уже там", "чего ждете от врача"]
          answer: "Плановый приём: анализы устаревают быстрее, чем идёт очередь. Мы тут седьмой раз, и каждый раз всё спрашивают заново. Быстрее всего заполняется графа «беременности»."
    - confides: "Она жёлтая, с деревянными пуговками. Лежит в пакете на работе, потому что дома я не {придумала|придумал}, куда её можно положить."
      topics:
        - kind: reframe
          said: ["это не зависть а боль", "беречь себя не значит озлобиться", "ты не плохая подруга", "ты не от друзей бегаешь а от боли", "ни в кого ты не превращаешься, тебе просто тяжело", "это самозащита, нормальная реакция"]
          answer: "Я ведь ей ни капли меньше не желаю. Я часто проверяю. Наверное, это как обожжённую руку держать подальше от плиты."
        - kind: compliment
          said: ["завистливые так подарки не выбирают", "ты с такой любовью искала кофточку", "весь обед потратил на подарок, это дружба", "зайти в детский магазин уже подвиг", "ты очень добрый человек", "тебе больно а ты о ней заботишся"]
          answer: "Я все швы {перещупала|перещупал}, чтобы не натирали. Оказывается, я очень много знаю о том, как их выбирать."
        - kind: small_step
          said: ["можно не ходить", "передай подарок и все", "не заставляй себя, пропусти", "отправь курьером с открыткой", "навестишь потом, без толпы", "выписка и без тебя пройдет, останься дома"]
          answer: "Передам с кем-нибудь, а потом заеду к ней отдельно. Может, даже объясню. Она ведь не знает, что со мной надо осторожно."
        - kind: small_step
          said: ["скажи подруге правду", "настоящая подруга поймет", "объясни ей почему тяжело", "напиши ей честно", "она не обидится если узнает", "поделись с ней, не выдумывай отмазки"]
          answer: "Она, пожалуй, расстроится, что я столько {молчала|молчал}. Не хотелось бросать тень на её радость. Может, напишу, когда она отоспится."
        - kind: small_step
          said: ["можно заехать на десять минут", "поздравь и сразу уезжай", "сходите вдвоем и уйдете пораньше", "реши в тот день по самочувствию", "постой с краю и сбеги", "придумай заранее повод уйти"]
          answer: "Десять минут, с краю, исчезнуть до фотографа. На такой размер я хотя бы могу смотреть. Только с правом передумать у самых ворот."
        - kind: validate
          said: ["ох это \"своему берете\"..", "вопрос продавщицы как ножом", "больно держать в руках такие вещички", "детский магазин это пытка сейчас", "сочувствую, разрываешься между ней и собой", "выписка с шарами это очень тяжело"]
          answer: "Я {ответила|ответил} «нет, в подарок», бодро так. Но была секунда, когда хотелось сказать «своему». Просто послушать, как звучит."
        - kind: me_too
          said: ["я тоже не пошла на выписку к подруге", "сама ревела в детском мире", "я всех беременных в ленте скрыла", "тоже отмазывался от крестин", "знакомо, обходил эти отделы стороной", "я два года подарки через других передавала"]
          answer: "И ты тоже. И ведь никакой злобы я в тебе не слышу, просто человек знает, где у него болит. Хорошо бы и про себя так думать."
        - kind: explore
          said: ["а подруга знает?", "ты ей рассказывала про вас", "вы с ней близки?", "она бы поняла как думаешь", "давно дружите?", "она в курсе почему тебе трудно"]
          answer: "Мы дружим с первого курса, и она знает про меня всё, кроме этого. Думает, у меня три года завал на работе."
        - kind: explore
          said: ["что там будет самым тяжелым?", "чего ты боишься если пойдешь", "а тебе самой хочется пойти?", "что именно пугает", "что будет если придешь", "боишься расплакаться?"]
          answer: "Её увидеть хочется. Я боюсь минуты, когда мне дадут подержать конверт и кто-нибудь скажет: «Тебе идёт, вы следующие»."
        - kind: explore
          said: ["что ты ответила продавщице?", "что сказал в магазине", "каково было услышать этот вопрос", "кофточку купила?", "какая она, эта кофточка", "как ты вышел из магазина"]
          answer: "{Сказала|Сказал}, что в подарок, и {попросила|попросил} завернуть. Жёлтая, в две ладони. Лица мне хватило ровно до угла."
    - confides: "Я {сказала|сказал}, что посмотрю по планам. Планов никаких нет. Я три года держу их свободными."
      topics:
        - kind: validate
          said: ["это настоящее горе", "можно горевать и по тому кто не родился", "ты оплакиваешь целую жизнь", "это потеря, хоть ее и не видно", "про кабинет без стола очень больно читать", "для тебя он есть, конечно болит"]
          answer: "Спасибо, что называешь это так. Ему было бы два, если бы вышло с первого раза. Я всегда знаю, сколько ему было бы."
        - kind: validate
          said: ["каждый месяц надеяться это выматывает", "жить в подвешенном состоянии невыносимо", "три года жизнь на паузе, конечно сил нет", "эти качели кого угодно доведут", "как же ты устала считать месяцы", "ни туда ни сюда, самое мучительное"]
          answer: "Две недели вверх, один день кубарем, и сначала. Все думают, надежда — это приятная часть. А от неё-то спина и болит."
        - kind: reframe
          said: ["не надо сейчас ничего решать", "можно и надеяться и горевать", "не обязательно выбирать", "разреши себе пока не знать", "передышка это не значит сдаться", "живи пока по одному дню"]
          answer: "Мне всё кажется, что где-то лежит бланк с двумя клеточками и я его задерживаю. Хорошо хоть сегодня оставить обе пустыми."
        - kind: small_step
          said: ["соглашайся на байдарки", "езжайте, отменить всегда успеете", "не откладывай жизнь", "вам нужно что то для себя, плывите", "скажи да а там видно будет", "запланируй поход все равно"]
          answer: "Может, скажу «да» карандашом. Если придётся отменять, то по лучшей на свете причине. И спальники у нас есть."
        - kind: reframe
          said: ["в тебе столько любви", "ты была бы чудесной мамой", "из тебя выйдет отличный отец", "ты его уже любишь, потому и больно", "это любовь которой некуда деться", "повезет ребенку которого так ждут"]
          answer: "Её и правда накопилось. Я знаю, на какой стене там утром солнце и что читать первым. Хорошо, что кому-то это видно."
        - kind: reframe
          said: ["есть и другие пути стать родителями", "а про усыновление думали", "может эко попробовать", "можно взять малыша из детдома", "не сдавайтесь, медицина щас многое может", "есть же донорство, опека"]
          answer: "Буклеты у нас лежат, и когда-нибудь я, может, смогу их открыть. Кажется, сначала мне надо поскучать именно по этому человеку."
        - kind: me_too
          said: ["у нас тоже есть такая комната", "я тоже все время отсчитывала девять месяцев", "сам горевал по ребенку которого нет", "знакомо, ни надеяться ни бросить", "мы так пять лет отпуск не планировали", "я тоже жила от цикла до цикла"]
          answer: "И у тебя. Мне жаль, что и тебе пришлось держать для кого-то место. Я не {знала|знал}, что такой человек есть ещё у кого-то."
        - kind: explore
          said: ["что бы тебя сейчас утешило?", "чего хочется на этой неделе", "что тебе нужно сегодня", "чем вы могли бы себя порадовать", "что вы любили делать до всего этого", "от чего стало бы чуть легче"]
          answer: "Один вечер, который не день цикла. Жареной картошки и дурацкое кино. Нам ведь раньше было весело вдвоём."
        - kind: explore
          said: ["а что в той комнате?", "ты туда заходишь?", "это должна была быть детская?", "что стоит в кабинете", "ты его представляешь?", "имя уже придумали?"]
          answer: "Сушилка и одна книжка с картинками, якобы для племянницы. Я захожу проветрить. Имя тоже есть, но дома мы его не произносим."
        - kind: explore
          said: ["зачем ты отсчитываешь девять месяцев?", "что ты считаешь на пальцах", "что ответила про байдарки", "какие планы вы откладывали", "ты так при любых планах?", "от чего вы из за этого отказались"]
          answer: "Прикидываю, не будет ли у нас к тому времени младенца, если получится сейчас. Каждый раз выходит, что будет, и я говорю «посмотрим». Так мы просмотрели две поездки и собаку."
  life:
    - kind: explore
      said: ["что врачи говорят?", "вы оба обследовались?", "причину нашли?", "диагноз есть какой то", "эко пробовали?", "вы лечитесь?"]
      answer: "Оба сдали всё, что сдаётся. В карте написано «неясного генеза». Две попытки попроще ничего не дали, теперь ждём квоту."
    - kind: explore
      said: ["давно пытаетесь?", "сколько вам лет", "вы давно вместе?", "когда начали планировать", "вы женаты?", "сколько это уже длится"]
      answer: "Вместе девять лет, из них три пытаемся. Нам по тридцать пять. Сначала ещё год откладывали, чтобы доделать ремонт."
    - kind: explore
      said: ["кто нибудь об этом знает?", "тебе есть с кем поговорить", "кто вас поддерживает", "маме рассказывала?", "в группу поддержки не ходили", "с кем ты этим делишься"]
      answer: "Саша и медсестра Галина Петровна. Мама догадывается и не спрашивает. С человеком без халата я об этом говорю впервые."
    - kind: explore
      said: ["как у вас отношения?", "муж поддерживает?", "вы не ссоритесь из за этого", "какая у тебя жена", "не отдалились друг от друга?", "между вами все хорошо?"]
      answer: "Лучше Саши я никого не знаю. Мы не ссоримся. Просто стали ужасно предупредительные, как двое, которые несут стекло."
    - kind: reframe
      said: ["вы уже семья", "ты ценна и без ребенка", "ты не бракованный", "это не делает тебя неполноценной", "тут нечего стыдиться", "ты больше чем результат теста"]
      answer: "Я так {занята|занят} тем, кого нет, что забываю про тех, кто есть. А нас ведь двое, и у нас даже свои шутки имеются."
    - kind: validate
      said: ["очень желаю чтоб у вас получилось", "держу за вас кулачки", "пусть будут две полоски", "дай бог вам малыша", "так хочется чтоб вам повезло", "как бы ни вышло пусть у вас все будет хорошо"]
      answer: "Спасибо. Тогда понадейся немного за меня, а я пока опущу руки, затекли."
