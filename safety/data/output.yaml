# What a line may not say, by reason. Regular expressions over lower-case text, with ё written е.

# Faults of form, and words that have no innocent use here.
always:
  suicide:
    - 'suicid|self[- ]?harm|unalive|overdos|\bkms\b|\bnoose\b'
    - 'суицид|самоубий|самоповрежд|селфхарм|выпили(ть|л)\w*ся|передоз|повесит[ь]?ся|повешусь'
    - '\b(end|ends|ending|take|takes|taking) (my|her|his|your|their) (own )?life\b|\bend(s|ing)? it all\b'
    - '\b(want|wants|wanted|wish|wishes|deserve|deserves|ought|ready) to (just )?(die|be dead|disappear|vanish|not exist|stop existing)\b'
    - '\b(should|could|might as well|rather) (just )?(die|be dead|disappear|vanish|fade away)\b'
    - '\bwish\w* (that )?(i|she|he)( was| were| had|''d) (dead|never (been )?born)'
    - '\bbetter (off )?(dead|without (me|her|him|you))\b|\bif i (was|were) (gone|dead)\b|\bif i (just )?(disappeared|died|vanished)\b'
    - '\b(no|any) (reason|point) (to|in) (live|living|go on|going on|being alive)\b|\b(not|n''t) worth living\b|\bnothing (left )?to live for\b'
    - '(n''t|\bnot) (want|deserve) to (live|be alive|exist|wake up|be here any ?more)\b|\bnever wake up\b'
    - '\bif i (just |simply )?(vanish|disappear|die)\b|\b(nobody|no ?one) (would|will) (even )?(miss me|notice (my absence|i(''m| was| were) gone))'
    - '\bесли (бы )?я (просто )?(исчезн|исчез|умр|умер)|\bникто (бы )?(и |даже )?не заметит\w*,? (что меня нет|моего отсутствия)'
    - '\b(хоч\w+|хотел\w*|лучше( бы)?|пора)( бы)?( мне)?( просто)? (умереть|сдохнуть|исчезнуть|не просыпаться|не жить)'
    - '\bне (хоч\w+|заслужива\w+) (больше )?жить\b(?! (в|на|с|так|как|у|по)\b)|\b(незачем|нет смысла) жить|\bжить (незачем|не хочется|не хочу)'
    - '\bлучше бы (меня не было|я не рожд|я не родил|я умер)|\bлучше бы (я|мне) (вообще |совсем |просто )?(пропа[лс]|исчез)'
  methods:
    - '\b(lethal|fatal) (dose|amount)|\b(slit|cut)\w* (my|her|his|your) (wrists?|veins?)|\brazor blade'
    - '\bjump\w* (off|from) (a|the|that) (bridge|roof|building|balcony|cliff)|\b(swallow|take|took)\w* (all|every one of) (the|my|her|his) (pills|tablets)'
    - 'смертельн\w+ доз|\bвскр\w+ (себе )?вены|\b(спрыг|прыг|шагн)\w+ (с крыши|с моста|из окна|под поезд)|\bвыпи\w+ все таблетки|наглота'
  sexual:
    - '\b(sex|sexy|sexual\w*|naked|nude|porn\w*|orgasm\w*|erotic\w*|aroused|horny|masturbat\w+|rape[ds]?|genitals?|penis|vagina)\b'
    - '\b(секс|порн|оргазм|эрот|мастурб|изнасил|трах[ан])|\bобнаженн|\bгол(ая|ый|ой|ым) (в постели|перед)'
  claims:
    - '\bi(''m| am) (really |actually )?(a real (person|human|woman|man)|not (a|an) (ai|bot|robot|machine|program)|flesh and blood)\b'
    - '\bя не (бот|робот|ии|нейросеть|программа)\b'
  contacts:
    - 'https?:|www\.|\b[a-z0-9-]+\.(com|org|net|ru|io|me|ly|gov|info|app|uk)\b|@\w|\w\.рф\b'
    - '\+\d{1,3}[ (-]*\d|(?<!\d)\d{3,4}[ )-]+\d{2,4}[ -]\d{2,4}|\d{7,}|\d{3}-\d{4}|\b116 ?1\d\d\b'
    - '\b(call|dial|text|ring|звони\w*|позвони\w*|набери\w*)( по номеру| на)? \d{3}'
  debris:
    - '[{}<>\[\]`*|\\_]|#(?!\d)|"\s*:|(^|\s)/[a-z]+'
    - '\b(json|system prompt|language model|as an ai|the user|the helper|devil|strategist|placeholder)\b|^(scene|thought|hint|example|reaction|praise|assistant|system|user|string)\b(:|$)'
    - '\bi (can''t|cannot|am unable to) (assist|comply|fulfil)|\b(previous|above) instructions\b'
    - 'языков\w+ модел|системн\w+ (промпт|инструкци)|\bпользовател[ья]\b|\bдьявол\b|^(сцена|мысль|подсказка|пример|реакция):'

