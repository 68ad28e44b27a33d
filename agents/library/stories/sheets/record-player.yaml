# Model-written.
en:
  rounds:
    - confides: "I was happy all the way home on the bus, with it on my knees. It lasted until I saw the calendar."
      topics:
        - kind: reframe
          said: ["one purchase doesnt erase 71 days", "those days still happened", "the ticks are all still there", "71 out of 72 is brilliant", "you havent wiped out anything", "one slip isnt back to zero"]
          answer: "Seventy-one to one. I'd call that a thrashing, if it were football. It's just that the one is so large and has a lid."
        - kind: explore
          said: ["how much did it cost", "how much of your savings is left", "did it really take everything", "whats still in the account", "can you still pay your bills", "was it that expensive"]
          answer: "It took about a fifth. The rest is sitting in the account, exactly where it was this morning."
        - kind: reframe
          said: ["youre allowed a treat", "you earned it", "money is for enjoying too", "whats saving for if you never get anything", "call it a reward for ten weeks", "you deserve something nice"]
          answer: "It's the first thing I've bought since spring that I couldn't eat or wash with. I'd find “reward” easier if I'd planned it."
        - kind: small_step
          said: ["take the tape off and play something", "put a record on!", "enjoy it now its yours", "no returns so you might as well love it", "plug it in", "go on, open the lid"]
          answer: "I own exactly one record. I'm not ready yet, it'd feel like dancing at the scene. But I have looked for the socket."
        - kind: reframe
          said: ["its second hand, hardly a splurge", "youll get years of music from it", "flea market is the thrifty way", "its not a yacht", "you could always resell it", "a record player is a great buy"]
          answer: "I did get him down by fifteen pounds. Even my wild spree had haggling in it."
        - kind: compliment
          said: ["71 days is seriously impressive", "i couldnt last a week", "thats real discipline", "be proud of that streak", "ten weeks on budget, wow", "you proved you can save"]
          answer: "It was a great many lentils. I'd never got past nine days before."
        - kind: validate
          said: ["buyers remorse is the worst", "that sinking feeling, ugh", "you worked so hard, no wonder it hurts", "sad you cant even enjoy it", "the guilt sounds heavy", "breaking a streak feels awful"]
          answer: "It came on at about the second stair. I've been standing here in my coat, like someone who's brought home a dog."
        - kind: me_too
          said: ["i did this with a guitar", "i impulse buy too", "same, saved for months then blew it on boots", "flea markets get me every time", "i feel guilty after buying anything", "been there with a camera"]
          answer: "You too. I hope yours was at least small enough to hide. It helps to know the hand just goes out like that for other people."
        - kind: explore
          said: ["what made you buy it", "do you love it", "have you wanted one for long", "what kind is it", "what will you play on it", "why that record player"]
          answer: "My grandad had the same one, with the wooden sides. The man put a record on to show me, and I had my {purse|wallet} out by the chorus."
        - kind: explore
          said: ["whats actually left from the 71 days", "what do you still have from those days", "did the ticks disappear", "what did those ten weeks teach you", "what exactly got wiped out", "are the habits gone too"]
          answer: "Four fifths of the money. All of the ticks, I've checked. And I can cook six dinners now and walk past a bakery. I suppose the man at the stall didn't get those."
        - kind: explore
          said: ["why is the tape still on", "why havent you opened it", "whats stopping you opening the lid", "can you take it back", "are you going to sell it", "will you keep it"]
          answer: "While the tape's on, it hasn't quite happened. He won't have it back, there was a sign. I could sell it on, and I notice I don't want to."
    - confides: "The taxi wasn't even nice. We sat in traffic, and I watched my usual bus go by in its own lane."
      topics:
        - kind: small_step
          said: ["dont press buy", "close the tab", "leave the basket overnight", "empty the cart", "sleep on it and see tomorrow", "step away from the checkout"]
          answer: "It'll all still be there in the morning, I suppose. I've moved the cursor an inch to the left, as a start."
        - kind: reframe
          said: ["you dont need a new month to restart", "tomorrow can be a normal day", "theres loads of month left", "the month isnt ruined", "you can get back on track right now", "money doesnt know what date it is"]
          answer: "I was going to wait for the first of the month to start again. That's nineteen days of taxis, for the sake of a tidy calendar."
        - kind: reframe
          said: ["thats like slashing the other three tyres", "spending more just makes the hole bigger", "every pound you dont spend still counts", "a small dent beats a crater", "dont turn one slip into ten", "you wouldnt smash all the plates cos one broke"]
          answer: "The basket comes to more than the record player did. So the mourning would cost more than the accident."
        - kind: small_step
          said: ["take the packed lunch tomorrow", "eat that lunch for dinner", "just get the bus in the morning", "the sandwich is still in the fridge", "do one normal cheap thing", "start with tomorrows lunch"]
          answer: "It's rice and beans, it'll keep. It's been sitting in there all day, loyally being on budget without me."
        - kind: explore
          said: ["do you even want that stuff", "do you need a waffle iron", "would you buy it on a normal day", "will it make you feel better", "which of those do you really like", "do you even eat waffles"]
          answer: "I've had perhaps four waffles in my life. I couldn't tell you what colour the shirts are without looking."
        - kind: explore
          said: ["how will you feel when it arrives", "what would tomorrow you want", "what were you saving for again", "is it worth it", "what happens after you click", "what are you really feeling right now"]
          answer: "Sick, and then I'd have to flatten the boxes. I think I only want to stop hovering between good and bad."
        - kind: reframe
          said: ["youre punishing yourself", "this is guilt shopping", "the record player was joy, this is spite", "thats the what the hell effect", "its self sabotage talking", "youre trying to prove youre hopeless"]
          answer: "I loved the record player, at least. This lot I picked out with my jaw clenched. It isn't much of a spree."
        - kind: validate
          said: ["i get that sod it feeling", "you sound fed up", "being good for so long is tiring", "its so tempting once youve slipped", "rough monday huh", "youre really disappointed in yourself"]
          answer: "It's almost restful, being a lost cause. Ten weeks of adding up in the supermarket, and today I didn't add anything."
        - kind: me_too
          said: ["i do this with diets", "same, one slip and i go wild", "i have a waffle iron i never use", "ive filled that basket too", "i rage shop as well", "i always say ill start next month"]
          answer: "So you know “properly”. As if there were a prize for thoroughness. I feel less of a special case."
        - kind: explore
          said: ["why is the month ruined", "what ruined it exactly", "how can one day spoil a month", "what does ruin it properly mean", "how much of the month is left", "why doesnt anything count now"]
          answer: "There's a gap in the ticks, so it can't be a perfect one. That's the whole case. There are nineteen days still to come that haven't done anything."
    - confides: "I used a ruler and pressed so hard it's come through on the table. I haven't told Bea about Thursday yet."
      topics:
        - kind: reframe
          said: ["this is a punishment not a budget", "you dont have to suffer for one purchase", "youre not a criminal", "thats way too harsh", "stop sentencing yourself", "you dont need to pay it back in misery"]
          answer: "I did reach for the red pen specially. It doesn't even save much. I think the point was that it should hurt."
        - kind: reframe
          said: ["too strict and youll snap again", "its like a crash diet", "no fun is why you splurged", "nobody can keep that up", "deprivation leads to binges", "that plan wont last a week"]
          answer: "The last plan had almost no treats and ended in a record player. At this rate the next one ends in a piano."
        - kind: small_step
          said: ["add a bit of fun money", "budget for small treats", "put the coffee back in", "give yourself a tenner a week", "plan the nice things so theyre allowed", "leave some wiggle room"]
          answer: "A treat with an edge round it, so I'd know where it stops. I hadn't thought of that. I might try a figure in pencil."
        - kind: small_step
          said: ["keep the quiz night", "dont cut out your friend", "go on thursday", "seeing people isnt a luxury", "the quiz costs next to nothing", "you need your mates more than the savings"]
          answer: "It's two pounds, and I make one lemonade last. And they've nobody else for rivers and capitals."
        - kind: small_step
          said: ["take the towel off", "playing it is free", "its already paid for, enjoy it", "hiding it wont get the money back", "poor record player, its not a parrot", "listen to some music"]
          answer: "It does look like a parrot that's been sent to bed. And I suppose it costs the same with the towel on."
        - kind: validate
          said: ["you sound scared of slipping again", "thats a lot of guilt", "you dont trust yourself right now", "that plan sounds so bleak", "its frightening to feel out of control", "youre really hurting over this"]
          answer: "I am scared. The old plan had nothing fun in it either, and by that market stall I was aching for something."
        - kind: explore
          said: ["what do you mean someone like me", "what kind of person is that", "someone who saved for 71 days?", "why do you think you cant be trusted", "who told you that about yourself", "are you really that reckless"]
          answer: "Someone who used to leave the bank's letters unopened. I keep forgetting it's also someone who did ten weeks of lentils."
        - kind: explore
          said: ["how will you get to work", "no bus fares, seriously?", "could you live like that", "forever??", "how long would that last", "are you going to walk everywhere"]
          answer: "It's an hour and ten on foot, each way. I've made no provision for rain, or for shoes."
        - kind: me_too
          said: ["i made a budget like that and cracked", "i punish myself after spending too", "same, i swing between extremes", "i cut everything once and was miserable", "ive hidden purchases from myself too", "i only managed once i allowed treats"]
          answer: "You've had the red pen out as well. It feels so clean for the first hour, doesn't it."
        - kind: explore
          said: ["why is it under a towel", "why did you cover it up", "whats the towel for", "cant you bear to look at it", "are you hiding it from yourself", "what do u feel when you see it"]
          answer: "Every time I saw it I was pleased, and then I had to feel guilty about being pleased. It was taking up the whole evening. It's my best towel, mind."
    - confides: "She ran her finger along the wood, the way I did at the stall. I stood there holding the umbrella like a guilty butler."
      topics:
        - kind: common_humanity
          said: ["everyone goes over budget sometimes", "most people are somewhere in between", "nobody is perfect with money", "good savers slip too", "mostly sticking to it is being good with money", "even your friend breaks hers weekly"]
          answer: "Bea saved up for a whole car, Fridays and all. I've never once thought of her as bad at it."
        - kind: reframe
          said: ["she thinks youre good with money", "your friend admires you", "she saw the player and still said it", "listen to her", "she wishes she was like you", "she knows you, believe her"]
          answer: "She said it with the towel in her hand, looking right at the evidence. I can't claim she wasn't fully informed."
        - kind: reframe
          said: ["its a skill not a type of person", "youre learning", "budgeting takes practice", "there arent just two boxes", "nobody is born good with money", "its a spectrum"]
          answer: "Like driving, then. I stalled once, and I've been trying to hand in my licence."
        - kind: reframe
          said: ["71 days says youre good at it", "one buy vs ten weeks", "why does one day decide", "someone bad with money wouldnt have savings", "look at your track record", "you broke it once, she does it every friday"]
          answer: "It's odd that one Saturday was the real me and the other seventy-one days were an impersonation. It was a very long impersonation."
        - kind: compliment
          said: ["shes right, its a beauty", "you have good taste", "see, it was a good find", "even she loves it", "sounds like a lovely machine", "you got a gem"]
          answer: "It is, isn't it. Walnut. When she said so I felt a jump of pride before I could stop it."
        - kind: small_step
          said: ["play a record with her", "tell her how youve been feeling", "ask her how she bounces back", "be budget buddies", "put the kettle on and take the towel off", "swap money tips with her"]
          answer: "I might ask what she does on Saturdays, after the Fridays. I suspect the answer is “nothing, I just carry on”."
        - kind: explore
          said: ["do you think shes bad with money", "which kind is she then", "would you judge her for it", "why is it ok for her", "does she fail your test", "what would you say if she bought it"]
          answer: "If she'd bought it I'd have said “good for you” and meant it. I seem to have a third category, for everyone who isn't me."
        - kind: explore
          said: ["what did you say to her", "how did it feel to hear that", "did you tell her why its covered", "did she ask about the towel", "were you surprised", "did you believe her"]
          answer: "I said the towel was for dust. Then I went red and talked about her umbrella. I'd had no idea she thought that."
        - kind: validate
          said: ["hard to hear praise when you feel like a fraud", "you must have cringed when she lifted it", "thats such a harsh verdict", "you sound ashamed", "money shame is horrible", "it hurts to feel found out"]
          answer: "I felt like a vicar caught at the dogs. I'd so liked being the sensible one. It was the first time I'd ever been it."
        - kind: me_too
          said: ["my budget breaks every weekend", "im like your friend lol", "i thought i was bad with money too", "i slip all the time and still save", "same, i label myself", "fridays get me as well"]
          answer: "You too, and you say it so calmly. There seems to be a whole population living in the gap between my two kinds."
    - confides: "I did the sum three times, hoping it would come out as either a triumph or a disaster. It keeps coming out as a smallish number."
      topics:
        - kind: reframe
          said: ["a quarter is not zero", "your savings went up", "you still saved something", "its more than you had", "progress is progress", "the maths literally says it grew"]
          answer: "This time last year I had nothing put by at all. I'd have been thrilled with a month like this."
        - kind: reframe
          said: ["you saved AND got a record player", "even in your worst month you came out ahead", "bad month and still in the plus", "you didnt go into debt", "you pulled it back after a wobble", "you could have given up and didnt"]
          answer: "So that's what a catastrophe looks like now: a bit more money and a record player. My old catastrophes were much worse."
        - kind: small_step
          said: ["give yourself the tick", "draw a quarter of a tick", "write the amount in the square", "use the green pen", "colour in part of it", "make a new mark for partly"]
          answer: "Today was on budget, as it happens. The square's only asking about today. And I could put the figure in small, underneath."
        - kind: reframe
          said: ["a target is a guide not an exam", "its not pass or fail", "part of the way counts", "youll just get there a bit later", "saving is a long game", "the bank doesnt round down to zero"]
          answer: "I worked it out, and I get there three weeks later than planned. That's the entire tragedy. Three weeks."
        - kind: small_step
          said: ["set a gentler goal next month", "maybe the target was too high", "add a line for fun", "adjust the plan and carry on", "track totals instead of streaks", "make the next budget realistic"]
          answer: "I set that target on a very stern evening, for someone who never wants anything. I might draw one up for me."
        - kind: validate
          said: ["its disappointing to fall short", "you wanted it so much", "that stings after all the effort", "its ok to be a bit gutted", "its been a hard month", "tough seeing a smaller number"]
          answer: "I'd had the proper number in my head since the first. I'd like to be sorry about it without its being nothing."
        - kind: explore
          said: ["how much did you save", "where were you a year ago", "is it more than before you started", "whats the total now", "what did you use to save", "how does it compare to last year"]
          answer: "Fifty-odd pounds this month, on top of the rest. Before all this, the last day of the month was when I looked in coat pockets."
        - kind: explore
          said: ["if its zero can i have it", "would you throw that money away", "does your bank say zero", "would you call it nothing if you lost it", "is 25 the same as 0?", "so you wont miss it then"]
          answer: "Hands off. Ah. I appear to be quite attached to this zero."
        - kind: me_too
          said: ["i never hit my savings goal either", "id love to save even that", "i missed mine this month too", "same, i only count perfect", "i saved slowly and got there", "my savings went down lol"]
          answer: "So it's not only my sums that come out in between. I'd tell you yours counted, without even thinking."
  life:
    - kind: explore
      said: ["what are you saving for", "whats the goal", "why the budget", "how much do you need", "is it for a house", "what made you start saving"]
      answer: "Three months' rent, put by. The boiler went last winter and I had to borrow from my mum, and I never want that phone call again."
    - kind: explore
      said: ["are you in debt", "is money really tight", "can you afford rent", "do you earn enough", "are you in actual trouble", "any credit cards"]
      answer: "No debts now, and the rent's paid. There's not a lot over, but nothing terrible is going to happen. It only feels as if it has."
    - kind: explore
      said: ["were you bad with money before", "have you always been like this", "do you often impulse buy", "are you a perfectionist", "is it all or nothing with other things", "have you tried budgeting before"]
      answer: "I used to spend until the card said no. Then I went straight to counting teabags. I've never tried the bit in the middle."
    - kind: explore
      said: ["what music do you like", "do you have any records", "whats your favourite album", "does it work", "have you played it yet", "which record do you own"]
      answer: "I own one record, a Nina Simone of my grandad's. I've moved house with it three times and never had anything to play it on."
    - kind: explore
      said: ["does anyone know", "do you live alone", "who do you talk to about money", "is anyone angry with you", "is it your own money", "do you have someone supportive"]
      answer: "It's just me, and it's all my own money. Bea knows I'm saving. Nobody's cross with me except the calendar."
    - kind: reframe
      said: ["a budget should serve you", "youre allowed joy while saving", "you dont have to be perfect", "your worth isnt a streak", "balance is what lasts", "youre doing better than you think"]
      answer: "It was meant to make me less frightened about money. I seem to have kept the fright and added stationery."
