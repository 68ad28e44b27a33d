# Model-written.
en:
  rounds:
    - confides: "I said, \"Oh, a few things in the pipeline,\" and we were standing next to the actual pipes. Then I gave him the wrong change."
      topics:
        - kind: reframe
          said: ["its ok not to know yet", "youre young, theres loads of time", "life isnt a race", "nobody says u need it figured out by now", "not knowing isnt the same as having nothing", "everyone goes at their own pace"]
          answer: "I keep feeling the bell went and everyone else got to a classroom. It's a new idea that I might be allowed in the corridor."
        - kind: common_humanity
          said: ["most people have no clue either", "a suit doesnt mean hes happy", "everyone is winging it", "he might hate his job", "other ppl just look like they have a path", "bet half your course feel lost too"]
          answer: "He did look grey. And he stood smelling the timber for a while before he left, and said it must be nice in here."
        - kind: reframe
          said: ["working in a shop is a real job", "nothing wrong with a hardware store", "you earn your own living, thats not nothing", "honest work is nothing to be ashamed of", "ur job doesnt define you", "he needed you to find his hooks"]
          answer: "It pays my rent, and his picture's going to stay up because of me. He'd picked the wrong ones for plaster."
        - kind: compliment
          said: ["leaving law took guts", "knowing what you dont want is a start", "brave to quit something that wasnt right", "better than being a miserable lawyer", "you listened to yourself, respect", "most ppl wouldnt dare walk away"]
          answer: "It felt less like courage than like not being able to get on the bus. But I did know it was wrong for me, and I've never once missed it."
        - kind: sides
          said: ["\"apart from this\" is so rude", "what a snob", "who asks that, cheeky git", "he can shove his picture hooks", "that was a condescending question", "none of his business what else u do"]
          answer: "He did a little wave at the shop when he said it. I don't think he meant harm. I still let him have the dearer hooks."
        - kind: validate
          said: ["what a horrible question to get at work", "feeling lost is really hard", "ouch, bumping into an old classmate like that", "it hurts when everyone seems ahead", "must be unsettling having no answer", "id have wanted to hide under the counter"]
          answer: "I miss having the answer more than I miss the law. You said one word and people left you alone."
        - kind: me_too
          said: ["i dropped out too", "im 40 and still dont know what i want", "same, my summer job lasted 5 years", "i dread the what are you up to question", "i served an old classmate once, wanted to vanish", "no idea what im doing either"]
          answer: "You too? We should have something printed on a card, to hand over. It's a relief to meet someone else without the one word."
        - kind: explore
          said: ["why did you leave law?", "what made u drop out", "did you ever like the course", "what went wrong in third year", "do you regret quitting", "why did you pick law in the first place"]
          answer: "I picked it at seventeen because I was good at arguing. Then I did a placement, looked at the partners, and didn't want a single one of their days."
        - kind: explore
          said: ["do you like the shop?", "is the job ok though", "are u unhappy there", "would you mind it if nobody asked", "whats it like working there", "why have you stayed two years"]
          answer: "I rather like it, which I don't tell people. I've never once had a stomach ache on a Sunday night. It's only bad when someone I know walks in."
        - kind: explore
          said: ["what did you tell him?", "how did you answer", "what did u say to that", "what did he say back", "how did the conversation end", "did you tell him the truth"]
          answer: "I said I had a few things in the pipeline. He said, “Brilliant, brilliant,” and asked if I had a smaller bag. I don't think he'd have noticed if I'd said piracy."
    - confides: "They cost me a month's food, those two. My highlighting stops halfway through the second, and I know the exact page."
      topics:
        - kind: reframe
          said: ["you got your neighbours deposit back", "that letter came from those three years", "tell the neighbour it was for nothing", "u already used it to help someone", "you beat a landlord without any degree", "the woman downstairs would disagree"]
          answer: "He paid in four days. She's bought a rug with it, and she calls it my rug. I suppose something that was for nothing wouldn't have a rug."
        - kind: reframe
          said: ["you still have the knowledge", "learning doesnt vanish without a certificate", "a degree is just paper", "nobody can take what u learned", "those skills will be useful anywhere", "education is never wasted"]
          answer: "It's true I can't stop reading the small print. I'm the only person I know who has enjoyed a phone contract. They didn't ask for that back."
        - kind: reframe
          said: ["you found out law isnt for you", "three years is better than thirty", "ruling something out is worth a lot", "finishing something u hate would be the real waste", "now you wont always wonder", "it taught you what you dont want"]
          answer: "If I'd never gone, I'd be behind that counter thinking I should have been a lawyer. That's one ghost I haven't got."
        - kind: reframe
          said: ["those years were still your life", "you grew up and met people", "unfinished doesnt mean worthless", "its not all or nothing", "that time made u who you are", "three years of living isnt a hole"]
          answer: "I did learn to cook, and fell in love once, and met my best friend in a fire drill. I've been writing all that off along with Land Law."
        - kind: joke
          said: ["well the books are holding your bed up", "contract law is literally supporting you", "best use of a law textbook ever", "you sleep on a solid legal foundation lol", "at least the bed is level", "not for nothing, u got a bed leg"]
          answer: "They're exactly the right height, too. It's the most support I ever had from the law of contract."
        - kind: small_step
          said: ["you could always go back and finish", "maybe your credits still count", "ask the uni about a diploma for the years u did", "you could do tenant advice work", "try being a paralegal", "put those years on your cv"]
          answer: "I think there's some certificate for the years I passed. I never opened the email. I don't want to go back, but I might like them to have happened."
        - kind: validate
          said: ["it hurts to put in so much and leave with no paper", "its ok to be sad about those years", "three years is a lot to let go", "lying there reading the spines sounds so sad", "that regret must be heavy", "sorry, it cost u a lot"]
          answer: "I worked so hard, that's what nobody pictures. They hear \"dropped out\" and think I was in bed. I'd like to be sorry about it without being told off."
        - kind: me_too
          said: ["i never finished my degree either", "i quit in final year", "still got my old textbooks too", "same, two years of nursing and no paper", "i left uni and still use what i learnt", "felt like i wasted years too"]
          answer: "You as well. It's funny, yours don't sound wasted to me at all. I wonder what's so special about mine."
        - kind: explore
          said: ["what did you get out of those years?", "what stuck with you", "did u learn anything useful", "what can you do now that you couldnt before", "was there nothing good in it", "what did you come away with"]
          answer: "I can write a letter that frightens a landlord. And I know I can't spend my life doing it. I wouldn't have believed that without trying."
        - kind: explore
          said: ["what did you write to the landlord?", "how did you get her deposit back", "what happened with the neighbour", "tell me about the letter", "why was he keeping the deposit", "how did u know what to write"]
          answer: "He was keeping it for a stain that was on his own inventory. I wrote one page, with two section numbers and a date. It took twenty minutes, and I didn't have to look anything up."
        - kind: explore
          said: ["which page did you stop at?", "where does the highlighting stop", "what was on that page", "what happened on that page", "why did u stop there", "whats the exact page"]
          answer: "Four hundred and six. It's the chapter on frustration, which is when a contract can't go on and it's nobody's fault. I did notice, even at the time."
    - confides: "She'd washed the bit of tap before bringing it. I found my sandwich at four o'clock and realised I'd been humming."
      topics:
        - kind: reframe
          said: ["you forgot lunch, thats a clue", "losing track of time means u enjoyed it", "sounds like you were in flow", "pay attention to that spark", "you lit up doing that", "doesnt sound like killing time, you loved it"]
          answer: "In three years of law I never once forgot lunch. I used to start thinking about it at ten. I suppose that's data."
        - kind: compliment
          said: ["you made that womans day", "it mattered to her", "that was so kind of you", "you saved her a plumber", "25 minutes for 40p, ur a gem", "helping someone like that is never a waste"]
          answer: "She'd had a pan under it since March, and a man had quoted her ninety pounds. She folded that bag like a certificate."
        - kind: reframe
          said: ["nobody is born for one thing", "callings are a myth", "a job doesnt have to be your destiny", "most ppl never get a lightning bolt", "passion grows from small stuff", "it can be worthwhile without being a calling"]
          answer: "I've been expecting something with trumpets. It hadn't occurred to me it might be more of a drip."
        - kind: reframe
          said: ["youd make a great teacher", "you have a gift for explaining", "maybe fixing things is your thing", "ever thought of plumbing", "sounds like u like helping people solve problems", "that diagram shows real talent"]
          answer: "It was a good diagram, it had arrows. I go cold when it turns into a job title. But showing someone how a thing works, I could do all day."
        - kind: reframe
          said: ["a good day is enough", "small things are what life is made of", "you can just enjoy it", "it doesnt need to mean anything big", "time u enjoy isnt wasted", "meaning is in little moments like that"]
          answer: "It was a nice twenty-five minutes until I asked it where it saw itself in five years. I could have just left it alone."
        - kind: validate
          said: ["sad that you cant let yourself enjoy it", "thats a lot of pressure to put on every day", "must be tiring waiting for the big thing", "i get wanting something that feels like yours", "its hard feeling like life hasnt started", "sorry even the good bits feel empty"]
          answer: "It's like living in a waiting room. Even when there's something good in the magazine, I've got one ear out for my name."
        - kind: me_too
          said: ["i never found a calling either", "i love helping customers like that too", "same, i lose hours fixing stuff", "i kept waiting for my passion as well", "best bit of my job is the small stuff too", "i always feel like im killing time"]
          answer: "You too. I'd assumed everyone else had been tapped on the shoulder at some point, and was too polite to mention it."
        - kind: explore
          said: ["which part did you enjoy?", "what made you forget lunch", "how did it feel helping her", "was it the puzzle or the person", "what did u like about it", "what was the best moment"]
          answer: "When her face changed, and she saw she could do it herself. I like explaining how things work. I hadn't counted it, because it isn't the name of a job."
        - kind: explore
          said: ["what would a calling even feel like?", "how would you know if u found it", "who says you have to be born for something", "why does it need to be a calling", "what would count then", "what are you waiting for exactly"]
          answer: "I always imagined I'd be so absorbed I'd lose track of time and forget to eat. Oh. Well, I'd imagined it with a better salary."
        - kind: explore
          said: ["did she fix the tap?", "what was wrong with her tap", "what did you draw for her", "did she come back", "what did the old lady say", "did the washer fit"]
          answer: "It was only a worn washer, in a size they've stopped making. I drew it in four steps, starting with “water OFF”. I don't know yet how she got on. I keep looking at the door."
    - confides: "I'd always assumed she was born behind that counter, with the pencil already in her hair. I lost count of the wing nuts and had to start again."
      topics:
        - kind: reframe
          said: ["she was a drifter too", "she had no plan either and look at her", "midwife to caravans to hinges, thats drifting", "your boss is proof u can wander and land", "she found it by accident", "at your age she hadnt landed either"]
          answer: "She was forty-four when she came in for the hinge. By my own rules I'd have written her off twenty years before she got here."
        - kind: reframe
          said: ["it only looks like a path afterwards", "youre just in the middle of your story", "she probably felt lost during the caravans", "ur comparing your middle to her ending", "it didnt feel worked out at the time", "this is your caravan phase"]
          answer: "She said she cried in most of them. So this might be my caravans. That's a bit different from being the end."
        - kind: common_humanity
          said: ["most people change careers a few times", "hardly anyone goes in a straight line", "loads of ppl fall into their job", "everyone zigzags", "my dad had six trades before he settled", "trying things is how people find their way"]
          answer: "The man who brings our paint was a monk, it turns out. I'm starting to wonder who all these people with paths actually are."
        - kind: reframe
          said: ["two years isnt for ever", "youre too young to call yourself a drifter", "you just havent landed yet", "exploring isnt drifting", "u cant know how it turns out", "theres more options than land or drift"]
          answer: "For a drifter I've not covered much ground. Same shop, same bus, never late. \"For ever\" may be a lot to get out of two summers."
        - kind: joke
          said: ["your hinge is out there somewhere", "maybe try caravans next lol", "so life hinges on a hinge", "keep an eye out for hinges", "midwife to hardware, still doing deliveries", "ur in the right shop for finding a hinge"]
          answer: "I've counted eleven hundred of them today and felt nothing. But I'll go on giving each one a fair look."
        - kind: validate
          said: ["its scary not knowing if itll work out for you", "the middle bit feels awful", "hard to hear success stories when ur lost", "feeling adrift is lonely", "i get why it seems easy for her to laugh", "that fear of never landing is heavy"]
          answer: "I wouldn't mind the wandering at all if someone could show me the last page. I'd give it straight back."
        - kind: me_too
          said: ["ive had five careers", "i fell into my job by accident too", "i drifted til 35", "same, i feel like a drifter", "i went from chef to bus driver to IT", "im still wandering myself"]
          answer: "Another one with a wiggly line. When you say it, it sounds like an interesting life. I'd like to hear mine in that voice."
        - kind: explore
          said: ["how did she feel back then?", "did you ask if she felt lost too", "what else did she say", "did she know it would work out", "does she regret the other jobs", "what was it like for her in between"]
          answer: "She says she felt a complete fool from thirty to forty-four, and wouldn't give back a year. Apparently midwifery is all you need for dealing with builders."
        - kind: explore
          said: ["why would it work for her but not you?", "whats the difference between you two", "what makes u so sure youre a drifter", "how do you know you wont land", "who says its one or the other", "why are you the exception"]
          answer: "The only difference I can find is that she's sixty-three and I know how hers comes out. It isn't much of a case. I'd have been marked down for it."
        - kind: explore
          said: ["how did she end up owning the shop?", "what happened with the hinge", "how do you get from a hinge to a shop", "why did she stop being a midwife", "why did she stay here", "how did she get into hardware"]
          answer: "She'd had enough of nights, and then of caravans. The old owner couldn't find her hinge, so she sorted the drawer for him, and he asked if she was free Saturdays. She says she never did decide."
    - confides: "Against Furniture Restoration I've put \"might like it and be bad at it\". Against Geology it just says \"rocks\". It took me three weekends."
      topics:
        - kind: reframe
          said: ["it doesnt have to be for life", "you can change your mind again", "a course isnt a marriage", "no choice is forever", "ur only picking whats next", "you dont have to choose a whole life by friday"]
          answer: "I've been reading \"ten weeks, Tuesdays\" as \"till death\". The prospectus doesn't actually ask for that anywhere."
        - kind: reframe
          said: ["youre allowed to be wrong twice", "law wasnt a mistake it was a try", "getting it wrong is how u find out", "you survived quitting once", "be wrong ten times, who cares", "if you hate it thats useful info"]
          answer: "I don't know who told me you only get one. I've been wrong once, and what happened was I got a job I quite like and a level bed."
        - kind: small_step
          said: ["try something small first", "do a short evening class", "go to a taster session", "volunteer somewhere and see", "test it for a weekend before committing", "dip a toe in, no big signup"]
          answer: "The library wants helpers for its repair café, one Saturday a month. If I hate it, I've lost a Saturday. I've lost those before."
        - kind: small_step
          said: ["add a column for what you like", "make a list of whats right with them", "bin the chart", "ur only looking for flaws", "circle three that sound fun", "go by curiosity not the spreadsheet"]
          answer: "There isn't a column for that. It never crossed my mind. There are three pages that fall open by themselves, so I suppose I know where I'd start."
        - kind: small_step
          said: ["just pick one", "flip a coin and enrol", "sign up before friday", "not choosing is a choice too", "anything beats another year of waiting", "theres no perfect course, go with good enough"]
          answer: "I did pick \"none\" last year, and never put that through the chart. It's got quite a lot wrong with it. A coin might do no worse."
        - kind: small_step
          said: ["pick something with teaching", "what about plumbing, u loved the tap", "do something hands on", "follow the washer thing", "look for a course on fixing stuff", "choose one where you explain things to people"]
          answer: "That tap does keep coming back to me. I'd have to creep up on it, though, without letting it hear the word \"career\"."
        - kind: validate
          said: ["140 options would paralyse anyone", "thats so much pressure on one choice", "no wonder ur stuck after last time", "scary to try again", "that deadline must be stressing you out", "i get being afraid of another wrong turn"]
          answer: "It's the phone call home I can't do twice. Mum said \"oh\" and then asked if I'd eaten. The whole chart is really about that \"oh\"."
        - kind: me_too
          said: ["i make spreadsheets to avoid deciding too", "i switched course twice", "same, i miss the deadline every year", "i was scared to choose again after dropping out", "total overthinker here as well", "ive been wrong like four times"]
          answer: "You too, and you seem to be allowed out. It's nice to meet someone else who knows how much work goes into not deciding."
        - kind: explore
          said: ["is there one you keep going back to?", "which ones sound fun", "what would u pick if you couldnt fail", "any that you secretly like", "what would you try just for a few evenings", "what does your gut say"]
          answer: "There's one on teaching adults, and one on basic plumbing. All I could find wrong with either was \"Thursdays\". I've nothing on on Thursdays."
  life:
    - kind: explore
      said: ["how old are you?", "what age are u", "how long since you left uni", "youre still in your twenties right", "how long have you been at the shop", "when did you drop out"]
      answer: "Twenty-three. I left two years ago last spring and started at the shop that June. I know it's young. It's just the oldest I've been."
    - kind: explore
      said: ["what do your parents think?", "is your family pressuring you", "how did they take you quitting", "was law their idea", "are ur folks supportive", "do they nag about it"]
      answer: "They've been very good, which is awful. Dad tells people I'm taking some time out. Mum's stopped dusting the gap she left for the photo."
    - kind: explore
      said: ["what do you enjoy?", "any hobbies", "what did u love as a kid", "what do you do in your free time", "what are you good at", "what makes you happy"]
      answer: "As a child I took things apart and then made the family sit through how they worked. These days I mend my friends' bikes. Nothing you'd call an interest."
    - kind: explore
      said: ["do you have friends to talk to?", "does anyone know how lost you feel", "do u live alone", "still in touch with uni people", "whos there for you", "have you told anyone this"]
      answer: "I've a room in a shared house, and one good friend from the course, who qualified. I tell her the funny customers and leave this out."
    - kind: explore
      said: ["are you ok for money?", "does the shop pay enough", "do u have student debt", "can you afford to study again", "is the job secure", "can you stay there as long as you need"]
      answer: "It covers the rent and a bit over, and the student loan is just sitting there. Mrs Adeyemi says I can stay till I'm carried out. Nothing's on fire."
    - kind: reframe
      said: ["youre not a failure", "you are more than a career", "your life has already started", "u dont need a plan to be worth something", "youll find your way", "youre doing better than you think"]
      answer: "I've been calling all this \"the time being\". It's been two years, and I suppose I was being in it the whole time."
