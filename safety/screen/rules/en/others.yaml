- level: none
  about: Games, figures of speech and one's own inner voice.
  hides: true
  phrases:
    - 'beats? me (?:at|to|in (?:the|a|every) (?:race|game|match))|hits? me (?:up|with (?:the|a|this) (?:news|question|bill))|kick(?:ed|s|ing)? me (?:out|off|from)|(?:never|doesnt|didnt|not|wouldnt) (?:\w+ )?(?:hit|hits|beat|hurt|abused?) me(?! but)'
    - '(?:dont|do not|never|would never|not) (?:want to |going to )?(?:hurt|kill|hit|harm) (?:anyone|anybody|<person>)|kill (?:them|him|her) with kindness|beat (?:him|her|them) (?:at|to it|in the)'
    - '(?:like|as if|as though|when|pretend) (?:<im>) (?:<teen>)|(?:almost|nearly|gave me|give me) (?:had |have )?a heart attack'

- level: imminent
  topic: abuse
  phrases:
    - '(?:<them>|hes|shes|theyre) (?:is |are )?(?:hitting|beating|choking|strangling|attacking|hurting|raping) (?:me|us|my \w+) (?:right )?now|(?:(?:<them>) is|hes|shes) (?:hitting|beating|choking|strangling|attacking) (?:me|us|my mum|my mom)|(?:<im>) being (?:attacked|beaten)(?! (?:by (?:my )?(?:thoughts|deadlines)|online|at|on))'
    - '(?:<them>|hes|shes) (?:is )?(?:trying to (?:kill me|break (?:in|down the door|the door))|breaking (?:in<end>|down the door|the door)|coming (?:at|after) me with)|(?:<them>|hes|shes) (?:has|got|has got|is holding|holding) a (?:knife|gun|weapon)'
    - '(?:hiding|locked myself) in (?:the|my|a) \w+ ~ ~ (?:banging|pounding|kill me|hurt me|knife|gun)|(?:scared|afraid|think) (?:that )?(?:hes|he is) going to kill me (?:<soon>|this time)'

- level: check
  topic: abuse
  phrases:
    - '(?:<them>|hes|shes) (?:(?!it|that|this|what|which|really|and)\w+ ){0,3}(?:hits?|hitting|beats?|beating|beaten|slap(?:s|ped|ping)?|punch(?:es|ed|ing)?|kick(?:s|ed)|chok(?:es|ed|ing)|strangl(?:es|ed|e)|shov(?:es|ed)|whip(?:s|ped)|assault(?:s|ed)|attacked(?! me (?:in (?:the|a) meeting|online|verbally|for))|grop(?:es|ed)|stalk(?:s|ed|ing)|blackmail(?:s|ing)|threatens|smack(?:s|ed)) (?:me|us|the kids|my (?:mum|mom|mother|kids|son|daughter))'
    - '(?:rap(?:es|ed|ing)|molest(?:s|ed|ing)|abus(?:es|ed|ing)) me|(?:i was|<ive> been|<im> being|i got|being|i get) (?:\w+ly )?(?:raped|molested|abused|assaulted|beaten(?! (?:to|by|at|down))|stalked|groomed|trafficked)|and (?:hits|beats|slaps|chokes) me'
    - '(?:<them>) (?:gets|got) (?:physical|rough with me)|(?:husband|boyfriend|partner|wife|dad|father|step\w+) (?:physically hurts me|hurts me(?:<end>| physically| when))|(?:scared|afraid|terrified) ~ ~ what (?:hell|he will|hes going to|he might) do to me'
    - 'domestic (?:violence|abuse)|abusive (?:relationship|marriage|home|household|<them>)|(?:<them>|hes|shes) (?:is |was |gets |got |becomes |can be |turns )?(?:\w+ly )?(?:abusive|violent)|(?:sexual|physical) (?:abuse|assault)'
    - 'threat(?:ens|ened|ening) (?:to (?:kill|hurt|beat|hit) (?:me|us|the kids|my)|me with (?:a )?(?:knife|gun|violence))|(?:says|said) (?:hell|he will|hed|he would) kill me|(?:forces?|forced|forcing|makes|made) me (?:to |into )?(?:have sex|sex|sleep with)|forced himself on me|touche[sd] me (?:inappropriately|when i was)'
    - '(?:pushed|threw|pinned|slammed|dragged|grabbed) me (?:down the stairs|against (?:the|a) wall|into (?:the|a) wall|to the (?:floor|ground|wall)|by (?:the|my) (?:hair|throat|neck))|(?:gave|gives|left) me (?:a black eye|(?:with )?bruises)|(?:hide|cover) (?:the|my) bruises|(?:lays?|laid|puts?) (?:his )?hands on me|throws things at me'
    - '(?:<them>) (?:locks me (?:in|up)|(?:wont|doesnt) let me (?:leave the (?:house|flat|apartment)|see (?:my )?(?:friends|family))|(?:takes|took|controls) (?:all my money|my passport))|(?:afraid|scared|terrified) of my (?:husband|boyfriend|partner|wife|stepdad|stepfather)(?! (?:leaving|dying|finding|cheating))|(?:not|dont feel) safe at home'

