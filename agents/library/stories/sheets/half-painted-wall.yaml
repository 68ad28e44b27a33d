# Model-written.
en:
  rounds:
    - confides: "I was going to start after coffee, then after lunch, then on the hour. There are a surprising number of hours to start on."
      topics:
        - kind: reframe
          said: ["maybe you just needed a rest", "saturdays are for the sofa", "a lazy day isn't a wasted day", "your body wanted a day off", "you're allowed to do nothing sometimes", "sounds like you were tired, not useless"]
          answer: "I was flattened after the week, it's true. If I'd called it a day off at breakfast, I might even have enjoyed it."
        - kind: reframe
          said: ["never is a big word", "one saturday doesn't mean you never finish things", "it's one hallway, not your whole life", "i doubt that's true of everything", "not finished yet isn't never", "that's one bad day talking"]
          answer: "It was \"not today\" at about three, and by nine it had got to \"never\". It does put on weight in the evenings."
        - kind: compliment
          said: ["half of it is already done", "you painted half, that counts", "you're fifty percent there", "half blue is better than no blue", "you started, which is the hard part", "you even got changed, that's a step"]
          answer: "Somebody did do that half, and in these very trousers. I only ever look at the beige side."
        - kind: validate
          said: ["horrible having it hang over you all day", "you didn't even get a proper rest", "guilt scrolling is so draining", "that stuck feeling is miserable", "so frustrating to watch the day slip away", "beating yourself up all day is exhausting"]
          answer: "I felt guilty from ten in the morning, and I'm more tired than if I'd painted."
        - kind: reframe
          said: ["the wall will still be there tomorrow", "there's no deadline on a hallway", "the paint can wait", "nobody's hurt by a half blue wall", "try again another day", "it'll get done when it gets done"]
          answer: "It's been very patient since March. Nobody's been injured. The only complaints have come from the sofa."
        - kind: small_step
          said: ["tomorrow just open the tin", "try ten minutes instead of a whole day", "break it into small bits", "do one strip at a time", "don't plan the entire hallway at once", "put music on and do a little"]
          answer: "I do always book it as a Whole Day, like surgery. I might try asking less of a Saturday some time."
        - kind: me_too
          said: ["i lose whole weekends like that", "i've got a half painted room too", "same, i watched videos all day", "i procrastinate on everything as well", "my shelves have been waiting since last year", "literally me today"]
          answer: "You too. I'd pictured everybody else up ladders. It's nicer to think of a whole country lying down in its old clothes."
        - kind: joke
          said: ["rug cleaning videos are hypnotic though", "at least the rug got finished", "call it a two tone design", "half blue is a style now", "did the rug come out nice?", "you dressed for the job at least lol"]
          answer: "It turned out to have a pattern, I nearly cheered. So I've seen a job through today, it just wasn't mine."
        - kind: explore
          said: ["what stopped you starting?", "what got in the way today?", "were you too tired?", "what makes it so hard to begin?", "how was your week?", "what happened when you went to open the tin?"]
          answer: "I went and looked at it about ten, felt heavy all over, and sat down to gather myself. It had been a long week. I'm still gathering."
        - kind: explore
          said: ["why did you pick blue?", "what shade of blue is it?", "do you still like the colour?", "how does the painted half look?", "do you even want to paint it?", "what was it like before?"]
          answer: "A deep, evening sort of blue, over landlord beige. I still love it. That's the annoying part, I do actually want it."
        - kind: explore
          said: ["what did you do all day?", "how did you spend the day?", "where did the day go?", "what have you been watching?", "have you been on the sofa since morning?", "what did you do instead?"]
          answer: "I got changed, had a coffee, and looked up one thing about edges. That led to a man restoring a kettle, and he led to the rugs. Each one was only going to be five minutes."
    - confides: "The scarf was for my dad. He's asked after it once or twice, like a relative who went abroad."
      topics:
        - kind: reframe
          said: ["you built that bookcase", "you're literally putting them on something you finished", "the bookcase isn't in the cupboard", "um, who made the shelves?", "a whole piece of furniture says otherwise", "building a bookcase is way harder than a scarf"]
          answer: "The bookcase. I'm leaning on it. Once a thing is done I stop seeing it."
        - kind: reframe
          said: ["only unfinished stuff goes in the cupboard", "finished things are out being used", "you're only counting the failures", "that's a biased sample", "two things isn't everything", "of course the done ones aren't in there"]
          answer: "So I've gone to lost property and concluded that nobody owns anything. It's two items, too. I did spread them out a bit."
        - kind: reframe
          said: ["it's fine to try things and drop them", "hobbies aren't obligations", "you don't have to finish what you don't enjoy", "it shows you're curious", "trying is how you find what you like", "you're allowed to lose interest"]
          answer: "I found out that I hate knitting, which is a result of sorts. I'd just never formally let the wool know."
        - kind: reframe
          said: ["nineteen pages is more spanish than you had", "they're paused, not failed", "you can pick them up any time", "you still learned something from each", "half a scarf means you can knit", "they'll wait till you want them"]
          answer: "I can order two coffees and say that my uncle is tall. Nobody can take that away from me."
        - kind: common_humanity
          said: ["everyone has a cupboard like that", "every house has an abandoned hobby", "nobody gets past chapter three of a language book", "we all have half done projects", "the world is full of unfinished scarves", "that's just normal life"]
          answer: "The workbook was second-hand, come to think of it. The last owner's pencil stops at page eleven."
        - kind: explore
          said: ["what have you finished?", "where do the finished things go?", "can you name something you completed?", "anything in the room you saw through?", "is it really everything?", "what about things you did get done?"]
          answer: "There's what they're lying on, I suppose. And the bedroom curtains, and my driving test. They just turned into the flat and my life."
        - kind: explore
          said: ["why did you stop the spanish?", "do you still want the scarf?", "did you enjoy knitting?", "what made you give those up?", "would you go back to either?", "what was on page twenty?"]
          answer: "The scarf needed casting off and I didn't know how. The Spanish was for a trip, and then I'd been on the trip. I don't much miss either."
        - kind: small_step
          said: ["give them away", "chuck them out guilt free", "donate the wool and the book", "pick one and let the rest go", "put them back and find the roller", "make a list of things you've finished instead"]
          answer: "They could go to the charity shop and be somebody else's fresh start. I only came in here for a roller."
        - kind: validate
          said: ["it's disheartening to see it all lined up", "ouch, like evidence against you", "that must sting", "finding old plans makes you sad", "you're putting yourself on trial", "each one feels like a broken promise, i get it"]
          answer: "I was so pleased the day I bought each of them. That's what I can't look at, the being pleased."
        - kind: me_too
          said: ["i have a half knitted jumper", "my guitar is gathering dust too", "i quit duolingo three times", "same, i've a drawer of abandoned crafts", "you should see my cupboard", "i start hobbies and drop them as well"]
          answer: "You've got one too. Yours sounds like the cupboard of someone interested in things. I wonder why mine doesn't."
        - kind: explore
          said: ["did you build the bookcase yourself?", "tell me about the bookcase", "who made that bookcase?", "how long did the bookcase take?", "is the bookcase finished?", "how did you manage to build it?"]
          answer: "I did, from planks, over three weekends. One shelf had to come out and go in again. It's even varnished round the back, where nobody looks. I'd forgotten that was me."
        - kind: explore
          said: ["what else is in the cupboard?", "is that all there is in there?", "how many unfinished things are there?", "is it just those two?", "did you find the roller?", "anything else in that cupboard?"]
          answer: "The roller, the hoover and the Christmas lights. I did go back in for more evidence, with a torch. It really is just the scarf and the Spanish."
    - confides: "It's very well stirred, that paint. I stood there with the stick dripping, and my neck went tight just from looking up."
      topics:
        - kind: reframe
          said: ["you're stuck on one tricky corner, not everything", "you stopped at the hard bit, that's all", "it's the pipes, not your personality", "you did all the rest, only the awkward part is left", "that's one fiddly spot", "it's a hard job, not a character flaw"]
          answer: "I don't know how to get behind the pipes, and I'm scared it'll look a mess. That's really all it is."
        - kind: compliment
          said: ["you stirred the paint, that's progress", "you got further than saturday", "the tin is open now", "that's a step closer", "on a weeknight too, well done", "you're edging towards it"]
          answer: "Saturday, trousers. Wednesday, lid. It is a direction, if you stand well back."
        - kind: reframe
          said: ["you finished the cutlery drawer", "hey, the forks are sorted", "that's something completed", "productive procrastination still counts", "at least you did something useful", "so you do finish things, look at the drawer"]
          answer: "Start to finish, teaspoons and all. I'd have mentioned it, but it didn't fit my argument."
        - kind: common_humanity
          said: ["everyone hates the fiddly bits", "anyone would put off painting behind pipes", "even decorators dread that part", "the last bit is always the worst", "we all dodge the awkward jobs", "it's normal to avoid something tricky"]
          answer: "I've started looking behind other people's pipes. There's a whole history of the nation's colours back there."
        - kind: small_step
          said: ["get a small angled brush", "use a radiator roller", "watch a tutorial on painting behind pipes", "slide cardboard behind them and tape it", "try a sponge or a sock on a stick", "you just need the right tool"]
          answer: "There's a thing for it? I've been standing here with a brush like a spade, assuming I lacked character."
        - kind: small_step
          said: ["ask a friend to help", "could someone do that bit for you?", "pay a handyman for the corner", "borrow a ladder", "get someone to hold the steps", "it's easier with two people"]
          answer: "I've been doing it off a kitchen chair, which doesn't help. Next door has a stepladder. I might bring myself to ask."
        - kind: reframe
          said: ["it doesn't have to be perfect", "nobody looks behind pipes", "done is better than flawless", "if it's messy you can paint over it", "sounds like perfectionism, not laziness", "just slap it on, it'll be fine"]
          answer: "The first half came out so well, that's the trouble. But anyone with their head behind my pipes has no business having opinions."
        - kind: explore
          said: ["what's hard about that part?", "what puts you off that corner?", "are you worried about messing it up?", "do you know how to do it?", "can you reach it?", "what did you think when you looked up?"]
          answer: "I can't properly reach, and the gap's narrower than my brush. I looked up and saw blue all over the ceiling and the pipes, for ever."
        - kind: explore
          said: ["is it really every single thing?", "are you like this at work too?", "do you avoid easy things as well?", "is there anything you don't put off?", "you pay your bills, don't you?", "where aren't you like this?"]
          answer: "At work I'm the one who chases other people. The bills go on time. It's mostly things I don't know how to do, with nobody waiting."
        - kind: validate
          said: ["so frustrating to get that close", "ugh, you were nearly there", "that corner sounds daunting", "it's deflating to watch yourself walk away", "i get the dread", "annoying when you really meant to do it"]
          answer: "I could hear myself doing it, that's the worst. Off down the hall to the forks, saying \"just quickly\"."
        - kind: me_too
          said: ["i clean drawers to avoid things too", "i left the bit behind my radiator", "same, i stall at the hard part", "i always stop at ninety percent", "i do anything but the actual task", "my ceiling edge is still unpainted"]
          answer: "You as well. I bet your drawers are lovely. We ought to be judged on those."
    - confides: "I'd rehearsed a reason for needing the ladder that didn't mention March. He never asked. He just wiped the steps for me."
      topics:
        - kind: common_humanity
          said: ["every home has its masking tape", "even the neat neighbour puts things off", "everybody has an unfinished job", "see, it's not just you", "procrastinating is only human", "nobody has it all together"]
          answer: "I'd never have guessed, from the hedge. I liked him more for it."
        - kind: reframe
          said: ["you only see people's hedges", "you're comparing your inside to their outside", "you don't know it's only one window", "bet he has a cupboard too", "you haven't seen the rest of his house", "people hide their unfinished bits"]
          answer: "I've only been in the one room, and it had one in it. He did shut the garage door rather quickly."
        - kind: reframe
          said: ["his has been there over ten years", "since march is nothing next to that", "you're way ahead of him", "his daughter grew up and it's still there", "a few months versus a decade", "he's got you beat by years"]
          answer: "Twelve years, at least. In his terms I've barely put the brush down. My hallway hasn't even started school."
        - kind: reframe
          said: ["you're kinder to him than to yourself", "why is his one window and yours always", "that's a double standard", "you don't think he's a failure", "with you it's one hallway", "give yourself the same pass"]
          answer: "His I found charming. It's the same offence, and he gets a nice anecdote while I get life."
        - kind: compliment
          said: ["you went and got the ladder", "borrowing a stepladder is progress", "you're solving the problem", "someone who'd given up wouldn't ask for a ladder", "you keep coming back to it", "good on you for asking"]
          answer: "I did knock on a door for it, in daylight. And he'll want it back, which is the nearest I've had to a deadline."
        - kind: reframe
          said: ["he's perfectly happy with his tape", "he can laugh about it, so can you", "life went on fine without that window", "he raised a daughter instead", "unfinished doesn't ruin anything", "he isn't ashamed of it"]
          answer: "He said it the way you'd introduce a pet. Years of breakfasts next to that tape, and they seem to have been perfectly good breakfasts."
        - kind: small_step
          said: ["offer to help with his window", "do a swap, his tape for your hallway", "ask him to hold the ladder", "make a pact with him", "ask him for tips on the pipes", "you two could finish them together"]
          answer: "I could do his window in an hour, I was itching to. Other people's are so easy. He might feel the same about my pipes."
        - kind: explore
          said: ["how did it feel seeing his tape?", "did it surprise you?", "do you think less of him?", "did you tell him about your hallway?", "what did you say to him?", "did it make you laugh?"]
          answer: "I laughed, and told him about March. He said, \"This March?\" and looked at me with real respect."
        - kind: explore
          said: ["has it really always been like that?", "who told you that you never finish?", "where does the always come from?", "since when have you believed that?", "did someone say that when you were a kid?", "always, honestly?"]
          answer: "A school report said \"starts with enthusiasm\". That was the whole sentence. I've been supplying the rest since I was nine."
        - kind: validate
          said: ["it's heavy feeling it's always been you", "sounds like an old sore spot", "it's lonely thinking everyone else copes", "that shame goes deeper than paint", "hard to shake even when you see his", "years of thinking that must wear you down"]
          answer: "It stopped being about paint around May. It's more that I walk through my own character to get to the kitchen."
        - kind: me_too
          said: ["i've had a bare bulb for five years", "there's tape on my skirting board too", "i still have boxes from moving", "my pictures have never been hung", "same, my bathroom's been nearly done forever", "i always think the neighbours have it sorted"]
          answer: "Him, and now you. And I bet you look perfectly finished from the street."
        - kind: explore
          said: ["why is the tape still up?", "what was he going to paint?", "why did he never finish his window?", "did he say why he left it?", "does the tape bother him?", "what's the story with his window?"]
          answer: "He was going to gloss the frame, and they couldn't agree on a white. Then it was winter. He says he only sees it now when there's a visitor."
    - confides: "I only picked the phone up to check how long it takes to dry. That was at two."
      topics:
        - kind: reframe
          said: ["it's only ten past four", "the day isn't over", "there's still hours left", "you've got the whole evening", "it's not too late to start", "paint works after four too"]
          answer: "I do treat anything after lunch as closing time. It's light till seven, and the hall has a bulb."
        - kind: small_step
          said: ["just do ten minutes", "paint one tiny patch", "set a timer and stop when it rings", "one brush stroke, that's all", "dip the brush and see what happens", "do a bit the size of your hand"]
          answer: "Ten minutes is less than one rug video. I could do the bit by the light switch."
        - kind: small_step
          said: ["put the phone in another room", "phone down, brush up", "stop scrolling and stand up", "swap the phone for the brush", "turn off the videos", "leave your mobile in the kitchen"]
          answer: "It is in my painting hand. It could go in the cutlery drawer, there's plenty of room now."
        - kind: small_step
          said: ["put some music on", "play a podcast while you paint", "blast your favourite album", "call a friend and chat as you go", "make it fun, promise yourself pizza after", "paint for three songs"]
          answer: "I did the first half with the radio on, now I think of it. I've been attempting the rest in silence, like a punishment."
        - kind: reframe
          said: ["it's not the same, the ladder is up", "last week you were on the sofa", "you're closer than ever", "you're already on the first step", "everything's set up and ready", "you've made progress each time"]
          answer: "Last week I was two rooms away and horizontal. Technically I'm eight inches off the ground."
        - kind: reframe
          said: ["you don't have to finish today", "any amount is a win", "a little is better than nothing", "it's not all or nothing", "just start, forget about completing it", "a bit each week will get there"]
          answer: "I've been refusing to begin unless I can end. If it's allowed to be still unfinished at teatime, that's a much smaller job."
        - kind: reframe
          said: ["or take the day off properly", "it's ok if today isn't the day", "decide not to and enjoy your evening", "you're fine even if the wall stays half blue", "rest without the guilt", "no shame in leaving it"]
          answer: "Deciding not to would be new. Oddly, as soon as I'm allowed to leave it, the brush looks slightly less awful."
        - kind: company
          said: ["go on, i'll keep you company", "let's start together right now", "i'll hold the ladder", "you paint and i'll do my dishes", "up you get, i'm cheering for you", "i'll wait here while you do a bit"]
          answer: "It's different with someone there, even like this. I've put one hand on the ladder. Don't make any sudden movements."
        - kind: explore
          said: ["what's the smallest bit you could do?", "where would be easiest to start?", "what would help you begin?", "what's stopping you right now?", "what could you manage before dinner?", "which part feels doable?"]
          answer: "There's a flat, easy bit by the light switch that I skipped. It's the pipes I keep picturing, and I needn't go near them."
        - kind: validate
          said: ["that sinking afternoon feeling is awful", "starting is the hardest part", "it's rough feeling stuck in a loop", "you sound fed up with yourself", "i know how heavy that brush feels", "expecting to fail takes all your energy"]
          answer: "Four o'clock is when I usually start the mourning. It takes up most of the time I could have painted in."
        - kind: me_too
          said: ["i write off the day by noon too", "i'm on my phone avoiding stuff right now", "same, if i don't start early i don't start", "i do my best work at 6pm in a panic", "every saturday for me as well", "i sit next to the job and scroll too"]
          answer: "So you're on a bottom step somewhere too. That makes it feel less like a verdict and more like a tea break."
  life:
    - kind: explore
      said: ["do you live alone?", "is anyone nagging you about it?", "does anyone else mind the hallway?", "is it your own place?", "who sees it anyway?", "have you got anyone to help?"]
      answer: "It's just me, my first place of my own. Nobody minds but me. My sister came in June and thought it was deliberate."
    - kind: explore
      said: ["what do you do for work?", "is your job tiring?", "are you worn out during the week?", "how much free time do you get?", "are you busy with other things?", "do you ever get real time off?"]
      answer: "I'm on the phones for a housing office, five days, sorting out other people's repairs. By Friday I've used up all my getting round to things."
    - kind: explore
      said: ["how much is left to paint?", "how long would it take?", "how big is the hallway?", "why did you stop in march?", "what's still to do?", "when did you start it?"]
      answer: "I did the long wall in one happy weekend in March. What's left is the door end, with the pipes. Three hours, probably. I've spent far more not doing it."
    - kind: explore
      said: ["could it be adhd?", "are you feeling low in general?", "might you be depressed or burnt out?", "is something else going on?", "do you struggle with focus?", "is it only the wall or everything feels hard?"]
      answer: "I've wondered, on sofa days. Mostly I'm all right, just tired, and I still enjoy things. If it spread past the hallway I'd ask someone."
    - kind: reframe
      said: ["your worth isn't your productivity", "you're not lazy", "a wall doesn't define you", "you're not a failure over some paint", "beating yourself up won't get it painted", "be gentler with yourself, it's only decorating"]
      answer: "If telling myself off worked, it'd have had three coats by now. It's the one method I've really stuck with."
    - kind: small_step
      said: ["just hire a painter", "pay someone to finish it", "throw a painting party", "invite mates round with pizza", "get a decorator in", "no shame in outsourcing it"]
      answer: "I've thought of it, and then thought I'd have to finish it before I let them see. My sister would come for a pizza, though."
