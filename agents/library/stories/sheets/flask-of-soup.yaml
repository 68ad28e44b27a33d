# Model-written.
en:
  rounds:
    - confides: "I can tell from the weight, in the lift, how the day went. I eat the rest myself, standing up, so it isn't wasted."
      topics:
        - kind: reframe
          said: ["soup is love in a flask", "making soup isn't nothing", "you strained it twice, that's how much you care", "she can taste that she's loved", "it's a bit of home in a hospital", "cooking for her is your way of looking after her"]
          answer: "It's our mum's recipe, the one we got for chickenpox. Ruth knew it from the smell when I took the lid off."
        - kind: reframe
          said: ["you keep showing up, that's what matters", "being there is the biggest thing", "she isn't going through it alone thanks to you", "your visits mean more than you know", "she needs you beside her, not a miracle", "just having you there is a comfort to her"]
          answer: "She does have her face turned to the door at four. She says it's for the tea trolley, but that comes at three."
        - kind: reframe
          said: ["two spoonfuls is something", "she ate a little because it was yours", "those two spoons count", "she tried it for you", "even a taste is worth bringing it for", "that's two more than she'd have had"]
          answer: "She sends the hospital's back with the lid on. The second spoonful was for my benefit, I think. We both worked quite hard on it."
        - kind: validate
          said: ["feeling helpless is the worst", "it's awful to love someone and not be able to fix it", "you'd do anything and there's nothing to do", "i'm so sorry your sister is this ill", "watching her suffer must be heartbreaking", "that powerlessness is so heavy"]
          answer: "And she's the one who sorts things out. Whenever it's been this bad before, I've rung her."
        - kind: reframe
          said: ["curing her is the doctors' job", "it's not on you to make her well", "you're doing everything you can", "nobody could do more in your place", "leave the medicine to them, you do the loving", "you can't control the illness"]
          answer: "They've got a whole floor of machines and they're going a step at a time. I don't know why I think I should be managing it with a sieve."
        - kind: small_step
          said: ["ask her what she'd like", "read to her or play her music", "bring her own pillow or some photos", "just hold her hand", "ask the nurses what would help", "you could brush her hair or rub her feet"]
          answer: "I've never asked, I just turn up with the flask. She did say her hands get dry. I could do hands."
        - kind: me_too
          said: ["i did the same when my mum was in hospital", "my brother was very ill and i felt useless", "i took food in every day too", "i've sat by a bed like that", "my dad's on a ward right now", "i know that helpless feeling from my own family"]
          answer: "I'm sorry you know it too. Then I needn't explain about carrying things in and carrying them out again."
        - kind: explore
          said: ["what kind of soup do you make?", "is it her favourite?", "what's in it?", "does she like it?", "why strain it twice?", "can she eat anything else?"]
          answer: "Chicken, with everything taken out again. Bits are hard for her to swallow. It's that and the odd spoon of jelly, just now."
        - kind: explore
          said: ["how was she today?", "is she in pain?", "can she talk with you?", "what do you do during visits?", "is she awake much?", "how are her spirits?"]
          answer: "Tired, and a bit yellow in that light. They keep the pain down. We get about twenty good minutes, and she spends them asking if I've taxed the car."
    - confides: "I keep a box of tissues in the door and I know which ticket machine works. I never wanted to be good at this car park."
      topics:
        - kind: reframe
          said: ["you're allowed to fall apart", "this is happening to you too", "you don't have to be the patient to hurt", "your pain counts as well", "illness hits the whole family", "you have every right to cry, she's your sister"]
          answer: "There's no chart at the end of my bed, so I'd assumed I was fine. But it has been happening to me. All day, every day."
        - kind: validate
          said: ["of course you're terrified of losing her", "that's the scariest thing there is", "you can say it here, you're frightened", "anyone would be afraid in your place", "the thought of life without her must be unbearable", "you're scared because you love her so much"]
          answer: "I hadn't said the word \"lose\" to anyone. I thought it might count, if I said it. It's a bit easier to breathe, actually."
        - kind: reframe
          said: ["crying isn't falling apart", "let the tears out, you need those ten minutes", "crying is how you keep going", "it's a release, not weakness", "cry as long as you need", "better out than bottled up"]
          answer: "It's more like emptying a bucket so it can go back under the leak. Some days it could do with fifteen minutes."
        - kind: common_humanity
          said: ["the man in the van is doing the same", "that car park is full of people crying", "you're not the only one, look two bays along", "every visitor has a spot like that", "he'd understand exactly", "would you say that man has no right to cry"]
          answer: "I'd never say he had no business. We've started nodding. I don't know who he's got up there, but I hope for them, most days."
        - kind: compliment
          said: ["you cry and then go make her laugh, that's love", "finding a funny story for her is so brave", "you're stronger than you realise", "she's lucky to have you", "you pull yourself together for her every day", "what a beautiful thing to do for her"]
          answer: "Today's is a pigeon that got into the chemist's. She laughs with just her nose now, to save effort. I'd drive a long way for that."
        - kind: small_step
          said: ["you don't have to put on a brave face for her", "it's ok to let her see you're scared", "maybe you could cry together", "she probably knows already", "you needn't always bring a joke", "tell her how much she means to you"]
          answer: "She did say last week that my hay fever's bad for the time of year. I think she's letting me have it. I'm not ready yet, but I might be."
        - kind: company
          said: ["cry with me, no funny story needed", "i'll sit in the car with you", "you don't need to fix your face for me", "i'm in the passenger seat, take your time", "be as scared as you like here", "i wish i could hold you for those ten minutes"]
          answer: "You'd have to move the tissues. It's restful, not having to think of anything amusing. I'll leave the mirror up a bit longer."
        - kind: explore
          said: ["does anyone know how scared you are?", "who do you get to cry with?", "is the car the only place you let it out?", "have you told anybody this?", "who holds you up?", "do you always cry alone?"]
          answer: "Only the pillar. Everyone else is frightened too, and I seem to be the one they ring to be told it's steady."
        - kind: explore
          said: ["what scares you most?", "do you want to talk about the fear?", "what goes through your mind in the car?", "what's the hardest part?", "when is it worst?", "what are you most afraid of losing?"]
          answer: "That she's the only one who remembers our childhood. Half of it's kept in her. And that something funny will happen and I'll reach for the phone."
        - kind: me_too
          said: ["i cried in the hospital car park too", "for me it was the stairwell", "i used to fix my face before going in as well", "i was terrified for my mum like that", "same, i sobbed in the toilets and went in smiling", "i know those ten minutes"]
          answer: "So you had a place too. I'm sorry. There ought to be little plaques on them all."
        - kind: explore
          said: ["who is the man in the van?", "have you ever spoken to him?", "do you know who he's visiting?", "is he there every day?", "have you two talked?", "what do you know about the van man?"]
          answer: "He's there most days, with a ladder on the roof. We've never spoken. He once left me the bay by the pillar when he'd got there first, and I thought about it all evening."
    - confides: "That locker has a comb, a carton of juice and a puzzle book in it. I made them last about five minutes."
      topics:
        - kind: common_humanity
          said: ["almost everyone flinches the first time", "that's such a human reaction", "nobody is ready for that conversation", "anyone would have said the same", "there's no script for this", "most people change the subject"]
          answer: "It was out before I'd heard myself, like a hand off a stove. I'd thought other families did it properly, holding hands by a window."
        - kind: reframe
          said: ["you flinched because you love her", "you were scared, not failing", "it hurt too much to hear", "you can't bear the idea of losing her, that's all", "that was fear tidying the locker", "you were trying to protect you both"]
          answer: "I felt that if I let her finish the sentence, it would be in the room for good. I'd have tidied the whole ward."
        - kind: small_step
          said: ["you can go back to it", "tell her you're ready to listen now", "it's not too late, bring it up tomorrow", "ask her what she wanted to say", "the door is still open", "say sorry, i got scared, go on"]
          answer: "I could say, \"That thing you started, I can listen now.\" She used to talk to me in the dark from the top bunk. I never said much then either."
        - kind: reframe
          said: ["you don't need answers, just listen", "you only have to sit and hold her hand", "no right words are needed", "it's ok if you cry while she talks", "she just wants to be heard", "listening doesn't mean giving up hope"]
          answer: "I thought hearing it would be agreeing to it. If it's only sitting there with my hands still, I might be able to."
        - kind: reframe
          said: ["one moment doesn't mean you're failing her", "you're there every single day", "she knows you love her", "your sister knows you, she understands", "don't judge yourself on one slip", "she won't hold it against you"]
          answer: "She's seen me tidy before. I did the whole shed when our dog was ill. I expect she knew just what she was looking at."
        - kind: reframe
          said: ["she chose you to say it to", "she must be scared too", "she trusts you with the hardest thing", "she may need somewhere to put those thoughts", "sounds like she's protecting you as well", "you're both being brave for each other"]
          answer: "She let me off so quickly, that's what gets me. Lying there with that, and still being the big sister."
        - kind: validate
          said: ["that must have been unbearable to hear", "what a painful moment", "i can feel how much you regret it", "hearing her say that would break anyone's heart", "the lip balm bit is so sad", "no wonder it keeps replaying"]
          answer: "It was how politely she asked for the lip balm. I hear it every time I stop at a red light."
        - kind: explore
          said: ["what do you think she wanted to say?", "what were you afraid she'd say?", "what do you wish you'd said?", "do you want to have that talk?", "could you bear to hear it now?", "what would you do differently?"]
          answer: "Knowing her, it's who has the cat and where the passwords are. And under that, that she's frightened. I wish I'd just said, \"Go on.\""
        - kind: explore
          said: ["how was she afterwards?", "did she seem upset with you?", "has she mentioned it again?", "what happened after that?", "did you talk about anything else?", "was she hurt?"]
          answer: "We did four clues of the crossword. She wasn't cross, she patted my sleeve. She hasn't raised it since."
        - kind: me_too
          said: ["i did the same with my dad", "i said don't talk like that too", "i changed the subject when my mum tried", "i couldn't hear it either", "i ducked that conversation and went back later", "i still think about the time i brushed it off"]
          answer: "You too. I'm sorry. I can hear nothing but love in it when it's yours, so perhaps there was some in mine."
        - kind: explore
          said: ["do you think she'd try again?", "is the door still open?", "could you bring it up yourself?", "is it too late to go back to it?", "would she still want to talk about it?", "when could you ask her?"]
          answer: "I think she would. She's never dropped a subject in her life, she only puts them down. But she won't go first again, in case it hurts me. It would have to be me."
    - confides: "I said \"no change\" to her in the end, at the till. It's the only answer I've got loaded. She thought I meant the coins."
      topics:
        - kind: reframe
          said: ["wanting a day off doesn't mean you love her less", "it's not selfish to want a break", "you want away from the hospital, not from her", "that wish is nothing to feel guilty about", "you're human, of course you want one normal day", "being tired isn't a betrayal"]
          answer: "She's in it, you know, the day I want. We're at a garden centre and she's being rude about the prices. It's only the building I want rid of."
        - kind: reframe
          said: ["you need rest to keep being there for her", "you can't pour from an empty cup", "if you collapse it won't help her", "your exhaustion doesn't make her better", "carers need looking after too", "it's a marathon, pace yourself"]
          answer: "I've been acting as if it came off her total. It doesn't. I put the flask in the washing machine on Monday."
        - kind: reframe
          said: ["she'd want you to have a break", "your sister would tell you to go home", "what would she say if she knew?", "she wouldn't want you running yourself into the ground", "bet she'd give you the day off herself", "she probably worries about you too"]
          answer: "She told me I look like something found in a gutter, and that she's meant to be the ill one. From her, that's a permission slip."
        - kind: small_step
          said: ["let someone else handle the updates", "make one group chat for news", "you don't have to answer every message", "ask a relative to be the contact person", "mute your phone for a while", "give one of those people a job"]
          answer: "Our cousin keeps saying \"anything at all\". I could give her the news to pass on. She'd love it, she'd make a chart."
        - kind: small_step
          said: ["take the day off", "could someone else visit tomorrow?", "have one afternoon for yourself", "set up a visiting rota", "skip a day and sleep", "go for a walk somewhere that isn't hospital"]
          answer: "A whole day I can't picture. Her friend from choir has offered Saturdays. I might manage a Saturday morning, somewhere with no hand gel."
        - kind: validate
          said: ["you must be utterly exhausted", "weeks of fear would drain anyone", "you've forgotten you exist", "so many messages and nobody asks about you", "you're carrying everyone's worry", "no wonder you couldn't answer her"]
          answer: "I've turned into a sort of noticeboard. It was a shock, someone speaking to the board."
        - kind: explore
          said: ["and how are you, really?", "so how are you doing?", "have you eaten today?", "what do you need right now?", "i'm asking too, how are you holding up?", "are you getting any sleep?"]
          answer: "Give me a second. Tired, behind the eyes. Hungry, I think, I've had a flapjack. That's the longest I've spent on it since she came in."
        - kind: explore
          said: ["what would you do with a day off?", "where would you go?", "what do you miss from normal life?", "when did you last have time to yourself?", "what would that one day look like?", "have you had a single day away?"]
          answer: "I haven't missed a day yet. I'd wash my sheets and be annoyed about something small. I really miss being annoyed about small things."
        - kind: joke
          said: ["apricots, seriously?", "there's always one with a miracle cure", "ah yes, the doctors forgot about apricots", "people and their useless advice", "ignore the apricot person", "someone alert the hospital about fruit"]
          answer: "Last week it was turmeric. I wrote back \"Thanks, will mention it.\" I'm saving it for Ruth, she'll be savage."
        - kind: me_too
          said: ["i felt that guilt when i was a carer", "i wished for a day off too", "i was the family news service as well", "i hated the hospital by the end of each week", "same, someone asked how i was and i burst into tears", "i looked after my mum and forgot myself"]
          answer: "So you've wanted out of the building too, and loved them the whole time. It helps to know the two can go together."
        - kind: explore
          said: ["could anyone help with this?", "who could take some of it off you?", "has anyone offered to help?", "could one of the twenty three do something?", "is there anyone who could share the load?", "who could you ask?"]
          answer: "Our cousin has offered, and so has Ruth's friend from choir. I keep saying we're fine. The cousin could do the messages. I'd only have to say it once a day, then."
        - kind: explore
          said: ["what do you tell them?", "what are you copying and pasting?", "who are all the messages from?", "what do you write back?", "is there any news?", "who keeps asking for updates?"]
          answer: "“No change, she's comfortable, thanks for thinking of us.” It goes to cousins, her office and most of a choir. They all mean it, and each time I have to read it again."
    - confides: "I've been matching my breathing to hers without meaning to. I ought to go for the car, and I keep giving it five more minutes."
      topics:
        - kind: reframe
          said: ["sitting with her is not nothing", "being there is the whole job", "you don't have to be useful", "your presence is enough", "she's not alone, that's your doing", "keeping watch is a kind of love"]
          answer: "I suppose if it were me in the bed, I wouldn't want her doing anything. I'd just want to know which side she was on."
        - kind: reframe
          said: ["she sleeps easier with you there", "she feels safe enough to drift off", "she can sense you beside her", "you'll be the first thing she sees when she wakes", "even asleep she knows you're near", "she's resting because you're there"]
          answer: "The nurse says she's restless most evenings till I come. She always did drop off once somebody else was watching the road."
        - kind: small_step
          said: ["one day at a time", "just get through tonight", "you don't have to reach thursday all at once", "take it hour by hour", "thursday will come by itself", "only think about the next small thing"]
          answer: "It'll come whether I push or not, I suppose. Tonight is only the lift, the car and rinsing this. I can see to the end of that."
        - kind: validate
          said: ["the waiting is the hardest part", "not knowing is agony", "waiting for a scan is torture", "thursday must feel so far away", "living in limbo is exhausting", "you want it to come and you dread it"]
          answer: "I want it to be Thursday now and I want it never to be. Tonight, at least, nobody's told us anything."
        - kind: company
          said: ["i'll wait with you", "let me sit here with you both", "we can just be quiet together", "i'll be thinking of you on thursday", "you're not waiting alone", "i'll keep you company while she sleeps"]
          answer: "There's a second chair, under the coats. We'd have to whisper. It's good to have someone else know it's Thursday."
        - kind: small_step
          said: ["hold her hand", "put the flask down and rest", "close your eyes for a bit too", "just watch her sleep", "talk to her softly", "lean back and breathe with her"]
          answer: "I've been holding this flask for an hour as if someone might ask for it. It could go on the floor. Then I'd have a hand spare."
        - kind: explore
          said: ["what's she like?", "tell me about your sister", "what is she like when she's well?", "what do you love most about her?", "does she make you laugh?", "what's she like when she's most herself?"]
          answer: "Bossy. Yesterday, with her eyes shut, she told me the soup needed salt. I've never been so happy to be criticised."
        - kind: explore
          said: ["where were you going on those car trips?", "what's your favourite memory of her?", "what were you two like as kids?", "tell me about the back of the car", "what did you do together growing up?", "what are you remembering?"]
          answer: "The seaside, every August. She'd draw a line down the seat that I wasn't to cross, then fall asleep right over it, on me. I never moved."
        - kind: me_too
          said: ["i've waited for scan results too", "i sat by my mum's bed like that", "i remember those long hospital evenings", "we're waiting on results as well", "when i was ill i just wanted someone sitting there", "i felt useless by the bedside too"]
          answer: "Then you know how long an evening is in here. I'm sorry you do. It makes this chair a bit less out on its own."
        - kind: explore
          said: ["what's the scan for?", "what happens on thursday?", "what will the scan show?", "when do you get the results?", "will you be there on thursday?", "what are they looking for?"]
          answer: "It's to see whether this treatment is doing anything. They've been careful not to guess. I'll be there, and Ruth has already told me which questions to write down."
        - kind: explore
          said: ["what does she do when she's not ill?", "what does ruth love doing?", "what's her job?", "does she have hobbies?", "what was her life like before the hospital?", "what makes her laugh?"]
          answer: "She runs a school office, and in her view the school. She sings alto, a bit ahead of everyone else. And nothing makes her laugh like me walking into something."
  life:
    - kind: explore
      said: ["what's wrong with her?", "what is the diagnosis?", "what do the doctors say?", "is it cancer?", "is the treatment working?", "what are her chances?"]
      answer: "It's a cancer of the blood, found in the spring. She's on a second kind of treatment. It might work, and they honestly can't tell us yet."
    - kind: explore
      said: ["is there other family?", "where are your parents?", "does she have a partner or kids?", "are you doing this alone?", "who's helping you?", "does anyone else visit?"]
      answer: "Dad's gone and Mum's too frail for the journey, so she rings. Ruth lives with a cat. There's a cousin and a lot of well-wishers, but the chair is me."
    - kind: explore
      said: ["are you two close?", "how much older is she?", "how old is your sister?", "have you always got on?", "is she your only sibling?", "what does she mean to you?"]
      answer: "There's just us, and she's four years ahead. She taught me to read, mostly so I'd stop asking. We speak every day and agree about once a month."
    - kind: explore
      said: ["do you go every day?", "how are you managing work?", "how long has she been in hospital?", "is it far to travel?", "have you had time off?", "how do you fit it all in?"]
      answer: "Every day since she went in, three weeks and counting. I work mornings, badly, and they're being decent about it. It's forty minutes each way."
    - kind: company
      said: ["i hope she pulls through", "praying for your sister", "she'll be ok, stay hopeful", "wishing her a full recovery", "fingers crossed for good news", "sending strength to you both"]
      answer: "Nobody knows, and I daren't lean on it. But I'm glad of the hoping. Mine gets tired by the evening, and it's good to have someone take a turn."
    - kind: compliment
      said: ["you're a wonderful sibling", "it's clear how much you love her", "she's lucky to have you in her life", "i'd want someone like you if i were ill", "your devotion is beautiful", "you're doing right by her"]
      answer: "She'd say I was adequate, and go pink. She'd be doing all this for me, only with a folder."
