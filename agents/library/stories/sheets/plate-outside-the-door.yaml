# Model-written.
en:
  rounds:
    - confides: "I wait round the corner afterwards, to hear the door open. He's taller than the top mark by a foot, and I never got to write it down."
      topics:
        - kind: validate
          said: ["you must miss him so much", "it hurts to have him so close and out of reach", "being shut out by your own child is heartbreaking", "those pencil marks must ache", "you sound so worried about him", "that silence must be agony"]
          answer: "I do miss him. He used to follow me round the house telling me about sharks. I used to wish he'd stop for a minute."
        - kind: compliment
          said: ["you still bring him dinner every night", "that plate is love", "a failed parent wouldn't keep knocking", "you haven't given up on him", "he knows you care, you keep feeding him", "you're there and giving him space, that's good parenting"]
          answer: "It's the one thing he still accepts from me, so I put everything into it. I've started doing garnishes."
        - kind: reframe
          said: ["him struggling doesn't mean you failed", "this isn't your fault", "parenting isn't pass or fail", "one bad patch doesn't erase eighteen years", "you can't control everything he goes through", "a failure wouldn't care this much"]
          answer: "I've taken since November and marked the whole paper on it. There were a good few years in there when he seemed to like it here."
        - kind: common_humanity
          said: ["lots of teenagers shut their parents out", "eighteen is a hard age", "it's a phase, he'll come round", "boys that age go quiet", "so many families go through this", "give him time, he's still growing up"]
          answer: "People do say they come back. I'd manage better if someone could tell me roughly which year."
        - kind: reframe
          said: ["he's probably hurting, it's not about you", "he might be ashamed about dropping out", "sounds like he could be depressed", "he's hiding from the world, not from you", "maybe he feels like the failure", "he's lost and doesn't know how to say it"]
          answer: "He couldn't look at me the day he left. I took it for sulking. We may be on either side of that door thinking the same word."
        - kind: reframe
          said: ["he still eats your food", "he feels safe at home", "he's under your roof, that's something", "taking the plate is a kind of answer", "he chose to stay with you", "at least you know where he is"]
          answer: "It does come back empty, all but the mushrooms. He lines them up on the rim, as he always has. It's nearly a letter."
        - kind: small_step
          said: ["tell him you love him through the door", "let him know you're there when he's ready", "send him a text", "don't push, just keep showing up", "say goodnight even if he doesn't answer", "be patient and keep the door open"]
          answer: "I generally just say \"Food.\" I could try adding a \"night, love\" and walking off before it needs a reply."
        - kind: explore
          said: ["what happened at college?", "why did he drop out?", "do you know what's wrong?", "did something happen in november?", "did you two have a fight?", "when did he stop talking?"]
          answer: "He'd stopped going weeks before I knew, he was sitting in the bus station. I said some loud things about his future. He's never told me why."
        - kind: explore
          said: ["what was he like as a boy?", "were you close before?", "what did you use to do together?", "what's he into?", "tell me about him", "why do the marks stop at twelve?"]
          answer: "Funny, and never quiet. Mad on anything that lived in the sea. At twelve he said measuring was for babies, and I thought, well, next year."
        - kind: me_too
          said: ["my son did the same", "my daughter barely speaks to me", "i was that kid in the bedroom", "i shut my parents out at that age", "we went through this with ours", "i dropped out too and hid from my mum"]
          answer: "So you know that door, from one side or the other. It helps to hear from someone who does. It's very quiet on this landing."
        - kind: explore
          said: ["does he answer when you knock?", "what happens after you knock?", "why only knock once?", "does he say anything at all?", "when did he last speak to you?", "have you tried going in?"]
          answer: "I used to knock till he answered, and what I got was \"What.\" So now it's once. Some nights there's a \"ta\" through the wood, and I live on that for days."
    - confides: "I stood there with the fridge open till it beeped. It's the first time I'd seen him in a good light for a week, and he needs a haircut."
      topics:
        - kind: reframe
          said: ["he can be right about this without it all being wrong", "one complaint isn't his whole childhood", "he didn't say you did everything wrong", "from the very beginning is a huge leap", "that's about lately, not always", "you got plenty right too"]
          answer: "He didn't say \"from the beginning\", it's true. He said one sentence, and I went and fetched the baby photos as evidence."
        - kind: reframe
          said: ["he actually told you how he feels", "that's an opening", "he's asking you to see him", "it means he wants a connection", "he just gave you a clue", "he was honest, so he still cares what you think"]
          answer: "It's the longest thing he's said since November. I've been so busy bleeding, I hadn't noticed it was more or less instructions."
        - kind: reframe
          said: ["you ask because you're worried", "any parent would ask about plans", "your questions come from love", "it's natural to be scared for his future", "you meant well", "he hears pressure but it's care"]
          answer: "It leaves me as \"I'm frightened for you\" and arrives as \"Any plans?\" Something happens to it on the way."
        - kind: small_step
          said: ["talk to him about something else", "no more questions about plans for a while", "ask about his games or music", "just chat about nothing", "next time just offer him a sandwich", "be curious about him, not his future"]
          answer: "I'd have to think what I used to say. We once did a whole car journey on whether a crab could use a lift. I could aim for that sort of level."
        - kind: small_step
          said: ["tell him he has a point", "say sorry for that bit", "admit it and say you miss him", "tell him you love him however he turns out", "thank him for being honest", "a simple apology could go far"]
          answer: "\"You had a point\" I could manage, if I can stop there. My apologies tend to end in \"so have you thought about September\"."
        - kind: reframe
          said: ["you can change it from here", "it's not too late", "you listened instead of getting defensive", "good parents make mistakes and adjust", "now you know, you can do it differently", "no parent gets it all right"]
          answer: "I didn't argue, at least. I had \"after all I've done\" right there in my mouth, and I swallowed it."
        - kind: validate
          said: ["ouch, that must have stung", "that's a hard thing to hear from your child", "what a gut punch at one in the morning", "it hurts most when there's some truth in it", "you finally saw him and it went like that", "i'm sorry, that cut deep"]
          answer: "He didn't even say it angrily, that's what went in. He said it like someone reading out a bus time."
        - kind: explore
          said: ["which part of it is true?", "do you think he's right?", "has it always been that way?", "when did the questions start?", "is that really all you talk about?", "what do you recognise in it?"]
          answer: "Since the exams, nearly everything I've said to him has had a question mark on it. That's two years. It isn't eighteen."
        - kind: explore
          said: ["what did you really want to say?", "what do you wish you'd said?", "what would you like him to know?", "what are you afraid of for him?", "what did you say back?", "if you could redo it what would you say?"]
          answer: "That it was nice to see him. That's all I felt when the light came on. Then I thought, quick, I may not get another chance, and wasted it."
        - kind: sides
          said: ["that was harsh of him", "he's being unfair", "teenagers say cruel things", "it's a reasonable question, he lives there", "he doesn't see all you do", "don't take an angry kid's word as gospel"]
          answer: "It wasn't entirely fair, and he did take all the milk. But I can't get properly cross. He looked so tired saying it."
        - kind: me_too
          said: ["my kid said something like that to me", "i felt that way about my parents", "i interrogate mine too", "my dad only ever asked about grades", "i said the same to my mum and still loved her", "same, every chat turns into nagging"]
          answer: "So it's been said in your kitchen too. Perhaps it's something that gets said in families, and isn't always the last thing."
        - kind: explore
          said: ["what do you think you did wrong?", "what was so wrong from the beginning?", "all of it? like what?", "which mistakes do you mean?", "did you get anything right?", "what do you blame yourself for?"]
          answer: "Working late, the swimming badges, saying \"nearly\" about a B. At this hour even the dummy's on the list. I did do all the voices at bedtime. I can't find fault with the voices."
    - confides: "I'd seen her by the yoghurts and tried to hide in tinned fish. I've said \"considering his options\" so often it's worn smooth."
      topics:
        - kind: common_humanity
          said: ["even she has one who doesn't call", "every family has something", "so many parents are quietly worried", "nobody's family is as perfect as it sounds", "she's hurting too", "people only advertise the good bits"]
          answer: "I never even knew there was trouble with the older one. He's just been dropping out of the Christmas card, a bit at a time."
        - kind: reframe
          said: ["same mother, two different kids", "did she pass or fail then?", "it's not all down to parenting", "children are their own people", "she raised both the doctor and the distant one", "he isn't your report card"]
          answer: "I wouldn't say she passed with one and failed with the other. And at eighteen I was unspeakable. Nobody could have marked me then."
        - kind: reframe
          said: ["he's only eighteen, he hasn't turned out yet", "his story isn't finished", "lots of people find their way later", "it's not a race", "dropping out isn't the end", "way too early for a verdict"]
          answer: "I keep opening the oven and announcing that it hasn't risen. I didn't find what I do till I was twenty-nine."
        - kind: reframe
          said: ["nobody is judging you", "people are busy with their own worries", "all she saw was another parent", "who cares what they think", "no one can see anything", "she wasn't looking down on you"]
          answer: "All anyone could see was a person with a lot of frozen pizza. I'm the one who thought it was written on the trolley."
        - kind: reframe
          said: ["she turned back to tell you that", "she was reaching out", "she trusted you with something painful", "that was her saying me too", "she dropped the act for you", "what a kind thing to admit"]
          answer: "She could have kept rolling, she'd won. She said it to the cereal, quite quietly. I think it cost her something."
        - kind: reframe
          said: ["medicine isn't the only way to turn out well", "success isn't a degree", "a kind son is a good outcome", "don't compare him to her daughter", "he has his own path", "there's a lot between doctor and failure"]
          answer: "He carries spiders out in a glass, even now, at three in the morning. I find the glass. There's no way to drop that into conversation."
        - kind: small_step
          said: ["ask her for a coffee", "message that mum", "you two could talk honestly", "find other parents going through it", "tell her the truth next time", "she might need a friend too"]
          answer: "I've still got her number from the nativity. I could send \"Ours doesn't come out of his room.\" It'd be a relief to say it to someone."
        - kind: validate
          said: ["those run-ins are excruciating", "hearing about other people's kids must sting", "it's hard having to cover for him", "that shame is heavy", "ugh, the bragging in the aisle", "you must dread being asked"]
          answer: "I said \"How wonderful\" and meant it, and wanted to lie down in the freezer. Those two used to share a paddling pool."
        - kind: explore
          said: ["what were you like at eighteen?", "had you turned out at his age?", "did you have it figured out then?", "were your parents to blame for your choices?", "how were you as a teenager?", "did you talk to your parents at that age?"]
          answer: "Vile. I wore one coat for a year and spoke to my father through my mother. It had very little to do with them, now I think of it."
        - kind: explore
          said: ["what did you say to her?", "how did you feel when she said that?", "do you think she failed?", "did it surprise you?", "what happened with her older one?", "why do you think she told you?"]
          answer: "I said, \"Oh, I'm sorry,\" and we both looked at the bran flakes. She didn't say why. I only thought, you poor thing. Not a word about failing."
        - kind: me_too
          said: ["i dread those questions too", "i have a cover line about my son as well", "i was a late bloomer myself", "my parents had to explain me to people", "same, everyone else's kids are thriving", "i hide from school mums too"]
          answer: "You know that aisle too, then. If we all said the true thing, nobody would ever get their shopping done."
    - confides: "I've watched that octopus nine times on my own since. I didn't dare move while he was showing me, I had a pan boiling over."
      topics:
        - kind: reframe
          said: ["wednesday still happened", "a closed door doesn't cancel it", "those four minutes were real", "it didn't mean nothing", "you're not where you were", "that was progress, thursday can't erase it"]
          answer: "A month ago I'd have given a kidney for four minutes. I had them one day, and I've already tried to take them back to the shop."
        - kind: reframe
          said: ["he wanted to share something with you", "the octopus was him reaching out", "he saw it and thought of you", "showing you a video is teen for i love you", "he came to you by himself", "he chose to stay in the kitchen"]
          answer: "He'd saved it, actually. It was from a week before. He'd been carrying an octopus around for me for a week."
        - kind: reframe
          said: ["he washed the plate", "a clean plate is a thank you", "he even did his dish, that's new", "washing up was his way of saying something", "don't overlook the plate", "he's noticing what you do for him"]
          answer: "Both sides, too. He's never knowingly done the back of a plate in his life."
        - kind: reframe
          said: ["the walk was just too much too soon", "go at his pace", "two steps forward, one back", "it'll come in little bits", "he said no to a walk, not to you", "he needed to retreat after opening up"]
          answer: "It's like having a deer come into the garden, and running out with a saddle. He may only have had the four minutes in him."
        - kind: small_step
          said: ["send him an octopus video back", "find a funny clip for him", "reply with a meme", "meet him where he is, animal videos", "text him a sea creature fact", "share something small with no strings"]
          answer: "There's a cuttlefish that does stripes. I could send that with nothing after it. I'd have to sit on my hands."
        - kind: small_step
          said: ["let him come to you", "don't push, just be around", "wait for the next wednesday", "hang about in the kitchen", "keep it light and ask nothing", "leave the invitation open and back off"]
          answer: "I can be found in the kitchen a good deal, doing something slow. I'm not a natural at it, but I've plenty of drawers."
        - kind: validate
          said: ["so disappointing after getting your hopes up", "that door must have hurt", "hope makes it harder", "of course you wanted more", "the back and forth is exhausting", "it stings to be shut out mid sentence"]
          answer: "I'd got as far as which walk. I'd picked the café. I'd had us laughing on a bench by Wednesday midnight."
        - kind: explore
          said: ["what was the octopus doing?", "what were those four minutes like?", "did he smile?", "how did it feel when he showed you?", "what did he say about the video?", "was it a good video?"]
          answer: "It unscrews a jar from the inside and then stays in it. He said, \"Wait, wait, this bit,\" in his old voice. Our arms were touching."
        - kind: explore
          said: ["why do you think he showed you?", "had he done that before?", "what was different on wednesday?", "when did he last do something like that?", "what made him stay?", "would that have happened a month ago?"]
          answer: "Not once since November. I had my hands in the sink and my back to him, and I hadn't asked anything. I suppose that was the difference."
        - kind: compliment
          said: ["it was good that you asked", "you didn't do anything wrong by offering", "he heard the invitation", "you watched it with him, well done", "you keep trying, that matters", "he knows you want his company"]
          answer: "He heard \"Do you fancy a\", at least. There are worse things to have said to you through a door."
        - kind: me_too
          said: ["my teen only talks in videos too", "i sent my mum memes when i couldn't talk", "same, one good day and then nothing", "i always push too fast as well", "it came back slowly with my son", "i live for those few minutes too"]
          answer: "So it goes in crumbs for you too. Nobody tells you that you'll be this grateful for a crumb, or this greedy."
    - confides: "I wrote the long one crying and the short one straight after, with the same pen. His dinner's going cold while I stand here choosing."
      topics:
        - kind: small_step
          said: ["just write one line", "a short note saying i love you", "leave a note with no question in it", "say you're glad he's here and that's all", "mention the octopus", "put a post-it on the plate instead"]
          answer: "\"I like having you here. Good octopus.\" That would fit under the fork."
        - kind: reframe
          said: ["it doesn't have to be fixed tonight", "no letter can solve it all", "this will mend slowly", "there's a lot between everything and nothing", "small steps, not one grand gesture", "it took time to get here and it'll take time back"]
          answer: "I want it over by bedtime, that's the truth. I suppose it's more like the height marks. You never saw it happen on the day."
        - kind: reframe
          said: ["you haven't lost him", "he's right upstairs", "he showed you an octopus this week", "he's eighteen, there are years ahead", "he's still eating your dinners", "a lost son doesn't wash his plate"]
          answer: "He's about nine feet away. I can hear his chair. It's a funny sort of lost, when I know what he's having for tea."
        - kind: small_step
          said: ["don't give him the ultimatum", "bin the job one", "a deadline will push him away", "threats won't help if he's low", "friday will only shut the door harder", "the short letter is fear talking"]
          answer: "I don't even know what happens on Saturday. I'd hardly put him out, I'd take him a plate. That one can go in my pocket."
        - kind: reframe
          said: ["five pages is too much for him", "he'd end up carrying your guilt", "you don't need to apologise for everything", "keep the long letter for yourself", "the primary school isn't the problem", "that much sorry would overwhelm him"]
          answer: "He'd have to come out and comfort me, wouldn't he. And he liked that school. I think that one was mostly for me."
        - kind: small_step
          said: ["don't send either", "just leave the plate tonight", "put both letters in a drawer", "sleep on it first", "take them off the stairs", "dinner is enough for today"]
          answer: "The plate's the only one of the three I'm sure of. The other two could spend a night in the drawer and see how they read."
        - kind: small_step
          said: ["get some advice on how to help him", "talk to a family counsellor", "ring the college or his doctor", "you shouldn't work this out alone", "is there another adult he trusts?", "try a parents' helpline"]
          answer: "I could ring his old tutor, who did say to. I've been not ringing because it would make it real, as if it weren't."
        - kind: small_step
          said: ["give him the apology", "the long letter sounds heartfelt", "send the loving one", "saying sorry could open things up", "keep the best paragraph and give him that", "shorten the apology and leave it"]
          answer: "There's a sentence on page four that's true and doesn't ask him for anything. I might keep that and let the rest go."
        - kind: validate
          said: ["you're desperate to get him back", "you must be so frightened of losing him", "torn between begging and shouting, i get it", "both letters come from love", "not knowing what to do is agony", "you're at the end of your rope"]
          answer: "They're the same letter, really. They both say \"please come out\", one kneeling and one with its hands on its hips."
        - kind: explore
          said: ["what do you most want him to know?", "if you had one sentence what would it be?", "what would be in between the two?", "which letter feels true?", "what do you think he needs to hear?", "what would you want at his age?"]
          answer: "That I like him. Not love, he's had that till it's coming out of his ears. That I'd pick him to sit next to, as he is."
        - kind: me_too
          said: ["i've written letters like that", "i swing between soft and strict too", "my mum left me a note once and i kept it", "i gave an ultimatum and regretted it", "same, i want to fix everything at once", "my parents tried both on me"]
          answer: "So you've known letters like these. It steadies me, that somebody's been on these stairs and is here to mention it."
        - kind: explore
          said: ["what's in the long letter?", "what did you write in five pages?", "what are you apologising for?", "what happened with the primary school?", "what does the letter say?", "why go back that far?"]
          answer: "Moving his school when he was seven, the shouting in November, and everything in between, in order. There's half a page on a hamster. I doubt he remembers most of it."
        - kind: explore
          said: ["why did you write the short one?", "why friday?", "what happens if he doesn't find a job?", "would you really throw him out?", "do you mean the ultimatum?", "why give him a deadline?"]
          answer: "I got frightened by the long one, and thought perhaps what he needs is firmness. Friday just sounded firm. There's no \"or else\" in it. I couldn't think of one I'd do."
  life:
    - kind: explore
      said: ["is his other parent around?", "are you doing this alone?", "do you have other kids?", "who supports you?", "do you have a partner?", "have you told anyone how bad it is?"]
      answer: "It's been the two of us since he was six. There's a birthday phone call from abroad. My sister knows a bit, I've given her the edited version."
    - kind: explore
      said: ["is he depressed?", "has he seen a doctor?", "do you think he's safe?", "is he getting any help?", "could it be drugs?", "are you worried about his mental health?"]
      answer: "I think he's low. He eats and showers, and I've seen no sign of anything worse, and I do look. He said no to the doctor in January. I could go myself."
    - kind: explore
      said: ["what does he do in his room?", "does he have friends?", "does he ever go out?", "is he gaming all night?", "does he talk to anyone?", "what are his interests now?"]
      answer: "Games, and long videos about the deep sea. There's a friend in the headset, I hear him laugh about two. I stand on the landing for that."
    - kind: explore
      said: ["what was he studying?", "did he like the course?", "was college his choice?", "what does he want to do?", "how long has it been like this?", "did he do ok at school?"]
      answer: "Business studies, until November. He wanted marine biology and missed the grades, and I said business was sensible. He said \"fine\"."
    - kind: compliment
      said: ["you're a good parent", "it's obvious how much you love him", "he's lucky to have you", "i wish my parents had cared this much", "you're doing your best", "he'll remember that you stayed"]
      answer: "I can't feel it, but I'll put it by. The loving him has never been the hard part. It's knowing where to stand."
    - kind: small_step
      said: ["look after yourself too", "you need a life outside that door", "do something for you this week", "see your own friends", "you can't help him if you're falling apart", "take an evening off from worrying"]
      answer: "I gave up my quiz night in case he came down while I was out. He might quite like the house to himself, come to think of it."