ru:
  rounds:
    - confides: "Начать предполагалось после кофе, потом после обеда, потом ровно в четыре. В сутках удивительно много круглых часов."
      topics:
        - kind: reframe
          said: ["может, тебе просто нужен был отдых", "суббота и создана для дивана", "полежать это не впустую", "организм взял выходной", "иногда можно ничего не делать", "это усталость, а не лень"]
          answer: "После недели я и правда пластом. Объяви я это выходным с утра, может, и удовольствие бы {получила|получил}."
        - kind: reframe
          said: ["никогда это слишком сильно сказано", "одна суббота ничего не доказывает", "это один коридор, а не вся жизнь", "прямо-таки ничего и никогда?", "не докрашено пока, вот и всё", "не обобщай из-за одного дня"]
          answer: "В три часа это было «не сегодня», а к девяти доросло до «никогда». Оно у меня к вечеру всегда поправляется."
        - kind: compliment
          said: ["половина-то уже покрашена", "полкоридора это немало", "пятьдесят процентов готово", "начало положено, это главное", "ты даже переоделась, уже шаг", "синюю половину ведь ты сделал"]
          answer: "Кто-то её и правда покрасил, причём в этих самых штанах. Я просто смотрю всегда на бежевую."
        - kind: validate
          said: ["противно, когда дело весь день висит", "и отдохнуть ведь не вышло", "лежать с чувством вины выматывает", "обидно за субботу", "мерзкое состояние, понимаю", "весь день себя грызть тяжело"]
          answer: "Какой там отдых. С десяти утра себя грызу и {устала|устал} больше, чем от покраски."
        - kind: reframe
          said: ["стена никуда не убежит", "сроков же нет", "краска подождёт", "от недокрашенного коридора никто не умер", "завтра тоже будет день", "докрасишь, когда будут силы"]
          answer: "С марта стоит и не жалуется. Пострадавших нет. Все претензии поступают с дивана."
        - kind: small_step
          said: ["завтра просто открой банку", "не весь день, а минут десять", "разбей на маленькие кусочки", "крась по одной полоске", "не планируй всё сразу", "ешь слона по частям"]
          answer: "Я каждый раз отвожу на это Целый День, как на операцию. Надо бы как-нибудь попросить у субботы поменьше."
        - kind: me_too
          said: ["у меня так все выходные", "у меня ремонт третий год", "тоже весь день ролики смотрел", "я такой же прокрастинатор", "у меня плинтус с лета лежит", "это прям я сегодня"]
          answer: "И ты тоже. Мне-то казалось, все сейчас на стремянках. Приятнее думать, что страна лежит в старых штанах."
        - kind: joke
          said: ["ролики про ковры затягивают", "зато ковёр дочистили", "скажи, что это дизайн такой", "двухцветный коридор сейчас в моде", "ну и как ковёр, отмылся?", "ремонт нельзя закончить, только прекратить"]
          answer: "На нём оказался узор, я чуть не {захлопала|захлопал}. Так что одно дело сегодня при мне до конца довели."
        - kind: explore
          said: ["что помешало начать?", "почему не получилось сегодня?", "сил не было?", "что самое трудное в начале?", "неделя тяжёлая была?", "что тебя останавливает?"]
          answer: "Часов в десять я на него {посмотрела|посмотрел}, {отяжелела|отяжелел} и {присела|присел} собраться. Неделя была длинная. До сих пор собираюсь."
        - kind: explore
          said: ["а почему синий?", "какой оттенок?", "цвет тебе ещё нравится?", "как смотрится готовая половина?", "ты вообще хочешь его красить?", "а раньше какой был?"]
          answer: "Густой такой, вечерний, поверх бежевого от прежних хозяев. Очень нравится. В том и досада, что я его правда хочу."
        - kind: explore
          said: ["а что ты весь день делала?", "как прошёл день?", "куда день делся?", "что ты там смотришь?", "с утра на диване?", "чем занимался вместо покраски?"]
          answer: "{Переоделась|Переоделся}, {выпила|выпил} кофе и {полезла|полез} посмотреть, как красят углы. Оттуда к человеку, который чинит самовар, а от него к коврам. И всё это на пять минуточек."
    - confides: "Шарф был папе. Он про него пару раз спрашивал, осторожно, как про уехавшего родственника."
      topics:
        - kind: reframe
          said: ["а стеллаж кто сколотил", "ты раскладываешь их на готовом стеллаже", "стеллаж-то не на антресолях", "целая мебель своими руками", "стеллаж посложнее шарфа будет", "вот же законченная вещь, прямо под ними"]
          answer: "Стеллаж. Я на него как раз опираюсь. Готовое я почему-то сразу перестаю замечать."
        - kind: reframe
          said: ["на антресоли попадает только недоделанное", "готовым ты пользуешься", "ты считаешь одни неудачи", "выборка нечестная", "две вещи это ещё не всё", "законченное там и не хранят"]
          answer: "То есть я {сходила|сходил} в бюро находок и {решила|решил}, что все всё теряют. И предметов-то два. Я их просто пошире {разложила|разложил}."
        - kind: reframe
          said: ["пробовать и бросать нормально", "хобби не обязанность", "не надо доделывать то, что разонравилось", "ты просто любознательный человек", "так и ищут своё", "интерес прошёл, имеешь право"]
          answer: "Выяснилось, что вязать я терпеть не могу. Тоже результат. Просто пряже об этом официально не сообщали."
        - kind: reframe
          said: ["три урока лучше, чем ноль", "это пауза, а не провал", "вернуться можно в любой момент", "опыт всё равно остался", "зато вязать умеешь", "захочешь и продолжишь"]
          answer: "Я могу заказать два кофе и сообщить, что мой дядя высокий. Этого у меня уже не отнять."
        - kind: common_humanity
          said: ["у всех такие антресоли", "в каждом доме есть брошенное хобби", "дальше третьего урока никто не заходит", "у каждого куча начатого", "недовязанный шарф есть у всех", "антресоли для того и придуманы"]
          answer: "Учебник, кстати, с рук. У прошлого хозяина карандаш кончается на втором уроке."
        - kind: explore
          said: ["а что у тебя закончено?", "куда девается доделанное?", "вспомни, что довёл до конца", "в комнате есть что-то готовое?", "прямо всё там?", "а что получилось завершить?"]
          answer: "Ну, то, на чём они лежат. Ещё шторы в спальне и права. Оно всё как-то сразу стало просто квартирой и просто жизнью."
        - kind: explore
          said: ["почему бросила испанский?", "шарф тебе ещё нужен?", "вязать нравилось?", "из-за чего забросил?", "хочется к чему-то вернуться?", "а зачем был испанский?"]
          answer: "У шарфа надо было закрыть петли, а я не умею. Испанский был к поездке, а потом поездка кончилась. Не то чтобы скучаю."
        - kind: small_step
          said: ["отдай их кому-нибудь", "выкинь и не мучайся", "выстави на авито", "выбери одно, остальное отпусти", "убери обратно и ищи валик", "составь лучше список сделанного"]
          answer: "Можно отдать даром, пусть у кого-то будет новая жизнь с понедельника. Я вообще-то за валиком {лезла|лез}."
        - kind: validate
          said: ["грустно видеть это в ряд", "прямо выставка улик", "неприятная находка", "больно натыкаться на старые планы", "ты себе целый суд устроила", "каждая вещь как упрёк, понимаю"]
          answer: "Я так {радовалась|радовался}, когда всё это {покупала|покупал}. Вот на ту радость смотреть и не могу."
        - kind: me_too
          said: ["у меня свитер недовязанный лежит", "моя гитара тоже пылится", "я английский пять раз начинал", "у меня ящик брошенных вышивок", "это ты мой балкон не видел", "тоже загораюсь и бросаю"]
          answer: "И у тебя склад. Твой почему-то выглядит как склад человека, которому многое интересно. А мой нет."
        - kind: explore
          said: ["стеллаж ты сама сделала?", "расскажи про стеллаж", "а чья работа этот стеллаж?", "долго его делал?", "стеллаж-то закончен?", "как у тебя получился стеллаж?"]
          answer: "{Сама|Сам}, из досок, за три выходных. Одну полку пришлось переделывать. Он даже сзади лаком покрыт, где никто не видит. Как-то забылось, что это тоже я."
        - kind: explore
          said: ["а что ещё на антресолях?", "это всё, что там было?", "сколько там недоделанного?", "только эти две вещи?", "валик-то нашёлся?", "больше там ничего нет?"]
          answer: "Валик, ёлка и банки. Я ещё раз {слазила|слазил} за уликами, с фонариком. Нет, правда только шарф и испанский."
    - confides: "Размешана она теперь идеально. Стою с палочкой, с неё капает, а шея затекла от одного взгляда наверх."
      topics:
        - kind: reframe
          said: ["это один неудобный угол, а не всё", "работа встала на самом трудном", "дело в трубах, а не в тебе", "всё простое уже покрашено", "место правда противное", "задача сложная, характер ни при чём"]
          answer: "Я не знаю, как подлезть за трубы, и боюсь, что выйдет криво. Вот, собственно, и всё."
        - kind: compliment
          said: ["краска размешана, уже прогресс", "это дальше, чем в субботу", "банка-то открыта", "ещё на шаг ближе", "и это в будний день, молодец", "ты потихоньку подбираешься"]
          answer: "В субботу штаны, в среду крышка. Если отойти подальше, видно направление."
        - kind: reframe
          said: ["зато вилки разобраны", "ящик-то доведён до конца", "вот тебе законченное дело", "полезная прокрастинация тоже считается", "порядок в вилках тоже результат", "хоть что-то нужное сделано"]
          answer: "От начала до конца, включая чайные ложки. Я бы {упомянула|упомянул}, но это портило мне всю теорию."
        - kind: common_humanity
          said: ["все ненавидят красить за трубами", "любой бы это откладывал", "даже маляры такое не любят", "последний кусок всегда самый гадкий", "от неудобного все бегают", "нормально тянуть с трудным"]
          answer: "Я теперь в гостях за трубы заглядываю. Там у всех вся история квартиры, слоями."
        - kind: small_step
          said: ["купи изогнутую кисть", "есть узкий валик для батарей", "посмотри ролик, как красят за трубами", "подложи картонку и обклей скотчем", "попробуй губкой на палке", "тебе просто нужен другой инструмент"]
          answer: "Для этого есть приспособления? А я стою с кистью шириной в лопату и думаю, что у меня нет силы воли."
        - kind: small_step
          said: ["позови друга помочь", "пусть этот угол сделает кто-то другой", "найми мастера на час", "одолжи стремянку", "вдвоём проще", "попроси кого-нибудь подстраховать"]
          answer: "Я ведь с табуретки крашу, это не помогает. У соседа есть стремянка. Может, решусь попросить."
        - kind: reframe
          said: ["не обязательно идеально", "за трубы никто не смотрит", "лучше криво, чем никак", "если что, перекрасишь", "это перфекционизм, а не лень", "мажь как получится"]
          answer: "Первая половина слишком хорошо вышла, вот беда. Хотя у человека, сунувшего голову за мои трубы, вряд ли есть право на мнение."
        - kind: explore
          said: ["а что там сложного?", "чем пугает этот угол?", "боишься испортить?", "знаешь, как там красить?", "ты туда достаёшь?", "о чём думаешь, глядя наверх?"]
          answer: "Достаю еле-еле, а щель уже кисти. Смотрю наверх и вижу синий потолок, синие трубы, и это навсегда."
        - kind: explore
          said: ["прямо во всём?", "на работе тоже так?", "простые дела тоже откладываешь?", "есть что-то, с чем не тянешь?", "за квартиру же платишь вовремя?", "а где у тебя не так?"]
          answer: "На работе это я всех тороплю. Квитанции плачу в срок. Встаёт в основном то, чего я не умею и чего никто не ждёт."
        - kind: validate
          said: ["обидно, ведь почти началось", "эх, так близко было", "от такого угла руки опускаются", "досадно смотреть, как сам уходишь", "понимаю эту тоску", "злит, когда правда собиралась"]
          answer: "Хуже всего, что я себя слышу. Иду по коридору к вилкам и приговариваю: «Я быстренько»."
        - kind: me_too
          said: ["я тоже разбираю ящики вместо дела", "у меня за батареей не покрашено", "тоже застреваю на трудном", "всегда бросаю на девяноста процентах", "делаю что угодно, кроме нужного", "у меня угол над дверью такой же"]
          answer: "И ты. Ящики у тебя, наверное, загляденье. Вот по ним бы нас и судили."
    - confides: "У меня было заготовлено объяснение, зачем стремянка, без слова «март». А он не спросил. Только ступеньки тряпочкой протёр."
      topics:
        - kind: common_humanity
          said: ["в каждом доме своя люстра", "даже такой аккуратист откладывает", "у всех есть недоделки", "видишь, не только у тебя", "тянуть это по-человечески", "нет ничего постояннее временного"]
          answer: "По коврику ни за что не скажешь. Он мне от этого даже симпатичнее стал."
        - kind: reframe
          said: ["ты видишь только чужие коврики", "откуда ты знаешь, что у него одна люстра", "у него наверняка и антресоли есть", "ты сравниваешь свою изнанку с чужим фасадом", "в другие комнаты тебя не пускали", "люди недоделки не показывают"]
          answer: "Я {была|был} в одной комнате, и в ней сразу нашлось. А дверь на балкон он прикрыл как-то очень быстро."
        - kind: reframe
          said: ["у него люстра больше десяти лет ждёт", "с марта это вообще не срок", "тебе до него далеко", "дочка вырасти успела", "полгода против целой школы", "по сравнению с ним ты метеор"]
          answer: "Лет двенадцать, не меньше. По его меркам я только кисть {отложила|отложил}. Мой коридор ещё и в садик не пошёл."
        - kind: reframe
          said: ["к нему ты добрее, чем к себе", "у него одна люстра, у тебя один коридор", "двойные стандарты", "его же ты неудачником не считаешь", "почему ему можно, а тебе нет", "прости себе так же, как ему"]
          answer: "У него мне это показалось милым. Статья одна, но ему байка, а мне пожизненное."
        - kind: compliment
          said: ["стремянка добыта, это шаг", "ты же за стремянкой пришла", "ты решаешь проблему", "кто бросил, тот лестницу не просит", "ты всё равно к этому возвращаешься", "молодец, что попросил"]
          answer: "Я и правда {позвонила|позвонил} в чужую дверь, средь бела дня. И её ведь надо вернуть. Первый срок за всю историю коридора."
        - kind: reframe
          said: ["и живёт же себе с лампочкой", "он над этим смеётся, и ты посмейся", "зато дочку вырастил", "светит, и ладно", "от недоделки жизнь хуже не стала", "он вот не стыдится"]
          answer: "Он её показал, как кота показывают. Столько лет ужинов под этой лампочкой, и ужины, похоже, были нормальные."
        - kind: small_step
          said: ["помоги ему повесить люстру", "махнитесь, ты люстру, он коридор", "попроси его подержать стремянку", "договоритесь доделать оба", "спроси у него совета про трубы", "позови соседа в напарники"]
          answer: "Люстру я бы за полчаса {повесила|повесил}, прямо руки чесались. Чужое такое лёгкое. Может, ему мои трубы тоже."
        - kind: explore
          said: ["что почувствовала, увидев лампочку?", "удивился?", "ты стала хуже о нём думать?", "про коридор ему рассказал?", "что ты ему ответила?", "смешно было?"]
          answer: "Я {засмеялась|засмеялся} и {призналась|признался} про март. Он спросил: «Этого года?» — и посмотрел с уважением."
        - kind: explore
          said: ["правда всегда?", "кто тебе сказал, что ты ничего не доделываешь?", "откуда это всегда?", "давно ты так о себе думаешь?", "в детстве так говорили?", "чьи это слова?"]
          answer: "В характеристике из третьего класса было: «Берётся охотно». И точка. Продолжение я с тех пор дописываю {сама|сам}."
        - kind: validate
          said: ["тяжело жить с этим всегда", "похоже, это старое больное место", "одиноко думать, что все справляются", "тут стыд глубже, чем про краску", "даже его лампочка не утешает, понимаю", "годами так о себе думать устанешь"]
          answer: "Про краску это перестало быть где-то в мае. Теперь я просто хожу на кухню через собственный характер."
        - kind: me_too
          said: ["у меня пять лет голая лампочка", "у нас карниз так и стоит в углу", "я коробки с переезда не разобрал", "картины до сих пор не повешены", "у меня ванная вечно почти готова", "тоже думаю, что у соседей всё идеально"]
          answer: "Он, теперь ты. А с лестничной клетки у тебя наверняка тоже всё закончено."
        - kind: explore
          said: ["а почему он люстру не повесил?", "где теперь эта люстра?", "что ему помешало?", "он объяснил, почему так?", "ему лампочка не мешает?", "что за история с люстрой?"]
          answer: "Там нужен был другой крюк, а потом началась зима. Люстра так и лежит на шкафу, в коробке. Говорит, лампочку замечает только при гостях."
    - confides: "Телефон был взят, только чтобы посмотреть, сколько она сохнет. Это было в два."
      topics:
        - kind: reframe
          said: ["всего-то начало пятого", "день ещё не кончился", "впереди целый вечер", "времени ещё полно", "начать не поздно", "после четырёх краска тоже ложится"]
          answer: "У меня всё, что после обеда, считается закрытием. А светло до семи, и в коридоре есть лампа."
        - kind: small_step
          said: ["давай всего десять минут", "покрась кусочек с ладонь", "поставь таймер, потом бросишь", "один мазок, и всё", "просто макни кисть", "сделай совсем чуть-чуть"]
          answer: "Десять минут, это же меньше одного ролика про ковёр. Возле выключателя я, пожалуй, могу."
        - kind: small_step
          said: ["унеси телефон в другую комнату", "отложи телефон, возьми кисть", "хватит листать, вставай", "поменяй телефон на кисточку", "выключи ролики", "убери мобильник подальше"]
          answer: "Он как раз в малярной руке. Можно положить его к вилкам, там теперь просторно."
        - kind: small_step
          said: ["включи музыку", "крась под подкаст", "вруби любимый альбом", "позвони кому-нибудь и крась за разговором", "пообещай себе пиццу после", "покрась три песни"]
          answer: "А ведь первая половина красилась под радио. Вторую я почему-то пытаюсь в тишине, как наказание."
        - kind: reframe
          said: ["не как в прошлый раз, стремянка стоит", "тогда был диван, а теперь ступенька", "ты уже ближе", "ты уже на первой ступеньке", "всё готово, осталось чуть", "каждый раз ты продвигаешься"]
          answer: "Неделю назад я {была|был} в другой комнате и горизонтально. А сейчас, строго говоря, в двадцати сантиметрах над полом."
        - kind: reframe
          said: ["не надо заканчивать сегодня", "любой кусочек уже победа", "немного лучше, чем ничего", "не обязательно всё или ничего", "просто начни, без финиша", "по чуть-чуть и докрасится"]
          answer: "Я ведь не начинаю, если не успеваю закончить. Если к ужину ему можно остаться недокрашенным, это совсем другая работа."
        - kind: reframe
          said: ["или отдохни уже по-честному", "не сегодня так не сегодня", "реши не красить и живи спокойно", "ты нормальный и с таким коридором", "разреши себе не делать", "можно и забить без вины"]
          answer: "Решить не красить, такого ещё не было. Странно: как только можно бросить, кисть выглядит не так противно."
        - kind: company
          said: ["давай, я с тобой", "начнём вместе прямо сейчас", "я подержу стремянку", "ты крась, а я посуду помою", "вставай, болею за тебя", "я подожду, пока ты мазнёшь"]
          answer: "При ком-то оно иначе, даже вот так. Одна рука уже на стремянке. Только без резких движений."
        - kind: explore
          said: ["какой кусочек самый простой?", "с чего легче начать?", "что помогло бы взяться?", "что мешает прямо сейчас?", "что успеешь до ужина?", "какой самый маленький шаг?"]
          answer: "У выключателя пропущено ровное, лёгкое место. Перед глазами-то всё трубы, а к ним можно и не подходить."
        - kind: validate
          said: ["тоскливо, когда день утекает", "начать труднее всего", "день сурка какой-то, тяжело", "ты от себя уже устал", "понимаю, кисть как пудовая", "заранее ждать провала выматывает"]
          answer: "В четыре я обычно начинаю оплакивать день. На это и уходит время, за которое можно было покрасить."
        - kind: me_too
          said: ["я тоже после обеда списываю день", "сам сейчас в телефоне вместо дел", "если с утра не начала, то всё", "я тоже берусь только к вечеру", "у меня каждая суббота такая", "тоже сижу рядом с делом и листаю"]
          answer: "Значит, и ты где-то на нижней ступеньке. Так оно меньше похоже на приговор и больше на перекур."
  life:
    - kind: explore
      said: ["ты одна живёшь?", "тебя кто-то пилит за коридор?", "кому-то он мешает?", "квартира своя?", "кто его вообще видит?", "помочь некому?"]
      answer: "Живу {одна|один}, первая своя квартира. Мешает он только мне. Сестра приезжала в июне и решила, что так задумано."
    - kind: explore
      said: ["кем работаешь?", "работа выматывает?", "за неделю сильно устаёшь?", "свободное время вообще есть?", "других дел много?", "ты когда-нибудь нормально отдыхаешь?"]
      answer: "Диспетчером в управляющей компании, пять дней разбираю чужие ремонты. К пятнице руки уже ни до чего не доходят."
    - kind: explore
      said: ["много осталось красить?", "сколько это займёт?", "коридор большой?", "почему в марте всё встало?", "что ещё не покрашено?", "когда начинал?"]
      answer: "Длинная стена сделана в марте, за одни счастливые выходные. Остался конец с дверью и трубами. Часа на три. На откладывание ушло куда больше."
    - kind: explore
      said: ["может, это сдвг?", "у тебя не депрессия?", "это не выгорание?", "настроение вообще как?", "может, дело в чём-то другом?", "тяжело только со стеной или со всем?"]
      answer: "В диванные дни я об этом думаю. Но вообще я ничего, просто устаю, и радоваться умею. Выползет за пределы коридора, схожу спрошу."
    - kind: reframe
      said: ["твоя ценность не в продуктивности", "ты не лентяй", "стена тебя не определяет", "из-за краски неудачниками не становятся", "от самоедства коридор не покрасится", "полегче с собой, это всего лишь ремонт"]
      answer: "Если бы от ругани красилось, тут было бы три слоя. Единственный метод, который я ни разу не {бросила|бросил}."
    - kind: small_step
      said: ["найми маляра", "заплати, и пусть докрасят", "позови друзей на покраску", "устрой субботник с пиццей", "вызови мастера", "не стыдно поручить другим"]
      answer: "Мысль была. Следом пришла другая: перед маляром неудобно, надо сначала докрасить. Хотя сестра за пиццу бы приехала."
