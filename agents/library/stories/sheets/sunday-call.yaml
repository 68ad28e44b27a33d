# Model-written.
en:
  rounds:
    - confides: "I've played it three times. He gives his full name at the start, and the time, in case I can't place him."
      topics:
        - kind: small_step
          said: ["just ring him in the morning", "call first thing tomorrow", "he'll be just as glad on monday", "phone him at breakfast and say sorry", "tomorrow is fine", "send a message he'll see when he wakes"]
          answer: "He's up at six, with the radio. I could catch him over his egg. He's never been strict about what day it is."
        - kind: common_humanity
          said: ["everyone forgets sometimes", "one missed call doesnt make you a bad daughter", "youre human, life gets busy", "decent sons forget too", "it just slipped your mind", "we all lose track of time"]
          answer: "It's the first Sunday I've missed this year. I'd been doing his prescriptions online, of all things, and lost the evening."
        - kind: validate
          said: ["you feel this bad because you love him", "that guilt is heavy to take to bed", "oh that voicemail would get me", "nothing important, my heart", "you obviously care so much", "horrible sinking feeling"]
          answer: "I picture him by the phone in his cardigan. I do think about him every day. He just can't hear that."
        - kind: small_step
          said: ["set a reminder", "put an alarm on your phone", "needing a reminder isnt a failing", "stick it in your calendar", "pick a regular time", "reminders are how people care"]
          answer: "I set one for the bins, and I've never thought it meant I didn't care about them. Half past six might do."
        - kind: reframe
          said: ["who says it has to be every day", "daily is a lot to ask", "theres no rule for how often", "love isnt counted in calls", "a few good chats beat daily duty", "most people dont ring that much"]
          answer: "I missed one call a week, so I've put it up to seven. I'm not sure he has that much news."
        - kind: reframe
          said: ["he said its nothing important, believe him", "he doesnt sound upset", "he knows you love him", "he just wanted to hear your voice", "hes fast asleep and fine", "he wouldnt want you beating yourself up"]
          answer: "He did sound quite cheerful. There was a quiz on in the background. He's been asleep two hours and I'm the one sitting up."
        - kind: explore
          said: ["does he expect a call every day", "has he ever complained", "what does he want", "would he be cross", "did he ask you to ring more", "what would your dad say"]
          answer: "He's never once asked. He generally says “this must be costing you” after five minutes, though it's been free for years."
        - kind: explore
          said: ["what did the voicemail say", "how did he sound", "is he ok", "why did he ring", "what do you think he wanted", "was anything wrong"]
          answer: "“It's only Dad. Nothing important.” Then some breathing, while he looks for the button. He sounded fine."
        - kind: me_too
          said: ["i forget to call my mum too", "same, i always remember at midnight", "my dad leaves those voicemails", "i feel guilty about my parents all the time", "i did this last week", "i never ring my nan enough"]
          answer: "You too. And it always comes back to us just after their bedtime."
        - kind: explore
          said: ["why did you forget", "what were you doing all evening?", "what made u miss the call", "were you busy today", "how did it slip your mind", "do you often forget to ring him"]
          answer: "I sat down at six to order his prescriptions, and the website wanted a new password. Then the ironing. It's the first Sunday I've missed all year."
    - confides: "He said, “Sorry, love, I'm being slow.” I'd have given anything for him to snap back."
      topics:
        - kind: common_humanity
          said: ["everyone gets irritated with their parents", "anyone would by the fourth time", "you can love him and be annoyed", "nobody has endless patience", "its normal to get frustrated", "never is impossible, youre human"]
          answer: "It scares me when he forgets. He used to mend televisions. I think some of the crossness is that."
        - kind: reframe
          said: ["he got annoyed teaching you the spoon too", "bet he clenched his teeth when you were two", "parents lose patience as well", "you threw that spoon a lot", "he wasnt a saint with you either", "he got cross and still loved you"]
          answer: "There was some language when he taught me to drive, certainly. I've never held it against him. I'd forgotten, in fact."
        - kind: reframe
          said: ["you were tired after work and two buses", "thats exhaustion not unkindness", "youd had a long day", "you were running on empty", "probably hungry too", "no wonder after hauling shopping across town"]
          answer: "I'd been up since six and had a banana. The patience may have got off at the first bus."
        - kind: compliment
          said: ["you still explained it four times", "you showed up with his shopping", "clenched teeth isnt shouting", "you held it together", "thats actually patient", "look how much you do for him"]
          answer: "I did get to the end of the sentence, all four times. And he's got his snooker, and his ham."
        - kind: small_step
          said: ["write the steps down for him", "put a sticker on the button", "get a simple remote", "tape over the other buttons", "draw him a picture", "leave a note by the tv"]
          answer: "A blob of red nail varnish on the one button might do it. He respects a clear label."
        - kind: small_step
          said: ["just say sorry dad im tired", "give him a hug", "take a breath and make tea", "step out for a minute next time", "sit and watch something with him", "a quick apology is enough"]
          answer: "I could say it's the day I'm cross with. He'd say “I know”, and offer me a mint."
        - kind: validate
          said: ["its hard watching him get older", "that must be scary and sad", "the role reversal hurts", "repeating yourself is so wearing", "you feel awful now, i know", "its painful when they cant do simple things"]
          answer: "He used to be the person who knew how everything worked. I keep looking round for him, to ask what to do about Dad."
        - kind: explore
          said: ["is he forgetting a lot", "has his memory been checked", "is this new for him", "are you worried about dementia", "does he often repeat questions", "has he seen a doctor"]
          answer: "The doctor says it's ordinary for his age, and to keep an eye. He knows every cup final. It's new things that slide off."
        - kind: explore
          said: ["did he notice", "how did he react", "was he upset", "what did he say", "did you snap at him", "was he ok after"]
          answer: "He went a bit quiet and said it was a stupid remote. By the time I left he was telling me to wrap up warm."
        - kind: me_too
          said: ["i snap at my mum over her phone", "the remote, every single visit", "same with my dad and the ipad", "i lose it too and feel awful", "ive explained the tv a hundred times", "me with my grandad"]
          answer: "So it's in every home. Whoever put forty buttons on those things has a lot of families to answer for."
    - confides: "I said, “Isn't she good,” and put Dad's date of birth in the wrong box. I'll have to send off for another form."
      topics:
        - kind: sides
          said: ["what does your aunt do to help", "she can move in herself then", "thats a guilt trip", "ignore your aunt", "easy to judge from the phone", "how passive aggressive"]
          answer: "She sends a calendar. I did think of saying the spare room's free if she fancies it, but I had a pen in my mouth."
        - kind: reframe
          said: ["nobody can do it all alone", "you dont have to manage everything", "thats too much for one person", "getting help isnt failing", "youd burn out", "caring should be shared"]
          answer: "The hospital has three shifts for it, I suppose. I don't know why I think the proper number is one."
        - kind: reframe
          said: ["youre literally doing his pension form", "you already do so much", "his paperwork is done and yours isnt", "look what youre doing right now", "shopping, forms, calls, thats plenty", "you put him first already"]
          answer: "I was being told I don't do enough, and I couldn't give it my full attention because of doing it."
        - kind: reframe
          said: ["her life isnt yours", "you dont know that daughters situation", "you need your job", "quitting isnt the only way to love him", "every family is different", "she might be miserable"]
          answer: "I've only ever had her from Jean. For all I know she sits in the shed and screams. And somebody has to pay for the ham."
        - kind: explore
          said: ["whose rule is that", "who says you should", "is that your voice or your aunts", "would you expect that of a friend", "where does that should come from", "why by yourself"]
          answer: "It's Jean's voice, mostly, and she visits at Easter. Dad was so proud when I got that job that he told the postman."
        - kind: explore
          said: ["would your dad want you to quit", "has he asked you to move in", "what does he want", "does he even need that", "would he like you living there", "have you asked him"]
          answer: "He'd be appalled. He likes his flat the way it is, and he says I stack the plates wrong."
        - kind: small_step
          said: ["open your own post", "your life needs looking after too", "do one of your letters tonight", "dont forget your own bills", "hang up and see to your stuff", "put yourself on the list"]
          answer: "There's one with a red stripe I've been using as a coaster. I could do that one, after his."
        - kind: small_step
          said: ["give your aunt a job", "ask family to pitch in", "look into home help", "could he get a carer a few hours", "get his shopping delivered", "delegate something"]
          answer: "Jean does love a telephone. She could have Tuesdays. I'd enjoy suggesting it, if I ever dared."
        - kind: validate
          said: ["that comparison must sting", "you sound stretched so thin", "its awful feeling its never enough", "ouch, what a call", "so much pressure on you", "you must be worn out"]
          answer: "She never says it's about me. She just leaves it there, like a cat with a bird, and asks how work is."
        - kind: me_too
          said: ["i have an aunt like that", "my relatives compare me too", "same, always someones perfect daughter", "i do my mums forms and ignore mine", "i get those calls", "my family guilt trips me as well"]
          answer: "So you've heard of the neighbour's daughter too. I'm starting to think it's the same woman, and she tours."
        - kind: explore
          said: ["where does it stop", "how much would be enough?", "is there any limit to that rule", "when would you have done enough", "what does all of it even mean", "where do u draw the line"]
          answer: "I've never found the edge. If I moved in, I expect Jean would hear of someone who sleeps across the doorway. I don't think it comes with an “enough”."
        - kind: explore
          said: ["whats in your own post", "why havent you opened your letters?", "how long has ur mail been sitting there", "anything urgent in that pile", "are your own bills paid", "whats stacked on the fridge"]
          answer: "About six weeks' worth. The dentist, the bank, and one with a red stripe. By the time I've done his envelopes I've no opening left in me."
    - confides: "I'd forgotten that I'm quite good at it. For six lengths I wasn't anybody's next of kin."
      topics:
        - kind: reframe
          said: ["he has company right now", "the neighbour is with him", "hes not alone, hes fine", "hes probably having a nice time", "its covered for today", "he might enjoy a different face"]
          answer: "He's the one who taught me to swim. And he was playing dominoes all morning, and winning."
        - kind: reframe
          said: ["your dad would want you to enjoy it", "hed be glad youre swimming", "no parent wants their kid miserable", "he didnt raise you to give up everything", "hed tell you to get back in", "your happiness makes him happy"]
          answer: "He does keep asking if I still go. I keep saying I haven't had time, and he looks as if it's his fault."
        - kind: reframe
          said: ["you need rest to keep caring", "cant pour from an empty cup", "this is recharging", "youll be more patient after", "looking after you helps him", "breaks stop you burning out"]
          answer: "I'd probably get to the fifth explanation of the remote, after this. It could go down as training."
        - kind: reframe
          said: ["youre allowed a life too", "you dont have to earn an hour", "its one swim since spring", "you matter as well", "joy isnt a betrayal", "you deserve this"]
          answer: "One hour since April. Written down, it's not the record of a pleasure-seeker."
        - kind: reframe
          said: ["being miserable wont help him", "your swim takes nothing from him", "hes in the flat whether you enjoy it or not", "guilt doesnt keep him company", "suffering isnt love", "holding the side does nothing for him"]
          answer: "It's true he's getting no benefit from my hanging on to these tiles. He doesn't even know I've stopped."
        - kind: small_step
          said: ["keep swimming", "do another length", "let go of the side", "finish your swim and call after", "push off again", "float for a bit"]
          answer: "Seven's an untidy number, and my towel's at the other end. I might do the eighth on those grounds."
        - kind: small_step
          said: ["make it every saturday", "ask the neighbour to come regularly", "book next week too", "let him help more often", "take up the offer again", "make swimming a habit"]
          answer: "Mr Ali did say “any Saturday”, and I said we couldn't possibly. I might find out whether we possibly could."
        - kind: validate
          said: ["guilt even follows you into the pool", "only six lengths of peace, thats sad", "its hard to switch off", "you really needed that", "always being on call is exhausting", "that jolt sounds awful"]
          answer: "It was noticing I was happy that did it. Like finding I'd left the gas on."
        - kind: explore
          said: ["is he actually unhappy at home", "what is he doing right now", "does he mind you going", "what would he say if he saw you", "does he like the neighbour", "is he really just sitting there"]
          answer: "He likes that flat, and he likes Mr Ali. He'd had the dominoes out since eight. In my head he's always just facing a wall."
        - kind: me_too
          said: ["i feel guilty whenever i have fun too", "same, i cried at the cinema once", "i couldnt relax when mum was ill", "i check my phone all through yoga", "i cut my holiday short for this", "i get that on every day off"]
          answer: "So it finds you as well. I'd hoped it couldn't swim."
        - kind: explore
          said: ["why did you stop swimming", "what happened at the end of the seventh length?", "what made u grab the side", "what came into your head just then", "are you ok, was it cramp", "what did you suddenly think of"]
          answer: "Nothing's hurt. I thought, “This is lovely,” and straight behind it came Dad in his chair, with the clock going. My arms just stopped."
    - confides: "I've taped a second sheet on the side. It's very restful to look at, so long as I don't think who's doing it."
      topics:
        - kind: reframe
          said: ["theres no sleep on it", "nobody could keep to that", "youll burn out in a week", "you cant help him if you collapse", "thats a rota for three people", "put rest on there first"]
          answer: "I'd assumed sleep would happen in the margins. And then I used the margins for the eye clinic."
        - kind: small_step
          said: ["pick just one thing", "start with what youd enjoy", "which bit do you actually like doing with him", "choose one want instead of ten musts", "keep the nice part", "what would you do even if you didnt have to"]
          answer: "I like doing the crossword with him. Ten minutes, and he gets all the rivers. That one doesn't feel like a duty."
        - kind: small_step
          said: ["do the rail and the clinic first", "prioritise, the rest can wait", "cross half of it out", "not everything is urgent", "spread it over a few months", "sort it into must and nice to have"]
          answer: "The rail and the eyes are real, and they only need doing once. The rest, I think, is me apologising."
        - kind: small_step
          said: ["share the list out", "get a handyman for the rail", "order meals in", "ask the neighbour and your aunt", "see what the council offers", "put other names on it"]
          answer: "It hadn't struck me that a timetable could have a second name on it. Mr Ali has a drill, and mentions it often."
        - kind: reframe
          said: ["he didnt need all this years ago", "you cant change the past", "youve been there all along", "its not too late", "you did what was needed then", "drop the should haves"]
          answer: "Years ago he was up a ladder, doing my gutters. He'd have been astonished to be batch cooked for."
        - kind: reframe
          said: ["he wants you not a schedule", "time together matters more than chores", "hed rather have you happy", "youre his kid not his staff", "you already do enough", "he doesn't need perfect"]
          answer: "He did say, last time, “Do you ever sit down?” I was cleaning his oven. I think he'd been hoping for a chat."
        - kind: explore
          said: ["have you asked him what he wants", "does he need all that", "what would he cross out", "has your dad seen the list", "what matters most to him", "does he want four visits"]
          answer: "I haven't consulted him. He'd cross out the cooking, he hates my lentils, and ask what he'd done to deserve four visits."
        - kind: explore
          said: ["what are you afraid of", "what happens if you dont do it all", "would it ever feel like enough", "are you scared of losing him", "who are you making it up to", "whats driving this"]
          answer: "That one day the phone will go, and I'll add it all up and it'll be short. I think I'm trying to get ahead of that."
        - kind: validate
          said: ["im tired just reading it", "you love him so much", "thats so much pressure", "you sound overwhelmed", "its hard when time feels short", "youre carrying it all"]
          answer: "I got tired ruling the lines. He's eighty-two, and I keep feeling there's a bell about to go."
        - kind: me_too
          said: ["i made a list like that for my mum", "i tried doing it all and crashed", "same, i think i should have started sooner", "my schedule has no sleep either", "i burnt out caring for dad", "i do these plans every sunday"]
          answer: "So yours ran off the page too. I believe it more from someone who's had the ruler out."
        - kind: explore
          said: ["which one would you actually enjoy", "what do you like doing with him?", "is there anything on it u want to do", "if you could keep only one which would it be", "what doesnt feel like a duty", "what do you two enjoy together"]
          answer: "The crossword, over the phone. I read out the clues and he pretends to need a moment. It's on there somewhere, very small, under the batch cooking."
  life:
    - kind: explore
      said: ["does he live alone", "is your mum around", "how far away is he", "can he manage by himself", "where does he live", "is he lonely"]
      answer: "On his own since Mum died, four years ago. It's two buses from me. He manages, slowly, and has views on the pigeons."
    - kind: explore
      said: ["do you have siblings", "does anyone else help", "is it just you", "who supports you", "any other family", "who shares this with you"]
      answer: "I'm the only one. There's Aunt Jean, who advises, and a good neighbour of his. Nobody's asked about my end before."
    - kind: explore
      said: ["how is his health", "is he ill", "does he need much care", "is he frail", "whats wrong with him", "is he ok for his age"]
      answer: "Not bad for eighty-two. Knees, eyes, a bit forgetful. Nothing's wrong exactly, it's just all getting smaller."
    - kind: explore
      said: ["whats your dad like", "are you close", "tell me about him", "what did he do for work", "was he a good father", "what do you talk about"]
      answer: "Quiet, dry, good with his hands. He mended televisions for forty years. He's never said he loves me, he just sharpens my knives."
    - kind: explore
      said: ["what do you do for work", "do you work full time", "do you get time for yourself", "what do you do for fun", "how are you coping", "when do you rest"]
      answer: "Full time, in the council's planning office, and I like it. After that it's Dad, and after that it's the ironing."
    - kind: compliment
      said: ["youre a good daughter", "youre a great son", "hes lucky to have you", "you do more than enough", "he must be proud of you", "your love for him shows"]
      answer: "He tells other people so, apparently. It gets back to me through the chemist. I'd like to believe the chemist."
