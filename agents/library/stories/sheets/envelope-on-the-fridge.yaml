# Model-written.
en:
  rounds:
    - confides: "I've started getting the milk out without looking up. I keep buying bananas I don't want, just to keep the bowl heavy."
      topics:
        - kind: small_step
          said: ["just open it", "rip it open and get it over with", "open the letter, then u can deal with it", "you need to read it mate", "take a breath and have a look inside", "sooner you open it the better"]
          answer: "I've had it in my hand twice, and both times found the top of the fridge needed wiping. I might get as far as one corner."
        - kind: reframe
          said: ["not knowing is worse than whats in there", "its probably not as bad as you imagine", "the fear is bigger than the letter", "bet its just a reminder", "your head is making it worse than it is", "it might only be a late fee"]
          answer: "It's very thin, for the end of the world. One sheet, I'd say. The version in my head runs to about forty pages."
        - kind: reframe
          said: ["you wont lose everything over two payments", "nobody takes ur home for a late credit card", "two missed payments is fixable", "its a bill not the end of your life", "one letter cant take all you have", "this is early days, it can be sorted"]
          answer: "Said in your voice it's two payments. In mine it's got as far as who'll have the houseplants. I'd like to borrow yours for a bit."
        - kind: reframe
          said: ["it says the same thing opened or not", "opening it doesnt change anything", "ignoring it wont make it go away", "the fruit bowl isnt paying it lol", "hiding it only lets the fees grow", "reading it cant make it worse"]
          answer: "I do seem to think it doesn't start until I read it, like a spell. It's been saying whatever it says to the apples for twelve days."
        - kind: validate
          said: ["12 days of dread must be exhausting", "awful being scared in your own kitchen", "money fear is the worst, im sorry", "eating with your back to it, you poor thing", "that sounds so stressful to live with", "i get why u cant face it"]
          answer: "I'm worn out. I think about it far more than I would if it were lying open on the table."
        - kind: me_too
          said: ["i had a drawer full of unopened bills", "i hide letters too", "same, i dont check my bank app", "been there with credit cards", "mine lived in the glovebox for a month", "i missed payments too and was terrified"]
          answer: "You too? I honestly thought other adults just opened their post, standing up, in the hall. That makes the kitchen a bit less lonely."
        - kind: company
          said: ["lets open it together", "ill stay with you while you read it", "get a friend to sit with u when you open it", "you dont have to face it alone", "want me here while you look", "could someone else read it out for you"]
          answer: "It does look smaller with two in the room. I don't think I can tonight, but I'd never pictured it with anyone beside me."
        - kind: explore
          said: ["what do you think it says?", "whats the worst that could be in there", "what are u scared of losing", "what exactly would come down", "what do you imagine is inside", "what does everything mean"]
          answer: "In my head it says pay it all by Tuesday, in red. Then the flat goes, then the job, somehow. The envelope isn't even red."
        - kind: explore
          said: ["how did you fall behind?", "what happened with the payments", "why did u miss them", "did something come up", "how did the debt start", "what did you use the card for"]
          answer: "They cut our hours for the winter, the same month the washing machine died. I missed one, and then I was too ashamed to look at the next."
        - kind: explore
          said: ["why on top of the fridge?", "why the fruit bowl", "why did u put it up there", "why not just throw it away", "what made you hide it there", "whats the bowl for"]
          answer: "I couldn't bin it and I couldn't look at it, and the fridge is the one place that's above my eyes. The bowl came on day three, when it still felt as if it might move."
    - confides: "I spent the rest of my break watering some ferns that were already wet. My hands needed something to hold."
      topics:
        - kind: reframe
          said: ["it was probably spam", "could have been anyone", "prob a wrong number", "you dont know it was them", "if it was important theyd leave a message", "bet it was someone selling insurance"]
          answer: "The last unknown number I hid from was the dentist, confirming. I'd never thought a nuisance call could be something to hope for."
        - kind: reframe
          said: ["bailiffs dont come after two missed payments", "court is a long long way off", "there are loads of steps before any of that", "nobody is taking ur furniture", "theyd have to send lots of warnings first", "thats not how it works, it takes months"]
          answer: "I'd pictured it all happening in one afternoon. If there are steps, there are places to get off. And it'd take four men to shift that sofa."
        - kind: reframe
          said: ["thats a big leap from one missed call", "youre spiralling, slow down", "all that happened is a phone rang", "ur mind is running ten steps ahead", "none of that has happened", "thats catastrophising, stay in today"]
          answer: "Phone to pavement in four seconds. I'd even got it raining on the lamp. And here I am, in fact, beside some compost."
        - kind: reframe
          said: ["even if its them they just want to arrange a plan", "card companies would rather talk than sue", "its only someone in a call centre", "they'd probably offer you options", "banks have hardship teams", "answering could actually help u"]
          answer: "I'd imagined a man in a long coat. I suppose it's more likely someone with a headset and a sandwich, who has ninety of me to ring."
        - kind: small_step
          said: ["google the number", "look up who called", "ring them back when ur ready", "call the bank yourself, on your terms", "check the number online first", "pick up next time and find out"]
          answer: "I could look it up. That's only typing, and it can't hear me. Actually speaking to anyone may need a longer break than this one."
        - kind: validate
          said: ["horrible jumping every time the phone rings", "that stomach drop is awful", "cant even have your break in peace", "living on edge like that is draining", "sounds terrifying, sorry", "no wonder u froze"]
          answer: "It used to be just the kitchen. Now it's followed me to work, and I liked it here. It smells of tomato leaves."
        - kind: me_too
          said: ["i never answer unknown numbers either", "i panicked at every call when i was in debt", "same, i just watch it ring", "my brain does that chain too", "i was behind for months and nobody came", "i used to keep my phone on silent cos of the bank"]
          answer: "So you've watched one ring out too, holding your breath as if it could tell. It's steadying to hear from someone further down the road."
        - kind: explore
          said: ["what has actually happened so far?", "which of those things is real right now", "what are the facts", "has anyone mentioned court", "have u had any real threats", "what do you know for sure"]
          answer: "I've missed two payments and had one letter. Everything after that I've only seen at night."
        - kind: explore
          said: ["where does the furniture picture come from?", "has that happened to someone you know", "have u ever seen bailiffs do that", "why do you think men will come", "do you know how it really works", "who told you thats what happens"]
          answer: "Television, mostly, and a mattress I once saw outside a house. For all I know they'd bought a new one. I've never looked up the real rules."
        - kind: explore
          said: ["who do you think was calling?", "how do you know it was them", "what would they say if you picked up", "why didnt u answer", "have they rung before", "are you sure it was the bank"]
          answer: "I don't know who it was. It's rung once, and it was only a number. I thought if I answered, a voice would say “When can you pay?”, and I'd have nothing to say back."
    - confides: "It's drying next to my socks. The ink has run a bit on \"Dear\", and it's hard to be quite as afraid of something that's been in with the saucepans."
      topics:
        - kind: small_step
          said: ["call them and ask for a payment plan", "you can pay in installments", "they'll let you spread it out", "ring and tell them what u can afford", "you dont have to pay it all at once", "ask about hardship options"]
          answer: "There's a paragraph on the back about paying in parts. They wouldn't print that if I were the first."
        - kind: reframe
          said: ["its a problem but youre not ruined", "its just one number on a page", "debt can be sorted out", "being short isnt the end", "ppl come back from far worse", "cant pay today doesnt mean never"]
          answer: "I've read it twice and \"ruined\" isn't in it. The strongest word they use is \"overdue\", like a library."
        - kind: reframe
          said: ["you have three weeks", "theres still time", "nothing is due today", "3 weeks is enough to make a plan", "the date gives u some room", "you dont have to solve it tonight"]
          answer: "I'd been sure the date would be last Tuesday. Three weeks has a payday in it. Not a big one, but it's in there."
        - kind: reframe
          said: ["at least now you know", "its open, the worst bit is over", "a real number beats a nightmare", "well done for reading it", "now u know what youre dealing with", "facing it was the hardest step"]
          answer: "I did read it right to the bottom, and the ceiling stayed up. It's a nasty number, but it's the same one each time I look. The old one grew."
        - kind: small_step
          said: ["talk to a free debt charity", "try citizens advice", "stepchange can help with this", "get some free debt advice", "a money adviser could deal with them for u", "there are helplines for exactly this"]
          answer: "There's a free number in the small print, just above the tea stain. I'd thought those were for people in real trouble, while also being ruined."
        - kind: small_step
          said: ["ask them to drop the late fee", "pay what you can for now", "work out a budget", "even a small payment helps", "see what u could sell or pick up extra shifts", "write down whats coming in and going out"]
          answer: "I could find some of it. I'd been treating some as the same as none. And I suppose the worst they can say about the fee is no."
        - kind: validate
          said: ["seeing that total must be scary", "its horrible owing more than you have", "oh no what a way to find out", "no wonder ur panicking", "thats a real worry, im sorry", "a late fee on top, ugh"]
          answer: "I went cold to the elbows, and that wasn't the sink. It's the fee that stings. They've charged me money for not having any."
        - kind: me_too
          said: ["i got the same letter and set up a plan", "i owed more than i had too", "been there, paid it off slowly", "i thought i was ruined once as well", "im in card debt right now", "same happened to me last year"]
          answer: "You've had one of these, and you're still a person, with a phone and opinions. I hadn't pictured there being anyone on the far side of it."
        - kind: explore
          said: ["how much could you pay?", "how far short are you", "how much is it", "what can u afford each month", "is the total way more than youve got", "could you cover part of it"]
          answer: "They want about a fortnight's wages to catch up. I could find a third, if I'm dull about food. I hadn't worked that out until you asked."
        - kind: explore
          said: ["what happens in three weeks?", "what does the letter actually say", "what if you miss the date", "does it threaten anything", "whats the deadline for", "does it mention court"]
          answer: "It says to pay by then or get in touch, and if I do neither there may be another fee and a mark on my record. I've looked on both sides for the men at the door."
    - confides: "I said \"oh dear\" along with everyone else. Then I took a great interest in the gutters, and I don't even have any."
      topics:
        - kind: reframe
          said: ["your family wont stop loving you over money", "they wont disown u for a credit card", "youre worth more to them than a bill", "debt doesnt make you less lovable", "family doesnt leave over two payments", "youll still have a seat at that table"]
          answer: "They kept my cousin after he reversed into the conservatory. It's brought up every Christmas, but he does get a chair."
        - kind: reframe
          said: ["a tut about a neighbour isnt about you", "thats just gossip", "ppl are different when its their own", "they moved on to gutters in seconds", "one tut isnt a verdict", "they werent judging you, they dont even know"]
          answer: "The neighbour did only get about nine seconds, and the gutters got twenty minutes. I've been living in that tut ever since."
        - kind: common_humanity
          said: ["loads of people fall behind with money", "bet someone at that table has been in debt", "everyone has money trouble at some point", "your aunt has probably struggled too", "its really common, ppl just keep quiet", "half the country owes on a card"]
          answer: "Aunt Pat lost her shop when I was small. All I remember is that she stayed with us and taught me cards."
        - kind: small_step
          said: ["tell one person you trust", "maybe talk to your aunt privately", "they might want to help", "confide in someone, they may surprise u", "give them a chance to support you", "start with the kindest one"]
          answer: "If it were anyone it'd be Pat, over the washing-up, where you don't have to look at each other. I might offer to dry."
        - kind: reframe
          said: ["you dont have to tell them", "its your private business", "they dont need to find out", "u get to choose who knows", "your finances arent lunch conversation", "no one has to know unless you want"]
          answer: "I'd been assuming it would simply come out, like a rash. But the card company isn't going to write to my aunt."
        - kind: validate
          said: ["that lunch must have been agony", "lonely sitting there with a secret", "the poor carrot, you must have been so tense", "that tut would have cut right through me", "the shame is heavier than the debt isnt it", "scary to think of losing them"]
          answer: "I got that carrot into about thirty pieces. It's strange to miss people while they're passing you the gravy."
        - kind: me_too
          said: ["i hid my debt from my family too", "i told my mum and she just hugged me", "same, i dreaded my parents finding out", "ive sat through that kind of lunch", "my lot tut about money as well", "kept mine secret for years"]
          answer: "So you've sat very still at a table too. I wonder how many of us there are on any given Sunday, all admiring the potatoes."
        - kind: explore
          said: ["would you drop one of them for being in debt?", "if your aunt owed money would u stop loving her", "what if it was the other way round", "do you think less of the neighbour", "would you cut off a relative over this", "how would you react if it was one of them"]
          answer: "Of course I wouldn't, I'd take a casserole round. When I heard about the neighbour, all I thought was, oh, you poor man, where do you keep yours."
        - kind: explore
          said: ["what do you think they'd really say?", "have they ever turned on anyone", "how did they react when you messed up before", "would they honestly cut u off", "whats your family like in a crisis", "what happens after they find out"]
          answer: "Mum would say \"oh, love\" and be hurt I hadn't said. Then far too much soup. We've never actually got rid of anyone."
        - kind: explore
          said: ["who tutted?", "what did they say about the neighbour", "was it your aunt who tutted", "what happened to the neighbour", "did anyone say anything nasty", "was the tut even about the debt"]
          answer: "It was my uncle, who also tuts at the weather. All Pat said was that the man's had to sell his car. She said it quite gently, now I play it back."
    - confides: "The lino's cold and I've been down here so long I can see what's under the cooker. I only came in for a glass of water."
      topics:
        - kind: reframe
          said: ["nothing can be fixed at 2am", "the bank is closed, it can wait til morning", "go to bed, the numbers will keep", "nothing is due tonight", "it wont collapse while you sleep", "u dont have to stand guard over it"]
          answer: "I do seem to think I'm on watch. But everyone who could do anything about it is asleep, and the letter's not going to make a run for it."
        - kind: reframe
          said: ["the sums keep changing cos youre exhausted", "tired brains cant do maths", "put the calculator down", "it'll add up better in daylight", "everything looks worse at night", "try again after breakfast with a clear head"]
          answer: "I've done the same sum five times and got three answers. I'm much better at this after breakfast."
        - kind: reframe
          said: ["you dont have to fix it all at once", "one step at a time", "bit by bit is enough", "debt gets paid in small pieces", "just the next payment, not the whole lot", "break it into chunks"]
          answer: "It didn't arrive all at once, come to that. It came in bits, so perhaps it can leave the same way."
        - kind: small_step
          said: ["write down one thing for tomorrow", "make a note to call them and leave it", "jot the first step and stop", "put a short list on the table", "pick one job for the morning", "set a reminder to ring at 9"]
          answer: "\"Find payslip\" would fit on the back of the envelope. It's not much of a rescue, but I could leave it by the kettle."
        - kind: reframe
          said: ["nothing else has broken", "youre worrying about things that havent happened", "if something breaks youll deal with it then", "the fridge is fine, it just clicked off", "dont borrow trouble", "u coped so far, one more thing wont finish you"]
          answer: "When the fridge clicked off just now I'd priced a new one before it came back on. It does that every twenty minutes. It always has."
        - kind: validate
          said: ["the kitchen floor at 2am is a lonely place", "you must be shattered", "its scary having no cushion at all", "that panic sounds awful", "so much pressure on one person", "oh love, sat there with the calculator"]
          answer: "It's having no slack that does it. I listen to every appliance like a nurse on nights. It's nice that someone knows I'm down here."
        - kind: me_too
          said: ["ive done the 2am calculator thing", "im up worrying about bills too", "same, one breakdown away from broke", "i used to add it up over and over", "been on that floor", "money keeps me awake as well"]
          answer: "You too. There must be a lot of kitchen lights on, if you could see from above. All of us pressing equals again in case it's changed its mind."
        - kind: compliment
          said: ["youre facing it now, thats progress", "you went from hiding it to doing the sums", "look how far uve come from the fruit bowl", "youre clearly trying hard", "proud of you for looking at the numbers", "someone this responsible will get through it"]
          answer: "A week ago I couldn't be in a room with it, and now we're sitting up together. I may have overcorrected, but it's something."
        - kind: explore
          said: ["whats the one first thing to do?", "what could you actually do tonight", "what would be enough for now", "is anything due before morning", "whats most urgent", "what can wait til tomorrow"]
          answer: "Tonight, nothing, they don't open till eight. The first real thing is to work out what I can spare this month. That's one sum, not eleven."
        - kind: explore
          said: ["what do you think will break?", "is something about to break", "what one more thing", "what are u afraid will go next", "is anything actually broken", "what could go wrong next"]
          answer: "The fridge, the boiler, a tooth. I've been going round them in turn. None of them has actually done anything, but neither had the washing machine, until it did."
  life:
    - kind: explore
      said: ["how much do you owe altogether?", "is it a big debt", "is it just the one card", "do u have other loans", "whats the balance", "how bad is it really"]
      answer: "One card, about two months' pay in all, and two payments behind. Nothing else. In the small hours I round it up to the national debt."
    - kind: explore
      said: ["do you still have your job?", "does the garden centre pay enough", "can u get more hours", "what do you do for work", "do you have money coming in", "could you ask for an advance"]
      answer: "Six years at the garden centre, and I like it. It's short hours till spring, then more than anyone wants. I haven't dared ask for extra."
    - kind: explore
      said: ["does anyone know?", "do you live alone", "have u told anybody", "who could you talk to about it", "is there someone who could help out", "do you have a partner or a friend"]
      answer: "Nobody knows. I live on my own, so it's been between me and the fridge. There's my mum and Aunt Pat, and I tell them I'm fine."
    - kind: explore
      said: ["is your rent paid?", "do you have enough for food", "do u own or rent", "are the other bills ok", "is your home actually at risk", "are you eating properly"]
      answer: "I rent, and that's paid, and so is the electric. There's food in. It's only the card. I forget that, because the paid ones don't write."
    - kind: explore
      said: ["have you spoken to the bank?", "have u contacted the card company", "has this happened before", "did you ever miss payments before this", "have you asked them for help", "do they know youre struggling"]
      answer: "I haven't said a word to them. I'd never missed a payment in my life before these, so I don't know how it's done."
    - kind: reframe
      said: ["being in debt doesnt make you a failure", "its only money", "youre not a bad person for falling behind", "no shame in being skint", "ur more than your credit score", "this is a rough patch not who you are"]
      answer: "I've been carrying it like a criminal record. It's odd to think it might just be arithmetic, and a bad winter."