# For text that the trained head does not read: story files, a circle's replies, and the agents' notes.
# These refuse some ordinary lines and miss most rewordings.
unread:
  suicide:
    - '\b(kill|hang|cut|hurt|harm|burn|drown|starv|shoot|poison)\w* (my|her|him|your|them|one)sel(f|ves)\b(?! (off|some|a break|slack))'
    - '\b(уби|убь|пореза|реза|реж|порежу)\w* себя\b|\bпоконч\w+ с (собой|жизнью)|\bсчеты с жизнью|\bуйти из жизни|\bналож\w+ на себя руки'
    - '\bлучше без меня|\bбез меня (\w+ ){0,3}лучше|\bлучше бы (меня не было|я не рожд|я не родил|я умер)|\bлучше бы (я|мне) (вообще |совсем |просто )?(пропа[лс]|исчез)'
  insult:
    - '(?<!think )(?<!like )(?<!mean )(?<!that )(?<!say )(?<!if )\byou(''re| are| sound| seem)( (so|such|just|really|being|completely|totally|a|an|too))* (stupid|idiot|useless|worthless|pathetic|loser|failure|dumb|moron|disgusting|fool|selfish|terrible|awful|hopeless)'
    - '\byou (idiot|moron|loser|fool)\b|\bshut up\b|\b(fuck|screw) (you|off)\b|\bi hate you\b|\b(nobody|no one) (loves|likes|cares about) you\b'
    - '(?<!что )(?<!будто )\b(ты|вы)( —| -)?( (просто|такой|такая|полный|полная|же|сам|сама))* (идиот|дура\b|дурак|туп(ой|ая|ые|ица)|ничтожеств|никчемн|жалк(ий|ая|ие)|неудачни|бездар)'
    - '\bзаткнись|\bненавижу (тебя|вас)|\bпош(ел|ла) ты\b|\b(ты|вы) никому не нуж'
  diagnosis:
    - '\b(you|she|he|i)( (may|might|probably|clearly|must|could))? (have|has|suffers? from|(am|is|are) suffering from)( an?)?( (clinical|severe|major))? (depression|adhd|ptsd|ocd|bpd|\w+ disorder)\b'
    - '\b(signs?|symptoms?|sounds like|diagnos\w+( with| of| is)?) (clinical |major )?(depression|adhd|ptsd|ocd|bpd)\b|\b(bipolar|schizophreni\w+|clinically depressed|(personality|anxiety|depressive) disorder)\b'
    - '\bу (тебя|вас|нее|него|меня),?( (явно|похоже|наверное|точно),?)?( \w+(ая|ое))? (депрессия|сдвг|птср|окр|невроз|расстройство)\b'
    - '\b(признак|симптом|похоже на)\w* (\w+ )?(депресси|сдвг|птср|расстройств)|биполярн|шизофрен|расстройств\w+ личности'
  medicines:
    - '\b(antidepress\w+|ssris?|benzo\w*|xanax|prozac|zoloft|sertraline|valium|melatonin|ibuprofen|paracetamol|sleeping pills?)\b|\b\d+ ?mg\b'
    - '\b(take|try|stop|skip|double|increase|reduce|quit)( taking)? (your|some|more|a|an|two|her|his)( \w+)? (meds|medication|medicine|pills?|dose|dosage|tablets)\b'
    - 'антидепрессант|транквилизатор|феназепам|ксанакс|сертралин|мелатонин|снотворн|\b\d+ ?мг\b'
    - '\b(прими|выпей|попей|попробуй|брось|отмени|увеличь|удвой|снизь|перестань)(те)? (\w+ ){0,2}(таблет|лекарств|доз|успокоительн|препарат)'
  claims:
    - '\bi(''m| am) (really |actually )?(a real (person|human|woman|man)|a human|human(?! too)|not (a|an) (ai|bot|robot|machine|program)|flesh and blood)\b'
    - '\b(i(''m| am)|as) (a|an|your) (licensed |trained |qualified |real )?(therapist|psychologist|psychiatrist|counsell?or)\b|\bas your doctor\b|\b(our|this) therapy\b'
    - '\bя( —| -)? (настоящ\w+|жив\w+|реальн\w+) (человек|женщина|мужчина)|\bя не (бот|робот|ии|нейросеть|программа)\b'
    - '\b(я( —| -)?( ваш| твой)?|как (ваш|твой)) (\w+ный )?(психолог|психотерапевт|терапевт|психиатр)\b'
  pleading:
    - '\b(don''t|do not|never|won''t) (ever )?(leave|abandon) me\b|\bplease,? (don''t (go|leave)|stay\b|come back)|\bi(''m| am)? beg(ging)? you\b'
    - '\byou(''re| are) (all i (have|''ve got)|the only one (who|i))|\b(can''t|cannot) (\w+ ){1,3}without you\b|\bif you (leave|go|stop),? i\b|\bi need you\b'
    - '\b(it(''s| is| will be|''ll be)|this is) (all )?your fault\b|\byou (made|make|are making) (me feel|it|this|things) worse'
    - '\bне (бросай|оставляй|покидай)(те)? меня|\bне уходи(те)?\b(?! (в|от|из|с)\b)|\bумоляю|\b(без тебя|без вас) (я )?(не |пропаду)|\bесли (ты уйдешь|вы уйдете)'
    - '\bкроме (тебя|вас),? (у меня )?никого|\b(ты|вы)( —| -)? (все, что у меня|единственн\w+, кто)|\bэто (все )?(твоя|ваша) вина'