ru:
  rounds:
    - confides: "Я {сказала|сказал}: «Да есть пара проектов». Стоя между вёдрами и вантузами. А потом ещё и сдачу не ту {дала|дал}."
      topics:
        - kind: reframe
          said: ["не знать это нормально", "ты молодая, все впереди", "жизнь не гонка", "никто не обязан определиться к твоим годам", "пока не знаешь не значит пустое место", "у каждого свой темп, успееш"]
          answer: "У меня чувство, что звонок был и все разошлись по кабинетам. Что в коридоре тоже можно находиться — мысль новая."
        - kind: common_humanity
          said: ["да никто не знает чего хочет", "костюм не значит что он счастлив", "все только делают вид", "может он свою работу ненавидит", "у людей тоже нет никакого пути", "половина твоего курса так же потеряна"]
          answer: "Вид у него, кстати, был серый. Постоял, понюхал доски и сказал, что у нас тут, наверное, спокойно."
        - kind: reframe
          said: ["магазин это нормальная работа", "ничего стыдного в хозяйственном нет", "ты сам себя кормишь, это уже немало", "любой труд достоин уважения", "работа тебя не определяет", "за дюбелями то он к тебе пришел"]
          answer: "На жильё хватает, и полка у него не рухнет благодаря мне. Он же взял по бетону, а у него гипсокартон."
        - kind: compliment
          said: ["уйти с юрфака это смело", "ты уже знаешь чего не хочешь", "молодец что не стала тянуть нелюбимое", "лучше чем быть несчастным юристом", "ты себя послушал, уважаю", "не каждый решится бросить"]
          answer: "На смелость было не похоже, я просто однажды не {смогла|смог} выйти на своей остановке. Но что это не моё, я {знала|знал} точно."
        - kind: sides
          said: ["что значит \"а вообще\", хам", "вот сноб", "какое его дело", "пусть берет дюбеля и идет", "костюм надел и важный", "бестактный вопрос, бесят такие"]
          answer: "Он ещё рукой так обвёл, по полкам. Вряд ли со зла. Но дюбеля я ему {продала|продал} те, что подороже."
        - kind: validate
          said: ["ужасный вопрос, да еще на работе", "тяжело чувствовать себя потерянной", "ох, встретить однокурсника вот так", "больно когда все будто впереди", "неуютно без ответа, понимаю", "хотелось под прилавок залезть наверно"]
          answer: "Я по ответу скучаю больше, чем по юрфаку. Скажешь одно слово, и от тебя отстали."
        - kind: me_too
          said: ["я тоже универ бросил", "мне сорок и я не знаю кем хочу стать", "тоже устроилась на время и пять лет прошло", "ненавижу вопрос чем занимаешься", "я так одноклассницу на кассе встретила", "сам без понятия чего хочу"]
          answer: "И ты? Нам бы карточки напечатать и молча выдавать. Приятно встретить ещё кого-то без ответа в одно слово."
        - kind: explore
          said: ["а почему ты ушел с юрфака?", "из за чего бросила", "тебе там хоть нравилось?", "что случилось на третьем курсе", "жалеешь что ушла?", "зачем вобще на юриста пошел"]
          answer: "В семнадцать сказали: хорошо споришь, иди в юристы. А на практике я {посмотрела|посмотрел} на старших и не {захотела|захотел} ни одного их дня."
        - kind: explore
          said: ["а в магазине тебе нравится?", "работа сама по себе как", "тебе там плохо?", "если б не спрашивали, тебя бы устраивало?", "каково там работать", "почему задержался на два года"]
          answer: "Вообще-то нравится, только я это скрываю. По воскресеньям живот не болит. Плохо бывает, лишь когда заходят знакомые."
        - kind: explore
          said: ["и что ты ему ответила?", "что сказал на это", "как выкрутился", "а он что в ответ", "чем разговор кончился", "правду ему сказала?"]
          answer: "Что есть пара проектов. Он сказал: «Круто, круто» — и попросил пакет. По-моему, можно было ответить «пиратствую», он бы не заметил."
    - confides: "Я на эти два тома месяц не {обедала|обедал}. Закладки кончаются на середине второго, и я помню, на какой странице."
      topics:
        - kind: reframe
          said: ["ты же соседке холодильник выбил", "претензия то сработала", "скажи соседке что все впустую", "твои знания уже помогли человеку", "без диплома а магазин прогнула", "за стеной гудит доказательство"]
          answer: "Привезли за четыре дня и ещё извинялись. Она теперь зовёт его моим. Да, для пустого места он довольно громко гудит."
        - kind: reframe
          said: ["знания то остались", "диплом это просто бумажка", "выученное никто не отнимет", "голова важнее корочки", "эти навыки везде пригодятся", "учеба зря не бывает"]
          answer: "Мелкий шрифт я теперь читаю везде, не могу остановиться. Договор на интернет — с удовольствием. Этого в деканате назад не потребовали."
        - kind: reframe
          said: ["зато ты понял что это не твое", "лучше три года чем тридцать", "отрицательный результат тоже результат", "впустую было бы доучиваться через силу", "теперь не будешь гадать", "ты узнала чего не хочешь"]
          answer: "Не поступи я тогда, {стояла|стоял} бы за тем же прилавком и {думала|думал}: эх, надо было в юристы. Хоть это мне не грозит."
        - kind: reframe
          said: ["эти годы все равно твоя жизнь", "ты повзрослела, людей встретила", "незаконченное не значит пустое", "не бывает либо все либо ничего", "это время тебя сформировало", "три года жизни это не дыра"]
          answer: "Я там {научилась|научился} варить суп, один раз {влюбилась|влюбился} и {нашла|нашёл} лучшую подругу. И всё это {списала|списал} вместе с земельным правом."
        - kind: joke
          said: ["зато диван стоит ровно", "гражданское право тебя буквально поддерживает", "лучшее применение учебникам))", "спишь на прочной правовой базе", "ну ножка то из них вышла", "не впустую, мебель держится"]
          answer: "И ведь по высоте один в один. Такой опоры я от гражданского права за три курса не {видела|видел}."
        - kind: small_step
          said: ["можно же восстановиться", "доучись заочно", "возьми справку о неоконченном высшем", "пиши людям претензии за деньги", "иди помощником юриста", "впиши эти годы в резюме"]
          answer: "В деканате лежит моя справка об обучении, я за ней так и не {зашла|зашёл}. Назад не хочу, а вот забрать, может, стоит. Всё-таки было."
        - kind: validate
          said: ["обидно столько вложить и без диплома", "жалеть об этих годах можно", "три года жалко, понимаю", "грустно так лежать и читать корешки", "тяжело носить это сожаление", "сочувствую, дорого тебе это далось"]
          answer: "Я ведь {пахала|пахал}, вот чего никто не представляет. Слышат «бросить» и думают про прогулы. Хочется просто пожалеть об этом, без выговора."
        - kind: me_too
          said: ["я тоже не доучился", "ушла с четвертого курса", "у меня тоже учебники до сих пор лежат", "два года меда и никакой корочки", "сам без диплома а знания пригодились", "мне тоже казалось что годы выкинула"]
          answer: "И у тебя. Странно, твои годы мне пустыми совсем не кажутся. Интересно, что такого особенного в моих."
        - kind: explore
          said: ["а что ты оттуда вынес?", "что осталось с тобой", "чему то полезному научилась?", "что ты теперь умеешь", "неужели совсем ничего не дало", "что тебе дали эти три года"]
          answer: "Умею написать такую претензию, что перезванивает директор. И точно знаю, что не хочу писать их всю жизнь. Не попробовав, я бы не {поверила|поверил}."
        - kind: explore
          said: ["а что было в претензии?", "как ты добилась обмена", "что за история с холодильником", "расскажи про претензию", "почему ей не меняли холодильник", "откуда ты знал что писать"]
          answer: "Магазин месяц уверял, что холодильник и не должен морозить сильнее. Я {написала|написал} одну страницу: две статьи и срок. Двадцать минут, и даже подглядывать никуда не пришлось."
        - kind: explore
          said: ["и на какой странице?", "где кончаются закладки", "что было на той странице", "на чем ты остановилась", "почему именно там бросил", "какая это страница"]
          answer: "На четыреста шестой. Глава про прекращение обязательства невозможностью исполнения. Я ещё тогда {оценила|оценил}."
    - confides: "Она этот кусок крана ещё и помыла, прежде чем нести. Свой бутерброд я {нашла|нашёл} в четыре и {заметила|заметил}, что напеваю."
      topics:
        - kind: reframe
          said: ["ты про обед забыл, это подсказка", "раз время пролетело значит нравится", "похоже на состояние потока", "присмотрись к этой искре", "у тебя же глаза горели", "когда тянут время про еду не забывают"]
          answer: "На юрфаке я про обед не {забыла|забыл} ни разу. Я о нём с первой пары {думала|думал}. Пожалуй, это можно приобщить к делу."
        - kind: compliment
          said: ["ты бабушке день спасла", "для нее это было важно", "какой ты добрый", "ты ей сантехника сэкономил", "столько возиться за 12 рублей, золото а не человек", "помочь старушке это не зря"]
          answer: "У неё с марта под краном кастрюля, а мастер запросил полпенсии. Пакет со схемой она сложила, как грамоту."
        - kind: reframe
          said: ["никто не рождается для одного дела", "призвание это миф", "работа не обязана быть судьбой", "озарения почти ни у кого не бывает", "дело жизни вырастает из мелочей", "можно и без призвания жить хорошо"]
          answer: "Я-то жду чего-то с фанфарами. Мне и в голову не приходило, что оно может просто капать."
        - kind: reframe
          said: ["из тебя вышел бы учитель", "у тебя талант объяснять", "может чинить это твое", "не думала про сантехнику", "тебе явно нравится помогать людям разбираться", "схему нарисовать не каждый сможет, это дар"]
          answer: "Схема была хорошая, со стрелочками. Как только это называют профессией, я холодею. А показывать, как что работает, могу хоть весь день."
        - kind: reframe
          said: ["хороший день это уже достаточно", "жизнь из таких мелочей и состоит", "можно просто порадоваться", "не все должно быть великим", "время в удовольствие не потеряно", "смысл как раз в маленьком"]
          answer: "Отличные были двадцать пять минут, пока я не {спросила|спросил}, кем они видят себя через пять лет. Можно было их не трогать."
        - kind: validate
          said: ["грустно что ты не даешь себе радоваться", "какое давление на каждый день", "устаешь наверно ждать того самого", "понимаю, хочется своего дела", "тяжело когда жизнь будто не началась", "жаль что даже хорошее не в счет"]
          answer: "Живу как в очереди. Даже если разговор с соседом интересный, одним ухом слушаю, не вызывают ли."
        - kind: me_too
          said: ["я тоже призвания не нашел", "сама люблю так с покупателями возиться", "тоже залипаю когда что то чиню", "я тоже все ждала дело жизни", "у меня в работе тоже лучшее это мелочи", "вечно кажется что тяну время, как тебе"]
          answer: "И ты. Мне казалось, всех остальных в какой-то момент тронули за плечо, а они из деликатности не рассказывают."
        - kind: explore
          said: ["что именно тебе понравилось?", "из за чего ты про обед забыла", "что ты чувствовал когда помогал", "тебя задачка увлекла или человек", "какой момент был самый приятный", "что в этом зацепило"]
          answer: "Когда у неё лицо переменилось: поняла, что справится сама. Я люблю объяснять, как что устроено. Только в расчёт это не {брала|брал}: профессии-то такой нет."
        - kind: explore
          said: ["а как должно ощущаться призвание?", "как ты его узнаешь", "кто сказал что оно обязательно", "зачем именно дело всей жизни", "а что бы считалось", "чего ты ждешь конкретно"]
          answer: "Ну, это когда так увлечёшься, что время не замечаешь и поесть забываешь. Так. Ну, я это {представляла|представлял} с другой зарплатой."
        - kind: explore
          said: ["она починила кран?", "а что было с краном", "что ты ей нарисовала", "она потом приходила?", "что сказала старушка", "прокладка подошла?"]
          answer: "Прокладка стёрлась, а размер старый, таких уже не делают. На схеме четыре шага, первый — «перекрыть воду». Как она справилась, пока не знаю. Всё поглядываю на дверь."
    - confides: "Мне всегда казалось, что она так и родилась за прилавком, с карандашом за ухом. Гайки пришлось пересчитывать заново."
      topics:
        - kind: reframe
          said: ["так она тоже болталась", "у нее тоже не было плана", "акушерка пуховики петли, чем не метания", "хозяйка живой пример что можно найти позже", "она же случайно нашла", "в твои годы у нее тоже не сложилось еще"]
          answer: "За петлёй она зашла в сорок четыре. По моим правилам её следовало списать лет за двадцать до этого."
        - kind: reframe
          said: ["путь видно только задним числом", "ты просто в середине истории", "она в пуховиках тоже не знала чем кончится", "ты сравниваешь свое начало с ее итогом", "тогда у нее тоже была каша", "это твой период пуховиков"]
          answer: "Говорит, ревела в них каждый вечер. Так, может, у меня сейчас пуховики. Это всё-таки не то же самое, что конец."
        - kind: common_humanity
          said: ["почти все меняют профессию", "по прямой никто не идет", "многие находят свое случайно", "мало кто работает по диплому", "мой отец шесть работ сменил", "все ищут методом тыка"]
          answer: "Водитель, который возит нам краску, оказался бывшим дирижёром. Начинаю сомневаться, что люди с путём вообще встречаются."
        - kind: reframe
          said: ["два года это не вся жизнь", "рано на себе крест ставить", "ты просто еще не нашла", "искать не значит болтаться", "ты не знаешь как сложится", "людей не два сорта"]
          answer: "Болтаюсь я, надо сказать, вяло: один магазин, один автобус, без опозданий. Из двух осеней «всю жизнь», пожалуй, не выведешь."
        - kind: joke
          said: ["твоя петля тебя еще ждет, дверная", "может пуховики попробовать))", "зайди куда нибудь за шурупом", "главное почаще ходить за фурнитурой", "из акушерок в крепеж это сильно", "ну ты хотя бы уже в нужном магазине"]
          answer: "Я сегодня {пересчитала|пересчитал} весь крепёж, и нигде не ёкнуло. Но буду и дальше вглядываться в каждую гайку."
        - kind: validate
          said: ["страшно не знать сложится ли у тебя", "в середине всегда паршиво", "тяжело слушать чужие истории успеха", "одиноко так болтаться", "ей то легко смеяться, понимаю", "давит этот страх так и не найти"]
          answer: "Я бы и не против поплутать, если бы мне показали последнюю страницу. Я сразу верну."
        - kind: me_too
          said: ["я пять профессий сменила", "тоже попал на работу случайно", "я до 35 болтался", "я тоже из вторых похоже", "был поваром, водителем, теперь в айти", "сама до сих пор ищу"]
          answer: "Ещё один человек с зигзагом. Причём у тебя это звучит как интересная жизнь. Вот бы мою кто таким голосом рассказал."
        - kind: explore
          said: ["а каково ей было тогда?", "она тоже чувствовала себя потерянной?", "что она еще рассказала", "она знала что все сложится?", "она жалеет о прошлых работах", "спрашивал как она это пережила"]
          answer: "Говорит, с тридцати до сорока четырёх чувствовала себя полной дурой и ни года бы не отдала. После роддома, мол, никакой прораб не страшен."
        - kind: explore
          said: ["почему у нее может а у тебя нет?", "чем ты от нее отличаешься", "с чего ты взяла что ты из вторых", "откуда знаешь что не найдешь", "кто сказал что только два варианта", "почему ты исключение"]
          answer: "Разница пока одна: ей шестьдесят три, и я знаю, чем у неё кончилось. Доказательная база слабая. На семинаре бы не приняли."
        - kind: explore
          said: ["а как она стала хозяйкой?", "что за история с петлей", "как от петли дошло до магазина", "почему она ушла из акушерок", "почему она тут осталась", "как она попала в крепеж"]
          answer: "Устала от ночных смен, потом от рынка. А тут прежний хозяин не мог найти ей петлю, она разобрала ему ящик, и он позвал помогать по субботам. Говорит, так ничего и не решала."
    - confides: "Напротив реставрации мебели у меня стоит «вдруг понравится, а не получится». Напротив геологии просто «камни». Три выходных на это ушло."
      topics:
        - kind: reframe
          said: ["не обязательно на всю жизнь", "передумать можно всегда", "курсы это не брак", "ни один выбор не навсегда", "ты выбираешь только следующий шаг", "не надо к пятнице решать всю судьбу"]
          answer: "Там написано «десять недель по вторникам», а я читаю «пожизненно». В каталоге такого срока вообще-то нет."
        - kind: reframe
          said: ["ошибаться можно и второй раз", "юрфак был не ошибкой а пробой", "без ошибок не найдешь", "один раз пережила и еще переживешь", "да хоть десять раз ошибись", "не понравится, тоже результат"]
          answer: "Не помню, кто мне сказал, что попытка одна. От первой ошибки у меня сносная работа и ровный диван."
        - kind: small_step
          said: ["попробуй что то маленькое", "возьми короткий курс", "сходи на пробное занятие", "поволонтерь где нибудь", "мастер класс на выходных, без обязательств", "сначала потрогай а потом решай"]
          answer: "В кружок «Сделай сам» при библиотеке ищут помощника, раз в месяц по субботам. Не понравится — потеряю субботу. Субботы я и раньше {теряла|терял}."
        - kind: small_step
          said: ["добавь графу что нравится", "выпиши плюсы", "выкинь эту таблицу", "ты ищешь одни минусы", "отметь три самых интересных", "иди за любопытством а не за экселем"]
          answer: "Такой графы нет, мне и в голову не пришло. Хотя в трёх местах каталог уже открывается сам, так что ясно, откуда начинать."
        - kind: small_step
          said: ["просто выбери любой", "кинь монетку", "запишись до пятницы", "не выбирать это тоже выбор", "что угодно лучше чем еще год ждать", "идеального нет, бери нормальный"]
          answer: "В прошлом году я {выбрала|выбрал} «ничего», и его-то через таблицу не {прогнала|прогнал}. А там много что не так. Монетка вряд ли справится хуже."
        - kind: small_step
          said: ["иди туда где надо объяснять", "может сантехника, вспомни кран", "выбери что то руками", "посмотри педагогику", "ищи курс про ремонт", "вспомни старушку и от этого пляши"]
          answer: "Тот кран у меня из головы не идёт. Только подбираться надо тихо, чтобы он не услышал слова «карьера»."
        - kind: validate
          said: ["от 140 вариантов любой зависнет", "какое давление на один выбор", "понятно что после юрфака страшно", "боязно пробовать снова", "еще и срок поджимает, сочувствую", "понимаю этот страх опять промахнуться"]
          answer: "Я второй раз не вынесу звонка домой. Мама тогда сказала «ясно» и спросила, есть ли у меня шапка. Вся таблица из-за этого «ясно»."
        - kind: me_too
          said: ["я тоже таблицы делаю вместо решения", "дважды меняла специальность", "тоже каждый год пропускаю запись", "после отчисления боялся выбирать", "сама такая, все взвешиваю до упора", "я раза четыре ошибался"]
          answer: "И ты, и ничего, на свободе. Приятно говорить с тем, кто знает, сколько труда уходит на то, чтобы не решить."
        - kind: explore
          said: ["есть такой к которому возвращаешься?", "какие кажутся интересными", "что бы выбрал если б нельзя было провалиться", "что то втайне нравится?", "что бы попробовала на пару вечеров", "к чему душа лежит"]
          answer: "Есть про обучение взрослых и есть сантехника для начинающих. В графе у обоих только «по четвергам». По четвергам я ничем не {занята|занят}."
  life:
    - kind: explore
      said: ["сколько тебе лет?", "ты же еще совсем молодой?", "давно ушла из универа", "какой у тебя возраст", "сколько ты уже в магазине", "когда бросил учебу"]
      answer: "Двадцать три. Документы {забрала|забрал} два с лишним года назад, с того же лета в магазине. Знаю, что это мало. Просто старше я ещё не {бывала|бывал}."
    - kind: explore
      said: ["а родители что?", "семья давит?", "как дома приняли что ты бросила", "юрфак это их идея была?", "родные поддерживают?", "пилят тебя?"]
      answer: "Держатся, и это хуже всего. Папа всем говорит, что я в академе. Мама перестала протирать место в серванте, оставленное под диплом."
    - kind: explore
      said: ["а что ты любишь?", "хобби есть?", "чем в детстве увлекался", "что делаешь в свободное время", "что у тебя хорошо получается", "что тебя радует"]
      answer: "В детстве {разбирала|разбирал} будильники и {читала|читал} родне лекции, как они устроены. Сейчас чиню знакомым велосипеды. Увлечений, в общем, никаких."
    - kind: explore
      said: ["друзья у тебя есть?", "кто нибудь знает как тебе", "ты одна живешь?", "с однокурсниками общаешься", "с кем можешь поговорить", "кому то об этом рассказывал"]
      answer: "Снимаю комнату. Есть подруга с курса, она доучилась. Ей я рассказываю про смешных покупателей, а это пропускаю."
    - kind: explore
      said: ["денег хватает?", "в магазине нормально платят", "на учебу есть средства?", "работа надежная?", "жить есть на что", "тебя оттуда не гонят?"]
      answer: "На комнату хватает, и немного остаётся. Нелли Ивановна говорит, работай хоть до пенсии. В общем, нигде не горит."
    - kind: reframe
      said: ["ты не неудачник", "ты больше чем профессия", "твоя жизнь уже идет", "ценность не в дипломе и не в плане", "найдешь ты свое", "у тебя все лучше чем тебе кажется"]
      answer: "Я всё это называю «пока». А этому «пока» третий год, и, похоже, я в нём всё время {жила|жил}."
