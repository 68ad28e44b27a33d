# Model-written.
en:
  rounds:
    - confides: "I start feeling sick at about four on Sunday. This week I wrote the report in words that couldn't be made to sound silly, and he managed."
      topics:
        - kind: validate
          said: ["that's bullying, plain and simple", "that was cruel and you didn't deserve it", "nobody should be treated like that at work", "this is abuse, not feedback", "five weeks of public humiliation is horrible", "what he's doing is completely wrong"]
          answer: "It helps to hear it called cruel. At work it's called his style."
        - kind: reframe
          said: ["freezing is a normal reaction", "you thanked him to get through it", "he controls your wages, of course you stayed quiet", "that was survival, not weakness", "anyone would go blank in that moment", "being polite doesn't mean you agreed"]
          answer: "It came out by itself, like a knee being tapped. I think I was just looking for the words that would make it be over. They did work."
        - kind: sides
          said: ["what a pathetic man", "your boss is an arsehole", "a baby voice? how old is he", "he's the one embarrassing himself", "i'd like to throw a mug at him", "only an insecure little tyrant does that"]
          answer: "He's fifty-six. He does a lisp with it. Put like that, a grown man doing a lisp at a haulage report, it's odd that I'm the one blushing."
        - kind: compliment
          said: ["you kept your dignity", "you were the only professional in the room", "staying calm took real strength", "you behaved far better than he did", "the shame is his, not yours", "you showed class"]
          answer: "I didn't cry and I didn't throw anything. It didn't feel like dignity, it felt like holding a very full cup. But I didn't spill it."
        - kind: small_step
          said: ["report him to hr", "go to his manager", "make a formal complaint", "write down every incident", "record the next meeting", "talk to your union"]
          answer: "There's a woman in personnel, with a poster about respect. I've walked past her door twice. I might, if I can get it in order first."
        - kind: small_step
          said: ["stand up to him next time", "tell him not to speak to you like that", "ask calmly what's wrong with the report", "have a line ready for monday", "just walk out of the meeting", "don't thank him, just look at him"]
          answer: "I've a marvellous speech, I give it in the shower. In the room my throat shuts, and I remember who signs the timesheets."
        - kind: reframe
          said: ["the others were embarrassed for him", "they stared at their mugs because they know it's wrong", "nobody was laughing with him", "your colleagues are scared too", "no one there thinks less of you", "everyone can see what he is"]
          answer: "Nobody laughs, that's true. He leaves a gap for it, and all you can hear is the fridge."
        - kind: me_too
          said: ["i had a boss like that", "i've thanked someone for insulting me too", "my manager used to mock me in meetings", "same, i freeze and hate myself later", "i was bullied at work for a year", "i know that monday dread"]
          answer: "You've had one too. I'm sorry. I wouldn't think for a second that you should have said something clever, I'd just think he was vile."
        - kind: explore
          said: ["what did you want to say to him?", "what would you have liked to do?", "how did you feel sitting there?", "what would happen if you answered back?", "what went through your head?", "what did you do afterwards?"]
          answer: "“Is there anything wrong with the figures?” That's all I wanted. Afterwards I stood in the stationery cupboard until my face went down."
        - kind: explore
          said: ["why does he pick on you?", "was anything wrong with the report?", "does he do it to anyone else?", "when did this start?", "did something set him off?", "is it only you?"]
          answer: "Just now it's only me. The report was right, he used the figures that afternoon. It began the week I corrected a date of his, very politely."
        - kind: explore
          said: ["what was the report about?", "what did he read out?", "which bit did he mock?", "what was in your report?", "what did he say about it?", "how long did it go on?"]
          answer: "Fuel costs for the quarter. He did the whole first page, and “in conclusion” twice, because he liked it. Four minutes or so. I'd been rather pleased with that page."
    - confides: "The email says “Please find attached. Kind regards.” I've begun to worry about “kind”."
      topics:
        - kind: validate
          said: ["i believe you", "you didn't mishear", "trust your memory", "he said it and you know he did", "you did exactly what he told you", "you're not imagining this"]
          answer: "He was eating a sausage roll, and he pointed at the coast with it. I remember the flakes on the map. It's such a relief not to be asked if I'm sure."
        - kind: reframe
          said: ["that's gaslighting", "he's blaming you for his own mistake", "he changes the rules so you can't win", "he wants you to doubt yourself", "he's covering his back with you", "classic manipulation"]
          answer: "If I'd sent them inland, I suppose it would have been what kind of halfwit goes inland. I've been looking for the right road, and there may not be one."
        - kind: reframe
          said: ["you're not bad at your job", "his insults aren't an appraisal", "don't let his voice become yours", "you're competent, he's a bully", "if you were useless others would have said so", "his opinion isn't the truth about you"]
          answer: "Every one of those lorries arrived. I checked, in case I'd got that wrong too. It's just that he's so much louder than the delivery notes."
        - kind: small_step
          said: ["get his instructions in writing", "email him to confirm each time", "keep a paper trail", "note down what he says with the date", "send a quick as discussed message", "cover yourself from now on"]
          answer: "“Just confirming, coast road.” He'd hate it. I might, though it does mean sending an email, at my present rate of one an evening."
        - kind: small_step
          said: ["the email's fine, send it", "fourteen times is enough", "close the laptop for tonight", "leave it till morning", "read it once more and let it go", "stop checking and have some dinner"]
          answer: "It's two lines, and one of them's my name. I used to send sixty a day while on the phone. It can go in the morning, when I've a run-up."
        - kind: validate
          said: ["anyone would doubt themselves after that", "no wonder you're checking everything", "he's wearing down your confidence", "it's awful not trusting your own mind", "walking on eggshells is exhausting", "being called that in front of everyone must hurt"]
          answer: "It's followed me home, that's what I mind. Last night I checked the recipe for rice."
        - kind: sides
          said: ["he's the halfwit", "the halfwit who ordered it, that's who", "what a liar", "he can't remember his own orders", "that man is unfit to manage anyone", "what a coward, dumping it on you"]
          answer: "He did ask what kind, and I could have given quite a full description. I've not been able to think that till now."
        - kind: me_too
          said: ["my boss denied things he'd said too", "i reread emails twenty times as well", "i started thinking i was going mad at my old job", "same, a manager wrecked my confidence", "i've been blamed for following orders", "i was fine again once i left mine"]
          answer: "So it did this to you as well. You seem perfectly sound to me. Perhaps it's something they do, and not something they find."
        - kind: explore
          said: ["what were you like at work before him?", "did you doubt yourself before he came?", "what did your old boss think of you?", "what's something you did well there?", "has anyone else ever complained about your work?", "what do the drivers say about you?"]
          answer: "I got forty lorries round a flood once, with a road atlas and one phone. The drivers bought me a cake. I'm the same person, aren't I?"
        - kind: explore
          said: ["did anyone else hear him say it?", "do you have it in writing?", "what exactly did he say on wednesday?", "any witnesses?", "has he done this before?", "did you remind him it was his idea?"]
          answer: "It was just us, by the map. But my pad for Wednesday says “COAST, per G”, underlined. It's the third time, and I've never said a word."
        - kind: explore
          said: ["what does he say about you?", "what does he call you?", "as bad as what?", "what else has he said?", "does he ever name a real mistake?", "what does he say is wrong with your work?"]
          answer: "Halfwit, passenger, and “our resident genius”. It's never anything I could correct. I've lain awake looking for the actual mistake, and he's not once named one."
    - confides: "She had a box of tissues ready on my side of the desk. I took that as a good sign. I actually came out feeling lighter, for about two hours."
      topics:
        - kind: validate
          said: ["you have every right to be furious", "of course you're angry", "that anger makes complete sense", "i'd be raging too", "don't swallow it, it's justified", "be as angry as you like here"]
          answer: "I'm glad I'm angry, in a way. It's the bit of me that still knows."
        - kind: compliment
          said: ["you did the right thing", "speaking up took courage", "it wasn't a mistake to go", "you were brave and they failed you", "you stood up for yourself", "i'm proud of you for reporting him"]
          answer: "I'd written it all out beforehand, so as to be fair to him. I even put in that he's good with customs. I'd still rather be someone who went."
        - kind: sides
          said: ["hr is useless", "a resilience webinar, are you kidding", "passionate? he's a bully", "they only protect the company", "she ran straight to him, disgusting", "personnel betrayed you"]
          answer: "It's forty minutes, with a quiz. There doesn't seem to be one for him, on not doing the voice. And she'd said “this is a safe space”."
        - kind: reframe
          said: ["cancelling your leave is retaliation", "that's probably illegal", "he's punishing you for complaining", "now you have proof of victimisation", "they can't take your holiday for that", "the timing speaks for itself"]
          answer: "Ten o'clock, personnel. Three o'clock, “operational needs”. It had been approved since February. Written down, it does look like what it is."
        - kind: small_step
          said: ["go above hr", "talk to a union or an employment lawyer", "get outside advice", "put the complaint in writing", "keep the email about your leave", "document all of it with dates"]
          answer: "I've no appetite for another door this week. But I haven't deleted anything. I might think about someone who doesn't eat in the same canteen as him."
        - kind: small_step
          said: ["go scream in the car", "punch a pillow", "run it off", "write him a letter you never send", "put it here, rant away", "smash something cheap"]
          answer: "Then here goes. He's a spiteful, lazy, small man, and she's a cushion. Oh, that's better. I may do the rest at the bottle bank."
        - kind: small_step
          said: ["start looking for another job", "get out of that place", "use the anger to update your cv", "that company doesn't deserve you", "time to plan your exit", "send some applications tonight"]
          answer: "I look most nights. There's one other freight firm in town, and he plays golf with it. I'll keep looking, it just won't be by Monday."
        - kind: validate
          said: ["that's so unfair", "you asked for help and got punished", "losing your week off on top of it, i'm sorry", "you must feel so powerless", "what a let down", "it hurts when the proper way fails"]
          answer: "I really thought there was a grown-up somewhere in the building, and they just hadn't been told. That's what I've lost, more than June."
        - kind: me_too
          said: ["hr did the same to me", "i complained and it backfired too", "i got sent on a stress course as well", "my boss found out within a day too", "been there, i was livid", "i learned the hard way whose side they're on"]
          answer: "You got the tilted head as well. I'm sorry. It helps to know it wasn't that I explained it badly."
        - kind: explore
          said: ["what were you going to do in june?", "did you have plans for that week?", "had you booked anything?", "what was the holiday for?", "can you get the leave back?", "what reason did they give?"]
          answer: "A caravan with my sister, by the sea. I'd been crossing off Mondays to it, there were six to go. The reason given is “operational needs”."
        - kind: explore
          said: ["how did he find out?", "did hr tell him?", "who told him you went?", "wasn't it confidential?", "what did he say when he knew?", "did he confront you?"]
          answer: "She had “an informal word”, to clear the air. He stopped at my desk after lunch and said he hoped he wasn't being too passionate for me. So he'd had it verbatim."
    - confides: "I know all their mugs by heart now. Pauline's says “World's Best Nan”. She turns it round a bit when he starts."
      topics:
        - kind: reframe
          said: ["they're scared of being next", "their silence is fear, not agreement", "she's been his target, she's terrified", "they need their jobs too", "he's got the whole office frightened", "it's not that they don't care"]
          answer: "Her hand was shaking on my arm. She's three years off her pension. I can understand all eleven of them, and I still wish one would look up."
        - kind: reframe
          said: ["so it's him, not you", "he always needs a target", "pauline, femi, now you, it's a pattern", "this proves you did nothing wrong", "he's a serial bully", "the common factor is garrick"]
          answer: "Femi was the best we had. I remember wondering what he'd done. He hadn't done anything, had he?"
        - kind: reframe
          said: ["she did reach out to you", "you've got a quiet ally", "at least someone sees it", "that arm squeeze was all the courage she had", "they're on your side secretly", "you're less alone than it looks"]
          answer: "She'd waited by my car, in the drizzle. “Disgusting” is a strong word for Pauline. I've been getting it out and looking at it all week."
        - kind: validate
          said: ["that's such a lonely feeling", "the silence hurts as much as he does", "support only in the car park isn't enough", "you deserve someone to speak up", "it feels like betrayal", "being watched and not helped is awful"]
          answer: "It was almost easier when I thought they hadn't noticed. I don't need a speech. One person saying “steady on” would last me a month."
        - kind: sides
          said: ["what a bunch of cowards", "shame on all of them", "a squeeze of the arm is useless", "silence makes them complicit", "eleven adults and not one spine", "she should say it to his face"]
          answer: "I think that too, on Mondays. Then I remember that I had a mug of my own, when it was Femi. It had a very interesting handle."
        - kind: small_step
          said: ["complain together", "ask pauline to back you up", "there's strength in numbers", "get statements from the others", "three of you is a case", "would she be a witness?"]
          answer: "I might ask if she'd put down her own part, with no name on it yet. She keeps everything. She'll have the dates in a folder."
        - kind: small_step
          said: ["get in touch with femi", "talk to the man before you", "have a coffee with pauline outside work", "ask her how she survived it", "find the others he did it to", "have lunch with someone who gets it"]
          answer: "I've never asked either of them what it was like. It would be something, to talk to a person who knows the voice. Somewhere with no shoulders to look over."
        - kind: me_too
          said: ["my coworkers stayed silent too", "people only supported me in private as well", "i've been the one staring at the mug", "same, everyone knew and nobody helped", "i was the office scapegoat once", "i know that full room loneliness"]
          answer: "So you know that room, from one chair or another. It's strange how many of us do, and how quiet it stays."
        - kind: explore
          said: ["what happened to femi?", "did he leave?", "how did it stop for her?", "where is the other guy now?", "how long has this been going on there?", "did anyone stand up for them?"]
          answer: "It stopped for Pauline when Femi came, and for Femi when he left, last winter. Nobody said a word for either. We signed a card."
        - kind: explore
          said: ["what would you want them to do?", "what would help in that room?", "what did you say to her?", "how did it feel when she told you?", "are you angry with her?", "is there anyone there you trust?"]
          answer: "I said “oh, it's fine”, of all things. I'm not angry with her, quite. If she'd just catch my eye while he's doing it, I could manage the rest."
        - kind: explore
          said: ["what did he do to pauline?", "was it the same for her?", "what did she tell you about her turn?", "did he do the voice to them too?", "how did he treat femi?", "what else did she say?"]
          answer: "With Pauline he timed her trips to the loo, and announced them. With Femi it was the accent. She told me in about two sentences, looking at her car keys."
    - confides: "I've done the inside of the cuffs. I think I feel that if the shirt's perfect, there'll be one thing he can't read out."
      topics:
        - kind: reframe
          said: ["you're not letting him", "needing your wages isn't consent", "staying to pay rent isn't weakness", "what he does is his choice, not yours", "you're surviving, not agreeing", "being stuck doesn't make it your fault"]
          answer: "I'm there for the rent, and he happens to be there too. That's a different sentence from “let”. Nobody has ever asked my permission."
        - kind: small_step
          said: ["job hunt while you stay", "send one application a week", "update your cv tonight", "line something up first, then quit", "make a quiet exit plan", "ask the drivers who's hiring"]
          answer: "The drivers go in and out of every yard in the county, and they like me. I might put a word about. It'd be something to think of while he's talking."
        - kind: small_step
          said: ["keep a record of everything", "write down dates and his exact words", "talk to a union or an adviser", "get free legal advice", "build a case quietly", "speak to someone outside the company"]
          answer: "I could write it down, with dates, and keep it at home. And I've still got Femi's number. I'd like to hear what it's like where he is now."
        - kind: small_step
          said: ["put a bit aside each month", "grow those five weeks", "start an escape fund", "five weeks is a start", "work out how much you'd need to leave", "every bit saved is a step to the door"]
          answer: "It was three weeks at Christmas, so it does move. I could think of each Monday as buying about half a day."
        - kind: reframe
          said: ["this isn't forever", "you can't leave yet, that's different", "one day you'll walk out for good", "he gets your hours, not you", "it's only a job, he doesn't own you", "you will outlast him"]
          answer: "“Yet” is a small word, but I'll have it. One day he'll be a story I tell, and I'll do the voice."
        - kind: sides
          said: ["just leave is so easy to say", "your friend isn't paying your rent", "people don't get that quitting costs money", "as if you hadn't thought of that", "ugh, that advice", "it's him who should have to go"]
          answer: "They say it as though I'd not noticed the door. They mean well. But it leaves me with two people to disappoint on a Monday."
        - kind: validate
          said: ["feeling trapped is awful", "sunday dread is the worst", "that's an impossible position", "i'm sorry you have to go back in there", "ironing the bits that don't show broke my heart", "you must be so worn down"]
          answer: "He gets Monday, and now he's had most of Sunday without even turning up. It's restful to have someone just agree that it's a trap."
        - kind: compliment
          said: ["walking back in takes guts", "you're stronger than he'll ever be", "you still iron your shirt, that's dignity", "he hasn't broken your standards", "you keep showing up, i admire that", "that shirt is your armour"]
          answer: "The parts that don't show are mine. He doesn't know about them, so he can't have a view. I hadn't thought of it as anything but putting off bed."
        - kind: me_too
          said: ["i couldn't afford to quit either", "i stuck out a toxic job for the rent", "took me months but i got out", "i get the sunday sickness too", "everyone told me to just leave as well", "i'm trapped in my job too"]
          answer: "So you've done that sum. It's good to talk to someone who knows it has an answer, and the answer's a number of weeks."
        - kind: explore
          said: ["what would make tomorrow a bit easier?", "what is in your control?", "what small thing would help?", "who could be on your side?", "what do you need tonight?", "how could you protect yourself in there?"]
          answer: "Having my lunch off the premises, for one. And something to do with my hands while he talks, like taking it all down. I've still got Femi's number, too."
  life:
    - kind: explore
      said: ["how long have you worked there?", "how long has he been your boss?", "what's your job exactly?", "did you like it before?", "what do you do at the freight office?", "when did he arrive?"]
      answer: "Nine years, planning routes. I loved it, it's a jigsaw that moves. He came two years ago, and got round to me this spring."
    - kind: explore
      said: ["why don't you quit?", "can you find another job?", "have you looked elsewhere?", "could you transfer to another team?", "can you afford to leave?", "is there other work nearby?"]
      answer: "There's the rent, and not much put by. It's one office, so there's nowhere to transfer to. I do look, but there isn't a lot of freight round here."
    - kind: explore
      said: ["who's above him?", "does the owner know?", "is there a union?", "does he have a boss?", "how does he get away with it?", "has anyone ever stopped him?"]
      answer: "There's a director who comes twice a year and thinks he's a character. The figures are good. The drivers have a union, and I've never asked if it takes us."
    - kind: explore
      said: ["do you have support at home?", "have you told your family?", "who can you talk to?", "do you live alone?", "do your friends know?", "is anyone in your corner?"]
      answer: "I live on my own. My sister knows some of it, and my friends get the funny version. I've never done the baby voice for anyone. I can't."
    - kind: explore
      said: ["how is this affecting you?", "are you sleeping?", "is it making you ill?", "could you get signed off?", "how do you unwind after work?", "are you looking after yourself?"]
      answer: "I wake at four and argue with him. My stomach's not been right since the second Monday. I might mention it to the doctor. Saturdays I'm nearly myself."
    - kind: validate
      said: ["you deserve so much better", "none of this is your fault", "you deserve respect at work", "you're worth more than that place", "he doesn't get to define you", "no job should cost you this"]
      answer: "I used to know that without being told. I'd settle for a boss who was merely dull. I dream about it, some grey man who says “fine”."
