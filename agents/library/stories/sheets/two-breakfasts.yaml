# Model-written.
en:
  rounds:
    - confides: "I was only looking for the tyre gauge. I keep thinking that if I'd found it first, I'd be making tea now."
      topics:
        - kind: validate
          said: ["im so sorry, thats such a betrayal", "that must hurt like hell", "oh god how heartbreaking", "being cheated on is devastating", "what an awful way to find out", "you trusted them and got lied to, so sorry"]
          answer: "I haven't said it aloud until now. It's a bit easier to breathe with somebody knowing."
        - kind: sides
          said: ["what a piece of shit", "you deserve so much better", "how dare they do that to u", "months of lying, thats disgusting", "cheaters are scum", "he didnt deserve a single sandwich"]
          answer: "I haven't got as far as angry, so thank you for going on ahead. It wasn't even hidden properly. It was under the ice scraper."
        - kind: compliment
          said: ["the lunches show how loving you are", "you were being a good partner", "u were caring and honest the whole time", "your love was real even if they lied", "nothing stupid about looking after someone", "making lunch was kindness, dont regret it"]
          answer: "I left the tomato out of Alex's, because it makes the bread wet. Every morning. I did mean it, whatever else was going on."
        - kind: reframe
          said: ["its not your fault", "you did nothing wrong", "this was their choice not yours", "the cheating is on them", "u didnt cause this", "it says everything about him and nothing about you"]
          answer: "I'd already started going through February for what I did. It's mostly a cold and a new boiler. Nobody consulted me about March."
        - kind: validate
          said: ["you must be in shock", "no wonder you cant move", "its like the whole year was a lie", "ur allowed to cry or scream", "of course your replaying all those months", "feeling numb is normal rn"]
          answer: "Every ordinary day since spring has to be taken out and looked at again. And all I can feel so far is that my feet are cold."
        - kind: small_step
          said: ["dont drive right now", "take the seatbelt off and just breathe", "sit there as long as u need", "can you call someone to come get you", "you dont have to go inside yet", "ring a friend or go to family tonight"]
          answer: "I'm not driving anywhere, the keys are in my lap. The belt's the only thing holding me up. I might ring my sister, when I've got a voice."
        - kind: me_too
          said: ["i got cheated on too", "my ex did this to me, i found texts", "same happened to me, i was ironing his shirts", "been there, my wife had an affair", "i remember the day i found out", "i know that sick feeling, went thru it last year"]
          answer: "I'm sorry you know about this. And here you are, on some later day, typing whole sentences. I can't picture a later day yet."
        - kind: explore
          said: ["what did they say when you asked", "did he even apologise", "how did the conversation go", "any explanation?", "did she try to deny it", "what happened when u showed the receipt"]
          answer: "I held it up, and Alex sat down on the stairs and said, “March.” Then sorry, several times. I said I had to move the car, and I haven't."
        - kind: explore
          said: ["how are you feeling right now", "are u ok in the car?", "where are you parked", "how long have you been sat there", "are you somewhere safe", "whats going through ur head"]
          answer: "I'm outside our own house, and have been for about an hour. I'm safe, just very far away. I keep wondering what they had for breakfast."
        - kind: explore
          said: ["how did you find the receipt", "what were u doing in the glovebox?", "what did the receipt say", "how did you find out", "were you looking for proof", "which hotel was it"]
          answer: "I wanted the tyre gauge. It was folded in half: a hotel twenty minutes from here, on a night Alex was on a course. I read “breakfast x 2” several times."
    - confides: "I've got the calendar open beside the photos. I used to just look at them."
      topics:
        - kind: reframe
          said: ["trusting your partner doesnt make you a fool", "ur not stupid, you loved someone", "youre supposed to be able to trust them", "theres no shame in believing the person u love", "trust is a good thing about you", "your not an idiot for having faith in someone"]
          answer: "I never once looked at that phone, and I was rather proud of it. I think I'd still prefer to be that sort of person. It's just been very expensive."
        - kind: reframe
          said: ["you couldnt have known", "they hid it on purpose", "its only obvious in hindsight", "u werent blind you were lied to", "liars are good at covering up", "nobody spots it when theyre being deceived"]
          answer: "I did ask once, in June, and was told I was imagining things. So I suppose I did see, and somebody went to the trouble of talking me out of it."
        - kind: sides
          said: ["the only fool here is the one who cheated", "they should be ashamed not you", "the shame belongs to the liar", "hes the idiot for throwing it away", "laughing with u while lying, what a snake", "dont carry their guilt for them"]
          answer: "There are two people in that picture, and only one of them knew. I've been staring at the wrong face for an hour."
        - kind: reframe
          said: ["your happiness that day was real", "the laugh on the ferry still counts", "they cant take ur memories", "you were genuine in that photo", "the good times werent all fake", "what you felt was true"]
          answer: "A gull had just made off with a whole pasty. I really was happy on that ferry. That part was mine."
        - kind: small_step
          said: ["put the photos away for tonight", "stop checking dates, ur torturing yourself", "nothing good comes from scrolling at 3am", "hide the album for now", "phone down, the pics can wait", "playing detective will only hurt more"]
          answer: "I keep thinking one more date will make it add up. I've got as far as July. The rest of the summer could wait for daylight, I suppose."
        - kind: validate
          said: ["it must hurt seeing those pictures now", "awful having every memory spoiled", "3am alone with that is brutal", "i get why you feel humiliated", "so painful to question the whole summer", "of course ur going back over everything"]
          answer: "It was a good summer, that's the trouble. I had it all put away, and now I'm losing it a weekend at a time."
        - kind: me_too
          said: ["i felt so stupid too when i found out", "i did the same thing checking dates", "i missed the signs for two years", "same, went through every photo after my ex cheated", "i still cant look at our holiday pics", "i was the clueless one as well"]
          answer: "You too? It wouldn't cross my mind to call you a fool. I'd just think somebody had treated you badly."
        - kind: explore
          said: ["were there any signs", "did you ever suspect?", "what do u think you missed", "how were you supposed to know", "did anything feel off back then", "did you ever ask about it"]
          answer: "Late meetings, and a phone that started lying face down. I asked in June and was told I was imagining things. I apologised for asking."
        - kind: explore
          said: ["what are you looking for in the photos", "why are u checking the dates", "what do you hope to find", "is it helping at all?", "whats the ferry pic from", "what do you see when u look at it"]
          answer: "One day that was only ours, I think. The ferry was my birthday trip, and I can't find anything wrong with it. I keep going back to check."
        - kind: explore
          said: ["why is alex at the brothers", "did you ask them to leave?", "whose idea was it to move out", "did u kick him out", "how long is she staying away", "are you alone in the house now"]
          answer: "I said I couldn't listen to teeth being brushed as usual, and Alex packed a bag. We haven't said for how long. It's just me here, keeping to my side of the bed."
    - confides: "I said, “Thanks so much for the soup.” I even told her to mind the step."
      topics:
        - kind: validate
          said: ["you have every right to be angry", "id be furious too", "of course ur raging", "anger is totally normal here", "be as mad as you need", "anyone would be livid"]
          answer: "I keep waiting for someone to tell me to calm down. It's a relief not to be told. My hands have been hot since she left."
        - kind: sides
          said: ["she should have told you", "some friend she is", "soup doesnt make up for that", "wow since august and said nothing??", "thats a shitty thing for a mate to do", "she can shove her soup"]
          answer: "She's been to dinner three times since August. She had seconds. There was a whole washing-up, just the two of us, when she could have said."
        - kind: validate
          said: ["thats a second betrayal", "being the last to know is horrible", "lied to by two people you trusted", "ouch, your friend as well", "so humiliating that others knew", "must feel like u cant trust anyone"]
          answer: "Being the last to know about my own life. That's the bit I can't put down."
        - kind: reframe
          said: ["maybe she didnt know how to tell you", "she was in an impossible position", "she was probably scared of hurting u", "the soup might be her saying sorry", "i think she cares but froze", "shes not the one who cheated"]
          answer: "She did look ill when it came out. I expect she's had a rotten autumn, and one day I might have room to care. There isn't any tonight."
        - kind: reframe
          said: ["youre still you, just hurt", "being angry doesnt make u a bad person", "that rage is the part of you that knows you deserved better", "its your self respect talking", "you wont feel like this forever", "you dont recognise it cos youve never been hurt like this"]
          answer: "I'm the one who says sorry to furniture. Whoever this is, {she|he} does at least seem to be on my side."
        - kind: small_step
          said: ["scream into a pillow", "let it out, smash a plate", "better the pan than her lol", "go for a run and burn it off", "keep scrubbing if it helps", "write a furious letter and dont send it"]
          answer: "That pan has never been so clean, and it used to be non-stick. There's a gravy boat from Alex's mother that I've got my eye on."
        - kind: small_step
          said: ["tell her how much it hurt", "ask her why she kept quiet", "talk to her when youve cooled off", "u dont have to forgive her yet", "take some space from her", "you dont need to be polite about it"]
          answer: "“You should have told me” is all I've got so far. I might send it when I can type without jabbing. She can wait a bit. I did."
        - kind: me_too
          said: ["my friends knew too and said nothing", "i was last to find out as well", "same, my best mate covered for him", "ive been that angry, it scared me", "i rage clean too", "i lost a friend over exactly this"]
          answer: "Then you know how it goes, running back through every time they were nice to you. It helps that you've felt this and still sound like a person."
        - kind: explore
          said: ["what hurts the most", "did she say why she didnt tell you", "how did she find out?", "who are u more angry at", "what do you wish shed done", "would you have wanted to hear it from her"]
          answer: "She saw them in a car park, and says she was waiting for the right moment. Any moment would have done. It's the weeks of her looking at me, knowing."
        - kind: explore
          said: ["how did it slip out", "what exactly did carla say?", "how did u learn she knew", "did she mean to tell you", "what were her words", "how did she give herself away"]
          answer: "She was putting the soup down, and said, “I've felt sick about it since August.” Then she heard herself. We both looked at the soup."
        - kind: explore
          said: ["which part hurts most", "whats the worst bit of it for you?", "what stings more than anything", "what cant u get past", "what is it that makes you so angry", "whats under the anger"]
          answer: "That other people had a truer idea of my life than I did. I was telling her our plans for next summer, and she was nodding."
    - confides: "It had a little harness on, with a bell. I know exactly what Alex would have written back."
      topics:
        - kind: common_humanity
          said: ["of course you miss them, love doesnt just switch off", "its normal to miss someone who hurt u", "feelings dont vanish overnight", "you shared a whole life", "its habit, that was your person", "anyone would still reach for the phone"]
          answer: "Seven years of saving up silly things to tell one person. I suppose I wouldn't just stop."
        - kind: reframe
          said: ["this has nothing to do with pride", "missing someone isnt weak", "ur dignity is intact", "it just means you really loved", "nothing to be ashamed of, you have a heart", "your not pathetic for missing him"]
          answer: "I thought pride would come in and clear the place out, like bailiffs. Perhaps it's here, and just has to share a room."
        - kind: validate
          said: ["you can be angry and miss them at the same time", "both can be true", "missing isnt forgiving", "it doesnt mean u have to take them back", "you can love someone and hate what they did", "mixed feelings are ok"]
          answer: "I'd been treating it as a vote, as if missing Alex meant I'd let it go. I haven't let anything go. I only wanted to show somebody a ferret."
        - kind: reframe
          said: ["you miss who you thought they were", "ur grieving the life you had", "its the friendship you miss", "youre missing the old version not the liar", "its like a bereavement", "you lost your best friend too"]
          answer: "I want to tell my Alex what this other Alex has done. Mine would be appalled. Mine would put the kettle on."
        - kind: validate
          said: ["that second when you remember is the worst", "oof that mustve been a gut punch", "its the little things that get you", "so sad having no one to send it to", "forgetting then remembering hurts so much", "that ones heartbreaking"]
          answer: "I had about four seconds of being perfectly happy. Then it all came back, and I had to find out again, at a crossing."
        - kind: joke
          said: ["send me the ferret", "a ferret on a lead tho!!", "they dont deserve the ferret pic", "cheaters lose ferret privileges", "send it to a friend instead", "ok but i need to see this photo"]
          answer: "It was magnificent. It waited for the green man. My sister might appreciate it, though she'll think it's a long rat."
        - kind: me_too
          said: ["i still go to text my ex", "i missed mine too after he cheated", "same, i saved memes for her for months", "i hated myself for missing them as well", "ive done that exact thing", "took me a year to stop reaching for my phone"]
          answer: "So your thumb did it too. Nobody tells the thumb. I feel a bit less of a doormat, knowing it happens to other people."
        - kind: explore
          said: ["did you send it?", "did u text them", "what did you do with the photo", "are you going to message", "hope you didnt press send", "have you two been in touch"]
          answer: "I didn't send it. It's still sitting in the box, under a message from last week about bin bags. I was ten minutes late for work."
        - kind: explore
          said: ["what do you miss most", "what was good between you", "is it them u miss or the company", "what would they have replied", "did you always send each other stuff", "what do you miss about him"]
          answer: "The running commentary. Alex would have given that ferret a name and a job by lunchtime. Things don't feel as if they've quite happened until I've passed them on."
    - confides: "I've opened the fridge four times. I stand there in the light for a bit, and then I shut it."
      topics:
        - kind: validate
          said: ["you dont have to decide anything tonight", "take all the time u need", "theres no deadline", "its ok not to know yet", "one day at a time", "big decisions can wait"]
          answer: "I'd been feeling late, as if there were a form due in. Alex had since March to think about all this. I've had nine days."
        - kind: reframe
          said: ["its your life not theirs", "you dont owe anyone an answer", "let them all wait", "tell ur sister you need space", "only you get to choose, ignore the pressure", "put your phone on silent"]
          answer: "I'd like one evening when nobody asks me. They mean well, but it's like being leaned over while you do a crossword."
        - kind: small_step
          said: ["just heat up the soup", "have some toast", "order a pizza", "eat something warm, anything", "cereal counts as dinner", "start with food, the rest later"]
          answer: "I've had two crackers since this morning, now I think of it. I might have the soup. It isn't the soup's fault."
        - kind: small_step
          said: ["the email can wait", "dont read it tonight", "u dont have to reply to that", "leave it unread till youre ready", "let him stew", "archive the message for now"]
          answer: "I've seen how small the scroll bar is, and that'll do for today. It'll be just as long on Saturday."
        - kind: sides
          said: ["your sisters right, change the locks", "dump them", "dont take him back", "once a cheater always a cheater", "kick her out for good", "leave, u deserve better"]
          answer: "You and my sister would get on, she's already got a quote. It may come to that. It's nice to be thought worth a locksmith, but I can't lift it tonight."
        - kind: validate
          said: ["no wonder you cant think, youre exhausted", "thats so overwhelming", "ur brain is overloaded", "everyone pulling at you is too much", "of course even dinner is hard", "shock does that, you must be drained"]
          answer: "I stood in front of two kinds of teabag earlier and nearly cried. I think everything I've got is going on staying upright."
        - kind: me_too
          said: ["i couldnt decide anything either after my breakup", "took me months to know what i wanted", "i lived on toast when it happened to me", "same, everyone had an opinion", "my family pushed me too", "i sat on my exs letter for weeks"]
          answer: "So you've been in this bit too, and the sky didn't fall while you didn't know. Everyone else I talk to has been sure since the first day."
        - kind: explore
          said: ["what do YOU want", "do you want to stay or go", "what does ur gut say", "could you ever forgive it", "do u still love them?", "what do you need right now"]
          answer: "I want it to be February. After that it changes by the hour, and I do still love Alex, which is no help. Tonight I mostly want warm feet."
        - kind: explore
          said: ["whats in the email", "have you read it?", "what did they write", "is it an apology", "does he want to come back", "what does the message say"]
          answer: "I've only read what shows without opening it: “I don't expect you to”. So there's one thing Alex doesn't expect, and about nine screens more."
        - kind: explore
          said: ["who is asking you to decide", "who wants to know what youll do?", "whos pressuring u", "what is everyone saying", "what did your sister say in the message", "who is everyone"]
          answer: "My sister, for four minutes, mostly about locks. Alex, I assume, somewhere in that email. Even Alex's brother has sent a question mark. It's only three, but the house is very quiet."
  life:
    - kind: explore
      said: ["how long were you together", "are you married?", "how many years has it been", "do u live together", "how did you two meet", "was it serious"]
      answer: "Seven years, five of them in this house. We met in a queue for a cancelled train. We never married, we kept spending the money on the roof."
    - kind: explore
      said: ["who was it with", "do you know the other person", "is the affair still going on?", "was it someone from work", "has it ended", "who is she"]
      answer: "Someone from Alex's work, who I once handed a drink to. I'm told it's over. I've been told a lot of things this year."
    - kind: explore
      said: ["do you have kids", "any children involved?", "is it just the two of u", "have you got little ones to think about", "whose house is it", "any pets or a mortgage"]
      answer: "No children. There's a mortgage in both names, and a lemon tree we grew from a pip. We'd been talking about a dog."
    - kind: explore
      said: ["do you have someone to lean on", "is there family nearby", "who can u talk to about it", "can anyone stay with you", "are you on your own with this?", "whos in your corner"]
      answer: "There's my sister, an hour away. She'd walk through a wall for me, whether or not I wanted the wall. I have to be feeling strong to be helped by her."
    - kind: explore
      said: ["why did they do it", "did he give a reason", "were things bad between you", "were u happy before?", "has it happened before", "had you been having problems"]
      answer: "Alex says it “just happened”, which is odd for something you have to book. It's the first time, as far as I know. I thought we were happy, and a bit tired."
    - kind: reframe
      said: ["you will get through this", "it wont always hurt this much", "u deserve someone honest", "you were always enough", "youll be happy again one day", "this doesnt change your worth"]
      answer: "I can't see that far yet, but I don't mind you seeing it for me. I was good to somebody for seven years. I'd like to keep that, whatever else goes."
