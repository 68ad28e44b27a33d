# Model-written.
en:
  rounds:
    - confides: "I said “lovely” in every room, and meant it, which made it worse. My own coat lives on the back of a chair."
      topics:
        - kind: reframe
          said: ["life isn't a race", "everyone goes at their own pace", "there's no deadline for buying a house", "same age doesn't mean same path", "your time will come", "you're not behind, you're on a different road"]
          answer: "I think it's the desk that does it. We were handed the same worksheet every day for five years, and I still assume I'm meant to have his answers."
        - kind: reframe
          said: ["there's two of them, that's two incomes", "they probably had help from parents", "you don't see the size of their mortgage", "they may be drowning in debt", "you only got the tour, not the bills", "different circumstances, it's not a fair comparison"]
          answer: "There are two wages in that house, and Alice did mumble something about her gran. The mortgage wasn't on the tour. It must have its own room somewhere."
        - kind: common_humanity
          said: ["hardly anyone can afford a house these days", "loads of people your age rent", "prices are insane, it's not you", "they're the exception, not the rule", "most of our generation is locked out of buying", "the housing market is broken"]
          answer: "Most of the people on that tour rent, come to think of it. We all went very quiet at the second toilet."
        - kind: reframe
          said: ["a house doesn't measure your worth", "owning stuff isn't the same as being happy", "you've got other things going for you", "success isn't bedrooms", "your friend doesn't care what you own", "a mortgage doesn't make anyone a better person"]
          answer: "Owen doesn't seem to think any less of me. He mostly wanted to show me how the bin slides out. I was the only one there keeping marks."
        - kind: compliment
          said: ["the basil was a lovely gift", "you showed up for your friend even though it stung", "bringing a plant was really thoughtful", "you're a good mate for going", "i bet they loved the basil", "it's generous to celebrate them when you feel like this"]
          answer: "I picked the bushiest one in the shop. It ended up by the kitchen window, so at least one of us is on the property ladder."
        - kind: validate
          said: ["it aches to see a friend get what you want", "you can be happy for them and sad for yourself", "a bit of envy is natural", "wandering round with that plant sounds so lonely", "that tour must have stung", "of course you want a place of your own"]
          answer: "I am glad for him, that's the tiring part. I had to carry both feelings round three bedrooms, and the basil."
        - kind: me_too
          said: ["i'm still renting too", "all my friends are buying houses as well", "i felt the same at my mate's housewarming", "i'm nearly forty and own nothing", "same, i cried on the way home from one of those", "i live with my parents, i get it"]
          answer: "You've done the tour too, then, and admired the skirting. It'd have been nicer with you there. We could have stood in with the coats."
        - kind: explore
          said: ["do you even want all that?", "what do you actually wish you had?", "would a house like that make you happy?", "which part do you envy most?", "do you really need a room for coats?", "what would your own place mean to you?"]
          answer: "I don't even want a room for coats. I'd just like to paint a wall without asking anyone."
        - kind: explore
          said: ["says who?", "why should you have it by now?", "where does that deadline come from?", "by now according to what?", "who made that rule?", "what's age got to do with it?"]
          answer: "I couldn't tell you who. It feels like something that was read out in assembly, and everyone else wrote it down."
        - kind: joke
          said: ["a whole room for coats, are they royalty", "how many coats do these people have", "ask if you can rent the coat room", "just leave the basil with the coats", "less house, less hoovering", "their coats live better than me lol"]
          answer: "They have five coats. I counted. Each of them has more floor space than I do, and a radiator."
        - kind: explore
          said: ["how did it feel walking round the house?", "what was the tour like for you?", "how do you feel seeing it all?", "are you jealous?", "are you happy for him?", "what went through your head in those rooms?"]
          answer: "Pleased in the hall, and a bit smaller in each room after. By the third bedroom I felt like somebody's child who'd been brought along."
    - confides: "The cottage has a hot tub. I've looked at all thirty photos, and I'd already picked which bed I wouldn't mind having."
      topics:
        - kind: common_humanity
          said: ["most adults check their balance first", "everyone i know has to budget", "plenty of people can't drop that much on a weekend", "i bet others in the chat are wincing too", "you won't be the only one who finds it steep", "some of them probably put it on a credit card"]
          answer: "Two of the others haven't answered either. I'd assumed they were just busy."
        - kind: reframe
          said: ["checking your balance is what grown ups do", "that's called being responsible", "knowing your limits is mature", "saying yes blindly is how people get in debt", "living within your means is nothing shameful", "budgeting is the adult thing"]
          answer: "I've never been overdrawn, as it happens. I'd just pictured adulthood as more of a wave of the hand, and less of a squint at an app."
        - kind: reframe
          said: ["a week's pay is a lot for anyone", "they earn more, it's not the same price for them", "that cottage is just expensive", "would they pay a week of their own wages", "different salaries, different choices", "it's the cost, not a flaw in you"]
          answer: "For Owen it's about a day and a half. If it cost him a week, I suppose he'd be working that weekend too."
        - kind: small_step
          said: ["just tell them it's out of your budget", "be honest, real friends will understand", "you don't need to make up an excuse", "say i'd love to but can't afford it", "message one of them privately about the money", "it's fine to say no and say why"]
          answer: "“Bit steep for me this time” is no longer than the fib. I might try it on Owen by himself. I've been working an awful lot of weekends, as far as they know."
        - kind: small_step
          said: ["suggest something cheaper", "could you join for just one night", "offer to take the sofa for less", "propose camping or a picnic instead", "ask to pay in instalments", "go up for the day only"]
          answer: "It's only forty miles, I could cycle up for the Saturday. Nobody's ever said it has to be all or nothing. Nobody's been asked."
        - kind: validate
          said: ["it hurts to be priced out of your own friends", "missing out because of money is rotten", "that's such an awkward spot", "horrible feeling you have to lie", "watching them all pay so easily must sting", "it's tiring always doing the sums"]
          answer: "It's how fast they paid. Four little ticks in ten minutes, like buying a coffee. I was still on the long division."
        - kind: me_too
          said: ["i've used the working excuse too", "i check my account before every plan", "same, i skipped a hen do over money", "i'm the broke one in my group", "i dread those group chats", "i had to turn down a trip last month"]
          answer: "So you're another one with a very demanding diary. I wonder how many of us are at home on the same weekends."
        - kind: explore
          said: ["do you want to go?", "would you go if it was free?", "is it the cottage or the people you'd miss?", "would you enjoy the trip?", "what would you like to answer?", "how would you feel staying home?"]
          answer: "I'd love to go. Not for the cottage, for the bit at one in the morning when somebody makes toast and we all get silly."
        - kind: explore
          said: ["what would happen if you told them the truth?", "do your friends know money is tight?", "why not say it's too expensive?", "do you think they'd judge you?", "what are you afraid they'd say?", "would they understand?"]
          answer: "They'd be lovely, and offer to cover me, and I'd have to be grateful for three days. I don't think they've any idea what a mechanic gets."
        - kind: explore
          said: ["are you really working that weekend?", "did you send the message?", "is that true about work?", "why say you're working?", "have you replied yet?", "so it's an excuse?"]
          answer: "No, it's my weekend off. I haven't sent it. I put “think” in so that it would only be a small lie, with room to be mistaken."
    - confides: "Dad's holding the key up like a fish he's caught. I stood there so long that Mum shouted to ask if I was making the fuses."
      topics:
        - kind: reframe
          said: ["houses were so much cheaper back then", "it was a totally different economy", "prices have shot up and wages haven't", "one salary bought a home in those days", "you can't compare generations", "they couldn't do it today either"]
          answer: "I looked up that street. One of those flats now goes for about fifteen years of me. The two in the photo would be squinting at a letting agent."
        - kind: explore
          said: ["who says you were supposed to?", "who drew up that timetable?", "did your parents ever tell you that?", "where did the deadline come from?", "is that your rule or theirs?", "does your mum actually expect it?"]
          answer: "Nobody ever said it, really. And their flat came through Dad's job, which gets left out when they tell the story."
        - kind: reframe
          said: ["you don't have to repeat your parents' life", "their timeline isn't yours", "there's no right age to settle down", "you're allowed your own path", "people settle at all sorts of ages", "it's not too late for anything"]
          answer: "I haven't copied anything else of theirs, not the perm or the caravan. It's odd that the one thing I kept was the dates."
        - kind: reframe
          said: ["a photo doesn't show their struggles", "they were probably scared and broke too", "i bet they didn't feel settled", "you're seeing one sunny moment", "who knows what they gave up for that door", "they were winging it like everyone"]
          answer: "There are no curtains in the window behind them. I believe they ate off the ironing board for a year. They do look about twelve."
        - kind: small_step
          said: ["ask your mum what it was really like", "show her the photo", "talk to your mother about how you feel", "get her to tell you how they managed", "have a cup of tea with her and ask", "i bet your mum's proud of you, ask her"]
          answer: "I might take it through with the fuses. She'll start with what she was wearing, but we'd get to the money in the end."
        - kind: validate
          said: ["oof, doing that subtraction hurts", "what a thing to find in a drawer", "it's strange being older than your parents were", "that photo caught you off guard", "it's sad when life isn't where you pictured", "you only went for fuses and got a gut punch"]
          answer: "I did it twice, in case I'd carried something wrong. They've always been the grown-ups in that picture, and now I could be their babysitter."
        - kind: me_too
          said: ["my parents had a house and two kids at my age", "i do that maths all the time", "same, my mum was married at twenty two", "i compare myself to my dad too", "i found a picture like that once", "my folks bought at twenty five and i rent a room"]
          answer: "You've done the sum too. Nobody warns you about the arithmetic in family albums. It seems a whole generation has come out with the same wrong answer."
        - kind: explore
          said: ["what does settled mean to you?", "would you want their life?", "what would feeling settled look like?", "is it about owning or feeling at home?", "is there anything settled in your life already?", "what would you choose for yourself?"]
          answer: "Knowing where I'll be next spring, mostly. Throwing away the boxes. I've had the same job and the same friends for years, if that counts."
        - kind: joke
          said: ["did you find the fuses though", "never do maths at your mum's", "houses cost about three potatoes then", "your mistake was not buying at age five", "that drawer needs a warning label", "should have been born earlier lol"]
          answer: "I did waste the best years of the market being at primary school. The fuses were under the photo, so it's been a mixed afternoon."
        - kind: explore
          said: ["how old were they in the photo?", "how much younger were they?", "what did the subtraction come to?", "what age did they get their place?", "what year was it?", "how many years behind do you think you are?"]
          answer: "Twenty-four and twenty-five. So I'm about ten years late. At twenty-four I had just got a second saucepan."
        - kind: explore
          said: ["what's on the timetable?", "what were you supposed to have by now?", "by what age were you meant to be settled?", "what sort of life was that timetable for?", "does that timetable fit your life?", "would you pick that rule today?"]
          answer: "Keys by twenty-five, a shed by thirty. It's drawn up for two people, one steady firm and the old prices. I wouldn't pick it. I just found it already on the wall."
    - confides: "I checked whether I'd at least have been on the line at some earlier birthday. I was doing fine until about eleven."
      topics:
        - kind: reframe
          said: ["you can't save what you don't have", "the money went on living", "rent and food aren't excuses", "you did your best with what you earned", "you kept yourself afloat all those years", "you had real things to pay for"]
          answer: "It went on rent, mostly, and on the year Mum was off work. I wouldn't take that year's money back."
        - kind: sides
          said: ["those articles are rubbish", "that chart knows nothing about your life", "written by rich people for rich people", "it's clickbait to make you panic", "they're just trying to sell you a pension", "bin it and enjoy your sandwich"]
          answer: "It did say “sponsored” at the top, in very pale grey. The man in their example puts by more a month than I'm paid, and he's called Hugo."
        - kind: common_humanity
          said: ["almost nobody is on that line", "most people have hardly any savings", "who saves from their first pay packet", "half the country lives payday to payday", "those numbers are unrealistic for normal wages", "nearly everyone's thumb would land there"]
          answer: "I showed the other mechanic, and he asked if the chart went down any further. It must be quite crowded where my thumb is."
        - kind: small_step
          said: ["it's never too late to start", "put a little aside from now on", "even a fiver a week adds up", "you can't change the past but you can begin today", "set up a small automatic transfer", "start with next payday"]
          answer: "I might look at what's left on payday. It's true I can't get a message to the nineteen-year-old, who wouldn't have listened anyway."
        - kind: reframe
          said: ["you were young, go easy on yourself", "nobody taught you this stuff", "hindsight makes it look simple", "you didn't know then what you know now", "you were allowed to enjoy your twenties", "blaming past you isn't fair"]
          answer: "My first pay packet went on boots and a curry for everyone. I was so proud. It seems mean to go back and stand over that table with a chart."
        - kind: validate
          said: ["seeing yourself below the line feels awful", "what a way to ruin a lunch break", "it's scary having no cushion", "working hard and having nothing to show hurts", "that's like getting a bad grade for your life", "money shame is so heavy"]
          answer: "It's like failing an exam I didn't know I'd been sitting for fifteen years. And under the shame I'm a bit frightened, if I'm honest."
        - kind: me_too
          said: ["i've got no savings either", "i'm way under that line too", "those charts make me feel sick as well", "i didn't start saving till forty", "same, my account is empty by payday", "i read one of those and panicked"]
          answer: "Then there are two thumbprints down here. It's a lot less bleak with company, and I don't suppose you spent it on yachts either."
        - kind: explore
          said: ["where did the money go?", "was there anything spare back then?", "could you really have saved?", "what did you have to pay for?", "how much were you earning at first?", "what would you have cut?"]
          answer: "I started on apprentice pay, and a room took half. Then there were Mum's bills, the year she couldn't work. I've been looking for the waste and found one tent."
        - kind: compliment
          said: ["that oily thumb means you do honest work", "you've got a real skill, that's worth something", "you keep people's bikes on the road", "you've supported yourself with your own hands", "a chart can't measure what you can do", "fixing things is more use than writing those articles"]
          answer: "I can true a wheel by ear, which doesn't have an axis on the chart. A nurse got to her shift this morning because of that thumb."
        - kind: explore
          said: ["what does the chart say you should have?", "how much are you meant to have saved?", "how far below the line are you?", "what's the number for your age?", "who wrote the article?", "where are you on the chart?"]
          answer: "Two years' pay, by my age, according to some people who sell pensions. My thumb's down among the small print, where they say that circumstances may vary."
    - confides: "The app has a little picture of a palm tree ready for me. I've been looking at the empty box for six stops."
      topics:
        - kind: reframe
          said: ["small amounts add up", "two pizzas is more than zero", "everybody starts somewhere", "it's the habit that counts, not the sum", "a little each month grows", "any savings beats none"]
          answer: "That's twenty-four pizzas a year, put like that. I've never had twenty-four of anything in reserve."
        - kind: compliment
          said: ["you opened the account, that's the hard part", "well done for starting", "that's not embarrassing, it's a real step", "proud of you for doing it on a tight budget", "you paid your bills and still have something to save", "you actually took action"]
          answer: "It took four minutes, after about ten years of run-up. And the rent and bills are paid, which I never count as anything."
        - kind: small_step
          said: ["name it after something you really want", "pick a goal that makes you smile", "save for one small nice thing first", "what would you love to save for?", "what are you going to call the goal?", "make the target yours, not a house"]
          answer: "What I'd really like is a good armchair, a green one. That's the first thing about money I've thought all month that sounded like me."
        - kind: small_step
          said: ["put it in anyway", "just transfer what's comfortable", "set it to go automatically each payday", "start with one pizza and keep the other", "you can raise the amount later", "type the number and press confirm"]
          answer: "I might do a pizza and a half, so that I don't have to fetch it back on the twentieth. My thumb's more or less over the button."
        - kind: reframe
          said: ["nobody else sees the number", "the app isn't judging you", "who is there to be embarrassed in front of", "it's your account and nobody's business", "the bank doesn't care how much", "no one on that bus knows"]
          answer: "I had actually tilted the phone away from the man next to me. He's asleep. So the audience is me and a palm tree."
        - kind: reframe
          said: ["there's no right amount for your age", "forget ought, it only has to fit your life", "you're not too old to begin", "you can only save from the wage you have", "ten times is a made up number", "better now than in another decade"]
          answer: "Ten times that would be the rent. I'd have marvellous savings and live in the bus shelter. I don't know who I think is checking my date of birth."
        - kind: validate
          said: ["it's deflating to work all month and have so little left", "i get why it feels tiny next to a house", "rent eats everything, it's so unfair", "starting late feels humiliating, i know", "hard to feel hopeful over that amount", "it stings to see it written down"]
          answer: "It's seeing a whole month of work come out as two pizzas. I was rich at nine this morning, until the landlord woke up."
        - kind: me_too
          said: ["i started with ten a month", "my savings are about one pizza", "i opened my first account at thirty eight", "same, barely anything left after rent", "i began with loose change and it grew", "i felt silly about my tiny deposit too"]
          answer: "You too, and it doesn't sound the least bit silly when it's yours. It sounds like somebody being sensible on a bus."
        - kind: joke
          said: ["call it the pizza fund", "two pizzas today, a pizzeria tomorrow", "pizza is a solid currency", "name it room for coats", "depends on the toppings", "that's a doorknob for your future house"]
          answer: "Two large, I'll have you know, with a topping each. At this rate I'll have a room for one glove by the spring."
        - kind: explore
          said: ["how much can you comfortably spare?", "what would feel like enough?", "would you laugh at a friend who saved that much?", "could you keep that up every month?", "why ten times?", "how would it feel to have a bit put by?"]
          answer: "The two pizzas I could keep up, most months. Ten times just sounded like what a proper person has. Anything at all put by would be a new sensation."
  life:
    - kind: explore
      said: ["how old are you?", "what age are you both?", "are you in your thirties?", "how long have you known him?", "are you two still close?", "were you best friends at school?"]
      answer: "Thirty-four, and Owen's three weeks younger, which doesn't help. We've been friends since we were eleven. He copied my French."
    - kind: explore
      said: ["do you like your job?", "what do you do for work?", "could you earn more somewhere else?", "have you asked for a raise?", "how long have you been fixing bikes?", "ever thought of changing careers?"]
      answer: "I've mended bikes since I was nineteen, and I like it, that's the snag. Things come in broken and go out working. I haven't asked for a rise in three years."
    - kind: explore
      said: ["where do you live now?", "what's your place like?", "do you rent alone?", "do you like your flat?", "is your rent high?", "have you got a partner to share costs with?"]
      answer: "I rent one room and a kitchen over a launderette, on my own. It takes nearly half my pay. It's magnolia throughout, but the floor's always warm."
    - kind: explore
      said: ["does your friend know how you feel?", "have you told anyone about this?", "has he ever looked down on you?", "do you talk about money with anyone?", "does your mum know you worry?", "what does he do for a living?"]
      answer: "I've told nobody, I'd sooner discuss a rash. Owen does something in insurance and has never once been grand about it. He brings me his punctures."
    - kind: explore
      said: ["what's good in your life right now?", "what are you proud of?", "what makes you happy?", "what do you have that money can't buy?", "what do you enjoy outside work?", "would you swap lives with him?"]
      answer: "I ride to work along the canal, and I've never once dreaded a Monday. I wouldn't swap for Owen's week. I'd only like his walls."
    - kind: explore
      said: ["are you in debt?", "are you managing day to day?", "can you cover your bills?", "could your family help with a deposit?", "have you looked into a mortgage?", "is buying possible at all?"]
      answer: "I owe nothing and I've saved nothing, so I'm a perfect nought. Mum hasn't got it to give. I tried a mortgage calculator once and it offered me a garage."
