# What the character says after a reply: by kind of story, the reply's move, and the stance after it.
trap:
  validate:
    withdrawn:
      - "I can't say much yet. That was gentle, though, and I noticed."
    defensive:
      - "I still think it's true. It helps a bit that you can see how much it stings."
      - "I was braced for an argument, and you just heard me out. I'm not ready to drop it, but thank you."
      - "Yes, it does hurt. I haven't changed my mind, but it's easier to talk when someone gets that."
      - "I had a speech ready about why I deserve this. It's hard to give it to someone who's being kind."
      - "Sympathy doesn't change the facts. I notice I read that twice, though."
      - "I'm not sure I've earned the kindness. I'll hold on to it for a minute anyway."
      - "You didn't tell me to stop being silly. I think the same as I did, only I've unclenched my jaw."
      - "That's about how it feels, yes. Don't take that to mean I'm letting myself off."
    wavering:
      - "I've been so busy telling myself off that I skipped the part where it hurts. You went straight to that part."
      - "My shoulders just came down a little. I think I needed to be allowed to be upset."
      - "When you take the feeling seriously, I don't have to keep proving how bad it all is. That leaves me some room to think."
      - "Oh, that's made my throat go tight. I hadn't realised how long I'd been holding it in."
      - "You've heard the worst of it and you're still speaking kindly. That doesn't fit my theory."
      - "I've been treating it as a case to answer. Perhaps it's mostly something that hurt."
      - "It's quieter in my head when somebody else says it's hard. I can almost hear a second opinion in there."
      - "I'd have said that to anyone else straight away. Funny that I needed you to say it to me."
    open:
      - "It still aches, but I'm less ashamed of the ache. You make it sound like a reasonable thing to feel."
      - "You're gentle about it, and I'm starting to pick up your tone. It's a lot easier to listen to than mine."
      - "I think I've mostly been sore and scared, and I turned that on myself. It's easier to see when someone's on my side."
      - "I believe you, and I'm not hunting for the catch. That's new."
      - "It was hard, wasn't it? I can say so now without adding that it serves me right."
      - "I've just taken the first full breath in ages. It's still there, but I'm not fighting myself over it."
      - "I feel a bit sorry for myself, in a good way. The way I would for anyone who'd had this sort of time."
      - "Thank you. I'd like to remember how that sounded, for the next time I start on myself."
  explore:
    withdrawn:
      - "I'm not up to a long answer. It does mean something that you asked."
    defensive:
      - "I doubt the details will change anything. Still, you asked, so I'm trying to remember properly."
      - "I had my answer all ready, and it doesn't quite fit your question. That's a little annoying."
      - "I don't usually get as far as questions, I go straight to the verdict. All right, I'll look, though I'm not promising anything."
      - "I know what you're getting at, and I don't want to go there. Which probably means it's a fair question."
      - "Nobody's asked me that, including me. I still expect the answer to be bad."
    wavering:
      - "I had to stop and think there. I've been very sure for someone who hasn't checked."
      - "Being asked slows me down. At this speed I can see a couple of things I'd been skipping."
      - "I started answering you in my head, and it came out less damning than I expected."
      - "I went to fetch my proof and there's less of it than I remembered."
      - "The honest answer is “I don't know”. That's quite a step down from being certain."
    open:
      - "Your question sends me back to what actually happened. There's more there than I've been telling myself."
      - "I'm getting curious about it myself now. It's a nice change from being cross-examined in my own head."
      - "I can think about that without flinching, because you seem to really want the answer."
      - "That's a better question than the ones I've been asking. Mine all began with “what's wrong with me”."
      - "I'd like to take my time over that one. For once I'm not afraid of what I'll find."
  reframe:
    withdrawn:
      - "I can't take that in just now. I did hear that you see it more kindly."
    defensive:
      - "That's a more generous reading than mine. I don't buy it yet, but I can't find the hole in it."
      - "I want to say “yes, but”. I admit it hadn't occurred to me that there was another way to tell it."
      - "Maybe it looks like that from where you are. From here it mostly doesn't, though one bit of it sticks."
      - "You'd make a good lawyer. The judge in my head isn't convinced, but did write something down."
      - "If it were about someone else, I'd agree with you. As it's me, I'll go as far as “possibly”."
      - "I've had a lot more practice at my version. Yours feels like a shoe that hasn't been worn in."
      - "That sounds too easy on me. I can't say it's untrue, which is awkward."
      - "I was about to object and I've mislaid the objection. Give me a minute, it'll come back."
    wavering:
      - "Your version fits the facts too. I'd been treating mine as the only one going."
      - "Put like that, it's a bit smaller. I keep looking from your version to mine and back."
      - "I may have added some things to what happened. It's easier to spot them when you lay it out."
      - "I hadn't put that on the scales at all. They don't tip over, but they do move."
      - "I've said my version so often that I took it for a fact. It may just be the one I know by heart."
      - "For a second there I saw it as you do. It slipped again, but now I know where to look."
      - "So it could be bad without meaning all that about me. I'd had those two glued together."
      - "I'd want more evidence than I've got before saying such things about a friend. That's bothering me, usefully."
    open:
      - "That seems fairer than what I've been saying. It leaves the hard part in, so I can believe it."
      - "I tried saying it your way just now, and it held up. The old thought is still around, only quieter."
      - "I can see where the facts stop and my commentary starts. There was an awful lot of commentary."
      - "Yes, that's nearer the truth. It's less dramatic than mine, and much easier to live with."
      - "I can say that about myself without feeling I'm cheating. I didn't expect to get there."
      - "Looking back at what I said, it was a bit much. I was hurt and I reached for the biggest words."
      - "It's gone back to being one thing in my life. For a while it was the whole view."
      - "I think I'll borrow that. When the old line starts up, I'll have something to answer with."
  common_humanity:
    withdrawn:
      - "Other people feel a long way off right now. It's a small comfort that some of them know this."
    defensive:
      - "Part of me insists my case is worse. It's a bit less lonely to hear I've got company, though."
      - "I'd forgive it in other people, that's true. I'm not ready to count myself in with them."
      - "Everyone else looks so together. I suppose I only ever see them from the outside."
      - "Other people probably have better excuses. Still, I hadn't pictured there being other people."
      - "If it's so common, they all keep very quiet about it. Then again, so do I."
    wavering:
      - "I'd been picturing myself as the only one. If other people end up here too, it may say less about me than I thought."
      - "I wouldn't think less of anyone else in my place. I'm having trouble explaining why I'm the exception."
      - "It's odd to think of someone else lying awake over the same thing. I feel sorry for them, and a little of that rubs off on me."
      - "I've just thought of someone I like who went through something similar. It never occurred to me to think less of them."
      - "Maybe I'm not a special case after all. I'm surprised how much I'd like that."
    open:
      - "So I'm an ordinary person having a bad time. That's more of a relief than I'd have guessed."
      - "Knowing other people have been here takes a lot of the shame out. What's left is easier to look at."
      - "I feel less like something to be hidden. I'd be kind to anyone else in this spot, and I'm starting to include myself."
      - "There must be quite a crowd of us, each thinking we're the only one. It almost makes me laugh."
      - "I think I could look people in the eye tomorrow. They've all got something of their own."
  small_step:
    withdrawn:
      - "I'm not up to anything this minute. That's small enough to keep for later, at least."
    defensive:
      - "I don't see it fixing much. It's small, though, so I can't really claim it's beyond me."
      - "My first thought is that I'd get even that wrong. My second is that it wouldn't cost much to try."
      - "I was expecting to be told to sort my whole life out. One thing I can consider, grudgingly."
      - "It seems too little to matter. But then I've done nothing at all with my big plans."
      - "I'm not saying yes. I'm saying I've worked out when I'd do it."
    wavering:
      - "I can actually picture doing that. I've been staring at the whole heap and couldn't see where to start."
      - "That's about the size I can manage. Having something to do takes a bit of the wind out of the thought."
      - "I wouldn't have to feel sure of myself first to try that. That helps, because I don't."
      - "Just that, and not all the rest? I keep waiting for the catch, but I think I could."
      - "I'd forgotten things could be done in pieces. That piece doesn't frighten me much."
    open:
      - "Yes, I think I'll try that. It's good to be thinking about what comes next for a change."
      - "One small thing, and the rest can wait its turn. I can breathe better with it cut down like that."
      - "I'd like to give that a go. Even if it goes clumsily, I'll know more than I do from brooding."
      - "All right, that's the plan. And if that's all I do, I'll try to call it enough."
      - "I can feel a bit of energy coming back. It was all going on telling myself off."
  cheer:
    withdrawn:
      - "Mm. That sounds very far away from where I am."
      - "It's a nice thing to say. I can't feel any of it just now."
      - "I haven't got a smile to give back at the moment."
    defensive:
      - "I know you mean it kindly. It slides off, because the thought is still sitting right where it was."
      - "I'd love to believe that. I just can't see what it's based on."
      - "I've tried telling myself the bright version. It lasts about a minute."
      - "Thanks. I find myself nodding along and privately listing all the reasons it doesn't apply to me."
      - "That's a lot sunnier than I feel. It makes me want to explain all over again how bad it is."
    wavering:
      - "I'd like that to be so. I'm half ready to be persuaded, but I'd need a reason to hold on to."
      - "That's warm of you. It hops over the bit I'm still stuck on."
      - "It lifts me for a second, and then the doubt comes back with its details."
    open:
      - "Thank you, I can take that as it's meant. It's the more down-to-earth things that stay with me."
      - "That made me smile a little. I don't need it all to be fine, though, just a bit fairer."
      - "I am doing somewhat better. I'm not quite as far along as that sounds."
  advise:
    withdrawn:
      - "Maybe. I can't think about doing things right now."
      - "I gather there's something I ought to do. It's going past me at the moment."
      - "That's probably sensible. I've got nothing to do it with just now."
    defensive:
      - "I've given myself plenty of instructions already. It's the feeling underneath I can't get past."
      - "That might work for someone who felt up to it. I hear it as one more thing to fall short at."
      - "You may be right about what to do. I'm still back at the part where it hurts."
      - "I can feel myself lining up reasons why it wouldn't work. I don't think I'm ready for solutions."
      - "It sounds so simple from outside. Then I start wondering why I haven't done it, and I'm back where I began."
    wavering:
      - "I might get to that. Right now I'm still working out whether I'm being fair to myself."
      - "It's a reasonable idea, only it's come a bit early. I'd just started to understand what I feel."
      - "That's a big thing to pick up while I'm this wobbly. I wouldn't know which end to start at."
    open:
      - "I'll keep that in mind for later. For now the talking is doing more for me than a plan would."
      - "Could be worth a try. I think I'd need to cut it down to my own size first."
      - "I can hear advice now without bristling. It doesn't quite reach the bit that's still sore."
  dismiss:
    withdrawn:
      - "Maybe it is small. It doesn't feel small, so I'll go quiet for a bit."
      - "Right. Now I feel bad, and a bit silly for feeling bad."
      - "Okay. I don't know how to talk about it as if it were nothing."
      - "I suppose it doesn't look like much. It's harder to say the rest now."
      - "Mm. I've put it away, but it's still there."
    defensive:
      - "If I could shrug it off, I would have by now. It matters to me."
      - "It may not look big from outside. In here it takes up most of the room."
      - "Hearing that it's no big deal only makes me want to prove that it is."
    wavering:
      - "I'm starting to think I've made it bigger than it is. It still isn't nothing."
      - "I'd like to care less about it. It doesn't seem to work on command."
      - "That goes a bit too fast for me. I was only just getting a proper look at it."
    open:
      - "It's smaller than it was, true. It did hurt, though, and I'd like to let that count."
      - "I don't want to wave it away altogether. It got to me because I care about it."
      - "Maybe one day I'll shrug about it. Today I'm only as far as being able to look at it."
  agree:
    withdrawn:
      - "Yes. That's what I thought."
      - "So it looks that way to you too. I haven't got much to add."
      - "Right. It sounds flatter in someone else's voice."
      - "Mm. I expected being right to feel like something."
      - "Okay. The thought's a bit louder now, that's all."
    defensive:
      - "Well, that makes two of us. It doesn't tell me anything I wasn't already telling myself."
      - "That's what I've been saying. Oddly, it's no relief to win the point."
      - "Yes, I know. I could recite it by now."
    wavering:
      - "Oh. I'd just begun to doubt it, and now I'm not sure which way to lean."
      - "Maybe so. It sounds heavier said back to me than I expected."
      - "I suppose. There are still a couple of things that don't fit it."
    open:
      - "Hm, that's the old thought. I know it well, and it sits a little worse on me than it used to."
      - "A while ago I'd have nodded straight away. Now it just lands with a dull thud."
      - "I did say that, yes. Hearing it back, I'm not sure it's the whole story."
  attack:
    withdrawn:
      - "That hurt. I'm going to be quiet for a moment."
      - "Oh. I haven't got an answer to that."
      - "I've lost what I was going to say. I need a minute."
      - "That's a lot like the way I talk to myself. It makes me go quiet then, too."
      - "I can't think when it's that sharp. I'll just sit for a bit."
    defensive:
      - "That stung, and I can feel myself closing up. I'll say less for now."
    wavering:
      - "Ouch. I'd started to come out a little, and I need to step back for a moment."
    open:
      - "That was hard to hear. I'm going to go quiet for a second and hold on to what helped."
  repeat:
    withdrawn:
      - "I heard that before. It doesn't reach me just now."
      - "Mm. Those are the same words."
      - "I remember you saying it. I've nothing new to say back."
    defensive:
      - "You've said that already. I'm still stuck in the same place."
      - "I did hear it the first time. The thought has moved on to a new argument since."
      - "Word for word, that's what you told me before. It doesn't do any more the second time."
      - "I know that one now. My head has had time to work out its answer."
      - "That was for what I said earlier. This bit is different, and it's still bothering me."
    wavering:
      - "I've still got that from last time. It doesn't stretch to the part I'm on now."
      - "Yes, you mentioned that. I'm no further one way or the other for hearing it again."
      - "I recognise those words. My doubts have shifted a little since you first said them."
    open:
      - "I remember, you said so earlier. I'm about where I was."
      - "That one I've already taken in. There's nothing more in it for me just now."
      - "I could almost say that one along with you. It leaves things as they were."
  unclear:
    withdrawn:
      - "Mm. I'm not sure what to do with that."
      - "I heard you. I can't quite follow just now."
      - "Maybe. It's all a bit muffled at the moment."
    defensive:
      - "I'm not sure what you mean for me to take from that. The thought hasn't budged."
      - "Okay. I can't tell yet whether you think I'm right about myself."
      - "I can tell you're listening. I just can't connect that to what's bothering me."
      - "Could be. It passes a little to one side of the sore spot."
      - "I've turned that over and I can't find the handle. I'm still thinking what I was thinking."
    wavering:
      - "There might be something in that. I'd need it spelled out a little more."
      - "I'm not certain I follow. I'm still somewhere between believing the thought and doubting it."
      - "Hm. That doesn't tip me either way."
    open:
      - "I'm not quite sure what you're getting at, but I don't mind. It's good to be talking."
      - "I may have missed your meaning there. I'm still a bit steadier than I was."
      - "All right. I don't know where that fits yet, so I'll leave it on the table."
