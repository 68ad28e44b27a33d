# Model-written.
en:
  rounds:
    - confides: "My legs are still made of string. I'm pretending to read the notice about trolley deposits, so I look like I've come out on purpose."
      topics:
        - kind: reframe
          said: ["that sounds like a panic attack", "you're not losing your mind, it's panic", "you aren't going crazy, this is anxiety", "it's adrenaline, a false alarm in your body", "panic attacks feel like madness but they aren't", "that's just fight or flight misfiring"]
          answer: "A false alarm. My smoke detector does that over toast, and I've never thought the building was losing its mind."
        - kind: reframe
          said: ["the doctor checked and you're healthy", "your heart is fine, the tests said so", "nothing is wrong with your body", "it's scary but not dangerous", "trust what the doctor found", "you've been checked out, you're safe"]
          answer: "She showed me the printout and called it lovely and boring. I believe her completely, except for about half an hour a month."
        - kind: validate
          said: ["that sounds terrifying", "so frightening when it comes out of nowhere", "anyone would be shaken after that", "three times in a month, no wonder you're scared", "how awful, right in the middle of the shop", "it's horrible when your own body turns on you"]
          answer: "It's like missing a stair, only for ten minutes. And all I'd gone in for was eggs."
        - kind: small_step
          said: ["breathe slowly, in for four and out for six", "take a long breath out", "name five things you can see", "hold the trolley and feel your feet on the ground", "stay in the fresh air till it settles", "try grounding, focus on something near you"]
          answer: "Out, slowly. There's a cold trolley handle, a pigeon and somebody's dropped leek. That's a bit more of the world than I had a minute ago."
        - kind: reframe
          said: ["it doesn't have to get worse", "panic is really treatable", "lots of people have these and recover", "you don't know the future, that's the fear talking", "three episodes doesn't mean forever", "with some help this usually gets better"]
          answer: "I've drawn a line through three dots and carried it on to the end of my life. It's not a lot of dots, I suppose."
        - kind: compliment
          said: ["you did well to get yourself outside", "stepping out was sensible", "you handled it, you put the basket down and got air", "it's fine to leave the shopping", "good on you for getting checked", "someone losing their mind wouldn't act so sensibly"]
          answer: "I even tucked the basket in so nobody would trip. Certain the end had come, and still tidy."
        - kind: me_too
          said: ["i get panic attacks too", "had one in a supermarket myself", "i thought i was going mad the first time", "same, the lights and the racing heart", "i used to have these and they eased", "i've abandoned a full trolley before"]
          answer: "You've had it too, and here you are in whole sentences. I'd thought I was the only one leaving groceries about the place."
        - kind: explore
          said: ["have you been stressed lately?", "is anything going on in your life?", "any idea what triggers it?", "what happened just before?", "when did these start?", "been under a lot of pressure?"]
          answer: "It began three weeks ago, in the post office. I'd had a long hard winter at work and it had just let up. I thought I'd got away with it."
        - kind: explore
          said: ["what does it feel like when it hits?", "how are you feeling now?", "has your heart slowed down?", "how long does it last?", "what scares you most about it?", "are you ok right now?"]
          answer: "Heart first, then tingling hands, then everything looks like a film set. It's easing now. The worst bit is being sure I'll do something odd."
        - kind: explore
          said: ["what happened the other two times?", "where were the first two", "was it the same before", "what were the other ones like", "is it always in shops", "where else has it happened"]
          answer: "The post office queue, and then my own kitchen, waiting for the kettle. Just the same each time, and each time I made for the nearest door."
    - confides: "I know all the noises now. The fridge at ten to, next door's pipes at twenty past. I've never been so well informed."
      topics:
        - kind: reframe
          said: ["one bad night won't get you fired", "nobody loses their flat over being tired", "that's a big leap from no sleep to homeless", "whoa, you've gone from awake to losing everything", "a sleepy day is not the end of your job", "you're spiralling, none of that has happened"]
          answer: "Four steps, and I take them in about a second. In real life it takes my firm three months to replace a chair."
        - kind: reframe
          said: ["you can get through a day on no sleep", "you'll be tired but you'll manage", "people work exhausted all the time", "coffee will carry you tomorrow", "new parents function on nothing", "just do the minimum at work and sleep tomorrow night"]
          answer: "There's a man in accounts with baby twins who hasn't slept since spring. He's still employed. He had his jumper on backwards on Monday."
        - kind: reframe
          said: ["everything looks worse at 3am", "never trust night thoughts", "it'll seem smaller in the morning", "that's your tired brain talking", "the middle of the night lies to you", "three in the morning is no time to predict anything"]
          answer: "I never lose the flat at lunchtime, it's true. Whoever does my thinking at this hour shouldn't have been left in charge."
        - kind: small_step
          said: ["stop looking at the clock", "turn the clock to the wall", "quit counting the hours", "no more sleep maths", "cover up the time", "watching the minutes only keeps you awake"]
          answer: "Three hours thirty-five, if I start now. Which I've just spent a minute working out. It could face the wall, I suppose, and think about what it's done."
        - kind: small_step
          said: ["get up and make a warm drink", "read something boring for a bit", "put on a quiet podcast", "go sit in another room till you're drowsy", "try some rain sounds and slow breathing", "get out of bed and stretch"]
          answer: "I've been lying here like a knight on a tomb in case moving resets something. I might try the kitchen, and the boiler manual. It'd let the pillow cool."
        - kind: reframe
          said: ["just lying there is still rest", "you don't have to sleep, only relax", "you can't force sleep", "the harder you try the less it comes", "resting with your eyes shut helps too", "stop fighting it, your body will take what it needs"]
          answer: "I have been going at it like an exam. If all I have to do is lie down, I'm already passing."
        - kind: validate
          said: ["lying awake like that is miserable", "insomnia is torture", "you must be so exhausted", "those hours are so long and lonely", "awful to be tired and wired at once", "no cold side of the pillow, that's grim"]
          answer: "I'm so tired my teeth feel it, and some part of me is still up on the roof with binoculars."
        - kind: explore
          said: ["what happened after your last bad night?", "have you worked on no sleep before?", "how did it go last time?", "has a sleepless night ever cost you anything?", "what's really likely to happen tomorrow?", "did you survive the last tired day?"]
          answer: "I yawned, and put the milk in the cupboard. It was a long, grey, stupid day, and then it was over. I lose the flat most nights at about three."
        - kind: explore
          said: ["is your job actually at risk?", "has your boss complained?", "could you call in sick tomorrow?", "would work understand?", "can you go in late?", "are you behind on rent?"]
          answer: "Nobody's said a thing, and the rent's paid. I've had two sick days in five years. My manager would probably just send a thumbs up."
        - kind: me_too
          said: ["i do the sleep maths too", "i'm awake at 3 most nights", "same, i lose everything in my head at night", "i have insomnia as well", "can't sleep right now either", "i know that pillow flipping so well"]
          answer: "You do the sums too. It's oddly nice to think there's a whole night shift of us, all subtracting."
        - kind: explore
          said: ["whats keeping you awake?", "why cant you sleep", "what are you lying there thinking about", "is it the panic keeping you up", "are you afraid of another attack tonight", "what happens when you start to drift off"]
          answer: "I'm listening to my heart, in case it tries anything. Every time I start to drop off, I notice, and come back up to check."
    - confides: "My hand's still the shape of the rail. I keep looking round at the other passengers, and they're all just going to work."
      topics:
        - kind: compliment
          said: ["you stayed on the bus!", "you rode it out, that's huge", "the doors opened and you didn't run", "that was really brave", "proud of you for getting through it", "that's a win, you handled it with no way out"]
          answer: "The doors were open and I looked right at them. It was partly that my legs weren't taking calls. But partly it was me."
        - kind: reframe
          said: ["it has stopped every single time", "panic always passes", "has there been one that didn't end?", "it's a wave, it peaks and fades", "you've survived all of them so far", "it went away by itself and it will again"]
          answer: "Four out of four. And that one was about three streets long. I'd never seen the far end of one, I've always been busy leaving."
        - kind: reframe
          said: ["your body can't keep it up forever", "adrenaline runs out after a few minutes", "it physically can't go on and on", "it wasn't close, you were never in danger", "that wasn't luck, it's how panic works", "the feeling is awful but it can't break you"]
          answer: "So it runs out, like a kettle boiling dry. I'd been thinking I held it off by a whisker, by gripping."
        - kind: reframe
          said: ["you didn't fall apart", "you were stronger than you think", "from outside you were just someone holding a rail", "bet nobody on the bus even noticed", "you held it together in the worst place", "feeling like collapsing isn't collapsing"]
          answer: "The woman next to me asked if this was the one for the hospital, and I told her correctly. Mid-catastrophe."
        - kind: small_step
          said: ["reading the advert was a good trick", "that's grounding, use it again", "you found something that works", "next time pick something to focus on", "carry mints or headphones to distract you", "hold on, read, breathe, that's your plan"]
          answer: "I didn't know it was a technique, I thought it was desperation. There's writing on most things, so I shouldn't run short."
        - kind: joke
          said: ["saved by carpets", "you must be a carpet expert now", "so are you buying a rug lol", "best read advert in history", "that carpet firm owes you a discount", "haha emotional support carpet"]
          answer: "Free underlay, free fitting, sale must end Sunday. I'll know it when I've forgotten my own name."
        - kind: validate
          said: ["being trapped between stops sounds terrifying", "a bus is the worst place for it", "no wonder you dread the next one", "that must have felt endless", "you must be drained after that", "horrible not being able to get off"]
          answer: "It was the red light that did it. I could see the pavement, a yard away, with people strolling on it as if it were free."
        - kind: explore
          said: ["what helped it pass?", "how did you get through it?", "why did you stay on?", "how long did it take to fade?", "how did you feel afterwards?", "what was different this time?"]
          answer: "I didn't do anything, that's what's strange. I couldn't leave, so I stood there and it left instead. Afterwards I was shaky and wanted chips."
        - kind: explore
          said: ["what would falling apart look like?", "what are you afraid would happen?", "what's the worst that could happen on the bus?", "has that ever actually happened?", "why would next time be different?", "what do you mean by fall apart?"]
          answer: "Screaming, or lying down in the aisle. I've never done either. When I try to picture what comes after that, it's someone offering me water."
        - kind: me_too
          said: ["i've had one on a bus too", "mine happen on trains", "i count things when i panic", "same, i always think the next will be the big one", "had one on a plane and it passed", "i sit near the door for that reason"]
          answer: "So you've held a rail too. I wonder how many people I've seen studying adverts, and thought they were interested."
        - kind: explore
          said: ["how did the other ones end?", "has there been one that didnt end", "how have they all finished so far", "did the earlier attacks stop too", "has it ever not passed", "what happened at the end each time"]
          answer: "They stopped. All four, inside ten minutes or so, and left me wobbly and a bit hungry. I go over the beginnings so often, and I've never once gone over an ending."
    - confides: "I'd walked round the car park twice before I got to the door. I had a speech ready about having left the oven on."
      topics:
        - kind: reframe
          said: ["he had them and got better", "the guard is proof it passes", "he said the year, so it ended", "look at him now, working in a busy shop", "he didn't end up stuck in one room", "if he recovered you can too"]
          answer: "He said \"the year he had them\", like a car he used to own. I hadn't thought of it ever being in the past tense."
        - kind: compliment
          said: ["you went back, that's brave", "you came to the shop, that's the opposite of hiding", "getting to the door is progress", "you're facing it instead of avoiding it", "someone stuck in a room wouldn't be standing there", "well done for returning"]
          answer: "I did put shoes on and walk to the very place. As a way of never leaving one room, it's a poor start."
        - kind: reframe
          said: ["he only noticed because he's been there", "it takes one to know one", "most people can't see it at all", "he recognised it, he wasn't judging", "other shoppers are busy with their lists", "it doesn't show as much as you think"]
          answer: "It's his whole job to watch people leave suddenly, and he's had the training from inside. Nobody else looked up from the bananas."
        - kind: common_humanity
          said: ["even huge security guards get panic attacks", "it's way more common than you think", "so many people go through this", "it can happen to anyone, it's not weakness", "you're not the only one, see", "millions have them and live normal lives"]
          answer: "He's the size of a wardrobe. If it can pick him up and shake him, it can't be a matter of not being tough enough."
        - kind: reframe
          said: ["what a kind man", "he's offering you help", "you've got an ally in that shop", "now you have a safe spot behind the flowers", "people are nicer than you fear", "that chair is such a lovely gesture"]
          answer: "He said it out of the side of his mouth, like a racing tip. I've got a contact on the inside, and somewhere to sit by the tulips."
        - kind: small_step
          said: ["go in and buy just one thing", "try the chair for a minute", "a few steps further each time", "keep going back little by little", "just get as far as the flowers", "small steps, don't start avoiding places"]
          answer: "The flowers are about eight steps in. I could go and inspect the chair, purely as a visitor. The eggs can be another expedition."
        - kind: small_step
          said: ["ask him what helped", "talk to the guard about it", "find out how he got over them", "have a chat with him, he gets it", "maybe he has some tips", "thank him and ask how he coped"]
          answer: "I might, when there's no one at the door. All I managed today was \"Oh\", and a sort of bow."
        - kind: validate
          said: ["it's embarrassing to be remembered for that", "scary to feel your world shrinking", "being seen like that feels so exposed", "that doorway must have been hard", "of course you're afraid of losing your freedom", "i get why you're dreading being housebound"]
          answer: "I've started keeping a map in my head with bits crossed off. It's only a few places. It's the having a pen out that frightens me."
        - kind: explore
          said: ["did you go in?", "did you sit on the chair?", "how did it feel when he said that?", "what did you say to him?", "was he nice about it?", "did it help to hear he had them?"]
          answer: "I'm still on the mat, making the doors open and shut. He was very matter-of-fact, and I nearly cried. I'd been ready for anything but furniture."
        - kind: me_too
          said: ["i had a year like that too", "i avoided shops for months and now i'm fine", "i was scared i'd become agoraphobic", "mine got better with help", "same, i thought everyone could tell", "a stranger helped me through one once"]
          answer: "You as well as him. People keep turning out to have been here before me, and none of you look it."
        - kind: explore
          said: ["how did he recognise you?", "did the guard see it happen", "why does he remember you", "how did he know it was panic", "what did he notice last time", "what gave you away"]
          answer: "He saw me go out to the trolleys that day, and he put my basket back. He says he knew the walk: very fast and very polite."
    - confides: "I'd been counting the good nights on the calendar, with little ticks. I'd already drawn the sixth, which was asking for it."
      topics:
        - kind: reframe
          said: ["you just had five good nights", "one bad night doesn't erase five calm ones", "it's five to one", "it's not every night, this week proves it", "the quiet nights will come back", "that's a single night, not forever"]
          answer: "Five to one. If it were football I'd be delighted. I've let the one do all the interviews."
        - kind: reframe
          said: ["recovery isn't a straight line", "setbacks are part of getting better", "it's a blip, not square one", "healing comes with ups and downs", "a wobble is normal", "they get further apart before they go"]
          answer: "I'd pictured it going like a tap turned off. Perhaps it's more like a cough, that comes back once to see if you've missed it."
        - kind: small_step
          said: ["put the phone down", "don't google it", "the internet always says the worst", "step away from the search bar", "no symptom searching at 4am", "close the browser, it only feeds the fear"]
          answer: "It's never once finished my sentence with \"and is probably fine\". Face down, then. The room's a better colour already."
        - kind: small_step
          said: ["feet on the floor and breathe slowly", "get a glass of water", "splash your face with cold water", "just get through the next ten minutes", "long breaths out, feel the bed under you", "turn on a lamp and open the window"]
          answer: "Ten minutes I can do, it's for ever I'm not up to. The floor's nice and cold, actually."
        - kind: small_step
          said: ["tell your doctor about the nights", "book an appointment this week", "ask the gp about panic", "go back and say how scared you are", "there's proper treatment for this, ask for it", "call the surgery in the morning"]
          answer: "I only ever told her about my heart. I never said I was frightened. I could ring when they open and say the other half."
        - kind: reframe
          said: ["you know this one, it passes", "remember the bus, it faded", "you've got through it before", "it's the same old wave and it'll end", "let it come and go", "you know what it is now"]
          answer: "It is the same thud, I'd know it anywhere. It was three streets long last time. I'm probably about at the second street."
        - kind: reframe
          said: ["don't decide your whole life at 4am", "forever is the panic talking", "it will look different in daylight", "morning is coming", "nothing you think at four is true", "leave the big questions till breakfast"]
          answer: "I wouldn't order a sofa at this hour, and here I am signing for the next fifty years. It can go before the breakfast committee."
        - kind: validate
          said: ["so disheartening after a good run", "you'd just started to hope", "waking up to that is frightening", "ugh, right when you thought it was over", "it feels crueller after a break", "i'm sorry it came back tonight"]
          answer: "That's what hurts. I went to bed without thinking about it, for the first time, and it feels like being told off for that."
        - kind: explore
          said: ["what were you typing?", "what did you want to ask the phone?", "what were you searching for?", "what did the results say?", "what answer were you hoping for?", "what's the question on your mind?"]
          answer: "I got as far as \"will I always\". All I wanted was somebody to say probably not, and that it's nearly morning."
        - kind: company
          said: ["i'll sit with you till it passes", "i'm awake too, you're not alone tonight", "let's wait it out together", "talk to me instead of google", "i'll stay until your heart slows", "we can just sit here till morning"]
          answer: "That's better than any of the eight. It's still thudding, but it's a different thing with someone on the end of the bed."
        - kind: me_too
          said: ["i've googled symptoms at 4am too", "mine came back after a good spell as well", "i wake with my heart pounding too", "same, every relapse feels permanent", "i've diagnosed myself with everything online", "i know that four o'clock dread"]
          answer: "Then you've met the eight suggestions. It steadies me, that you've had this hour and also, presumably, some afternoons."
  life:
    - kind: explore
      said: ["does anyone know about this?", "do you live alone?", "is there someone you can call?", "have you told your family?", "who's there for you?", "could a friend stay with you?"]
      answer: "I live on my own and haven't told anyone. My brother would come, he's ten minutes away. I've just not found a way to start the sentence."
    - kind: explore
      said: ["what did the doctor say?", "what tests did they do?", "did the doctor mention panic attacks?", "are you getting any treatment?", "have you had your heart checked?", "are you seeing anyone for the anxiety?"]
      answer: "Bloods, a heart tracing, the lot, and all sound. She asked if there was anything else, and I said no thanks, as if it were a shop. So no treatment yet."
    - kind: explore
      said: ["how long has this been going on?", "have you always been anxious?", "did you have these before?", "how often does it happen?", "when was the first one?", "is this new for you?"]
      answer: "Only some weeks. The first was in the post office queue. Before that I was an ordinary worrier, the kind who goes back to check the door."
    - kind: explore
      said: ["what do you do for work?", "is your job stressful?", "does your boss know?", "has it happened at work?", "are you overworked?", "can you take some time off?"]
      answer: "I do the rotas for a delivery firm. We were two short all winter. It's not happened there yet, and they think I've gone quiet because I'm concentrating."
    - kind: small_step
      said: ["cut down on coffee", "caffeine can set it off", "try some exercise or walks", "have you tried meditation?", "practise breathing when you're calm", "yoga helped my anxiety"]
      answer: "I'm on four coffees to make up for the nights, which I can see is a bit circular. I could swap one for a walk and see."
    - kind: reframe
      said: ["you're not broken", "panic doesn't make you weak", "this isn't your fault", "it won't be like this forever", "your nervous system is just overloaded", "you can get your life back from this"]
      answer: "I've been treating it as the real me finally getting out. It's easier to think of it as something I've got at the moment."
