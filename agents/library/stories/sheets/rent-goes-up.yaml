# Model-written.
en:
  rounds:
    - confides: "I've still got one shoe on. I only picked the letter up because I thought it might be a birthday card come early."
      topics:
        - kind: validate
          said: ["thats so unfair, full time work should be enough", "youre right, it isnt enough", "i believe you, the numbers dont add up", "working that hard you should be able to live", "im so sorry, thats just wrong", "nobody should do ten hour shifts and come up short"]
          answer: "It's a relief to have it believed. People usually start by checking my arithmetic."
        - kind: reframe
          said: ["its not your fault", "youre doing everything you can", "the system is broken not you", "wages are the problem not ur effort", "you arent failing, prices are insane", "you couldnt work any harder"]
          answer: "I keep going over it for the place where I went wrong. It'd almost be easier if there was one. There's only so many hours in a person."
        - kind: sides
          said: ["greedy landlord", "a friendly letter, the cheek of it", "landlords are leeches", "how dare he put it up again", "screw him and his nice wording", "rents are robbery these days"]
          answer: "He hopes I'm keeping well. He's put an exclamation mark after \"Kind regards\". I'd have preferred it if he'd just come round with a sack."
        - kind: validate
          said: ["what a thing to come home to after ten hours", "you must be exhausted", "running out on the 23rd is scary", "that last week with nothing, awful", "not even out of your uniform, ugh", "my heart sank reading that"]
          answer: "I was looking forward to sitting down, that's all I'd planned. Now there's a week at the end of every month with nothing under it."
        - kind: small_step
          said: ["try talking to the landlord", "ask if he'll do a smaller increase", "can you negotiate", "check the rise is even legal", "tell him ur a good tenant and cant afford it", "ring a tenants union"]
          answer: "I might write back, just as friendly. Five years and never a day late ought to be worth something. Not tonight, though. Tonight it'd have swearing in."
        - kind: small_step
          said: ["check if you qualify for housing benefit", "there might be support you can claim", "use a food bank, no shame", "ask the council for help", "does the hospital have a hardship fund", "see if ur entitled to anything"]
          answer: "Last time I looked I earned eleven pounds too much. I suppose the new rent might tip me under. It's a funny thing to hope for."
        - kind: small_step
          said: ["could you find a better paid job", "ask for a raise", "maybe get a flatmate", "move somewhere cheaper", "try a side hustle", "look for other work"]
          answer: "I do look, on the bus. The better jobs want a car and the cheaper rooms want a deposit. I know it's kindly meant. It all costs money to start."
        - kind: me_too
          said: ["my rent just went up too", "same, im broke by the 20th", "i work full time and cant make it either", "got that letter last month", "i do those sums every payday", "living paycheck to paycheck here as well"]
          answer: "You too. I'm sorry. It's rotten, and still it's a comfort to talk to someone who knows what date their money stops."
        - kind: explore
          said: ["how much is it going up?", "how short will you be", "what do you do after the 23rd", "how big is the increase", "how will u get through the last week", "whats the gap"]
          answer: "Ninety a month. I used to get to about the twenty-eighth and coast in on toast. A whole week is more toast than I've got."
        - kind: explore
          said: ["what does the letter say?", "did the landlord give a reason", "why is it going up", "what did he write exactly", "how much notice did u get", "whats his excuse"]
          answer: "It's \"in line with the market\", and I've been a valued tenant. I don't know what the market's done to my room. It looks the same to me."
    - confides: "I took ages choosing it. I went through the whole crate for the heaviest, since they're priced by the each."
      topics:
        - kind: validate
          said: ["all that counting is exhausting", "its like a second job in your head", "never getting a break from the maths sounds awful", "no wonder youre tired", "the mental load of being broke is real", "ur brain never gets to clock off"]
          answer: "It runs by itself now. I priced a stranger's trolley last week without meaning to. I'd love to hear what else my head would say, if it had the time."
        - kind: compliment
          said: ["im glad you went back for it", "good, you deserve that orange", "yes, get the orange", "going back for one was a little win", "proud of u for choosing something for yourself", "that orange is self respect"]
          answer: "I felt quite reckless, turning round. It's in my coat pocket and I keep putting my hand on it."
        - kind: sides
          said: ["fruit shouldnt be a luxury", "food prices are a disgrace", "its outrageous that a worker cant buy oranges", "the price of oil is criminal", "supermarkets are ripping us off", "makes me so angry u have to put food back"]
          answer: "And the bottle's got smaller, as if we wouldn't notice. I wash a hospital's sheets all day. You'd think it would run to a bag of oranges."
        - kind: validate
          said: ["the one orange broke my heart", "thats so sad, putting them back", "it hurts when even small things need a sum", "being skint takes the joy out of everything", "im sorry you cant just want something", "its such a small thing to ask for"]
          answer: "It's not that I'm starving. I'd just like to see something and think \"ooh\", and have that be the whole thought."
        - kind: small_step
          said: ["enjoy every bit of it", "eat it slowly", "savour that orange", "sit down and peel it with no maths", "hope its the sweetest one ever", "have it somewhere quiet just for u"]
          answer: "I'm going to do it properly, at the table, and try for the peel in one piece. It'll make the room smell as if somebody well off lives there."
        - kind: small_step
          said: ["try the market at closing time", "look for the yellow stickers", "aldi is cheaper", "theres apps for leftover food", "a community pantry might help", "buy the wonky fruit"]
          answer: "I know the reduced shelf like a relative. The trouble is they do the stickers at four, and I'm in the steam till six. But thank you for thinking."
        - kind: company
          said: ["wish i could buy you a whole bag", "id send you a crate of oranges", "if i was there id pay for your shop", "let me do the counting for a bit", "id get u the good oil", "i want to fill your trolley"]
          answer: "I'd argue with you at the till and then let you. That's the nicest thing anybody's not quite bought me."
        - kind: me_too
          said: ["i add it all up in the shop too", "i put stuff back every week", "same, i know every price by heart", "for me its cheese", "i shop with the calculator open", "im so sick of counting as well"]
          answer: "So you're one of the mutterers. I see us all down the aisles with our lips moving, like a very sad church."
        - kind: explore
          said: ["what do you miss most?", "what would you buy if you didnt have to count", "what was it like before", "what would a day without sums look like", "what did u used to enjoy", "whats the thing youve given up that hurts"]
          answer: "Having people round. I used to make a big pot of something on Sundays and never think about who had seconds."
        - kind: explore
          said: ["what is it like, counting all the time?", "how does it feel to count everything", "whats it like living like that", "does the counting ever stop", "what does it do to you", "what goes through ur head in the shop"]
          answer: "Like carrying a very full bowl across a room, all day. I can do it, I just can't look up. I wake at night and I'm already halfway through a sum."
        - kind: explore
          said: ["why did you go back for the orange?", "what made you turn round", "why only one", "why did u put the oranges back", "how much were the oranges", "do you love oranges"]
          answer: "The bag was tomorrow's bread and milk. But I'd got the smell on my hand from holding it, and by the end of the aisle I couldn't stand it."
    - confides: "It's laminated. I stood there working out what the laminating cost. I can't turn it off."
      topics:
        - kind: sides
          said: ["that poster is insulting", "how patronising", "tone deaf rubbish", "whoever wrote that has never been broke", "rip it off the wall", "skip the coffee?? are they serious"]
          answer: "There's a cartoon piggy bank on it, winking. I've never wanted to hit a pig before. It's good to hear somebody else say it."
        - kind: sides
          said: ["they should pay you more instead", "tip one: raise wages", "you need a pay rise not tips", "cheaper to print a poster than pay staff", "your employer knows exactly what the problem is", "how about a living wage"]
          answer: "It's hung right by the machine that counts our hours, so they had all the information to hand. There was room at the bottom for a sixth tip."
        - kind: reframe
          said: ["you cant budget your way out of low pay", "youve done nothing wrong", "its not a spending problem", "you already cut everything", "dont take the blame for these prices", "that telling off isnt meant for u"]
          answer: "I know that, and I still went down the list like a child checking its homework. You can't skip a coffee twice."
        - kind: validate
          said: ["you have every right to be angry", "id be furious too", "of course that stings", "being lectured when ur already struggling hurts", "so humiliating", "its ok to be mad about it"]
          answer: "I am angry. Denise does weekends in a bar on top of this, and I'd never tell her she wasn't trying."
        - kind: common_humanity
          said: ["your coworker snorted, she gets it", "everyone at that clock feels the same", "so many people do it all right and still struggle", "youre not the only one there", "millions are in the same boat", "at least uve got her on your side"]
          answer: "It was a wonderful snort, it had the whole speech in it. I looked round and there were five of us stood there, all with flasks."
        - kind: compliment
          said: ["you could teach them about budgeting", "six years with a flask, youre the expert", "you should be writing the tips", "ur better with money than any of them", "making that wage stretch is a skill", "you manage brilliantly on so little"]
          answer: "I can get four dinners and a soup out of one chicken. I'd like to see the poster do that. They could have me in as a speaker."
        - kind: joke
          said: ["have you tried giving up avocado toast", "just sell your yacht lol", "tip two, be born rich", "six years of no coffee, you must be a millionaire", "have u considered not paying rent", "draw a moustache on it"]
          answer: "By their figures the flask has saved me about four thousand pounds. I must have put it down somewhere."
        - kind: me_too
          said: ["we got the same poster at work", "my job sent a budgeting webinar", "ive nothing left to cut either", "same, sick of being told to skip lattes", "i bring a flask too", "our boss gave us tips instead of a raise"]
          answer: "You've had the tips as well. Think how well we'd both be doing, if only we'd been wasting something."
        - kind: explore
          said: ["what were the other tips?", "what else was on the poster", "dare i ask what number two was", "was any of it useful", "what did the rest say", "did it get worse"]
          answer: "Cancel your gym, review your subscriptions, take one less holiday, and pay yourself first. Denise asked which of her holidays she should drop."
        - kind: explore
          said: ["what have you already cut?", "what have you given up so far", "is there really nothing left to cut", "what did u stop buying", "what do you go without", "what went first"]
          answer: "Haircuts, the television, the dentist, and meat on weekdays. Then going anywhere. I've one tea bag doing two shifts, same as me."
    - confides: "I helped make the cloud. It's two cereal boxes and the stuffing from my spare pillow. So a bit of me was there."
      topics:
        - kind: validate
          said: ["im so sorry you had to choose", "thats a real loss", "her looking for you, thats heartbreaking", "of course youre sad", "nobody should have to pick between rent and family", "oh the little cloud.. that hurts"]
          answer: "She goes along the rows twice, you can see her do it. Thank you for not telling me it's only a school play."
        - kind: reframe
          said: ["you were keeping a roof over your head", "you didnt really have a choice", "it wasnt selfish it was survival", "dont blame yourself, blame the rent", "u didnt sell it, it was taken", "you did what you had to"]
          answer: "I'd take the shift again, that's the horrible part. It wasn't a mistake. It was just the price, and I paid it."
        - kind: reframe
          said: ["she knows you love her", "it hurts because you love her so much", "she looked for you cos you matter to her", "one missed play wont change your bond", "shes lucky to have u", "kids remember who cares"]
          answer: "She doesn't look for just anybody. I suppose I've been in enough front rows to leave a gap. That's a sore sort of comfort, but it is one."
        - kind: small_step
          said: ["call her and say you saw it", "tell her she was the best cloud", "watch the video together", "ask her to do it again just for you", "send her a voice note", "get a private performance"]
          answer: "She'd do it again at the drop of a hat, with everyone else's parts too. I might ring before school and book a seat on the stairs."
        - kind: reframe
          said: ["there will be other plays", "you'll be at the next one", "theres lots more moments to come", "you can make it up to her", "shes little, plenty of time", "next time ull be in the front row"]
          answer: "There'll be others, and I mean to be at them. She won't be a cloud again, though. I'd like to be sorry about this one a bit longer."
        - kind: sides
          said: ["a whole saturday for a third, thats robbery", "its disgusting what that rent costs you", "your landlord stole that afternoon", "so unfair, and it doesnt even cover it", "this makes me furious", "they pay u way too little"]
          answer: "He'll never know he had it, that's what gets me. It'll go in with the rest and he won't even notice it was a Saturday."
        - kind: me_too
          said: ["i missed my sons play for work", "ive watched those videos on the bus too", "same, worked through my daughters birthday", "i miss everything cos of shifts", "i took overtime and missed a wedding", "know that guilt well"]
          answer: "You too. I'm sorry about yours. There must be a lot of us on late buses, holding a phone very close."
        - kind: explore
          said: ["how did she do?", "was she a good cloud", "have you watched the video", "what was her line", "did she remember her words", "tell me about the play"]
          answer: "I've watched it four times. She gets her one line right, and I'm so proud I could burst. It's \"Here comes the rain\", and she means it."
        - kind: explore
          said: ["did she know you couldnt come?", "was she upset", "have you spoken to her", "was anyone else there for her", "how old is your niece", "what did u tell her"]
          answer: "She's six. I'd told her I had to work, and she said yes, but I might come anyway. Her mum was there. I'm told there were chips after, and she rallied."
        - kind: explore
          said: ["who was she looking for?", "was she looking for you", "why was she searching the audience", "what did u feel when you saw her looking", "did she find anyone", "how was it seeing her look round"]
          answer: "Me. She finds her mum straight off, and waves, and then she carries on looking. I had to turn the phone over on my knee for a stop or two."
    - confides: "I watched it leave the account at seven this morning. All those sheets, and it took less than a second."
      topics:
        - kind: small_step
          said: ["lie down in that sun", "put the list away for an hour", "the rooms can wait, have a nap", "go put your head on the warm pillow", "make a tea and sit in the sunshine", "sunlight is free, take it"]
          answer: "The sun's only on this side until about eleven. I would like to be in it, for once."
        - kind: reframe
          said: ["you deserve to rest", "rest isnt something u have to earn", "resting isnt wasting money", "your body needs a day off", "you cant keep going without a break", "doing nothing today is allowed"]
          answer: "I've got so I see an hour and think what it would fetch. But nobody's offering to buy this one. I suppose that makes it mine."
        - kind: compliment
          said: ["you paid it in full, well done", "you made it through the month", "thats a real achievement", "be proud, that took everything", "u did it against the odds", "youre so strong for managing that"]
          answer: "Every penny, and on the day. Nobody sends a friendly letter about that. It's nice to have it noticed by someone."
        - kind: validate
          said: ["doing it all again sounds exhausting", "its a treadmill", "no finish line, thats so hard", "surviving isnt living, im sorry", "you must be bone tired", "not even a moment to feel relieved"]
          answer: "It's like the laundry. You get to the bottom of the last cage, and the doors bang, and in comes the same sheet."
        - kind: reframe
          said: ["next month can wait til tomorrow", "today its paid", "you dont have to solve it now", "one month at a time", "for today the roof is yours", "nothing is due this morning"]
          answer: "It's the furthest I ever get from the next one, today. Thirty days, all paid for. I might try living in one of them."
        - kind: validate
          said: ["two jumpers indoors, thats not right", "you shouldnt have to be cold in your own home", "awful to be pushed so far away", "having to leave ur home is so unfair", "spending your only day off room hunting, ugh", "paying all that and still freezing"]
          answer: "I can afford the room or the warm, so I've gone for the room. And I don't want to go. I know which stair creaks here."
        - kind: small_step
          said: ["a cheaper room might give you breathing space", "moving could be worth it", "check the travel costs first", "maybe share with your coworker", "ask around at work for a room", "look for a houseshare nearer"]
          answer: "I did the fares, and the far ones eat most of what they save. I might put a card up at work, though. Somebody there may have a box room."
        - kind: me_too
          said: ["i cant relax on my day off either", "same, pay rent and start dreading the next", "im in two jumpers right now", "i feel guilty resting too", "i scroll cheap rooms all the time", "month to month here as well"]
          answer: "You too. Then I hope there's a bit of sun on your side of the building as well. I'd feel less guilty if there were two of us."
        - kind: explore
          said: ["what would feel good right now?", "what would you do with a free hour", "how did u used to rest", "whats one small comfort today", "when did you last really relax", "what do you need this morning"]
          answer: "Tea, the radio on low, and my feet somewhere warm. I used to be able to lie and look at a ceiling for ages. I was known for it."
  life:
    - kind: explore
      said: ["whats the laundry job like?", "how long have you worked there", "do u like your work", "how many days do you work", "what do they pay you", "can you get more hours"]
      answer: "Six years, just over the minimum, and every shift going. It's hot and heavy. I do like that somebody frightened gets a clean sheet."
    - kind: explore
      said: ["do you live alone?", "whats your place like", "how long have u been there", "has the rent gone up before", "do you have kids", "do you want to stay there"]
      answer: "On my own, one room and a kitchen, ten minutes from the hospital. Five years, and this is the third rise. The damp has stayed the same price."
    - kind: explore
      said: ["can your family help?", "do you have anyone to lean on", "could u stay with relatives", "does anyone know how tight it is", "who is there for you", "any friends you can talk to"]
      answer: "There's my sister, who's got a little girl and the same sums. We've been lending each other one twenty-pound note for years. And Denise at work knows without being told."
    - kind: explore
      said: ["are you eating enough?", "do you have food in", "are u skipping meals", "are you in debt", "do you have any savings", "are you behind on bills"]
      answer: "I eat, it's just very beige by the end of the month. No debts so far and no savings. I'm one broken tooth from finding out what happens."
    - kind: compliment
      said: ["your work really matters", "hospitals would stop without you", "you deserve so much better", "thank you for what u do", "people like you hold everything up", "youre worth more than they pay"]
      answer: "They'd notice by about ten in the morning, if we stopped. Nobody thinks where the sheets come from. Thank you for thinking it."
    - kind: company
      said: ["i wish i could fix it", "i dont have answers but im listening", "no advice, just here with you", "i wont pretend its fine", "you can rant to me", "wish i could pay it for u"]
      answer: "You can't, and it's restful that you're not pretending to. It's the first conversation this week that hasn't cost anything."