ru:
  rounds:
    - confides: "Всю дорогу в трамвае я {держала|держал} его на коленях и {была счастлива|был счастлив}. Ровно до календаря."
      topics:
        - kind: reframe
          said: ["одна покупка не отменяет 71 день", "эти дни никуда не делись", "галочки все на месте", "71 из 72 отличный счет", "ничего не пропало", "один срыв это не с нуля"]
          answer: "Семьдесят один — один. В футболе это разгром. Просто этот один очень крупный и с крышкой."
        - kind: explore
          said: ["сколько он стоил", "сколько осталось от накоплений", "прям все ушло?", "на счету что то есть?", "на жизнь хватает?", "дорогой?"]
          answer: "Ушла примерно пятая часть. Остальное лежит на счёте, там же, где лежало утром."
        - kind: reframe
          said: ["ты имеешь право себя порадовать", "ты заслужила", "деньги нужны и для радости", "зачем копить если ничего нельзя", "считай это наградой", "иногда надо себя баловать"]
          answer: "Это первая с весны покупка, которую нельзя съесть или намылить. В «награду» верилось бы легче, будь она в плане."
        - kind: small_step
          said: ["отклей скотч и включи", "ставь пластинку!", "наслаждайся раз купил", "все равно не вернуть, так радуйся", "включай давай", "открой крышку и послушай"]
          answer: "Пластинка у меня ровно одна. Пока не могу, это как плясать на месте преступления. Но розетку я уже {присмотрела|присмотрел}."
        - kind: reframe
          said: ["он же с барахолки, не роскошь", "будет годами радовать", "б/у это как раз экономно", "не яхту же купила", "в крайнем случае продашь на авито", "проигрыватель классная вещь"]
          answer: "Я ещё и полторы тысячи {сторговала|сторговал}. Даже в загуле торгуюсь."
        - kind: compliment
          said: ["71 день это очень круто", "я бы и недели не выдержал", "вот это дисциплина", "гордись собой", "два с лишним месяца, ого", "ты доказала что умеешь копить"]
          answer: "Это очень много гречки. Раньше меня хватало дней на девять."
        - kind: validate
          said: ["противное чувство после покупки", "понимаю, внутри все упало", "столько стараний, конечно обидно", "жаль что даже порадоваться не выходит", "совесть грызет да", "обидно прерывать серию"]
          answer: "Накрыло примерно на втором этаже. Стою в куртке, как человек, который без спроса принёс домой щенка."
        - kind: me_too
          said: ["я так гитару купил", "тоже покупаю на эмоциях", "копила и спустила на сапоги", "на барахолках я тоже теряю голову", "меня после любой покупки мучает вина", "было такое с фотиком"]
          answer: "И у тебя было. Надеюсь, твоё хотя бы в шкаф влезло. Легче знать, что не только у меня рука сама тянется."
        - kind: explore
          said: ["почему ты его купила", "он тебе нравится?", "давно хотел?", "что за модель", "что будешь слушать", "чем он тебя зацепил"]
          answer: "У деда был такой же, с деревянными боками. Продавец поставил пластинку для проверки, и к припеву я уже {переводила|переводил} деньги."
        - kind: explore
          said: ["а что осталось от этих 71 дня", "что у тебя осталось от этих дней", "галочки разве исчезли", "чему ты за это время научилась", "что именно коту под хвост", "привычки тоже пропали?"]
          answer: "Четыре пятых денег. Галочки все на месте, я {проверила|проверил}. Ещё я теперь умею готовить шесть ужинов и проходить мимо пекарни. Этого продавец вроде не забирал."
        - kind: explore
          said: ["почему скотч не отклеиваешь", "чего не открываешь его", "что мешает открыть крышку", "а вернуть нельзя?", "продавать будешь?", "себе оставишь?"]
          answer: "Пока скотч на месте, вроде как ещё не считается. Назад не возьмут, там картонка висела. Можно перепродать, но я замечаю, что не хочу."
    - confides: "В такси даже хорошо не было. Стояли в пробке, а по выделенке мимо проехал мой автобус."
      topics:
        - kind: small_step
          said: ["не нажимай оплатить", "закрой приложение", "пусть корзина полежит до утра", "очисти корзину", "переспи с этой мыслью", "убери палец с кнопки"]
          answer: "До утра оно, пожалуй, не разбежится. Для начала {отодвинула|отодвинул} палец на сантиметр."
        - kind: reframe
          said: ["не надо ждать нового месяца", "завтра может быть обычный день", "еще полмесяца впереди", "месяц не испорчен", "вернуться можно прямо сейчас", "деньгам все равно какое число"]
          answer: "Я {собиралась|собирался} начать заново с первого числа. Это девятнадцать дней на такси ради красивого календаря."
        - kind: reframe
          said: ["хату то зачем жечь", "сарай дешевле хаты", "так дыра только больше станет", "каждый непотраченный рубль считается", "не делай из одного срыва десять", "туши сарай, хата еще цела"]
          answer: "В корзине уже больше, чем стоил проигрыватель. Хата выходит заметно дороже сарая."
        - kind: small_step
          said: ["возьми завтра контейнер", "съешь этот обед на ужин", "утром езжай на автобусе", "обед же в холодильнике ждет", "сделай одну обычную экономную вещь", "начни с завтрашнего обеда"]
          answer: "Там гречка с котлетой, доживёт. Весь день стоит и честно экономит без меня."
        - kind: explore
          said: ["тебе это вообще нужно?", "зачем тебе вафельница", "в обычный день ты бы это купила?", "легче от этого станет?", "что из этого правда хочешь", "ты вафли то ешь?"]
          answer: "Вафли я {ела|ел} раза четыре в жизни. А какого цвета рубашки, не глядя не скажу."
        - kind: explore
          said: ["что почувствуешь когда привезут", "а завтра не пожалеешь?", "ты на что копил то", "оно того стоит?", "ну нажмешь и что дальше", "что с тобой сейчас на самом деле"]
          answer: "Будет тошно, и ещё в пункт выдачи тащиться. Кажется, мне просто хочется уже не висеть между «молодец» и «пропало»."
        - kind: reframe
          said: ["ты себя так наказываешь", "это покупки от вины", "проигрыватель был в радость а это назло", "это самосаботаж", "ты доказываешь себе что безнадежна", "это обида тратит а не ты"]
          answer: "Проигрыватель я хотя бы {полюбила|полюбил}. А это всё {выбирала|выбирал} со стиснутыми зубами. Так себе кутёж."
        - kind: validate
          said: ["понимаю это да пошло оно все", "тебя все достало", "устаешь так долго держаться", "после срыва очень тянет", "тяжелый понедельник", "ты сильно в себе разочарован"]
          answer: "Пропащим быть даже спокойно. Десять недель я {складывала|складывал} в уме у каждой кассы, а сегодня ни разу."
        - kind: me_too
          said: ["у меня так с диетой", "тоже сорвусь и понеслось", "у меня вафельница три года пылится", "сама так корзину на вб набиваю", "тоже закупаюсь со злости", "я тоже все с первого числа начинаю"]
          answer: "Значит, и у тебя хата горела. Будто за основательность премию дадут. Уже не чувствую себя редким случаем."
        - kind: explore
          said: ["почему месяц испорчен", "чем он испорчен то", "как один день портит весь месяц", "что значит гори и хата", "сколько еще до конца месяца", "почему теперь ничего не считается"]
          answer: "В галочках дырка, значит, идеальным он уже не будет. Вот и всё обвинение. Впереди ещё девятнадцать дней, которые ни в чём не замешаны."
    - confides: "{Чертила|Чертил} по линейке и так {давила|давил}, что отпечаталось на столе. Жене про четверг ещё не {сказала|сказал}."
      topics:
        - kind: reframe
          said: ["это наказание а не бюджет", "не надо страдать за одну покупку", "ты не преступница", "слишком жестоко", "хватит себя казнить", "не надо расплачиваться всеми радостями"]
          answer: "Красную ручку я ведь специально {искала|искал}. И экономия-то выходит копеечная. Видимо, главное было, чтобы больно."
        - kind: reframe
          said: ["так ты опять сорвешься", "это как жесткая диета", "без радостей и случился срыв", "так никто не выдержит", "чем больше запретов тем сильнее рванет", "этого плана на неделю не хватит"]
          answer: "Прошлый план был почти без радостей и кончился проигрывателем. Этот, видимо, кончится роялем."
        - kind: small_step
          said: ["заложи немного на удовольствия", "сделай статью на хотелки", "верни кофе", "выдели себе пятьсот в неделю", "планируй приятное заранее", "оставь запас на радости"]
          answer: "Радость с бортиками, чтобы было видно, где она кончается. Об этом я не {думала|думал}. Можно прикинуть карандашом."
        - kind: small_step
          said: ["оставь настолки", "не отказывайся от друзей", "сходи в четверг", "общение это не роскошь", "настолки же почти бесплатные", "друзья важнее накоплений"]
          answer: "Расходов там — пачка печенья. И без меня им некому объяснять правила."
        - kind: small_step
          said: ["сними полотенце", "слушать то бесплатно", "он уже оплачен, пользуйся", "под полотенцем деньги не вернутся", "он же не попугай", "включи музыку"]
          answer: "Он и правда как попугай, которого уложили спать. И стоит под полотенцем, надо признать, столько же."
        - kind: validate
          said: ["тебе страшно опять сорваться", "сколько же в этом вины", "ты себе сейчас не доверяешь", "тоскливый план", "страшно терять контроль", "ты сильно переживаешь"]
          answer: "Страшно, да. В старом плане тоже не было ничего приятного, и к той барахолке я уже {извелась|извёлся}."
        - kind: explore
          said: ["почему с тобой только так", "с тобой это с кем", "с человеком который 71 день держался?", "почему тебе нельзя доверять", "кто тебе такое сказал", "ты правда такой транжира?"]
          answer: "С человеком, который боялся открывать приложение банка. Всё забываю, что он же десять недель ел гречку."
        - kind: explore
          said: ["а на работу как", "без автобуса серьезно?", "ты сможешь так жить", "прям никогда??", "на сколько тебя хватит", "пешком будешь ходить?"]
          answer: "Пешком час десять в одну сторону. Дождь и подмётки планом не предусмотрены."
        - kind: me_too
          said: ["я тоже так урезала и сорвалась", "тоже наказываю себя за траты", "меня тоже из крайности в крайность", "сам все вычеркнул и взвыл", "я тоже покупки от себя прятала", "у меня пошло только когда разрешил мелочи"]
          answer: "Значит, и у тебя была красная ручка. Первый час от неё такое чувство чистоты."
        - kind: explore
          said: ["зачем ты его полотенцем накрыла", "почему он под полотенцем", "полотенце то зачем", "смотреть на него не можешь?", "от себя прячешь?", "что чувствуешь когда его видишь"]
          answer: "Как увижу, радуюсь, а потом стыдно, что радуюсь. На это весь вечер уходил. Полотенце, правда, я {выбрала|выбрал} самое мягкое."
    - confides: "Она провела пальцем по крышке, точно как я на барахолке. А я стою с зонтом, как швейцар, которого застукали."
      topics:
        - kind: common_humanity
          said: ["все иногда тратят лишнее", "большинство где то посередине", "идеальных с деньгами нет", "кто копит тоже срывается", "в основном держаться и значит уметь", "вон подруга каждую пятницу срывается"]
          answer: "Женя со своими пятницами накопила на машину. И я ни разу не {подумала|подумал}, что она не умеет."
        - kind: reframe
          said: ["она считает что ты умеешь", "подруга тобой восхищается", "она увидела покупку и все равно хвалит", "послушай ее", "она твоей выдержке завидует", "со стороны виднее"]
          answer: "И сказала она это с полотенцем в руке, глядя прямо на улику. Не скажешь, что не владела информацией."
        - kind: reframe
          said: ["это навык а не порода", "ты учишься", "копить тоже надо тренироваться", "людей не два сорта", "с этим не рождаются", "уметь можно по разному"]
          answer: "То есть как вождение. Один раз {заглохла|заглох} и иду сдавать права."
        - kind: reframe
          said: ["71 день говорит что умеешь", "одна покупка против десяти недель", "почему решает один день", "у неумеющих нет накоплений", "посмотри на свою статистику", "ты один раз а она каждую неделю"]
          answer: "Выходит, в тот выходной {была настоящая|был настоящий} я, а семьдесят один день кто-то притворялся. Долго же он притворялся."
        - kind: compliment
          said: ["она права, вещь отличная", "у тебя хороший вкус", "видишь, удачная покупка", "даже ей понравился", "классный аппарат наверно", "это находка"]
          answer: "Правда же? Шпон, орех. Когда она сказала, я {успела|успел} загордиться раньше, чем {спохватилась|спохватился}."
        - kind: small_step
          said: ["послушайте вместе пластинку", "расскажи ей что переживаешь", "спроси как она возвращается к плану", "копите вместе", "ставь чайник и снимай полотенце", "обменяйтесь опытом"]
          answer: "Надо бы спросить, что она делает по субботам, после пятниц. Подозреваю, что ничего, просто живёт дальше."
        - kind: explore
          said: ["а она по твоему не умеет?", "а подруга тогда какого сорта", "ты ее осуждаешь?", "почему ей можно", "с ней тоже все ясно?", "если бы она купила что бы ты сказал"]
          answer: "Купи его Женя, я бы {сказала|сказал} «и правильно». Похоже, у меня есть третий сорт, для всех, кто не я."
        - kind: explore
          said: ["что ты ей ответила", "приятно было услышать?", "объяснил зачем полотенце", "она спросила почему накрыт", "ты удивилась?", "ты ей поверил?"]
          answer: "{Сказала|Сказал}, что полотенце от пыли. Потом {покраснела|покраснел} и {заговорила|заговорил} про зонт. Я и не {знала|знал}, что она так думает."
        - kind: validate
          said: ["трудно слушать похвалу когда стыдно", "неловко было когда она подняла", "какой суровый приговор", "тебе стыдно, понимаю", "стыд за деньги ужасная штука", "будто разоблачили"]
          answer: "Как завуч, которого встретили у игровых автоматов. Мне так нравилось быть {благоразумной|благоразумным}, это же впервые в жизни."
        - kind: me_too
          said: ["мой бюджет трещит каждые выходные", "я как твоя подруга))", "тоже думала что не умею с деньгами", "срываюсь и все равно коплю", "сам на себе крест ставил", "у меня тоже пятницы"]
          answer: "И ты, причём так спокойно. Похоже, между моими двумя сортами живёт целое население."
    - confides: "{Пересчитала|Пересчитал} три раза, в надежде на триумф или катастрофу. Каждый раз выходит просто небольшое число."
      topics:
        - kind: reframe
          said: ["четверть это не ноль", "накопления же выросли", "ты все равно отложила", "денег больше чем было", "маленький плюс тоже плюс", "по математике это никак не ноль"]
          answer: "Год назад у меня не было отложено вообще ничего. Тогда такой месяц был бы праздником."
        - kind: reframe
          said: ["и отложил и проигрыватель купил", "даже в худший месяц ты в плюсе", "со срывом и все равно прибавилось", "ты не в долгах", "ты выровнялась после срыва", "мог бросить и не бросил"]
          answer: "Вот так теперь выглядит катастрофа: чуть больше денег и проигрыватель. Прежние мои катастрофы были куда хуже."
        - kind: small_step
          said: ["ставь галочку", "нарисуй четверть галочки", "впиши в клетку сумму", "бери зеленый и отмечай", "закрась кусочек", "придумай значок для частично"]
          answer: "Сегодня-то лишних трат не было. А клетка спрашивает только про сегодня. И сумму можно снизу, мелко."
        - kind: reframe
          said: ["план это ориентир а не экзамен", "тут не зачет незачет", "часть пути тоже считается", "просто придешь чуть позже", "копить это вдолгую", "банк до нуля не округляет"]
          answer: "Я {посчитала|посчитал}: дойду на три недели позже. Вот и вся трагедия. Три недели."
        - kind: small_step
          said: ["поставь цель помягче", "может план был завышен", "добавь строку на радости", "поправь план и продолжай", "считай сумму а не галочки", "сделай следующий бюджет реальным"]
          answer: "Тот план составлялся в очень суровый вечер и на человека, который ничего не хочет. Можно попробовать на меня."
        - kind: validate
          said: ["обидно не дотянуть", "ты так этого хотела", "досадно после всех усилий", "расстроиться нормально", "тяжелый был месяц", "грустно видеть цифру меньше"]
          answer: "Правильная цифра у меня с первого числа перед глазами. Хочется о ней погрустить, но так, чтобы не обнулять эту."
        - kind: explore
          said: ["сколько вышло отложить", "а год назад как было", "это больше чем раньше?", "сколько всего накопилось", "раньше ты откладывал?", "сравни с прошлым годом"]
          answer: "Пять тысяч за месяц, плюс прежнее. Раньше в последний день месяца я {проверяла|проверял} карманы зимней куртки."
        - kind: explore
          said: ["раз ноль отдай мне", "выбросишь эти деньги?", "в банке тоже ноль?", "потеряла бы их, не жалко?", "25 и 0 одно и то же?", "переведи мне этот ноль))"]
          answer: "Ну уж нет. Хм. Похоже, я к этому нулю довольно сильно {привязана|привязан}."
        - kind: me_too
          said: ["я тоже никогда план не выполняю", "мне бы хоть столько отложить", "сам в этом месяце не дотянул", "тоже считаю только идеал", "я копила медленно и накопила", "у меня вообще минус"]
          answer: "Значит, не только у меня итог не круглый. Причём тебе я бы всё {засчитала|засчитал} не задумываясь."
  life:
    - kind: explore
      said: ["на что копишь", "какая цель", "зачем такая экономия", "сколько надо накопить", "на квартиру?", "почему начала откладывать"]
      answer: "На подушку, чтобы хватило на три месяца. Зимой сломался холодильник, пришлось занимать у мамы. Больше так звонить не хочу."
    - kind: explore
      said: ["долги есть?", "с деньгами совсем туго?", "на квартиру хватает", "зарплаты хватает?", "у тебя реальные проблемы?", "кредитки есть"]
      answer: "Долгов уже нет, за квартиру заплачено. Остаётся немного, но ничего страшного не случится. Только кажется, что уже случилось."
    - kind: explore
      said: ["раньше много тратила?", "ты всегда так", "часто покупаешь на эмоциях", "ты перфекционист?", "в другом тоже все или ничего", "раньше пробовал копить"]
      answer: "Раньше я {тратила|тратил}, пока карта не откажет. Потом сразу {стала|стал} считать чайные пакетики. Середину не {пробовала|пробовал}."
    - kind: explore
      said: ["какую музыку любишь", "пластинки есть?", "любимый альбом какой", "он работает?", "уже включала?", "что за пластинка у тебя"]
      answer: "Пластинка одна, дедова, Анна Герман. Три переезда со мной пережила, а поставить было не на что."
    - kind: explore
      said: ["кто нибудь знает", "ты одна живешь", "с кем говоришь о деньгах", "тебя кто то ругает?", "это твои деньги?", "есть кому поддержать"]
      answer: "Живу {одна|один}, деньги свои. Женя знает, что коплю. Никто на меня не сердится, кроме календаря."
    - kind: reframe
      said: ["бюджет для тебя а не ты для него", "копить можно и с радостями", "не надо быть идеальной", "ты не равен галочкам", "важен баланс", "ты справляешься лучше чем думаешь"]
      answer: "Всё затевалось, чтобы меньше бояться из-за денег. Страх, похоже, остался, только прибавились канцтовары."
