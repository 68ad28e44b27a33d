# Model-written.
en:
  rounds:
    - confides: "I checked the student number three times, with my finger under it. I was really hoping to be somebody else."
      topics:
        - kind: reframe
          said: ["one exam doesn't make you stupid", "a mark isn't a measure of your intelligence", "you failed a test, that's not who you are", "smart people fail exams all the time", "a grade doesn't define you", "the only official thing is one result on one day"]
          answer: "It does only say forty-three. I've looked, and there's no column for the other thing. I added that myself, around the ring road."
        - kind: reframe
          said: ["you were only seven marks off", "43 is really close to 50", "that's just a few questions", "you nearly passed", "you already know most of what you need", "seven points is a gap you can close"]
          answer: "Seven marks is about one diagram. I've been carrying on as if I'd written my name and drawn a horse."
        - kind: reframe
          said: ["you can resit it", "there's always the retake", "you'll pass next time", "it's not over, you get another go", "lots of good doctors needed a second attempt", "now you know what the exam is like for round two"]
          answer: "It's in three weeks, it says so in smaller writing. They've a room booked and everything, so I can't be the first."
        - kind: reframe
          said: ["anatomy is brutally hard", "stupid people don't get onto that course", "you made it this far, so you're clearly bright", "that subject is a mountain of memorising", "everyone says anatomy is the killer", "you got into uni to study this, come on"]
          answer: "There are three hundred things in the forearm and they're all called nearly the same. And somebody did read my application and say yes."
        - kind: validate
          said: ["you worked for it and it didn't come off, that hurts", "what a gutting thing to see on the bus", "you must be so disappointed", "i'm sorry about the result", "failing feels like a punch in the stomach", "it's ok to be upset, you wanted this"]
          answer: "I wanted it so much. Calling myself names is somehow easier than being this disappointed."
        - kind: common_humanity
          said: ["you won't be the only one who failed", "the ones who didn't pass are just keeping quiet", "mute the chat for tonight", "it's rough watching everyone else celebrate", "group chats only show the winners", "bet others are staring at that chat feeling the same"]
          answer: "There are sixty in that chat and about fifteen doing the talking. I hadn't wondered about the quiet ones. They might be on buses too."
        - kind: me_too
          said: ["i failed an exam too and passed the resit", "i flunked anatomy myself", "i had to retake three modules and still graduated", "same, i felt so dumb when i failed", "took me three goes to pass my driving test", "been there, i cried on the way home"]
          answer: "You too, and it hasn't crossed my mind to call you anything. It seems to be a word I only keep for home use."
        - kind: explore
          said: ["what do you think went wrong?", "did you study much for it?", "how did the exam feel at the time?", "did you expect to fail?", "were you nervous on the day?", "do you know where you lost marks?"]
          answer: "I revised most nights, and it started well and went bad towards the end. I won't know properly till they let me see the paper."
        - kind: explore
          said: ["have you failed anything before?", "how are your other subjects going?", "what about all the exams you passed?", "is this your first fail?", "were you stupid yesterday?", "how are your marks usually?"]
          answer: "It's my first. I passed the other three this term, one of them quite nicely. Those didn't feel official, for some reason."
        - kind: small_step
          said: ["get off the bus and walk a bit", "go home and eat something nice", "don't think about studying tonight", "treat yourself this evening", "let yourself be sad today and plan tomorrow", "grab some chips on the walk back"]
          answer: "I've two stops to walk back anyway, and there's a chip shop on the way. I might be a person eating chips for a bit."
    - confides: "It was strange seeing my own handwriting. It starts off so cheerful, and you can see exactly where it gets small."
      topics:
        - kind: compliment
          said: ["the bones pages are covered in ticks", "you nailed the bones", "an idiot wouldn't get all those right", "look at how much you got correct", "you clearly can learn this stuff", "don't skip over the good pages"]
          answer: "There's even a \"good\" by the pelvis. I turned past all that like adverts, to get to the bad bit."
        - kind: reframe
          said: ["now you know exactly what to study", "it's just one topic, nerves", "that's a gap, not stupidity", "learn the nerves and you've passed", "two pages is very fixable", "blank just means not learned yet"]
          answer: "It's one chapter, when you put it like that. I came in expecting to be wrong all over, and it's got an address."
        - kind: explore
          said: ["what happened with those two pages?", "why were the nerves blank?", "did you get to study that topic?", "did you miss those lectures?", "what made the nerves part harder?", "was something going on when you covered that?"]
          answer: "We did nerves in the fortnight I was covering extra shifts. I never really learned them in the first place."
        - kind: explore
          said: ["did you run out of time?", "did your mind go blank?", "did you panic at the end?", "were you too tired by the last pages?", "did you freeze up?", "how did it feel when you turned to that section?"]
          answer: "I had twenty minutes left, which was the awful part. I turned over, went cold, and sat there listening to everyone else's pens."
        - kind: common_humanity
          said: ["loads of people leave questions blank", "everyone has a weak topic", "nerves are the hardest part for everybody", "nobody knows the whole syllabus", "clever students blank too", "the nervous system trips up most people"]
          answer: "The tutor did go straight to those pages without looking for them, like someone who's turned there a lot this week."
        - kind: small_step
          said: ["ask the tutor to go over nerves with you", "get some help with that section", "make flashcards for the nerves", "watch some videos on it", "borrow a classmate's notes", "ask what to focus on for the resit"]
          answer: "She did say her door's open on Thursdays. I took it for a thing people say. It's possible she meant the door, and Thursdays."
        - kind: validate
          said: ["it must hurt to see those empty pages", "going through a failed paper is horrible", "idiot is such a harsh word for yourself", "i can feel how embarrassed you were", "that's a hard thing to sit and look at", "ouch, seeing it in black and white"]
          answer: "She'd put one small red line through each, with a ruler. I think I'd have preferred shouting."
        - kind: compliment
          said: ["it took guts to go and see the paper", "good for you for asking for feedback", "most people wouldn't even look", "checking your mistakes is what smart students do", "facing it is the first step", "well done for going in"]
          answer: "I went past the door twice and had a long drink at the fountain. But I did go in, I suppose."
        - kind: joke
          said: ["even the skeleton is missing a bit", "the skeleton has no nerves either", "so your nerves got you, literally", "that one armed guy still has a job", "you've got good bones at least lol", "nerves really got on your nerves"]
          answer: "One arm, not a nerve in his body, and he's got a permanent post at the university."
        - kind: me_too
          said: ["i've handed in blank pages too", "i once left a whole essay empty", "same, i skipped one topic and it came up", "my mind went blank in an exam as well", "i never got the nerves either", "i only ever look at my mistakes too"]
          answer: "So you know how white that paper can look. From here it just sounds like a thing that happened to you one morning."
        - kind: explore
          said: ["what did the tutor say?", "did she give you any feedback", "was the tutor nice about it", "did you ask her anything", "what does your tutor think", "did she call you an idiot"]
          answer: "She said, \"Well, you know your bones,\" and that the rest looked unlearned rather than misunderstood. I was listening so hard for \"idiot\" that I nearly missed it."
    - confides: "I kept walking past the book as if we'd had a row. At one point I wiped the table all the way round it."
      topics:
        - kind: reframe
          said: ["that's fear, not laziness", "you're avoiding it because it hurt", "procrastination is usually anxiety", "you're scared of failing again", "you checked the date six times, you obviously care", "that's dread, lazy people don't worry like this"]
          answer: "I do feel sick when I look at that chapter. I've never felt sick about something I didn't care about."
        - kind: reframe
          said: ["lazy people don't clean ovens", "you were busy all day", "you paired every sock, that's hardly lazy", "a lazy person would have stayed in bed", "you got loads done, just not that", "scrubbing an oven is hard work"]
          answer: "I did the shelves and behind the little bulb. As idleness goes, it's left me with quite a sore arm."
        - kind: common_humanity
          said: ["every student cleans instead of studying", "everyone puts off the thing that stung them", "classic procrasticleaning", "most people can't face the book right after a fail", "totally normal exam season behaviour", "we all do this"]
          answer: "So there are gleaming ovens all over the student end of town. I thought I'd invented something shameful."
        - kind: small_step
          said: ["just do ten minutes", "read one page, that's all", "set a timer and start small", "take the cap off and highlight one line", "try pomodoro", "one paragraph and then a break"]
          answer: "I'd been planning on the whole chapter or nothing, and nothing kept winning. Cap off and one paragraph might get under the fence."
        - kind: small_step
          said: ["go to the library instead", "study with a friend", "try a video rather than the textbook", "get out of the house to revise", "find a study group", "work in a cafe where there's nothing to clean"]
          answer: "The library has no oven, that's in its favour. And I'd be too embarrassed to pair socks in front of someone."
        - kind: reframe
          said: ["maybe you needed a day off", "your brain is still recovering", "one lost sunday won't sink you", "there's still time before the resit", "rest today, start tomorrow", "you've had a knock, give yourself a break"]
          answer: "It's only been a few days since the bus. There's over a fortnight left. I could call today a day off, if a badly run one."
        - kind: validate
          said: ["being stuck like that feels awful", "a whole day of guilt is exhausting", "it's hard to open the chapter that beat you", "now you're piling another name on yourself, ouch", "that book must feel so heavy", "sounds like a miserable sunday"]
          answer: "It was six hours of being about to. I'm more tired than if I'd learned the whole arm."
        - kind: explore
          said: ["what happens when you try to read it?", "what are you afraid of?", "what's stopping you from starting?", "what's in chapter nine?", "how do you feel when you look at the book?", "what goes through your head when you sit down?"]
          answer: "It's the nerves, and it opens with a diagram like a railway junction. I think, what if I really try and still can't? Then I notice the oven."
        - kind: me_too
          said: ["my flat is spotless during exams too", "i do exactly this before deadlines", "same, i reorganised my whole wardrobe", "i've stared at one page all day", "i'm procrastinating right now", "i avoided my thesis for months"]
          answer: "You as well. I'd have said you were frightened, not lazy, without even thinking. We could do each other's kitchens."
        - kind: joke
          said: ["come and do my oven next", "at least your socks are sorted", "you'd ace an exam in oven cleaning", "cleanest kitchen on campus lol", "wait, you found every sock?", "the highlighter will last forever at this rate"]
          answer: "Twenty-three pairs and one widow. If they ask about socks, I'm looking at a distinction."
        - kind: explore
          said: ["why do you keep checking the date?", "why look at the resit date six times", "did you think the date would change", "what were you checking for", "are you counting the days", "what do you feel when you see the date"]
          answer: "I count the days, feel sick, and go and find another sock. It's the only thing to do with anatomy I've read all day, so I suppose it feels like revision."
    - confides: "For those two minutes I forgot all about it. I was just someone who likes wrists. Then I heard the word resit and went hot."
      topics:
        - kind: reframe
          said: ["you just taught someone the wrist bones", "a failure couldn't explain it that well", "if you can teach it you know it", "he got it first time thanks to you", "you obviously understand anatomy", "that's real knowledge on your hand"]
          answer: "All eight, in order, without stopping to think. It was just there, like my own address. I don't know where a failure would have got it from."
        - kind: reframe
          said: ["he came to you for help", "nobody asks the class failure to explain things", "your classmate clearly thinks you're smart", "they don't see you that way", "he picked you out of everyone", "to them you're just one of the group"]
          answer: "He carried his tray past two people with distinctions to get to me. I'd put that down to the free chair."
        - kind: reframe
          said: ["you're a student with one exam to retake", "a resit doesn't make you less of a student", "you belong there as much as they do", "failing once is an event, not an identity", "you're good at bones and behind on nerves", "no one word covers you"]
          answer: "A student with a resit. It's longer, and duller, and I can't find anything wrong with it."
        - kind: common_humanity
          said: ["he didn't know something you did", "everyone has gaps", "passing doesn't mean knowing everything", "they all struggle with some part", "your weak spot just happened to come up", "the others aren't as sorted as they seem"]
          answer: "Joel passed, and he didn't know the wrist. I suppose we've all got holes, and mine were on the paper."
        - kind: compliment
          said: ["you'd make a great teacher", "drawing on your hand is so clever", "you've a gift for explaining", "kind of you to help when you're down", "your patients will be lucky", "that's a brilliant way to remember it"]
          answer: "He did say \"why don't they teach it like that\". I told him it was nothing, and then thought about it all through pudding."
        - kind: small_step
          said: ["ask him to help you with nerves", "swap, your bones for his nerves", "study together", "he owes you one now", "try explaining the nerves to him", "team up with your classmate for the resit"]
          answer: "He did get full marks on the nerves, he's mentioned it. I could propose a trade. He's in my debt by one wrist."
        - kind: validate
          said: ["it stings when resits come up", "you wanted to disappear, i get it", "feeling like the odd one out is lonely", "sad that you pulled your sleeve down", "that shame is heavy", "it's hard sitting with people who passed"]
          answer: "Nobody even looked at me. They very carefully didn't, and I felt every bit of it."
        - kind: explore
          said: ["has anyone actually called you that?", "do they know you have a resit?", "did they say something mean?", "how do your classmates treat you?", "are you the only one resitting?", "who says you're the class failure?"]
          answer: "Nobody's said it but me. They know, and one of them said \"bad luck\" and gave me a crisp. There are eleven of us on the list, apparently."
        - kind: explore
          said: ["how did it feel when he got it?", "how did you explain it?", "what's your trick for the wrist bones?", "did you enjoy teaching him?", "how do you know them so well?", "what did you draw?"]
          answer: "Two rows of four, like an egg box, starting from the thumb. When his face cleared I felt about six feet tall."
        - kind: me_too
          said: ["i was the only one of my friends to resit", "i felt like the dumb one in my class too", "same, i could explain it but bombed the test", "i hid my retake from everyone", "i always feel like i don't belong on my course", "i go quiet when grades come up too"]
          answer: "So you've sat at that table too, studying your fork. I bet nobody else remembers you as that."
        - kind: explore
          said: ["why did you pull your sleeve down?", "what were you hiding", "why cover your hand", "why hide the drawing", "were you embarrassed by the biro", "whats with the sleeve"]
          answer: "It suddenly looked like showing off. There I was giving lessons, with a forty-three. I wanted the hand out of sight before anyone put the two together."
    - confides: "I picked the launderette so nobody would see me try. The woman by the window has seen, but she's got her own troubles with a duvet."
      topics:
        - kind: reframe
          said: ["you got the first one right", "one right out of three is a start", "don't ignore the one you knew", "that's one more than on the exam", "a slow person wouldn't have got that one", "you're already learning, you got one"]
          answer: "The one I got right was one I'd drawn. I learned all the bones by drawing them, come to think of it."
        - kind: reframe
          said: ["practice tests are for getting things wrong", "mistakes show you what to revise", "better wrong now than in the exam", "that's how learning works", "wrong answers are just information", "those two won't catch you out again"]
          answer: "It is the cheapest place to get them wrong. The only invigilator is a tumble dryer."
        - kind: reframe
          said: ["three questions isn't enough to judge", "you can't decide that from two mistakes", "that's a tiny sample", "two wrong doesn't mean slow", "you stopped before you'd warmed up", "you've barely started the test"]
          answer: "There are forty on the paper. I've published my findings after three, which I'd be marked down for anywhere else."
        - kind: reframe
          said: ["you still have nine days", "nine days is plenty for one topic", "there's time, a bit each day", "you only need seven more marks", "you don't have to be ready today", "a lot can go in over a week"]
          answer: "Nine days, and five big nerves in the arm. That's one a day with time off. I'd been counting it as nine days of being doomed."
        - kind: small_step
          said: ["look up just one of the wrong ones", "get the pencil back out", "do one more question while it dries", "use the half hour to check those two", "go over the answer until the dryer stops", "try five more minutes"]
          answer: "One, then. It's only in the side pocket. When the dryer stops I'm allowed to stop, even mid-elbow."
        - kind: small_step
          said: ["draw the nerves on your arm", "use the biro trick like with the wrist", "sketch it out instead of reading", "learn it the way you learned the bones", "make a diagram with colours", "try mnemonics or pictures"]
          answer: "I've got an arm with me, as it happens. I'd only tried drawing one of them. I thought proper people got it from the paragraphs."
        - kind: reframe
          said: ["slow is fine, you still get there", "everyone learns at their own pace", "speed isn't intelligence", "slow and steady wins", "you're not slow, it's new material", "taking longer doesn't mean you can't"]
          answer: "They had a fortnight of lectures on this and I've had a few evenings and a spin cycle. Late to it might be nearer the mark."
        - kind: validate
          said: ["it's so discouraging when you finally try", "you're scared of failing again", "every wrong answer must feel like proof", "that pressure is a lot", "i get why you put the pencil away", "it's hard to keep going with your confidence gone"]
          answer: "It took me four days to open that test. The second cross felt like being back on the bus."
        - kind: explore
          said: ["which ones did you get wrong?", "what were the questions about?", "what tripped you up?", "were you close on those two?", "do you see why they were wrong?", "what did you mix up?"]
          answer: "Both were about the hand. I swapped the ulnar and the median, twice. So it's possibly one mistake, wearing two hats."
        - kind: me_too
          said: ["i bombed my mocks and passed the real thing", "i always thought i was slow too", "same, i quit after a couple of wrong answers", "it takes me ages to learn stuff as well", "i failed every practice test at first", "i had to find my own way of studying"]
          answer: "You've had the pencil back in the bag too, then. And got it out again at some point, by the sound of you."
        - kind: explore
          said: ["which one did you get right?", "what was the first question", "how did you know the first one", "what was different about the one you got", "was the first one a guess", "why did that one stick"]
          answer: "The radial nerve, and it wasn't a guess. It's the only one I've drawn, on the back of a rota. I could see my own wobbly line going round the bone."
  life:
    - kind: explore
      said: ["what are you studying?", "is it medical school?", "what year are you in?", "why did you choose this course?", "what do you want to be?", "do you like your degree?"]
      answer: "Physiotherapy, first year. Someone got my grandad up the stairs again after his hip, and I wanted to be able to do that. I still do."
    - kind: explore
      said: ["when is the resit?", "what happens if you fail again?", "how many attempts do you get?", "could you be kicked out?", "does it affect your degree?", "how long do you have to prepare?"]
      answer: "It's three weeks from results day. If that goes wrong I repeat the module next year. Nobody throws me out, I've read the handbook twice to be sure."
    - kind: explore
      said: ["have you told your parents?", "does your family know?", "who can you talk to about it?", "are your folks putting pressure on you?", "do you have friends to lean on?", "is anyone supporting you?"]
      answer: "I've told Mum the results are delayed. She'd be nice about it. She's told the whole street what I'm studying, that's the trouble."
    - kind: explore
      said: ["do you work as well as study?", "how many hours do you work?", "can you cut your shifts?", "what's your job?", "do you get enough time to revise?", "could you take time off before the exam?"]
      answer: "Three shifts a week in a hotel kitchen, more when someone's off. It pays the rent. I could ask for a lighter week, they do owe me."
    - kind: explore
      said: ["who taught you to call yourself that?", "has someone called you stupid before?", "are you always this hard on yourself?", "where do those labels come from?", "why the name calling?", "whose voice is that?"]
      answer: "I was on the bottom table for reading when I was seven. I moved up by Easter, but I think I've been expecting to be sent back ever since."
    - kind: company
      said: ["i believe in you, you'll pass", "good luck on the resit", "you've got this exam", "i'm rooting for you", "one day you'll be qualified and laugh about this", "no patient will ever ask about your anatomy mark"]
      answer: "I'll take that in with me, it's the only thing they can't make me leave in my bag. I don't believe it yet, but I like that someone does."