ru:
  rounds:
    - confides: "Мне всего-то нужны были салфетки. Всё думаю: лежали бы они сверху, я бы сейчас чай {пила|пил}."
      topics:
        - kind: validate
          said: ["мне так жаль, это предательство", "как же это больно", "господи какой ужас так узнать", "измена это нож в спину", "сочувствую, тебя обманывал самый близкий", "сердце разрывается за тебя"]
          answer: "Я ещё никому не {говорила|говорил}. Теперь хоть кто-то знает, и дышать чуть легче."
        - kind: sides
          said: ["вот сволочь", "ты заслуживаешь лучшего", "как можно столько месяцев врать", "какая подлость", "жрать твои обеды и гулять, ну и мразь", "он тебя не стоит"]
          answer: "До злости я ещё не {дошла|дошёл}, так что спасибо, что начинаешь без меня. Даже спрятать толком было лень. Под скребком."
        - kind: compliment
          said: ["ты заботилась потому что любила", "обеды это про твою любовь", "ты был честным все это время", "в заботе нет ничего глупого", "ты умеешь любить и это ценно", "не жалей что была доброй"]
          answer: "Я из Жениной порции лук {выбирала|выбирал}. Каждое утро, вилкой. И это было всерьёз, что бы там ни шло параллельно."
        - kind: reframe
          said: ["ты ни в чем не виновата", "это не твоя вина", "изменить это был его выбор", "дело не в тебе", "ты ничего плохого не сделал", "отвечает тот кто врал"]
          answer: "А я уже перебираю февраль, ищу, что было не так. Там только простуда и новый смеситель. Насчёт марта со мной не советовались."
        - kind: validate
          said: ["у тебя сейчас шок", "как будто весь год был враньем", "поплачь если хочется", "конечно тебя оглушило", "земля из под ног ушла", "тут любой бы окаменел, можно и поорать"]
          answer: "Каждый обычный день с весны теперь надо достать и пересмотреть. А чувствую я пока только, что ноги замёрзли."
        - kind: small_step
          said: ["только никуда не езжай сейчас", "отстегни ремень и подыши", "посиди сколько нужно", "позвони кому нибудь из близких", "можешь пока не идти домой", "пусть тебя кто то заберет"]
          answer: "Никуда не поеду, ключи на коленях. А на ремне я, кажется, и держусь. Может, наберу сестру, когда появится голос."
        - kind: me_too
          said: ["мне тоже изменяли", "я так же узнала, из переписки", "у меня жена полгода гуляла", "знакомо, а я ему рубашки гладила", "проходил через это", "помню этот день у себя"]
          answer: "Жаль, что и тебе это знакомо. И всё же у тебя наступил какой-то следующий день, раз ты мне пишешь. Я свой пока не представляю."
        - kind: explore
          said: ["и что он сказал", "хоть извинения были?", "как прошел разговор", "она как то объяснила", "вы поговорили?", "что было когда ты показала чек"]
          answer: "Я показываю чек, Женя садится на тумбочку и говорит: «С марта». Потом много раз «прости». А я говорю, что надо переставить машину. Вот, переставляю."
        - kind: explore
          said: ["как ты сейчас", "ты давно так сидишь?", "что чувствуешь", "ты где, в безопасности?", "что в голове творится", "ты там в машине одна?"]
          answer: "Стою у своего же подъезда, примерно час, рядом никого. Всё цело, просто я как будто очень далеко. Почему-то думаю, что им давали на завтрак."
        - kind: explore
          said: ["как ты нашла чек", "зачем ты полез в бардачок?", "что было в чеке", "как ты узнала", "ты специально искал?", "что за гостиница"]
          answer: "{Полезла|Полез} за салфетками, а там он, пополам сложенный. Гостиница в двадцати минутах от дома, а по дате у Жени была командировка. «Завтрак, 2 шт.» я {перечитала|перечитал} раз пять."
    - confides: "У меня рядом с фотографиями открыт календарь. А раньше я их просто {смотрела|смотрел}."
      topics:
        - kind: reframe
          said: ["ты не дура, ты доверяла", "верить любимому не глупость", "ты не дурак ты просто любил", "в отношениях и положено доверять", "доверие это не стыдно", "нормальные люди не следят за партнером"]
          answer: "Я ни разу не {заглянула|заглянул} в тот телефон и даже этим {гордилась|гордился}. Наверное, таким человеком и хочу остаться. Дорого только вышло."
        - kind: reframe
          said: ["ты не могла знать", "от тебя специально скрывали", "задним числом все очевидно", "тебя обманывали, как тут заметишь", "это сейчас видно а тогда нет", "любой бы не догадался"]
          answer: "Я ведь {спросила|спросил} однажды, в июне, и {услышала|услышал}: «Не выдумывай». Выходит, глаза у меня были, просто их старательно отводили."
        - kind: sides
          said: ["стыдно должно быть не тебе", "дурак тут тот кто изменил", "пусть краснеет тот кто врал", "смеяться с тобой и врать, вот гадость", "это его позор", "это она дура что такое потеряла"]
          answer: "На снимке двое, и в курсе только один. А я уже час разглядываю не то лицо."
        - kind: reframe
          said: ["твоя радость была настоящей", "ты смеялась искренне", "хорошие моменты у тебя не отнять", "тот день на теплоходе все равно твой", "не все было ложью", "твои чувства были честные"]
          answer: "У нас тогда чайка утащила целый чебурек. На теплоходе мне правда было хорошо. Это моё."
        - kind: small_step
          said: ["закрой фотки", "хватит сверять даты, не мучай себя", "в три ночи ничего хорошего не найдешь", "убери альбом в скрытые", "отложи телефон до утра", "не ковыряй рану этим расследованием"]
          answer: "Всё кажется, что ещё одна дата, и сойдётся. Я сейчас на июле. Остаток лета, пожалуй, дотерпит до утра."
        - kind: validate
          said: ["больно теперь на это смотреть", "ужасно когда все воспоминания отравлены", "понимаю как это унизительно", "тяжело одной ночью с этими фото", "как будто лето украли", "конечно ты все пересматриваешь"]
          answer: "Хорошее было лето, вот в чём беда. Лежало себе, а теперь убывает по одним выходным."
        - kind: me_too
          said: ["я тоже чувствовала себя идиоткой", "так же даты сверял", "я два года ничего не замечала", "знакомо, всю переписку перерыла после измены", "до сих пор не могу смотреть наши фото", "меня тоже водили за нос"]
          answer: "И с тобой так было? А ведь про тебя у меня и мысли нет, что это глупость. Только что с тобой плохо обошлись."
        - kind: explore
          said: ["а были какие то признаки", "ты что то подозревала?", "что именно было перед носом", "а как ты мог догадаться", "ничего не настораживало?", "ты спрашивала тогда"]
          answer: "Совещания допоздна и телефон экраном вниз. В июне я {спросила|спросил}, в ответ было «не выдумывай». И я же потом {извинялась|извинялся}."
        - kind: explore
          said: ["что ты ищешь в этих фото", "зачем сверяешь даты", "тебе от этого легче?", "что хочешь там найти", "а что за теплоход", "что ты видишь на том снимке"]
          answer: "Наверное, ищу хоть один день, который был только наш. Теплоход был на мой день рождения, и там вроде всё чисто. Вот и возвращаюсь проверить."
        - kind: explore
          said: ["почему женя у брата", "это ты попросила уйти?", "кто решил разъехаться", "ты его выгнала?", "надолго она уехала", "ты теперь один в квартире?"]
          answer: "Я {сказала|сказал}, что не могу слушать, как в ванной как ни в чём не бывало чистят зубы. Сумка собралась за десять минут. На сколько, не обсуждали. Я тут {одна|один} и всё ещё ложусь на свою половину."
    - confides: "Я ведь ей ещё и {сказала|сказал}: «Банку верну». И свет на площадке {включила|включил}."
      topics:
        - kind: validate
          said: ["ты имеешь право злиться", "я бы тоже взбесилась", "злость тут нормальна", "злись сколько надо", "еще бы не злиться", "любой был бы в ярости"]
          answer: "Всё жду, что мне велят успокоиться. Хорошо, что ты не велишь. У меня руки горят с тех пор, как она ушла."
        - kind: sides
          said: ["она должна была сказать", "ну и подруга", "с августа молчать это свинство", "борщом решила откупиться", "друзья так не делают", "пусть засунет свой борщ"]
          answer: "Она с августа была у нас три раза. Добавки просила. Мы вдвоём посуду мыли, целых полчаса, говори не хочу."
        - kind: validate
          said: ["это двойное предательство", "ужасно узнавать последней", "еще и подруга, как больно", "получается врали сразу двое", "унизительно когда другие знали", "теперь непонятно кому верить"]
          answer: "Про собственную жизнь я узнаю {последней|последним}. Вот это никак не отпускает."
        - kind: reframe
          said: ["может она не знала как сказать", "она боялась сделать тебе больно", "ей тоже было непросто", "борщ это ее извинение", "такое трудно сообщить, вот и растерялась", "изменила то не она"]
          answer: "Она и правда вся побелела, когда проговорилась. Наверное, осень у неё была паршивая. Когда-нибудь у меня найдётся для этого место, сегодня нет."
        - kind: reframe
          said: ["это все еще ты, просто тебе больно", "злость не делает тебя плохой", "это самоуважение в тебе говорит", "ярость тебя защищает", "ты не навсегда такой", "не узнаешь себя потому что так с тобой еще не поступали"]
          answer: "Я вообще-то перед дверным косяком извиняюсь. Не знаю, кто это во мне завёлся, но он хотя бы за меня."
        - kind: small_step
          said: ["поори в подушку", "разбей тарелку", "лучше сковородку чем ларису", "выпусти пар, пробегись", "три дальше если помогает", "напиши все матом и не отправляй"]
          answer: "Сковородка ещё утром была антипригарная. А на полке стоит салатница от Жениной мамы, и я на неё уже поглядываю."
        - kind: small_step
          said: ["скажи ей что тебе больно", "спроси почему молчала", "поговори с ней когда остынешь", "не обязательно ее сейчас прощать", "возьми паузу в общении", "выскажи ей все, не надо быть вежливым"]
          answer: "Пока у меня есть только «надо было сказать». Может, отправлю, когда начну попадать по буквам. Подождёт. Она это умеет."
        - kind: me_too
          said: ["у меня тоже все знали и молчали", "я тоже узнал последним", "моя подруга так же покрывала", "знакомо, сама пугалась своей злости", "я тоже от ярости все драю", "я из за такого с другом порвал"]
          answer: "Тогда ты знаешь, как потом перебираешь каждую чужую улыбку. Легче от того, что после такого можно остаться человеком и кого-то утешать."
        - kind: explore
          said: ["что больнее всего", "она объяснила почему молчала?", "откуда она узнала", "на кого ты больше злишься", "а ты бы хотела услышать это от нее", "как ей надо было поступить"]
          answer: "Она увидела их на парковке и, говорит, ждала подходящего момента. Да любой бы подошёл. Хуже всего эти недели, когда она смотрела на меня и знала."
        - kind: explore
          said: ["как она проговорилась", "что именно лариса сказала?", "как ты поняла что она знала", "она нарочно призналась?", "какими словами", "чем она себя выдала"]
          answer: "Ставит банку на стол и говорит: «Я с августа сама не своя из-за этого». И тут слышит, что сказала. Стоим и смотрим на борщ."
        - kind: explore
          said: ["что ранит сильнее всего", "что тут для тебя самое обидное?", "что задело больше всего", "что никак не отпускает", "что именно тебя так злит", "а что под этой злостью"]
          answer: "Что про мою жизнь другие знали больше меня. Я ей {рассказывала|рассказывал}, куда мы поедем следующим летом, а она кивала."
    - confides: "У него на шлейке был бубенчик. И я слово в слово знаю, что пришло бы в ответ."
      topics:
        - kind: common_humanity
          said: ["конечно скучаешь, любовь не выключается", "скучать это нормально", "чувства за день не проходят", "столько лет вместе, это привычка", "это же был твой человек", "все скучают даже после измены"]
          answer: "Семь лет я всё смешное {несла|нёс} одному человеку. Разом от такого не отвыкнешь."
        - kind: reframe
          said: ["гордость тут ни при чем", "скучать не слабость", "никуда твоя гордость не делась", "это значит что ты по настоящему любила", "ты не тряпка ты живой", "ничего унизительного в этом нет"]
          answer: "Мне казалось, гордость придёт и всё вынесет, как приставы. А она, может, и пришла, просто живёт теперь в коммуналке."
        - kind: validate
          said: ["можно злиться и скучать одновременно", "скучать не значит простить", "одно другому не мешает", "это не значит что надо возвращаться", "можно любить и ненавидеть сразу", "смешанные чувства это ок"]
          answer: "А у меня выходило, что раз скучаю, то уже прощаю. Ничего я не прощаю. Мне просто надо было показать кому-то хорька."
        - kind: reframe
          said: ["ты скучаешь по тому кем он казался", "это тоска по прежней жизни", "тебе не хватает близости а не предателя", "ты горюешь как по утрате", "скучаешь по той что была до марта", "ты ведь и друга потеряла"]
          answer: "Всё хочется прийти домой и пожаловаться Жене на Женю. Раньше у нас за такое меня бы пожалели и поставили чайник."
        - kind: validate
          said: ["этот момент когда вспоминаешь самый страшный", "как удар под дых", "мелочи ранят сильнее всего", "грустно когда некому отправить", "забыть на секунду и снова вспомнить, ужас", "ох аж сердце сжалось"]
          answer: "Секунды четыре мне было совершенно хорошо. А потом пришлось узнать всё заново, прямо на переходе."
        - kind: joke
          said: ["скинь хорька мне", "хорек на шлейке это шедевр", "изменникам хорьки не положены", "покажи фотку!", "отправь лучше сестре или другу", "такого хорька он не заслужил"]
          answer: "Хорёк был великолепный. Ждал зелёного. Можно послать сестре, хотя она решит, что это длинная крыса."
        - kind: me_too
          said: ["я тоже тянусь написать бывшему", "сама скучала после измены", "я ей еще полгода мемы сохранял", "знакомо, ругала себя за это", "у меня так же было", "год отвыкал делиться всем"]
          answer: "Значит, и у тебя палец сам находил. Пальцу же никто не сообщает. Уже не так стыдно, раз это бывает с людьми."
        - kind: explore
          said: ["отправила?", "ты написал в итоге", "что с фоткой стало", "надеюсь не ушло сообщение", "будешь писать?", "вы сейчас общаетесь"]
          answer: "Не {отправила|отправил}. Так и висит в черновике, под сообщением недельной давности про мусорные пакеты. И на работу {опоздала|опоздал}."
        - kind: explore
          said: ["по чему больше всего скучаешь", "чего именно не хватает", "что у вас было хорошего", "что бы он ответил", "вы всегда всем делились?", "скучаешь по человеку или по привычке"]
          answer: "По нашей болтовне. К обеду у этого хорька были бы отчество и должность. Пока не расскажу Жене, оно как будто не совсем случилось."
    - confides: "Я уже четыре раза {открывала|открывал} холодильник. Постою в его свете и закрываю."
      topics:
        - kind: validate
          said: ["сегодня ничего решать не надо", "думай сколько нужно", "спешить некуда", "не знать пока нормально", "дай себе время", "такие решения сгоряча не принимают"]
          answer: "А у меня чувство, будто я отчёт задерживаю. Хотя у Жени время подумать было с марта, а у меня девять дней."
        - kind: reframe
          said: ["это твоя жизнь а не их", "ты никому не должна отчитываться", "подождут", "скажи сестре чтоб не давила", "решать только тебе, никого не слушай", "выключи звук и пусть ждут"]
          answer: "Мне бы один вечер без вопросов. Все хотят как лучше, но это как чистить картошку, когда трое смотрят через плечо."
        - kind: small_step
          said: ["разогрей борщ", "просто поешь чего нибудь", "закажи пиццу", "чай с бутербродом тоже ужин", "свари пельмени и все", "начни с еды остальное потом"]
          answer: "С утра во мне две сушки, если подумать. Борщ, пожалуй, разогрею. Он-то ни при чём."
        - kind: small_step
          said: ["письмо подождет", "не читай сегодня", "отвечать не обязательно", "откроешь когда будут силы", "пусть помучается без ответа", "убери это письмо в архив"]
          answer: "Мне хватило посмотреть, какой там крошечный ползунок. К субботе оно короче не станет, но и не длиннее."
        - kind: sides
          said: ["сестра права меняй замки", "гони в шею", "не прощай", "кто изменил раз изменит еще", "уходи ты достойна лучшего", "не пускай обратно"]
          answer: "Вы бы с сестрой поладили, она уже и мастера нашла. Может, к тому и придёт. Приятно, что за меня так стоят, но сегодня я этого не подниму."
        - kind: validate
          said: ["конечно сил нет даже на ужин", "ты вымотана", "слишком много всего навалилось", "голова перегружена, еще бы", "все дергают а тебе и так плохо", "после такого мозг отключается"]
          answer: "Я сегодня чуть не {заплакала|заплакал}, выбирая между чёрным чаем и зелёным. Похоже, всё уходит на то, чтобы стоять."
        - kind: me_too
          said: ["я после измены тоже ничего не могла решить", "сам полгода думал", "я тогда жила на одном кефире", "на меня тоже родня давила", "знакомо, все лезли с советами", "я письмо от бывшей месяц не открывал"]
          answer: "Значит, и у тебя было это «не знаю», и небо не рухнуло. А то вокруг меня всем всё ясно с первого дня."
        - kind: explore
          said: ["а ты сама чего хочешь", "остаться или уйти?", "что сердце подсказывает", "ты смог бы простить", "ты еще любишь?", "что тебе сейчас нужно"]
          answer: "Хочу, чтобы был февраль. Дальше меняется каждый час, и я всё ещё люблю, что совсем не помогает. А прямо сейчас хочу шерстяные носки."
        - kind: explore
          said: ["что в письме", "ты его читала?", "что он пишет", "там извинения?", "просится обратно?", "открывал письмо"]
          answer: "Только начало, которое видно и так: «Я не жду, что ты». Чего именно Женя не ждёт, не знаю, там ещё экранов девять."
        - kind: explore
          said: ["кто ждет от тебя решения", "а кто эти все?", "кто на тебя давит", "что тебе все говорят", "что сестра сказала в голосовом", "кто тебя торопит"]
          answer: "Сестра, четыре минуты, в основном про замки. Женя, надо думать, где-то в этом письме. Даже Женин брат прислал вопросительный знак. Всего трое, а кажется, что очередь."
  life:
    - kind: explore
      said: ["сколько вы вместе", "вы женаты?", "давно живете", "как вы познакомились", "сколько лет отношениям", "у вас все серьезно было"]
      answer: "Семь лет, пять из них в этой квартире. Познакомились на платформе, когда отменили электричку. Расписаться всё собирались после ремонта."
    - kind: explore
      said: ["а с кем", "ты знаешь кто это", "у них все еще продолжается?", "это кто то с работы", "там все кончено?", "кто она"]
      answer: "Кто-то с Жениной работы, мы даже как-то чокались. Говорят, там всё кончено. Мне в этом году много чего говорили."
    - kind: explore
      said: ["дети есть?", "у вас есть ребенок", "квартира чья", "вас что то связывает, ипотека?", "вы вдвоем жили", "а общие дети или животные"]
      answer: "Детей нет. Есть ипотека на двоих и лимон, выращенный из косточки. Собирались завести собаку."
    - kind: explore
      said: ["тебе есть на кого опереться", "родные рядом?", "есть с кем поговорить", "кто нибудь может приехать", "ты одна с этим?", "кто тебя поддерживает"]
      answer: "Есть сестра, в часе езды. Она за меня стену снесёт, даже несущую. На её помощь тоже нужны силы."
    - kind: explore
      said: ["почему это случилось", "он назвал причину", "у вас были проблемы?", "раньше такое было", "вы хорошо жили до этого", "чего ей не хватало"]
      answer: "Женя говорит, «само вышло». Странно для того, что надо бронировать. Вроде бы впервые. Мне казалось, мы счастливы, просто немного устали."
    - kind: reframe
      said: ["ты это переживешь", "так больно будет не всегда", "ты достойна честной любви", "с тобой все в порядке", "еще будешь счастлив", "измена не делает тебя хуже"]
      answer: "Мне так далеко пока не видно, но хорошо, что видно тебе. Я семь лет {любила|любил} честно. Это хочется оставить себе при любом разделе."
