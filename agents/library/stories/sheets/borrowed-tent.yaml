# Model-written.
en:
  rounds:
    - confides: "I'd started typing an answer to that message, and then the kettle boiled. It's still there in the box. It says “cheers”."
      topics:
        - kind: validate
          said: ["im so sorry about your friend", "my condolences", "what a terrible loss", "oh god im so sorry", "sorry he died, thats awful", "i dont have words, im just sorry"]
          answer: "Thank you. People say it and I think, what for, what's happened? And then I remember all over again."
        - kind: validate
          said: ["of course it doesnt feel real", "youre in shock", "there was no warning at all", "so sudden, no wonder you cant believe it", "your brain hasnt caught up", "one day fine and then gone, impossible to take in"]
          answer: "I know it, I just don't believe it. Part of me is saving all this up to tell him."
        - kind: validate
          said: ["its only been twelve days", "you dont have to accept it yet", "take all the time you need", "theres no timetable for grief", "let yourself cry or be numb", "no rush with any of this either"]
          answer: "Twelve days. I've had milk longer. It's a relief not to be expected to have got anywhere."
        - kind: validate
          said: ["that last message breaks my heart", "no rush with the tent, oh", "he thought there was loads of time", "such an ordinary last text", "seeing his tent every day must hurt", "you never got to say goodbye"]
          answer: "Twenty-five years of talking, and that's how it ends. It's very like him, though. He never rushed anybody."
        - kind: small_step
          said: ["keep the tent as long as you need", "leave it in the hall for now", "dont delete that message", "screenshot his texts", "he did say no rush", "you dont have to move it"]
          answer: "I do have it in writing. It can stay where it is. I've got used to catching my foot on it."
        - kind: me_too
          said: ["my best friend died suddenly too", "i lost someone like that", "i still have my dads last text", "same, i kept expecting him to call", "when my brother died i couldnt believe it either", "ive been there, it was unreal for months"]
          answer: "I'm sorry you know about this. It's restful, though, not having to explain how the phone still looks as if it might."
        - kind: explore
          said: ["what happened?", "was it his heart", "how did he die", "was he ill", "were you there", "how did you find out"]
          answer: "His heart. Something he was born with, that nobody knew about. I wasn't there. His sister rang while I was buying bin bags."
        - kind: explore
          said: ["what did you do the last time you saw him", "what did you talk about that week", "how was he when you met", "whats your last memory of him", "was it a good day together", "where did you see him last"]
          answer: "Chips, on the Tuesday. We argued about whether a swan could really break your arm. I said “see you” and didn't look round."
        - kind: company
          said: ["im here with you", "ill sit with you a while", "you dont have to say anything", "im listening if you want to talk about him", "youre not alone with this tonight", "we can just be quiet"]
          answer: "I'd like that. The hall's narrow, and there's a tent in it, but there's room on the floor."
        - kind: explore
          said: ["did you answer his message?", "what did you write back", "did you ever reply", "when did he send that", "what was the message about", "what had you asked him"]
          answer: "I'd said I kept forgetting to bring it round, and that was his answer, the night before. I never sent mine. It didn't seem like a thing that needed doing that day."
    - confides: "It sent a confirmation afterwards, with a little palm tree. I sat and looked at that palm tree for most of the afternoon."
      topics:
        - kind: validate
          said: ["you have every right to grieve", "theres no only about a best friend", "your grief is real", "you dont need permission to be devastated", "losing a friend is a huge loss", "of course youre in this state, you loved him"]
          answer: "I did love him. We never said so. We just turned up at each other’s doors, and lent each other things."
        - kind: reframe
          said: ["friends are the family you choose", "he was like a brother to you", "you knew him longer than most marriages", "blood isnt what makes someone close", "since school, thats family", "friends can be closer than relatives"]
          answer: "I've spent more hours with him than with anyone I'm related to. I did hover over “sibling”."
        - kind: sides
          said: ["that form is stupid", "enjoy your time off?? wow", "there should be a box for friend", "hr systems are so heartless", "making you use holiday is disgusting", "a form doesnt get to decide who mattered"]
          answer: "It had an exclamation mark. He'd have had it printed on a mug for me by Friday."
        - kind: validate
          said: ["im sorry for YOUR loss", "my condolences to you", "friends get forgotten when someone dies", "you deserve sympathy too", "i bet nobody sent you a card", "somebody should be looking after you as well"]
          answer: "People keep asking me how his mum is, and I'm glad they do. I hadn't noticed how much I wanted someone to ask about me."
        - kind: explore
          said: ["how are you holding up", "how are YOU doing", "are you eating", "whats it been like for you", "are you managing at work", "has anyone asked if youre ok"]
          answer: "Badly, thank you. I eat cereal and read the same email all morning. It's good to say so to someone."
        - kind: small_step
          said: ["talk to your manager", "ask for compassionate leave anyway", "take more than one day", "tell your boss what he was to you", "get signed off for a bit", "speak to a human in hr"]
          answer: "My manager's decent, and all I told her was “a thing on Thursday”. I might try the whole sentence, if I can get through it."
        - kind: explore
          said: ["what was he to you", "how close were you", "what would you put in the box", "how often did you talk", "what word would you use", "was he your best friend"]
          answer: "Most days, about nothing, since we were eleven. He's my emergency contact. He's on another of their forms, in fact."
        - kind: reframe
          said: ["he wouldnt call you only a friend", "you mattered so much to him", "he chose you all those years", "he'd be a wreck if it was you", "his family know what you were to him", "im sure hed put you top of the list"]
          answer: "He'd have been useless if it were me. He'd have taken a month, and ticked all four boxes."
        - kind: me_too
          said: ["i had to take holiday for my friends funeral too", "i felt i had no right either", "same when my best mate died", "nobody asked about me when i lost her", "my work did this to me", "ive been just the friend as well"]
          answer: "So you've stood in the row behind the family too. I'm sorry. There must be a great many of us, with no box."
        - kind: explore
          said: ["when is the funeral?", "are you going to the funeral", "will anyone go with you", "have they asked you to speak", "are you dreading the funeral", "did you get the day off"]
          answer: "Thursday, at eleven, and I've got the day. I'm going on my own. I keep thinking I must ask him whether he wants a lift."
    - confides: "I'd left a gap beside me without thinking. I always do, he's never there for the start of anything."
      topics:
        - kind: explore
          said: ["what was he really like", "tell me about the real him", "id love to hear about him", "how would you describe him", "whats your favourite memory", "so not quiet and punctual then?"]
          answer: "He was late for everything, and he always came in already talking. Once he crossed the whole city at night because I'd said “fine” in a funny way."
        - kind: explore
          said: ["what would he have said about that speech", "would he have laughed", "what face would he have pulled", "what would he whisper to you", "how would he react to punctual", "what would he make of it all"]
          answer: "He'd have whispered, “He sounds nice, shame I never met him.” And we'd both have had to go outside."
        - kind: validate
          said: ["turning to look for him, oh that hurts", "the one person who'd get it wasnt there", "thats such a lonely moment", "you wanted to share the joke with him", "that empty place on your left", "catching his eye and its an aunt, heartbreaking"]
          answer: "He's been on my left since double maths. That's when it went in, I think. Not the coffin, the aunt."
        - kind: reframe
          said: ["you didnt let him down", "nobody interrupts a funeral", "you were there, thats what counts", "you were grieving, what could you do", "sitting through it was enough", "its not your fault the speech was wrong"]
          answer: "I don't know what I think I should have done. Heckled, I suppose. It was taking all I had to stay upright."
        - kind: reframe
          said: ["the real him is with you", "a speech cant change who he was", "you knew him, he wasnt a stranger", "everyone who loved him knew better", "you carry the true version", "they didnt bury your memories"]
          answer: "There was a sort of cough along the football row at “punctual”. So he was in the room a bit, with those of us who knew."
        - kind: small_step
          said: ["write your own eulogy", "have your own send off with his mates", "raise a pint and tell the true stories", "write him a letter", "say your goodbye somewhere he loved", "put down what you would have said"]
          answer: "I might do him a proper one, some time. It would have to start forty minutes late."
        - kind: sides
          said: ["how could they let a stranger speak", "that guy should have asked someone", "he deserved a better speech", "i hate those generic eulogies", "they should have asked you", "id be angry too"]
          answer: "He got the name right by looking down each time. One phone call and I could have told him. I'd have kept him an hour."
        - kind: joke
          said: ["punctual lol", "he'd be cracking up", "first time he was ever on time", "sounds like they had the wrong funeral", "he'd never let you forget that one", "quiet?? bet hed love that"]
          answer: "To be fair, he was on time for this. Somebody else was driving. Oh, he'd have liked that one."
        - kind: me_too
          said: ["the priest got my nan all wrong too", "same at my friends funeral", "i still turn to tell her things", "i didnt recognise my dad in the eulogy", "i looked for him at his own wake", "ive sat through one like that"]
          answer: "You too. I'm sorry. It's a strange extra loss, isn't it, on a day when you'd think there was nothing left to take."
        - kind: explore
          said: ["who was that man?", "who gave the speech", "what else did he say", "why was he the one speaking", "where did he get quiet and punctual from", "what did the speech say"]
          answer: "He came with the chapel, I think. The family were in no state, so he had a few notes and filled in the rest. He also said Callum loved his garden. It was one dead basil."
    - confides: "One of them has his run, with the elbows out. I've been watching that one, and waiting for him to turn round."
      topics:
        - kind: common_humanity
          said: ["anger is part of grief", "its normal to be furious", "loads of people get angry at the one who died", "everyone feels that after a sudden death", "youre allowed to be mad", "rage is ok right now"]
          answer: "I was expecting to be sad, I'd got the tissues in. Nobody said I'd want to put a ball through a window."
        - kind: validate
          said: ["it is so unfair", "he should have had years more", "he should be out there playing", "you were robbed", "its wrong that he died so young", "you had so much still to do together"]
          answer: "We were going to be awful old people together. We'd picked the bench. I was counting on it."
        - kind: reframe
          said: ["the sort of friend who loved him", "youre angry because you miss him", "it doesnt make you a bad friend", "thats love with nowhere to go", "a real one, thats what sort", "you wouldnt be this mad if he didnt matter"]
          answer: "I was cross with him about once a week for twenty-five years. I suppose it'd be odd to stop now."
        - kind: validate
          said: ["its awful how the world just carries on", "how dare the sun shine", "seeing them play must be unbearable", "football of all things", "everyone acting normal when hes gone", "that pitch must hurt to look at"]
          answer: "Somebody's just shouted “man on”, as though that were the worst that could happen. I'd have liked it to rain, at least."
        - kind: small_step
          said: ["shout at him, he can take it", "go scream somewhere", "tell him youre angry out loud", "write him a furious text", "kick something", "let it all out"]
          answer: "I might, in the car, with the windows up. It'd begin “You absolute idiot”. Most of our best talks did."
        - kind: explore
          said: ["what are you angry at him for", "what would you say to him", "is it because he left you", "why mad at him", "what do you want to yell", "do you feel abandoned"]
          answer: "For going without a word. He never left a party in under an hour, and he did this in a minute, without me."
        - kind: explore
          said: ["is that the pitch where it happened", "did you play together", "did he love football", "do you know those players", "do you pass there often", "was that his team"]
          answer: "It's the same one, over by the far flag. He played every week, dreadfully. I only ever came to hold his coat."
        - kind: company
          said: ["ill stand at the fence with you", "forget the peas", "stay as long as you need", "lets walk home when youre ready", "im here, be as angry as you like", "you dont have to watch alone"]
          answer: "Stay a minute, then. The peas are past saving. It's better, glaring at people in company."
        - kind: me_too
          said: ["i hated everyone after my friend died", "i was furious at my mum for dying", "same, i couldnt stand happy people", "i yelled at his grave", "i felt that rage too", "i wanted to scream at strangers in the shop"]
          answer: "You as well, and you seem a decent sort. I'm sorry you had cause. I feel a bit less of a monster."
    - confides: "It's his writing. He's put himself down as “Me” and me as “Loser”. I've been kneeling on the groundsheet for some time."
      topics:
        - kind: small_step
          said: ["write the memories down", "start a notebook of stories", "record voice notes about him", "jot things as they come back", "make a memory box", "put it all on paper while its fresh"]
          answer: "I could start on the back of the score. Just headings: the swan, the ferry, the wrong wedding. I'd know what they meant."
        - kind: small_step
          said: ["tell his sister the stories", "share them with someone who misses him", "his family would love to hear about that trip", "who else knew him", "you dont have to carry it alone, ask his mates", "show her the score"]
          answer: "His sister, maybe. She said she only ever got the version he told at home. I could tell her how he got those four points."
        - kind: small_step
          said: ["keep the score sheet", "frame that bit of paper", "you dont have to give it all back", "hang on to the torch", "ask if you can keep the tent", "put the card score in your wallet"]
          answer: "I think the score's mine. I'm in it. The sock I'm prepared to return to the family."
        - kind: reframe
          said: ["you wont lose what matters", "hes part of who you are", "memories come back when you dont expect", "forgetting details isnt losing him", "look how a sock brought it back", "the love stays even if bits fade"]
          answer: "Some of it will go, and I'll mind. But I'd forgotten that game, and one look and I had the rain and what we ate."
        - kind: validate
          said: ["thats a heavy thing to carry alone", "its like losing part of your own past", "being the only one who remembers is so lonely", "of course youre scared to forget", "finding that must have floored you", "the unfinished game, im crying"]
          answer: "He had all the names and I had the dates. I'll be halfway through a story now, and nobody will say “no, it was Wales”."
        - kind: explore
          said: ["tell me about that trip", "what game was it", "share a memory with me", "where did you go camping", "why didnt you finish the game", "whats one thing only you two knew"]
          answer: "Rummy, by a lake, in July, in solid rain. We stopped because a sheep came in. He said we'd finish it next time."
        - kind: explore
          said: ["what are you most afraid of forgetting", "what do you want to hold on to", "which memory matters most", "do you have videos of him", "do you have photos", "what dont you want to lose"]
          answer: "His laugh, the silent one, when he just shook. I've got hundreds of photos and it isn't in any of them."
        - kind: joke
          said: ["hes winning forever now", "four points ahead, typical", "bet he cheated", "hed be so smug", "just the one sock lol", "guess you have to let him have that one"]
          answer: "Undefeated for all time. He'll be unbearable. And he was keeping the score, so I have my doubts."
        - kind: me_too
          said: ["im scared of forgetting my friend too", "i found my mums shopping list and sobbed", "i kept his lighter", "same, im the only one who knows our jokes", "i still remember after ten years", "i found a note in her coat"]
          answer: "So you're keeping someone too. I'm sorry. It's always the scraps, isn't it, never the things you'd braced for."
        - kind: explore
          said: ["who else would like to hear about him?", "is there someone else who misses him", "who could you tell about that trip", "who else knew him well", "who could you show the score to", "does anyone else remember him like you do"]
          answer: "His sister, I think. And the football lot, who only had him one day a week. They've probably got bits of him I haven't. I'd like to hear those, when I can."
  life:
    - kind: explore
      said: ["how did you two meet", "how long were you friends", "did you grow up together", "when did you become mates", "were you at school together", "how far back do you go"]
      answer: "First day of big school. He came in late and the only seat left was next to me. That's twenty-five years ago."
    - kind: explore
      said: ["how old was he", "was he young", "did he have kids", "was he married", "what did he do", "did he have a family"]
      answer: "Thirty-six. No children, a mum and a sister. He taught people to drive, and was late for every one of them."
    - kind: explore
      said: ["do you have anyone with you", "who can you talk to", "are you alone", "is someone looking after you", "do you have other friends", "who supports you"]
      answer: "People have been kind. But he's who I'd ring about something like this. I've had the phone in my hand twice."
    - kind: explore
      said: ["are you in touch with his family", "how is his mum", "do you know his sister", "have you spoken to his parents", "how are they coping", "could you visit them"]
      answer: "I half grew up in their kitchen. His mum's very quiet and his sister's doing all the forms. I don't like to take up room."
    - kind: explore
      said: ["why do you have his tent", "what will you do with the tent", "did you camp together", "when did you borrow it", "are you giving it back", "whats the story with the tent"]
      answer: "We went away in it in July, and I borrowed it after, for a weekend that never happened. It's his sister's now, I suppose."
    - kind: compliment
      said: ["he was lucky to have you", "you were a good friend to him", "what a beautiful friendship", "i can tell how much you loved him", "he sounds wonderful", "he knew you cared"]
      answer: "I think he knew. We never said, but he always had the last chip and I always let him. I was the lucky one, mostly."