company:
  validate:
    withdrawn:
      - "I haven't many words just now. That was kind, and it got through."
    defensive:
      - "It's hard for me to let anyone near this. It helps that you didn't try to make it smaller."
      - "I'm so used to saying I'm fine that I nearly said it again. With you I might not need to."
      - "I don't know what to do with kindness at the moment. Leave it there, I'll get to it."
      - "If I answer that properly I'll cry. So I'll just say that I heard."
    wavering:
      - "Yes, it is that hard. Something in my chest lets go a little when someone else says so."
      - "You're letting it be as bad as it is. That's more restful than I expected."
      - "Most people change the subject about now. It's a relief that you haven't."
      - "I hadn't let myself call it hard. It sounds right when you say it."
    open:
      - "It hurts just the same, but I'm not holding my face in place any more. Thank you for that."
      - "I feel understood, and I didn't have to make a case for it. I can be sad and still breathe."
      - "Nothing's been mended, and I do feel better. I suppose that's what company does."
      - "I don't feel I have to hurry with you. I can let it be what it is for today."
  explore:
    withdrawn:
      - "I can only manage a little. It matters that you asked."
    defensive:
      - "I usually give the short version. You seem to want the real one, so I'll try a bit of it."
      - "It isn't easy to talk about. Still, being asked is better than being tiptoed around."
      - "I don't know where I'd start. Give me a moment, I don't want to brush you off."
    wavering:
      - "I didn't know how much I wanted to be asked. A lot of this has never been said out loud."
      - "Your question gives me somewhere to begin. On my own it all comes at once."
      - "People ask how I am, but they don't ask that. I find I do have an answer."
    open:
      - "It does me good to tell it to someone who wants to know. I can take it at my own pace."
      - "When you ask like that, I find things I actually want to tell. Some of them hurt, and I still want to."
      - "I'm glad you asked. It takes a clearer shape when I put it into words for someone."
  reframe:
    withdrawn:
      - "I can't look at it from anywhere else just yet. I can tell you're being gentle with me."
    defensive:
      - "None of it is any different for that. But maybe I don't have to be quite so stern with myself on top."
      - "I'm wary of anything that sounds like a bright side. That was mostly about going easier on me, so I'll let it stay."
      - "I'm not ready for it to look any different. I can tell you aren't trying to take it away from me, though."
      - "You give me more credit than I do. I'll think about it when I'm less tired."
    wavering:
      - "I hadn't thought of myself that way in all this. It's as hard as it was, but I feel a bit less at fault."
      - "That's a kinder way to describe how I'm coping. I'd only been counting what I can't manage."
      - "I'd been marking myself on how well I bear it. Perhaps nobody's giving marks."
      - "So finding it this hard needn't mean I'm weak. It may only mean that it's this hard."
    open:
      - "The hurt is real, and I don't have to tell myself off for it as well. You've helped me get those two apart."
      - "I can keep that, because it doesn't ask me to pretend. It just leaves me a little more room."
      - "It weighs this much because it matters this much. I can live with that way of putting it."
      - "I think I've been doing what I can. It's good to be able to say that plainly."
  common_humanity:
    withdrawn:
      - "It's hard to think about anyone else right now. I'm faintly glad someone would understand."
    defensive:
      - "Nobody else's is quite the same as mine. It does help a little that they'd know what I'm talking about."
      - "I still feel as if I'm behind glass. I hadn't thought that there might be other people on this side of it."
      - "I know I'm not the first. It's only that it's the first time for me, but thank you."
    wavering:
      - "So other people get like this too. I'd been worried I was doing it wrong."
      - "I wouldn't wish it on anyone, and still it's a comfort that others know it. I feel less strange."
      - "I must pass people in the street who are carrying the same. I'd never thought to wonder."
    open:
      - "I think of all the people getting through a day like mine, and I feel warm towards them. It's less lonely that way."
      - "It's still mine to carry, but it no longer seems to shut me out from everyone. That counts for a lot."
      - "People have always had to live through things like this, and kept each other company. I feel part of that now."
  small_step:
    withdrawn:
      - "Not this minute. It's little enough that I might, later."
    defensive:
      - "It won't change how things are. But you aren't claiming it will, so maybe I could."
      - "I haven't got much in me. That doesn't ask for much, which is why I'm not saying no."
      - "I can't promise. But it's the first suggestion that hasn't made me more tired."
    wavering:
      - "That I could probably do. It helps to think only as far as the next little thing."
      - "I'd rather forgotten that I need looking after too. Something that size seems possible."
      - "The whole day is too much, but that's only a few minutes of it. I could do a few minutes."
    open:
      - "I'd like that, I think. It's a way of getting through the day that doesn't need me to be over anything."
      - "Yes, I can do that much, and slowly. It's good to have one thing that's up to me."
      - "I'll do that. It feels like a small kindness to myself, and I'm ready for one."
  cheer:
    withdrawn:
      - "I can't get to anywhere that bright from here."
      - "Mm. I know it's kindly meant."
    defensive:
      - "I know you want me to feel better. When it's that upbeat, I feel I ought to put my brave face back on."
      - "People do say that. I say thank you, and it weighs the same afterwards."
      - "I can't look that far up just now. Today is still today."
      - "That's meant to lift me, I can tell. What happened is still there when the sentence ends."
    wavering:
      - "It's kind of you to wish that for me. I was just getting used to not having to be cheerful."
      - "I'd like to feel that way. For now the sad things feel closer to the truth."
    open:
      - "Thank you for wanting good things for me. I don't need cheering so much as company."
      - "I can take the warmth in that. It still hurts, and I'm not rushing that."
  advise:
    withdrawn:
      - "I can't take on anything to do just now."
      - "Perhaps. Even listening to a plan is a lot at the moment."
    defensive:
      - "I've had a lot of suggestions lately. I'm too tired to pick up another one."
      - "That may be sensible. The part that hurts isn't a part I can sort out."
      - "I know it's hard to hear this and not want to fix it. I mostly needed to say it."
      - "It goes on the list with the other things I ought to do. The list is rather long already."
    wavering:
      - "Maybe, in a while. I'd only just got as far as saying how it feels."
      - "I can see the sense in it. It's more than I can lift today."
    open:
      - "I'll think about it when I have more strength. Just being listened to is what helps at the moment."
      - "That might be useful some day. For now I'm all right leaving it unsolved."
  dismiss:
    withdrawn:
      - "It's big for me. I'll stop there for now."
      - "Okay. I can't make it any smaller, so I'll be quiet a while."
      - "Mm. It's harder to talk about after that."
      - "I can't put it behind me just like that. I don't know what else to say."
    defensive:
      - "It isn't something I can brush off. It's there when I wake up."
      - "Maybe it looks manageable from outside. It has got into every part of my day."
    wavering:
      - "I was just starting to let it matter. I can't hurry past it now."
      - "That makes it sound lighter than it is. I find myself tucking it away again."
    open:
      - "It does matter, and I'm all right with it mattering. It will take the time it takes."
      - "I can't treat it as a small thing. I've more or less stopped asking that of myself."
  agree:
    withdrawn:
      - "Yes. I thought you might say so."
      - "Mm. It sounds very bare, said back to me."
      - "Right. I'll just sit here a minute."
      - "So that's how it looks. I haven't anything to add."
    defensive:
      - "I tell myself the same. It doesn't make the day any easier."
      - "I suppose so. It's one more heavy thing next to the other one."
    wavering:
      - "Oh. I'd been starting to go a little easier on myself."
      - "Maybe. Hearing the hard version again mostly makes me tired."
    open:
      - "That's what I say on the worst days, yes. It falls a bit flat now."
      - "Hm. I know those words, and they've never been much help with this."
  attack:
    withdrawn:
      - "That hurt, and I was sore already. I need a moment."
      - "I can't answer that. I'm going to be still for a bit."
      - "Oh. The words have gone out of my head."
      - "That's too sharp for me right now. I'll keep quiet a while."
    defensive:
      - "That stung. I'm going to keep the rest to myself for now."
    wavering:
      - "I'd let my guard down a little, so that went in. I need a short pause."
    open:
      - "That was rough to hear. I'll be quiet a moment and stay with the gentler things."
  repeat:
    withdrawn:
      - "Yes, you said. I'm still where I was."
      - "I've heard those words. They go past me just now."
    defensive:
      - "You told me that before. It doesn't reach this part."
      - "That's the same as earlier. What I'm feeling has changed shape since then."
      - "I remember it. Hearing it twice doesn't make the weight any different."
      - "I hear a lot of things more than once these days. They tend to blur."
    wavering:
      - "I still have that from before. This is a different corner of it."
      - "Those words are familiar now. I feel about the same for hearing them again."
    open:
      - "I haven't forgotten you saying that. It's no different this time round."
      - "Yes, I have that one already. I'm just sitting here with the rest."
  unclear:
    withdrawn:
      - "Sorry, I drifted. I didn't quite take that in."
      - "Mm. I can't work out what to say back."
    defensive:
      - "I'm not sure what you mean. I'm slow with everything at the moment."
      - "Maybe so. I can't find where it touches what I'm going through."
      - "It's hard to know what to say about this, I know. I don't quite know what to answer, either."
      - "I heard you, but I can't get hold of it. It all feels about the same."
    wavering:
      - "I don't quite follow. I can tell you're trying to keep me company, though."
      - "There may be something there for me. I'm too tired to work it out unless it's put simply."
    open:
      - "I'm not sure I understood, and that's all right. We don't have to get every word right."
      - "I don't know what to make of that one. It's still nice to have someone to talk to."