ru:
  rounds:
    - confides: "Я в каждой комнате {говорила|говорил} «как здорово», причём искренне, от этого только хуже. Моя гардеробная — это спинка стула."
      topics:
        - kind: reframe
          said: ["жизнь не гонка", "у каждого свой темп", "нет срока, к которому надо купить квартиру", "ровесники не значит одинаковые", "у тебя ещё всё будет", "ты не отстаёшь, у тебя своя дорога"]
          answer: "Это всё парта. Десять лет нам давали одну контрольную, вот я и жду до сих пор, что ответы сойдутся."
        - kind: reframe
          said: ["их двое, и зарплаты две", "им наверняка родители помогли", "у них ипотека на тридцать лет", "ты не знаешь, сколько они должны банку", "тебе показали комнаты, а не платежи", "условия разные, сравнивать нечестно"]
          answer: "Зарплаты там две, и Алиса что-то говорила про папу и первый взнос. Ипотеку на экскурсии не показывали. У неё, наверное, своя комната."
        - kind: common_humanity
          said: ["сейчас мало кто может купить жильё", "полно людей в твоём возрасте снимают", "цены бешеные, дело не в тебе", "это они исключение", "у нашего поколения почти ни у кого нет квартиры", "с такими ставками никто не тянет"]
          answer: "Если подумать, из гостей почти все снимают. У второго санузла мы как-то дружно притихли."
        - kind: reframe
          said: ["человека не метрами меряют", "квартира это ещё не счастье", "у тебя есть много другого", "твоя ценность не в недвижимости", "другу всё равно, что у тебя есть", "успех не в гардеробной"]
          answer: "Саша ко мне хуже и не стал. Он в основном хотел показать, как выезжает мусорное ведро. Оценки там {ставила одна|ставил один} я."
        - kind: compliment
          said: ["фикус отличный подарок", "ты пришла порадоваться за друга, это дорого стоит", "с цветком это очень душевно", "ты хороший друг", "им наверняка понравился фикус", "тебе больно, а ты всё равно поздравляешь"]
          answer: "Самый пушистый в магазине был. В итоге встал у окна в гостиной. Хоть один из нас решил квартирный вопрос."
        - kind: validate
          said: ["щемит, когда у друга есть то, о чём мечтаешь", "можно радоваться за них и грустить о себе", "немного завидовать нормально", "тоскливо ходить с этим горшком по чужим комнатам", "понимаю, как это кольнуло", "конечно хочется своего угла"]
          answer: "Я ведь правда за него {рада|рад}, вот что утомительно. Носишь по трём комнатам оба чувства сразу, и ещё фикус."
        - kind: me_too
          said: ["я тоже до сих пор снимаю", "у меня все друзья уже с квартирами", "на новоселье у подруги было то же самое", "мне под сорок и ничего своего", "сам с таких праздников еду убитый", "я вообще с родителями живу"]
          answer: "Значит, и тебе доводилось хвалить чужой ламинат. Жаль, тебя там не было. Постояли бы вместе в гардеробной."
        - kind: explore
          said: ["а тебе всё это правда нужно?", "чего ты сама хочешь?", "ты был бы счастлив в такой квартире?", "чему завидуешь больше всего?", "тебе нужна гардеробная?", "что для тебя значит своё жильё?"]
          answer: "Да мне и гардеробная не нужна. Мне бы стену покрасить, ни у кого не спрашивая."
        - kind: explore
          said: ["кому должно?", "кто сказал, что уже пора?", "откуда взялся этот срок?", "почему именно к этому возрасту?", "где такое правило написано?", "а возраст тут при чём?"]
          answer: "Кто сказал, не помню. Такое чувство, что это объявляли на линейке и все, кроме меня, записали."
        - kind: joke
          said: ["целая комната для штанов, ну буржуи", "попросись пожить в гардеробной", "ставь фикус в гардеробную", "зато тебе меньше пылесосить", "их куртки живут лучше меня))", "три комнаты, а фикус поставить некуда"]
          answer: "Там висит пять курток, я {посчитала|посчитал}. На каждую метров больше, чем на меня, и своя подсветка."
        - kind: explore
          said: ["каково было ходить по этим комнатам?", "как тебе эта экскурсия?", "что ты чувствуешь, глядя на всё это?", "завидуешь?", "ты за него рада?", "о чём ты думал, пока ходил по квартире?"]
          answer: "В прихожей было радостно, а дальше я с каждой комнатой {становилась|становился} чуть меньше. К третьей уже казалось, что взрослые взяли меня с собой в гости."
    - confides: "Там баня и мостки. Я все тридцать фотографий {пересмотрела|пересмотрел} и уже знаю, какую кровать {заняла|занял} бы."
      topics:
        - kind: common_humanity
          said: ["почти все сначала смотрят на баланс", "все мои знакомые считают деньги", "мало кто может легко отдать столько за выходные", "в чате наверняка не тебе одной дорого", "кто-то из них точно платил с кредитки", "у большинства взрослых есть бюджет"]
          answer: "Ещё двое ведь тоже молчат. Я {думала|думал}, им просто некогда."
        - kind: reframe
          said: ["проверять баланс как раз по-взрослому", "это называется ответственность", "знать свои возможности это зрелость", "кто не смотрит, тот потом в долгах", "жить по средствам не стыдно", "ты просто разумно тратишь"]
          answer: "В минус я, кстати, ни разу не {уходила|уходил}. Просто взрослость мне представлялась широким жестом, а не прищуром в приложение."
        - kind: reframe
          said: ["недельная зарплата это для любого много", "они больше получают, для них это другие деньги", "дом просто дорогой", "отдали бы они свой недельный заработок?", "доходы разные, вот и всё", "дело в цене, а не в тебе"]
          answer: "Для Саши это дня полтора работы. Стоило бы неделю, он бы, наверное, тоже на майские «работал»."
        - kind: small_step
          said: ["напиши честно, что дорого", "настоящие друзья поймут", "не надо выдумывать отмазку", "скажи: хочу, но сейчас не по карману", "напиши кому-то одному в личку", "отказаться из-за денег нормально"]
          answer: "«Мне дороговато» даже короче, чем враньё. Может, попробую сначала на Саше. А то, по их сведениям, я работаю все праздники третий год."
        - kind: small_step
          said: ["предложи вариант подешевле", "может приехать на один день", "попросись на раскладушку за полцены", "позови их просто на шашлыки", "договорись отдать частями", "возьми палатку и встань рядом"]
          answer: "Туда километров шестьдесят, я на велосипеде к шашлыку успею. Никто ведь не говорил, что или всё, или ничего. Их и не спрашивали."
        - kind: validate
          said: ["обидно пропускать из-за денег", "больно, когда свои же друзья не по карману", "очень неловкое положение", "противно, что приходится врать", "тяжело смотреть, как легко они скинулись", "устаёшь всё время считать"]
          answer: "Главное, как быстро. Четыре перевода за десять минут, будто за кофе. А я ещё в столбик делю."
        - kind: me_too
          said: ["я тоже отмазываюсь работой", "всегда проверяю карту перед любыми планами", "сама не поехала на девичник из-за денег", "я в компании самый бедный", "боюсь этих чатов со сборами", "недавно так же отказался от поездки"]
          answer: "И у тебя, значит, очень плотный график. Интересно, сколько нас сидит по домам в одни и те же майские."
        - kind: explore
          said: ["а поехать хочется?", "если бы бесплатно, поехала бы?", "тебе важен дом или компания?", "тебе там было бы хорошо?", "что ты хотел бы ответить?", "жалеть не будешь, если останешься?"]
          answer: "Очень хочется. Не ради дома, а ради часа ночи, когда доедают холодный шашлык и всем смешно с чего попало."
        - kind: explore
          said: ["а что будет, если сказать правду?", "друзья знают, что с деньгами туго?", "почему не написать как есть?", "думаешь, осудят?", "чего ты боишься в их ответе?", "разве они не поймут?"]
          answer: "Они будут милые и предложат за меня заплатить, а мне потом три дня благодарно мыть посуду. Сколько получает механик, они не представляют."
        - kind: explore
          said: ["ты правда работаешь на майские?", "сообщение отправила?", "про работу это правда?", "зачем писать, что работаешь?", "ты уже ответил в чат?", "то есть это отмазка?"]
          answer: "Нет, у меня там выходные. Пока не {отправила|отправил}. «Кажется» я {вставила|вставил}, чтобы враньё вышло поменьше и с правом на ошибку."
    - confides: "Папа там держит ключи, как пойманного леща. Я так долго {стояла|стоял} у серванта, что мама спросила, не делаю ли я эти батарейки вручную."
      topics:
        - kind: reframe
          said: ["время было совсем другое", "тогда квартиры давали, а не покупали", "цены выросли, а зарплаты нет", "нельзя сравнивать поколения", "сейчас они бы тоже не потянули", "раньше с жильём было проще"]
          answer: "Я {глянула|глянул}, почём теперь в том доме. Выходит лет пятнадцать меня, если не есть. Сегодня эти двое щурились бы на риелтора."
        - kind: explore
          said: ["кем положено?", "кто составил это расписание?", "родители тебе такое говорили?", "откуда этот срок?", "это твоё правило или их?", "мама правда этого ждёт?"]
          answer: "Вслух этого никто и не говорил. А квартира им досталась от бабушки, просто в семейных рассказах это пропускают."
        - kind: reframe
          said: ["ты не обязана повторять родителей", "у них своя жизнь, у тебя своя", "нет правильного возраста для своего угла", "ты имеешь право идти своим путём", "люди обзаводятся жильём и в пятьдесят", "ничего ещё не поздно"]
          answer: "Больше я у них ничего не {переняла|перенял}, ни химию, ни сервант. Странно, что из всего наследства {взяла|взял} одни сроки."
        - kind: reframe
          said: ["на фото не видно, как им было трудно", "они тоже наверняка сидели без денег", "вряд ли они чувствовали себя устроенными", "это один солнечный кадр", "неизвестно, чего им это стоило", "им тоже было страшно"]
          answer: "Штор у них за спиной нет. Кажется, первый год они ели на гладильной доске. И на вид обоим лет по пятнадцать."
        - kind: small_step
          said: ["спроси у мамы, как было на самом деле", "покажи ей фотографию", "поговори с мамой о том, что чувствуешь", "пусть расскажет, как они жили", "попейте чаю и расспроси", "мама наверняка тобой гордится, спроси"]
          answer: "Может, вынесу вместе с батарейками. Начнёт она с того, где достала это платье, но до денег мы когда-нибудь дойдём."
        - kind: validate
          said: ["ох, больно от такой арифметики", "вот так находка", "странно оказаться старше своих родителей", "фото застало врасплох", "грустно, когда жизнь не там, где представлялось", "полез за батарейками, а получил под дых"]
          answer: "Я два раза {пересчитала|пересчитал}. Всю жизнь они на этом снимке были взрослые, а теперь я бы у них паспорт {спросила|спросил}."
        - kind: me_too
          said: ["у моих в этом возрасте была квартира и двое детей", "я тоже всё время так считаю", "моя мама в двадцать два уже была замужем", "сам сравниваю себя с отцом", "тоже находила такое фото", "мои в двадцать пять с жильём, а я снимаю комнату"]
          answer: "И ты считаешь. Никто не предупреждает, что в семейных альбомах столько математики. Похоже, ответ не сошёлся у целого поколения."
        - kind: explore
          said: ["что для тебя свой угол?", "ты бы хотела их жизнь?", "когда ты почувствуешь себя дома?", "тебе важна собственность или покой?", "а что у тебя уже устроено?", "что бы ты сам себе выбрал?"]
          answer: "Знать, где я буду следующей весной. Выбросить наконец коробки от переезда. Бумажка с печатью в этой мечте, оказывается, не главное."
        - kind: joke
          said: ["батарейки-то нашлись?", "не занимайся математикой у мамы", "надо было покупать квартиру в первом классе", "сервант опасное место", "твоя ошибка, что поздно родился))", "им бы нашу ипотеку, не так бы щурились"]
          answer: "Да, лучшие годы рынка я {потратила|потратил} на детский сад. Батарейки лежали под фотографией. Севшие."
        - kind: explore
          said: ["сколько им на фотографии?", "на сколько они младше?", "и что ты насчитала?", "во сколько лет у них появилась квартира?", "какой там год?", "на сколько лет ты, по-твоему, отстаёшь?"]
          answer: "Маме двадцать четыре, папе двадцать пять. Выходит, я опаздываю лет на десять. У меня в двадцать четыре как раз появилась вторая кастрюля."
        - kind: explore
          said: ["а что в этом расписании?", "что тебе уже положено иметь?", "к какому возрасту положено?", "на какую жизнь оно рассчитано?", "тебе это расписание подходит?", "ты бы сама выбрала такое правило?"]
          answer: "К двадцати пяти ключи, к тридцати дача. Рассчитано на двоих, на один завод до пенсии и на те цены. Я бы такое не {выбрала|выбрал}. Оно уже висело, когда я {въехала|въехал}."
    - confides: "Я {проверила|проверил}, {попадала|попадал} ли на эту линию хоть когда-нибудь. Лет до одиннадцати всё шло неплохо."
      topics:
        - kind: reframe
          said: ["нельзя отложить то, чего нет", "деньги уходили на жизнь", "аренда и еда это не оправдания", "ты справлялась с тем, что было", "ты все эти годы сам себя содержал", "у тебя были настоящие расходы"]
          answer: "Уходило на аренду, а один год на маму, когда она не работала. Вот тех денег мне ни капли не жалко."
        - kind: sides
          said: ["эти статьи полная чушь", "график ничего не знает о твоей жизни", "это пишут богатые для богатых", "кликбейт, чтобы ты паниковала", "тебе просто продают вклад", "закрой и ешь спокойно бутерброд"]
          answer: "Там сверху и правда стоит «партнёрский материал», бледно-серым. Их Артём из примера откладывает в месяц больше, чем я получаю."
        - kind: common_humanity
          said: ["на этой линии почти никого нет", "у большинства вообще нет накоплений", "да кто откладывает с первой зарплаты", "полстраны живёт от получки до получки", "с обычной зарплатой это нереально", "почти у всех палец будет там же"]
          answer: "Напарник заглянул и спросил, продолжается ли график вниз. Похоже, в районе моего пальца довольно людно."
        - kind: small_step
          said: ["начать никогда не поздно", "откладывай понемногу с этого месяца", "даже пятьсот рублей уже что-то", "прошлое не вернёшь, начни сегодня", "настрой маленький автоперевод", "попробуй со следующей зарплаты"]
          answer: "Может, посмотрю, что останется с получки. До себя в девятнадцать лет мне всё равно не дозвониться, да там бы и трубку не взяли."
        - kind: reframe
          said: ["ты была молодая, не ругай себя", "нас этому никто не учил", "задним умом все крепки", "тогда ты не знал того, что сейчас", "в молодости надо было и пожить", "нечестно судить себя прошлого"]
          answer: "Первая зарплата ушла на ботинки и торт домой. Столько гордости было. Как-то подло являться к тому столу с графиком."
        - kind: validate
          said: ["неприятно увидеть себя ниже линии", "вот и пообедал, называется", "страшно жить без подушки", "обидно пахать и ничего не скопить", "будто двойку за жизнь поставили", "стыд из-за денег очень давит"]
          answer: "Как будто {завалила|завалил} экзамен, который, оказывается, шёл пятнадцать лет. А под стыдом, если честно, ещё и страшновато."
        - kind: me_too
          said: ["у меня тоже ноль накоплений", "я тоже сильно ниже этой линии", "меня от таких графиков мутит", "я начал копить только в сорок", "у самой к зарплате пусто", "тоже читала такое и паниковала"]
          answer: "Значит, тут внизу уже два отпечатка. В компании не так мрачно. И у тебя ведь тоже вряд ли на яхты ушло."
        - kind: explore
          said: ["а на что уходили деньги?", "было что откладывать?", "ты правда могла тогда копить?", "за что приходилось платить?", "сколько ты получал вначале?", "на чём бы ты сэкономила?"]
          answer: "Сначала ученические, половина за комнату. Потом мама год не работала. Я всё ищу, где же транжирство, и пока {нашла|нашёл} одну палатку."
        - kind: compliment
          said: ["масляный палец это честный труд", "у тебя ремесло в руках, это тоже капитал", "благодаря тебе люди ездят", "ты зарабатываешь своими руками", "график не измерит, что ты умеешь", "чинить полезнее, чем писать такие статьи"]
          answer: "Я восьмёрку на колесе на слух правлю, только такой оси на графике нет. Сегодня благодаря этому пальцу один курьер вышел на смену."
        - kind: explore
          said: ["и сколько надо по графику?", "сколько положено накопить?", "ты сильно ниже линии?", "какая там сумма для твоего возраста?", "кто эту статью написал?", "где ты на этом графике?"]
          answer: "Две годовые зарплаты к моему возрасту, так считает один банк. Мой отпечаток пришёлся на сноску, где сказано, что всё индивидуально."
    - confides: "Приложение уже приготовило мне картинку с пальмой. Шестую остановку смотрю на пустое поле."
      topics:
        - kind: reframe
          said: ["копейка рубль бережёт", "две пиццы больше, чем ноль", "все с чего-то начинают", "важна привычка, а не сумма", "понемногу и накопится", "лучше мало, чем ничего"]
          answer: "За год выходит двадцать четыре пиццы. У меня ещё ничего не бывало в запасе в таком количестве."
        - kind: compliment
          said: ["ты открыла счёт, это самое трудное", "молодец, что начал", "никакой не позор, а настоящий шаг", "уважаю, с такой зарплатой ещё и копить", "всё оплачено и ещё осталось, это уже хорошо", "ты не ноешь, а делаешь"]
          answer: "Четыре минуты заняло, после десяти лет разбега. И за квартиру заплачено, чего я обычно вообще не засчитываю."
        - kind: small_step
          said: ["назови цель тем, чего правда хочется", "выбери то, что тебя порадует", "копи сначала на что-то небольшое и приятное", "а на что ты хочешь копить?", "как назовёшь цель?", "пусть цель будет твоя, не обязательно квартира"]
          answer: "Вообще-то мне хочется хорошее кресло, зелёное. Первая за месяц мысль о деньгах, в которой я себя узнаю."
        - kind: small_step
          said: ["всё равно положи", "переведи сколько не жалко", "поставь автопополнение с зарплаты", "одну пиццу отложи, вторую съешь", "потом увеличишь сумму", "вводи цифру и жми"]
          answer: "Может, положу полторы, чтобы двадцатого не забирать обратно. Палец уже примерно над кнопкой, только трясёт на ямах."
        - kind: reframe
          said: ["эту сумму никто не видит", "приложение тебя не осуждает", "перед кем позорище-то", "твой счёт никого не касается", "банку всё равно, сколько там", "в маршрутке никто не знает"]
          answer: "А я ведь экран от соседа {отвернула|отвернул}. Сосед спит. Так что из зрителей я и пальма."
        - kind: reframe
          said: ["нет правильной суммы для возраста", "забудь про должно, копи по своей мерке", "начинать можно в любые годы", "откладывают с той зарплаты, какая есть", "этот ноль взят с потолка", "лучше сейчас, чем ещё через десять лет"]
          answer: "На ноль больше — это как раз аренда. Будут прекрасные накопления и жизнь на остановке. Не знаю, кто, по-моему, сверяет там дату рождения."
        - kind: validate
          said: ["обидно месяц работать и остаться с этим", "понимаю, рядом с квартирой это крохи", "аренда всё съедает, несправедливо", "неловко начинать, когда другие далеко", "от такой суммы руки опускаются", "больно видеть это цифрами"]
          answer: "Целый месяц работы, а на выходе две пиццы. В девять утра я ещё {была богата|был богат}, потом проснулась хозяйка квартиры."
        - kind: me_too
          said: ["я начинала с пятисот рублей", "у меня накоплений на одну пиццу", "сам открыл первый вклад в тридцать восемь", "у меня после аренды тоже копейки", "я копил с мелочи, и набралось", "мне тоже было стыдно за свой первый взнос"]
          answer: "И ты тоже. И ведь про тебя это совсем не звучит позорно. Звучит как разумный человек."
        - kind: joke
          said: ["назови фонд пиццы", "сегодня две пиццы, завтра пиццерия", "пицца твёрдая валюта", "назови цель гардеробная))", "смотря с какой начинкой", "на дверную ручку уже есть"]
          answer: "Две большие, попрошу заметить, с сырным бортом. Такими темпами к весне будет гардеробная для одной варежки."
        - kind: explore
          said: ["сколько тебе не трудно откладывать?", "а сколько было бы достаточно?", "над другом с такой суммой ты бы смеялась?", "сможешь так каждый месяц?", "почему именно на ноль больше?", "каково будет иметь хоть какой-то запас?"]
          answer: "Две пиццы я потяну почти каждый месяц. А лишний ноль просто звучит как у приличных людей. Любой запас для меня будет новым ощущением."
  life:
    - kind: explore
      said: ["сколько тебе лет?", "а какой у вас возраст?", "тебе за тридцать?", "давно вы дружите?", "вы до сих пор близки?", "вы с первого класса вместе?"]
      answer: "Тридцать четыре, и Саша на три недели младше, что не помогает. Дружим с первого класса. Он у меня русский списывал."
    - kind: explore
      said: ["тебе нравится твоя работа?", "кем работаешь?", "можно где-то получать больше?", "прибавку просил?", "давно чинишь велосипеды?", "не думала сменить профессию?"]
      answer: "С девятнадцати лет чиню велосипеды, и мне нравится, вот в чём беда. Привозят сломанное, уезжает целое. Прибавки не {просила|просил} три года."
    - kind: explore
      said: ["а где ты сейчас живёшь?", "какая у тебя квартира?", "один снимаешь?", "тебе там нравится?", "аренда дорогая?", "есть с кем делить расходы?"]
      answer: "Снимаю однушку у конечной, {одна|один}, почти за ползарплаты. Обои в розах, трогать нельзя. Зато из окна закат и трамвайное кольцо."
    - kind: explore
      said: ["друг знает, что ты чувствуешь?", "ты кому-нибудь об этом говорила?", "он смотрит на тебя свысока?", "с кем-то обсуждаешь деньги?", "мама знает, что ты переживаешь?", "а он кем работает?"]
      answer: "Никому не говорю, мне про болячки и то проще. Саша что-то делает в банке и ни разу не заважничал. Возит мне свои проколы."
    - kind: explore
      said: ["что хорошего есть в твоей жизни?", "чем ты гордишься?", "что тебя радует?", "что у тебя есть такого, чего не купишь?", "чем увлекаешься?", "поменялся бы с ним жизнью?"]
      answer: "На работу еду по набережной и понедельников не боюсь. Сашину неделю я бы себе не {взяла|взял}. Мне бы только его стены."
    - kind: explore
      said: ["долги есть?", "на жизнь хватает?", "кредитов нет?", "родные с первым взносом не помогут?", "ипотеку не рассматривала?", "купить вообще реально?"]
      answer: "Ни долгов, ни накоплений, круглый ноль. Маме помочь нечем. Ипотечный калькулятор как-то подумал и предложил мне гараж."