ru:
  rounds:
    - confides: "Ноги до сих пор ватные. Стою и изучаю режим работы, будто за этим и {вышла|вышел}."
      topics:
        - kind: reframe
          said: ["похоже на паническую атаку", "ты не сходишь с ума, это паника", "это паничка, от неё с ума не сходят", "просто выброс адреналина, ложная тревога", "это тревожность, а не безумие", "психика дала сигнал бей или беги"]
          answer: "Ложная тревога, значит. У соседа так машина орёт от каждого голубя, и никто не говорит, что она рехнулась."
        - kind: reframe
          said: ["врач же всё проверила", "сердце у тебя здоровое", "это страшно, но не опасно", "обследование ничего не нашло, это хорошо", "с телом всё в порядке", "от этого не умирают, ты в безопасности"]
          answer: "Она сказала, с такой кардиограммой хоть в космос. И я ей верю, кроме примерно получаса в месяц."
        - kind: validate
          said: ["это очень страшно", "жутко, когда на ровном месте", "тут любой испугается", "третий раз за месяц, конечно тебя трясёт", "ужас, да ещё посреди магазина", "страшно, когда тело не слушается"]
          answer: "Как будто ступеньку {пропустила|пропустил}, только на десять минут. А ведь {заходила|заходил} всего-то за гречкой."
        - kind: small_step
          said: ["дыши медленно, выдох длиннее вдоха", "давай вдох на четыре, выдох на шесть", "назови пять предметов вокруг", "почувствуй ногами землю", "постой на воздухе, попей воды", "возьмись за тележку и подыши"]
          answer: "Выдыхаю. Вижу тележку, голубя и чей-то обронённый укроп. Мира уже чуть больше, чем минуту назад."
        - kind: reframe
          said: ["не обязательно будет хуже", "это хорошо лечится", "у многих бывает и проходит", "будущего ты не знаешь, это страх говорит", "три раза ещё не навсегда", "с паническими атаками справляются"]
          answer: "Я по трём точкам {провела|провёл} прямую до конца жизни. Точек, пожалуй, маловато."
        - kind: compliment
          said: ["молодец, что вышла на воздух", "ты всё правильно сделал", "не растерялась, выбралась", "бог с ней, с корзинкой", "хорошо, что сходил к врачу", "сумасшедшие так разумно не действуют"]
          answer: "Я ещё и корзинку к стеллажу {задвинула|задвинул}, чтобы не споткнулись. Конец света, но аккуратно."
        - kind: me_too
          said: ["у меня тоже панические атаки", "меня тоже в магазине накрывало", "я в первый раз думал, что свихнусь", "знакомо, сердце и яркий свет", "у меня было и прошло", "сама бросала тележку и убегала"]
          answer: "И у тебя было, а ты вот разговариваешь, связно. Мне казалось, только я продукты по залам бросаю."
        - kind: explore
          said: ["стресса много в последнее время?", "что-то случилось в жизни?", "замечаешь, от чего начинается?", "что было перед этим?", "с чего всё началось?", "может, переутомление?"]
          answer: "Первый раз был три недели назад, на почте. Всю зиму на работе был завал, и как раз отпустило. Я уж {думала|думал}, обошлось."
        - kind: explore
          said: ["что ты чувствуешь в этот момент?", "как ты сейчас?", "сердце успокоилось?", "долго это длится?", "что пугает сильнее всего?", "уже отпускает?"]
          answer: "Сначала сердце, потом руки немеют, потом всё как в телевизоре. Сейчас потише. Страшнее всего, что я что-нибудь выкину при людях."
        - kind: explore
          said: ["а первые два раза как было?", "где накрывало до этого", "раньше было так же?", "какие были прошлые приступы", "это всегда в магазине?", "где еще такое случалось"]
          answer: "В очереди на почте, а потом у себя на кухне, пока чайник грелся. Всё точно так же, и оба раза я {кидалась|кидался} к ближайшей двери."
    - confides: "Я уже всё расписание знаю. Без десяти вздрагивает холодильник, в двадцать минут едет лифт. Кто там ездит, отдельный вопрос."
      topics:
        - kind: reframe
          said: ["из-за одной ночи не увольняют", "от недосыпа до улицы очень далеко", "ого, как быстро всё рухнуло", "ты себя накручиваешь, ничего этого нет", "один сонный день это не крах", "никто тебя не выгонит за зевоту"]
          answer: "Четыре шага, и прохожу я их за секунду. А в жизни у нас в конторе стул три месяца списывают."
        - kind: reframe
          said: ["день без сна можно пережить", "будешь сонный, но справишься", "полстраны ходит на работу не выспавшись", "кофе выпьешь и дотянешь", "с младенцами не спят и работают", "поработаешь вполсилы, завтра отоспишься"]
          answer: "У нас в бухгалтерии человек с двойней, с весны не спит. Работает. В понедельник, правда, пришёл в свитере наизнанку."
        - kind: reframe
          said: ["в три ночи всё кажется страшнее", "ночным мыслям верить нельзя", "утро вечера мудренее", "это уставший мозг пугает", "утром всё будет выглядеть иначе", "ночью любая мелочь катастрофа"]
          answer: "В обед меня ни разу не выселяли, это правда. Кто у меня в голове дежурит по ночам, тому ключи зря доверили."
        - kind: small_step
          said: ["не смотри на часы", "отверни будильник", "хватит считать, сколько осталось", "убери время с глаз", "от подсчётов только хуже", "брось эту арифметику"]
          answer: "Три тридцать пять, если начать сейчас. Уже три тридцать четыре. Поставлю-ка я их лицом к стене, пусть подумают над поведением."
        - kind: small_step
          said: ["встань, выпей тёплого чаю", "почитай что-нибудь скучное", "включи аудиокнигу или шум дождя", "походи по квартире", "проветри и посиди на кухне", "не лежи, займись чем-то спокойным"]
          answer: "Я лежу как памятник, боюсь, что шевельнусь и всё обнулится. Можно и на кухню, там инструкция от мультиварки. Заодно подушка остынет."
        - kind: reframe
          said: ["просто лежать тоже отдых", "разреши себе не спать", "силой не уснёшь", "чем больше стараешься, тем хуже", "тело отдыхает и с закрытыми глазами", "расслабься, организм своё возьмёт"]
          answer: "Я ведь сплю как экзамен сдаю. Если надо всего лишь лежать, то это у меня уже зачёт."
        - kind: validate
          said: ["бессонница это пытка", "тоскливо вот так лежать", "как же ты, наверное, устала", "ночью так одиноко и долго", "мучительно хотеть спать и не мочь", "даже подушка горячая, сочувствую"]
          answer: "Спать хочется так, что зубы ноют. А кто-то внутри всё стоит на вышке с биноклем."
        - kind: explore
          said: ["а что было после прошлой бессонной ночи?", "раньше без сна работал?", "как прошло в прошлый раз?", "хоть раз что-то рухнуло?", "что на самом деле будет завтра?", "ты же уже переживала такие дни?"]
          answer: "{Зевала|Зевал}, {убрала|убрал} молоко в шкаф. Длинный, серый, бестолковый день, а потом он кончился. Квартиры я лишаюсь почти каждую ночь, часа в три."
        - kind: explore
          said: ["тебя правда могут уволить?", "начальство чем-то недовольно?", "отгул взять можно?", "на работе не поймут?", "можешь прийти попозже?", "за квартиру долги есть?"]
          answer: "Никто мне слова не сказал, за квартиру заплачено. Отгулов накопилось на неделю. Начальница, скорее всего, ответила бы «ок»."
        - kind: me_too
          said: ["я тоже считаю, сколько осталось спать", "сам не сплю в три ночи", "у меня тоже бессонница", "знакомо, ночью всё рушится", "я вот тоже лежу без сна", "тоже кручу подушку до утра"]
          answer: "И ты считаешь. Даже уютно думать, что нас целая ночная смена, и все вычитают."
        - kind: explore
          said: ["что не дает уснуть?", "почему не спится", "о чем ты лежишь и думаешь", "это из-за паники не спишь?", "боишься, что ночью накроет?", "что происходит, когда засыпаешь"]
          answer: "Слушаю сердце, как бы чего не выкинуло. Только начну проваливаться, сразу замечаю и всплываю проверить."
    - confides: "Ладонь до сих пор по форме поручня. Оглядываюсь на людей, а они просто едут на работу."
      topics:
        - kind: compliment
          said: ["ты поехала дальше!", "ты выдержал и не сбежал", "двери открылись, а ты осталась, это смело", "это настоящая победа", "горжусь, в метро такое переждать", "молодец, справился прямо в вагоне"]
          answer: "Двери открылись, и я на них {посмотрела|посмотрел}. Отчасти просто ноги не слушались. Но отчасти это всё-таки я."
        - kind: reframe
          said: ["каждый раз отпускало", "паника всегда проходит", "хоть раз было, чтобы не отпустило?", "это волна, поднимется и спадёт", "ты пережила их все", "само прошло и в следующий раз пройдёт"]
          answer: "Четыре из четырёх. Эта была длиной в один перегон. Я раньше и не {видела|видел}, как они кончаются, всё {убегала|убегал}."
        - kind: reframe
          said: ["организм не может паниковать вечно", "адреналин кончается за несколько минут", "это не везение, так она устроена", "опасности не было вообще", "бесконечных приступов не бывает физически", "не пронесло, а закончилось как положено"]
          answer: "То есть у неё просто завод кончается. А мне казалось, это я её еле {удержала|удержал}, силой хвата."
        - kind: reframe
          said: ["ты же собой владел", "контроль ты не потеряла", "со стороны просто человек у поручня", "в вагоне никто и не заметил", "ты сильнее, чем думаешь", "это только ощущение, что сорвёшься"]
          answer: "Меня посреди всего этого спросили, выхожу ли я на следующей. И я {посторонилась|посторонился}. В разгар катастрофы."
        - kind: small_step
          said: ["читать правила это хороший приём", "это же заземление, пользуйся", "у тебя теперь есть способ", "в следующий раз тоже на что-то переключись", "носи с собой воду и наушники", "держись, читай и дыши, вот и план"]
          answer: "Не {знала|знал}, что это приём, {думала|думал}, отчаяние. Буквы есть почти везде, так что запас большой."
        - kind: joke
          said: ["зато правила метро выучишь", "хоть кто-то их прочитал", "спасибо метрополитену за терапию", "можно экзамен на дежурного сдавать", "ну и как, сюжет интересный?", "самое успокаивающее чтиво))"]
          answer: "Лыжи можно, если зачехлённые. Это я теперь вспомню, даже когда забуду собственное имя."
        - kind: validate
          said: ["в тоннеле это особенно жутко", "страшно, когда не выйти", "понятно, что боишься повторения", "этот перегон, наверное, был вечным", "после такого совсем без сил", "метро худшее место для этого"]
          answer: "Там за стеклом только кабели и моё лицо. И оба мне не нравились."
        - kind: explore
          said: ["что помогло?", "как тебе удалось переждать?", "почему не вышла на станции?", "быстро отпустило?", "а потом как себя чувствовал?", "что в этот раз было иначе?"]
          answer: "Ничего я не {делала|делал}, вот что странно. Уйти было некуда, и ушла она. Потом дрожали колени и очень хотелось чебурек."
        - kind: explore
          said: ["а что значит перестать собой владеть?", "чего именно ты боишься?", "что самое страшное может случиться?", "такое хоть раз было?", "почему в следующий раз будет иначе?", "как ты это себе представляешь?"]
          answer: "Закричу или лягу на пол. Ни того ни другого ни разу не было. А если досмотреть дальше, там кто-то суёт мне воду и уступает место."
        - kind: me_too
          said: ["меня тоже в метро накрывало", "у меня так в автобусе", "я в такие моменты считаю", "тоже каждый раз думаю, что не отпустит", "было в самолёте, прошло", "сама всегда стою у дверей"]
          answer: "Значит, и тебе знаком этот поручень. Сколько же я {видела|видел} людей, уткнувшихся в схему, и {думала|думал}, что приезжие."
        - kind: explore
          said: ["а чем кончались прежние приступы?", "хоть раз бывало, чтобы не кончилось?", "как заканчивалось раньше", "в прошлые разы тоже отпускало?", "было такое, что не прошло?", "чем каждый раз все кончалось"]
          answer: "Отпускало. Все четыре раза, минут за десять, а то и быстрее, оставалась только слабость. Начало я прокручиваю без конца, а про финал ни разу не {вспоминала|вспоминал}."
    - confides: "Я два круга по парковке {сделала|сделал}, прежде чем подойти. И объяснение было наготове, про невыключенный утюг."
      topics:
        - kind: reframe
          said: ["у него было и прошло", "охранник живое доказательство", "он сказал в тот год, значит закончилось", "он же не заперся в комнате", "смотри, работает среди людей", "он выбрался, и ты выберешься"]
          answer: "Он сказал «в тот год», как про старую машину. Мне и в голову не приходило, что про это можно в прошедшем времени."
        - kind: compliment
          said: ["ты вернулась туда, это смело", "ты же пришёл, а не спрятался", "дойти до дверей уже шаг", "ты идёшь навстречу страху", "затворники в магазин не возвращаются", "молодец, что не избегаешь"]
          answer: "Обуться и дойти до того самого места. Для человека, который не выйдет из комнаты, начало и правда неудачное."
        - kind: reframe
          said: ["он заметил, потому что сам такой", "рыбак рыбака видит", "остальным ничего не видно", "он не осуждает, он узнал своё", "людям не до тебя, они в покупках", "со стороны почти незаметно"]
          answer: "Ему и по должности положено замечать, кто резко выходит, и опыт свой. Остальные от бананов головы не подняли."
        - kind: common_humanity
          said: ["даже здоровенных мужиков накрывает", "это бывает у очень многих", "с кем угодно может случиться", "видишь, ты не один такой", "панички у каждого пятого", "это не слабость, раз даже у охранника было"]
          answer: "Он в дверь боком проходит. Если уж такого трясло, дело, видимо, не в том, что я мало стараюсь."
        - kind: reframe
          said: ["какой добрый человек", "он же тебя поддержал", "теперь у тебя там свой", "есть безопасное место, табуретка", "мир не без добрых людей", "так трогательно про табуретку"]
          answer: "И сказал-то вполголоса, как пароль. У меня теперь в магазине свой человек и своя табуретка."
        - kind: small_step
          said: ["зайди и купи что-то одно", "посиди минутку на табуретке", "каждый раз чуть дальше", "ходи понемногу, только не избегай", "дойди хотя бы до камеры хранения", "давай маленькими шагами"]
          answer: "До камеры хранения шагов восемь. Можно сходить осмотреть табуретку, в порядке экскурсии. Крупы будут отдельной экспедицией."
        - kind: small_step
          said: ["спроси, что ему помогло", "поговори с охранником", "узнай, как он справился", "он поймёт, расспроси его", "может, он что подскажет", "поблагодари его и поболтай"]
          answer: "Может, и спрошу, когда у дверей никого не будет. Сегодня меня хватило на «а» и что-то вроде поклона."
        - kind: validate
          said: ["неловко, когда тебя таким запомнили", "страшно, что мир сужается", "неприятно, когда тебя раскусили", "трудно было стоять у этих дверей", "понимаю страх оказаться взаперти", "стыдно и страшно сразу, да"]
          answer: "У меня в голове завелась карта с вычеркнутыми местами. Их пока немного. Пугает, что ручка всё время наготове."
        - kind: explore
          said: ["внутрь-то зашла?", "на табуретке посидел?", "что почувствовала, когда он это сказал?", "что ты ему ответил?", "он по-доброму сказал?", "стало легче от его слов?"]
          answer: "Пока стою на коврике, двери из-за меня ездят. Сказал он буднично, а у меня в носу защипало. Я ко всему {готовилась|готовился}, кроме мебели."
        - kind: me_too
          said: ["у меня тоже был такой год", "я полгода боялась магазинов, теперь хожу", "тоже думал, что из дома не выйду", "мне помогли, и прошло", "мне тоже казалось, что все видят", "меня однажды так прохожий выручил"]
          answer: "Он, теперь ты. Всё время оказывается, что тут до меня уже были люди, и ни по кому не скажешь."
        - kind: explore
          said: ["как он тебя узнал?", "охранник видел, как тебя накрыло?", "почему он тебя запомнил", "как он понял, что это паника", "что он заметил в тот раз", "чем ты себя выдала"]
          answer: "Он видел, как я тогда {выходила|выходил} к тележкам, и сам убрал мою корзинку. Говорит, походку узнал: очень быстрая и очень вежливая."
    - confides: "Я спокойные ночи галочками {отмечала|отмечал}. И шестую {поставила|поставил} заранее, с вечера. Ну вот."
      topics:
        - kind: reframe
          said: ["было же пять спокойных ночей", "одна плохая не отменяет пять хороших", "счёт пять один в твою пользу", "уже не каждую ночь", "тихие ночи ещё будут", "это одна ночь, а не навсегда"]
          answer: "Пять — один. В футболе я бы {ликовала|ликовал}. А тут все интервью раздаёт этот единственный гол."
        - kind: reframe
          said: ["откаты это нормально", "выздоровление идёт не по прямой", "это не с нуля, просто качнуло", "так и проходит, волнами", "промежутки будут всё длиннее", "шаг назад тоже часть пути"]
          answer: "Мне представлялось, что это как кран: закрыл, и всё. А оно, видно, как кашель, возвращается проверить, не скучаю ли."
        - kind: small_step
          said: ["отложи телефон", "не гугли симптомы", "интернет всегда пишет худшее", "закрой поиск", "в четыре утра читать форумы нельзя", "убери телефон, он только пугает"]
          answer: "Он ещё ни разу не продолжил словами «да ничего страшного». Ладно, экраном вниз. Комната сразу приличнее цветом."
        - kind: small_step
          said: ["поставь ноги на пол и подыши", "выпей воды", "умойся холодной водой", "пережди только десять минут", "медленный выдох, ещё один", "включи свет и открой форточку"]
          answer: "Десять минут я могу, это «всегда» мне не по силам. А пол, кстати, приятный, холодный."
        - kind: small_step
          said: ["расскажи врачу про ночи", "запишись на приём на неделе", "скажи доктору, что тебе страшно", "сходи ещё раз, уже про панику", "это лечат, попроси направление", "утром позвони в поликлинику"]
          answer: "Я ведь ей только про сердце {говорила|говорил}. Что мне страшно, не {сказала|сказал}. Можно записаться и досказать."
        - kind: reframe
          said: ["ты уже знаешь, что это пройдёт", "вспомни метро, отпустило же", "ты с этим уже справлялась", "та же волна, сейчас спадёт", "пусть придёт и уйдёт", "теперь ты знаешь, что это такое"]
          answer: "Стук тот самый, я его везде узнаю. В прошлый раз это был один перегон. Сейчас, наверное, где-то середина тоннеля."
        - kind: reframe
          said: ["не решай про всю жизнь в четыре утра", "всегда это говорит паника", "при свете всё будет иначе", "скоро рассветёт", "в такой час мысли врут", "выводы оставь до завтрака"]
          answer: "Я бы в это время и диван заказывать не {стала|стал}, а тут подписываюсь на полвека вперёд. Перенесу слушание на после чая."
        - kind: validate
          said: ["обидно после пяти хороших ночей", "только появилась надежда", "страшно так просыпаться", "эх, а казалось, что всё позади", "после передышки ещё больнее", "жаль, что опять накрыло"]
          answer: "Вот это и обидно. Я впервые {легла|лёг}, не подумав об этом, и меня будто за это одёрнули."
        - kind: explore
          said: ["что ты набирал в поиске?", "какой был вопрос?", "что хотела узнать?", "что там телефон выдал?", "какой ответ хотелось увидеть?", "что ищешь?"]
          answer: "Только «можно ли навсегда». А хотелось, чтобы кто-нибудь ответил: вряд ли, и вообще скоро утро."
        - kind: company
          said: ["я посижу с тобой, пока не отпустит", "я тоже не сплю, я тут", "давай переждём вместе", "пиши лучше мне, а не в поиск", "побуду рядом, пока сердце не утихнет", "посидим до утра"]
          answer: "Это лучше всех восьми продолжений. Стучит по-прежнему, но когда кто-то сидит на краю кровати, звук другой."
        - kind: me_too
          said: ["я тоже гуглю болячки по ночам", "у меня тоже возвращалось", "сам просыпаюсь от сердцебиения", "мне каждый откат кажется концом", "я у себя по интернету всё находила", "знаю эти четыре утра"]
          answer: "Значит, и тебе этот час знаком. Успокаивает, что у тебя он был, а потом, надо полагать, бывал и полдень."
  life:
    - kind: explore
      said: ["кто-нибудь знает об этом?", "ты один живёшь?", "есть кому позвонить?", "родным рассказывала?", "кто тебя поддерживает?", "может кто-то побыть с тобой?"]
      answer: "Живу {одна|один} и никому не {говорила|говорил}. Брат бы приехал, ему десять минут. Не придумаю только, с какого слова начать."
    - kind: explore
      said: ["что сказала врач?", "какие обследования были?", "про панические атаки врач говорила?", "лечение назначили?", "сердце и щитовидку проверяли?", "с тревогой к кому-то обращался?"]
      answer: "Кровь, кардиограмма, щитовидка, всё в норме. Она спросила, беспокоит ли что-то ещё, а я: «Нет, спасибо», как на кассе. Так что лечения пока нет."
    - kind: explore
      said: ["давно это у тебя?", "раньше такое бывало?", "ты всегда была тревожной?", "как часто накрывает?", "когда был первый раз?", "это впервые в жизни?"]
      answer: "Несколько недель всего. Первый раз в очереди на почте. До того я {тревожилась|тревожился} как все: {возвращалась|возвращался} дверь подёргать."
    - kind: explore
      said: ["кем работаешь?", "работа нервная?", "начальство в курсе?", "на работе накрывало?", "много перерабатываешь?", "отпуск взять можешь?"]
      answer: "Составляю графики в службе доставки. Всю зиму работали за троих. Там пока не накрывало, и все думают, что я {притихла|притих} от усердия."
    - kind: small_step
      said: ["пей меньше кофе", "кофеин это провоцирует", "попробуй спорт или прогулки", "медитация не помогает?", "тренируй дыхание заранее", "мне йога помогла от тревоги"]
      answer: "У меня четыре чашки в день, чтобы возместить ночи. Круг, я вижу. Одну можно попробовать обменять на прогулку."
    - kind: reframe
      said: ["ты не сломана", "паника не делает тебя слабым", "ты в этом не виноват", "так будет не всегда", "нервная система просто перегружена", "нормальная жизнь вернётся"]
      answer: "Мне всё казалось, это наружу полезло моё настоящее. Легче думать, что это просто штука, которая у меня сейчас есть."
