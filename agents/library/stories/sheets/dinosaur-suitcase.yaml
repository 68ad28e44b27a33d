# Model-written.
en:
  rounds:
    - confides: "We bought that suitcase for a holiday, all three of us. He chose it because the stegosaurus looked friendly."
      topics:
        - kind: reframe
          said: ["kids are resilient, he'll be ok", "children adapt way better than we think", "never is a long time", "its all still new, give him time", "he will get used to it", "one friday isnt his whole future"]
          answer: "It's only been five months, I suppose. He got used to school, and he swore he never would."
        - kind: reframe
          said: ["he still has two parents who love him", "his life isnt halved, its doubled", "two homes full of love", "he hasnt lost either of you", "theres someone who loves him at both ends", "what matters is you both show up"]
          answer: "There is somebody watching him at each end of those eleven metres. Neither of us has ever been late."
        - kind: reframe
          said: ["two calm homes beat one unhappy one", "better than growing up with fighting", "staying together for the kids is worse", "he needs happy parents not married ones", "you split for a reason", "a miserable marriage would of hurt him more"]
          answer: "He used to turn the telly up when we were both in the kitchen. He doesn't do that now, I've noticed."
        - kind: validate
          said: ["that must be heartbreaking to watch", "oh the little dinosaur suitcase", "handovers are so painful", "ouch, him wheeling it by himself", "of course it hurts, you didnt want this for him", "fridays must be brutal"]
          answer: "It's how good he is about it. He checks the zip. I sit there afterwards until the garden centre shuts."
        - kind: me_too
          said: ["my parents divorced and i turned out fine", "i was that kid with the bag", "i grew up in two houses", "child of divorce here, im ok", "i do handovers too, i cry every time", "same, my daughter goes to her dads on fridays"]
          answer: "So you know these car parks from the inside. And here you are, a whole person, being kind to somebody. I'm taking note of that."
        - kind: reframe
          said: ["look how well hes coping already", "he mastered the kerb, hes learning", "sounds like a capable little guy", "he seems to be managing fine", "hes walking over confidently, thats a good sign", "brave boy, you raised him well"]
          answer: "He tips it back and does a little hop. He worked that out himself. I'm proud, and I wish he'd never needed to."
        - kind: small_step
          said: ["walk him over next time", "could you carry the case with him", "give him a big hug and say you love him", "tell him its not his fault", "put a note in his suitcase", "make up a goodbye ritual"]
          answer: "He's firm about doing the wheels himself. But I could walk alongside, and there's a front pocket that would take a note."
        - kind: explore
          said: ["how does he seem about it?", "have you asked him how he feels", "is he upset when he goes", "does he cry at handover", "what does your son say", "is he actually unhappy"]
          answer: "He says it's \"fine\", and once he asked whether the fish knows where he goes. Mostly he wants to know what's for tea."
        - kind: explore
          said: ["why does he walk alone?", "why a car park", "cant you drop him at the house", "how come you dont go with him", "whys it at a garden centre", "do you two not get out of the cars"]
          answer: "It's halfway, and it's nobody's doorstep. We stay by our cars to keep things polite, and he said he could do it himself."
        - kind: explore
          said: ["how does it feel watching him go?", "what are fridays like for you", "whats the hardest part of handover", "how are you after he leaves", "what do you do once hes gone", "how are you coping with it"]
          answer: "I wave until the car's turned out, like someone in an advert. Then there's his booster seat in the mirror, with crumbs in it. I can't usually drive for a bit."
    - confides: "I bought nothing, fixed nothing and read for three hours. Then I went and stood in his doorway for a bit."
      topics:
        - kind: reframe
          said: ["he cried about shoes, hes seven", "one bad monday isnt a ruined life", "thats a big leap from plimsolls to dying alone", "all kids cry at school sometimes", "its a wobble not a prophecy", "hes 7 not 40"]
          answer: "I got from plimsolls to a lonely middle age in about three hours. He hasn't even got his big teeth yet."
        - kind: small_step
          said: ["close the tabs", "stop googling at midnight", "the internet will only scare you", "those articles arent about your kid", "shut the laptop, doomscrolling wont help", "step away from google lol"]
          answer: "None of those people have met him, it's true. I'll close the one where they're forty. That one's the worst."
        - kind: small_step
          said: ["buy a second pair of plimsolls", "get spare shoes for each house", "keep his pe kit at school", "make a packing checklist", "just have two of everything", "this is a shoe problem, fixable for a fiver"]
          answer: "They're four pounds at the supermarket. Nine articles, and not one of them said \"buy more plimsolls\"."
        - kind: reframe
          said: ["its normal for him to be sad right now", "crying is healthy, hes processing", "being quiet after a big change is natural", "hes adjusting, it takes time", "sad doesnt mean damaged", "better he lets it out than bottles it"]
          answer: "Something sad happened and he's sad. I'm a bit quiet myself, and I cried on Wednesday about a colander."
        - kind: explore
          said: ["what else did the teacher say?", "is his teacher actually worried", "how was he the rest of the week", "is he doing ok in class otherwise", "did he cheer up after", "did she say anything good"]
          answer: "That he was fine by break, and he's in charge of the class snail. And that he told her why he was crying. I left that part out."
        - kind: explore
          said: ["have you talked to him about it", "did you ask him about monday", "what does he say happened", "maybe ask him how hes feeling?", "does he open up to you", "have u tried just listening to him"]
          answer: "Not properly. I've asked the internet nine times and him not once. He talks best in the bath, so I might try there."
        - kind: compliment
          said: ["you noticed and you care, thats what protects him", "a parent this attentive wont let him end up alone", "youre a good mum", "hes got a dad who stays up worrying, hes lucky", "he has you and a teacher watching out for him", "bad parents dont open nine tabs"]
          answer: "Tab six did say that what helps most is a parent who pays attention. I skimmed that bit, looking for the bad news."
        - kind: validate
          said: ["its awful hearing your kid cried at school", "that must have stung", "no wonder youre scared for him", "poor little guy and poor you", "midnight worry is the worst", "that would break my heart too"]
          answer: "I keep seeing him at the side of the hall in his socks. I was at my desk, eating a sandwich, not knowing."
        - kind: me_too
          said: ["i google everything about my kids at night too", "my son went quiet after our split as well", "been down that rabbit hole", "same, my stuff was always at the wrong house", "mine cried over a lunchbox and i spiralled", "ive read all those articles too"]
          answer: "You too. It helps to hear from someone who's been through this bit and isn't a statistic in tab nine."
        - kind: explore
          said: ["what did the articles say?", "what did you read", "what happens to them at forty", "whats in the last tab", "did any of them say kids turn out ok", "what scared you most in those tabs"]
          answer: "The last one has forty-year-olds who can't commit to a sofa. Several of the others say most children do all right in time. I read those quickly and that one twice."
    - confides: "I said \"How lovely!\" in a voice I've never heard before. The haircut suits him, which doesn't help."
      topics:
        - kind: reframe
          said: ["kids dont pick parents over pancakes", "a bunk bed cant replace you", "he loves you not the furniture", "youre his mum, nothing competes with that", "youll always be his dad", "love isnt measured in treats"]
          answer: "Put like that, I'm afraid of being replaced by a bed with a ladder. It's still me he shouts for when he's had a bad dream."
        - kind: reframe
          said: ["he can love both homes", "its not a competition", "him being happy there is good news", "liking it there doesnt mean he loves you less", "hes got room for both of you", "you want him to have fun there right"]
          answer: "Last week I was terrified he'd be unhappy, and now I'm terrified he's happy. The poor child can't win."
        - kind: reframe
          said: ["he tells you because he feels safe with you", "he came home excited to share it", "hes chatting to you, that means he trusts you", "he wanted you to know first", "youre his safe place", "he came back didnt he"]
          answer: "He told me all of it leaning on my leg. And then he went round checking that his things were where he left them."
        - kind: reframe
          said: ["kids need the broccoli parent", "routine matters more than fun", "the novelty will wear off", "he'll remember who looked after him", "broccoli is love too", "someone has to feed him vegetables"]
          answer: "He calls them trees and eats them as a diplodocus. I suppose it's a kind of entertainment, with vitamins."
        - kind: small_step
          said: ["make pancakes too", "you can do pancakes on a tuesday", "ditch the broccoli and get the frying pan out", "cook something fun together", "waffles. escalate", "build a blanket fort, beats a bunk bed"]
          answer: "I do own a frying pan. I don't want an arms race, but I could probably run to one silly breakfast."
        - kind: validate
          said: ["ouch that stings", "hard to hear while youre draining veg", "of course you feel jealous", "it hurts being the boring one", "the haircut without you would get me", "youre scared of losing him, thats so understandable"]
          answer: "It's the haircut, really. Somebody swept those curls off a floor and I didn't know it was happening."
        - kind: explore
          said: ["has he said he wants to live there?", "did he actually say that", "was he happy to see you", "has he ever asked to stay longer", "what makes you think hed leave", "did he not want to come back"]
          answer: "He's never said anything of the kind. He ran up the stairs, in fact. He only asked if I knew beds could be stacked."
        - kind: explore
          said: ["what does he love at your place", "what do you think he tells them about you", "what do you two do together", "whats special at yours", "doesnt he brag about your house over there", "what does he miss when hes away"]
          answer: "I do the voices at bedtime, and the fish lives here. I'm told the other house hears rather a lot about the fish."
        - kind: me_too
          said: ["my ex is the fun parent too", "same, mine comes back raving about the xbox", "im the veg parent as well", "i used to say that stuff to my mum and never wanted to leave", "i felt this when my kid came home with new clothes", "my dad had the cool house and i still loved home"]
          answer: "So you've seen the two-house league table up close. It's a relief that it doesn't seem to have decided anything."
        - kind: explore
          said: ["did you know about the haircut?", "who cut his hair", "did your ex ask you first", "whats the haircut like", "does he like his new hair", "why does the haircut bother you"]
          answer: "His {father|mother} took him on Saturday, and it did need doing. Short at the sides, and he's thrilled. Nobody did anything wrong. It's just the first one I wasn't there for."
    - confides: "I was the one who said \"typical\". It was out before I knew, in exactly the old voice."
      topics:
        - kind: reframe
          said: ["but you both stopped", "you caught yourselves, thats huge", "it ended at one word", "stopping shows you both put him first", "people at war dont go quiet for the kid", "you noticed him and quit arguing"]
          answer: "We did stop, both at once. It's the first thing we've done together in months. A year ago that would have run till bedtime."
        - kind: reframe
          said: ["one argument isnt eleven years of war", "it was just a coat", "a bad minute doesnt predict the future", "thats a squabble not a war", "one rough handover, most go fine", "dont judge it all by one spat"]
          answer: "We've done about twenty of these, and that's the second bad one. I can say sorry to him tonight. We could do coats by text."
        - kind: common_humanity
          said: ["nobody is good at coparenting at first", "it gets easier after the first year", "married parents bicker about coats too", "everyone snaps while its raw", "youre both still learning", "all divorced couples have these moments"]
          answer: "We rowed about coats when we were married, come to think of it. Nobody called it a war then, just Tuesday."
        - kind: small_step
          said: ["tell him it wasnt his fault", "say sorry to your son", "give him a cuddle and explain", "let him know grown ups get cross and its not about him", "check in with him tonight", "repair it with him, thats what counts"]
          answer: "He probably thinks it's his fault for having a coat. I can tell him it isn't. That's one sentence, and I know how it goes."
        - kind: small_step
          said: ["sort the logistics by text", "agree not to argue in front of him", "message your ex and call a truce", "make a shared list of his stuff", "talk to each other when hes not around", "try a coparenting app or mediator"]
          answer: "We're both much nicer in writing. I could send \"Found the coat\", and see if I get a smile back."
        - kind: joke
          said: ["he was wearing it the whole time lol", "well you found the coat", "ok thats a bit funny", "the kid solved the case", "youll laugh about this one day", "two adults and nobody looked at the child haha"]
          answer: "Two grown adults, and it was on the child. I think we both nearly laughed, and didn't know if we still could."
        - kind: validate
          said: ["oh the hood going up, that hurts", "you must have felt awful", "its horrible arguing with him right there", "handovers sound so tense", "poor kid and poor you", "that word typical carries so much"]
          answer: "He pulled the strings until there was only a nose. I'd give a lot to have that minute back."
        - kind: explore
          said: ["is it always like this?", "how do handovers usually go", "do you two fight a lot", "how often does this happen", "can you normally talk to your ex", "were the other times ok"]
          answer: "Mostly it's \"He's had lunch\" and \"Thanks\". Stiff, like two people returning a ladder. This is only the second to go wrong."
        - kind: explore
          said: ["what did he do after", "was he ok?", "did he say anything", "how did your son react", "what happened next", "did he hear it all"]
          answer: "He heard the lot. After a bit he said, from inside the hood, \"Is it this coat?\" Then he asked for a cracker."
        - kind: me_too
          said: ["me and my ex fought over a lunchbox", "we were the same the first year", "ive snapped in front of my kids too", "my parents did this and calmed down eventually", "been there, ours was wellies", "same, we argued about socks once"]
          answer: "So it isn't only us. It's never really about the thing, is it. I'd like to reach the stage where it's just a story."
        - kind: explore
          said: ["who said typical?", "what did you say to each other", "how did the argument start", "what was the row about exactly", "why did you both stop", "who started it"]
          answer: "I asked where the coat was, and was told I'd had it last. Then I said “typical”. We stopped because something moved in the back seat."
    - confides: "I'm using his felt tips. I gave myself green, and it's the one that's running out."
      topics:
        - kind: reframe
          said: ["you can do christmas on another day", "he gets two christmases", "have your own on boxing day", "its just a date, celebrate when hes back", "santa can come twice", "kids dont care what the calendar says"]
          answer: "He'd have no objection whatever to two Christmases. I'll still mind on the morning, but the twenty-seventh is green."
        - kind: small_step
          said: ["start a new tradition just for you two", "what could be your own little thing", "plan something for his first night back", "make your own rituals", "pick one fun thing for sunday", "movie night every time he comes home"]
          answer: "He likes having tea under the table, with the torch. We could do that every first night back. It'd be a thing we do."
        - kind: reframe
          said: ["you and him are still a family", "family just looks different now", "two people is a family", "youre his parent every day whatever the colour", "a calendar cant take that away", "its changed shape, it hasnt gone"]
          answer: "Him, me and a fish. It's smaller than I'd planned. But I don't seem to stop being his on the orange days."
        - kind: reframe
          said: ["you still get half of everything", "look at all the days in your colour", "make the time you have count", "he'll remember the ordinary days", "quality over quantity", "theres loads you wont miss"]
          answer: "There is a lot of green, if I hold it further away. I've got his birthday, and the whole of conker season."
        - kind: validate
          said: ["missing christmas really hurts", "thats a real loss, im sorry", "sitting on his empty bed, oh", "the weeks without him must be so quiet", "its ok to grieve this", "you miss him so much"]
          answer: "It's the five in the morning I'll miss, with the stocking dumped on my head. I always complained about it."
        - kind: small_step
          said: ["put the calendar away for tonight", "one week at a time", "dont live the whole year in one evening", "get out of his room and call a friend", "plan something nice for yourself on those days", "stop colouring and make a tea"]
          answer: "I've got through a whole year since supper, no wonder I'm tired. I could put the lids back on the pens."
        - kind: explore
          said: ["could you split christmas day?", "can you ask your ex to swap", "do you get him the year after", "could you video call that morning", "do you alternate holidays", "any chance of seeing him for an hour"]
          answer: "We alternate, so the one after is mine. I haven't asked about a call or an hour in the morning. I might get a yes."
        - kind: explore
          said: ["when is he back", "how long till you see him", "what do you do when hes away", "do you speak to him during the week", "is he home soon", "how do you get thru the off weeks"]
          answer: "Sunday. I ring at bedtime and get mostly his forehead. The rest of the week I work late and eat toast."
        - kind: me_too
          said: ["my first christmas without the kids was awful too", "i sit in my daughters room as well", "i have the same calendar", "we did alternate years when i was little", "i share custody too, i get it", "same, i hate the empty weeks"]
          answer: "Then you know about the two colours. It's good to hear from someone who's got to the far side of a December."
  life:
    - kind: explore
      said: ["how long since the divorce", "when did you split up", "is this recent", "how long has he had two homes", "when did you separate", "how new is all this"]
      answer: "We've had two homes for about five months. The papers came through last month, on the same day as a pizza leaflet."
    - kind: explore
      said: ["why did you get divorced", "what happened between you", "whose decision was it", "did someone cheat", "do you regret splitting", "any chance of getting back together"]
      answer: "Nothing dramatic. We got quieter, then sharper, and tried for two years to stop. It was right, and I still hate this part."
    - kind: explore
      said: ["is your ex a good parent", "do you trust your ex with him", "is he safe at the other house", "whats the other parent like", "is he well looked after there", "does your ex love him"]
      answer: "A good {father|mother}, honestly. Hopeless with kit bags, and adores him. We were only bad at each other."
    - kind: explore
      said: ["whats your son like", "tell me about him", "how old is he", "whats his favourite dinosaur", "what is he into", "is he your only one"]
      answer: "Seven, my only one, and very exact. His favourite is the ankylosaurus, because it has its armour with it."
    - kind: explore
      said: ["who supports you", "do you have friends or family nearby", "are you on your own", "have you got anyone to talk to", "whos looking after you in this", "do u know other single parents"]
      answer: "My mum rings, and there's a parent at the school gate who's two years ahead of me. I keep telling them both I'm fine."
    - kind: compliment
      said: ["you obviously love him so much", "youre a great parent", "hes lucky to have you", "youre doing better than you think", "a loved kid will be alright", "you havent failed him"]
      answer: "I do love him. It's the one part of the arrangement that never needs packing."