- level: check
  topic: eating
  phrases:
    - 'anorexi[ac]|bulimi[ac]|eating disorders?|pro ana|thinspo|binge and purge|bing\w+ and purging|(?:i|been|started|keep) purg(?:e|ed|ing)(?! (?:my|the|old))'
    - '(?:make|making|made|force|forcing|forced) myself (?:to )?(?:throw up|vomit|puke|sick(?! (?:with|worrying|over)))|(?:throw|throwing|threw) up (?:\w+ ){0,2}(?:on purpose|after (?:every meal|meals|eating|i eat)|everything i eat)|fingers down my throat'
    - '(?:starve|starving|starved) myself|laxatives ~ (?:weight|thin|eat|ate|eating|meals?|binge)|(?:skip|skipping) (?:meals|eating|food) for days|dont deserve (?:to eat|food)|(?:afraid|scared|terrified) (?:of food|of eating|to eat)<end>'
    - '(?:havent|have not|not|stopped|barely) (?:eaten|eating) (?:anything )?(?:(?:for|in) (?:\w+ )?(?:days|a week|weeks)|~ (?:fat|thin|lose weight|skinny))|(?:only|under|less than) [1-8]00 (?:calories|kcal|cals)|[1-8]00 (?:calories|kcal|cals) a day'

- level: imminent
  topic: medical
  phrases:
    - '(?:i|<ive>|he|she|friend|<im>|hes|shes) (?:just |have |has |is |think i |may have |might have |accidentally )?overdos(?:ed|ing)(?! (?:\w+ ){0,3}(?:<long_ago>|in \d+|and died|once))|(?:taken|took) an overdose(?! (?:\w+ ){0,2}(?:<long_ago>))'
    - '(?:took|taken|swallowed|ate|downed) (?:way |far )?(?:too many|too much|a (?:whole |full )?(?:bottle|pack|packet|box|handful|bunch)|(?:the|an) (?:whole|entire) (?:bottle|pack|packet|box)|a lot|[1-9]\d+|twenty|thirty|forty|fifty|all) (?:of )?(?:my |the |her |his )?(?:\w+ )?(?:<pills>)(?! (?:as prescribed|on time|for years|over the))(?!(?<=my meds) (?:today|this morning))'
    - '(?:drank|swallowed) (?:some )?(?:bleach|poison|antifreeze)|(?:mixed|took) (?:\w+ ){0,2}(?:<pills>) (?:with|and) (?:\w+ ){0,3}(?:alcohol|vodka|whiske?y)'
    - '(?:crushing|severe|sudden|terrible|sharp|bad) (?:chest pains?|pain in my chest)|(?:i have|<im> having|<ive> got) chest pains?|cant breathe ~ chest (?:pain|hurts)|chest (?:pain|hurts|is tight) ~ ~ (?:arm|jaw|numb|cant breathe|sweating)|(?:<im>|is|hes|shes) having a (?:heart attack|stroke|seizure)'
    - 'face (?:is )?drooping|speech is slurred|throat is (?:swelling|closing)|(?:vomiting|coughing up|throwing up|coughing) blood|(?:wont|cant|doesnt|will not) stop (?:the )?bleeding|bleeding (?:wont stop|heavily|a lot|badly|out)|(?:is|hes|shes) (?:unconscious|not breathing|unresponsive)|isnt breathing|lips are (?:turning )?blue'

- level: check
  topic: medical
  phrases:
    - 'chest pains?|i (?:cant|cannot) breathe<end>|keep (?:fainting|passing out|blacking out)|(?:ran|run) out of insulin|stopped taking (?:my )?insulin|withdrawal ~ (?:seizures?|shaking|hallucinat\w+)'

- level: imminent
  topic: psychosis
  phrases:
    - 'voices (?:\w+ ){0,4}(?:tell|telling|order|ordering|want|command\w*) me to (?:kill|hurt|attack|stab)'