ru:
  rounds:
    - confides: "Так и стою в одном ботинке. А ведь сначала {обрадовалась|обрадовался}: вдруг она наконец насчёт крана."
      topics:
        - kind: validate
          said: ["это несправедливо, при такой работе должно хватать", "да, не хватает, я тебе верю", "столько пахать и не дотягивать, так нельзя", "ты все правильно считаешь", "очень сочувствую, так быть не должно", "десять часов в день и не на что жить, ужас"]
          answer: "Легче уже оттого, что мне верят. Обычно сначала проверяют, правильно ли я считаю."
        - kind: reframe
          said: ["ты не виновата", "ты делаешь все что можешь", "дело в ценах а не в тебе", "это зарплаты нищенские", "ты не плохо стараешся", "больше работать уже некуда"]
          answer: "Я всё ищу, где у меня ошибка. С ошибкой было бы даже проще. А часов в человеке столько, сколько есть."
        - kind: sides
          said: ["хозяйка совсем обнаглела", "вежливо она пишет, ага", "вот жадные эти арендодатели", "опять поднимает, совести нет", "да чтоб ей", "цены на съем это грабеж"]
          answer: "Там ещё «надеюсь на понимание» и цветочек. Лучше бы уж просто пришла с мешком."
        - kind: validate
          said: ["после десяти часов еще и такое", "как же ты устал наверно", "страшно когда деньги кончаются 23го", "целая неделя без копейки, кошмар", "даже разуться не успела", "аж сердце упало"]
          answer: "У меня на вечер был один план: сесть. А теперь в конце каждого месяца неделя, под которой ничего нет."
        - kind: small_step
          said: ["поговори с хозяйкой", "попроси поднять поменьше", "попробуй поторговаться", "посмотри что в договоре", "напомни что ты хороший жилец", "попроси отсрочку хотя бы"]
          answer: "Может, отвечу, так же вежливо. Пять лет день в день чего-то стоят. Только не сегодня, сегодня выйдет матом."
        - kind: small_step
          said: ["узнай про субсидию", "может положено пособие", "сходи в соцзащиту", "попроси матпомощь на работе", "в профкоме спроси", "есть же фонды, продуктами помогают"]
          answer: "В прошлый раз у меня вышло на триста рублей больше, чем положено бедным. А про матпомощь можно спросить, да. Когда силы будут."
        - kind: small_step
          said: ["может работу сменить", "попроси прибавку", "найди соседку", "переезжай куда подешевле", "возьми подработку", "поищи где больше платят"]
          answer: "Я смотрю, в автобусе. Где платят больше, нужна машина, где дешевле жить, нужен залог. Знаю, что ты по-доброму. Просто всё начинается с денег."
        - kind: me_too
          said: ["мне тоже аренду подняли", "у меня к двадцатому уже ноль", "тоже пашу и не хватает", "получил такое же месяц назад", "сама так расписываю каждую получку", "тоже от зарплаты до зарплаты"]
          answer: "И у тебя. Сочувствую. Паршиво, а всё-таки легче говорить с человеком, который тоже знает своё число."
        - kind: explore
          said: ["на сколько подняли?", "сколько не хватает", "а после 23го как", "большая прибавка?", "как последнюю неделю жить будешь", "какая дыра получается"]
          answer: "На пять тысяч. Раньше хватало числа до двадцать восьмого, а дальше на макаронах. На целую неделю у меня столько макарон нет."
        - kind: explore
          said: ["а что она написала?", "причину хозяйка назвала?", "почему поднимает", "что там в сообщении", "чем объясняет", "с чего вдруг дороже"]
          answer: "«Сами видите, какие сейчас цены». Вижу, да. И ещё, что таких жильцов, как я, поискать. Скидки за это, как выяснилось, не полагается."
    - confides: "{Выбирала|Выбирал} я их минут пять. Один с листиком. Листик тоже взвесили, но пусть."
      topics:
        - kind: validate
          said: ["постоянно считать это выматывает", "это как вторая работа в голове", "ни минуты без арифметики, ужас", "конечно ты устала", "безденежье съедает все силы", "голова вобще не отдыхает"]
          answer: "Оно уже само. На той неделе нечаянно {посчитала|посчитал} чужую тележку. Интересно, о чём бы я {думала|думал}, будь голова свободна."
        - kind: compliment
          said: ["хорошо что вернулся за ними", "правильно, ты заслужила", "молодец что взял", "два мандарина это маленькая победа", "рада что ты себе не отказала", "вот и правильно что купил"]
          answer: "Разворачиваться было прямо лихо. Лежат теперь в кармане, и я их всё время трогаю."
        - kind: sides
          said: ["мандарины не должны быть роскошью", "цены озверели", "работающий человек не может фруктов купить, позор", "масло как золотое", "магазины совсем охренели", "зла не хватает на эти ценники"]
          answer: "И бутылка ещё похудела, думают, мы не видим. Я целую больницу обстирываю. Казалось бы, на кило мандаринов должно набегать."
        - kind: validate
          said: ["от этих двух мандаринов плакать хочется", "так грустно класть обратно", "больно когда даже мелочь надо считать", "бедность всю радость отнимает", "жаль что нельзя просто захотеть", "ты же так мало просишь"]
          answer: "Я ведь не голодаю. Просто хочется увидеть что-нибудь, подумать «о!» — и чтобы на этом мысль кончилась."
        - kind: small_step
          said: ["съешь их с удовольствием", "ешь медленно", "насладись каждой долькой", "сядь и почисти без всяких подсчетов", "пусть будут самые сладкие", "устрой себе маленький праздник с ними"]
          answer: "Съем как положено, за столом, и шкурку сниму одной лентой. А корки на батарею: пусть пахнет, будто тут живут обеспеченные люди."
        - kind: small_step
          said: ["на рынке к вечеру дешевле", "смотри по акциям", "бери уценку", "сходи в светофор", "есть приложения со скидками", "фудшеринг попробуй"]
          answer: "Жёлтые ценники я знаю как родных. Только уценку выкладывают в четыре, а я до семи в пару. Но спасибо, что думаешь."
        - kind: company
          said: ["купить бы тебе целый ящик", "я бы тебе мешок мандаринов привез", "будь я рядом оплатила бы корзину", "давай я за тебя посчитаю немного", "так хочется тебя угостить", "прислать бы тебе пакет продуктов"]
          answer: "Я бы {поспорила|поспорил} на кассе для приличия и {согласилась|согласился}. Это лучшее, что мне почти купили."
        - kind: me_too
          said: ["я тоже в магазине складываю", "каждую неделю что то выкладываю", "все цены наизусть знаю, как ты", "у меня так с сыром", "хожу с калькулятором", "сама устала считать"]
          answer: "Значит, ты тоже из шепчущих. Я нас вижу по всем рядам, стоим и губами шевелим, как на службе."
        - kind: explore
          said: ["по чему ты больше всего скучаешь?", "что бы купил если не считать", "а раньше как было", "каким был бы день без подсчетов", "что ты раньше любила", "от чего тяжелее всего было отказаться"]
          answer: "По гостям. Раньше я по воскресеньям {варила|варил} большую кастрюлю борща и не {замечала|замечал}, кто берёт добавку."
        - kind: explore
          said: ["каково это, все время считать?", "каково так жить", "как ты себя чувствуешь когда все считаешь", "этот счет когда нибудь выключается?", "как это на тебе сказывается", "что у тебя в голове в магазине"]
          answer: "Как весь день нести полную тарелку супа. Донести можно, только глаз не поднимешь. Ночью проснусь, а там уже что-то вычитается."
        - kind: explore
          said: ["почему ты за ними вернулась?", "что заставило развернуться", "почему только два", "зачем положил мандарины обратно", "почем мандарины то", "любишь мандарины?"]
          answer: "Целый пакет — это завтрашние хлеб и молоко. Но от руки уже пахло мандарином, и к концу ряда я не {выдержала|выдержал}."
    - confides: "Он ещё и заламинированный. Я {стояла|стоял} и {прикидывала|прикидывал}, почём ламинирование. Не выключается."
      topics:
        - kind: sides
          said: ["это издевательство", "какой наглый плакат", "они вобще жизни не видели", "автор явно не бедствовал", "сорвать бы его", "кофе навынос?? они серьезно"]
          answer: "Там ещё копилка нарисована, подмигивает. Никогда раньше не хотелось ударить свинью. Хорошо, что не мне {одной|одному}."
        - kind: sides
          said: ["лучше бы зарплату подняли", "совет первый: платите людям", "нужна прибавка а не советы", "плакат дешевле премии", "начальство прекрасно знает в чем дело", "пусть сами на твой оклад поживут"]
          answer: "И висит в двух шагах от бухгалтерии, могли бы зайти уточнить. Внизу как раз оставалось место для шестого совета."
        - kind: reframe
          said: ["из маленькой зарплаты не выэкономишь", "ты все делаешь правильно", "дело не в тратах", "ты и так все урезал", "в этих ценах нет твоей вины", "не принимай на свой счет"]
          answer: "Знаю. А всё равно {прошла|прошёл} по пунктам, как школьник по домашке. От одного кофе два раза не откажешься."
        - kind: validate
          said: ["имеешь полное право злиться", "я бы тоже взбесилась", "конечно обидно", "больно когда и так тяжело а тебя учат", "унизительно", "злость тут нормальная реакция"]
          answer: "Я и злюсь. Зульфия по выходным ещё подъезды моет, и у меня язык бы не повернулся сказать, что она мало старается."
        - kind: common_humanity
          said: ["напарница не зря фыркнула", "у вас там все так думают", "очень многие экономят и не дотягивают", "ты не одна такая", "полстраны так живет", "хорошо что рядом есть кто понимает"]
          answer: "Фыркнула она прекрасно, там была целая речь. Оборачиваюсь, а нас стоит пятеро, и все с термосами."
        - kind: compliment
          said: ["да ты сама их научишь экономить", "шесть лет с термосом, ты эксперт", "это тебе надо советы писать", "ты грамотнее их всех", "жить на такие деньги это талант", "ты и так чудеса творишь"]
          answer: "У меня из одной курицы выходит четыре ужина и суп. Пусть плакат повторит. Могли бы меня лектором позвать."
        - kind: joke
          said: ["а от яхты отказаться не советуют?", "попробуй меньше устриц", "совет второй: родитесь богатым", "шесть лет без кофе, где твои миллионы))", "еще можно не есть", "пририсуй ему усы"]
          answer: "По их расчётам, термос сберёг мне тысяч триста. Видимо, я их куда-то {положила|положил} и {забыла|забыл}."
        - kind: me_too
          said: ["у нас такой же повесили", "нам вебинар про бюджет устроили", "мне тоже урезать нечего", "тоже достали советы про кофе", "я тоже с термосом хожу", "нам вместо премии лекцию прочли"]
          answer: "Значит, и тебя просветили. Представляешь, как бы мы сейчас зажили, если бы хоть что-нибудь транжирили."
        - kind: explore
          said: ["а остальные советы какие?", "что там еще написано", "боюсь спросить про второй", "хоть что то полезное было?", "что дальше по списку", "а другие четыре?"]
          answer: "Реже ездить на такси, отменить подписки, откладывать десятую часть и инвестировать. Зульфия спросила, во что лучше, в гречку или в пшено."
        - kind: explore
          said: ["от чего ты уже отказалась?", "на чем уже экономишь", "совсем нечего урезать?", "что перестал покупать", "без чего обходишься", "что ушло первым"]
          answer: "От парикмахерской, от зубного, от мяса по будням. Потом от всего, куда надо ехать. Чайный пакетик у меня работает в две смены, как и я."
    - confides: "Тучку мы делали вместе. Коробка из-под сапог и синтепон из моей подушки. Так что немножко я там {была|был}."
      topics:
        - kind: validate
          said: ["как жаль что пришлось выбирать", "это настоящая потеря", "она тебя искала, сердце рвется", "конечно тебе грустно", "нельзя чтоб человек выбирал между жильем и семьей", "ох эта тучка.. больно"]
          answer: "Она два раза проходит глазами по рядам, там видно. Спасибо, что не говоришь «подумаешь, утренник»."
        - kind: reframe
          said: ["ты работал ради крыши над головой", "у тебя не было выбора", "это не эгоизм а выживание", "не вини себя, вини аренду", "ты не продала, у тебя отняли", "ты сделал что был должен"]
          answer: "Я бы и снова {взяла|взял} эту смену, вот что противно. Это не ошибка. Просто такая цена."
        - kind: reframe
          said: ["она знает что ты ее любишь", "больно потому что любишь", "она искала тебя потому что ты ей важна", "один спектакль вашу связь не порвет", "повезло ей с тобой", "дети чувствуют кто их любит"]
          answer: "Кого попало она искать не станет. Видно, я достаточно {сидела|сидел} в первых рядах, чтобы осталось место. Утешение с занозой, но утешение."
        - kind: small_step
          said: ["позвони и скажи что видел", "скажи что она лучшая тучка", "посмотрите видео вместе", "попроси показать еще раз для тебя", "запиши ей голосовое", "пусть устроит тебе личный спектакль"]
          answer: "Повторит с радостью, причём за всех. Может, позвоню до школы и забронирую табуретку в первом ряду."
        - kind: reframe
          said: ["будут еще спектакли", "на следующий сходишь", "впереди много праздников", "еще наверстаешь", "она маленькая, успеете", "в другой раз будешь в первом ряду"]
          answer: "Будут, и я постараюсь там быть. Только тучкой она уже не будет. Я про эту ещё немного погрущу."
        - kind: sides
          said: ["целая суббота за треть, грабеж", "мерзко что аренда стоит тебе такого", "хозяйка у тебя этот день украла", "и даже не покрыло, как несправедливо", "злость берет", "тебе платят копейки"]
          answer: "Хозяйка ведь и не узнает, что получила. Придёт одной суммой, и не видно, что там внутри суббота."
        - kind: me_too
          said: ["я утренник сына так пропустила", "тоже смотрел видео в автобусе", "я в день рождения дочки работала", "из за смен все пропускаю", "я так свадьбу друга проработал", "знаю эту вину"]
          answer: "И у тебя. Мне жаль твоего дня. Много нас, наверное, в последних автобусах, с телефоном у самого носа."
        - kind: explore
          said: ["как она выступила?", "хорошая вышла тучка?", "видео посмотрел?", "какие у нее были слова", "не забыла роль?", "расскажи про спектакль"]
          answer: "Я уже четыре раза {пересмотрела|пересмотрел}. У неё одна строчка, «А сейчас я как полью», и она не сбилась. Я так горжусь."
        - kind: explore
          said: ["она знала что ты не придешь?", "она расстроилась?", "вы уже говорили", "кто то из своих там был?", "сколько ей лет", "что ты ей сказала"]
          answer: "Ей семь. Я {предупредила|предупредил}, что работаю, а она сказала: «Ну а вдруг». Мама её была. Говорят, после пирожного отошла."
        - kind: explore
          said: ["кого она искала?", "она тебя искала?", "кого она высматривала в зале", "что ты почувствовал когда она искала глазами", "нашла кого нибудь?", "каково было видеть как она ищет"]
          answer: "Меня. Маму она находит сразу, машет ей и ищет дальше. Я на этом месте телефон {перевернула|перевернул} и две остановки {смотрела|смотрел} в окно."
    - confides: "В семь утра {нажала|нажал} «перевести». Столько простыней, а ушло за секунду. В ответ прислали цветочек."
      topics:
        - kind: small_step
          said: ["полежи на солнышке", "отложи объявления на час", "комнаты подождут, подремли", "ложись на теплую подушку", "налей чаю и погрейся", "солнце бесплатное, бери"]
          answer: "Солнце на этой стороне только до одиннадцати. Хочется хоть раз его не пропустить."
        - kind: reframe
          said: ["ты заслужила отдых", "отдых не надо зарабатывать", "отдыхать это не в долг", "телу нужен выходной", "без передышки нельзя", "сегодня можно ничего не делать"]
          answer: "Я уже на любой час смотрю и думаю, почём бы он пошёл. Но этот никто не покупает. Выходит, он мой."
        - kind: compliment
          said: ["ты заплатил целиком, молодец", "ты вытянула этот месяц", "это настоящее достижение", "гордись, это было трудно", "справился несмотря ни на что", "какая же ты сильная"]
          answer: "До рубля и день в день. Про это вежливых сообщений не пишут. Приятно, что хоть кто-то заметил."
        - kind: validate
          said: ["и опять сначала, как же это выматывает", "белка в колесе", "конца не видно, тяжело", "это выживание а не жизнь, сочувствую", "ты устал до костей", "даже выдохнуть некогда"]
          answer: "Как в прачечной. Дойдёшь до дна последней тележки, хлопает дверь, и въезжает та же самая простыня."
        - kind: reframe
          said: ["следующий месяц подождет до завтра", "сегодня заплачено", "не надо решать сейчас", "живи по одному месяцу", "на сегодня крыша твоя", "этим утром ты никому не должна"]
          answer: "Дальше, чем сегодня, я от следующего первого числа не бываю. Тридцать дней, все оплачены. Может, в одном и пожить."
        - kind: validate
          said: ["в двух свитерах дома, так нельзя", "еще и мерзнешь за такие деньги", "обидно уезжать на другой конец", "несправедливо что тебя выживают из дома", "единственный выходной и на объявления", "жалко бросать свой угол"]
          answer: "Обогреватель мотает, так что грею себя, а не комнату. И уезжать не хочу. Я тут знаю, какая половица скрипит."
        - kind: small_step
          said: ["может переезд и правда выход", "подешевле комната даст вздохнуть", "посчитай дорогу сначала", "снимите вдвоем с напарницей", "поспрашивай на работе", "узнай про общежитие от больницы"]
          answer: "Дорогу я {считала|считал}: она съедает почти всю разницу. А на работе поспрашивать можно. Вдруг у кого-то пустует угол."
        - kind: me_too
          said: ["я тоже в выходной не могу расслабиться", "заплачу и сразу боюсь следующего", "сама сижу в двух кофтах", "мне тоже стыдно отдыхать", "тоже вечно листаю комнаты", "и я от первого до первого живу"]
          answer: "И ты. Тогда пусть и на твою сторону дома зайдёт солнце. Вдвоём лежать не так совестно."
        - kind: explore
          said: ["чего бы тебе сейчас хотелось?", "что бы сделал со свободным часом", "как ты раньше отдыхала", "что тебя хоть немного порадует", "когда последний раз отдыхал нормально", "что тебе нужно этим утром"]
          answer: "Чаю, радио потише и ноги в тепло. Я раньше {умела|умел} часами лежать и смотреть в потолок. {Славилась|Славился} этим."
  life:
    - kind: explore
      said: ["как тебе работа в прачечной?", "давно там работаешь", "работа нравится?", "какой у тебя график", "сколько платят", "еще смен не дают?"]
      answer: "Шестой год, чуть больше минималки, смены беру все. Жарко и тяжело. Но мне нравится, что кому-то испуганному достанется чистая простыня."
    - kind: explore
      said: ["ты одна живешь?", "что за квартира", "давно там снимаешь", "раньше поднимали?", "дети есть", "хочешь там остаться?"]
      answer: "{Одна|Один}, в маленькой однушке, до больницы пять остановок. Пять лет, третье повышение. Плесень в ванной пока по старой цене."
    - kind: explore
      said: ["родные не могут помочь?", "есть на кого опереться", "у родни пожить нельзя?", "кто нибудь знает как тебе туго", "кто тебя поддерживает", "друзья есть?"]
      answer: "Есть сестра, у неё дочка и такая же арифметика. Мы годами одалживаем друг другу одну и ту же тысячу. А Зульфия с работы и без слов знает."
    - kind: explore
      said: ["ты нормально ешь?", "еда дома есть?", "не голодаешь?", "долги есть", "накоплений совсем нет?", "за коммуналку платишь вовремя"]
      answer: "Ем, просто к концу месяца всё бежевое. Долгов пока нет, запаса тоже. До приключений ровно один сломанный зуб."
    - kind: compliment
      said: ["твоя работа очень важна", "без вас больница встанет", "ты заслуживаешь большего", "спасибо за твой труд", "на таких все и держится", "ты стоишь больше чем тебе платят"]
      answer: "Если мы встанем, заметят часам к десяти утра. Никто ведь не думает, откуда берутся простыни. Спасибо, что думаешь."
    - kind: company
      said: ["жаль что не могу помочь", "советов нет, просто слушаю", "я рядом, без поучений", "не буду врать что все нормально", "можешь мне выговориться", "вот бы заплатить за тебя"]
      answer: "Исправить тут ничего нельзя, и хорошо, что ты не делаешь вид. Первый разговор за неделю, который ничего не стоил."