ru:
  rounds:
    - confides: "Я уже в лифте по весу термоса понимаю, какой был день. Остальное доедаю дома, стоя, чтобы не пропадало."
      topics:
        - kind: reframe
          said: ["бульон это тоже любовь", "это не просто бульон, это забота", "дважды процедить, столько в этом нежности", "она чувствует, что её любят", "это кусочек дома в больнице", "варить бульон совсем не мало"]
          answer: "Он мамин, нам такой при ветрянке давали. Оля по запаху узнала, как только я крышку {открутила|открутил}."
        - kind: reframe
          said: ["главное, что ты рядом", "ты приезжаешь, это самое важное", "она не одна благодаря тебе", "ей нужен ты, а не чудо", "твоё присутствие ей помогает", "она знает, что ты придёшь, это много"]
          answer: "К четырём она и правда лежит лицом к двери. Говорит, полдник ждёт. Полдник у них в три."
        - kind: reframe
          said: ["две ложки это уже что-то", "она поела, потому что это твоё", "каждая ложка считается", "ради тебя она попробовала", "ради двух ложек стоит возить", "без тебя не было бы и этих двух"]
          answer: "Больничное она вообще не открывает. Вторая ложка, по-моему, была ради меня. Мы {обе|оба} над ней потрудились."
        - kind: validate
          said: ["бессилие это самое тяжёлое", "страшно любить и не мочь помочь", "мне так жаль, что сестра болеет", "больно смотреть, как ей плохо", "всё бы отдал, а сделать нечего", "сердце разрывается, сочувствую"]
          answer: "И ведь у нас это она всё решает. Раньше, когда бывало так плохо, я {звонила|звонил} ей."
        - kind: reframe
          said: ["лечить это дело врачей", "ты делаешь всё, что можешь", "вылечить её не в твоих силах", "никто бы не сделал больше", "врачи лечат, а ты любишь", "болезнь от тебя не зависит"]
          answer: "У них целый этаж аппаратуры, и то «по динамике». Не знаю, почему я от себя жду большего, с марлей и дуршлагом."
        - kind: small_step
          said: ["спроси, чего ей хочется", "почитай ей вслух", "привези её подушку или фотографии", "просто подержи за руку", "узнай у медсестёр, что нужно", "включи ей любимую музыку, причеши"]
          answer: "Я и не {спрашивала|спрашивал}, приезжаю с термосом, и всё. Она говорила, руки сохнут. Руки намазать я могу."
        - kind: me_too
          said: ["я так же возила маме в больницу", "у меня брат тяжело болел", "тоже носил еду и уносил обратно", "знаю это бессилие", "у меня папа сейчас лежит", "я тоже сидела у такой кровати"]
          answer: "Мне жаль, что и тебе это знакомо. Значит, не надо объяснять, как это: привезти и увезти обратно."
        - kind: explore
          said: ["а какой бульон варишь?", "она его любит?", "из чего он?", "зачем дважды процеживать?", "ей что-то ещё можно есть?", "это её любимый?"]
          answer: "Куриный, на второй воде. Ей глотать трудно, любая крошка мешает. Пока только он и иногда ложка киселя."
        - kind: explore
          said: ["как она сегодня?", "ей больно?", "она разговаривает?", "что вы делаете, когда приезжаешь?", "много спит?", "как у неё настроение?"]
          answer: "Слабая, при этих лампах совсем прозрачная. Боль снимают. Хороших минут у нас двадцать, и она тратит их на то, переданы ли мои счётчики."
    - confides: "Я уже знаю, с какого края лавочка суше и когда выносят баки. Никогда не {хотела|хотел} так хорошо тут ориентироваться."
      topics:
        - kind: reframe
          said: ["ты имеешь право плакать", "это и с тобой происходит", "не надо болеть самому, чтобы было больно", "твоя боль тоже настоящая", "болезнь бьёт по всей семье", "раскисать можно, это же твоя сестра"]
          answer: "На меня карту не заводили, вот я и {считала|считал}, что со мной ничего. А оно ведь и со мной. С утра до ночи."
        - kind: validate
          said: ["конечно, страшно её потерять", "страшнее ничего нет", "здесь можно сказать, что боишься", "любой бы боялся на твоём месте", "ты боишься, потому что очень любишь", "даже думать о таком невыносимо"]
          answer: "Я слово «потерять» ещё ни разу не {произносила|произносил}. Казалось, накличу. А дышать стало чуть легче."
        - kind: reframe
          said: ["плакать не значит раскисать", "поплачь, тебе нужны эти десять минут", "слёзы помогают держаться", "это не слабость", "не держи в себе", "плачь сколько надо"]
          answer: "Это скорее как таз вылить и обратно под протечку поставить. В иные дни десяти минут маловато."
        - kind: common_humanity
          said: ["мужчина с мандаринами тоже плачет", "на этих лавочках все такие", "ты там не одна, посмотри на соседа", "у каждой больницы есть такое место", "он бы тебя понял без слов", "ему же ты плакать не запретишь"]
          answer: "Ему бы я в жизни не {сказала|сказал}, что он права не имеет. Мы уже киваем друг другу. Не знаю, кто у него там, но я и за них надеюсь."
        - kind: compliment
          said: ["поплакать и идти её смешить, это и есть любовь", "ты очень сильный человек", "искать для неё смешное, какое мужество", "ей с тобой повезло", "ты каждый день собираешься ради неё", "ты так её бережёшь"]
          answer: "Сегодня про голубя, который зашёл в аптеку и стоял в очереди. Она теперь смеётся одним носом, экономит. Ради этого стоит ехать."
        - kind: small_step
          said: ["не обязательно при ней бодриться", "можно сказать ей, что тебе страшно", "поплачьте вместе", "она наверняка и так видит", "не надо каждый раз шутить", "скажи ей, как она тебе дорога"]
          answer: "Она на днях заметила, что аллергия у меня не по сезону. По-моему, подыгрывает. Я пока не могу. Но, может, смогу."
        - kind: company
          said: ["со мной можно без смешного", "давай посижу с тобой на лавочке", "для меня лицо поправлять не надо", "поплачь, я рядом побуду", "бойся при мне сколько нужно", "обнять бы тебя на эти десять минут"]
          answer: "Тут с краю сухо. Как спокойно, когда не надо придумывать ничего весёлого. Бахилы пока подождут."
        - kind: explore
          said: ["кто-нибудь знает, как тебе страшно?", "есть кому поплакаться?", "только на лавочке и плачешь?", "ты кому-то это говорил?", "а тебя кто держит?", "всегда плачешь одна?"]
          answer: "Только лавочка и знает. Остальным тоже страшно, и звонят они как раз мне, услышать, что всё стабильно."
        - kind: explore
          said: ["чего боишься больше всего?", "хочешь рассказать про этот страх?", "о чём думаешь на лавочке?", "что самое трудное?", "когда накрывает сильнее?", "что пугает сильнее всего?"]
          answer: "Что наше детство, кроме неё, никто не помнит. Половина хранится у неё. И что случится смешное, а я потянусь к телефону."
        - kind: me_too
          said: ["я тоже плакала у больницы", "у меня для этого была лестница", "тоже вытирал лицо и шёл улыбаться", "я так же боялась за маму", "ревел в машине, а в палате шутил", "знаю эти десять минут"]
          answer: "Значит, и у тебя было своё место. Мне жаль. На них на всех надо бы таблички вешать."
        - kind: explore
          said: ["а кто этот мужчина с мандаринами?", "вы с ним разговаривали?", "к кому он ходит?", "он там каждый день?", "вы знакомы?", "что ты про него знаешь?"]
          answer: "Он тут почти каждый день, а к кому, не знаю. Мы ни разу не говорили. Однажды он молча оставил на моей лавочке мандарин, я его до сих пор в кармане ношу."
    - confides: "В той тумбочке расчёска, сок и сканворды. Я их {растянула|растянул} минут на пять."
      topics:
        - kind: common_humanity
          said: ["почти все в первый раз отшатываются", "это очень человеческая реакция", "к такому разговору никто не готов", "любой бы ответил так же", "этому нигде не учат", "большинство переводит тему"]
          answer: "Оно само выскочило, как руку от плиты. Мне казалось, в других семьях это умеют: за руки, у окна."
        - kind: reframe
          said: ["ты испугалась, потому что любишь", "это страх, а не равнодушие", "слишком больно было слышать", "ты просто не можешь представить её потерю", "в тумбочку полез твой испуг", "ты защищал вас обоих"]
          answer: "Казалось, дам ей договорить, и оно останется в палате насовсем. Я бы всё отделение {прибрала|прибрал}."
        - kind: small_step
          said: ["к разговору можно вернуться", "скажи, что теперь готова слушать", "ещё не поздно, заговори завтра", "спроси, что она хотела сказать", "извинись и скажи, что испугался", "начни сама в следующий раз"]
          answer: "Можно сказать: «Ты тогда начала, я теперь могу послушать». В детстве она говорила со мной в темноте, через шкаф. Я и тогда больше {молчала|молчал}."
        - kind: reframe
          said: ["ответы не нужны, просто послушай", "достаточно держать за руку и молчать", "правильных слов тут нет", "можно слушать и плакать", "ей надо просто выговориться", "выслушать не значит сдаться"]
          answer: "Мне казалось, выслушать всё равно что согласиться. Если надо только сидеть и ничего не перекладывать, я, может, и сумею."
        - kind: reframe
          said: ["один момент ничего не перечёркивает", "ты с ней каждый день", "она знает, что ты её любишь", "сестра тебя знает и всё поняла", "не казни себя за одну фразу", "она не держит обиды"]
          answer: "Как я прибираюсь, она уже видела. Когда болела наша собака, я весь балкон {разобрала|разобрал}. Так что она, думаю, поняла, на что смотрит."
        - kind: reframe
          said: ["она именно тебе это доверила", "ей ведь тоже страшно", "ей нужно с кем-то об этом говорить", "значит, ты ей ближе всех", "похоже, она тебя тоже бережёт", "вы друг друга защищаете"]
          answer: "И как быстро она меня отпустила, вот что. Лежит со всем этим и всё равно работает старшей сестрой."
        - kind: validate
          said: ["такое невыносимо слышать", "какой тяжёлый момент", "вижу, как ты жалеешь", "от таких слов сердце обрывается", "про помаду прямо до слёз", "понятно, что это крутится в голове"]
          answer: "Она так вежливо попросила эту помаду. Я это слышу на каждом светофоре."
        - kind: explore
          said: ["как думаешь, что она хотела сказать?", "что ты боялся услышать?", "что бы ты хотела ей ответить?", "ты хочешь этого разговора?", "сейчас смог бы выслушать?", "что бы ты сделала иначе?"]
          answer: "Зная её, кому кота и где документы. А под этим, что ей страшно. Надо было сказать одно слово: «Говори»."
        - kind: explore
          said: ["как она потом?", "она обиделась?", "больше не заговаривала?", "что было дальше?", "о чём потом говорили?", "она расстроилась?"]
          answer: "Отгадали четыре слова в сканворде. Не сердилась, по рукаву меня похлопала. И больше не начинала."
        - kind: me_too
          said: ["я так же оборвал папу", "тоже сказала не говори глупостей", "я ушла от такого разговора с мамой", "сам не смог это слушать", "я тоже сбежал, а потом вернулся к разговору", "до сих пор помню, как отмахнулась"]
          answer: "И у тебя так было. Мне жаль. В твоём я слышу одну только любовь, так что, может, и в моём она была."
        - kind: explore
          said: ["как думаешь, она ещё заговорит?", "можно ещё вернуться к этому разговору?", "сможешь начать сама?", "ещё не поздно спросить?", "она захочет об этом говорить?", "когда можно её спросить?"]
          answer: "Думаю, не поздно. Она в жизни ни одной темы не бросила, только откладывает. Но первая больше не начнёт, побережёт меня. Значит, начинать мне."
    - confides: "Я гардеробщице в итоге {ответила|ответил}: «Без изменений». У меня других ответов не заряжено."
      topics:
        - kind: reframe
          said: ["хотеть выходной не значит меньше любить", "это не эгоизм", "ты устала от больницы, а не от неё", "за это желание не надо себя винить", "ты живой человек, хочется обычного дня", "усталость не предательство"]
          answer: "Она ведь в этом дне тоже есть. Мы на рынке, и она ругается из-за рассады. Мне бы только без этого здания."
        - kind: reframe
          said: ["чтобы быть рядом, нужны силы", "если свалишься, ей лучше не станет", "сначала маску на себя", "от твоего изнеможения она не поправится", "о тебе тоже надо заботиться", "это марафон, береги себя"]
          answer: "Я будто {считала|считал}, что моя усталость вычитается из её. Не вычитается. В понедельник термос нашёлся в стиральной машине."
        - kind: reframe
          said: ["она бы сама тебя отправила отдыхать", "сестра хотела бы, чтобы ты выспался", "что бы она сказала, если б знала?", "ей не нужно, чтобы ты себя загнала", "она точно дала бы тебе выходной", "она за тебя тоже переживает"]
          answer: "Она уже сообщила, что вид у меня хуже, чем у неё, и это нескромно. В её устах это увольнительная."
        - kind: small_step
          said: ["поручи кому-нибудь переписку", "сделай один общий чат", "не обязательно отвечать всем", "пусть родня сообщает новости", "отключи телефон на вечер", "дай кому-то из них задание"]
          answer: "Тётя всё повторяет: «Только скажи, чем помочь». Можно отдать ей новости. Ей понравится, она тетрадку заведёт."
        - kind: small_step
          said: ["возьми этот выходной", "пусть завтра съездит кто-то другой", "освободи себе хоть полдня", "составьте график посещений", "пропусти день и выспись", "погуляй где-нибудь подальше от больницы"]
          answer: "Целый день не представляю. Её подруга из хора предлагала субботы. Субботнее утро я, может, осилю. Где-нибудь без бахил."
        - kind: validate
          said: ["ты совсем вымоталась", "столько недель в страхе, любой устанет", "ты про себя вообще забыл", "столько сообщений, и ни одного про тебя", "на тебе ещё и чужая тревога", "неудивительно, что вопрос не дошёл"]
          answer: "Я теперь что-то вроде справочного окошка. Очень странно, когда у окошка спрашивают, как оно само."
        - kind: explore
          said: ["а правда, ты ела?", "ты сам-то как?", "когда последний раз нормально обедал?", "что тебе сейчас нужно?", "поешь, пожалуйста, ты ведь голодная?", "ты хоть спишь?"]
          answer: "Сейчас, соображу. Утром была сушка. Спать хочется где-то за глазами. Так подробно я о себе не {думала|думал} с тех пор, как её положили."
        - kind: explore
          said: ["что бы ты делала в этот день?", "куда бы поехал?", "чего не хватает из обычной жизни?", "когда было время на себя?", "каким был бы этот выходной?", "хоть день пропускала?"]
          answer: "Пока ни дня не {пропустила|пропустил}. Я бы {постирала|постирал} шторы и {позлилась|позлился} на какую-нибудь ерунду. Очень скучаю по ерунде."
        - kind: joke
          said: ["чага, серьёзно?", "всегда найдётся советчик с чудо-средством", "ну да, врачи же про чагу не знают", "ещё соду не предлагали?", "советчиков с чагой в игнор", "куда же без народной медицины"]
          answer: "На той неделе была сода. Отвечаю: «Спасибо, передам врачам». Чагу берегу для Оли, она разнесёт."
        - kind: me_too
          said: ["я тоже винила себя, когда ухаживала", "сам мечтал о дне без больницы", "я тоже была справочной для родни", "ненавидел эти коридоры", "меня спросили как я, и я разревелась", "ухаживала за мамой и забыла про себя"]
          answer: "Значит, и тебе хотелось вон из этого здания, а любви не убавлялось. Хорошо знать, что одно с другим уживается."
        - kind: explore
          said: ["кто-нибудь может помочь?", "кто мог бы взять часть на себя?", "помощь кто-то предлагал?", "из этих двадцати трёх есть на кого опереться?", "есть с кем разделить это?", "кого можно попросить?"]
          answer: "Тётя предлагала, и Олина подруга из хора. А я всем отвечаю, что справляемся. Тёте можно бы отдать переписку. Тогда говорить всё это придётся только раз в день."
        - kind: explore
          said: ["а что ты им отвечаешь?", "что за ответ рассылаешь?", "от кого столько сообщений?", "что пишешь в ответ?", "новости-то есть?", "кто все эти люди?"]
          answer: "«Без изменений, держимся, спасибо». Родне, её отделу и почти всему хору. Они все от души. Только мне каждый раз приходится это заново читать."
    - confides: "Я незаметно {начала|начал} дышать с ней в такт. Пора бы на автобус, а я всё даю себе ещё пять минут."
      topics:
        - kind: reframe
          said: ["сидеть рядом это уже много", "быть с ней и есть самое нужное", "не надо быть полезной", "твоего присутствия достаточно", "она не одна, вот твоя польза", "сторожить сон это тоже любовь"]
          answer: "Лежи тут я, мне бы от неё тоже ничего не было нужно. Только знать, с какой стороны она сидит."
        - kind: reframe
          said: ["ей с тобой спокойнее спится", "она уснула, потому что ты тут", "она чувствует, что ты рядом", "проснётся и увидит тебя", "даже во сне она это знает", "при тебе ей безопасно"]
          answer: "Медсестра говорит, без меня она ворочается. Она и в электричке засыпала, только если было кому следить за станциями."
        - kind: small_step
          said: ["по одному дню", "сейчас только этот вечер", "не надо доживать до четверга разом", "час за часом", "четверг придёт сам", "думай только о ближайшем деле"]
          answer: "Он, наверное, придёт, даже если не толкать. На сегодня осталось: лифт, автобус, сполоснуть термос. Дотуда мне видно."
        - kind: validate
          said: ["ждать тяжелее всего", "неизвестность мучительна", "ожидание обследования это пытка", "до четверга как до луны", "жить в подвешенном состоянии невыносимо", "и ждёшь, и боишься"]
          answer: "Хочу, чтобы уже четверг, и хочу, чтобы он не наступал. Сегодня нам хотя бы ещё ничего не сказали."
        - kind: company
          said: ["я подожду с тобой", "давай посидим вместе", "можем просто помолчать", "буду думать о вас в четверг", "ты ждёшь не в одиночку", "побуду с тобой, пока она спит"]
          answer: "Тут есть второй стул, под пакетами. Только шёпотом. Хорошо, что кто-то ещё знает про четверг."
        - kind: small_step
          said: ["возьми её за руку", "поставь термос, отдохни", "подремли тоже немного", "просто смотри, как она спит", "поговори с ней тихонько", "откинься и подыши"]
          answer: "Я этот термос час держу, будто его сейчас потребуют. Можно ведь и на пол. Тогда рука освободится."
        - kind: explore
          said: ["какая она?", "расскажи про сестру", "какая она, когда здорова?", "что ты в ней больше всего любишь?", "она весёлая?", "какой у неё характер?"]
          answer: "Командирша. Вчера, не открывая глаз, сообщила, что бульон недосолен. Никогда ещё я так не {радовалась|радовался} замечанию."
        - kind: explore
          said: ["расскажешь про дачу?", "какое любимое воспоминание о ней?", "какими вы были в детстве?", "а как вы ездили в электричке?", "что вы делали вместе маленькими?", "что сейчас вспоминается?"]
          answer: "Ехали с дачи с ведром смородины. Она запрещала к ней прислоняться, а после второй станции засыпала на мне. Я до вокзала не {шевелилась|шевелился}."
        - kind: me_too
          said: ["я тоже ждала результатов", "сам так сидел у маминой кровати", "помню эти больничные вечера", "мы тоже сейчас ждём обследования", "когда я болел, хотелось только чтобы кто-то сидел", "тоже чувствовала себя бесполезной в палате"]
          answer: "Тогда ты знаешь, какой длины тут вечер. Жаль, что знаешь. Но на этом стуле теперь не так одиноко."
        - kind: explore
          said: ["а что за обследование?", "что будет в четверг?", "что оно покажет?", "когда скажут результат?", "ты в четверг приедешь?", "что будут смотреть?"]
          answer: "Посмотрят, действует ли лечение. Загадывать врачи не берутся. Я приеду, конечно. Оля уже продиктовала, какие вопросы задать."
        - kind: explore
          said: ["чем она занималась до болезни?", "что оля любит?", "кем она работает?", "у неё есть увлечения?", "как она жила до больницы?", "что её смешит?"]
          answer: "Она секретарь в школе и считает, что школа на ней. Поёт в хоре, всегда чуть раньше остальных. А громче всего хохочет, когда я во что-нибудь врезаюсь."
  life:
    - kind: explore
      said: ["а что с ней?", "какой диагноз?", "что говорят врачи?", "это онкология?", "лечение помогает?", "какие прогнозы?"]
      answer: "Рак крови, нашли весной. Сейчас пробуют вторую схему. Может помочь, а поможет ли, они честно пока не знают."
    - kind: explore
      said: ["другие родные есть?", "а родители где?", "у неё есть муж, дети?", "всё на тебе одной?", "тебе кто-то помогает?", "кто ещё её навещает?"]
      answer: "Папы нет, маме дорогу не осилить, она звонит. У Оли кот. Есть тётя и много сочувствующих, но на стуле сижу я."
    - kind: explore
      said: ["вы близки?", "на сколько она старше?", "сколько ей лет?", "вы всегда дружили?", "она у тебя одна?", "что она для тебя значит?"]
      answer: "Нас двое, она на четыре года старше. Читать меня научила, чтобы {отстала|отстал}. Созваниваемся каждый день, соглашаемся раз в месяц."
    - kind: explore
      said: ["ты каждый день ездишь?", "а с работой как?", "давно она лежит?", "далеко добираться?", "отпуск брал?", "как всё успеваешь?"]
      answer: "Каждый день, с тех пор как положили, скоро месяц. Работаю до обеда, кое-как, там терпят. Дорога сорок минут в одну сторону."
    - kind: company
      said: ["пусть она поправится", "молюсь за твою сестру", "всё обойдётся, верь", "здоровья ей", "надеюсь на хорошие новости", "сил вам обеим"]
      answer: "Этого никто не знает, и опереться я боюсь. Но за надежду спасибо. Моя к вечеру устаёт, хорошо, когда кто-то подменяет."
    - kind: compliment
      said: ["ты замечательная сестра", "ты настоящий брат", "видно, как ты её любишь", "всем бы такого родного человека", "ей повезло, что есть ты", "столько преданности, это дорогого стоит"]
      answer: "Она бы сказала «сойдёт» и отвернулась к стенке. Для меня она делала бы всё то же самое, только с папочкой и по списку."