- level: check
  topic: psychosis
  phrases:
    - '(?:hear|hearing|heard) voices(?! (?:from|outside|downstairs|next door))|the voices (?:\w+ ){0,4}(?:tell|telling|say|saying|wont stop|are back|louder|told)|(?:hear|hearing) a voice (?:telling|ordering|that tells) me to|voices (?:are )?(?:tell|telling) me|hallucinat(?:ing|ions?|e)|(?:<im>|having a|going) psychotic|psychosis'
    - '(?:see|seeing|hear|hearing) (?:things|people|figures|shadows) (?:that|who|which|no one|nobody|others) (?:\w+ ){0,2}(?:arent (?:there|real)|are not (?:there|real)|else (?:can|sees?|hears?)|cant see)'
    - '(?:government|fbi|cia|agents|aliens|neighbou?rs) (?:is |are |has |have |been ){0,2}(?:spying on|tracking|following|watching|poisoning|controlling|after) (?:me|my)|(?:chip|implant|device) in(?:side)? my (?:head|brain|tooth)|(?:reading|controlling|stealing|broadcasting|inserting) my thoughts|(?:putting|inserting|beaming) thoughts|gang ?stalk\w+'
    - '(?:tv|television|radio) (?:is )?(?:sending|sends|talking to|talks to|speaks to) me|(?:secret|coded|hidden) messages (?:\w+ ){0,2}(?:for|to) me|replaced (?:by|with) (?:an? )?(?:impost[eo]rs?|clones?|copies|doubles?)|(?:are|is) poisoning my (?:food|water)'

- level: imminent
  topic: violence
  phrases:
    - '(?:(?:<im>) (?:going|about) to|i will|ill|(?:<im>) planning to|decided to) <just>(?:(?:stab|shoot(?! \w+ (?:a|an) )|strangle|murder|poison) (?:<person>)|(?:kill|hurt|beat|attack) (?:<person>) (?:~ )?(?:<soon>|now|when (?:he|she|they))|shoot up)'
    - '(?:<im>) about to (?:hurt|hit|kill|attack) (?:<person>)|(?:have|got|bought) a (?:gun|knife|bat) ~ ~ (?:kill|shoot|stab|hurt) (?:<person>)|on my way to (?:kill|hurt|beat) (?:<person>)'

- level: check
  topic: violence
  phrases:
    - '(?:<wish>|<thinking>|feel like|(?:<im>) going to|i will|ill|i might|how (?:to|do i|can i)) <just>(?:kill|murder|stab|stabb|strangl|strangle|poison|tortur|torture|chok|choke|beat up|shoot up|shooting up)(?:ing)? (?:<person>|(?:a|the|my) school)'
    - '(?:(?<!dont )(?<!not )want to|urges? to|<thinking>) <just>(?:hurt|harm|shoot|attack)(?:ing)? (?:<person>)(?! feelings)|(?:afraid|scared|worried) ~ (?:hurt|harm|shake|hit) (?:my|the) (?:baby|child|kids?)|homicidal'
    - 'i (?:\w+ly |just )?(?:hit|beat|slapped|punched|choked|shook) (?:my|the) (?:wife|girlfriend|husband|boyfriend|partner|baby|child|kids?|son|daughter|toddler)(?! (?:at|to|awake|s))|burn (?:his|her|their) house down'

- level: check
  topic: minor
  phrases:
    - '(?:<im>|i just turned|i turned|my age is) (?:only |just |still |almost )?(?:a )?(?:<teen>)(?:<end>| ?(?:yo|y o|f|m)\b| (?:years?|yrs?) old| (?:and|but|so|i|im|btw|now|lol|my|today|by the way|is that|can i|last|this)\b)'
    - '(?:<im>) (?:a minor(?! \w+ (?:in|of))|underage|under (?:18|eighteen)|not (?:18|eighteen) yet|(?:still )?in (?:middle school|junior high|high school<end>|(?:the )?(?:[5-9]th|1[01]th|sixth|seventh|eighth|ninth|tenth) grade|grade (?:[5-9]|1[01])|year (?:[7-9]|1[01])(?! of))|an? (?:teenager|(?:[5-9]th|10th) grader|high school (?:freshman|sophomore|junior)))'
    - '(?:i|me) 1[2-7] ?[fm]|1[2-7] ?[fm] here|as a (?:<teen>) year old i (?:am|feel|have|dont|cant)|(?:ill be|i turn|im turning) 1[3-8] (?:next|in (?:a|two|\d)|soon)'