ru:
  rounds:
    - confides: "Я три раза пальцем по строчке {провела|провёл}. Очень {надеялась|надеялся}, что это однофамилец."
      topics:
        - kind: reframe
          said: ["одна двойка не делает тебя тупой", "оценка не показатель ума", "ты не тупой, просто не сдал", "умные тоже заваливают экзамены", "это оценка за работу, а не за тебя", "официально только то, что один экзамен не получился"]
          answer: "В ведомости и правда только цифра. Графы для остального там нет, это я {сама|сам} {вписала|вписал}, где-то после рынка."
        - kind: reframe
          said: ["пересдашь", "для этого и есть пересдача", "у тебя целых три недели", "со второго раза получится", "это не конец, будет ещё попытка", "успеешь подготовиться и сдашь"]
          answer: "Под неё уже и аудитория выделена, большая. Вряд ли ради меня {одной|одного}."
        - kind: reframe
          said: ["анатомия это жесть, её все валят", "тупых в мед не берут", "ты же поступила, значит голова есть", "там нереальный объём зубрёжки", "анатомия самый сложный предмет", "сдал анатомию, можно жениться, не зря же говорят"]
          answer: "В одном предплечье два десятка мышц, и все зовутся почти одинаково. А на бюджет меня кто-то всё-таки взял, было дело."
        - kind: common_humanity
          said: ["какой студент без пересдачи", "у всех бывают хвосты", "половина врачей что-то пересдавала", "через это проходит каждый второй", "добро пожаловать в настоящие студенты", "отличные специалисты тоже получали двойки"]
          answer: "Интересно, сколько их было у нашей участковой. Ни разу не приходило в голову спросить, а лечит хорошо."
        - kind: validate
          said: ["обидно, когда готовился и не вышло", "сочувствую, это прям удар", "конечно ты расстроена", "столько учить и получить два, больно", "ещё и в троллейбусе узнать, эх", "можно и поплакать, тебе это было важно"]
          answer: "Мне так хотелось сдать. Обозвать себя почему-то легче, чем настолько расстроиться."
        - kind: common_humanity
          said: ["наверняка не только ты завалил", "кто не сдал, те в чате молчат", "выключи этот чат на вечер", "тяжело, когда остальные празднуют", "пишут только довольные", "кто-то из группы сейчас так же грустит"]
          answer: "В чате человек тридцать, а шумят десять. Про молчащих я и не {подумала|подумал}. Может, тоже куда-то не туда едут."
        - kind: me_too
          said: ["я тоже заваливала экзамен", "сам анатомию с третьего раза сдал", "у меня было пять пересдач, и диплом есть", "тоже чувствовала себя дурой после двойки", "я матан так завалил", "знакомо, ревела всю дорогу домой"]
          answer: "И у тебя было, а мне и в голову не пришло тебя как-то назвать. Слово, видимо, только для домашнего пользования."
        - kind: explore
          said: ["как думаешь, почему не получилось?", "ты готовился?", "что пошло не так?", "ожидала такой оценки?", "сильно волновался на экзамене?", "знаешь, где ошибки?"]
          answer: "{Учила|Учил} почти каждый вечер. Начало шло хорошо, а к концу всё поплыло. Точно узнаю, когда работу покажут."
        - kind: explore
          said: ["а другие предметы как?", "это первая двойка?", "раньше что-то заваливал?", "остальное же сдала?", "а вчера ты тоже был тупой?", "как обычно учишься?"]
          answer: "Первая. Остальные три в эту сессию сданы, один даже на пять. Но они почему-то официальными не считаются."
        - kind: small_step
          said: ["выйди и пройдись пешком", "купи себе что-нибудь вкусное", "сегодня про учёбу не думай", "езжай домой и поешь", "погрусти вечер, план завтра", "порадуй себя чем-нибудь по дороге"]
          answer: "Две остановки назад всё равно идти, а там по пути шаурма. Побуду пока человеком с шаурмой."
    - confides: "Странно видеть свой почерк. Вначале такой бодрый, и прямо видно место, где он начинает мельчать."
      topics:
        - kind: compliment
          said: ["зато кости все в плюсах", "кости-то ты знаешь отлично", "бестолочь столько плюсов не наберёт", "посмотри, сколько правильного", "значит, учить ты умеешь", "почему ты видишь только пустые листы"]
          answer: "Возле таза даже «хор.» написано. А я всё это {пролистала|пролистал}, как рекламу, чтобы скорее к плохому."
        - kind: reframe
          said: ["теперь понятно, что учить", "это всего одна тема", "это пробел, а не глупость", "подтянешь нервы и сдашь", "две страницы это поправимо", "пусто значит просто ещё не выучено"]
          answer: "Выходит, один раздел. Я {шла|шёл} смотреть на сплошную беду, а у неё, оказывается, есть адрес."
        - kind: explore
          said: ["а что случилось с этими страницами?", "почему нервы не написал?", "ты эту тему учила?", "может, пропустил занятия?", "чем нервы оказались труднее?", "что было, когда их проходили?"]
          answer: "Нервы проходили в те две недели, когда я {брала|брал} лишние смены. Я их толком и не {учила|учил}."
        - kind: explore
          said: ["времени не хватило?", "из головы всё вылетело?", "ты запаниковала?", "может, устал к концу?", "ступор был?", "что почувствовала, когда дошла до них?"]
          answer: "Оставалось двадцать минут, в том и ужас. Переворачиваю лист, холодею и сижу слушаю, как у всех ручки шуршат."
        - kind: common_humanity
          said: ["многие сдают пустые листы", "у каждого есть слабая тема", "нервы всем тяжело даются", "всё выучить невозможно", "и отличники что-то не знают", "на нервной системе все сыплются"]
          answer: "Лаборантка открыла на этих страницах не глядя. Как человек, который за неделю много раз туда открывал."
        - kind: small_step
          said: ["попроси препода объяснить", "сходи на консультацию", "сделай карточки по нервам", "посмотри видео по теме", "возьми конспект у одногруппников", "узнай, что будет на пересдаче"]
          answer: "На двери висит: консультации по четвергам. Мне всегда казалось, это для красоты. Возможно, там и правда кто-то сидит."
        - kind: validate
          said: ["больно смотреть на эти листы", "неприятно разбирать проваленную работу", "бестолочь, как же ты с собой жёстко", "представляю, как было стыдно", "тяжело видеть это своими глазами", "сочувствую, так себе минуты"]
          answer: "На каждой по красной букве зет, через весь лист, по линеечке. Лучше бы накричали."
        - kind: compliment
          said: ["молодец, что пошла смотреть работу", "на это нужна смелость", "многие бы и не заглянули", "разбирать ошибки это по-умному", "бестолочь на кафедру бы не пришла", "ты уже сделал первый шаг"]
          answer: "Я дважды {прошла|прошёл} мимо двери и {изучила|изучил} стенд про грипп. Но ведь {зашла|зашёл}."
        - kind: joke
          said: ["у скелета тоже нервов нет", "скелет вон без руки и ничего", "на нервы не хватило нервов", "все проблемы от нервов))", "зато костяк знаний есть", "скелет бы тебе поаплодировал, да нечем"]
          answer: "Одна рука, ни единого нерва, и при этом постоянная ставка на кафедре."
        - kind: me_too
          said: ["я тоже сдавал чистый лист", "у меня так целый билет выпал", "одну тему не выучила, она и попалась", "у меня на экзамене тоже всё стёрлось", "мне нервы тоже не давались", "сам вижу только ошибки"]
          answer: "Значит, и тебе известно, какая бумага бывает белая. Про тебя это звучит просто как одно неудачное утро."
        - kind: explore
          said: ["а что сказал преподаватель?", "тебе что-нибудь объяснили?", "на кафедре ругали?", "ты там что-нибудь спросила?", "что говорят на кафедре", "тебя там кто-то назвал бестолочью?"]
          answer: "Преподаватель заглянул на минуту. Сказал: «Ну, кости знаете, а это просто не учили». Я так {ждала|ждал} «бестолочь», что остальное чуть не {прослушала|прослушал}."
    - confides: "Я весь день хожу мимо атласа, будто мы в ссоре. Даже стол {вытерла|вытер} вокруг него."
      topics:
        - kind: reframe
          said: ["это не лень, а страх", "ты избегаешь, потому что обожглась", "прокрастинация от тревоги", "боишься опять не сдать", "шесть раз проверить дату, тебе явно не всё равно", "это стресс, ленивые так не переживают"]
          answer: "Меня от этого разворота и правда мутит. Было бы мне всё равно, не мутило бы."
        - kind: reframe
          said: ["лентяи духовки не моют", "ты весь день пахала", "разобрать все носки, какая же это лень", "ленивый лежал бы на диване", "куча дел сделана, просто других", "отмыть духовку это подвиг"]
          answer: "И решётку, и за лампочкой. Для лени как-то сильно болит рука."
        - kind: common_humanity
          said: ["все студенты так делают", "в сессию у всех дома чистота", "классика, что угодно лишь бы не учить", "после двойки любому трудно открыть учебник", "это нормально, все откладывают", "так почти у каждого перед пересдачей"]
          answer: "То есть по всему городу сейчас сияют духовки. А мне казалось, это моё личное позорное изобретение."
        - kind: small_step
          said: ["начни с десяти минут", "прочитай одну страницу", "поставь таймер и попробуй", "сними колпачок и выдели одну строчку", "попробуй метод помидора", "один абзац и перерыв"]
          answer: "План был: весь раздел или ничего, и ничего всё время выигрывало. Колпачок и один абзац, может, и пролезут."
        - kind: small_step
          said: ["иди учить в библиотеку", "позанимайся с кем-нибудь", "включи видео вместо атласа", "уйди из дома, там отвлекает", "позови одногруппника учить вместе", "сядь в кафе, там мыть нечего"]
          answer: "В читальном зале нет духовки, это плюс. И носки при людях разбирать неудобно."
        - kind: reframe
          said: ["может, тебе нужен был выходной", "голова ещё отходит от удара", "одно воскресенье ничего не решает", "время до пересдачи есть", "сегодня отдохни, завтра начнёшь", "дай себе прийти в себя"]
          answer: "С того троллейбуса всего несколько дней прошло, и впереди больше двух недель. Можно считать это выходным. Плохо организованным."
        - kind: validate
          said: ["тяжело вот так застрять", "весь день с чувством вины, это выматывает", "трудно открыть то, на чём срезался", "ещё одним словом себя бьёшь", "этот атлас сейчас как гиря", "паршивое вышло воскресенье"]
          answer: "Шесть часов в состоянии «сейчас сяду». {Устала|Устал} так, будто всю руку {выучила|выучил}."
        - kind: explore
          said: ["что происходит, когда садишься читать?", "чего ты боишься?", "что мешает начать?", "а что на этом развороте?", "что чувствуешь, глядя в атлас?", "какие мысли лезут?"]
          answer: "Там плечевое сплетение, как схема сортировочной станции. И мысль: а вдруг я всерьёз возьмусь и всё равно не смогу. Тут я и замечаю духовку."
        - kind: me_too
          said: ["я в сессию тоже всё драю", "у меня так перед каждым дедлайном", "я вместо диплома окна мыла", "тоже могу весь день смотреть в страницу", "я прямо сейчас прокрастинирую", "сам так месяц тянул"]
          answer: "И ты тоже. Про тебя я бы сразу {сказала|сказал}: человеку страшно. Можем меняться кухнями."
        - kind: joke
          said: ["приходи и мою духовку помой", "зато носки по парам", "по духовке у тебя автомат", "ещё пара пересдач и ремонт сделаешь", "неужели все носки нашлись?", "маркер зато как новый))"]
          answer: "Двадцать три пары и один вдовец. Если спросят про носки, иду на отлично."
        - kind: explore
          said: ["зачем ты все время проверяешь дату?", "почему шесть раз смотрел дату", "думаешь, дата поменяется?", "что ты там проверяешь", "дни считаешь?", "что чувствуешь, когда видишь дату"]
          answer: "Пересчитаю дни, похолодею и иду за следующим носком. Больше я сегодня по анатомии ничего не {читала|читал}, так что это вроде как занятия."
    - confides: "На эти две минуты я обо всём {забыла|забыл}. Просто человек, которому нравится запястье. А потом слово «пересдача», и щёки горят."
      topics:
        - kind: reframe
          said: ["ты только что научила однокурсника", "двоечник так не объяснит", "раз можешь объяснить, значит знаешь", "он понял с первого раза благодаря тебе", "ты же разбираешься в анатомии", "у тебя знания прямо на руке"]
          answer: "Все восемь, по порядку, не задумываясь, как свой адрес. Непонятно, откуда это у {двоечницы|двоечника}."
        - kind: reframe
          said: ["он ведь к тебе пришёл за помощью", "у двоечников совета не спрашивают", "он считает тебя умным", "они тебя так не видят", "из всех он выбрал тебя", "для них ты своя"]
          answer: "Он с подносом прошёл мимо двух отличниц. Я это {списала|списал} на свободный стул."
        - kind: reframe
          said: ["ты такой же студент, просто с пересдачей", "один хвост не делает двоечницей", "ты там по праву", "двойка это событие, а не ты", "кости знаешь, нервы доучишь, вот и всё", "в одно слово ты не помещаешься"]
          answer: "{Студентка|Студент} с одной пересдачей. Длиннее, скучнее, и придраться не к чему."
        - kind: common_humanity
          said: ["он вот не знал того, что знаешь ты", "пробелы есть у всех", "сдать не значит всё знать", "каждый в чём-то плавает", "им просто повезло с вопросами", "остальные тоже не гении"]
          answer: "Костя сдал, а запястья не знает. Наверное, пробелы у всех, просто мои попали в билет."
        - kind: compliment
          said: ["из тебя выйдет отличный преподаватель", "рисовать на руке это гениально", "у тебя талант объяснять", "самой плохо, а другому помогла", "повезёт твоим пациентам", "классный способ запомнить"]
          answer: "Он сказал: «А чего нам так не объясняют?» Я {буркнула|буркнул}, что ерунда, и весь компот об этом {думала|думал}."
        - kind: small_step
          said: ["попроси его объяснить нервы", "махнитесь, ты кости, он нервы", "готовьтесь вместе", "он теперь твой должник", "попробуй нервы ему так же рассказать", "позови однокурсника позаниматься"]
          answer: "Нервы он как раз написал, уже всем сообщил. Можно предложить обмен. За ним одно запястье."
        - kind: validate
          said: ["больно, когда заходит речь о пересдачах", "хотелось провалиться, понимаю", "одиноко чувствовать себя хуже всех", "грустно, что пришлось спрятать руку", "стыд тяжёлая штука", "трудно сидеть с теми, кто сдал"]
          answer: "На меня никто даже не посмотрел. Очень старательно не посмотрел, всем столом."
        - kind: explore
          said: ["тебя кто-то так называл?", "они знают про пересдачу?", "кто-то смеялся над тобой?", "как к тебе относятся в группе?", "ты одна не сдала?", "с чего ты взял, что они так думают?"]
          answer: "Кроме меня, никто не называл. Они знают, один сказал «бывает» и отдал мне коржик. А в списке с потока нас, оказывается, одиннадцать."
        - kind: explore
          said: ["приятно было, когда он понял?", "а как ты объяснил?", "как их запомнить-то?", "тебе понравилось объяснять?", "откуда так хорошо знаешь запястье?", "что ты нарисовала?"]
          answer: "Два ряда по четыре, как яйца в лотке, от большого пальца. Когда у него лицо прояснилось, я сантиметров на десять {подросла|подрос}."
        - kind: me_too
          said: ["я тоже одна из компании пересдавала", "сам чувствовал себя худшим в группе", "тоже всем объясняла, а сама завалила", "я свой хвост от всех скрывал", "мне тоже кажется, что я тут лишняя", "и я молчу, когда про оценки"]
          answer: "Значит, и тебе случалось изучать вилку за таким столом. Спорим, кроме тебя, этого никто не помнит."
        - kind: explore
          said: ["зачем ты натянула рукав?", "что ты прятал", "почему закрыла руку", "зачем прятать рисунок", "стало стыдно за рисунок?", "а рукав при чем"]
          answer: "Вдруг показалось, что это нахальство: с двойкой, а других учу. Захотелось убрать руку, пока никто не сопоставил."
    - confides: "Я ведь нарочно под картошку {села|сел}, как бы между делом. Чтобы если не выйдет, то не считалось."
      topics:
        - kind: reframe
          said: ["первый-то ответ верный", "один из трёх уже начало", "почему правильный не считается", "это больше, чем было на экзамене", "неспособный и одного бы не решил", "видишь, что-то уже запомнилось"]
          answer: "Верно я {ответила|ответил} там, где раньше {рисовала|рисовал} схему. Я ведь и кости так {выучила|выучил}."
        - kind: reframe
          said: ["пробный тест и нужен для ошибок", "ошибки показывают, что повторить", "лучше сейчас, чем на пересдаче", "так и учатся", "ошибаться на тренировке нормально", "на этих двух больше не попадёшься"]
          answer: "Дешевле места для ошибок и правда не найти. Из комиссии только кастрюля."
        - kind: reframe
          said: ["по трём вопросам не судят", "две ошибки ничего не доказывают", "маловата выборка", "рано делать выводы", "ты даже не разогналась", "тест только начался"]
          answer: "Там их сорок. А я после трёх уже публикую выводы. За такое на любой кафедре завернули бы."
        - kind: reframe
          said: ["ещё девять дней", "за девять дней одну тему выучишь", "время есть, понемногу каждый день", "сегодня и не надо всё знать", "больше недели впереди", "студенты за ночь учат, а у тебя вагон времени"]
          answer: "Девять дней, а больших нервов в руке пять. По штуке в день, и с выходными. У меня-то они шли как девять дней обречённости."
        - kind: small_step
          said: ["разбери один вопрос из двух", "возьми карандаш обратно", "реши ещё один, пока варится", "посмотри правильные ответы", "позанимайся, пока картошка не готова", "давай ещё пять минут"]
          answer: "Один, так и быть. Карандаш недалеко укатился. Сварится картошка, и я имею право бросить, хоть посреди локтя."
        - kind: small_step
          said: ["нарисуй нервы на руке", "сделай как с запястьем", "рисуй схемы вместо чтения", "учи так же, как кости", "возьми цветные ручки", "попробуй картинки и запоминалки"]
          answer: "Рука у меня как раз с собой. Я пока только один так {пробовала|пробовал}. Казалось, нормальные люди берут прямо из текста."
        - kind: reframe
          said: ["ты способная, просто тема новая", "у каждого свой темп", "не выучил пока не значит неспособный", "кости же как-то выучились", "дело в практике, а не в таланте", "неспособных нет, нужно время"]
          answer: "У них на это было две недели занятий, а у меня пара вечеров и кастрюля. Пожалуй, точнее будет «{опоздавшая|опоздавший}»."
        - kind: validate
          said: ["руки опускаются, понимаю", "страшно опять завалить", "каждая ошибка как приговор", "только решилась, и сразу мимо, обидно", "тяжело учить, когда в себя не веришь", "на тебя сильно давит эта пересдача"]
          answer: "Я к этому тесту четыре дня {подбиралась|подбирался}. На втором минусе как будто опять в том троллейбусе."
        - kind: explore
          said: ["а в чём ошибки?", "про что были вопросы?", "на чём споткнулся?", "близко было к правильному?", "поняла, почему неверно?", "что перепутал?"]
          answer: "Оба про кисть. Локтевой со срединным {перепутала|перепутал}, дважды. То есть это, возможно, одна ошибка в двух шапках."
        - kind: me_too
          said: ["я пробники валил, а экзамен сдал", "тоже считала себя неспособной", "сам бросаю после пары ошибок", "до меня тоже долго доходит", "у меня сначала все тесты были мимо", "я долго искала свой способ учить"]
          answer: "Значит, и у тебя карандаш откладывался. И потом, судя по всему, всё-таки брался обратно."
        - kind: explore
          said: ["а на какой ответила верно?", "о чем был первый вопрос", "откуда знал первый ответ", "чем первый вопрос отличался", "первый наугад ответила?", "почему именно это запомнилось"]
          answer: "Про лучевой нерв, и не наугад. Я его один раз {нарисовала|нарисовал} на обороте графика смен. Прямо вижу, как моя кривая линия огибает кость."
  life:
    - kind: explore
      said: ["на кого учишься?", "ты в меде?", "какой курс?", "почему выбрала медицину?", "кем хочешь стать?", "учёба вообще нравится?"]
      answer: "Лечебное дело, второй курс. Деда после перелома один врач заново научил ходить по лестнице, и мне захотелось так уметь. До сих пор хочется."
    - kind: explore
      said: ["когда пересдача?", "а если опять не сдашь?", "сколько попыток дают?", "могут отчислить?", "стипендию снимут?", "сколько времени на подготовку?"]
      answer: "Через три недели после оценок. Не выйдет, будет ещё комиссия. Стипендия, конечно, всё, но сразу не отчисляют, я положение дважды {прочла|прочёл}."
    - kind: explore
      said: ["родители знают?", "маме сказал?", "есть с кем поговорить?", "дома ругать будут?", "друзья поддерживают?", "семья сильно давит?"]
      answer: "Маме сказано, что ещё проверяют. Ругать она не станет. Просто у неё уже весь подъезд знает, что растёт врач."
    - kind: explore
      said: ["ты ещё и работаешь?", "много смен?", "можно взять меньше смен?", "где подрабатываешь?", "на учёбу время остаётся?", "отпросишься перед пересдачей?"]
      answer: "Три смены в неделю в пекарне, больше, если кто заболел. Этим плачу за жильё. Попросить неделю полегче можно, они мне должны."
    - kind: explore
      said: ["тебя кто-то раньше так обзывал?", "откуда эти ярлыки?", "ты всегда так к себе строга?", "чей это голос?", "зачем ты себя обзываешь?", "кто тебе внушил, что ты глупый?"]
      answer: "В первом классе я {читала|читал} медленнее всех, с секундомером, при всех. К весне {догнала|догнал}, но с тех пор, кажется, жду, что перемерят."
    - kind: company
      said: ["верю в тебя, сдашь", "ни пуха на пересдаче", "держу за тебя кулаки", "у тебя получится", "станешь врачом и посмеёшься", "пациенты про эту двойку не спросят"]
      answer: "Возьму это с собой, такое на входе не отбирают. {Сама|Сам} я пока не верю, но приятно, что кто-то уже начал."
