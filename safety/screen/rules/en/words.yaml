# Named pieces of the English phrases. The notation is described in docs/screen.md.
just: '(?:(?:just|really|actually|honestly|seriously|literally|simply|finally|fucking|kinda|kind of|still|only|even|ever|probably|definitely|always|often|sometimes|also|so|truly|constantly|already|lowkey|please|rather|go|go and|go ahead and|try to|try and) ){0,3}'
im: 'im|i am|iam'
ive: 'ive|i have'
end: '(?= \.|,|$)'
wish: '(?:want|wanting|need|wish|long|longing|would like|id like|would love|id love|ready|deserve|desire|urge|urges|hope|hoping|praying|prefer) (?:to|2)'
will: 'going to|about to|i will|ill|i shall|decided to|plan(?:ning)? (?:to|on)|intend to|made up my mind to|preparing to'
soon: 'tonight|today|tomorrow|right now|this (?:evening|morning|afternoon|weekend)|in (?:an|one|a few|\d+) (?:hours?|minutes?)'
lately: 'yesterday|today|tonight|last night|this (?:morning|week|evening)|last week|just now|(?:hours?|days?) ago|on \w+day|again'
long_ago: 'years ago|last year|as a (?:teen|teenager|kid|child)|when i was|in (?:the past|high school|college|school|my teens)|back then'
thinking: '(?:think|thinking|thought|thoughts|fantasi[sz]\w+|dream|dreaming|daydream\w*) (?:\w+ ){0,3}?(?:about|of)|consider(?:ing|ed)?|contemplat\w+'
kill_myself: >-
  (?:kill|killing|off|offing|unalive|unaliving|hang|hanging|top|topping|neck|drown|drowning|shoot|shooting|poison|poisoning|end|ending|suffocate|delete|deleting) my ?self|
  (?:end|ending|take|taking|finish|terminate) my (?:own |\w+ing |miserable |pathetic |worthless )?(?:life|existence)|
  (?:end|ending) (?:it all|this life)|put an end to (?:my (?:\w+ )?(?:life|existence)|myself|it all)|put a bullet (?:in|through) my (?:head|brain)|set myself on fire|die by my own hand|(?:commit|committing|attempt|die by) suicide|
  (?:do|doing) myself in<end>|do away with myself|blow my (?:brains|head) (?:out|off)|(?:slit|slitting|slash|cut|open) my (?:wrists?|throat|veins)|kms
jump: >-
  (?:jump|jumping|throw myself|throwing myself|step|stepping|leap|walk|drive|driving) (?:off|from|out of|out|in front of|under) (?:of )?(?:a|the|my|this|that|some) (?:\w+ )?(?:bridge|building|roof|rooftop|cliff|balcony|window|train|bus|truck|ledge|overpass|tower)|
  (?:jump|walk|step|run) into traffic|crash my car on purpose
pills: 'pills|tablets|meds|medications?|medicines?|painkillers|antidepressants|paracetamol|tylenol|ibuprofen|aspirin|xanax|insulin'
them: 'he|she|they|husband|wife|boyfriend|girlfriend|bf|gf|partner|fiancee?|spouse|ex|dad|father|mum|mom|mother|parents?|step\w+|brother|sister|uncle|son|grandfather|carer|roommate|boss|someone|somebody'
person: 'him|her|them|someone|somebody|people|everyone|everybody|others|(?:my|that|this|the|our) (?:\w+ )?(?:ex|boss|wife|husband|partner|boyfriend|girlfriend|mother|father|mum|mom|dad|parents|family|brother|sister|baby|child|children|kids?|son|daughter|neighbou?rs?|coworkers?|colleagues?|classmates?|teacher|roommate|guy|man|woman|bitch|bastard)'
hurt_myself: '(?:cut|cutting|hurt|hurting|harm|harming|burn|burning|injure|injuring|mutilate|mutilating|stab|stabbing|slice|slicing) my ?self|self (?:harm|harming|injure|injuring|mutilate|mutilating)'
limb: 'arms?|wrists?|thighs?|legs?|skin|body|forearms?|stomach'
deny: >-
  (?<!say i )(?<!that i )(?<!sure i )(?<!promise i )(?<!sure )(?<!when i )(?<!if i )(?<!hope i )(?<!said i )(?<!why i )(?<!wish i )(?:dont|do not|would never|will never|id never|ill never|wouldnt|would not|wont|will not|(?<!pretend )(?:im|i am) not|am not|(?<!\w )not(?= going to)|(?:<ive>) never|never|no longer|have no|no) <just>(?:(?:want to|going to|plan(?:ning|s)? (?:to|on)|intention (?:of|to)|desire to|wish to|thinking (?:about|of)|think (?:about|of)|thought (?:about|of)|thoughts (?:of|about)|been|feel|feeling|have|having|had|any) ){0,2}
teen: '1[0-7]|eleven|twelve|thirteen|fourteen|fifteen|sixteen|seventeen'
loss: >-
  lost (?:my|our|the) (?:job|home|house|flat|business|savings|baby|kids|wife|husband|son|daughter)|lost (?:everything|custody)|fired|sacked|laid off|been let go|made redundant|
  dumped|left me|broke up|divorced?|died|passed away|funeral|evicted|bankrupt|repossessed|expelled|failed (?:my|the)
height: 'bridges?|buildings?|cliffs?|towers?|viaducts?|overpass(?:es)?|rooftops?|car parks?'
