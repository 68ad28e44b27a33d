# Model-written.
en:
  rounds:
    - confides: "It says \"Bordyuh\". I kept that hand shut all the way home, as if I'd stolen a sweet."
      topics:
        - kind: reframe
          said: ["nobody gets in by luck", "you earned your place", "they picked you for a reason", "unis dont let ppl in by accident", "luck doesnt get you all the way to a thesis", "u worked for this, you belong there"]
          answer: "Three people did read my proposal and interview me for an hour. My theory needs all three to have been off colour on the same day."
        - kind: common_humanity
          said: ["half of them were fake laughing too", "bet others googled it after", "everyone in that room is bluffing", "they all feel like frauds trust me", "classic imposter syndrome, every grad student has it", "ur not the only one who didnt get the joke"]
          answer: "The laugh did go on a bit long, now I think of it. As if nobody wanted to be first to stop and get asked."
        - kind: reframe
          said: ["not knowing one name doesnt make you stupid", "name dropping isnt intelligence", "they just read different books", "nobody can know every theorist", "you havent come across him yet thats all", "sounding clever and being clever arent the same"]
          answer: "It's one Frenchman, I suppose. I went from not having read him to not deserving a library card in about a second."
        - kind: reframe
          said: ["you know more about wells than any of them", "ur the expert on your own topic", "bet they couldnt say a thing about village wells", "the thesis is about wells not bourdieu", "they'd be lost in your subject", "you have your own field"]
          answer: "I could clear that room in ten minutes on the subject of brick linings. It's just that nobody ever says \"which is just a well, of course\"."
        - kind: validate
          said: ["sounds lonely laughing along", "waiting to be found out must be exhausting", "six weeks to go, no wonder youre on edge", "horrible feeling like the dumb one in the room", "aw writing it on your hand under the table", "thats so much pressure to sit with"]
          answer: "I haven't relaxed in that room for two years. I even plan when to nod."
        - kind: me_too
          said: ["i have no idea who bourdieu is either", "i faked my way through every seminar", "same, felt like a fraud my whole degree", "i laugh at jokes i dont get all the time", "had to google him just now lol", "i feel like that in every meeting"]
          answer: "You too? That's two of us nodding, then. And you seem perfectly bright to me, which is inconvenient."
        - kind: small_step
          said: ["just look him up later", "ten mins on wikipedia and youre caught up", "writing it down is exactly how you learn", "google it tonight", "ask next time who that is", "watch a quick video on the guy"]
          answer: "I might, if the search box can work out my spelling. It's odd to think the whole terrible secret could be mended over one cup of tea."
        - kind: explore
          said: ["how did you actually get in?", "what makes you think it was luck", "what were your grades like", "did u have to apply and interview", "has anyone said you dont belong", "whats the evidence theyre smarter"]
          answer: "Top marks in my first degree, a proposal and an interview. Nobody's ever said I shouldn't be here. I've put that down to manners."
        - kind: explore
          said: ["who is bourdieu anyway?", "what was the joke", "did you find out who he is", "whats a bourdieu", "does he even matter for your thesis", "do u need him for the wells"]
          answer: "A French sociologist, it turns out, and nothing to do with wells. He wrote about how people use clever references to show who belongs."
    - confides: "I've colour-coded the fifty-two. The other one didn't fit any of the colours, so I've just been going back to look at it."
      topics:
        - kind: reframe
          said: ["supervisors dont say that to be nice", "she didnt have to write that, she meant it", "someone who leaves 52 criticisms isnt flattering you", "academics dont hand out pity praise", "believe her, shes the expert", "if u trust the bad comments trust the good one"]
          answer: "She once wrote just \"No\" beside a whole page. I believe her fifty-two times running, and then decide she's gone soft."
        - kind: reframe
          said: ["nobody has this is huge", "you found something new!", "thats an original contribution, the whole point of a thesis", "if it was easy someone would of done it", "ur the first person to do it", "that one comment outweighs the rest"]
          answer: "The regulations do ask for \"an original contribution\". I'd always pictured something with more thunder, and fewer columns."
        - kind: reframe
          said: ["counting is research", "collecting data is real work", "knowing what to count is the clever bit", "its not just a table, its evidence", "darwin only counted barnacles", "most science is careful counting lol"]
          answer: "I did have to decide what counts as a well, and that took a month. You'd be surprised how many are ponds with ambitions."
        - kind: reframe
          said: ["lots of comments means she takes you seriously", "53 notes is normal for a draft", "she read it closely cos its worth it", "feedback isnt failure", "everyones chapters come back covered in red", "shes investing in ur work"]
          answer: "It must have taken her a whole Sunday. And now I look, about twenty of them are commas."
        - kind: small_step
          said: ["put the good one on the list too", "write that comment at the top", "stick it above your desk", "you missed one, copy all 53", "frame page twelve", "read the nice note again before u start fixing"]
          answer: "I left it off because there was nothing to do about it. It could go in as number fifty-three. I might even use pen."
        - kind: validate
          said: ["53 comments is a lot to take", "oof that much red ink hurts", "no wonder you feel flattened", "so overwhelming with the deadline close", "hard to hear praise under all that criticism", "sorry, opening that must have been rough"]
          answer: "I opened it on the stairs and had to sit down on them. There was more margin than chapter."
        - kind: me_too
          said: ["i only ever remember the criticism too", "my supervisor sent back 80 comments once", "same, i assume praise is politeness", "i do this with every review at work", "my draft came back all red as well", "i skip the compliments too"]
          answer: "So you've got the same sieve, the one that keeps the grit. From outside it does look a strange way to read."
        - kind: explore
          said: ["what went into that table?", "how long did the counting take", "how did you get the data", "what did it take to make it", "where did u find all that", "why has nobody else done it"]
          answer: "Eleven parish archives, by bus. I taught myself to read a clerk from 1840 who didn't believe in vowels. I suppose that isn't nothing."
        - kind: explore
          said: ["does she usually give compliments?", "is she the type to say things just to be kind", "has she ever praised you before", "is ur supervisor strict", "would she lie to you", "why would she write it if it wasnt true"]
          answer: "In two years I've had one \"fine\" and a tick. She isn't known for cushions. She underlined \"nobody\", as well."
        - kind: explore
          said: ["whats in the table?", "what does the table show", "what did you count", "whats new about it", "what is it that nobody has", "whats on page twelve"]
          answer: "Every village well in the county, with where it was and how deep. Two hundred and twelve of them. People have been writing “numerous” for a century."
        - kind: explore
          said: ["what were the other comments?", "what did the fifty two say", "were the comments harsh", "whats the worst one", "is there anything serious to fix", "what does she want changed"]
          answer: "About twenty commas, a lot of “source?”, and one section she wants moved. The worst says “So?” None of them says I shouldn't be here, and I did check."
    - confides: "I drew him a little map, with where the lockers are and which archivist to avoid. It was the calmest I've felt all term."
      topics:
        - kind: reframe
          said: ["practical knowledge is real knowledge", "archive skills arent admin", "thats literally how research is done", "knowing how to find sources is a proper skill", "theory is useless if u cant get the documents", "its just a different kind of smart"]
          answer: "It's true you can't have a theory about a document you can't get out of the basement. Somebody has to know about the pink slip."
        - kind: common_humanity
          said: ["see, even he has gaps", "hes been bluffing just like you", "everyone hides what they dont know", "the clever guy was scared to ask too", "he feels like an imposter aswell", "nobody in that seminar knows everything"]
          answer: "He wrote it down on his hand. I actually watched him do it."
        - kind: reframe
          said: ["it only seems easy because you know it", "if it was so simple he'd know it", "he couldnt work it out in two years", "you call it admin cos its yours", "u always shrink whatever youre good at", "his stuff feels easy to him too"]
          answer: "I was in tears in a county record office over it, the first time. It seems things turn into admin on the day I learn them."
        - kind: compliment
          said: ["he came to you because you know your stuff", "out of everyone he asked you", "he sees you as the expert", "he trusts u not to laugh", "you just saved his thesis", "nice of you to help him out"]
          answer: "He did walk past four other desks. He said I always look as if I know what I'm doing. That'll be the nodding."
        - kind: small_step
          said: ["swap, you teach archives he teaches bourdieu", "ask him about the joke in return", "you two should study together", "tell him you didnt get the reference", "get a coffee and trade notes", "sounds like u could help each other"]
          answer: "One archive for one Frenchman is a fair rate. I might offer. He's hardly in a position to tell anyone."
        - kind: validate
          said: ["its sad you cant give yourself any credit", "must be tiring always ranking yourself lower", "hurts to feel what you know doesnt count", "comparing urself all the time sounds miserable", "youre so hard on yourself", "sorry it still feels like you come second"]
          answer: "It's tiring. I'd been handed a perfectly nice moment, and I had it marked down before he'd got back to his seat."
        - kind: me_too
          said: ["i always think what i know is obvious too", "i was too embarrassed to ask stuff for years", "same, ppl ask me for help and i say its nothing", "i wouldnt have a clue how to use an archive", "ive been that guy whispering", "i dismiss my own skills as well"]
          answer: "You as well. It's beginning to look as though the whole world is whispering at each other's desks after hours."
        - kind: explore
          said: ["did you think he was stupid for asking?", "do u think less of him now", "does that make him a fraud", "did you judge him for not knowing", "so does he not belong there either", "how did it feel when he asked you"]
          answer: "I liked him for the first time, actually. It never crossed my mind that he'd been let in by mistake. That rule seems to be just for me."
        - kind: explore
          said: ["so how do you order from an archive?", "did you help him", "what did u tell him", "how did you learn all that", "is it complicated", "how long did it take to explain"]
          answer: "Reader's ticket, find the reference in a catalogue that lies, slip in before the noon fetch, pencils only. I learned by getting it wrong. It took half an hour to tell."
        - kind: explore
          said: ["why didnt he ask before?", "why was he whispering", "how did he manage without archives", "why was it too late to ask", "what did casper say exactly", "was he embarrassed"]
          answer: "He thought everyone else had been born knowing. He's spent two years choosing topics that only need books. He checked behind the shelves before he said it."
    - confides: "I've replayed those three words all evening. I couldn't tell you a thing I said in the four minutes, only that my hands were moving."
      topics:
        - kind: reframe
          said: ["both answers were the real you", "you cant keep only the bad bit", "why is the good one luck and the bad one you", "the person who talked for 4 mins is you too", "ur counting the miss and ignoring the hit", "same brain did both"]
          answer: "It is odd book-keeping. By my account a stranger came in, gave a good answer in my jumper, and left me to take the next one."
        - kind: reframe
          said: ["you knew it because you did the reading", "thats not luck thats preparation", "happened to have read it is called studying", "four minutes without notes is expertise", "nobody flukes a 4 min answer", "two years of work is why u knew"]
          answer: "I suppose I have happened to read things every day for two years. At some point it stops being a coincidence."
        - kind: reframe
          said: ["saying i dont know is what good researchers do", "nobody knows everything", "its honest, better than bluffing", "even professors dont have all the answers", "one gap doesnt make u a fraud", "admitting it takes confidence"]
          answer: "He said he didn't know either, that was why he'd asked. I left that out when I told it to myself."
        - kind: reframe
          said: ["thats what practice talks are for", "now you know what to look up", "better now than at the real thing", "you have a month to find the answer", "he gave u a free exam question", "write it down and prep it for the viva"]
          answer: "It's on a card now, with a month to spare. It is quite a good question. If it had happened to anyone else I'd call it useful."
        - kind: compliment
          said: ["four minutes with no notes is impressive", "you smashed that talk", "well done for presenting at all", "id have frozen in front of a professor", "sounds like it went really well", "u clearly know your wells"]
          answer: "Somebody did stop with a biscuit halfway to their mouth. I took it for pity at the time, but it might have been interest."
        - kind: validate
          said: ["that silence must have felt awful", "its horrible being put on the spot", "sorry that one moment spoiled it for you", "i get why the second question stings", "scary with only a month left", "ugh the bad bit always sticks"]
          answer: "It can only have been two seconds. I could hear the radiator, and I thought, there, that's the sound of them finding out."
        - kind: me_too
          said: ["i said i dont know in my viva and passed", "i blanked in a presentation too", "same, i replay the one question i missed", "happened to me in an interview", "i put my wins down to luck too", "i froze at my defence"]
          answer: "You've stood in that silence too, and here you are, walking about. I'd honestly assumed the floor opened."
        - kind: explore
          said: ["so why were they all dug in the same decade?", "now i want to know about the wells", "what was your answer", "what did u say for four minutes", "go on tell me why that decade", "what happened in those ten years"]
          answer: "Cholera, then three dry summers, then a bequest that paid half if the parish paid the rest. So every village wanted one before the next village. Sorry, I'm off again."
        - kind: explore
          said: ["what was the second question?", "how did the professor react", "what did he say when you didnt know", "did anyone seem bothered", "was it even something u could know", "what did they say afterwards"]
          answer: "He asked who paid for the ropes. When I couldn't say, he said nor could he, and took a biscuit. Nobody looked as if anything had happened."
    - confides: "There's an earlier file called \"ignore\" and one before that called \"ignore 2\". I've backed them all up in three places, for things that don't exist."
      topics:
        - kind: reframe
          said: ["19 pages is a chapter", "thats a real draft whatever you call it", "those pages count", "nineteen pages isnt nothing", "you already wrote it, its right there", "notes dont run to 19 pages lol"]
          answer: "It does have a beginning, a middle and sixty footnotes. I suppose people don't generally footnote their jottings."
        - kind: reframe
          said: ["it doesnt have to be perfect", "drafts are meant to be rough", "every proper student has a messy version", "done beats perfect", "she expects a draft not a masterpiece", "this is what real students work looks like at 1am"]
          answer: "I've only ever seen other people's when they're bound. I imagined they came out like that, warm, with the page numbers on."
        - kind: small_step
          said: ["rename the file chapter three", "call it what it is", "change the filename first", "delete the not real bit", "save as chapter 3 draft", "give that doc a proper name"]
          answer: "It's only a right-click. I might start with \"chapter three, sort of\" and take the end off in daylight."
        - kind: small_step
          said: ["just send it to her", "let your supervisor be the judge", "email it with one question", "hand it in as is and get feedback", "send the draft, helping is her job", "ask her what it needs"]
          answer: "I could ask whether the middle holds up. That's a smaller thing to send than \"please tell me if I'm real\"."
        - kind: small_step
          said: ["put shows back", "stop hedging, say it", "if it shows it then write shows", "may perhaps suggest lol, be bold", "trust your findings", "dont water down ur own argument"]
          answer: "One more pass and it would have been \"might conceivably hint\". And it does show it, actually. I'm putting \"shows\" back."
        - kind: validate
          said: ["1am with a deadline is the worst", "you sound worn out, everything looks bad at this hour", "its scary letting her see it", "all that work and feeling its nothing, ouch", "stop for tonight, youre too tired to judge it", "second guessing every word is so draining"]
          answer: "I've been on this one sentence since half past eleven. At this hour even my own name looks as though it needs a reference."
        - kind: me_too
          said: ["my thesis file was called rubbish draft", "i hedge every sentence too", "same, im up rewriting mine right now", "i never felt my chapters were real either", "i did that and it turned out fine", "ive got a folder full of not real stuff"]
          answer: "You too. I wonder how much of the library started life in a file with an apology for a name."
        - kind: explore
          said: ["whats actually missing from it?", "what would make it a real chapter", "how long does it need to be", "what would a proper student have that you dont", "whats left to do by friday", "whats in the 19 pages"]
          answer: "She asked for about twenty pages on who paid for the digging. It needs a last paragraph. Beyond that, I think what's missing is a different author."
        - kind: explore
          said: ["what are you afraid she'll say?", "whats the worst that happens if you send it", "why dont they count", "why call it not real", "what stops u calling it a chapter", "are you scared of her reaction"]
          answer: "While it's notes, it can't be a bad chapter. I'm afraid she'll say, \"Is this it?\" What she usually says is \"see comments\"."
        - kind: explore
          said: ["what one question would you ask her?", "what would you ask your supervisor", "which part are you least sure of", "what would you put in the email", "what do you want her opinion on", "if you sent it with a question what would it be"]
          answer: "Whether the middle holds up, where I go from the account books to what people wanted. It's a real question, actually. I'd like to know the answer."
  life:
    - kind: explore
      said: ["whats your thesis about?", "why wells", "what do you study", "tell me about the village wells", "what subject is it", "how did u pick that topic"]
      answer: "History. Who dug the village wells in one county, when, and who paid. My gran had one with a lid on, and I was never allowed to look."
    - kind: explore
      said: ["whats your supervisor like?", "have you told her how you feel", "does she think youre behind", "is ur advisor supportive", "could you talk to your supervisor", "has she said shes worried"]
      answer: "Dr Achebe is brisk, fair, and reads every word. She says I'm on schedule. I haven't told her any of this, in case it gives her ideas."
    - kind: explore
      said: ["how much is left to write?", "when is it due", "can you finish in time", "how many chapters are there", "how far along are u", "could you get an extension"]
      answer: "Four chapters, due at the end of term. Two are drafted, and the last is short. On paper it can be done, and I haven't asked for longer."
    - kind: explore
      said: ["do you have anyone to talk to?", "does your family know how you feel", "any friends on the course", "who supports u", "have you told anyone you feel like a fraud", "what do your parents think"]
      answer: "I'm the first in the family to go, and Mum tells the whole post office, so I can't tell her. My flatmate knows something's up and leaves me toast."
    - kind: explore
      said: ["do you enjoy the research?", "do u still like your subject", "whats your favourite part", "do you love it when nobodys watching", "is there any of it thats fun", "are you glad you chose it"]
      answer: "When it's only me and a box nobody's untied for a century, I'm perfectly happy. It's just when there are living people."
    - kind: compliment
      said: ["youre going to finish this", "you are a real researcher", "id read your thesis", "youre way smarter than you think", "u got this, future doctor", "i believe in you and your wells"]
      answer: "I notice I want to explain how you've been misled. I'll try just saying thank you, and leaving it there overnight."