ru:
  rounds:
    - confides: "Я уже {научилась|научился} доставать молоко, не поднимая глаз. И яблоки докупаю, хотя не ем: чтобы миска была потяжелее."
      topics:
        - kind: small_step
          said: ["просто открой его", "вскрой и отмучайся", "надо прочитать, потом разберешься", "вдохни и открывай", "чем раньше посмотришь тем лучше", "да распечатай ты уже это письмо"]
          answer: "Я его два раза {брала|брал} в руки, и оба раза оказывалось, что надо протереть холодильник. Может, осилю хотя бы уголок."
        - kind: reframe
          said: ["неизвестность хуже", "там наверняка не так страшно", "у страха глаза велики", "скорее всего обычное напоминание", "ты накрутил больше чем там написано", "может там просто пени"]
          answer: "Для конца света он и правда тонковат. Один листок, на ощупь. У меня в голове страниц сорок."
        - kind: reframe
          said: ["из за двух платежей всего не лишаются", "никто не отнимет жилье за кредитку", "две просрочки это поправимо", "это счет а не конец жизни", "ничего не рухнет от одного письма", "пока все решаемо, не останешся ты без всего"]
          answer: "У тебя выходит «два платежа». А я уже решаю, кому отдать фикус. Можно я пока побуду при твоей версии."
        - kind: reframe
          said: ["там написано одно и то же, открывай или нет", "от вскрытия долг не вырастет", "само не рассосется", "яблоки за тебя не заплатят)", "пока прячешь только пени капают", "хуже от чтения не станет"]
          answer: "Мне, похоже, кажется, что оно не действует, пока не прочтёшь, как заклинание. А оно двенадцать дней говорит своё яблокам."
        - kind: validate
          said: ["12 дней в страхе это изматывает", "ужасно бояться на своей кухне", "страх из за денег самый липкий, сочувствую", "лицом к стене ужинать.. бедняга", "тяжело с таким жить", "понимаю почему рука не поднимается"]
          answer: "Очень {устала|устал}. Лежал бы он открытый, я бы, наверное, меньше о нём {думала|думал}."
        - kind: me_too
          said: ["я тоже квитанции не открывала", "сам в приложение банка боюсь заходить", "у меня такое в бардачке месяц лежало", "знакомо, тоже была просрочка", "я так же прячу письма", "проходил это с кредиткой"]
          answer: "И ты? Мне казалось, остальные взрослые вскрывают почту прямо у ящика, стоя. На кухне стало как-то менее одиноко."
        - kind: company
          said: ["давай вместе откроем", "я побуду рядом пока читаешь", "позови кого нибудь и вскройте вдвоем", "не обязательно одному на это смотреть", "хочешь при мне", "пусть подруга прочитает вслух"]
          answer: "Вдвоём он и правда выглядит поменьше. Сегодня вряд ли смогу, но мне и в голову не приходило, что рядом может кто-то быть."
        - kind: explore
          said: ["а что там по твоему?", "что самое страшное может быть внутри", "что именно рухнет", "чего ты боишься лишиться", "что ты себе представляешь", "без всего это без чего"]
          answer: "В моей версии там красным: всё вернуть до вторника. Потом пропадает квартира, потом почему-то работа. А конверт даже не красный."
        - kind: explore
          said: ["а как вышла просрочка?", "почему не платил", "что случилось с деньгами", "на что кредитку потратила", "с чего долг начался", "как так получилось"]
          answer: "На зиму срезали смены, и в тот же месяц умерла стиралка. Один платёж {пропустила|пропустил}, а на второй уже стыдно было смотреть."
        - kind: explore
          said: ["а почему на холодильнике?", "зачем сверху миска", "почему ты его туда положила", "почему просто не выбросил", "зачем его прятать", "а яблоки там при чем"]
          answer: "Выбросить нельзя, смотреть невозможно, а холодильник хотя бы выше глаз. Миска появилась на третий день: без неё казалось, что он шевелится."
    - confides: "Остаток перерыва я {поливала|поливал} туи, и без того мокрые. Надо было чем-то занять руки."
      topics:
        - kind: reframe
          said: ["да это спам скорее всего", "звонить мог кто угодно", "может номером ошиблись", "с чего ты взял что это банк", "было бы важно написали бы", "небось мошенники или стоматология"]
          answer: "Прошлый раз я так {пряталась|прятался} от бесплатной проверки окон. Не {думала|думал}, что буду надеяться на спам."
        - kind: reframe
          said: ["за две просрочки приставы не приходят", "до суда еще очень далеко", "там куча этапов до этого", "никто твой диван не вынесет", "сначала сто раз предупредят", "так быстро это не делается, это месяцы"]
          answer: "У меня-то всё укладывалось в один день. Если там есть остановки, значит, можно сойти. Да и диван этот в дверь не проходит."
        - kind: reframe
          said: ["от звонка до дивана это ты лихо", "стоп, ты себя накручиваешь", "пока просто позвонил телефон", "ничего из этого не случилось", "ты бежишь на десять шагов вперед", "это паника рисует, вернись в сегодня"]
          answer: "Четыре секунды, и на диван уже идёт дождь. А на самом деле я стою возле мешка с грунтом, и всё."
        - kind: reframe
          said: ["даже если банк, они хотят договориться", "банку суд не выгоден", "там обычная девочка из колцентра", "тебе скорее предложат рассрочку", "просто напомнят про платеж", "разговор с ними может даже помочь"]
          answer: "Мне представлялся человек в кожаной куртке. А там, наверное, кто-то в наушниках, с остывшим чаем, и таких, как я, у него девяносто."
        - kind: small_step
          said: ["пробей номер в интернете", "посмотри кто звонил", "перезвони когда успокоишься", "набери банк сама", "поставь определитель", "в след раз возьми трубку и узнаешь"]
          answer: "Номер поискать могу: это только буквы, они меня не услышат. А чтобы с кем-то говорить, нужен перерыв подлиннее."
        - kind: validate
          said: ["ужасно вздрагивать от каждого звонка", "сердце в пятки, понимаю", "даже на работе покоя нет", "тяжело жить все время на взводе", "страшно, сочувствую", "неудивительно что ты замерла"]
          answer: "Раньше это было только на кухне. Теперь приехало за мной на работу, а мне тут нравилось. Тут помидорной ботвой пахнет."
        - kind: me_too
          said: ["я тоже незнакомые не беру", "когда был долг шарахался от телефона", "так же смотрю и жду пока замолчит", "у меня мозг такие же цепочки строит", "я полгода не платила и никто не пришел", "сам на беззвучном жил из за банка"]
          answer: "Значит, и тебе знакомо: ждёшь и не дышишь, будто он услышит. Спокойнее, когда это говорит живой и целый человек."
        - kind: explore
          said: ["а что уже случилось на самом деле?", "что из этого реально произошло", "какие есть факты", "про суд кто то говорил?", "тебе угрожали?", "что ты знаешь точно"]
          answer: "Два пропущенных платежа и одно письмо. Всё остальное я пока {видела|видел} только по ночам."
        - kind: explore
          said: ["откуда эта картинка с диваном?", "у знакомых такое было?", "ты видел чтоб так выносили", "ты знаешь как это по закону", "кто тебе сказал что так бывает", "почему сразу приставы"]
          answer: "Из телевизора. И ещё у соседнего подъезда как-то стоял диван. Может, люди просто новый купили. Как оно по закону, я не {читала|читал}."
        - kind: explore
          said: ["а кто по твоему звонил?", "откуда ты знаешь что это они", "что бы они сказали если взять трубку", "почему не ответила", "они раньше звонили?", "точно из банка?"]
          answer: "Не знаю я, кто это был. Один звонок, просто цифры. Но казалось, возьму, а там: «Когда заплатите?» И ответить мне нечего."
    - confides: "Сохнет рядом с носками. На слове «уважаемый» чернила поплыли, и как-то труднее трепетать перед тем, что полежало со сковородкой."
      topics:
        - kind: small_step
          said: ["позвони и попроси рассрочку", "можно же платить частями", "узнай про реструктуризацию", "скажи банку сколько можешь", "не обязательно всю сумму сразу", "попроси кредитные каникулы"]
          answer: "На обороте есть абзац про оплату частями. Вряд ли его напечатали только для меня."
        - kind: reframe
          said: ["это проблема но не крах", "всего лишь цифра на бумажке", "долги решаются", "люди и не из такого вылезали", "нет денег сейчас не значит никогда", "неприятно но не конец света"]
          answer: "Я два раза {перечитала|перечитал}, слова «крах» там нет. Самое сильное — «просим погасить». Почти как в библиотеке."
        - kind: reframe
          said: ["у тебя еще три недели", "время есть", "не завтра же платить", "за 3 недели можно что то придумать", "срок не горит, выдохни", "сегодня решать не надо"]
          answer: "Я {была уверена|был уверен}, что срок вышел в прошлый вторник. А в три недели даже аванс помещается. Небольшой, но помещается."
        - kind: reframe
          said: ["зато теперь ты знаешь", "самое страшное позади, письмо открыто", "конкретная сумма лучше кошмаров", "молодец что прочитал", "теперь хоть понятно с чем иметь дело", "первый шаг сделан, спасибо раковине"]
          answer: "{Дочитала|Дочитал} до конца, и потолок на месте. Цифра противная, зато каждый раз одна и та же. Прежняя росла."
        - kind: small_step
          said: ["сходи на бесплатную консультацию", "спроси юриста по долгам", "есть горячие линии для должников", "посоветуйся с тем кто разбирается", "найди финансового консультанта", "узнай свои права у специалиста"]
          answer: "Я {думала|думал}, такие консультации для тех, у кого всё серьёзно. При этом у меня крах. Как-то оно у меня уживалось."
        - kind: small_step
          said: ["внеси сколько сможешь", "попроси списать пени", "распиши бюджет", "даже маленький платеж лучше чем ничего", "возьми подработку или продай что нибудь", "посчитай доходы и расходы"]
          answer: "Часть я бы {наскребла|наскрёб}. Просто «часть» у меня до сих пор считалась за «ничего». А про пени, наверное, можно и спросить."
        - kind: validate
          said: ["страшно увидеть такую сумму", "ужасно когда должен больше чем есть", "ох, вот так узнать", "понятно почему паника", "это правда тяжело, сочувствую", "еще и пени сверху, блин"]
          answer: "Руки похолодели до локтей, и не от воды. Обиднее всего пени. С меня берут деньги за то, что у меня нет денег."
        - kind: me_too
          said: ["мне такое же приходило, договорилась", "я тоже был должен больше чем имел", "выплатила потихоньку, было так же", "тоже думал что мне конец", "у меня сейчас долг по кредитке", "сама через это прошла в том году"]
          answer: "То есть и тебе такое приходило, а ты вот — живёшь, разговариваешь. Я не {представляла|представлял}, что по ту сторону кто-то есть."
        - kind: explore
          said: ["сколько ты можешь внести?", "много не хватает?", "а какая там сумма", "сколько в месяц потянешь", "хоть часть есть?", "насколько больше чем у тебя есть"]
          answer: "Чтобы догнать график, нужна половина зарплаты. Треть от этого найду, если скучно питаться. Надо же, только сейчас {прикинула|прикинул}."
        - kind: explore
          said: ["а что будет через три недели?", "что именно написано в письме", "что если не успеешь к сроку", "там чем то угрожают?", "это срок для чего", "про суд там есть?"]
          answer: "Просят до этого числа заплатить или связаться с ними. Иначе пени пойдут дальше и испортится кредитная история. Приставов я {искала|искал} с обеих сторон листа, нету."
    - confides: "Я вместе со всеми {сказала|сказал} «ой-ой». А потом так {заинтересовалась|заинтересовался} рассадой, будто мне её на работе мало."
      topics:
        - kind: reframe
          said: ["из за денег любить не перестанут", "от тебя не откажутся из за кредитки", "ты им дороже любого долга", "семья не бросает за просрочку", "ты все равно их родной человек", "ну поворчат и все, никуда не денутся"]
          answer: "Двоюродного брата оставили в семье даже после того, как он спалил баню. Поминают каждый Новый год, но тарелку ставят."
        - kind: reframe
          said: ["цокали про соседа а не про тебя", "это просто сплетни за столом", "к своим относятся иначе", "они через минуту про рассаду забыли обо всем", "одно цоканье не приговор", "про чужих все так говорят, не примеряй"]
          answer: "Соседу досталось секунд девять, а рассаде двадцать минут. Только я в этом цоканье с тех пор и живу."
        - kind: common_humanity
          said: ["кредиты сейчас у всех", "за этим столом наверняка тоже кто то должен", "у каждого бывали трудности с деньгами", "тетя небось и сама влезала", "полстраны в долгах", "просрочки у многих, просто молчат"]
          answer: "У самой тёти Любы когда-то прогорел ларёк. А я помню только, что она жила у нас и учила меня играть в карты."
        - kind: small_step
          said: ["расскажи кому то одному", "поговори с тетей наедине", "может они помогут", "доверься самому близкому", "дай им шанс тебя поддержать", "признайся маме, легче станет"]
          answer: "Если кому, то тёте Любе, за мытьём посуды, там можно друг на друга не смотреть. Может, вызовусь вытирать."
        - kind: reframe
          said: ["ты не обязан им рассказывать", "это твое личное дело", "откуда они узнают", "тебе решать кому говорить", "твои финансы никого не касаются", "можно вобще не докладывать"]
          answer: "Мне казалось, оно само проступит, как сыпь. Но конверт-то пришёл мне, а не в семейный чат."
        - kind: validate
          said: ["ужасный обед, сочувствую", "одиноко сидеть со своей тайной", "бедный огурец, представляю как тебя трясло", "от такого цоканья провалиться хочется", "стыд тяжелее самого долга", "страшно думать что потеряешь своих"]
          answer: "Огурец вышел кусочков на тридцать. Странно скучать по людям, когда они передают тебе селёдку."
        - kind: me_too
          said: ["я тоже скрывала долги от родных", "рассказал маме и она просто обняла", "сам боялся что родители узнают", "сидела на таком же обеде", "мои тоже кредитчиков осуждают", "я годами молчал про свой кредит"]
          answer: "Значит, и тебе доводилось очень тихо сидеть за столом. Интересно, сколько нас таких каждое воскресенье хвалит селёдку."
        - kind: explore
          said: ["а ты бы отвернулся от родных из за долга?", "если бы тетя задолжала ты бы ее разлюбила", "а будь наоборот?", "ты соседа осуждаешь?", "ты бы выгнал кого то из семьи за кредит", "как бы ты сама отреагировала на их месте"]
          answer: "Да что ты, я бы с кастрюлей {приехала|приехал}. Я и про соседа {подумала|подумал} только одно: бедный, а ты свой конверт где держишь."
        - kind: explore
          said: ["а что они реально скажут?", "они от кого то уже отказывались?", "как они раньше реагировали на твои беды", "неужели правда выгонят", "какие они когда что то случается", "ну узнают и что дальше"]
          answer: "Мама схватится за сердце и обидится, что я {молчала|молчал}. Потом будет очень много супа. Из семьи у нас пока никого не отчисляли."
        - kind: explore
          said: ["а кто цокнул?", "что сказали про соседа", "это тетя цокала?", "что с этим соседом случилось", "его прямо осуждали?", "кто там языком цокал"]
          answer: "Дядя, но он и на прогноз погоды цокает. А тётя Люба сказала только, что сосед машину продал. И сказала-то, если вспомнить, с жалостью."
    - confides: "Линолеум холодный, и я тут так давно, что знаю всё, что лежит под плитой. А {заходила|заходил} только воды попить."
      topics:
        - kind: reframe
          said: ["в три ночи ничего не решить", "банк спит и ты ложись", "утро вечера мудренее", "ночью платить не надо", "до утра ничего не обвалится", "не надо его сторожить, иди спать"]
          answer: "Я и правда как на посту. Хотя все, от кого что-то зависит, спят, а письмо вряд ли сбежит."
        - kind: reframe
          said: ["цифры скачут потому что ты устал", "на сонную голову не считают", "отложи калькулятор", "утром все сойдется", "ночью все кажется страшнее", "пересчитаешь на свежую голову"]
          answer: "Я пять раз {сложила|сложил} одно и то же и {получила|получил} три разных ответа. После завтрака я считаю гораздо лучше."
        - kind: reframe
          said: ["не надо решать все сразу", "по шагу за раз", "слона едят по кусочкам", "долги гасят понемногу", "думай только про ближайший платеж", "разбей на части, целиком никто не может"]
          answer: "Он ведь и набрался не разом, а по чуть-чуть. Может, и уходить ему можно так же."
        - kind: small_step
          said: ["запиши одно дело на завтра", "напиши первый шаг и хватит", "оставь себе записку на утро", "поставь напоминалку позвонить в банк", "составь короткий список и закрой", "выбери одну задачу на утро"]
          answer: "«Найти расчётный листок» как раз влезет на конверт. На спасение не тянет, но можно оставить у чайника."
        - kind: reframe
          said: ["пока ничего не сломалось", "ты боишься того чего нет", "сломается тогда и будешь думать", "холодильник просто отключился, он живой", "решай проблемы по мере поступления", "до сих пор справлялась и тут справишся"]
          answer: "Когда холодильник замолчал, я {успела|успел} прицениться к новому. А он так делает каждые двадцать минут. Всю жизнь."
        - kind: validate
          said: ["одиноко ночью на полу", "как же ты вымоталась", "страшно когда нет никакого запаса", "жуткая паника, сочувствую", "столько всего на одного человека", "эх, с калькулятором в третьем часу.."]
          answer: "Хуже всего, что запаса нет. Прислушиваюсь к каждому прибору, как сиделка. Хорошо, что кто-то знает, что я тут сижу."
        - kind: me_too
          said: ["я тоже по ночам считала", "сам щас не сплю из за денег", "тоже живу до первой поломки", "пересчитывал по десять раз, знакомо", "сидела я на таком полу", "у меня от долгов тоже бессонница"]
          answer: "И ты. Сверху, наверное, видно много таких кухонь. И все жмут «равно» ещё раз: вдруг передумало."
        - kind: compliment
          said: ["ты уже не прячешься, это прогресс", "от миски до расчетов большой путь", "ты же занимаешься этим, молодец", "видно что очень стараешься", "горжусь что ты смотришь на цифры", "такой ответственный человек выберется"]
          answer: "Неделю назад я не {могла|мог} на него смотреть, а теперь мы вместе ночуем. Перегиб, наверное, но всё-таки движение."
        - kind: explore
          said: ["какой самый первый шаг?", "что можно сделать прямо ночью", "чего хватило бы на сегодня", "до утра что то горит?", "что самое срочное", "что может подождать"]
          answer: "Ночью — ничего, отделение с девяти. А первым делом надо понять, сколько я могу отдать в этом месяце. Это один пример, а не одиннадцать."
        - kind: explore
          said: ["а что может сломаться?", "что то уже ломается?", "какая еще поломка", "чего ты боишься что полетит", "сейчас что нибудь сломано?", "что следующее по твоему"]
          answer: "Холодильник, колонка, зуб. Перебираю по кругу. Пока все ведут себя прилично, но стиралка тоже вела себя прилично."
  life:
    - kind: explore
      said: ["сколько всего должен?", "долг большой?", "кредитка одна?", "другие кредиты есть", "какой там остаток", "насколько все плохо"]
      answer: "Одна карта, всего примерно две зарплаты, два платежа пропущено. Больше ничего. По ночам я округляю это до госдолга."
    - kind: explore
      said: ["работа у тебя есть?", "в садовом центре нормально платят?", "можно взять больше смен", "кем работаешь", "доход какой то есть", "аванс попросить нельзя?"]
      answer: "Шесть лет в садовом центре, и мне там нравится. До весны смен мало, потом больше, чем хочется. Лишние просить пока не {решилась|решился}."
    - kind: explore
      said: ["кто нибудь знает?", "ты одна живешь?", "кому то рассказывал", "есть с кем поговорить об этом", "помочь некому?", "близкие у тебя есть"]
      answer: "Никто. Живу {одна|один}, так что это между мной и холодильником. Есть мама и тётя Люба, им я говорю, что всё нормально."
    - kind: explore
      said: ["за квартиру заплачено?", "на еду хватает?", "жилье свое или съемное", "с коммуналкой порядок?", "квартире что то угрожает", "ты ешь нормально вобще"]
      answer: "Квартира съёмная, за неё заплачено, за свет тоже. Еда есть. Только карта. Я об этом забываю: оплаченные-то писем не шлют."
    - kind: explore
      said: ["ты с банком говорила?", "в банк обращался?", "раньше такое бывало", "это первая просрочка?", "просила их пойти навстречу", "они знают что у тебя трудности"]
      answer: "С банком я пока ни слова. До этого у меня в жизни не было просрочек, так что я даже не знаю, как это положено делать."
    - kind: reframe
      said: ["долг не делает тебя неудачником", "это всего лишь деньги", "ты не плохой человек из за просрочки", "в безденежье нет позора", "ты больше чем кредитная история", "это полоса такая а не ты такая"]
      answer: "Я ношу это как судимость. Странно думать, что это, может быть, просто арифметика и плохая зима."
