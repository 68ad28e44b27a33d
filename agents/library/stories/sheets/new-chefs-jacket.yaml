# Model-written.
en:
  rounds:
    - confides: "I left the plastic on. Some part of me is keeping it in a condition where it could go back."
      topics:
        - kind: reframe
          said: ["nobody makes you head chef by accident", "they chose you because youre good", "you earned that jacket", "no owner risks his restaurant on whoever is nearby", "they could of hired anyone and picked u", "promotions dont come from standing there"]
          answer: "The owner takes three weeks to choose a napkin. It would be out of character for him to hand the kitchen to the nearest body."
        - kind: reframe
          said: ["the whole kitchen was banging pans for you", "your team clearly thinks you deserve it", "cooks dont cheer for just anybody", "they work with u every day and theyre thrilled", "listen to those pans", "the crew knows whos good"]
          answer: "They dented the big stockpot. And that lot wouldn't clap for royalty. When the last chef was announced, somebody coughed."
        - kind: reframe
          said: ["you were standing there because you put in the years", "being there every day is the qualification", "you were there cos ur reliable", "years of hard work put you in that spot", "showing up is half the job", "right place because you worked to be there"]
          answer: "I have been standing there from seven in the morning, for years, with a knife. I suppose it's a fairly particular kind of standing."
        - kind: small_step
          said: ["put the jacket on", "go on wear it", "try it on when nobodys looking", "get it out of the locker chef", "wear it for one shift", "u will grow into it, just button it up"]
          answer: "I did put one arm in, behind the locker door. It fits, which was alarming. I might work up to the other arm."
        - kind: compliment
          said: ["congratulations chef!", "head chef, thats amazing", "well done you", "yes chef!! so proud", "what an achievement", "congrats on the promotion"]
          answer: "Thank you. I very nearly looked behind me. It's what I wanted at nineteen, and I'd have been unbearable about it then."
        - kind: validate
          said: ["a new title is scary", "sounds like a lot of pressure", "i get why the old jacket feels safer", "its sad you couldnt enjoy your moment", "all that attention must be overwhelming", "its ok if it doesnt feel real yet"]
          answer: "The old one's got a burn on the cuff and nothing written on it. Nobody can say it isn't true."
        - kind: me_too
          said: ["i felt like a fraud when i got promoted", "same when they made me manager", "i have imposter syndrome too", "i didnt change my email signature for months", "thought they picked me by default as well", "been there with my new job"]
          answer: "You too? And I'd bet they knew exactly what they were doing with you. It's very clear when it's somebody else."
        - kind: explore
          said: ["what were you doing before the title?", "what did you already take care of", "were u already running things", "what was your job before this", "what do you do that keeps the kitchen going", "why do you think they thought of you"]
          answer: "I've done the ordering and the rota since March. Nobody asked me to, it just needed doing."
        - kind: explore
          said: ["were there other candidates?", "what did the owner say when he offered it", "did they give a reason", "was there really nobody else", "could they have hired from outside", "did anyone say it was just convenience"]
          answer: "He saw two people from outside, then said he'd been wasting his time as it was obviously me. I took that to mean he was tired of interviewing."
        - kind: explore
          said: ["why didnt you put it on?", "why wear the old one", "why leave it in the locker", "whats stopping u wearing the jacket", "dont you like the new jacket", "what would happen if you wore it"]
          answer: "It's got it written on. In the old one, if something goes wrong, I'm a cook having a bad night. In that one I'm a false statement."
    - confides: "There are forty-one lemons. There were forty-one last time somebody liked something, too."
      topics:
        - kind: reframe
          said: ["nobody wipes the bowl to be polite", "clean plates dont lie", "they mopped it up with bread, they loved it", "empty bowls are the real review", "u cant fake eating every drop", "the bread says it all"]
          answer: "I do check every plate that comes back, and I believe the full ones. Those could have gone straight on the shelf."
        - kind: reframe
          said: ["polite is saying fine thanks, not asking for the chef", "they went out of their way to ask", "strangers have no reason to flatter you", "customers dont do that unless they mean it", "theyre paying, they dont need to be nice", "diners complain way more than they praise"]
          answer: "Polite is \"lovely, thanks\" with a coat half on. I've never in my life sent a waiter to find someone out of manners."
        - kind: reframe
          said: ["the fish didnt cook itself", "its not just the fish, its you", "i could ruin that same fish easily", "someone had to make it into stew", "good ingredients still need a good cook", "who picked the fish tho"]
          answer: "It did arrive raw, I'll give you that. And I was the one at the market at six, sending the first box back."
        - kind: reframe
          said: ["knowing you wouldnt change the taste", "theyre praising the stew and the stew was good", "what would they take back, they ate it", "your doubts dont make the food worse", "if they knew u theyd like you more", "the food is real however you feel"]
          answer: "I suppose they can't un-eat it. It'd be an odd review: delicious, until we learned that the cook has doubts."
        - kind: small_step
          said: ["just say thank you", "next time go out and say hi", "take the compliment", "tell the waiter it was you", "try saying thanks, glad u liked it", "come out of the fridge and enjoy it"]
          answer: "\"Thank you, I'm glad\" is only four words. I might try it through the hatch first, where they can only see my middle."
        - kind: validate
          said: ["praise can feel so uncomfortable", "sounds lonely in there with the lemons", "hard when nice words feel meant for someone else", "you dont have to force yourself to enjoy it", "being noticed is scary huh", "sorry compliments make u want to hide"]
          answer: "It scares me, really. Each compliment feels like something I'll have to pay back."
        - kind: me_too
          said: ["i cant take compliments either", "i hide in the stockroom when ppl praise me", "same, i always say it was nothing", "i credit the recipe every time", "i think everyones just being nice too", "ive hidden in a walk in fridge myself"]
          answer: "So you've got a cold room of your own. We could wave to each other across the lemons."
        - kind: explore
          said: ["what would they find out if they knew you?", "what do you think youre hiding", "why would they take it back", "whats the big secret", "knew what exactly", "what is so bad about the real u"]
          answer: "That I never went to college for it, and I taste everything four times because I'm never sure. Said aloud, that second one just sounds like cooking."
        - kind: explore
          said: ["whats in the stew?", "is it your own recipe", "now im hungry, how do u make it", "did you think it was good", "how long does it take to cook", "can i have a bowl"]
          answer: "It's mine. Roast the bones, fennel, a strip of orange peel, and the fish goes in for the last three minutes. It was right tonight, I'll say that much."
        - kind: explore
          said: ["why did you hide in the cold room?", "how does it feel being praised", "why not go out to the table", "what happens when someone compliments u", "why are you counting lemons", "why tell them its the fish"]
          answer: "My neck goes hot and I want to be somewhere with a thick door. If I say it was me, they'll expect it again. Nobody's ever going to be disappointed in the fish."
    - confides: "He'd gone white, poor lad, with six plates waiting. I didn't even think. My hand had the water in it before I'd crossed the kitchen."
      topics:
        - kind: reframe
          said: ["its easy because you practised for years", "thats what experience looks like", "20 seconds plus years of learning", "u werent born knowing that", "it only feels simple cos youve mastered it", "you were a trainee once too"]
          answer: "I ruined that sauce for a whole winter when I started. I used to practise at home with my own eggs."
        - kind: reframe
          said: ["the trainee couldnt do it", "if anyone could, he would have", "he was amazed for a reason", "look at his face, thats not anyone", "he literally asked how you knew", "clearly not anyone, it split on him"]
          answer: "He's been to college for two years, and he was about to bin it. So it's anyone except the only other person who tried."
        - kind: me_too
          said: ["i definitely couldnt do that", "id have thrown it in the bin", "i cant even boil an egg", "my sauces always split", "i had no idea about cold water", "not me, i burn toast"]
          answer: "So that's you and Idris. My \"anyone\" is getting smaller by the minute. It's one spoonful, by the way, and whisk from the edge."
        - kind: compliment
          said: ["you stayed calm in the friday rush", "saving a sauce mid service is real skill", "thats exactly what a head chef does", "you knew instantly what to do", "u rescued the dish, impressive", "cool head under pressure, thats talent"]
          answer: "It's funny, with thirty orders up is the one time I don't feel like a fraud. There isn't room. It comes back when I wipe down."
        - kind: compliment
          said: ["you helped him without shouting", "youre a good teacher", "he'll remember that forever", "that kid looks up to you", "lots of chefs would have screamed", "ur the mentor he needs"]
          answer: "I had a pan thrown at me for the same thing, at my first place. I did decide then that nobody would get that from me."
        - kind: small_step
          said: ["show him how its done", "teach him the trick", "explain it and youll see how much u know", "let him try it himself next time", "answer his question properly", "pass it on to the lad"]
          answer: "I might split one on purpose tomorrow and let him bring it back. I'd have to work out how I know first. It's something about the shine."
        - kind: validate
          said: ["its sad nothing you do gets to count", "you are so hard on yourself", "must be tiring explaining away everything good", "hard to see your own skill from inside", "i get it, easy things dont feel like wins", "sorry u cant see what he saw"]
          answer: "It's a bit of a treadmill. Whatever I can do is nothing and whatever I can't is the job. I never seem to be standing on anything."
        - kind: me_too
          said: ["i say anyone could do it about my job too", "same, i dismiss whatever im good at", "i only noticed my skill when i trained someone", "i do that all the time", "i forget how long things took me to learn", "people say im good and i shrug too"]
          answer: "You do it too. I expect I'd watch you at your work with my mouth open, and you'd tell me it was only a spoonful of water."
        - kind: explore
          said: ["so how did you know?", "where did u learn that", "could you do it when you started", "why does cold water work", "how long did it take to learn", "who taught you that trick"]
          answer: "It goes glossy and tight when it's too hot, and the water cools it enough to hold. My old chef showed me once. Then I got it wrong about two hundred times."
        - kind: explore
          said: ["what would count as skill?", "so whats real skill then", "does it only count if its hard", "what would u have to do for it to count", "is anything you do a skill", "why doesnt it count"]
          answer: "Something I can't do, I suppose. That sauce was the height of skill until the week I got the hang of it. Then, by coincidence, it became easy for everyone."
    - confides: "When they asked where I'd trained, I said \"oh, around\" and filled my mouth with bread. I've been chewing more or less ever since."
      topics:
        - kind: reframe
          said: ["nobody gets away with it for nine years", "9 years is called a career", "you cant fake it in a kitchen that long", "thats experience not luck", "someone would have noticed by now", "if u did the job nine years you can do the job"]
          answer: "It's a laborious sort of con. Turn up every day for nine years and cook the food properly, so that no one suspects."
        - kind: reframe
          said: ["he had to ask you what the sauce was", "you knew and the real one didnt", "a fancy chef just came to u for the answer", "you named the sauce, he couldnt", "so much for his training lol", "who knew the sauce though"]
          answer: "It was only sorrel. And he'd just been telling us about his two years in Lyon. He whispered it, the way I would have."
        - kind: common_humanity
          said: ["they probably feel like frauds too", "everyone at that table is a bit nervous", "ur comparing your insides to their outsides", "most people feel this in a new role", "the fork guy was as scared as you", "all that name dropping is insecurity"]
          answer: "My old chef's hands used to shake before a big night. It never crossed my mind that she was faking it."
        - kind: reframe
          said: ["learning on the job is real training", "fancy schools dont make the chef", "diners dont care where u trained", "working your way up counts just as much", "the food matters not the cv", "you trained in a real kitchen"]
          answer: "I started on the pots and moved along one bench at a time. It hasn't got a name you can drop, but I don't think I skipped anything."
        - kind: small_step
          said: ["turn your badge back over", "flip that name tag", "let them see your name", "the owner brought u, wear the badge", "you belong there, sit up and show it", "badge face up chef"]
          answer: "I might turn it back with the pudding, as if it had swung round by itself. The owner does keep introducing me, so it's not much of a disguise."
        - kind: validate
          said: ["that lunch sounds so intimidating", "horrible feeling like an outsider", "aw the badge, that made me sad", "nine years of waiting to be caught is exhausting", "id feel small with all that bragging", "lonely sitting there feeling fake"]
          answer: "I sat through three courses like someone on a train without a ticket. I couldn't even enjoy being cooked for, and that never happens."
        - kind: me_too
          said: ["i feel like that at every conference", "im self taught too", "same, 15 years in and still waiting to be caught", "i hide my badge at work events too", "i never got the qualification either", "everyone else always seems like the real thing to me"]
          answer: "You as well. I'd have sat across from you thinking you were one of the real ones. Perhaps that's all a real one is."
        - kind: explore
          said: ["what makes them real and not you?", "what have they got that you havent", "what is a real chef anyway", "what exactly did u get away with", "whats the difference between you", "who have you fooled"]
          answer: "They say the names of places, and they look comfortable in chairs. After that I run out. I expect we all do the same thing to an onion."
        - kind: explore
          said: ["where did you train?", "how did u learn to cook", "did you go to culinary school", "how did you start out", "whats your background", "who taught you"]
          answer: "Pot wash at nineteen, then a pub, then five years under a woman called Maureen, who could hear a sauce catching from the yard. No certificates."
        - kind: explore
          said: ["so what was the sauce?", "what did you tell him it was", "how did u know the sauce", "which sauce was it", "did you recognise it straight away", "what did he say when you told him"]
          answer: "Sorrel, with a splash of vermouth. I knew from the smell, before the plate was down. He said “of course”, and wrote it on his napkin."
    - confides: "I've zoomed in on it several times. It's nine words long and one of them is misspelt, and I could recite it at a funeral."
      topics:
        - kind: reframe
          said: ["if the chips are yours so are the bookings", "you cant only own the bad stuff", "take the credit as well as the blame", "funny how the weather didnt cool the chips", "thats a double standard", "either its all the team or its all partly u"]
          answer: "It is a peculiar contract. Sole responsibility for potatoes, and no connection with the rest of the business."
        - kind: reframe
          said: ["one complaint in a month is brilliant", "its one plate of chips", "every restaurant gets a moan", "out of hundreds of meals thats nothing", "someone always complains", "cold chips dont cancel a great month"]
          answer: "We did about two thousand plates. If another chef told me one had come back, I'd ask what her secret was."
        - kind: reframe
          said: ["you lead that team", "a good team has a good chef behind it", "who do u think runs the kitchen", "their results are your results too", "the crew does well because of you", "you can share credit and keep some"]
          answer: "They are good. They were the same people last year, mind, and two of them weren't speaking. I did move a few things about."
        - kind: reframe
          said: ["weather doesnt reduce waste", "the sun didnt do the ordering", "less waste is down to the chef", "sunshine doesnt cook lol", "those numbers came from ur decisions", "people book for food not the forecast"]
          answer: "The waste was me. I weighed the bins every night for three weeks and changed the order."
        - kind: small_step
          said: ["take a photo of the well done too", "snap the whole sheet", "delete that pic and keep the good bit", "the owner wrote well done, save that", "photograph the good numbers", "make the praise ur wallpaper"]
          answer: "I had to crop quite carefully to leave it out. I could step back a foot and take the whole page. It'd be more accurate, if nothing else."
        - kind: small_step
          said: ["pick one good thing and say i did that", "claim just one line", "which good number is yours?", "name one win, no buts", "say out loud what u did well", "own one thing on that sheet"]
          answer: "All right. The waste is down, and I did that. There's a \"but\" jumping up and down behind my teeth, and I'm going to let it wait."
        - kind: validate
          said: ["the one bad comment always sticks", "it stings because you care", "exhausting only keeping the criticism", "sorry you cant enjoy a good month", "carrying all the blame is heavy", "i get why the complaint hurts"]
          answer: "Somebody came out for a nice evening and got cold chips. I do mind that. I'd just like to mind it for less than a week."
        - kind: me_too
          said: ["i only remember the bad review too", "i screenshot criticism as well", "same, ten compliments and i keep the one moan", "i give my team all the credit too", "one complaint ruins my month", "i do this with every appraisal"]
          answer: "You keep an album too, then. What a pair of collectors. Anyone going through our phones would think we'd never done a thing right."
        - kind: explore
          said: ["did you even cook those chips?", "what actually happened with the chips", "could they have sat waiting for the waiter", "how is that one your fault", "were u on fries that night", "why were they cold"]
          answer: "I looked up the ticket. They left the pass hot and went to the far end of the terrace, in a wind. So that one may actually be the weather."
        - kind: explore
          said: ["what did the complaint say?", "what are the nine words", "read me the complaint", "what exactly did they write", "which word was misspelt", "was it a nasty review"]
          answer: "“Lovely fish but the chips were definately stone cold.” Now that I say it out, there are two words at the front that I've been skipping."
  life:
    - kind: explore
      said: ["how long have you been cooking?", "how long have u worked there", "when did you get promoted", "how many years in kitchens", "were you sous chef before", "how new is the job"]
      answer: "Nine years in kitchens, three in this one, the last two as second. The old head chef left in March, and they've only just made it official."
    - kind: explore
      said: ["what kind of restaurant is it?", "how big is your team", "what food do u cook", "where do you work", "is it a fancy place", "how many people are under you"]
      answer: "Fifty seats near the harbour, mostly fish, with a terrace when it's fine. Six of us in the kitchen, counting Idris, the trainee."
    - kind: explore
      said: ["do you love cooking?", "did you want the job", "do u enjoy being a chef", "why did you become a cook", "whats your favourite part", "would you rather go back to your old role"]
      answer: "I love it. The hour before service, with everything chopped and in its tub, is the best I ever feel. I do want the job. That's why I'm so scared for it."
    - kind: explore
      said: ["have you told anyone you feel like this?", "does the owner know", "who can u talk to", "what does your family say", "could you ring your old chef", "does anyone know you feel like a fraud"]
      answer: "Nobody. It'd feel like handing myself in. My old chef sent a card that said \"About time\", and I haven't rung to thank her."
    - kind: explore
      said: ["has anyone actually said youre not good enough?", "has anybody doubted you", "what do u think will happen if they find out", "any real sign its a mistake", "has the owner ever complained", "what are you afraid of"]
      answer: "Not one person. I picture the owner coming in very kindly, with an unpicker for the stitching. What he actually comes in for is to eat the crackling."
    - kind: reframe
      said: ["this is imposter syndrome", "real frauds dont worry about it", "doubting yourself shows you care", "u can feel unsure and still be good", "youre a real chef", "confidence will catch up with you"]
      answer: "I've heard of that. I always thought it was a thing that happened to people who were actually good. Yes, I can hear it."