ru:
  rounds:
    - confides: "Я потом стою за углом и жду, когда скрипнет дверь. Он выше последней отметки на две головы, а записать мне не дали."
      topics:
        - kind: validate
          said: ["ты очень по нему скучаешь", "больно, когда он за стенкой, а не достучаться", "сердце рвётся, когда ребёнок закрылся", "на эти отметки, наверное, смотреть больно", "слышно, как ты за него боишься", "это молчание невыносимо"]
          answer: "Скучаю. Он ведь ходил за мной по квартире и рассказывал про акул. А я {мечтала|мечтал}, чтобы он хоть минуту помолчал."
        - kind: compliment
          said: ["ты каждый вечер носишь ему ужин", "эта тарелка и есть любовь", "плохой родитель давно бы махнул рукой", "ты от него не отступаешься", "он видит твою заботу", "ты рядом и не ломишься, это правильно"]
          answer: "Это единственное, что он у меня ещё берёт, так что я вкладываюсь. Укропом {начала|начал} посыпать."
        - kind: reframe
          said: ["ему трудно, но это не твой провал", "ты в этом не виновата", "воспитание не экзамен", "одна полоса не перечёркивает восемнадцать лет", "не всё зависит от родителей", "провалившие так не переживают"]
          answer: "Я беру то, что с ноября, и ставлю оценку за всё сразу. А ведь было много лет, когда ему у нас вроде нравилось."
        - kind: common_humanity
          said: ["многие подростки закрываются", "это возраст такой", "перерастёт, это пройдёт", "мальчишки в восемнадцать все молчат", "через это куча семей проходит", "дай ему время, он взрослеет"]
          answer: "Говорят, они возвращаются. Мне бы только кто сказал, в каком примерно году."
        - kind: reframe
          said: ["ему самому плохо, дело не в тебе", "может, ему стыдно за колледж", "похоже на депрессию у парня", "он от мира прячется, а не от тебя", "он сам чувствует себя неудачником", "он запутался и не знает, как сказать"]
          answer: "Когда документы забирал, он глаз не поднимал. Я {думала|думал}, дуется. Может, мы по обе стороны двери думаем одно и то же слово."
        - kind: reframe
          said: ["еду-то он берёт", "дома ему безопасно", "он под твоей крышей, это уже что-то", "пустая тарелка тоже ответ", "он не ушёл, он с тобой", "хотя бы знаешь, где он"]
          answer: "Возвращается пустая, кроме варёного лука. Выкладывает по бортику, как в пять лет. Почти письмо."
        - kind: small_step
          said: ["скажи через дверь, что любишь", "дай знать, что ты рядом", "напиши ему сообщение", "не дави, просто будь", "желай спокойной ночи, даже без ответа", "наберись терпения и жди"]
          answer: "Обычно я говорю: «Остынет». Можно попробовать добавить «спокойной ночи, сынок» и уйти, пока не понадобился ответ."
        - kind: explore
          said: ["а что случилось в колледже?", "почему он бросил?", "ты знаешь, что с ним?", "что было в ноябре?", "вы поссорились?", "когда он замолчал?"]
          answer: "Он не ходил уже месяц, сидел в торговом центре. Я {узнала|узнал} и много чего {наговорила|наговорил} про его будущее. Почему, он так и не сказал."
        - kind: explore
          said: ["каким он был в детстве?", "вы раньше были близки?", "что вы делали вместе?", "чем он увлекался?", "расскажи о нём", "почему отметки только до двенадцати?"]
          answer: "Смешной, рот не закрывался. Обожал всё, что плавает. В двенадцать заявил, что мериться это для мелких, и я {решила|решил}: ладно, в том году."
        - kind: me_too
          said: ["у меня сын так же", "дочь со мной почти не говорит", "я сам был таким подростком", "я тоже в этом возрасте закрылась", "мы через это проходили", "я бросил учёбу и прятался от мамы"]
          answer: "Значит, эта дверь тебе знакома, с той или с другой стороны. Хорошо, что есть кто-то знающий. Очень уж тихо в этом коридоре."
        - kind: explore
          said: ["он отвечает на стук?", "что бывает, когда постучишь?", "почему стучишь только раз?", "он хоть что-то говорит?", "когда он последний раз с тобой говорил?", "а зайти не пробовала?"]
          answer: "Раньше я {стучала|стучал}, пока не ответит, и {получала|получал}: «Ну что». Теперь один раз. Иногда из-за двери слышно «угу», и мне этого хватает дня на три."
    - confides: "Я так и {стояла|стоял} у открытого холодильника, пока он не запищал. Впервые за неделю {видела|видел} сына при свете. Оброс."
      topics:
        - kind: reframe
          said: ["он прав в одном, но не во всём", "один упрёк не всё его детство", "он не говорил, что всё было плохо", "с роддома это уже перебор", "это про последнее время", "много было и правильного"]
          answer: "Про роддом он и правда ничего не говорил. Он сказал одну фразу, а я уже несу в суд детский альбом."
        - kind: reframe
          said: ["он же сказал, что чувствует", "это начало разговора", "он просит увидеть его самого", "значит, ему нужен контакт", "он дал тебе подсказку", "раз упрекает, ему не всё равно"]
          answer: "Это самое длинное, что он сказал с ноября. Я так {ушиблась|ушибся}, что не {заметила|заметил}: это же почти инструкция."
        - kind: reframe
          said: ["ты спрашиваешь, потому что волнуешься", "любой родитель спросил бы", "твои вопросы от любви", "бояться за его будущее нормально", "ты же хотела как лучше", "он слышит контроль, а это забота"]
          answer: "Из меня выходит «я за тебя боюсь», а до него доходит «какие планы». Что-то с этим по дороге случается."
        - kind: small_step
          said: ["поговори с ним о чём-то другом", "пока не спрашивай про планы", "спроси про его игры или музыку", "поболтайте о ерунде", "в другой раз просто предложи бутерброд", "интересуйся им, а не будущим"]
          answer: "Вспомнить бы, о чём мы раньше. Однажды всю дорогу до дачи выясняли, сможет ли краб вызвать лифт. Вот на этот уровень бы выйти."
        - kind: small_step
          said: ["скажи ему, что он прав", "извинись за это", "признай и скажи, что скучаешь", "скажи, что любишь любым", "поблагодари за честность", "простое прости многое меняет"]
          answer: "«Тут твоя правда» я осилю, если сумею на этом остановиться. У меня извинения обычно кончаются на «так что насчёт сентября»."
        - kind: reframe
          said: ["это можно изменить", "ещё не поздно", "ты услышал, а не стал спорить", "все родители ошибаются", "теперь знаешь и можешь иначе", "идеальных родителей нет"]
          answer: "Спорить я хотя бы не {стала|стал}. «Я для тебя всё, а ты» уже было во рту. {Проглотила|Проглотил}."
        - kind: validate
          said: ["больно такое слышать", "от своего ребёнка это как нож", "ох, под дых", "обиднее всего, когда есть доля правды", "наконец встретились, и вот так", "сочувствую, это ранит"]
          answer: "И ведь без злости сказал, вот что вошло. Как расписание прочитал."
        - kind: explore
          said: ["а в чём он прав?", "ты с ним согласна?", "так было всегда?", "когда начались эти вопросы?", "вы правда только об этом говорите?", "что ты в этом узнаёшь?"]
          answer: "С девятого класса у меня к нему почти одни вопросы. Это года три выходит. Не восемнадцать."
        - kind: explore
          said: ["а что хотелось сказать на самом деле?", "что бы ты сказал сейчас?", "что ему важно знать?", "чего ты за него боишься?", "что ты ответила?", "если переиграть, что бы сказала?"]
          answer: "Что {рада|рад} его видеть. Больше я ничего и не {чувствовала|чувствовал}. А потом мысль: быстрее, другого случая не будет. Ну и вот."
        - kind: sides
          said: ["жёстко он с тобой", "это несправедливо", "подростки бывают жестоки", "нормальный вопрос, он же у тебя живёт", "он не видит, сколько ты делаешь", "не принимай всё за чистую монету"]
          answer: "Не совсем справедливо, и кефир унёс весь. Но рассердиться не выходит. Очень уж усталый он это говорил."
        - kind: me_too
          said: ["мне ребёнок сказал почти то же", "я так думал про своих родителей", "я своего тоже допрашиваю", "меня отец только про оценки спрашивал", "я маме такое говорила и всё равно любила", "у нас тоже каждый разговор нотация"]
          answer: "Значит, и на твоей кухне это звучало. Может, такое в семьях говорят, и оно не обязательно последнее."
        - kind: explore
          said: ["а что было неправильно?", "что не так с самого роддома?", "прямо всё? например?", "о каких ошибках речь?", "а что-то ты делала правильно?", "в чём ты себя винишь?"]
          answer: "Работа допоздна, вечное «а почему не пять». В час ночи в список идёт даже соска. Правда, на ночь я {читала|читал} ему на разные голоса. К голосам претензий нет."
    - confides: "Я её ещё у молочного {заметила|заметил} и {пыталась|пытался} отсидеться в консервах. «Ищет себя» у меня уже стёрлось от употребления."
      topics:
        - kind: common_humanity
          said: ["у неё вон старший не звонит", "в каждой избушке свои погремушки", "многие родители молча переживают", "идеальных семей нет", "ей тоже больно", "люди показывают только хорошее"]
          answer: "Я и не {знала|знал}, что там со старшим неладно. Он просто понемногу пропал с её фотографий."
        - kind: reframe
          said: ["одна мать, а дети разные", "так она вырастила или нет?", "не всё зависит от воспитания", "дети отдельные люди", "и студентка, и молчун из одной семьи", "сын не твоя оценка"]
          answer: "Я же не скажу, что с дочкой она сдала, а с сыном завалила. И я в восемнадцать {была|был} не подарок. Хорошо, что итогов тогда не подводили."
        - kind: reframe
          said: ["ему всего восемнадцать", "ещё ничего не вышло, он растёт", "многие находят себя позже", "жизнь не гонка", "брошенный колледж не конец", "рано подводить итоги"]
          answer: "Я всё открываю духовку и объявляю, что не поднялось. А {сама|сам} своё дело {нашла|нашёл} в двадцать девять."
        - kind: reframe
          said: ["никто тебя не судит", "людям не до тебя", "ничего никому не видно", "какая разница, что подумают", "она не смотрела свысока", "со стороны ты просто человек в магазине"]
          answer: "Видно было человека с тремя пачками пельменей. Это мне казалось, что на тележке всё написано."
        - kind: reframe
          said: ["она остановилась, чтобы тебе это сказать", "она тебе открылась", "она доверила своё больное", "это было её я тоже", "она хотела поддержать", "перед тобой она сняла маску"]
          answer: "А могла ведь ехать дальше, с победой. Сказала тихо, в сторону макарон. Думаю, ей это недёшево далось."
        - kind: reframe
          said: ["человек это не только медицинский", "диплом не главное", "добрый сын уже человек", "не сравнивай его с чужой дочкой", "у него свой путь", "между врачом и провалом много всего"]
          answer: "Он пауков до сих пор в стакане выносит, в три ночи. Я утром стакан нахожу. Только в разговор это никак не вставишь."
        - kind: small_step
          said: ["позови её на кофе", "напиши этой знакомой", "вам бы поговорить по душам", "найди родителей с такой же бедой", "в другой раз скажи как есть", "ей тоже нужен собеседник"]
          answer: "Номер остался, со сбора на шторы. Можно написать: «А мой из комнаты не выходит». Хоть кому-то сказать как есть."
        - kind: validate
          said: ["такие встречи мучительны", "больно слушать про чужих успешных детей", "тяжело всё время прикрывать", "стыд давит, понимаю", "ох уж эти мамы из комитета", "страшно каждого вопроса про сына"]
          answer: "Я {сказала|сказал} «какая умница», причём искренне, и захотелось лечь в морозильный ларь. Они же в одной песочнице сидели."
        - kind: explore
          said: ["а ты какой была в восемнадцать?", "ты в его годы всё понимал?", "из тебя тогда уже что-то вышло?", "твои родители отвечали за твои решения?", "каким ты был подростком?", "ты с родителями тогда разговаривала?"]
          answer: "Ужас что было. Год в одном плаще, с отцом через маму. И родители, если подумать, были почти ни при чём."
        - kind: explore
          said: ["что ты ей ответила?", "что почувствовал после её слов?", "она, по-твоему, плохая мать?", "тебя это удивило?", "а что у неё со старшим?", "зачем она это сказала?"]
          answer: "Я {сказала|сказал} «ох», и мы постояли, глядя на макароны. Почему, она не объяснила. Подумалось только: бедная. Про провал ни слова."
        - kind: me_too
          said: ["я тоже боюсь таких вопросов", "у меня для сына тоже есть дежурная фраза", "я сам поздно нашёл себя", "моим родителям тоже было за меня неловко", "у всех дети как дети, знакомо", "тоже прячусь от знакомых в магазине"]
          answer: "Значит, и тебе этот отдел знаком. Начни мы все отвечать честно, никто бы до кассы не дошёл."
    - confides: "Я этого осьминога потом девять раз {пересмотрела|пересмотрел}. А тогда шевельнуться {боялась|боялся}, у меня за спиной молоко убегало."
      topics:
        - kind: reframe
          said: ["среда всё равно была", "закрытая дверь её не отменяет", "эти четыре минуты настоящие", "ещё как значила", "вы уже не там, где были", "это сдвиг, четверг его не стёр"]
          answer: "Месяц назад я бы за четыре минуты почку {отдала|отдал}. А тут сутки ими {попользовалась|попользовался} и уже несу сдавать."
        - kind: reframe
          said: ["он захотел с тобой поделиться", "осьминог это шаг навстречу", "увидел и подумал о тебе", "видео у подростков значит люблю", "он сам к тебе пришёл", "он сам остался на кухне"]
          answer: "У него оно в сохранённых лежало, с прошлой недели. То есть он неделю носил для меня осьминога."
        - kind: reframe
          said: ["он же тарелку помыл", "чистая тарелка это спасибо", "помыл посуду, это новое", "так он говорит, что ценит", "не забудь про тарелку", "он замечает твою заботу"]
          answer: "Причём с обеих сторон. Он в жизни не подозревал, что у тарелки есть обратная."
        - kind: reframe
          said: ["прогулка это пока слишком", "иди в его темпе", "два шага вперёд, один назад", "будет по капельке", "он отказался от прогулки, а не от тебя", "высунулся и спрятался, это нормально"]
          answer: "К окну вышел олень, а я выбегаю с седлом. Может, в нём всего и было четыре минуты."
        - kind: small_step
          said: ["пришли ему осьминога в ответ", "найди для него смешное видео", "скинь мем", "говори на его языке, роликами", "отправь что-нибудь про море", "поделись мелочью без намёков"]
          answer: "Есть одна каракатица, полосками переливается. Можно отправить и ничего не приписывать. Придётся сесть на руки."
        - kind: small_step
          said: ["пусть сам подойдёт", "не дави, просто будь поблизости", "дождись следующей среды", "почаще бывай на кухне", "ничего не предлагай пока", "отступи немного и подожди"]
          answer: "Могу подолгу обнаруживаться на кухне за чем-нибудь медленным. Таланта к этому нет, но есть гречка, её можно перебирать."
        - kind: validate
          said: ["обидно, только появилась надежда", "больно, когда дверь перед носом", "с надеждой ещё тяжелее", "конечно, хотелось большего", "эти качели выматывают", "даже договорить не дал, горько"]
          answer: "У меня уже и маршрут был, и где кофе возьмём. К полуночи среды мы у меня смеялись на лавочке."
        - kind: explore
          said: ["а что делал осьминог?", "какими были эти четыре минуты?", "он улыбался?", "что ты чувствовала, пока смотрели?", "что он говорил?", "хорошее видео?"]
          answer: "Откручивает банку изнутри и остаётся в ней сидеть. Егор говорил «щас, щас, смотри» прежним голосом. Мы локтями касались."
        - kind: explore
          said: ["как думаешь, почему он показал?", "раньше такое бывало?", "что было иначе в среду?", "когда он последний раз так делал?", "почему он задержался?", "месяц назад такое было возможно?"]
          answer: "С ноября ни разу. Я {стояла|стоял} спиной, у плиты, и ничего не {спросила|спросил}. Видимо, в этом и разница."
        - kind: compliment
          said: ["хорошо, что ты предложила", "в приглашении нет ничего плохого", "он услышал, что его зовут", "молодец, что посмотрел с ним", "ты не перестаёшь пробовать", "он знает, что тебе с ним хочется"]
          answer: "«А может, нам» он, по крайней мере, услышал. Бывают слова и похуже, через дверь."
        - kind: me_too
          said: ["мой тоже общается только роликами", "я маме слал мемы, когда не мог говорить", "у нас тоже день хорошо, потом тишина", "я тоже вечно тороплюсь", "с моим сыном налаживалось по чуть-чуть", "тоже живу ради этих минут"]
          answer: "Значит, и у тебя по крошке. Никто не предупреждает, что крошке будешь так радоваться. И так жадничать."
    - confides: "Длинное я {писала|писал} в слезах, короткое сразу следом, той же ручкой. Пока выбираю, у него котлета стынет."
      topics:
        - kind: small_step
          said: ["напиши одну строчку", "короткую записку, что любишь", "записку без вопросов", "просто скажи, хорошо что ты дома", "упомяни осьминога", "положи стикер к тарелке"]
          answer: "«Хорошо, что ты дома. Осьминог отличный». Как раз под вилку поместится."
        - kind: reframe
          said: ["не надо всё решать сегодня", "одним письмом не исправишь", "это чинится медленно", "между всё и ничего много места", "маленькими шагами, без рывков", "не за день разладилось, не за день наладится"]
          answer: "Хочется, чтобы к ночи кончилось, вот и всё. А оно, наверное, как отметки на косяке. В сам день никогда не видно."
        - kind: reframe
          said: ["ты его не потеряла", "он же за стенкой", "он тебе на днях осьминога показывал", "ему восемнадцать, всё впереди", "он ест твои ужины", "потерянные сыновья тарелки не моют"]
          answer: "До него метра три. Я слышу, как стул скрипит. Странная потеря, когда знаешь, что у неё на ужин."
        - kind: small_step
          said: ["только не ультиматум", "выкинь то, что про работу", "срок его оттолкнёт", "угрозы не помогут, ему и так плохо", "после пятницы он закроется сильнее", "короткое написал твой страх"]
          answer: "Я даже не знаю, что будет в субботу. Не выгоню же, тарелку понесу. Это пока уберу в карман."
        - kind: reframe
          said: ["пять страниц для него слишком", "ему придётся тащить твою вину", "не надо извиняться за всё", "длинное оставь себе", "музыкалка тут ни при чём", "столько извинений его придавит"]
          answer: "Ему же придётся выходить и меня утешать. Да и музыкалку он сам бросил, без ущерба. Это я, кажется, себе {писала|писал}."
        - kind: small_step
          said: ["не отдавай ни одно", "оставь сегодня только тарелку", "убери оба в ящик", "подожди до утра", "забери письма с табуретки", "ужина на сегодня достаточно"]
          answer: "Из трёх предметов я {уверена|уверен} только в котлете. Остальные пусть переночуют в ящике, посмотрим, как они утром."
        - kind: small_step
          said: ["посоветуйся, как ему помочь", "сходи к семейному психологу", "позвони в колледж или врачу", "не ломай голову в одиночку", "есть взрослый, которому он доверяет?", "есть линии помощи для родителей"]
          answer: "Можно куратору его позвонить, она ведь предлагала. Я всё не звоню, чтобы не стало по-настоящему. Будто сейчас понарошку."
        - kind: small_step
          said: ["отдай то, что с извинениями", "длинное письмо от сердца", "оставь доброе", "извиниться это хорошее начало", "выбери главный абзац", "сократи извинения и положи"]
          answer: "На четвёртой странице есть одна фраза, честная и ничего от него не требует. Её бы, может, и оставить."
        - kind: validate
          said: ["ты отчаянно хочешь его вернуть", "страшно потерять сына", "мечешься между мольбой и криком, понимаю", "оба письма от любви", "мучительно не знать, что делать", "ты уже на пределе"]
          answer: "Это ведь одно и то же письмо. В обоих «выйди, пожалуйста», только одно на коленях, а другое руки в боки."
        - kind: explore
          said: ["что ты больше всего хочешь ему сказать?", "если одной фразой, то что?", "что было бы посередине?", "какое письмо честнее?", "что ему нужно услышать?", "что бы тебе помогло в его годы?"]
          answer: "Что он мне нравится. Про «люблю» он наслушался. А вот что я бы с ним рядом {села|сел}, с таким, какой есть."
        - kind: me_too
          said: ["я тоже писала такие письма", "меня тоже кидает от ласки к строгости", "мне мама оставила записку, до сих пор храню", "я поставил ультиматум и жалею", "тоже хочу исправить всё разом", "мои родители пробовали и то и то"]
          answer: "Значит, такие письма тебе знакомы. Спокойнее оттого, что кто-то через это прошёл и может об этом говорить."
        - kind: explore
          said: ["а что в длинном письме?", "что там на пяти страницах?", "за что ты извиняешься?", "а что было с музыкальной школой?", "что ты ему написала?", "зачем так издалека?"]
          answer: "За баян, на который он не просился, за крик в ноябре и за всё, что между, по порядку. Полстраницы про хомяка. Он, наверное, и половины не помнит."
        - kind: explore
          said: ["а короткое зачем написал?", "почему до пятницы?", "а если он не найдёт работу?", "ты правда его выгонишь?", "ультиматум всерьёз?", "зачем ставить ему срок?"]
          answer: "После длинного стало страшно: вдруг с ним, наоборот, надо построже. А пятница просто строго звучит. Никакого «а не то» там нет. Не придумалось такое, на которое я пойду."
  life:
    - kind: explore
      said: ["а второй родитель где?", "ты одна его растишь?", "другие дети есть?", "тебя кто-то поддерживает?", "отец с ним общается?", "кто-нибудь знает, как всё плохо?"]
      answer: "Мы вдвоём с его шести лет. С той стороны звонок на день рождения. Сестра кое-что знает, в сокращённой редакции."
    - kind: explore
      said: ["у него не депрессия?", "к врачу он ходил?", "он в безопасности?", "ему кто-то помогает?", "может, он что-то употребляет?", "за его психику не боишься?"]
      answer: "По-моему, ему плохо. Ест, моется, ничего страшнее я не вижу, а я смотрю. От врача в январе отказался. Можно для начала сходить {самой|самому}."
    - kind: explore
      said: ["что он делает в комнате?", "друзья у него есть?", "на улицу выходит?", "играет ночами?", "он хоть с кем-то общается?", "чем сейчас увлекается?"]
      answer: "Игры и длинные ролики про глубину. В наушниках есть какой-то друг, часа в два слышно, как Егор смеётся. Я ради этого в коридор выхожу."
    - kind: explore
      said: ["на кого он учился?", "ему там нравилось?", "колледж он сам выбирал?", "чего он сам хочет?", "давно это тянется?", "в школе как учился?"]
      answer: "На логиста, до ноября. Хотел что-нибудь про море, а я {сказала|сказал}, что логистика надёжнее. Он ответил: «Ладно»."
    - kind: compliment
      said: ["ты хорошая мама", "ты хороший отец", "видно, как ты его любишь", "ему с тобой повезло", "вот бы мои так за меня переживали", "ты делаешь всё, что можешь"]
      answer: "Почувствовать не могу, но отложу на потом. Любить его никогда не было трудно. Трудно понять, где при этом стоять."
    - kind: small_step
      said: ["о себе тоже позаботься", "нужна своя жизнь, не только эта дверь", "сделай что-нибудь для себя", "встреться с друзьями", "если развалишься, ему не поможешь", "отдохни вечер от тревоги"]
      answer: "Я бассейн {бросила|бросил}: вдруг он выйдет, а меня нет. Хотя ему, может, и приятно было бы иногда побыть в квартире одному."