ru:
  rounds:
    - confides: "Он это сообщение, наверное, минут десять набирал. Одним пальцем, в очках на лбу."
      topics:
        - kind: small_step
          said: ["позвони утром", "набери завтра первым делом", "в понедельник он обрадуется не меньше", "с утра позвонишь и извинишься", "завтра тоже день", "напиши смс, проснется и прочтет"]
          answer: "Он в шесть уже на ногах, с радио. Можно застать его за яйцом. К дням недели он никогда не придирался."
        - kind: common_humanity
          said: ["все иногда забывают", "один звонок не делает тебя плохой дочерью", "ты живой человек, закрутился", "и нормальные сыновья забывают", "ну вылетело из головы", "с кем не бывает"]
          answer: "Первое воскресенье за год. Причём я весь вечер ему же лекарства по аптекам {искала|искал}."
        - kind: validate
          said: ["тебе больно потому что любишь", "тяжело с этим ложиться", "от такого сообщения сердце щемит", "просто так, ох", "видно как он тебе дорог", "противное чувство вины"]
          answer: "Так и вижу, как он сидит у телефона в своей жилетке. Я ведь каждый день о нём думаю. Только ему этого не слышно."
        - kind: small_step
          said: ["поставь напоминание", "заведи будильник на звонок", "напоминалка это не стыдно", "внеси в календарь", "выбери постоянное время", "все живут по напоминаниям"]
          answer: "На счётчики у меня стоит, и я не считаю, что {охладела|охладел} к счётчикам. Можно на полседьмого."
        - kind: reframe
          said: ["кто сказал что каждый день", "ежедневно это слишком", "нет такой нормы", "любовь не в количестве звонков", "лучше реже но с душой", "мало кто звонит так часто"]
          answer: "Не {справилась|справился} с одним звонком в неделю и {назначила|назначил} себе семь. У него и новостей столько нет."
        - kind: reframe
          said: ["он же написал ничего срочного", "он не обиделся", "он знает что ты его любишь", "просто хотел голос услышать", "он спокойно спит", "папа не хотел бы чтоб ты себя грыз"]
          answer: "Когда он обижен, он пишет «ладно». А тут целых четыре слова. Он третий час спит, это я сижу."
        - kind: explore
          said: ["а он ждет звонков каждый день?", "он жаловался?", "ему самому это надо", "он сердится?", "он просил звонить чаще", "что бы папа сказал"]
          answer: "Ни разу не просил. Минут через пять сам говорит «ну, не трать деньги», хотя у меня давно безлимит."
        - kind: explore
          said: ["с ним все в порядке?", "зачем он звонил", "как думаешь что он хотел", "ничего не случилось?", "во сколько он звонил", "он часто так пишет"]
          answer: "Звонил в восемь, после новостей. Если бы что случилось, написал бы «перезвони». А «просто так» — это обычно про погоду."
        - kind: me_too
          said: ["я тоже забываю маме звонить", "тоже вспоминаю к ночи", "мой папа так же пишет", "вечно виновата перед родителями", "на той неделе так же было", "я бабушке тоже редко звоню"]
          answer: "И у тебя так. И ведь вспоминается всегда ровно после того, как они легли."
        - kind: explore
          said: ["а почему ты забыла", "чем ты весь вечер занимался?", "как так вышло что не позвонила", "много дел было?", "как звонок из головы вылетел", "часто забываешь ему позвонить?"]
          answer: "{Села|Сел} в шесть искать по аптекам его лекарства, а там то нет в наличии, то введите пароль. Потом глажка. За весь год это первое пропущенное воскресенье."
    - confides: "Он сказал: «Ты уж извини, туго соображаю». Лучше бы огрызнулся."
      topics:
        - kind: common_humanity
          said: ["все раздражаются на родителей", "на четвертый раз любой бы", "можно любить и беситься", "терпение не бесконечное", "это нормальная реакция", "имеешь право, ты живая"]
          answer: "Мне страшно, когда он забывает. Он же сам телевизоры чинил. Наверное, отчасти я от этого и злюсь."
        - kind: reframe
          said: ["он с ложкой тоже злился", "думаешь он не скрипел зубами", "родители тоже теряют терпение", "ты эту ложку сто раз кидал", "он тоже не святой был", "он сердился и все равно любил"]
          answer: "Когда он объяснял мне дроби, слышал весь подъезд. И я на него зла не держу. Даже {забыла|забыл} совсем."
        - kind: reframe
          said: ["ты после работы с двумя пересадками", "это усталость а не черствость", "день был длинный", "у тебя просто сил не осталось", "еще и голодная небось", "с сумками через весь город, конечно"]
          answer: "С шести на ногах, из еды банан. Терпение, видимо, вышло на первой пересадке."
        - kind: compliment
          said: ["ты все равно объяснила четыре раза", "ты приехал с продуктами", "сквозь зубы это не крик", "ты сдержалась", "это и есть терпение", "смотри сколько ты для него делаешь"]
          answer: "Фразу я и правда все четыре раза {довела|довёл} до конца. И биатлон у него теперь есть, и творог."
        - kind: small_step
          said: ["напиши ему инструкцию", "наклей метку на кнопку", "купи простой пульт", "заклей лишние кнопки", "нарисуй схему", "оставь памятку у телевизора"]
          answer: "Капнуть красным лаком на одну кнопку — это мысль. Он уважает, когда промаркировано."
        - kind: small_step
          said: ["скажи прости пап я устала", "обними его", "выдохни и поставь чайник", "в другой раз выйди на минуту", "посмотри с ним что нибудь", "просто извинись"]
          answer: "Можно сказать, что это я на день злюсь. Он ответит «да я понял» и даст барбариску."
        - kind: validate
          said: ["тяжело видеть как он стареет", "это и страшно и грустно", "больно меняться ролями", "повторять одно и то же выматывает", "теперь тебе стыдно, понимаю", "горько когда они не могут простого"]
          answer: "Он всегда был тем, кто знает, как всё устроено. Всё хочется у него спросить, что мне делать с папой."
        - kind: explore
          said: ["он часто забывает?", "память проверяли", "это у него недавно?", "боишься деменции?", "он все время переспрашивает", "к неврологу ходили"]
          answer: "Врач говорит, возрастное, наблюдать. Составы «Динамо» помнит все. Не держится только новое."
        - kind: explore
          said: ["он заметил?", "как он отреагировал", "обиделся?", "что он сказал", "ты на него накричал?", "потом нормально было?"]
          answer: "Притих и сказал, что пульт дурацкий. А в дверях уже велел мне надеть шапку."
        - kind: me_too
          said: ["я на маму так же из за телефона", "пульт, каждый приезд", "у меня так с папой и ватсапом", "тоже срываюсь и потом стыдно", "сто раз объяснял телевизор", "я так с дедом"]
          answer: "Значит, это в каждом доме. На совести того, кто придумал сорок кнопок, очень много семей."
    - confides: "Я {сказала|сказал} «надо же, какая молодец» и {вписала|вписал} горячую воду в холодную. Теперь переписывать."
      topics:
        - kind: sides
          said: ["а сама тетя чем помогает", "пусть сама и переезжает", "это манипуляция", "не слушай тетку", "легко судить по телефону", "вот же любительница намеков"]
          answer: "Она присылает открытки с блёстками. Хотелось сказать, что раскладушка свободна, но у меня ручка была в зубах."
        - kind: reframe
          said: ["в одиночку все не вытянуть", "ты не обязана все сама", "для одного это слишком", "принимать помощь не стыдно", "ты надорвешься", "заботу надо делить"]
          answer: "В больнице на это, между прочим, три смены. Не знаю, с чего я {взяла|взял}, что правильное число — один."
        - kind: reframe
          said: ["ты прямо сейчас его квитанции заполняешь", "ты и так много делаешь", "его счета оплачены а твои нет", "посмотри чем ты занят", "продукты, бумаги, звонки, мало что ли", "он у тебя и так на первом месте"]
          answer: "Мне объясняли, что я мало делаю, а я не {могла|мог} как следует слушать, потому что {делала|делал}."
        - kind: reframe
          said: ["у нее своя жизнь у тебя своя", "ты не знаешь как там на самом деле", "тебе нужна работа", "любить можно не увольняясь", "в каждой семье по своему", "может она там воет"]
          answer: "Я ведь её знаю только в тётином пересказе. Может, она в сарае кричит. И на творог кто-то должен зарабатывать."
        - kind: explore
          said: ["чье это правило", "кто сказал что обязана", "это твой голос или тетин", "с друга ты бы столько требовал?", "откуда это надо", "почему именно сама"]
          answer: "В основном это голос тёти Зои, а она приезжает раз в год. Папа так гордился моей работой, что всему подъезду рассказал."
        - kind: explore
          said: ["а папа хочет чтоб ты уволилась?", "он просил переехать?", "чего хочет он сам", "ему это вообще нужно", "он бы хотел жить вместе?", "ты его спрашивал"]
          answer: "Он бы пришёл в ужас. Ему нравится, как у него всё стоит, а я, по его словам, не так ставлю тарелки."
        - kind: small_step
          said: ["займись своими квитанциями", "о своей жизни тоже подумай", "оплати сегодня хоть одну свою", "свои счета не забудь", "клади трубку и делай свое", "впиши себя в список"]
          answer: "Там одна уже розовая пришла, я на неё чашку ставлю. Можно начать с неё, после папиных."
        - kind: small_step
          said: ["поручи что нибудь тете", "подключи родню", "оформи соцработника", "найми помощницу на пару часов", "закажи ему доставку", "отдай часть дел"]
          answer: "Тётя Зоя любит телефон. Могла бы взять вторники. С каким удовольствием я бы это {предложила|предложил}, если бы {посмела|посмел}."
        - kind: validate
          said: ["обидно когда так сравнивают", "ты разрываешься", "ужасно когда все время мало", "ну и звоночек", "как же на тебя давят", "ты очень устал"]
          answer: "Она ведь не говорит, что это про меня. Просто кладёт на порог, как кошка мышь, и спрашивает, как на работе."
        - kind: me_too
          said: ["у меня такая же тетка", "меня родня тоже сравнивает", "вечно чья то идеальная дочь", "тоже мамины счета плачу а свои нет", "мне так же звонят", "на меня тоже давят виной"]
          answer: "Значит, и тебе рассказывали про соседкину дочь. Подозреваю, что это одна и та же женщина и она гастролирует."
        - kind: explore
          said: ["а где предел", "сколько было бы достаточно?", "у этого правила есть граница", "когда можно будет сказать хватит", "тянуть всё это сколько", "где ты проводишь черту"]
          answer: "Края я пока не {видела|видел}. Перееду к нему — у тёти Зои найдётся знакомая, которая спит на коврике у маминой двери. Слова «хватит» там, по-моему, не предусмотрено."
        - kind: explore
          said: ["а что с твоими квитанциями", "почему свои не оплачиваешь?", "давно они там лежат", "в твоей стопке есть что то срочное", "у тебя самой за квартиру заплачено?", "что там на холодильнике"]
          answer: "Свет, вода и капремонт, за два месяца. Деньги есть, дело не в них. Просто после папиных я на эти клеточки уже смотреть не могу."
    - confides: "Я и {забыла|забыл}, что неплохо плаваю. Десять минут я не {была|был} ничьим контактным лицом."
      topics:
        - kind: reframe
          said: ["он сейчас не один", "с ним же сосед", "у него компания, все нормально", "он наверно отлично проводит время", "сегодня за ним присмотрят", "ему и новое лицо в радость"]
          answer: "Плавать меня, между прочим, он и научил. А сам всё утро играл в нарды и выигрывал."
        - kind: reframe
          said: ["папа хотел бы чтоб ты радовалась", "он был бы рад что ты плаваешь", "родителям не нужны несчастные дети", "не для того он тебя растил", "он бы сказал плыви", "ему хорошо когда тебе хорошо"]
          answer: "Он всё спрашивает, хожу ли я ещё. Я говорю, что некогда, и у него делается виноватое лицо."
        - kind: reframe
          said: ["чтобы заботиться нужны силы", "сначала маску на себя", "это подзарядка", "после отдыха терпения больше", "забота о себе ему же на пользу", "без передышек выгоришь"]
          answer: "После бассейна меня, пожалуй, хватит и на пятое объяснение про пульт. Можно провести как тренировку."
        - kind: reframe
          said: ["у тебя есть право на свою жизнь", "отдых не надо заслуживать", "один раз с весны", "ты тоже важна", "радоваться не предательство", "тебе можно"]
          answer: "Один час с апреля. Если записать, на прожигателя жизни не тянет."
        - kind: reframe
          said: ["от твоих страданий ему не легче", "бассейн у него ничего не отнимает", "он дома радуешься ты или нет", "вина ему компанию не составит", "мучиться не значит любить", "бортик ему не поможет"]
          answer: "Оттого что я вишу на этом кафеле, ему и правда никакого проку. Он даже не знает, что я {остановилась|остановился}."
        - kind: small_step
          said: ["плыви дальше", "давай еще дорожку", "отпусти бортик", "доплавай а потом позвонишь", "оттолкнись и вперед", "полежи на воде"]
          answer: "Тапочки у меня всё равно на том конце. Пожалуй, доплыву, на этом основании."
        - kind: small_step
          said: ["ходи каждую субботу", "попроси соседа заходить регулярно", "купи абонемент", "пусть он чаще помогает", "соглашайся на помощь еще", "сделай это привычкой"]
          answer: "Ринат Маратович говорил «хоть каждую субботу», а я — «ну что вы, неудобно». Можно уточнить, так ли уж неудобно."
        - kind: validate
          said: ["вина даже в бассейне догнала", "всего десять минут покоя, грустно", "трудно отключиться", "тебе это было так нужно", "тяжело все время быть на связи", "как же тебя накрыло"]
          answer: "Меня сгубило то, что я {заметила|заметил}, как мне хорошо. Будто про утюг {вспомнила|вспомнил}."
        - kind: explore
          said: ["а ему правда плохо дома?", "что он сейчас делает", "он против что ты пошла?", "что бы он сказал увидев тебя", "он с соседом дружит?", "он правда просто сидит?"]
          answer: "Дом он свой любит, соседа тоже. Доску с восьми утра разложил. Это у меня в голове он всегда лицом к стене."
        - kind: me_too
          said: ["мне тоже стыдно когда хорошо", "я так в кино разревелась", "не могла расслабиться пока мама болела", "тоже телефон на йоге проверяю", "я из отпуска раньше вернулся", "у меня так каждый выходной"]
          answer: "Значит, и тебя она находит. Я-то {надеялась|надеялся}, что она не умеет плавать."
        - kind: explore
          said: ["почему ты остановилась", "что случилось в воде?", "чего за бортик схватился", "о чем ты вдруг подумала", "тебе плохо, ногу свело?", "что тебе в голову пришло"]
          answer: "Нет, ничего не болит. Просто {подумала|подумал}: «Как хорошо-то». И тут же перед глазами папа в кресле, и часы тикают. Руки сами остановились."
    - confides: "Сбоку я {подклеила|подклеил} второй лист. Смотреть на него очень спокойно, если не думать, кто это будет делать."
      topics:
        - kind: reframe
          said: ["там нет сна", "такое никто не выдержит", "ты за неделю сгоришь", "свалишься и кто ему поможет", "это график на троих", "впиши сначала отдых"]
          answer: "Предполагалось, что сон будет на полях. А поля ушли под окулиста."
        - kind: small_step
          said: ["выбери что то одно", "начни с того что в радость", "что тебе нравится с ним делать", "одно хочу вместо десяти надо", "оставь приятное", "что бы ты делал и без обязанности"]
          answer: "Я люблю разгадывать с ним кроссворды. Минут десять, и все реки он знает. Вот это мне совсем не в тягость."
        - kind: small_step
          said: ["сначала поручень и окулист", "расставь приоритеты", "вычеркни половину", "не все срочно", "растяни на пару месяцев", "отдели нужное от желательного"]
          answer: "Поручень и глаза — это по делу, и это по одному разу. Остальным я, кажется, извиняюсь."
        - kind: small_step
          said: ["раздели с кем нибудь", "на поручень вызови мастера", "котлеты можно купить", "попроси соседа и тетю", "узнай в соцзащите", "впиши туда другие имена"]
          answer: "Мне не приходило в голову, что в графике бывает вторая фамилия. У Рината Маратовича есть дрель, он о ней часто упоминает."
        - kind: reframe
          said: ["раньше ему это и не было нужно", "прошлое не переделать", "ты и так всегда была рядом", "еще не поздно", "тогда ты делал что требовалось", "хватит этих надо было"]
          answer: "Много лет назад он сам мне люстру вешал. Очень бы удивился котлетам на неделю."
        - kind: reframe
          said: ["ему нужна ты а не график", "побыть вместе важнее дел", "ему важнее чтоб ты был счастлив", "ты ребенок а не персонал", "ты и так делаешь достаточно", "ему не нужен идеал"]
          answer: "В прошлый раз он спросил: «Ты вообще когда-нибудь садишься?» Я {мыла|мыл} ему духовку. А он, похоже, хотел поговорить."
        - kind: explore
          said: ["ты спросила чего хочет он", "ему все это нужно?", "что бы он вычеркнул", "папа видел график?", "что для него главное", "он хочет четыре приезда?"]
          answer: "С ним не согласовано. Котлеты он бы вычеркнул, он считает, что у него лучше, и спросил бы, за что ему четыре визита."
        - kind: explore
          said: ["чего ты боишься", "что будет если не успеешь", "когда будет достаточно", "страшно его потерять?", "перед кем отрабатываешь", "что тебя так гонит"]
          answer: "Что однажды зазвонит телефон, я всё сложу, и выйдет мало. Наверное, пытаюсь успеть до этого подсчёта."
        - kind: validate
          said: ["я устала пока читала", "как же ты его любишь", "это огромный груз", "тебя накрывает всем сразу", "тяжело когда кажется что времени мало", "ты все тащишь на себе"]
          answer: "Я {устала|устал} уже линовать. Ему восемьдесят два, и мне всё кажется, что сейчас прозвенит звонок."
        - kind: me_too
          said: ["я такой же список для мамы писала", "пробовал все успеть и слег", "тоже думаю что надо было раньше", "у меня сна тоже в плане нет", "я выгорела с отцом", "каждое воскресенье такое составляю"]
          answer: "Значит, и у тебя листа не хватало. Человеку, который сам сидел с линейкой, я как-то больше верю."
        - kind: explore
          said: ["а что из этого тебе в радость", "что ты любишь делать с папой?", "что из списка самой хочется", "если оставить один пункт то какой", "что тебе не в тягость", "чем вам нравится заниматься вместе"]
          answer: "Кроссворд по телефону. Я читаю вопрос, а он для приличия делает вид, что думает. В графике это тоже есть, мелко, под котлетами."
  life:
    - kind: explore
      said: ["он один живет?", "а мама где", "далеко он от тебя", "он сам справляется?", "где он живет", "ему одиноко?"]
      answer: "Один, мамы четыре года как нет. От меня с двумя пересадками. Справляется, не спеша, и имеет мнение о голубях."
    - kind: explore
      said: ["братья сестры есть?", "кто то еще помогает", "ты у него одна?", "а тебя кто поддерживает", "другая родня есть", "с кем ты это делишь"]
      answer: "Я у него {одна|один}. Есть тётя Зоя, она советует, и хороший сосед. Про мою сторону дела раньше не спрашивали."
    - kind: explore
      said: ["как у него здоровье", "он болеет?", "ему нужен уход?", "он слабый уже?", "что с ним", "для своих лет он как"]
      answer: "Для восьмидесяти двух неплохо. Колени, глаза, забывает немного. Ничего такого, просто всё понемногу убавляется."
    - kind: explore
      said: ["какой он у тебя", "вы близки?", "расскажи про папу", "кем он работал", "он был хорошим отцом", "о чем вы говорите"]
      answer: "Тихий, ехидный, рукастый. Сорок лет в телеателье. «Люблю» не говорил ни разу, зато всегда точит мне ножи."
    - kind: explore
      said: ["кем ты работаешь", "полный день?", "на себя время есть", "чем радуешь себя", "как ты справляешься", "когда отдыхаешь"]
      answer: "Полный день, в проектном институте, и мне там нравится. Потом папа, потом глажка."
    - kind: compliment
      said: ["ты хорошая дочь", "ты отличный сын", "ему с тобой повезло", "ты делаешь больше чем достаточно", "он тобой гордится наверняка", "видно как ты его любишь"]
      answer: "Другим он, говорят, так и рассказывает. До меня доходит через аптекаршу. Хотелось бы ей верить."
