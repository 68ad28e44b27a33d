# Model-written.
en:
  rounds:
    - confides: "I only sat down to do my shoes. I keep going back through the day for the bit that did it, and it's all just day."
      topics:
        - kind: validate
          said: ["you don't need a reason to feel bad", "it's ok to be low for no reason", "you don't have to explain it", "it's real even without a cause", "sometimes it's just heavy and that's allowed", "it's even harder when you can't say why"]
          answer: "It helps not to have to explain. I've been saying \"fine, bit tired\" all day."
        - kind: reframe
          said: ["feeling no good doesn't make it true", "feelings aren't facts", "that's the low mood talking", "your brain is lying to you", "it's a feeling, not who you are", "you can feel worthless and still be worth a lot"]
          answer: "It does say it in my own voice, which is very convincing. I've never asked it how it knows."
        - kind: reframe
          said: ["no reason doesn't mean it's your fault", "not knowing why doesn't make you the problem", "moods come like weather", "if you can't name anything bad, maybe there isn't any", "there may be a cause you can't see yet", "it's happening to you, it isn't you"]
          answer: "I couldn't find a suspect, so I arrested whoever was in the room. It's not very good police work."
        - kind: reframe
          said: ["you sound exhausted, not useless", "maybe you're just drained", "little things pile up", "your battery is empty", "could be burnout creeping in", "too tired to take off your coat is properly tired"]
          answer: "I did run out exactly between one sleeve and the other. Perhaps it's a lot of small nothings, added up."
        - kind: common_humanity
          said: ["everyone has days like this", "lots of people feel low out of nowhere", "it's human to have grey days", "we all get flat sometimes", "so many people sit on the bed like that", "an off day happens to anybody"]
          answer: "I'd thought other people had proper reasons, with dates. It's odd to think of all those other beds with someone on the edge."
        - kind: small_step
          said: ["take your coat off", "boil the kettle again and make that tea", "start with the other sleeve", "get into something comfy", "have a hot drink and a bite", "just one small thing, shoes off"]
          answer: "The other sleeve, then. It's been very patient. I'll see how I feel about the kettle from there."
        - kind: company
          said: ["i'll sit on the bed with you", "stay there as long as you need, i'm here", "let me make the tea", "we can just sit, no talking", "i'm glad you told me", "no rush, i'll keep you company"]
          answer: "Mind the coat. It's a bit less like being stuck, with two. It's more like sitting down."
        - kind: me_too
          said: ["i get this too, for no reason", "i've sat in my coat for an hour", "same, nothing's wrong and i feel awful", "i know that heavy feeling", "i had a day like that yesterday", "i forget the kettle like that as well"]
          answer: "You too. And I don't think for a second it's because you're no good. That's interesting."
        - kind: explore
          said: ["how was your day?", "did anything small get to you?", "have you eaten today?", "what happened before you got home?", "was somebody off with you?", "anything on your mind?"]
          answer: "Work, a sandwich, the bus. Nobody was unkind. I'd almost have liked somebody to be, so I could point at it."
        - kind: explore
          said: ["what does it feel like?", "no good at what?", "where do you feel it in your body?", "is it more sad or empty?", "can you describe it?", "what do you mean by no good?"]
          answer: "Like a wet coat, but on the inside. It's not no good at anything in particular. It doesn't go into detail."
        - kind: explore
          said: ["how long have you been sitting there?", "why is your coat still half on?", "did you make the tea?", "what stopped you getting up?", "are you still on the bed?", "can you get up?"]
          answer: "It was light when I sat down. I could get up, nothing hurts. I just keep not being able to think what for, and the tea's gone past being a reason."
    - confides: "There's about one second, when I wake, before it arrives. I've started trying to lie very still in that second."
      topics:
        - kind: reframe
          said: ["you can feel guilty without doing anything", "guilt isn't evidence", "the feeling doesn't prove a crime", "you haven't done anything wrong", "feelings can be false alarms", "if you'd done something you'd know what"]
          answer: "When I really have done something, I know exactly what and who to. This one's got no name on the envelope."
        - kind: reframe
          said: ["that's morning anxiety", "stress hormones peak when you wake", "it's your body, not your conscience", "sounds like anxiety looking for a reason", "the tight stomach comes first and the brain invents why", "your nervous system is on high alert"]
          answer: "It is there before I've had a single thought. So my stomach starts it, and I get sent out to find the paperwork."
        - kind: reframe
          said: ["you checked and there's nothing", "it's just weather and a parcel", "nobody is angry with you", "your phone says all clear", "nothing went wrong overnight", "no bad news, you're safe"]
          answer: "Light cloud, and between ten and two. I read the parcel one twice for tone."
        - kind: small_step
          said: ["take some slow breaths", "put a hand on your belly", "get up and have some water", "open the curtains and stretch", "have a warm shower and breakfast", "a short walk might loosen it"]
          answer: "It is worse lying down. I could get as far as the curtains and a glass of water, and let it come along if it must."
        - kind: small_step
          said: ["don't check your phone first thing", "stop hunting for what you did", "let the feeling be there without solving it", "leave the phone in another room", "just name it, this is anxiety", "don't go looking for a reason"]
          answer: "If I look long enough I'll find something, there's always an unanswered email. I might try leaving the post unfilled."
        - kind: validate
          said: ["what a rough way to wake up", "dread before the alarm is horrible", "that knot sounds awful", "starting the day guilty must be exhausting", "sorry you don't even get a peaceful morning", "it's scary feeling accused of nothing"]
          answer: "It's like being called to the office every morning, and nobody's in there. I'm tired before I've found my socks."
        - kind: explore
          said: ["does it ever ease?", "is it the same all day?", "when is it worst?", "are there moments it lets go?", "what makes it quieter?", "is it every morning?"]
          answer: "It's worst first thing and late at night. Yesterday it went quiet for a bit while I was talking to someone's dog."
        - kind: explore
          said: ["what do you think you did?", "can you name anything you've done wrong?", "guilty about what?", "who would you apologise to?", "what were you expecting on the phone?", "is there something specific?"]
          answer: "I was expecting \"We need to talk\", from anyone at all. I've been through everybody. The best I've got is a library book."
        - kind: explore
          said: ["did you get blamed a lot growing up?", "is this feeling familiar?", "have you always felt in trouble?", "where might the guilt come from?", "were your parents strict?", "did you feel this as a child?"]
          answer: "I was the sort who went red when the teacher asked who'd done it. It was never me. So the equipment's always been a bit sensitive."
        - kind: me_too
          said: ["i wake up with dread too", "i always feel like i'm in trouble", "same, i check my phone for disasters", "i get that knot every morning", "i feel guilty for nothing as well", "i know that feeling so well"]
          answer: "You get it too. And I'm fairly sure you haven't done anything. That's two of us turning ourselves in at an empty desk."
        - kind: explore
          said: ["when does it get louder?", "what makes it worse?", "what sets the guilt off?", "does anything turn it up?", "when is it loudest?", "what feeds that feeling?"]
          answer: "First thing, and whenever I stop. Lying still, or waiting for a lift, or if the phone buzzes. It likes a gap. It can't get much of a word in while my hands are busy."
    - confides: "I know that pavement very well now. There's a place where a cat walked in the wet cement, and I look forward to it."
      topics:
        - kind: compliment
          said: ["you remembered her knee, that's kind", "you held the door and asked after someone", "you care about people even when you're low", "a failure wouldn't be so thoughtful", "you're a good person, it shows", "you notice others while hurting yourself"]
          answer: "She was pleased I'd asked. And I've had good days when I was exactly the same person."
        - kind: reframe
          said: ["it mattered to them", "small things do matter", "that dad was glad of the door", "you probably made her day", "little kindnesses are what life is made of", "ask your colleague if it didn't count"]
          answer: "She said I was the only one who'd remembered which knee. I suppose it's not up to me whether that mattered to her."
        - kind: reframe
          said: ["you're not the best judge right now", "low mood distorts how you see yourself", "we're often wrong about ourselves", "you're the most biased witness", "others see you more clearly", "you know how you feel, not what you're worth"]
          answer: "I've the best seat, but it's behind a pillar. I wouldn't let anyone in this mood review a restaurant."
        - kind: reframe
          said: ["feeling like a failure isn't being one", "the facts of your day say otherwise", "you didn't fail at anything today", "look at what you did, not what you felt", "that's an emotion, not a verdict", "the feeling and the evidence don't match"]
          answer: "If you'd followed me round with a clipboard, you'd have had nothing to put. It's the commentary that's bad, more than the match."
        - kind: compliment
          said: ["you got through the day feeling like that", "doing what's needed while low is strength", "you still showed up", "that took twice the effort", "functioning with that weight is an achievement", "getting through wednesday is enough"]
          answer: "It was like doing it all in wet wellingtons. I'd not thought of allowing for the wellingtons."
        - kind: validate
          said: ["i believe you that it feels that way", "it's sad when nothing good gets through", "that's a lonely walk home", "looking fine and feeling awful is so hard", "failure is a heavy word to carry", "it hurts when it all seems pointless"]
          answer: "It's a relief not to be talked out of it. It's like doing everything behind glass. I can see it's a nice day in there."
        - kind: explore
          said: ["what have you failed at?", "a failure by what standard?", "what would success look like?", "what would count as mattering?", "who are you measuring against?", "what's the evidence?"]
          answer: "I've tried to get it to say. It isn't the job or money or anything I could go and fix. It just says \"generally\"."
        - kind: explore
          said: ["how is her knee?", "what did she say when you asked?", "who's that you asked about?", "was she glad you remembered?", "did the man thank you?", "how did they react?"]
          answer: "Lou's at the next desk, and it's much better, she's off the stick. She showed me it bending. The pushchair man called me a star."
        - kind: small_step
          said: ["write down three things you did today", "try looking up on the way home", "keep a note of small good things", "notice one nice thing on your walk", "give yourself credit for one thing", "take a different route and look at the sky"]
          answer: "Door, knee, Wednesday. It's a short list, but it's true. I might try the upper halves of the houses tomorrow."
        - kind: me_too
          said: ["i feel like a failure on normal days too", "i look fine outside as well", "same, nothing i do seems to count", "i walk home staring at the ground too", "i go through the motions like that", "i dismiss everything good i do"]
          answer: "You as well. And you've just stopped to be nice to me, which I expect you won't count either."
        - kind: explore
          said: ["why would you be the one to know?", "what do you know that others don't?", "why is the inside version the real one?", "why trust the feeling over the day?", "what would other people say about you?", "how can you be so sure?"]
          answer: "Because I'm there all the time, and they only get the door being held. But I haven't any secret information, now you ask. It's the same Wednesday, with worse lighting."
    - confides: "I've rubbed a little hole in the steam to look out of. Mostly it shows me my own eye."
      topics:
        - kind: reframe
          said: ["that woman is putting on a voice", "did you see her sigh before she answered", "she's struggling too and hiding it", "her bright voice is a mask", "she had to gather herself first", "that long breath says it all"]
          answer: "I know that breath. It's the one I take before \"fine, bit tired\". I saw her do it, and still marked her down as coping."
        - kind: reframe
          said: ["you look calm to them too", "your face doesn't show it either", "someone there thinks you've got it together", "they can't see your inside", "you're one of those calm faces", "from outside you seem just as fine"]
          answer: "I suppose I look calm too. Someone on that bus might have thought I had it all worked out."
        - kind: reframe
          said: ["you're comparing your inside to their outside", "calm faces hide a lot", "you can't tell what people are carrying", "everyone wears a mask in public", "that's just bus face", "you only see the surface"]
          answer: "I've surveyed forty people by looking at their hats. It's possible that's just what a face does on a bus."
        - kind: common_humanity
          said: ["nobody knows how to do this", "everyone's winging it", "half that bus feels the same", "you're far from the only one", "so many people secretly feel broken", "no one got the manual"]
          answer: "I'd honestly thought there'd been a morning when it was explained, and I was off. It's a friendlier bus if we all missed it."
        - kind: reframe
          said: ["you're not faulty", "struggling isn't being broken", "you're a person, not a defective product", "hurting doesn't mean something's wrong with you", "feeling different doesn't make it so", "you're just having a hard time"]
          answer: "I have been thinking of myself as something to be sent back. \"Having a hard time\" at least sounds like it has another end."
        - kind: validate
          said: ["it's so lonely in a crowd", "feeling like the only one is awful", "that's an isolating thought", "it hurts to think everyone else can cope", "a full bus and nobody to tell", "you sound so alone there"]
          answer: "I've got somebody's elbow in my ribs and I've never felt further from anyone."
        - kind: me_too
          said: ["i feel like the faulty one too", "i do the bright phone voice all the time", "i could be someone on that bus", "same, i think everyone else has it figured out", "i know this feeling myself", "i look calm and i'm a mess inside"]
          answer: "You'd have been one of my calm faces. I'd have sat there envying you. I'm glad you said."
        - kind: explore
          said: ["what do you think that woman was feeling?", "why do you think she sighed?", "what did you notice about her?", "did she really look ok?", "do you think she's faulty?", "what would you say to her?"]
          answer: "She looked as if she was lifting something. When she hung up, her face just slid off. I wanted to say, I know. I didn't think she was faulty."
        - kind: explore
          said: ["how do you know they're fine?", "know how to do what?", "what do you think they have that you don't?", "have you ever asked anyone?", "what makes you feel faulty?", "has nobody you know ever struggled?"]
          answer: "Just be a person, without having to push. I've never asked anyone, I've only looked. It isn't much of a method."
        - kind: small_step
          said: ["give that woman a smile", "tell one friend how you really are", "ask someone if they ever feel this", "put your music on and stop comparing", "text somebody on the way home", "try answering honestly next time someone asks"]
          answer: "I might try \"not great, actually\" on one person, and see what comes back. Lou, maybe. She told me about the knee, after all."
    - confides: "I came in for a glass of water and the floor was nearer. You can see right under the cooker from here. There's a pea."
      topics:
        - kind: reframe
          said: ["you don't have to earn comfort", "clean sheets aren't a reward", "care isn't about deserving", "everyone deserves a decent bed", "it's a basic need, not a prize", "you deserve nice things just for existing"]
          answer: "I have somehow put bedding on a merit system. Nobody else in the street is being assessed for theirs."
        - kind: reframe
          said: ["do it first and the feeling follows", "if you wait to feel worthy you'll wait forever", "you need kindness most when you feel least deserving", "going without only makes it worse", "don't ask the feeling for permission", "act as if you deserved it"]
          answer: "It's never going to say yes, is it, while I keep it on a cold floor. I've been waiting to get warm before I put the heating on."
        - kind: small_step
          said: ["just change the pillowcase", "put the clean sheets on", "make the bed, you'll sleep better", "only do one bit of the bedding", "throw the sheet on any old how", "get into fresh sheets tonight"]
          answer: "I could manage a pillowcase. I'd do it for a guest without asking what they deserved."
        - kind: small_step
          said: ["make something warm to drink", "get up off the cold floor", "have some toast", "grab a blanket at least", "have a hot shower", "put the kettle on, you're right there"]
          answer: "The kettle's directly above me, I could nearly do it from here. My legs have gone to sleep, so at least some of me is resting."
        - kind: reframe
          said: ["you washed them, so part of you cares", "you already did the hard part, the laundry", "the sheets are clean because of you", "this morning you thought you were worth it", "you're halfway there", "you did the washing even feeling like this"]
          answer: "I even used the nice conditioner. Somebody this morning was planning for me to have a good night, and I've left them standing."
        - kind: reframe
          said: ["that's depression talking", "you're punishing yourself for nothing", "you haven't done anything to deserve the floor", "the feeling is lying again", "not feeling worthy isn't being unworthy", "that voice is being cruel to you"]
          answer: "I never did find the charge, and here I am serving the sentence. On lino."
        - kind: company
          said: ["i'll sit on the floor with you", "let me help with the sheets", "i'd make the bed for you", "i'll take two corners", "i'm giving you permission", "i think you deserve it, borrow my opinion"]
          answer: "There's room by the bin. I might go on your say-so for tonight, since mine's not working."
        - kind: validate
          said: ["the kitchen floor is a low place to be", "that's such a sad thought", "sunday nights are the worst", "it hurts to hear you deny yourself", "even sheets feel like too much, i know", "you must feel so worn down"]
          answer: "I've walked past that chair all day. It's only a sheet, and it looks like something from another person's life."
        - kind: explore
          said: ["what would you have to do to deserve it?", "would you make a guest earn clean sheets?", "who decides what you deserve?", "why don't you deserve it?", "when would it be enough?", "does anyone else have to earn their bed?"]
          answer: "There's no figure. I've asked, and it's always a bit more than whatever I did. I wouldn't run a kennel that way."
        - kind: explore
          said: ["what would feel nice right now?", "what small comfort could you bear?", "what do you need tonight?", "if you did deserve it what would you want?", "what usually soothes you?", "what would be a kind thing to do?"]
          answer: "Warm feet. Tea in the good mug, the one for visitors. I knew that straight away, didn't I, for someone who doesn't want anything."
        - kind: me_too
          said: ["i've sat on the kitchen floor too", "my laundry lives on the chair as well", "i deny myself things when i'm low", "same, i slept on a bare mattress for a week", "i feel undeserving too", "i know that fridge hum"]
          answer: "So you know the view from down here. I'd make your bed in a heartbeat. It's a pity we can't swap."
        - kind: explore
          said: ["why are you on the floor?", "why haven't you put the sheets on?", "what are the sheets doing on the chair?", "how long have you been down there?", "what's stopping you making the bed?", "are the sheets the nice thing?"]
          answer: "Clean sheets are the best thing I know, and it seemed a waste to use them on this mood. I went to do it twice. Then I came in here, an hour or so ago, and sat down."
  life:
    - kind: explore
      said: ["how long have you felt like this?", "when did it start?", "is it most days?", "has this happened before?", "does it come and go?", "is this new?"]
      answer: "Three or four weeks, most days. It came on like dusk, I couldn't tell you when. I had a patch like it a few years ago, and that did lift."
    - kind: explore
      said: ["does anyone know?", "do you live alone?", "have you told a friend?", "who could you talk to?", "do you have family nearby?", "is there someone who checks on you?"]
      answer: "I live alone. My sister would listen, but she'd ask what's happened, and I'd have to say nothing. That's what stops me ringing."
    - kind: small_step
      said: ["this could be depression, tell a doctor", "maybe get a check up", "low mood without a cause is worth mentioning to your gp", "have your thyroid and iron tested", "it might be something treatable", "have you seen anyone about it?"]
      answer: "I haven't, I thought you needed something to report. I suppose \"weeks of this and no reason\" is the report. I might ring."
    - kind: explore
      said: ["are you sleeping and eating ok?", "do you get outside much?", "what do you do for work?", "is your job stressful?", "what are your days like?", "has anything changed lately?"]
      answer: "An office, quite a nice one. I wake early, eat mostly toast, and see daylight from the bus. Nothing's changed, except I've stopped doing much after."
    - kind: explore
      said: ["what do you usually enjoy?", "does anything still make you smile?", "what did you use to love doing?", "any hobbies?", "what are good days like?", "what helps even a little?"]
      answer: "I used to walk by the canal on Saturdays and cook something with too many steps. Dogs still work. They don't seem to have heard about me."
    - kind: reframe
      said: ["there's nothing wrong with you", "you matter even when you can't feel it", "this won't last forever", "you're enough as you are", "the heaviness will lift", "you are not your mood"]
      answer: "I can't feel that from here. But I can't feel that it's summer in Australia either, and I take people's word for it."