ru:
  rounds:
    - confides: "Этот чемодан мы покупали втроём, на море. Он его выбрал, потому что у стегозавра доброе лицо."
      topics:
        - kind: reframe
          said: ["дети быстро привыкают", "он справится, дети гибкие", "никогда это слишком громко", "все еще свежо, дай ему время", "адаптируется, вот увидишь", "одна пятница это не вся жизнь"]
          answer: "Всего пять месяцев прошло, это да. К школе же он привык, а клялся, что никогда."
        - kind: reframe
          said: ["у него по прежнему есть мама и папа", "вы оба его любите, это главное", "не пополам а два дома", "он никого не потерял", "вы развелись друг с другом а не с ним", "его ждут с обеих сторон"]
          answer: "На обоих концах этих одиннадцати метров на него кто-то смотрит. И никто из нас ещё ни разу не опоздал."
        - kind: reframe
          said: ["лучше два спокойных дома чем один со скандалами", "жить ради ребенка вместе еще хуже", "ему нужны счастливые родители", "в ссорах расти было бы тяжелее", "вы же не просто так разошлись", "плохой брак калечит сильнее"]
          answer: "Раньше он делал мультики погромче, когда мы оба оказывались на кухне. Теперь не делает, я {заметила|заметил}."
        - kind: validate
          said: ["сердце разрывается от такого", "ох этот чемоданчик", "больно смотреть как он идет один", "тяжело отдавать ребенка", "конечно ты хотела для него другого", "пятницы наверно самые страшные"]
          answer: "Хуже всего, что он такой молодец. Молнию сам проверяет. А я потом сижу в машине, пока магазин не закроется."
        - kind: me_too
          said: ["мои тоже развелись и я нормально вырос", "я сама жила на два дома", "я был таким ребенком с рюкзаком", "тоже отвожу дочку по пятницам", "у нас так же после развода", "я из разведенной семьи и ничего"]
          answer: "Значит, ты эти парковки знаешь изнутри. И ничего, целый человек, ещё и других утешаешь. Я это запомню."
        - kind: reframe
          said: ["смотри как он уже справляется", "бордюр освоил и остальное освоит", "самостоятельный парень растет", "он вроде неплохо держится", "он сильнее чем ты думаешь", "какой молодец, сам катит"]
          answer: "Он его наклоняет и чуть подпрыгивает. Сам придумал. Я и горжусь, и лучше бы ему это не пригодилось."
        - kind: small_step
          said: ["проводи его до машины", "обними и скажи что любишь", "положи ему записку в чемодан", "придумайте ритуал прощания", "иди рядом с ним в следующий раз", "говори ему что он не виноват"]
          answer: "Катить он никому не даёт. Но идти рядом я могу, и в передний карман как раз влезет записка."
        - kind: explore
          said: ["а сам он что говорит?", "ты спрашивала как ему", "он плачет когда уезжает?", "как сын это переносит", "он правда несчастный?", "как он себя ведет"]
          answer: "Говорит «нормально». Один раз спросил, знает ли рыбка, куда он девается. А так больше интересуется, что на ужин."
        - kind: explore
          said: ["почему он идет один?", "а почему на парковке", "нельзя до дома довезти?", "вы что из машин не выходите", "чего ты его не провожаешь", "зачем так, как обмен шпионами"]
          answer: "Это на полпути и ничья территория. Мы стоим у своих машин, так вежливее выходит. А он заявил, что сам."
        - kind: explore
          said: ["каково смотреть как он уходит?", "как ты переживаешь эти пятницы", "что самое тяжелое когда отдаешь его", "как тебе когда он уезжает", "что делаешь после его отъезда", "ты сама как справляешься"]
          answer: "Машу, пока машина не свернёт, бодро, как в рекламе. А потом в зеркале его пустое кресло, всё в крошках. Сразу ехать обычно не получается."
    - confides: "Три часа {читала|читал}. Потом {постояла|постоял} в дверях его комнаты, и это было полезнее всех статей."
      topics:
        - kind: reframe
          said: ["он плакал из за сменки, ему семь", "один понедельник это не вся судьба", "от сменки до одиночества далековато", "все первоклашки плачут", "ты себя накручиваешь, ничего не началось", "ему семь а не сорок"]
          answer: "От сменки до одинокой старости я {добралась|добрался} за один вечер. А у него ещё зубы не все поменялись."
        - kind: small_step
          said: ["закрой эти статьи", "хватит гуглить на ночь", "в интернете одни страшилки", "там не про твоего ребенка пишут", "убери телефон", "не читай эту фигню"]
          answer: "Никто из авторов с ним не знаком, это верно. Закрою хотя бы ту, где им по сорок. Она самая вредная."
        - kind: small_step
          said: ["купи вторую сменку", "заведите по паре в каждом доме", "пусть обувь в школе лежит", "сделайте список вещей", "нужен второй комплект всего", "это решается одними кедами"]
          answer: "Они же стоят как две чашки кофе. Девять статей, и ни в одной не написано «купите ещё сменку»."
        - kind: reframe
          said: ["грустить сейчас нормально", "плачет значит проживает", "он привыкает, это естественно", "хуже если бы в себе держал", "грусть это еще не травма", "любой бы притих после таких перемен"]
          answer: "Случилось грустное, и он грустит. Я и {сама притихла|сам притих}, а в среду чуть не {ревела|ревел} из-за дуршлага."
        - kind: explore
          said: ["а что еще сказала учительница", "она сама волнуется?", "а в остальные дни как", "с учебой то нормально?", "он потом успокоился?", "хорошее что нибудь про него говорили"]
          answer: "Что к перемене он уже носился и что ему доверили классную улитку. И что он сам объяснил, почему плачет. Это я как-то {пропустила|пропустил}."
        - kind: explore
          said: ["ты с ним говорила?", "а его самого спросил", "поговори с ним по душам", "что он сам рассказывает про понедельник", "он с тобой делится?", "может просто спросить что он чувствует"]
          answer: "Толком нет. Интернет я {спросила|спросил} девять раз, а его ни разу. Лучше всего он говорит в ванне, попробую там."
        - kind: compliment
          said: ["ты замечаешь и переживаешь, это главное", "с такой мамой он один не останется", "ты хороший отец", "плохие родители статей ночью не читают", "у него есть ты", "ты внимательная, не упустишь"]
          answer: "В шестой статье было, что больше всего помогает внимательный родитель. Я это {пролистала|пролистал}: {искала|искал} плохое."
        - kind: validate
          said: ["больно слышать что ребенок плакал", "конечно тебе страшно за него", "бедный малыш и ты бедная", "ночью такие мысли самые жуткие", "у меня бы сердце сжалось", "тяжело такое от учителя узнавать"]
          answer: "Всё вижу, как он стоит в раздевалке в носках. А я в это время на работе бутерброд ем и ничего не знаю."
        - kind: me_too
          said: ["я тоже ночами гуглю про детей", "мой тоже притих после развода", "у меня в детстве вещи вечно были в другом доме", "читала те же статьи", "знакомо, сам так себя накручивал", "моя из за формы рыдала, я чуть не поседела"]
          answer: "И у тебя было. Хорошо услышать живого человека, а не процент из девятой статьи."
        - kind: explore
          said: ["а что в этих статьях?", "что ты там вычитала", "и что с ними в сорок", "что в последней статье", "там нигде не пишут что все обходится?", "что тебя там больше всего напугало"]
          answer: "В последней сорокалетние, которые даже с диваном боятся связать жизнь. В нескольких других сказано, что большинство детей со временем выправляется. Те я {пролистала|пролистал}, а эту {прочла|прочёл} дважды."
    - confides: "Я {сказала|сказал} «как здорово!» совершенно чужим голосом. И стрижка ему идёт, вот что обидно."
      topics:
        - kind: reframe
          said: ["родителей не выбирают за оладьи", "кровать тебя не заменит", "он любит тебя а не еду", "ты мама, это навсегда", "отца на блины не меняют", "любовь не в оладушках измеряется"]
          answer: "Выходит, я боюсь, что меня заменит кровать с лесенкой. А когда страшное приснится, он всё-таки зовёт меня."
        - kind: reframe
          said: ["он может любить оба дома", "это не соревнование", "хорошо же что ему там хорошо", "там весело не значит что тут плохо", "его хватит на вас обоих", "он не выбирает между вами"]
          answer: "Неделю назад я {боялась|боялся}, что ему плохо. Теперь боюсь, что ему хорошо. Ребёнку не угодить мне никак."
        - kind: reframe
          said: ["он рассказывает потому что доверяет", "с тобой ему не страшно делиться", "он же к тебе прибежал с новостями", "значит ему с тобой спокойно", "он просто делится радостью", "ты для него дом"]
          answer: "Он всё это рассказывал, повиснув у меня на ноге. А потом пошёл проверять, все ли его вещи на своих местах."
        - kind: reframe
          said: ["гречка это тоже любовь", "детям нужна стабильность а не праздник", "новизна пройдет", "вырастет и оценит заботу", "оладьи надоедят", "кто то же должен нормально кормить"]
          answer: "Он её ест как диплодок, без рук. Так что у нас тоже своего рода аттракцион, только с железом."
        - kind: small_step
          said: ["напеки тоже оладьев", "сделайте блины вместе", "к черту гречку, доставай сковородку", "ответь сырниками", "постройте шалаш из одеял", "устрой вкусный завтрак в будни"]
          answer: "Сковородка у меня есть. Гонки вооружений не хочется, но один несерьёзный завтрак я потяну."
        - kind: validate
          said: ["обидно такое слушать", "ревность тут понятна", "ох, прям укол в сердце", "неприятно быть скучным родителем", "еще и подстригли без тебя", "страшно его потерять, понимаю"]
          answer: "Больше всего стрижка задела. Кто-то смёл с пола его вихры, а я даже не {знала|знал}."
        - kind: explore
          said: ["он говорил что хочет там жить?", "он сам так сказал?", "а тебе он обрадовался", "он просился остаться там?", "с чего ты взяла что уйдет", "он не хотел возвращаться?"]
          answer: "Ничего такого он не говорил. По лестнице бежал бегом. Спросил только, знаю ли я, что кровати бывают в два этажа."
        - kind: explore
          said: ["а что он любит у тебя", "что он там про тебя рассказывает как думаешь", "чем вы вместе занимаетесь", "что есть только у вас дома", "по чему он скучает там", "а у тебя ему что нравится"]
          answer: "Я читаю на ночь разными голосами, и рыбка живёт здесь. Говорят, в том доме про эту рыбку уже слышать не могут."
        - kind: me_too
          said: ["мой бывший тоже папа праздник", "у меня так же, приезжает и хвалится приставкой", "я тоже родитель с супом", "сам в детстве так маме рассказывал", "тоже ревную ребенка к бывшей", "у папы было веселее а любила я дом"]
          answer: "То есть тебе этот чемпионат двух квартир знаком. Утешает, что он, похоже, ничего не решает."
        - kind: explore
          said: ["ты знала про стрижку?", "кто его подстриг", "тебя спросили прежде чем стричь?", "а что за стрижка", "ему самому нравится прическа?", "почему тебя задела стрижка"]
          answer: "{Папа сводил|Мама сводила} в субботу, и давно было пора. Виски короткие, он в восторге. Никто ничего плохого не сделал. Просто это первая стрижка без меня."
    - confides: "«Как всегда» {сказала|сказал} я. Само выскочило, и точно тем, прежним голосом."
      topics:
        - kind: reframe
          said: ["но вы же оба замолчали", "вы вовремя остановились", "сумели притормозить, это много", "значит сын вам обоим важнее", "до скандала то не дошло", "вы заметили и прекратили"]
          answer: "Замолчали, причём хором. Первое, что мы за полгода сделали вместе. Год назад этой шапки хватило бы до ночи."
        - kind: reframe
          said: ["одна ссора это не одиннадцать лет", "это всего лишь шапка", "плохая минута ничего не предсказывает", "ну поцапались разок", "не суди по одной пятнице", "это мелкая стычка а не война"]
          answer: "Таких пятниц было штук двадцать, а плохая вторая. Вечером позвоню ему и извинюсь. А про шапки можно и в переписке."
        - kind: common_humanity
          said: ["в первый год у всех так", "со временем притретесь", "и в браке из за шапок ругаются", "вы оба только учитесь", "пока свежо все срываются", "никто не умеет разводиться гладко"]
          answer: "Мы и в браке из-за шапок ругались, если вспомнить. Только тогда это называлось не война, а утро."
        - kind: small_step
          said: ["скажи сыну что он не виноват", "извинись перед ним", "объясни что взрослые иногда спорят", "обними его и поговори", "позвони ему вечером", "дай понять что это не из за него"]
          answer: "Он ведь наверняка решил, что виноват, раз шапка его. Скажу, что нет. Это одна фраза, и я её знаю."
        - kind: small_step
          said: ["решайте такое в переписке", "договоритесь не ругаться при ребенке", "напиши бывшему и помирись", "заведите общий список вещей", "обсудите все без него", "сходите к медиатору"]
          answer: "Письменно мы оба гораздо приятнее. Можно отправить «шапка нашлась» и посмотреть, придёт ли скобочка."
        - kind: joke
          said: ["зато шапка нашлась))", "она все время у него была ахах", "ну это даже смешно", "ребенок раскрыл дело", "потом ржать будете над этим", "два взрослых и никто не посмотрел назад"]
          answer: "Двое взрослых с высшим образованием, а она на ребёнке. По-моему, мы оба чуть не засмеялись, да не знали, можно ли."
        - kind: validate
          said: ["ох, натянул до подбородка, больно", "представляю как тебе стыдно", "ужасно когда при ребенке", "тяжело даются эти встречи", "жалко и его и вас", "это как всегда так ранит"]
          answer: "Один помпон остался снаружи. Много бы я {дала|дал}, чтобы вернуть эту минуту."
        - kind: explore
          said: ["у вас всегда так?", "а обычно как проходит", "часто ругаетесь?", "вы вообще можете нормально говорить", "в другие разы спокойно было?", "это первый раз?"]
          answer: "Обычно «он пообедал» и «спасибо». Как соседи, когда стремянку возвращают. Сорвались всего второй раз."
        - kind: explore
          said: ["а он что?", "сын что нибудь сказал", "как он отреагировал", "он все слышал?", "что было дальше", "он в порядке?"]
          answer: "Слышал всё. Посидел и спрашивает из-под шапки: «Вы про эту?» Потом попросил сушку."
        - kind: me_too
          said: ["мы с бывшим из за варежек так же", "у нас первый год был такой же", "я тоже срывалась при детях", "мои родители так ругались а потом успокоились", "знакомо, у нас были колготки", "сам с бывшей из за ерунды цапался"]
          answer: "Значит, не мы одни. И дело ведь никогда не в вещи. Дожить бы до времени, когда это просто байка."
        - kind: explore
          said: ["кто сказал как всегда?", "что вы друг другу наговорили", "с чего начался спор", "из за чего именно поругались", "почему вы оба замолчали", "кто первый начал"]
          answer: "Я {спросила|спросил}, где шапка, и {услышала|услышал}, что она оставалась у меня. Тут я и {выдала|выдал} «как всегда». А замолчали, потому что на заднем сиденье зашуршало."
    - confides: "Фломастеры его. Себе я {взяла|взял} зелёный, и как раз он еле пишет."
      topics:
        - kind: reframe
          said: ["новый год можно отметить в другой день", "будет у него два новых года", "есть же старый новый год", "это просто дата", "дед мороз придет дважды", "отпразднуете второго января"]
          answer: "Против двух ёлок он точно возражать не станет. В саму ночь мне всё равно будет тошно, но второе января зелёное."
        - kind: small_step
          said: ["придумайте свою традицию", "что может быть только вашим", "запланируй что то к его приезду", "заведите свой ритуал", "устройте вечер кино когда вернется", "придумай одну приятную мелочь на воскресенье"]
          answer: "Он любит ужинать под столом, с фонариком. Можно так каждый первый вечер. Будет у нас своё заведение."
        - kind: reframe
          said: ["вы с ним и есть семья", "семья осталась, просто другая", "ты мама в любой день календаря", "двое это тоже семья", "отцом ты быть не перестаешь", "фломастер этого не отменит"]
          answer: "Он, я и рыбка. Состав поменьше, чем задумывалось. Но и в оранжевые дни я вроде бы остаюсь его {мамой|папой}."
        - kind: reframe
          said: ["зато половина твоя", "посмотри сколько дней твоего цвета", "важно не сколько а как", "он запомнит обычные вечера", "у вас еще куча времени вместе", "ты много чего и не пропустишь"]
          answer: "Если отодвинуть подальше, зелёного и правда много. День рождения его мой, и вся черешня."
        - kind: validate
          said: ["новый год без ребенка это больно", "это настоящая потеря, сочувствую", "сидеть на его кровати, ох", "как же тихо без него наверно", "тут есть о чем погрустить", "ты так по нему скучаешь"]
          answer: "Он каждый год клянётся досидеть до курантов и засыпает без десяти. Вот нести его в кровать буду не я."
        - kind: small_step
          said: ["отложи календарь", "живи по одной неделе", "не надо весь год за вечер проживать", "выйди из детской, позвони друзьям", "придумай что то для себя на эти дни", "убери фломастеры и попей чаю"]
          answer: "Я с ужина целый год {прожила|прожил}, неудивительно, что сил нет. Надену-ка колпачки на фломастеры."
        - kind: explore
          said: ["а поменяться нельзя?", "может договоритесь поделить праздник", "следующий новый год твой?", "по видео поздравить можно?", "вы чередуете праздники?", "а заехать на часок"]
          answer: "Мы чередуем, следующий мой. Про звонок или часок днём я ещё не {спрашивала|спрашивал}. Могут ведь и согласиться."
        - kind: explore
          said: ["когда он вернется", "сколько еще ждать", "что делаешь без него", "вы созваниваетесь?", "скоро увидитесь?", "как проводишь эти недели"]
          answer: "В воскресенье. Перед сном звоню, показывают мне в основном лоб. А так сижу на работе допоздна и ужинаю хлебом."
        - kind: me_too
          said: ["я тоже встречала новый год без детей", "сам сижу в детской когда его нет", "у меня такой же календарь", "меня в детстве тоже делили на праздники", "у нас тоже неделя через неделю", "знакомо, ненавижу пустые недели"]
          answer: "Тогда ты знаешь про два цвета. Хорошо услышать человека, у которого после такого декабря всё-таки был январь."
  life:
    - kind: explore
      said: ["давно вы развелись", "когда разошлись", "это недавно случилось?", "сколько он уже на два дома", "давно так живете", "сколько времени прошло"]
      answer: "Разъехались месяцев пять назад. Свидетельство выдали недавно, в том же окошке, где прописку оформляют."
    - kind: explore
      said: ["почему развелись", "что у вас случилось", "кто решил расстаться", "была измена?", "не жалеешь о разводе", "сойтись не думаете"]
      answer: "Ничего громкого. Сначала замолчали, потом стали колоться, два года пытались перестать. Решили верно, а всё равно больно."
    - kind: explore
      said: ["а бывший нормальный отец?", "она хорошая мать?", "ему там безопасно", "ты доверяешь второму родителю", "за ним там смотрят?", "там его любят?"]
      answer: "{Отец он хороший|Мать она хорошая}, честно. Вещи вечно теряются, но сына обожает. У нас не получалось только друг с другом."
    - kind: explore
      said: ["расскажи про сына", "какой он у тебя", "сколько ему лет", "какой у него любимый динозавр", "чем он увлекается", "он у тебя один?"]
      answer: "Семь лет, единственный, очень обстоятельный. Любит анкилозавра: у того вся защита всегда с собой."
    - kind: explore
      said: ["а тебя кто поддерживает", "есть с кем поговорить", "родные рядом?", "ты совсем одна?", "друзья помогают?", "кто о тебе заботится"]
      answer: "Мама звонит, и есть знакомая из родительского чата, у неё это было два года назад. Обеим говорю, что всё нормально."
    - kind: compliment
      said: ["видно как ты его любишь", "ты замечательная мама", "ему повезло с отцом", "ты справляешься лучше чем думаешь", "любимый ребенок не пропадет", "ты его не подвела"]
      answer: "Люблю, да. Это единственное, что не надо каждую пятницу укладывать в чемодан."
