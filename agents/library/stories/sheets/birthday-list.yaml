# Model-written.
en:
  rounds:
    - confides: "There's a little box drawn beside each one, ready for ticking. I used a ruler. I was so sure of me."
      topics:
        - kind: reframe
          said: ["a kid wrote that list", "children have no idea how adult life works", "you thought that age was ancient back then", "it's a child's wish list, not a contract", "don't take orders from a ten year old", "little you didn't know about rent"]
          answer: "The author was eleven and thought a house cost about what a horse did. I don't know why I've let that person do my appraisal."
        - kind: reframe
          said: ["there's still time for all of it", "life has no deadlines", "you're not old, it doesn't end on friday", "not yet doesn't mean never", "people do those things at any age", "everyone gets there at their own pace"]
          answer: "I suppose nothing actually expires at midnight. It's the heading that does it. I've never been called old in my own handwriting before."
        - kind: reframe
          said: ["your life is already a proper life", "four boxes don't measure a person", "there's more than one way to live well", "you've done loads that isn't on the list", "a different life isn't a failed one", "you don't need a house and kids to count"]
          answer: "It does take up all day, whatever it is. I've been thinking of it as the waiting room, and I've been in it long enough to have a favourite mug."
        - kind: validate
          said: ["what a thing to find just before your birthday", "it hurts when hopes haven't come true", "that's such bad timing", "it's okay to be sad about the life you pictured", "oof, that list must have stung", "birthdays are tender enough without that"]
          answer: "It does hurt. It's easier to tell myself off than to be sad about it."
        - kind: small_step
          said: ["you could start italian today", "download duolingo and that's one of four", "pick one thing and begin", "learn a few words before friday", "the language is the easy one", "say ciao and tick it off"]
          answer: "I have “ciao” and most of a menu. It's the only one of the four that doesn't need a bank or another person, I'll give it that."
        - kind: small_step
          said: ["write a new list", "make one for who you are now", "list what you've actually done instead", "dreams change, update it", "cross out the age and keep the wishes", "put it back in the box and plan something nice"]
          answer: "A second edition. I might, when I've stopped flinching. I'd do it in pencil this time."
        - kind: me_too
          said: ["i haven't done anything on my childhood list", "i thought i'd be married by twenty five", "same, no house no kids here", "i was meant to be an astronaut", "i get like this before every birthday", "i found my old diary and felt the same"]
          answer: "So you were let down by a small planner too. They were very confident, weren't they, for people who couldn't reach the top shelf."
        - kind: explore
          said: ["do you still want those things?", "which of the four matters most now?", "are those still your dreams?", "which one hurts the most?", "what do you want today?", "would you write the same list now?"]
          answer: "I've not asked myself, I went straight to the marking. “House” gave me a pang. One or two of the others look like somebody else's coat."
        - kind: explore
          said: ["what is a proper life anyway?", "who decides what counts as proper?", "what's wrong with the life you have?", "says who?", "why by now?", "what would proper look like?"]
          answer: "When I picture it, it's mostly a hall table with a bowl for keys. Somebody calm lives there. I've never looked into it more closely than that."
        - kind: explore
          said: ["what business did you want?", "what kind of business was it", "what was the own business going to be", "does it say what sort of business", "did you ever try starting one", "what were you going to sell"]
          answer: "It doesn't say. There's just a drawing of me behind a desk with two telephones. I've been feeling bad about a firm that never had a product."
    - confides: "My soup went cold. I got as far as a boy I never liked, who has a boat, and then I ran out of napkin."
      topics:
        - kind: reframe
          said: ["social media is just the highlights", "nobody posts their failures", "you're comparing your insides to their photos", "you don't see the debts and rows behind it", "those pictures don't tell you if they're happy", "it's all curated"]
          answer: "It's true nobody's put up a picture of themselves doing sums on a napkin. My own page is three sunsets, and I look blissful."
        - kind: reframe
          said: ["there is no schedule", "life isn't a race with your classmates", "everyone's on their own timeline", "you only shared a classroom, not a life plan", "different people, different paths", "you aren't late for anything"]
          answer: "All we had in common was a postcode and a birth year. But we did move up together every September, and I never heard that it had stopped."
        - kind: reframe
          said: ["it isn't all of them, it's two people", "you only noticed the ones doing well", "what about the rest of the class", "you're merging everyone's best bits into one person", "nobody there has the whole set", "the ones who are struggling don't show up in your feed"]
          answer: "There were thirty-one of us and the napkin has six. I scrolled straight past anyone who looked like me."
        - kind: small_step
          said: ["stop looking them up", "throw the napkin away", "close the app and eat your lunch", "mute them for a while", "comparing only makes you miserable", "take a break from instagram this week"]
          answer: "It's never once cheered me up, and I go in every time as if it might. I could use the napkin for its intended purpose."
        - kind: explore
          said: ["what would you pick for yourself?", "which of those things do you really want?", "if nobody was counting what would you choose?", "do you actually want their lives?", "which parts do you want for real?", "would you want twins and an award?"]
          answer: "I'd like a place of my own. The business I only put down because Hugh had."
        - kind: explore
          said: ["were you close to them at school?", "do you still talk to any of them?", "what were they like back then?", "do you know how they're really doing?", "who are hugh and anneka to you?", "when did you last see them?"]
          answer: "I sat next to Hugh, who ate glue. Anneka was first at everything and nice with it. We're down to birthday messages now."
        - kind: validate
          said: ["it stings seeing everyone's milestones", "feeling left behind is so lonely", "that's a painful way to spend lunch", "the napkin maths made me sad", "of course you feel envious", "it's hard watching others get what you hoped for"]
          answer: "It's like being on the platform and knowing everyone on the train. I even pressed the little heart for each of them."
        - kind: me_too
          said: ["i stalk my old classmates too", "i do the age maths all the time", "same, everyone from school has babies", "i check how old celebrities were when they made it", "i skipped my reunion for this reason", "i always feel awful after scrolling"]
          answer: "You do the ages too? I thought that was my own private illness. Somebody's probably done ours, and felt terrible about something."
        - kind: joke
          said: ["twins sounds exhausting tbh", "anyone can hold up some keys", "at least you get to sleep", "that napkin deserves an award", "maybe those are the keys to his shed", "you've invented forensic lunch"]
          answer: "They could be anybody's keys, now you mention it. I have keys. I've just never thought to be photographed with them."
        - kind: explore
          said: ["who made this schedule?", "whose rule is that?", "where did that ought come from", "who set the dates for all this", "who told you there was a timetable", "where did you get those deadlines"]
          answer: "Nobody ever said it, that's the odd thing. Mum had a house and me by thirty, and I took that for the law. The rest I got from other people's photographs."
    - confides: "They're all looking at me, with their forks up. I'm so happy they came, and I keep wanting to apologise for the room."
      topics:
        - kind: reframe
          said: ["five friends in your kitchen is the achievement", "people matter more than furniture", "you're rich in friends", "they came for you, not your chairs", "lots of homeowners have nobody to invite", "look how loved you are"]
          answer: "There are more people than seats, which I suppose is the right way round. It never occurred to me to put them on a list."
        - kind: compliment
          said: ["you got your friend through a terrible winter", "she brings that cake every year because of you", "being there for someone beats any house", "that kindness wasn't on the list but it counts", "you changed someone's life", "you're the sort of friend people cross town for"]
          answer: "That winter took most of a year, really. I wouldn't trade it for a deposit."
        - kind: small_step
          said: ["just thank them for coming", "tell them you love them, that's the speech", "you don't need news, raise a glass", "say you're glad they're here", "toast your friends", "announce that there's cake"]
          answer: "“Thank you for coming, I'm very fond of you, mind the basket.” That might do. Nobody's actually asked for quarterly results."
        - kind: reframe
          said: ["the best parties are in cramped kitchens", "nobody cares about chairs", "sitting on a laundry basket makes it cosy", "that sounds like a perfect birthday", "wonky cake and a squeeze is what people remember", "i'd love to be at that party"]
          answer: "There's a perfectly good other room, and they won't go in it. And there was a scuffle over who got the basket."
        - kind: joke
          said: ["chairs are overrated", "ask for a chair next birthday", "the laundry basket is a throne", "ikea can fix that in an hour", "since when is adulthood measured in chairs", "bring your own seat party lol"]
          answer: "I have three, and one's more of a plant stand. At the present rate I'll be a full adult at seventy."
        - kind: validate
          said: ["it's hard to feel behind even at your own party", "you can love them and still feel the ache", "being asked for a speech is a lot of pressure", "sad that the list followed you into tonight", "wishing you had news makes sense", "it's lonely feeling that in a full room"]
          answer: "I'd just have liked, once, to tap a glass and have something. It's a lovely evening, and I'm watching it with one eye on the list."
        - kind: me_too
          said: ["i don't own six chairs either", "my guests sit on the floor", "i never have anything to announce", "my best birthday was in a tiny rented flat", "same, i hate the what's new question", "i've got two stools and a box"]
          answer: "Then you'd fit right in, if you don't mind the draining board. I wouldn't think of counting the chairs at yours."
        - kind: explore
          said: ["what happened that winter?", "how did you help her?", "tell me about sal", "why does she bake every year?", "what was she going through?", "what would she say about you?"]
          answer: "Her marriage and her job went in the same month, and she stopped getting up. I went round every day with soup. She says the cake is interest."
        - kind: explore
          said: ["are you having a good time?", "how's the cake?", "what did you say in the speech?", "how does it feel having them all there?", "what would you like to tell them?", "are you enjoying your birthday?"]
          answer: "When I forget to check, I'm having a wonderful time. The cake's lemon, and leans like a ship. The speech has got as far as “well”."
        - kind: compliment
          said: ["happy birthday!", "many happy returns", "happy birthday, you deserve that cake", "cheers to you", "wishing you a lovely year", "have a slice for me, it's your day"]
          answer: "Thank you. That makes six of you, and you're the only one not asking where to sit."
        - kind: explore
          said: ["what would you like to announce?", "what sort of announcement", "what news do you wish you had", "announce what?", "what do you think they expect to hear", "what would count as big news"]
          answer: "A ring, a set of keys, a new job, I'm not fussy. Anything that makes people put their forks down. I seem to want the noise they'd make more than the news."
    - confides: "I'd only ever seen her in daylight, holding the award. I keep thinking of her typing that in the dark, with one thumb."
      topics:
        - kind: common_humanity
          said: ["everyone feels behind on something", "even she thinks she's late", "we all have an unfinished list", "nobody's life goes to plan", "see, the one you envied feels it too", "most people lie awake over what they haven't done"]
          answer: "I'd been using her as the clock. It never crossed my mind that she had one too."
        - kind: reframe
          said: ["you're allowed a wobble too", "why does she get kindness and you don't", "you don't need an excuse", "you don't have to earn the right to feel low", "that's a double standard", "be as gentle with yourself as with her"]
          answer: "Apparently I think you need twins to qualify for a bad night. I'd hate to see that rule written on a wall."
        - kind: reframe
          said: ["she might envy your freedom", "the grass is always greener", "she gave up travel for what she has", "every life means missing another", "maybe your life looks wonderful to her", "nobody gets everything"]
          answer: "She did put “bet you're off somewhere fabulous”. I was in the kitchen. But I could be off somewhere, and I suppose she can't."
        - kind: reframe
          said: ["who says those are the main things", "ticking boxes didn't make her content", "her main thing was seeing the world", "there's no behind, just different", "she has it all and is still up at five", "milestones don't cure that feeling"]
          answer: "On her list the main thing was Peru, and I've been giving her full marks off mine. It seems you can do the lot and still be up at five."
        - kind: small_step
          said: ["write back and tell her you feel the same", "reply honestly", "tell her about your list", "ask her out for a coffee", "she's reaching out, answer her", "you two should talk, or plan a trip"]
          answer: "I'd typed “haha, thanks”. I might send her a photo of the purple list instead. She had the same pen."
        - kind: validate
          said: ["it's hard feeling you're the only one with no excuse", "that message must have stirred things up", "you sound so tired of being behind", "the day after a birthday is always flat", "it still hurts even knowing she struggles", "that's a heavy thing to tell yourself over cake"]
          answer: "I thought it would make me feel better, and I just felt sad for two. The cake's good, though. It's settled overnight."
        - kind: me_too
          said: ["i feel late for everything too", "i've got the house and kids and still feel behind", "my successful friend told me the same thing", "i've sent a five am message like that", "same, i excuse everyone but me", "i was meant to travel too"]
          answer: "You as well. That's three of us since breakfast. I'm starting to wonder who it is that's on time, and whether anyone's met them."
        - kind: explore
          said: ["why do you think she wrote to you?", "what was she doing up at five?", "does she sound happy to you?", "how did it feel to read that?", "were you surprised by her message?", "what else did she say?"]
          answer: "One of the twins was teething. She said I'd always seemed like someone who wouldn't mind her saying it. I nearly dropped the fork."
        - kind: explore
          said: ["behind who exactly?", "what are the main things?", "why would you need an excuse?", "who are you answering to?", "do you think she's behind?", "what makes it okay for her and not you?"]
          answer: "Behind her, chiefly, which is awkward now she's turned round. I don't know who the excuse is for. I picture a sort of headmistress."
    - confides: "Three strips have gone already. I've been standing here wondering about those three people, and how they just did it."
      topics:
        - kind: small_step
          said: ["tear off a strip", "just take the number, you can decide later", "go on tuesday and see", "try one class for fun", "sign up, what have you got to lose", "do it because you want to"]
          answer: "It's only a bit of paper, it commits me to a pocket. And I've nothing on Tuesdays. My arm's thinking about it."
        - kind: reframe
          said: ["the second best time is now", "it's never too late to learn", "in ten years you'll be glad you started today", "the time will pass anyway", "you can't start in the past", "better late than never"]
          answer: "I expect I stood in front of a card like this ten years ago, thinking I'd left it too late. I'd hate to be back here in another ten."
        - kind: reframe
          said: ["everyone starts with counting", "it's a beginners class, nobody's fluent", "every fluent speaker began at uno due tre", "being new at something isn't shameful", "you're not supposed to know it already", "one to ten is more than you have now"]
          answer: "It does say beginners. It would be fairly rude to turn up fluent. I can get to three already, so I'd have a quiet first five minutes."
        - kind: reframe
          said: ["it doesn't have to be an achievement", "learn it just for the joy of it", "it's such a beautiful language", "you don't need to be fluent to enjoy it", "it's a hobby, not a debt", "drop the should and keep the fun"]
          answer: "I do like the sound of it. That's why it was on the list, before it turned into homework."
        - kind: common_humanity
          said: ["the class will be full of adults like you", "people start languages at seventy", "you'll probably be the youngest there", "everyone in that room wishes they'd begun sooner", "my gran took up spanish at eighty", "you'll meet other late starters"]
          answer: "It's the library on a Tuesday, I might well be the baby of the group. A roomful of people ten years late, all counting. That's rather nice."
        - kind: reframe
          said: ["little you would be thrilled", "that's one thing on the list you can still do", "do it for the kid with the purple pen", "it's a sign, it's right off your list", "make it a birthday present to yourself", "you still want it after all these years"]
          answer: "That child would have had the strip off by now, and a second for spare. It's lasted better than anything else I wanted at eleven."
        - kind: validate
          said: ["it's hard to start when you feel late", "that regret really freezes you", "wanting it and being stuck is painful", "being a beginner is scary", "standing there till the light went off, oh", "those ten years feel like a loss, i get it"]
          answer: "As long as I don't start, I'm someone who's going to speak Italian. It's a bit sad to swap that for someone who can't. And now it's dark."
        - kind: me_too
          said: ["i started a language at forty", "i put off guitar for years too", "i'm learning italian right now", "same, i always think it's too late", "i was the oldest beginner in my class and loved it", "i've stared at posters like that"]
          answer: "So you know this corridor. You don't sound late to me, only interested in things. I wonder if that's how I'd sound."
        - kind: explore
          said: ["why italian?", "what made you want to learn it as a kid?", "what do you love about the language?", "would you like to go to italy?", "do you still want to learn it?", "what would you do if you spoke it?"]
          answer: "The man at the ice cream van used to argue with his brother, and it sounded like singing. I wanted to be cross like that. I still like the sound of it."
        - kind: joke
          said: ["uno due tre, there, lesson one done", "you only need to order pizza and wine", "half of it is hand gestures anyway", "andiamo!", "wave your arm, the light comes on and you're speaking italian", "piano piano, as they say"]
          answer: "I've just waved both arms to get the light back on, which I understand is half the grammar."
        - kind: explore
          said: ["why didnt you start ten years ago?", "what stopped you before", "have you ever tried learning it", "why did you keep putting it off", "did you ever take a class", "what got in the way back then"]
          answer: "I bought the book, and did chapter one twice. Then I thought I'd do it properly once the rest of my life was sorted out. It's been holding up a lamp."
  life:
    - kind: explore
      said: ["how old are you turning?", "what age is on the list?", "which birthday is it?", "how old were you when you wrote it?", "are you thirty?", "what counted as old?"]
      answer: "Thirty-five. I wrote it at eleven, when that was the highest age I could think of a use for."
    - kind: explore
      said: ["what do you do for work?", "do you like your job?", "what's your life like now?", "where do you live?", "do you rent?", "what does a normal day look like?"]
      answer: "I do the timetables at a college, which I know is funny. I rent a small flat with a good window. Most days I quite like it, until someone asks."
    - kind: explore
      said: ["do you have a partner?", "do you want children?", "are you single?", "is a family something you still hope for?", "do you live alone?", "are you seeing anyone?"]
      answer: "It's just me, and no children. There was someone for five years, and it ended politely. I'd like to be asked again in a week with no birthday in it."
    - kind: explore
      said: ["why did your mum send the box?", "does your mother pressure you?", "did she know the list was in there?", "what does your family think?", "have you told anyone how you feel?", "is your mum disappointed?"]
      answer: "She's clearing the loft, and put it on top because she thought it was sweet. She never nags. She just tells me who's had a baby, in a neutral voice."
    - kind: explore
      said: ["what are you proud of?", "what have you done that wasn't on the list?", "what makes you happy these days?", "what's good in your life?", "what would little you like about you?", "how did you spend those years?"]
      answer: "I've kept the same friends for fifteen years, and I can cook without a book. The eleven-year-old would mainly be impressed that I choose my own bedtime."
    - kind: reframe
      said: ["you're enough as you are", "your worth isn't a checklist", "you're right where you need to be", "life isn't something you can fail", "plans change and that's fine", "the best bits are never planned"]
      answer: "I'd like to believe that for longer than a minute at a time. It's true that nothing I'm fondest of was in the plan."