ru:
  rounds:
    - confides: "Пакет я снимать не {стала|стал}. Какая-то часть меня сохраняет товарный вид, на случай возврата."
      topics:
        - kind: reframe
          said: ["шефом случайно не ставят", "тебя выбрали потому что ты лучшая", "ты этот китель заслужил", "кухню кому попало не доверят", "могли взять любого а взяли тебя", "владелец не дурак своими деньгами рисковать"]
          answer: "Владелец у нас салфетки три недели выбирает. Отдать кухню первому встречному было бы не в его характере."
        - kind: reframe
          said: ["вся кухня тебе стучала", "ребята явно рады за тебя", "повара кому попало не хлопают", "команда видит тебя каждый день и она за", "половники не врут", "коллектив то знает кто чего стоит"]
          answer: "Большую кастрюлю помяли. А их ведь ничем не проймёшь. Когда представляли прошлого шефа, кто-то кашлянул, и всё."
        - kind: reframe
          said: ["под рукой ты была потому что пахала", "ты годами к этому шел", "оказаться рядом тоже надо заслужить", "подворачиваются те на кого можно положиться", "за этим годы работы", "ты там каждый день вкалывал, вот и подвернулся"]
          answer: "Ну да, я подворачиваюсь с семи утра, много лет подряд, с ножом в руке. Довольно упорная случайность."
        - kind: small_step
          said: ["надень китель", "ну примерь хотя бы", "доставай из шкафчика, шеф", "поноси одну смену", "надень пока никто не видит", "носи, привыкнеш"]
          answer: "Одну руку я {просунула|просунул}, за дверцей. Размер мой, что особенно тревожно. Может, дойдёт и до второй."
        - kind: compliment
          said: ["поздравляю шеф!", "ого, шеф-повар, круто", "молодец, это большое дело", "с повышением!!", "горжусь тобой", "да, шеф! так держать"]
          answer: "Спасибо. Я чуть не {оглянулась|оглянулся}, кому это. В девятнадцать лет я об этом {мечтала|мечтал} и тогда бы нос {задрала|задрал}."
        - kind: validate
          said: ["новая должность это страшно", "ответственность давит, понимаю", "в старом конечно спокойнее", "жаль что порадоваться не вышло", "столько внимания сразу, растеряешься", "нормально что пока не верится"]
          answer: "У старого прожжён рукав и ничего не написано. Про него никто не скажет, что это неправда."
        - kind: me_too
          said: ["я после повышения так же себя чувствовал", "меня когда начальницей сделали тоже не верила", "у меня тоже синдром самозванца", "я полгода подпись в почте не менял", "тоже думала что больше некого было", "знакомо по новой работе"]
          answer: "И у тебя? Вот с тобой-то наверняка знали, что делают. Про других это всегда очень понятно."
        - kind: explore
          said: ["а что на тебе было до этого?", "чем ты занималась до повышения", "ты ведь и так все тянул?", "за что ты отвечал раньше", "что на кухне на тебе держится", "почему подумали именно о тебе"]
          answer: "Закупки и график с марта на мне. Никто не просил, просто кто-то же должен."
        - kind: explore
          said: ["другие кандидаты были?", "что владелец сказал когда назначал", "тебе объяснили почему ты", "прям больше некого было?", "со стороны не искали?", "кто то говорил что это случайно"]
          answer: "Он посмотрел двоих со стороны и сказал, что зря время терял, и так всё ясно. Я {поняла|понял} это так, что ему надоело собеседовать."
        - kind: explore
          said: ["а почему не надела?", "зачем остался в старом", "почему повесила в шкафчик", "что мешает надеть китель", "новый не нравится?", "что будет если наденешь"]
          answer: "На нём же написано. В старом, если что не так, я просто повар, у которого не задался вечер. А в новом я уже недостоверные сведения."
    - confides: "Лимонов сорок один. В прошлый раз, когда кому-то что-то понравилось, их тоже был сорок один."
      topics:
        - kind: reframe
          said: ["из вежливости тарелки не вылизывают", "пустые тарелки не врут", "хлебом вытерли, значит вкусно", "это лучший отзыв", "до капли съесть нельзя понарошку", "посмотри на тарелки"]
          answer: "Я ведь каждую тарелку на мойке смотрю, и недоеденным верю. А эти хоть сразу на полку ставь."
        - kind: reframe
          said: ["из вежливости повара не ищут", "они сами спросили, никто не заставлял", "чужим людям незачем тебе льстить", "гости просто так не хвалят", "они деньги платят, им не надо быть милыми", "у нас скорее нажалуются чем похвалят"]
          answer: "Из вежливости — это «спасибо, всё нормально», уже в пальто. Я {сама|сам} ни разу не {гоняла|гонял} официанта из одного воспитания."
        - kind: reframe
          said: ["судак сам себя не сварил", "дело не в рыбе а в тебе", "я бы этого судака испортила", "хороший продукт еще приготовить надо", "уху варил ты а не судак", "а кто рыбу выбирал"]
          answer: "Приехал он сырым, тут не поспоришь. И первый ящик в шесть утра {завернула|завернул} обратно тоже я."
        - kind: reframe
          said: ["от знакомства с тобой вкус не изменится", "хвалят уху а она удалась", "съеденное назад не возьмут", "твои сомнения еду не портят", "узнали бы, еще больше бы хвалили", "вкусно и есть вкусно, кто бы ни варил"]
          answer: "Да, обратно они её уже не вернут. Странный был бы отзыв: очень вкусно, пока мы не узнали, что повар в себе сомневается."
        - kind: small_step
          said: ["просто скажи спасибо", "выйди к ним в зал", "прими похвалу", "передай что это ты", "попробуй ответить мне приятно", "вылезай из холодильника и порадуйся"]
          answer: "«Спасибо, мне приятно». Всего три слова. Может, сначала через раздаточное окно, там меня видно только до плеч."
        - kind: validate
          said: ["от похвалы бывает очень неуютно", "одиноко там с лимонами", "тяжело когда хвалят будто не тебя", "не надо радоваться через силу", "страшно когда замечают да", "жаль что от добрых слов хочется спрятаться"]
          answer: "Мне от похвалы страшно, если честно. Будто дали в долг и скоро придут забирать."
        - kind: me_too
          said: ["я тоже не умею принимать комплименты", "сама в подсобку сбегаю когда хвалят", "всегда отвечаю да ерунда", "я тоже все на рецепт сваливаю", "мне тоже кажется что из вежливости", "я так же в камере отсиживался"]
          answer: "Значит, у тебя тоже есть своя холодильная камера. Будем махать друг другу через лимоны."
        - kind: explore
          said: ["а что бы они такого узнали?", "что ты скрываешь", "почему бы не хвалили", "в чем страшная тайна", "знали бы что именно", "что с тобой не так по твоему"]
          answer: "Что у меня нет диплома и я всё пробую по четыре раза, потому что не {уверена|уверен}. Хотя второе вслух звучит просто как работа повара."
        - kind: explore
          said: ["а как ты ее варишь?", "рецепт твой?", "аж ухи захотелось, в чем секрет", "тебе самой понравилось как вышло", "что туда кладешь", "мне нальешь тарелочку?"]
          answer: "Рецепт мой. Два бульона, печёная луковица, а судака в самом конце, на три минуты. Сегодня получилась, это я признаю."
        - kind: explore
          said: ["зачем ты ушла в холодильник?", "каково тебе когда хвалят", "почему не вышел к гостям", "что с тобой от комплиментов", "зачем считать лимоны", "почему все свалила на судака"]
          answer: "Шея горит, и хочется за толстую дверь. Скажешь «это я», так ведь в следующий раз будут ждать того же. А с судака спроса нет."
    - confides: "Он стоял белый, шесть тарелок на выдаче. А я и подумать не {успела|успел}: ложка с водой уже была в руке."
      topics:
        - kind: reframe
          said: ["легко потому что годы практики", "это и называется опыт", "20 секунд плюс много лет", "ты же не родилась с венчиком", "мастерство и выглядит просто", "ты тоже когда то был стажером"]
          answer: "В первую зиму у меня этот соус не вышел ни разу. Я дома {тренировалась|тренировался}, яйца десятками {покупала|покупал}."
        - kind: reframe
          said: ["стажер же не смог", "мог бы любой, он бы сам исправил", "он не зря так удивился", "видимо не любой", "он спросил как, значит не очевидно", "у парня то расслоился"]
          answer: "У него три года колледжа, и он уже нёс сотейник к мойке. Выходит, может любой, кроме единственного, кто ещё пробовал."
        - kind: me_too
          said: ["я бы точно не смогла", "я бы вылил и все", "я даже яичницу порчу", "у меня соусы вечно расслаиваются", "первый раз слышу про холодную воду", "я вот не могу, а я любой"]
          answer: "Значит, ты и Ильдар. Мой «любой» тает на глазах. Ложка, кстати, одна, и взбивать от края."
        - kind: compliment
          said: ["в такую запару и без паники", "спасти соус на ходу это класс", "вот это и есть шеф", "сразу понял что делать, круто", "ты блюдо спасла", "холодная голова при полном зале это талант"]
          answer: "Смешно, но при тридцати заказах я самозванцем себя не чувствую. Некогда. Оно возвращается, когда стол протираю."
        - kind: compliment
          said: ["ты помог и не наорал", "из тебя хороший наставник", "он это на всю жизнь запомнит", "парень на тебя равняется", "другой шеф бы обматерил", "повезло стажеру с тобой"]
          answer: "В меня на первой работе за такое половником кинули. Я тогда и {решила|решил}, что у меня летать ничего не будет."
        - kind: small_step
          said: ["покажи ему как", "научи парня", "начни объяснять и поймешь сколько знаешь", "дай ему самому попробовать", "ответь ему нормально", "передай опыт"]
          answer: "Может, завтра нарочно расслою, пусть спасает. Только сначала надо понять, откуда я это знаю. Там что-то с блеском."
        - kind: validate
          said: ["грустно что у тебя ничего не считается", "как ты к себе строг", "устаешь наверно все обесценивать", "свое умение изнутри не видно, понимаю", "обидно за тебя", "жаль что ты не видишь себя его глазами"]
          answer: "Выходит беговая дорожка. Что умею — ерунда, чего не умею — то и есть профессия. Стоять вообще не на чем."
        - kind: me_too
          said: ["я про свою работу так же говорю", "тоже обесцениваю что умею", "сам понял что умею только когда новичка учил", "постоянно так делаю", "я тоже забываю как долго училась", "меня хвалят а я тоже плечами жму"]
          answer: "И ты так же. Я бы, наверное, {смотрела|смотрел} на твою работу с открытым ртом, а ты бы мне: да это просто ложка воды."
        - kind: explore
          said: ["а правда, как ты понял?", "где ты этому научилась", "а в начале у тебя получалось?", "почему холодная вода помогает", "долго этому учиться", "кто тебе показал"]
          answer: "Перегретый начинает жирно блестеть, а вода его остужает, и он снова держится. Наставница показала один раз. Потом было раз двести мимо."
        - kind: explore
          said: ["а что тогда мастерство?", "что по твоему настоящее умение", "считается только то что трудно?", "что надо сделать чтобы засчиталось", "хоть что то у тебя считается?", "почему это не в счет"]
          answer: "Видимо, то, чего я не умею. Этот соус был вершиной профессии ровно до той недели, когда стал у меня получаться. Тут он, по совпадению, и оказался ерундой."
    - confides: "Когда спросили, у кого я {стажировалась|стажировался}, я {сказала|сказал} «да по-разному» и {набила|набил} рот хлебом. Так и жую."
      topics:
        - kind: reframe
          said: ["девять лет с рук не сходит", "9 лет это называется стаж", "на кухне столько не притворишься", "это опыт а не везение", "давно бы уже раскусили", "если девять лет справляешься значит умеешь"]
          answer: "Трудоёмкая, конечно, афера. Девять лет каждый день приходить и нормально готовить, чтобы никто ничего не заподозрил."
        - kind: reframe
          said: ["про соус то он у тебя спросил", "ты знала а настоящий нет", "шеф со стажировками пришел к тебе за ответом", "кто соус узнал, ты или он", "вот тебе и стажировки))", "сосед не разобрался а ты сразу"]
          answer: "Там был просто щавель. А он перед этим полчаса рассказывал про Лион. И спросил шёпотом, прямо как я."
        - kind: common_humanity
          said: ["они тоже себя самозванцами чувствуют", "там все нервничают", "ты видишь только их фасад", "на новой должности так у всех", "он вилку уронил, сам волнуется", "хвастаются от неуверенности"]
          answer: "У моей первой наставницы перед банкетами руки тряслись. Мне и в голову не приходило считать её ненастоящей."
        - kind: reframe
          said: ["учиться у плиты тоже школа", "стажировки не делают шефом", "гостям плевать где ты учился", "вырасти с низов это не хуже", "важна еда а не регалии", "у тебя практика настоящая"]
          answer: "Я {начинала|начинал} с мойки и {двигалась|двигался} по одному столу. За обедом таким не блеснёшь, зато ничего не пропущено."
        - kind: small_step
          said: ["переверни бейдж обратно", "не прячь имя", "пусть видят кто ты", "тебя владелец привел, носи бейдж", "ты там по праву, выпрямись", "бейджик лицом вверх, шеф"]
          answer: "Может, к десерту переверну, будто он сам. Всё равно владелец меня всем представляет, маскировка так себе."
        - kind: validate
          said: ["неуютно на таком обеде", "тяжело чувствовать себя чужой", "эх, бейдж перевернул.. грустно", "девять лет ждать разоблачения это жесть", "я бы тоже сжалась от их понтов", "одиноко так сидеть"]
          answer: "Три перемены блюд я {просидела|просидел}, как заяц в электричке. В кои-то веки готовили мне, и даже не в радость."
        - kind: me_too
          said: ["у меня так на всех конференциях", "я тоже самоучка", "15 лет работаю и жду что раскусят", "тоже бейдж прячу", "у меня тоже нет корочек", "мне тоже все кажутся настоящими кроме меня"]
          answer: "И ты. А я бы {сидела|сидел} напротив и {думала|думал}: вот настоящий человек. Может, настоящие только так и выглядят."
        - kind: explore
          said: ["а чем они настоящее тебя?", "что у них есть чего нет у тебя", "настоящий шеф это какой", "что именно тебе сходит с рук", "в чем разница между вами", "кого ты обманула то"]
          answer: "Они называют города и удобно сидят на стульях. Дальше у меня список кончается. С луком мы, наверное, делаем одно и то же."
        - kind: explore
          said: ["а ты где учился?", "как ты научилась готовить", "кулинарный заканчивал?", "с чего начинала", "кто тебя учил", "как ты попал на кухню"]
          answer: "В девятнадцать мойка, потом столовая, потом пять лет у Раисы Павловны, которая со двора слышала, что пригорает. Дипломов нет."
        - kind: explore
          said: ["так что это был за соус?", "что ты ему ответила", "как ты узнал соус", "какой соус то был", "сразу поняла что там?", "а он что на это сказал"]
          answer: "Щавель и немного вермута. Я по запаху {поняла|понял}, тарелку ещё поставить не успели. Он сказал «ну разумеется» и записал на салфетке."
    - confides: "Я её уже несколько раз {увеличивала|увеличивал}. Там девять слов, одно с ошибкой, и я могу читать наизусть с выражением."
      topics:
        - kind: reframe
          said: ["если картошка твоя то и гости твои", "нельзя брать себе только плохое", "раз вина твоя то и заслуга", "а картошку почему не погода остудила", "двойные стандарты какие то", "или все общее или и хорошее твое"]
          answer: "Договор и правда странный. Полная ответственность за картофель и никакого отношения к остальному ресторану."
        - kind: reframe
          said: ["одна жалоба за месяц это отлично", "всего одна тарелка", "жалуются везде", "на сотни гостей это ничто", "недовольный всегда найдется", "картошка не отменяет хороший месяц"]
          answer: "Мы отдали тысячи две тарелок. Скажи мне другой шеф, что вернулась одна, я бы {спросила|спросил}, в чём секрет."
        - kind: reframe
          said: ["а ребятами кто руководит", "хорошая команда это заслуга шефа", "кухню ведешь ты", "их результат и твой тоже", "ребята так работают благодаря тебе", "поделись заслугой но и себе оставь"]
          answer: "Ребята отличные. Правда, год назад они были те же, и двое не разговаривали. Кое-кого я всё-таки {переставила|переставил}."
        - kind: reframe
          said: ["погода списания не снижает", "закупку не солнце делало", "меньше списаний это работа шефа", "погода готовить не умеет)", "цифры от твоих решений", "гости идут на еду а не на прогноз"]
          answer: "Списания снизились из-за меня. Я три недели каждый вечер {взвешивала|взвешивал} остатки и {меняла|менял} закупку."
        - kind: small_step
          said: ["сфоткай и так держать", "сними весь лист", "удали жалобу, оставь хорошее", "владелец похвалил, вот это сохрани", "сфотографируй хорошие цифры", "поставь похвалу на заставку"]
          answer: "Чтобы она не попала в кадр, пришлось постараться. Можно отойти на шаг и снять лист целиком. Хотя бы для точности."
        - kind: small_step
          said: ["выбери одну строчку и скажи это я", "признай хоть что то своим", "что из хорошего твое?", "назови одну заслугу без но", "скажи вслух это моя работа", "присвой себе один пункт"]
          answer: "Ладно. Списаний стало меньше, и это моя работа. За зубами уже прыгает «но», пусть подождёт."
        - kind: validate
          said: ["плохое всегда цепляет сильнее", "задело потому что тебе не все равно", "тяжело копить одну критику", "жаль что хороший месяц не радует", "всю вину на себе тащить тяжко", "понимаю, жалоба обидная"]
          answer: "Человек пришёл провести вечер, а ему холодную картошку. Мне правда жаль. Хотелось бы только жалеть меньше недели."
        - kind: me_too
          said: ["я тоже помню только плохой отзыв", "тоже скриню критику", "десять похвалят один ругнет и все, как у меня", "сама все заслуги отдаю команде", "мне одна жалоба месяц портит", "я так же после каждой аттестации"]
          answer: "Значит, и у тебя альбом. Вот коллекционеры. Загляни кто в наши телефоны, решит, что у нас в жизни ничего не получалось."
        - kind: explore
          said: ["ты сам эту картошку жарил?", "а что там с ней случилось", "может официант долго нес", "почему это твоя вина", "ты вобще на ней стояла?", "отчего она остыла"]
          answer: "Я {подняла|поднял} чек. Отдали горячей, несли в дальний угол веранды, на ветру. Так что как раз это, возможно, погода."
        - kind: explore
          said: ["а что написали в жалобе?", "что за девять слов", "прочитай жалобу", "что там дословно", "в каком слове ошибка", "злой отзыв?"]
          answer: "«Рыба отличная, но картошку к сожелению принесли совсем холодную». Надо же, там в начале есть два слова, которые я всё время проскакиваю."
  life:
    - kind: explore
      said: ["давно ты готовишь?", "сколько там работаешь", "когда тебя назначили", "какой у тебя стаж", "до этого су шефом был?", "давно в должности"]
      answer: "Девять лет на кухне, три на этой, два из них су-шефом. Прежний шеф ушёл в марте, а оформили меня только сейчас."
    - kind: explore
      said: ["что за ресторан?", "большая у тебя команда", "какая у вас кухня", "где ты работаешь", "место дорогое?", "сколько человек в подчинении"]
      answer: "Пятьдесят мест на набережной, в основном рыба, летом веранда. На кухне нас шестеро, считая Ильдара, стажёра."
    - kind: explore
      said: ["ты любишь готовить?", "ты сама хотела эту должность?", "работа нравится?", "почему пошел в повара", "что в работе самое любимое", "назад в су шефы не хочешь?"]
      answer: "Люблю. Лучше всего мне за час до открытия, когда всё нарезано и по лоткам. И должность эту я хочу. Потому за неё и страшно."
    - kind: explore
      said: ["ты кому нибудь говорил об этом?", "владелец знает что ты так думаешь", "есть с кем поделиться", "а дома что говорят", "может наставнице позвонить", "кто то знает про твои сомнения"]
      answer: "Никому. Это же явка с повинной. Наставница прислала: «Давно пора», а я до сих пор не {перезвонила|перезвонил}."
    - kind: explore
      said: ["тебе кто то говорил что ты не тянешь?", "кто нибудь в тебе сомневается", "что будет если заметят", "есть признаки что это ошибка?", "владелец был недоволен?", "чего ты боишься"]
      answer: "Ни один человек. Мне видится, как владелец входит, очень ласково, с ножничками для вышивки. На деле он заходит таскать гренки."
    - kind: reframe
      said: ["это синдром самозванца", "настоящие самозванцы не сомневаются", "сомневаешься значит тебе не все равно", "можно быть неуверенной и хорошей", "ты настоящий шеф", "уверенность придет позже"]
      answer: "Про такое я {слышала|слышал}. Но мне всегда казалось, это бывает у тех, кто на самом деле хорош. Да, я слышу, как это звучит."