ru:
  rounds:
    - confides: "Меня начинает мутить в воскресенье часов с четырёх. В этот раз я специально {писала|писал} такими словами, которые не пропищишь. Он справился."
      topics:
        - kind: validate
          said: ["это самая настоящая травля", "это жестоко, ты такого не заслужила", "так нельзя обращаться с людьми", "это издевательство, а не критика", "пять недель унижений, ужас", "он не имеет права так делать"]
          answer: "Легче уже оттого, что это назвали жестокостью. У нас это называется «он человек эмоциональный»."
        - kind: reframe
          said: ["замереть это нормальная реакция", "ты сказал спасибо, чтобы это кончилось", "от него зависит зарплата, конечно молчишь", "это самозащита, а не слабость", "любой бы растерялся", "вежливость не значит согласие"]
          answer: "Оно само выскочило, как коленка под молоточком. Наверное, я просто {искала|искал} слова, после которых всё закончится. И ведь сработали."
        - kind: sides
          said: ["какой же он урод", "начальник у тебя самодур", "писклявым голосом? ему сколько лет", "он сам себя позорит", "так бы и запустила в него кружкой", "самоутверждается за твой счёт, ничтожество"]
          answer: "Пятьдесят шесть. Он ещё и шепелявит для выразительности. Взрослый мужчина пищит над отчётом о перевозках, а краснею почему-то я."
        - kind: compliment
          said: ["ты сохранила достоинство", "ты там единственный вёл себя по-взрослому", "сдержаться это тоже сила", "ты не опустилась до его уровня", "стыдно должно быть ему", "у тебя железная выдержка"]
          answer: "Не {заплакала|заплакал} и ничем не {кинула|кинул}. На достоинство не похоже, скорее несёшь очень полную чашку. Но не {расплескала|расплескал}."
        - kind: small_step
          said: ["пожалуйся в кадры", "иди к его руководству", "напиши жалобу", "фиксируй каждый случай", "запиши планёрку на диктофон", "обратись в трудовую инспекцию"]
          answer: "В кадрах висит плакат про уважение, я мимо уже два раза {прошла|прошёл}. Может, и зайду, если сумею изложить по порядку."
        - kind: small_step
          said: ["дай ему отпор", "скажи: не надо со мной так разговаривать", "спокойно спроси, что не так в отчёте", "заготовь фразу к понедельнику", "встань и выйди", "не благодари, просто молча посмотри"]
          answer: "У меня есть прекрасная речь, я произношу её в душе. А там горло закрывается, и я вспоминаю, кто подписывает премию."
        - kind: reframe
          said: ["остальным было неловко за него", "в кружки смотрят, потому что стыдно", "никто же не смеялся", "коллеги сами его боятся", "о тебе никто хуже не думает", "все видят, кто он такой"]
          answer: "Не смеётся никто, это правда. Он оставляет паузу для смеха, и слышно только кулер."
        - kind: me_too
          said: ["у меня был такой же начальник", "я тоже благодарила за хамство", "меня шеф так же высмеивал при всех", "сам немею, а потом себя ем", "меня год травили на работе", "знаю этот ужас перед понедельником"]
          answer: "И у тебя такой был. Сочувствую. Про тебя я бы ни секунды не {подумала|подумал}, что надо было ответить. Только что он гад."
        - kind: explore
          said: ["а что хотелось ему сказать?", "что бы ты хотел сделать?", "что ты чувствовала в тот момент?", "что будет, если ответить?", "о чём думал, пока он читал?", "что было после планёрки?"]
          answer: "«К цифрам замечания есть?» Вот и всё, что хотелось. А потом я {стояла|стоял} в кладовке с бумагой, пока лицо не остыло."
        - kind: explore
          said: ["почему он к тебе прицепился?", "в отчёте были ошибки?", "он только с тобой так?", "когда это началось?", "с чего он взъелся?", "других тоже унижает?"]
          answer: "Сейчас только со мной. Отчёт верный, он в тот же день отправил его наверх. Началось с того, что я очень вежливо {поправила|поправил} у него дату."
        - kind: explore
          said: ["а о чём был отчёт?", "что именно он зачитывал?", "над чем он издевался?", "что было в отчёте?", "что он про него сказал?", "долго это длилось?"]
          answer: "Расход топлива за квартал. Прочёл всю первую страницу, а «таким образом» два раза, на бис. Минуты четыре. А мне эта страница даже нравилась."
    - confides: "В письме написано: «Направляю во вложении. С уважением». Меня начинает беспокоить «направляю»."
      topics:
        - kind: validate
          said: ["я тебе верю", "ты всё правильно поняла", "доверяй своей памяти", "он это сказал, и ты это знаешь", "ты сделал ровно то, что велели", "тебе не показалось"]
          answer: "Он ел беляш и этим беляшом показал на объездную. На карте до сих пор пятно. Как хорошо, когда не переспрашивают, точно ли."
        - kind: reframe
          said: ["это газлайтинг", "он сваливает на тебя свою ошибку", "он меняет правила, чтобы ты всегда была виновата", "ему и надо, чтобы ты в себе сомневался", "прикрывает тобой свой косяк", "чистая манипуляция"]
          answer: "Пусти я их через город, он бы спросил, какой недоумок пустил через город. Я всё ищу правильную дорогу, а её, может, и нет."
        - kind: reframe
          said: ["ты не бездарь", "его оскорбления это не оценка работы", "не говори с собой его голосом", "ты нормальный специалист, а он хам", "была бы бездарью, сказали бы и другие", "его слова не правда о тебе"]
          answer: "Все фуры дошли. Я {проверила|проверил}, вдруг и тут ошибаюсь. Просто он гораздо громче накладных."
        - kind: small_step
          said: ["проси распоряжения письменно", "дублируй его слова на почту", "сохраняй переписку", "записывай, что и когда он велел", "пиши: подтвердите, правильно ли понимаю", "подстраховывайся бумажкой"]
          answer: "«Подтверждаю: по объездной». Он взбесится. Может, и начну, хотя это же письмо, а у меня выработка одно за вечер."
        - kind: small_step
          said: ["письмо нормальное, отправляй", "четырнадцати раз достаточно", "закрой ноутбук на сегодня", "отправишь утром", "прочти последний раз и отпусти", "хватит проверять, иди поужинай"]
          answer: "Там две строки, и одна из них моя фамилия. Раньше я таких шестьдесят в день {отправляла|отправлял}, не кладя трубку. Уйдёт утром, с разбега."
        - kind: validate
          said: ["тут любой в себе засомневается", "понятно, почему ты всё перепроверяешь", "он разрушает твою уверенность", "страшно не доверять своей голове", "жить как на минном поле выматывает", "услышать такое на весь этаж больно"]
          answer: "Оно уже домой за мной ходит, вот что плохо. Вчера я {сверялась|сверялся} с пачкой, как варить макароны."
        - kind: sides
          said: ["сам он недоумок", "тот недоумок, который приказал", "вот же врун", "своих же распоряжений не помнит", "такому нельзя людьми руководить", "трус, спрятался за тебя"]
          answer: "Он ведь спросил, какой именно, а я {могла|мог} бы дать подробное описание. До этой минуты даже подумать так не получалось."
        - kind: me_too
          said: ["мой начальник тоже от своих слов отказывался", "я тоже письма по двадцать раз перечитываю", "на старой работе думала, что с ума схожу", "мне шеф так же самооценку убил", "меня тоже ругали за его же приказ", "я ожил, только когда ушёл"]
          answer: "Значит, и с тобой так было. А ты мне кажешься вполне здравым человеком. Может, они это не находят в нас, а делают."
        - kind: explore
          said: ["как тебе работалось до него?", "раньше ты в себе сомневалась?", "что говорил прежний начальник?", "что у тебя хорошо получалось?", "кто-то ещё жаловался на твою работу?", "а водители что о тебе думают?"]
          answer: "Я однажды в паводок сорок машин {вывела|вывел}, с атласом и одним телефоном. Водители мне торт привезли. Я ведь тот же самый человек, да?"
        - kind: explore
          said: ["кто-нибудь ещё это слышал?", "это где-то записано?", "что именно он сказал в среду?", "свидетели есть?", "он так уже делал?", "ты напомнил, что это его приказ?"]
          answer: "Мы были вдвоём у карты. Но в ежедневнике за среду стоит: «объездная, Б. А.», подчёркнуто. Это уже третий раз, и я ни разу не {напомнила|напомнил}."
        - kind: explore
          said: ["а что он про тебя говорит?", "как он тебя называет?", "это он сказал, что ты бездарь?", "что ещё он говорил?", "он хоть одну настоящую ошибку назвал?", "что ему не так в твоей работе?"]
          answer: "Недоумок, балласт и «наше дарование». Ничего такого, что можно исправить. Я ночами ищу, в чём же ошибка, а он ни одной так и не назвал."
    - confides: "Мне там чаю налили, я {решила|решил}, что это хороший знак. И ведь часа два после этого было легче."
      topics:
        - kind: validate
          said: ["ты имеешь полное право злиться", "ещё бы не злиться", "злость тут по делу", "я бы тоже кипел", "не глотай это, ты права", "здесь можно беситься сколько хочешь"]
          answer: "А злости я даже {рада|рад}. Это та часть меня, которая ещё помнит, как должно быть."
        - kind: compliment
          said: ["ты всё правильно сделала", "пойти туда было смело", "это не было ошибкой", "ты не побоялся, это они подвели", "ты за себя вступилась", "уважаю, что не промолчал"]
          answer: "Я ведь заранее всё {записала|записал}, чтобы лишнего на него не наговорить. Даже что он в таможне разбирается. И всё-таки лучше быть тем, кто сходил."
        - kind: sides
          said: ["кадры бесполезны", "не принимать близко к сердцу, серьёзно?", "болеет за дело, ага", "они всегда за начальство", "сразу ему и слили, подлость", "тебя там просто предали"]
          answer: "Он, значит, болеет, а лечиться мне. И ведь сказали: «Всё останется между нами». Не уточнили только, сколько нас."
        - kind: reframe
          said: ["перенос отпуска это месть", "это вообще незаконно", "он наказывает тебя за жалобу", "без твоего согласия отпуск не переносят", "теперь у тебя есть доказательство", "всё же видно по времени"]
          answer: "В десять кадры, в час «производственная необходимость». А график утверждён с декабря. Если записать подряд, выглядит ровно тем, что есть."
        - kind: small_step
          said: ["иди выше", "пиши в трудовую инспекцию", "поговори с юристом", "подай жалобу письменно", "не подписывай перенос и сохрани график", "собирай всё с датами"]
          answer: "На ещё один кабинет меня на этой неделе не хватит. Но я ничего не {выбросила|выбросил}. Может, поищу кого-то, кто не обедает с ним в одной столовой."
        - kind: small_step
          said: ["поори в машине", "побей подушку", "выбегай эту злость", "напиши ему письмо и не отправляй", "выругайся здесь, я послушаю", "разбей какую-нибудь тарелку"]
          answer: "Ну тогда так. Он мелкий, злобный, ленивый человек, а в кадрах сидит диванная подушка. Ох, полегчало. Остальное скажу ковру, с выбивалкой."
        - kind: small_step
          said: ["ищи другую работу", "беги оттуда", "пусти злость на резюме", "эта контора тебя не стоит", "пора готовить отход", "разошли отклики сегодня же"]
          answer: "Смотрю почти каждый вечер. В городе ещё одна такая контора, и он с ней ходит в баню. Искать буду, только к понедельнику не выйдет."
        - kind: validate
          said: ["как же это несправедливо", "попросила помощи, а получила наказание", "ещё и отпуск отняли, сочувствую", "такое бессилие", "тебя очень подвели", "обидно, когда по правилам не работает"]
          answer: "Я правда {думала|думал}, что где-то в здании есть взрослый и ему просто не доложили. Вот этого жальче, чем июня."
        - kind: me_too
          said: ["со мной кадры так же поступили", "я пожаловалась, и тоже стало хуже", "мне тоже советовали быть проще", "мой начальник узнал в тот же день", "проходил это, меня трясло", "я тоже узнала, на чьей они стороне"]
          answer: "И тебя, значит, слушали с головой набок. Жаль. Зато теперь ясно, что дело не в том, как я {объясняла|объяснял}."
        - kind: explore
          said: ["а какие были планы на июнь?", "ты куда-то собиралась?", "билеты уже были?", "чего ждал от отпуска?", "вернуть отпуск можно?", "чем они это объяснили?"]
          answer: "С сестрой на Волгу, домик уже присмотрен. Я понедельники до него {вычёркивала|вычёркивал}, оставалось шесть. Причина: «производственная необходимость»."
        - kind: explore
          said: ["откуда он узнал?", "это кадры ему рассказали?", "кто ему доложил?", "разве это не конфиденциально?", "что он сказал, когда узнал?", "он к тебе подходил после этого?"]
          answer: "Из кадров и позвонили, «чтобы снять напряжение». Он потом остановился у моего стола и спросил, не слишком ли близко к сердцу он стоит. То есть передали дословно."
    - confides: "Я их кружки уже наизусть знаю. У Зинаиды Павловны «Лучшей бабушке». Когда он начинает, она её немножко поворачивает."
      topics:
        - kind: reframe
          said: ["они боятся стать следующими", "молчат от страха, а не потому что согласны", "она сама через это прошла и напугана", "им тоже нужна зарплата", "он запугал весь отдел", "им не всё равно, им страшно"]
          answer: "У неё рука дрожала. Ей три года до пенсии. Я всех одиннадцать могу понять, и всё равно хоть бы один поднял глаза."
        - kind: reframe
          said: ["значит дело в нём, а не в тебе", "ему всегда нужна жертва", "она, ренат, теперь ты, это система", "вот доказательство, что ты ни при чём", "он так со всеми по очереди", "не меняется тут только он"]
          answer: "Ренат был у нас лучший. Я ещё {гадала|гадал}, что же он такого натворил. А он, выходит, ничего."
        - kind: reframe
          said: ["она всё-таки подошла", "у тебя есть тихий союзник", "хоть кто-то это видит", "конфета это вся её смелость", "втайне они за тебя", "ты не совсем одна"]
          answer: "Она меня под дождём дожидалась. «Форменное безобразие» для неё почти мат. Конфета так и лежит в кармане, я её иногда трогаю."
        - kind: validate
          said: ["как же это одиноко", "молчание ранит не меньше, чем он", "шёпота за проходной мало", "ты заслуживаешь, чтобы заступились", "это ощущается как предательство", "ужасно, когда все смотрят и ничего"]
          answer: "Было почти легче думать, что они не замечают. Мне не речь нужна. Одного «ну хватит уже» хватило бы на месяц."
        - kind: sides
          said: ["трусы они все", "стыдно им должно быть", "что толку от её конфеты", "кто молчит, тот соучастник", "одиннадцать взрослых людей, и ни один", "пусть бы ему в лицо сказала"]
          answer: "По понедельникам я тоже так думаю. А потом вспоминаю, что при Ренате и у меня была кружка. С очень интересной ручкой."
        - kind: small_step
          said: ["напишите коллективную жалобу", "попроси её подтвердить", "вместе вы сила", "собери показания остальных", "трое это уже дело", "может она пойдёт в свидетели?"]
          answer: "Может, спрошу, не запишет ли она своё, пока без подписи. Она же всё хранит. У неё наверняка и даты в папочке."
        - kind: small_step
          said: ["свяжись с ренатом", "поговори с тем, кто был до тебя", "попей с ней чаю не на работе", "спроси, как она это пережила", "найди тех, кого он тоже травил", "обедай с теми, кто понимает"]
          answer: "Я ведь ни её, ни его не {спрашивала|спрашивал}, каково было. Хорошо бы поговорить с человеком, который знает этот голос. Где-нибудь, где не надо оглядываться."
        - kind: me_too
          said: ["мои коллеги тоже молчали", "меня тоже поддерживали только в курилке", "я сама когда-то смотрела в кружку", "у нас тоже все знали, и никто", "я был козлом отпущения в отделе", "знаю это одиночество среди людей"]
          answer: "Значит, и тебе эта комната знакома, с того или другого стула. Сколько же нас, и как при этом тихо."
        - kind: explore
          said: ["а что стало с ренатом?", "он уволился?", "как у неё это закончилось?", "где он теперь?", "давно у вас так?", "за них кто-нибудь заступался?"]
          answer: "От неё отстали, когда пришёл Ренат, а от Рената, когда он зимой уволился. Не заступился никто. Мы скинулись на термос."
        - kind: explore
          said: ["чего бы ты от них хотела?", "что помогло бы на планёрке?", "что ты ей ответил?", "каково было это услышать?", "ты на неё злишься?", "есть там кто-то, кому доверяешь?"]
          answer: "Я {ответила|ответил} «да ничего страшного», надо же. На неё почти не злюсь. Посмотрела бы на меня разок, пока он пищит, а дальше я {сама|сам}."
        - kind: explore
          said: ["а с ней он что делал?", "с зинаидой павловной было так же?", "что она рассказала про себя?", "их он тоже передразнивал?", "как он обращался с ренатом?", "что ещё она сказала?"]
          answer: "Зинаиде Павловне он засекал, сколько её нет на месте, и объявлял вслух. Рената передразнивал за выговор. Она это уложила в две фразы, глядя в сумку."
    - confides: "Уже и манжеты изнутри проглажены. Кажется, я надеюсь, что хоть рубашку он вслух не зачитает."
      topics:
        - kind: reframe
          said: ["ты ему не позволяешь", "нуждаться в зарплате не значит соглашаться", "оставаться ради квартиры не слабость", "это его выбор, а не твой", "ты выживаешь, а не разрешаешь", "ты не виноват, что пока некуда уйти"]
          answer: "Я хожу туда за деньгами на квартиру, а там ещё и он. Это другое предложение, без слова «позволю». Разрешения у меня никто не спрашивал."
        - kind: small_step
          said: ["ищи работу, не увольняясь", "по одному отклику в неделю", "обнови резюме сегодня", "сначала найди место, потом уходи", "тихо готовь план побега", "спроси водителей, где нужны люди"]
          answer: "Водители бывают на всех базах области, и ко мне они хорошо относятся. Может, закину слово. Будет о чём думать, пока он выступает."
        - kind: small_step
          said: ["записывай всё, что он делает", "веди дневник с датами", "поговори с юристом", "сходи на бесплатную консультацию", "тихо собирай доказательства", "посоветуйся с кем-то со стороны"]
          answer: "Записывать можно, с датами, и хранить не на работе. И телефон Рената у меня остался. Хочется послушать, как оно там, где он теперь."
        - kind: small_step
          said: ["откладывай понемногу", "расти свою подушку", "заведи фонд увольнения", "пять недель уже что-то", "посчитай, сколько нужно, чтобы уйти", "каждая тысяча это шаг к двери"]
          answer: "К Новому году было три недели, так что оно движется. Можно считать, что каждый понедельник покупает мне полдня."
        - kind: reframe
          said: ["это не навсегда", "не можешь уйти пока, это другое", "однажды ты выйдешь оттуда насовсем", "ему достаётся твоё время, а не ты", "это только работа, ты ему не принадлежишь", "ты его переживёшь"]
          answer: "«Пока» слово маленькое, но я его возьму. Когда-нибудь он станет байкой, и пищать буду уже я."
        - kind: sides
          said: ["легко сказать уволься", "приятель за твою квартиру платить не будет", "люди не понимают, что уйти стоит денег", "будто ты сама не думала", "бесит этот совет", "это его надо увольнять"]
          answer: "Говорят так, будто я дверь не {заметила|заметил}. Они по-доброму. Только теперь в понедельник мне неловко ещё и перед ними."
        - kind: validate
          said: ["ужасно быть в ловушке", "воскресный вечер хуже всего", "положение и правда тяжёлое", "жаль, что тебе опять туда", "от этой рубашки сердце сжимается", "как же ты вымотался"]
          answer: "Понедельник и так его, а теперь он забрал и воскресенье, даже не явившись. Хорошо, когда кто-то просто согласен, что это капкан."
        - kind: compliment
          said: ["ходить туда каждый день это мужество", "ты сильнее его в сто раз", "гладить рубашку это достоинство", "он тебя не сломал", "ты держишься, я восхищаюсь", "эта рубашка твои доспехи"]
          answer: "То, чего не видно, моё. Он про это не знает, значит, и мнения иметь не может. А я {думала|думал}, что просто оттягиваю сон."
        - kind: me_too
          said: ["мне тоже было не на что уйти", "я терпела такую работу из-за ипотеки", "у меня ушло полгода, но я выбрался", "меня тоже мутит по воскресеньям", "мне тоже все говорили увольняйся", "сам сейчас в такой же ловушке"]
          answer: "Значит, и тебе знакома эта арифметика. Хорошо говорить с человеком, который знает, что ответ в ней получается в неделях."
        - kind: explore
          said: ["что облегчило бы завтрашний день?", "что всё-таки в твоих руках?", "какая мелочь помогла бы?", "кто мог бы быть на твоей стороне?", "что тебе нужно сегодня вечером?", "как ты можешь себя там защитить?"]
          answer: "Обедать за воротами, например. И занять чем-то руки, пока он говорит, хоть конспектировать. Да и телефон Рената у меня остался."
  life:
    - kind: explore
      said: ["давно ты там работаешь?", "давно он твой начальник?", "кем ты работаешь?", "раньше работа нравилась?", "чем занимаешься в отделе?", "когда он появился?"]
      answer: "Девять лет строю маршруты. Мне очень нравилось, это как пазл, который едет. Он пришёл два года назад, а до меня добрался этой весной."
    - kind: explore
      said: ["почему не уволишься?", "другую работу найти можно?", "вакансии смотрела?", "перевестись в другой отдел нельзя?", "есть на что уйти?", "в городе есть ещё работа?"]
      answer: "Квартира съёмная, отложено мало. Отдел у нас один, переводиться некуда. Вакансии смотрю, но перевозок в городе негусто."
    - kind: explore
      said: ["а над ним кто?", "директор в курсе?", "профсоюз есть?", "у него есть начальство?", "почему ему всё сходит с рук?", "его кто-нибудь осаживал?"]
      answer: "Есть директор, приезжает два раза в год и считает его колоритным. Показатели хорошие. А профсоюз у нас выдаёт подарки к Новому году."
    - kind: explore
      said: ["дома тебя поддерживают?", "родные знают?", "с кем можешь поговорить?", "ты один живёшь?", "друзьям рассказывала?", "кто-нибудь за тебя есть?"]
      answer: "Живу {одна|один}. Сестра знает кое-что, друзьям достаётся смешная версия. Тот голос я никому не {показывала|показывал}. Не могу."
    - kind: explore
      said: ["как это на тебе сказывается?", "ты спишь вообще?", "здоровье не посыпалось?", "может взять больничный?", "как отходишь после работы?", "ты о себе заботишься?"]
      answer: "Просыпаюсь в четыре и спорю с ним. Желудок не в порядке со второго понедельника, может, дойду до врача. По субботам я почти я."
    - kind: validate
      said: ["ты заслуживаешь лучшего", "ты ни в чём не виновата", "тебя обязаны уважать", "ты стоишь больше этой конторы", "не ему решать, кто ты", "никакая работа такого не стоит"]
      answer: "Раньше я это {знала|знал} без подсказки. Мне бы просто скучного начальника. Прямо снится: серый такой человек, говорит «нормально»."