ru:
  rounds:
    - confides: "Там возле каждого пункта квадратик для галочки. По линейке начерчен. Этот ребёнок так в меня верил."
      topics:
        - kind: reframe
          said: ["этот список писал ребёнок", "дети не знают, как устроена взрослая жизнь", "тогда этот возраст казался старостью", "это детские мечты, а не договор", "не отчитывайся перед пятиклассницей", "в школе ты не знал, почём квартиры"]
          answer: "Автору было одиннадцать, и квартира, по его сведениям, стоила примерно как лошадь. Не знаю, почему я сдаю ему годовой отчёт."
        - kind: reframe
          said: ["ещё всё успеешь", "у жизни нет дедлайнов", "в пятницу ничего не заканчивается", "пока нет не значит никогда", "это можно сделать в любом возрасте", "у каждого свой темп"]
          answer: "В полночь вроде и правда ничего не сгорает. Просто срок стоит моим же почерком, с таким трудно спорить."
        - kind: reframe
          said: ["ты и так живёшь по-человечески", "жизнь не измеряется четырьмя пунктами", "хорошо жить можно по-разному", "у тебя полно того, чего нет в списке", "другая жизнь не значит неудачная", "без квартиры и семьи ты не хуже"]
          answer: "Весь день она у меня занимает, это да. Я всё считаю её залом ожидания, а у меня тут уже и кружка любимая."
        - kind: validate
          said: ["надо же было найти перед самым днём рождения", "больно, когда мечты не сбылись", "вот это подарочек, сочувствую", "можно погрустить о том, что не случилось", "представляю, как кольнуло", "перед днём рождения и так накрывает"]
          answer: "Больно, да. Ругать себя как-то проще, чем грустить."
        - kind: small_step
          said: ["итальянский можно начать хоть сегодня", "скачай дуолинго, и уже один из четырёх", "выбери один пункт и начни", "выучи пару слов до пятницы", "язык тут самое простое", "скажи чао и ставь галочку"]
          answer: "У меня есть «чао» и почти всё меню. Единственный пункт, для которого не нужен ни банк, ни второй человек, это правда."
        - kind: small_step
          said: ["напиши новый список", "составь под себя нынешнюю", "запиши лучше, что уже сделал", "мечты меняются, обнови его", "зачеркни возраст, оставь желания", "убери листок и придумай себе праздник"]
          answer: "Издание второе, исправленное. Может быть, когда перестану вздрагивать. И на этот раз карандашом."
        - kind: me_too
          said: ["у меня из детских планов тоже ничего", "я думала, в двадцать пять буду замужем с детьми", "у самого ни квартиры, ни семьи", "я вообще космонавтом собирался", "меня перед каждым др так кроет", "я нашла школьную анкету и так же сидела"]
          answer: "Значит, и у тебя было такое начальство. Очень уверенные люди, притом что до верхней полки не доставали."
        - kind: explore
          said: ["а ты всё ещё этого хочешь?", "что из четырёх важно сейчас?", "это до сих пор твои мечты?", "от какого пункта больнее?", "чего тебе хочется сегодня?", "сейчас написал бы то же самое?"]
          answer: "Я и не {спрашивала|спрашивал} себя, сразу за красную ручку. На «квартире» ёкнуло. А кое-что там как пальто с чужого плеча."
        - kind: explore
          said: ["по-человечески это как?", "кем положено?", "а что не так с твоей жизнью?", "кто это решил?", "почему именно к этому возрасту?", "как выглядит нормальная жизнь?"]
          answer: "Мне представляется прихожая, а в ней блюдечко для ключей. И живёт там кто-то спокойный. Дальше прихожей я не {заглядывала|заглядывал}."
        - kind: explore
          said: ["а что за свое дело?", "какой бизнес ты хотела", "чем собирался заниматься", "там написано, какое дело?", "пробовала что-нибудь открыть?", "что ты хотел продавать"]
          answer: "Не уточняется. Там только рисунок: я за столом и два телефона. Выходит, мне стыдно за фирму, у которой даже товара не было."
    - confides: "Суп остыл. Я {дошла|дошёл} до мальчика, который мне никогда не нравился, у него катер. Тут кончилась салфетка."
      topics:
        - kind: reframe
          said: ["в соцсетях только витрина", "неудачи никто не выкладывает", "ты сравниваешь свою изнанку с их фасадом", "за кадром ипотека и ссоры", "по фото не видно, счастливы ли они", "там всё приукрашено"]
          answer: "Себя со столбиком на салфетке и правда никто не выложил. У меня на странице три заката, и выгляжу я блаженно."
        - kind: reframe
          said: ["нет никакого вовремя", "жизнь не забег с одноклассниками", "у каждого свои сроки", "вы просто учились в одном классе", "люди разные, и дороги разные", "ты никуда не опоздала"]
          answer: "Общего у нас прописка и год рождения. Но нас каждый сентябрь переводили всех вместе, и никто не объявил, что это кончилось."
        - kind: reframe
          said: ["не все, а два человека", "ты заметил только успешных", "а остальной класс?", "ты складываешь чужие удачи в одного человека", "полного набора нет ни у кого", "у кого не сложилось, те в ленте не мелькают"]
          answer: "Нас было тридцать один, а на салфетке шестеро. Всех, кто похож на меня, я {пролистала|пролистал} не глядя."
        - kind: small_step
          said: ["хватит их разглядывать", "выбрось эту салфетку", "закрой ленту и поешь", "скрой их на время", "от сравнений только хуже", "отдохни недельку от соцсетей"]
          answer: "Ни разу мне от этого не полегчало, а захожу каждый раз с надеждой. Можно бы использовать салфетку по назначению."
        - kind: explore
          said: ["что бы ты выбрал для себя?", "чего из этого ты правда хочешь?", "если бы никто не считал, что бы выбрала?", "тебе нужна их жизнь?", "чего хочется на самом деле?", "ты хочешь двойню и премию?"]
          answer: "Своего угла хочется. А своё дело я у Стаса {списала|списал}, мы за одной партой сидели."
        - kind: explore
          said: ["вы дружили в школе?", "ты с ними общаешься?", "какими они были тогда?", "ты знаешь, как они на самом деле живут?", "кто тебе эти стас и алина?", "давно их видел?"]
          answer: "Стас грыз мои ластики. Алина была во всём первая и при этом не вредная. Теперь только с днём рождения друг друга поздравляем."
        - kind: validate
          said: ["больно смотреть на чужие успехи", "одиноко чувствовать себя отставшей", "невесёлый вышел обед", "от этого столбика на салфетке грустно", "завидовать тут естественно", "тяжело, когда у других то, о чём мечтал"]
          answer: "Как стоять на платформе и знать в лицо весь поезд. Я им ещё и по сердечку каждому {поставила|поставил}."
        - kind: me_too
          said: ["я тоже шпионю за одноклассниками", "сам вечно считаю, кому сколько было", "у моих тоже у всех дети", "я проверяю, во сколько лет прославились актёры", "я из-за этого на встречу выпускников не пошла", "мне после ленты всегда паршиво"]
          answer: "И ты считаешь? Я {думала|думал}, это моя личная болезнь. А ведь кто-то, наверное, и нас посчитал и расстроился."
        - kind: joke
          said: ["двойня это же вообще не спать", "с ключами любой может сфоткаться", "зато ты высыпаешься", "салфетке пора дать премию", "может это ключи от гаража))", "целая бухгалтерия за обедом"]
          answer: "А ведь ключи могут быть чьи угодно. У меня тоже есть ключи. Просто не приходило в голову с ними сниматься."
        - kind: explore
          said: ["кто назначил эти сроки?", "кому должен?", "откуда взялось это должна", "чье это правило", "кто тебе сказал, что есть расписание", "откуда ты взял эти сроки"]
          answer: "Вслух никто не назначал, вот что странно. У мамы к тридцати были квартира и я, и мне казалось, что так по закону. Остальное набралось из чужих фотографий."
    - confides: "Все смотрят на меня с поднятыми кружками. Я так {рада|рад}, что они пришли, и всё тянет извиниться за кухню."
      topics:
        - kind: reframe
          said: ["пятеро друзей это и есть достижение", "люди важнее мебели", "ты богата друзьями", "они пришли к тебе, а не к стульям", "у многих есть квартира, а позвать некого", "посмотри, как тебя любят"]
          answer: "Людей больше, чем сидений. Пожалуй, лучше так, чем наоборот. Вписать их в список мне как-то не пришло в голову."
        - kind: compliment
          said: ["ты выходила подругу, вот чем хвастаться", "она каждый год печёт ради тебя", "быть рядом в беде важнее квартиры", "такого в списке не было, а это главное", "ты человека спас", "к тебе через весь город с тортом едут"]
          answer: "Та зима вообще-то растянулась почти на год. И на первый взнос я бы её не {променяла|променял}."
        - kind: small_step
          said: ["просто скажи им спасибо", "скажи, что любишь их, вот и тост", "хвастаться не надо, подними бокал", "выпей за друзей", "скажи, как рад, что они тут", "тост: за тех, кто на этой кухне"]
          answer: "«Спасибо, что пришли, я вас очень люблю, стремянку не качайте». Может, и хватит. Отчёта о достижениях вроде никто не заказывал."
        - kind: reframe
          said: ["лучшие посиделки всегда на тесной кухне", "да никому не нужны стулья", "со стремянкой даже уютнее", "по-моему, идеальный день рождения", "в тесноте да не в обиде", "я бы хотела на такой праздник"]
          answer: "Есть ведь целая комната, так они туда не идут. А за стремянку была небольшая драка."
        - kind: joke
          said: ["стулья переоценены", "попроси на следующий год стул", "стремянка это вип-место", "хорошо хоть не двенадцать стульев", "с каких пор взрослость меряют в стульях", "пусть приходят со своими табуретками))"]
          answer: "У меня их три, и на одном живёт алоэ. Такими темпами повзрослею к семидесяти."
        - kind: validate
          said: ["тяжело чувствовать это на своём же празднике", "можно любить их и всё равно грустить", "когда требуют тост, это давит", "жаль, что список и сюда пролез", "понятно, что хочется чем-то порадовать", "одиноко с такой мыслью среди своих"]
          answer: "Хотелось хоть раз постучать вилкой по бокалу и что-нибудь объявить. Вечер чудесный, а я одним глазом кошусь в список."
        - kind: me_too
          said: ["у меня тоже нет шести стульев", "мои гости сидят на полу", "мне тоже вечно нечем похвастаться", "мой лучший др был в съёмной однушке", "сам ненавижу вопрос что нового", "у меня две табуретки и коробка"]
          answer: "Тогда ты впишешься, есть место на подоконнике. У тебя в гостях мне бы и в голову не пришло считать стулья."
        - kind: explore
          said: ["а что было той зимой?", "как ты ей помогала?", "расскажи про соню", "почему она печёт каждый год?", "чем она болела?", "что бы она о тебе сказала?"]
          answer: "Она слегла после операции, а родня далеко. Я каждый день {ездила|ездил} с бульоном и заново {учила|учил} её выходить во двор. Говорит, медовик — это проценты."
        - kind: explore
          said: ["тебе самой весело?", "медовик вкусный?", "какой тост сказал?", "каково, когда они все рядом?", "что хочется им сказать?", "праздник-то нравится?"]
          answer: "Когда забываю сверяться, мне прекрасно. Медовик кренится, но пропитался. А тост пока состоит из слова «ну»."
        - kind: compliment
          said: ["с днём рождения!", "поздравляю!", "с днюхой, ты заслужила этот торт", "за тебя!", "счастья тебе в новом году жизни", "с праздником, съешь кусок за меня"]
          answer: "Спасибо. С тобой шестеро, и только тебя не надо никуда усаживать."
        - kind: explore
          said: ["а чем хотелось бы похвастаться?", "что бы ты хотела объявить", "каких новостей тебе не хватает", "похвастаться чем?", "чего они, по-твоему, ждут от тоста", "что считалось бы большой новостью"]
          answer: "Кольцом, ключами, новой должностью, мне не принципиально. Лишь бы все ахнули. Похоже, это «ах» мне нужнее самой новости."
    - confides: "Я её {видела|видел} только при свете и с премией. А теперь всё представляю, как она набирает это в темноте, одним пальцем."
      topics:
        - kind: common_humanity
          said: ["каждый куда-то не успел", "даже она чувствует, что опаздывает", "такой список есть у всех", "ни у кого жизнь не идёт по плану", "видишь, у неё то же самое", "все по ночам думают о несбывшемся"]
          answer: "Я же по ней часы {сверяла|сверял}. И в голову не приходило, что она тоже по кому-то сверяет."
        - kind: reframe
          said: ["тебе тоже можно поныть", "почему ей можно, а тебе нет", "тебе не нужны оправдания", "право грустить не надо заслуживать", "это двойные стандарты", "пожалей себя так же, как её"]
          answer: "Выходит, по-моему, на плохую ночь нужна справка о двойне. Не хотелось бы увидеть такое правило на стене."
        - kind: reframe
          said: ["может она завидует твоей свободе", "хорошо там, где нас нет", "она за своё заплатила путешествиями", "выбираешь одно, теряешь другое", "ей твоя жизнь может казаться мечтой", "всё сразу не достаётся никому"]
          answer: "Она приписала: «Ты-то небось где-нибудь гуляешь». Я на кухне. Но я ведь могу и гулять, а она, пожалуй, нет."
        - kind: reframe
          said: ["а кто сказал, что это главное", "галочки не сделали её счастливой", "для неё главным был мир", "нет отстающих, есть разные", "всё успела, а в пять утра не спит", "достижения от этого чувства не лечат"]
          answer: "В её списке главным было Перу, а я ей ставлю пятёрки по своему. Оказывается, можно всё сдать и всё равно не спать в пять утра."
        - kind: small_step
          said: ["ответь ей, что у тебя так же", "напиши честно", "расскажи ей про свой список", "позови её на кофе", "она тянется к тебе, откликнись", "вам бы поговорить или съездить куда-нибудь"]
          answer: "У меня набрано «ахаха, спасибо». Может, пошлю лучше фото листка. У неё была такая же ручка."
        - kind: validate
          said: ["тяжело, когда себе ничего не позволено", "это сообщение, наверное, разбередило", "ты так устала догонять", "после дня рождения всегда пусто", "всё равно больно, хоть и ей несладко", "непозволительно, какое суровое слово"]
          answer: "Я {думала|думал}, мне полегчает, а стало грустно за двоих. Хорошо хоть медовик на второй день лучше."
        - kind: me_too
          said: ["я тоже везде опаздываю по жизни", "у меня семья и квартира, а чувство то же", "успешная подруга сказала мне то же самое", "сам писал такое в пять утра", "я тоже всем прощаю, кроме себя", "я тоже мечтал объехать мир"]
          answer: "И ты. Нас уже трое с утра. Начинаю сомневаться, что кто-нибудь видел живьём человека, который успел."
        - kind: explore
          said: ["почему она написала именно тебе?", "чего она не спит в пять утра?", "она похожа на счастливую?", "что ты почувствовал, когда прочёл?", "тебя это удивило?", "что ещё она пишет?"]
          answer: "У одного из двойни зубы. Пишет, что мне почему-то не стыдно такое сказать. У меня чуть ложка не выпала."
        - kind: explore
          said: ["отставать от кого?", "а что такое главное?", "кто тебе не позволяет?", "перед кем ты отчитываешься?", "её ты считаешь отставшей?", "чем ты от неё отличаешься?"]
          answer: "В основном от неё и отстаю, что неловко, раз она обернулась. А кто не позволяет, не знаю. Представляется какой-то завуч."
    - confides: "Три язычка уже оторваны. Стою и думаю про этих троих: как это они просто взяли и оторвали."
      topics:
        - kind: small_step
          said: ["оторви язычок", "просто возьми номер, решишь потом", "сходи во вторник и посмотри", "попробуй одно занятие", "записывайся, что ты теряешь", "иди, раз хочется"]
          answer: "Это ведь только бумажка, обязывает разве что карман. И вторники у меня свободны. Рука обдумывает."
        - kind: reframe
          said: ["лучше поздно, чем никогда", "учиться никогда не поздно", "через десять лет скажешь себе спасибо", "время всё равно пройдёт", "в прошлом уже не начнёшь", "лучший момент это сейчас"]
          answer: "Десять лет назад я наверняка {стояла|стоял} у такого же объявления и {думала|думал}, что поздно. Не хочется прийти сюда ещё через десять."
        - kind: reframe
          said: ["все начинают с раз два три", "это группа с нуля, там никто не говорит", "любой полиглот когда-то учил цифры", "быть новичком не стыдно", "ты и не должна уже уметь", "досчитать до десяти уже больше, чем сейчас"]
          answer: "Написано же «с нуля». Явиться туда со свободным было бы даже невежливо. А до трёх я уже умею, так что первые пять минут отдохну."
        - kind: reframe
          said: ["это не обязано быть достижением", "учи просто в удовольствие", "он же такой красивый", "не надо свободно, чтобы радоваться", "это хобби, а не долг", "убери надо, оставь хочу"]
          answer: "Он красивый, да. Потому и попал в список, пока не превратился в долг."
        - kind: common_humanity
          said: ["там будут такие же взрослые", "люди и в семьдесят языки начинают", "ты там ещё самым молодым окажешься", "вся группа жалеет, что не начала раньше", "моя бабушка на пенсии взялась за испанский", "познакомишься с такими же опоздавшими"]
          answer: "Библиотека, вторник. Я там, пожалуй, сойду за молодёжь. Полная комната опоздавших на десять лет, и все хором считают. Даже мило."
        - kind: reframe
          said: ["маленькая ты была бы в восторге", "этот пункт списка вполне реален", "сделай это для того ребёнка с фиолетовой ручкой", "это же знак, прямо из списка", "подари себе на день рождения", "столько лет прошло, а тебе всё ещё хочется"]
          answer: "Тот ребёнок уже оторвал бы два, один про запас. Из всего, чего мне хотелось в одиннадцать, это сохранилось лучше всего."
        - kind: validate
          said: ["трудно начать, когда кажется, что поздно", "сожаление прямо парализует", "больно хотеть и стоять на месте", "новичком быть страшно", "жалко этих десяти лет, понимаю", "стоишь, и рука не поднимается, как грустно"]
          answer: "Пока не {начала|начал}, я человек, который будет говорить по-итальянски. Жалко менять его на человека, который не умеет."
        - kind: me_too
          said: ["я начала язык в сорок", "я тоже годами откладывал гитару", "сама сейчас учу итальянский", "мне тоже всегда кажется, что поздно", "был самым старшим в группе и не жалею", "тоже стояла перед такими объявлениями"]
          answer: "Значит, и тебе этот коридор знаком. Только ты звучишь не как опоздавший человек, а как любопытный. Может, и я со стороны так."
        - kind: explore
          said: ["а почему итальянский?", "чем он тебе в детстве понравился?", "что ты любишь в этом языке?", "в италию хочешь?", "тебе он всё ещё нравится?", "что бы ты делал, если бы заговорил?"]
          answer: "У мамы была кассета Челентано, и мне казалось, он поёт о чём-то очень важном. Хотелось узнать, о чём. До сих пор нравится, как звучит."
        - kind: joke
          said: ["уно дуэ тре, первый урок пройден", "главное уметь заказать пиццу", "там половина языка это жесты", "уно моменто, и ты полиглот", "гардеробщица уже за тебя болеет))", "феличита знаешь, уже база"]
          answer: "Я сейчас {развела|развёл} руками в сторону гардеробщицы. Говорят, это уже половина грамматики."
        - kind: explore
          said: ["а почему не начала десять лет назад?", "что раньше мешало", "ты вообще пробовал учить?", "почему все время откладывала", "на курсы когда-нибудь ходил?", "что тогда остановило"]
          answer: "Самоучитель куплен, первый урок пройден дважды. Потом я {решила|решил}, что возьмусь всерьёз, когда наладится всё остальное. С тех пор на нём стоит лампа."
  life:
    - kind: explore
      said: ["сколько тебе исполняется?", "какой возраст в списке?", "дата круглая?", "во сколько лет ты это писала?", "тебе тридцать?", "сколько тебе лет?"]
      answer: "Тридцать пять. Писалось в одиннадцать, когда это был самый большой возраст, в котором ещё что-то бывает."
    - kind: explore
      said: ["кем ты работаешь?", "работа нравится?", "как ты сейчас живёшь?", "а живёшь где?", "квартиру снимаешь?", "как выглядит твой обычный день?"]
      answer: "Составляю расписание в колледже, {сама|сам} понимаю, что смешно. Снимаю однушку с хорошим окном. Мне в целом нравится, пока не спросят."
    - kind: explore
      said: ["у тебя есть кто-то?", "детей хочешь?", "ты одна?", "семью всё ещё хочется?", "один живёшь?", "с кем-нибудь встречаешься?"]
      answer: "Живу {одна|один}, детей нет. Была история на пять лет, кончилась вежливо. А хочу ли, лучше спросить в неделю без дня рождения."
    - kind: explore
      said: ["зачем мама передала коробку?", "мама на тебя давит?", "она знала про список?", "что родные говорят?", "ты кому-нибудь об этом рассказывал?", "мама разочарована?"]
      answer: "Она разбирает балкон, а листок положила сверху, потому что умилилась. Она не давит. Просто сообщает ровным голосом, кто ещё родил."
    - kind: explore
      said: ["чем ты гордишься?", "что ты успела помимо списка?", "что тебя сейчас радует?", "что хорошего есть в жизни?", "что бы в тебе понравилось тому ребёнку?", "на что ушли эти годы?"]
      answer: "У меня пятнадцать лет одни и те же друзья и борщ без рецепта. Автора списка больше всего поразило бы, что я ложусь когда хочу."
    - kind: reframe
      said: ["с тобой и так всё в порядке", "твоя ценность не в галочках", "ты на своём месте", "жизнь не экзамен", "планы меняются, и это нормально", "самое лучшее случается не по плану"]
      answer: "Хотелось бы верить в это дольше минуты подряд. Хотя из того, что мне дороже всего, в плане и правда не было ничего."