ru:
  rounds:
    - confides: "Я тогда {начала|начал} отвечать, и закипел чайник. Так и висит в черновике: «ок, спс»."
      topics:
        - kind: validate
          said: ["соболезную", "мне очень жаль твоего друга", "какое горе", "господи, как жаль", "светлая ему память", "нет слов, прими соболезнования"]
          answer: "Спасибо. Мне это говорят, а я каждый раз думаю: а что случилось? И вспоминаю заново."
        - kind: validate
          said: ["конечно в голове не укладывается", "у тебя шок", "ничего же не предвещало", "так внезапно, как тут поверить", "мозг отказывается принимать", "был человек и нет, это невозможно осознать"]
          answer: "Знать знаю, а поверить не могу. Всё запоминаю подробности, чтобы потом ему рассказать."
        - kind: validate
          said: ["прошло всего двенадцать дней", "не надо сейчас ничего принимать", "дай себе время", "у горя нет сроков", "плачь если плачется", "с этим тоже не горит"]
          answer: "Двенадцать дней. У меня кефир дольше стоит. Хорошо, что от меня пока ничего не требуется."
        - kind: validate
          said: ["от этого сообщения сердце рвется", "с палаткой не горит, ох", "он думал что времени полно", "такие обычные последние слова", "больно каждый день видеть его палатку", "вы даже не попрощались"]
          answer: "Почти тридцать лет разговоров, и вот чем кончилось. Хотя очень на него похоже. У него никогда ничего не горело."
        - kind: small_step
          said: ["пусть палатка пока стоит", "не убирай ее", "сохрани переписку", "не удаляй это сообщение", "он же сказал не горит", "оставь у себя сколько нужно"]
          answer: "У меня и письменное разрешение есть. Пусть стоит. Я уже {привыкла|привык} об неё спотыкаться."
        - kind: me_too
          said: ["у меня тоже друг внезапно умер", "я так подругу потеряла", "до сих пор храню последнее смс отца", "тоже все ждал что позвонит", "когда брат погиб я не верила", "я через это прошел, долго как во сне"]
          answer: "Жаль, что и тебе это знакомо. Зато не надо объяснять, почему я всё поглядываю на телефон."
        - kind: explore
          said: ["что случилось?", "сердце?", "от чего он умер", "он болел?", "ты там была?", "как ты узнал"]
          answer: "Сердце. Что-то врождённое, никто не знал. Меня там не было. Сестра его позвонила, когда я {стояла|стоял} на кассе."
        - kind: explore
          said: ["как вы виделись в последний раз", "о чем говорили тогда", "какой он был в тот день", "что делали на той неделе", "хорошая была встреча?", "что последнее помнишь"]
          answer: "Во вторник, ели шаурму. Спорили, может ли гусь сломать руку. Я {сказала|сказал} «давай» и даже не {обернулась|обернулся}."
        - kind: company
          said: ["я рядом", "давай просто посижу с тобой", "можешь ничего не говорить", "если хочешь говорить о нем я слушаю", "ты сейчас не одна", "помолчим вместе"]
          answer: "Давай. Прихожая узкая, и в ней палатка, но на полу место есть."
        - kind: explore
          said: ["ты ему ответила?", "что ты написал в ответ", "успела ответить на сообщение?", "когда он это написал", "о чем была переписка", "на что он так ответил"]
          answer: "Я {написала|написал}, что всё забываю её завезти, вот он и ответил. Накануне вечером. А мой ответ так и не ушёл. Казалось, успеется."
    - confides: "Заявление я {переписывала|переписывал} два раза. В первый раз вместо «обстоятельствам» рука написала «Костя»."
      topics:
        - kind: validate
          said: ["у тебя есть полное право горевать", "это настоящее горе", "ты не раскисаешь, ты друга потеряла", "на боль не нужно разрешение", "потерять друга это огромная утрата", "конечно тебе плохо, ты его любил"]
          answer: "{Любила|Любил}, да. Вслух мы такого не говорили. Говорили «ну ты и балда» и одалживали друг другу вещи."
        - kind: reframe
          said: ["друзья это семья которую выбирают", "он тебе как брат был", "со второго класса это уже родня", "дело не в крови", "друг бывает ближе родных", "вы дольше вместе чем многие женаты"]
          answer: "Я с ним {провела|провёл} больше часов, чем с любым родственником. Чуть не вырвалось «брат», да ведь справку попросят."
        - kind: sides
          said: ["дурацкие правила", "за свой счет, ну спасибо", "какая бездушная система", "не кадрам решать кто тебе близкий", "могла бы и посочувствовать", "бесит эта бюрократия"]
          answer: "«Личные обстоятельства». Он бы так и подписывался потом, до конца года."
        - kind: validate
          said: ["соболезную именно тебе", "прими мои соболезнования", "про друзей всегда забывают", "тебе тоже нужно сочувствие", "тебе наверно никто и не соболезновал", "о тебе тоже надо позаботиться"]
          answer: "Все спрашивают, как его мама, и правильно. А мне, оказывается, так нужно было, чтобы кто-то спросил про меня."
        - kind: explore
          said: ["ты сама как", "как ты держишься", "ты хоть ешь?", "каково тебе сейчас", "работать получается?", "тебя кто нибудь спросил как ты"]
          answer: "Плохо, спасибо. Ем сушки и всё утро читаю одно и то же письмо. Хорошо хоть кому-то это сказать."
        - kind: small_step
          said: ["поговори с начальником", "возьми побольше дней", "объясни кем он тебе был", "попроси отгулы по человечески", "может больничный взять", "не выходи сразу на работу"]
          answer: "Начальница у меня нормальная, а знает только, что мне «надо отойти в четверг». Попробую сказать целиком, если выговорю."
        - kind: explore
          said: ["кем он для тебя был", "вы были очень близки?", "как бы ты сама это назвала", "часто общались?", "он был лучший друг?", "что он для тебя значил"]
          answer: "Каждый день, ни о чём, с восьми лет. У них же в анкете он записан в графе «кому звонить, если что»."
        - kind: reframe
          said: ["он бы не сказал что ты ему никто", "ты для него много значила", "он сам тебя выбрал на всю жизнь", "он бы по тебе так же убивался", "его семья знает кто ты ему", "для него ты был родным"]
          answer: "Случись наоборот, от него бы вообще толку не было. Он бы взял месяц и записался мне во все родственники сразу."
        - kind: me_too
          said: ["я тоже брала за свой счет на похороны подруги", "тоже думал что не имею права", "у меня так было когда друг погиб", "меня тогда тоже никто не спросил", "на моей работе так же было", "и я была просто подругой"]
          answer: "Значит, и тебе доводилось стоять во втором ряду, за роднёй. Мне жаль. Нас, наверное, очень много, без графы."
        - kind: explore
          said: ["когда похороны?", "ты пойдешь на похороны?", "с тобой кто нибудь поедет", "тебя просили что то сказать?", "страшно туда идти?", "день тебе дали?"]
          answer: "В четверг, в одиннадцать, день мне дали. Поеду {одна|один}. Всё ловлю себя на мысли: надо спросить у Кости, где встречаемся."
    - confides: "Я ведь и стул рядом машинально {заняла|занял}. Он же никогда не приходит к началу."
      topics:
        - kind: explore
          said: ["а какой он был на самом деле", "расскажи про него настоящего", "я бы послушала о нем", "каким ты его помнишь", "какое любимое воспоминание", "то есть не тихий и не пунктуальный?"]
          answer: "Он всюду опаздывал и начинал рассказывать ещё с лестницы. А однажды ночью приехал через весь город, потому что я как-то не так {сказала|сказал} «нормально»."
        - kind: explore
          said: ["что бы он сам сказал на это", "он бы посмеялся?", "какое бы лицо он сделал", "что бы он тебе шепнул", "как бы он отреагировал на речь", "ему бы понравилось про пунктуального?"]
          answer: "Шепнул бы: «Хороший был мужик, жаль, не познакомились». И нам обоим пришлось бы выйти."
        - kind: validate
          said: ["повернуться к нему а его нет, как больно", "единственный кто бы понял", "какой одинокий момент", "так хотелось с ним переглянуться", "это пустое место слева", "а там тетя с блинами, сердце рвется"]
          answer: "Он у меня слева со второго класса. Вот тут, кажется, и дошло. Не на кладбище, а на блинах."
        - kind: reframe
          said: ["ты его не предала", "на поминках не спорят", "ты рядом, это главное", "у тебя горе, какие речи", "молчать тоже можно", "ты не виноват в чужих словах"]
          answer: "Не знаю, что я {должна была|должен был} сделать. Крикнуть «неправда»? Все силы уходят на то, чтобы ровно сидеть."
        - kind: reframe
          said: ["настоящий он в твоей памяти", "речь его не изменит", "ты то знаешь какой он", "все свои и так понимают", "начальник знал его только по работе", "для тебя он не чужой"]
          answer: "На «пунктуальном» с футбольного конца стола кто-то закашлялся. Так что немножко он тут всё-таки был."
        - kind: small_step
          said: ["встань и скажи про него сама", "помяните потом своей компанией", "напиши свою речь", "напиши ему письмо", "попрощайся по своему в вашем месте", "соберитесь с друзьями и повспоминайте"]
          answer: "Может, и скажу, когда голос будет. Помянуть бы его как следует. Начать придётся минут на сорок позже."
        - kind: sides
          said: ["начальник его вообще не знал", "лучше бы молчал", "он заслужил нормальных слов", "ненавижу эти дежурные речи", "слово надо было дать тебе", "я бы тоже разозлился"]
          answer: "Он имя по бумажке сверял. Спросил бы меня, я бы {рассказала|рассказал}. Часа за полтора."
        - kind: joke
          said: ["пунктуальный, ага))", "он бы ржал в голос", "начальник поминки не перепутал?", "хорошо же он на работе шифровался", "он бы тебе это всю жизнь припоминал", "тихий, ну конечно"]
          answer: "Справедливости ради, сегодня он не опоздал. Но за рулём был не он. Ох, вот это ему бы понравилось."
        - kind: me_too
          said: ["про мою бабушку тоже несли чушь", "у друга на поминках было так же", "я до сих пор оборачиваюсь ей рассказать", "тоже не узнал отца в этих речах", "я его глазами искала на его же похоронах", "сидел так же и молчал"]
          answer: "И у тебя так было. Мне жаль. Странная добавочная потеря в день, когда, казалось бы, отнимать уже нечего."
        - kind: explore
          said: ["а что это за начальник?", "кто говорил речь", "что еще он сказал", "почему говорил именно он", "с чего он взял что тихий и пунктуальный", "что было в этой речи"]
          answer: "Директор их бюро, видел Костю раза два в коридоре. Родным не до речей, вот он и встал. Ещё сказал «образец аккуратности». Это он в его машине не сидел."
    - confides: "Один там бегает как он, локти в стороны. Я всё смотрю на него и жду, когда обернётся."
      topics:
        - kind: common_humanity
          said: ["злость это часть горя", "злиться нормально", "многие злятся на умерших", "так у всех после внезапной смерти", "ты имеешь право злиться", "ярость сейчас естественна"]
          answer: "Я {готовилась|готовился} грустить, даже платки {купила|купил}. Никто не предупредил, что захочется мячом в окно."
        - kind: validate
          said: ["это правда нечестно", "ему бы жить и жить", "он должен был там бегать", "у тебя его отняли", "несправедливо, такой молодой", "у вас столько было впереди"]
          answer: "Мы собирались вместе стать вредными пенсионерами. Уже и лавочку выбрали. Я на это {рассчитывала|рассчитывал}."
        - kind: reframe
          said: ["так делают друзья которые любят", "ты злишься потому что скучаешь", "это не делает тебя плохим другом", "это любовь которой некуда деться", "именно друзья так и делают", "на чужого бы не злилась"]
          answer: "Я на него {злилась|злился} примерно раз в неделю со второго класса. Странно было бы сейчас перестать."
        - kind: validate
          said: ["ужасно что жизнь идет как ни в чем не бывало", "еще и солнце это", "невыносимо смотреть как они играют", "и именно футбол", "всем нормально а его нет", "больно видеть эту коробку"]
          answer: "Там кто-то орёт «рука была!», будто страшнее ничего не бывает. Хоть бы дождь пошёл, из приличия."
        - kind: small_step
          said: ["наори на него, он поймет", "покричи где нибудь", "выскажи ему все вслух", "напиши ему злое сообщение", "побей подушку", "не держи в себе, выпусти"]
          answer: "Может, в машине, с закрытыми окнами. Начну с «ну ты и придурок». У нас все лучшие разговоры так начинались."
        - kind: explore
          said: ["за что ты на него злишься", "что бы ты ему сказала", "за то что бросил?", "а на него почему", "что хочется крикнуть", "чувствуешь что он тебя оставил?"]
          answer: "Что ушёл молча. Он из гостей меньше часа не уходил, в дверях стоял. А тут за минуту, и без меня."
        - kind: explore
          said: ["это та самая коробка?", "вы вместе играли?", "он любил футбол", "ты их знаешь?", "часто мимо ходишь", "это его команда?"]
          answer: "Та самая, вон у дальних ворот. Он играл каждую неделю, отвратительно. А я {ходила|ходил} держать куртку."
        - kind: company
          said: ["постою с тобой у сетки", "черт с ними с пельменями", "стой сколько надо", "пойдем домой когда сможешь", "я тут, злись сколько хочешь", "давай вместе посмотрим и помолчим"]
          answer: "Постой минутку. Пельмени уже не спасти. Вдвоём смотреть на людей волком как-то легче."
        - kind: me_too
          said: ["я тоже всех ненавидела когда подруга умерла", "я злился на отца что ушел", "тоже не могла видеть счастливых", "я на могиле орал", "знаю эту злость", "мне хотелось кричать на прохожих"]
          answer: "И у тебя было, а ведь ты явно не чудовище. Жаль, что был повод. Мне чуть меньше за себя страшно."
    - confides: "Почерк его. Себя он записал как «Я», а меня как «Жертва». Я уже давно так сижу на коленках, прямо на палатке."
      topics:
        - kind: small_step
          said: ["запиши все что помнишь", "заведи тетрадь с историями", "наговори на диктофон", "записывай когда всплывает", "собери коробку памяти", "напиши пока свежо"]
          answer: "Можно прямо на обороте счёта. Хотя бы заголовки: гусь, паром, чужая свадьба. Я пойму, о чём это."
        - kind: small_step
          said: ["расскажи его сестре", "поделись с теми кто тоже скучает", "его родным будет дорого это услышать", "кто еще его знал", "не неси одна, позови его друзей", "покажи ей листок"]
          answer: "Сестра его, наверное. Она говорила, что знает только домашнюю версию. Расскажу ей, откуда у него эти одиннадцать."
        - kind: small_step
          said: ["оставь листок себе", "сохрани этот счет", "не обязательно все отдавать", "фонарик забери на память", "попроси оставить палатку", "положи бумажку в кошелек"]
          answer: "Счёт, думаю, мой. Я в нём участвую. А носок {готова|готов} вернуть семье."
        - kind: reframe
          said: ["главное ты не забудешь", "он часть тебя", "воспоминания сами возвращаются", "забыть мелочи не значит потерять его", "видишь, один носок и все вспомнилось", "любовь останется даже если детали сотрутся"]
          answer: "Что-то уйдёт, и мне будет жалко. Но ведь про эту игру я не {помнила|помнил}, а тут сразу и дождь, и что мы ели."
        - kind: validate
          said: ["тяжело помнить за двоих", "как будто часть твоей жизни ушла", "одиноко быть единственным кто знает", "конечно страшно забыть", "такая находка с ног сбивает", "недоигранная партия, я плачу"]
          answer: "Он помнил имена, а я даты. Теперь начну рассказывать, и никто не перебьёт: «Да не там это было»."
        - kind: explore
          said: ["расскажи про тот поход", "куда вы ездили", "поделись одной историей", "почему не доиграли", "как он тебя обыграл", "что знали только вы двое"]
          answer: "Селигер, июль, дождь стеной. Бросили, потому что в палатку пришёл ёж. Он сказал, в следующий раз доиграем."
        - kind: explore
          said: ["что больше всего боишься забыть", "что хочется сохранить", "какое воспоминание самое дорогое", "видео с ним остались?", "фотки есть?", "что страшнее всего потерять"]
          answer: "Как он смеялся, без звука, просто трясся. Фотографий сотни, а этого нет ни на одной."
        - kind: joke
          said: ["теперь он навсегда впереди", "11:7, вот жук", "небось мухлевал", "он был бы доволен", "и где второй носок))", "придется уступить ему эту партию"]
          answer: "Ушёл непобеждённым. Представляю, какой он теперь важный. Причём счёт вёл он, так что у меня есть вопросы."
        - kind: me_too
          said: ["я тоже боюсь забыть подругу", "нашла мамин список покупок и рыдала", "храню его зажигалку", "наши шутки тоже теперь знаю только я", "десять лет прошло а я помню", "я нашел записку в его куртке"]
          answer: "Значит, и ты кого-то хранишь. Мне жаль. И ведь всегда бумажки какие-то, а не то, к чему готовишься."
        - kind: explore
          said: ["кому еще было бы дорого о нем послушать?", "кто еще по нему скучает", "кому можно рассказать про тот поход", "кто еще хорошо его знал", "кому бы ты показала листок", "кто нибудь помнит его таким же?"]
          answer: "Сестра его, наверное. И ребята с футбола, им он доставался только раз в неделю. У них ведь тоже есть истории, которых я не знаю. Я бы {послушала|послушал}, когда смогу."
  life:
    - kind: explore
      said: ["как вы познакомились", "сколько лет дружили", "вы вместе выросли?", "как подружились", "вы одноклассники?", "давно его знаешь"]
      answer: "Во втором классе. Он пришёл новеньким, с опозданием, а свободно было только рядом со мной. Двадцать восемь лет назад."
    - kind: explore
      said: ["сколько ему было", "молодой совсем?", "дети у него остались", "он был женат?", "кем он работал", "у него была семья"]
      answer: "Тридцать шесть. Детей нет, мама и сестра. Работал в проектном бюро и, видимо, как-то ухитрялся там молчать."
    - kind: explore
      said: ["с тобой кто нибудь есть", "есть с кем поговорить", "ты одна сейчас?", "о тебе кто то заботится", "другие друзья есть", "кто тебя поддерживает"]
      answer: "Люди вокруг добрые. Но с таким я бы {позвонила|позвонил} ему. Уже два раза {брала|брал} телефон."
    - kind: explore
      said: ["ты общаешься с его семьей", "как его мама", "сестру его знаешь?", "с родными его говорил", "как они держатся", "может зайти к ним"]
      answer: "Я у них на кухне, считай, {выросла|вырос}. Мама всё молчит, сестра бегает с бумагами. Неловко занимать там место."
    - kind: explore
      said: ["почему палатка у тебя", "что будешь с ней делать", "вы вместе в походы ходили", "когда ты ее взял", "отдавать будешь?", "что за палатка"]
      answer: "В июле мы с ней ездили, а потом я {взяла|взял} её ещё на выходные, которые не случились. Теперь она, наверное, сестры."
    - kind: compliment
      said: ["ему повезло с тобой", "ты настоящий друг", "какая у вас была дружба", "видно как ты его любишь", "он был чудесный похоже", "он знал что дорог тебе"]
      answer: "Думаю, он знал. Мы не говорили, но последний пельмень всегда доставался ему. А повезло в основном мне."