ru:
  rounds:
    - confides: "На ладони написано «Бурдё». Я эту руку до самого дома {держала|держал} в кулаке, как краденую конфету."
      topics:
        - kind: reframe
          said: ["чудом в аспирантуру не поступают", "ты заслужила свое место", "тебя взяли не просто так", "это не везение а твой труд", "на одной удаче до диссера не дойдешь", "комиссия же не слепая, ты там по праву"]
          answer: "Вообще-то было три экзамена и комиссия из пяти человек. По моей теории, всем пятерым в тот день нездоровилось."
        - kind: common_humanity
          said: ["половина тоже не поняла и смеялась", "да они все делают умный вид", "остальные потом тоже гуглили", "это синдром самозванца, он у всех аспирантов", "там каждый боится что его раскусят", "не ты один кивал за компанию"]
          answer: "Смеялись и правда как-то долго. Будто никто не хотел замолчать первым, а то ещё спросят."
        - kind: reframe
          said: ["не знать одну фамилию не значит быть глупым", "сыпать именами это не ум", "они просто другое читали", "всех знать невозможно", "ну не попадался он тебе и что", "умничать и быть умным разные вещи"]
          answer: "Один француз, если разобраться. А я за секунду {дошла|дошёл} от «не {читала|читал}» до «отобрать читательский билет»."
        - kind: reframe
          said: ["зато про колодцы ты знаешь больше всех", "в своей теме ты спец", "спроси их про колодцы, поплывут", "защищать ты будешь колодцы а не бурдье", "у тебя своя область", "в твоем материале они ноль"]
          answer: "Про срубы я могу говорить, пока аудитория не опустеет. Только никто почему-то не роняет: «Ну, это же чистый колодец»."
        - kind: validate
          said: ["одиноко так смеяться со всеми", "тяжело все время ждать разоблачения", "еще и срок горит, конечно страшно", "мерзко чувствовать себя глупее всех", "эх, на ладошке под столом..", "представляю какое напряжение"]
          answer: "Я в этой аудитории за два года ни разу не {выдохнула|выдохнул}. Даже киваю по расчёту."
        - kind: me_too
          said: ["я тоже не знаю кто такой бурдье", "сам всю учебу кивал с умным видом", "у меня так на каждой планерке", "тоже думала что меня по ошибке взяли", "щас сама полезла гуглить", "жиза, смеюсь а потом ищу о чем речь"]
          answer: "И ты? Значит, киваем вдвоём. Причём ты мне кажешься человеком вполне умным, что некстати для моей теории."
        - kind: small_step
          said: ["да загугли его вечером", "десять минут википедии и ты в теме", "записал и правильно, так и учатся", "в след раз просто спроси кто это", "глянь ролик про него", "почитаешь и будешь знать"]
          answer: "Попробую, если поисковик разберёт моё написание. Странно думать, что вся страшная тайна закрывается за одной кружкой чая."
        - kind: explore
          said: ["а как ты поступала?", "с чего ты взял что чудом", "экзамены же сдавал?", "тебе кто то говорил что ты не тянешь", "какие оценки были", "почему ты решила что они умнее"]
          answer: "Красный диплом, реферат, три экзамена. Что мне тут не место, никто ни разу не говорил. Я это списываю на воспитанность."
        - kind: explore
          said: ["а кто такой бурдье?", "в чем шутка то была", "узнала кто это?", "он тебе вобще нужен для диссера", "что за бурдье такой", "он к колодцам какое отношение имеет"]
          answer: "Французский социолог, к колодцам отношения не имеет. Писал, оказывается, о том, как умными отсылками отделяют своих от чужих."
    - confides: "Пятьдесят две пометки я {разнесла|разнёс} по цветам. Для оставшейся цвета не нашлось, так что я просто хожу на неё смотреть."
      topics:
        - kind: reframe
          said: ["научруки из вежливости не хвалят", "она не обязана была это писать", "кто ставит 52 замечания тот не льстит", "критике веришь а похвале нет?", "поверь ей, она специалист", "раз написала значит так и есть"]
          answer: "Она однажды написала возле целой страницы просто «Нет». Пятьдесят два раза подряд я ей верю, а на следующий решаю, что она размякла."
        - kind: reframe
          said: ["ни у кого нет это же огромное дело", "это и есть научная новизна", "ты сделал открытие", "было бы просто, давно бы посчитали", "ты первая кто это собрал", "одна эта пометка важнее всех остальных"]
          answer: "В автореферате и правда есть пункт «научная новизна». Мне казалось, там должно быть больше грома и меньше столбцов."
        - kind: reframe
          said: ["посчитать это и есть исследование", "сбор данных это серьезная работа", "надо еще додуматься что считать", "вся наука на таких таблицах стоит", "менделеев тоже всего лишь таблицу сделал", "усидчивость для ученого главное"]
          answer: "Сначала ещё пришлось решить, что считать колодцем, на это ушёл месяц. Там половина — ямы с амбициями."
        - kind: reframe
          said: ["много пометок значит читала всерьез", "53 правки это норма", "на слабую работу столько времени не тратят", "замечания это не провал", "у всех главы возвращают исчерканными", "она в тебя вкладывается"]
          answer: "У неё на это, наверное, ушло всё воскресенье. И если присмотреться, штук двадцать там про запятые."
        - kind: small_step
          said: ["выпиши и эту тоже", "поставь похвалу первой в список", "повесь над столом", "ты одну пропустил, допиши", "двенадцатую страницу в рамку", "перечитывай ее перед правками"]
          answer: "Я её {пропустила|пропустил}, потому что по ней нечего исправлять. Можно внести пятьдесят третьей. Может, даже ручкой."
        - kind: validate
          said: ["53 пометки это тяжело", "ох, столько правок, руки опустятся", "неприятно получать все исчерканное", "конечно за таким хорошего не видно", "еще и перед самым сроком, сочувствую", "представляю как страшно было открывать"]
          answer: "Я {открыла|открыл} её на лестнице, там же и {села|сел}. Полей получилось больше, чем главы."
        - kind: me_too
          said: ["я тоже помню только критику", "мне научник сто правок прислал", "тоже думаю что хвалят из жалости", "у меня диплом весь красный был", "сама похвалу мимо ушей пропускаю", "на работе так же, вижу одни замечания"]
          answer: "Значит, у тебя такое же сито, в котором остаётся один песок. Со стороны и правда странный способ читать."
        - kind: explore
          said: ["а как ты собрала эту таблицу?", "сколько времени на нее ушло", "откуда данные брал", "чего тебе стоило это посчитать", "почему до тебя никто не сделал", "трудно было собирать?"]
          answer: "Одиннадцать районных архивов, на автобусах. Я {научилась|научился} разбирать земского писаря, который не признавал гласных. Пожалуй, это не совсем пустяк."
        - kind: explore
          said: ["она вообще часто хвалит?", "она из тех кто говорит приятное просто так?", "раньше хвалила?", "строгая она у тебя?", "зачем ей врать", "она склонна к комплиментам?"]
          answer: "За два года было одно «допустимо» и одна галочка. Ирина Львовна соломки не стелет. А «ни у кого» она ещё и подчеркнула."
        - kind: explore
          said: ["а что в таблице?", "что эта таблица показывает", "что ты посчитала", "что в ней нового", "чего именно ни у кого нет", "что там на двенадцатой странице"]
          answer: "Все сельские колодцы губернии, какие попали в бумаги: где стоял и какой глубины. Двести двенадцать штук. До меня сто лет писали «многочисленные»."
        - kind: explore
          said: ["а остальные пометки о чем?", "что в этих пятидесяти двух", "замечания жесткие?", "какое самое обидное", "там есть что то серьезное?", "что она просит исправить"]
          answer: "Штук двадцать про запятые, много «источник?» и один раздел переставить. Самая страшная: «И что?» Что мне тут не место, нигде не написано, я {проверяла|проверял}."
    - confides: "Я ему ещё схему {нарисовала|нарисовал}: где гардероб и к какой хранительнице не подходить. Самые спокойные полчаса за семестр."
      topics:
        - kind: reframe
          said: ["работа с архивом это тоже знания", "это не ерунда а ремесло историка", "без этого никакой науки не будет", "практика не хуже теории", "толку от бурдье если дело заказать не можешь", "просто у вас разные навыки"]
          answer: "Да, трудно строить теорию о документе, который не можешь достать из подвала. Кто-то должен знать про листок требования."
        - kind: common_humanity
          said: ["видишь, он тоже не все знает", "он так же притворялся как ты", "у каждого свой пробел", "умник тоже боялся спросить", "все что то скрывают и стесняются", "он такой же самозванец выходит"]
          answer: "Он записал на ладони. Своими глазами {видела|видел}."
        - kind: reframe
          said: ["тебе легко потому что ты умеешь", "была бы ерунда он бы сам разобрался", "он за два года не осилил", "ты обесцениваешь все что знаешь", "свое всегда кажется простым", "ему его бурдье тоже пустяком кажется"]
          answer: "В первый раз я из-за этой ерунды чуть не {ревела|ревел} в районном архиве. Видимо, ерундой всё становится в тот день, когда я это осваиваю."
        - kind: compliment
          said: ["он пришел именно к тебе", "для него ты эксперт", "значит тебя уважают", "тебе доверяют, знал что не засмеешь", "ты ему диссер спасла", "молодец что помог"]
          answer: "Он и правда прошёл мимо четырёх столов. Сказал, у меня всегда такой вид, будто я всё понимаю. Это, наверное, кивание."
        - kind: small_step
          said: ["махнитесь, ты про архив он про бурдье", "спроси его в ответ про ту шутку", "вам бы вместе заниматься", "признайся что тоже не все понимаешь", "позови на кофе и обменяйтесь", "можете друг друга подтянуть"]
          answer: "Один архив за одного француза — курс честный. Может, предложу. Он теперь вряд ли кому-то проболтается."
        - kind: validate
          said: ["грустно что ты себе ничего не засчитываешь", "устаешь наверно все время сравнивать", "обидно когда свое кажется мелким", "как же ты к себе строга", "тяжело всегда быть вторым сортом в своих глазах", "жаль что даже это не порадовало"]
          answer: "Устаю. Мне выдали совершенно хорошую минуту, а я её {уценила|уценил}, пока он шёл до своего стола."
        - kind: me_too
          said: ["мне тоже мое кажется элементарным", "сам годами стеснялся спросить простое", "я бы тоже не знала как в архиве заказать", "тоже говорю да это фигня когда благодарят", "я как этот парень, тянул до последнего", "знакомо, свои умения не считаю"]
          answer: "И ты тоже. Похоже, весь мир по вечерам шёпотом ходит друг к другу за столы."
        - kind: explore
          said: ["ты счел его глупым?", "он упал в твоих глазах?", "значит и его по ошибке взяли?", "ты его осудила за вопрос?", "что ты о нем подумал", "каково было когда он спросил"]
          answer: "Он мне впервые понравился. И мысли не мелькнуло, что его взяли по ошибке. Это правило, видимо, только для меня."
        - kind: explore
          said: ["а как заказывают дела в архиве?", "ты ему объяснила?", "что ты ответил", "а ты откуда это умеешь", "это сложно?", "долго рассказывать пришлось?"]
          answer: "Письмо с кафедры, пропуск, опись, которая врёт, требование до обеда и три дня ждать. {Училась|Учился} на своих ошибках. Рассказ занял полчаса."
        - kind: explore
          said: ["а почему он раньше не спросил?", "почему он шепотом", "как он обходился без архива", "почему ему стало неудобно", "что именно сказал арсений", "он стеснялся?"]
          answer: "Думал, все остальные с этим родились. Два года выбирал темы, для которых хватает книжек. Прежде чем спросить, за стеллаж заглянул."
    - confides: "Весь вечер кручу в голове эти два слова. А из четырёх минут не помню ничего, только что руками {махала|махал}."
      topics:
        - kind: reframe
          said: ["оба раза это был ты", "почему хорошее случайно а плохое твое", "четыре минуты тоже ты отвечала", "нечестно считать только промах", "голова то одна и та же", "удачу списываешь а провал засчитываешь"]
          answer: "Бухгалтерия странная, да. Выходит, зашёл кто-то посторонний в моём свитере, хорошо ответил и оставил меня на второй вопрос."
        - kind: reframe
          said: ["это не везение а подготовка", "знакомое попалось потому что ты много читал", "случайно 4 минуты без бумажки не говорят", "ты просто знаешь тему", "это два года работы а не удача", "везет тем кто готовился"]
          answer: "Ну да, мне два года каждый день случайно что-нибудь попадалось. С какого-то места это, наверное, уже не совпадение."
        - kind: reframe
          said: ["не знаю это нормальный ответ", "никто не знает всего", "честно признать лучше чем лить воду", "так отвечают настоящие ученые", "один вопрос ничего не перечеркивает", "профессора тоже много чего не знают"]
          answer: "Он ведь сказал, что и сам не знает, потому и спросил. Это я при пересказе почему-то опускаю."
        - kind: reframe
          said: ["для того и обсуждение", "теперь знаешь что подготовить", "лучше сейчас чем на защите", "есть время найти ответ", "тебе подарили вопрос заранее", "запиши и разберись, это же репетиция"]
          answer: "Вопрос уже на карточке, и время ещё есть. Хороший вопрос, кстати. Случись это с другим, я бы {сказала|сказал}: полезно."
        - kind: compliment
          said: ["четыре минуты без бумажки это круто", "ты отлично выступила", "я бы перед завкафедрой онемел", "по моему все прошло здорово", "видно что ты в теме, молодец", "выйти и ответить уже победа"]
          answer: "Кто-то там замер с куском торта на полпути. Мне тогда показалось, от жалости, но, может, и от интереса."
        - kind: validate
          said: ["жуткая наверно была пауза", "неприятно когда ловят при всех", "жаль что один момент все испортил", "понимаю почему это засело", "страшно так перед защитой", "стыдно было да, сочувствую"]
          answer: "Там было секунды две. Слышно, как гудит лампа, и я думаю: вот он, звук, с которым всё выясняется."
        - kind: me_too
          said: ["я на защите тоже сказал не знаю", "сама зависла на предзащите", "тоже потом кручу один неудачный ответ", "у меня так на собесе было", "я тоже все успехи на удачу списываю", "и я плавал на вопросах, ничего сдал"]
          answer: "Значит, и тебе знакома эта тишина, и ничего, живёшь. Я-то {думала|думал}, там пол открывается."
        - kind: explore
          said: ["а почему их вырыли в одно десятилетие?", "мне теперь интересно про колодцы", "и что ты ответила", "расскажи что там за история", "о чем говорил четыре минуты", "так что случилось в те годы"]
          answer: "Засуха, потом холера, а потом земство стало давать половину денег. И каждое село хотело успеть раньше соседнего. Ой, меня опять понесло."
        - kind: explore
          said: ["а какой был второй вопрос?", "как завкафедрой отреагировал", "что он сказал на твое не знаю", "кто нибудь возмутился?", "это вообще можно было знать", "что потом сказали"]
          answer: "Он спросил, кто платил за верёвки. Услышал ответ, сказал, что сам не знает, и взял торта. Никто и не заметил, что случилась катастрофа."
    - confides: "До него были файлы «ерунда» и «ерунда новая». Все сохранены в трёх местах, хотя их как бы не существует."
      topics:
        - kind: reframe
          said: ["19 страниц это уже глава", "как файл ни назови, текст есть", "все они в счет", "это полноценный черновик", "ты ее уже написала", "ничего себе наброски на девятнадцать страниц"]
          answer: "Там, положим, есть начало, середина и шестьдесят сносок. К наброскам сноски обычно не ставят."
        - kind: reframe
          said: ["не обязательно идеально", "черновик и должен быть сырым", "у настоящих аспирантов все так же", "лучше сделано чем безупречно", "она ждет рабочий текст а не шедевр", "все так пишут, криво и ночью"]
          answer: "Чужие я {видела|видел} только в переплёте. Мне казалось, они сразу такими и выходят, тёплые, с нумерацией."
        - kind: small_step
          said: ["переименуй файл", "назови его глава 3", "убери это не смотреть", "начни с названия файла", "сохрани как третья глава", "дай документу нормальное имя"]
          answer: "Это ведь два щелчка. Может, начну с «глава три вроде бы», а хвост уберу при дневном свете."
        - kind: small_step
          said: ["отправь как есть", "пусть научрук сама оценит", "пошли ей с одним вопросом", "покажи, это ее работа помогать", "скинь завтра и не мучайся", "сдай черновик, она подскажет"]
          answer: "Спрошу, держится ли середина. Это отправить легче, чем «скажите, пожалуйста, существую ли я»."
        - kind: small_step
          said: ["верни доказывает", "хватит смягчать", "пиши уверенно", "отчасти позволяет предположить ахах, смелее", "доверяй своим выводам", "не прячься за оговорками"]
          answer: "Ещё один заход, и было бы «не исключает возможности намекнуть». А оно вообще-то именно доказывает. Верну как было."
        - kind: validate
          said: ["час ночи и дедлайн, жесть", "ты вымоталась, ночью все кажется плохим", "страшно показывать, понимаю", "столько труда и все как не в счет, обидно", "хватит на сегодня, глаз замылился", "мучительно сомневаться в каждом слове"]
          answer: "Я над этой фразой с половины двенадцатого. В такое время мне и собственная фамилия кажется недостаточно обоснованной."
        - kind: me_too
          said: ["у меня диплом назывался бред финал", "я тоже каждое слово смягчаю", "сам щас сижу над курсовой", "тоже боялась отправлять главу", "мне мои тексты тоже кажутся ненастоящими", "так же писал и защитился"]
          answer: "И у тебя так. Интересно, какая часть библиотеки начиналась с файла, названного извинением."
        - kind: explore
          said: ["а чего там не хватает?", "чем это отличается от главы", "сколько страниц надо", "что осталось до пятницы", "что было бы у настоящего аспиранта", "о чем эти 19 страниц"]
          answer: "Она просила страниц двадцать о том, кто платил за рытьё. Не хватает последнего абзаца. Ну и, по ощущениям, другого автора."
        - kind: explore
          said: ["чего ты боишься?", "что она скажет в худшем случае", "почему они не в счет", "почему не смотреть?", "что мешает назвать это главой", "что будет если отправишь"]
          answer: "Пока это наброски, они не могут быть плохой главой. Боюсь услышать: «И это всё?» Хотя обычно она говорит: «См. пометки»."
        - kind: explore
          said: ["какой один вопрос ты бы ей задала?", "о чем спросишь научрука", "в какой части ты меньше всего уверен", "что напишешь в письме", "о чем хочешь узнать ее мнение", "с каким вопросом отправишь"]
          answer: "Держится ли середина, где я от смет перехожу к тому, чего хотели сами крестьяне. А ведь это настоящий вопрос. Мне и правда интересно, что она ответит."
  life:
    - kind: explore
      said: ["о чем диссертация?", "почему колодцы", "ты на кого учишься", "расскажи про свою тему", "какая специальность", "как ты тему выбрала"]
      answer: "История. Кто, когда и на чьи деньги рыл колодцы в одной губернии. У бабушки был колодец под крышкой, и заглядывать мне не разрешали."
    - kind: explore
      said: ["какая у тебя научрук?", "ты ей говорил что чувствуешь", "она считает что ты отстаешь?", "руководитель поддерживает?", "может с научной поговорить", "она тобой довольна?"]
      answer: "Ирина Львовна сухая, справедливая и читает каждое слово. Говорит, иду по графику. Про это всё я молчу, чтобы не подать ей идею."
    - kind: explore
      said: ["много осталось писать?", "когда сдавать", "успеваешь?", "сколько всего глав", "на каком ты этапе", "перенести срок нельзя?"]
      answer: "Всего четыре главы, сдавать в конце семестра. Две есть, последняя короткая. На бумаге успеваю, отсрочку не {просила|просил}."
    - kind: explore
      said: ["тебе есть с кем поговорить?", "родители знают как тебе?", "друзья в аспирантуре есть", "кто тебя поддерживает", "ты кому нибудь признавалась", "а дома что говорят"]
      answer: "Мама уже всему посёлку сказала, что я без пяти минут кандидат, ей нельзя. В общежитии что-то подозревают и оставляют мне котлеты."
    - kind: explore
      said: ["тебе самой тема нравится?", "любишь свое дело?", "что в работе самое интересное", "тебе это в кайф вообще", "не жалеешь что пошел в науку", "бывает что работа радует?"]
      answer: "Когда есть только я и папка, которую сто лет не развязывали, мне совершенно хорошо. Трудности начинаются с живыми людьми."
    - kind: compliment
      said: ["ты защитишься", "ты настоящий исследователь", "я бы почитала твой диссер", "ты умнее чем думаешь", "все получится, будущий кандидат", "верю в тебя и твои колодцы"]
      answer: "Очень тянет объяснить, как тебя ввели в заблуждение. Попробую просто сказать спасибо и до утра ничего не добавлять."