ru:
  rounds:
    - confides: "Я только разуться {присела|присел}. Перебираю день, ищу, на чём споткнулось, а там сплошной обычный день."
      topics:
        - kind: validate
          said: ["плохо бывает и без причины", "не нужен повод, чтобы грустить", "можешь ничего не объяснять", "тяжесть настоящая, даже если причины нет", "имеешь право просто так", "когда не знаешь почему, ещё тяжелее"]
          answer: "Уже легче оттого, что не надо объяснять. Я весь день отвечаю: «Нормально, просто не {выспалась|выспался}»."
        - kind: reframe
          said: ["чувствовать не значит быть", "чувства не факты", "это настроение говорит, а не правда", "мозг тебя обманывает", "это состояние, а не ты", "ты годишься, просто сейчас не чувствуешь"]
          answer: "Оно это говорит моим же голосом, очень убедительно. А откуда сведения, я ни разу не {спросила|спросил}."
        - kind: reframe
          said: ["нет причины не значит, что дело в тебе", "ты в этом не виновата", "настроение как погода", "причина может быть, просто её не видно", "это с тобой происходит, а не ты такой", "странная логика, сразу себя винить"]
          answer: "Подозреваемых не нашлось, и взяли того, кто был в комнате. Следствие, конечно, так себе."
        - kind: reframe
          said: ["похоже, ты просто устал", "это накопилось", "у тебя батарейка села", "может, это выгорание", "мелочи копятся, и силы кончаются", "даже куртку не снять, это истощение"]
          answer: "Заряд и правда кончился ровно между рукавами. Может, это много маленьких «ничего» сложились."
        - kind: common_humanity
          said: ["у всех бывают такие дни", "многих накрывает на ровном месте", "хандра это по-человечески", "каждый иногда так сидит", "серые дни случаются с любым", "так бывает чаще, чем кажется"]
          answer: "Мне казалось, у людей причины приличные, с датами. Странно думать, сколько сейчас кроватей, и на каждой кто-то с краю."
        - kind: small_step
          said: ["сними куртку", "поставь чайник ещё раз", "начни со второго рукава", "переоденься в домашнее", "выпей горячего и поешь", "давай хоть чаю нальём"]
          answer: "Второй рукав, значит. Он долго ждал. А оттуда посмотрю, как там с чайником."
        - kind: company
          said: ["посижу с тобой рядом", "сиди сколько надо, я тут", "давай я заварю чай", "можем просто помолчать", "хорошо, что ты об этом говоришь", "не спеши, я побуду"]
          answer: "Только на куртку не садись. Вдвоём это уже не «застрять», а вроде как «присесть»."
        - kind: me_too
          said: ["у меня тоже так без причины", "я тоже сижу в куртке по часу", "знакомо, всё нормально, а тошно", "знаю эту тяжесть", "у меня вчера был такой вечер", "тоже чайник по три раза ставлю"]
          answer: "И у тебя. А я ведь ни на секунду не думаю, что ты никуда не годишься. Любопытно."
        - kind: explore
          said: ["как прошёл день?", "может, какая-то мелочь задела?", "ты сегодня ела?", "что было до прихода домой?", "никто не обидел?", "что-то крутится в голове?"]
          answer: "Работа, столовая, автобус. Никто не обидел. Я почти жалею: было бы на что показать пальцем."
        - kind: explore
          said: ["на что похоже это чувство?", "для чего не годишься?", "где оно в теле?", "это грусть или пустота?", "можешь описать?", "что значит никуда не гожусь?"]
          answer: "Как мокрое пальто, только изнутри. А для чего не гожусь, оно не уточняет. Оно в подробности не входит."
        - kind: explore
          said: ["давно так сидишь?", "почему куртка на одном плече?", "чай так и не заварила?", "что мешает встать?", "ты всё ещё на кровати?", "встать можешь?"]
          answer: "Когда {садилась|садился}, было светло. Встать могу, ничего не болит. Просто никак не придумаю зачем, а чай на причину уже не тянет."
    - confides: "После пробуждения есть примерно секунда, пока оно не пришло. Я стараюсь в эту секунду не шевелиться."
      topics:
        - kind: reframe
          said: ["бывает и просто так", "вина бывает без проступка", "чувство вины не доказательство", "ты ни в чём не виновата", "это ложная тревога", "натворил бы, знал бы что"]
          answer: "Когда я правда {виновата|виноват}, я точно знаю, в чём и перед кем. А тут повестка без фамилии."
        - kind: reframe
          said: ["это утренняя тревога", "с утра кортизол скачет", "это тело, а не совесть", "тревога ищет, к чему прицепиться", "сначала сжимается, потом мозг придумывает почему", "нервная система на взводе"]
          answer: "Оно и правда на месте раньше первой мысли. То есть начинает живот, а меня посылают за основаниями."
        - kind: reframe
          said: ["видишь, ничего не стряслось", "там только погода и посылка", "никто на тебя не сердится", "телефон говорит, всё спокойно", "за ночь ничего не случилось", "плохих новостей нет"]
          answer: "Облачно, хранится семь дней. Про посылку я {перечитала|перечитал} дважды, проверяя тон."
        - kind: small_step
          said: ["подыши медленно", "положи руку на живот", "встань, выпей воды", "открой шторы, потянись", "тёплый душ и завтрак", "пройдись немного с утра"]
          answer: "Лёжа оно и правда хуже. До штор и стакана воды я, пожалуй, дойду. Пусть идёт следом, если ему надо."
        - kind: small_step
          said: ["не хватай телефон с утра", "не ищи, в чём виноват", "пусть чувство просто побудет", "оставляй телефон в другой комнате", "скажи себе, это просто тревога", "перестань искать причину"]
          answer: "Если долго искать, я найду, всегда есть неотвеченное письмо. Попробую оставить вакансию открытой."
        - kind: validate
          said: ["тяжело так просыпаться", "ужасно, когда с утра уже сжато", "день не начался, а уже плохо", "без вины виноватой быть мучительно", "даже утро спокойным не бывает, сочувствую", "это очень выматывает"]
          answer: "Как будто каждое утро вызывают к директору, а в кабинете никого. Устаю раньше, чем найду носки."
        - kind: explore
          said: ["оно когда-нибудь отпускает?", "весь день одинаково?", "когда хуже всего?", "бывают минуты полегче?", "от чего стихает?", "так каждое утро?"]
          answer: "Хуже всего с утра и к ночи. А вчера ненадолго стихло, пока я {гладила|гладил} чужую собаку у магазина."
        - kind: explore
          said: ["а в чём виноват?", "можешь назвать, что сделала?", "перед кем вина?", "за что бы ты извинялся?", "что ожидала увидеть в телефоне?", "есть что-то конкретное?"]
          answer: "{Ждала|Ждал} «нам надо поговорить», от кого угодно. Всех {перебрала|перебрал}. Самое тяжкое пока невозвращённый контейнер."
        - kind: explore
          said: ["тебя в детстве часто ругали?", "это чувство давно знакомо?", "откуда может быть эта вина?", "родители строгие были?", "ты всегда ждёшь, что попадёт?", "в детстве так бывало?"]
          answer: "Когда учительница спрашивала, кто это сделал, {краснела|краснел} я. Ни разу не по делу. Так что датчик у меня с детства чуткий."
        - kind: me_too
          said: ["я тоже просыпаюсь с тревогой", "вечно чувствую себя виноватой", "тоже сразу проверяю, что случилось", "у меня каждое утро ком", "сам без вины виноватый", "очень знакомое чувство"]
          answer: "И у тебя. А за тобой ведь наверняка ничего нет. Стоим вдвоём с повинной, а окошко закрыто."
        - kind: explore
          said: ["когда оно громче?", "от чего становится хуже?", "что запускает эту вину?", "что его усиливает?", "когда оно громче всего?", "чем это чувство подпитывается?"]
          answer: "С утра и вообще как только остановлюсь. Лежу, жду лифта, телефон дзынькнул. Оно любит паузы. Пока руки заняты, ему слова вставить не дают."
    - confides: "Я этот тротуар уже наизусть знаю. Там в одном месте по свежему бетону прошла кошка, я этого места жду."
      topics:
        - kind: compliment
          said: ["ты помнишь про чужое колено, это доброта", "и дверь придержал, и про здоровье спросил", "тебе плохо, а ты заботишься о людях", "неудачники такими внимательными не бывают", "ты хороший человек, это видно", "ты замечаешь других"]
          answer: "Она обрадовалась, что я помню. И ведь в хорошие дни я тот же самый человек."
        - kind: reframe
          said: ["для них это было важно", "мелочи очень даже важны", "соседу с коляской ты помогла", "ей наверняка было приятно", "из таких мелочей и состоит жизнь", "спроси у неё, важно ли это"]
          answer: "Она сказала, что больше никто не запомнил, какое именно колено. Важно ей это или нет, решать, пожалуй, не мне."
        - kind: reframe
          said: ["как раз тебе сейчас не виднее", "в таком состоянии всё искажается", "про себя мы часто ошибаемся", "ты к себе предвзят", "со стороны виднее", "ты смотришь через серые очки"]
          answer: "Место у меня в первом ряду, но за колонной. Человеку в таком настроении я бы и отзыв на столовую не {доверила|доверил}."
        - kind: reframe
          said: ["чувствовать себя неудачником не значит им быть", "факты говорят другое", "сегодня ты нигде не провалилась", "смотри на дела, а не на ощущение", "это эмоция, а не приговор", "чувство с прожитым днём не сходится"]
          answer: "Ходи за мной кто-нибудь с блокнотом, ему бы и записать было нечего. Матч нормальный, это комментатор у меня такой."
        - kind: compliment
          said: ["с такой тяжестью прожить день уже много", "делать дела через силу это сила", "ты всё равно справляешься", "тебе это стоило вдвое дороже", "ты держишься, это достижение", "дожить среду уже достаточно"]
          answer: "Всё как в мокрых валенках. Поправку на валенки я как-то не {делала|делал}."
        - kind: validate
          said: ["верю, что тебе так кажется", "грустно, когда хорошее не доходит", "одинокая дорога домой", "тяжело, когда снаружи норм, а внутри плохо", "с таким словом трудно ходить", "больно, когда всё кажется пустым"]
          answer: "Хорошо, что меня не переубеждают. Всё как через стекло: вижу, что там неплохой день."
        - kind: explore
          said: ["а в чём неудача?", "по каким меркам неудачница?", "что было бы удачей?", "а что тогда важно?", "с кем ты себя сравниваешь?", "какие доказательства?"]
          answer: "Я {пробовала|пробовал} выяснить. Не работа, не деньги, ничего, что можно пойти и исправить. Оно отвечает: «В целом»."
        - kind: explore
          said: ["и как её колено?", "что она ответила?", "а кто это, коллега?", "она обрадовалась?", "сосед спасибо сказал?", "как они отреагировали?"]
          answer: "Люда сидит за соседним столом. Колено лучше, уже без палки, показывала, как сгибается. А сосед сказал «выручили»."
        - kind: small_step
          said: ["запиши три дела за сегодня", "попробуй поднять глаза по дороге", "отмечай маленькое хорошее", "найди одну красивую вещь по пути", "похвали себя хоть за что-то", "пройди другой дорогой, посмотри на небо"]
          answer: "Дверь, колено, среда. Коротко, зато правда. Завтра, может, проверю, есть ли у домов верхние этажи."
        - kind: me_too
          said: ["я тоже чувствую себя неудачницей без повода", "у меня снаружи тоже всё нормально", "тоже ничего себе не засчитываю", "сам хожу, глядя под ноги", "живу так же на автомате", "и я всё хорошее обесцениваю"]
          answer: "И ты. А сейчас вот тратишь время, чтобы меня поддержать, и тоже ведь себе не засчитаешь."
        - kind: explore
          said: ["а почему тебе виднее?", "что ты знаешь такого, чего не видят другие?", "почему правда именно внутри?", "почему веришь чувству, а не дню?", "а что сказали бы о тебе другие?", "откуда такая уверенность?"]
          answer: "Ну, я при себе круглые сутки, а они видят только, как я дверь держу. Хотя секретных сведений у меня, если подумать, нет. Та же среда, только свет похуже."
    - confides: "Я {протёрла|протёр} в стекле дырочку, смотреть наружу. Показывают в основном мой глаз."
      topics:
        - kind: reframe
          said: ["та женщина тоже притворяется", "она же выдохнула перед звонком", "ей тоже тяжело, просто скрывает", "бодрый голос это маска", "она собиралась с силами", "этот выдох всё сказал"]
          answer: "Я этот выдох знаю, у меня такой перед «нормально». {Видела|Видел} же, и всё равно {записала|записал} её в справляющиеся."
        - kind: reframe
          said: ["у тебя тоже спокойное лицо", "по тебе тоже не видно", "кто-то там завидует твоему спокойствию", "они не видят, что у тебя внутри", "ты одно из этих лиц", "со стороны и ты справляешься"]
          answer: "У меня ведь, наверное, тоже спокойное лицо. Кто-нибудь смотрел и думал: вот у человека всё в порядке."
        - kind: reframe
          said: ["ты сравниваешь своё внутри с их снаружи", "за спокойными лицами много всего", "чужая душа потёмки", "на людях все в масках", "в автобусе у всех такое лицо", "ты видишь только обложку"]
          answer: "Я {провела|провёл} опрос сорока человек, глядя на шапки. Возможно, лицо в автобусе просто так лежит."
        - kind: common_humanity
          said: ["никто толком не справляется", "все живут наугад", "пол-автобуса чувствует то же", "ты далеко не одна такая", "очень многие считают себя сломанными", "инструкцию никому не выдали"]
          answer: "Мне всерьёз казалось, что это когда-то объясняли, а я {болела|болел}. Если болели все, автобус как-то роднее."
        - kind: reframe
          said: ["ты не бракованный", "тяжело не значит сломана", "ты человек, а не товар", "бракованных людей не бывает", "с тобой всё так, тебе просто плохо", "у тебя просто трудный период"]
          answer: "А я уже и чек {искала|искал}, на возврат. У «трудного периода» хотя бы предполагается второй конец."
        - kind: validate
          said: ["в толпе особенно одиноко", "ужасно чувствовать себя единственным таким", "от такой мысли очень одиноко", "больно думать, что все могут, а ты нет", "полный автобус, а сказать некому", "как же тебе там тоскливо"]
          answer: "У меня чей-то локоть в рёбрах, а ощущение, что до ближайшего человека километр."
        - kind: me_too
          said: ["я тоже чувствую себя бракованной", "сам отвечаю бодрым голосом", "считай, я еду в том же автобусе", "мне тоже кажется, что все умеют жить", "мне это знакомо", "снаружи я спокойная, а внутри бардак"]
          answer: "А ведь твоё лицо у меня пошло бы в спокойные. Я бы ещё и {позавидовала|позавидовал}. Хорошо, что теперь знаю."
        - kind: explore
          said: ["как думаешь, что с той женщиной?", "почему она так выдохнула?", "что ты в ней заметил?", "ей правда было хорошо?", "она тоже бракованная?", "что бы ты ей сказала?"]
          answer: "Она будто сумку тяжёлую поднимала. Договорила, и лицо сползло. Хотелось сказать: «Знаю». Бракованной она мне не показалась."
        - kind: explore
          said: ["откуда ты знаешь, что они справляются?", "справляются с чем?", "что у них есть, чего нет у тебя?", "ты кого-нибудь спрашивал?", "в чём твой брак?", "у знакомых такого не бывало?"]
          answer: "Ну, живут и не толкают себя в спину. Спрашивать я никого не {спрашивала|спрашивал}, только {смотрела|смотрел}. Метод, конечно, слабый."
        - kind: small_step
          said: ["улыбнись той женщине", "расскажи кому-то, как на самом деле", "спроси друзей, бывает ли у них так", "включи музыку и не сравнивай", "напиши кому-нибудь по дороге", "в другой раз ответь честно на как дела"]
          answer: "Можно на ком-то одном попробовать «да так себе» и посмотреть, что будет. На Люде, например. Она же мне про колено рассказала."
    - confides: "Я за водой {зашла|зашёл}, а пол оказался ближе. Отсюда видно, что под плитой. Там горошина."
      topics:
        - kind: reframe
          said: ["заботу не надо заслуживать", "чистое бельё не награда", "хорошее положено просто так", "нормальная постель нужна всем", "это потребность, а не премия", "ты заслуживаешь уже потому, что есть"]
          answer: "Как-то вышло, что пододеяльник у меня по итогам квартала. Больше никого в подъезде на него не аттестуют."
        - kind: reframe
          said: ["сначала сделай, чувство подтянется", "так можно ждать вечно", "когда плохо, забота нужнее всего", "от лишений только хуже", "не спрашивай у чувства разрешения", "сделай так, будто заслужила"]
          answer: "На холодном полу оно вряд ли подобреет. Я, выходит, жду, пока согреюсь, чтобы включить обогреватель."
        - kind: small_step
          said: ["смени хотя бы наволочку", "постели чистое", "застели кровать, лучше поспишь", "только простыню, и хватит", "кинь бельё как попало", "ложись сегодня в свежее"]
          answer: "Наволочку я осилю. Гостю я бы {постелила|постелил} и не {спросила|спросил}, заслужил ли он."
        - kind: small_step
          said: ["налей себе тёплого", "встань с холодного пола", "съешь бутерброд", "возьми хоть плед", "сходи в горячий душ", "поставь чайник, он рядом"]
          answer: "Чайник прямо надо мной, почти можно не вставать. Ноги уже уснули, хоть кто-то у нас отдыхает."
        - kind: reframe
          said: ["бельё ведь постирано тобой", "самое трудное уже сделано", "значит, часть тебя о тебе заботится", "утром ты считал, что достоин", "полдела готово", "даже в таком состоянии ты постирала"]
          answer: "Ещё и с кондиционером. Кто-то утром рассчитывал, что я хорошо посплю, а я человека подвожу."
        - kind: reframe
          said: ["это депрессия так говорит", "ты наказываешь себя ни за что", "за что тебе сидеть на полу", "чувство опять врёт", "не чувствовать не значит не заслуживать", "этот голос к тебе жесток"]
          answer: "Статью так и не нашли, а срок я уже отбываю. На линолеуме."
        - kind: company
          said: ["сяду на пол рядом", "давай помогу с бельём", "я бы тебе постелила", "беру два угла пододеяльника", "я тебе разрешаю", "я считаю, что заслуживаешь, поверь мне"]
          answer: "У батареи есть место. Пожалуй, сегодня поживу по твоему разрешению, раз своё не выдают."
        - kind: validate
          said: ["на кухонном полу совсем тоскливо", "какая грустная мысль", "вечер воскресенья самый тяжёлый", "больно слышать это обойдусь", "даже бельё сейчас неподъёмное, понимаю", "как же ты измучился"]
          answer: "Весь день хожу мимо этого стула. Простыня как простыня, а выглядит как из чужой жизни."
        - kind: explore
          said: ["а что надо сделать, чтобы заслужить?", "гость тоже должен заслужить постель?", "кто решает, что тебе положено?", "почему не заслужила?", "когда будет достаточно?", "другим тоже надо зарабатывать простыни?"]
          answer: "Нормы нет. Всегда чуть больше того, что сделано. Я бы так и с собакой не {обращалась|обращался}."
        - kind: explore
          said: ["чего бы сейчас хотелось?", "какая мелочь бы порадовала?", "что тебе нужно сегодня?", "а если бы заслужил, что бы выбрал?", "что тебя обычно утешает?", "что было бы приятно?"]
          answer: "Тёплые носки. И чай из хорошей чашки, гостевой. Быстро я, однако, для человека, который обойдётся."
        - kind: me_too
          said: ["я тоже сижу на кухонном полу", "у меня бельё тоже живёт на стуле", "тоже лишаю себя всего, когда плохо", "неделю спал на голом матрасе", "мне тоже кажется, что не заслуживаю", "знаю этот гул холодильника"]
          answer: "Значит, вид отсюда тебе знаком. Тебе бы я {постелила|постелил} не задумываясь. Жаль, нельзя поменяться."
        - kind: explore
          said: ["почему ты на полу?", "почему бельё не постелила?", "что бельё делает на стуле?", "давно там сидишь?", "что мешает застелить кровать?", "хорошее это про чистое бельё?"]
          answer: "Лучше чистой постели я ничего не знаю, и жалко тратить её на такое настроение. Два раза {подходила|подходил}. А потом {зашла|зашёл} сюда и {села|сел}, с час назад."
  life:
    - kind: explore
      said: ["давно это с тобой?", "когда началось?", "так почти каждый день?", "раньше такое бывало?", "оно приходит и уходит?", "это впервые?"]
      answer: "Недели три-четыре, почти каждый день. Подошло как сумерки, не скажешь когда. Несколько лет назад было похожее, и тогда прошло."
    - kind: explore
      said: ["кто-нибудь знает?", "ты одна живёшь?", "друзьям говорил?", "есть с кем поговорить?", "родные рядом?", "кто-то о тебе заботится?"]
      answer: "Живу {одна|один}. Сестра бы выслушала, но она спросит, что случилось, а мне ответить нечего. Потому и не звоню."
    - kind: small_step
      said: ["похоже на депрессию, скажи врачу", "может, стоит провериться", "без причины тоже повод к доктору", "сдай анализы на железо и щитовидку", "это может лечиться", "ты с этим к кому-нибудь обращалась?"]
      answer: "Не {ходила|ходил}, казалось, нужна жалоба. Хотя «месяц вот так и без причины», наверное, жалоба и есть. Может, запишусь."
    - kind: explore
      said: ["ты нормально спишь и ешь?", "на улице бываешь?", "кем работаешь?", "работа нервная?", "как проходят твои дни?", "что-то менялось в последнее время?"]
      answer: "Контора, вполне приличная. Просыпаюсь рано, ужинаю бутербродом, солнце вижу из автобуса. Ничего не менялось, только вечера опустели."
    - kind: explore
      said: ["что тебя обычно радует?", "что-то ещё вызывает улыбку?", "что раньше любила делать?", "увлечения есть?", "какие у тебя хорошие дни?", "что хоть немного помогает?"]
      answer: "Раньше по субботам {ходила|ходил} к реке и {готовила|готовил} что-нибудь долгое. Собаки пока действуют. Им про меня, видимо, не сообщили."
    - kind: reframe
      said: ["с тобой всё в порядке", "ты важен, даже если не чувствуешь", "это не навсегда", "ты хорошая такая, как есть", "тяжесть отступит", "ты не твоё настроение"]
      answer: "Отсюда я этого не чувствую. Но я и что в Австралии лето не чувствую, а людям верю."
